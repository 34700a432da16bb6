#pragma once

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <tickarc/games/splatoon3/detail/attacks/solver.hpp>
#include <tickarc/games/splatoon3/detail/engagement/bullet_solver.hpp>
#include <tickarc/games/splatoon3/detail/engagement/setting.hpp>

namespace tickarc::detail::weapons {

/// All that an engagement's answers need, whatever the distance. Pitches are in degrees.
struct prepared_engagement {
  splatoon3::weapon gun;
  splatoon3::situation asked;
  attack_setting setting;
  attack_plan plan;
  bullet_solver bullets;
  attack_solver attacks;
  curve_point reach{};  ///< The pitch that reaches farthest, and the distance.
  /// How far each pitch reaches, from the usual cap up. Empty if a cap was asked for.
  std::vector<curve_point> lobs;

  template <class Estimator>
  prepared_engagement(splatoon3::weapon given, const splatoon3::situation& wanted,
                      const Estimator& method)
      : gun(std::move(given)),
        asked(settled(wanted, gun)),
        setting(setting_of(gun, asked, asked.state)),
        plan(plan_of(method)),
        bullets(method),
        attacks(make_attack_solver(method)) {
    with_opponent<void>(asked.target, 0, method, [](const auto& body) { shape_of(body); });
    if (gun.has_shot()) validate_shot(shot());
    measure_reach();
  }

  /// The same, for a later attack of its burst.
  [[nodiscard]] prepared_engagement in_state(const splatoon3::firing_state& state) const {
    prepared_engagement later = *this;
    later.asked.state = state;
    later.setting = setting_of(gun, later.asked, later.asked.state);
    later.measure_reach();
    return later;
  }

  /// Whether the estimator itself gives the chance of a hit.
  [[nodiscard]] bool one_bullet() const { return gun.has_shot() && !setting.dodge.turns(); }
  /// Whether all else follows from that.
  [[nodiscard]] bool direct_only() const {
    return one_bullet() && !setting.attack.projectiles.front().blast;
  }

  /// The reach, less what the first projectile's blast adds to it.
  [[nodiscard]] double touch_reach() const {
    const projectile& first = setting.attack.projectiles.front();
    return reach.y - (first.blast ? first.size() - first.spheres.front().radius.end : 0);
  }

  [[nodiscard]] double highest() const { return asked.max_pitch ? asked.max_pitch->degrees() : 90; }
  [[nodiscard]] double usual_cap() const {
    return gun.kind() == splatoon3::weapon_class::bomb ? 45 : 15;
  }

  /// How far from the aim's pitch the spreads take a projectile. Six sigmas leave out 2e-9.
  [[nodiscard]] double stray() const {
    return setting.attack.projectiles.front().pitch.extent + 6 * setting.aim_error;
  }

  /// Of the opponent's middle, above the muzzle.
  [[nodiscard]] double target_rise() const {
    const bool swims = asked.target.form == splatoon3::player_form::swimming;
    const double middle = swims ? 0 : setting.rounded_body().height / 2;
    return asked.target.elevation + middle - asked.state.muzzle_height;
  }

  [[nodiscard]] angle pitch_cap(double distance) const {
    if (asked.max_pitch) return *asked.max_pitch;
    const double rise = target_rise();
    const double sight = rise > 0 ? radians(std::atan2(rise, distance)).degrees() : 0;
    return degrees((std::min)(usual_cap() + sight, 90.0));
  }

  [[nodiscard]] splatoon3::weapon::shot_type shot(const aim_solution& at = {}) const {
    auto fired = shot(at, asked.state);
    fired.max_pitch = asked.max_pitch.value_or(fired.max_pitch);
    return fired;
  }

  [[nodiscard]] splatoon3::weapon::shot_type shot(const aim_solution& at,
                                                  splatoon3::firing_state state) const {
    state.yaw = at.yaw;
    return gun.shot(at.pitch.value_or(angle{}), state);
  }

 private:
  void measure_reach() {
    const double approach = asked.target.approach;
    const double radius = setting.rounded_body().radius;
    const double fixed = asked.aim == splatoon3::aim_method::fixed ? asked.pitch.degrees() : -90;
    const double top = (std::max)(highest(), fixed);
    // A shooter who is still rising goes on to fire from the top of the jump.
    splatoon3::firing_state highest_state = asked.state;
    if (asked.state.jump_raises_muzzle && asked.state.frames_since_jump) {
      highest_state.frames_since_jump = (std::max)(*asked.state.frames_since_jump, jump_peak_frame);
    }
    reach = farthest_damage(setting_of(gun, asked, highest_state), -90,
                            (std::min)(top + stray(), 90.0), approach);
    reach = {(std::min)(reach.x, top), reach.y + radius};
    if (asked.max_pitch) return;
    const curve_function distance = damage_distance(setting, approach);
    lobs = scan(distance, evenly((std::max)(usual_cap() - stray(), -90.0), 90, range_step));
    polish_peaks(distance, lobs, detail::highest(lobs).y);
    for (curve_point& lob : lobs) lob.y += radius;
  }
};

/// The aim must have a pitch.
inline attack_aim angles_of(double distance, const aim_solution& aim) {
  return {distance, aim.pitch->degrees(), aim.yaw.degrees()};
}

}  // namespace tickarc::detail::weapons
