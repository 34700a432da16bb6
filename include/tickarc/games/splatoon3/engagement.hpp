#pragma once

// Opt-in: making an engagement compiles its estimator for every form of opponent, which is slow.

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <tickarc/aim.hpp>
#include <tickarc/games/splatoon3/aimed_shot.hpp>
#include <tickarc/games/splatoon3/detail/attacks/center.hpp>
#include <tickarc/games/splatoon3/detail/engagement/choose_aim.hpp>
#include <tickarc/games/splatoon3/detail/engagement/damage.hpp>
#include <tickarc/games/splatoon3/detail/engagement/figures.hpp>

namespace tickarc::detail::weapons {
struct engagement_access;
}  // namespace tickarc::detail::weapons

namespace tickarc::splatoon3 {

/// A weapon of any class in a situation, to be asked about any distance. A distance runs along the
/// ground from the shooter to the opponent's axis, and heights count from the floor. Threads may
/// share one.
///
/// The estimator itself answers for a weapon's one shot() at an opponent who does not turn. For
/// blasts and all else, only its tolerance, seed and samples are taken, and the rule is exact.
class engagement {
 public:
  using fitted_curve =
      std::variant<std::monostate, aim_curve<power_law_curve>, aim_curve<cubic_curve>>;

  /// Throws std::invalid_argument for a swimmer with a height, a rule that the opponent's form
  /// lacks, or a fitted aim for a weapon with no shot() or a shooter who moves sideways.
  template <estimator<splatoon3::weapon::shot_type, capsule> Estimator = automatic<>>
  explicit engagement(splatoon3::weapon gun, const situation& asked = {},
                      const Estimator& method = {})
      : fight_(std::move(gun), asked, method) {
    if (asked.aim == aim_method::power_law) curve_ = fit(power_law{});
    if (asked.aim == aim_method::monotone_cubic) curve_ = fit(monotone_cubic{});
  }

  [[nodiscard]] const splatoon3::weapon& weapon() const noexcept { return fight_.gun; }
  /// Holds std::monostate unless the aim is fitted.
  [[nodiscard]] const fitted_curve& curve() const noexcept { return curve_; }

  /// The opponent as the attack leaves. A swimmer is a capsule with no side.
  [[nodiscard]] std::variant<capsule, cylinder> target(double distance) const {
    return detail::weapons::opponent_body(fight_.asked.target, checked(distance));
  }

  /// The shot that leaves at this aim; level if the aim has no pitch. The weapon must have one.
  [[nodiscard]] splatoon3::weapon::shot_type shot(const aim_solution& at = {}) const {
    return fight_.shot(at);
  }

  /// Every projectile that leaves at this aim.
  [[nodiscard]] std::vector<projectile_path> paths(const aim_solution& at = {}) const {
    require_aim(at);
    return detail::weapons::paths_of(fight_, at);
  }

  /// Beyond this distance no attack touches or damages the opponent, even as they approach.
  [[nodiscard]] double reach() const noexcept { return fight_.reach.y; }

  /// `max_pitch`, or the usual cap at this distance.
  [[nodiscard]] angle pitch_cap(double distance) const {
    return fight_.pitch_cap(checked(distance));
  }

  /// The aim that the situation asks for.
  [[nodiscard]] aim_solution aim(double distance) const { return take_aim(distance, {}).aim(); }

  /// The aim through the opponent's centre, with lead, whatever the situation asks for.
  [[nodiscard]] aim_solution center(double distance) const {
    if (!fight_.gun.has_shot())
      return detail::weapons::center_of(fight_.setting, checked(distance), fight_.highest());
    return detail::weapons::with_opponent<aim_solution>(
        fight_.asked.target, checked(distance), continuous{},
        [&](const auto& body) { return center_aim(uncapped_shot(), body); });
  }

  /// Every aim through the opponent's centre, as solve_aim() gives them. This and the next need a
  /// weapon with a shot().
  [[nodiscard]] intercepts arcs(double distance) const {
    return detail::weapons::with_opponent<intercepts>(
        fight_.asked.target, checked(distance), continuous{},
        [&](const auto& body) { return solve_aim(uncapped_shot(), body); });
  }

  /// Every speed that would take a shot at this pitch there, as solve_speed() gives them.
  [[nodiscard]] intercepts speeds(double distance, angle pitch, double max_speed) const {
    return detail::weapons::with_opponent<intercepts>(
        fight_.asked.target, checked(distance), continuous{},
        [&](const auto& body) { return solve_speed(shot({.pitch = pitch}), body, max_speed); });
  }

  /// The aim that the situation asks for, with its chance. hit(), splat() and fire() throw
  /// std::invalid_argument for a bomb that moves on after it lands.
  [[nodiscard]] aimed_shot hit(double distance) const {
    return rated(take_aim(distance, {.names_steeper = true}));
  }

  /// The chance of any other aim.
  [[nodiscard]] aimed_shot hit(double distance, const aim_solution& at) const {
    return rated({checked(distance), at});
  }

  /// Empty without a pitch.
  [[nodiscard]] std::optional<damage_odds> damage(const aimed_shot& at) const {
    if (at.damage_ || !at.chance()) return at.damage_;
    using namespace detail::weapons;
    return damage_odds(fight_.direct_only()
                           ? direct_damage(fight_, at.distance(), at.aim(), *at.chance())
                           : totals_at(at));
  }

