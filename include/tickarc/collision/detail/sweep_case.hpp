#pragma once

#include <cmath>

#include <tickarc/collision/detail/box_sweep.hpp>

// One sweep against one shape, and a slow answer to judge a rule by. That comes from each shape's
// definition, and from none of the frames or kernels that the rules use.
namespace tickarc::detail::suite {

/// A point after the turn about the origin that takes one axis towards another.
inline vec3 turned(vec3 p, double vec3::* axis, double vec3::* towards, angle by) {
  const double c = std::cos(by.radians());
  const double s = std::sin(by.radians());
  const double along = p.*axis;
  p.*axis = c * along - s * (p.*towards);
  p.*towards = s * along + c * (p.*towards);
  return p;
}

/// From lengths along a box's right, forward and up to a place in the world.
inline vec3 from_frame(vec3 p, const box& shape) {
  p = turned(p, &vec3::x, &vec3::z, shape.roll);
  p = turned(p, &vec3::y, &vec3::z, shape.pitch);
  return turned(p, &vec3::y, &vec3::x, shape.yaw) + shape.center;
}
inline moving_sphere from_frame(const moving_sphere& ball, const box& shape) {
  return {from_frame(ball.from, shape), from_frame(ball.to, shape), ball.radius};
}
inline vec3 into_frame(vec3 p, const box& shape) {
  p = turned(p - shape.center, &vec3::x, &vec3::y, shape.yaw);
  p = turned(p, &vec3::z, &vec3::y, shape.pitch);
  return turned(p, &vec3::z, &vec3::x, shape.roll);
}

// Signed distances.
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
inline double distance_to(const tilted_capsule& shape, const vec3& p) {
  const vec3 axis = shape.to - shape.from;
  const vec3 q = p - shape.from;
  const double share = dot(axis, axis) > 0 ? dot(q, axis) / dot(axis, axis) : 0;
  return distance_to(sphere{axis * clamped(share, 0.0, 1.0), shape.radius}, q);
}
inline double distance_to(const tilted_cylinder& shape, const vec3& p) {
  const double height = length(shape.to - shape.from);
  const vec3 up = (shape.to - shape.from) / height;
  const vec3 q = p - shape.from;
  return distance_to(cylinder{{}, shape.radius, height},
                     {length(q - up * dot(q, up)), 0, dot(q, up)});
}
inline double distance_to(const box& shape, const vec3& p) {
  const vec3 out =
      map_lengths(into_frame(p, shape), [](double x) { return std::abs(x); }) - shape.size / 2;
  const double most = greater(greater(out.x, out.y), out.z);
  return most > 0 ? length(map_lengths(out, [](double x) { return greater(x, 0.0); })) : most;
}

/// The point that a shape is given by.
template <class Shape>
vec3 origin_of(const Shape& shape) {
  if constexpr (solid<Shape>) {
    return as_rounded(shape).origin;
  } else {
    return own_frame(shape).frame.origin;
  }
}

/// A shape or a moving sphere in another place.
template <class Body>
Body moved(Body body, const vec3& shift) {
  if constexpr (requires { body.center; }) {
    body.center += shift;
  } else if constexpr (requires { body.base; }) {
    body.base += shift;
  } else {
    body.from += shift;
    body.to += shift;
  }
  return body;
}

inline vec3 position(const moving_sphere& ball, double t) {
  return ball.from + (ball.to - ball.from) * t;
}

template <class Shape>
struct sweep_case {
  moving_sphere ball;
  Shape shape;
  double amount = 0.5;  ///< In [0, 1]: how far a property turns, moves, scales or splits the sweep.

  /// What tolerances are relative to.
  [[nodiscard]] double size() const {
    return extent(localize(ball, own_frame(shape))) + taxicab(origin_of(shape));
  }

  /// Negative where they overlap.
  [[nodiscard]] double clearance(double t) const {
    return distance_to(shape, position(ball, t)) - ball.radius;
  }

  /// The fraction up to `end` with the least clearance. That is convex, so bracketing finds it;
  /// 90 steps that each keep two thirds leave 1.4e-16.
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

}  // namespace tickarc::detail::suite
