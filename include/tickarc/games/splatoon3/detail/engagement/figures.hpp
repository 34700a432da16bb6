#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <tickarc/games/splatoon3/detail/engagement/prepared.hpp>
#include <tickarc/games/splatoon3/figures.hpp>

// An attack with nothing drawn: where it flies, how far it reaches and what it deals.
namespace tickarc::detail::weapons {

struct figure_maker {
  static splatoon3::projectile_path path(std::vector<trace_point> flown) {
    return splatoon3::projectile_path(std::move(flown));
  }
  static splatoon3::weapon_figures figures(std::optional<double> reach) {
    return splatoon3::weapon_figures(reach);
  }
};

inline std::vector<splatoon3::projectile_path> paths_of(const prepared_engagement& fight,
                                                        const aim_solution& at) {
  std::vector<splatoon3::projectile_path> all;
  for (const projectile& one : fight.setting.attack.projectiles) {
    splatoon3::projectile_path path = figure_maker::path(
        path_of(fight.setting, one, at.pitch.value_or(angle{}).degrees(), at.yaw.degrees()));
    const trace_point end = path.points.back();
    path.leads = &one == &leading(fight.setting.attack);
    path.radius = one.spheres.front().radius.end;
    path.lands =
        end.frame < one.lifetime - 1e-9 && end.position.z <= one.floor_radius.greatest() + 1e-9;
    for (trace_point& point : path.points) {
      path.damage.push_back(
          one.damage_at(static_cast<int>(std::ceil(point.frame)), point.forward, point.position.z));
      point.frame += one.delay;
    }
    all.push_back(std::move(path));
  }
  return all;
}

/// The damage of an attack that deals `most`, by the frame in which it leaves. A slosher's waves or
/// bubbles leave one after another.
inline std::map<int, double> waves_of(const splatoon3::weapon& gun, const weapon_attack& attack,
                                      int most) {
  if (gun.kind() != splatoon3::weapon_class::slosher) return {{0, most}};
  std::map<int, double> waves;
  std::set<int> groups;
  double total = 0;
  for (const projectile& one : attack.projectiles) {
    if (one.group && !groups.insert(*one.group).second) continue;
    waves[one.delay] += one.most_damage();
    total += one.most_damage();
  }
  // Bubbles that bounce all get there, though the model ends them where they land.
  if (gun.bounces()) return waves;
  for (auto& [delay, damage] : waves) damage = most * damage / nonzero(total);
  return waves;
}

/// Frames from the first hit to the splat, when each attack deals `most`.
inline std::optional<int> frames_to_splat(const splatoon3::weapon& gun,
                                          const attack_setting& setting,
                                          const splatoon3::firing_state& state, int most) {
  if (most == 0) return {};
  const std::map<int, double> waves = waves_of(gun, setting.attack, most);
  double dealt = 0;
  splatoon3::firing_state now = state;
  using enum splatoon3::weapon_class;
  const timing_rule& leaves = weapon_access::timing(gun);
  const int first = state.shot.value_or(1);
  // Others keep firing for as long as it takes, and deal at least 1 each time.
  const bool runs_out = gun.kind() == splatling || gun.kind() == bomb;
  const auto attacks = runs_out ? std::ssize(gun.firing_frames(state)) : setting.health;
  // A held Squeezer's first shot deals more than the rest.
  const bool unlike = weapon_access::fires_default(gun, {.shot = 1}) && gun.damage(1, state) > 0;
  for (int shot = first; shot - first < attacks; ++shot) {
    now.shot = (std::min)(shot, largest_count);
    for (const auto& [delay, damage] : waves) {
      dealt += unlike ? damage * gun.damage(1, now) / gun.damage(1, state) : damage;
      if (dealt >= setting.health - 1e-6) {
        return leaves(shot) - leaves(first) + delay - waves.begin()->first;
      }
    }
  }
  return {};
}

inline splatoon3::weapon_figures figures_of(const prepared_engagement& fight, int damage,
                                            double speed_quantile) {
  require_between("damage", damage, 1, largest_damage);
  require_between("speed_quantile", speed_quantile, 0, 1);
  // The attack goes straight ahead, and leads nobody.
  splatoon3::situation still = fight.asked;
  still.target.strafe = still.target.approach = 0;
  still.target.frames_since_jump.reset();
  still.target.turn_every.reset();
  const attack_setting setting = setting_of(fight.gun, still, still.state);
  const double top = fight.asked.max_pitch ? fight.highest() : fight.usual_cap();
  const double lowest = (std::min)(top, -10.0);
  reach_request asked{lowest, top, speed_quantile, damage, {}, fight.highest()};
  // The published figures were taken on level ground, at one who stands, within those pitches.
  if (still.target.elevation != 0 || still.state.muzzle_height != usual_muzzle_height ||
      still.target.form == splatoon3::player_form::swimming) {
    asked.rise = fight.target_rise();
  }
  const found_reach found = fight.attacks.reach(setting, asked);
  splatoon3::weapon_figures result = figure_maker::figures(found.distance);
  result.most_damage = found.most_damage;
  result.splat_frames = frames_to_splat(fight.gun, setting, fight.asked.state, found.most_damage);
  const projectile& lead = leading(setting.attack);
  const auto flown = [&](double pitch) {
    return flown_distance(setting, lead, pitch, 0, speed_quantile);
  };
  result.flight = summit(flown, evenly(lowest, top, 0.5)).y;
  const auto blast = leading(weapon_access::attack(fight.gun, {.delayed_blasts = true})).blast;
  if (blast) result.blast_radius = blast->table.back().distance;
  if (setting.attack.blade) {
    attack_setting alone = setting;
    alone.attack.projectiles.clear();
    result.blade_reach = fight.attacks.reach(alone, {}).distance;
  }
  return result;
}

/// Even steps from 1 to just past `reach`. For each 50 units of reach past the first, which no
/// weapon of the game has, the start and the step grow, so that the list stays short.
inline std::vector<double> distances_up_to(double reach, int steps_per_unit = 2) {
  require_finite("reach", reach);
  const double stride = (std::max)(std::ceil(reach / 50), 1.0);
  std::vector<double> distances;
  for (int i = steps_per_unit; distances.empty() || distances.back() <= reach; ++i) {
    distances.push_back(i * stride / steps_per_unit);
  }
  return distances;
}

}  // namespace tickarc::detail::weapons