  /// As time_to_splat(), with blasts. Without a pitch nothing is fired, and the opponent survives.
  /// As a jump moves the muzzle, a best aim is chosen anew, and any other keeps to the same point.
  [[nodiscard]] kill_distribution splat(const aimed_shot& at) const { return burst(at).second; }
  [[nodiscard]] kill_distribution splat(double distance) const {
    return splat(take_aim(distance, {.to_splat = true}));
  }

  /// Both hit() and splat(), for less work. The chance may be that of the burst's first attack.
  /// Its best aim values damage by the attacks that a splat would take, and prefers the sooner
  /// hit. A steeper aim is named only if it splats sooner.
  [[nodiscard]] std::pair<aimed_shot, kill_distribution> fire(double distance) const {
    const aimed_shot at = take_aim(distance, {.to_splat = true, .names_steeper = true});
    auto fired = burst(fight_.direct_only() ? rated(at) : at);
    if (at.steeper_) {
      const aimed_shot lob{distance, {.pitch = at.steeper_, .yaw = at.steeper_yaw_}};
      if (!detail::weapons::splats_sooner(splat(lob), fired.second)) fired.first.steeper_.reset();
    }
    return fired;
  }

  /// Straight ahead, with the best pitch from -10 degrees to `max_pitch`, or to the usual cap.
  /// Those follow an opponent who is lower or higher, and who is taken to stand still. Every speed
  /// is at one quantile of its spread.
  [[nodiscard]] weapon_figures figures(int damage = 1, double speed_quantile = 0.5) const {
    return detail::weapons::figures_of(fight_, damage, speed_quantile);
  }

 private:
  friend struct detail::weapons::engagement_access;

  static double checked(double distance) {
    detail::require_between("distance", distance, 0, detail::length_limit);
    return distance;
  }

  static void require_aim(const aim_solution& at) {
    if (at.pitch) detail::require_pitch(*at.pitch);
    detail::require_yaw(at.yaw);
  }

  [[nodiscard]] splatoon3::weapon::shot_type uncapped_shot() const {
    auto fired = shot();
    fired.max_pitch = degrees(fight_.highest());
    return fired;
  }

  template <class Fitter>
  [[nodiscard]] fitted_curve fit(const Fitter& method) const {
    if (!fight_.gun.has_shot()) {
      throw std::invalid_argument("a fitted aim is for one bullet, and " + fight_.gun.name() +
                                  " is a " + std::string(class_name(fight_.gun.kind())));
    }
    if (fight_.asked.state.velocity.x != 0) {
      detail::reject("velocity.x", "0 for a fitted aim, which has no yaw",
                     fight_.asked.state.velocity.x);
    }
    const double height = std::visit([](const auto& body) { return aim_point(body).z; }, target(0));
    return fit_aim(shot(), height, method);
  }

  [[nodiscard]] aimed_shot take_aim(double distance, detail::weapons::aim_use use) const {
    checked(distance);
    if (const auto* law = std::get_if<1>(&curve_)) return {distance, {.pitch = (*law)(distance)}};
    if (const auto* law = std::get_if<2>(&curve_)) return {distance, {.pitch = (*law)(distance)}};
    if (fight_.asked.aim == aim_method::center) return {distance, center(distance)};
    if (fight_.asked.aim == aim_method::fixed) return {distance, {.pitch = fight_.asked.pitch}};
    const auto best = detail::weapons::choose_aim(fight_, distance, use);
    aimed_shot at{distance, best.aim};
    at.chance_ = best.chance;
    if (best.steeper) {
      at.steeper_ = best.steeper->pitch;
      at.steeper_yaw_ = best.steeper->yaw;
    }
    at.is_best_ = true;
    return at;
  }

  [[nodiscard]] aimed_shot rated(aimed_shot at) const {
    detail::weapons::require_damage_model(fight_.gun);
    if (at.chance_ || !at.aim().pitch) return at;
    if (fight_.one_bullet()) {
      at.chance_ = fight_.bullets.hit({shot(at.aim()), fight_.asked.target, at.distance()});
      return at;
    }
    require_aim(at.aim());
    const auto totals = totals_at(at);
    at.chance_ = totals[detail::total_index::hit];
    at.damage_ = damage_odds(totals);
    return at;
  }

  [[nodiscard]] std::array<estimate, detail::weapons::attack_totals> totals_at(
      const aimed_shot& at) const {
    const auto aim = detail::weapons::angles_of(at.distance(), at.aim());
    return fight_.attacks.chances(fight_.setting, aim, fight_.plan).totals;
  }

  [[nodiscard]] std::pair<aimed_shot, kill_distribution> burst(aimed_shot at) const {
    kill_distribution kill =
        detail::weapons::burst_at(fight_, at.distance(), at.aim(), at.is_best_, at.chance_);
    return {at, std::move(kill)};
  }

  detail::weapons::prepared_engagement fight_;
  fitted_curve curve_;
};

}  // namespace tickarc::splatoon3

struct tickarc::detail::weapons::engagement_access {
  static const prepared_engagement& prepared(const splatoon3::engagement& whole) {
    return whole.fight_;
  }
};
