#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include <tickarc/aim/center_aim.hpp>
#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/numeric/curve_search.hpp>

namespace tickarc {

struct farthest_shot {
  double distance = 0;  ///< Along the ground, from the muzzle.
  angle pitch;
};

/// The farthest that an unperturbed shot, at an allowed pitch and its own yaw, has its centre at
/// `height`. None if no such shot is ever at that height.
template <detail::any_shot Shot>
[[nodiscard]] std::optional<farthest_shot> max_range(const Shot& fired, double height) {
  detail::validate_shot(fired);
  detail::require_coordinate("height", height);
  using Flight = decltype(fired.flight);
  const detail::stepper<Flight, double> law(fired.flight);
  const double floor = detail::landing_height(fired);
  if (height < floor) return std::nullopt;

  const auto last_crossing = [&](double pitch) {
    detail::projectile<Flight, double> bullet(
        fired.muzzle, detail::unperturbed_velocity(fired, degrees(pitch), fired.yaw));
    double farthest = -1;
    vec3 from = fired.muzzle;
    double gone = 0;
    for (int frame = 0; frame < detail::frames_allowed(fired) && from.z >= floor; ++frame) {
      bullet.step(law);
      const vec3 to = bullet.position(fired.muzzle);
      const double before = from.z - height;
      const double after = to.z - height;
      const double going = bullet.forward(fired.muzzle);
      if (before * after <= 0) {
        const double share = before == after ? 1 : before / (before - after);
        const vec3 way = from + (to - from) * share - fired.muzzle;
        farthest =
            detail::greater(farthest, spatial_integrator<Flight> ? std::hypot(way.x, way.y)
                                                                 : gone + share * (going - gone));
      }
      from = to;
      gone = going;
    }
    return farthest;
  };
  // Half a degree parts the humps and jumps of a range curve.
  auto pitches = detail::evenly(fired.min_pitch.degrees(), fired.max_pitch.degrees(), 0.5);
  // Without gravity, only a level shot stays at the muzzle's height.
  const auto above = std::ranges::lower_bound(pitches, 0.0);
  if (above != pitches.begin() && above != pitches.end() && *above > 0) pitches.insert(above, 0);
  const auto best = detail::summit(last_crossing, pitches);
  if (best.y < 0) return std::nullopt;
  return farthest_shot{best.y, degrees(best.x)};
}

}  // namespace tickarc
