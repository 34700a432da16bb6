#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <vector>

#include <tickarc/aim/detail/cell.hpp>
#include <tickarc/numeric/curve_search.hpp>

// Finds every hit. Cells that the goal cannot cross are dropped, and the others are halved until
// they are flat enough to hold one hit at most, which is then refined.
namespace tickarc::detail::aim {

/// Which hits are wanted, by their control. The lowest or highest is one from_behind() only if all
/// are: a planar flight's wind turns with the shot, so such a hit needs the opposite wind.
enum class wanted { all, lowest, highest };

/// The yaws at which a standing goal can be hit, when the trajectory turns with the yaw.
inline std::vector<double> known_yaws(problem& task) {
  const double bearing = task.bearing();
  if (task.outward) return {bearing};
  return {bearing, bearing + 180};
}

class search {
 public:
  search(problem& task, wanted which) : task_(&task), which_(which) {
    if (task.by_speed() && task.inherited_along_aim == vec3{}) try_no_speed();
    for (const cell& area : first_cells()) visit(area);
    const auto behind = [&](const approach& hit) { return task.from_behind(hit); };
    if (which != wanted::all && !std::ranges::all_of(hits_, behind)) std::erase_if(hits_, behind);
    std::ranges::sort(hits_, {}, [](const approach& hit) { return hit.launch.control; });
  }

  /// By rising control. It has at least those that were wanted.
  [[nodiscard]] const std::vector<approach>& hits() const noexcept { return hits_; }
  /// False if a whole range of launches hits, or the search gave up on a part.
  [[nodiscard]] bool complete() const noexcept { return complete_; }

 private:
  /// A launch that meets the goal, even if only through the floor, and stands for those around it.
  struct root {
    approach met;
    vec3 velocity;
    double radius;  ///< As a share of the speed.
    bool kept;      ///< It is among the hits, or stands for one that is.
  };

  // At a tangent, launches within the square root of the tolerance all hit. They count as one.
  static constexpr double same_launch = 1e-5;
  // In degrees: a cell this narrow is ten tolerances wide.
  static constexpr double narrowest = 1e-8;
  // In degrees: well past the launches that hit at a tangent.
  static constexpr double probe = 0.01;
  // This bounds the time that an erratic flight takes, to about a second.
  static constexpr int most_cells = 50'000;

  [[nodiscard]] std::vector<cell> first_cells() const {
    // A jump is no smaller in a small cell, and a strip between two leaves no mark on either side.
    const double height = task_->flight == continuity::jumps    ? trusted_width
                          : task_->flight == continuity::smooth ? 30
                                                                : 15;
    const limits& allowed = task_->allowed;
    const std::vector<double> edges =
        evenly(allowed.low, greater(allowed.high, allowed.low + 1e-6), height);
    const double bearing = task_->bearing();
    const bool known = task_->yaw_known();
    // A cell needs some width to have a normal, and a millionth of a degree bends it by nothing.
    const double half = known ? 1e-6 : 45;
    const std::vector<double> yaws =
        known ? known_yaws(*task_)
              : std::vector{bearing, bearing + 90, bearing - 90, bearing + 180};
    std::vector<cell> cells;
    for (std::size_t i = 1; i < edges.size(); ++i) {
      for (const double yaw : yaws) {
        cells.push_back({{edges[i - 1], yaw - half}, {edges[i], yaw + half}, {1, allowed.frames}});
      }
    }
    if (which_ == wanted::highest) std::ranges::reverse(cells);
    return cells;
  }

  /// A shot with no speed hits at every yaw or at none, so one hit stands for all that are so slow.
  void try_no_speed() {
    const setting dropped{0, task_->bearing()};
    const approach least = task_->nearest(dropped, task_->allowed.frames);
    if (!task_->hits(least)) return;
    keep(task_->nearest(dropped, task_->allowed.frames, task_->tolerance(dropped, least.time)));
    slowest_ = probe;
  }

  void visit(const cell& area) {
    if (needless(area)) return;
    if (++cells_ > most_cells) {
      complete_ = false;
      return;
    }
    for (const crossing& run : cell_test(*task_, area).crossings()) {
      const cell part{area.low, area.high, run.span};
      if (run.side != 0 && (has_root(part) || (settle(part, run, false), has_root(part)))) continue;
      if ((run.by_yaw ? part.size().yaw : part.size().control) < narrowest) {
        settle(part, run, true);
        continue;
      }
      cell lower = part;
      cell upper = part;
      double setting::* const side = run.by_yaw ? &setting::yaw : &setting::control;
      lower.high.*side = upper.low.*side = part.at(0.5, 0.5).*side;
      visit(which_ == wanted::highest ? upper : lower);
      visit(which_ == wanted::highest ? lower : upper);
    }
  }

