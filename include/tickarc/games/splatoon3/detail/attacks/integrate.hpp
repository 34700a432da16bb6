#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <set>
#include <vector>

#include <tickarc/games/splatoon3/detail/attacks/edges.hpp>

// An attack's chances when its projectiles are independent: each one's distribution is integrated,
// and they combine exactly.
namespace tickarc::detail::weapons {

/// The distribution of what independent sources have dealt by the end of a frame.
inline std::vector<keyed_sums::entry> dealt_by(const std::vector<impact_chances>& sources,
                                               const damage_sum& sum, int frame) {
  using distribution_list = std::vector<keyed_sums::entry>;
  const auto combine = [](const distribution_list& a, const distribution_list& b, const auto& how) {
    keyed_sums both;
    for (const auto& one : a) {
      for (const auto& other : b) both.add(how(one.key, other.key), one.sum * other.sum);
    }
    return both.entries();
  };
  std::vector<distribution_list> groups(sum.groups, {{0, 1}});
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if (sources[index].empty()) continue;
    keyed_sums own;
    for (const auto& [one, chance] : sources[index]) {
      if (chance == 0) continue;
      own.add(
          (one.frame <= frame ? one.damage : 0) + (one.blast_frame <= frame ? one.blast_damage : 0),
          chance);
    }
    distribution_list& best = groups[sum.group_of[index]];
    best = combine(best, own.entries(),
                   [](std::int64_t a, std::int64_t b) { return (std::max)(a, b); });
  }
  distribution_list total{{0, 1}};
  for (const distribution_list& best : groups) {
    total = combine(total, best, [&](std::int64_t a, std::int64_t b) {
      return (std::min<std::int64_t>)(a + b, sum.cap);
    });
  }
  return total;
}

inline std::vector<shot_outcome> arrivals_of(const std::vector<impact_chances>& sources,
                                             const damage_sum& sum, int health) {
  std::set<int> frames;
  for (const impact_chances& source : sources) {
    for (const auto& [one, chance] : source) frames.insert({one.frame, one.blast_frame});
  }
  arrival_sums arrivals(health);
  std::vector<keyed_sums::entry> before;
  for (const int frame : frames) {
    for (const auto& [damage, chance] : before)
      arrivals.add(frame, static_cast<int>(damage), -chance);
    before = dealt_by(sources, sum, frame);
    for (const auto& [damage, chance] : before)
      arrivals.add(frame, static_cast<int>(damage), chance);
  }
  std::vector<shot_outcome> all = arrivals.list(1);
  // What is left where a chance was taken away and added again.
  std::erase_if(all, [](const shot_outcome& one) { return std::abs(one.probability) < 1e-15; });
  return all;
}

inline void add_totals(replicated_totals& totals, std::size_t replicate,
                       const std::vector<impact_chances>& sources, const damage_sum& sum) {
  double all_miss = 1;
  for (const impact_chances& source : sources) {
    double miss = source.empty() ? 1 : 0;
    for (const auto& [one, chance] : source) miss += one.frame == 0 ? chance : 0;
    all_miss *= miss;
  }
  totals.lists[replicate][total_index::hit] = 1 - all_miss;
  for (const auto& [damage, chance] : dealt_by(sources, sum, (std::numeric_limits<int>::max)())) {
    totals.add_damage(replicate, static_cast<int>(damage), chance);
  }
}

/// No draw may be shared, and no projectile may have more than two.
template <lane V>
class attack_integrator {
 public:
  attack_integrator(attack_runner<V>& runner, const attack_aim& aim, const attack_plan& plan)
      : runner_(&runner), plan_(plan), integrate_(runner, aim, plan.timed) {
    const weapon_attack& attack = runner.setting().attack;
    std::vector<impact_chances> settled(runner.sum().sources());
    if (attack.blade) {
      impact_block found;
      runner.finder().keep_first(1);
      runner.finder().find(*attack.blade, found);
      settled.back() = {{found[0], 1}};
    }
    // A stretch that is narrower than a step may lie unseen between two points.
    const double steps = std::ceil(clamped(1.5 / plan.tolerance, 256.0, 1e6));
    for (std::size_t index = 0; index < attack.projectiles.size(); ++index) {
      const projectile& one = attack.projectiles[index];
      if (!runner.may_reach(index, aim.distance)) continue;
      if (one.draws() == 2) {
        sampled_.push_back({index});
        continue;
      }
      settled[index] = integrate_(one, 1, 0, static_cast<std::size_t>(steps), 1e-3 / steps);
      if (one.draws() == 1) unseen_ = 1 / steps;
    }
    replicates_.assign(sampled_.empty() ? 1 : replicate_count, settled);
    // Between diagonals, such stretches are slivers at two corners, each of a sixth of a step
    // squared.
    if (!sampled_.empty()) unseen_ = (std::max)(unseen_, 0.4 / (cells_ * cells_));
  }

