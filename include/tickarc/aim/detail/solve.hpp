#pragma once

#include <cmath>
#include <vector>

#include <tickarc/aim/detail/plain_arc.hpp>
#include <tickarc/aim/detail/search.hpp>

namespace tickarc::detail::aim {

struct hit_list {
  std::vector<approach> hits;  ///< By rising control.
  bool complete = true;
};

inline hit_list find_hits(problem& task, wanted which) {
  if (task.distance() == 0) {
    // Every launch hits at once. These are the most level one and the highest.
    const double level = clamped(0.0, task.allowed.low, task.allowed.high);
    return {{{{level, 0}, 0, 0}, {{task.allowed.high, 0}, 0, 0}}, false};
  }
  if (which != wanted::all) {
    if (const auto hit = plain_arc(task, which == wanted::lowest)) return {{*hit}};
  }
  const search found(task, which);
  return {found.hits(), found.complete() && task.goal.last_frame() == never};
}

/// The allowed launch that comes nearest to the goal, by a scan and a descent from its best.
inline approach nearest_miss(problem& task) {
  approach best;
  const auto closeness = [&](const setting& at) {
    const approach met = task.nearest(at, task.allowed.frames);
    if (const trajectory bullet = task.fly(at); bullet.flown->lost_at() <= met.time + 1 &&
                                                bullet.flown->lost_at() <= task.required_frames) {
      require_finite("the position that the flight gave", bullet.flown->lost_position());
    }
    if (met.miss < best.miss) best = met;
    return -met.miss;
  };
  const limits& allowed = task.allowed;
  // Of launches that tie, the first is kept: the one that faces the goal.
  const setting direct = sphere_model::towards(task.offset());
  closeness({clamped(direct.control, allowed.low, allowed.high), direct.yaw});
  if (task.yaw_known()) {
    // Half a degree parts the humps and jumps of a range curve; a smooth one has few.
    const double step = task.flight == continuity::smooth ? 2 : 0.5;
    for (const double yaw : known_yaws(task)) {
      summit([&](double control) { return closeness({control, yaw}); },
             evenly(allowed.low, allowed.high, step));
    }
    return best;
  }

  // For each control every peak in yaw is climbed, from twelve yaws about the best so far.
  const auto best_over_yaw = [&](double control, int bits) {
    const std::vector<double> yaws = evenly(best.launch.yaw - 180, best.launch.yaw + 180, 30);
    const curve_function by_yaw = [&](double yaw) { return closeness({control, yaw}); };
    std::vector<curve_point> points = scan(by_yaw, yaws);
    polish_peaks(by_yaw, points, -largest, bits);
    return highest(points).y;
  };
  constexpr double step = 7.5;
  scan([&](double control) { return best_over_yaw(control, 9); },
       evenly(allowed.low, allowed.high, step));
  const double control = best.launch.control;
  best_over_yaw(control, 22);
  climb([&](double at) { return best_over_yaw(at, 22); }, greater(control - step, allowed.low),
        lesser(control + step, allowed.high), 18);
  return best;
}

/// The same yaw, from -180 to 180 degrees.
inline angle principal_yaw(const approach& met) {
  return degrees(std::remainder(met.launch.yaw, 360));
}

}  // namespace tickarc::detail::aim
