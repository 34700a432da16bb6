#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include <tickarc/games/splatoon3/detail/attacks/chances.hpp>
#include <tickarc/games/splatoon3/detail/attacks/runner.hpp>

// Where the search for an attack's best aim looks.
namespace tickarc::detail::weapons {

struct aim_request {
  double distance = 0;
  double lowest = -90;  ///< Pitches, in degrees.
  double highest = 90;
  std::size_t goal = total_index::hit;
  double tolerance = 1e-4;
  std::optional<double> yaw = {};  ///< Without one, it is searched for.
  /// Damage past the target's health is then worth nothing, and a splat more, the sooner it is.
  bool to_splat = false;
};

struct found_aim {
  double pitch = 0;
  double yaw = 0;
  double worth = 0;  ///< Roughly: the goal's chance, or mean damage as a share of the most.
};

/// The yaws between which the target may be met.
inline std::vector<double> lead_yaws(const attack_setting& setting, const aim_request& asked) {
  const vec3 target = setting.moves ? setting.path.velocity : vec3{};
  const projectile& lead = leading(setting.attack);
  const double distance = (std::max)(asked.distance, 0.5);
  const double frames = lead.delay + path_of(setting, lead, asked.highest).back().frame;
  const auto bearing = [](double x, double y) { return std::atan2(x, y) / radians_per_degree; };
  const double ahead = bearing(target.x * frames, distance + target.y * frames);
  const dodge_rule& dodge = setting.dodge;
  const double behind =
      dodge.turns() ? bearing(-target.x * (dodge.lead_delay + frames / 4), distance) : 0;
  const double carried = setting.attack.inheritance.across * setting.own_velocity.x;
  const double drift = bearing(-2 * carried, lead.speed.mean);
  const double width =
      bearing(setting.rounded_body().radius + lead.spheres[0].radius.end, distance);
  const double low = (std::min)({0.0, ahead, behind}) + (std::min)(drift, 0.0) - width;
  const double high = (std::max)({0.0, ahead, behind}) + (std::max)(drift, 0.0) + width;
  return evenly(low, high + 1e-6, (std::max)(width / 2, (high - low + 1e-6) / 96));
}

/// Close together from a little below the line of sight to well above it, where most hits are.
inline std::vector<double> pitches_to_scan(const attack_setting& setting, const aim_request& asked,
                                           double step) {
  const capsule body = setting.rounded_body();
  const double rise = body.base.z + body.height / 2 - leading(setting.attack).start.z;
  const double sight = std::atan2(rise, asked.distance) / radians_per_degree;
  std::vector<double> pitches{asked.lowest};
  while (pitches.back() < asked.highest) {
    const bool close = pitches.back() > sight - 18 && pitches.back() < sight + 30;
    pitches.push_back(
        (std::min)(pitches.back() + (close ? step : (std::min)(5 * step, 3.0)), asked.highest));
  }
  return pitches;
}

/// A grid about a `middle` pitch, wide enough to put any projectile of a fan on the target.
template <lane V>
std::vector<found_aim> fan_grid(attack_runner<V>& runner, const aim_request& asked, double middle,
                                const std::vector<double>& yaws) {
  const attack_setting& setting = runner.setting();
  const bool draws = runner.draws();
  const bool dodges = setting.dodge.turns();
  const double distance = (std::max)(asked.distance, 0.5);
  const projectile& lead = leading(setting.attack);
  double wide = 0;
  // Draws blur a level fan's peaks, so that one pitch serves them all.
  double tall = draws && !dodges ? 0 : 4;
  for (std::size_t i = 0; i < setting.attack.projectiles.size(); ++i) {
    if (!runner.may_reach(i, distance)) continue;
    const projectile& one = setting.attack.projectiles[i];
    const double aside = one.yaw.mean + std::atan2(one.start.x, distance) / radians_per_degree;
    // A target that turns has wide leads already, and more would favour one swing of a brush.
    if (!dodges) wide = greater(wide, std::abs(aside));
    tall = clamped(2 * std::abs(one.pitch.mean - lead.pitch.mean), tall, 6.0);
  }
  const double low = greater(yaws.front() - wide, -180.0);
  const double high = lesser(yaws.back() + wide, 180.0);
  // Without draws an aim costs only one attack, so there are more of them.
  const double step = greater(std::sqrt((high - low) * 2 * tall / (draws ? 2048 : 8192)),
                              draws ? (high - low) / 64 : 0.1);
  std::vector<found_aim> aims;
  for (const double pitch :
       evenly(greater(middle - tall, asked.lowest), lesser(middle + tall, asked.highest), step)) {
    for (const double yaw : evenly(low, high, step)) aims.push_back({pitch, yaw});
  }
  return aims;
}

}  // namespace tickarc::detail::weapons
