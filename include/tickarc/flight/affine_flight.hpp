#pragma once

#include <tickarc/core/check.hpp>
#include <tickarc/flight/integrator.hpp>
#include <tickarc/recurrence/affine_step.hpp>

namespace tickarc {

/// Drag and gravity, applied once a frame. The defaults fly straight.
struct affine_flight {
  static constexpr bool vectorized = true;
  static constexpr bool forward_only = true;

  double gravity = 0;    ///< Downwards, in lengths per frame squared.
  double retention = 1;  ///< The share of its velocity that the bullet keeps each frame.
  step_order order = step_order::move_drag_accelerate;
  double terminal_speed = detail::length_limit;  ///< The most that it falls in one frame.

  [[nodiscard]] static constexpr bool steady() noexcept { return true; }

  constexpr void validate() const {
    detail::require_coordinate("gravity", gravity);
    detail::require_between("retention", retention, 0, 1);
    detail::require_order(order);
    detail::require_between("terminal_speed", terminal_speed, 0, detail::length_limit);
  }

  template <lane V>
  constexpr void step(basic_flight_state<V>& state) const noexcept {
    const V fastest_fall = detail::splat<V>(-terminal_speed);
    const V lowest = state.up + fastest_fall;
    detail::make_affine_step(retention, 0.0, order)(state.forward, state.forward_speed);
    detail::make_affine_step(retention, -gravity, order)(state.up, state.up_speed);
    state.up = detail::greater(state.up, lowest);
    state.up_speed = detail::greater(state.up_speed, fastest_fall);
  }
};

template <>
inline constexpr bool detail::library_flight<affine_flight> = true;

}  // namespace tickarc
