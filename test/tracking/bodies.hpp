#pragma once

#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include <tickarc/core/vec3.hpp>

// Bodies whose true positions are known, for a tracker to be shown with errors.
namespace tickarc::test {

/// Frames that a tracker sees before it is judged.
inline constexpr int warm_up = 300;

/// The same draws with every standard library.
class dice {
 public:
  explicit dice(unsigned seed) : bits_(seed) {}

  double uniform(double low = 0, double high = 1) {
    return low + (high - low) * (static_cast<double>(bits_()) + 0.5) / 0x1p32;
  }
  double normal() {
    const double size = std::sqrt(-2 * std::log(uniform()));
    return size * std::cos(uniform(0, 2 * std::numbers::pi));
  }
  /// With errors on x and z.
  vec3 blur(const vec3& at, double noise) { return at + vec3{normal(), 0, normal()} * noise; }

 private:
  std::mt19937 bits_;
};

/// In a room from x = -8 to 8 with its floor at z = 2. It moves about 0.4 a frame, and is thrown up
/// again when its bounces get low.
inline std::vector<vec3> bouncing_ball(int frames, double restitution = 0.8) {
  std::vector<vec3> trace;
  vec3 at{0, 0, 12};
  vec3 velocity{0.23, 0, 0};
  for (int frame = 0; frame < frames; ++frame) {
    trace.push_back(at);
    velocity.z -= 0.02;
    at = at + velocity;
    if (std::abs(at.x) > 8) {
      at.x = std::copysign(16, at.x) - at.x;
      velocity.x = -velocity.x;
    }
    if (at.z >= 2) continue;
    at.z = 2 + restitution * (2 - at.z);
    velocity.z *= -restitution;
    if (velocity.z < 0.2) velocity.z = 0.7 + 0.1 * std::sin(frame);
  }
  return trace;
}

/// Eases into a new velocity of up to 0.5 on x and z, at random and about twice a second.
inline std::vector<vec3> dodging_player(int frames, unsigned seed) {
  dice draw(seed);
  std::vector<vec3> trace{{}};
  vec3 wanted{0.3, 0, 0.3};
  for (vec3 velocity; std::ssize(trace) < frames; trace.push_back(trace.back() + velocity)) {
    if (draw.uniform() < 1.0 / 30) wanted = {draw.uniform(-0.5, 0.5), 0, draw.uniform(-0.5, 0.5)};
    velocity = velocity + (wanted - velocity) * 0.2;
  }
  return trace;
}

}  // namespace tickarc::test
