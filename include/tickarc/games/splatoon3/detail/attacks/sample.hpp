#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <tickarc/games/splatoon3/detail/attacks/chances.hpp>
#include <tickarc/games/splatoon3/detail/attacks/runner.hpp>

// An attack's chances from whole attacks, for when its projectiles share an aim error or a dodge.
namespace tickarc::detail::weapons {

/// Follows one attack's damage as its hits arrive.
class arrival_counter {
 public:
  arrival_counter(const damage_sum& sum, int health)
      : sum_(&sum), sums_(health), dealt_(sum.sources()), bests_(sum.groups) {}

  void add(const std::vector<impact_block>& impacts, std::size_t i) {
    hits_.clear();
    for (std::size_t source = 0; source < impacts.size(); ++source) {
      const impact& one = impacts[source][i];
      if (one.damage > 0) hits_.push_back({one.frame, one.damage, source});
      if (one.blast_damage > 0) hits_.push_back({one.blast_frame, one.blast_damage, source});
    }
    std::ranges::sort(hits_, {}, &hit::frame);
    for (const hit& one : hits_) dealt_[one.source] = bests_[sum_->group_of[one.source]] = 0;
    int total = 0;
    int shown = 0;
    for (std::size_t n = 0; n < hits_.size(); ++n) {
      const auto [frame, damage, source] = hits_[n];
      int& best = bests_[sum_->group_of[source]];
      const int gain = (std::max)((dealt_[source] += damage) - best, 0);
      best += gain;
      total = (std::min)(total + gain, sum_->cap);
      if (total == shown || (n + 1 < hits_.size() && hits_[n + 1].frame == frame)) continue;
      sums_.add(frame, shown, -1);
      sums_.add(frame, shown = total, 1);
    }
  }

  [[nodiscard]] const arrival_sums& sums() const noexcept { return sums_; }

 private:
  struct hit {
    int frame;
    int damage;
    std::size_t source;
  };

  const damage_sum* sum_;
  arrival_sums sums_;
  std::vector<hit> hits_;
  std::vector<int> dealt_;
  std::vector<int> bests_;
};

/// The attacks double until the tolerance is met.
template <lane V>
attack_chances sample_attack(attack_runner<V>& runner, const attack_aim& aim,
                             const attack_plan& plan) {
  // Some seconds' work.
  constexpr std::uint64_t most_projectiles = 1U << 25U;
  const std::uint64_t most = plan.samples.value_or(most_projectiles / runner.sum().sources());
  if (!plan.random) {
    require_between("samples", static_cast<double>(most), replicate_count * block_size,
                    sample_limit);
  }
  const int health = runner.setting().health;
  replicated_totals totals(runner.sum().most, health);
  arrival_counter arrivals(runner.sum(), health);
  runner.aim_all(aim.distance, aim.pitch, aim.yaw);

  const auto count = [&](std::size_t replicate, std::uint64_t first, std::uint64_t end) {
    for (; first < end; first += block_size) {
      const auto size =
          static_cast<std::size_t>((std::min<std::uint64_t>)(block_size, end - first));
      runner.run(size, {true, derive_key(plan.seed, replicate),
                        static_cast<std::uint32_t>(first / block_size), plan.random});
      for (std::size_t i = 0; i < size; ++i) {
        totals.lists[replicate][total_index::hit] += runner.touched[i] ? 1 : 0;
        totals.add_damage(replicate, runner.damage[i], 1);
        if (plan.timed && runner.damage[i] > 0) arrivals.add(runner.impacts, i);
      }
    }
  };
  const std::uint64_t last_round = plan.random ? (most + replicate_count - 1) / replicate_count
                                               : most / (replicate_count * block_size) * block_size;
  for (std::uint64_t before = 0, each = plan.random ? last_round : block_size;;
       before = std::exchange(each, (std::min)(2 * each, last_round))) {
    for (std::size_t replicate = 0; replicate < replicate_count; ++replicate) {
      count(replicate, before, each);
    }
    const auto attacks = static_cast<double>(each * replicate_count);
    auto found = totals.estimates(1 / static_cast<double>(each), unseen_chance(attacks),
                                  plan.tolerance, plan.random ? "monte-carlo" : "sobol");
    if (converged(found) || each == last_round) {
      for (estimate& one : found) one.converged = one.converged || plan.tolerance == 0;
      return {found, arrivals.sums().list(1 / attacks)};
    }
  }
}

}  // namespace tickarc::detail::weapons