  /// The lines of the projectiles that matter most double until the tolerance is met.
  attack_chances run() {
    const damage_sum& sum = runner_->sum();
    const int health = runner_->setting().health;
    for (sampled_projectile& one : sampled_) refine(one);
    for (;;) {
      replicated_totals totals(sum.most, health);
      for (std::size_t i = 0; i < replicate_count; ++i) {
        if (i < replicates_.size()) add_totals(totals, i, replicates_[i], sum);
        if (i >= replicates_.size()) totals.lists[i] = totals.lists[0];
      }
      const auto found =
          totals.estimates(1, unseen_, plan_.tolerance, unseen_ > 0 ? "quadrature" : "exact");
      if (!converged(found) && unseen_ < plan_.tolerance && refine_worst()) continue;
      return {found, plan_.timed ? arrivals_of(mean(), sum, health) : std::vector<shot_outcome>{}};
    }
  }

 private:
  struct sampled_projectile {
    std::size_t index;
    std::size_t lines = 0;
    double miss = 0;
    double scatter = 0;  ///< Between the replicates, of its chance and its share of the damage.
  };

  /// New lines go halfway between the old.
  void refine(sampled_projectile& one) {
    // So many in all replicates leave no corner unseen whose area is near the tolerance.
    const std::size_t first_lines = plan_.tolerance < 1e-3 ? 8 : 4;
    const std::size_t lines = one.lines == 0 ? first_lines : one.lines;
    std::array<double, replicate_count> values{};
    one.miss = 0;
    for (std::size_t i = 0; i < replicate_count; ++i) {
      const double start = to_share(derive_key(derive_key(plan_.seed, i), one.index));
      const double shift =
          std::fmod(start * static_cast<double>(lines) + (one.lines == 0 ? 0 : 0.5), 1.0);
      impact_chances& chances = replicates_[i][one.index];
      for (auto& [what, chance] : chances) chance /= 2;
      for (const auto& [what, chance] :
           integrate_(runner_->setting().attack.projectiles[one.index], lines, shift,
                      static_cast<std::size_t>(cells_), plan_.tolerance / 4)) {
        chances[what] += one.lines == 0 ? chance : chance / 2;
      }
      for (const auto& [what, chance] : chances) {
        if (what.frame == 0) one.miss += chance / replicate_count;
        values[i] +=
            chance * ((what.frame > 0 ? 1 : 0) +
                      static_cast<double>(what.damage + what.blast_damage) / runner_->sum().most);
      }
    }
    one.lines += lines;
    one.scatter = (std::ranges::max)(values) - (std::ranges::min)(values);
  }

  /// Returns whether any could be refined.
  bool refine_worst() {
    constexpr std::size_t most_lines = 1024;
    std::vector<double> errors;
    for (const sampled_projectile& one : sampled_) {
      // Where only the best hit counts, a projectile matters mostly when the others miss.
      double others_miss = 1;
      for (const sampled_projectile& other : sampled_) {
        if (&other != &one && runner_->sum().groups == 1) others_miss *= other.miss;
      }
      errors.push_back(one.lines < most_lines ? one.scatter * (others_miss + 0.01) : 0);
    }
    const double worst = errors.empty() ? 0 : (std::ranges::max)(errors);
    for (std::size_t i = 0; i < errors.size(); ++i) {
      if (errors[i] > worst / 3) refine(sampled_[i]);
    }
    return worst > 0;
  }

  [[nodiscard]] std::vector<impact_chances> mean() const {
    std::vector<impact_chances> all(replicates_.front().size());
    for (const std::vector<impact_chances>& sources : replicates_) {
      for (std::size_t i = 0; i < all.size(); ++i) {
        for (const auto& [what, chance] : sources[i])
          all[i][what] += chance / static_cast<double>(replicates_.size());
      }
    }
    return all;
  }

  attack_runner<V>* runner_;
  attack_plan plan_;
  double cells_ = std::ceil(clamped(std::sqrt(0.75 / plan_.tolerance), 32.0, 1024.0));
  edge_integrator<V> integrate_;
  std::vector<std::vector<impact_chances>> replicates_;  // For each, of each source.
  std::vector<sampled_projectile> sampled_;              // Those of two draws.
  double unseen_ = 0;
};

}  // namespace tickarc::detail::weapons
