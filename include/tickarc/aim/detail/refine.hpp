#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include <tickarc/aim/detail/problem.hpp>

// From a launch that nearly hits to one that does, at one flight for each step.
namespace tickarc::detail::aim {

/// How far a degree of each unknown moves the bullet, for each frame flown.
struct slopes {
  vec3 control;
  vec3 yaw;
};

/// The frames `first` to `last`. Frame n lasts from time n - 1 to time n.
struct frame_span {
  int first = 1;
  int last = 1;
};

/// The bullet as seen from the goal, at a local minimum of their distance.
struct passing {
  double time;
  vec3 gap;
  vec3 velocity;
};

inline passing pass_from(problem& task, const trajectory& bullet, double time, frame_span span) {
  int frame = static_cast<int>(clamped<double>(std::ceil(time), span.first, span.last));
  for (int direction = 0;; frame += direction) {
    const vec3 from = bullet[frame - 1] - task.goal[frame - 1];
    const vec3 step = bullet[frame] - task.goal[frame] - from;
    const double share = nearest_share(from, step);
    if (share == 1 && direction >= 0 && frame < span.last) {
      direction = 1;
    } else if (share == 0 && direction <= 0 && frame > span.first) {
      direction = -1;
    } else {
      return {frame - 1 + share, from + step * share, step};
    }
  }
}

/// Newton's step, within the limits. The time is free, so only the miss across the path counts.
inline setting newton_step(const problem& task, const setting& at, const passing& pass,
                           const slopes& slope) {
  const double pace = dot(pass.velocity, pass.velocity);
  const auto across = [&](const vec3& v) {
    return pace > 0 ? v - pass.velocity * (dot(v, pass.velocity) / pace) : v;
  };
  // Least squares for one unknown. No slope can be trusted for more than 30 degrees.
  const auto cancel = [](const vec3& miss, const vec3& by) {
    return dot(by, by) > 0 ? clamped(-dot(miss, by) / dot(by, by), -30.0, 30.0) : 0.0;
  };
  const vec3 raise = across(slope.control) * pass.time;
  const vec3 turn = task.yaw_known() ? vec3{} : across(slope.yaw) * pass.time;
  const vec3 miss = across(pass.gap);
  const vec3 raise_only =
      dot(turn, turn) > 0 ? raise - turn * (dot(raise, turn) / dot(turn, turn)) : raise;
  const double control =
      clamped(at.control + cancel(miss, raise_only), task.allowed.low, task.allowed.high);
  return {control, at.yaw + cancel(miss + raise * (control - at.control), turn)};
}

/// Broyden's update: makes the slopes agree with a step that moved the bullet by `moved` a frame.
inline void learn(slopes& slope, const setting& step, const vec3& moved, bool yaw_exact) {
  const vec3 surprise = moved - slope.control * step.control - slope.yaw * step.yaw;
  const double yaw = yaw_exact && std::abs(step.control) > 0.1 * std::abs(step.yaw) ? 0 : step.yaw;
  const double size = step.control * step.control + yaw * yaw;
  slope.control += surprise * (step.control / size);
  slope.yaw += surprise * (yaw / size);
}

/// Whether a flight rounds its state, as to float: after the first frame, a tiny change of the
/// launch then has no effect.
inline bool rounds(problem& task, const approach& at) {
  // In degrees: 1e5 roundings of a double, and 3e-4 of a float's.
  const setting nudged{at.launch.control + 1e-9, at.launch.yaw};
  const auto way = [&](const setting& launch) {
    const trajectory bullet = task.fly(launch);
    return bullet[static_cast<int>(at.time) + 3] - bullet[1];
  };
  return length(way(nudged) - way(at.launch)) <
         0.05 * length(task.own_velocity(nudged) - task.own_velocity(at.launch));
}

/// A launch that meets the goal within a span of frames, the floor aside; none if the steps stall.
inline std::optional<approach> refine(problem& task, setting at, double time, slopes slope,
                                      frame_span span) {
  at.control = clamped(at.control, task.allowed.low, task.allowed.high);
  trajectory bullet = task.fly(at);
  passing pass = pass_from(task, bullet, time, span);
  approach best{at, pass.time, length(pass.gap)};
  // Near a tangent a tiny miss is far out in time, which may put a hit on the floor under it.
  const auto done = [&] {
    return best.miss <= 1e-12 * task.distance() &&
           position_at(task.goal, best.time).z >= task.allowed.floor;
  };
  // Broyden's method may lose ground for a step or two, and otherwise ends within ten.
  for (int stalls = 0; !done() && stalls < 4 && pass.time > 0;) {
    if (task.turns) {
      const vec3 there = position_at(bullet, pass.time);
      slope.yaw = vec3{there.y, -there.x, 0} * (degrees(1).radians() / pass.time);
    }
    const setting next = newton_step(task, at, pass, slope);
    const setting step{next.control - at.control, next.yaw - at.yaw};
    if (std::abs(step.control) + std::abs(step.yaw) < 1e-16) break;
    const trajectory flown = task.fly(next);
    const vec3 moved = position_at(flown, pass.time) - position_at(bullet, pass.time);
    learn(slope, step, moved / pass.time, task.turns);
    at = next;
    bullet = flown;
    pass = pass_from(task, bullet, pass.time, span);
    const double miss = length(pass.gap);
    const bool gains = miss < 0.7 * best.miss;
    if (miss < best.miss) best = {at, pass.time, miss};
    if (!gains) stalls += best.miss <= task.tolerance(best.launch, best.time) ? 4 : 1;
  }
  const double tolerance = task.tolerance(best.launch, best.time);
  if (best.miss <= tolerance) return best;
  // A flight that rounds to float moves in steps of up to about 1e-5 of the way flown.
  const bool as_near_as_can_be = best.miss <= 1e6 * tolerance && rounds(task, best);
  return as_near_as_can_be ? std::optional(best) : std::nullopt;
}

/// The first contact of a refined launch; none if it ends before that.
inline std::optional<approach> confirm(problem& task, const approach& root) {
  const double enough = greater(task.tolerance(root.launch, root.time), 2 * root.miss);
  const int frames = (std::min)(static_cast<int>(root.time) + 1, task.allowed.frames);
  // A goal on the floor is hit only from above. The nudge is a sixth of the tolerance.
  for (const double nudge : {0.0, 1e-10, -1e-10}) {
    const double control =
        clamped(root.launch.control + nudge, task.allowed.low, task.allowed.high);
    const approach met = task.nearest({control, root.launch.yaw}, frames, enough);
    if (met.miss <= enough) return met;
  }
  // A goal that sinks through the floor may be met just under it, which no nudge mends.
  const double floor = task.allowed.floor;
  task.allowed.floor -= task.tolerance(root.launch, root.time);
  const approach met = task.nearest(root.launch, frames, enough);
  task.allowed.floor = floor;
  return met.miss <= enough ? std::optional(met) : std::nullopt;
}

}  // namespace tickarc::detail::aim
