#pragma once

#include <cmath>
#include <cstddef>
#include <numbers>
#include <utility>

#include <tickarc/numeric/signed_power.hpp>
#include <tickarc/numeric/trigonometry.hpp>
#include <tickarc/scene/cones.hpp>

// How cones turn a direction, in lanes.
namespace tickarc::detail {

/// A cone, with what its draws share worked out once.
struct prepared_cone : cone {
  double deepest_drop = 2 * std::pow(std::sin(half_angle.radians() / 2), 2);  ///< 1 - cos.
};

/// The sine and cosine of the tilt that this share of a cone's draws stay within.
template <lane V>
std::pair<V, V> tilt_of(const prepared_cone& spread, const V& outward) noexcept {
  if (spread.fill == cone_fill::area) {
    const V drop = outward * V(spread.deepest_drop);
    return {sqrt(drop * (V(2) - drop)), V(1) - drop};
  }
  V tilt = outward;
  if (spread.fill == cone_fill::normal) {
    tilt = sqrt(abs(V(2 * std::numbers::ln2) * binary_log(V(1) - outward)));
  }
  return sine_and_cosine(tilt * V(spread.half_angle.radians()));
}

/// A cone's turn of the direction (0, 1, 0).
template <lane V>
basic_vec3<V> turn_of(const prepared_cone& spread, const V& outward, const V& around) noexcept {
  const auto [sine, cosine] = tilt_of(spread, outward);
  const auto [right, up] = sine_and_cosine(V(std::numbers::pi) * (around + around - V(1)));
  return {sine * right, cosine, sine * up};
}

/// The same, from two standard normal draws, which it follows to their side.
template <lane V>
basic_vec3<V> turn_by_normals(const prepared_cone& spread, const V& right, const V& up) noexcept {
  const V squared = right * right + up * up;
  const V size = nonzero(sqrt(squared));
  const auto [sine, cosine] = spread.fill == cone_fill::normal
                                  ? sine_and_cosine(size * V(spread.half_angle.radians()))
                                  : tilt_of(spread, V(1) - binary_exp(lesser(squared, V(150)) *
                                                                      V(-std::numbers::log2e / 2)));
  return {right * (sine / size), cosine, up * (sine / size)};
}

/// That of a deflection, in radians.
template <lane V>
basic_vec3<V> turn_towards(const V& right, const V& up) noexcept {
  const V tilt = nonzero(sqrt(right * right + up * up));
  const auto [sine, cosine] = sine_and_cosine(tilt);
  return {right * (sine / tilt), cosine, up * (sine / tilt)};
}

template <lane V, cone_spread Spread>
basic_vec3<V> turn_of(const Spread& spread, const V& first, const V& second) {
  auto rights = lanes_of(first);
  auto ups = lanes_of(second);
  for (std::size_t i = 0; i < rights.size(); ++i) {
    const deflection turn = spread.deflect(rights[i], ups[i]);
    rights[i] = turn.right.radians();
    ups[i] = turn.up.radians();
    require_between("a cone's deflection in radians", abs(rights[i]) + abs(ups[i]), 0, 100);
  }
  return turn_towards(load<V>(rights.data()), load<V>(ups.data()));
}

/// `second` under the least rotation that takes (0, 1, 0) to `first`.
template <lane V>
basic_vec3<V> compose_turns(const basic_vec3<V>& first, const basic_vec3<V>& second) noexcept {
  const V aside = first.x * second.x + first.z * second.z;
  const V along = second.y - aside / greater(V(1) + first.y, V(epsilon<V>));
  return {second.x + first.x * along, first.y * second.y - aside, second.z + first.z * along};
}

}  // namespace tickarc::detail
