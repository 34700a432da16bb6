#pragma once

#include <vector>

#include "common/scene/solve.hpp"

namespace tickarc::frontend {

/// A scene at the moment that some shots arrive: what its pictures show.
struct snapshot {
  struct shot {
    event end;
    /// Where it draws level with the target, or ends if that comes first. A hit is placed on the
    /// target as that is shown.
    vec3 arrival;
    double time;   ///< Of the arrival, in frames.
    bool arrives;  ///< False if it vanishes first.
  };

  snapshot(const scene_attack& made, const scene& where, std::vector<event> events);

  struct spans {
    double pitch;
    double yaw;
  };
  /// How many degrees to either side of the aim hold the target and most of the spread.
  [[nodiscard]] spans aim_spans() const;

  vec3 muzzle;
  angle pitch;
  double floor;
  double reach;  ///< From a projectile's centre, by its size or its blast.
  /// Each shape, as points on its surface. The parts are where they start.
  std::vector<std::vector<vec3>> parts;
  std::vector<std::vector<vec3>> cover;
  vec3 center;  ///< Of the parts.
  double radius = 0;
  /// How far the target has gone when the shots arrive, in each of its likeliest moves.
  std::vector<vec3> offsets;
  vec3 focus;  ///< The middle of those places.
  std::vector<shot> shots;
};

/// The horizontal direction of a vector. Forward, if it has none.
vec3 heading(const vec3& v);

}  // namespace tickarc::frontend
