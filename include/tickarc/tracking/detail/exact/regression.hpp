#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include <tickarc/core/lane.hpp>

// Least squares for positions whose displacements follow d' = k d + c. Frames may be missing.
namespace tickarc::detail {

struct position_sample {
  std::int64_t frame = 0;
  double position = 0;
};

using sample_span = std::span<const position_sample>;

/// A law and the state that it gives the newest sample.
struct law_curve {
  double k = 1;
  double c = 0;
  double position = 0;
  double last = 0;  ///< The displacement into the newest frame.
  double next = 0;
  double worst = 0;    ///< The largest residual; infinite if the fit failed.
  double squares = 0;  ///< The residuals' sum of squares.
  double k_error = 0;  ///< The standard error of k, per unit of noise.

  void step() noexcept {
    position += next;
    last = next;
    next = k * next + c;
  }
};

/// Which of the first position, the first displacement, c and k are unknown.
using unknown_set = std::array<bool, 4>;

/// Least squares for the first `Values` of those; the others stay as given.
template <std::size_t Values>
class curve_regression {
 public:
  curve_regression(sample_span samples, double k, double c) noexcept
      : samples_(samples), values_{0, 0, c, k} {
    evaluate<Values>();
  }

  /// One Gauss-Newton step, which is exact unless k is unknown. False if the samples do not
  /// determine the unknowns. No other step may follow the `Last`.
  template <bool Last = false>
  bool improve(const unknown_set& unknown) noexcept {
    std::array<double, 4> change{};
    for (std::size_t i = 0; i < Values; ++i) {
      if (!unknown[i]) continue;
      if (!(normal_[i][i] > 0)) return false;
      for (std::size_t row = i + 1; row < Values; ++row) {
        const double factor = normal_[i][row] / normal_[i][i];
        for (std::size_t j = row; j <= Values; ++j) normal_[row][j] -= factor * normal_[i][j];
      }
    }
    for (std::size_t i = Values; i-- > 0;) {
      if (!unknown[i]) continue;
      double rest = normal_[i][Values];
      for (std::size_t j = i + 1; j < Values; ++j) rest -= normal_[i][j] * change[j];
      change[i] = rest / normal_[i][i];
      values_[i] += change[i];
    }
    const double k_error = unknown[3] ? 1 / std::sqrt(normal_.back()[Values - 1]) : 0;
    evaluate<Last ? 0 : Values>();
    curve_.k_error = k_error;
    return std::isfinite(curve_.squares);
  }

  [[nodiscard]] const law_curve& curve() const noexcept { return curve_; }

 private:
  /// The upper triangle of the normal equations, with their right side last.
  using equations = std::array<std::array<double, Values + 1>, Values>;

  /// Runs the law, and its derivatives by the first `Rows` values, over the samples.
  template <std::size_t Rows>
  void evaluate() noexcept {
    const double origin = samples_.front().position;
    law_curve curve{.k = values_[3], .c = values_[2], .position = values_[0], .next = values_[1]};
    std::array<double, 4> row{1, 0, 0, 0};
    std::array<double, 3> rate{1, 0, 0};
    equations normal{};
    std::int64_t frame = samples_.front().frame;
    for (const position_sample& sample : samples_) {
      for (; frame < sample.frame; ++frame) {
        row = {1, row[1] + rate[0], row[2] + rate[1], row[3] + rate[2]};
        rate = {curve.k * rate[0], curve.k * rate[1] + 1, curve.k * rate[2] + curve.next};
        curve.step();
      }
      const double miss = sample.position - origin - curve.position;
      curve.worst = greater(curve.worst, std::abs(miss));
      curve.squares += miss * miss;
      [&]<std::size_t... I>(std::index_sequence<I...>) {
        [[maybe_unused]] const auto add = [&](std::size_t i) {
          normal[i] = {(normal[i][I] + row[i] * row[I])..., normal[i][Values] + row[i] * miss};
        };
        (add(I), ...);
      }(std::make_index_sequence<Rows>());
    }
    curve.position += origin;
    curve_ = curve;
    normal_ = normal;
  }

  sample_span samples_;
  std::array<double, 4> values_;
  equations normal_{};
  law_curve curve_;
};

inline constexpr law_curve failed_curve{.worst = std::numeric_limits<double>::infinity()};

/// The best curve with this k, and with this many unknowns: the position, the displacement, and c.
template <std::size_t Unknowns>
law_curve fit_linear(sample_span samples, double k, double c) noexcept {
  curve_regression<Unknowns> regression(samples, k, c);
  return regression.template improve<true>({true, true, true, false}) ? regression.curve()
                                                                      : failed_curve;
}

/// A first k: the slope of each mean displacement against the one before.
inline double guess_retention(sample_span samples, bool with_acceleration) noexcept {
  const auto speed = [&](std::size_t i) {
    return (samples[i + 1].position - samples[i].position) /
           static_cast<double>(samples[i + 1].frame - samples[i].frame);
  };
  const std::size_t pairs = samples.size() - 2;
  double mean = 0;
  for (std::size_t i = 0; with_acceleration && i < pairs; ++i) {
    mean += speed(i) / static_cast<double>(pairs);
  }
  double spread = 0;
  double joint = 0;
  for (std::size_t i = 0; i < pairs; ++i) {
    spread += (speed(i) - mean) * (speed(i) - mean);
    joint += (speed(i) - mean) * (speed(i + 1) - mean);
  }
  const double slope = spread > 0 ? joint / spread : 1;
  const auto frames = static_cast<double>(samples.back().frame - samples.front().frame);
  const auto steps = static_cast<double>(pairs + 1);
  return slope > 0 && frames > steps ? std::pow(slope, steps / frames) : slope;
}

/// The best curve with k unknown, and c unknown or zero. Stops once within `good` of the samples.
inline law_curve fit_retention(sample_span samples, bool with_acceleration, double good) noexcept {
  constexpr int most_steps = 6;
  curve_regression<4> regression(samples, guess_retention(samples, with_acceleration), 0);
  if (!regression.improve({true, true, with_acceleration, false})) return failed_curve;
  for (int step = 0; step < most_steps; ++step) {
    const double before = regression.curve().squares;
    if (!regression.improve({true, true, with_acceleration, true})) return failed_curve;
    if (regression.curve().worst < good || 2 * regression.curve().squares > before) break;
  }
  return regression.curve();
}

}  // namespace tickarc::detail
