#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <utility>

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

/// How far above `height` a shot at `pitch` passes `distance`.
template <any_shot Shot>
double passes_over(const Shot& fired, double height, double distance, angle pitch) {
  const track still;
  const vec3 point{fired.muzzle.x, fired.muzzle.y + distance, height};
  return pursuit(fired, point, still).at(pitch.degrees()).over;
}

template <any_shot Shot>
aim_table solve_table(const Shot& fired, double height) {
  constexpr double cells = 1000;
  const auto farthest = max_range(fired, height);
  const double rise = height - fired.muzzle.z;
  const double straight = fired.speed * (std::min)(straight_frames(fired.flight), fired.max_frames);
  aim_table table{{},
                  rise,
                  std::sqrt(greater(straight * straight - rise * rise, 0.0)),
                  farthest ? farthest->distance : 0,
                  fired.min_pitch,
                  fired.max_pitch};
  table.straight_range = lesser(table.straight_range, table.max_range);

  // The true curve turns vertical at the end of the range, and no fit can follow it there.
  const double to = table.straight_range + 0.95 * (table.max_range - table.straight_range);
  for (const double distance : to > 0 ? evenly(0, to, to / cells) : std::vector<double>{}) {
    const vec3 point{fired.muzzle.x, fired.muzzle.y + distance, height};
    if (const auto pitch = solve_aim(fired, point, {}, arc::low).pitch; pitch && distance > 0) {
      const angle nudge = degrees(1e-6);
      table.rows.push_back(
          {distance, *pitch,
           passes_over(fired, height, distance, *pitch + nudge) / nudge.degrees()});
    }
  }
  if (table.rows.size() < 4) reject("height", "within reach over a span of distances", height);
  table.straight_range = greater(table.straight_range, table.rows.front().distance);
  return table;
}

}  // namespace detail

/// Fits the low arc through `height`, along +y, solved at 1,000 distances. The domain ends 95% of
/// the way from the end of straight flight to the end of the range.
template <detail::any_shot Shot, fitter Fitter = monotone_cubic>
[[nodiscard]] auto fit_aim(const Shot& fired, double height, const Fitter& method = {}) {
  const aim_table table = detail::solve_table(fired, height);
  aim_curve<decltype(method.fit(table))> curve{
      method.fit(table), table.rows.front().distance, table.rows.back().distance, {}, 0};
  const auto fly_at = [&](double distance) {
    const double over = detail::passes_over(fired, height, distance, curve(distance));
    curve.height_error = detail::greater(curve.height_error, std::abs(over));
  };
  double previous = curve.from;
  for (const aim_table::row& row : table.rows) {
    const angle error = curve(row.distance) - row.pitch;
    curve.pitch_error = (std::max)({curve.pitch_error, error, -error});
    fly_at(row.distance);
    fly_at((std::exchange(previous, row.distance) + row.distance) / 2);
  }
  return curve;
}

}  // namespace tickarc
