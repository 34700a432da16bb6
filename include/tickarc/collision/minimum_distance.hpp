#pragma once

#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/roots.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <cstdint>
#include <limits>
#include <optional>

#include <tickarc/collision/detail/clip.hpp>

namespace tickarc {

/// The definition of a hit, solved numerically: Brent's method finds the least clearance along the
/// segment, and TOMS 748 the first zero before it. A minimum is located to half the digits, so a
/// graze shallower than 1e-7 of the sweep's extent can be missed, as can a point's passage
/// through a body that thin.
struct minimum_distance {
  static constexpr guarantee promise = guarantee::exact;
  static constexpr double tolerance = 1e-7;

  template <detail::solid Shape>
  [[nodiscard]] static std::optional<double> first_contact(const moving_sphere& ball,
                                                           const Shape& shape) {
    return solve(detail::normalize(ball, shape));
  }

 private:
  static std::optional<double> solve(const detail::local_sweep<double>& s) {
    if (!detail::comes_close(s, detail::tube_crossing(s))) return std::nullopt;
    // Signed, so that it has a slope inside too. It is convex, so its one minimum is the least.
    const auto clearance = [&](double t) {
      const vec3 p = s.at(t);
      const double depth = detail::greater(std::sqrt(detail::flat_dot(p, p)) - s.radius,
                                           detail::greater(p.z - s.height, -p.z));
      return (depth > 0 ? std::sqrt(detail::squared_distance(s, p)) : depth) - s.reach;
    };
    const double at_start = clearance(0);
    if (at_start <= 0) return 0.0;

    namespace tools = boost::math::tools;
    constexpr int digits = std::numeric_limits<double>::digits;
    // Golden sections alone reach half the digits in 38 steps, and bisection all of them in 53.
    // The solvers add a few steps of interpolation to each of those at worst.
    constexpr std::uintmax_t max_steps = 200;
    std::uintmax_t steps = max_steps;
    const auto [nearest, least] = tools::brent_find_minima(clearance, 0.0, 1.0, digits / 2, steps);
    if (least > 0) return std::nullopt;
    steps = max_steps;
    const tools::eps_tolerance<double> close_enough(digits - 3);
    if (least == 0) {
      // The ball may slide along the surface, and then every moment of that is a zero.
      const auto side = [&](double t) { return clearance(t) > 0 ? 1.0 : -1.0; };
      return tools::bisect(side, 0.0, nearest, close_enough, steps).second;
    }
    return tools::toms748_solve(clearance, 0.0, nearest, at_start, least, close_enough, steps)
        .second;
  }
};

}  // namespace tickarc
