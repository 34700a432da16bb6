#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/numeric/random_bits.hpp>

// Halves the unit cube into cells that follow the edges of a function made of smooth pieces. The
// function is looked at only in the cells' corners. That says where samples are best spent, and
// proves nothing: a cell whose corners agree may hold anything.
namespace tickarc::detail {

struct piece_value {
  std::uint32_t piece;  ///< Any two pieces differ by the most that matters, which counts as 1.
  float level;          ///< Within a piece.
};

/// Gives the function at the first so many points of a block.
using piece_function = std::function<void(const bit_block&, std::span<piece_value>)>;

class cell_tree {
 public:
  /// A cell has 2^d corners, and beyond this they cost more than they save.
  static constexpr std::size_t most_dimensions = 4;
  /// In units of 2^-31, so that the cube's upper faces have a coordinate.
  using point = std::array<std::uint32_t, most_dimensions>;
  static constexpr int unit_bits = 31;
  static constexpr std::size_t ranks = 64;

  struct cell {
    point low{};
    std::array<std::uint8_t, most_dimensions> halvings{};
    std::uint8_t depth = 0;  ///< Its volume is 2^-depth.
    /// Its volume, times the most that the function is known to vary in it, is about 2^-rank.
    std::uint8_t rank = ranks;
    std::uint8_t axis = 0;       ///< Along which it is, or would be, halved.
    bool one_piece = true;       ///< As far as is known.
    std::uint32_t halves = 0;    ///< The index of the lower one; 0 for a leaf.
    std::uint32_t corners = 0;   ///< The index of their values.
    std::uint32_t intruder = 0;  ///< One more than the index of a point that the corners miss.
  };

  /// A point, and the piece that was found there.
  struct sighting {
    point place;
    std::uint32_t piece;
    std::uint8_t axis = most_dimensions;  ///< Of the edge that it was the middle of, if any.
  };

  /// Starts with 2^depth equal volumes.
  cell_tree(std::size_t dimensions, int depth, const piece_function& f)
      : dimensions_(dimensions),
        edges_(std::size_t{1} << (dimensions - 1)),
        cells_(1),
        values_(2 * edges_) {
    bit_block bits;
    for (std::size_t corner = 0; corner < values_.size(); ++corner) {
      for (std::size_t d = 0; d < dimensions; ++d)
        bits[d][corner] = (corner >> d & 1) != 0 ? ~0U : 0;
    }
    f(bits, values_);
    assess(0);
    std::vector<std::uint32_t> all{0};
    for (; depth > 0; --depth) {
      halve(all, f);
      all.resize(2 * all.size());
      std::ranges::generate(all, [i = cells_.size() - all.size()]() mutable {
        return static_cast<std::uint32_t>(i++);
      });
    }
  }

  [[nodiscard]] std::size_t dimensions() const noexcept { return dimensions_; }
  [[nodiscard]] std::uint32_t piece_of(const cell& one) const noexcept {
    return values_[one.corners].piece;
  }
  /// How many leaves have each rank.
  [[nodiscard]] std::span<const std::size_t, ranks> census() const noexcept {
    return std::span(census_).first<ranks>();
  }

  /// Halves every cell of less than this rank, unless the tree would pass `most_cells`.
  void refine(std::size_t rank, std::size_t most_cells, const piece_function& f) {
    for (std::vector<std::uint32_t> open;; open.clear()) {
      for (std::size_t each = 0; each < (std::min)(rank, ranks); ++each) {
        if (cells_.size() + 2 * (open.size() + census_[each]) > most_cells) break;
        for (const std::uint32_t index : by_rank_[each]) {
          const cell& one = cells_[index];
          if (one.halves == 0 && one.rank == each && one.halvings[one.axis] < most_halvings) {
            open.push_back(index);
          }
        }
        by_rank_[each].clear();
      }
      if (open.empty()) return;
      halve(open, f);
    }
  }

  /// Makes an edge of each leaf that holds the point, and was thought to be all of another piece.
  void report(const sighting& seen) {
    sightings_.push_back(seen);
    report_within(0);
  }

