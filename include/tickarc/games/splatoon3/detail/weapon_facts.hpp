#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include <tickarc/games/splatoon3/detail/catalogue.hpp>
#include <tickarc/games/splatoon3/detail/classes/bomb.hpp>
#include <tickarc/games/splatoon3/detail/classes/brella.hpp>
#include <tickarc/games/splatoon3/detail/classes/charger.hpp>
#include <tickarc/games/splatoon3/detail/classes/roller.hpp>
#include <tickarc/games/splatoon3/detail/classes/shooter.hpp>
#include <tickarc/games/splatoon3/detail/classes/slosher.hpp>
#include <tickarc/games/splatoon3/detail/classes/splatana.hpp>
#include <tickarc/games/splatoon3/detail/classes/stringer.hpp>
#include <tickarc/games/splatoon3/parameter.hpp>

// From a weapon's parameters to its modes, by the reader of its class.
namespace tickarc::detail::weapons {

inline mode_list read_modes(description& from) {
  using enum splatoon3::weapon_class;
  if (from.kind == charger) return read_charger(from);
  if (from.kind == slosher) return read_slosher(from);
  if (from.kind == brella) return read_brella(from);
  if (from.kind == stringer) return read_stringer(from);
  if (from.kind == roller) return read_roller(from);
  if (from.kind == brush) return read_brush(from);
  if (from.kind == splatana) return read_splatana(from);
  return from.kind == bomb ? read_bomb(from) : read_shooter(from);
}

/// What a weapon's modes share.
struct weapon_facts {
  std::string id;
  std::string version;
  splatoon3::weapon_class kind;
  std::string bomb;
  mode_list modes;
  std::size_t speed_type;  ///< Slow, Mid or Fast.
  bool bounces;
  std::vector<splatoon3::parameter> used;
  std::vector<splatoon3::parameter> unused;
  names known;

  explicit weapon_facts(description from)
      : id(from.id),
        version(from.version),
        kind(from.kind),
        bomb(from.bomb),
        modes(read_modes(from)),
        speed_type(
            static_cast<std::size_t>(block(from, "MainWeaponSetting")
                                         .choice("WeaponSpeedType", 1, {"Slow", "Mid", "Fast"}))),
        bounces(from.values.has("BounceGroupParam")),
        used(from.values.used()),
        unused(from.values.unused()) {
    const auto found = std::ranges::find(catalogue, id, &names::id);
    if (found != catalogue.end()) known = *found;
    for (const mode& each : modes.listed) {
      if (each.attack && each.attack({}).projectiles.empty()) {
        throw std::invalid_argument(from.origin + ": a " + std::string(class_name(kind)) +
                                    " that fires no projectile in mode " + each.name);
      }
    }
  }
};

}  // namespace tickarc::detail::weapons
