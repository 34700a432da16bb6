#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <numeric>
#include <vector>

#include <tickarc/probability/detail/sampling/scene_chances.hpp>

namespace tickarc::detail {

/// What an attack is worth when each of its pellets takes any of some ways, all equally likely.
class pellet_worth {
 public:
  /// The rules must outlive it.
  pellet_worth(const damage_rules& rules, std::size_t total, std::size_t ways)
      : rules_(&rules),
        total_(total),
        ways_(static_cast<double>(ways)),
        linear_(rules.pellets == 1 || (total == total_index::mean_damage && rules.adds &&
                                       rules.most / rules.pellets == rules.most_each)),
        step_(rules.by_place ? 1 + rules.most_each / levels : 1) {}

  /// Each way's worth is a share of the most that one pellet deals. Ways not given are worth 0.
  /// No worth that rises lowers the result.
  [[nodiscard]] double operator()(const std::vector<double>& worths) {
    if (linear_) return std::accumulate(worths.begin(), worths.end(), 0.0) / ways_;
    std::vector<int> damages;
    for (const double worth : worths) {
      const auto damage = static_cast<int>(std::lround(worth * rules_->most_each));
      if (damage > 0) damages.push_back((damage + step_ - 1) / step_ * step_);
    }
    std::ranges::sort(damages);
    const auto [known, fresh] = known_.try_emplace(damages);
    if (fresh) {
      keyed_sums counts;
      for (const int damage : damages) {
        counts.add(pellet_outcome{1, damage, pellet_outcome::first_part}.key(), 1.0);
      }
      attack_collector attack(*rules_, false);
      attack.add(counts, ways_, 1);
      known->second = attack.sums.totals[total_];
    }
    return known->second;
  }

 private:
  /// Damage that changes from place to place is rounded up to so many, so that sums recur.
  static constexpr int levels = 32;

  const damage_rules* rules_;
  std::size_t total_;
  double ways_;
  bool linear_;
  int step_;
  std::map<std::vector<int>, double> known_;
};

}  // namespace tickarc::detail
