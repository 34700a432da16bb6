#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include <tickarc/aim/center_aim.hpp>
#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/numeric/curve_search.hpp>

namespace tickarc {

struct farthest_shot {
  double distance = 0;  ///< Along the ground, from the muzzle.
  angle pitch;
};

namespace detail {

struct height_crossing {
  double farthest = -1;  ///< Along the ground; negative if the shot is never at the height.
  double ends_over = 0;  ///< How far above that height it ends.
};

template <any_shot Shot>
height_crossing cross_height(const Shot& fired, double height, angle pitch, angle yaw) {
  using Flight = decltype(fired.flight);
  const stepper<Flight, double> law(fired.flight);
  const double floor = landing_height(fired);
  const vec3 ahead = aim_axes(0.0, yaw.radians()).forward;
  projectile<Flight, double> bullet(fired.muzzle, unperturbed_velocity(fired, pitch, yaw));
  double farthest = -1;
  vec3 from = fired.muzzle;
  double gone = 0;
  for (int frame = 0; frame < frames_allowed(fired) && from.z >= floor; ++frame) {
    bullet.step(law);
    const vec3 to = bullet.position(fired.muzzle);
    if (frame < fired.max_frames) require_finite("the position that the flight gave", to);
    const double before = from.z - height;
    const double after = to.z - height;
    const double going = bullet.forward(fired.muzzle);
    if (before * after <= 0) {
      const double share = before == after ? 1 : before / (before - after);
      const vec3 way = from + (to - from) * share - fired.muzzle;
      const double reach =
          spatial_integrator<Flight> ? std::hypot(way.x, way.y) : gone + share * (going - gone);
      if (dot(way, ahead) >= -1e-9 * reach) farthest = greater(farthest, reach);
    }
    from = to;
    gone = going;
  }
  return {farthest, from.z - height};
}

template <any_shot Shot>
std::optional<farthest_shot> range_at_yaw(const Shot& fired, double height, angle yaw) {
  validate_shot(fired);
  require_coordinate("height", height);
  if (is_below_floor(fired, height)) return std::nullopt;
  height = greater(height, landing_height(fired));

  const auto fly = [&](double pitch) { return cross_height(fired, height, degrees(pitch), yaw); };
  const auto last_crossing = [&](double pitch) { return fly(pitch).farthest; };
  // Half a degree parts the humps and jumps of a range curve.
  auto pitches = evenly(fired.min_pitch.degrees(), fired.max_pitch.degrees(), 0.5);
  // Without gravity, only a level shot stays at the muzzle's height.
  const auto above = std::ranges::lower_bound(pitches, 0.0);
  if (above != pitches.begin() && above != pitches.end() && *above > 0) pitches.insert(above, 0);
  std::vector<curve_point> points;
  curve_point last{};
  for (const double pitch : pitches) {
    const auto [reach, ends_over] = fly(pitch);
    const curve_point end{pitch, ends_over};
    // A flat shot's frames run out, and it gets farthest in the sliver of pitches that ends there.
    if (last.y * end.y < 0) {
      const double edge = sign_change([&](double at) { return fly(at).ends_over; }, last, end);
      for (const double at : {edge - 1e-11, edge + 1e-11}) {
        if (at > last.x && at < pitch) points.push_back({at, last_crossing(at)});
      }
    }
    points.push_back({pitch, reach});
    last = end;
  }
  polish_peaks(last_crossing, points, highest(points).y);
  const auto best = highest(points);
  if (best.y < 0) return std::nullopt;
  return farthest_shot{best.y, degrees(best.x)};
}

}  // namespace detail

/// The farthest that an unperturbed shot, at an allowed pitch and its own yaw, has its centre at
/// `height`, and is not behind the shooter. None if no such shot is ever at that height.
template <detail::any_shot Shot>
[[nodiscard]] std::optional<farthest_shot> max_range(const Shot& fired, double height) {
  return detail::range_at_yaw(fired, height, fired.yaw);
}

/// Whether that range ends only because the library follows no shot past 10,000 frames.
template <detail::any_shot Shot>
[[nodiscard]] bool max_range_is_cut_short(Shot fired, double height) {
  const auto found = max_range(fired, height);
  if (!found || detail::frames_allowed(fired) == fired.max_frames) return false;
  fired.max_frames = detail::frame_limit - 100;
  const auto sooner = max_range(fired, height);
  return !sooner || sooner->distance < found->distance * (1 - 1e-9);
}

}  // namespace tickarc
