#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <numbers>
#include <optional>
#include <vector>

#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/probability/estimate.hpp>
#include <tickarc/scene/detail/offsets.hpp>
#include <tickarc/scene/detail/track.hpp>

// The planar kernels tabulate `max_frames` frames, and a path written for them need last no longer.
// So there the default gives way only for a shot that is still on its way by then.
namespace tickarc::detail {

/// How a shot that is still aloft stands to the target, along the ground.
struct last_step {
  double distance;       ///< That it has yet to go before it is past the target.
  double last_distance;  ///< The same, a frame before.
  double step;
  double target_speed;  ///< The most so far, or that it is known to have later.
  bool stalled;
};

/// Whether a shot is aloft at `max_frames`, and passes `test(last_step)`. It tries the slowest and
/// fastest at three pitches; and between one that is aloft and one that has landed, the last aloft.
template <planar_shot Shot, upright_target Target>
bool outlasts_frames(const Shot& fired, const Target& body, bool (*test)(const last_step&)) {
  struct launch {
    double pitch;
    double speed;
  };
  using Flight = decltype(fired.flight);
  const stepper<Flight, double> flight(fired.flight);
  struct ending {
    std::array<double, 2> gone;  ///< Its ground distances in the last two frames.
    bool stalled;
  };
  /// None if it lands.
  const auto fly = [&](launch at) -> std::optional<ending> {
    const vec3 velocity =
        aim_axes(at.pitch, fired.yaw.radians()).forward * greater(at.speed, least_speed);
    projectile<Flight, double> one(fired.muzzle,
                                   velocity + inherited(fired, fired.pitch, fired.yaw));
    double before = 0;
    double height = 0;
    for (int frame = 0; frame < fired.max_frames; ++frame) {
      before = one.forward(fired.muzzle);
      height = one.position(fired.muzzle).z;
      one.step(flight);
      if (!(one.position(fired.muzzle).z >= landing_height(fired))) return std::nullopt;
    }
    const double after = one.forward(fired.muzzle);
    const double step = std::hypot(after - before, one.position(fired.muzzle).z - height);
    return ending{{before, after}, step <= stalled_share * at.speed};
  };
  std::optional<track> moves;
  double target_speed = 0;
  const auto passes = [&](const ending& last) {
    const std::array<double, 2>& gone = last.gone;
    if (!moves) {
      moves.emplace(body, fired.max_frames);
      target_speed = top_speed_of(body, fired.max_frames, frames_allowed(fired));
    }
    const std::array ends{(*moves)[fired.max_frames - 1], (*moves)[fired.max_frames]};
    const auto round = as_rounded(shape_of(body));
    const auto left = [&](std::size_t i) {
      const vec3 way = round.origin + ends[i] - fired.muzzle;
      return std::hypot(way.x, way.y) + round.radius + round.rounding + fired.radius - gone[i];
    };
    return test(last_step{left(1), left(0), gone[1] - gone[0], target_speed, last.stalled});
  };

  const auto pitch = offsets_of<angle>(fired.pitch_spread);
  const auto error = offsets_of<angle>(fired.aim_error);
  const auto speed = offsets_of<double>(fired.speed_spread);
  std::optional<launch> aloft;
  std::vector<launch> landed;
  for (const double turn : {pitch.low() + error.low(), 0.0, pitch.high() + error.high()}) {
    for (const double faster : {speed.low(), speed.high()}) {
      // The highest flight is the vertical one, wherever the spread ends, and so is the lowest.
      const double upright = degrees(90).radians();
      const launch at{clamped(fired.pitch.radians() + turn, -upright, upright),
                      fired.speed * (1 + faster)};
      const auto gone = fly(at);
      if (gone && passes(*gone)) return true;
      if (gone) aloft = at;
      if (!gone) landed.push_back(at);
    }
  }
  return aloft && std::ranges::any_of(landed, [&](launch down) {
           launch up = *aloft;
           for (int halvings = 0; halvings < 16; ++halvings) {
             const launch middle{(up.pitch + down.pitch) / 2, (up.speed + down.speed) / 2};
             const auto gone = fly(middle);
             if (gone && passes(*gone)) return true;
             (gone ? up : down) = middle;
           }
           return false;
         });
}

/// Of so many frames, the last in which the target may be in the direction of any shot, and
/// within its range.
template <planar_shot Shot, upright_target Target>
int last_frame_in_line(const Shot& fired, const Target& body, int frames) {
  constexpr double right_angle = std::numbers::pi / 2;
  const auto widest = [&](const auto& spread) {
    const auto own = offsets_of<angle>(spread);
    const auto error = offsets_of<angle>(fired.aim_error);
    return greater(own.high() + error.high(), -own.low() - error.low());
  };
  if (!forward_only<decltype(Shot::flight)> || shooter_moves(fired) ||
      std::abs(fired.pitch.radians()) + widest(fired.pitch_spread) >= right_angle) {
    return frames;
  }
  const double fan = widest(fired.yaw_spread);
  const double fastest =
      fired.speed * (1 + greater(offsets_of<double>(fired.speed_spread).high(), 0.0));
  const double range = longest_glide(fired.flight, fastest);
  const auto round = as_rounded(shape_of(body));
  const track moves(body, frames);
  for (; frames > 0; --frames) {
    const vec3 way = round.origin + moves[frames] - fired.muzzle;
    const double aside =
        std::remainder(std::atan2(way.x, way.y) - fired.yaw.radians(), 4 * right_angle);
    const double distance = std::hypot(way.x, way.y);
    const double clear = greater(
        distance * std::sin(clamped(std::abs(aside) - fan, 0.0, right_angle)), distance - range);
    const double step = length(moves[frames] - moves[frames - 1]);
    if (clear <= 1.01 * (round.radius + round.rounding + fired.radius + step)) break;
  }
  return frames;
}

/// The shot, with a `max_frames` that cuts nothing short, or with `any_yaw` nothing at another yaw.
/// Where a recorded path ends, so does the question.
template <planar_shot Shot, upright_target Target>
  requires std::copy_constructible<Shot>
Shot with_enough_frames(Shot fired, const Target& body, bool any_yaw = false) {
  const int allowed = frames_allowed(fired);
  const auto may_meet = [](const last_step& last) {
    return !forward_only<decltype(Shot::flight)> || last.distance >= 0 ||
           last.step < last.target_speed || (is_moving<Target> && last.stalled);
  };
  if (allowed == fired.max_frames || !outlasts_frames(fired, body, may_meet)) return fired;
  int frames =
      frames_recorded(fired.max_frames, allowed, [&](int last) { return track(body, last); });
  if (is_moving<Target> && !any_yaw) frames = last_frame_in_line(fired, body, frames);
  fired.max_frames = (std::max)(fired.max_frames, frames);
  fired.max_frames_binds = fired.max_frames < allowed;
  return fired;
}

/// A shot that cannot be copied keeps its frames.
template <planar_shot Shot, upright_target Target>
  requires(!std::copy_constructible<Shot>)
const Shot& with_enough_frames(const Shot& fired, const Target& /*body*/) {
  return fired;  // NOLINT(bugprone-return-const-ref-from-parameter)
}

/// Of an estimate for `flown`, which is `fired` with more frames. If even the library's limit ends
/// a shot that is closing in, any miss may yet be a hit.
template <planar_shot Shot, upright_target Target>
void allow_for_later_hits(estimate& found, const Shot& fired, const Shot& flown,
                          const Target& body) {
  const auto closes = [](const last_step& last) {
    return last.distance > 0 && last.distance < last.last_distance;
  };
  const bool limited = flown.max_frames == frame_limit || !std::copy_constructible<Shot>;
  if (limited && fired.max_frames != frames_allowed(fired) && 1 - found.value > found.error &&
      outlasts_frames(flown, body, closes)) {
    found.error = 1 - found.value;
    found.converged = false;
  }
}

/// `sample(shot)` with enough frames.
template <planar_shot Shot, upright_target Target, class Sample>
estimate sample_with_enough_frames(const Shot& fired, const Target& body, const Sample& sample) {
  const Shot& flown = with_enough_frames(fired, body);
  estimate found = sample(flown);
  allow_for_later_hits(found, fired, flown, body);
  return found;
}

}  // namespace tickarc::detail
