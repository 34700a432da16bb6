#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/best_aim/find_aims.hpp>
#include <tickarc/probability/detail/best_aim/pellet_worth.hpp>
#include <tickarc/probability/detail/sampling/listed_pellets.hpp>

// Each value of a measured list, on each move of the target, hits from a patch of aims of its own.
// The best aim is where most patches overlap, and that may be a sliver which no climb would find.
// Branch and bound does: a cell is quartered while the ways that may hit from it outweigh the best.
namespace tickarc::detail {

template <lane V>
class overlap_search {
 public:
  /// All must outlive it. Only flights of up to `frames` are looked at.
  overlap_search(const sampling_problem<V>& problem, const search_goal& goal, aim_prober<V>& prober,
                 int frames)
      : problem_(&problem), goal_(&goal), prober_(&prober), grid_(goal.pitches), frames_(frames) {}

  /// With no other spread. None if nothing hits, or if there is only one way, or too many.
  [[nodiscard]] std::optional<found_aim> run() {
    list_ways();
    if (ways_.size() < 2) return std::nullopt;
    frames_ = (std::min)(frames_, static_cast<int>(most_frames / ways_.size()));
    std::vector<aim_cell> cells = grid_.regions();
    for (way& one : ways_) one.cells = cells;
    pellet_worth attack(problem_->rules, goal_->total, together_);
    int last = aim_grid::depth_limit;
    for (int depth = 0; depth < last && !cells.empty(); ++depth) {
      std::vector<tally> tallies(cells.size());
      for (std::size_t first = 0; first < ways_.size(); first += together_) {
        count(std::span(ways_).subspan(first, together_), attack, tallies);
      }
      const auto top = std::ranges::max_element(tallies, {}, &tally::middle);
      if (top->middle > to_beat()) {
        most_ = top->middle;
        best_ = {cells[static_cast<std::size_t>(top - tallies.begin())].middle, grid_.half().yaw,
                 0};
      }
      if (has_hit_) last = (std::min)(last, depth + depths_past_a_hit);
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
  /// Past the first direct hit. The cells are then under a thousandth of a patch's width.
  static constexpr int depths_past_a_hit = 13;

  /// One value of every list, on one move.
  struct way {
    perturbation<double> drawn;
    const prepared_move* move;
    std::vector<aim_cell> cells{};  ///< From which it may hit. Their owners number all cells.
  };

  /// Of one way, over one cell: at its middle and its corners.
  struct ending {
    std::size_t cell;
    double label = 0;   ///< At the middle.
    double middle = 0;  ///< What it is worth there.
    double most = 0;
    double latest = 0;
    bool settled;  ///< It is taken to end so all over the cell.
  };

  /// Sums over the ways, by the weights of their moves.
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
      if (problem_->rules.pellets > 1 && d < scene.spreads.dimensions(false)) together_ = count;
    }
    const auto bits = std::make_unique<bit_block>();
    const auto drawn = std::make_unique<perturbation_block>();
    for (const prepared_move& move : scene.moves) {
      for (std::size_t i = 0; i < count; ++i) {
        pick_way(scene.spreads, i, std::span(*bits).first(dimensions));
        scene.spreads.draw(*bits, 1, *drawn, unlisted);
        ways_.push_back({drawn->template get<double>(0), &move});
      }
    }
  }

  /// From 0 to 1. Damage counts by its amount, unless one projectile alone decides the goal.
  [[nodiscard]] double worth(const probe& end) const noexcept {
    const damage_rules& rules = problem_->rules;
    const bool summed = goal_->total == total_index::kill && rules.adds && rules.pellets > 1;
    if (summed || goal_->total == total_index::mean_damage) {
      return lesser(end.damage / nonzero<double>(rules.most_each), 1.0);
    }
    return prober_->serves(end) ? 1 : 0;
  }

  [[nodiscard]] double to_beat() const noexcept { return most_ * (1 + 1e-9); }

  /// Adds an attack whose pellets each take any of these ways.
  void count(std::span<way> ways, pellet_worth& attack, std::vector<tally>& tallies) {
    std::vector<ending> endings;
    for (way& one : ways) std::ranges::copy(endings_of(one), std::back_inserter(endings));
    if (ways.size() > 1) std::ranges::sort(endings, {}, &ending::cell);
    std::vector<double> middles;
    std::vector<double> bounds;
    for (std::size_t i = 0; i < endings.size();) {
      const std::size_t cell = endings[i].cell;
      middles.clear();
      bounds.clear();
      for (; i < endings.size() && endings[i].cell == cell; ++i) {
        middles.push_back(endings[i].middle);
        bounds.push_back(endings[i].settled ? endings[i].most : 1);
      }
      tallies[cell].middle += ways.front().move->weight * attack(middles);
      tallies[cell].bound += ways.front().move->weight * attack(bounds);
    }
  }

