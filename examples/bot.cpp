// A bot that sees its opponent a few frames late, and leads them. The game is y-up.

#include <algorithm>
#include <cstdio>
#include <glm/vec3.hpp>
#include <optional>

#include <tickarc/aim.hpp>
#include <tickarc/collision/sweep.hpp>
#include <tickarc/tracking.hpp>

namespace ta = tickarc;

namespace {

// [bot]
const ta::shot rocket{.flight = ta::affine_flight{0.002}, .muzzle = {0, 0, 1.6}, .speed = 1.2};

/// Which way to fire, if the newest frame that `foe` has seen is `lag` frames old.
std::optional<glm::vec3> lead(const ta::tracker& foe, int lag) {
  const auto seen = foe.predict(0);
  if (!seen) return std::nullopt;
  const ta::tracked_path path = foe.path();
  const auto feet = [&](int frame) {
    ta::vec3 at = seen->position + path(lag + frame);
    at.z = std::max(at.z, 0.0);  // The tracker knows of a floor only once it has seen a landing.
    return at;
  };
  const ta::moving body{ta::capsule{feet(0), 0.4, 1.8}, [&](int n) { return feet(n) - feet(0); }};
  const ta::aim_solution aim = ta::center_aim(rocket, body);
  if (!aim.pitch) return std::nullopt;
  return ta::to_y_up<glm::vec3>(ta::aim_direction(*aim.pitch, aim.yaw));
}
// [/bot]

/// The game's opponent runs to the right, and jumps at frame 20.
glm::vec3 opponent(int frame) {
  const double air = std::max(frame - 20, 0);
  return {0.1 * frame, std::max(air * (0.15 - 0.004 * air), 0.0), -25};
}

/// The game's own rocket.
bool hits(const glm::vec3& direction, int fired) {
  ta::vec3 at = rocket.muzzle;
  ta::vec3 velocity = ta::from_y_up(direction) * rocket.speed;
  for (int frame = fired; at.z > 0; ++frame) {
    const ta::moving_sphere relative{at - ta::from_y_up(opponent(frame)),
                                     at + velocity - ta::from_y_up(opponent(frame + 1)), 0};
    if (ta::sweep(relative, ta::capsule{{}, 0.4, 1.8})) return true;
    at += velocity;
    velocity.z -= rocket.flight.gravity;
  }
  return false;
}

}  // namespace

int main() {
  const int now = 45;
  const int lag = 8;
  // [watch]
  ta::tracker foe;
  for (int frame = 0; frame <= now - lag; ++frame) {
    foe.observe(frame, ta::from_y_up(opponent(frame)));
  }
  const std::optional<glm::vec3> direction = lead(foe, lag);
  // [/watch]
  const std::optional<glm::vec3> naive = lead(foe, 0);
  if (!direction || !naive) return 1;
  std::printf("fire along %.3f, %.3f, %.3f\n", direction->x, direction->y, direction->z);
  return hits(*direction, now) && !hits(*naive, now) ? 0 : 1;
}
