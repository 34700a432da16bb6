#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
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
  /// Any two pieces differ by the most that matters, which is a level of 2^level_bits.
  static constexpr int level_bits = 12;

  std::uint16_t piece;
  std::uint16_t level;  ///< Within a piece.
};

/// Gives the function at the first so many points of a block.
using piece_function = std::function<void(const bit_block&, std::span<piece_value>)>;

/// A cell has 2^d corners, and beyond this they cost more than they save.
inline constexpr std::size_t most_cell_dimensions = 4;
/// A cell's volume, times the most that the function is known to vary in it, is about 2^-rank. One
/// in which it does not vary has this rank.
inline constexpr std::size_t plain_rank = 63;
/// How many cells have each rank.
using cell_census = std::array<std::size_t, plain_rank + 1>;

/// A point, in 32-bit fractions, and the piece that was found there.
struct sighting {
  std::array<std::uint32_t, most_cell_dimensions> place;
  std::uint16_t piece;
  std::uint8_t axis = most_cell_dimensions;  ///< Of the edge that it was the middle of, if any.
};

template <std::size_t Dimensions>
class cell_tree {
 public:
  static constexpr std::size_t dimensions = Dimensions;
  /// Of coordinates, so that the cube's upper faces have one.
  static constexpr int unit_bits = 31;
  using point = std::array<std::uint32_t, dimensions>;

  struct cell {
    std::array<piece_value, std::size_t{1} << dimensions> corners;
    point low;
    std::array<std::uint8_t, most_cell_dimensions> halvings;
    std::uint32_t node;
    std::uint32_t intruder;  ///< One more than the index of a sighting that the corners miss.
    std::uint8_t depth;      ///< Its volume is 2^-depth.
    std::uint8_t rank;
    std::uint8_t axis;  ///< Along which it would be halved.
    bool one_piece;     ///< As far as is known.
  };

  /// Starts with 2^depth equal volumes.
  cell_tree(int depth, const piece_function& f) : nodes_(1) {
    cells_.reserve(std::size_t{4} << depth);
    nodes_.reserve(std::size_t{8} << depth);
    // The first few levels would each call `f` for a few corners, so they are one grid.
    const grid first((std::min)(depth, grid::most_levels), f);
    plant(first, 0, 0, {});
    for (std::uint32_t index = 0; index < cells_.size(); ++index) assess(index);
    for (int level = first.levels; level < depth; ++level) {
      std::vector<std::uint32_t> all;
      for_each_cell([&](std::uint32_t index) { all.push_back(index); });
      halve(all, f);
    }
  }

  [[nodiscard]] const cell& operator[](std::uint32_t index) const noexcept { return cells_[index]; }
  [[nodiscard]] std::size_t size() const noexcept { return cells_.size(); }
  [[nodiscard]] const cell_census& census() const noexcept { return census_; }

  /// Calls `visit(index)`, in an order in which neighbours are mostly neighbours in the cube.
  template <class Visit>
  void for_each_cell(const Visit& visit) const {
    std::array<std::uint32_t, dimensions * most_halvings + 1> stack{};
    for (std::size_t waiting = 1; waiting > 0;) {
      node at = nodes_[stack[--waiting]];
      for (; at.axis != leaf; at = nodes_[at.index]) stack[waiting++] = at.index + 1;
      visit(at.index);
    }
  }

  /// Halves every cell of less than this rank, unless there would be more than `most_cells`.
  void refine(std::size_t rank, std::size_t most_cells, const piece_function& f) {
    for (std::vector<std::uint32_t> open;; open.clear()) {
      for (std::size_t each = 0; each < (std::min)(rank, plain_rank); ++each) {
        if (cells_.size() + open.size() + census_[each] > most_cells) break;
        for (const std::uint32_t at : by_rank_[each]) {
          if (nodes_[at].axis != leaf) continue;
          const cell& one = cells_[nodes_[at].index];
          if (one.rank == each && one.halvings[one.axis] < most_halvings) {
            open.push_back(nodes_[at].index);
          }
        }
        by_rank_[each].clear();
      }
      if (open.empty()) return;
      halve(open, f);
    }
  }

