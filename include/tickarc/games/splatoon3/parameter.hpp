#pragma once

#include <string>

namespace tickarc::splatoon3 {

enum class weapon_class { shooter, blaster, dualies, splatling };

/// Where a value came from: the weapon's file, a `$parent` of it, or the game's default.
enum class value_source { file, parent, game_default };

/// A value that the model reads. Its key is the game's, such as "MoveParam.SpawnSpeed".
struct parameter {
  std::string key;
  double value = 0;
  value_source source = value_source::game_default;
};

}  // namespace tickarc::splatoon3
