#pragma once

#include <array>
#include <concepts>

#include <tickarc/collision/detail/local_sweep.hpp>

namespace tickarc {

/// A part of a shape's surface. A capsule's top and bottom are its half spheres; a sphere is all
/// side. Only a cylinder has a rim, at either end.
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
  // A point meets a flat disc at no height, and only its start tells the two faces apart.
  const double up = copysign(1.0, s.height + s.reach > 0 ? 2 * p.z - s.height : s.from.z);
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

}  // namespace detail
}  // namespace tickarc
