#pragma once

#include <tickarc/core/check.hpp>
#include <tickarc/flight/integrator.hpp>
#include <tickarc/recurrence/affine_step.hpp>

namespace tickarc::splatoon3 {

/// When braking gives way to free flight. Under all but `blended`, the last frame brakes in full.
enum class brake_rule {
  blended,           ///< Model A: once falling, and slow or out of time; partway through a frame.
  falling,           ///< Model B: once falling.
  timed,             ///< Model C: after `exit_frames` frames.
  falling_and_slow,  ///< Model D: once falling and slow.
};

/// Straight flight, braking, then free flight. The defaults are the game's.
struct flight {
  static constexpr bool vectorized = true;
  static constexpr bool forward_only = true;

  int straight_frames = 10;            ///< GoStraightToBrakeStateFrame; 0 starts in free flight.
  double max_speed = 10;               ///< GoStraightStateEndMaxSpeed
  double brake_resistance = 0.36;      ///< BrakeAirResist
  double brake_gravity = 0.07;         ///< BrakeGravity
  double exit_up_speed = -0.15;        ///< BrakeToFreeVelocityY: below it, a bullet is falling.
  double exit_forward_speed = 0.2355;  ///< BrakeToFreeVelocityXZ: below it, a bullet is slow.
  int exit_frames = 4;                 ///< BrakeToFreeStateFrame
  double free_resistance = 0.02;       ///< FreeAirResist
  double free_gravity = 0.016;         ///< FreeGravity
  brake_rule rule = brake_rule::blended;

  constexpr void validate() const {
    using tickarc::detail::require_between;
    constexpr double limit = tickarc::detail::length_limit;
    require_between("straight_frames", straight_frames, 0, limit);
    require_between("max_speed", max_speed, 0, limit);
    require_between("brake_resistance", brake_resistance, 0, 1);
    require_between("brake_gravity", brake_gravity, -limit, limit);
    require_between("exit_up_speed", exit_up_speed, -limit, limit);
    require_between("exit_forward_speed", exit_forward_speed, -limit, limit);
    require_between("exit_frames", exit_frames, 0, limit);
    require_between("free_resistance", free_resistance, 0, 1);
    require_between("free_gravity", free_gravity, -limit, limit);
  }

  /// `state.phase` is 1 while the bullet brakes.
  template <lane V>
  void step(basic_flight_state<V>& state) const noexcept {
    using namespace tickarc::detail;
    const int braked = state.frame - straight_frames;
    if (braked == 0 && straight_frames > 0) start_braking(state);
    if (braked >= 0) {
      const mask_of<V> braking = state.phase > splat<V>(0);
      const velocity<V> before{state.forward_speed, state.up_speed};
      velocity<V> after = slowed(before, free_resistance, free_gravity);
      if (any(braking)) {
        velocity<V> trial = slowed(before, brake_resistance, brake_gravity);
        const mask_of<V> ends = braking && exits(trial, braked);
        if (rule == brake_rule::blended && any(ends)) {
          trial = choose(ends, blend(before, trial, braked), trial);
        }
        after = choose(braking, trial, after);
        state.phase = select(ends, splat<V>(0), state.phase);
      }
      state.forward_speed = after.forward;
      state.up_speed = after.up;
    }
    state.forward += state.forward_speed;
    state.up += state.up_speed;
  }

 private:
  template <lane V>
  struct velocity {
    V forward;
    V up;
  };

  template <lane V>
  static velocity<V> choose(const tickarc::detail::mask_of<V>& first, const velocity<V>& a,
                            const velocity<V>& b) noexcept {
    using tickarc::detail::select;
    return {select(first, a.forward, b.forward), select(first, a.up, b.up)};
  }

  template <lane V>
  static velocity<V> slowed(const velocity<V>& before, double resistance, double gravity) noexcept {
    using namespace tickarc::detail;
    const auto law = make_affine_step(1 - resistance, -gravity, step_order::drag_accelerate_move);
    return {splat<V>(law.k) * before.forward, splat<V>(law.k) * before.up + splat<V>(law.c)};
  }

  template <lane V>
  void start_braking(basic_flight_state<V>& state) const noexcept {
    using namespace tickarc::detail;
    const V speed =
        sqrt(state.forward_speed * state.forward_speed + state.up_speed * state.up_speed);
    const mask_of<V> too_fast = speed > splat<V>(max_speed);
    const V scale =
        select(too_fast, splat<V>(max_speed), splat<V>(1)) / select(too_fast, speed, splat<V>(1));
    state.forward_speed *= scale;
    state.up_speed *= scale;
    state.phase = splat<V>(rule == brake_rule::timed && exit_frames == 0 ? 0 : 1);
  }

  template <lane V>
  tickarc::detail::mask_of<V> exits(const velocity<V>& trial, int braked) const noexcept {
    using namespace tickarc::detail;
    if (rule == brake_rule::timed) return splat<V>(braked + 1) >= splat<V>(exit_frames);
    const mask_of<V> falling = trial.up < splat<V>(exit_up_speed);
    if (rule == brake_rule::falling) return falling;
    if (rule == brake_rule::blended && braked >= exit_frames) return falling;
    return falling && trial.forward < splat<V>(exit_forward_speed);
  }

  /// The share of a frame after which a speed that goes from `before` to `after` is below `bound`.
  template <lane V>
  static V share_until(const V& before, const V& after, double bound) noexcept {
    using namespace tickarc::detail;
    const mask_of<V> crosses = before >= splat<V>(bound) && after < before;
    const V share = (before - splat<V>(bound)) / select(crosses, before - after, splat<V>(1));
    return select(crosses, lesser(share, splat<V>(1)), splat<V>(0));
  }

  /// The frame that ends braking: it brakes until both bounds are passed, and flies free after.
  template <lane V>
  velocity<V> blend(const velocity<V>& before, const velocity<V>& trial,
                    int braked) const noexcept {
    using namespace tickarc::detail;
    V share = share_until(before.up, trial.up, exit_up_speed);
    if (braked <= exit_frames) {
      share = greater(share, share_until(before.forward, trial.forward, exit_forward_speed));
    }
    const V rest = splat<V>(1) - share;
    const V kept = splat<V>(1) - rest * splat<V>(free_resistance);
    return {(before.forward + share * (trial.forward - before.forward)) * kept,
            (before.up + share * (trial.up - before.up)) * kept - rest * splat<V>(free_gravity)};
  }
};

}  // namespace tickarc::splatoon3
