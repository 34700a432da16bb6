#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/flight/shot.hpp>

namespace tickarc {

struct trace_point {
  double frame = 0;    ///< Whole, except where the shot lands partway through a frame.
  double forward = 0;  ///< Ground distance from the muzzle.
  vec3 position;
};

namespace detail {

/// Calls `visit(from, to)` for each frame of the unperturbed shot, until it ends or that is false.
template <any_shot Shot, class Visit>
void follow(const Shot& fired, int frames, const Visit& visit) {
  using Flight = decltype(fired.flight);
  const double floor = landing_height(fired);
  const stepper<Flight, double> flight(fired.flight);
  projectile<Flight, double> bullet(fired.muzzle,
                                    unperturbed_velocity(fired, fired.pitch, fired.yaw));
  trace_point from{0, 0, fired.muzzle};
  for (int frame = 1; frame <= frames; ++frame) {
    bullet.step(flight);
    trace_point to{from.frame + 1, bullet.forward(fired.muzzle), bullet.position(fired.muzzle)};
    require_finite("the position that the flight gave", to.position);
    const bool lands = to.position.z < floor;
    if (lands) {
      const double share = (from.position.z - floor) / (from.position.z - to.position.z);
      if (share <= 0) return;
      to = {from.frame + share, from.forward + share * (to.forward - from.forward),
            from.position + (to.position - from.position) * share};
      to.position.z = floor;
    }
    if (!visit(from, to) || lands) return;
    from = to;
  }
}

}  // namespace detail

/// The unit vector of an aim, for an engine that takes a direction and not two angles.
[[nodiscard]] inline vec3 aim_direction(angle pitch, angle yaw) {
  detail::require_finite("pitch in degrees", pitch.degrees());
  detail::require_finite("yaw in degrees", yaw.degrees());
  return detail::aim_axes(pitch.radians(), yaw.radians()).forward;
}

/// The unperturbed shot, frame by frame, from the muzzle to the floor or to `max_frames`.
template <detail::any_shot Shot>
[[nodiscard]] std::vector<trace_point> trace(const Shot& fired) {
  detail::validate_shot(fired);
  std::vector<trace_point> points{{0, 0, fired.muzzle}};
  detail::follow(fired, fired.max_frames, [&](const trace_point& /*from*/, const trace_point& to) {
    points.push_back(to);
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
  std::optional<double> height;
  detail::follow(
      fired, detail::frames_allowed(fired), [&](const trace_point& from, const trace_point& to) {
        if (to.forward >= distance) {
          height = from.position.z + (to.position.z - from.position.z) * (distance - from.forward) /
                                         (to.forward - from.forward);
        }
        return !height;
      });
  return height;
}

}  // namespace tickarc
