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
#include <variant>
#include <vector>

#include <tickarc/numeric/cell_points.hpp>
#include <tickarc/numeric/cell_tree.hpp>
#include <tickarc/probability/detail/sampling/scene_sampler.hpp>

// A projectile's draws, cut into cells that are small along the edges between its outcomes. Every
// cell is then sampled afresh, so the estimate has no bias wherever the cuts fell.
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
class outcome_pieces {
 public:
  /// The rules must outlive it.
  outcome_pieces(const damage_rules& rules, bool by_frame)
      : groups_(rules.part_groups),
        by_frame_(by_frame),
        health_(rules.health.value_or(damage_limit + 1)),
        level_per_damage_(
            static_cast<float>((rules.adds ? rules.pellets : 1) << piece_value::level_bits) /
            static_cast<float>((std::max)(rules.most, 1))) {}

  [[nodiscard]] piece_value operator()(double key) const noexcept {
    static_assert(4 * (std::max<std::size_t>)(shape_limit, frame_limit) + 3 <= 0xffff);
    const pellet_outcome one = pellet_outcome::of(static_cast<std::int64_t>(key));
    const int part = one.place - pellet_outcome::first_part;
    int kind = by_frame_ ? one.frame : 1;
    if (!by_frame_ && !groups_.empty()) {
      kind += static_cast<int>(groups_[static_cast<std::size_t>((std::max)(part, 0))]);
    }
    kind *= part >= 0 ? 1 : 0;
    return {static_cast<std::uint16_t>(4 * kind + (one.damage > 0 ? 2 : 0) +
                                       (one.damage >= health_ ? 1 : 0)),
            static_cast<std::uint16_t>(
                (std::min)(static_cast<float>(one.damage) * level_per_damage_, 65535.0F))};
  }

 private:
  std::span<const std::size_t> groups_;
  bool by_frame_;
  int health_;
  float level_per_damage_;
};

/// How closely to sample.
struct sampling_density {
  /// The least, in projectiles for each unit of chance.
  double everywhere;
  /// A cell on an edge gets two projectiles if it has this chance, and more by the power that makes
  /// the variance least.
  double on_edges;
  /// With two, each cell's projectiles are two independent sets. Their difference shows the noise,
  /// and makes it about a quarter more.
  std::uint32_t sides = 2;
};

/// What each set of projectiles found. Each key has a chance in each.
struct paired_sums {
  std::array<keyed_sums, 2> sides;
  /// Pieces found in cells that were thought to have none of them, and the variance that they add.
  std::vector<sighting> surprises;
  double surprise_variance = 0;
};

/// Of one group of projectiles.
class strata {
 public:
  /// `weight` is the group's own chance. The first cells take about `first_corners` projectiles.
  strata(const projectile_group& group, double weight, std::size_t dimensions,
         outcome_pieces pieces, double first_corners, const block_flyer& fly)
      : group_(group),
        weight_(weight),
        pieces_(pieces),
        tree_(first_cells(dimensions, first_corners, corners(fly))) {}

  /// Halves the cells on edges for as long as that saves projectiles.
  void refine(sampling_density density, const block_flyer& fly) {
    // Halving a cell takes 2^(d-1) corners, and saves the share 1 - 2^(-1/d) of its projectiles.
    const double d = dimensions();
    const double most = corner_cost * std::exp2(d - 1) / (1 - std::exp2(-1 / d));
    std::size_t rank = 0;
    while (rank < plain_rank && on_edge(rank, density) > most) ++rank;
    const auto cells = static_cast<std::size_t>(most_cells * weight_);
    std::visit([&](auto& tree) { tree.refine(rank, cells, corners(fly)); }, tree_);
  }

  void report(const sighting& seen) {
    std::visit([&](auto& tree) { tree.report(seen); }, tree_);
  }

  struct forecast {
    double variance = 0;  ///< Of all the answers together, over two sides.
    double projectiles = 0;
  };

  /// Of the cells on edges.
  [[nodiscard]] forecast expected(sampling_density density) const {
    forecast sum;
    for (std::size_t rank = 0; rank < plain_rank; ++rank) {
      const auto cells = static_cast<double>(census()[rank]);
      if (cells == 0) continue;
      const double points = greater(on_edge(rank, density) / 2, 1.0);
      sum.variance += cells * edge_variance * std::pow(chance_of(rank), 2) /
                      std::pow(points, 1 + 1 / dimensions()) / 2;
      sum.projectiles += 2 * cells * points;
    }
    return sum;
  }

  /// A cell, and the projectiles on each of its sides.
  struct stratum {
    std::uint32_t cell;
    std::uint32_t points;
  };

  /// Valid until the cells are next refined.
  [[nodiscard]] std::vector<stratum> allot(sampling_density density) const {
    std::array<float, plain_rank + 1> exponents{};
    for (std::size_t rank = 0; rank < plain_rank; ++rank) {
      if (census()[rank] == 0) continue;
      const double points = greater(on_edge(rank, density), 2.0) / density.sides;
      exponents[rank] = static_cast<float>(lesser(std::log2(points), 29.0));
    }
    std::vector<stratum> all;
    const auto allot_to = [&](const auto& tree) {
      all.reserve(tree.size());
      tree.for_each_cell([&](std::uint32_t index) {
        // Sobol's points are even only in powers of two, so cells take turns to round up.
        const float turn = static_cast<float>(all.size() * 5 % 8) / 8;
        const auto edge = std::uint32_t{1} << static_cast<int>(exponents[tree[index].rank] + turn);
        const double least = chance_of(tree[index].depth) * density.everywhere / density.sides;
        const auto plain = static_cast<std::uint32_t>(lesser(least, 0x1p30)) + 1;
        all.push_back({index, (std::max)(edge, plain > 1 ? plain + plain % 2 : plain)});
      });
    };
    std::visit(allot_to, tree_);
    return all;
  }

