#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include <tickarc/core/lane.hpp>
#include <tickarc/flight/shot.hpp>
#include <tickarc/numeric/trigonometry.hpp>

// Drives a planar integrator within its plane, for one bullet or a batch of them.
namespace tickarc::detail {

/// The axes of a yaw and a pitch.
template <lane V>
struct aim_axes {
  basic_vec3<V> right;
  basic_vec3<V> forward;
  basic_vec3<V> up;

  /// In radians.
  aim_axes(const V& pitch, const V& yaw) noexcept {
    const auto [rise, run] = sine_and_cosine(pitch);
    const auto [across, ahead] = sine_and_cosine(yaw);
    right = {ahead, -across, V(0)};
    forward = {across * run, ahead * run, rise};
    up = {-across * rise, -ahead * rise, run};
  }
};

/// A velocity as the plane of flight and the two speeds within it.
template <lane V>
struct launch {
  V heading_x;
  V heading_y;
  V forward_speed;
  V up_speed;
};

/// Angles in radians.
template <lane V>
launch<V> make_launch(const V& speed, const V& pitch, const V& yaw,
                      const vec3& inherited) noexcept {
  const auto [rise, run] = sine_and_cosine(pitch);
  const auto [right, ahead] = sine_and_cosine(yaw);
  const V along = speed * run;
  const V up_speed = speed * rise + splat<V>(inherited.z);
  if (inherited.x == 0 && inherited.y == 0 && all(along >= splat<V>(0))) {
    return {right, ahead, along, up_speed};
  }
  const V x = along * right + splat<V>(inherited.x);
  const V y = along * ahead + splat<V>(inherited.y);
  const V ground_speed = sqrt(x * x + y * y);
  const auto moves = ground_speed > splat<V>(0);
  const V scale = splat<V>(1) / select(moves, ground_speed, splat<V>(1));
  return {select(moves, x * scale, right), select(moves, y * scale, ahead), ground_speed, up_speed};
}

/// All that a shot inherits when it is aimed this way.
template <any_shot Shot>
vec3 inherited(const Shot& fired, angle pitch, angle yaw) noexcept {
  if (fired.inherited_along_aim == vec3{}) return fired.inherited_velocity;
  const vec3 aim = aim_axes(pitch.radians(), yaw.radians()).forward;
  return fired.inherited_velocity + aim * dot(aim, fired.inherited_along_aim);
}

/// A straight piece of a flight.
template <lane V>
struct leg {
  V from_forward;
  V from_up;
  V to_forward;
  V to_up;
  V share;            ///< Of its frames, flown before the floor.
  mask_of<V> flying;  ///< The lanes that fly it.
  mask_of<V> ends;    ///< Those for which it is the last.
  int from_frame;
  int to_frame;
};

/// Of the first so many frames, those that fly straight and do nothing else. A user's flight may
/// keep a timer in its phase meanwhile.
template <any_shot Shot>
int frames_to_skip(const Shot& fired, int most) {
  using Flight = decltype(fired.flight);
  most = (std::min)(most, straight_frames(fired.flight));
  if constexpr (!library_flight<Flight>) {
    const stepper<Flight, double> flight(fired.flight);
    const double each = 0.7 * fired.speed;
    // One rises, and one falls to the muzzle's height.
    for (flight_state probe : {flight_state{0, fired.muzzle.z, each, each},
                               flight_state{0, fired.muzzle.z + each * most, each, -each}}) {
      for (int frame = 0; frame < most; probe.frame = ++frame) {
        flight.step(probe);
        if (probe.phase != 0) most = frame;
      }
    }
  }
  return most;
}

/// A shot's flight, ready to be flown many times. The shot must outlive it.
template <lane V, any_shot Shot>
class planar_flight {
 public:
  /// Up to `coast` frames of straight flight come as one leg.
  planar_flight(const Shot& fired, int coast) : planar_flight(fired, coast, fired.max_frames) {}

  /// The same, with another last frame than the shot's.
  planar_flight(const Shot& fired, int coast, int last)
      : flight_(fired.flight),
        muzzle_(splat<V>(fired.muzzle.z)),
        floor_(splat<V>(landing_height(fired))),
        last_(last),
        coast_(frames_to_skip(fired, (std::min)(coast, last))) {}

  /// Calls `visit(leg)` for each leg, and flies on in the lanes of the mask that it returns.
  /// The last leg may end below the floor: see cut().
  template <class Visit>
  void fly(const V& forward_speed, const V& up_speed, Visit&& visit) const {
    follow<true>(forward_speed, up_speed, visit);
  }

  /// The same, without a visit to the coast.
  template <class Visit>
  void fly_past_coast(const V& forward_speed, const V& up_speed, Visit&& visit) const {
    follow<false>(forward_speed, up_speed, visit);
  }

