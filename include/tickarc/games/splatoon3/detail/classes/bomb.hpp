#pragma once

#include <optional>
#include <string>

#include <tickarc/games/splatoon3/detail/mode.hpp>

namespace tickarc::detail::weapons {

/// Free flight from the second frame. Braking has the same constants, so no brake rule matters.
inline splatoon3::flight read_bomb_flight(const block& move) {
  const double resistance = move.number("FlyPositionAirResist", 0.05866, 0, 1);
  const double gravity = move.size("FlyGravity", 0.016);
  return {1, length_limit, resistance, gravity, length_limit, length_limit, 0, resistance, gravity};
}

/// The blast of a bomb that bursts where it lands. Those that hop, home, walk or slide have none,
/// though their tables are among their parameters.
inline std::optional<blast_rule> read_bomb_blast(description& from) {
  const block move(from, "MoveParam");
  for (const char* other : {"Chase", "Throw", "MinCharge", "MaxCharge"}) {
    read_blast(block(from, std::string("BlastParam") + other));
  }
  for (const block& hop : move.list("BlastParamArray")) read_blast(hop);
  std::optional<blast_rule> blast = read_blast(block(from, "BlastParam"));
  if (!blast || (from.bomb != "quick" && from.bomb != "splash" && from.bomb != "suction"))
    return {};
  blast->on_body = from.bomb == "quick";
  blast->resisted = {1, 0.75, blast->on_body ? 0.6 : 0.5};
  if (from.bomb == "splash") blast->fuse = move.frames("BurstFrame", 60);
  return blast;
}

inline mode_list read_bomb(description& from) {
  // Neither is in the files: the radius is assumed, and the damage is players' measurement.
  constexpr double radius = 0.2;
  constexpr int burst_bomb_hit = 250;

  const block move(from, "MoveParam");
  const block speeds = move["SpawnSpeedZSpecUp"];
  const ability_curve speed{speeds.size("Low"), speeds.size("Mid"), speeds.size("High")};
  const bool bursts_at_once = from.bomb == "quick";
  const weapon_attack thrown{
      .projectiles = {{.speed_along_up = move.offset("SpawnSpeedY"),
                       .least_rise = move.offset("SpawnSpeedYWorldMin", -5),
                       .flight = read_bomb_flight(move),
                       .spheres = {{size_rule::always(radius)}},
                       .floor_radius = size_rule::always(radius),
                       .pierces = !bursts_at_once,
                       .damage = damage_rule::always(bursts_at_once ? burst_bomb_hit : 0),
                       .blast = read_bomb_blast(from)}},
      .inheritance = read_inheritance(from)};
  return {{{.name = "default",
            .attack = [thrown, speed,
                       sticks = from.bomb == "suction"](const splatoon3::firing_state& state) {
              weapon_attack now = thrown;
              projectile& bomb = now.projectiles[0];
              bomb.speed = {speed(state.sub_power)};
              if (sticks && bomb.blast) bomb.blast->fuse = state.fuse.value_or(0);
              return now;
            }}}};
}

}  // namespace tickarc::detail::weapons
