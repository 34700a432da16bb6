#pragma once

// Needs a Boost that has quartic_roots.hpp: 1.81 does, 1.74 does not.
#include <boost/math/tools/quartic_roots.hpp>
#include <optional>

#include <tickarc/collision/detail/rim_search.hpp>

namespace tickarc {

/// The rounded rim as a torus, met where a quartic has its first root. That is exact on paper, but
/// rounding loses roots that lie close together, as they do when either radius is far less than the
/// other. Cylinders only.
struct quartic {
  static constexpr guarantee promise = guarantee::approximate;

  [[nodiscard]] static std::optional<double> first_contact(const moving_sphere& ball,
                                                           const cylinder& shape) {
    const auto s = detail::normalize(ball, shape);
    const auto [hit, span] = detail::clip(s, true);
    if (!hit) return std::nullopt;
    const vec3 entry = s.at(span.enter);
    const double reach_squared = s.reach * s.reach;
    if (!detail::in_corner(s, entry) || detail::squared_distance(s, entry) <= reach_squared) {
      return span.enter;
    }

    // The coefficients are best conditioned in units of the torus's width, along a unit direction,
    // from the point of the line that is nearest to the torus's centre.
    const double width = s.radius + s.reach;
    const double distance = length(s.step());
    if (distance == 0) return std::nullopt;
    const vec3 direction = s.step() / distance;
    const vec3 start = (entry - vec3{0, 0, entry.z > s.height ? s.height : 0}) / width;
    const double lead = -dot(start, direction);
    const vec3 p = start + direction * lead;
    const double major = s.radius * s.radius / (width * width);
    const double sum = dot(p, p) + major - reach_squared / (width * width);

    // (u^2 + sum)^2 = 4 major rho(u)^2
    const auto roots = boost::math::tools::quartic_roots(
        1.0, 0.0, 2 * sum - 4 * major * detail::flat_dot(direction, direction),
        -8 * major * detail::flat_dot(p, direction),
        sum * sum - 4 * major * detail::flat_dot(p, p));
    for (const double root : roots) {
      const double t = span.enter + (lead + root) * width / distance;
      // A root that rounding has put just behind the entry is still the contact.
      if (t >= span.enter - 1e-9 * width / distance && t <= span.leave) {
        return detail::greater(t, span.enter);
      }
    }
    return std::nullopt;
  }
};

}  // namespace tickarc
