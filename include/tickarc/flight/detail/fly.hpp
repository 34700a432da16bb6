#pragma once

#include <cmath>
#include <utility>

#include <tickarc/core/lane.hpp>
#include <tickarc/flight/shot.hpp>

// The one loop that drives an integrator, for one bullet or a batch of them.
namespace tickarc::detail {

template <lane V>
std::pair<V, V> sine_and_cosine(const V& radians) noexcept {
  if constexpr (lane_count<V> == 1) {
    return {sin(radians), cos(radians)};
  } else {
    return sincos(radians);
  }
}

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
  const auto [rise, run] = sine_and_cosine(pitch.radians());
  const auto [right, ahead] = sine_and_cosine(yaw.radians());
  const vec3 aim{run * right, run * ahead, rise};
  return fired.inherited_velocity + aim * dot(aim, fired.inherited_along_aim);
}

template <any_shot Shot>
launch<double> unperturbed_launch(const Shot& fired, angle pitch, angle yaw) noexcept {
  return make_launch(fired.speed, pitch.radians(), yaw.radians(), inherited(fired, pitch, yaw));
}

/// A straight piece of a flight, cut off at the floor.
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

/// Calls `visit(leg)` for each frame, and flies on in the lanes of the mask that it returns.
/// Up to `coast` frames of straight flight come as one leg.
template <lane V, any_shot Shot, class Visit>
void fly(const Shot& fired, const V& forward_speed, const V& up_speed, int coast, Visit&& visit) {
  const auto flight = fired.flight;  // A copy cannot alias what `visit` writes.
  const V floor = splat<V>(landing_height(fired));
  const V one = splat<V>(1);
  const int last = fired.max_frames;
  for (const int limit : {straight_frames(flight), last}) coast = limit < coast ? limit : coast;

  basic_flight_state<V> state{splat<V>(0), splat<V>(fired.muzzle.z), forward_speed, up_speed,
                              splat<V>(0)};
  mask_of<V> flying = state.up >= floor;
  while (any(flying)) {
    leg<V> next{state.forward, state.up, {}, {}, one, flying, flying, state.frame, 0};
    if (state.frame < coast) {
      state.forward = forward_speed * splat<V>(coast);
      state.up += up_speed * splat<V>(coast);
      state.frame = coast;
    } else {
      flight.step(state);
      state.frame = next.from_frame + 1;
    }
    next.to_frame = state.frame;
    next.to_forward = state.forward;
    next.to_up = state.up;

    const mask_of<V> lands = flying && state.up < floor;
    if (any(lands)) {
      next.share =
          select(lands, next.from_up - floor, one) / select(lands, next.from_up - state.up, one);
      next.to_forward =
          select(lands, next.from_forward + next.share * (state.forward - next.from_forward),
                 state.forward);
      next.to_up = select(lands, floor, state.up);
    }
    if (state.frame < last) next.ends = lands;
    flying = visit(std::as_const(next)) && flying && !next.ends;
  }
}

}  // namespace tickarc::detail
