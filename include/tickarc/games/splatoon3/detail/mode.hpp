#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tickarc/games/splatoon3/detail/parameter_set.hpp>
#include <tickarc/games/splatoon3/detail/rules.hpp>
#include <tickarc/games/splatoon3/flight.hpp>

// From the game's blocks and keys to the numbers of each firing mode. Each read gives the game's
// default, then the least and the greatest value allowed.
namespace tickarc::detail::weapons {

inline constexpr int longest_burst = 3600;
inline constexpr double largest_size = 100;

struct mode {
  std::string name;
  splatoon3::flight flight;
  double least_speed = 0;
  double speed = 0;
  double speed_swerve = 0;
  double speed_bias = 0;
  double radius = 0;
  double field_radius = 0;
  std::optional<int> burst_frame;
  swerve_rule yaw;
  double pitch_swerve = 0;
  double pitch_bias = 0;
  damage_rule damage;
  timing_rule timing;
  inheritance_rule inheritance;
};

/// "Move" is MoveParam, or in a variant VariableMoveParam, MoveLapOverParam or MoveJumpParam.
inline std::string block_name(std::string_view role, std::string_view variant) {
  std::string name(role);
  if (role.starts_with("spl__")) return name;
  return name.insert(variant == "Variable" ? 0 : name.size(), variant).append("Param");
}

inline splatoon3::flight read_flight(parameter_set& in, const std::string& block) {
  return {
      .straight_frames = in.whole(block, "GoStraightToBrakeStateFrame", 10, 0, longest_burst),
      .max_speed = in.number(block, "GoStraightStateEndMaxSpeed", 10, 1e-3, 1e4),
      .brake_resistance = in.number(block, "BrakeAirResist", 0.36, 0, 1),
      .brake_gravity = in.number(block, "BrakeGravity", 0.07, 0, largest_size),
      .exit_up_speed = in.number(block, "BrakeToFreeVelocityY", -0.15, -largest_size, largest_size),
      .exit_forward_speed = in.number(block, "BrakeToFreeVelocityXZ", 0.2355, 0, largest_size),
      .exit_frames = in.whole(block, "BrakeToFreeStateFrame", 4, 0, longest_burst),
      .free_resistance = in.number(block, "FreeAirResist", 0.02, 0, 1),
      .free_gravity = in.number(block, "FreeGravity", 0.016, 0, largest_size)};
}

/// `against` is "Player" or "Field".
inline double read_radius(description& from, const std::string& block, const std::string& against) {
  parameter_set& in = from.values;
  const double end = in.number(block, "EndRadiusFor" + against, 0.2, 0, largest_size);
  if (in.whole(block, "ChangeFrameFor" + against, 0, 0, longest_burst) > 0 &&
      in.number(block, "InitRadiusFor" + against, 0.2, 0, largest_size) != end) {
    throw std::invalid_argument(from.origin + ": " + block + ".InitRadiusFor" + against +
                                " differs from the end radius; a growing bullet is not modelled");
  }
  return end;
}

inline swerve_rule read_swerve(parameter_set& in, const std::string& block, bool grows) {
  const std::string gear = "spl__PlayerGearSkillParam_ActionSpecUp_ReduceJumpSwerveRate";
  swerve_rule rule{
      .swerve = in.number(block, "Stand_DegSwerve", 0, 0, 90),
      .least_bias = in.number(block, "Stand_DegBiasMin", 0.1, 0, 1),
      .most_bias = in.number(block, "Stand_DegBiasMax", 0.25, 0, 1),
      .jump_swerve = in.number(block, "Jump_DegSwerve", 0, 0, 90),
      .jump_bias = in.number(block, "Jump_DegBiasMax", 0, 0, 1),
      .fade_start = in.whole(block, "Jump_DegBiasDecreaseStartFrame", 0, 0, longest_burst),
      .fade_end = in.whole(block, "Jump_DegBiasEndFrame", 45, 0, longest_burst),
      .gear_low = in.number(gear, "Low", 0, 0, 1),
      .gear_middle = in.number(gear, "Mid", 0.75, 0, 1),
      .gear_high = in.number(gear, "High", 1, 0, 1)};
  if (grows) rule.bias_step = in.number(block, "Stand_DegBiasKf", 0.02, 0, 1);
  return rule;
}

inline damage_rule read_damage(parameter_set& in, const std::string& block, bool charges) {
  constexpr int most = 1'000'000;
  damage_rule rule{.most = in.whole(block, "ValueMax", 180, 0, most),
                   .least = in.whole(block, "ValueMin", 120, 0, most),
                   .start = in.whole(block, "ReduceStartFrame", 8, -most, most),
                   .end = in.whole(block, "ReduceEndFrame", 24, -most, most)};
  rule.charged = charges ? in.whole(block, "ValueFullChargeMax", rule.most, 0, most) : rule.most;
  return rule;
}

inline inheritance_rule read_inheritance(parameter_set& in) {
  const std::string block = "spl__SpawnBulletAdditionMovePlayerParam";
  return {.along = in.number(block, "ZRate", 2, -10, 10),
          .across = in.number(block, "XRate", 0.4, -10, 10),
          .rising = in.number(block, "YPlusRate", 1, -10, 10),
          .falling = in.number(block, "YMinusRate", 0, -10, 10),
          .vertical_limit = in.number(block, "YMax", 100, 0, 1e4)};
}

/// The game's defaults for a splatling's own keys are not known. These are the Heavy Splatling's
/// values, which its older files leave out, or else no change.
inline void read_splatling(parameter_set& in, const std::string& move, const std::string& firing,
                           mode& out) {
  out.speed = in.number(move, "SpawnSpeedFirstLastAndSecond", out.speed, 1e-3, largest_size);
  out.speed_swerve = in.number(move, "SpawnSpeedRandomRate", 0, 0, 0.99);
  out.speed_bias = in.number(move, "SpawnSpeedRandomBias", 0.2, 0, 1);
  out.pitch_swerve = in.number(firing, "PitchDegSwerve", 1.6, 0, 45);
  out.pitch_bias = in.number(firing, "PitchDegBias", 0.4, 0, 1);
  const auto frames = [&](const char* key, int fallback) {
    return in.whole("WeaponParam", key, fallback, 1, longest_burst);
  };
  out.timing.charge = charge_rule{.first_ring = frames("ChargeFrame_First", 48),
                                  .second_ring = frames("ChargeFrame_Second", 72),
                                  .first_burst = frames("MaxShootingFrame_First", 80),
                                  .second_burst = frames("MaxShootingFrame_Second", 160)};
}

/// A mode uses its variant's blocks where the file has them, and the ordinary ones elsewhere.
inline mode read_mode(description& from, const char* name, std::string_view variant) {
  parameter_set& in = from.values;
  const auto block = [&](std::string_view role) {
    return block_name(role, in.has_block(block_name(role, variant)) ? variant : "");
  };
  const bool splatling = from.kind == splatoon3::weapon_class::splatling;
  const std::string firing = splatling && variant == "Variable" ? block("Shot") : block("Weapon");

  mode out{.name = name};
  out.speed = out.least_speed = in.number(block("Move"), "SpawnSpeed", 2, 1e-3, largest_size);
  out.flight = read_flight(in, block("Move"));
  out.radius = read_radius(from, block("Collision"), "Player");
  out.field_radius = read_radius(from, block("Collision"), "Field");
  out.damage = read_damage(in, block("Damage"), splatling);
  out.yaw = read_swerve(in, firing, !splatling);
  out.timing.repeat = in.whole(firing, "RepeatFrame", 6, 1, longest_burst);
  if (splatling) read_splatling(in, block("Move"), firing, out);
  if (from.kind == splatoon3::weapon_class::shooter) {
    out.timing.triple_gap = in.whole(firing, "TripleShotSpanFrame", 0, 0, longest_burst);
  }
  if (from.kind == splatoon3::weapon_class::blaster) {
    out.burst_frame = in.whole(block("BlasterBurst"), "BurstFrame", 13, 1, longest_burst);
  }
  out.inheritance = read_inheritance(in);
  return out;
}

/// Every mode of a weapon, the default first.
inline std::vector<mode> read_modes(description& from) {
  using enum splatoon3::weapon_class;
  parameter_set& in = from.values;
  const auto frames = [&](const char* block, const char* key, int& value) {
    value = in.whole(block, key, value, 1, longest_burst);
  };

  std::vector<mode> modes{read_mode(from, "default", "")};
  if (from.kind == dualies) {
    mode& roll = modes.emplace_back(read_mode(from, "roll", "LapOver"));
    roll.yaw.swerve = in.number("WeaponParam", "LapOver_DegSwerve", roll.yaw.swerve, 0, 90);
    frames("WeaponParam", "LapOver_RepeatFrame", roll.timing.repeat);
  }
  if (from.kind == shooter && in.has_block("VariableWeaponParam")) {
    timing_rule& held = modes.emplace_back(read_mode(from, "held", "Variable")).timing;
    held.first_gap = in.whole("WeaponParam", "VariableShotRepeatStartFrame", 0, 0, longest_burst);
  }
  if (from.kind == blaster && in.has_block("MoveJumpParam")) {
    modes.push_back(read_mode(from, "jump", "Jump"));
  }
  if (from.kind == splatling && in.has_block("VariableShotParam")) {
    modes.push_back(read_mode(from, "long", "Variable"));
  }
  if (from.kind == splatling && in.has_block("WeaponFullChargeParam")) {
    timing_rule& full = modes.emplace_back(read_mode(from, "full-charge", "")).timing;
    frames("WeaponFullChargeParam", "RepeatFrame", full.repeat);
    frames("WeaponFullChargeParam", "MaxShootingFrame_Second", full.charge.second_burst);
  }
  return modes;
}

}  // namespace tickarc::detail::weapons
