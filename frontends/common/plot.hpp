#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <vector>

// What to draw. How is each front end's business.
namespace tickarc::frontend {

enum class mark {
  line,
  dashed,
  points,
  line_and_points,
  outline,  ///< A line that returns to its first point, before each gap and at the end.
  filled    ///< An outline, shaded so that what lies under it still shows.
};

/// The colours of series, by their numbers.
enum palette { blue, red, green, pink, orange, sky, black };

/// Leaves a gap in a line, or a cell blank.
inline constexpr double no_point = std::numeric_limits<double>::quiet_NaN();

struct series {
  /// Its entry in the legend; empty for none.
  std::string label = {};
  /// (x, y) pairs. One that is not finite leaves a gap.
  std::vector<std::array<double, 2>> points = {};
  mark style = mark::line;
  /// Series with one number share a colour. By default each takes the next.
  std::optional<int> colour = {};
};

/// A grid of coloured cells, with a scale beside it.
struct heat_map {
  /// What the colour stands for.
  std::string label = {};
  /// The cells' centres, rising. Neighbours meet halfway.
  std::vector<double> x = {};
  std::vector<double> y = {};
  /// The cell at x[i], y[j] is values[j * x.size() + i]. One that is not finite is left blank.
  std::vector<double> values = {};
  /// The ends of the scale. By default it fits the values.
  std::optional<std::array<double, 2>> range = {};
  /// Two hues with white at the middle of the scale, in place of dark to light.
  bool diverging = false;
};

/// One pair of axes.
struct panel {
  std::string title = {};
  std::string x_label = {};
  std::string y_label = {};
  std::vector<series> lines = {};
  /// An empty range fits the points.
  std::optional<std::array<double, 2>> y_range = {};
  std::optional<std::array<double, 2>> x_range = {};
  /// One unit is as long on x as on y.
  bool equal_axes = false;
  /// Under the lines.
  std::optional<heat_map> heat = {};
  /// Shown at 0, 1, 2 and so on, in place of numbers.
  std::vector<std::string> x_names = {};
  std::vector<std::string> y_names = {};
};

struct plot {
  /// From the left, in rows of up to three; four make two rows of two.
  std::vector<panel> panels = {};
  /// Above them all; empty for none.
  std::string title = {};
};

}  // namespace tickarc::frontend
