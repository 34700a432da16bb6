#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>

#include <tickarc/games/splatoon3/detail/attacks/center.hpp>
#include <tickarc/games/splatoon3/detail/engagement/prepared.hpp>

// Best aim, as a player would take it: within the usual cap, unless a lob does far better.
namespace tickarc::detail::weapons {

struct chosen_aim {
  aim_solution aim;
  double worth = 0;                     ///< As found_aim's.
  std::optional<estimate> chance = {};  ///< Of a hit, where the search gives it to the tolerance.
  std::optional<aim_solution> steeper = {};
};

/// What an aim is wanted for.
struct aim_use {
  bool to_splat = false;  ///< As aim_request's.
  bool names_steeper = false;
};

/// No aim hits more often, under any brake rule. While both players stand, a bullet keeps its yaw,
/// and only so much of a spread that is densest at its centre fits on the target's width.
inline double most_chance(const prepared_engagement& fight, double distance) {
  if (!fight.one_bullet() || fight.setting.moves || fight.setting.own_velocity != vec3{}) return 1;
  const projectile& bullet = fight.setting.attack.projectiles.front();
  const double width = fight.setting.rounded_body().radius + bullet.spheres.front().radius.end;
  if (distance <= width || bullet.yaw.bias > 0.5) return 1;
  const angle half = radians(std::asin(width / distance));
  const power_spread<angle> yaw{degrees(bullet.yaw.extent), bullet.yaw.bias};
  const normal_spread<angle> error{fight.asked.state.aim_error};
  return 2 * (std::min)(yaw.cdf(half), error.cdf(half)) - 1;
}

/// A swerve takes a projectile a little past the reach of one that goes straight.
inline constexpr double reach_margin = 1.1;

/// No steeper aim gets so far. A shooter who moves may turn to where that helps, so none is left
/// out.
inline angle steepest_lob(const prepared_engagement& fight, double distance) {
  if (fight.setting.own_velocity != vec3{}) return degrees(90);
  const auto last = std::find_if(fight.lobs.rbegin(), fight.lobs.rend(),
                                 [&](curve_point lob) { return reach_margin * lob.y >= distance; });
  if (last == fight.lobs.rend()) return degrees(-90);
  return degrees((std::min)(last->x + range_step + fight.stray(), 90.0));
}

/// No lower aim hits: a bullet that only falls stays under its line of fire, and that line passes
/// under the target.
inline angle lowest_hit(const prepared_engagement& fight, double distance) {
  const projectile& bullet = fight.setting.attack.projectiles.front();
  const splatoon3::opponent& who = fight.asked.target;
  const double width = fight.setting.rounded_body().radius + bullet.spheres.front().radius.end;
  const bool falls = bullet.flight.brake_gravity >= 0 && bullet.flight.free_gravity >= 0;
  if (!falls || distance <= width || who.approach > 0 || fight.setting.own_velocity != vec3{}) {
    return degrees(-90);
  }
  const double drop = (std::max)(bullet.start.z - who.elevation + width, 0.0);
  const angle under = radians(-std::atan2(drop, distance - width)) - degrees(fight.stray());
  return (std::max)(under, degrees(-90));
}

/// A brush's swings alternate, and a yaw that favoured a drop of one would fail the other. So it is
/// turned by the lead alone, where that is known.
inline std::optional<double> yaw_for_swings(const prepared_engagement& fight, double distance) {
  const attack_setting& setting = fight.setting;
  const bool sideways = fight.asked.target.strafe != 0 || setting.own_velocity.x != 0;
  if (fight.gun.kind() != splatoon3::weapon_class::brush) return std::nullopt;
  if (!sideways) return 0;
  if (setting.dodge.turns()) return std::nullopt;
  attack_setting still = setting;
  still.path.velocity.x = still.own_velocity.x = 0;
  const auto yaw_of = [&](const attack_setting& one) {
    return center_of(one, distance, fight.pitch_cap(distance).degrees()).yaw.degrees();
  };
  return yaw_of(setting) - yaw_of(still);
}

/// The best aim between two pitches. The tolerance is divided by `weight`.
inline chosen_aim best_between(const prepared_engagement& fight, double distance, angle low,
                               angle high, splatoon3::aim_goal goal, aim_use use, double weight) {
  const bool by_bullet = fight.one_bullet() && goal == splatoon3::aim_goal::hit;
  if (distance > reach_margin * (by_bullet ? fight.touch_reach() : fight.reach.y)) {
    return {{.pitch = std::clamp(degrees(fight.reach.x), low, high)}};
  }
  if (by_bullet) {
    auto fired = fight.shot();
    fired.min_pitch = std::clamp(lowest_hit(fight, distance), low, high);
    fired.max_pitch = high;
    const best_shot best = fight.bullets.best({fired, fight.asked.target, distance, weight});
    chosen_aim found{{.pitch = best.pitch, .yaw = best.yaw}, best.probability.value};
    if (weight == 1) found.chance = best.probability;
    return found;
  }
  static_assert(static_cast<std::size_t>(splatoon3::aim_goal::one_shot) == total_index::kill);
  const auto [pitch, yaw, worth] = fight.attacks.best_aim(
      fight.setting,
      {distance, low.degrees(), high.degrees(), static_cast<std::size_t>(goal),
       fight.plan.tolerance / weight, yaw_for_swings(fight, distance), use.to_splat});
  return {{.pitch = degrees(pitch), .yaw = degrees(yaw)}, worth};
}

inline chosen_aim best_for(const prepared_engagement& fight, double distance,
                           splatoon3::aim_goal goal, aim_use use) {
  // A gain of less than this is within the error of the rough search for it.
  constexpr double notable = 0.02;
  const angle cap = fight.pitch_cap(distance);
  chosen_aim found = best_between(fight, distance, degrees(-90), cap, goal, use, 1);
  if (fight.asked.max_pitch || distance > highest(fight.lobs).y) return found;
  const angle top = steepest_lob(fight, distance);
  if (top <= cap) return found;
  const bool needs_hit = goal == splatoon3::aim_goal::hit || fight.direct_only();
  const double needed = (std::min)(2 * found.worth, use.names_steeper ? found.worth + notable : 1);
  if (needed >= (needs_hit ? most_chance(fight, distance) : 1)) return found;
  const chosen_aim steep = best_between(fight, distance, cap, top, goal, use, 1e-3);
  if (steep.worth > 2 * found.worth) return best_between(fight, distance, cap, top, goal, use, 1);
  if (steep.worth > found.worth + notable) found.steeper = steep.aim;
  return found;
}

/// For the situation's own goal.
inline chosen_aim choose_aim(const prepared_engagement& fight, double distance, aim_use use) {
  using enum splatoon3::aim_goal;
  const splatoon3::aim_goal goal = fight.asked.maximize;
  const bool same = fight.direct_only() && goal == any_damage;
  const chosen_aim found = best_for(fight, distance, same ? hit : goal, use);
  if (goal != hit || !fight.one_bullet() || fight.direct_only() || distance > fight.reach.y) {
    return found;
  }
  // Where nothing can touch, a blast may still reach.
  if (found.worth == 0) return best_for(fight, distance, mean_damage, {use.to_splat});
  // Under a spread of yaw, or if either player moves, aims that hit alike can miss to one side or
  // high. Their blasts then differ.
  const bool moves = fight.setting.moves || fight.setting.own_velocity != vec3{};
  if (!moves && fight.setting.attack.projectiles.front().yaw.extent == 0) return found;
  const aim_solution damaging = best_for(fight, distance, mean_damage, {use.to_splat}).aim;
  const estimate chance = fight.bullets.hit({fight.shot(damaging), fight.asked.target, distance});
  if (chance.value < found.worth - lesser(greater(chance.error, fight.plan.tolerance), 1e-3))
    return found;
  return {damaging, chance.value, chance, found.steeper};
}

}  // namespace tickarc::detail::weapons
