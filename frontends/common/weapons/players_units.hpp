#pragma once

#include "common/plot.hpp"

namespace tickarc::frontend {

/// Lines in place of units, hit points in place of their tenths, and percent in place of shares.
/// An axis's label tells its unit.
void convert_to_players_units(panel& figure);

}  // namespace tickarc::frontend
