#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <tuple>
#include <vector>

#include <tickarc/aim/detail/refine.hpp>

// A rectangle of launches, known by nine flights: its corners, the middles of its sides and its
// centre. At any time its bullets form a patch of surface, and a hit is the goal passing through
// it.
namespace tickarc::detail::aim {

/// In degrees. Brake rules turn or jump every few, and wider samples can straddle that evenly.
inline constexpr double trusted_width = 1;

struct cell {
  setting low;
  setting high;
  frame_span span;

  /// The setting at shares, from 0 to 1, of the two sides.
  [[nodiscard]] setting at(double control, double yaw) const noexcept {
    return {std::lerp(low.control, high.control, control), std::lerp(low.yaw, high.yaw, yaw)};
  }
  [[nodiscard]] setting size() const noexcept {
    return {high.control - low.control, high.yaw - low.yaw};
  }
};

/// The nine bullets as seen from the goal, in rows of one control.
using patch = std::array<vec3, 9>;

/// The range of a patch along an axis.
struct extent {
  double low;
  double high;
  double bend;   ///< The largest second difference in the control, plus that in the yaw.
  double twist;  ///< The mixed one.

  /// Between its samples a parabola strays by an eighth of `bend`, and a jump by up to all of it.
  extent(const patch& points, const vec3& axis, double slack) noexcept {
    std::array<double, 9> f{};
    for (std::size_t i = 0; i < 9; ++i) f[i] = dot(points[i], axis);
    double by_control = 0;
    double by_yaw = 0;
    low = high = f[0];
    for (std::size_t i = 0; i < 3; ++i) {
      by_control = greater(by_control, std::abs(f[i] - 2 * f[i + 3] + f[i + 6]));
      by_yaw = greater(by_yaw, std::abs(f[3 * i] - 2 * f[3 * i + 1] + f[3 * i + 2]));
      low = lesser(lesser(low, f[i]), lesser(f[i + 3], f[i + 6]));
      high = greater(greater(high, f[i]), greater(f[i + 3], f[i + 6]));
    }
    bend = by_control + by_yaw;
    twist = std::abs(f[0] - f[2] - f[6] + f[8]) / 4;
    // A flight jumps with the yaw only if the shooter moves, and `slack` then allows for it.
    const double margin = by_control + by_yaw / 2 + slack;
    low -= margin;
    high += margin;
  }
};

/// A run of frames in which the goal may pass through a cell's patch.
struct crossing {
  frame_span span;
  int side = 0;    ///< 1 or -1 if the patch is flat and always crossed that way: one hit at most.
  slopes slope{};  ///< At the last frame.
  bool by_yaw = false;  ///< Whether halving the yaw gains more than halving the control.
};

class cell_test {
 public:
  cell_test(problem& task, const cell& area)
      : task_(&task), area_(area), slack_(task.tolerance(area.at(0.5, 0.5), 0) / 10) {
    if (task.flight != continuity::smooth) {
      coarse_control_ = area.size().control > trusted_width * (1 + 1e-9);
      // To a planar flight, the yaw matters only by the speed that it adds to the shooter's.
      coarse_yaw_ =
          task.planar && !task.turns && speed_range(task, area) > degrees(trusted_width).radians();
    }
    for (std::size_t row = 0; row < 3; ++row) {
      for (std::size_t column = 0; column < 3; ++column) {
        bullets_[3 * row + column] =
            task.fly(area.at(static_cast<double>(row) / 2, static_cast<double>(column) / 2));
      }
    }
  }

