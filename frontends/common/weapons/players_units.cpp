#include "common/weapons/players_units.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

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

/// Phrases such as "health 500", among others that are parted by commas.
void convert_phrases(std::string& text) {
  std::vector<std::string> phrases = split(text, ',');
  for (std::string& phrase : phrases) {
    const std::size_t number = phrase.rfind(' ') + 1;
    const std::string words = phrase.substr(0, number);
    if (number == phrase.size() ||
        phrase.find_first_not_of("-+.e0123456789", number) != std::string::npos)
      continue;
    const auto names = [&](const std::string& name) {
      return (" " + words).ends_with(" " + name + " ");
    };
    const double value = std::strtod(&phrase[number], nullptr);
    if (names("health")) phrase = fmt::format("{}{:g}", words, value / 10);
    if (names("radius") || names("height") || names("elevation")) {
      phrase = fmt::format("{}{:g} lines", words, value / splatoon3::units_per_line);
    }
  }
  text = fmt::format("{}", fmt::join(phrases, ","));
}

}  // namespace

void convert_to_players_units(plot& whole) {
  convert_phrases(whole.title);
  for (panel& figure : whole.panels) {
    for (const std::size_t axis : {0, 1}) convert_axis(figure, axis);
    if (figure.heat) convert_to_percent(*figure.heat);
    convert_phrases(figure.title);
    for (series& line : figure.lines) convert_phrases(line.label);
  }
}

}  // namespace tickarc::frontend
