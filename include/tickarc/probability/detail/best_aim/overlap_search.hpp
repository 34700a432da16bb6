#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/best_aim/aim_candidates.hpp>
#include <tickarc/probability/detail/sampling/listed_pellets.hpp>

// Each value of a measured list, on each move of the target, hits from a patch of aims of its own.
// The best aim is where most patches overlap, and that may be a sliver which no climb would find.
// Branch and bound does: a cell is quartered while the ways that may hit from it outweigh the best.
namespace tickarc::detail {

template <lane V>
class overlap_search {
 public:
  /// All must outlive it. Only flights of up to `frames` are looked at.
  overlap_search(const sampling_problem<V>& problem, const aim_goal& goal, aim_prober<V>& prober,
                 int frames)
      : problem_(&problem), goal_(&goal), prober_(&prober), grid_(goal.pitches), frames_(frames) {}

  /// With no other spread. None if nothing hits, or if there is only one way, or too many.
  [[nodiscard]] std::optional<found_aim> run() {
    list_ways();
    if (ways_.size() < 2) return std::nullopt;
    frames_ = (std::min)(frames_, static_cast<int>(most_frames / ways_.size()));
    std::vector<aim_cell> cells = grid_.regions();
    for (way& one : ways_) one.cells = cells;
    int last = aim_grid::depth_limit;
    for (int depth = 0; depth < last && !cells.empty(); ++depth) {
      std::vector<tally> tallies(cells.size());
      for (way& one : ways_) count(one, tallies);
      const auto top = std::ranges::max_element(tallies, {}, &tally::middle);
      if (top->middle > to_beat()) {
        most_ = top->middle;
        best_ = {cells[static_cast<std::size_t>(top - tallies.begin())].middle, grid_.half().yaw,
                 0};
        last = (std::min)(last, depth + depths_past_a_hit);
      }
      cells = deepen(cells, contenders(tallies));
    }
    return best_;
  }

 private:
  static constexpr std::size_t most_ways = 1024;
  /// Of all the ways together. Where there are over a hundred, it leaves out the longest flights.
  static constexpr std::size_t most_frames = 1 << 20;
  /// The cells kept at one depth, times the ways. Where more are in contention, the best are kept.
  static constexpr std::size_t most_pairs = 1 << 18;
  static constexpr std::size_t most_cells = 2048;
  /// Past the first that hits. The cells are then under a thousandth of a patch's width.
  static constexpr int depths_past_a_hit = 13;

  /// One value of every list, on one move.
  struct way {
    perturbation<double> drawn;
    const prepared_move* move;
    double weight;
    std::vector<aim_cell> cells{};  ///< From which it may hit. Their owners number all cells.
  };

  /// Of one way, over one cell.
  struct ending {
    double label;  ///< At the middle.
    double most;   ///< That it is worth there, or at a corner.
    bool settled;  ///< It is taken to end so all over the cell.
  };

  /// Sums over the ways, by their weights.
  struct tally {
    double middle = 0;  ///< What they are worth at the cell's middle.
    double bound = 0;   ///< The most that they may be anywhere in it.
  };

  void list_ways() {
    const prepared_scene<V>& scene = *problem_->scene;
    const std::size_t dimensions = scene.spreads.dimensions(true);
    draw_set unlisted;
    std::size_t count = 1;
    for (std::size_t d = 0; d < dimensions; ++d) {
      unlisted[d] = scene.spreads.listed_values(d) == 0;
      if (!unlisted[d]) count *= scene.spreads.listed_values(d);
      if (count * scene.moves.size() > most_ways) return;
    }
    const auto bits = std::make_unique<bit_block>();
    const auto drawn = std::make_unique<perturbation_block>();
    for (std::size_t i = 0; i < count; ++i) {
      pick_way(scene.spreads, i, std::span(*bits).first(dimensions));
      scene.spreads.draw(*bits, 1, *drawn, unlisted);
      for (const prepared_move& move : scene.moves) {
        ways_.push_back({drawn->template get<double>(0), &move, move.weight});
      }
    }
  }

