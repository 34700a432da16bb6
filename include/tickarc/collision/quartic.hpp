#pragma once

// Needs a Boost that has quartic_roots.hpp: 1.81 does, 1.74 does not.
#include <array>
#include <boost/math/tools/quartic_roots.hpp>
#include <cmath>
#include <optional>

#include <tickarc/collision/detail/rim_search.hpp>

namespace tickarc {

/// The rounded rim as a torus, met where a quartic has its first root. Roots that lie close
/// together keep only half their digits, hence the tolerance. Cylinders only.
struct quartic {
  static constexpr guarantee promise = guarantee::exact;
  static constexpr double tolerance = 1e-5;

  [[nodiscard]] static std::optional<double> first_contact(const moving_sphere& ball,
                                                           const cylinder& shape) {
    const auto s = detail::normalize(ball, shape);
    const auto [hit, span] = detail::clip(s, true);
    if (!hit) return std::nullopt;
    const vec3 entry = s.at(span.enter);
    const double width = s.radius + s.reach;
    const double slack = tolerance / 10 * width + 1e-14 * detail::extent(s);
    if (!detail::in_corner(s, entry) ||
        std::sqrt(detail::squared_distance(s, entry)) <= s.reach + slack) {
      return span.enter;
    }

    // The coefficients are best conditioned in units of the torus's width, along a unit direction,
    // from the point of the line that is nearest to the torus's centre.
    const double distance = length(s.step());
    if (distance <= slack) return std::nullopt;
    const vec3 direction = s.step() / distance;
    const vec3 start = (entry - vec3{0, 0, entry.z > s.height ? s.height : 0}) / width;
    const double lead = -dot(start, direction);
    for (const double root : crossings(start + direction * lead, direction, s.radius / width)) {
      const double t = span.enter + (lead + root) * width / distance;
      if (t >= span.enter && t <= span.leave) return t;
    }
    return std::nullopt;
  }

 private:
  /// Where p + u direction meets the torus whose radii are `major` and 1 - major: rising, then NaN.
  static std::array<double, 4> crossings(const vec3& p, const vec3& direction, double major) {
    const double sum = dot(p, p) + 2 * major - 1;
    // Nearly a sphere, the quartic is nearly a square, and all its roots are double.
    if (major < tolerance / 10) return boost::math::tools::quartic_roots(0.0, 0.0, 1.0, 0.0, sum);
    // (u^2 + sum)^2 = k rho(u)^2. The solver needs a negligible odd term to be exactly zero.
    const double k = 4 * major * major;
    const double odd = p.z * direction.z;
    return boost::math::tools::quartic_roots(
        1.0, 0.0, 2 * sum - k * detail::flat_dot(direction, direction),
        std::abs(odd) < 1e-7 ? 0 : 2 * k * odd, sum * sum - k * detail::flat_dot(p, p));
  }
};

}  // namespace tickarc
