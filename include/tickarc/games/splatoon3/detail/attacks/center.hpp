#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include <tickarc/aim/center_aim.hpp>
#include <tickarc/games/splatoon3/detail/attacks/attack_setting.hpp>

// The aim that sends an attack's leading projectile through the target's centre.
namespace tickarc::detail::weapons {

/// How a projectile passes the target's centre.
struct passing {
  bool arrives = false;  ///< At the target's distance from the shooter.
  double above = 0;      ///< If it does not, minus how far away it ends.
  double yaw_error = 0;  ///< In degrees.
};

inline passing pass_of(const attack_setting& setting, const vec3& center, double pitch,
                       double yaw) {
  const projectile& lead = leading(setting.attack);
  // A swimmer's centre is in the floor, so the aim is at the lowest point over it that is reached.
  // That rises with the floor radius, and without its steps, on which no root could be found.
  const auto lowest_at = [&size = lead.floor_radius](double time) {
    const int frame = static_cast<int>(time) + 1;
    const double grown =
        std::lerp(size.in_frame(frame), size.in_frame(frame + 1), time + 1 - frame);
    return (std::max)(size.in_frame(1), grown) + 1e-3;
  };
  const auto target_at = [&](double time) {
    if (!setting.moves) return center;
    const double whole = std::floor(time);
    const vec3 from = setting.path(lead.delay + static_cast<int>(whole));
    return center + from +
           (setting.path(lead.delay + static_cast<int>(whole) + 1) - from) * (time - whole);
  };
  const auto gap = [&](const trace_point& at) {
    const vec3 target = target_at(at.frame);
    return std::hypot(target.x, target.y) - at.forward;
  };
  const std::vector<trace_point> path = path_of(setting, lead, pitch, yaw);
  const auto beyond =
      std::ranges::find_if(path, [&](const trace_point& at) { return gap(at) <= 0; });
  trace_point at = beyond == path.end() ? path.back() : *beyond;
  if (beyond != path.end() && beyond != path.begin()) {
    const trace_point& before = beyond[-1];
    const double share = gap(before) / (gap(before) - gap(at));
    at = {std::lerp(before.frame, at.frame, share), 0,
          before.position + (at.position - before.position) * share};
  }
  const vec3 target = target_at(at.frame);
  const double turn = std::atan2(target.x, target.y) - std::atan2(at.position.x, at.position.y);
  const double rise = at.position.z - (std::max)(target.z, lowest_at(at.frame));
  return {beyond != path.end(), beyond != path.end() ? rise : -std::hypot(gap(at), rise),
          at.forward == 0 && at.frame == 0 ? 0 : std::remainder(turn / radians_per_degree, 360)};
}

/// The lowest pitch that does, up to `highest` degrees.
inline aim_solution center_of(const attack_setting& setting, double distance, double highest) {
  const vec3 center = std::visit([](const auto& body) { return aim_point(body); }, setting.body) +
                      vec3{0, distance, 0};
  const std::vector<double> pitches = evenly(-90, highest, 0.5);
  double yaw = 0;
  // The lead depends on the time of flight, which hardly depends on the lead.
  for (int round = 0;; ++round) {
    const curve_function above = [&](double pitch) {
      return pass_of(setting, center, pitch, yaw).above;
    };
    std::vector<curve_point> points = scan(above, pitches);
    polish_peaks(above, points, 0);
    const auto high =
        std::ranges::find_if(points, [](const curve_point& one) { return one.y >= 0; });
    double pitch = high == points.end() ? detail::highest(points).x : high->x;
    if (high != points.end() && high != points.begin())
      pitch = sign_change(above, high[-1], *high, 1e-12);
    const passing found = pass_of(setting, center, pitch, yaw);
    if (std::abs(found.yaw_error) > 1e-9 && round < 20) {
      yaw = std::remainder(yaw + found.yaw_error, 360);
      continue;
    }
    const double aside = std::abs(found.yaw_error) * radians_per_degree * distance;
    const double miss = std::hypot(found.above, aside);
    if (found.arrives && miss < 1e-6) return {.pitch = degrees(pitch), .yaw = degrees(yaw)};
    return {.yaw = degrees(yaw), .shortfall = miss};
  }
}

}  // namespace tickarc::detail::weapons
