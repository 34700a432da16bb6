#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/core/lane.hpp>

// A rectangle of the plane, parted into regions that each have a key. It is kept as rows. Where
// two neighbouring rows have the same keys their edges are joined by straight lines, and elsewhere
// the lower one holds up to the next. Outside the rectangle the key is 0.
namespace tickarc::detail {

struct plane_point {
  double x;
  double y;
};

struct picture_row {
  double y;
  std::vector<double> edges{};        ///< Ascending, from one side of the rectangle to the other.
  std::vector<std::int64_t> keys{0};  ///< Before each edge, and after the last.

  [[nodiscard]] bool joins(const picture_row& other) const { return keys == other.keys; }

  /// On the lines to another row's edges, if it joins that one.
  [[nodiscard]] picture_row towards(const picture_row& other, double height) const {
    picture_row made{height, edges, keys};
    if (!joins(other)) return made;
    const double share = (height - y) / (other.y - y);
    for (std::size_t i = 0; i < edges.size(); ++i)
      made.edges[i] += share * (other.edges[i] - edges[i]);
    return made;
  }
};

/// Calls `visit(from, to, key in a, key in b)` for each stretch in which two rows differ.
template <class Visit>
void for_each_difference(const picture_row& a, const picture_row& b, const Visit& visit) {
  std::size_t i = 0;
  std::size_t j = 0;
  for (double from = 0; i < a.edges.size() || j < b.edges.size();) {
    const bool in_a = j == b.edges.size() || (i < a.edges.size() && a.edges[i] < b.edges[j]);
    const double to = in_a ? a.edges[i] : b.edges[j];
    if (a.keys[i] != b.keys[j] && to > from) visit(from, to, a.keys[i], b.keys[j]);
    ++(in_a ? i : j);
    from = to;
  }
}

class picture {
 public:
  /// At least two, by ascending height.
  explicit picture(std::vector<picture_row> rows)
      : rows_(std::move(rows)),
        bins_per_unit_(static_cast<double>(bins_per_row * rows_.size()) /
                       (rows_.back().y - rows_.front().y)) {
    for (std::size_t i = 0; i + 1 < rows_.size(); ++i) {
      add_band(rows_[i], rows_[i].towards(rows_[i + 1], rows_[i + 1].y));
      band_of_bin_.resize(bin_of(rows_[i + 1].y) + 1, static_cast<std::uint32_t>(i));
    }
    add_band({rows_.back().y}, {remote});
  }

  /// The key at each point. It bisects their rows' sides in step, so that the loads overlap.
  template <std::size_t Count>
  [[nodiscard]] std::array<std::int64_t, Count> keys_at(std::span<const double, Count> xs,
                                                        std::span<const double, Count> ys) const {
    struct search {
      const side* passed;
      std::size_t left;  // Of the sides from there on, which may be the last that is passed.
      double rise;
    };
    std::array<search, Count> searches;
    std::size_t most = 0;
    for (std::size_t i = 0; i < Count; ++i) {
      const band& within = band_at(ys[i]);
      searches[i] = {&sides_[within.first], within.count, ys[i] - within.bottom};
      most = (std::max)(most, within.count);
    }
    for (; most > 1; most -= most / 2) {
      for (std::size_t i = 0; i < Count; ++i) {
        auto& [passed, left, rise] = searches[i];
        const std::size_t half = left / 2;
        passed += half * (passed[half].x + passed[half].slope * rise <= xs[i] ? 1 : 0);
        left -= half;
      }
    }
    std::array<std::int64_t, Count> keys;
    std::ranges::transform(searches, keys.begin(),
                           [](const search& one) { return one.passed->key; });
    return keys;
  }

  /// Calls `visit(points, key on the left, key on the right)` for each line between two regions.
  /// Together they close round every region.
  template <class Visit>
  void for_each_outline(const Visit& visit) const {
    picture_row below{rows_.front().y};
    const auto seam = [&](const picture_row& above) {
      for_each_difference(above, below, [&](double from, double to, auto left, auto right) {
        visit(std::vector<plane_point>{{from, below.y}, {to, below.y}}, left, right);
      });
    };
    for (std::size_t first = 0, last = 0; first + 1 < rows_.size(); first = last) {
      const picture_row& start = rows_[first];
      seam(start);
      do ++last;
      while (last + 1 < rows_.size() && rows_[last].joins(start));
      below = rows_[last - 1].towards(rows_[last], rows_[last].y);
      for (std::size_t j = 0; j < start.edges.size(); ++j) {
        if (start.keys[j] == start.keys[j + 1]) continue;
        std::vector<plane_point> line;
        for (std::size_t i = first; i < last; ++i) line.push_back({rows_[i].edges[j], rows_[i].y});
        line.push_back({below.edges[j], below.y});
        visit(line, start.keys[j], start.keys[j + 1]);
      }
    }
    seam({below.y});
  }

 private:
  /// Rows crowd where outlines turn, and this many keep most bins within one band.
  static constexpr std::size_t bins_per_row = 8;

  static constexpr double remote = 1e300;

  struct side {
    double x;  ///< At the band's bottom.
    double slope;
    std::int64_t key;  ///< After it.
  };

  /// Between two rows, or above the last. Its first side is far to the left.
  struct band {
    double bottom;
    double top;
    std::size_t first;  ///< Of its sides.
    std::size_t count;
  };

  void add_band(const picture_row& row, const picture_row& top) {
    bands_.push_back({row.y, top.y, sides_.size(), row.keys.size()});
    sides_.push_back({-remote, 0, 0});
    for (std::size_t i = 0; i < row.edges.size(); ++i) {
      sides_.push_back(
          {row.edges[i], (top.edges[i] - row.edges[i]) / (top.y - row.y), row.keys[i + 1]});
    }
  }

  /// Outside the rectangle, it is the one above it.
  [[nodiscard]] const band& band_at(double y) const noexcept {
    if (!(y >= bands_.front().bottom && y < bands_.back().bottom)) return bands_.back();
    const band* within = &bands_[band_of_bin_[bin_of(y)]];
    within += y >= within->top ? 1 : 0;  // A coin toss, and so no branch.
    while (y >= within->top) ++within;
    return *within;
  }

  [[nodiscard]] std::size_t bin_of(double y) const noexcept {
    return static_cast<std::size_t>(static_cast<int>((y - rows_.front().y) * bins_per_unit_));
  }

  std::vector<picture_row> rows_;
  double bins_per_unit_;
  std::vector<band> bands_;
  std::vector<side> sides_;
  std::vector<std::uint32_t> band_of_bin_;  // The lowest that enters it.
};

}  // namespace tickarc::detail
