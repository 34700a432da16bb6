#pragma once

#include "common/plot.hpp"

namespace tickarc::frontend {

/// Lines in place of units, hit points in place of their tenths, and percent in place of shares.
/// An axis's label tells its unit, and in a title or a legend the words before a number do.
void convert_to_players_units(plot& whole);

}  // namespace tickarc::frontend
