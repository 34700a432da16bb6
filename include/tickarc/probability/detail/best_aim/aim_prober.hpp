#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include <tickarc/core/stop.hpp>
#include <tickarc/probability/detail/best_aim/aim_grid.hpp>
#include <tickarc/probability/detail/best_aim/aim_sensitivity.hpp>
#include <tickarc/probability/detail/sampling/scene_sampler.hpp>

namespace tickarc::detail {

/// What a search for the best aim is after.
struct search_goal {
  std::size_t total = total_index::hit;  ///< The answer to raise.
  pitch_range pitches;
  /// Parts to look for on their own, since they may be small and yet worth the most. The dearest
  /// come first.
  std::vector<std::size_t> prized_parts{};
};

/// How one flight ends.
struct probe {
  double label;
  double damage;
  double time;  ///< In frames; the largest if it has no event.
};

/// Flies one projectile's draws at many aims.
template <lane V>
class aim_prober {
 public:
  /// Both must outlive it.
  aim_prober(const sampling_problem<V>& problem, const search_goal& goal)
      : problem_(&problem),
        goal_(&goal),
        sensitivity_(*problem.scene),
        finder_(std::make_unique<event_finder<V>>(*problem.scene)) {}

  [[nodiscard]] aim_sensitivity& sensitivity() noexcept { return sensitivity_; }
  [[nodiscard]] bool has_cover() const noexcept { return !problem_->scene->cover.shapes.empty(); }
  [[nodiscard]] bool counts_bursts() const noexcept {
    return problem_->scene->burst.reach > 0 && about_damage();
  }

  /// Whether a projectile that ends so does anything for the goal.
  [[nodiscard]] bool serves(const probe& end) const noexcept {
    const auto [label, damage, time] = end;
    const damage_rules& rules = problem_->rules;
    if (goal_->total == total_index::kill) {
      return damage * problem_->copies * (rules.adds ? rules.pellets : 1) >=
             rules.health.value_or(1);
    }
    if (about_damage()) return damage > 0;
    return label > 0 &&
           (goal_->total == total_index::hit ||
            total_index::first_group + rules.part_groups[static_cast<std::size_t>(label) - 1] ==
                goal_->total);
  }

  /// Calls `visit(cell, probe)` for the middle of each cell, in order.
  template <class Visit>
  void fly(std::span<const aim_cell> cells, const perturbation<double>& drawn,
           const event_query& query, const Visit& visit) {
    while (!cells.empty()) {
      const auto some = cells.first((std::min)(block_size, cells.size()));
      fly_block(some, drawn, query);
      for (std::size_t i = 0; i < some.size(); ++i) {
        const event_block& events = finder_->events;
        const double label = events.label[i];
        const bool ends = label > 0 || label <= event_label::fuse;
        visit(some[i],
              probe{label, damage_[i], ends ? events.frame[i] - 1 + events.fraction[i] : largest});
      }
      cells = cells.subspan(some.size());
    }
  }

  /// How far from the middle one a cell's flights may be in a frame. A fast draw strays farther.
  [[nodiscard]] std::function<double(int)> straying(const aim_grid& grid,
                                                    const perturbation<double>& drawn,
                                                    const prepared_move& move) const {
    const double turn = 2 * grid.half().yaw * greater(1 + drawn.speed, 1.0);
    return [this, turn, range = first_range(move)](int frame) {
      return turn * sensitivity_.at(frame, range);
    };
  }

  /// Calls `visit(cell, time)` for those in which some flight, as near to the middle one as the
  /// cell allows, could reach the target by that time if there were no cover.
  template <class Visit>
  void within_reach(std::span<const aim_cell> cells, const aim_grid& grid,
                    const perturbation<double>& drawn, event_query query, const Visit& visit) {
    query.slack = straying(grid, drawn, *query.move);
    fly(cells, drawn, query, [&](const aim_cell& one, const probe& end) {
      if (end.label > 0) visit(one, end.time);
    });
  }

 private:
  [[nodiscard]] bool about_damage() const noexcept {
    return goal_->total != total_index::hit && goal_->total < total_index::first_group;
  }

  /// Beyond this from the muzzle, nothing matters in the first frame.
  [[nodiscard]] double first_range(const prepared_move& move) const noexcept {
    const prepared_scene<V>& scene = *problem_->scene;
    const aabb box = shifted(scene.parts.tree.bounds(), -scene.muzzle);
    return length(greater(box.high, -box.low)) + length(move.path[1]) +
           greater(scene.largest_radius * scene.rule_reach, scene.burst.reach);
  }

  void fly_block(std::span<const aim_cell> cells, const perturbation<double>& drawn,
                 event_query query) {
    throw_if_stopped();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      pitches_[i] = cells[i].middle.pitch;
      yaws_[i] = cells[i].middle.yaw;
    }
    problem_->scene->spreads.launch(drawn, cells.size(), pitches_, yaws_, finder_->block.velocity);
    query.skips_ahead = true;
    finder_->find(cells.size(), query);
    if (about_damage() && !query.slack) {
      problem_->rules.of_events(finder_->events, cells.size(), damage_);
    }
  }

  block_column pitches_{};
  block_column yaws_{};
  block_column damage_{};
  const sampling_problem<V>* problem_;
  const search_goal* goal_;
  aim_sensitivity sensitivity_;
  std::unique_ptr<event_finder<V>> finder_;
};

}  // namespace tickarc::detail
