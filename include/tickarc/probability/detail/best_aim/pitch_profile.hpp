#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/numeric/curve_search.hpp>
#include <tickarc/probability/detail/quadrature/integrate.hpp>

// The chance of a hit at an aim is the chance at each exact pitch, its profile, smoothed by the
// pitch spread. So one profile prices every aim, for the cost of a few integrations.
namespace tickarc::detail {

/// The chance of a hit at each exact pitch, over speed and yaw.
inline column chances_at(const hit_field& field, const column& pitches, double tolerance) {
  column chances(pitches.size());
  if (field.speed.varies()) {
    const auto lines =
        integrate_lines({&field, false}, pitches, column(pitches.size(), tolerance), tolerance);
    std::ranges::transform(lines, chances.begin(), &integral::value);
  } else {
    column speeds(pitches.size(), field.speed.center);
    field.chance(pitches, speeds, chances);
  }
  return chances;
}

/// The profile between two pitches: on a coarse grid, and finely between the edges of the hits.
inline std::vector<curve_point> scan_profile(const hit_field& field, double low, double high,
                                             double tolerance) {
  column pitches = evenly(low, high, degrees(1.5).radians());
  column guides{field.speed.center};
  if (field.speed.varies())
    guides.insert(guides.end(), {field.speed.scan.front(), field.speed.scan.back()});
  column marks;
  for (const edge& one : edge_finder({&field, true}, guides, 1e-6).find(pitches).edges) {
    marks.push_back(one.where);
  }
  std::ranges::sort(marks);
  pitches.insert(pitches.end(), marks.begin(), marks.end());
  marks.insert(marks.begin(), low);
  marks.push_back(high);
  for (std::size_t i = 1; i < marks.size(); ++i) {
    for (const double share : {0.01, 0.25, 0.5, 0.75, 0.99}) {
      pitches.push_back(marks[i - 1] + share * (marks[i] - marks[i - 1]));
    }
  }
  std::ranges::sort(pitches);
  pitches.erase(
      std::unique(pitches.begin(), pitches.end(), [](double a, double b) { return b - a < 1e-12; }),
      pitches.end());

  const column chances = chances_at(field, pitches, tolerance);
  std::vector<curve_point> points(pitches.size());
  for (std::size_t i = 0; i < points.size(); ++i) points[i] = {pitches[i], chances[i]};
  return points;
}

/// A profile, straight between its points, convolved exactly with a table of the pitch spread.
class smoothed_profile {
 public:
  /// The field's pitch axis is that of an aim of 0.
  smoothed_profile(const hit_field& field, std::vector<curve_point> points, double tolerance)
      : points_(std::move(points)),
        low_(field.pitch.scan.front()),
        step_((field.pitch.scan.back() - low_) / cells),
        cdf_(cells + 1),
        area_(cells + 1) {
    for (std::size_t i = 0; i <= cells; ++i) cdf_[i] = low_ + step_ * static_cast<double>(i);
    field.pitch.cdf(cdf_);
    cdf_.front() = 0;
    cdf_.back() = 1;
    for (std::size_t i = 1; i <= cells; ++i) {
      area_[i] = area_[i - 1] + step_ * (cdf_[i - 1] + cdf_[i]) / 2;
    }
    for (std::size_t i = 1; i < cells; ++i) {
      if (mass_in(i) > mass_in(heaviest_)) heaviest_ = i;
    }
    refine(field, tolerance);
  }

  [[nodiscard]] const std::vector<curve_point>& points() const noexcept { return points_; }

  /// The offset at which the spread peaks.
  [[nodiscard]] double densest() const noexcept {
    return low_ + step_ * (static_cast<double>(heaviest_) + 0.5);
  }

  /// False if much of the spread lies in one cell of its table, and the profile is only a few wide.
  [[nodiscard]] bool resolved() const {
    double area = 0;
    for (std::size_t i = 1; i < points_.size(); ++i) {
      area += (points_[i].x - points_[i - 1].x) * (points_[i].y + points_[i - 1].y) / 2;
    }
    return mass_in(heaviest_) < 1.0 / 16 || area > 16 * step_ * highest(points_).y;
  }

  /// By parts: the profile past the spread's end, less each rise times the mean cdf across it.
  double operator()(double aim) const {
    auto point = std::ranges::upper_bound(points_, aim + low_, {}, &curve_point::x);
    if (point != points_.begin()) --point;
    double area = area_below(point->x - aim);
    double sum = 0;
    for (; point + 1 != points_.end() && point->x - aim < low_ + step_ * cells; ++point) {
      const double next = area_below(point[1].x - aim);
      sum += (point[1].y - point->y) * (next - area) / (point[1].x - point->x);
      area = next;
    }
    return point->y - sum;
  }

