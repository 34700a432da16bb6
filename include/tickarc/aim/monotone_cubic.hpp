#pragma once

// Boost 1.74's pchip.hpp needs this first.
#include <boost/math/special_functions/fpclassify.hpp>

#include <algorithm>
#include <boost/math/interpolators/pchip.hpp>
#include <cmath>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include <tickarc/aim/aim_table.hpp>
#include <tickarc/core/check.hpp>
#include <tickarc/core/lane.hpp>

namespace tickarc {

/// A piecewise cubic. It holds its end values outside its pieces, of which it has at least one.
struct cubic_curve {
  /// From `from` to `to`, the pitch in degrees is c0 + c1 x + c2 x^2 + c3 x^3, x = distance - from.
  struct piece {
    double from;
    double to;
    double c0;
    double c1;
    double c2;
    double c3;
  };
  std::vector<piece> pieces;

  [[nodiscard]] angle operator()(double distance) const {
    const piece& p =
        *std::ranges::lower_bound(pieces.begin(), pieces.end() - 1, distance, {}, &piece::to);
    const double x = detail::clamped(distance, p.from, p.to) - p.from;
    return degrees(p.c0 + x * (p.c1 + x * (p.c2 + x * p.c3)));
  }
};

/// A cubic that never overshoots its knots. It adds a knot at its worst row until none is too bad.
struct monotone_cubic {
  double tolerance = 0.002;  ///< In the height at which the shot passes.

  [[nodiscard]] cubic_curve fit(const aim_table& table) const {
    detail::require_positive("tolerance", tolerance);
    const std::size_t last = table.rows.size() - 1;
    std::set<std::size_t> knots{0, last / 3, 2 * last / 3, last};
    while (true) {
      cubic_curve curve = through(table, knots);
      const auto error = [&](const aim_table::row& row) {
        return std::abs((curve(row.distance) - row.pitch).degrees() * row.sensitivity);
      };
      const auto worst = std::ranges::max_element(table.rows, {}, error);
      const auto index = static_cast<std::size_t>(worst - table.rows.begin());
      if (error(*worst) <= tolerance || !knots.insert(index).second) return curve;
    }
  }

 private:
  static cubic_curve through(const aim_table& table, const std::set<std::size_t>& knots) {
    std::vector<double> x;
    std::vector<double> y;
    for (const std::size_t knot : knots) {
      x.push_back(table.rows[knot].distance);
      y.push_back(table.rows[knot].pitch.degrees());
    }
    const boost::math::interpolators::pchip<std::vector<double>> spline{std::vector(x),
                                                                        std::vector(y)};
    cubic_curve curve;
    for (std::size_t i = 1; i < x.size(); ++i) {
      const double width = x[i] - x[i - 1];
      const double chord = (y[i] - y[i - 1]) / width;
      const double start = spline.prime(x[i - 1]);
      const double end = spline.prime(x[i]);
      curve.pieces.push_back({x[i - 1], x[i], y[i - 1], start,
                              (3 * chord - 2 * start - end) / width,
                              (start + end - 2 * chord) / (width * width)});
    }
    return curve;
  }
};

}  // namespace tickarc
