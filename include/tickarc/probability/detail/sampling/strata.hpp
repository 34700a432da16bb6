#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/numeric/cell_tree.hpp>
#include <tickarc/numeric/sobol_sequence.hpp>
#include <tickarc/probability/detail/sampling/scene_sampler.hpp>

// A projectile's draws, cut into cells that are small along the edges between its outcomes. Every
// cell is then sampled afresh, twice over, so the estimate has no bias wherever the cuts fell.
// docs/scenes.md has the method.
namespace tickarc::detail {

/// scene_sampler::fly(), for one thread.
using block_flyer =
    std::function<const block_column&(const projectile_group&, const bit_block&, std::size_t)>;

/// The problem must outlive it.
template <lane V>
block_flyer make_flyer(const sampling_problem<V>& problem) {
  return std::bind_front(&scene_sampler<V>::fly, std::make_shared<scene_sampler<V>>(problem));
}

/// Tells apart the outcomes that some answer does.
struct outcome_pieces {
  const damage_rules* rules;
  bool by_frame;

  [[nodiscard]] piece_value operator()(double key) const noexcept {
    const pellet_outcome one = pellet_outcome::of(static_cast<std::int64_t>(key));
    std::size_t kind = 0;
    if (one.place >= pellet_outcome::first_part) {
      const auto part = static_cast<std::size_t>(one.place - pellet_outcome::first_part);
      kind = 1 + (rules->part_groups.empty() ? 0 : rules->part_groups[part]);
      if (by_frame) kind = static_cast<std::size_t>(one.frame);
    }
    const bool kills = one.damage >= rules->health.value_or(damage_limit + 1);
    const int copies = rules->adds ? rules->pellets : 1;
    return {
        static_cast<std::uint32_t>(4 * kind + (one.damage > 0 ? 2 : 0) + (kills ? 1 : 0)),
        static_cast<float>(one.damage * copies) / static_cast<float>((std::max)(rules->most, 1))};
  }
};

/// How closely to sample.
struct sampling_density {
  /// The least, in projectiles for each unit of chance.
  double everywhere;
  /// A cell on an edge gets one projectile for each side if it has this chance, and more by the
  /// power that makes the variance least.
  double on_edges;
};

/// What two independent sets of projectiles found. Each key has a chance in each.
struct paired_sums {
  std::array<keyed_sums, 2> sides;
  /// Pieces found in cells that were thought to have none of them, and the variance that they add.
  std::vector<cell_tree::sighting> surprises;
  double surprise_variance = 0;
};

/// Of one group of projectiles.
class strata {
 public:
  /// `weight` is the group's own chance. The first cells take about `first_corners` projectiles.
  strata(projectile_group group, double weight, std::size_t dimensions, outcome_pieces pieces,
         double first_corners, const block_flyer& fly)
      : group_(std::move(group)),
        weight_(weight),
        pieces_(pieces),
        tree_(dimensions, first_depth(first_corners, dimensions), corners(fly)) {}

  /// Halves the cells on edges for as long as that saves projectiles.
  void refine(sampling_density density, const block_flyer& fly) {
    // Halving a cell takes 2^(d-1) corners, and saves the share 1 - 2^(-1/d) of its projectiles.
    const double d = static_cast<double>(tree_.dimensions());
    // This is for one of the two sides.
    const double most = std::exp2(d - 2) / (1 - std::exp2(-1 / d));
    std::size_t rank = 0;
    while (rank < cell_tree::ranks && on_edge(rank, density) > most) ++rank;
    tree_.refine(rank, static_cast<std::size_t>(most_cells * weight_), corners(fly));
  }

  void report(const cell_tree::sighting& seen) { tree_.report(seen); }

  struct forecast {
    double variance = 0;  ///< Of all the answers together.
    double projectiles = 0;
  };

  /// Of the cells on edges.
  [[nodiscard]] forecast expected(sampling_density density) const noexcept {
    const double d = static_cast<double>(tree_.dimensions());
    forecast sum;
    for (std::size_t rank = 0; rank < cell_tree::ranks; ++rank) {
      const auto cells = static_cast<double>(tree_.census()[rank]);
      if (cells == 0) continue;
      const double points = greater(on_edge(rank, density), 1.0);
      sum.variance +=
          cells * edge_variance * std::pow(chance_of(rank), 2) / std::pow(points, 1 + 1 / d) / 2;
      sum.projectiles += 2 * cells * points;
    }
    return sum;
  }

  /// A leaf, and the projectiles on each of its two sides.
  struct stratum {
    const cell_tree::cell* cell;
    std::uint32_t points;
  };

  /// Valid until the cells are next refined.
  [[nodiscard]] std::vector<stratum> allot(sampling_density density) const {
    std::array<float, cell_tree::ranks + 1> exponents{};
    for (std::size_t rank = 0; rank < cell_tree::ranks; ++rank) {
      if (tree_.census()[rank] == 0) continue;
      exponents[rank] = static_cast<float>(clamped(std::log2(on_edge(rank, density)), 0.0, 29.0));
    }
    std::vector<stratum> all;
    const auto leaves = tree_.leaves();
    all.reserve(leaves.size());
    for (const cell_tree::cell* leaf : leaves) {
      // Sobol's points are even only in powers of two, so cells take turns to round up.
      const float turn = static_cast<float>(all.size() * 5 % 8) / 8;
      const auto edge = std::uint32_t{1} << static_cast<int>(exponents[leaf->rank] + turn);
      const double least = chance_of(leaf->depth) * density.everywhere / 2;
      const auto plain = static_cast<std::uint32_t>(lesser(least, 0x1p30)) + 1;
      all.push_back({leaf, (std::max)(edge, plain > 1 ? plain + plain % 2 : plain)});
    }
    return all;
  }

