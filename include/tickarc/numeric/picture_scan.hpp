#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/numeric/picture.hpp>

// Makes a picture of a function that is constant in pieces. Each row's edges are found by
// bisection, and rows are added wherever straight lines between them would not do. That proves
// nothing: a piece that no row meets is left out, so the picture must be checked.
namespace tickarc::detail {

/// One axis of a picture, and how much each part of it matters.
struct picture_axis {
  double bound;  ///< It runs from minus this.
  double center;
  double width;  ///< About that of the part that matters most.

  /// The whole line measures 1.
  [[nodiscard]] double measure(double place) const noexcept {
    const double off = place - center;
    return off / (2 * std::sqrt(off * off + width * width));
  }
  /// The length that measures 1, where the measure is as dense as here.
  [[nodiscard]] double stretch(double place) const noexcept {
    const double square = (place - center) * (place - center) + width * width;
    return 2 * square * std::sqrt(square) / (width * width);
  }
  /// The bounds, and places between them that part it into equal measures.
  [[nodiscard]] std::vector<double> marks(std::size_t parts) const {
    std::vector<double> places{-bound};
    for (std::size_t i = 1; i < parts; ++i) {
      // Off the middle, where an edge of a symmetric picture would lie on a mark.
      const double share = (static_cast<double>(i) + 0.23) / static_cast<double>(parts);
      const double sine = 2 * std::lerp(measure(-bound), measure(bound), share);
      places.push_back(center + width * sine / std::sqrt(1 - sine * sine));
    }
    places.push_back(bound);
    return places;
  }
};

using key_function = std::function<std::vector<std::int64_t>(std::span<const plane_point>)>;

class picture_scanner {
 public:
  /// `error` is about the measure of the area that may have the wrong key.
  picture_scanner(picture_axis across, picture_axis up, key_function keys_at, double error)
      : across_(across),
        up_(up),
        keys_at_(std::move(keys_at)),
        edge_error_(error),
        band_error_(2.5 * std::pow(error, 1.5)) {}

  /// Counts down the values of the function that it takes. None if they run out.
  [[nodiscard]] std::optional<picture> scan(double& values_left) {
    std::vector<request> requests;
    // The first grid takes about a tenth of the values.
    const auto parts = static_cast<std::size_t>(clamped(0.1 / std::sqrt(edge_error_), 16.0, 96.0));
    for (const double y : up_.marks(parts)) {
      requests.push_back({rows_.size(), across_.marks(parts)});
      rows_.push_back({{y}});
    }
    for (int pass = 0; !requests.empty(); ++pass) {
      if (pass == most_passes || !scan_rows(requests, values_left)) return std::nullopt;
      requests = add_rows();
    }
    std::vector<picture_row> rows;
    rows.reserve(rows_.size());
    for (scanned_row& one : rows_) rows.push_back(std::move(one.row));
    return picture(std::move(rows));
  }

 private:
  /// Each halves a band, or follows a thin piece a little further.
  static constexpr int most_passes = 200;
  /// What a band is taken to have wrong, until a row has been put through it.
  static constexpr double unknown_gap = 0.01;

  struct scanned_row {
    picture_row row;
    /// In the middle of the band above it, about the measure that has the wrong key. It is
    /// negative until that is known.
    double gap = -1;
  };

  /// A row to scan, and where to look.
  struct request {
    std::size_t index;
    std::vector<double> places;
    std::optional<picture_row> expected{};  ///< If it is in the middle of a joined band.
  };

  /// Of one row. Its two ends have different keys.
  struct bracket {
    std::size_t index;
    double low;
    double high;
    std::int64_t low_key;
    std::int64_t high_key;

    [[nodiscard]] double middle() const noexcept { return (low + high) / 2; }
  };

  [[nodiscard]] double difference(const picture_row& a, const picture_row& b) const {
    double sum = 0;
    for_each_difference(a, b, [&](double from, double to, auto /*in_a*/, auto /*in_b*/) {
      sum += (to - from) / across_.stretch(clamped(across_.center, from, to));
    });
    return sum;
  }

  /// Puts an empty row in the middle of each band that needs one.
  std::vector<request> add_rows() {
    std::vector<request> requests;
    std::vector<scanned_row> rows;
    std::vector<bool> halved(rows_.size());
    for (std::size_t i = 0; i + 1 < rows_.size(); ++i) {
      const picture_row& next = rows_[i + 1].row;
      auto& [row, gap] = rows_[i];
      if (gap < 0 && !row.joins(next)) gap = difference(row, next);
      const double height = up_.measure(next.y) - up_.measure(row.y);
      halved[i] = height * (gap < 0 ? unknown_gap : gap) > band_error_;
    }
    const auto broken = [&](std::size_t i) {
      return halved[i] && !rows_[i].row.joins(rows_[i + 1].row);
    };
    std::size_t index = 0;
    for (std::size_t i = 0; i < rows_.size(); ++i, ++index) {
      // A row may lack a piece only because it was too thin for the places that were tried.
      if (broken(i) || (i > 0 && broken(i - 1))) requests.push_back(look_again(i, index));
      if (halved[i]) requests.push_back(look_between(i, ++index));
    }
    rows.reserve(index);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      rows.push_back(std::move(rows_[i]));
      if (halved[i]) rows.push_back({{(rows.back().row.y + rows_[i + 1].row.y) / 2}});
    }
    rows_ = std::move(rows);
    return requests;
  }

  /// The middle of each of a row's pieces, where another row's edges lead them. An index that is
  /// past either end stands for no row.
  void add_middles(std::size_t from, std::size_t other, double y, request& into) const {
    if (from >= rows_.size()) return;
    const picture_row& row = rows_[from].row;
    const picture_row led = other < rows_.size() ? row.towards(rows_[other].row, y) : row;
    for (std::size_t i = 1; i < led.edges.size(); ++i) {
      into.places.push_back((led.edges[i - 1] + led.edges[i]) / 2);
    }
  }

