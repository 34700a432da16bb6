#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/core/parallel.hpp>
#include <tickarc/probability/detail/sampling/sample_projectiles.hpp>
#include <tickarc/probability/detail/sampling/strata.hpp>

namespace tickarc::detail {

/// The answers for attacks of one projectile, with strata for each move.
template <lane V>
class projectile_stratifier {
 public:
  /// The problem must outlive it.
  projectile_stratifier(const sampling_problem<V>& problem, const sampling_plan& plan,
                        wanted_answers wanted)
      : problem_(&problem), plan_(plan), wanted_(wanted), fly_(make_flyer(problem)) {}

  [[nodiscard]] scene_estimates run() {
    auto budget = static_cast<double>(plan_.samples);
    const auto spread_evenly = [&](double share) {
      return lesser(greater(unseen_chance(share * room()), least_projectiles), budget / 4);
    };
    density_ = {spread_evenly(least_unseen_share), 1 / least_projectiles};
    for (const prepared_move& move : problem_->scene->moves) {
      const double weight = move.weight;
      // These find most edges before the samples do. Fewer than a block leave too few strata.
      strata_.emplace_back(problem_->group(move, 0), weight, problem_->dimensions,
                           outcome_pieces(problem_->rules, wanted_.by_frame),
                           weight * greater<double>(density_.everywhere / 64, block_size), fly_);
    }
    const double unseen_share =
        cheapest_share(refine_to(caution * variance_beside(least_unseen_share), budget / 2));
    density_.everywhere = spread_evenly(unseen_share);
    const double allowed = variance_beside(unseen_share);
    double goal = caution * allowed;
    for (std::uint64_t round = 0;; ++round) {
      const strata::forecast edges = refine_to(goal, budget / 2);
      const double flown = density_.everywhere + edges.projectiles;
      auto [found, from_surprises] = sample(derive_key(plan_.seed, round), flown);
      // Where a few strata have most of the variance, their sides can agree by chance.
      found.raise_to(t * std::sqrt(edges.variance + from_surprises));
      const double variance = std::pow(worst_error(found, wanted_) / t, 2);
      found.widen(unseen_chance(density_.everywhere), draw_rounding + problem_->bias);
      budget -= flown;
      if (worst_error(found, wanted_) <= plan_.tolerance || budget < 2 * flown)
        return std::move(found);

      // The surprises are now edges, and that alone is worth one more round.
      const double factor =
          clamped(1.5 * (variance - from_surprises) / allowed, round == 0 ? 1.0 : 2.0, 16.0);
      goal /= factor;
      density_.everywhere = lesser(density_.everywhere * std::sqrt(factor), budget / 2);
    }
  }

 private:
  /// The strata are dealt into this many hands, whose two sides' differences give the error.
  static constexpr std::size_t hands = 32;
  /// Student's, for 99.9% with that many degrees of freedom.
  static constexpr double t = 3.622;
  /// Of the room, for an outcome that no projectile met. The rest is for the scatter.
  static constexpr double least_unseen_share = 0.65;
  static constexpr double most_unseen_share = 0.9;
  /// Of the variance allowed. Its own estimate is uncertain by a quarter, and a second round costs
  /// more than this.
  static constexpr double caution = 0.5;
  /// Enough to give every hand some strata.
  static constexpr double least_projectiles = 2048;

  /// What the biases leave of the tolerance.
  [[nodiscard]] double room() const noexcept {
    return greater(plan_.tolerance - draw_rounding - problem_->bias, plan_.tolerance / 2);
  }

  [[nodiscard]] double variance_beside(double unseen_share) const noexcept {
    return (1 - unseen_share * unseen_share) * std::pow(room() / t, 2);
  }

  /// Where edges cost little, as they do at the least share, it pays to leave them less room.
  [[nodiscard]] double cheapest_share(const strata::forecast& edges) const noexcept {
    constexpr double edge_cost = 3;  // With its corners and its cells, in even projectiles.
    const auto d = static_cast<double>(problem_->dimensions);
    const auto cost = [&](double share) {
      const double finer = variance_beside(least_unseen_share) / variance_beside(share);
      return unseen_chance(share * room()) +
             edge_cost * edges.projectiles * std::pow(finer, (d - 1) / (d + 1));
    };
    double best = least_unseen_share;
    while (best < most_unseen_share - 0.01 && cost(best + 0.05) < cost(best)) best += 0.05;
    return best;
  }

  strata::forecast refine_to(double variance, double most_projectiles) {
    for (;;) {
      strata::forecast sum;
      for (strata& one : strata_) {
        one.refine(density_, fly_);
        const strata::forecast own = one.expected(density_);
        sum.variance += own.variance;
        sum.projectiles += own.projectiles;
      }
      if (sum.variance <= variance || 2 * sum.projectiles > most_projectiles) return sum;
      density_.on_edges *= clamped(0.97 * std::sqrt(variance / sum.variance), 0.5, 1.0);
    }
  }

  /// Neighbouring strata, whose projectiles fly alike.
  struct task {
    strata* of;
    std::span<const strata::stratum> some;
    std::vector<sighting> surprises{};
  };

  /// Also gives the variance that surprises added.
  std::pair<scene_estimates, double> sample(std::uint64_t key, double projectiles) {
    // Four tasks for each hand, or as many as there are of four blocks. These are for one side.
    const double task_points = lesser(projectiles / (8 * hands), 1.9 * block_size);
    std::vector<std::vector<strata::stratum>> allotted;
    std::vector<task> tasks;
    for (strata& one : strata_) {
      std::span<const strata::stratum> rest = allotted.emplace_back(one.allot(density_));
      for (std::size_t count = 0; !rest.empty(); rest = rest.subspan(std::exchange(count, 0))) {
        for (double points = 0; count < rest.size() && points < task_points; ++count) {
          points += rest[count].points;
        }
        tasks.push_back({&one, rest.first(count)});
      }
    }

    std::vector<paired_sums> sums(hands);
    const bool alone = plan_.threads == 1 || projectiles < 4 * least_for_threads;
    parallel_for(hands, alone ? 1 : plan_.threads, [&](std::size_t hand) {
      const block_flyer fly = alone ? fly_ : make_flyer(*problem_);
      for (std::size_t i = hand; i < tasks.size(); i += hands) {
        tasks[i].of->sample(tasks[i].some, density_.sides, derive_key(key, i), fly, sums[hand]);
        tasks[i].surprises.swap(sums[hand].surprises);
      }
    });
    for (const task& done : tasks) {
      for (const sighting& seen : done.surprises) done.of->report(seen);
    }

    keyed_sums mean;
    std::vector<scene_chances> deviations;
    double from_surprises = 0;
    for (paired_sums& hand : sums) {
      for (const keyed_sums& side : hand.sides) mean.add(side, 0.5);
      hand.sides[0].add(hand.sides[1], -1);
      deviations.push_back(chances_of(hand.sides[0], 0.5));
      from_surprises += hand.surprise_variance;
    }
    return {{chances_of(mean, 1), deviations, t}, from_surprises};
  }

  /// For one projectile they are linear in the sums, which may therefore be differences.
  [[nodiscard]] scene_chances chances_of(const keyed_sums& sums, double factor) const {
    attack_collector collector(problem_->rules, !wanted_.total);
    collector.add(sums, 1, factor);
    return std::move(collector.sums);
  }

  const sampling_problem<V>* problem_;
  sampling_plan plan_;
  wanted_answers wanted_;
  block_flyer fly_;
  sampling_density density_{};
  std::vector<strata> strata_;
};

}  // namespace tickarc::detail
