#pragma once

#include <algorithm>
#include <stdexcept>

#include <tickarc/games/splatoon3/detail/attacks/chances.hpp>
#include <tickarc/games/splatoon3/detail/attacks/runner.hpp>
#include <tickarc/games/splatoon3/detail/engagement/opponent.hpp>
#include <tickarc/games/splatoon3/splat.hpp>

// From a weapon, a situation and an estimator to what the solvers of attacks take.
namespace tickarc::detail::weapons {

/// Checked, and with its heights counted from the floor.
inline splatoon3::situation settled(splatoon3::situation asked, const splatoon3::weapon& gun) {
  splatoon3::opponent& who = asked.target;
  require_between("health", who.health, 1, 100'000);
  require_between("sub_resistance", who.sub_resistance, 0, most_ability_points);
  require_between("turn_every", who.turn_every.value_or(1), 1, 1e6);
  require_between("lead_delay", asked.lead_delay, 0, 600);
  require_between("max_pitch in degrees", asked.max_pitch.value_or(angle{}).degrees(), -90, 90);
  require_pitch(asked.pitch);
  require_coordinates("the opponent's elevation and speeds",
                      {who.elevation, who.strafe, who.approach});
  // An opponent below the shooter stands on the floor, so it is the shooter who is raised.
  asked.state.muzzle_height -= (std::min)(who.elevation, 0.0);
  who.elevation = (std::max)(who.elevation, 0.0);
  if (who.form == splatoon3::player_form::swimming && !who.radius && !gun.version().empty()) {
    who.radius = splatoon3::swimming_radius(gun.version());
  }
  return asked;
}

inline attack_setting setting_of(const splatoon3::weapon& gun, const splatoon3::situation& asked,
                                 const splatoon3::firing_state& state) {
  const splatoon3::opponent& who = asked.target;
  attack_setting setting{{weapon_access::attack(gun, state), state.velocity},
                         opponent_body(who, 0),
                         opponent_path(who),
                         who.moves(),
                         {who.strafe, who.turn_every.value_or(0), asked.lead_delay},
                         state.aim_error.degrees(),
                         who.health,
                         who.sub_resistance};
  for (projectile& one : setting.attack.projectiles) {
    if (!asked.blasts) one.blast.reset();
  }
  return setting;
}

/// An estimator that has only a count of samples draws them at random.
template <class Estimator>
attack_plan plan_of(const Estimator& method) {
  attack_plan plan;
  if constexpr (picks_estimator<Estimator>) {
    plan = method.attacks;
  } else {
    if constexpr (requires { method.seed; }) plan.seed = method.seed;
    if constexpr (requires { method.samples; }) {
      plan.samples = method.samples;
      plan.sampled = plan.random = true;
      plan.tolerance = 0;
    }
    if constexpr (requires { method.tolerance; }) {
      plan.tolerance = method.tolerance;
      plan.random = false;
    }
  }
  require_between("tolerance", plan.tolerance, 0, 1);
  require_between("samples", static_cast<double>(plan.samples.value_or(1)), 1, sample_limit);
  return plan;
}

/// Hops, homing, walking and sliding are not modelled.
inline void require_damage_model(const splatoon3::weapon& gun) {
  if (gun.kind() != splatoon3::weapon_class::bomb ||
      weapon_access::attack(gun, {}).projectiles.front().blast) {
    return;
  }
  throw std::invalid_argument(gun.name() +
                              " moves on after it lands, which is not modelled; only its throw "
                              "and its blast tables are known");
}

}  // namespace tickarc::detail::weapons
