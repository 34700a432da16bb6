#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include <tickarc/core/lane.hpp>

namespace tickarc::detail {

/// A rising function that is costly to compute, on straight lines between equal steps wherever
/// those are good enough. Beyond its ends it is flat.
class line_table {
 public:
  line_table() = default;

  /// `allowed(rise)` is how far the function may be from a line that rises so much.
  line_table(std::function<double(double)> f, double low, double high, int steps,
             const std::function<double(double)>& allowed)
      : exact_(std::move(f)), low_(low), scale_(steps / (high - low)), steps_(steps) {
    double start = exact_(low);
    for (int i = 0; i < steps; ++i) {
      const double end = exact_(std::lerp(low, high, (i + 1.0) / steps));
      const double middle = exact_(std::lerp(low, high, (i + 0.5) / steps));
      lines_.push_back(
          {start, end - start, std::abs(middle - (start + end) / 2) > allowed(end - start)});
      steepest_ = greater(steepest_, end - start);
      start = end;
    }
    lines_.push_back({start, 0, false});
  }

  /// The most that it rises in one step.
  [[nodiscard]] double steepest() const noexcept { return steepest_; }

  [[nodiscard]] double operator()(double x) const {
    const double place = clamped((x - low_) * scale_, 0.0, steps_);
    const int index = static_cast<int>(place);
    const line& within = lines_[static_cast<std::size_t>(index)];
    return within.strays ? exact_(x) : within.start + (place - index) * within.rise;
  }

 private:
  struct line {
    double start;
    double rise;
    bool strays;
  };

  std::function<double(double)> exact_;
  double low_ = 0;
  double scale_ = 0;
  double steps_ = 0;
  double steepest_ = 0;
  std::vector<line> lines_;
};

}  // namespace tickarc::detail
