#pragma once

#include <concepts>
#include <vector>

#include <tickarc/core/angle.hpp>

namespace tickarc {

/// The solved pitches through one height, which a fitter turns into a curve.
struct aim_table {
  struct row {
    double distance = 0;
    angle pitch;
    double sensitivity = 0;  ///< How far the shot passes higher for each degree more.
  };
  std::vector<row> rows;      ///< At least four, by distance.
  double rise = 0;            ///< The height aimed at, less the muzzle's.
  double straight_range = 0;  ///< Where straight flight ends, or the first row if that is farther.
  double max_range = 0;       ///< The farthest distance at which the height can be reached.
  angle min_pitch;
  angle max_pitch;
};

/// `method.fit(table)` gives a curve, and `curve(distance)` gives a pitch.
template <class Fitter>
concept fitter = requires(const Fitter& method, const aim_table& table, double distance) {
  { method.fit(table)(distance) } -> std::convertible_to<angle>;
};

}  // namespace tickarc
