#pragma once

#include <string>
#include <vector>

#include "common/weapons/plots.hpp"

namespace tickarc::frontend {

splatoon3::projectile_path leading_path(const splatoon3::engagement& player,
                                        const aim_solution& aim);

/// The target from the side, when the leading projectile is nearest to it, and how near that one's
/// centre must come. Only the first of a panel's targets is in the legend.
void add_target(panel& figure, const splatoon3::engagement& player, const aim_solution& aim,
                double distance);

/// Every projectile of an attack from the side. One of several attacks needs a label.
void add_side_views(panel& figure, const splatoon3::engagement& player, const aim_solution& aim,
                    const std::string& label = "");

/// One bullet's shots at quantiles of its pitch and speed spreads.
std::vector<series> fan_of_shots(const splatoon3::engagement& player, const aim_solution& aim);

}  // namespace tickarc::frontend
