#include "common/weapons/plots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "common/weapons/japanese.hpp"
#include "common/weapons/players_units.hpp"

namespace tickarc::frontend {
namespace {

using point = std::array<double, 2>;

/// A swept option as the label of an axis.
std::string axis_label(const swept_option& option) {
  std::string label = option.words();
  const auto in = [&](const char* unit, std::initializer_list<std::string_view> endings) {
    const auto ends = [&](std::string_view ending) { return option.column.ends_with(ending); };
    if (std::ranges::any_of(endings, ends)) label += fmt::format(" ({})", unit);
  };
  in("degrees", {"aim", "aim_error", "pitch_cap", "ring_phase"});
  in("game units", {"radius", "height", "elevation"});
  in("game units a frame", {"strafe", "approach"});
  in("frames", {"jump", "delay", "turn_every", "reaction", "head_start", "fuse"});
  in("ability points", {"speed_up", "intensify_action", "sub_power", "sub_resistance"});
  in("of 1000", {"health"});
  return label;
}

/// The series of this label and case, and the x of a row in it.
std::pair<series&, double> place_of(panel& figure, const weapon_options& asked,
                                    const weapon_options& one, const std::string& label,
                                    double distance, mark style) {
  std::optional<std::size_t> axis;
  if (!asked.swept.empty() && asked.distances.size() == 1) {
    const auto longest = std::ranges::max_element(
        asked.swept, {}, [](const swept_option& option) { return option.values.size(); });
    axis = static_cast<std::size_t>(longest - asked.swept.begin());
    figure.x_label = axis_label(*longest);
  }
  const double x = axis ? one.swept_values[*axis] : distance;
  const std::string name = case_label(label, asked, one, axis);
  const auto found = std::ranges::find(figure.lines, name, &series::label);
  if (found != figure.lines.end()) return {*found, x};
  // A band takes the colour of the line before it, and among several cases so does a dashed line.
  const bool follows = style == mark::filled || (style == mark::dashed && name != label);
  const int colour = figure.lines.empty() ? 0 : *figure.lines.back().colour + (follows ? 0 : 1);
  return {figure.lines.emplace_back(series{name, {}, style, colour}), x};
}

/// More curves than have a colour and dashes of their own become the rows of a heat map.
void fold_if_crowded(panel& figure) {
  constexpr std::size_t most_curves = 35;
  constexpr std::size_t most_rows = 1000;
  const auto plain = [](const series& line) { return line.style == mark::line; };
  if (figure.lines.size() <= most_curves || figure.lines.size() > most_rows) return;
  if (!std::ranges::all_of(figure.lines, plain)) return;
  heat_map rows{std::exchange(figure.y_label, "")};
  for (const series& line : figure.lines) {
    for (const point& at : line.points) rows.x.push_back(at[0]);
  }
  std::ranges::sort(rows.x);
  rows.x.erase(std::unique(rows.x.begin(), rows.x.end()), rows.x.end());
  std::ranges::reverse(figure.lines);
  for (const series& line : figure.lines) {
    const std::size_t start = rows.values.size();
    rows.values.resize(start + rows.x.size(), no_point);
    for (const auto& [x, y] : line.points) {
      const auto column = std::ranges::lower_bound(rows.x, x) - rows.x.begin();
      rows.values[start + static_cast<std::size_t>(column)] = y;
    }
    rows.y.push_back(static_cast<double>(rows.y.size()));
    figure.y_names.push_back(line.label);
  }
  figure.lines.clear();
  figure.y_range.reset();
  figure.heat = std::move(rows);
}

}  // namespace

std::string plot_name(const splatoon3::weapon& gun, const weapon_options& options) {
  const bool japanese = options.language == "ja";
  std::string name =
      japanese && !gun.japanese_name().empty() ? std::string(gun.japanese_name()) : gun.name();
  if (gun.mode() == gun.modes().front()) return name;
  return name + " (" + (japanese ? in_japanese(gun.mode()) : gun.mode()) + ")";
}

std::string distance_phrase(const weapon_options& options, double distance) {
  if (options.plot_units != "players") return fmt::format("distance {}", distance);
  return fmt::format("distance {:g} lines", distance / splatoon3::units_per_line);
}

std::string case_label(std::string label, const weapon_options& asked, const weapon_options& one,
                       std::optional<std::size_t> left_out) {
  for (std::size_t i = 0; i < asked.swept.size(); ++i) {
    if (i == left_out) continue;
    append_item(label, fmt::format("{} {}", asked.swept[i].words(), one.swept_values[i]));
  }
  return label;
}

void add_point(panel& figure, const weapon_options& asked, const weapon_options& one,
               const std::string& label, double distance, std::optional<double> y, mark style) {
  if (!asked.plot) return;
  const auto [line, x] = place_of(figure, asked, one, label, distance, style);
  // A list may be in any order.
  line.points.insert(
      std::ranges::partition_point(line.points, [x](point at) { return at[0] <= x; }),
      {x, y.value_or(no_point)});
}

void add_band(panel& figure, const weapon_options& asked, const weapon_options& one,
              const std::string& label, double distance, std::array<double, 2> ends) {
  if (!asked.plot) return;
  const auto [band, x] = place_of(figure, asked, one, label, distance, mark::filled);
  // The outline goes out along the low ends, and back along the high ones.
  std::vector<point>& points = band.points;
  const auto before = std::partition_point(points.begin(), points.begin() + std::ssize(points) / 2,
                                           [x](point at) { return at[0] <= x; }) -
                      points.begin();
  points.insert(points.end() - before, {x, ends[1]});
  points.insert(points.begin() + before, {x, ends[0]});
}

void draw(host& io, const weapon_options& options, plot whole) {
  if (options.plot_units == "players") convert_to_players_units(whole);
  for (panel& figure : whole.panels) {
    if (options.language != "ja") continue;
    for (std::string* text : {&figure.title, &figure.x_label, &figure.y_label})
      *text = in_japanese(*text);
    if (figure.heat) figure.heat->label = in_japanese(figure.heat->label);
    for (series& line : figure.lines) line.label = in_japanese(line.label);
  }
  if (options.language == "ja") whole.title = in_japanese(whole.title);
  if (whole.panels.size() == 1) fold_if_crowded(whole.panels.front());
  io.draw(whole);
}

}  // namespace tickarc::frontend
