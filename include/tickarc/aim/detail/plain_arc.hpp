#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>

#include <tickarc/aim/detail/refine.hpp>
#include <tickarc/aim/detail/sphere_model.hpp>

// The lowest or the highest hit in under ten flights, where the scene is plain enough to tell that
// it is that.
namespace tickarc::detail::aim {

/// The shots that are all lower than a hit, or all higher, followed frame by frame. Four of them
/// show how far the model can be trusted: one near it, two fired the opposite way, and one to the
/// side, since quadratic drag flattens the sphere of a fast shooter.
class rivals {
 public:
  sphere_model::view before;
  sphere_model::view now;
  double error = 0;     ///< Of the model, as a share of the distance from the hit's bullet.
  bool beyond = false;  ///< The goal is on the other side of that bullet, in height.

  /// `side` is -1 for the lower ones and 1 for the higher.
  rivals(problem& task, const approach& met, double side)
      : task_(&task),
        model_(task, met.launch, {met.launch.control + 2 * side, met.launch.yaw}),
        side_(side),
        tolerance_(task.tolerance(met.launch, 0)),
        hit_frame_(static_cast<int>(std::ceil(met.time))) {
    const setting& hit = met.launch;
    const std::array probes{setting{hit.control + 2 * side, hit.yaw},
                            setting{(hit.control + 90 * side) / 2, hit.yaw + 180},
                            setting{hit.control + 2 * side, task.turns ? hit.yaw : hit.yaw + 180},
                            setting{hit.control + 2 * side, task.turns ? hit.yaw : hit.yaw + 90}};
    for (std::size_t i = 0; i < probes.size(); ++i) {
      flown_[i] = task.fly(probes[i]);
      velocities_[i] = task.own_velocity(probes[i]);
    }
    before = now = model_.at(0);
  }

  /// Moves on to a frame. True if none can hit in it: the goal is beyond them in height, or else
  /// well clear of the sphere, on the side where it is expected.
  [[nodiscard]] bool miss_in(int frame, bool inside) {
    before = now;
    now = model_.at(frame);
    if (!(now.gain > 0)) return false;
    error = 0;
    for (std::size_t i = 0; i < flown_.size(); ++i) {
      error = greater(error, model_.error(now, flown_[i][frame], velocities_[i]));
    }
    // A speed that depends on the aim lets a lower pitch rise faster.
    error += length(task_->inherited_along_aim) / task_->speed(0);
    // The planted problems bear these two figures out.
    const double clear = (0.1 + 2 * error) * length(now.gap) - tolerance_;
    beyond = -side_ * now.gap.z > clear && -side_ * before.gap.z > 0;
    if (beyond) return true;
    // A planar flight's wind turns with the heading, which near the vertical turns without bound.
    const vec3 goal = task_->goal[frame];
    if (!task_->outward && 2 * stray() > std::hypot(goal.x, goal.y)) return false;
    // A goal that changes sides meets some shot. Only in the hit's own frame is that no rival.
    const bool crosses = (inside ? before.outside : -before.outside) > tolerance_;
    if (crosses && frame != hit_frame_) return false;
    const vec3 step = now.needed - before.needed;
    // A hit at the frame's very end has no clearance to show that the goal is on its way in.
    if (inside && crosses && clear <= tolerance_) {
      return dot(now.needed, step) < now.radius * (now.radius - before.radius);
    }
    if (inside) return -now.outside >= clear;
    // Even from the sphere itself, a straight step that ends this far outside has not dipped in.
    return now.outside - (crosses ? 0 : dot(step, step) / (2 * now.radius)) >= clear;
  }

  /// How far any of them may be from where the model has it.
  [[nodiscard]] double stray() const noexcept { return 2 * error * now.radius; }

