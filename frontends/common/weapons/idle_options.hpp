#pragma once

#include <tickarc/games/splatoon3/weapon.hpp>

#include "common/weapons/options.hpp"

// Options that cannot change a subcommand's answer, given the others. Each of these warns of them.
namespace tickarc::frontend {

/// What holds for every subcommand that aims. A reach depends on the pitch cap even at a fixed aim.
void check_idle_options(host& io, const weapon_options& asked, bool gives_reach = false);

/// `solves` is for --solve.
void check_idle_in_aim(host& io, const weapon_options& asked, bool solves);
void check_idle_in_trace(host& io, const weapon_options& asked, const splatoon3::weapon& gun);

}  // namespace tickarc::frontend
