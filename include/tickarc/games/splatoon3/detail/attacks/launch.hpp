#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <tickarc/flight/trace.hpp>
#include <tickarc/games/splatoon3/detail/attack.hpp>
#include <tickarc/numeric/curve_search.hpp>
#include <tickarc/scene/spreads.hpp>

// How a projectile leaves, and where it goes when nothing is drawn and nobody is in the way.
namespace tickarc::detail::weapons {

inline constexpr double radians_per_degree = degrees(1).radians();

/// A projectile's speed, yaw, pitch and swerve, as drawn.
template <lane V>
using launch_values = std::array<V, 4>;

/// `share` is from 0 to 1.
template <lane V>
V value_at(const drawn_value& value, const V& share) noexcept {
  if (!value.varies()) return V(value.mean);
  if (value.bias == 0.5) return V(value.mean) + V(value.extent) * (share + share - V(1));
  return V(value.mean) + power_curve(value.extent, value.bias).quantile(share);
}

/// On the right, forward and up of an aim whose pitch is taken away. The pitch is in radians.
template <lane V>
basic_vec3<V> own_velocity(const projectile& one, const V& pitch,
                           const launch_values<V>& drawn) noexcept {
  const V speed = greater(drawn[0], V(least_speed));
  const aim_axes<V> axes(pitch + drawn[2] * V(radians_per_degree),
                         drawn[1] * V(radians_per_degree));
  basic_vec3<V> velocity = axes.forward * speed + axes.up * V(one.speed_along_up);
  velocity.z += speed * (V(one.lift_by_speed) + V(one.lift_by_ground_speed) * abs(axes.up.z));
  velocity.x += speed * drawn[3];
  if (one.least_rise) velocity.z = greater(velocity.z, V(*one.least_rise));
  return velocity;
}

/// From the aim's level axes to the world's. `axes` is the aim's.
template <lane V>
basic_vec3<V> turned(const aim_axes<V>& axes, const basic_vec3<V>& v) noexcept {
  return {v.x * axes.right.x - v.y * axes.right.y, v.x * axes.right.y + v.y * axes.right.x, v.z};
}

/// What a projectile takes along of the shooter's velocity.
template <lane V>
basic_vec3<V> carried(const inheritance_rule& rule, const vec3& own,
                      const aim_axes<V>& aim) noexcept {
  return splat<V>(rule.in_any_direction(own)) +
         aim.forward * dot(aim.forward, splat<V>(rule.more_along_aim(own)));
}

/// An attack, and the velocity of the player who makes it.
struct moving_attack {
  weapon_attack attack;
  vec3 own_velocity{};
};

/// One projectile from its start to its end, with the shooter's feet at the origin. Angles are in
/// degrees. It is at a quantile of its speeds, and draws nothing else.
inline std::vector<trace_point> path_of(const moving_attack& made, const projectile& one,
                                        double pitch, double yaw = 0, double speed_share = 0.5) {
  const aim_axes<double> aim(pitch * radians_per_degree, yaw * radians_per_degree);
  const launch_values<double> drawn{value_at(one.speed, speed_share), one.yaw.mean, one.pitch.mean,
                                    0};
  const vec3 velocity = turned(aim, own_velocity(one, pitch * radians_per_degree, drawn)) +
                        carried(made.attack.inheritance, made.own_velocity, aim);
  const vec3 start = turned(aim, one.start);
  const vec3 ahead = aim.forward * one.head_start;
  const stepper<splatoon3::flight, double> flight(one.flight);
  detail::projectile<splatoon3::flight, double> flown(start, velocity);

  const auto point = [](double frame, const vec3& at) {
    return trace_point{frame, std::sqrt(at.x * at.x + at.y * at.y), at};
  };
  std::vector<trace_point> path{point(0, start)};
  for (int frame = 1; frame <= one.last_frame(); ++frame) {
    flown.step(flight);
    const vec3 from = path.back().position;
    const vec3 to = flown.position(start) + ahead;
    const double floor = one.floor_radius.in_frame(frame);
    const double lands = to.z >= floor    ? 2
                         : from.z > floor ? (from.z - floor) / (from.z - to.z)
                                          : 0;
    const double share = (std::min)({lands, one.last_share(frame), 1.0});
    if (share > 0) path.push_back(point(frame - 1 + share, from + (to - from) * share));
    if (lands <= 1) break;
  }
  return path;
}

/// The projectile that stands for the attack: the fastest of those that leave about straight ahead,
/// and of equals the one nearest the aim.
inline const projectile& leading(const weapon_attack& attack) {
  double height = 0;
  for (const projectile& one : attack.projectiles) height += one.start.z;
  height /= static_cast<double>(attack.projectiles.size());
  return *std::ranges::min_element(attack.projectiles, {}, [&](const projectile& one) {
    // In degrees: about a player's half width at a roller's usual distance, with a drop's radius.
    constexpr double ahead = 5;
    const double aside = std::abs(one.yaw.mean);
    return std::array{(std::max)(aside, ahead), -one.speed.mean,
                      aside + std::abs(one.pitch.mean) + std::abs(one.start.x),
                      std::abs(one.start.z - height)};
  });
}

/// How far from the shooter a target can start, and still be reached by this projectile's centre
/// at this pitch. It closes in at `approach` a frame.
inline double flown_distance(const moving_attack& made, const projectile& one, double pitch,
                             double approach = 0, double speed_share = 1) {
  double farthest = 0;
  for (const trace_point& at : path_of(made, one, pitch, 0, speed_share)) {
    farthest = (std::max)(farthest, at.forward + approach * (at.frame + one.delay));
  }
  return farthest;
}

/// For each pitch, how far away any projectile does damage. The attack must outlive it.
inline curve_function damage_distance(const moving_attack& made, double approach) {
  return [&made, approach](double pitch) {
    double farthest = made.attack.blade ? made.attack.blade->reach() : 0;
    for (const projectile& one : made.attack.projectiles) {
      farthest = (std::max)(farthest, flown_distance(made, one, pitch, approach) + one.size());
    }
    return farthest;
  };
}

/// In degrees. That curve's humps are all much wider.
inline constexpr double range_step = 3;

/// The pitch between two at which that is greatest, and the distance.
inline curve_point farthest_damage(const moving_attack& made, double low, double high,
                                   double approach) {
  return summit(damage_distance(made, approach), evenly(low, high, range_step));
}

}  // namespace tickarc::detail::weapons