  /// As fly(), without visits to the first legs, for as long as no lane ends and `idle(leg)` is
  /// true. The loop over those has little else to do than to step.
  template <class Idle, class Visit>
  void fly_past(const Idle& idle, const V& forward_speed, const V& up_speed, Visit&& visit) const {
    const mask_of<V> every = every_lane<V>(true);
    basic_flight_state<V> state{forward_speed * splat<V>(coast_),
                                muzzle_ + up_speed * splat<V>(coast_),
                                forward_speed,
                                up_speed,
                                V(0),
                                coast_};
    leg<V> now{V(0), muzzle_, state.forward, state.up, V(1), every, negated(every), 0, coast_};
    const auto step = [&] {
      now.from_forward = state.forward;
      now.from_up = state.up;
      now.from_frame = state.frame;
      flight_.step(state);
      now.to_forward = state.forward;
      now.to_up = state.up;
      now.to_frame = state.frame = now.from_frame + 1;
      check(now, forward_speed, up_speed);
    };
    while (now.to_frame == 0 || (now.to_frame < last_ && all(now.to_up >= floor_) && idle(now))) {
      step();
    }
    for (;; step()) {
      now.ends = now.to_frame < last_ ? now.to_up < floor_ : now.flying;
      now.flying = visit(std::as_const(now)) && now.flying && negated(now.ends);
      if (!any(now.flying)) return;
    }
  }

  [[nodiscard]] const V& floor() const noexcept { return floor_; }

  /// The part of a leg that is flown before the floor.
  [[nodiscard]] leg<V> cut(leg<V> piece) const noexcept {
    const mask_of<V> lands = piece.flying && piece.to_up < floor_;
    if (!any(lands)) return piece;
    piece.share = select(lands, piece.from_up - floor_, V(1)) /
                  select(lands, piece.from_up - piece.to_up, V(1));
    piece.to_forward =
        select(lands, piece.from_forward + piece.share * (piece.to_forward - piece.from_forward),
               piece.to_forward);
    piece.to_up = greater(piece.to_up, floor_);
    return piece;
  }

 private:
  /// A NaN would pass for a miss. One that comes of an overflow is a miss, and so is one from a
  /// launch with no speed, to which a wide spread's tail is cut.
  static void check([[maybe_unused]] const leg<V>& piece, [[maybe_unused]] const V& forward_speed,
                    [[maybe_unused]] const V& up_speed) {
    if constexpr (!library_flight<decltype(Shot::flight)>) {
      const V size = abs(piece.to_forward) + abs(piece.to_up);
      const mask_of<V> was_near = abs(piece.from_forward) + abs(piece.from_up) < splat<V>(1e15);
      const mask_of<V> launched = abs(forward_speed) + abs(up_speed) > V(0);
      if (any(piece.flying && launched && was_near && negated(size >= V(0)))) [[unlikely]] {
        reject("the position that the flight gave", "a number", std::nan(""));
      }
    }
  }

  template <bool VisitsCoast, class Visit>
  void follow(const V& forward_speed, const V& up_speed, Visit& visit) const {
    basic_flight_state<V> state{V(0), muzzle_, forward_speed, up_speed, V(0)};
    const auto coast = [&] {
      state.forward = forward_speed * splat<V>(coast_);
      state.up += up_speed * splat<V>(coast_);
      state.frame = coast_;
    };
    if constexpr (!VisitsCoast) {
      if (coast_ == last_) return;
      coast();
    }
    mask_of<V> flying = state.up >= floor_;
    for (int frame = state.frame; any(flying); frame = state.frame) {
      const V forward = state.forward;
      const V up = state.up;
      if (VisitsCoast && frame < coast_) {
        coast();
      } else {
        flight_.step(state);
        state.frame = frame + 1;
      }
      const mask_of<V> ends = state.frame < last_ ? state.up < floor_ : flying;
      const leg<V> next{forward, up,   state.forward, state.up,   V(1),
                        flying,  ends, frame,         state.frame};
      check(next, forward_speed, up_speed);
      flying = visit(next) && flying && negated(ends);
    }
  }

  stepper<decltype(Shot::flight), V> flight_;
  V muzzle_;
  V floor_;
  int last_;
  int coast_;
};

/// One flight, with its last leg cut at the floor.
template <lane V, any_shot Shot, class Visit>
void fly(const Shot& fired, const V& forward_speed, const V& up_speed, int coast, Visit&& visit) {
  const planar_flight<V, Shot> bullet(fired, coast);
  bullet.fly(forward_speed, up_speed,
             [&](const leg<V>& piece) { return visit(bullet.cut(piece)); });
}

}  // namespace tickarc::detail
