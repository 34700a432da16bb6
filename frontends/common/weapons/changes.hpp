#pragma once

#include <array>
#include <string>
#include <vector>

#include <tickarc/games/splatoon3/compare.hpp>
#include <tickarc/games/splatoon3/comparison.hpp>

#include "common/weapons/output.hpp"

// What compare and history share.
namespace tickarc::frontend {

/// Those of the weapon's values, and of a swimmer's size if that is the target.
std::vector<splatoon3::parameter_change> changes_between(const splatoon3::weapon& before,
                                                         const splatoon3::weapon& after,
                                                         const weapon_options& options);

/// "Key 1 -> 2; Other none -> 3"
std::string list_changes(const std::vector<splatoon3::parameter_change>& changes);

/// For each version, the chance of a hit and the time to a splat by distance.
using version_curves = std::array<std::array<series, 2>, 2>;

/// Empty panels for those two.
std::array<panel, 2> curve_panels();

/// Fills `curves` if the options ask for a plot.
splatoon3::comparison compare_versions(host& io, const splatoon3::weapon& before,
                                       const splatoon3::weapon& after,
                                       const weapon_options& options, version_curves& curves);

void note_change(weapon_table& out);

}  // namespace tickarc::frontend
