#pragma once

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
  const bool upper = s.height + s.reach > 0 ? 2 * p.z >= s.height : s.from.z >= 0;
  const double up = upper ? 1 : -1;
  const double from_axis = sqrt(flat_dot(p, p));
  const double out = from_axis - s.radius;
  const double over = upper ? p.z - s.height : -p.z;
  const vec3 outward = from_axis > tiny ? vec3{p.x / from_axis, p.y / from_axis, 0} : vec3{1, 0, 0};

  const feature end = upper ? feature::top : feature::bottom;
  const feature cap = std::same_as<Shape, sphere> ? feature::side : end;
  if (out > tiny && over > tiny) {
    const vec3 normal = (outward * out + vec3{0, 0, up * over}) / sqrt(out * out + over * over);
    return {fraction, normal, std::same_as<Shape, cylinder> ? feature::rim : cap};
  }
  if (over > out) return {fraction, {0, 0, up}, cap};
  return {fraction, outward, feature::side};
}

}  // namespace detail
}  // namespace tickarc