  /// Drops the way's cells from which it cannot reach the target, and gives one for each that is
  /// left.
  std::vector<ending> endings_of(way& one) {
    const bool bursts = prober_->counts_bursts();
    const event_query query{.move = one.move, .direct_only = !bursts, .last_frame = frames_};
    const auto straying = prober_->straying(grid_, one.drawn, *one.move);
    std::vector<ending> endings;
    const auto keep = [&](const aim_cell& cell, double time) {
      one.cells.push_back(cell);
      // Only over a cell far smaller than a blast do five bursts tell of all.
      const bool fine =
          bursts && 16 * straying(static_cast<int>(time) + 1) < problem_->scene->burst.reach;
      endings.push_back({.cell = cell.owner, .settled = fine});
    };
    prober_->within_reach(std::exchange(one.cells, {}), grid_, one.drawn, query, keep);

    const auto label_of = [&](const probe& end) {
      return bursts ? greater(end.label, event_label::escaped) : end.label;
    };
    std::size_t flown = 0;
    prober_->fly(one.cells, one.drawn, query, [&](const aim_cell& /*cell*/, const probe& end) {
      ending& all = endings[flown++];
      const double label = label_of(end);
      has_hit_ = has_hit_ || (label > 0 && worth(end) > 0);
      const bool stopped = label > 0 || label <= event_label::cover;
      all = {all.cell, label, worth(end), worth(end), end.time, all.settled || stopped};
    });
    flown = 0;
    prober_->fly(grid_.corners_of(one.cells), one.drawn, query,
                 [&](const aim_cell& /*corner*/, const probe& end) {
                   ending& all = endings[flown++ / 4];
                   all.most = greater(all.most, worth(end));
                   all.latest = greater(all.latest, end.time);
                   all.settled = all.settled && label_of(end) == all.label;
                 });
    doubt(one, endings, std::nullopt);
    for (const std::size_t part : goal_->prized_parts) doubt(one, endings, part);
    return endings;
  }

  /// Between a cell's corners, a part may stand before what stopped them all: this part before
  /// another, or without it any part before the terrain.
  void doubt(const way& one, std::vector<ending>& endings, std::optional<std::size_t> part) {
    std::vector<aim_cell> suspects;
    for (std::size_t i = 0; i < endings.size(); ++i) {
      const double label = endings[i].label;
      const bool other = part ? label > 0 && label != static_cast<double>(*part + 1) : label <= 0;
      if (other && endings[i].settled && endings[i].most < 1) {
        suspects.push_back({one.cells[i].middle, i});
      }
    }
    const event_query query{
        .move = one.move, .direct_only = true, .only_part = part, .last_frame = frames_};
    prober_->within_reach(suspects, grid_, one.drawn, query,
                          [&](const aim_cell& cell, double time) {
                            if (time <= endings[cell.owner].latest)
                              endings[cell.owner].settled = false;
                          });
  }

  [[nodiscard]] std::vector<std::size_t> contenders(const std::vector<tally>& tallies) const {
    std::vector<std::size_t> kept;
    for (std::size_t i = 0; i < tallies.size(); ++i) {
      if (tallies[i].bound > to_beat()) kept.push_back(i);
    }
    const std::size_t most = (std::min)(most_cells, most_pairs / ways_.size());
    if (kept.size() > most) {
      // Cover just before the target keeps bounds high long after it has stopped every flight.
      std::ranges::sort(kept, {}, [&](std::size_t i) {
        return std::pair(-tallies[i].bound - tallies[i].middle, i);
      });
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
  const search_goal* goal_;
  aim_prober<V>* prober_;
  aim_grid grid_;
  int frames_;
  std::vector<way> ways_;
  std::size_t together_ = 1;  // So many in a row are open to the pellets of one attack.
  std::optional<found_aim> best_;
  bool has_hit_ = false;
  double most_ = 0;  // The sum at the best aim.
};

}  // namespace tickarc::detail
