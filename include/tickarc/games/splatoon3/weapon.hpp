#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tickarc/core/text.hpp>
#include <tickarc/flight/shot.hpp>
#include <tickarc/games/splatoon3/detail/built_in.hpp>
#include <tickarc/games/splatoon3/detail/weapon_facts.hpp>
#include <tickarc/games/splatoon3/firing_state.hpp>
#include <tickarc/games/splatoon3/parameter.hpp>
#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/games/splatoon3/versions.hpp>
#include <tickarc/probability/spreads.hpp>

namespace tickarc::detail::weapons {

struct weapon_access;

}  // namespace tickarc::detail::weapons

namespace tickarc::splatoon3 {

/// A main weapon or a bomb, in one of its firing modes. Copies are cheap.
class weapon {
 public:
  /// Every weapon's shots have this type. A spread that a weapon lacks has an extent of zero.
  using shot_type = tickarc::shot<flight, power_spread<angle>, power_spread<angle>,
                                  power_spread<double>, normal_spread<angle>>;

  /// A built-in weapon: "heavy-splatling", "Heavy Splatling Deco", "heavy", its Japanese name or
  /// "SpinnerStandard". An unknown name throws std::invalid_argument, which suggests near ones.
  explicit weapon(std::string_view name, std::string_view version = latest_version)
      : weapon(detail::weapons::built_in(name, version)) {}

  /// For read_weapon.
  explicit weapon(detail::weapons::description from)
      : facts_(std::make_shared<const detail::weapons::weapon_facts>(std::move(from))),
        mode_(facts_, facts_->modes.listed.data()) {}

  /// "heavy-splatling", or id() for a file that is not named after a built-in weapon.
  [[nodiscard]] std::string name() const {
    return english_name().empty() ? id() : detail::weapons::join_words(english_name(), "-");
  }
  /// The game's own name for it, as in its file's name: "SpinnerStandard".
  [[nodiscard]] const std::string& id() const noexcept { return facts_->id; }
  /// These two are empty where they are not known.
  [[nodiscard]] std::string_view english_name() const noexcept { return facts_->known.english; }
  [[nodiscard]] std::string_view japanese_name() const noexcept {
    return detail::weapons::as_chars(facts_->known.japanese);
  }
  [[nodiscard]] weapon_class kind() const noexcept { return facts_->kind; }
  /// One of game_versions, or empty for a file, which does not say.
  [[nodiscard]] const std::string& version() const noexcept { return facts_->version; }

  /// Every value that the model reads for any of this weapon's modes, defaults included.
  [[nodiscard]] const std::vector<parameter>& parameters() const noexcept { return facts_->used; }
  /// A file's other numbers, such as ink and paint. A built-in weapon has none.
  [[nodiscard]] const std::vector<parameter>& unread_parameters() const noexcept {
    return facts_->unused;
  }

  [[nodiscard]] const std::string& mode() const noexcept { return mode_->name; }

  /// The default first. A charger or a stringer also takes a count of frames of charge.
  [[nodiscard]] std::vector<std::string> modes() const {
    std::vector<std::string> names(facts_->modes.listed.size());
    std::ranges::transform(facts_->modes.listed, names.begin(), &detail::weapons::mode::name);
    return names;
  }

  /// "default" is the first of modes(), whatever its name.
  [[nodiscard]] weapon in_mode(std::string_view wanted) const {
    const std::string word = detail::weapons::join_words(wanted, "-");
    const detail::weapons::mode_list& all = facts_->modes;
    weapon other = *this;
    std::string known;
    for (const detail::weapons::mode& each : all.listed) {
      other.mode_ = {facts_, &each};
      if (each.name == word || word == "default") return other;
      detail::append_item(known, each.name);
    }
    if (all.other) detail::append_item(known, all.other_names);
    const auto made = all.other && !wanted.starts_with('-') ? all.other(word) : std::nullopt;
    if (!made) {
      throw std::invalid_argument(name() + " has no mode '" + std::string(wanted) + "'; it has " +
                                  known);
    }
    other.mode_ = std::make_shared<const detail::weapons::mode>(*made);
    return other;
  }

  /// True for shooters, blasters, dualies and splatlings. The other classes' attacks are no one
  /// `shot`, so shot() and damage() throw std::invalid_argument for them: use an `engagement`.
  [[nodiscard]] bool has_shot() const noexcept { return mode_->bullet.has_value(); }

