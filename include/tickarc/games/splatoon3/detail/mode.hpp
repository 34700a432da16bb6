#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tickarc/games/splatoon3/detail/attack.hpp>
#include <tickarc/games/splatoon3/detail/block.hpp>

// A firing mode, and the blocks that several classes share.
namespace tickarc::detail::weapons {

/// The one bullet of a shooter, a blaster, dualies or a splatling.
struct bullet_rule {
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
  inheritance_rule inheritance;
  std::optional<blast_rule> blast;
};

struct mode {
  std::string name;
  timing_rule timing = {};
  /// Frames from the trigger to the first projectile, besides the charge; and from the swim form.
  int startup = 0;
  std::optional<int> swim_startup = {};
  int charge_frames = 0;
  /// Of the player, while firing. It is 0 where the file does not say.
  double move_speed = 0;

  /// The first shot of a burst is the default mode's, as a held Squeezer's is.
  bool starts_as_default = false;

  /// A mode has a bullet, or else an attack.
  std::optional<bullet_rule> bullet = {};
  std::function<weapon_attack(const splatoon3::firing_state&)> attack = {};
};

struct mode_list {
  std::vector<mode> listed;  ///< The default first.
  /// Gives those that are not listed, such as a charge of so many frames.
  std::function<std::optional<mode>(std::string_view)> other = {};
  std::string_view other_names = {};
};

/// The frames of a mode named "70" or "charge-70".
inline std::optional<int> counted_frames(std::string_view name) {
  if (name.starts_with("charge-")) name.remove_prefix(7);
  if (name.empty() || name.size() > 4 || name.find_first_not_of("0123456789") != name.npos)
    return {};
  const int frames = std::stoi(std::string(name));
  return frames <= longest_burst ? std::optional(frames) : std::nullopt;
}

/// For a mode whose attack is the same in every state.
inline auto always(weapon_attack attack) {
  return [attack = std::move(attack)](const splatoon3::firing_state&) { return attack; };
}

inline splatoon3::flight read_flight(const block& move) {
  return {.straight_frames = move.frames("GoStraightToBrakeStateFrame", 10),
          .max_speed = move.number("GoStraightStateEndMaxSpeed", 10, 1e-3, 1e4),
          .brake_resistance = move.number("BrakeAirResist", 0.36, 0, 1),
          .brake_gravity = move.size("BrakeGravity", 0.07),
          .exit_up_speed = move.offset("BrakeToFreeVelocityY", -0.15),
          .exit_forward_speed = move.size("BrakeToFreeVelocityXZ", 0.2355),
          .exit_frames = move.frames("BrakeToFreeStateFrame", 4),
          .free_resistance = move.number("FreeAirResist", 0.02, 0, 1),
          .free_gravity = move.size("FreeGravity", 0.016)};
}

/// `against` is "Player" or "Field".
inline size_rule read_size(const block& collision, const std::string& against) {
  size_rule size = size_rule::always(collision.size("EndRadiusFor" + against, 0.2));
  size.frames = collision.frames("ChangeFrameFor" + against, 0);
  if (size.frames > 0) size.start = collision.size("InitRadiusFor" + against, 0.2);
  return size;
}

/// A projectile of one sphere, from the MoveParam and CollisionParam within a block.
inline projectile read_projectile(const block& owner) {
  return {.flight = read_flight(owner["MoveParam"]),
          .spheres = {{read_size(owner["CollisionParam"], "Player")}},
          .floor_radius = read_size(owner["CollisionParam"], "Field")};
}

inline damage_rule read_damage(const block& damage, bool charges = false) {
  damage_rule rule{.most = damage.damage("ValueMax", 180),
                   .least = damage.damage("ValueMin", 120),
                   .start = damage.whole("ReduceStartFrame", 8, -largest_damage, largest_damage),
                   .end = damage.whole("ReduceEndFrame", 24, -largest_damage, largest_damage)};
  rule.charged = charges ? damage.damage("ValueFullChargeMax", rule.most) : rule.most;
  return rule;
}

/// Empty without a table.
inline std::optional<blast_rule> read_blast(const block& blast) {
  blast_rule rule;
  for (const block& point : blast.list("DistanceDamage")) {
    const damage_point next{point.size("Distance"), point.damage("Damage", 0)};
    rule.table.insert(
        std::ranges::upper_bound(rule.table, next.distance, {}, &damage_point::distance), next);
  }
  if (rule.table.empty()) return {};
  rule.linear = blast.flag("DamageLinear");
  rule.lift = blast.offset("DamageOffsetY");
  return rule;
}

inline inheritance_rule read_inheritance(description& from) {
  const block rates(from, "spl__SpawnBulletAdditionMovePlayerParam");
  return {.along = rates.number("ZRate", 2, -10, 10),
          .across = rates.number("XRate", 0.4, -10, 10),
          .rising = rates.number("YPlusRate", 1, -10, 10),
          .falling = rates.number("YMinusRate", 0, -10, 10),
          .vertical_limit = rates.number("YMax", 100, 0, 1e4)};
}

/// How many projectiles a unit fires. The most in one of the game's attacks is 17.
inline int read_count(const block& unit, std::string_view key, int fallback, std::size_t earlier) {
  constexpr int most = 200;
  const int count = unit.whole(key, fallback, 0, most);
  if (static_cast<int>(earlier) + count > most) {
    unit.refuse(key, "brings the attack past the limit of 200 projectiles");
  }
  return count;
}

/// From -1 for the first of `count` to 1 for the last, and 0 for a lone one.
inline double place_in_row(int index, int count) {
  return count > 1 ? 2.0 * index / (count - 1) - 1 : 0;
}

}  // namespace tickarc::detail::weapons
