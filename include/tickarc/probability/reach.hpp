#pragma once

#include <cmath>
#include <functional>
#include <numbers>

#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/numeric/curve_search.hpp>
#include <tickarc/scene/detail/offsets.hpp>
#include <tickarc/scene/target.hpp>

namespace tickarc {

/// A ground distance beyond which no allowed pitch, at the shot's own yaw, hits a standing target
/// of this size: the longest flight that the spreads allow, plus both radii. The yaw matters only
/// if the shooter moves.
template <detail::planar_shot Shot, detail::solid Shape>
[[nodiscard]] double reach(const Shot& fired, const Shape& shape) {
  using namespace detail;
  validate_shot(fired);
  const auto body = as_rounded(shape_of(shape));
  const auto pitch = offsets_of<angle>(fired.pitch_spread);
  const auto error = offsets_of<angle>(fired.aim_error);
  const planar_flight<double, Shot> bullet(fired, frames_allowed(fired), frames_allowed(fired));
  const auto longest = [&](double faster, double elevation) {
    const double speed = greater(fired.speed * (1 + faster), least_speed);
    const auto start = make_launch(speed, elevation, fired.yaw.radians(),
                                   inherited(fired, radians(elevation), fired.yaw));
    double farthest = 0;
    bullet.fly(start.forward_speed, start.up_speed, [&](const leg<double>& piece) {
      if (piece.to_frame <= fired.max_frames) {
        require_finite("the position that the flight gave", piece.to_forward + piece.to_up);
      }
      farthest = greater(farthest, std::abs(bullet.cut(piece).to_forward));
      return true;
    });
    return farthest;
  };
  const auto steepest = [](double value) {
    return clamped(value, -std::numbers::pi / 2, std::numbers::pi / 2);
  };
  const auto pitches = evenly(steepest(fired.min_pitch.radians() + pitch.low() + error.low()),
                              steepest(fired.max_pitch.radians() + pitch.high() + error.high()),
                              degrees(0.5).radians());
  const auto at_best_pitch = [&](double faster) {
    return summit(std::bind_front(longest, faster), pitches).y;
  };
  const auto speeds = offsets_of<double>(fired.speed_spread);
  double farthest = at_best_pitch(speeds.high());
  if (!library_flight<decltype(fired.flight)> && varies(speeds)) {
    // A user's slower shot may go further.
    const auto few = evenly(pitches.front(), pitches.back(), degrees(4).radians());
    const auto roughly = [&](double faster) {
      return highest(scan(std::bind_front(longest, faster), few)).y;
    };
    const double step = (speeds.high() - speeds.low()) / 12;
    farthest = greater(farthest,
                       at_best_pitch(summit(roughly, evenly(speeds.low(), speeds.high(), step)).x));
  }
  return farthest + body.radius + body.rounding + fired.radius;
}

}  // namespace tickarc
