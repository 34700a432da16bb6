#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/core/simd.hpp>
#include <tickarc/games/splatoon3/detail/attacks/aim_search.hpp>
#include <tickarc/games/splatoon3/detail/attacks/integrate.hpp>
#include <tickarc/games/splatoon3/detail/attacks/sample.hpp>

namespace tickarc::detail::weapons {

template <lane V>
attack_chances chances_of(const attack_setting& setting, const attack_aim& aim,
                          const attack_plan& plan) {
  attack_runner<V> runner(setting);
  const std::vector<projectile>& all = setting.attack.projectiles;
  bool in_reach = setting.attack.blade.has_value();
  for (std::size_t i = 0; i < all.size(); ++i)
    in_reach = in_reach || runner.may_reach(i, aim.distance);
  // With three draws, lines along the first gain too little over plain points.
  const bool integrable =
      !runner.shares_draws() && !plan.sampled &&
      std::ranges::all_of(all, [](const projectile& one) { return one.draws() < 3; });
  if (integrable || !in_reach) return attack_integrator<V>(runner, aim, plan).run();
  return sample_attack(runner, aim, plan);
}

template <lane V>
found_aim best_aim_of(const attack_setting& setting, const aim_request& asked) {
  attack_runner<V> runner(setting);
  return aim_search<V>(runner, asked).run();
}

/// A search over distances and pitches, with nothing drawn.
struct reach_request {
  double lowest = 0;  ///< Pitches, in degrees.
  double highest = 0;
  double speed_share = 0.5;
  int damage = 1;
  /// Of a target above or below. The lower pitch then follows it down, and the higher one up.
  std::optional<double> rise = {};
  double top = 90;  ///< The higher pitch follows it no further.

  [[nodiscard]] std::pair<double, double> pitches_at(double distance) const noexcept {
    const double sight = rise ? std::atan2(*rise, distance) / radians_per_degree : 0;
    return {(std::max)(lowest + (std::min)(sight, 0.0), -90.0),
            (std::min)(highest + (std::max)(sight, 0.0), top)};
  }
};

struct found_reach {
  std::optional<double> distance;  ///< The greatest at which the damage is dealt.
  int most_damage = 0;             ///< At any distance.
};

template <lane V>
found_reach reach_of(const attack_setting& setting, const reach_request& asked) {
  attack_runner<V> runner(setting);
  const auto most_at = [&](double distance, std::size_t blocks) {
    const auto [lowest, highest] = asked.pitches_at(distance);
    const double step = (highest - lowest) / static_cast<double>(blocks * block_size - 1);
    int most = 0;
    runner.aim_all(distance, 0, 0);
    for (std::size_t first = 0; first < blocks * block_size; first += block_size) {
      for (std::size_t i = 0; i < block_size; ++i) {
        runner.finder().pitch[i] = lowest + step * static_cast<double>(first + i);
      }
      runner.run(block_size, {.speed_share = asked.speed_share});
      most = (std::max)(most, (std::ranges::max)(runner.damage));
    }
    return most;
  };
  const double approach = setting.moves ? -setting.path.velocity.y : 0;
  const auto [lowest, highest] = asked.pitches_at(0);
  const double limit =
      farthest_damage(setting, lowest, highest, approach).y + setting.rounded_body().radius + 0.1;
  // Damage need not fall with distance, so every tenth of a unit is tried, from afar.
  const double step = (std::max)(0.1, limit / 1000);
  found_reach found;
  for (auto n = static_cast<int>(std::ceil(limit / step)); n >= 0; --n) {
    const int most = most_at(n * step, 1);
    found.most_damage = (std::max)(found.most_damage, most);
    if (!found.distance && most >= asked.damage) found.distance = n * step;
    if (found.distance && found.most_damage == runner.sum().most) break;
  }
  for (double stride = step; found.distance && stride > 1e-4; stride /= 2) {
    if (most_at(*found.distance + stride, 8) >= asked.damage) *found.distance += stride;
  }
  return found;
}

/// The lane's type ends here, so that only code which makes one compiles the scene's kernels.
struct attack_solver {
  attack_chances (*chances)(const attack_setting&, const attack_aim&, const attack_plan&);
  found_aim (*best_aim)(const attack_setting&, const aim_request&);
  found_reach (*reach)(const attack_setting&, const reach_request&);
};

/// Only the estimator's being a template parameter matters: it puts off the compiling until a call.
template <class Estimator, lane V = native_lane<double>>
attack_solver make_attack_solver(const Estimator& /*method*/) {
  return {chances_of<V>, best_aim_of<V>, reach_of<V>};
}

}  // namespace tickarc::detail::weapons
