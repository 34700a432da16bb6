#pragma once

#include <cmath>
#include <cstdint>
#include <random>
#include <string>
#include <variant>

#include <tickarc/combat.hpp>

#include "support/survey_size.hpp"

namespace tickarc::test {

using dynamic_attack = projectile_attack<dynamic_shot>;

/// The same on every platform for a seed.
class dice {
 public:
  explicit dice(std::uint64_t seed) : engine_(seed) {}

  double operator()(double low = 0, double high = 1) {
    return low + (high - low) * (static_cast<double>(engine_() >> 11) + 0.5) * 0x1p-53;
  }
  bool one_in(int count) { return (*this)(0, count) < 1; }
  int whole(int low, int high) { return static_cast<int>(std::floor((*this)(low, high + 1))); }
  vec3 within(double size) {
    return {(*this)(-size, size), (*this)(-size, size), (*this)(-size, size)};
  }

 private:
  std::mt19937_64 engine_;
};

inline any_shape random_shape(dice& roll, const vec3& middle, double size) {
  const vec3 half = roll.within(size);
  const double radius = size * roll(0.05, 0.7);
  switch (roll.whole(0, 3)) {
    case 0:
      return sphere{middle, radius};
    case 1:
      return tilted_capsule{middle - half, middle + half, radius};
    case 2:
      return tilted_cylinder{middle - half, middle + half, radius};
    default:
      return box{middle, vec3{roll(0.02, 2), roll(0.02, 2), roll(0.02, 2)} * size,
                 degrees(roll(-180, 180)), degrees(roll(-90, 90)), degrees(roll(-180, 180))};
  }
}

template <class Quantity>
dynamic_spread<Quantity> random_spread(dice& roll, Quantity width) {
  switch (roll.whole(0, 9)) {
    case 0:
      return uniform_spread{width};
    case 1:
      return normal_spread{width * 0.5};
    case 2:
      return triangular_spread{width};
    case 3:
      return power_spread{width, roll(0.2, 0.7)};
    default:
      return {};
  }
}

inline dynamic_shot random_shot(dice& roll) {
  dynamic_shot fired;
  fired.flight.order = static_cast<step_order>(roll.whole(0, 5));
  if (!roll.one_in(4)) fired.flight.gravity = roll(0, 0.08);
  if (roll.one_in(2)) fired.flight.retention = roll(0.93, 1);
  if (roll.one_in(4)) fired.flight.quadratic_drag = roll(0, 0.03);
  if (roll.one_in(3)) fired.flight.wind = roll.within(0.5);
  if (roll.one_in(5)) fired.flight.acceleration = roll.within(0.02);
  fired.muzzle = {roll(-5, 5), roll(-5, 5), roll(1, 4)};
  fired.speed = roll(1, 4);
  fired.pitch = degrees(roll.one_in(5) ? roll(-20, 85) : roll(0, 20));
  fired.yaw = degrees(roll(-180, 180));
  if (roll.one_in(2)) fired.radius = roll(0, 0.3);
  if (roll.one_in(3)) fired.floor_radius = roll(0, 0.3);
  if (roll.one_in(6)) fired.floor = no_floor;
  fired.max_frames = 60;
  if (roll.one_in(4)) fired.inherited_velocity = roll.within(1.5);
  if (roll.one_in(6)) fired.growth.kind = linear_growth{roll(0, 0.6), roll(1, 12)};
  fired.yaw_spread = random_spread(roll, degrees(roll(0.5, 8)));
  fired.pitch_spread = random_spread(roll, degrees(roll(0.5, 5)));
  fired.speed_spread = random_spread(roll, roll(0.01, 0.15));
  fired.aim_error = random_spread(roll, degrees(roll(0.5, 5)));
  if (roll.one_in(3)) fired.axis_spread = random_spread(roll, roll(0.01, 0.1));
  while (fired.cones.size() < 2 && roll.one_in(3)) {
    fired.cones.push_back({cone{degrees(roll(0.3, 5)), static_cast<cone_fill>(roll.whole(0, 2))}});
  }
  return fired;
}

struct random_case {
  dynamic_attack made;
  scene where;
};

/// The target is put on or beside the shot's own path. A tenth are tiny.
inline random_case random_case_of(std::uint64_t seed) {
  dice roll(seed);
  random_case all{{random_shot(roll)}, {}};
  auto& [made, where] = all;
  const auto path = first_event(made.shot, sphere{{0, 0, 1e6}, 0}).path;
  const int frame = roll.whole(1, std::min(25, static_cast<int>(path.size()) - 1));
  const double size = roll.one_in(10) ? roll(0.005, 0.05) : roll(0.3, 1.5);
  for (int count = roll.whole(-1, 3); count > 0; --count) {
    where.moves.push_back({roll(0.1, 1), delayed_path{roll.within(0.4), roll.whole(0, 8)}});
  }
  const vec3 met = path[frame] - (where.moves.empty() ? vec3{} : where.moves[0].path(frame));
  for (int count = roll.whole(1, 3); count > 0; --count) {
    where.parts.push_back({"part " + std::to_string(count),
                           random_shape(roll, met + roll.within(size), size), roll(0.5, 3)});
  }
  for (int count = roll.whole(-2, 2); count > 0; --count) {
    where.cover.push_back(
        random_shape(roll, path[roll.whole(frame / 2, frame)] + roll.within(1.5), 1));
  }
  made.damage = roll(5, 40);
  where.health = roll.whole(5, 60);
  if (roll.one_in(3)) made.falloff = {{roll(0, 10), roll(1, 1.5)}, {roll(15, 60), roll(0.2, 1)}};
  if (roll.one_in(4)) {
    made.blast.damage = {{roll(0, 1), roll(15, 30)}, {roll(1.5, 5), roll(0, 15)}};
    if (roll.one_in(2)) made.blast.fuse = frame + roll.whole(0, 1);
  }
  if (roll.one_in(5)) {
    made.pellets = roll.whole(2, 9);
    if (roll.one_in(3)) made.combine = combination::max;
    if (roll.one_in(2)) made.damage_cap = roll.whole(30, 150);
  }
  return all;
}

/// The same, with one projectile whose spreads are all normal.
inline random_case normal_case_of(std::uint64_t seed) {
  random_case all = random_case_of(seed);
  dice roll(~seed);
  dynamic_shot& fired = all.made.shot;
  all.made.pellets = 1;
  const auto redraw = [&]<class Quantity>(dynamic_spread<Quantity>& one, Quantity sigma) {
    if (!std::holds_alternative<no_spread>(one.kind)) one = normal_spread{sigma * roll(0.1, 1)};
  };
  for (auto* one : {&fired.yaw_spread, &fired.pitch_spread, &fired.aim_error}) redraw(*one, 3_deg);
  for (auto* one : {&fired.speed_spread, &fired.axis_spread}) redraw(*one, 0.05);
  for (auto& one : fired.cones) one = {cone{degrees(roll(0.3, 3)), cone_fill::normal}};
  return all;
}

inline dynamic_spread<angle> some_spread(dice& roll, angle width) {
  dynamic_spread<angle> found;
  while (std::holds_alternative<no_spread>(found.kind)) found = random_spread(roll, width);
  return found;
}

/// A random case with a fan of pellets under an aim error. Most have a spread of speed.
inline random_case fan_case_of(std::uint64_t seed) {
  random_case all = random_case_of(seed);
  dice roll(~seed);
  dynamic_shot& fired = all.made.shot;
  all.made.pellets = roll.whole(2, 9);
  fired.cones.clear();
  fired.yaw_spread = fired.pitch_spread = {};
  fired.axis_spread = {};
  (roll.one_in(3) ? fired.pitch_spread : fired.yaw_spread) =
      some_spread(roll, degrees(roll(1, 10)));
  fired.speed_spread = random_spread(roll, roll(0.02, 0.2));
  fired.aim_error = some_spread(roll, degrees(roll(0.3, 4)));
  return all;
}

/// A random case with one projectile that draws cones, a normal aim error and more.
inline random_case coned_case_of(std::uint64_t seed) {
  random_case all = random_case_of(seed);
  dice roll(~seed);
  dynamic_shot& fired = all.made.shot;
  all.made.pellets = 1;
  const angle sigma = degrees(roll(0.3, 3));
  fired.aim_error = normal_spread{sigma};
  fired.pitch_spread = {};
  fired.cones.resize(static_cast<std::size_t>(roll.whole(1, 2)));
  for (auto& one : fired.cones) {
    const auto fill = static_cast<cone_fill>(roll.whole(0, 2));
    one = {cone{sigma * roll(0.1, fill == cone_fill::normal ? 0.5 : 2), fill}};
  }
  if (roll.one_in(2)) fired.speed_spread = normal_spread{roll(0.01, 0.05)};
  return all;
}

/// A random case with draws that change only the direction, and more often with pellets.
inline random_case turning_case_of(std::uint64_t seed) {
  random_case all = random_case_of(seed);
  dice roll(~seed);
  dynamic_shot& fired = all.made.shot;
  all.made.blast = {};
  all.made.pellets = roll.one_in(2) ? 1 : roll.whole(2, 9);
  fired.speed_spread = fired.axis_spread = {};
  if (!roll.one_in(4)) fired.aim_error = some_spread(roll, degrees(roll(0.3, 5)));
  if (all.made.pellets > 1) {
    fired.cones.clear();
    fired.yaw_spread = fired.pitch_spread = {};
  }
  if (all.made.pellets > 1 && roll.one_in(3)) {
    fired.yaw_spread = some_spread(roll, degrees(roll(1, 10)));
    fired.pitch_spread = some_spread(roll, degrees(roll(1, 10)));
  } else {
    fired.cones.push_back({cone{degrees(roll(1, 8)), static_cast<cone_fill>(roll.whole(0, 2))}});
  }
  return all;
}

}  // namespace tickarc::test
