#pragma once

#include <array>
#include <concepts>

#include <tickarc/collision/detail/box_sweep.hpp>

namespace tickarc {

/// A part of a shape's surface. A capsule's top and bottom are its half spheres; a sphere is all
/// side, and so is a shape of your own. A cylinder has a rim at either end. A box has a top, a
/// bottom and four sides, and its edges and corners are its rim. The parts turn with the shape.
enum class feature { side, top, bottom, rim };

template <class T>
struct basic_contact {
  T fraction{};                ///< Of the frame, in [0, 1].
  basic_vec3<T> normal;        ///< Of unit length, pointing out of the shape.
  tickarc::feature feature{};  ///< The part nearest to the sphere's centre at that moment.
};

using contact = basic_contact<double>;

namespace detail {

/// The normal and feature at a fraction, whichever rule found it.
template <class Shape>
inline contact describe(const local_sweep<double>& s, double fraction) noexcept {
  constexpr double tiny = 1e-150;  // The square of anything less has lost its digits.
  const vec3 p = s.at(fraction);
  // A point meets a disc thinner than rounding in its middle, and only its start tells the faces
  // apart.
  const bool thick = s.height + s.reach > 4 * epsilon<double> * abs(s.from.z);
  const double up = copysign(1.0, thick ? 2 * p.z - s.height : s.from.z);
  const double from_axis = sqrt(flat_dot(p, p));
  const double beyond_side = from_axis - s.radius;
  const double beyond_cap = greater(p.z - s.height, -p.z);

  // Twice the offset from the nearest point. Which feature that is on cannot be predicted, so it
  // takes no branch.
  double out = beyond_side + abs(beyond_side);
  double over = beyond_cap + abs(beyond_cap);
  if (out + over < tiny) {
    over = beyond_cap > beyond_side ? 1 : 0;
    out = 1 - over;
  }
  const vec3 outward = from_axis > tiny ? vec3{p.x / from_axis, p.y / from_axis, 0} : vec3{1, 0, 0};
  const vec3 normal =
      vec3{outward.x * out, outward.y * out, up * over} / sqrt(out * out + over * over);

  static constexpr std::array parts{feature::side,   feature::side, feature::top,
                                    feature::bottom, feature::rim,  feature::rim};
  const bool past_end = over > 0 && !std::same_as<Shape, sphere>;
  const bool at_rim = lesser(out, over) > 0 && std::same_as<Shape, cylinder>;
  return {fraction, normal, parts[2 * (past_end + at_rim) + (up < 0)]};
}

template <any_box Shape>
inline contact describe(const box_sweep<double>& s, double fraction) noexcept {
  const vec3 p = s.at(fraction);
  const vec3 beyond = s.beyond(p);
  const double most = greater(greater(beyond.x, beyond.y), beyond.z);
  // From the nearest point, in units that keep its square from underflowing.
  vec3 out{0, 0, 1};
  if (most > 0) {
    out = map_lengths(beyond, [most](double part) { return greater(part, 0.0) / most; });
  } else if (beyond.z < most) {
    out = beyond.x == most ? vec3{1, 0, 0} : vec3{0, 1, 0};
  }
  // A box thinner than rounding is met in its middle, and only the start tells its faces apart.
  const double rounding = epsilon<double> * extent(s);
  const auto outward = [&](double vec3::* i) {
    return copysign(out.*i, abs(p.*i) > 4 * rounding ? p.*i : s.from.*i);
  };
  const vec3 normal = vec3{outward(&vec3::x), outward(&vec3::y), outward(&vec3::z)} / length(out);

  const int faces = (out.x > 0 ? 1 : 0) + (out.y > 0 ? 1 : 0) + (out.z > 0 ? 1 : 0);
  if (faces > 1) return {fraction, normal, feature::rim};
  if (out.z == 0) return {fraction, normal, feature::side};
  return {fraction, normal, normal.z > 0 ? feature::top : feature::bottom};
}

/// For a user's shape, the normal is the slope of distance(), by central differences. Where that
/// is level, as it may be inside, it points away from the middle of bounds().
template <custom_shape Shape>
contact describe(const moving_sphere& ball, const Shape& body, double fraction) {
  const vec3 p = ball.from * (1 - fraction) + ball.to * fraction;
  const sphere outer = body.bounds();
  const double size = outer.radius + ball.radius;
  // Halfway, in digits, between the rounding of a position and the size of the shape.
  const double step = sqrt(epsilon<double> * (size + taxicab(p))) * sqrt(size);
  const auto rise = [&](const vec3& by) {
    return checked_distance(body, p + by) - checked_distance(body, p - by);
  };
  vec3 out{rise({step, 0, 0}), rise({0, step, 0}), rise({0, 0, step})};
  if (out == vec3{}) out = p - outer.center;
  out = out == vec3{} ? vec3{1, 0, 0} : out / taxicab(out);
  return {fraction, out / length(out), feature::side};
}

}  // namespace detail
}  // namespace tickarc
