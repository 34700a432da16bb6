#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <tickarc/core/text.hpp>
#include <tickarc/games/splatoon3/detail/parameter_set.hpp>

// Which class of weapon a file describes.
namespace tickarc::detail::weapons {

inline std::string type_of(const parameter_set& values, const std::string& owner) {
  const parameter_set::entry* found = values.find(owner + ".$type");
  return found != nullptr ? shortened(found->text, 100) : "";
}

inline std::optional<splatoon3::weapon_class> main_class(const parameter_set& values) {
  using enum splatoon3::weapon_class;
  const std::string type = lower_case(type_of(values, "WeaponParam"));
  if (type == "spl__weaponmaneuverparam") return dualies;
  if (type == "spl__weaponspinnerparam") return splatling;
  if (type == "spl__weaponshooterparam") {
    return values.has("BlastParam") ? blaster : shooter;
  }
  if (values.has("spl__WeaponSaberParam")) return splatana;
  if (values.has("spl__WeaponStringerParam")) return stringer;
  if (values.has("spl__WeaponShelterShotgunParam")) return brella;
  if (values.has("SwingUnitGroupParam")) return brush;
  if (values.has("WideSwingUnitGroupParam")) return roller;
  if (values.has("UnitGroupParam")) return slosher;
  if (type == "spl__weaponchargerparam") return charger;
  return {};
}

/// A special weapon's file and types are named WeaponSp and a capital, unlike a Spinner's.
inline bool is_special(const description& weapon) {
  const auto special = [](std::string_view name, std::string_view start) {
    return name.size() > start.size() && name.starts_with(start) && name[start.size()] >= 'A' &&
           name[start.size()] <= 'Z';
  };
  return special(weapon.id, "Sp") ||
         special(type_of(weapon.values, "WeaponParam"), "spl__WeaponSp") ||
         weapon.values.has_prefix("spl__WeaponSp");
}

/// Sets `kind` and `bomb`, or says what else the file is.
inline void classify(description& weapon) {
  const std::optional<splatoon3::weapon_class> kind = main_class(weapon.values);
  const bool special = is_special(weapon);
  if (kind && (*kind <= splatoon3::weapon_class::splatling || !special)) {
    weapon.kind = *kind;
    return;
  }
  constexpr std::string_view start = "spl__bulletbomb";
  const std::string move = lower_case(type_of(weapon.values, "MoveParam"));
  if (move.starts_with(start) && !special) {
    weapon.kind = splatoon3::weapon_class::bomb;
    weapon.bomb = move.substr(start.size(), move.rfind("param") - start.size());
    return;
  }
  const std::string type = type_of(weapon.values, "WeaponParam");
  std::string what = type.empty() ? "names no class of weapon, so it is not a weapon that"
                                  : "WeaponParam.$type is " + type + ", not a class that";
  if (weapon.values.has("SubWeaponSetting")) what = "is a sub weapon other than a bomb, and none";
  if (special) what = "is a special weapon, and none";
  throw std::invalid_argument(weapon.origin + ": " + what +
                              " is modelled (main weapons and bombs are)");
}

}  // namespace tickarc::detail::weapons