  /// Makes an edge of each cell that holds the point, and was thought to be all of another piece.
  void report(const sighting& seen) {
    sightings_.push_back(seen);
    report_within(0, {}, {});
  }

 private:
  /// Of a cell, along one axis.
  static constexpr std::size_t edges = std::size_t{1} << (dimensions - 1);
  /// Leaves each cell 128 places along each axis.
  static constexpr int most_halvings = unit_bits - 7;
  static constexpr std::uint32_t leaf = dimensions;

  /// Halved along an axis into the nodes at `index` and the next, or else the cell at `index`.
  struct node {
    std::uint32_t index;
    std::uint32_t axis;
  };

  static std::uint32_t width(int halvings) noexcept { return 1U << (unit_bits - halvings); }
  static std::uint32_t to_fraction(std::uint32_t x) noexcept { return 2 * x - (x >> unit_bits); }
  static std::uint32_t from_fraction(std::uint32_t x) noexcept {
    return x / 2 + (x == ~0U ? 1 : 0);
  }

  /// The corner with this number among those at the lower end of an axis.
  static constexpr std::size_t lower_corner(std::size_t number, std::size_t axis) noexcept {
    return number + (number >> axis << axis);
  }

  /// The function on the corners that come of halving along each axis in turn.
  struct grid {
    /// More would not fit in a block.
    static constexpr int most_levels = dimensions < 4 ? 7 : 6;

    int levels;
    std::array<std::uint8_t, most_cell_dimensions> halvings{};
    std::array<std::uint32_t, dimensions + 1> strides{1};
    std::array<piece_value, block_size> values{};

    grid(int depth, const piece_function& f) : levels(depth) {
      for (int level = 0; level < depth; ++level) ++halvings[axis_at(level)];
      for (std::size_t d = 0; d < dimensions; ++d) {
        strides[d + 1] = strides[d] * ((1U << halvings[d]) + 1);
      }
      bit_block bits;
      for (std::size_t d = 0; d < dimensions; ++d) {
        for (std::uint32_t i = 0; i < strides.back(); ++i) {
          bits[d][i] = to_fraction(i % strides[d + 1] / strides[d] * width(halvings[d]));
        }
      }
      f(bits, std::span(values).first(strides.back()));
    }

    static std::uint32_t axis_at(int level) noexcept {
      return static_cast<std::uint32_t>(level % int{dimensions});
    }
  };

  /// Makes the nodes and cells of a grid from one node down.
  void plant(const grid& from, int level, std::uint32_t at, point low) {
    if (level < from.levels) {
      const std::uint32_t first = branch(at, grid::axis_at(level));
      plant(from, level + 1, first, low);
      low[grid::axis_at(level)] += width(level / int{dimensions} + 1);
      return plant(from, level + 1, first + 1, low);
    }
    cell& one = cells_.emplace_back();
    one.low = low;
    one.halvings = from.halvings;
    one.depth = static_cast<std::uint8_t>(level);
    attach(cells_.size() - 1, at);
    for (std::size_t corner = 0; corner < 2 * edges; ++corner) {
      std::size_t index = 0;
      for (std::size_t d = 0; d < dimensions; ++d) {
        index += from.strides[d] * ((low[d] >> (unit_bits - from.halvings[d])) + (corner >> d & 1));
      }
      one.corners[corner] = from.values[index];
    }
  }

  /// Gives a node two halves, and returns the first.
  std::uint32_t branch(std::uint32_t at, std::uint32_t axis) {
    const auto first = static_cast<std::uint32_t>(nodes_.size());
    nodes_[at] = {first, axis};
    nodes_.emplace_back();
    nodes_.emplace_back();
    return first;
  }

  void attach(std::size_t index, std::uint32_t at) noexcept {
    nodes_[at] = {static_cast<std::uint32_t>(index), leaf};
    cells_[index].node = at;
  }

