#pragma once

#include <string>
#include <vector>

#include <tickarc/games/splatoon3/weapon.hpp>

#include "common/weapons/options.hpp"

// What an answer assumes: what the model is sure of, and what it leaves out.
namespace tickarc::frontend {

/// In a word or a few, from "high" to "low".
std::string confidence(const splatoon3::weapon& gun);

/// For one attack, and with `options.follows_burst` for a whole burst.
std::vector<std::string> model_notes(const splatoon3::weapon& gun, const weapon_options& options);

}  // namespace tickarc::frontend
