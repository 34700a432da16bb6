#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include <tickarc/core/lane.hpp>
#include <tickarc/core/power_series.hpp>

namespace tickarc::detail {

/// The misses (see standing_target.hpp) at which the chance of a hit changes its formula,
/// ascending. Up to the first, the chance is `best`; past the last it is 0.
struct miss_bounds {
  static constexpr std::size_t most = 5;

  std::vector<double> values;
  double best = 0;
  bool starts_with_plateau = false;  ///< The chance leaves the first bound with no slope.
  double outline = 0;  ///< The miss at which some yaw, drawn or not, just touches; 0 if it moves.
};

/// The integral over yaw, in closed form: the chance that a trajectory with a given miss hits.
template <class Offsets>
class yaw_window {
 public:
  /// `bearing` is the target's, in radians from the aim.
  yaw_window(const Offsets& yaw, double bearing, double top_level) noexcept
      : yaw_(yaw),
        bearing_(std::abs(bearing) < 1e-15 ? 0 : std::remainder(bearing, 2 * pi)),
        top_level_(top_level),
        turns_(static_cast<int>((std::abs(bearing_) + greater(yaw.high(), -yaw.low()) + pi) /
                                (2 * pi))) {}

  template <lane V>
  [[nodiscard]] V chance(const V& miss) const {
    return chance_within(half_width(miss));
  }

  /// The two halves of chance(), for a caller that has many values to take through each.
  /// The half-width of the window is negative if no yaw hits.
  template <lane V>
  [[nodiscard]] V half_width(const V& miss) const noexcept {
    const V zero = splat<V>(0);
    const V outside = greater(miss, zero);
    const V level = splat<V>(top_level_) - outside * outside;
    return select(level >= zero, half_width_at(greater(level, zero)), splat<V>(-1));
  }
  template <lane V>
  [[nodiscard]] V chance_within(const V& half) const {
    const V zero = splat<V>(0);
    return any(half >= zero) ? select(half >= zero, within(greater(half, zero)), zero) : zero;
  }

  /// The chance that rounding decides, where the target's side lies on the spread's centre.
  [[nodiscard]] double rounding() const {
    constexpr double blur = 1e-11;
    const double center = yaw_.center();
    if (std::abs(std::abs(bearing_ - center) - half_width_at(top_level_)) > blur) return 0;
    return yaw_.cdf(center + 2 * blur) - yaw_.cdf(center - 2 * blur);
  }

  [[nodiscard]] miss_bounds bounds(bool has_plateau) const {
    const double widest = 2 * std::asin(std::sqrt(top_level_ / 2));
    const double before = bearing_ - yaw_.low();
    const double after = yaw_.high() - bearing_;
    const double first_hit = turns_ > 0 ? 0 : greater(0.0, -lesser(before, after));
    miss_bounds result{{}, chance(0.0), false, std::sqrt(top_level_)};
    if (first_hit > widest) return result;

    result.starts_with_plateau = has_plateau && greater(before, after) > widest;
    if (result.starts_with_plateau) result.values.push_back(0);
    for (const double half_width :
         {first_hit, std::abs(bearing_ - yaw_.center()), std::abs(before), std::abs(after)}) {
      if (half_width > widest) continue;
      const double level = 2 * std::sin(half_width / 2) * std::sin(half_width / 2);
      result.values.push_back(std::sqrt(greater(top_level_ - level, 0.0)));
    }
    // With no plateau and no saturation, the chance varies all the way down.
    if (!result.starts_with_plateau && greater(before, after) > widest) result.values.push_back(-1);
    std::ranges::sort(result.values);
    result.values.erase(std::unique(result.values.begin(), result.values.end()),
                        result.values.end());
    return result;
  }

 private:
  static constexpr double pi = std::numbers::pi;

  /// The angle whose cosine is 1 - level.
  template <lane V>
  [[nodiscard]] V half_width_at(const V& level) const noexcept {
    const V square = splat<V>(0.5) * level;
    if (top_level_ > 0.02) return V(2) * asin(sqrt(square));
    // A target under 23 degrees wide: the arcsine's series is then exact to rounding.
    return sqrt(square) * power_series<8>(square, [](std::size_t i) {
             double term = 2 / static_cast<double>(2 * i + 1);
             for (; i > 0; --i) term *= 1 - 0.5 / static_cast<double>(i);
             return term;
           });
  }

  template <lane V>
  [[nodiscard]] V within(const V& half_width) const {
    if (Offsets::symmetric && bearing_ == 0 && turns_ == 0) {
      return splat<V>(2) * yaw_.cdf(half_width) - splat<V>(1);
    }
    V sum = splat<V>(0);
    for (int turn = -turns_; turn <= turns_; ++turn) {
      const V middle = splat<V>(bearing_ + 2 * pi * turn);
      sum += yaw_.cdf(middle + half_width) - yaw_.cdf(middle - half_width);
    }
    return sum;
  }

  Offsets yaw_;
  double bearing_;
  double top_level_;
  int turns_;  // Whole turns, either way, after which a wide spread can meet the target again.
};

}  // namespace tickarc::detail
