#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/sampling/replicates.hpp>
#include <tickarc/probability/detail/sampling/strata.hpp>

// Pellets share the aim error and the target's move, and are independent given those. So for each
// shared draw one pellet's outcomes are sampled, and the attack's follow from them exactly.
namespace tickarc::detail {

/// How much one replicate flies. Pellets are shared out by weight.
struct pellet_round {
  double errors;  ///< How many aim errors.
  double points;  ///< Pellets, about.
  double evenly;  ///< The fewest of them that are spread evenly over their draws.
};

/// Strata spread at least this share of their pellets evenly.
inline constexpr double even_share = 0.25;

struct pellet_replicate {
  scene_chances found;
  double flown = 0;
  /// From two sides, for each total: the variance that more pellets would remove, and its bias.
  std::vector<double> variance;
  std::vector<double> bias;
};

/// The chances of one pellet's outcomes in a group, on each of one or two sides. Returns how many
/// it flew.
template <lane V>
double sample_pellet(scene_sampler<V>& sampler, const sampling_problem<V>& problem, bool adaptive,
                     const projectile_group& group, double points, double evenly,
                     std::span<keyed_sums> sides) {
  // The bias that noise brings falls as the points grow only once they well outnumber the pellets.
  const auto least = std::bit_ceil(16 * static_cast<std::uint32_t>(problem.rules.pellets));
  const auto count = static_cast<std::uint32_t>(sides.size());
  if (!adaptive || !problem.suits_strata()) {
    const std::uint32_t each = (std::max)(problem.points_for(1, points), least) / count;
    for (std::uint32_t side = 0; side < count; ++side) {
      keyed_sums counts;
      sampler.count(group, side * each, (side + 1) * each, counts);
      sides[side].add(counts, 1.0 / each);
    }
    return static_cast<double>(count) * each;
  }
  // No round learns from the last one's surprises, so the first cells are fine. These shares took
  // the least time on fans of pellets with a spread of speed.
  const sampling_density density{(std::max<double>)({points * even_share, evenly, 1.0 * least}),
                                 0.1 / points, count};
  const double first_corners = greater(points / 16, lesser(4 * points, 1.0 * block_size));
  const block_flyer fly = std::bind_front(&scene_sampler<V>::fly, &sampler);
  strata cells(group, 1, problem.dimensions, {problem.rules, false}, first_corners, fly);
  cells.refine(density, fly);
  paired_sums sums;
  const std::vector<strata::stratum> allotted = cells.allot(density);
  cells.sample(allotted, count, group.key, fly, sums);
  std::ranges::move(std::span(sums.sides).first(count), sides.begin());
  double flown = 0;
  for (const strata::stratum& one : allotted) flown += count * one.points;
  return flown;
}

/// With two sides it is about a quarter noisier, but tells its own noise and bias.
template <lane V>
pellet_replicate sample_replicate(const sampling_problem<V>& problem, bool adaptive, bool in_full,
                                  pellet_round round, std::size_t side_count, std::uint64_t key) {
  pellet_replicate made;
  scene_sampler<V> sampler(problem);
  attack_collector whole(problem.rules, in_full);
  const auto totals_of = [&](const keyed_sums& chances, double weight) {
    attack_collector half(problem.rules, false);
    half.add(chances, 1, weight);
    return std::move(half.sums.totals);
  };
  sampler.for_each_shared_draw(
      static_cast<std::size_t>(round.errors), key,
      [&](const projectile_group& group, double weight) {
        std::vector<keyed_sums> sides(side_count);
        made.flown += sample_pellet(sampler, problem, adaptive, group, weight * round.points,
                                    weight * round.evenly, sides);
        if (side_count == 2) {
          std::vector<double> gap;
          for (std::size_t side = 0; side < 2; ++side) {
            const std::vector<double> half = totals_of(sides[side], weight / 2);
            add_scaled(made.bias, half, 1);
            add_scaled(gap, half, side == 0 ? 1 : -1);
          }
          for (double& one : gap) one *= one;
          add_scaled(made.variance, gap, 1);
          sides[0].add(sides[1], 1);
        }
        whole.add(sides[0], static_cast<double>(side_count), weight);
      });
  // An attack's answers are not linear in a pellet's chances, so noise in those biases them. Half
  // the points have at least twice the bias, so the difference is at least the bias.
  if (side_count == 2) add_scaled(made.bias, whole.sums.totals, -1);
  made.found = std::move(whole.sums);
  return made;
}

}  // namespace tickarc::detail