  /// True for the Bloblobber. Its bubbles end where they first land, so its answers are lower
  /// bounds.
  [[nodiscard]] bool bounces() const noexcept { return facts_->bounces; }

  /// A shot from (0, 0, muzzle_height) over a floor at height 0. Aiming may raise it to 15
  /// degrees. A blaster's ends with its burst frame.
  [[nodiscard]] shot_type shot(angle pitch = {}, const firing_state& state = {}) const {
    const detail::weapons::bullet_rule& now = bullet(state);
    const auto [swerve, bias] = now.yaw(state);
    shot_type result{.flight = now.flight,
                     .muzzle = {0, 0, muzzle_height(state)},
                     .speed = launch_speed(state),
                     .pitch = pitch,
                     .yaw = state.yaw,
                     .radius = now.radius,
                     .floor_radius = now.field_radius,
                     .max_pitch = degrees(15),
                     .inherited_velocity = now.inheritance.in_any_direction(state.velocity),
                     .inherited_along_aim = now.inheritance.more_along_aim(state.velocity),
                     .yaw_spread = {degrees(swerve), bias},
                     .pitch_spread = {degrees(now.pitch_swerve), now.pitch_bias},
                     .speed_spread = {now.speed_swerve, now.speed_bias},
                     .aim_error = {state.aim_error}};
    result.flight.rule = state.brake;
    result.max_frames = now.burst_frame.value_or(result.max_frames);
    result.max_frames_binds = now.burst_frame.has_value();
    return result;
  }

  /// The damage of a direct hit during a frame (from 1) of the flight, in tenths of a hit point.
  [[nodiscard]] int damage(int frame, const firing_state& state = {}) const {
    return bullet(state).damage(frame, charge(state) >= 1);
  }

  /// The damage of a blast whose centre is this far from the target's body: a blaster's in the
  /// air, the Explosher's, a landed arrow's, or a Burst, Splat or Suction Bomb's. Otherwise 0.
  [[nodiscard]] int blast_damage(double distance) const {
    detail::require_non_negative("distance", distance);
    const auto blast = attack({.delayed_blasts = true}).projectiles.front().blast;
    return blast ? (*blast)(distance) : 0;
  }

  /// The frames at which a burst's attacks leave, counted from `state.shot` (the first if empty).
  /// A bomb is thrown once.
  [[nodiscard]] std::vector<int> firing_frames(const firing_state& state = {}) const {
    detail::weapons::validate_state(state);
    if (kind() == weapon_class::bomb) return {0};
    const detail::weapons::timing_rule& leaves = mode_->timing;
    const int first = state.shot.value_or(1);
    const double end = kind() == weapon_class::splatling
                           ? (std::max)(leaves.charge.burst_frames(charge(state)), 1.0)
                           : leaves(first) + state.burst_frames;
    if (leaves(first) >= end) detail::reject("shot", "one that the charge lasts for", first);
    std::vector<int> frames;
    for (int i = first; leaves(i) < end; ++i) frames.push_back(leaves(i) - leaves(first));
    return frames;
  }

  /// Frames from one attack to the next, with any recharge. Where attacks come in groups or on one
  /// charge, it is the time between those. Empty for a bomb.
  [[nodiscard]] std::optional<int> cycle() const {
    return kind() == weapon_class::bomb ? std::nullopt : std::optional(mode_->timing.repeat);
  }

  /// Frames from the trigger to the first projectile. Players measure 2 to 4 more for every class.
  /// It is 0 for a bomb, whose throw is not in the files.
  [[nodiscard]] int startup(readiness from = readiness::standing,
                            const firing_state& state = {}) const {
    detail::weapons::validate_state(state);
    const double share = kind() == weapon_class::splatling ? charge(state) : 1;
    const auto charging = static_cast<int>(std::ceil(share * mode_->charge_frames - 1e-9));
    if (from == readiness::charged) return mode_->startup;
    const bool swims = from == readiness::swimming && mode_->swim_startup;
    return charging + (swims ? *mode_->swim_startup : mode_->startup);
  }

  /// Of a player who holds this weapon, in units a frame. The ability points, 0 to 57, are of Swim
  /// Speed Up for a swimmer, and otherwise of Run Speed Up.
  [[nodiscard]] double move_speed(gait how, int ability_points = 0) const {
    using curve = detail::weapons::ability_curve;
    detail::require_between("ability_points", ability_points, 0,
                            detail::weapons::most_ability_points);
    constexpr std::array<curve, 3> run{
        {{0.088, 0.116, 0.144}, {0.096, 0.12, 0.144}, {0.104, 0.124, 0.144}}};
    constexpr std::array<curve, 3> swim{
        {{0.1728, 0.216, 0.24}, {0.192, 0.216, 0.24}, {0.2016, 0.2208, 0.24}}};
    if (how == gait::firing && mode_->move_speed > 0) {
      return mode_->move_speed * curve{1, 1.125, 1.25}(ability_points);
    }
    return (how == gait::swimming ? swim : run)[facts_->speed_type](ability_points);
  }

