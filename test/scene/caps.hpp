#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scene/random_scene.hpp"

// To a shot that arrives at once, a ball is a cap on the sphere of directions.
namespace tickarc::test {

inline dynamic_attack instant_attack(int pellets) {
  return {.shot = {.speed = 1000, .floor = no_floor, .max_frames = 1}, .pellets = pellets};
}

inline vec3 direction_of(angle pitch, angle yaw) {
  return detail::aim_axes<double>(pitch.radians(), yaw.radians()).forward;
}

/// The chance that a cone's shot is within `size` of a direction `apart` from its axis: the mean,
/// over its tilts, of the share of their circle that is, by the spherical law of cosines.
inline double chance_of_cap(const cone& spread, double apart, double size) {
  constexpr int steps = 2000;
  double sum = 0;
  for (int i = 0; i < steps; ++i) {
    // These crowd at both ends, and so follow a normal cone's tail.
    const double phase = std::numbers::pi * (i + 0.5) / steps;
    const double tilt = spread.deflect((1 - std::cos(phase)) / 2, 0.5).up.radians();
    const double cosine = (std::cos(size) - std::cos(tilt) * std::cos(apart)) /
                          (std::sin(tilt) * std::sin(apart) + 1e-300);
    sum += std::acos(std::clamp(cosine, -1.0, 1.0)) * std::sin(phase) / (2 * steps);
  }
  return sum;
}

}  // namespace tickarc::test
