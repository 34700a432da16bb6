#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include <tickarc/collision/detail/local_sweep.hpp>

namespace tickarc::detail {

/// Calls `fraction_of(moving_sphere)` for each active lane.
template <lane V, class Fraction>
inline lane_contact<V> lane_by_lane(const basic_vec3<V>& from, const basic_vec3<V>& to,
                                    const V& radius, const mask_of<V>& active,
                                    const Fraction& fraction_of) {
  if (!any(active)) return {active, V(0)};
  const auto a = map_lengths(from, lanes_of<V>);
  const auto b = map_lengths(to, lanes_of<V>);
  const auto r = lanes_of(radius);
  auto hits = lanes_of(select(active, V(1), V(0)));
  auto fractions = hits;
  for (std::size_t i = 0; i < hits.size(); ++i) {
    if (hits[i] == 0) continue;
    const std::optional<double> found =
        fraction_of(moving_sphere({a.x[i], a.y[i], a.z[i]}, {b.x[i], b.y[i], b.z[i]}, r[i]));
    if (!found) hits[i] = 0;
    fractions[i] = static_cast<scalar_of<V>>(found.value_or(0));
  }
  return {load<V>(hits.data()) > V(0), load<V>(fractions.data())};
}

/// Which active lanes hit, under any rule. Nothing is validated or rescaled: in float, lengths
/// must stay below 1e9. A rule without a kernel is asked one lane at a time, in double.
template <lane V, solid Shape, intersector<Shape> Rule>
inline mask_of<V> touches(const Rule& rule, const basic_vec3<V>& from, const basic_vec3<V>& to,
                          const std::type_identity_t<V>& radius, const Shape& shape,
                          const mask_of<V>& active) {
  using T = scalar_of<V>;
  if constexpr (has_kernel<Rule>) {
    const local_sweep<V> s = localize(from, to, radius, shape_cast<T>(shape));
    return kernel<Rule>::template run<false>(s, active).hit;
  } else {
    const auto fraction_of = [&](const moving_sphere& ball) -> std::optional<double> {
      return rule.first_contact(ball, shape_cast<double>(shape));
    };
    return lane_by_lane(from, to, radius, active, fraction_of).hit;
  }
}

}  // namespace tickarc::detail
