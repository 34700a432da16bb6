#pragma once

#include <concepts>
#include <optional>

#include <tickarc/collision/shapes.hpp>
#include <tickarc/core/point.hpp>

namespace tickarc {

/// A sphere whose centre moves along a straight segment during one frame. The radius may be zero,
/// and the ends may coincide.
template <class T>
struct basic_moving_sphere {
  basic_vec3<T> from;
  basic_vec3<T> to;
  T radius{};

  constexpr basic_moving_sphere() = default;
  constexpr basic_moving_sphere(const basic_vec3<T>& start, const basic_vec3<T>& end, const T& size)
      : from(start), to(end), radius(size) {}
  template <point From, point To>
  constexpr basic_moving_sphere(const From& start, const To& end, T size)
      : from(point_cast<basic_vec3<T>>(start)), to(point_cast<basic_vec3<T>>(end)), radius(size) {}
};

using moving_sphere = basic_moving_sphere<double>;

/// What a rule declares in its member `promise`. The conformance suite holds it to that.
enum class guarantee {
  approximate,   ///< May err either way near the body.
  conservative,  ///< Never misses a true hit, and is never late; may report a false one.
  exact,         ///< The true verdict and fraction, but for rounding.
};

/// A hit rule. `rule.first_contact(ball, shape)` gives the fraction of the frame, in [0, 1], at
/// which the rule first counts a hit, or nothing. It is given valid arguments, in double. A rule
/// refuses a shape by having no overload for it.
template <class Rule, class Shape>
concept intersector =
    detail::solid<Shape> && requires(const Rule& rule, const moving_sphere& ball,
                                     const decltype(detail::shape_cast<double>(Shape{}))& shape) {
      { rule.first_contact(ball, shape) } -> std::convertible_to<std::optional<double>>;
    };

namespace detail {

template <class T, class F>
constexpr auto map_lengths(const basic_moving_sphere<T>& ball, F f) {
  return basic_moving_sphere<decltype(f(ball.radius))>(map_lengths(ball.from, f),
                                                       map_lengths(ball.to, f), f(ball.radius));
}

template <class T>
constexpr void validate(const basic_moving_sphere<T>& ball) {
  require_finite("moving sphere's from", ball.from);
  require_finite("moving sphere's to", ball.to);
  require_non_negative("moving sphere's radius", ball.radius);
}

}  // namespace detail
}  // namespace tickarc
