#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <tickarc/core/parallel.hpp>
#include <tickarc/probability/detail/sampling/listed_pellets.hpp>
#include <tickarc/probability/detail/sampling/replicates.hpp>
#include <tickarc/probability/detail/sampling/scene_sampler.hpp>

namespace tickarc::detail {

/// A round of fewer projectiles than this is over before a thread could start.
inline constexpr double least_for_threads = 16'384;

/// The answers for attacks of one projectile, or of pellets whose ways are listed. Each move is a
/// stratum, and the points double until the tolerance is met.
template <lane V>
scene_estimates sample_projectiles(const sampling_problem<V>& problem, const sampling_plan& plan,
                                   wanted_answers wanted) {
  const prepared_scene<V>& scene = *problem.scene;
  // Fewer points than an unseen outcome allows for could not meet the tolerance. Rounding each
  // move's points up can double them.
  const double budget =
      static_cast<double>(plan.samples) / greater(static_cast<double>(problem.ways), 1.0);
  const double affordable = budget / (scene.moves.size() > 1 ? 2 : 1);
  const double least =
      lesser(unseen_chance(greater(plan.tolerance, 1e-12)), affordable) / replicate_count;
  const double first_round =
      plan.random ? static_cast<double>(plan.samples) / replicate_count
                  : greater<double>(std::exp2(std::floor(std::log2(least))), block_size);
  double flown = 0;
  for (const prepared_move& move : scene.moves) {
    flown += static_cast<double>(replicate_count * problem.points_for(move.weight, first_round));
  }

  std::vector<scene_chances> replicates(replicate_count);
  for (std::uint32_t before = 0, scale = 1;; before = scale, scale *= 2) {
    const auto extend = [&](std::size_t i) {
      scene_sampler<V> sampler(problem);
      attack_collector collector(problem.rules, !wanted.total);
      collector.sums.add(replicates[i], static_cast<double>(before) / scale);
      for (const prepared_move& move : scene.moves) {
        const std::uint32_t points = problem.points_for(move.weight, first_round);
        const std::uint64_t key = derive_key(derive_key(plan.seed, i), move.index);
        if (problem.ways > 0) {
          collect_listed_pellets(problem, problem.group(move, key), before * points, scale * points,
                                 move.weight / scale / points, collector);
          continue;
        }
        keyed_sums counts;
        sampler.count(problem.group(move, key), before * points, scale * points, counts);
        collector.add(counts, static_cast<double>(scale) * points, move.weight);
      }
      replicates[i] = std::move(collector.sums);
    };
    if (!problem.draws()) {
      extend(0);
      scene_estimates exact;
      exact.mean = std::move(replicates[0]);
      exact.errors.resize(exact.mean.totals.size());
      return exact;
    }
    parallel_for(replicate_count, flown * scale < least_for_threads ? 1 : plan.threads, extend);
    auto found = scene_estimates::of_replicates(replicates);
    found.widen(unseen_chance(first_round * scale * replicate_count), draw_rounding + problem.bias);
    if (plan.random || worst_error(found, wanted) <= plan.tolerance || 2 * flown * scale > budget) {
      return found;
    }
  }
}

}  // namespace tickarc::detail
