#pragma once

#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>

#include <tickarc/collision/approximations.hpp>
#include <tickarc/collision/continuous.hpp>
#include <tickarc/collision/detail/placed_custom.hpp>
#include <tickarc/collision/detail/require_shape.hpp>
#include <tickarc/collision/detail/touches.hpp>

// Shapes that are checked and turned once, for many sweeps. Nothing is validated or rescaled after
// that: the extent of a sweep must be moderate().
namespace tickarc::detail {

struct placed_sphere {
  using given = sphere;
  sphere shape;
};

template <class Tilted>
struct placed_round {
  using given = upright_of<Tilted>;
  posed<given> body;             ///< A shape that was given upright stays in the world's frame.
  std::optional<Tilted> tilted;  ///< The shape, if it was given by the ends of its axis.
};

using placed_capsule = placed_round<tilted_capsule>;
using placed_cylinder = placed_round<tilted_cylinder>;

struct placed_box {
  using given = box;
  posed<centered_box> body;
  box shape;
};

/// One of the five placed types. Throws std::invalid_argument for a bad shape.
template <class Shape>
[[nodiscard]] auto place(const Shape& given) {
  if constexpr (!require_shape<Shape>()) {
    return placed_sphere{};  // Compiling has failed, and one message is enough.
  } else if constexpr (!built_in_shape<Shape>) {
    detail::validate(given);
    return placed_custom(std::make_shared<const Shape>(given));
  } else {
    detail::validate(given);
    auto wide = shape_cast<double>(given);
    using Wide = decltype(wide);
    if constexpr (any_box<Wide>) {
      return placed_box{own_frame(wide), wide};
    } else if constexpr (any_tilted<Wide>) {
      return placed_round<Wide>{own_frame(wide), wide};
    } else if constexpr (std::same_as<Wide, capsule>) {
      return placed_capsule{{{}, wide}, {}};
    } else if constexpr (std::same_as<Wide, cylinder>) {
      return placed_cylinder{{{}, wide}, {}};
    } else {
      return placed_sphere{wide};
    }
  }
}

template <class Rule, class Placed>
concept rule_accepts = intersector<Rule, typename Placed::given> ||
                       (std::same_as<Placed, placed_custom> && intersector<Rule, Placed>);

template <lane V>
inline local_sweep<V> localize(const basic_vec3<V>& from, const basic_vec3<V>& to, const V& radius,
                               const placed_sphere& placed) noexcept {
  return localize(from, to, radius, shape_cast<scalar_of<V>>(placed.shape));
}
template <lane V, class Tilted>
inline local_sweep<V> localize(const basic_vec3<V>& from, const basic_vec3<V>& to, const V& radius,
                               const placed_round<Tilted>& placed) noexcept {
  if (placed.tilted) return localize(from, to, radius, placed.body);
  return localize(from, to, radius, shape_cast<scalar_of<V>>(placed.body.local));
}
template <lane V>
inline box_sweep<V> localize(const basic_vec3<V>& from, const basic_vec3<V>& to, const V& radius,
                             const placed_box& placed) noexcept {
  return localize(from, to, radius, placed.body);
}

/// A rule's answer for one sphere, through its public member.
template <class Rule>
std::optional<double> ask(const Rule& rule, const moving_sphere& ball,
                          const placed_sphere& placed) {
  return rule.first_contact(ball, placed.shape);
}
template <class Rule, class Tilted>
std::optional<double> ask(const Rule& rule, const moving_sphere& ball,
                          const placed_round<Tilted>& placed) {
  if (placed.tilted) return ask(rule, ball, *placed.tilted, placed.body);
  return rule.first_contact(ball, placed.body.local);
}
template <class Rule>
std::optional<double> ask(const Rule& rule, const moving_sphere& ball, const placed_box& placed) {
  return ask(rule, ball, placed.shape, placed.body);
}
template <class Rule>
std::optional<double> ask(const Rule& rule, const moving_sphere& ball,
                          const placed_custom& placed) {
  return rule.first_contact(ball, placed);
}

/// False only if the sphere stays clear of `outer` by more than rounding.
template <lane V>
inline mask_of<V> may_touch(const basic_vec3<V>& from, const basic_vec3<V>& to, const V& radius,
                            const sphere& outer) noexcept {
  const local_sweep<V> s = localize(from, to, radius, placed_sphere{outer});
  // The user's test may round in the world's coordinates; 64 epsilons is the library's own margin
  // of 1e-14.
  const V margin = V(64 * epsilon<V>) * (extent(s) + taxicab(from));
  return tube_crossing<V>(s.from, s.to, s.reach + margin).meets();
}

/// `continuous` against a sphere is one quadratic, with no clipping before it.
template <lane V>
inline lane_contact<V> sphere_contact(const local_sweep<V>& s, const mask_of<V>& active) noexcept {
  const tube_crossing<V> crossing(s.from, s.to, s.reach);
  const mask_of<V> hit = both(active, crossing.meets());
  if (!any(hit)) return {hit, V(0)};
  return {hit, greater(crossing.span().enter, V(0))};
}

/// And against a capsule it is two. A segment that enters the endless tube beyond an end can reach
/// the capsule only through the ball at that end.
template <lane V>
inline lane_contact<V> capsule_contact(local_sweep<V> s, const mask_of<V>& active) noexcept {
  const tube_crossing<V> tube(s);
  const mask_of<V> close = both(active, comes_close(s, tube));
  if (!any(close)) return {close, V(0)};
  const V enter = greater(tube.span().enter, V(0));
  const V height = s.at(enter).z;
  const V nearest = clamped(height, V(0), s.height);
  const mask_of<V> beside = height == nearest;
  s.from.z -= nearest;
  s.to.z -= nearest;
  const lane_contact<V> cap = sphere_contact(s, both(close, negated(beside)));
  return {either(both(close, beside), cap.hit), select(beside, enter, cap.fraction)};
}

/// The first contact in each active lane. The other lanes may hold anything, and never hit. A rule
/// without a kernel, or a user's shape, is asked one lane at a time, and only those can throw.
template <lane V, class Rule, class Placed>
  requires rule_accepts<Rule, Placed>
TICKARC_DETAIL_FLAT inline lane_contact<V> first_contact(
    const Rule& rule, const Placed& placed, const basic_vec3<V>& from, const basic_vec3<V>& to,
    const V& radius, const mask_of<V>& active) noexcept(has_kernel<Rule> && !custom_shape<Placed>) {
  if constexpr (std::same_as<Rule, continuous> && std::same_as<Placed, placed_sphere>) {
    return sphere_contact(localize(from, to, radius, placed), active);
  } else if constexpr (std::same_as<Rule, continuous> && std::same_as<Placed, placed_capsule>) {
    return capsule_contact(localize(from, to, radius, placed), active);
  } else if constexpr (has_kernel<Rule> && !custom_shape<Placed>) {
    return kernel<Rule>::template run<true>(localize(from, to, radius, placed), active);
  } else {
    mask_of<V> asked = active;
    if constexpr (custom_shape<Placed>) {
      asked = both(active, may_touch(from, to, radius, placed.bounds()));
    }
    return lane_by_lane(from, to, radius, asked, [&](const moving_sphere& ball) {
      const std::optional<double> fraction = ask(rule, ball, placed);
      if (fraction) require_finite("the fraction that the rule gave", *fraction);
      return fraction ? std::optional(clamped(*fraction, 0.0, 1.0)) : std::nullopt;
    });
  }
}

/// From a point to the nearest point of the shape; 0 inside.
template <lane V, class Placed>
  requires requires { typename Placed::given; }
inline V distance(const Placed& placed, const basic_vec3<V>& p) noexcept {
  const auto s = localize(p, p, V(0), placed);
  return greater(sqrt(squared_distance(s, s.from)) - s.reach, V(0));
}

/// A lane that is not finite gives 0, and the shape is not asked about it.
template <lane V>
V distance(const placed_custom& placed, const basic_vec3<V>& p) {
  const auto places = map_lengths(p, lanes_of<V>);
  auto found = lanes_of(V(0));
  for (std::size_t i = 0; i < found.size(); ++i) {
    const vec3 one{places.x[i], places.y[i], places.z[i]};
    if (!(taxicab(one) <= largest)) continue;
    found[i] = static_cast<scalar_of<V>>(greater(checked_distance(placed, one), 0.0));
  }
  return load<V>(found.data());
}

}  // namespace tickarc::detail
