#pragma once

#include <cmath>

#include <tickarc/tracking/detail/exact/exact_predictor.hpp>
#include <tickarc/tracking/detail/filter/filtered_predictor.hpp>

namespace tickarc::detail {

/// The share of the latest trials that succeeded. It starts as if four had.
class success_rate {
 public:
  explicit success_rate(double memory) noexcept : memory_(memory) {}

  void add(bool success) noexcept {
    trials_ = lesser(trials_ + 1, memory_);
    value_ += ((success ? 1 : 0) - value_) / trials_;
  }
  [[nodiscard]] double value() const noexcept { return value_; }

 private:
  double memory_;
  double trials_ = 4;
  double value_ = 1;
};

/// Decides whether positions have errors beyond rounding.
class noise_detector {
 public:
  [[nodiscard]] bool noisy() const noexcept { return noisy_; }
  /// The share of the latest moves that a verified law foretold.
  [[nodiscard]] double lawful() const noexcept { return lawful_.value(); }

  /// Takes the position that came `frames` frames after the one that both predictors last saw.
  void judge(const coordinates& at, int frames, const exact_predictor& exact,
             const filtered_predictor& filtered) noexcept {
    const coordinates& before = filtered.samples()[0].at;
    if (at == before) return;
    double exact_miss = 0;
    double filter_miss = 0;
    double noise = 0;
    for (int axis = 0; axis < most_axes; ++axis) {
      const double miss = std::abs(exact.across_gap(axis, frames) - at[axis]);
      exact_miss += squared(miss);
      filter_miss += squared(filtered.position(axis, frames) - at[axis]);
      noise = greater(noise, filtered.measured_noise(axis));
      if (at[axis] == before[axis]) continue;
      lawful_.add(miss <= exact.rounding().same() && exact.state().tracks[axis].now.verified);
    }
    exact_wins_.add(exact_miss <= filter_miss);
    // Recorded play is lawful on over half of its moves, and noisy positions on almost none. The
    // thresholds for leaving are a tenth higher, so that the verdict does not flicker.
    const double margin = noisy_ ? 0.1 : 0;
    const bool rough = noise > 0.75 * exact.rounding().bound();
    noisy_ = lawful_.value() < 0.3 + margin && exact_wins_.value() < 0.55 + margin &&
             (rough || (noisy_ && exact_wins_.value() < 0.4));
  }

 private:
  /// Over a few seconds: moves that a verified law foretold, and frames in which the exact
  /// predictor was at least as close as the filter.
  success_rate lawful_{256};
  success_rate exact_wins_{128};
  bool noisy_ = false;
};

}  // namespace tickarc::detail
