#include "common/weapons/players_units.hpp"

#include <cstddef>
#include <string>

#include <tickarc/games/splatoon3/player.hpp>

#include "common/text.hpp"

namespace tickarc::frontend {
namespace {

void convert_axis(panel& figure, std::size_t axis) {
  std::string& label = axis == 0 ? figure.x_label : figure.y_label;
  double scale = 1;
  if (label.ends_with("(game units)")) {
    scale = 1 / splatoon3::units_per_line;
    replace_all(label, "(game units)", "(lines)");
  } else if (label.ends_with("(of 1000)")) {
    scale = 0.1;
    replace_all(label, "(of 1000)", "(hit points)");
  } else if (label.starts_with("probability")) {
    scale = 100;
    label += " (%)";
  }
  for (series& line : figure.lines) {
    for (auto& at : line.points) at.at(axis) *= scale;
  }
  if (auto& range = axis == 0 ? figure.x_range : figure.y_range) {
    for (double& end : *range) end *= scale;
  }
  if (!figure.heat) return;
  for (double& place : axis == 0 ? figure.heat->x : figure.heat->y) place *= scale;
}

void convert_to_percent(heat_map& shares) {
  shares.label += " (%)";
  for (double& value : shares.values) value *= 100;
  if (!shares.range) return;
  for (double& end : *shares.range) end *= 100;
}

}  // namespace

void convert_to_players_units(panel& figure) {
  for (const std::size_t axis : {0, 1}) convert_axis(figure, axis);
  if (figure.heat) convert_to_percent(*figure.heat);
}

}  // namespace tickarc::frontend
