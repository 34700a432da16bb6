#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <exception>

#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/probability/estimate.hpp>
#include <tickarc/scene/detail/offsets.hpp>
#include <tickarc/scene/target.hpp>

// The planar kernels tabulate `max_frames` frames, and a path written for them need last no longer.
// So there the default gives way only for a shot that is still on its way by then.
namespace tickarc::detail {

/// How a shot that is still aloft stands to the target, along the ground.
struct last_step {
  double distance;       ///< That it has yet to go before it is past the target.
  double last_distance;  ///< The same, a frame before.
  double step;
  double target_step;
};

/// Whether a shot at the centre or an end of the spreads is aloft at `max_frames`, and passes
/// `test(last_step)`.
template <planar_shot Shot, upright_target Target, class Test>
bool outlasts_frames(const Shot& fired, const Target& body, const Test& test) {
  using Flight = decltype(fired.flight);
  const stepper<Flight, double> flight(fired.flight);
  const auto outlasts = [&](double pitch, double speed) {
    const vec3 launch = aim_axes(pitch, fired.yaw.radians()).forward * greater(speed, least_speed);
    projectile<Flight, double> one(fired.muzzle, launch + inherited(fired, fired.pitch, fired.yaw));
    double before = 0;
    for (int frame = 0; frame < fired.max_frames; ++frame) {
      before = one.forward(fired.muzzle);
      one.step(flight);
      if (!(one.position(fired.muzzle).z >= landing_height(fired))) return false;
    }
    const track moves(body, fired.max_frames);
    const auto round = as_rounded(shape_of(body));
    const auto beyond = [&](int frame) {
      const vec3 way = round.origin + moves[frame] - fired.muzzle;
      return std::hypot(way.x, way.y) + round.radius + round.rounding + fired.radius;
    };
    const double forward = one.forward(fired.muzzle);
    return test(last_step{beyond(fired.max_frames) - forward, beyond(fired.max_frames - 1) - before,
                          forward - before,
                          length(moves[fired.max_frames] - moves[fired.max_frames - 1])});
  };
  const auto pitch = offsets_of<angle>(fired.pitch_spread);
  const auto error = offsets_of<angle>(fired.aim_error);
  const auto speed = offsets_of<double>(fired.speed_spread);
  const std::array turns{pitch.low() + error.low(), 0.0, pitch.high() + error.high()};
  return std::ranges::any_of(turns, [&](double turn) {
    // The highest flight is the vertical one, wherever the spread ends.
    const double steepness = lesser(fired.pitch.radians() + turn, degrees(90).radians());
    return outlasts(steepness, fired.speed * (1 + speed.low())) ||
           outlasts(steepness, fired.speed * (1 + speed.high()));
  });
}

/// The shot, with a `max_frames` that cuts nothing short.
template <planar_shot Shot, upright_target Target>
Shot with_enough_frames(Shot fired, const Target& body) {
  const int allowed = frames_allowed(fired);
  const auto may_meet = [](const last_step& last) {
    return !forward_only<decltype(fired.flight)> || last.distance >= 0 ||
           last.step < last.target_step;
  };
  if (allowed == fired.max_frames || !outlasts_frames(fired, body, may_meet)) return fired;
  try {
    static_cast<void>(track(body, allowed));
  } catch (const std::exception&) {
    return fired;  // A recorded path has ended, and with it the question.
  }
  fired.max_frames = allowed;
  return fired;
}

/// Of an estimate for `flown`, which is `fired` with more frames. If even the library's limit ends
/// a shot that is closing in, any miss may yet be a hit.
template <planar_shot Shot, upright_target Target>
void allow_for_later_hits(estimate& found, const Shot& fired, const Shot& flown,
                          const Target& body) {
  const auto closes = [](const last_step& last) {
    return std::abs(last.distance) < std::abs(last.last_distance);
  };
  if (flown.max_frames != fired.max_frames && 1 - found.value > found.error &&
      outlasts_frames(flown, body, closes)) {
    found.error = 1 - found.value;
    found.converged = false;
  }
}

/// `sample(shot)` with enough frames.
template <planar_shot Shot, upright_target Target, class Sample>
estimate sample_with_enough_frames(const Shot& fired, const Target& body, const Sample& sample) {
  const Shot flown = with_enough_frames(fired, body);
  estimate found = sample(flown);
  allow_for_later_hits(found, fired, flown, body);
  return found;
}

}  // namespace tickarc::detail