  /// Neighbours in the list are mostly neighbours in the cube.
  [[nodiscard]] std::vector<const cell*> leaves() const {
    std::vector<const cell*> found;
    found.reserve(cells_.size() / 2 + 1);
    for (std::vector<std::uint32_t> stack{0}; !stack.empty();) {
      const cell* one = &cells_[stack.back()];
      stack.pop_back();
      for (; one->halves != 0; one = &cells_[one->halves]) stack.push_back(one->halves + 1);
      found.push_back(one);
    }
    return found;
  }

 private:
  /// Leaves each cell 128 places along each axis.
  static constexpr int most_halvings = unit_bits - 7;

  static std::uint32_t width(const cell& one, std::size_t axis) noexcept {
    return std::uint32_t{1} << (unit_bits - one.halvings[axis]);
  }

  [[nodiscard]] bool holds(const cell& one, const point& place) const noexcept {
    for (std::size_t d = 0; d < dimensions_; ++d) {
      if (place[d] - one.low[d] > width(one, d)) return false;
    }
    return true;
  }

  /// The corner with this number among those at the lower end of an axis.
  static std::size_t lower_corner(std::size_t number, std::size_t axis) noexcept {
    return number + (number >> axis << axis);
  }

  void report_within(std::uint32_t index) {
    cell& one = cells_[index];
    const sighting& seen = sightings_.back();
    if (!holds(one, seen.place)) return;
    if (one.halves != 0) {
      report_within(one.halves);
      report_within(one.halves + 1);
    } else if (one.one_piece && piece_of(one) != seen.piece) {
      --census_[one.rank];
      one.intruder = static_cast<std::uint32_t>(sightings_.size());
      assess(index);
    }
  }

  /// Sets a leaf's rank, and the axis along which halving it would tell the most.
  void assess(std::uint32_t index) {
    cell& one = cells_[index];
    const std::span corners(&values_[one.corners], std::size_t{1} << dimensions_);
    bool agree = true;
    float least = corners[0].level;
    float most = least;
    for (const piece_value& corner : corners) {
      agree &= corner.piece == corners[0].piece;
      least = (std::min)(least, corner.level);
      most = (std::max)(most, corner.level);
    }
    if (one.intruder != 0) {
      const sighting& seen = sightings_[one.intruder - 1];
      if (!agree || seen.piece == corners[0].piece || !holds(one, seen.place)) one.intruder = 0;
    }
    one.one_piece = agree && one.intruder == 0;
    one.axis = best_axis(one, agree, most > least);

    // Mirrored points do far better on a slope than on a step. Of the discounts tried on the
    // reference scenes, a sixteenth took the fewest projectiles.
    constexpr int slope_discount = 4;
    int rank = one.depth;
    if (one.one_piece) {
      rank += most > least ? (std::max)(slope_discount - std::ilogb(most - least), 0) : int{ranks};
    }
    one.rank = static_cast<std::uint8_t>((std::min)(rank, int{ranks}));
    ++census_[one.rank];
    if (one.rank < ranks) by_rank_[one.rank].push_back(index);
  }

  /// Twice the halvings along an axis. The tail of an endless spread is squeezed against a face of
  /// the cube, so a cell that touches one counts as longer.
  static int fineness(const cell& one, std::size_t axis) noexcept {
    const bool outermost =
        one.low[axis] == 0 || (one.low[axis] + width(one, axis)) >> unit_bits != 0;
    return one.halvings[axis] * (outermost ? 1 : 2);
  }

