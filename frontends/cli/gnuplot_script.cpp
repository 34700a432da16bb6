#include "cli/gnuplot_script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cctype>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "common/text.hpp"

namespace tickarc::cli {
namespace {

using frontend::heat_map;
using frontend::mark;
using frontend::panel;
using frontend::replace_all;
using frontend::series;
using axis_range = std::optional<std::array<double, 2>>;

// In characters. Longer texts would leave gnuplot no room for the axes.
constexpr std::size_t longest_title = 200;
constexpr std::size_t longest_label = 70;
constexpr std::size_t longest_name = 32;

/// The replacement character stands for each byte that is not UTF-8, and for what XML forbids.
std::u32string glyphs_of(const std::string& text) {
  std::u32string glyphs;
  for (auto at = text.begin(); at != text.end();) {
    auto next = at;
    const char32_t glyph = boost::locale::utf::utf_traits<char>::decode(next, text.end());
    const bool decoded = boost::locale::utf::is_valid_codepoint(glyph);
    glyphs += decoded && glyph != 0xfffe && glyph != 0xffff ? glyph : U'\xfffd';
    at = decoded ? next : at + 1;
  }
  return glyphs;
}

/// Any bytes, as a string that shows them.
std::string gnuplot_text(const std::string& text, std::size_t longest = longest_title) {
  std::u32string glyphs = glyphs_of(frontend::one_line(text));
  // The ends are what tells two paths apart.
  if (glyphs.size() > longest) glyphs.replace(longest / 2, glyphs.size() - longest + 3, U"...");
  std::string shown = boost::locale::conv::utf_to_utf<char>(glyphs);

  // gnuplot copies these into an SVG as markup, or reads them as a character's number. An invisible
  // word joiner breaks them up.
  const std::string joiner = "\xe2\x81\xa0";
  replace_all(shown, "]]>", "]]" + joiner + ">");
  replace_all(shown, "&#", "&" + joiner + "#");
  replace_all(shown, "\\U+", "\\" + joiner + "U+");

  // gnuplot looks for macros and commands before it reads escapes. A digit after an escape would
  // become part of it, so digits are escaped too.
  std::string literal = "\"";
  for (const char c : shown) {
    const auto byte = static_cast<unsigned char>(c);
    const bool plain = byte > 127 || byte == ' ' || std::isalpha(byte) != 0;
    literal += plain ? std::string(1, c) : fmt::format("\\{:03o}", byte);
  }
  return literal + '"';
}

/// In widths of a Latin letter. From U+3000 on, a glyph is about twice as wide.
std::size_t width_of(const std::string& text) {
  const std::u32string glyphs = glyphs_of(text);
  const auto wide = std::ranges::count_if(glyphs, [](char32_t c) { return c >= 0x3000; });
  return glyphs.size() + static_cast<std::size_t>(wide);
}

/// A title that is too long for the narrowest picture breaks after commas, into at most six lines.
std::string gnuplot_title(std::string text) {
  constexpr std::size_t width = 95;
  std::string lines;
  for (int count = 1; count < 6 && width_of(text) > width; ++count) {
    // No glyph has more than four bytes.
    std::size_t comma = text.rfind(", ", 4 * width);
    while (comma != std::string::npos && width_of(text.substr(0, comma)) > width) {
      comma = text.rfind(", ", comma - 1);
    }
    if (comma == std::string::npos) break;
    lines += gnuplot_text(text.substr(0, comma + 1)) + R"(."\n".)";
    text.erase(0, comma + 2);
  }
  return lines + gnuplot_text(text);
}

bool is_drawn(const std::array<double, 2>& point) {
  return std::isfinite(point[0]) && std::isfinite(point[1]);
}

bool has_points(const series& line) { return std::ranges::any_of(line.points, is_drawn); }

bool has_cells(const panel& axes) {
  return axes.heat &&
         std::ranges::any_of(axes.heat->values, [](double value) { return std::isfinite(value); });
}

std::string gnuplot_style(const series& line, int position) {
  // The palette of Okabe and Ito, which colour-blind readers can tell apart.
  constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                               "#e69f00", "#56b4e9", "#000000"};
  constexpr std::array marks{"lines",
                             "lines",
                             "points pt 7 ps 0.6",
                             "linespoints pt 7 ps 0.6",
                             "lines",
                             "filledcurves closed fs transparent solid 0.3 border"};
  const auto colour = static_cast<std::size_t>(line.colour.value_or(position));
  const bool lone_point = std::ranges::count_if(line.points, is_drawn) == 1;
  const std::size_t dashes = line.style == mark::dashed ? 2 : 1 + colour / colours.size() % 5;
  const char* drawn = marks.at(static_cast<std::size_t>(lone_point ? mark::points : line.style));
  if (lone_point && line.style == mark::dashed) drawn = "points pt 6 ps 1.2";  // A ring.
  return fmt::format("with {} lw {} dt {} lc rgb '{}'", drawn, line.style == mark::filled ? 0.7 : 2,
                     dashes, colours.at(colour % colours.size()));
}

std::string gnuplot_data(const series& line) {
  const bool closed = line.style == mark::outline || line.style == mark::filled;
  std::string data;
  std::string first;  // of an outline that is still open
  for (const auto& point : line.points) {
    if (!is_drawn(point)) {
      data += std::exchange(first, "") + "\n";
      continue;
    }
    const std::string text = fmt::format("{} {}\n", point[0], point[1]);
    if (closed && first.empty()) first = text;
    data += text;
  }
  return data + first + "e\n";
}

/// Where the cell at `centres[i]` begins and ends. A lone one is a unit wide.
std::array<double, 2> cell_edges(const std::vector<double>& centres, std::size_t i) {
  if (centres.size() == 1) return {centres[0] - 0.5, centres[0] + 0.5};
  const auto half_step = [&](std::size_t to) {
    to = std::clamp<std::size_t>(to, 1, centres.size() - 1);
    return (centres[to] - centres[to - 1]) / 2;
  };
  return {centres[i] - half_step(i), centres[i] + half_step(i + 1)};
}

std::string gnuplot_data(const heat_map& map) {
  if (map.values.size() != map.x.size() * map.y.size()) {
    throw std::logic_error("a heat map's values do not fit its grid");
  }
  std::string data;
  for (std::size_t cell = 0; cell < map.values.size(); ++cell) {
    if (!std::isfinite(map.values[cell])) continue;
    const std::size_t i = cell % map.x.size();
    const std::size_t j = cell / map.x.size();
    data +=
        fmt::format("{} {} {} {} {}\n", map.x[i], map.y[j], fmt::join(cell_edges(map.x, i), " "),
                    fmt::join(cell_edges(map.y, j), " "), map.values[cell]);
  }
  return data + "e\n";
}

std::string gnuplot_range(const std::string& axis, const axis_range& range, bool tight) {
  if (range) return fmt::format("set {}range [{}:{}]\n", axis, (*range)[0], (*range)[1]);
  return fmt::format("set {}range [*:*] {}\n", axis, tight ? "noextend" : "extend");
}

std::string gnuplot_scale(const heat_map& map) {
  // Even steps of lightness, in hues that colour-blind readers can tell apart.
  const char* const palette = map.diverging ? "0 '#d55e00', 1 '#f7f7f7', 2 '#0072b2'"
                                            : "0 '#2b1a5e', 1 '#21808d', 2 '#fbe94b'";
  return fmt::format("set palette defined ({})\nset cblabel {}\n{}", palette,
                     gnuplot_text(map.label), gnuplot_range("cb", map.range, false));
}

std::string gnuplot_names(char axis, const std::vector<std::string>& names) {
  if (names.empty()) return "";
  std::vector<std::string> tics;
  for (std::string name : names) {
    name = gnuplot_text(name, longest_name);
    replace_all(name, "\\045", "\\045\\045");  // A tic's label is a format, in which % is doubled.
    tics.push_back(fmt::format("{} {}", name, tics.size()));
  }
  return fmt::format("set {}tics scale 0 font ',9' {}({})\n", axis,
                     axis == 'x' ? "rotate by 90 right " : "", fmt::join(tics, ", "));
}

std::string gnuplot_panel(const panel& axes) {
  std::vector<std::string> layers;
  std::string data;
  // gnuplot keeps the settings of the panel before.
  std::string settings = "unset xtics\nunset ytics\nset xtics nomirror\nset ytics nomirror\n";
  if (axes.heat && has_cells(axes)) {
    layers.emplace_back("'-' using 1:2:3:4:5:6:7 with boxxyerror fs solid 1 lc palette notitle");
    data = gnuplot_data(*axes.heat);
    settings += gnuplot_scale(*axes.heat);
  }
  int position = 0;
  for (const series& line : axes.lines) {
    const std::string style = gnuplot_style(line, position++);
    if (!has_points(line)) continue;
    layers.push_back(
        fmt::format("'-' {} title {}", style, gnuplot_text(line.label, longest_label)));
    data += gnuplot_data(line);
  }
  if (layers.empty()) return "set multiplot next\n";
  settings += gnuplot_range("x", axes.x_range, has_cells(axes)) + gnuplot_names('x', axes.x_names);
  settings += gnuplot_range("y", axes.y_range, has_cells(axes)) + gnuplot_names('y', axes.y_names);
  return fmt::format("{}set title {}\nset xlabel {}\nset ylabel {}\nset size {}\nplot {}\n{}",
                     settings, gnuplot_title(axes.title), gnuplot_text(axes.x_label),
                     gnuplot_text(axes.y_label), axes.equal_axes ? "ratio -1" : "noratio",
                     fmt::join(layers, ", "), data);
}

/// gnuplot gives each column of a legend the width of the longest label.
std::size_t legend_rows(const panel& axes, std::size_t pixels_across) {
  std::size_t entries = 0;
  std::size_t widest = 0;
  for (const series& line : axes.lines) {
    if (line.label.empty() || !has_points(line)) continue;
    ++entries;
    widest = (std::max)(widest, (std::min)(width_of(line.label), longest_label));
  }
  const std::size_t columns = std::max<std::size_t>(pixels_across / (10 * widest + 70), 1);
  return (entries + columns - 1) / columns;
}

/// In pixels, with room for the legend and for the names on the axes.
std::array<std::size_t, 2> panel_size(const panel& axes, bool alone) {
  const std::size_t rows = std::clamp<std::size_t>(legend_rows(axes, alone ? 820 : 580), 1, 200);
  const auto room = [](const std::vector<std::string>& names) { return 350 + 14 * names.size(); };
  return {std::max<std::size_t>(650, room(axes.x_names)),
          std::max<std::size_t>(540, room(axes.y_names)) + 19 * (rows - 1)};
}

}  // namespace

