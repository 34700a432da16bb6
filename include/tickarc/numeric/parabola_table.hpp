#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include <tickarc/core/lane.hpp>

namespace tickarc::detail {

/// A rising function that is costly to compute, on parabolas across equal steps wherever those are
/// good enough. Beyond its ends it is flat.
class parabola_table {
 public:
  parabola_table() = default;

  /// `allowed(middle, rise)` is how far the function may be from the parabola of such a step.
  parabola_table(std::function<double(double)> f, double low, double high, int steps,
                 const std::function<double(double, double)>& allowed)
      : exact_(std::move(f)), low_(low), scale_(steps / (high - low)), steps_(steps) {
    double start = exact_(low);
    for (int i = 0; i < steps; ++i) {
      const auto place = [&](double share) { return std::lerp(low, high, (i + share) / steps); };
      const double end = exact_(place(1));
      parabola made{start, end - start, 4 * exact_(place(0.5)) - 2 * (start + end), false};
      for (const double share : {0.25, 0.75}) {
        const double gap = std::abs(exact_(place(share)) - made.at(share));
        made.strays = made.strays || gap > allowed(place(0.5), made.rise);
      }
      parabolas_.push_back(made);
      steepest_ = greater(steepest_, made.rise);
      start = end;
    }
    parabolas_.push_back({start, 0, 0, false});
  }

  /// The most that it rises in one step.
  [[nodiscard]] double steepest() const noexcept { return steepest_; }

  [[nodiscard]] double operator()(double x) const {
    const double place = clamped((x - low_) * scale_, 0.0, steps_);
    const int index = static_cast<int>(place);
    const parabola& within = parabolas_[static_cast<std::size_t>(index)];
    return within.strays ? exact_(x) : within.at(place - index);
  }

 private:
  struct parabola {
    double start;
    double rise;
    double bulge;
    bool strays;

    [[nodiscard]] double at(double share) const noexcept {
      return start + share * (rise + (1 - share) * bulge);
    }
  };

  std::function<double(double)> exact_;
  double low_ = 0;
  double scale_ = 0;
  double steps_ = 0;
  double steepest_ = 0;
  std::vector<parabola> parabolas_;
};

}  // namespace tickarc::detail
