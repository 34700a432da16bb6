#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/sampling/sample_projectiles.hpp>
#include <tickarc/probability/detail/sampling/strata.hpp>

// Pellets share the aim error and the target's move, and are independent given those. So for each
// shared draw one pellet's outcomes are sampled, and the attack's follow from them exactly.
namespace tickarc::detail {

/// How much one round flies in each replicate.
struct pellet_round {
  double errors;  ///< How many aim errors.
  double points;  ///< Pellets, which are shared out by weight.
};

struct pellet_estimates {
  scene_estimates found;
  double scatter;       ///< Of the replicates, in the worst answer.
  double pellet_noise;  ///< The part of it that more pellets would remove.
  double bias;
  double flown;
};

/// The chances of one pellet's outcomes, twice over, for a group that is worth so many points.
/// Returns how many it flew.
template <lane V>
double sample_twice(scene_sampler<V>& sampler, const sampling_problem<V>& problem,
                    const sampling_plan& plan, const projectile_group& group, double points,
                    std::array<keyed_sums, 2>& sides) {
  // The bias that noise brings falls as the points grow only once they well outnumber the pellets.
  const auto least = std::bit_ceil(8 * static_cast<std::uint32_t>(problem.rules.pellets));
  const std::size_t dimensions = problem.scene->spreads.dimensions(false);
  if (!plan.adaptive || !problem.suits_strata()) {
    const std::uint32_t half = (std::max)(problem.points_for(1, points / 2), least);
    for (std::uint32_t side = 0; side < 2; ++side) {
      keyed_sums counts;
      sampler.count(group, side * half, (side + 1) * half, counts);
      sides[side].add(counts, 1.0 / half);
    }
    return 2.0 * half;
  }
  // No round learns from the last one's surprises, so the first cells are fine. These shares took
  // the fewest pellets on the reference scenes.
  const sampling_density density{greater(points / 2, 2.0 * least), 0.1 / points};
  const block_flyer fly = std::bind_front(&scene_sampler<V>::fly, &sampler);
  strata cells(group, 1, dimensions, {&problem.rules, problem.by_frame}, points / 6, fly);
  cells.refine(density, fly);
  paired_sums sums;
  cells.sample(cells.allot(density), group.key, fly, sums);
  sides = std::move(sums.sides);
  return density.everywhere + cells.expected(density).projectiles;
}

template <lane V>
pellet_estimates sample_pellet_round(const sampling_problem<V>& problem, const sampling_plan& plan,
                                     wanted_answers wanted, pellet_round round) {
  std::vector<scene_chances> replicates(replicate_count);
  std::array<double, replicate_count> flown{};
  replicate_lists gaps;
  replicate_lists excesses;
  parallel_for(replicate_count, plan.threads, [&](std::size_t i) {
    scene_sampler<V> sampler(problem);
    attack_collector whole(problem.rules, !wanted.total);
    std::array halves{attack_collector(problem.rules, false),
                      attack_collector(problem.rules, false)};
    sampler.for_each_shared_draw(
        problem.aim, static_cast<std::size_t>(round.errors), derive_key(plan.seed, i),
        [&](const projectile_group& group, double weight) {
          std::array<keyed_sums, 2> sides;
          flown[i] += sample_twice(sampler, problem, plan, group, weight * round.points, sides);
          for (std::size_t side = 0; side < 2; ++side) halves[side].add(sides[side], 1, weight);
          sides[0].add(sides[1], 1);
          whole.add(sides[0], 2, weight);
        });
    // An attack's answers are not linear in a pellet's chances, so noise in those biases them. Half
    // the points have at least twice the bias, so the difference is at least the bias.
    add_scaled(excesses[i], whole.sums.totals, -1);
    for (std::size_t side = 0; side < 2; ++side) {
      add_scaled(excesses[i], halves[side].sums.totals, 0.5);
      add_scaled(gaps[i], halves[side].sums.totals, side == 0 ? 0.5 : -0.5);
    }
    replicates[i] = std::move(whole.sums);
  });
  std::vector<double> bias;
  for (const auto& excess : excesses) add_scaled(bias, excess, 1.0 / replicate_count);
  for (double& one : bias) one = std::abs(one);
  pellet_estimates result{scene_estimates::of_replicates(std::move(replicates)), 0,
                          worst_error(scatter_of(gaps), wanted), worst_error(bias, wanted),
                          std::accumulate(flown.begin(), flown.end(), 0.0)};
  result.scatter = worst_error(result.found, wanted);
  return result;
}

/// The round that should reach `goal`, after one that did not. `missed` is what its aim errors are
/// known to have overlooked.
inline pellet_round next_round(pellet_round round, const pellet_estimates& last, double goal,
                               double missed) {
  // Two halves are about a fifth noisier than the whole. Scatter well above theirs is the
  // lattice's.
  const bool coarse = round.errors > 1 && greater(last.scatter, missed) > 1.4 * last.pellet_noise;
  const double noise = coarse ? last.pellet_noise / 1.2 : last.scatter;
  const double lattice_error = coarse ? greater(last.scatter, missed) : 0;
  // Its error falls as the square of its size. It gets half of the goal, and the noise two thirds.
  double more_errors = clamped(std::sqrt(2 * lattice_error / goal), 1.0, 5.0);
  if (more_errors > 1) more_errors = greater(more_errors, 1.7);
  // On an outline, the error for one aim error falls as its points to about the power -0.75.
  const double more_points =
      std::pow(1.5 * (noise * std::pow(more_errors, 0.25) + last.bias) / goal, 1 / 0.75);
  return {round.errors * more_errors, round.points * clamped(more_points, 1.4, 32 * more_errors)};
}

/// Lone pellets, each with an aim error of its own. A lattice of errors could all miss a small
/// target, and these tell if so.
template <lane V>
scene_estimates sample_witnesses(const sampling_problem<V>& problem, sampling_plan plan,
                                 double points) {
  sampling_problem<V> lone = problem;
  lone.rules.pellets = 1;
  plan.tolerance = 0;
  plan.adaptive = false;
  // Rounding each move's points up can double them.
  plan.samples = static_cast<std::uint64_t>(points * (problem.scene->moves.size() > 1 ? 2 : 1) + 1);
  plan.seed = ~plan.seed;
  return sample_projectiles(lone, plan, {total_index::hit});
}

/// The most by which one pellet's chances are known to be off, beyond an outcome too rare to see.
inline double overlooked(const scene_estimates& found, const scene_estimates& witness) {
  double most = 0;
  for (std::size_t i = total_index::effective; i < witness.errors.size(); ++i) {
    const double off = std::abs(found.value(i) - witness.value(i)) - found.error(i);
    // Where the lattice lacks most of an outcome, it may lack all that the witnesses allow.
    const bool lacks = found.value(i) + found.error(i) < witness.value(i) / 2;
    most = greater(most,
                   lacks ? off + witness.error(i) - witness.least_error : off - witness.error(i));
  }
  return most;
}

template <lane V>
scene_estimates sample_pellets(const sampling_problem<V>& problem, const sampling_plan& plan,
                               wanted_answers wanted) {
  const double pellets = problem.rules.pellets;
  // So many pellets leave a third of the tolerance to an outcome that none of them met. Rounded
  // down to a power of two, they leave up to two thirds.
  const double enough = 3 * pellets * unseen_chance(greater(plan.tolerance, 1e-10));
  auto budget = static_cast<double>(plan.samples);
  std::optional<scene_estimates> witness;
  if (problem.has_aim_error()) {
    witness = sample_witnesses(problem, plan, lesser(enough, budget / 8));
    budget -= lesser(enough, budget / 8);
  }
  // Strata spread half of their points evenly.
  const double evenly = replicate_count / (plan.adaptive && problem.suits_strata() ? 2.0 : 1.0);

  // The least round: the fewest aim errors that resolve a smooth answer, and a block for each.
  const double errors = !problem.has_aim_error() ? 1 : plan.tolerance < 3e-4 ? 55 : 34;
  for (pellet_round round{errors, greater(errors, 4.0) * block_size};;) {
    pellet_estimates last = sample_pellet_round(problem, plan, wanted, round);
    const double missed = witness ? pellets * overlooked(last.found, *witness) : 0;
    const double least_unseen = witness ? pellets * witness->least_error : 0;
    last.found.widen(greater(least_unseen, pellets * unseen_chance(evenly * round.points)),
                     last.bias + missed);
    if (worst_error(last.found, wanted) <= plan.tolerance) return last.found;

    budget -= last.flown;
    const double affordable = round.points * budget / last.flown;
    if (affordable < 2 * round.points) return last.found;
    const double unseen = greater(least_unseen, plan.tolerance * 2 / 3);
    const double left = std::pow(plan.tolerance, 2) - unseen * unseen;
    round = next_round(round, last,
                       greater(std::sqrt(greater(left, 0.0)), plan.tolerance / 2 + 1e-12), missed);
    round.points = greater(round.points, enough / 2 / evenly);
    round.points = lesser(round.points, affordable / 1.3);  // Powers of two round it up unevenly.
  }
}

}  // namespace tickarc::detail
