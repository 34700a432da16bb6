#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/numeric/keyed_sums.hpp>
#include <tickarc/probability/detail/outlines/pattern.hpp>

// The chance that a pattern falls in each region of a picture, by Green's theorem.
//
// For spreads of yaw and pitch it is the integral of F(x) dG(y) round the region, where F and G
// are their distribution functions. For a cone it is that of F(t) da / 2 pi, where t is the tilt
// from the cone's axis u, F its distribution function, and a the angle about that axis. On the
// sphere, a step from direction p to q has da = u . (q x p) / sin^2 t.
namespace tickarc::detail {

template <lane V>
class outline_integral {
 public:
  /// The midpoint rule takes steps of at most `step_at(place)`, and of a share of their line, so
  /// that a small region has several. The pattern must outlive it.
  outline_integral(const pattern& spread, const picture& outcomes,
                   const std::function<double(plane_point)>& step_at, double line_share)
      : pattern_(&spread) {
    if (spread.round) {
      const double edge = spread.round->half_angle.radians();
      scale_ = 1 / (spread.round->fill == cone_fill::area ? std::pow(std::sin(edge / 2), 2) : edge);
    }
    std::map<std::pair<std::int64_t, std::int64_t>, std::size_t> known;
    outcomes.for_each_outline([&](std::span<const plane_point> line, auto left, auto right) {
      const auto [found, is_new] = known.try_emplace({left, right}, borders_.size());
      if (is_new) borders_.push_back({left, right});
      const double longest = greater(line_share * length_of(line), 1e-13);
      add_line(
          line, [&](plane_point place) { return lesser(step_at(place), longest); },
          borders_[found->second]);
    });
  }

  [[nodiscard]] double steps() const noexcept { return steps_; }

  /// For the pattern with this centre. They sum to 1.
  [[nodiscard]] keyed_sums chances(plane_point center) const {
    keyed_sums sums;
    sums.add(0, 1);
    for (const border& one : borders_) {
      const double along = pattern_->round ? round_cone(one, center) : round_angles(one, center);
      sums.add(one.left, along);
      sums.add(one.right, -along);
    }
    // The rule's own error can leave a region that the pattern misses just below zero.
    const std::vector<keyed_sums::entry> entries = sums.entries();
    double total = 0;
    for (const auto& [key, sum] : entries) total += greater(sum, 0.0);
    keyed_sums kept;
    for (const auto& [key, sum] : entries) {
      if (sum > 0) kept.add(key, sum / total);
    }
    return kept;
  }

 private:
  static constexpr std::size_t width = lane_count<V>;

  struct vec3_list {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> z;

    /// Zeros fill the last batch.
    void set(std::size_t i, const vec3& value) {
      for (auto* list : {&x, &y, &z}) list->resize(i - i % width + width);
      x[i] = value.x;
      y[i] = value.y;
      z[i] = value.z;
    }
    [[nodiscard]] basic_vec3<V> get(std::size_t i) const noexcept {
      return {load<V>(&x[i]), load<V>(&y[i]), load<V>(&z[i])};
    }
  };

  /// The steps of all the lines between two keys.
  struct border {
    std::int64_t left;
    std::int64_t right;
    std::size_t size = 0;
    /// For a cone, each step's middle direction and its sum of q x p. For yaw and pitch, only the
    /// first: its mean x, and the y of its two ends.
    vec3_list places{};
    vec3_list turns{};
  };

  /// A little over, so that rounding leaves no last step of no length.
  static double length_of(std::span<const plane_point> line) noexcept {
    double sum = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
      sum += length(vec3{line[i].x - line[i - 1].x, line[i].y - line[i - 1].y, 0});
    }
    return 1.001 * sum;
  }