  /// The one along which the corners differ most, or else the longest.
  [[nodiscard]] std::uint8_t best_axis(const cell& one, bool agree, bool slopes) const noexcept {
    std::size_t best = 0;
    for (std::size_t axis = 1; axis < dimensions_; ++axis) {
      if (fineness(one, axis) < fineness(one, best)) best = axis;
    }
    if (one.intruder != 0) {
      const auto& [place, piece, axis] = sightings_[one.intruder - 1];
      if (axis < dimensions_ && (place[axis] - one.low[axis]) % width(one, axis) != 0) return axis;
    } else if (!agree || slopes) {
      // A curved edge bulges out of a cell that is much thinner than the cube of its length.
      const int finest = 3 * fineness(one, best) + 2;
      const piece_value* corners = &values_[one.corners];
      float most = 0;
      for (std::size_t axis = 0; axis < dimensions_; ++axis) {
        if (fineness(one, axis) > finest) continue;
        float change = 0;
        for (std::size_t edge = 0; edge < edges_; ++edge) {
          const piece_value& from = corners[lower_corner(edge, axis)];
          const piece_value& to = corners[lower_corner(edge, axis) + (std::size_t{1} << axis)];
          change +=
              agree ? std::abs(to.level - from.level) : static_cast<float>(to.piece != from.piece);
        }
        // Of axes that tie, the longest.
        change *= static_cast<float>(1024 - fineness(one, axis));
        if (change > most) best = axis;
        most = (std::max)(most, change);
      }
    }
    return static_cast<std::uint8_t>(best);
  }

  /// The middle of one of the edges that run along a cell's axis.
  [[nodiscard]] point middle_of(const cell& one, std::size_t edge) const noexcept {
    const std::size_t corner = lower_corner(edge, one.axis);
    point place = one.low;
    for (std::size_t d = 0; d < most_dimensions; ++d) {
      place[d] += static_cast<std::uint32_t>(corner >> d & 1) * width(one, d);
    }
    place[one.axis] += width(one, one.axis) / 2;
    return place;
  }

  void halve(std::span<const std::uint32_t> open, const piece_function& f) {
    bit_block bits;
    std::array<piece_value, block_size> middles;
    std::vector<sighting> bulges;
    while (!open.empty()) {
      const auto some = open.first((std::min)(open.size(), block_size / edges_));
      open = open.subspan(some.size());
      for (std::size_t i = 0; i < some.size(); ++i) {
        for (std::size_t edge = 0; edge < edges_; ++edge) {
          const point place = middle_of(cells_[some[i]], edge);
          for (std::size_t d = 0; d < dimensions_; ++d) {
            bits[d][i * edges_ + edge] = 2 * place[d] - (place[d] >> unit_bits);
          }
        }
      }
      f(bits, std::span(middles).first(some.size() * edges_));
      for (std::size_t i = 0; i < some.size(); ++i) split(some[i], &middles[i * edges_], bulges);
    }
    for (const sighting& seen : bulges) report(seen);
  }

  /// A piece that shows only in the middle of an edge also enters the cells that share that edge.
  void split(std::uint32_t index, const piece_value* middles, std::vector<sighting>& bulges) {
    cell lower = cells_[index];
    const std::size_t along = std::size_t{1} << lower.axis;
    const std::size_t fresh = values_.size();
    values_.resize(fresh + 2 * edges_);
    for (std::size_t edge = 0; edge < edges_; ++edge) {
      const std::size_t corner = lower_corner(edge, lower.axis);
      const piece_value middle = middles[edge];
      const piece_value to = std::exchange(values_[lower.corners + corner + along], middle);
      values_[fresh + corner] = middle;
      values_[fresh + corner + along] = to;
      if (middle.piece != to.piece && middle.piece != values_[lower.corners + corner].piece) {
        bulges.push_back({middle_of(lower, edge), middle.piece, lower.axis});
      }
    }
    --census_[lower.rank];
    ++lower.halvings[lower.axis];
    ++lower.depth;
    cell upper = lower;
    upper.low[lower.axis] += width(lower, lower.axis);
    upper.corners = static_cast<std::uint32_t>(fresh);
    const auto halves = static_cast<std::uint32_t>(cells_.size());
    cells_[index].halves = halves;
    cells_.insert(cells_.end(), {lower, upper});
    assess(halves);
    assess(halves + 1);
  }

  std::size_t dimensions_;
  std::size_t edges_;  // Of a cell, along one axis.
  std::vector<cell> cells_;
  std::vector<piece_value> values_;
  std::vector<sighting> sightings_;
  std::array<std::size_t, ranks + 1> census_{};
  std::array<std::vector<std::uint32_t>, ranks> by_rank_;  // Leaves, and some that no longer are.
};

}  // namespace tickarc::detail