 private:
  problem* task_;
  sphere_model model_;
  double side_;
  double tolerance_;
  int hit_frame_;
  std::array<trajectory, 4> flown_;
  std::array<vec3, 4> velocities_;
};

/// Whether the sphere outgrows the goal's motion, and would to the last frame if the bullet went on
/// turning as it does now.
inline bool stays_inside(problem& task, const trajectory& bullet, int frame, const rivals& lower) {
  task.foresee_goal(bullet, frame);
  const double pace = lower.now.radius - lower.before.radius -
                      length(lower.now.center - lower.before.center) - task.goal.top_speed();
  const double turning = length(bullet[frame] - bullet[frame - 1] * 2.0 + bullet[frame - 2]);
  return pace > turning * (task.allowed.frames - frame);
}

inline bool is_lowest(problem& task, const approach& hit) {
  const trajectory bullet = task.fly(hit.launch);
  rivals lower(task, hit, -1);
  const sphere_model::view& now = lower.now;
  double sinking = 0;
  double climbed = 0;
  for (int frame = 1; frame <= task.allowed.frames; ++frame) {
    const bool passed = frame >= hit.time;
    if (!lower.miss_in(frame, passed)) return false;
    const double sank = now.gap.z - lower.before.gap.z;
    const double climbs = now.center.z - lower.before.center.z;
    // Unless the yaw only turns the shot, a lower one fired another way may stay up longer.
    const double highest = now.bullet.z + (task.turns ? 0 : lower.stray());
    if (passed && highest < task.allowed.floor) return true;
    if (passed && frame >= task.settled) {
      // With no wind and no lift, a lower shot that is not there yet will pass below.
      const double slack = task.tolerance(hit.launch, 0);
      const bool falls =
          now.center.z <= task.muzzle.z + slack && climbs <= lesser(climbed, 0.0) + slack;
      if (task.yaw_known() && (task.outward || lower.error < 1e-9) && falls) return true;
      // Shots that sink ever faster below a goal of steady velocity are taken not to rise again.
      const bool above_all = lower.beyond && now.gap.z > lower.stray();
      if (task.coasts && above_all && sinking > 0 && sank >= sinking) return true;
      if (frame >= task.patience() && (above_all ? task.outruns(bullet, frame, {0, 0, -1})
                                                 : stays_inside(task, bullet, frame, lower))) {
        return true;
      }
    }
    sinking = sank;
    climbed = climbs;
  }
  return true;
}

inline bool is_highest(problem& task, const approach& hit) {
  rivals higher(task, hit, 1);
  const auto over_top = [](const sphere_model::view& at) { return at.needed.z - at.radius; };
  const sphere_model::view& now = higher.now;
  double sinking = 0;
  for (int frame = 1; frame <= task.allowed.frames; ++frame) {
    const bool passed = frame >= hit.time;
    if (!higher.miss_in(frame, !passed && now.outside <= 0)) return false;
    const double sank = over_top(now) - over_top(higher.before);
    if (passed) {
      if (now.center.z + now.radius + higher.stray() < task.allowed.floor) return true;
      const bool above_all = frame >= task.settled && over_top(now) > higher.stray();
      if (task.coasts && above_all && sinking > 0 && sank >= sinking) return true;
      if (!task.coasts && frame >= task.patience()) return false;
    }
    sinking = sank;
  }
  return true;
}

/// None where it takes a search to tell.
inline std::optional<approach> plain_arc(problem& task, bool low) {
  if (task.flight == continuity::jumps || !(length(task.inherited_along_aim) < task.speed(0))) {
    return std::nullopt;
  }
  // A high arc lasts too long for a vacuum to give a first guess, so two steep shots do.
  const setting first = low ? sphere_model::towards(task.offset()) : setting{75, task.bearing()};
  if (!low && task.allowed.high < 45) return std::nullopt;
  auto guess = (low ? sphere_model(task, first) : sphere_model(task, first, {60, first.yaw}))
                   .first_crossing(low);
  if (!guess) return std::nullopt;
  double gain = 1;  // For each frame flown.
  if (length(task.own_velocity(guess->launch) - task.own_velocity(first)) > 1e-9 * task.speed(0)) {
    const sphere_model model(task, guess->launch, first);
    guess = model.first_crossing(low);
    if (!guess) return std::nullopt;
    gain = model.at(guess->time).gain / guess->time;
  } else {
    guess->launch = first;
  }

  const angle pitch = degrees(guess->launch.control);
  const aim_axes axes(pitch.radians(), degrees(guess->launch.yaw).radians());
  const double scale = gain * task.speed(0) * degrees(1).radians();
  const auto root = refine(task, guess->launch, guess->time,
                           {axes.up * scale, axes.right * (scale * std::cos(pitch.radians()))},
                           {1, task.allowed.frames});
  const auto hit = root ? confirm(task, *root) : std::nullopt;
  if (!hit || task.from_behind(*hit)) return std::nullopt;
  return (low ? is_lowest(task, *hit) : is_highest(task, *hit)) ? hit : std::nullopt;
}

}  // namespace tickarc::detail::aim
