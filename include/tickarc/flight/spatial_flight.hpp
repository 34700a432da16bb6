#pragma once

#include <tickarc/core/check.hpp>
#include <tickarc/flight/integrator.hpp>
#include <tickarc/recurrence/affine_step.hpp>

namespace tickarc {

/// Gravity, any other acceleration, and drag against a wind. The defaults fly straight.
///
/// With a = v - wind, drag makes v = wind + a retention / (1 + quadratic_drag |a|). So without drag
/// the wind does nothing; a game whose wind pushes every frame has an `acceleration`.
struct spatial_flight {
  static constexpr bool vectorized = true;

  double gravity = 0;         ///< Downwards, in lengths per frame squared.
  vec3 acceleration{};        ///< Besides gravity.
  double retention = 1;       ///< From 0 to 1.
  double quadratic_drag = 0;  ///< Per length.
  vec3 wind{};                ///< The air's velocity.
  step_order order = step_order::move_drag_accelerate;

  constexpr void validate() const {
    detail::require_coordinate("gravity", gravity);
    detail::require_coordinates("acceleration", acceleration);
    detail::require_between("retention", retention, 0, 1);
    detail::require_order(order);
    detail::require_between("quadratic_drag", quadratic_drag, 0, detail::length_limit);
    detail::require_coordinates("wind", wind);
  }

  template <lane V>
  TICKARC_DETAIL_INLINE void step(basic_spatial_state<V>& state) const noexcept {
    using detail::splat;
    // Built by parts, these stay in registers.
    basic_vec3<V> velocity{state.velocity.x, state.velocity.y, state.velocity.z};
    const basic_vec3<V> push{splat<V>(acceleration.x), splat<V>(acceleration.y),
                             splat<V>(acceleration.z - gravity)};
    const auto drag = [&] {
      if (retention == 1 && quadratic_drag == 0) return;
      const basic_vec3<V> flow = splat<V>(wind);
      const basic_vec3<V> air = velocity - flow;
      V kept = splat<V>(retention);
      if (quadratic_drag > 0) kept /= V(1) + splat<V>(quadratic_drag) * length(air);
      velocity = flow + air * kept;
    };
    detail::run_stages(order, [&] { state.position += velocity; }, drag, [&] { velocity += push; });
    state.velocity = {velocity.x, velocity.y, velocity.z};
  }
};

template <>
inline constexpr bool detail::library_flight<spatial_flight> = true;

}  // namespace tickarc
