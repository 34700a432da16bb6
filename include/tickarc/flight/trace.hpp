#pragma once

#include <optional>
#include <vector>

#include <tickarc/flight/detail/fly.hpp>
#include <tickarc/flight/shot.hpp>

namespace tickarc {

struct trace_point {
  double frame = 0;    ///< Whole, except where the shot lands partway through a frame.
  double forward = 0;  ///< Ground distance from the muzzle.
  vec3 position;
};

/// The unperturbed shot, frame by frame, from the muzzle to the floor or to `max_frames`.
template <detail::any_shot Shot>
[[nodiscard]] std::vector<trace_point> trace(const Shot& fired) {
  detail::validate_shot(fired);
  const auto start = detail::unperturbed_launch(fired, fired.pitch, fired.yaw);
  std::vector<trace_point> points{{0, 0, fired.muzzle}};
  detail::fly(fired, start.forward_speed, start.up_speed, 0, [&](const detail::leg<double>& leg) {
    const vec3 position{fired.muzzle.x + start.heading_x * leg.to_forward,
                        fired.muzzle.y + start.heading_y * leg.to_forward, leg.to_up};
    detail::require_finite("the position that the flight gave", position);
    if (leg.share > 0) points.push_back({leg.from_frame + leg.share, leg.to_forward, position});
    return true;
  });
  return points;
}

/// The height at which the unperturbed shot first passes a ground distance; none if it ends short.
template <detail::any_shot Shot>
[[nodiscard]] std::optional<double> height_at(const Shot& fired, double distance) {
  detail::validate_shot(fired);
  detail::require_non_negative("distance", distance);
  if (distance == 0) return fired.muzzle.z;
  const auto start = detail::unperturbed_launch(fired, fired.pitch, fired.yaw);
  std::optional<double> height;
  detail::fly(fired, start.forward_speed, start.up_speed, fired.max_frames,
              [&](const detail::leg<double>& leg) {
                if (leg.to_forward >= distance) {
                  height = leg.from_up + (leg.to_up - leg.from_up) * (distance - leg.from_forward) /
                                             (leg.to_forward - leg.from_forward);
                }
                return !height;
              });
  return height;
}

}  // namespace tickarc