  /// Adds the chances of the outcomes within some strata.
  void sample(std::span<const stratum> some, std::uint64_t key, const block_flyer& fly,
              paired_sums& sums) const {
    bit_block bits;
    std::array<run, block_size> runs;
    std::size_t run_count = 0;
    std::size_t size = 0;
    const auto flush = [&] {
      collect(std::span(runs).first(run_count), bits, fly(group_, bits, size), sums);
      run_count = size = 0;
    };
    for (const stratum& one : some) {
      for (std::uint32_t side = 0; side < 2; ++side) {
        cell_tree::point shift;
        for (std::size_t d = 0; d < tree_.dimensions(); d += 2) {
          key += golden_step;
          const std::uint64_t random = mixed(key);
          shift[d] = static_cast<std::uint32_t>(random);
          shift[d + 1] = static_cast<std::uint32_t>(random >> 32);
        }
        for (std::uint32_t first = 0; first < one.points;) {
          const auto count = static_cast<std::uint32_t>(
              (std::min<std::size_t>)({one.points - first, block_size - size,
                                       block_size - first % block_size}));
          place(*one.cell, shift, first, count, bits, size);
          runs[run_count++] = {&one, side, count};
          first += count;
          size += count;
          if (size == block_size) flush();
        }
      }
    }
    if (size > 0) flush();
  }

 private:
  /// About 30 MB in three dimensions. Past it, cells get more projectiles in place of being halved.
  static constexpr double most_cells = 1 << 18;
  /// Of one point in a cell that an edge crosses. It is 1/6 for a share that is anywhere from 0 to
  /// 1; but most edges cut a corner, and each answer has only some of them. This is what the
  /// reference scenes give.
  static constexpr double edge_variance = 0.1;

  /// Neighbours in a block that are on one side of one stratum.
  struct run {
    const stratum* of;
    std::uint32_t side;
    std::uint32_t count;
  };

  static int first_depth(double projectiles, std::size_t dimensions) noexcept {
    return std::clamp(std::ilogb(projectiles + 1) + 1 - static_cast<int>(dimensions), 0, 14);
  }

  /// The weight times 2^-depth, without a call to ldexp().
  [[nodiscard]] double chance_of(std::size_t depth) const noexcept {
    return weight_ * std::bit_cast<double>(std::uint64_t{1023 - depth} << 52);
  }

  /// With n points the variance is as the chance squared over n^(1 + 1/d).
  [[nodiscard]] double on_edge(std::size_t rank, sampling_density density) const noexcept {
    const double d = static_cast<double>(tree_.dimensions());
    return std::pow(chance_of(rank) / density.on_edges, 2 / (2 + 1 / d));
  }

  [[nodiscard]] piece_function corners(const block_flyer& fly) const {
    return [this, &fly](const bit_block& bits, std::span<piece_value> values) {
      const block_column& keys = fly(group_, bits, values.size());
      for (std::size_t i = 0; i < values.size(); ++i) values[i] = pieces_(keys[i]);
    };
  }

  /// Sobol's points, with the same random digits added to each. Each is followed by its mirror
  /// image in the cell's middle, so that the errors of the two cancel on a slope.
  void place(const cell_tree::cell& within, const cell_tree::point& shift, std::uint32_t first,
             std::uint32_t count, bit_block& bits, std::size_t at) const noexcept {
    for (std::size_t d = 0; d < tree_.dimensions(); ++d) {
      const std::uint32_t* points = &(*points_)[d][first % block_size];
      std::uint32_t digits = shift[d];
      if (first >= block_size) {
        digits ^= reverse_bits(
            sobol_dimension_at(d).reversed_point((first - first % std::uint32_t{block_size}) / 2));
      }
      const std::uint32_t low = 2 * within.low[d];
      const int halvings = within.halvings[d];
      for (std::uint32_t i = 0; i < count; ++i) {
        bits[d][at + i] = low + ((points[i] ^ digits) >> halvings);
      }
    }
  }

  void collect(std::span<const run> runs, const bit_block& bits, const block_column& keys,
               paired_sums& sums) const {
    std::size_t i = 0;
    const stratum* surprised = nullptr;
    for (const run& one : runs) {
      const cell_tree::cell& cell = *one.of->cell;
      const double each = chance_of(cell.depth) / one.of->points;
      for (const std::size_t end = i + one.count; i < end;) {
        const std::size_t first = i;
        while (++i < end && keys[i] == keys[first]) continue;
        const double chance = each * static_cast<double>(i - first);
        sums.sides[one.side].add(static_cast<std::int64_t>(keys[first]), chance);
        if (!cell.one_piece || pieces_(keys[first]).piece == tree_.piece_of(cell)) continue;
        sums.surprise_variance += chance * each / 4;
        if (std::exchange(surprised, one.of) == one.of) continue;
        cell_tree::sighting seen{{}, pieces_(keys[first]).piece};
        for (std::size_t d = 0; d < tree_.dimensions(); ++d) seen.place[d] = bits[d][first] / 2;
        sums.surprises.push_back(seen);
      }
    }
  }

  using point_table = std::array<bit_column, cell_tree::most_dimensions>;

  static const point_table& first_points() {
    static const point_table table = [] {
      point_table made;
      for (std::size_t d = 0; d < made.size(); ++d) {
        for (std::uint32_t i = 0; i < block_size; ++i) {
          made[d][i] = reverse_bits(sobol_dimension_at(d).reversed_point(i / 2)) ^ (0 - i % 2);
        }
      }
      return made;
    }();
    return table;
  }

  projectile_group group_;
  double weight_;
  outcome_pieces pieces_;
  const point_table* points_ = &first_points();
  cell_tree tree_;
};

}  // namespace tickarc::detail
