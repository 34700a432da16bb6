#pragma once

#include <limits>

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

  [[nodiscard]] constexpr bool steady() const noexcept {
    return rule == brake_rule::blended || rule == brake_rule::timed;
  }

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

  template <lane V>
  void step(basic_flight_state<V>& state) const noexcept;
};

}  // namespace tickarc::splatoon3

namespace tickarc::detail {

template <>
inline constexpr bool library_flight<splatoon3::flight> = true;

/// `state.phase` is 1 while the bullet brakes.
template <lane V>
class stepper<splatoon3::flight, V> {
 public:
  explicit stepper(const splatoon3::flight& f) noexcept
      : brake_(f.brake_resistance, f.brake_gravity),
        free_(f.free_resistance, f.free_gravity),
        max_speed_(splat<V>(f.max_speed)),
        exit_(exit_bounds(f, false)),
        late_exit_(exit_bounds(f, true)),
        straight_frames_(f.straight_frames),
        exit_frames_(f.exit_frames),
        late_(f.rule == rule::timed ? f.exit_frames - 1 : f.exit_frames),
        rule_(f.rule) {}

  TICKARC_DETAIL_INLINE void step(basic_flight_state<V>& state) const noexcept {
    const int braked = state.frame - straight_frames_;
    if (braked == 0 && straight_frames_ > 0) start_braking(state);
    if (braked >= 0) {
      const mask_of<V> braking = state.phase > V(0);
      const velocity before{state.forward_speed, state.up_speed};
      velocity after = free_(before);
      if (any(braking)) {
        velocity trial = brake_(before);
        const velocity& exit = braked < late_ ? exit_ : late_exit_;
        const mask_of<V> ends = braking && trial.up < exit.up && trial.forward < exit.forward;
        if (any(ends)) {
          if (rule_ == rule::blended) trial = choose(ends, blend(before, trial, braked), trial);
          state.phase = select(ends, V(0), state.phase);
        }
        after = choose(braking, trial, after);
      }
      state.forward_speed = after.forward;
      state.up_speed = after.up;
    }
    state.forward += state.forward_speed;
    state.up += state.up_speed;
  }

 private:
  using rule = splatoon3::brake_rule;

  struct velocity {
    V forward;
    V up;
  };

  /// The velocity half of an affine step.
  struct slowing {
    V k;
    V c;

    slowing(double resistance, double gravity) noexcept {
      const auto law = make_affine_step(1 - resistance, -gravity, step_order::drag_accelerate_move);
      k = splat<V>(law.k);
      c = splat<V>(law.c);
    }
    velocity operator()(const velocity& v) const noexcept { return {k * v.forward, k * v.up + c}; }
  };

  static velocity choose(const mask_of<V>& first, const velocity& a, const velocity& b) noexcept {
    return {select(first, a.forward, b.forward), select(first, a.up, b.up)};
  }

  void start_braking(basic_flight_state<V>& state) const noexcept {
    const V speed =
        sqrt(state.forward_speed * state.forward_speed + state.up_speed * state.up_speed);
    const V scale = lesser(max_speed_ / greater(speed, splat<V>(1e-20)), V(1));
    state.forward_speed *= scale;
    state.up_speed *= scale;
    state.phase = rule_ == rule::timed && exit_frames_ == 0 ? V(0) : V(1);
  }

  /// Braking ends when both speeds are below these. Each rule has an early pair and a late one.
  static velocity exit_bounds(const splatoon3::flight& f, bool late) noexcept {
    constexpr scalar_of<V> huge = (std::numeric_limits<scalar_of<V>>::max)();
    if (f.rule == rule::timed) return {V(huge), V(late ? huge : -huge)};
    const bool slow = f.rule == rule::falling_and_slow || (f.rule == rule::blended && !late);
    return {slow ? splat<V>(f.exit_forward_speed) : V(huge), splat<V>(f.exit_up_speed)};
  }

  /// The share of a frame after which a speed that falls from `before` to `after` is below `bound`.
  static V share_until(const V& before, const V& after, const V& bound) noexcept {
    const V share = (before - bound) / greater(before - after, splat<V>(1e-20));
    return select(after < before, clamped(share, V(0), V(1)), V(0));
  }

  /// The frame that ends braking: it brakes until both bounds are passed, and flies free after.
  [[nodiscard]] velocity blend(const velocity& before, const velocity& trial,
                               int braked) const noexcept {
    V share = share_until(before.up, trial.up, exit_.up);
    if (braked <= exit_frames_) {
      share = greater(share, share_until(before.forward, trial.forward, exit_.forward));
    }
    const V kept = free_.k + share * (V(1) - free_.k);
    return {(before.forward + share * (trial.forward - before.forward)) * kept,
            (before.up + share * (trial.up - before.up)) * kept + (V(1) - share) * free_.c};
  }

  slowing brake_;
  slowing free_;
  V max_speed_;
  velocity exit_;
  velocity late_exit_;
  int straight_frames_;
  int exit_frames_;
  int late_;
  rule rule_;
};

}  // namespace tickarc::detail

template <tickarc::lane V>
void tickarc::splatoon3::flight::step(basic_flight_state<V>& state) const noexcept {
  tickarc::detail::stepper<flight, V>(*this).step(state);
}
