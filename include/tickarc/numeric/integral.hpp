#pragma once

#include <cmath>
#include <vector>

// What the two integrators, panel_integrator and mesh_integrator, have in common.
namespace tickarc::detail {

using column = std::vector<double>;

/// One integral, of a function between 0 and 1.
struct integral {
  double budget = 0;  ///< For the error of its own parts.
  double value = 0;
  double squared_error = 0;    ///< Errors that are independent, and so add in squares.
  double inherited_error = 0;  ///< From the integrand's values.

  [[nodiscard]] double error() const noexcept { return std::sqrt(squared_error) + inherited_error; }

  integral& operator+=(const integral& part) noexcept {
    value += part.value;
    squared_error += part.squared_error;
    inherited_error += part.inherited_error;
    return *this;
  }
};

/// An interval, as x = origin + scale (3 t^2 - 2 t^3) for t from `low` to `high`. Equal steps of t
/// crowd towards t = 0 and t = 1, which turns a root or a kink there into something nearly smooth.
struct crowded_span {
  double origin;
  double scale;
  double low;
  double high;

  /// Crowded at the ends that are rough.
  static crowded_span between(double from, double to, bool rough_from, bool rough_to) noexcept {
    if (rough_from && rough_to) return {from, to - from, 0, 1};
    // The middle half of t covers 11/16 of the scale, from 5/32 on.
    if (!rough_from && !rough_to)
      return {from - (to - from) * 5 / 22, (to - from) * 16 / 11, 0.25, 0.75};
    return rough_from ? crowded_span{from, 2 * (to - from), 0, 0.5}
                      : crowded_span{to, 2 * (from - to), 0, 0.5};
  }

  [[nodiscard]] double at(double t) const noexcept { return origin + scale * t * t * (3 - 2 * t); }
  [[nodiscard]] double slope(double t) const noexcept { return 6 * std::abs(scale) * t * (1 - t); }
};

}  // namespace tickarc::detail
