#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>

namespace tickarc::bench {

/// The unit of cost: one Monte Carlo sample as a textbook would write it, with nothing from the
/// library. The Heavy Splatling of 11.2.0, aimed 3 degrees up at a cylinder 20 away; three powers,
/// early rejection by yaw, flight frame by frame, and the two-plane rule.
class baseline {
 public:
  explicit baseline(std::uint64_t seed) : engine_(seed) {}

  bool sample() {
    const double yaw = 3.3 * degree * draw(0.3);
    const double pitch = (3 + 1.6 * draw(0.4)) * degree;
    const double speed = 2.1 * (1 + 0.12 * draw(0.2));
    if (std::abs(yaw) > widest_yaw_) return false;

    const double right = std::sin(yaw);
    const double ahead = std::cos(yaw);
    bullet b{speed * std::cos(pitch), speed * std::sin(pitch)};
    point from{0, -distance, 1.1};
    for (int frame = 0;; ++frame) {
      if (frame >= straight_frames) slow(b, frame - straight_frames);
      const double share = from.z + b.up < floor ? (floor - from.z) / b.up : 1;
      const point step{share * b.forward * right, share * b.forward * ahead, share * b.up};
      if (two_plane(from, step)) return true;
      from = {from.x + step.x, from.y + step.y, from.z + step.z};
      if (share < 1 || from.y > radius + bullet_radius) return false;
    }
  }

 private:
  static constexpr double degree = std::numbers::pi / 180;
  static constexpr double distance = 20;
  static constexpr double radius = 0.35;
  static constexpr double height = 1.37;
  static constexpr double bullet_radius = 0.225;
  static constexpr double floor = 0.2;
  static constexpr int straight_frames = 8;

  struct point {
    double x;
    double y;
    double z;
  };

  struct bullet {
    double forward;
    double up;
    bool braking = true;
  };

  double draw(double bias) {
    const double u = uniform_(engine_);
    return std::copysign(std::pow(std::abs(u), -std::log2(bias)), u);
  }

  static void slow(bullet& b, int braked) {
    if (!b.braking) {
      b = {b.forward * 0.98, b.up * 0.98 - 0.016, false};
      return;
    }
    if (braked == 0) {
      const double speed = std::sqrt(b.forward * b.forward + b.up * b.up);
      if (speed > 1.5105) b = {b.forward * 1.5105 / speed, b.up * 1.5105 / speed};
    }
    const bullet next{b.forward * 0.64, b.up * 0.64 - 0.07};
    if (next.up >= -0.15 || (next.forward >= 0.2355 && braked < 4)) {
      b = next;
      return;
    }
    double t = b.up >= -0.15 ? (-0.15 - b.up) / (next.up - b.up) : 0;
    if (b.forward >= 0.2355 && braked <= 4) {
      t = std::fmax(t, std::fmin(1, (0.2355 - b.forward) / (next.forward - b.forward)));
    }
    const double kept = 1 - (1 - t) * 0.02;
    b = {(b.forward + t * (next.forward - b.forward)) * kept,
         (b.up + t * (next.up - b.up)) * kept - (1 - t) * 0.016, false};
  }

  static bool two_plane(const point& from, const point& step) {
    constexpr double reach = radius + bullet_radius;
    const double a = step.x * step.x + step.y * step.y;
    const double b = from.x * step.x + from.y * step.y;
    const double discriminant = b * b - a * (from.x * from.x + from.y * from.y - reach * reach);
    if (discriminant >= 0) {
      const double t = (-b - std::sqrt(discriminant)) / a;
      if (t >= 0 && t <= 1 && from.z + t * step.z <= height + bullet_radius) return true;
    }
    const auto falls_within = [&](double plane, double limit) {
      if (from.z < plane || from.z + step.z >= plane) return false;
      const double t = (plane - from.z) / step.z;
      const double x = from.x + t * step.x;
      const double y = from.y + t * step.y;
      return x * x + y * y <= limit * limit;
    };
    return falls_within(height, reach) || falls_within(height + bullet_radius, radius);
  }

  std::mt19937_64 engine_;
  std::uniform_real_distribution<double> uniform_{-1, 1};
  double widest_yaw_ = std::asin((radius + bullet_radius) / distance);
};

}  // namespace tickarc::bench
