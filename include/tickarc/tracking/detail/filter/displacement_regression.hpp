#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include <tickarc/tracking/detail/filter/state_estimate.hpp>

namespace tickarc::detail {

/// A filter carries the present law on, but bodies turn, stop and come back. This regression, for
/// one horizon, learns how the displacement that came relates to the one expected.
class displacement_regression {
 public:
  /// The expected displacement, the same over a shorter time, and the ways back to the body's mean
  /// position over a short and a long past, and from where it is expected to the range it has
  /// covered.
  static constexpr int size = 5;
  using terms = std::array<double, size>;

  [[nodiscard]] const terms& weights() const noexcept { return weights_; }

  /// A weight is not trusted for a term that is larger than all those it was fitted to together.
  [[nodiscard]] double corrected(const terms& given) const noexcept {
    double sum = 0;
    for (int i = 0; i < size; ++i) {
      const double seen = squares_[i];
      const double trust = seen > 0 ? seen / (seen + caution * squared(given[i])) : 0;
      sum += given[i] * (untaught[i] + trust * (weights_[i] - untaught[i]));
    }
    return sum;
  }

  /// Each case counts by the inverse of its miss, so that the fit tends to least absolute misses:
  /// a law that is mostly exact stays so, and one wild case does little harm.
  void add(const terms& given, double displacement, double least_miss) noexcept {
    constexpr double keep = 1 - 1.0 / memory;
    double fitted = 0;
    for (int i = 0; i < size; ++i) fitted += weights_[i] * given[i];
    const double miss = std::abs(displacement - fitted);
    count_ = count_ * keep + 1;
    mean_miss_ += (miss - mean_miss_) / count_;
    const double departure = unlocking * std::abs(fitted - given[0]);
    const double weight = 1 / (miss + squared_below * mean_miss_ + departure + least_miss);
    for (int i = 0; i < size; ++i) {
      const double weighted = weight * given[i];
      for (int j = 0; j < size; ++j) sums_[i][j] = keep * sums_[i][j] + weighted * given[j];
      moments_[i] = keep * moments_[i] + weighted * displacement;
      squares_[i] = keep * squares_[i] + squared(given[i]);
    }
  }

  /// Ridge regression towards `prior`, which counts for as much as `cases` cases. One sweep of
  /// coordinate descent is enough, since the weights were right a few frames ago.
  void solve(const terms& prior, double cases) noexcept {
    // A body does not outrun its law, or flee from where it usually is.
    constexpr terms least{0, -1, 0, 0, 0};
    constexpr terms most{1.05, 2, 1, 1, 1};
    for (int i = 0; i < size; ++i) {
      const double scale = sums_[i][i] * (i == 0 ? first_ridge : 1) + least_ridge * sums_[0][0];
      const double ridge = scale * cases / greater(count_, 1.0);
      double slope = moments_[i] + ridge * (prior[i] - weights_[i]);
      for (int j = 0; j < size; ++j) slope -= sums_[i][j] * weights_[j];
      const double curvature = sums_[i][i] + ridge;
      weights_[i] =
          curvature > 0 ? std::clamp(weights_[i] + slope / curvature, least[i], most[i]) : prior[i];
    }
  }

 private:
  /// Fitted. Until it shows otherwise, a body mostly turns where it has turned before.
  static constexpr terms untaught{1, 0, 0, 0, 0.7};
  /// Half a minute of cases at 60 Hz: some tens of independent ones at the longest horizon.
  static constexpr int memory = 2000;
  /// Fitted. Misses under this share of the mean one count as in least squares.
  static constexpr double squared_below = 0.2;
  /// Fitted. This share of a correction counts as a miss. Else a few cases that a wrong fit happens
  /// to match would weigh enough to hold it for good.
  static constexpr double unlocking = 0.3;
  /// Fitted. Less lets a weight learned at rest loose on a first flight; more delays learning.
  static constexpr double caution = 3;
  /// Fitted. The first weight is freer than the others, and tiny terms are held as if larger.
  static constexpr double first_ridge = 0.15;
  static constexpr double least_ridge = 0.01;

  std::array<terms, size> sums_{};
  terms moments_{};
  terms squares_{};
  terms weights_ = untaught;
  double count_ = 0;
  double mean_miss_ = 0;
};

/// The regression suits the usual case, and is slow to change. This is the share of its latest
/// answers that came true, by least squares: where they did worse than standing still, it is small.
class shrinkage {
 public:
  void add(double expected, double displacement) noexcept {
    if (expected == 0) return;
    constexpr double keep = 1 - 1.0 / memory;
    // A launch that nothing foretold says little of what was expected.
    const double share = std::clamp(displacement / expected, -1.0, 2.0);
    fulfilled_ = keep * fulfilled_ + share * squared(expected);
    expected_ = keep * expected_ + squared(expected);
  }

  /// The displacement now expected, `frames` ahead, counts as some cases of which `presumed` came
  /// true. So small failures do not hold back a large move.
  [[nodiscard]] double share(double expected, int frames, double presumed) const noexcept {
    if (expected_ == 0) return presumed;
    const double own = cases_per_frame * frames * squared(expected);
    return std::clamp((fulfilled_ + presumed * own) / (expected_ + own), 0.0, 1.0);
  }

 private:
  /// Fitted. Forecasts that overlap come true together, so it takes a share of a horizon's
  /// cases to outweigh what is presumed.
  static constexpr int memory = 150;
  static constexpr double cases_per_frame = 0.15;

  double fulfilled_ = 0;
  double expected_ = 0;
};

}  // namespace tickarc::detail
