#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/sampling/scene_chances.hpp>
#include <tickarc/probability/estimate.hpp>

// An answer is the mean of independent replicates, and its error comes from their scatter.
namespace tickarc::detail {

inline constexpr std::size_t replicate_count = 16;
using replicate_lists = std::array<std::vector<double>, replicate_count>;

/// Student's t for 99.9% with 15 degrees of freedom. With more replicates it errs high.
inline constexpr double replicate_t = 4.0728;

/// From the root of the sum of so many replicates' squared deviations to their mean's error.
inline double replicate_factor(std::size_t count) noexcept {
  return replicate_t / std::sqrt(static_cast<double>(count * (count - 1)));
}

/// For each element of the lists, the root of the sum of its squares, times a factor.
inline std::vector<double> root_sum_squares(std::span<const std::vector<double>> lists,
                                            double factor) {
  std::vector<double> sums;
  for (const auto& list : lists) {
    sums.resize((std::max)(sums.size(), list.size()));
    for (std::size_t i = 0; i < list.size(); ++i) sums[i] += list[i] * list[i];
  }
  for (double& one : sums) one = factor * std::sqrt(one);
  return sums;
}

/// For each element of the lists, the half width of Student's 99.9% interval for its mean.
inline std::vector<double> scatter_of(replicate_lists lists) {
  std::vector<double> mean;
  for (const auto& list : lists) add_scaled(mean, list, 1.0 / replicate_count);
  for (auto& list : lists) add_scaled(list, mean, -1);
  return root_sum_squares(lists, replicate_factor(replicate_count));
}

/// Replicates can all agree by chance, as they must at 0 and 1. An outcome this likely escapes
/// every one of the points one time in 1,000.
inline double unseen_chance(double points) noexcept { return std::log(1000.0) / points; }

/// The most that the draws' own rounding moves a chance: normal quantiles are right to 1.5e-7.
inline constexpr double draw_rounding = 2e-7;

struct scene_estimates {
  scene_chances mean;
  std::vector<double> errors;  ///< Of `mean.totals`.
  double frame_error = 0;      ///< Of each running sum of `mean.by_frame`.
  double damage_error = 0;     ///< Of each running sum of `mean.by_damage`.
  double least_error = 0;      ///< Of an answer that no projectile counted towards.
  const char* method = "sobol";

  scene_estimates() = default;

  /// The errors are the root of the sum of the deviations' squares, times the factor.
  scene_estimates(scene_chances middle, const std::vector<scene_chances>& deviations, double factor)
      : mean(std::move(middle)),
        frame_error(running_error(deviations, &scene_chances::by_frame, factor)),
        damage_error(running_error(deviations, &scene_chances::by_damage, factor)) {
    std::vector<std::vector<double>> totals;
    totals.reserve(deviations.size());
    for (const scene_chances& one : deviations) totals.push_back(one.totals);
    errors = root_sum_squares(totals, factor);
  }

  static scene_estimates of_replicates(std::vector<scene_chances> replicates) {
    scene_chances middle;
    const double each = 1 / static_cast<double>(replicates.size());
    for (const scene_chances& one : replicates) middle.add(one, each);
    for (scene_chances& one : replicates) one.add_lists(middle, -1);
    return {std::move(middle), replicates, replicate_factor(replicates.size())};
  }

  /// Of every answer that some projectile counted towards.
  void raise_to(double least) noexcept {
    for (std::size_t i = 0; i < errors.size(); ++i) {
      if (mean.totals[i] > 0) errors[i] = greater(errors[i], least);
    }
    frame_error = greater(frame_error, least);
    damage_error = greater(damage_error, least);
  }

  /// For a chance that may have gone unseen, and a bias that every answer may have.
  void widen(double unseen, double bias) noexcept {
    const auto widen_one = [&](double& error) { error = std::hypot(error, unseen) + bias; };
    std::ranges::for_each(errors, widen_one);
    widen_one(frame_error);
    widen_one(damage_error);
    widen_one(least_error);
  }

  [[nodiscard]] double value(std::size_t index) const noexcept {
    return index < errors.size() ? clamped(mean.totals[index], 0.0, 1.0) : 0;
  }
  [[nodiscard]] double error(std::size_t index) const noexcept {
    return index < errors.size() ? errors[index] : least_error;
  }

 private:
  [[nodiscard]] double running_error(const std::vector<scene_chances>& deviations,
                                     std::vector<double> scene_chances::* list,
                                     double factor) const {
    std::vector<std::vector<double>> sums;
    for (const scene_chances& one : deviations) {
      std::vector<double>& sum = sums.emplace_back(one.*list);
      sum.resize((mean.*list).size() + 1);
      std::partial_sum(sum.begin(), sum.end(), sum.begin());
    }
    return (std::ranges::max)(root_sum_squares(sums, factor));
  }
};

/// Which answers must reach the tolerance.
struct wanted_answers {
  /// Without one, every total must, and the distribution of damage is kept too.
  std::optional<std::size_t> total{};
  bool by_frame = false;  ///< The running sums of the chances by frame must, in its place.
  bool with_hit = false;  ///< The chance of a hit must too.
};

/// What a sampling estimator asks for.
struct sampling_plan {
  double tolerance;       ///< 0 uses every sample.
  std::uint64_t samples;  ///< The most projectiles to fly, unless the least round takes more.
  std::uint64_t seed;
  unsigned threads;
  bool random = false;
  bool adaptive =
      false;  ///< Whether strata, outlines and the like may stand in for Sobol's points.

  [[nodiscard]] estimate estimate_of(const scene_estimates& found,
                                     std::size_t index) const noexcept {
    const double error = found.error(index);
    return {found.value(index), lesser(error, 1.0), random || error <= tolerance,
            random ? "monte-carlo" : found.method};
  }
};

/// The largest of the errors that count, given those of the totals.
inline double worst_error(std::vector<double> errors, wanted_answers wanted) {
  if (wanted.total) {
    const double own = *wanted.total < errors.size() ? errors[*wanted.total] : 0;
    return wanted.with_hit ? greater(own, errors[total_index::hit]) : own;
  }
  std::fill(errors.begin() + total_index::timed_out, errors.begin() + total_index::first_group,
            0.0);
  return (std::ranges::max)(errors);
}

inline double worst_error(const scene_estimates& found, wanted_answers wanted) {
  if (wanted.by_frame) return found.frame_error;
  return greater(worst_error(found.errors, wanted), found.least_error);
}

}  // namespace tickarc::detail
