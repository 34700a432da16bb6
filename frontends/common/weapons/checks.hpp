#pragma once

#include <string>
#include <vector>

#include <tickarc/games/splatoon3/weapon.hpp>

#include "common/weapons/options.hpp"

// Which options go together, and with which weapons.
namespace tickarc::frontend {

/// The option that a weapon cannot be asked about with, if there is one.
std::string unfit_option(const splatoon3::weapon& gun, const weapon_options& options);

/// Throws for options that do not go together, or that mean nothing for any of the weapons. A
/// `rival` fires under other options, but gives a meaning to those that both sides share.
void check_options(std::vector<splatoon3::weapon> guns, const weapon_options& options,
                   const splatoon3::weapon* rival = nullptr);

}  // namespace tickarc::frontend
