#pragma once

#include <tickarc/collision/detail/placed.hpp>

// Where a placed shape is: its middle, its top, and the box round it.
namespace tickarc::detail {

struct aabb {
  vec3 low;
  vec3 high;
};

inline vec3 center(const placed_sphere& placed) noexcept { return placed.shape.center; }
inline vec3 center(const placed_box& placed) noexcept { return placed.shape.center; }
inline vec3 center(const placed_custom& placed) noexcept { return placed.bounds().center; }
template <class Tilted>
vec3 center(const placed_round<Tilted>& placed) noexcept {
  if (placed.tilted) return placed.tilted->from / 2 + placed.tilted->to / 2;
  return placed.body.local.base + vec3{0, 0, placed.body.local.height / 2};
}

/// Half of the shape's width along one of the world's axes, which is given in the shape's frame.
inline double half_width(const centered_box& shape, const vec3& axis) noexcept {
  return dot(shape.half, map_lengths(axis, [](double part) { return abs(part); }));
}
template <solid Shape>
double half_width(const Shape& shape, const vec3& axis) noexcept {
  const auto core = as_rounded(shape);
  return core.radius * sqrt(flat_dot(axis, axis)) + core.height / 2 * abs(axis.z) + core.rounding;
}

/// This way or its opposite; neither if it is level.
inline vec3 rising(const vec3& way) noexcept {
  return way.z == 0 ? vec3{} : way * copysign(1.0, way.z);
}

/// From a shape's middle to the middle of its highest points.
inline vec3 way_to_top(const placed_box& placed) noexcept {
  const auto& [frame, local] = placed.body;
  return rising(frame.right * local.half.x) + rising(frame.forward * local.half.y) +
         rising(frame.up * local.half.z);
}
template <class Tilted>
vec3 way_to_top(const placed_round<Tilted>& placed) noexcept {
  const auto core = as_rounded(placed.body.local);
  const vec3 axis = placed.body.frame.up;
  const vec3 across = vec3{0, 0, 1} - axis * axis.z;
  return rising(axis * (core.height / 2)) + across / nonzero(length(across)) * core.radius +
         vec3{0, 0, core.rounding};
}

template <class Local>
aabb bounds_about(const vec3& middle, const posed<Local>& body) noexcept {
  const auto along = [&](double vec3::* i) {
    return half_width(body.local, {body.frame.right.*i, body.frame.forward.*i, body.frame.up.*i});
  };
  const vec3 half{along(&vec3::x), along(&vec3::y), along(&vec3::z)};
  return {middle - half, middle + half};
}

/// The least box along the world's axes that holds the shape, but for rounding either way. For a
/// user's shape, it is that of its bounds().
inline aabb bounds(const placed_sphere& placed) noexcept {
  return bounds_about(center(placed), posed<sphere>{{}, placed.shape});
}
inline aabb bounds(const placed_custom& placed) noexcept {
  return bounds(placed_sphere{placed.bounds()});
}
inline aabb bounds(const placed_box& placed) noexcept {
  return bounds_about(center(placed), placed.body);
}
template <class Tilted>
aabb bounds(const placed_round<Tilted>& placed) noexcept {
  return bounds_about(center(placed), placed.body);
}

}  // namespace tickarc::detail