  static bool holds(const cell& one, const sighting& seen) noexcept {
    for (std::size_t d = 0; d < dimensions; ++d) {
      if (from_fraction(seen.place[d]) - one.low[d] > width(one.halvings[d])) return false;
    }
    return true;
  }

  /// Of the last sighting, in a node that holds it.
  void report_within(std::uint32_t at, point low, std::array<int, dimensions> halvings) {
    const sighting& seen = sightings_.back();
    const auto [index, axis] = nodes_[at];
    if (axis != leaf) {
      const std::uint32_t middle = low[axis] + width(++halvings[axis]);
      if (from_fraction(seen.place[axis]) <= middle) report_within(index, low, halvings);
      low[axis] = middle;
      if (from_fraction(seen.place[axis]) >= middle) report_within(index + 1, low, halvings);
    } else if (cell& one = cells_[index]; one.one_piece && one.corners[0].piece != seen.piece) {
      --census_[one.rank];
      one.intruder = static_cast<std::uint32_t>(sightings_.size());
      assess(index);
    }
  }

  /// Sets a cell's rank, and the axis along which halving it would tell the most.
  void assess(std::uint32_t index) {
    cell& one = cells_[index];
    const std::uint16_t piece = one.corners[0].piece;
    unsigned unlike = 0;
    unsigned least = one.corners[0].level;
    unsigned most = least;
    for (const piece_value& corner : one.corners) {
      unlike |= static_cast<unsigned>(corner.piece ^ piece);
      least = (std::min<unsigned>)(least, corner.level);
      most = (std::max<unsigned>)(most, corner.level);
    }
    if (one.intruder != 0) {
      const sighting& seen = sightings_[one.intruder - 1];
      if (unlike != 0 || seen.piece == piece || !holds(one, seen)) one.intruder = 0;
    }
    one.one_piece = (unlike | one.intruder) == 0;
    one.axis = best_axis(one);

    // Mirrored points do far better on a slope than on a step. Of the discounts tried on the
    // reference scenes, a sixteenth took the fewest projectiles.
    constexpr int slope_discount = 4;
    const int flatness =
        piece_value::level_bits + 1 - static_cast<int>(std::bit_width(most - least));
    const int discount = most > least ? (std::max)(slope_discount + flatness, 0) : int{plain_rank};
    one.rank = static_cast<std::uint8_t>(
        (std::min)(one.depth + (one.one_piece ? discount : 0), int{plain_rank}));
    ++census_[one.rank];
    if (one.rank < plain_rank) by_rank_[one.rank].push_back(one.node);
  }

