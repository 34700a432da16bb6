#pragma once

#include <concepts>
#include <stdexcept>
#include <string>

#include <tickarc/probability/detail/planar_scene.hpp>
#include <tickarc/probability/estimate.hpp>
#include <tickarc/scene/target.hpp>

namespace tickarc {

/// Integrates yaw in closed form, and pitch and speed to a tolerance, under the continuous rule.
/// It needs a shooter who stands, and spreads and aim error with a `cdf`. A target that moves must
/// be a capsule or a sphere, and stay in front of every shot. Otherwise it throws
/// std::invalid_argument. It gives 0.5 with that error for shots that are blown back past a muzzle
/// that is over or under the target, and never converges for a spread that picks from a list.
template <lane Lane = native_lane<double>>
  requires std::same_as<detail::scalar_of<Lane>, double>
struct quadrature {
  double tolerance = 1e-4;  ///< From 1e-10 to 1.

  template <detail::any_shot Shot, detail::target_or_scene Target>
    requires detail::may_be_planar<Shot>
  [[nodiscard]] estimate probability(const Shot& fired, const Target& body) const {
    detail::require_between("tolerance", tolerance, detail::least_tolerance, 1);
    auto result = detail::integrate_if_planar<Lane>(fired, body, tolerance, detail::move_limit);
    if (result && detail::has_stepped_spread(fired)) result->converged = false;
    if (result) return *result;
    const char* obstacle = detail::obstacle_to_quadrature(fired);
    if (obstacle == nullptr) {
      if constexpr (detail::planar_problem<Shot, Target>) {
        // Shots are blown back past a muzzle that is over or under the target.
        if (detail::track(body, fired.max_frames).still()) return {0.5, 0.5, false, "quadrature"};
        if (const auto early = detail::integrate_early_hits<Lane>(fired, body, tolerance))
          return *early;
      }
      obstacle = detail::planar_problem<Shot, Target>
                     ? "a moving target that is a cylinder or is not well in front"
                     : "this scene: it needs one planar shot at one round, upright part in the "
                       "open, which if it moves is no cylinder and stays well in front";
    }
    throw std::invalid_argument(std::string("quadrature does not apply to ") + obstacle +
                                "; use sobol or the default estimator");
  }
};

}  // namespace tickarc
