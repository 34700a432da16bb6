#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include <tickarc/scene/detail/track.hpp>

// The paths of a bullet and of the point aimed at, worked out only for the frames that are read.
// Ground coordinates are from the muzzle.
namespace tickarc::detail::aim {

inline constexpr int never = (std::numeric_limits<int>::max)();

/// One flight. It goes on through the floor, straight if need be, so that it does not jump with the
/// aim.
class flight_path {
 public:
  /// Flies one more frame for each position from the first argument up to the second.
  using steps = std::function<void(vec3*, const vec3*)>;

  flight_path(const vec3& start, steps fly_on) : fly_on_(std::move(fly_on)), points_(40) {
    points_[0] = start;
  }

  [[nodiscard]] vec3 operator[](int frame) {
    const auto index = static_cast<std::size_t>(frame);
    if (index >= known_) extend(index + 1);
    return points_[index];
  }

  /// The longest step so far.
  [[nodiscard]] double top_speed() const noexcept { return std::sqrt(top_square_); }
  /// The first frame, so far, whose position was no usable number. The bullet stays where it was.
  [[nodiscard]] int lost_at() const noexcept { return lost_at_; }
  [[nodiscard]] const vec3& lost_position() const noexcept { return lost_position_; }

 private:
  void extend(std::size_t size) {
    const std::size_t first = std::exchange(known_, size);
    if (size > points_.size()) points_.resize(2 * size);
    if (lost_at_ == never) fly_on_(points_.data() + first, points_.data() + size);
    for (std::size_t i = first; i < size; ++i) {
      // Below this, the fourth power of a length is finite.
      if (lost_at_ == never && !(dot(points_[i], points_[i]) < 1e120)) {
        lost_at_ = static_cast<int>(i);
        lost_position_ = points_[i];
      }
      if (lost_at_ != never) points_[i] = points_[i - 1];
      const vec3 step = points_[i] - points_[i - 1];
      top_square_ = greater(top_square_, dot(step, step));
    }
  }

  steps fly_on_;
  std::vector<vec3> points_;
  std::size_t known_ = 1;  // The other points are room to grow.
  double top_square_ = 0;
  int lost_at_ = never;
  vec3 lost_position_;
};

/// A flight, turned about the muzzle. Shots that differ only by such a turn share one flight.
struct trajectory {
  std::shared_ptr<flight_path> flown;
  double sine = 0;
  double cosine = 1;

  [[nodiscard]] vec3 operator[](int frame) const {
    const vec3 at = (*flown)[frame];
    return {cosine * at.x + sine * at.y, cosine * at.y - sine * at.x, at.z};
  }
};

/// The point aimed at.
class goal_path {
 public:
  explicit goal_path(const vec3& start) : start_(start) {}

  /// `tabulate(n)` is its track over n frames. It has to last for `required` of them.
  goal_path(const vec3& start, std::function<track(int)> tabulate, int required)
      : start_(start), tabulate_(std::move(tabulate)), required_(required), known_(0) {
    extend(1);
  }

  [[nodiscard]] bool standing() const noexcept { return !tabulate_; }
  /// The last frame at which it is anywhere.
  [[nodiscard]] int last_frame() const noexcept { return last_; }

  [[nodiscard]] vec3 operator[](int frame) {
    if (frame > known_ && last_ == never) extend(frame);
    return start_ + moves_[(std::min)(frame, known_)];
  }

  /// A bound on how far it has moved in any one frame so far.
  [[nodiscard]] double top_speed() const noexcept {
    return length(vec3{greater(-least_step_.x, most_step_.x), greater(-least_step_.y, most_step_.y),
                       greater(-least_step_.z, most_step_.z)});
  }

  /// The same along an axis.
  [[nodiscard]] double top_speed(const vec3& axis) const noexcept {
    return greater(axis.x * least_step_.x, axis.x * most_step_.x) +
           greater(axis.y * least_step_.y, axis.y * most_step_.y) +
           greater(axis.z * least_step_.z, axis.z * most_step_.z);
  }

 private:
  void extend(int frame) {
    const int frames = (std::min)((std::max)(2 * frame, 32),  //
                                  frame <= required_ ? required_ : frame_limit);
    const auto tabulate = [&](int count) { moves_ = tabulate_(count); };
    if (frames <= required_) tabulate(frames);
    known_ = frames <= required_ ? frames : frames_recorded(known_, frames, tabulate);
    if (known_ < frames) last_ = known_;
    least_step_ = most_step_ = moves_[1];
    for (int at = 2; at <= known_; ++at) {
      const vec3 step = moves_[at] - moves_[at - 1];
      for (double vec3::* const part : {&vec3::x, &vec3::y, &vec3::z}) {
        least_step_.*part = lesser(least_step_.*part, step.*part);
        most_step_.*part = greater(most_step_.*part, step.*part);
      }
    }
  }

  vec3 start_;
  std::function<track(int)> tabulate_;
  track moves_;
  vec3 least_step_;
  vec3 most_step_;
  int required_ = 0;
  int known_ = never;
  int last_ = never;
};

/// A path's position at any time from 0 on.
template <class Path>
vec3 position_at(Path& path, double time) {
  const int frame = static_cast<int>(time);
  const vec3 from = path[frame];
  return time == frame ? from : from + (path[frame + 1] - from) * (time - frame);
}

/// The share of a step, from 0 to 1, at which it is nearest to the origin.
inline double nearest_share(const vec3& from, const vec3& step) noexcept {
  const double span = dot(step, step);
  return span > 0 ? clamped(-dot(from, step) / span, 0.0, 1.0) : 0.0;
}

}  // namespace tickarc::detail::aim
