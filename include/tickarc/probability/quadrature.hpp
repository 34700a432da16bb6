#pragma once

#include <concepts>
#include <limits>
#include <numbers>
#include <stdexcept>
#include <string>

#include <tickarc/aim/target.hpp>
#include <tickarc/probability/detail/integrate.hpp>
#include <tickarc/probability/estimate.hpp>

namespace tickarc {
namespace detail {

template <class Shot>
concept has_cdfs = requires(const Shot& fired) {
  requires decltype(offsets_of<angle>(fired.yaw_spread))::has_cdf;
  requires decltype(offsets_of<angle>(fired.pitch_spread))::has_cdf;
  requires decltype(offsets_of<double>(fired.speed_spread))::has_cdf;
};

/// What keeps yaw from being integrated in closed form, or null if nothing does.
template <any_shot Shot>
const char* obstacle_to_quadrature(const Shot& fired, const track& moves) {
  if (!has_cdfs<Shot>) return "a spread with no cdf";
  if (!moves.still()) return "a moving target";
  if (shooter_moves(fired)) return "a moving shooter";
  const auto error = offsets_of<angle>(fired.aim_error);
  if (error.low() != 0 || error.high() != 0) return "aim error";
  const auto pitch = offsets_of<angle>(fired.pitch_spread);
  const double steepest =
      greater(fired.pitch.radians() + pitch.high(), -fired.pitch.radians() - pitch.low());
  return steepest > std::numbers::pi / 2 + 1e-12 ? "pitches past the vertical" : nullptr;
}

template <any_shot Shot>
auto make_yaw_window(const Shot& fired, const silhouette& outline) {
  return yaw_window(offsets_of<angle>(fired.yaw_spread), outline.bearing() - fired.yaw.radians(),
                    outline.top_level());
}

inline constexpr double least_tolerance = 1e-10;

template <class Lane, any_shot Shot, solid Shape>
estimate integrate_scene(const Shot& fired, const Shape& shape, double tolerance) {
  constexpr double rounding = 16 * std::numeric_limits<double>::epsilon();
  const silhouette outline(shape, fired.muzzle, fired.radius);
  if (outline.holds_muzzle()) return {1, 0, true, "quadrature"};
  const auto yaw = make_yaw_window(fired, outline);
  const auto pitch = offsets_of<angle>(fired.pitch_spread);
  const auto speed = offsets_of<double>(fired.speed_spread);

  tally total;
  if (varies(pitch) || varies(speed)) {
    total = integrate(make_field<Lane>(fired, outline, yaw), tolerance);
  } else {
    const double miss = outline.miss(fired, fired.pitch.radians() + pitch.low(), speed.low());
    total.value = yaw.chance(miss);
    if (miss > 0) total.inherited_error = yaw.chance(miss - rounding) - yaw.chance(miss + rounding);
  }
  const double error = std::abs(total.error()) + rounding;
  return {clamped(total.value, 0.0, 1.0), error, error <= tolerance, "quadrature"};
}

}  // namespace detail

/// Integrates yaw in closed form, and pitch and speed to a tolerance, under the continuous rule.
/// It needs a standing target and shooter, no aim error, and spreads with a `cdf` that keep the
/// pitch within 90 degrees; otherwise it throws std::invalid_argument.
template <lane Lane = native_lane<double>>
  requires std::same_as<detail::scalar_of<Lane>, double>
struct quadrature {
  double tolerance = 1e-4;  ///< From 1e-10 to 1.

  template <detail::any_shot Shot, target Target>
    requires detail::has_cdfs<Shot>
  [[nodiscard]] estimate probability(const Shot& fired, const Target& body) const {
    detail::require_between("tolerance", tolerance, detail::least_tolerance, 1);
    if (const char* obstacle =
            detail::obstacle_to_quadrature(fired, detail::track(body, fired.max_frames))) {
      throw std::invalid_argument(std::string("quadrature does not apply to ") + obstacle +
                                  "; use sobol or the default estimator");
    }
    return detail::integrate_scene<Lane>(fired, detail::shape_of(body), tolerance);
  }
};

}  // namespace tickarc