  /// The one along which the corners differ most. Of axes that tie, the longest.
  [[nodiscard]] std::uint8_t best_axis(const cell& one) const noexcept {
    if (one.intruder != 0) {
      const auto& [place, piece, axis] = sightings_[one.intruder - 1];
      if (axis < dimensions && from_fraction(place[axis]) % width(one.halvings[axis]) != 0) {
        return axis;
      }
    }
    // Twice the halvings. The tail of an endless spread is squeezed against a face of the cube, so
    // a cell that touches one counts as longer.
    std::array<int, dimensions> fineness;
    for (std::size_t d = 0; d < dimensions; ++d) {
      const bool outermost =
          ((one.low[d] - 1) | (one.low[d] + width(one.halvings[d]))) >> unit_bits != 0;
      fineness[d] = one.halvings[d] << (outermost ? 0 : 1);
    }
    // A curved edge bulges out of a cell that is much thinner than the cube of its length.
    const int finest = one.intruder != 0 ? -1 : 3 * (std::ranges::min)(fineness);
    int best = 0;
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      int steps = 0;
      int slope = 0;
      for (std::size_t edge = 0; edge < edges; ++edge) {
        const piece_value& from = one.corners[lower_corner(edge, axis)];
        const piece_value& to = one.corners[lower_corner(edge, axis) + (std::size_t{1} << axis)];
        steps += to.piece != from.piece ? 1 : 0;
        slope += std::abs(to.level - from.level);
      }
      // Sorts by the change, then by length, then by the axis's own number, without a branch.
      const int change = (one.one_piece ? slope : steps) * (fineness[axis] <= finest ? 1 : 0);
      best =
          (std::max)(best, change << 8 | (63 - fineness[axis]) << 2 | (3 - static_cast<int>(axis)));
    }
    return static_cast<std::uint8_t>(3 - best % 4);
  }

  void halve(std::span<const std::uint32_t> open, const piece_function& f) {
    // Fresh pages cost as much as the halving, and each move touches as many again.
    if (const std::size_t size = cells_.size() + open.size(); size > cells_.capacity()) {
      cells_.reserve(4 * size);
      nodes_.reserve(8 * size);
    }
    bit_block bits;
    std::array<piece_value, block_size> middles;
    std::vector<sighting> bulges;
    while (!open.empty()) {
      const auto some = open.first((std::min)(open.size(), block_size / edges));
      open = open.subspan(some.size());
      for (std::size_t i = 0; i < some.size(); ++i) place_middles(cells_[some[i]], bits, i * edges);
      f(bits, std::span(middles).first(some.size() * edges));
      for (std::size_t i = 0; i < some.size(); ++i) {
        split(some[i], &middles[i * edges], [&](std::size_t edge, std::uint8_t axis) {
          sighting& seen = bulges.emplace_back(sighting{{}, middles[i * edges + edge].piece, axis});
          for (std::size_t d = 0; d < dimensions; ++d) seen.place[d] = bits[d][i * edges + edge];
        });
      }
      // By now the halves have reached the cache, and are read without waiting on their stores.
      for (std::size_t i = 0; i < some.size(); ++i) {
        assess(some[i]);
        assess(static_cast<std::uint32_t>(cells_.size() - some.size() + i));
      }
    }
    for (const sighting& seen : bulges) report(seen);
  }

  /// Of the edges that run along a cell's axis.
  static void place_middles(const cell& one, bit_block& bits, std::size_t at) noexcept {
    for (std::size_t d = 0; d < dimensions; ++d) {
      const std::uint32_t half = width(one.halvings[d] + 1);
      for (std::size_t edge = 0; edge < edges; ++edge) {
        const auto halves = 2 * (lower_corner(edge, one.axis) >> d & 1) + (d == one.axis ? 1 : 0);
        bits[d][at + edge] = to_fraction(one.low[d] + static_cast<std::uint32_t>(halves) * half);
      }
    }
  }

  /// The cell becomes its lower half. A piece that shows only in the middle of an edge also enters
  /// the cells that share that edge, so it goes to `bulge(edge, axis)`.
  template <class Bulge>
  void split(std::uint32_t index, const piece_value* middles, const Bulge& bulge) {
    cell& upper = cells_.emplace_back(cells_[index]);
    cell& lower = cells_[index];
    const std::uint8_t axis = lower.axis;
    for (std::size_t edge = 0; edge < edges; ++edge) {
      const std::size_t corner = lower_corner(edge, axis);
      const piece_value middle = middles[edge];
      const piece_value from = lower.corners[corner];
      const piece_value to =
          std::exchange(lower.corners[corner + (std::size_t{1} << axis)], middle);
      upper.corners[corner] = middle;
      // Either test alone is a coin toss, and so no branch.
      if ((std::min)(middle.piece ^ from.piece, middle.piece ^ to.piece) != 0) bulge(edge, axis);
    }
    --census_[lower.rank];
    upper.depth = ++lower.depth;
    upper.halvings[axis] = ++lower.halvings[axis];
    upper.low[axis] = lower.low[axis] + width(lower.halvings[axis]);
    const std::uint32_t first = branch(lower.node, axis);
    attach(index, first);
    attach(cells_.size() - 1, first + 1);
  }

  std::vector<cell> cells_;
  std::vector<node> nodes_;
  std::vector<sighting> sightings_;
  cell_census census_{};
  /// The nodes of cells, and some that have since been halved.
  std::array<std::vector<std::uint32_t>, plain_rank> by_rank_;
};

}  // namespace tickarc::detail
