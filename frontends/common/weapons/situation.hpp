#pragma once

#include <tickarc/games/splatoon3/situation.hpp>
#include <tickarc/games/splatoon3/skill.hpp>
#include <tickarc/games/splatoon3/weapon.hpp>

#include "common/weapons/options.hpp"

// What one of weapon_options::cases() means.
namespace tickarc::frontend {

/// The named skill, with what other options change of it.
splatoon3::skill skill_of(const player_options& who);

/// The mean frames between a target's turns; 0 if it never turns.
double turn_every(const player_options& shooter, const player_options& target);

/// Whether the one who is fired at turns round.
bool dodges(const weapon_options& options);

/// `held` is the weapon of the one who is fired at, which sets their speed; by default a
/// Splattershot.
splatoon3::situation situation_of(const splatoon3::weapon& gun, const weapon_options& options,
                                  const splatoon3::weapon* held = nullptr);

/// Whether the one who is fired at strafes, and never turns round.
bool strafe_is_foreseen(const weapon_options& options);

/// Frames from the trigger to the first attack.
int startup_of(const splatoon3::weapon& gun, const weapon_options& options);

}  // namespace tickarc::frontend
