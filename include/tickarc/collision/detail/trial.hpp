#pragma once

#include <cmath>
#include <concepts>
#include <functional>
#include <numbers>
#include <utility>

#include <tickarc/collision/detail/local_sweep.hpp>

// Random sweeps aimed at the places where rules go wrong, and a slow answer to judge them by.
namespace tickarc::detail::suite {

// Signed distances, from each shape's definition and from nothing that the rules use.
inline double distance_to(const sphere& shape, const vec3& p) {
  return length(p - shape.center) - shape.radius;
}
inline double distance_to(const capsule& shape, const vec3& p) {
  const vec3 q = p - shape.base;
  return distance_to(
      sphere{{0, 0, clamped(q.z, shape.radius, shape.height - shape.radius)}, shape.radius}, q);
}
inline double distance_to(const cylinder& shape, const vec3& p) {
  const vec3 q = p - shape.base;
  const double out = length(vec3{q.x, q.y, 0}) - shape.radius;
  const double over = greater(q.z - shape.height, -q.z);
  return out > 0 && over > 0 ? length(vec3{out, over, 0}) : greater(out, over);
}

inline vec3 position(const moving_sphere& ball, double t) {
  return ball.from + (ball.to - ball.from) * t;
}

template <class Shape>
struct trial {
  moving_sphere ball;
  Shape shape;
  double knob = 0.5;  ///< In [0, 1]: how far a property turns, moves, scales or splits the sweep.

  /// What tolerances are relative to.
  [[nodiscard]] double size() const {
    return extent(localize(ball, shape)) + taxicab(as_rounded(shape).origin);
  }

  /// Negative where they overlap.
  [[nodiscard]] double clearance(double t) const {
    return distance_to(shape, position(ball, t)) - ball.radius;
  }

  /// The fraction up to `end` with the least clearance. That is convex, so bracketing finds it.
  [[nodiscard]] double nearest(double end = 1) const {
    double begin = 0;
    for (int i = 0; i < 90; ++i) {
      const double third = (end - begin) / 3;
      if (clearance(begin + third) < clearance(end - third)) {
        end -= third;
      } else {
        begin += third;
      }
    }
    return begin;
  }
};

/// Builds trials from a source of numbers in [0, 1).
class trial_maker {
 public:
  static constexpr int most_draws = 24;

  explicit trial_maker(std::function<double()> unit) : unit_(std::move(unit)) {}

  template <class Shape>
  trial<Shape> make() {
    const double radius = size();
    const double height = size();
    const double ball_radius = size();
    const vec3 base = unit_() < 0.5 ? vec3{} : vec3{around(10), around(10), around(10)};
    trial<Shape> made{{}, {base, radius}, unit_()};
    if constexpr (std::same_as<Shape, cylinder>) made.shape.height = height;
    if constexpr (std::same_as<Shape, capsule>) made.shape.height = height + 2 * radius;

    const auto [start, end] = aim_at(as_rounded(made.shape), ball_radius);
    made.ball = {base + start, base + end, ball_radius};
    // On a coarse grid, ties are exact and edges line up.
    if (unit_() > 0.9) {
      const auto snap = [](double length) { return std::ceil(length * 2) / 2; };
      made.ball = map_lengths(made.ball, snap);
      made.shape = map_lengths(made.shape, snap);
      if constexpr (std::same_as<Shape, capsule>) made.shape.height += 1;
    }
    return made;
  }

 private:
  double around(double half_width) { return (2 * unit_() - 1) * half_width; }

  /// From 1/16 to 16, or zero.
  double size() {
    const double u = unit_() * 1.1;
    return u > 1 ? 0 : std::exp2(8 * (u < 0.5 ? u : u - 1));
  }

  /// Below 0.6 of `choice`, any angle; above, a whole number of right angles.
  static double turn(double choice) {
    return 2 * std::numbers::pi * (choice < 0.6 ? choice / 0.6 : std::floor(choice * 10) / 4);
  }

  /// A segment through a point at or near the surface that the sphere's centre must not cross.
  std::pair<vec3, vec3> aim_at(const rounded_cylinder<double>& body, double ball_radius) {
    const double bearing = turn(unit_());
    const vec3 outward{std::cos(bearing), std::sin(bearing), 0};
    const vec3 along{-outward.y, outward.x, 0};

    // No tilt is the side, a right angle is a cap, and the rest is a rim.
    const double tilt = clamped(around(1.3), -1.0, 1.0) * (unit_() < 0.85 ? 1 : 0);
    const double across = std::sqrt(1 - tilt * tilt);
    const vec3 normal = outward * across + vec3{0, 0, tilt};
    const double place = unit_();
    const double level = tilt == 0 ? place : (tilt > 0 ? 1 : 0);
    const vec3 surface = outward * (body.radius * (across == 0 ? place : 1)) +
                         vec3{0, 0, body.lift + body.height * level};
    const double gap = std::copysign(std::pow(10.0, greater(-20 * unit_(), -17.0)), around(1));
    const vec3 target = surface + normal * (body.rounding + ball_radius + gap);

    const double heading = turn(unit_());
    const vec3 upward = vec3{0, 0, across} - outward * tilt;
    const vec3 tangent = along * std::cos(heading) + upward * std::sin(heading);
    const double dive = around(1);
    const vec3 direction = unit_() < 0.5 ? tangent : tangent * (1 - std::abs(dive)) + normal * dive;
    const double distance = size() * (unit_() < 0.9 ? 2 : 1000);
    const double lead = clamped(unit_() * 1.2 - 0.1, 0.0, 1.0) + (unit_() < 0.9 ? 0 : around(1));
    return {target - direction * (distance * lead), target + direction * (distance * (1 - lead))};
  }

  std::function<double()> unit_;
};

}  // namespace tickarc::detail::suite
