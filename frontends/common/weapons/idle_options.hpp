#pragma once

#include <tickarc/games/splatoon3/weapon.hpp>

#include "common/weapons/options.hpp"

// Options that cannot change a subcommand's answer, given the others. Each of these warns of them
// or refuses them, as given_options does.
namespace tickarc::frontend {

/// What holds for every subcommand that aims. The next two include it.
void check_idle_options(host& io, const weapon_options& asked);

/// `solves` is for --solve.
void check_idle_in_aim(host& io, const weapon_options& asked, bool solves);
void check_idle_in_trace(host& io, const weapon_options& asked, const splatoon3::weapon& gun);

}  // namespace tickarc::frontend
