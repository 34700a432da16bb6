#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <tickarc/aim/detail/solve.hpp>
#include <tickarc/core/point.hpp>

namespace tickarc {

class intercepts;

namespace detail::aim {
inline intercepts solve_all(problem task);
}  // namespace detail::aim

/// A launch, and when and where its unperturbed shot meets what it was aimed at.
class intercept {
 public:
  [[nodiscard]] angle pitch() const noexcept { return pitch_; }
  /// From -180 to 180 degrees.
  [[nodiscard]] angle yaw() const noexcept { return yaw_; }
  /// The shot's `speed`, without what it inherits.
  [[nodiscard]] double speed() const noexcept { return speed_; }
  /// The time of flight, in frames and their fraction.
  [[nodiscard]] double time() const noexcept { return time_; }
  /// The bullet's centre at that time: the point of impact.
  [[nodiscard]] vec3 position() const noexcept { return position_; }
  /// How far that is from the point aimed at.
  [[nodiscard]] double miss() const noexcept { return miss_; }

 private:
  friend class intercepts;

  intercept(detail::aim::problem& task, const detail::aim::approach& met)
      : pitch_(task.pitch(met.launch.control)),
        yaw_(principal_yaw(met)),
        speed_(task.speed(met.launch.control)),
        time_(met.time),
        miss_(met.miss) {
    const detail::aim::trajectory bullet = task.fly(met.launch);
    position_ = position_at(bullet, met.time) + vec3{task.muzzle.x, task.muzzle.y, 0};
  }

  angle pitch_;
  angle yaw_;
  double speed_;
  double time_;
  double miss_;
  vec3 position_;
};

/// Why nothing hits. Of the shots that would with the limits lifted, take those that break the
/// fewest: this is the first limit, in this order, that one of them breaks.
enum class aim_obstacle {
  none,          ///< Something hits.
  floor,         ///< A shot would hit, but lands first.
  pitch_limits,  ///< A shot would hit from outside `min_pitch` to `max_pitch`.
  frame_limit,  ///< A shot would hit after `max_frames`, or still closes in at the last frame there
                ///< is.
  out_of_range,  ///< No shot would. That includes the gaps that a flight leaves where it jumps.
};

/// "floor", "out of range" and so on.
constexpr std::string_view name_of(aim_obstacle obstacle) noexcept {
  switch (obstacle) {
    case aim_obstacle::floor:
      return "floor";
    case aim_obstacle::pitch_limits:
      return "pitch limits";
    case aim_obstacle::frame_limit:
      return "frame limit";
    case aim_obstacle::out_of_range:
      return "out of range";
    case aim_obstacle::none:
      break;
  }
  return "none";
}

/// Every launch that hits, or why none does.
class intercepts {
 public:
  /// The hits, by rising pitch or, from solve_speed(), by rising speed.
  [[nodiscard]] auto begin() const noexcept { return hits_.begin(); }
  [[nodiscard]] auto end() const noexcept { return hits_.end(); }
  [[nodiscard]] bool empty() const noexcept { return hits_.empty(); }
  [[nodiscard]] std::size_t size() const noexcept { return hits_.size(); }
  [[nodiscard]] const intercept& operator[](std::size_t index) const { return hits_[index]; }

  /// False if there may be more: a whole range of launches hits, the flight is too erratic, or the
  /// target's path ends while shots still fly.
  [[nodiscard]] bool complete() const noexcept { return complete_; }
  [[nodiscard]] aim_obstacle obstacle() const noexcept { return obstacle_; }
  /// The allowed launch that comes nearest. If any hits, it is the first of those.
  [[nodiscard]] const intercept& nearest() const { return nearest_ ? *nearest_ : hits_.front(); }
  /// By how much that misses, as a length; 0 if any hits.
  [[nodiscard]] double shortfall() const noexcept { return nearest_ ? nearest_->miss() : 0; }

 private:
  friend intercepts detail::aim::solve_all(detail::aim::problem);

  explicit intercepts(detail::aim::problem task) {
    const auto found = find_hits(task, detail::aim::wanted::all);
    complete_ = found.complete;
    for (const auto& hit : found.hits) hits_.push_back({task, hit});
    if (!hits_.empty()) return;
    const auto best = nearest_miss(task);
    // A tangent that runs along a limit may be refined to just beyond it.
    if (task.hits(best)) {
      hits_.push_back({task, best});
      return;
    }
    nearest_ = intercept(task, best);
    obstacle_ = find_obstacle(task, best);
  }

  /// Searches again with no limits, and sees which of them the least hindered hit breaks.
  static aim_obstacle find_obstacle(detail::aim::problem& task, const detail::aim::approach& best) {
    const detail::aim::limits given = task.allowed;
    task.lift_limits();
    const auto unhindered = find_hits(task, detail::aim::wanted::all).hits;
    if (unhindered.empty()) {
      const bool closing =
          best.time >= task.goal.last_frame() ||
          (best.time == given.frames && nearest_miss(task).time == detail::frame_limit);
      return closing ? aim_obstacle::frame_limit : aim_obstacle::out_of_range;
    }
    std::pair least{4, aim_obstacle::out_of_range};
    task.allowed.floor = given.floor;
    for (const auto& hit : unhindered) {
      const bool lands = !confirm(task, hit);
      const bool steep = hit.launch.control < given.low || hit.launch.control > given.high;
      const bool late = hit.time > given.frames;
      if (!lands && !steep && !late) continue;
      const aim_obstacle first = lands   ? aim_obstacle::floor
                                 : steep ? aim_obstacle::pitch_limits
                                         : aim_obstacle::frame_limit;
      least = (std::min)(least, std::pair{int{lands} + int{steep} + int{late}, first});
    }
    return least.second;
  }

  std::vector<intercept> hits_;
  std::optional<intercept> nearest_;
  aim_obstacle obstacle_ = aim_obstacle::none;
  bool complete_ = true;
};

inline intercepts detail::aim::solve_all(problem task) { return intercepts(std::move(task)); }

/// Every aim that takes the unperturbed shot through a point. Its own pitch and yaw are ignored.
template <detail::any_shot Shot, point Point = vec3>
[[nodiscard]] intercepts solve_aim(const Shot& fired, const Point& where) {
  return detail::aim::solve_all(detail::aim::make_problem(fired, point_cast<vec3>(where)));
}

/// The same through a target's aim_point(). A moving target is led.
template <detail::any_shot Shot, target Target>
[[nodiscard]] intercepts solve_aim(const Shot& fired, const Target& body) {
  return detail::aim::solve_all(detail::aim::make_problem(fired, body));
}

/// Every speed up to `max_speed`, with its yaw, that takes the unperturbed shot through a point at
/// the shot's own pitch. Its speed, yaw and pitch limits are ignored.
template <detail::any_shot Shot, point Point = vec3>
[[nodiscard]] intercepts solve_speed(const Shot& fired, const Point& where, double max_speed) {
  auto task = detail::aim::make_problem(fired, point_cast<vec3>(where));
  task.fix_pitch(fired.pitch, max_speed);
  return detail::aim::solve_all(std::move(task));
}

/// The same through a target's aim_point(). A moving target is led.
template <detail::any_shot Shot, target Target>
[[nodiscard]] intercepts solve_speed(const Shot& fired, const Target& body, double max_speed) {
  auto task = detail::aim::make_problem(fired, body);
  task.fix_pitch(fired.pitch, max_speed);
  return detail::aim::solve_all(std::move(task));
}

}  // namespace tickarc
