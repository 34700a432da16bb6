#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <tickarc/games/splatoon3/detail/mode.hpp>

namespace tickarc::detail::weapons {

inline void read_slosher_unit(const block& unit, const char* speed_key,
                              std::vector<projectile>& all) {
  const int count = read_count(unit, "BulletNum", 1, all.size());
  if (count == 0) return;
  projectile first = read_projectile(unit);
  const block damage = unit["DamageParam"];
  first.group = damage.whole("GroupNum", 0, 0, 1000);
  first.damage =
      damage_by_drop{{{{damage.size("ReduceStartFallDistance"), damage.damage("ValueMax", 180)},
                       {damage.size("ReduceEndFallDistance"), damage.damage("ValueMin", 120)}}}};
  first.lift_by_ground_speed = unit.offset("AddSpawnSpeedYRateByXZ");
  first.yaw = {unit.degrees("BaseRotateYDegree"), unit.degrees("RandomRotateYDegree")};
  std::vector<int> steady;
  if (first.yaw.extent != 0) {
    first.yaw.bias = unit.number("RandomRotateYBias", 0.5, 0, 1);
    for (const block& index : unit.list("RandomRotateYOffOrderNum", "number")) {
      steady.push_back(index.whole("", 0, -1000, 1000));
    }
  }

  const block collision = unit["CollisionParam"];
  for (int i = 0; i < count; ++i) {
    // A step is not read for a unit's first projectile, to which it does nothing.
    const auto step = [i](const block& owner, const std::string& key) {
      return i > 0 ? i * owner.offset("AfterOffset" + key) : 0;
    };
    const auto grow = [&](size_rule& size, const std::string& against) {
      size.start = (std::max)(size.start + step(collision, "InitRadiusFor" + against), 0.0);
      size.end = (std::max)(size.end + step(collision, "EndRadiusFor" + against), 0.0);
    };
    projectile& one = all.emplace_back(first);
    one.delay = unit.frames("UnitDelayFrame", 0) +
                (i > 0 ? i * unit.whole("AfterOffsetDelayFrame", 0, 0, 100) : 0);
    one.speed = {unit.size(speed_key) + step(unit, "SpawnSpeed")};
    grow(one.spheres[0].radius, "Player");
    grow(one.floor_radius, "Field");
    if (std::ranges::count(steady, i) > 0) one.yaw.extent = 0;
  }
}

inline mode read_slosher_mode(description& from, const char* name, const char* speed_key) {
  weapon_attack attack{.inheritance = read_inheritance(from)};
  for (const block& unit : block(from, "UnitGroupParam").list("Unit")) {
    read_slosher_unit(unit, speed_key, attack.projectiles);
  }
  const std::optional<blast_rule> blast = read_blast(block(from, "BlastParam")["BlastParam"]);
  const bool bubbles = from.values.has("BounceGroupParam");
  for (projectile& one : attack.projectiles) {
    one.blast = blast;
    one.pierces = blast.has_value();
    if (bubbles) one.group.reset();
  }
  const block weapon(from, "WeaponParam");
  return {.name = name,
          .timing = {.repeat = weapon.frames("RepeatFrame", 20, 1)},
          .startup = weapon.frames("SwingLiftFrame", 25),
          .move_speed = weapon.size("MoveSpeed"),
          .attack = always(attack)};
}

inline mode_list read_slosher(description& from) {
  return {{read_slosher_mode(from, "default", "SpawnSpeedGround"),
           read_slosher_mode(from, "jump", "SpawnSpeedAir")}};
}

}  // namespace tickarc::detail::weapons
