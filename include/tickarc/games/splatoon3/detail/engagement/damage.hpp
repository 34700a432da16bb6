#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <stdexcept>
#include <utility>

#include <tickarc/games/splatoon3/detail/engagement/choose_aim.hpp>

// What one attack deals at an aim, and how soon a burst of them splats.
namespace tickarc::detail::weapons {

/// The totals of a weapon that is direct_only(), given its chance of a hit. The chance of a hit by
/// each frame after which the damage changes tells all.
inline std::array<estimate, attack_totals> direct_damage(const prepared_engagement& fight,
                                                         double distance, const aim_solution& aim,
                                                         const estimate& total) {
  std::array<estimate, attack_totals> totals;
  totals.fill({0, 0, total.converged, total.method});
  totals[total_index::hit] = total;
  const auto damage_in = [&](int frame) { return fight.gun.damage(frame, fight.asked.state); };
  // Hits that a sampler did not see would do damage too.
  const double most = fight.setting.attack.projectiles.front().most_damage();
  totals[total_index::any_damage].error = most > 0 ? total.error : 0;
  totals[total_index::mean_damage].error = most * total.error;
  totals[total_index::kill].error = most >= fight.asked.target.health ? total.error : 0;
  bullet_problem cut{fight.shot(aim), fight.asked.target, distance};
  const int settled = damage_in(cut.shot.max_frames);
  // A sampler would fire all its shots again for each frame, so quadrature shares out its total.
  auto whole = total.method == "quadrature" ? std::nullopt : fight.bullets.integrated(cut);
  if (whole && (!whole->converged || std::abs(whole->value - total.value) > whole->value / 2))
    whole.reset();
  const double error = total.error + (whole ? 2 * whole->error : 0);
  cut.shot.max_frames_binds = true;
  const auto chance_so_far = [&] {
    const auto part = whole ? fight.bullets.integrated(cut) : std::nullopt;
    return part ? total.value * part->value / whole->value : fight.bullets.hit(cut).value;
  };
  double so_far = 0;
  for (int frame = 1; so_far < total.value; ++frame) {
    const int dealt = damage_in(frame);
    if (dealt != settled && dealt == damage_in(frame + 1)) continue;
    cut.shot.max_frames = frame;
    double by_now = dealt == settled ? total.value : chance_so_far();
    // What is left within half of the error would otherwise be sought in every later frame.
    by_now = by_now > total.value - total.error / 2 ? total.value : (std::max)(by_now, so_far);
    const auto add = [&](estimate& sum, double each) {
      sum.value += each * (by_now - so_far);
      sum.error = (std::max)(sum.error, each * error);
    };
    add(totals[total_index::any_damage], dealt > 0 ? 1 : 0);
    add(totals[total_index::mean_damage], dealt);
    add(totals[total_index::kill], dealt >= fight.asked.target.health ? 1 : 0);
    so_far = by_now;
  }
  return totals;
}

/// Notably: a hundredth more often, or as often and in a tenth less time.
inline bool splats_sooner(const kill_distribution& one, const kill_distribution& other) {
  const double likelier = other.survival - one.survival;
  if (std::abs(likelier) > 0.01) return likelier > 0;
  return one.mean_frame() && one.mean_frame() < 0.9 * other.mean_frame().value_or(0);
}

/// Unless the weapon is direct_only(), an empty `chance` becomes the first attack's, and it is
/// converged only if every attack's is. As a jump moves the muzzle or the bullet changes, an aim
/// that `is_best` is chosen anew, and any other keeps to the same point.
inline kill_distribution burst_at(const prepared_engagement& fight, double distance,
                                  const aim_solution& first_aim, bool is_best,
                                  std::optional<estimate>& chance) {
  require_damage_model(fight.gun);
  if (weapon_access::facts(fight.gun).bomb == "suction" && !fight.asked.state.fuse) {
    throw std::invalid_argument("a Suction Bomb's fuse is not in the game's files; give one");
  }
  if (!first_aim.pitch) return {};
  const splatoon3::firing_state& start = fight.asked.state;
  // By how far the muzzle has sunk, and by whether the bullet is another than was aimed for.
  std::map<std::pair<double, bool>, aim_solution> aims{{{0, false}, first_aim}};
  const auto aim_for = [&](const splatoon3::firing_state& now, double alive) {
    const auto height = [](const splatoon3::firing_state& when) {
      return when.jump_raises_muzzle ? splatoon3::jump_height(when.frames_since_jump.value_or(0))
                                     : 0;
    };
    const double sunk = height(start) - height(now);
    const bool other = weapon_access::fires_default(fight.gun, now) !=
                       weapon_access::fires_default(fight.gun, start);
    const auto [known, fresh] = aims.try_emplace({sunk, other}, first_aim);
    aim_solution& aim = known->second;
    if (fresh && is_best && alive > 1e-9) {
      splatoon3::firing_state state = start;
      state.frames_since_jump = now.frames_since_jump;
      // The later shots are aimed for as sustained fire is.
      if (other) state.shot = now.shot == 1 ? now.shot : std::nullopt;
      aim = choose_aim(fight.in_state(state), distance, {.to_splat = true}).aim;
    } else if (fresh && sunk != 0) {
      aim.pitch = radians(std::atan2(distance * std::tan(aim.pitch->radians()) + sunk, distance));
    }
    return aim;
  };
  const auto outcomes_of = [&](const splatoon3::firing_state& now, double alive) {
    const attack_setting setting = setting_of(fight.gun, fight.asked, now);
    const aim_solution aim = aim_for(now, alive);
    if (fight.direct_only()) {
      return direct_hits(
          fight.gun, now,
          fight.bullets.by_frame({fight.shot(aim, now), fight.asked.target, distance, alive}));
    }
    attack_plan plan = relaxed(fight.plan, alive);
    plan.timed = true;
    attack_chances found = fight.attacks.chances(setting, angles_of(distance, aim), plan);
    if (!chance) chance = found.totals[total_index::hit];
    chance->converged = chance->converged && converged(found.totals);
    return std::move(found.arrivals);
  };
  return follow_burst(fight.gun, fight.asked.state, fight.asked.target.health, outcomes_of);
}

}  // namespace tickarc::detail::weapons
