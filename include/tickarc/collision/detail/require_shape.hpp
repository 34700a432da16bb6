#pragma once

#include <type_traits>

#include <tickarc/collision/intersector.hpp>

// A header of its own with one function, because a compiler prints a line for each include and up
// to three for each call on the way to an assertion.
namespace tickarc::detail {

/// It has some member of a shape, so that require_shape() can name what it lacks.
template <class T>
concept meant_as_shape = shape<T> || has_first_contact<T> || has_distance<T>;

/// Whether the type is a shape, and the rule, if one is given, accepts it. If not, compiling fails
/// with the first member that is missing.
template <class Shape, class Rule = void>
constexpr bool require_shape() {
  constexpr bool ours = built_in_shape<Shape>;
  constexpr bool sweeps = ours || has_first_contact<Shape>;
  constexpr bool measures = ours || !sweeps || has_distance<Shape>;
  constexpr bool bounded = shape<Shape> || !sweeps || !measures;
  static_assert(sweeps, "a shape needs optional<double> first_contact(moving_sphere) const");
  static_assert(measures, "a shape needs double distance(vec3) const");
  static_assert(bounded, "a shape needs sphere bounds() const");

  constexpr bool accepted = std::is_void_v<Rule> || !shape<Shape> || intersector<Rule, Shape>;
  if constexpr (ours) {
    static_assert(accepted, "the rule needs first_contact(moving_sphere, shape) for this shape");
  } else {
    static_assert(accepted, "a shape of your own works with the rules continuous and discrete");
  }
  return shape<Shape> && accepted;
}

}  // namespace tickarc::detail