  /// In order of time.
  [[nodiscard]] std::vector<crossing> crossings() {
    std::vector<crossing> found;
    patch to = seen_at(area_.span.first - 1);
    for (int frame = area_.span.first; frame <= area_.span.last; ++frame) {
      const patch from = to;
      to = seen_at(frame);
      if (!apart(from, to)) {
        const int side = crossed_side(from, to);
        if (found.empty() || found.back().span.last < frame - 1) {
          found.push_back({{frame, frame}, side});
        }
        crossing& run = found.back();
        run.span.last = frame;
        if (run.side != side) run.side = 0;
        measure(run, to);
      } else if (const int clear = clear_frames(frame); clear > 0) {
        frame += clear;
        to = seen_at(frame);
      }
      if (ended(frame, to)) break;
    }
    return found;
  }

 private:
  /// How much a cell's yaws change the ground speed, as a share of the whole speed.
  static double speed_range(const problem& task, const cell& area) {
    std::array<double, 3> speeds{};
    double whole = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const vec3 velocity = task.velocity(area.at(0.5, static_cast<double>(i) / 2));
      speeds[i] = std::hypot(velocity.x, velocity.y);
      whole = greater(whole, length(velocity));
    }
    return (std::abs(speeds[1] - speeds[0]) + std::abs(speeds[2] - speeds[1])) / whole;
  }

  /// How far a patch may stray besides its bend. Along a side that is too coarse to trust, that is
  /// about as far as from a sample to halfway to the next, in any direction.
  [[nodiscard]] double slack(const patch& points) const noexcept {
    const auto halfway = [&](std::size_t a, std::size_t b) {
      const vec3 first = points[4] - points[a];
      const vec3 second = points[b] - points[4];
      return std::sqrt(greater(dot(first, first), dot(second, second))) / 2;
    };
    // The yaw mostly just turns a shot, but it can step over a whole strip between two jumps.
    const double by_yaw = task_->flight == continuity::jumps ? 2 : 0.5;
    return slack_ + (coarse_control_ ? halfway(1, 7) : 0) +
           (coarse_yaw_ ? by_yaw * halfway(3, 5) : 0);
  }

  /// Three axes, along each of which only one of the time, the control and the yaw has an effect.
  static std::array<vec3, 3> dual_axes(const patch& from, const patch& to) noexcept {
    const vec3 raise = from[7] - from[1] + to[7] - to[1];
    const vec3 turn = from[5] - from[3] + to[5] - to[3];
    const vec3 step = to[4] - from[4];
    return {cross(raise, turn), cross(turn, step), cross(step, raise)};
  }

  [[nodiscard]] patch seen_at(int frame) const {
    const vec3 goal = task_->goal[frame];
    patch points;
    for (std::size_t i = 0; i < 9; ++i) points[i] = bullets_[i][frame] - goal;
    return points;
  }

  /// Whether at every time in a frame a plane parts the goal from the patch.
  bool apart(const patch& from, const patch& to) {
    // The plane that served for the last frame mostly serves again.
    const double to_slack = slack(to);
    if (parting_ != vec3{}) {
      clearance_ = extent(to, parting_, to_slack).low;
      if (clearance_ > 0) return true;
    }
    clearance_ = 0;
    parting_ = {};
    const double from_slack = slack(from);
    double begin = 0;
    double end = 1;
    const auto keep_positive = [&](double before, double after) {
      if (before < 0 && after < 0) end = -1;
      if (before < 0 && after >= 0) begin = greater(begin, before / (before - after));
      if (before >= 0 && after < 0) end = lesser(end, before / (before - after));
    };
    const vec3 step = to[4] - from[4];
    const auto dual = dual_axes(from, to);
    for (const vec3& direction :
         {from[4] + step * nearest_share(from[4], step), dual[0], dual[1], dual[2]}) {
      const double size = length(direction);
      if (!(size > 0)) continue;
      const vec3 axis = direction / size;
      const extent before(from, axis, from_slack);
      const extent after(to, axis, to_slack);
      keep_positive(-before.low, -after.low);
      keep_positive(before.high, after.high);
      if (after.low > 0) parting_ = axis;
      if (after.high < 0) parting_ = -axis;
      if (begin > end) return true;
    }
    return false;
  }

