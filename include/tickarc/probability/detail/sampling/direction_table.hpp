#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>

#include <tickarc/numeric/normal_cdf.hpp>
#include <tickarc/probability/detail/sampling/direction_distribution.hpp>
#include <tickarc/scene/detail/launcher.hpp>

namespace tickarc::detail {

/// A direction_distribution, as a function of two standard normal draws: the first picks the pitch,
/// and the second the yaw at that pitch. It is nearly linear, and is kept on a grid of cubics.
class direction_table {
 public:
  /// None if it would move a chance by more than `bias`.
  static std::optional<direction_table> of(const turned_aim& aim, double bias) {
    const double fineness = 0.25 - 0.15 * std::log10(bias);
    const direction_distribution wanted(aim, fineness, bias / 40);
    const direction_distribution judge(aim, fineness + 0.15, bias / 40);
    const cdf_table pitches = wanted.pitches();
    const cdf_table judged_pitches = judge.pitches();
    // Beyond this many sigmas, the four tails hold under a fifth of the bias.
    const double range = -rough_normal_quantile(bias / 20);
    for (double steps = 2.5 / std::sqrt(std::sqrt(bias)); steps < most_steps;) {
      direction_table made(wanted, pitches, range, static_cast<int>(steps));
      const double excess = made.error(judge, judged_pitches) / (0.8 * bias);
      if (excess <= 1) return made;
      steps *= 1.15 * std::sqrt(std::sqrt(excess));
    }
    return std::nullopt;
  }

  /// Its offsets from the aim.
  [[nodiscard]] aim_angles operator()(double first, double second) const noexcept {
    const stencil row = stencil_at(first);
    const stencil across = stencil_at(second);
    std::array<double, 4> yaws{};
    aim_angles found;
    for (std::size_t i = 0; i < 4; ++i) {
      found.pitch += row.weights[i] * pitches_[row.first + i];
      const double* line = &yaws_[(row.first + i) * pitches_.size() + across.first];
      for (std::size_t j = 0; j < 4; ++j) yaws[j] += row.weights[i] * line[j];
    }
    for (std::size_t j = 0; j < 4; ++j) found.yaw += across.weights[j] * yaws[j];
    return found;
  }

 private:
  /// Half a megabyte.
  static constexpr double most_steps = 256;

  struct stencil {
    std::size_t first;
    std::array<double, 4> weights;
  };

  /// The grid has one more node past each end of the range.
  direction_table(const direction_distribution& wanted, const cdf_table& pitches, double range,
                  int steps)
      : range_(range), steps_(steps), per_sigma_(steps / (2 * range)) {
    column shares;
    for (int i = -1; i <= steps + 1; ++i) shares.push_back(standard_normal_cdf(draw_at(i)));
    for (const double share : shares) {
      pitches_.push_back(pitches.quantile(share));
      const cdf_table yaws = wanted.yaws_at(pitches_.back());
      for (const double other : shares) yaws_.push_back(yaws.quantile(other));
    }
  }

  [[nodiscard]] double draw_at(double node) const noexcept { return node / per_sigma_ - range_; }

  [[nodiscard]] stencil stencil_at(double draw) const noexcept {
    const double place = clamped((draw + range_) * per_sigma_, 0.0, steps_ - 1e-9);
    const int first = static_cast<int>(place);
    const double t = place - first;
    const double inner = t * (t - 1) * (1.0 / 6);
    const double outer = (t + 1) * (t - 2) / 2;
    return {static_cast<std::size_t>(first),
            {inner * (2 - t), outer * (t - 1), -outer * t, inner * (t + 1)}};
  }

  /// How far a region's chance may be off, if it has two edges along each line. Cubics stray most
  /// in the middles of the cells. The yaws are tried in every third row.
  [[nodiscard]] double error(const direction_distribution& judge, const cdf_table& pitches) const {
    double of_pitch = 0;
    double of_yaw = 0;
    for (int i = 0; i < steps_; ++i) {
      const double first = draw_at(i + 0.5);
      const double pitch = (*this)(first, 0).pitch;
      of_pitch = greater(of_pitch, std::abs(pitches.cdf(pitch) - standard_normal_cdf(first)));
      if (i % 3 != 1) continue;
      const cdf_table yaws = judge.yaws_at(pitch);
      double most = 0;
      for (int j = 0; 2 * j < steps_; ++j) {
        const double second = draw_at(j + 0.5);
        most = greater(
            most, std::abs(yaws.cdf((*this)(first, second).yaw) - standard_normal_cdf(second)));
      }
      of_yaw += most * (standard_normal_cdf(draw_at(i + 2)) - standard_normal_cdf(draw_at(i - 1)));
    }
    return 2 * (of_pitch + of_yaw);
  }

  double range_;
  int steps_;
  double per_sigma_;
  column pitches_;
  column yaws_;  // A row for each pitch.
};

}  // namespace tickarc::detail
