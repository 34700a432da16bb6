#pragma once

#include <tickarc/core/check.hpp>
#include <tickarc/core/vec3.hpp>

// Solid, upright bodies. Any size may be zero.
namespace tickarc {

template <class T>
struct basic_cylinder {
  basic_vec3<T> base;  ///< The centre of the bottom cap.
  T radius{};
  T height{};
};

template <class T>
struct basic_capsule {
  basic_vec3<T> base;  ///< The lowest point.
  T radius{};
  T height{};  ///< From tip to tip, so at least twice the radius.
};

template <class T>
struct basic_sphere {
  basic_vec3<T> center;
  T radius{};
};

using cylinder = basic_cylinder<double>;
using capsule = basic_capsule<double>;
using sphere = basic_sphere<double>;

namespace detail {

template <class T, class F>
constexpr auto map_lengths(const basic_vec3<T>& p, F f) {
  return basic_vec3<decltype(f(p.x))>{f(p.x), f(p.y), f(p.z)};
}

/// The same kind of shape with `f` applied to every coordinate and size.
template <class T, class F>
constexpr auto map_lengths(const basic_cylinder<T>& s, F f) {
  return basic_cylinder<decltype(f(s.radius))>{map_lengths(s.base, f), f(s.radius), f(s.height)};
}
template <class T, class F>
constexpr auto map_lengths(const basic_capsule<T>& s, F f) {
  return basic_capsule<decltype(f(s.radius))>{map_lengths(s.base, f), f(s.radius), f(s.height)};
}
template <class T, class F>
constexpr auto map_lengths(const basic_sphere<T>& s, F f) {
  return basic_sphere<decltype(f(s.radius))>{map_lengths(s.center, f), f(s.radius)};
}

template <class U>
struct cast_to {
  constexpr U operator()(auto value) const { return static_cast<U>(value); }
};

/// The same shape, point or moving sphere in another scalar type.
template <class U, class Shape>
constexpr auto shape_cast(const Shape& shape) {
  return map_lengths(shape, cast_to<U>{});
}

template <class T>
constexpr void validate(const basic_cylinder<T>& shape) {
  require_finite("cylinder base", shape.base);
  require_non_negative("cylinder radius", shape.radius);
  require_non_negative("cylinder height", shape.height);
}

template <class T>
constexpr void validate(const basic_capsule<T>& shape) {
  require_finite("capsule base", shape.base);
  require_non_negative("capsule radius", shape.radius);
  require_non_negative("capsule height", shape.height);
  if (shape.height < 2 * shape.radius) {
    reject("capsule height", "at least twice its radius of " + show(shape.radius), shape.height);
  }
}

template <class T>
constexpr void validate(const basic_sphere<T>& shape) {
  require_finite("sphere center", shape.center);
  require_non_negative("sphere radius", shape.radius);
}

/// Every shape is the set of points within `rounding` of a cylinder, its core, whose base is `lift`
/// above `origin`.
template <class T>
struct rounded_cylinder {
  basic_vec3<T> origin;
  T lift{};
  T radius{};
  T height{};
  T rounding{};
};

// Copying the origin whole makes g++ pass it through the stack, and stall on reading it back.
template <class T>
constexpr rounded_cylinder<T> as_rounded(const basic_cylinder<T>& s) {
  return {{s.base.x, s.base.y, s.base.z}, T(0), s.radius, s.height, T(0)};
}
template <class T>
constexpr rounded_cylinder<T> as_rounded(const basic_capsule<T>& s) {
  return {
      {s.base.x, s.base.y, s.base.z}, s.radius, T(0), s.height - (s.radius + s.radius), s.radius};
}
template <class T>
constexpr rounded_cylinder<T> as_rounded(const basic_sphere<T>& s) {
  return {{s.center.x, s.center.y, s.center.z}, T(0), T(0), T(0), s.radius};
}

/// A cylinder, capsule or sphere of any scalar type.
template <class Shape>
concept solid = requires(const Shape& shape) { detail::as_rounded(shape); };

}  // namespace detail
}  // namespace tickarc