 private:
  friend struct detail::weapons::weapon_access;

  [[nodiscard]] const detail::weapons::bullet_rule& bullet(const firing_state& state) const {
    detail::weapons::validate_state(state);
    if (!has_shot()) {
      throw std::invalid_argument(name() + " is a " + std::string(class_name(kind())) +
                                  ", whose attack is no one shot; use an engagement");
    }
    return *(fires_default(state) ? facts_->modes.listed[0] : *mode_).bullet;
  }

  /// In place of its own mode's bullet.
  [[nodiscard]] bool fires_default(const firing_state& state) const noexcept {
    return mode_->starts_as_default && state.shot == 1;
  }

  [[nodiscard]] double charge(const firing_state& state) const {
    return mode() == "full-charge" ? 1 : state.charge;
  }

  [[nodiscard]] double launch_speed(const firing_state& state) const {
    return std::lerp(bullet(state).least_speed, bullet(state).speed,
                     mode_->timing.charge.share_of_first_ring(charge(state)));
  }

  [[nodiscard]] static double muzzle_height(const firing_state& state) {
    return state.muzzle_height +
           (state.jump_raises_muzzle ? jump_height(state.frames_since_jump.value_or(0)) : 0);
  }

  [[nodiscard]] detail::weapons::weapon_attack attack(const firing_state& state) const {
    detail::weapons::validate_state(state);
    detail::weapons::weapon_attack made =
        has_shot() ? attack_of(bullet(state), launch_speed(state), charge(state) >= 1, state)
                   : mode_->attack(state);
    made.raise(muzzle_height(state) - detail::weapons::usual_muzzle_height);
    for (detail::weapons::projectile& one : made.projectiles) one.flight.rule = state.brake;
    return made;
  }

  std::shared_ptr<const detail::weapons::weapon_facts> facts_;
  std::shared_ptr<const detail::weapons::mode> mode_;
};

}  // namespace tickarc::splatoon3

namespace tickarc::detail::weapons {

struct weapon_access {
  static weapon_attack attack(const splatoon3::weapon& gun, const splatoon3::firing_state& state) {
    return gun.attack(state);
  }
  static bool fires_default(const splatoon3::weapon& gun, const splatoon3::firing_state& state) {
    return gun.fires_default(state);
  }
  static const weapon_facts& facts(const splatoon3::weapon& gun) { return *gun.facts_; }
  static const timing_rule& timing(const splatoon3::weapon& gun) { return gun.mode_->timing; }
  static bool knows_swim_startup(const splatoon3::weapon& gun) {
    return gun.mode_->swim_startup.has_value();
  }
};

/// The built-in weapons of a run of classes.
inline std::vector<splatoon3::weapon> built_in_weapons(std::string_view version,
                                                       splatoon3::weapon_class first,
                                                       splatoon3::weapon_class last) {
  const std::size_t index = version_index(version);
  std::vector<splatoon3::weapon> all;
  for (const names& each : catalogue) {
    if (each.kind >= first && each.kind <= last && exists_in(each, index)) {
      all.emplace_back(each.id, version);
    }
  }
  return all;
}

}  // namespace tickarc::detail::weapons

namespace tickarc::splatoon3 {

/// The built-in weapons that have a shot(), each in its default mode: 33 in version 11.2.0.
inline std::vector<weapon> weapons(std::string_view version = latest_version) {
  return detail::weapons::built_in_weapons(version, weapon_class::shooter, weapon_class::splatling);
}

/// Every main weapon of a version: 65 in 11.2.0.
inline std::vector<weapon> roster(std::string_view version = latest_version) {
  return detail::weapons::built_in_weapons(version, weapon_class::shooter, weapon_class::splatana);
}

/// The seven bombs, which are built in from version 11.2.0.
inline std::vector<weapon> bombs(std::string_view version = latest_version) {
  return detail::weapons::built_in_weapons(version, weapon_class::bomb, weapon_class::bomb);
}

}  // namespace tickarc::splatoon3
