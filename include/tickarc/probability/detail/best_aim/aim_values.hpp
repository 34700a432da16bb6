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

/// One answer at each of some aims, from about `points` projectiles each. All aims get the same
/// draws, so that comparisons between them share most of their noise.
template <lane V>
std::vector<double> sample_at_aims(const sampling_problem<V>& problem, std::size_t total,
                                   std::span<const aim_angles> aims, double points,
                                   const sampling_plan& plan) {
  const bool nested = problem.rules.pellets > 1;
  // As many aim errors as pellets for each, roughly, suits an aim error of any width.
  const double errors = nested && problem.has_aim_error() ? std::sqrt(points) / 2 : 1;
  const std::uint32_t least =
      nested ? std::bit_ceil(static_cast<std::uint32_t>(problem.rules.pellets)) : 1;
  const auto per_task = static_cast<std::size_t>(std::ceil(least_for_threads / points));
  std::vector<double> values(aims.size());
  parallel_for((aims.size() + per_task - 1) / per_task, plan.threads, [&](std::size_t task) {
    scene_sampler<V> sampler(problem);
    for (std::size_t i = task * per_task; i < (std::min)(aims.size(), (task + 1) * per_task); ++i) {
      attack_collector collector(problem.rules, false);
      // Fitting one costs about as much as flying two blocks.
      const auto start =
          points >= 4 * block_size ? sampler.fit_head_start(aims[i], plan.tolerance) : std::nullopt;
      const auto collect = [&](projectile_group group, double weight) {
        if (start) group.start = &*start;
        const std::uint32_t count = (std::max)(problem.points_for(weight, points), least);
        keyed_sums counts;
        sampler.count(group, 0, count, counts);
        collector.add(counts, count, weight);
      };
      // A stream apart from the final estimate's, which the search must not be able to flatter.
      const std::uint64_t key = derive_key(plan.seed, replicate_count);
      if (nested) {
        sampler.for_each_shared_draw(aims[i], static_cast<std::size_t>(errors), key, collect);
      } else {
        for (const prepared_move& move : problem.scene->moves) {
          collect({aims[i], &move, derive_key(key, move.index)}, move.weight);
        }
      }
      values[i] = total < collector.sums.totals.size() ? collector.sums.totals[total] : 0;
    }
  });
  return values;
}

/// About the standard error of sample_at_aims(). That of Sobol's points on an outline in three
/// dimensions falls as the number inside it to the power -2/3; the factor is the most measured on
/// the reference scenes.
template <lane V>
double sampling_noise(const sampling_problem<V>& problem, double value, double points) noexcept {
  if (!problem.draws()) return 0;
  const double pellets = std::sqrt(problem.rules.pellets);
  return 0.6 * pellets * std::cbrt(greater(value, 1 / points) / (points * points));
}

}  // namespace tickarc::detail