std::string gnuplot_script(const frontend::plot& figure, picture_format format) {
  std::array<std::size_t, 2> size{};
  for (const panel& axes : figure.panels) {
    if (!has_cells(axes) && std::ranges::none_of(axes.lines, has_points)) continue;
    const auto [width, height] = panel_size(axes, figure.panels.size() == 1);
    size = {(std::max)(size[0], width), (std::max)(size[1], height)};
  }
  if (size[0] == 0) throw std::runtime_error("there is nothing to plot: no row has a value");

  const std::size_t count = figure.panels.size();
  const std::size_t rows = (count + 2) / 3;
  const std::size_t columns = (count + rows - 1) / rows;
  std::string script = fmt::format(
      "set encoding utf8\n"
      "set terminal {} size {},{} noenhanced font 'sans,12' background 'white'\n"
      "set grid lt 1 lc rgb '#e4e4e4'\nset border 3\nset key below Left reverse height 1\n",
      format == picture_format::svg ? "svg" : "pngcairo",
      std::max<std::size_t>(900, size[0] * columns), size[1] * rows);
  const bool several = count > 1 || !figure.title.empty();
  if (several) {
    script += fmt::format("set multiplot layout {},{} title {}\n", rows, columns,
                          gnuplot_title(figure.title));
  }
  for (const panel& axes : figure.panels) script += gnuplot_panel(axes);
  if (several) script += "unset multiplot\n";
  return script;
}

}  // namespace tickarc::cli