  [[nodiscard]] bool needless(const cell& area) const {
    const auto beats = [&](const approach& hit) {
      return ((which_ == wanted::lowest && hit.launch.control <= area.low.control) ||
              (which_ == wanted::highest && hit.launch.control >= area.high.control)) &&
             !task_->from_behind(hit);
    };
    const auto covers = [&](const root& known) {
      return std::ranges::all_of(std::array{0.0, 1.0}, [&](double control) {
        return apart(known, area.at(control, 0)) <= known.radius &&
               apart(known, area.at(control, 1)) <= known.radius;
      });
    };
    return area.low.control > task_->allowed.high ||
           in_range(area.low.control, area.high.control) || std::ranges::any_of(hits_, beats) ||
           std::ranges::any_of(roots_, covers);
  }

  [[nodiscard]] bool in_range(double low, double high) const noexcept {
    const double margin = radians(same_launch).degrees();
    return high <= slowest_ || (low >= range_low_ - margin && high <= range_high_ + margin);
  }

  /// The last control, from a hit's towards a limit, that still hits at the same yaw.
  [[nodiscard]] approach end_of_range(approach hit, double limit) const {
    const double enough = task_->tolerance(hit.launch, hit.time);
    for (double control = limit; std::abs(limit - hit.launch.control) > narrowest;
         control = (hit.launch.control + limit) / 2) {
      const approach met = task_->nearest({control, hit.launch.yaw}, task_->allowed.frames, enough);
      if (met.miss <= enough) {
        hit = met;
      } else {
        limit = control;
      }
    }
    return hit;
  }

  /// In straight flight a whole range of speeds hits, and with no speed every pitch does. The two
  /// ends then stand for the range.
  void keep(const approach& hit) {
    const auto hits_at = [&](double step) {
      const double enough = task_->tolerance(hit.launch, hit.time);
      return task_
                 ->nearest({hit.launch.control + step, hit.launch.yaw},
                           static_cast<int>(hit.time) + 2, enough)
                 .miss <= enough;
    };
    const bool may_range = task_->by_speed() || task_->speed(0) == 0;
    const bool may_slow = !task_->by_speed() || hit.launch.control >= probe;
    if (!may_range || !(hits_at(probe) || (may_slow && hits_at(-probe)))) {
      hits_.push_back(hit);
      return;
    }
    complete_ = false;
    hits_.push_back(end_of_range(hit, task_->allowed.low));
    range_low_ = hits_.back().launch.control;
    hits_.push_back(end_of_range(hit, task_->allowed.high));
    range_high_ = hits_.back().launch.control;
  }

  [[nodiscard]] double apart(const root& known, const setting& launch) const {
    const double difference = length(task_->own_velocity(launch) - known.velocity);
    // What is inherited along the aim may cancel the speed.
    const double speed =
        greater(length(known.velocity), task_->speed(known.met.launch.control) / 10);
    return difference > 0 ? difference / speed : 0;
  }

  /// Whether a known root is in a cell, or within half of its size, where it is still flat.
  [[nodiscard]] bool has_root(const cell& area) const {
    const setting middle = area.at(0.5, 0.5);
    const double reach = task_->flight == continuity::smooth ? 0.75 : 0.5 + 1e-9;
    return std::ranges::any_of(roots_, [&](const root& known) {
      const auto& [control, yaw] = known.met.launch;
      return std::abs(control - middle.control) <= reach * area.size().control &&
             std::abs(std::remainder(yaw - middle.yaw, 360)) <= reach * area.size().yaw &&
             known.met.time >= area.span.first - 1 && known.met.time <= area.span.last;
    });
  }

  /// Refines from a cell's centre, and keeps the result.
  void settle(const cell& area, const crossing& run, bool degenerate) {
    const frame_span span{(std::max)(area.span.first - 1, 1),
                          (std::min)(area.span.last + 1, task_->allowed.frames)};
    setting start = area.at(0.5, 0.5);
    if (task_->yaw_known() && std::abs(start.yaw - task_->bearing()) < 1) {
      start.yaw = task_->bearing();
    }
    const auto met = refine(*task_, start, (span.first - 1 + span.last) / 2.0, run.slope, span);
    if (!met) return;
    bool is_new = !in_range(met->launch.control, met->launch.control);
    for (root& known : roots_) {
      const double distance = apart(known, met->launch);
      if (distance > known.radius * (degenerate ? 3 : 1)) continue;
      if (known.kept) is_new = false;
      // Where a range of launches hits, this passes over it in a few doublings.
      if (degenerate) known.radius = greater(known.radius, 2 * distance);
      if (known.radius > 100 * same_launch) complete_ = false;
    }
    const auto hit = is_new ? confirm(*task_, *met) : std::nullopt;
    roots_.push_back({*met, task_->own_velocity(met->launch), same_launch, hit || !is_new});
    if (hit) keep(*hit);
  }

  problem* task_;
  wanted which_;
  std::vector<root> roots_;
  std::vector<approach> hits_;
  double range_low_ = std::numeric_limits<double>::infinity();
  double range_high_ = -range_low_;
  double slowest_ = -range_low_;  // No control up to this is searched.
  int cells_ = 0;
  bool complete_ = true;
};

}  // namespace tickarc::detail::aim
