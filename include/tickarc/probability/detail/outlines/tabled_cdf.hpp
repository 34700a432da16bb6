#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <vector>

#include <tickarc/scene/detail/launcher.hpp>

namespace tickarc::detail {

/// A spread's distribution function, on straight lines between the entries of a table wherever
/// those are good enough.
class tabled_cdf {
 public:
  /// About the most that the lines move an answer.
  static constexpr double rounding = 2e-6;

  tabled_cdf() = default;
  explicit tabled_cdf(const angle_spread& spread)
      : exact_(spread.cdf), scale_(count / (2 * spread.extent)), pieces_(count + 1, {1, 0, false}) {
    const auto at = [&](double place) { return exact_((place - count / 2.0) / scale_); };
    double start = 0;
    for (int i = 0; i < count; ++i) {
      const double end = at(i + 1);
      const bool bends = std::abs(at(i + 0.5) - (start + end) / 2) > rounding / 4;
      pieces_[static_cast<std::size_t>(i)] = {start, end - start, bends};
      start = end;
    }
  }

  /// Whether it is all but made of single values, whose pattern has gaps.
  [[nodiscard]] bool lumpy() const {
    return std::ranges::any_of(pieces_, [](const piece& one) { return one.rise > 0.05; });
  }

  [[nodiscard]] double operator()(double offset) const {
    const double place = clamped<double>(offset * scale_ + count / 2.0, 0, count);
    const int index = static_cast<int>(place);
    const piece& within = pieces_[static_cast<std::size_t>(index)];
    return within.bends ? exact_(offset) : within.start + (place - index) * within.rise;
  }

 private:
  /// Enough for no piece of a normal spread to bend.
  static constexpr int count = 4096;

  struct piece {
    double start;
    double rise;
    bool bends;
  };

  std::function<double(double)> exact_;
  double scale_ = 0;
  std::vector<piece> pieces_;
};

}  // namespace tickarc::detail