  /// Adds the chances of the outcomes within some strata, which were allotted for so many sides.
  void sample(std::span<const stratum> some, std::uint32_t sides, std::uint64_t key,
              const block_flyer& fly, paired_sums& sums) const {
    std::visit([&](const auto& tree) { sample(tree, some, sides, key, fly, sums); }, tree_);
  }

 private:
  using any_tree = std::variant<cell_tree<1>, cell_tree<2>, cell_tree<3>, cell_tree<4>>;
  static_assert(std::variant_size_v<any_tree> == most_cell_dimensions);

  /// About 12 MB in three dimensions. Past it, cells get more projectiles in place of being halved.
  static constexpr double most_cells = 1 << 17;
  /// In samples, with its share of the halving.
  static constexpr double corner_cost = 1.5;
  /// Of one point in a cell that an edge crosses. It is 1/6 for a share that is anywhere from 0 to
  /// 1; but most edges cut a corner, and each answer has only some of them. This is what the
  /// reference scenes give.
  static constexpr double edge_variance = 0.075;

  /// Neighbours in a block that are on one side of one stratum.
  struct run {
    const stratum* of;
    std::uint32_t side;
    std::uint32_t count;
  };

  static any_tree first_cells(std::size_t dimensions, double corners, const piece_function& f) {
    const int depth = std::clamp(std::ilogb(corners + 1) + 1 - static_cast<int>(dimensions), 0, 14);
    if (dimensions == 1) return cell_tree<1>(depth, f);
    if (dimensions == 2) return cell_tree<2>(depth, f);
    if (dimensions == 3) return cell_tree<3>(depth, f);
    return cell_tree<4>(depth, f);
  }

  [[nodiscard]] double dimensions() const noexcept {
    return static_cast<double>(tree_.index() + 1);
  }

  [[nodiscard]] const cell_census& census() const {
    return std::visit([](const auto& tree) -> const cell_census& { return tree.census(); }, tree_);
  }

  /// The weight times 2^-depth, without a call to ldexp().
  [[nodiscard]] double chance_of(std::size_t depth) const noexcept {
    return weight_ * std::bit_cast<double>(std::uint64_t{1023 - depth} << 52);
  }

  /// With n points the variance is as the chance squared over n^(1 + 1/d).
  [[nodiscard]] double on_edge(std::size_t rank, sampling_density density) const noexcept {
    return 2 * std::pow(chance_of(rank) / density.on_edges, 2 / (2 + 1 / dimensions()));
  }

  [[nodiscard]] piece_function corners(const block_flyer& fly) const {
    return [this, &fly](const bit_block& bits, std::span<piece_value> values) {
      const block_column& keys = fly(group_, bits, values.size());
      std::transform(keys.values.data(), &keys.values[values.size()], values.begin(), pieces_);
    };
  }

  template <class Tree>
  void sample(const Tree& tree, std::span<const stratum> some, std::uint32_t sides,
              std::uint64_t key, const block_flyer& fly, paired_sums& sums) const {
    cell_points points;
    std::array<run, block_size> runs;
    std::size_t run_count = 0;
    const auto flush = [&] {
      collect(tree, std::span(runs).first(run_count), points.bits,
              fly(group_, points.bits, points.size), sums);
      run_count = points.size = 0;
    };
    for (const stratum& one : some) {
      for (std::uint32_t side = 0; side < sides; ++side) {
        key += 2 * golden_step;
        for (std::uint32_t first = 0; first < one.points;) {
          const std::uint32_t count = points.add(tree[one.cell], key, first, one.points);
          runs[run_count++] = {&one, side, count};
          first += count;
          if (points.full()) flush();
        }
      }
    }
    if (points.size > 0) flush();
  }

  template <class Tree>
  void collect(const Tree& tree, std::span<const run> runs, const bit_block& bits,
               const block_column& keys, paired_sums& sums) const {
    std::size_t end = 0;
    const stratum* surprised = nullptr;
    for (const run& one : runs) {
      const auto& cell = tree[one.of->cell];
      const double each = chance_of(cell.depth) / one.of->points;
      const std::size_t first = std::exchange(end, end + one.count);
      // On an edge, whether neighbours agree is a coin toss, so it is quicker not to ask.
      const std::size_t together = cell.one_piece && all_alike(keys, first, end) ? one.count : 1;
      const double chance = each * static_cast<double>(together);
      for (std::size_t i = first; i < end; i += together) {
        sums.sides[one.side].add(static_cast<std::int64_t>(keys[i]), chance);
        if (!cell.one_piece || pieces_(keys[i]).piece == cell.corners[0].piece) continue;
        sums.surprise_variance += chance * each / 4;
        if (std::exchange(surprised, one.of) == one.of) continue;
        sighting seen{{}, pieces_(keys[i]).piece};
        for (std::size_t d = 0; d < Tree::dimensions; ++d) seen.place[d] = bits[d][i];
        sums.surprises.push_back(seen);
      }
    }
  }

  static bool all_alike(const block_column& keys, std::size_t first, std::size_t end) noexcept {
    const auto bits_at = [&](std::size_t i) { return std::bit_cast<std::uint64_t>(keys[i]); };
    std::uint64_t unlike = 0;
    for (std::size_t i = first; i < end; ++i) unlike |= bits_at(i) ^ bits_at(first);
    return unlike == 0;
  }

  projectile_group group_;
  double weight_;
  outcome_pieces pieces_;
  any_tree tree_;
};

}  // namespace tickarc::detail
