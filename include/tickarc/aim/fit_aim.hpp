#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <utility>
#include <vector>

#include <tickarc/aim/aim_table.hpp>
#include <tickarc/aim/center_aim.hpp>
#include <tickarc/aim/monotone_cubic.hpp>
#include <tickarc/aim/power_law.hpp>
#include <tickarc/aim/range.hpp>

namespace tickarc {

/// Pitch against ground distance, with its worst errors over its domain.
template <class Law>
struct aim_curve {
  Law law;          ///< The fitter's curve, which holds the coefficients.
  double from = 0;  ///< The domain. Outside it the curve gives a pitch but promises nothing.
  double to = 0;
  angle pitch_error;
  double height_error = 0;  ///< A shot that falls short adds the ground that it had left to go.

  [[nodiscard]] angle operator()(double distance) const {
    detail::require_between("distance", distance, 0, detail::length_limit);
    return law(distance);
  }
};

namespace detail {

/// How far above a standing goal a launch is on drawing level with it. One that lands or ends first
/// is lower by the ground that it had left to go.
inline double passes_over(aim::problem task, const aim::setting& launch) {
  const aim::trajectory bullet = task.fly(launch);
  const vec3 goal = task.goal[0];
  vec3 to = bullet[0];
  for (int frame = 1; frame <= task.allowed.frames && to.y < goal.y; ++frame) {
    const vec3 from = std::exchange(to, bullet[frame]);
    const double floor = task.allowed.floor;
    const bool lands = to.z < floor;
    if (lands) to = from + (to - from) * ((from.z - floor) / (from.z - to.z));
    if (to.y >= goal.y)
      return std::lerp(from.z, to.z, (goal.y - from.y) / (to.y - from.y)) - goal.z;
    if (lands) break;
  }
  return to.z - goal.z - (goal.y - to.y);
}

template <any_shot Shot>
aim::problem downrange(const Shot& fired, double height, double distance) {
  aim::problem task(fired, aim::goal_path({0, distance, height}));
  // A curve is of shots that face the point, not of those that a wind brings back to it.
  task.outward = task.outward || task.turns;
  return task;
}

struct solved_table {
  aim_table table;
  std::vector<double> yaws;  ///< Of each row, in degrees. Only drift makes them other than 0.
};

/// In a thousand steps. Near the muzzle, where the pitch turns fast, none is over a 16th of the
/// way.
inline std::vector<double> row_distances(double nearest, double to) {
  std::vector<double> all;
  for (; nearest > 0 && nearest * (33.0 / 32) < to / 1000; nearest *= 17.0 / 16)
    all.push_back(nearest);
  for (int step = 1; step <= 1000 && to > 0; ++step) {
    const int parts = (step + 15) / step;
    for (int part = 0; part < parts; ++part) all.push_back(to * (step + 1.0 * part / parts) / 1000);
  }
  return all;
}

template <any_shot Shot>
solved_table solve_table(const Shot& fired, double height) {
  const auto farthest = range_at_yaw(fired, height, {});
  const double rise = height - fired.muzzle.z;
  const double straight =
      fired.speed * (std::min)(straight_frames(fired.flight), frames_allowed(fired));
  aim_table table{{},
                  rise,
                  std::sqrt(greater(straight * straight - rise * rise, 0.0)),
                  farthest ? farthest->distance : 0,
                  fired.min_pitch,
                  fired.max_pitch};
  table.straight_range = lesser(table.straight_range, table.max_range);

  // The true curve turns vertical at the end of the range, and no fit can follow it there.
  const double to = table.straight_range + 0.95 * (table.max_range - table.straight_range);
  std::vector<double> yaws;
  // A shot that never lands has a range of thousands of frames, and is still aimed close by.
  for (const double distance : row_distances(greater(0.57 * fired.speed, to * 1e-5), to)) {
    aim::problem task = downrange(fired, height, distance);
    const auto hits = find_hits(task, aim::wanted::lowest).hits;
    if (hits.empty()) continue;
    const auto [pitch, yaw] = hits.front().launch;
    constexpr double nudge = 1e-6;
    table.rows.push_back(
        {distance, degrees(pitch), passes_over(task, {pitch + nudge, yaw}) / nudge});
    yaws.push_back(yaw);
  }
  // Where `min_pitch` cuts off the low arc, the lowest hit is the high one, which a higher pitch
  // lowers. No curve can follow the jump between them.
  auto low_arc = table.rows.end();
  while (low_arc != table.rows.begin() && !(low_arc[-1].sensitivity < 0)) --low_arc;
  if (fired.min_pitch > degrees(-90) && table.rows.end() - low_arc >= 4) {
    yaws.erase(yaws.begin(), yaws.begin() + (low_arc - table.rows.begin()));
    table.rows.erase(table.rows.begin(), low_arc);
  }
  if (table.rows.size() < 4) reject("height", "within reach over a span of distances", height);
  table.straight_range = greater(table.straight_range, table.rows.front().distance);
  return {table, yaws};
}

}  // namespace detail

/// Fits the low arc through `height`, along +y, solved at about 1,000 distances. The domain ends
/// 95% of the way from the end of straight flight to the end of the range.
template <detail::any_shot Shot, fitter Fitter = monotone_cubic>
[[nodiscard]] auto fit_aim(const Shot& fired, double height, const Fitter& method = {}) {
  const auto [table, yaws] = detail::solve_table(fired, height);
  aim_curve<decltype(method.fit(table))> curve{
      method.fit(table), table.rows.front().distance, table.rows.back().distance, {}, 0};
  const auto fly_at = [&](double distance, double yaw) {
    const double pitch = curve(distance).degrees();
    detail::require_finite("the pitch that the fitter gave", pitch);
    const double over =
        detail::passes_over(detail::downrange(fired, height, distance), {pitch, yaw});
    curve.height_error = detail::greater(curve.height_error, std::abs(over));
  };
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const aim_table::row& row = table.rows[i];
    const angle error = curve(row.distance) - row.pitch;
    curve.pitch_error = (std::max)({curve.pitch_error, error, -error});
    fly_at(row.distance, yaws[i]);
    if (i == 0) continue;
    fly_at((table.rows[i - 1].distance + row.distance) / 2,
           yaws[i] + std::remainder(yaws[i - 1] - yaws[i], 360) / 2);
  }
  return curve;
}

/// Refuses a type that is no fitter, in a short message.
template <detail::any_shot Shot, class Fitter>
  requires(!fitter<Fitter>)
auto fit_aim(const Shot& fired, double height, const Fitter& /*method*/) {
  static_assert(detail::holds<fitter<Fitter>>,
                "a fitter needs fit(aim_table) const, giving a function from distance to angle");
  return tickarc::fit_aim(fired, height);
}

}  // namespace tickarc