  /// For how many more frames the bullets and the goal are too slow to close the clearance.
  [[nodiscard]] int clear_frames(int frame) const {
    const auto closing_speed = [&] {
      double fastest = 0;
      for (const trajectory& one : bullets_) fastest = greater(fastest, one.flown->top_speed());
      // The shots between the nine may be a little faster than any of them.
      return 1.25 * fastest + greater(task_->goal.top_speed(parting_), 0.0);
    };
    // Frames past the end of a shot are flown in vain, so a skip is short beside the flight.
    const int last = frame < task_->patience() ? task_->patience() : area_.span.last;
    const int most = (std::min)(2 + frame / 6, (std::min)(last, area_.span.last) - frame);
    const int frames =
        static_cast<int>(lesser(0.9 * clearance_ / (closing_speed() + 1e-300), 1.0 * most));
    if (frames < 2) return 0;
    // Once these frames are flown, the speeds cover them too.
    std::ignore = seen_at(frame + frames);
    return frames * closing_speed() < clearance_ ? frames : 0;
  }

  [[nodiscard]] int crossed_side(const patch& from, const patch& to) const {
    if (coarse_control_ || coarse_yaw_) return 0;
    // A jump smaller than this share of the patch goes unseen, and can hide a second hit as close.
    const double flat = task_->flight == continuity::smooth ? 0.02 : 0.002;
    const auto dual = dual_axes(from, to);
    for (const vec3& axis : {dual[1], dual[2]}) {
      const extent range(to, axis, 0);
      if (!(range.bend + range.twist / 4 < flat * (range.high - range.low))) return 0;
    }
    const double rate = dot(dual[0], to[4] - from[4]);
    for (std::size_t i = 0; i < 9; ++i) {
      if (!(dot(dual[0], to[i] - from[i]) / rate > 0.5)) return 0;
    }
    return rate > 0 ? 1 : -1;
  }

  void measure(crossing& run, const patch& points) const {
    // A side's length, and its bend at a weight that halves a 45 degree arc before a line of twice
    // the length.
    const auto weight = [&](std::size_t first, std::size_t stride) {
      const vec3& a = points[first];
      const vec3& c = points[first + 2 * stride];
      return length(c - a) + 5 * length(a + c - points[first + stride] * 2.0);
    };
    run.by_yaw = !task_->yaw_known() && (std::max)({weight(0, 1), weight(3, 1), weight(6, 1)}) >
                                            (std::max)({weight(0, 3), weight(1, 3), weight(2, 3)});
    run.slope = {(points[7] - points[1]) / (area_.size().control * run.span.last),
                 (points[5] - points[3]) / (area_.size().yaw * run.span.last)};
  }

  /// Whether every shot of the cell is over by the end of a frame.
  [[nodiscard]] bool ended(int frame, const patch& points) const {
    const double floor = task_->allowed.floor - task_->goal[frame].z;
    if (points[4].z < floor && extent(points, {0, 0, 1}, slack(points)).high < floor) {
      return true;
    }
    const auto leaves = [&](const vec3& axis) {
      return extent(points, axis, slack(points)).low > 0 &&
             std::ranges::all_of(
                 bullets_, [&](const trajectory& one) { return task_->outruns(one, frame, axis); });
    };
    if (task_->may_give_up(bullets_[4], frame) && (leaves({0, 0, -1}) || leaves(parting_)))
      return true;
    return frame >= task_->goal.last_frame() ||
           std::ranges::all_of(
               bullets_, [&](const trajectory& one) { return frame >= one.flown->lost_at(); });
  }

  problem* task_;
  cell area_;
  double slack_;
  bool coarse_control_ = false;
  bool coarse_yaw_ = false;
  std::array<trajectory, 9> bullets_;
  vec3 parting_;          // An axis along which the whole patch was beyond the goal, or zero.
  double clearance_ = 0;  // By how much, if it has served for two frames.
};

}  // namespace tickarc::detail::aim
