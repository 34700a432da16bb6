#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <numbers>

#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/probability/detail/late_shots.hpp>
#include <tickarc/probability/estimate.hpp>
#include <tickarc/scene/detail/offsets.hpp>
#include <tickarc/scene/detail/track.hpp>

// The planar kernels tabulate `max_frames` frames, and a path written for them need last no longer.
// So there the default gives way only for a shot that is still on its way by then.
namespace tickarc::detail {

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
           last.least_step < last.target_speed || (is_moving<Target> && last.stalled);
  };
  if (allowed == fired.max_frames || !late_shots(fired, body, may_meet).any()) return fired;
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
      late_shots(flown, body, closes).any()) {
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
