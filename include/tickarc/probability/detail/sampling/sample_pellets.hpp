#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/sampling/pellet_replicate.hpp>
#include <tickarc/probability/detail/sampling/sample_projectiles.hpp>

// How many aim errors, pellets and replicates an attack of several pellets takes.
namespace tickarc::detail {

/// Lone pellets, each with an aim error of its own. A lattice of errors could all miss a small
/// target, and these tell if so.
template <lane V>
scene_estimates sample_witnesses(const sampling_problem<V>& problem, sampling_plan plan,
                                 double points) {
  sampling_problem<V> lone = problem;
  lone.rules.health = problem.rules.share_of_kill();
  lone.rules.pellets = 1;
  lone.bias = 0;  // They take the same shortcuts as the pellets that they check.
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
class pellet_solver {
 public:
  /// The problem must outlive it.
  pellet_solver(const sampling_problem<V>& problem, const sampling_plan& plan,
                wanted_answers wanted)
      : problem_(&problem), plan_(plan), wanted_(wanted) {}

  [[nodiscard]] scene_estimates run() {
    // So many pellets leave a third of the tolerance to an outcome that none of them met. Rounded
    // down to a power of two, they leave up to two thirds.
    const double enough = 3 * pellets_ * unseen_chance(greater(plan_.tolerance, 1e-10));
    if (problem_->has_aim_error())
      call_witnesses(lesser(enough, greater(budget_ / 8, least_for_threads)));
    // The least round: the fewest aim errors that resolve a smooth answer, and a block for each.
    round_.errors = !problem_->has_aim_error() ? 1 : plan_.tolerance < 3e-4 ? 55 : 34;
    if (problem_->has_aim_error()) {
      // A spot that the lattices meet only a few times has a scatter that says too little.
      const double for_tolerance =
          4 * unseen_chance(replicate_count * greater(plan_.tolerance, 1e-10));
      const double for_kill = round_.errors * std::pow(problem_->rules.sharpness_of_kill(), 2);
      const double affordable = budget_ / (4 * replicate_count * block_size);
      round_.errors =
          greater(round_.errors,
                  (std::min)({greater(for_kill, errors_for_patches()), for_tolerance, affordable}));
    }
    round_.evenly = lesser(enough / 2, budget_ / 8) / replicate_count;
    round_.points = greater(round_.evenly, greater(round_.errors, 4.0) * block_size);
    if (!stratified()) round_.evenly = round_.points;
    for (;;) {
      while (!probe()) continue;
      if (auto found = finish_round()) return std::move(*found);
    }
  }

 private:
  /// A round that falls a little short goes on to so many replicates.
  static constexpr std::size_t most_replicates = 2 * replicate_count;
  /// Of the goal, for the noise as two sides show it. From 0.75 to 0.95 took about the same time.
  static constexpr double noise_share = 0.85;
  /// On an outline, the noise falls about as the pellets to this power.
  static constexpr double noise_power = 0.75;
  /// The fewest whose scatter can show that a lattice is far too coarse.
  static constexpr std::size_t first_look = 4;

  [[nodiscard]] bool stratified() const noexcept {
    return plan_.adaptive && problem_->suits_strata();
  }

  /// Enough aim errors to meet a patch of them that is as small as the pellets' own scatter, or is
  /// one pair of a list. None if the witnesses would show it, which their own noise may prevent.
  [[nodiscard]] double errors_for_patches() const {
    // Of a set number of samples they get an eighth, so their noise is near the answer's own.
    if (plan_.tolerance == 0 || pellets_ * worst_error(*witness_, {}) <= plan_.tolerance) return 0;
    const launcher<V>& spreads = problem_->scene->spreads;
    const double own = spreads.scatter(problem_->aim, spreads.aim_error_draws());
    const double shared = spreads.scatter(problem_->aim, ~spreads.aim_error_draws());
    const auto listed = static_cast<double>(spreads.listed_values(spreads.dimensions(false)));
    const double across = listed > 0 ? listed : shared / greater(own, 1e-9 * shared + 1e-300);
    // The lattices are four times thinner at their middle.
    return 4 * unseen_chance(replicate_count) * across * across;
  }

  /// What an outcome may add that no pellet of the round met.
  [[nodiscard]] double unseen(std::size_t replicates) const noexcept {
    return pellets_ * unseen_chance(round_.evenly * static_cast<double>(replicates));
  }
  /// And one that no witness met.
  [[nodiscard]] double unwitnessed() const noexcept {
    return witness_ ? pellets_ * witness_->least_error : 0;
  }

  /// What the tolerance leaves for the scatter and the bias.
  [[nodiscard]] double goal() const noexcept {
    const double left =
        std::pow(plan_.tolerance, 2) - std::pow(greater(unseen(replicate_count), unwitnessed()), 2);
    return greater(std::sqrt(greater(left, 0.0)), plan_.tolerance / 2 + 1e-12);
  }

  /// How many times the pellets of this round a new one could have.
  [[nodiscard]] double affordable() const noexcept {
    // Powers of two round them up unevenly, and its first replicates may be in vain.
    return budget_ / (1.4 * replicate_count * flown_each_);
  }

  void call_witnesses(double points) {
    sampling_plan own = plan_;
    own.seed += sampled_;
    witness_ = sample_witnesses(*problem_, own, points);
    budget_ -= witnesses_ = points;
  }

  /// Adds replicates to the round, and returns what else they tell.
  std::vector<pellet_replicate> sample(std::size_t count, std::size_t sides) {
    std::vector<pellet_replicate> made(count);
    parallel_for(count, plan_.threads, [&](std::size_t i) {
      made[i] = sample_replicate(*problem_, plan_.adaptive, !wanted_.total, round_, sides,
                                 derive_key(plan_.seed, sampled_ + i));
    });
    sampled_ += count;
    for (pellet_replicate& one : made) {
      replicates_.push_back(std::move(one.found));
      budget_ -= flown_each_ = one.flown;
    }
    return made;
  }

  /// Starts a round, and measures its noise. False if that calls for another, with more pellets.
  bool probe() {
    replicates_.clear();
    std::vector<double> variance;
    std::vector<double> bias;
    // Each aim error has a gap between its sides. Without them, only replicates make enough.
    const std::size_t count = round_.errors > 1 ? 1 : first_look;
    for (const pellet_replicate& one : sample(count, 2)) {
      add_scaled(variance, one.variance, 1 / static_cast<double>(count));
      add_scaled(bias, one.bias, 1 / static_cast<double>(count));
    }
    for (double& one : bias) one = std::abs(one);
    bias_ = worst_error(bias, wanted_) + problem_->bias;
    noise_ = replicate_t * std::sqrt(worst_error(variance, wanted_) / replicate_count);
    const double excess = greater(noise_ + bias_, unseen(replicate_count)) / goal();
    if (excess <= 1 || affordable() < 1.3) return true;
    // Where the samples cannot reach the goal, the lattice must get its share of them.
    if (round_.errors > 1 && std::pow(excess, 1 / noise_power) > affordable()) return true;
    add_pellets(excess / noise_share);
    return false;
  }

  /// To divide the noise by so much.
  void add_pellets(double factor) noexcept {
    const double more = clamped(std::pow(factor, 1 / noise_power), 1.3, 32.0);
    round_.points *= lesser(more, greater(affordable(), 1.0));
    round_.evenly =
        greater(round_.evenly, stratified() ? round_.points * even_share : round_.points);
  }

  /// None if the round is given up for a finer one.
  std::optional<scene_estimates> finish_round() {
    for (std::size_t count = first_look;;
         count = count < replicate_count ? replicate_count : count + first_look) {
      sample(count - replicates_.size(), 1);
      auto found = scene_estimates::of_replicates(replicates_);
      const double scatter =
          worst_error(found, wanted_) * std::sqrt(static_cast<double>(count) / replicate_count);
      const double missed = witness_ ? pellets_ * overlooked(found, *witness_) : 0;
      found.widen(greater(unseen(count), unwitnessed()), bias_ + missed);
      // A kill's patch of aim errors lies within the hit's, and a lattice is likelier to miss it.
      if (round_.errors > 1 && !wanted_.total) {
        double& kill = found.errors[total_index::kill];
        kill = greater(kill, found.error(total_index::any_damage));
      }
      const bool whole = count >= replicate_count;
      if (whole && worst_error(found, wanted_) <= plan_.tolerance) return found;

      // Twice the replicates divide the scatter by 1.4. The first look may overstate it by half.
      const double at_best =
          std::hypot(scatter / (whole ? 1.4 : 2.1), unwitnessed()) + bias_ + (whole ? missed : 0);
      const bool hopeless = count == most_replicates || at_best > plan_.tolerance;
      if (hopeless && affordable() >= 2) {
        refine(scatter, missed);
        return std::nullopt;
      }
      if (whole && (hopeless || budget_ < first_look * flown_each_)) return found;
    }
  }

  /// `missed` is what the aim errors are known to have overlooked.
  void refine(double scatter, double missed) {
    // It may be the witnesses who are off, as when one of them met something very rare.
    if (missed > scatter && 4 * witnesses_ < budget_ / 8) call_witnesses(4 * witnesses_);
    // Scatter well above the noise is the lattice's. That falls as the square of its size, and gets
    // half of the goal.
    const double error = greater(scatter, missed);
    const bool coarse = round_.errors > 1 && error > 1.6 * noise_;
    const double within_reach = greater(goal(), error / affordable());
    const double more_errors = coarse ? clamped(std::sqrt(2 * error / within_reach), 1.7, 5.0) : 1;
    round_.errors *= lesser(more_errors, affordable());
    add_pellets(coarse ? std::sqrt(more_errors) * noise_ / (noise_share * within_reach)
                       : 1.3 * scatter / within_reach);
  }

  const sampling_problem<V>* problem_;
  sampling_plan plan_;
  wanted_answers wanted_;
  double pellets_ = problem_->rules.pellets;
  double budget_ = static_cast<double>(plan_.samples);  // In projectiles.
  std::optional<scene_estimates> witness_;
  double witnesses_ = 0;
  std::uint64_t sampled_ = 0;  // Replicates, in all rounds.

  pellet_round round_{};
  std::vector<scene_chances> replicates_;
  double flown_each_ = 0;
  double noise_ = 0;  // The part of the error of 16 replicates that more pellets would remove.
  double bias_ = 0;
};

}  // namespace tickarc::detail
