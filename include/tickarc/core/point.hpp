#pragma once

#include <type_traits>
#include <utility>

#include <tickarc/core/vec3.hpp>

namespace tickarc {
namespace detail {

template <class P>
concept named_point =
    std::is_arithmetic_v<decltype(P::x)> && std::is_arithmetic_v<decltype(P::y)> &&
    std::is_arithmetic_v<decltype(P::z)> && !requires { &P::w; };

template <class P>
concept indexed_point =
    (std::tuple_size<P>::value == 3 || P::SizeAtCompileTime == 3) &&
    requires(const P& p) { requires std::is_arithmetic_v<std::remove_cvref_t<decltype(p[0])>>; };

}  // namespace detail

/// Three numbers: members x, y and z (vec3, glm), a std::array of three, or an Eigen 3-vector.
template <class P>
concept point = detail::named_point<P> || detail::indexed_point<P>;

/// Copies a point into another point type, such as `point_cast<glm::vec3>(hit->normal)`.
template <point To, point From>
constexpr To point_cast(const From& from) {
  const auto make = [](auto x, auto y, auto z) {
    if constexpr (detail::named_point<To>) {
      using T = decltype(To::x);
      return To{static_cast<T>(x), static_cast<T>(y), static_cast<T>(z)};
    } else {
      using T = typename To::value_type;
      return To{static_cast<T>(x), static_cast<T>(y), static_cast<T>(z)};
    }
  };
  if constexpr (detail::named_point<From>) {
    return make(from.x, from.y, from.z);
  } else {
    return make(from[0], from[1], from[2]);
  }
}

/// A point of a y-up world in the library's z-up axes: (x, y, z) becomes (x, -z, y). It is a
/// rotation, so handedness is kept and it serves for directions too.
template <point To = vec3, point From>
constexpr To from_y_up(const From& from) {
  const auto p = point_cast<vec3>(from);
  return point_cast<To>(vec3{p.x, -p.z, p.y});
}

/// The inverse of from_y_up().
template <point To = vec3, point From>
constexpr To to_y_up(const From& from) {
  const auto p = point_cast<vec3>(from);
  return point_cast<To>(vec3{p.x, p.z, -p.y});
}

}  // namespace tickarc
