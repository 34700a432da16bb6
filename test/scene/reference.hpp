#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <functional>
#include <numbers>
#include <optional>
#include <variant>
#include <vector>

#include "scene/random_scene.hpp"

// One attack after another, as the manual words it. It shares only its input types with the
// library.
namespace tickarc::test::slow {

struct axes {
  vec3 right;
  vec3 forward;
  vec3 up;
};

inline vec3 across(const vec3& a, const vec3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline axes axes_of(double yaw, double pitch, double roll = 0) {
  const vec3 forward{std::sin(yaw) * std::cos(pitch), std::cos(yaw) * std::cos(pitch),
                     std::sin(pitch)};
  const vec3 right{std::cos(yaw), -std::sin(yaw), 0};
  const vec3 up = across(right, forward);
  return {right * std::cos(roll) + up * std::sin(roll), forward,
          up * std::cos(roll) - right * std::sin(roll)};
}

using distance_function = std::function<double(const vec3&)>;

inline distance_function distance_to(const any_shape& given) {
  return given.visit([]<class Shape>(const Shape& s) -> distance_function {
    if constexpr (std::same_as<Shape, sphere>) {
      return [s](const vec3& p) { return std::max(length(p - s.center) - s.radius, 0.0); };
    } else if constexpr (std::same_as<Shape, box>) {
      return
          [s, own = axes_of(s.yaw.radians(), s.pitch.radians(), s.roll.radians())](const vec3& p) {
            const auto past = [&](const vec3& axis, double size) {
              return std::max(std::abs(dot(p - s.center, axis)) - size / 2, 0.0);
            };
            return length(vec3{past(own.right, s.size.x), past(own.forward, s.size.y),
                               past(own.up, s.size.z)});
          };
    } else if constexpr (requires { s.from; }) {
      return [s, height = length(s.to - s.from)](const vec3& p) {
        const vec3 axis = (s.to - s.from) / height;
        const double along = dot(p - s.from, axis);
        const double end = std::max({-along, along - height, 0.0});
        const double side = length(p - s.from - axis * along);
        if (std::same_as<Shape, tilted_capsule>)
          return std::max(length(vec3{end, side, 0}) - s.radius, 0.0);
        return length(vec3{end, std::max(side - s.radius, 0.0), 0});
      };
    } else {
      return {};
    }
  });
}

/// The distance to a convex shape is convex along a segment, and changes no faster than the point.
inline std::optional<double> touch(const distance_function& away, const vec3& from, const vec3& to,
                                   double radius) {
  const auto gap = [&](double t) { return away(from + (to - from) * t) - radius; };
  if (gap(0) <= 0) return 0;
  if (gap(0) + gap(1) > length(to - from) * (1 + 1e-9)) return std::nullopt;
  double low = 0;
  double high = 1;
  for (int i = 0; i < 70 && gap(high) > 0; ++i) {
    const double third = (high - low) / 3;
    if (gap(high - third) <= 0 || gap(low + third) < gap(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  if (gap(high) > 0) return std::nullopt;
  low = 0;
  for (int i = 0; i < 45; ++i) (gap((low + high) / 2) <= 0 ? high : low) = (low + high) / 2;
  return high;
}

inline double curve(const std::vector<at_distance>& points, double distance) {
  if (distance <= points.front().distance) return points.front().value;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const at_distance& last = points[i - 1];
    if (distance < points[i].distance) {
      return std::lerp(last.value, points[i].value,
                       (distance - last.distance) / (points[i].distance - last.distance));
    }
  }
  return points.back().value;
}

struct ending {
  event_kind kind = event_kind::none;
  std::size_t index = 0;
  int frame = 0;
  vec3 position{};
  int damage = 0;
};

class simulation {
 public:
  explicit simulation(const random_case& given) : made_(given.made), where_(given.where) {
    for (const part& one : where_.parts) parts_.push_back(distance_to(one.shape));
    for (const any_shape& one : where_.cover) cover_.push_back(distance_to(one));
    if (where_.moves.empty()) where_.moves = {{1, steady_path{}}};
  }

  [[nodiscard]] ending without_spread(std::size_t move) const {
    const dynamic_shot& fired = made_.shot;
    return fly(axes_of(fired.yaw.radians(), fired.pitch.radians()).forward * fired.speed,
               where_.moves[move]);
  }

  /// Each pellet's ending.
  std::vector<ending> attack(dice& roll) const {
    const dynamic_shot& fired = made_.shot;
    double left = 0;
    for (const weighted_path& move : where_.moves) left += move.weight;
    left *= roll();
    const auto move = std::ranges::find_if(
        where_.moves, [&](const auto& one) { return (left -= one.weight) <= 0; });
    const double yaw = fired.yaw.radians() + draw(roll, fired.aim_error);
    const double pitch = fired.pitch.radians() + draw(roll, fired.aim_error);
    std::vector<ending> endings;
    for (int i = 0; i < made_.pellets; ++i) {
      const double own_yaw = yaw + draw(roll, fired.yaw_spread);
      vec3 way = axes_of(own_yaw, pitch + draw(roll, fired.pitch_spread)).forward;
      for (const dynamic_cone& one : fired.cones) way = tilt(roll, way, std::get<cone>(one.kind));
      way += vec3{draw(roll, fired.axis_spread), draw(roll, fired.axis_spread),
                  draw(roll, fired.axis_spread)};
      endings.push_back(fly(way * fired.speed * (1 + draw(roll, fired.speed_spread)), *move));
    }
    return endings;
  }

  [[nodiscard]] int total(const std::vector<ending>& endings) const {
    int dealt = 0;
    for (const ending& one : endings) {
      dealt = made_.combine == combination::sum ? dealt + one.damage : std::max(dealt, one.damage);
    }
    return std::min(dealt, made_.damage_cap.value_or(dealt));
  }

 private:
  static double number(double value) { return value; }
  static double number(angle value) { return value.radians(); }

  static double rayleigh(dice& roll) { return std::sqrt(-2 * std::log(roll())); }

  template <class Quantity>
  static double draw(dice& roll, const dynamic_spread<Quantity>& given) {
    const double u = roll(-1, 1);
    if (const auto* s = std::get_if<uniform_spread<Quantity>>(&given.kind))
      return number(s->extent) * u;
    if (const auto* s = std::get_if<triangular_spread<Quantity>>(&given.kind)) {
      return number(s->extent) * (u + roll(-1, 1)) / 2;
    }
    if (const auto* s = std::get_if<normal_spread<Quantity>>(&given.kind)) {
      return number(s->sigma) * rayleigh(roll) * std::cos(std::numbers::pi * u);
    }
    if (const auto* s = std::get_if<power_spread<Quantity>>(&given.kind)) {
      return number(s->extent) * std::copysign(std::pow(std::abs(u), -std::log2(s->bias)), u);
    }
    return 0;
  }

  static vec3 tilt(dice& roll, const vec3& way, const cone& spread) {
    const double widest = spread.half_angle.radians();
    double turn = widest * (spread.fill == cone_fill::normal ? rayleigh(roll) : roll());
    if (spread.fill == cone_fill::area) turn = std::acos(roll(std::cos(widest), 1));
    const double side = roll(0, 2 * std::numbers::pi);
    const axes own =
        axes_of(std::atan2(way.x, way.y), std::asin(std::clamp(way.z, -1.0, 1.0)), side);
    return way * std::cos(turn) + own.right * std::sin(turn);
  }

  void step(vec3& place, vec3& velocity) const {
    const spatial_flight& flight = made_.shot.flight;
    using enum step_order;
    const char* stages = flight.order == move_drag_accelerate   ? "mda"
                         : flight.order == move_accelerate_drag ? "mad"
                         : flight.order == drag_move_accelerate ? "dma"
                         : flight.order == drag_accelerate_move ? "dam"
                         : flight.order == accelerate_move_drag ? "amd"
                                                                : "adm";
    for (const char stage : std::string_view(stages)) {
      const vec3 air = velocity - flight.wind;
      if (stage == 'm') place += velocity;
      if (stage == 'a') velocity += flight.acceleration - vec3{0, 0, flight.gravity};
      if (stage == 'd')
        velocity = flight.wind + air * flight.retention / (1 + flight.quadratic_drag * length(air));
    }
  }

  [[nodiscard]] ending fly(const vec3& launch, const weighted_path& move) const {
    const dynamic_shot& fired = made_.shot;
    vec3 velocity = launch + fired.inherited_velocity;
    vec3 to = fired.muzzle;
    for (int frame = 1; frame <= fired.max_frames; ++frame) {
      const vec3 from = to;
      step(to, velocity);
      double radius = fired.radius;
      if (const auto* growth = std::get_if<linear_growth>(&fired.growth.kind)) {
        radius = std::lerp(radius, growth->radius, std::min((frame - 1) / growth->frames, 1.0));
      }
      ending found{.frame = frame};
      double first = 2;
      const auto meet = [&](std::optional<double> when, event_kind kind, std::size_t index) {
        if (!when || *when >= first) return;
        first = *when;
        found.kind = kind;
        found.index = index;
      };
      const std::array offsets{move.path(frame - 1), move.path(frame)};
      for (std::size_t i = 0; i < parts_.size(); ++i) {
        meet(touch(parts_[i], from - offsets[0], to - offsets[1], radius), event_kind::part, i);
      }
      const double landing = fired.floor + fired.floor_radius;
      if (to.z < landing) meet((from.z - landing) / (from.z - to.z), event_kind::floor, 0);
      for (std::size_t i = 0; i < cover_.size(); ++i) {
        meet(touch(cover_[i], from, to, fired.floor_radius), event_kind::cover, i);
      }
      if (frame == made_.blast.fuse) meet(1, event_kind::fuse, 0);
      if (first > 1) continue;
      found.position = from + (to - from) * first;
      found.damage =
          static_cast<int>(damage(found, offsets[0] + (offsets[1] - offsets[0]) * first));
      return found;
    }
    return {.frame = fired.max_frames, .position = to};
  }

  [[nodiscard]] double damage(const ending& found, const vec3& offset) const {
    if (found.kind == event_kind::part) {
      const double flown = length(found.position - made_.shot.muzzle);
      return made_.damage * where_.parts[found.index].multiplier *
             (made_.falloff.empty() ? 1 : curve(made_.falloff, flown));
    }
    double nearest = 1e300;
    for (const auto& away : parts_) nearest = std::min(nearest, away(found.position - offset));
    const auto& points = made_.blast.damage;
    return points.empty() || nearest > points.back().distance ? 0 : curve(points, nearest);
  }

  dynamic_attack made_;
  scene where_;
  std::vector<distance_function> parts_;
  std::vector<distance_function> cover_;
};

}  // namespace tickarc::test::slow