 private:
  static constexpr std::size_t cells = 1024;

  [[nodiscard]] double mass_in(std::size_t cell) const noexcept {
    return cdf_[cell + 1] - cdf_[cell];
  }

  [[nodiscard]] double area_below(double offset) const noexcept {
    const double place = (offset - low_) / step_;
    if (place <= 0) return 0;
    if (place >= cells) return area_.back() + (place - cells) * step_;
    const auto i = static_cast<std::size_t>(place);
    const double part = place - static_cast<double>(i);
    return area_[i] + step_ * part * (cdf_[i] + part * (cdf_[i + 1] - cdf_[i]) / 2);
  }

  /// Halves each span until its bend, times the most of the spread that can lie on it, is small.
  void refine(const hit_field& field, double tolerance) {
    std::vector<std::pair<curve_point, curve_point>> open;
    for (std::size_t i = 1; i < points_.size(); ++i) {
      if (points_[i - 1].y != points_[i].y) open.emplace_back(points_[i - 1], points_[i]);
    }
    const double center = field.pitch.center;
    for (int round = 0; round < 16 && !open.empty(); ++round) {
      column pitches;
      for (const auto& [a, b] : open) pitches.push_back((a.x + b.x) / 2);
      const column chances = chances_at(field, pitches, tolerance);
      std::size_t next = 0;
      for (const auto& [a, b] : std::exchange(open, {})) {
        const curve_point middle{pitches[next], chances[next]};
        ++next;
        points_.push_back(middle);
        const double width = b.x - a.x;
        const auto mass_at = [&](double x) {
          return (area_below(x + width) - 2 * area_below(x) + area_below(x - width)) / width;
        };
        const double mass = greater(mass_at(center), mass_at(densest()));
        if (std::abs(middle.y - (a.y + b.y) / 2) * mass > tolerance && width > 1e-10) {
          open.insert(open.end(), {{a, middle}, {middle, b}});
        }
      }
    }
    std::ranges::sort(points_, {}, &curve_point::x);
  }

  std::vector<curve_point> points_;
  double low_;
  double step_;
  column cdf_;
  column area_;  // Under the cdf.
  std::size_t heaviest_ = 0;
};

/// The best aim, in radians, from `low` to `high`, and about its chance. A shot that the spread
/// takes past the vertical counts as a miss. None where the spread is too sharp for its table.
inline std::optional<curve_point> best_pitch(const hit_field& field, double low, double high,
                                             double tolerance) {
  const double below = field.pitch.scan.front();
  const double above = field.pitch.scan.back();
  constexpr double vertical = degrees(90).radians();
  const double from = greater(low + below, -vertical);
  const double to = lesser(high + above, vertical);
  if (field.bounds.values.empty() || from > to) return curve_point{low, 0};
  auto points = scan_profile(field, from, to, tolerance / 2);
  if (highest(points).y <= 0) return curve_point{low, 0};
  if (above - below < 1e-9) {
    const auto chance = [&](double pitch) { return chances_at(field, {pitch}, tolerance / 8)[0]; };
    const curve_point best =
        middle_of_top(chance, std::move(points), field.speed.varies() ? tolerance / 2 : 1e-12, 22);
    return curve_point{best.x - below, best.y};
  }

  // A step, wide enough to divide by.
  constexpr double sheer = 1e-10;
  if (low + below < from) points.insert(points.begin(), {from - sheer, 0});
  if (high + above > to) points.push_back({to + sheer, 0});
  const smoothed_profile chance(field, std::move(points), tolerance / 2);
  if (!chance.resolved()) return std::nullopt;
  column offsets{field.pitch.center};
  if (const double aside = chance.densest() - field.pitch.center;
      std::abs(aside) > (above - below) / 256) {
    offsets.insert(offsets.end(), {field.pitch.center + aside, field.pitch.center - aside});
  }
  column aims = evenly(low, high, greater((above - below) / 12, (high - low) / 500));
  for (const curve_point& point : chance.points()) {
    for (const double offset : offsets) {
      if (const double aim = point.x - offset; aim > low && aim < high) aims.push_back(aim);
    }
  }
  std::ranges::sort(aims);
  return middle_of_top(std::cref(chance), scan(std::cref(chance), aims), tolerance / 4, 20);
}

}  // namespace tickarc::detail