  /// From 0 to 1. Damage counts by its amount, unless one projectile alone decides the goal.
  [[nodiscard]] double worth(double label, double damage) const noexcept {
    const damage_rules& rules = problem_->rules;
    const bool summed = goal_->total == total_index::kill && rules.adds && rules.pellets > 1;
    if (summed || goal_->total == total_index::mean_damage) {
      return lesser(damage / nonzero<double>(rules.most_each), 1.0);
    }
    return prober_->serves(label, damage) ? 1 : 0;
  }

  [[nodiscard]] double to_beat() const noexcept { return most_ * (1 + 1e-9); }

  void count(way& one, std::vector<tally>& tallies) {
    event_query query{.move = one.move, .last_frame = frames_};
    query.direct_only = !prober_->counts_bursts();
    one.cells = prober_->within_reach(one.cells, grid_, one.drawn, query);
    std::vector<ending> middles;
    prober_->fly(
        one.cells, one.drawn, query, [&](const aim_cell& cell, double label, double damage) {
          const double value = worth(label, damage);
          tallies[cell.owner].middle += one.weight * value;
          const bool stopped = label > 0 || (label <= event_label::cover && query.direct_only);
          middles.push_back({label, value, stopped || value > 0});
        });
    std::size_t corner = 0;
    prober_->fly(grid_.corners_of(one.cells), one.drawn, query,
                 [&](const aim_cell& /*corner*/, double label, double damage) {
                   ending& all = middles[corner++ / 4];
                   all.most = greater(all.most, worth(label, damage));
                   all.settled = all.settled && label == all.label;
                 });
    doubt_near_prizes(one, middles);
    for (std::size_t i = 0; i < middles.size(); ++i) {
      tallies[one.cells[i].owner].bound += one.weight * (middles[i].settled ? middles[i].most : 1);
    }
  }

  /// A part that is worth more may stand before another, between a cell's corners.
  void doubt_near_prizes(const way& one, std::vector<ending>& endings) {
    std::vector<aim_cell> cheaper;
    for (std::size_t i = 0; i < endings.size(); ++i) {
      if (endings[i].settled && endings[i].label > 0) cheaper.push_back({one.cells[i].middle, i});
    }
    for (const std::size_t part : goal_->prized_parts) {
      std::erase_if(cheaper, [&](const aim_cell& cell) {
        return endings[cell.owner].label == static_cast<double>(part + 1);
      });
      const event_query query{
          .move = one.move, .direct_only = true, .only_part = part, .last_frame = frames_};
      for (const aim_cell& cell : prober_->within_reach(cheaper, grid_, one.drawn, query)) {
        endings[cell.owner].settled = false;
      }
    }
  }

  [[nodiscard]] std::vector<std::size_t> contenders(const std::vector<tally>& tallies) const {
    const auto bound = [&](std::size_t i) { return tallies[i].bound; };
    std::vector<std::size_t> kept;
    for (std::size_t i = 0; i < tallies.size(); ++i) {
      if (bound(i) > to_beat()) kept.push_back(i);
    }
    const std::size_t most = (std::min)(most_cells, most_pairs / ways_.size());
    if (kept.size() > most) {
      std::ranges::sort(kept, {}, [&](std::size_t i) { return std::pair(-bound(i), i); });
      kept.resize(most);
    }
    return kept;
  }

  /// The parts of the cells that are kept. Each way gets those of its own cells.
  std::vector<aim_cell> deepen(const std::vector<aim_cell>& cells,
                               const std::vector<std::size_t>& kept) {
    grid_.deepen();
    std::vector<aim_cell> parts;
    std::vector<std::pair<std::size_t, std::size_t>> ranges(cells.size());
    for (const std::size_t i : kept) {
      ranges[i].first = parts.size();
      for (const aim_cell& part : grid_.parts_of({&cells[i], 1})) {
        parts.push_back({part.middle, parts.size()});
      }
      ranges[i].second = parts.size();
    }
    for (way& one : ways_) {
      for (const aim_cell& whole : std::exchange(one.cells, {})) {
        const auto [first, end] = ranges[whole.owner];
        for (std::size_t i = first; i < end; ++i) one.cells.push_back(parts[i]);
      }
    }
    return parts;
  }

  const sampling_problem<V>* problem_;
  const aim_goal* goal_;
  aim_prober<V>* prober_;
  aim_grid grid_;
  int frames_;
  std::vector<way> ways_;
  std::optional<found_aim> best_;
  double most_ = 0;  // The sum at the best aim.
};

}  // namespace tickarc::detail
