#pragma once

#include <string>

#include "common/weapons/plots.hpp"

namespace tickarc::frontend {

/// The target from the side, when the leading projectile is nearest to it, and how near that one's
/// centre must come. Only the first of a panel's targets is in the legend.
void add_target(panel& figure, const splatoon3::engagement& player, const aim_solution& aim,
                double distance);

/// Every projectile of an attack from the side. One of several attacks needs a label.
void add_side_views(panel& figure, const splatoon3::engagement& player, const aim_solution& aim,
                    const std::string& label = "");

}  // namespace tickarc::frontend
