#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tickarc/games/splatoon3/detail/mode.hpp>

// Shooters, blasters, dualies and splatlings: the classes that fire one bullet at a time.
namespace tickarc::detail::weapons {

/// "Move" is MoveParam, or in a variant VariableMoveParam, MoveLapOverParam or MoveJumpParam. A
/// mode uses its variant's blocks where the file has them, and the ordinary ones elsewhere.
inline block variant_block(description& from, std::string role, std::string_view variant) {
  const block ordinary(from, role + "Param");
  role.insert(variant == "Variable" ? 0 : role.size(), variant);
  const block own(from, role + "Param");
  return own.present() ? own : ordinary;
}

inline double read_radius(const block& collision, const std::string& against) {
  const size_rule size = read_size(collision, against);
  if (size.start != size.end) {
    collision.refuse(
        "InitRadiusFor" + against,
        "differs from the end radius; a growing bullet is not modelled for this class");
  }
  return size.end;
}

inline swerve_rule read_swerve(description& from, const block& firing, bool grows) {
  const block gear(from, "spl__PlayerGearSkillParam_ActionSpecUp_ReduceJumpSwerveRate");
  swerve_rule rule{.swerve = firing.number("Stand_DegSwerve", 0, 0, 90),
                   .least_bias = firing.number("Stand_DegBiasMin", 0.1, 0, 1),
                   .most_bias = firing.number("Stand_DegBiasMax", 0.25, 0, 1),
                   .jump_swerve = firing.number("Jump_DegSwerve", 0, 0, 90),
                   .jump_bias = firing.number("Jump_DegBiasMax", 0, 0, 1),
                   .fade_start = firing.frames("Jump_DegBiasDecreaseStartFrame", 0),
                   .fade_end = firing.frames("Jump_DegBiasEndFrame", 45),
                   .relief = {gear.number("Low", 0, 0, 1), gear.number("Mid", 0.75, 0, 1),
                              gear.number("High", 1, 0, 1)}};
  if (grows) rule.bias_step = firing.number("Stand_DegBiasKf", 0.02, 0, 1);
  return rule;
}

/// The game's defaults for a splatling's own keys are not known. These are the Heavy Splatling's
/// values, which its older files leave out, or else no change.
inline void read_splatling(const block& weapon, const block& move, const block& firing, mode& out) {
  bullet_rule& bullet = *out.bullet;
  bullet.speed = move.number("SpawnSpeedFirstLastAndSecond", bullet.speed, 1e-3, largest_size);
  bullet.speed_swerve = move.number("SpawnSpeedRandomRate", 0, 0, 0.99);
  bullet.speed_bias = move.number("SpawnSpeedRandomBias", 0.2, 0, 1);
  bullet.pitch_swerve = firing.number("PitchDegSwerve", 1.6, 0, 45);
  bullet.pitch_bias = firing.number("PitchDegBias", 0.4, 0, 1);
  out.timing.charge = {.first_ring = weapon.frames("ChargeFrame_First", 48, 1),
                       .second_ring = weapon.frames("ChargeFrame_Second", 72, 1),
                       .first_burst = weapon.frames("MaxShootingFrame_First", 80, 1),
                       .second_burst = weapon.frames("MaxShootingFrame_Second", 160, 1)};
  out.charge_frames = out.timing.charge.second_ring;
}

inline void read_burst(const block& burst, const block& blast, bullet_rule& bullet) {
  bullet.burst_frame = burst.frames("BurstFrame", 13, 1);
  bullet.blast = read_blast(blast);
  if (!bullet.blast) return;
  bullet.blast->in_air = true;
  bullet.blast->terrain_size = burst.number("ShotCollisionHitRadiusRate", 0.5, 0, 10);
  bullet.blast->terrain_damage = burst.number("ShotCollisionHitDamageRate", 0.5, 0, 10);
}

inline mode read_bullet_mode(description& from, const char* name, std::string_view variant) {
  using enum splatoon3::weapon_class;
  const auto of = [&](const char* role) { return variant_block(from, role, variant); };
  const bool charges = from.kind == splatling;
  const block weapon(from, "WeaponParam");
  const block firing = of(charges && variant == "Variable" ? "Shot" : "Weapon");

  mode out{.name = name, .bullet = bullet_rule{}};
  bullet_rule& bullet = *out.bullet;
  bullet.speed = bullet.least_speed = of("Move").number("SpawnSpeed", 2, 1e-3, largest_size);
  bullet.flight = read_flight(of("Move"));
  bullet.radius = read_radius(of("Collision"), "Player");
  bullet.field_radius = read_radius(of("Collision"), "Field");
  bullet.damage = read_damage(of("Damage"), charges);
  bullet.yaw = read_swerve(from, firing, !charges);
  out.timing.repeat = firing.frames("RepeatFrame", 6, 1);
  if (charges) read_splatling(weapon, of("Move"), firing, out);
  if (from.kind == shooter) out.timing.group_gap = firing.frames("TripleShotSpanFrame", 0);
  if (from.kind == blaster) read_burst(of("BlasterBurst"), of("Blast"), bullet);
  bullet.inheritance = read_inheritance(from);
  out.startup = weapon.frames("PreDelayFrame_HumanShot", 0);
  out.swim_startup = weapon.frames("PreDelayFrame_SquidShot", 4);
  out.move_speed = (firing.has("MoveSpeed") ? firing : weapon).size("MoveSpeed");
  return out;
}

inline mode_list read_shooter(description& from) {
  using enum splatoon3::weapon_class;
  const block weapon(from, "WeaponParam");
  std::vector<mode> modes{read_bullet_mode(from, "default", "")};
  if (from.kind == dualies) {
    mode& roll = modes.emplace_back(read_bullet_mode(from, "roll", "LapOver"));
    double& swerve = roll.bullet->yaw.swerve;
    swerve = weapon.number("LapOver_DegSwerve", swerve, 0, 90);
    roll.timing.repeat = weapon.frames("LapOver_RepeatFrame", roll.timing.repeat, 1);
  }
  if (from.kind == shooter && from.values.has("VariableWeaponParam")) {
    modes.push_back(read_bullet_mode(from, "held", "Variable"));
    modes.back().starts_as_default = true;
    modes.back().timing.first_gap = weapon.frames("VariableShotRepeatStartFrame", 0);
  }
  if (from.kind == blaster && from.values.has("MoveJumpParam")) {
    modes.push_back(read_bullet_mode(from, "jump", "Jump"));
  }
  if (from.kind == splatling && from.values.has("VariableShotParam")) {
    modes.push_back(read_bullet_mode(from, "long", "Variable"));
  }
  if (const block full(from, "WeaponFullChargeParam"); from.kind == splatling && full.present()) {
    timing_rule& timing = modes.emplace_back(read_bullet_mode(from, "full-charge", "")).timing;
    timing.repeat = full.frames("RepeatFrame", timing.repeat, 1);
    timing.charge.second_burst =
        full.frames("MaxShootingFrame_Second", timing.charge.second_burst, 1);
  }
  return {modes};
}

/// A bullet as an attack, at a launch speed. `charged` is whether a splatling's charge is full.
inline weapon_attack attack_of(const bullet_rule& bullet, double speed, bool charged,
                               const splatoon3::firing_state& state) {
  const auto [swerve, bias] = bullet.yaw(state);
  damage_rule damage = bullet.damage;
  if (charged) damage.most = damage.charged;
  projectile one{.speed = {speed, speed * bullet.speed_swerve, bullet.speed_bias},
                 .yaw = {0, swerve, bias},
                 .pitch = {0, bullet.pitch_swerve, bullet.pitch_bias},
                 .flight = bullet.flight,
                 .spheres = {{size_rule::always(bullet.radius)}},
                 .floor_radius = size_rule::always(bullet.field_radius),
                 .damage = damage,
                 .blast = bullet.blast};
  if (bullet.burst_frame) one.lifetime = *bullet.burst_frame;
  return {.projectiles = {one}, .inheritance = bullet.inheritance};
}

}  // namespace tickarc::detail::weapons
