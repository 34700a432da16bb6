#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <tickarc/core/parallel.hpp>
#include <tickarc/probability/detail/sampling/sample_projectiles.hpp>

namespace tickarc::detail {

struct aim_draws {
  double points = block_size;  ///< About how many projectiles.
  /// Whether pellets have as many aim errors as they can, which suits a pattern that is thin in
  /// some direction. Otherwise there are about as many as pellets for each.
  bool many_errors = false;
  /// Apart from the final estimate's streams, which the search must not be able to flatter.
  std::uint64_t stream = replicate_count;
};

/// One answer at each of some aims. All aims get the same
/// draws, so that comparisons between them share most of their noise.
template <lane V>
std::vector<double> sample_at_aims(const sampling_problem<V>& problem, std::size_t total,
                                   std::span<const aim_angles> aims, aim_draws draws,
                                   const sampling_plan& plan) {
  const bool nested = problem.rules.pellets > 1;
  const double points = draws.points;
  const std::uint32_t least =
      nested ? std::bit_ceil(static_cast<std::uint32_t>(problem.rules.pellets)) : 1;
  const double errors = greater(std::sqrt(points) / 2, draws.many_errors ? points / least / 8 : 0);
  const auto per_task = static_cast<std::size_t>(std::ceil(least_for_threads / points));
  std::vector<double> values(aims.size());
  parallel_for((aims.size() + per_task - 1) / per_task, plan.threads, [&](std::size_t task) {
    scene_sampler<V> sampler(problem);
    for (std::size_t i = task * per_task; i < (std::min)(aims.size(), (task + 1) * per_task); ++i) {
      attack_collector collector(problem.rules, false);
      // Fitting one costs about as much as flying two blocks.
      std::vector<head_start> starts;
      if (points >= 4 * block_size) starts = sampler.fit_head_starts(aims[i], plan.tolerance);
      const auto collect = [&](projectile_group group, double weight) {
        group.aim = aims[i];
        group.starts = starts;
        const std::uint32_t count = (std::max)(problem.points_for(weight, points), least);
        keyed_sums counts;
        sampler.count(group, 0, count, counts);
        collector.add(counts, count, weight);
      };
      const std::uint64_t key = derive_key(plan.seed, draws.stream);
      if (nested) {
        sampler.for_each_shared_draw(static_cast<std::size_t>(errors), key, collect);
      } else {
        for (const prepared_move& move : problem.scene->moves) {
          collect(problem.group(move, derive_key(key, move.index)), move.weight);
        }
      }
      values[i] = total < collector.sums.totals.size() ? collector.sums.totals[total] : 0;
    }
  });
  return values;
}

/// sample_at_aims() at a precision that can be raised, with a measure of its noise.
template <lane V>
class aim_sampler {
 public:
  /// The problem must outlive it.
  aim_sampler(const sampling_problem<V>& problem, std::size_t total, const sampling_plan& plan)
      : problem_(&problem), total_(total), plan_(plan) {}

  [[nodiscard]] std::vector<double> operator()(std::span<const aim_angles> aims) const {
    return sample_at_aims(*problem_, total_, aims, draws_, plan_);
  }

  [[nodiscard]] double points() const noexcept { return draws_.points; }
  /// About the standard error of a value close to the aim last measured.
  [[nodiscard]] double noise() const noexcept { return noise_; }

  /// The draws are fresh, so that an aim which the last ones flattered loses its luck.
  void multiply_points(double factor) noexcept {
    draws_.points *= factor;
    ++draws_.stream;
    // The power is 1/2 in many dimensions, and 3/4 in two.
    noise_ *= std::pow(factor, -0.55);
  }

  void measure_noise(aim_angles aim, double value) {
    if (!problem_->draws()) return;
    noise_ = scatter(aim, draws_);
    if (problem_->rules.pellets > 1 && problem_->has_aim_error()) {
      aim_draws other = draws_;
      other.many_errors = !other.many_errors;
      if (const double quieter = scatter(aim, other); quieter < noise_) {
        draws_ = other;
        noise_ = quieter;
      }
    }
    // The repeats can agree by chance. An outline in two dimensions has about this noise.
    noise_ =
        greater(noise_, 0.2 * std::pow(greater(value * draws_.points, 1.0), 0.25) / draws_.points);
  }

 private:
  /// The standard deviation over independent draws. This many give it to a fifth.
  [[nodiscard]] double scatter(aim_angles aim, aim_draws draws) const {
    constexpr int repeats = 12;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < repeats; ++i, ++draws.stream) {
      const double value = sample_at_aims(*problem_, total_, std::span(&aim, 1), draws, plan_)[0];
      sum += value;
      squares += value * value;
    }
    return std::sqrt(greater(squares - sum * sum / repeats, 0.0) / (repeats - 1));
  }

  const sampling_problem<V>* problem_;
  std::size_t total_;
  sampling_plan plan_;
  aim_draws draws_;
  double noise_ = 0;
};

}  // namespace tickarc::detail