  void add_brackets(const picture_row& row, double measure, request& into) const {
    for (const double edge : std::span(row.edges).subspan(1, row.edges.size() - 2)) {
      const double half = measure * across_.stretch(edge) / 2;
      into.places.insert(into.places.end(), {edge - half, edge + half});
    }
  }

  [[nodiscard]] request look_again(std::size_t i, std::size_t index) const {
    request made{index, {}};
    const picture_row& row = rows_[i].row;
    add_brackets(row, 2 * edge_error_, made);
    add_middles(i, rows_.size(), row.y, made);
    add_middles(i - 1, i - 2, row.y, made);
    add_middles(i + 1, i + 2, row.y, made);
    return made;
  }

  [[nodiscard]] request look_between(std::size_t i, std::size_t index) const {
    request made{index, {}};
    const auto& [row, gap] = rows_[i];
    const double y = (row.y + rows_[i + 1].row.y) / 2;
    if (row.joins(rows_[i + 1].row)) {
      made.expected = row.towards(rows_[i + 1].row, y);
      add_middles(i, i + 1, y, made);
      // The first holds a straight edge and needs no bisecting, and the second most curved ones.
      add_brackets(*made.expected, 0.99 * edge_error_, made);
      if (gap > edge_error_) add_brackets(*made.expected, 3 * gap, made);
      // Its two rows may be about to gain a piece from their other sides.
      if (i > 0 && !row.joins(rows_[i - 1].row)) add_middles(i - 1, i - 2, y, made);
      if (i + 2 < rows_.size() && !row.joins(rows_[i + 2].row)) add_middles(i + 2, i + 3, y, made);
    } else {
      add_middles(i, i - 1, y, made);
      add_middles(i + 1, i + 2, y, made);
    }
    return made;
  }

  /// False if that would take too many values.
  bool scan_rows(std::vector<request>& requests, double& values_left) {
    std::vector<plane_point> points;
    for (auto& [index, places, expected] : requests) {
      std::erase_if(places, [&](double x) { return !(std::abs(x) < across_.bound); });
      places.insert(places.end(), {-across_.bound, across_.bound});
      std::ranges::sort(places);
      for (const double x : places) points.push_back({x, rows_[index].row.y});
    }
    const std::vector<std::int64_t> keys = keys_at_(points);
    values_left -= static_cast<double>(points.size());
    std::vector<bracket> open;
    std::vector<std::int64_t> first_keys;
    const std::int64_t* key = keys.data();
    for (const auto& [index, places, expected] : requests) {
      first_keys.push_back(*key++);
      for (std::size_t i = 1; i < places.size(); ++i, ++key) {
        if (key[-1] != *key) open.push_back({index, places[i - 1], places[i], key[-1], *key});
      }
    }
    if (!narrow(open, values_left)) return false;

    auto edge = open.begin();
    for (std::size_t i = 0; i < requests.size(); ++i) {
      const std::size_t index = requests[i].index;
      picture_row found{rows_[index].row.y, {-across_.bound}, {0, first_keys[i]}};
      for (; edge != open.end() && edge->index == index; ++edge) {
        found.edges.push_back(edge->middle());
        found.keys.push_back(edge->high_key);
      }
      found.edges.push_back(across_.bound);
      found.keys.push_back(0);
      keep(std::move(found), requests[i]);
    }
    return true;
  }

  void keep(picture_row found, const request& asked) {
    scanned_row& into = rows_[asked.index];
    if (found.joins(into.row)) return;
    // Halving a band leaves a quarter of a curve's gap.
    const bool as_expected =
        asked.expected && found.joins(*asked.expected) && rows_[asked.index - 1].row.joins(found);
    into.gap = as_expected ? difference(found, *asked.expected) / 4 : -1;
    if (asked.index > 0) rows_[asked.index - 1].gap = into.gap;
    into.row = std::move(found);
  }

  /// Bisects until each bracket is narrow. They end in order. False if that takes too many values.
  bool narrow(std::vector<bracket>& brackets, double& values_left) {
    std::vector<bracket> open = std::exchange(brackets, {});
    std::vector<plane_point> points;
    while (!open.empty()) {
      points.clear();
      std::erase_if(open, [&](const bracket& one) {
        const bool done = one.high - one.low <= edge_error_ * across_.stretch(one.middle());
        if (done) brackets.push_back(one);
        if (!done) points.push_back({one.middle(), rows_[one.index].row.y});
        return done;
      });
      values_left -= static_cast<double>(points.size());
      if (values_left < 0) return false;
      const std::vector<std::int64_t> keys = keys_at_(points);
      for (std::size_t i = 0; i < keys.size(); ++i) {
        bracket lower = open[i];
        bracket upper = lower;
        lower.high = upper.low = points[i].x;
        lower.high_key = upper.low_key = keys[i];
        open[i] = keys[i] == lower.low_key ? upper : lower;
        if (keys[i] != lower.low_key && keys[i] != upper.high_key) open.push_back(upper);
      }
    }
    std::ranges::sort(brackets, {},
                      [](const bracket& one) { return std::pair(one.index, one.low); });
    return true;
  }

  picture_axis across_;
  picture_axis up_;
  key_function keys_at_;
  double edge_error_;  // The widest bracket that stands for an edge.
  // What one band may have wrong. A curve's bands have that as the cube of their height, and so all
  // of them together as its power of 2/3. Its factor was measured on a figure of five parts.
  double band_error_;
  std::vector<scanned_row> rows_;
};

}  // namespace tickarc::detail
