#pragma once

#include <string>
#include <vector>

#include <tickarc/games/splatoon3/weapon.hpp>

#include "common/host.hpp"
#include "common/weapons/options.hpp"

namespace tickarc::frontend {

inline constexpr const char* weapon_help =
    "A built-in NAME[@VERSION] or a parameter file, and perhaps :MODE";

/// Whether it ends in :MODE.
bool names_mode(host& io, const std::string& argument);

/// A built-in weapon, a file, or "-" for standard input. An empty mode is the default, and one that
/// the argument names comes first.
splatoon3::weapon load_weapon(host& io, const std::string& argument, const std::string& version,
                              const std::string& mode = "");

/// In that mode if it has it; in every listed mode if `mode` is empty.
std::vector<splatoon3::weapon> in_modes(const splatoon3::weapon& gun, const std::string& mode);

/// WEAPON... or --all
struct weapon_list {
  std::vector<std::string> arguments;
  bool all = false;
};

void add_weapon_list(command sub, weapon_list& list, const char* all_help);

struct loaded_weapons {
  std::vector<splatoon3::weapon> weapons;
  /// Two versions or modes of one weapon keep their arguments as names.
  std::vector<std::string> names;
};

/// --all gives in_modes() of every main weapon that the options fit.
loaded_weapons load_weapons(host& io, const weapon_list& list, const weapon_options& options);

/// The weapons of a folder, by file name. Every other file is skipped with a warning.
std::vector<splatoon3::weapon> load_folder(host& io, const std::string& folder);

/// The weapon's name, and its mode if that is not the default.
std::string weapon_label(const splatoon3::weapon& weapon);

}  // namespace tickarc::frontend
