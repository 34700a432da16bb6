#pragma once

#include <tickarc/combat/detail/attack_goal.hpp>
#include <tickarc/combat/outcomes.hpp>

// `class...` makes the types always deduced, so that `best_aim<Shot, Target, Estimator>` is the
// function for a plain shot alone.
namespace tickarc {

struct best_attack {
  angle pitch;
  angle yaw;
  attack_odds odds;
};

/// The allowed aim at which an answer is highest, over every pitch and yaw, and all that the attack
/// does there. Ties, plateaus and targets out of reach are as for a shot.
template <class..., class Shot, detail::target_or_scene Target, class Estimator = automatic<>>
[[nodiscard]] best_attack best_aim(projectile_attack<Shot> made, const Target& body,
                                   const objective& wanted = quantity::mean_damage,
                                   const Estimator& method = {}) {
  using namespace detail;
  using V = native_lane<double>;
  const scene& where = as_scene(body);
  const prepared_attack<V> prepared(made, where, rule_of(method));
  const std::size_t total = total_for(wanted, where, prepared.parts);
  if constexpr (sampling_estimator<Estimator>) {
    const sampling_problem<V> problem(prepared.geometry, rules_for(total, prepared.rules));
    const search_goal goal{total, pitches_of(made.shot),
                           prized_parts(total, where, prepared.parts)};
    const auto found = scene_search<V>(problem, goal, search_plan(method)).best();
    set_aim(made.shot, found ? *found : nearest_aim(made.shot, body));
  } else {
    require_hits_tell_all(made, where);
    set_aim(made.shot, likeliest_hit(made.shot, body, method));
  }
  return {made.shot.pitch, made.shot.yaw, outcomes(made, body, method)};
}

/// For the most mean damage.
template <class..., class Shot, detail::target_or_scene Target, estimator<Shot, Target> Estimator>
[[nodiscard]] best_attack best_aim(const projectile_attack<Shot>& made, const Target& body,
                                   const Estimator& method) {
  return best_aim(made, body, quantity::mean_damage, method);
}

}  // namespace tickarc
