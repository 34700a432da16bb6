#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include <tickarc/tracking/detail/filter/recent_samples.hpp>
#include <tickarc/tracking/detail/filter/state_estimate.hpp>

namespace tickarc::detail {

/// The standard deviation of one axis's errors, from the third differences of its positions.
/// A steady acceleration adds nothing to them, and changes of law and outliers are trimmed.
class noise_estimate {
 public:
  /// Takes the newest of the samples.
  void add(const recent_samples& samples, int axis) noexcept {
    if (samples.size() < points) return;
    const auto at = [&](std::size_t age) { return samples[age].at[axis]; };
    // A standstill shows no error even where positions are rounded.
    if (at(0) == at(1) && at(0) == at(2)) return;
    sizes_[count_++ % window] = std::abs(third_difference(samples, axis));
    // The more differences there are, the less one more changes.
    if (count_ < 2 * interval || count_ % (count_ < window ? interval : 4 * interval) == 0)
      refresh();
  }

  [[nodiscard]] double deviation() const noexcept { return deviation_; }
  /// There are enough differences for a change of law among them to be trimmed.
  [[nodiscard]] bool settled() const noexcept { return count_ >= interval; }
  [[nodiscard]] bool known() const noexcept { return count_ > 0; }

 private:
  static constexpr std::size_t points = 4;
  /// This many differences fix the deviation to about 7%, which changes little in `interval`.
  static constexpr std::size_t window = 256;
  static constexpr std::size_t interval = 16;

  /// The divided difference, scaled so that errors of unit variance give it unit variance.
  [[nodiscard]] static double third_difference(const recent_samples& samples, int axis) noexcept {
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 0; i < points; ++i) {
      double product = 1;
      for (std::size_t j = 0; j < points; ++j)
        product *= i == j ? 1 : samples[i].time - samples[j].time;
      sum += (samples[i].at[axis] - samples[0].at[axis]) / product;
      squares += 1 / squared(product);
    }
    return sum / std::sqrt(squares);
  }

  /// Starts from the median, and then takes the root mean square within the cut until it settles.
  void refresh() noexcept {
    constexpr double normal_median = 0.6745;
    constexpr int rounds = 6;
    constexpr double cut = 2.5;
    constexpr double variance_within_cut = 0.9113;
    const auto size = static_cast<std::ptrdiff_t>((std::min)(count_, window));
    std::array<double, window> sizes = sizes_;
    std::nth_element(sizes.begin(), sizes.begin() + size / 2, sizes.begin() + size);
    deviation_ = sizes[size / 2] / normal_median;
    for (int round = 0; round < rounds; ++round) {
      double squares = 0;
      double kept = 0;
      for (std::ptrdiff_t i = 0; i < size; ++i) {
        if (sizes[i] > cut * deviation_) continue;
        squares += squared(sizes[i]);
        ++kept;
      }
      deviation_ = std::sqrt(squares / greater(kept, 1.0) / variance_within_cut);
    }
  }

  std::array<double, window> sizes_{};
  std::size_t count_ = 0;
  double deviation_ = 0;
};

}  // namespace tickarc::detail
