#pragma once

#include <algorithm>

#include <tickarc/core/check.hpp>
#include <tickarc/flight/integrator.hpp>

namespace tickarc {

/// One flight for a number of frames, then another. Nest it in `then` for more phases.
/// Each phase starts with `frame` and `phase` at 0. Both are planar, or both spatial.
template <class First, class Then>
struct phased_flight {
  static_assert(detail::holds < (integrator<First> && integrator<Then>) ||
                    (spatial_integrator<First> && spatial_integrator<Then>) >,
                "both phases need step(flight_state&) const, or both step(spatial_state&) const");

  static constexpr bool vectorized = detail::vectorized<First> && detail::vectorized<Then>;
  static constexpr bool forward_only = detail::forward_only<First> && detail::forward_only<Then>;

  First first{};
  int frames = 0;
  Then then{};

  [[nodiscard]] constexpr bool steady() const {
    return detail::is_steady(first) && detail::is_steady(then);
  }

  constexpr void validate() const {
    detail::validate_policy(first);
    detail::require_non_negative("frames", frames);
    detail::validate_policy(then);
  }

  template <lane V>
    requires integrator<First>
  constexpr void step(basic_flight_state<V>& state) const {
    step_phase(state);
  }
  template <lane V>
    requires spatial_integrator<First>
  constexpr void step(basic_spatial_state<V>& state) const {
    step_phase(state);
  }

 private:
  template <class State>
  constexpr void step_phase(State& state) const {
    if (state.frame < frames) {
      first.step(state);
      return;
    }
    state.frame -= frames;
    if (state.frame == 0) state.phase = decltype(state.phase)(0);
    then.step(state);
    state.frame += frames;
  }
};

template <class First, class Then>
phased_flight(First, int, Then) -> phased_flight<First, Then>;

namespace detail {

template <class First, class Then>
inline constexpr bool library_flight<phased_flight<First, Then>> =
    library_flight<First> && library_flight<Then>;

/// The frames that pass before a flight's last phase, as far as is known.
template <class Flight>
constexpr int frames_to_last_phase(const Flight& /*flight*/) noexcept {
  return 0;
}
template <class First, class Then>
constexpr int frames_to_last_phase(const phased_flight<First, Then>& flight) noexcept {
  constexpr int most = 1 << 29;  // Keeps the sum in range.
  return (std::min)((std::min)(flight.frames, most) + frames_to_last_phase(flight.then), most);
}

}  // namespace detail

}  // namespace tickarc
