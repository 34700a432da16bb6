#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <random>
#include <variant>

#include <tickarc/aim/center_aim.hpp>
#include <tickarc/aim/range.hpp>
#include <tickarc/games/splatoon3/weapon.hpp>

#include "support/survey_size.hpp"

namespace tickarc::test {

using game_shot = splatoon3::weapon::shot_type;

struct scene {
  game_shot shot;
  std::variant<capsule, cylinder, sphere> body;
};

/// A scene made to be hard, the same on every platform for a seed. A third have wide spreads and a
/// third a small target, so a narrow strip of hits; half stand at the edge of range; some have a
/// flight that jumps, a sharp rim, a raised target, an aim to one side or a spread missing.
inline scene random_scene(std::uint64_t seed) {
  std::mt19937_64 engine(seed);
  const auto real = [&](double low, double high) {
    return low + (high - low) * std::ldexp(static_cast<double>(engine() >> 11), -53);
  };
  const auto sometimes = [&](double share) { return real(0, 1) < share; };

  game_shot fired{.muzzle = {0, 0, real(0.3, 1.6)},
                  .speed = real(1.2, 3.4),
                  .floor_radius = 0.2,
                  .max_pitch = 15_deg};
  fired.flight.straight_frames = static_cast<int>(real(2, 10));
  fired.flight.max_speed = real(1.2, 3);
  if (sometimes(0.15)) fired.flight.rule = static_cast<splatoon3::brake_rule>(real(1, 4));
  const double wide = seed % 3 == 0 ? real(2, 5) : 1;
  fired.yaw_spread = {degrees(sometimes(0.08) ? 0 : wide * real(1, 8)), real(0.05, 0.6)};
  fired.pitch_spread = {degrees(sometimes(0.12) ? 0 : wide * real(0.5, 2.5)), real(0.1, 0.6)};
  fired.speed_spread = {sometimes(0.12) ? 0 : std::sqrt(wide) * real(0.03, 0.18), real(0.1, 0.6)};

  const double size = seed % 3 == 1 ? real(0.1, 0.4) : real(0.7, 1.5);
  fired.radius = sometimes(0.1) ? 0 : size * real(0.1, 0.3);
  const double base = sometimes(0.3) || size < 0.5 ? real(0.2, 0.8) : 0;
  const double range = max_range(fired, 0.2).value_or(farthest_shot{}).distance;
  const vec3 place{0, sometimes(0.5) ? range * real(0.88, 1.06) : real(1.5, range), base};
  scene made{fired, sphere{place, 0.675 * size}};
  if (const double kind = real(0, 1); kind < 0.4) {
    made.body = capsule{place, 0.35 * size, 1.65 * size};
  } else if (kind < 0.8) {
    made.body = cylinder{place, 0.35 * size, 1.37 * size};
  }

  const auto aim = std::visit([&](const auto& body) { return center_aim(fired, body); }, made.body);
  const angle slip = (fired.pitch_spread.extent + degrees(size)) * real(-1, 1);
  made.shot.pitch = aim.pitch.value_or(degrees(real(2, 12))) + slip;
  if (sometimes(0.15)) made.shot.yaw = radians(real(-1, 1) * size / place.y);
  return made;
}

/// A curve for the target of a scene: a strafe, a run to or from the shooter, and perhaps hops.
struct random_path {
  vec3 velocity;
  double hop;

  explicit random_path(std::uint64_t seed) {
    std::mt19937_64 engine(~seed);
    const auto real = [&](double size) {
      return size * (std::ldexp(static_cast<double>(engine() >> 11), -52) - 1);
    };
    velocity = {real(0.2), real(0.1), 0};
    hop = std::max(real(1.5), 0.0);
  }

  vec3 operator()(int frame) const {
    return velocity * static_cast<double>(frame) +
           vec3{0, 0, hop * std::abs(std::sin(0.15 * frame))};
  }
};

}  // namespace tickarc::test
