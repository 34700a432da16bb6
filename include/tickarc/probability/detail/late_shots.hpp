#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/scene/detail/offsets.hpp>
#include <tickarc/scene/detail/track.hpp>

namespace tickarc::detail {

/// How a shot that is still aloft at `max_frames` stands to the target, along the ground.
struct last_step {
  double distance;       ///< That it has yet to go before it is past the target.
  double last_distance;  ///< The same, a frame before.
  double least_step;     ///< From now on, or the first that is under the target's speed.
  double target_speed;   ///< The most so far, or that it is known to have later.
  bool stalled;
};

/// Looks among the launches that the spreads allow for one that is aloft at `max_frames`, and
/// passes a test. The shot and the target must outlive it.
template <planar_shot Shot, upright_target Target>
class late_shots {
 public:
  late_shots(const Shot& fired, const Target& body, bool (*test)(const last_step&))
      : shot_(&fired), body_(&body), test_(test), flight_(fired.flight) {}

  /// It tries the extremes; and between one that is aloft and one that has landed, the last aloft.
  [[nodiscard]] bool any() {
    std::optional<launch> aloft;
    std::vector<launch> landed;
    for (const launch at : extremes()) {
      const fate found = fly(at);
      if (found == fate::passes) return true;
      if (found == fate::fails) aloft = at;
      if (found == fate::lands) landed.push_back(at);
    }
    return aloft &&
           std::ranges::any_of(landed, [&](launch down) { return any_between(*aloft, down); });
  }

 private:
  using Flight = decltype(Shot::flight);
  using bullet = projectile<Flight, double>;
  enum class fate { lands, fails, passes };
  struct launch {
    double pitch;
    double yaw;
    double speed;
  };

  /// The slowest and the fastest, at three pitches. What a shot inherits may make the slowest over
  /// the ground another, whose yaw and speed come nearest to undoing that.
  [[nodiscard]] std::vector<launch> extremes() const {
    const auto pitches = offsets_of<angle>(shot_->pitch_spread);
    const auto yaws = offsets_of<angle>(shot_->yaw_spread);
    const auto error = offsets_of<angle>(shot_->aim_error);
    const auto speeds = offsets_of<double>(shot_->speed_spread);
    const double yaw = shot_->yaw.radians();
    const double slowest = shot_->speed * (1 + speeds.low());
    const double fastest = shot_->speed * (1 + speeds.high());
    std::vector<launch> found;
    for (const double rise : {pitches.low() + error.low(), 0.0, pitches.high() + error.high()}) {
      // The highest flight is the vertical one, wherever the spread ends, and so is the lowest.
      const double upright = degrees(90).radians();
      const double pitch = clamped(shot_->pitch.radians() + rise, -upright, upright);
      found.insert(found.end(), {{pitch, yaw, slowest}, {pitch, yaw, fastest}});
      if (!shooter_moves(*shot_)) continue;
      const double against =
          std::remainder(std::atan2(-carried_.x, -carried_.y) - yaw, 4 * upright);
      const double turned =
          yaw + clamped(against, yaws.low() + error.low(), yaws.high() + error.high());
      const vec3 way = aim_axes(pitch, turned).forward;
      // A little more than that, so that it still moves.
      const double undoing = -1.0001 * flat_dot(way, carried_) / nonzero(flat_dot(way, way));
      found.push_back({pitch, turned, clamped(undoing, slowest, fastest)});
    }
    return found;
  }

  bool any_between(launch up, launch down) {
    for (int halvings = 0; halvings < 16; ++halvings) {
      const launch middle{(up.pitch + down.pitch) / 2, (up.yaw + down.yaw) / 2,
                          (up.speed + down.speed) / 2};
      const fate found = fly(middle);
      if (found == fate::passes) return true;
      (found == fate::fails ? up : down) = middle;
    }
    return false;
  }

  /// False if it lands.
  bool step(bullet& one) const {
    one.step(flight_);
    return one.position(shot_->muzzle).z >= landing_height(*shot_);
  }

  fate fly(launch at) {
    const vec3& muzzle = shot_->muzzle;
    const int frames = shot_->max_frames;
    const vec3 way = aim_axes(at.pitch, at.yaw).forward;
    bullet one(muzzle, way * greater(at.speed, least_speed) + carried_);
    bullet before = one;
    for (int frame = 0; frame < frames; ++frame) {
      before = one;
      if (!step(one)) return fate::lands;
    }
    // Only now is the path read, since most shots land sooner.
    if (!moves_) {
      moves_.emplace(*body_, frames);
      target_speed_ = top_speed_of(*body_, frames, frames_allowed(*shot_));
    }
    const double run = one.forward(muzzle) - before.forward(muzzle);
    const double pace = length(one.position(muzzle) - before.position(muzzle));
    return test_({left_to_go(one, frames), left_to_go(before, frames - 1), least_step(one, run),
                  target_speed_, pace <= stalled_share * at.speed})
               ? fate::passes
               : fate::fails;
  }

  [[nodiscard]] double left_to_go(const bullet& one, int frame) const {
    const auto round = as_rounded(shape_of(*body_));
    const vec3 way = round.origin + (*moves_)[frame] - shot_->muzzle;
    return std::hypot(way.x, way.y) + round.radius + round.rounding + shot_->radius -
           one.forward(shot_->muzzle);
  }

  /// Drag or a later phase may yet slow it to less than the target's speed.
  [[nodiscard]] double least_step(bullet one, double least) const {
    for (int frame = shot_->max_frames;
         frame < frames_allowed(*shot_) && target_speed_ > 0 && least >= target_speed_; ++frame) {
      const double from = one.forward(shot_->muzzle);
      if (!step(one)) break;
      least = lesser(least, one.forward(shot_->muzzle) - from);
    }
    return least;
  }

  const Shot* shot_;
  const Target* body_;
  bool (*test_)(const last_step&);
  stepper<Flight, double> flight_;
  vec3 carried_ = inherited(*shot_, shot_->pitch, shot_->yaw);
  std::optional<track> moves_;
  double target_speed_ = 0;
};

}  // namespace tickarc::detail
