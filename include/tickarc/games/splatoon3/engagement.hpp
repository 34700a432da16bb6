#pragma once

// Opt-in: making an engagement compiles its estimator for every form of opponent, which is slow.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <utility>
#include <variant>
#include <vector>

#include <tickarc/aim.hpp>
#include <tickarc/games/splatoon3/aimed_shot.hpp>
#include <tickarc/games/splatoon3/detail/attacks/center.hpp>
#include <tickarc/games/splatoon3/detail/attacks/solver.hpp>
#include <tickarc/games/splatoon3/detail/bullet_solver.hpp>
#include <tickarc/games/splatoon3/detail/setting.hpp>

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
      : weapon_(std::move(gun)),
        asked_(detail::weapons::settled(asked, weapon_)),
        setting_(detail::weapons::setting_of(weapon_, asked_, asked_.state)),
        plan_(detail::weapons::plan_of(method)),
        bullets_(method),
        attacks_(detail::weapons::make_attack_solver(method)) {
    detail::weapons::with_opponent<void>(asked_.target, 0, method,
                                         [](const auto& body) { detail::shape_of(body); });
    if (weapon_.has_shot()) detail::validate_shot(shot());
    if (asked.aim == aim_method::power_law) curve_ = fit(power_law{});
    if (asked.aim == aim_method::monotone_cubic) curve_ = fit(monotone_cubic{});
    const double given = asked.aim == aim_method::fixed ? asked.pitch.degrees() : -90;
    reach_ = farthest(-90, (std::max)(highest(), given));
    steep_reach_ = farthest(usual_cap(), 90).y;
  }

  [[nodiscard]] const splatoon3::weapon& weapon() const noexcept { return weapon_; }
  /// Holds std::monostate unless the aim is fitted.
  [[nodiscard]] const fitted_curve& curve() const noexcept { return curve_; }

  /// The opponent as the attack leaves. A swimmer is a capsule with no side.
  [[nodiscard]] std::variant<capsule, cylinder> target(double distance) const {
    return detail::weapons::opponent_body(asked_.target, distance);
  }

  /// The shot that leaves at this aim; level if the aim has no pitch. The weapon must have one.
  [[nodiscard]] splatoon3::weapon::shot_type shot(const aim_solution& at = {}) const {
    auto fired = shot(at, asked_.state);
    fired.max_pitch = asked_.max_pitch.value_or(fired.max_pitch);
    return fired;
  }

  /// Every projectile that leaves at this aim.
  [[nodiscard]] std::vector<projectile_path> paths(const aim_solution& at = {}) const {
    using namespace detail::weapons;
    std::vector<projectile_path> all;
    for (const projectile& one : setting_.attack.projectiles) {
      projectile_path path(
          path_of(setting_, one, at.pitch.value_or(angle{}).degrees(), at.yaw.degrees()));
      const trace_point end = path.points.back();
      path.leads = &one == &leading(setting_.attack);
      path.lands =
          end.frame < one.lifetime - 1e-9 && end.position.z <= one.floor_radius.greatest() + 1e-9;
      for (trace_point& point : path.points) {
        path.damage.push_back(one.damage_at(static_cast<int>(std::ceil(point.frame)), point.forward,
                                            point.position.z));
        point.frame += one.delay;
      }
      all.push_back(std::move(path));
    }
    return all;
  }

  /// Beyond this distance no attack touches or damages the opponent, even as they approach.
  [[nodiscard]] double reach() const noexcept { return reach_.y; }

  /// `max_pitch`, or the usual cap at this distance.
  [[nodiscard]] angle pitch_cap(double distance) const {
    if (asked_.max_pitch) return *asked_.max_pitch;
    const double rise =
        asked_.target.elevation + setting_.rounded_body().height / 2 - asked_.state.muzzle_height;
    const double sight = rise > 0 ? radians(std::atan2(rise, distance)).degrees() : 0;
    return degrees((std::min)(usual_cap() + sight, 90.0));
  }

  /// The aim that the situation asks for.
  [[nodiscard]] aim_solution aim(double distance) const { return take_aim(distance, false).aim(); }

  /// The aim through the opponent's centre, with lead, whatever the situation asks for.
  [[nodiscard]] aim_solution center(double distance) const {
    if (!weapon_.has_shot()) return detail::weapons::center_of(setting_, distance, highest());
    return detail::weapons::with_opponent<aim_solution>(
        asked_.target, distance, continuous{},
        [&](const auto& body) { return center_aim(uncapped_shot(), body); });
  }

  /// Every aim through the opponent's centre, as solve_aim() gives them. This and the next need a
  /// weapon with a shot().
  [[nodiscard]] intercepts arcs(double distance) const {
    return detail::weapons::with_opponent<intercepts>(
        asked_.target, distance, continuous{},
        [&](const auto& body) { return solve_aim(uncapped_shot(), body); });
  }

  /// Every speed that would take a shot at this pitch there, as solve_speed() gives them.
  [[nodiscard]] intercepts speeds(double distance, angle pitch, double max_speed) const {
    return detail::weapons::with_opponent<intercepts>(
        asked_.target, distance, continuous{},
        [&](const auto& body) { return solve_speed(shot({.pitch = pitch}), body, max_speed); });
  }

  /// The aim that the situation asks for, with its chance. This and all that follow throw
  /// std::invalid_argument for a bomb that moves on after it lands.
  [[nodiscard]] aimed_shot hit(double distance) const { return rated(take_aim(distance, true)); }

  /// The chance of any other aim.
  [[nodiscard]] aimed_shot hit(double distance, const aim_solution& at) const {
    return rated({distance, at});
  }

  /// Empty without a pitch.
  [[nodiscard]] std::optional<damage_odds> damage(const aimed_shot& at) const {
    if (at.damage_ || !at.chance()) return at.damage_;
    if (direct_only()) return direct_damage(at);
    const auto [touch, any, mean, lethal] = attacks_.chances(setting_, angles_of(at), plan_).totals;
    return damage_odds(any, mean, lethal);
  }

  /// As time_to_splat(), with blasts. Without a pitch nothing is fired, and the opponent survives.
  /// Where a jump raises the muzzle, the line of aim keeps to the same point at the distance.
  [[nodiscard]] kill_distribution splat(const aimed_shot& at) const { return burst(at).second; }
  [[nodiscard]] kill_distribution splat(double distance) const { return fire(distance).second; }

  /// Both hit() and splat(), for less work. The chance may be that of the burst's first attack, and
  /// no steeper aim is named.
  [[nodiscard]] std::pair<aimed_shot, kill_distribution> fire(double distance) const {
    const aimed_shot at = take_aim(distance, false);
    return burst(direct_only() ? rated(at) : at);
  }

  /// With the best pitch from -10 degrees to `max_pitch`, or to the usual cap. Every speed is at
  /// one quantile of its spread.
  [[nodiscard]] weapon_figures figures(int damage = 1, double speed_quantile = 0.5) const {
    using namespace detail::weapons;
    detail::require_between("damage", damage, 1, largest_damage);
    detail::require_between("speed_quantile", speed_quantile, 0, 1);
    const double top = asked_.max_pitch ? highest() : usual_cap();
    const double lowest = (std::min)(top, -10.0);
    const found_reach found = attacks_.reach(setting_, {lowest, top, speed_quantile, damage});
    weapon_figures result(found.distance);
    result.most_damage = found.most_damage;
    result.splat_frames = frames_to_splat(weapon_, setting_, asked_.state, found.most_damage);
    const projectile& lead = leading(setting_.attack);
    result.flight =
        detail::summit(
            [&](double pitch) { return flown_distance(setting_, lead, pitch, 0, speed_quantile); },
            detail::evenly(lowest, top, 0.5))
            .y;
    const auto blast = leading(weapon_access::attack(weapon_, {.delayed_blasts = true})).blast;
    if (blast) result.blast_radius = blast->table.back().distance;
    if (setting_.attack.blade) {
      attack_setting alone = setting_;
      alone.attack.projectiles.clear();
      result.blade_reach = attacks_.reach(alone, {}).distance;
    }
    return result;
  }

 private:
  /// Whether the estimator itself gives the chance of a hit, and whether all else follows from it.
  [[nodiscard]] bool one_bullet() const { return weapon_.has_shot() && !setting_.dodge.turns(); }
  [[nodiscard]] bool direct_only() const {
    return one_bullet() && !setting_.attack.projectiles.front().blast;
  }

  [[nodiscard]] double highest() const {
    return asked_.max_pitch ? asked_.max_pitch->degrees() : 90;
  }
  [[nodiscard]] double usual_cap() const { return weapon_.kind() == weapon_class::bomb ? 45 : 15; }

  [[nodiscard]] splatoon3::weapon::shot_type shot(const aim_solution& at,
                                                  firing_state state) const {
    state.yaw = at.yaw;
    return weapon_.shot(at.pitch.value_or(angle{}), state);
  }

  [[nodiscard]] splatoon3::weapon::shot_type uncapped_shot() const {
    auto fired = shot();
    fired.max_pitch = degrees(highest());
    return fired;
  }

  static detail::weapons::attack_aim angles_of(const aimed_shot& at) {
    return {at.distance(), at.aim().pitch->degrees(), at.aim().yaw.degrees()};
  }

  /// The pitch that reaches farthest, and the distance. Spreads stray past the two bounds.
  [[nodiscard]] detail::curve_point farthest(double low, double high) const {
    const double stray = setting_.attack.projectiles.front().pitch.extent + 6 * setting_.aim_error;
    const auto [pitch, distance] =
        detail::weapons::farthest_damage(setting_, (std::max)(low - stray, -90.0),
                                         (std::min)(high + stray, 90.0), asked_.target.approach);
    return {std::clamp(pitch, low, high), distance + setting_.rounded_body().radius};
  }

  template <class Fitter>
  [[nodiscard]] fitted_curve fit(const Fitter& method) const {
    if (!weapon_.has_shot()) {
      throw std::invalid_argument("a fitted aim is for one bullet, and " + weapon_.name() +
                                  " is a " + std::string(class_name(weapon_.kind())));
    }
    if (asked_.state.velocity.x != 0) {
      detail::reject("velocity.x", "0 for a fitted aim, which has no yaw", asked_.state.velocity.x);
    }
    const double height = std::visit([](const auto& body) { return aim_point(body).z; }, target(0));
    return fit_aim(shot(), height, method);
  }

  struct candidate {
    aimed_shot aimed;
    double worth = 0;
  };

  /// The best aim between two pitches. The tolerance is divided by `weight`.
  [[nodiscard]] candidate search(double distance, angle low, angle high, aim_goal goal,
                                 double weight) const {
    const bool by_bullet = one_bullet() && goal == aim_goal::hit;
    const detail::weapons::projectile& first = setting_.attack.projectiles.front();
    const double blast_only = by_bullet ? first.size() - first.spheres.front().radius.end : 0;
    // A swerve takes a projectile a little past the reach of one that goes straight.
    if (distance > 1.1 * (reach() - blast_only)) {
      return {{distance, {.pitch = std::clamp(degrees(reach_.x), low, high)}}};
    }
    if (by_bullet) {
      auto fired = shot();
      fired.min_pitch = low;
      fired.max_pitch = high;
      const best_shot best = bullets_.best({fired, asked_.target, distance, weight});
      candidate found{{distance, {.pitch = best.pitch, .yaw = best.yaw}}, best.probability.value};
      if (weight == 1) found.aimed.chance_ = best.probability;
      return found;
    }
    const auto [pitch, yaw, worth] =
        attacks_.best_aim(setting_, {distance, low.degrees(), high.degrees(),
                                     static_cast<std::size_t>(goal), plan_.tolerance / weight});
    return {{distance, {.pitch = degrees(pitch), .yaw = degrees(yaw)}}, worth};
  }

  [[nodiscard]] candidate best(double distance, aim_goal goal, bool name_steeper) const {
    // A gain of less than this is within the error of the rough search for it.
    constexpr double notable = 0.02;
    const angle cap = pitch_cap(distance);
    candidate found = search(distance, degrees(-90), cap, goal, 1);
    const bool may_gain = found.worth < (name_steeper ? 1 - notable : 0.5);
    if (asked_.max_pitch || !may_gain || cap == degrees(90) || distance > steep_reach_)
      return found;
    const candidate steep = search(distance, cap, degrees(90), goal, 1e-3);
    if (steep.worth > 2 * found.worth) return search(distance, cap, degrees(90), goal, 1);
    if (steep.worth > found.worth + notable) found.aimed.steeper_ = steep.aimed.aim().pitch;
    return found;
  }

  [[nodiscard]] aimed_shot take_aim(double distance, bool name_steeper) const {
    detail::require_between("distance", distance, 0, detail::length_limit);
    if (const auto* law = std::get_if<1>(&curve_)) return {distance, {.pitch = (*law)(distance)}};
    if (const auto* law = std::get_if<2>(&curve_)) return {distance, {.pitch = (*law)(distance)}};
    if (asked_.aim == aim_method::center) return {distance, center(distance)};
    if (asked_.aim == aim_method::fixed) return {distance, {.pitch = asked_.pitch}};
    const bool same = direct_only() && asked_.maximize == aim_goal::any_damage;
    const candidate found = best(distance, same ? aim_goal::hit : asked_.maximize, name_steeper);
    // Where nothing can touch, a blast may still reach.
    const bool blast_left = found.worth == 0 && one_bullet() && asked_.maximize == aim_goal::hit &&
                            !direct_only() && distance <= reach();
    return blast_left ? best(distance, aim_goal::mean_damage, false).aimed : found.aimed;
  }

  [[nodiscard]] aimed_shot rated(aimed_shot at) const {
    detail::weapons::require_damage_model(weapon_);
    if (at.chance_ || !at.aim().pitch) return at;
    if (one_bullet()) {
      at.chance_ = bullets_.hit({shot(at.aim()), asked_.target, at.distance()});
      return at;
    }
    detail::require_between("distance", at.distance(), 0, detail::length_limit);
    detail::require_between("pitch in degrees", at.aim().pitch->degrees(), -90, 90);
    detail::require_between("yaw in degrees", at.aim().yaw.degrees(), -360, 360);
    const auto [touch, any, mean, lethal] = attacks_.chances(setting_, angles_of(at), plan_).totals;
    at.chance_ = touch;
    at.damage_ = damage_odds(any, mean, lethal);
    return at;
  }

  /// The chance of a hit by each frame after which the damage changes tells all.
  [[nodiscard]] damage_odds direct_damage(const aimed_shot& at) const {
    const estimate& total = *at.chance();
    damage_odds odds({0, 0, total.converged, total.method}, {0, 0, total.converged, total.method},
                     {0, 0, total.converged, total.method});
    detail::weapons::bullet_problem cut{shot(at.aim()), asked_.target, at.distance()};
    const int last = cut.shot.max_frames;
    const int settled = weapon_.damage(last, asked_.state);
    double so_far = 0;
    for (int frame = 1; so_far < total.value; ++frame) {
      const int dealt = weapon_.damage(frame, asked_.state);
      if (dealt != settled && dealt == weapon_.damage(frame + 1, asked_.state)) continue;
      cut.shot.max_frames = frame;
      double by_now = dealt == settled ? total.value : bullets_.hit(cut).value;
      // What is left within half of the error would otherwise be sought in every later frame.
      by_now = by_now > total.value - total.error / 2 ? total.value : (std::max)(by_now, so_far);
      const auto add = [&](estimate& sum, double each) {
        sum.value += each * (by_now - so_far);
        sum.error = (std::max)(sum.error, each * total.error);
      };
      add(odds.any_damage, dealt > 0 ? 1 : 0);
      add(odds.mean_damage, dealt);
      add(odds.one_shot, dealt >= asked_.target.health ? 1 : 0);
      so_far = by_now;
    }
    return odds;
  }

  [[nodiscard]] std::pair<aimed_shot, kill_distribution> burst(aimed_shot at) const {
    using namespace detail::weapons;
    require_damage_model(weapon_);
    if (weapon_access::facts(weapon_).bomb == "suction" && !asked_.state.fuse) {
      throw std::invalid_argument("a Suction Bomb's fuse is not in the game's files; give one");
    }
    if (!at.aim().pitch) return {at, {}};
    const auto outcomes_of = [&](const firing_state& now, double alive) {
      const attack_setting setting = setting_of(weapon_, asked_, now);
      aim_solution aim = at.aim();
      if (const double sunk = leading(setting_.attack).start.z - leading(setting.attack).start.z;
          now.jump_raises_muzzle && sunk != 0) {
        aim.pitch = radians(
            std::atan2(at.distance() * std::tan(aim.pitch->radians()) + sunk, at.distance()));
      }
      if (direct_only()) {
        return direct_hits(
            weapon_, now, bullets_.by_frame({shot(aim, now), asked_.target, at.distance(), alive}));
      }
      attack_plan plan = relaxed(plan_, alive);
      plan.timed = true;
      attack_chances found = attacks_.chances(setting, angles_of({at.distance(), aim}), plan);
      if (!at.chance_) at.chance_ = found.totals[detail::total_index::hit];
      at.chance_->converged = at.chance_->converged && converged(found.totals);
      return std::move(found.arrivals);
    };
    kill_distribution kill = follow_burst(weapon_, asked_.state, asked_.target.health, outcomes_of);
    return {at, std::move(kill)};
  }

  splatoon3::weapon weapon_;
  situation asked_;
  detail::weapons::attack_setting setting_;
  detail::weapons::attack_plan plan_;
  detail::weapons::bullet_solver bullets_;
  detail::weapons::attack_solver attacks_;
  fitted_curve curve_;
  detail::curve_point reach_{};
  double steep_reach_ = 0;  // Of pitches above the usual cap.
};

/// Even steps from 1 to just past `reach`. For each 50 units of reach past the first, which no
/// weapon of the game has, the start and the step grow, so that the list stays short.
inline std::vector<double> distances_up_to(double reach, int steps_per_unit = 2) {
  detail::require_finite("reach", reach);
  detail::require_between("steps_per_unit", steps_per_unit, 1, 1000);
  const double stride = (std::max)(std::ceil(reach / 50), 1.0);
  std::vector<double> distances;
  for (int i = steps_per_unit; distances.empty() || distances.back() <= reach; ++i) {
    distances.push_back(i * stride / steps_per_unit);
  }
  return distances;
}

}  // namespace tickarc::splatoon3