  /// A step may have many corners. It keeps the area that they sweep, so they cost nothing more.
  void add_line(std::span<const plane_point> line,
                const std::function<double(plane_point)>& step_at, border& into) {
    std::vector<plane_point> corners{line.front()};
    double room = step_at(line.front());
    for (const plane_point& next : line.subspan(1)) {
      for (;;) {
        const plane_point from = corners.back();
        const double way = std::sqrt((next.x - from.x) * (next.x - from.x) +
                                     (next.y - from.y) * (next.y - from.y));
        if (way <= room) {
          corners.push_back(next);
          room -= way;
          break;
        }
        corners.push_back(
            {std::lerp(from.x, next.x, room / way), std::lerp(from.y, next.y, room / way)});
        add_step(corners, into);
        corners = {corners.back()};
        room = step_at(corners.back());
      }
    }
    add_step(corners, into);
  }

  void add_step(std::span<const plane_point> corners, border& into) {
    const plane_point start = corners.front();
    const plane_point end = corners.back();
    if (pattern_->round) {
      vec3 turn{};
      vec3 last = pattern::direction(start.x, start.y);
      for (const plane_point& one : corners.subspan(1)) {
        const vec3 next = pattern::direction(one.x, one.y);
        turn += cross(next, last);
        last = next;
      }
      into.places.set(into.size, pattern::direction((start.x + end.x) / 2, (start.y + end.y) / 2));
      into.turns.set(into.size, turn);
    } else {
      if (end.y == start.y) return;
      double area = 0;
      for (std::size_t i = 1; i < corners.size(); ++i) {
        area += (corners[i - 1].x + corners[i].x) / 2 * (corners[i].y - corners[i - 1].y);
      }
      into.places.set(into.size, {area / (end.y - start.y), start.y, end.y});
    }
    ++into.size;
    ++steps_;
  }

  [[nodiscard]] double round_angles(const border& one, plane_point center) const {
    const auto& [middles, starts, ends] = one.places;
    double sum = 0;
    for (std::size_t i = 0; i < one.size; ++i) {
      const double rise =
          pattern_->pitch(ends[i] - center.y) - pattern_->pitch(starts[i] - center.y);
      sum += pattern_->yaw(middles[i] - center.x) * rise;
    }
    return sum;
  }

  /// From the haversine. Under 11 degrees, the series is right to 1e-9 of it.
  static V angle_of(const V& haversine) noexcept {
    if (any(haversine > V(0.01))) return V(2) * asin(sqrt(haversine));
    return sqrt(haversine) * power_series<4>(haversine, [](std::size_t i) {
             return std::array{2.0, 1.0 / 3, 3.0 / 20, 5.0 / 56}[i];
           });
  }

  [[nodiscard]] TICKARC_DETAIL_KERNEL double round_cone(const border& one,
                                                        plane_point center) const noexcept {
    const basic_vec3<V> axis = splat<V>(pattern::direction(center.x, center.y));
    const auto sum_with = [&](const auto& cdf) {
      V sum(0);
      for (std::size_t i = 0; i < one.size; i += width) {
        const basic_vec3<V> apart = one.places.get(i) - axis;
        const V haversine = nonzero(dot(apart, apart) * V(0.25));
        sum += cdf(haversine) * dot(axis, one.turns.get(i)) / (haversine * (V(1) - haversine));
      }
      double total = 0;
      for (const double part : lanes_of(sum)) total += part;
      return total / (8 * std::numbers::pi);
    };
    const cone_fill fill = pattern_->round->fill;
    const V scale(scale_);
    if (fill == cone_fill::area) {
      return sum_with([&](const V& haversine) { return lesser(haversine * scale, V(1)); });
    }
    if (fill == cone_fill::radius) {
      return sum_with(
          [&](const V& haversine) { return lesser(angle_of(haversine) * scale, V(1)); });
    }
    return sum_with([&](const V& haversine) {
      const V sigmas = angle_of(haversine) * scale;
      return V(1) - binary_exp(greater(sigmas * sigmas * V(-std::numbers::log2e / 2), V(-120)));
    });
  }

  const pattern* pattern_;
  std::vector<border> borders_;
  double steps_ = 0;
  double scale_ = 0;  // One over a cone's half angle, or over its haversine if it fills its area.
};

}  // namespace tickarc::detail
