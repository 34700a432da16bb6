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
      const picture_row& row = rows_[i];
      const picture_row top = row.towards(rows_[i + 1], rows_[i + 1].y);
      bands_.push_back({row.y, top.y, sides_.size(), row.edges.size()});
      for (std::size_t j = 0; j < row.edges.size(); ++j) {
        sides_.push_back(
            {row.edges[j], (top.edges[j] - row.edges[j]) / (top.y - row.y), row.keys[j + 1]});
      }
      band_of_bin_.resize(bin_of(top.y) + 1, static_cast<std::uint32_t>(i));
    }
  }

  [[nodiscard]] std::int64_t key_at(plane_point place) const noexcept {
    if (!(place.y >= bands_.front().bottom && place.y < bands_.back().top)) return 0;
    const band* within = &bands_[band_of_bin_[bin_of(place.y)]];
    while (place.y >= within->top) ++within;
    const double rise = place.y - within->bottom;
    std::size_t passed = 0;
    for (const side& one : std::span(sides_).subspan(within->first, within->count)) {
      passed += one.x + one.slope * rise <= place.x ? 1 : 0;
    }
    return passed == 0 ? 0 : sides_[within->first + passed - 1].key;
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

  struct side {
    double x;  ///< At the band's bottom.
    double slope;
    std::int64_t key;  ///< After it.
  };

  /// Between two rows.
  struct band {
    double bottom;
    double top;
    std::size_t first;  ///< Of its sides.
    std::size_t count;
  };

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
