#pragma once

#include <cmath>
#include <limits>

#include <tickarc/core/lane.hpp>

namespace tickarc::detail {

/// How much of what is observed can be put down to rounding.
class noise_gauge {
 public:
  explicit noise_gauge(double resolution) noexcept : resolution_(resolution) {}

  /// Takes a frame's largest coordinate and largest move.
  ///
  /// Games keep positions in float32, whose rounding grows with the coordinate. A body thousands of
  /// moves from the origin could not move smoothly in float32, so there the allowance stops
  /// growing.
  void measure(double coordinate, double move) noexcept {
    constexpr double fading = 1 - 1.0 / 4096;
    constexpr double most_moves = 4096;
    extent_ = greater(extent_ * fading, coordinate);
    if (move > 0) stride_ = greater(stride_ * fading, move);
    const double in_float = stride_ > 0 ? lesser(extent_, most_moves * stride_) : extent_;
    arithmetic_ = std::numeric_limits<float>::epsilon() * in_float +
                  4 * std::numeric_limits<double>::epsilon() * extent_;
  }

  /// How far a sample may lie from its law. A fitted curve is itself a little off, so half a step
  /// of rounding is not quite enough.
  [[nodiscard]] double bound() const noexcept { return 0.75 * resolution_ + arithmetic_; }

  /// Two moves that differ by no more than this are the same move.
  [[nodiscard]] double same() const noexcept { return 4 * bound(); }

  /// A drop in a sum of squares that rounding alone would rarely give.
  [[nodiscard]] double significant() const noexcept {
    const double step = resolution_ + arithmetic_ / 2;
    return step * step;
  }

 private:
  double resolution_;
  double extent_ = 0;
  double stride_ = 0;
  double arithmetic_ = 0;
};

}  // namespace tickarc::detail
