#pragma once

#include <cstddef>
#include <vector>

#include <tickarc/combat/detail/attack_goal.hpp>
#include <tickarc/combat/outcomes.hpp>

namespace tickarc {

/// One answer at every pair of a pitch and a yaw: element [i][j] is at `pitches[i]` and `yaws[j]`.
/// There may be up to a million pairs. Each is an estimate of its own, so a picture wants a loose
/// tolerance, and the default is 0.01.
template <class Shot, detail::target_or_scene Target, class Estimator = automatic<>>
[[nodiscard]] std::vector<std::vector<estimate>> aim_map(
    const projectile_attack<Shot>& made, const Target& body, const objective& wanted,
    const std::vector<angle>& pitches, const std::vector<angle>& yaws,
    const Estimator& method = automatic<>{.tolerance = 0.01}) {
  using namespace detail;
  require_between("the number of aims", static_cast<double>(pitches.size() * yaws.size()), 0, 1e6);
  for (const angle pitch : pitches) require_pitch(pitch);
  for (const angle yaw : yaws) require_yaw(yaw);
  std::vector<std::vector<estimate>> map(pitches.size(), std::vector<estimate>(yaws.size()));
  if constexpr (sampling_estimator<Estimator>) {
    const scene& where = as_scene(body);
    const prepared_attack<typename sampler_traits<Estimator>::lane_type> prepared(made, where,
                                                                                  method.rule);
    const std::size_t total = total_for(wanted, where, prepared.parts);
    const damage_rules rules = rules_for(total, prepared.rules);
    sampling_plan plan = sampler_traits<Estimator>::plan(method);
    parallel_for(pitches.size() * yaws.size(), std::exchange(plan.threads, 1), [&](std::size_t i) {
      const std::size_t row = i / yaws.size();
      const std::size_t place = i % yaws.size();
      const aim_angles aim{pitches[row].radians(), yaws[place].radians()};
      map[row][place] = in_units(
          plan.estimate_of(sample_scene(prepared.geometry, aim, rules, plan, {total}), total),
          total, rules);
    });
  } else {
    projectile_attack<Shot> aimed = made;
    for (std::size_t row = 0; row < pitches.size(); ++row) {
      for (std::size_t place = 0; place < yaws.size(); ++place) {
        aimed.shot.pitch = pitches[row];
        aimed.shot.yaw = yaws[place];
        map[row][place] = wanted.of(outcomes(aimed, body, method));
      }
    }
  }
  return map;
}

}  // namespace tickarc
