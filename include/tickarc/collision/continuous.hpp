#pragma once

#include <optional>

#include <tickarc/collision/detail/clip.hpp>

namespace tickarc {

struct continuous;

namespace detail {

/// Whether a point of the square-rimmed body is in the corner that the true body rounds off.
template <lane V>
inline mask_of<V> in_corner(const local_sweep<V>& s, const basic_vec3<V>& p) noexcept {
  return (p.z > s.height || p.z < V(0)) && flat_dot(p, p) > s.radius * s.radius && s.reach > V(0);
}

/// Carries lanes that entered at a corner on to their first contact with the rounded rim.
///
/// Each step replaces the rim by its tangent line. The body then lies inside a wedge with a rounded
/// edge, so the contact with that edge, a quadratic, is never late, and a miss of it is a miss.
/// A core of no radius has a point for a rim, and the first step is exact.
template <bool Timed, lane V>
inline lane_contact<V> round_rim(const local_sweep<V>& s, const interval<V>& span,
                                 mask_of<V> pending) noexcept {
  // The slowest case, a level tangent, halves the remaining way each step.
  constexpr int max_steps = 64;
  const V slack = V(4 * epsilon<V>) * (taxicab(s.from) + s.reach + s.radius + s.height);
  const V touching = (s.reach + slack) * (s.reach + slack);
  const basic_vec3<V> step = s.step();
  const V rim_height = select(s.at(span.enter).z > s.height, s.height, V(0));
  const bool has_radius = any(s.radius > V(0));

  lane_contact<V> result{pending, span.enter};
  V& t = result.fraction;
  for (int i = 0; i < max_steps; ++i) {
    basic_vec3<V> offset = s.at(t);
    basic_vec3<V> velocity = step;
    offset.z -= rim_height;
    if (has_radius) {
      const V from_axis = sqrt(flat_dot(offset, offset));
      velocity = {flat_dot(offset, step) / nonzero(from_axis), V(0), step.z};
      offset = {from_axis - s.radius, V(0), offset.z};
    }
    pending = pending && dot(offset, offset) > touching;
    if (!any(pending)) break;

    const V slowness = V(1) / nonzero(dot(velocity, velocity));
    const V to_nearest = -dot(offset, velocity) * slowness;
    const basic_vec3<V> nearest = offset + velocity * to_nearest;
    const V passes_at = dot(nearest, nearest);
    const mask_of<V> closing = to_nearest > V(0) && passes_at <= touching && t < span.leave;
    result.hit = result.hit && (closing || !pending);
    pending = pending && closing;
    if (!any(pending)) break;

    const V advance = to_nearest - sqrt(greater(s.reach * s.reach - passes_at, V(0)) * slowness);
    t = select(pending, clamped(t + advance, t, span.leave), t);
    if constexpr (!Timed) {
      // Any point inside settles a verdict, and one usually lies a little further on.
      const V further = lesser(t + advance, span.leave);
      pending = pending && squared_distance(s, s.at(further)) > touching;
      if (!any(pending)) break;
    }
  }
  return result;
}

template <>
struct kernel<continuous> {
  template <bool Timed, lane V>
  static lane_contact<V> run(const local_sweep<V>& s, const mask_of<V>& active) noexcept {
    const auto [hit, span] = clip(s, active);
    if (!any(hit)) return {hit, span.enter};
    const mask_of<V> corner = hit && in_corner(s, s.at(span.enter));
    if (!any(corner)) return {hit, span.enter};
    const lane_contact<V> rim = round_rim<Timed>(s, span, corner);
    return {rim.hit || (hit && !corner), rim.fraction};
  }
};

}  // namespace detail

/// The default rule: a hit if the sphere touches the shape at any moment of the frame.
/// Touching counts. Starting inside gives 0. Only a clearance within rounding of zero, about 1e-14
/// of the sweep's extent, can get the wrong verdict.
struct continuous {
  static constexpr guarantee promise = guarantee::exact;

  template <detail::solid Shape>
  [[nodiscard]] static std::optional<double> first_contact(const moving_sphere& ball,
                                                           const Shape& shape) noexcept {
    return detail::run_kernel<continuous>(ball, shape);
  }
};

}  // namespace tickarc
