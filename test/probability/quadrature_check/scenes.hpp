#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <random>
#include <variant>
#include <vector>

#include <tickarc/games/splatoon3/weapon.hpp>
#include <tickarc/scene/target.hpp>

// Seeded scenes of each kind that is hard for quadrature. Each is planted: one of the shot's own
// draws is flown, and the target is put beside its path, so that even a speck is hit by some.
namespace tickarc::test::quadrature_check {

enum class kind {
  ordinary,
  tiny,
  sunk,
  jumping,
  aim_error,
  steep,
  lob,
  moving,
  tiny_moving,
  mixed
};

inline constexpr std::array kind_names{"ordinary",     "tiny",  "nearly sunk", "brake rules",
                                       "aim error",    "steep", "lob",         "moving",
                                       "tiny, moving", "mixed"};

/// A velocity, and a swing there and back that repeats every so many frames.
struct swinging_path {
  vec3 velocity;
  vec3 swing;
  double period = 1;

  vec3 operator()(int frame) const {
    return velocity * (1.0 * frame) + swing * (2 * std::abs(std::remainder(frame / period, 1)));
  }
};

struct planted_scene {
  kind sort;
  splatoon3::weapon::shot_type shot;
  std::variant<capsule, cylinder> body;
  swinging_path path;
};

class scene_maker {
 public:
  explicit scene_maker(std::uint64_t seed)
      : engine_(seed),
        sort_(static_cast<kind>(seed % kind_names.size())),
        flat_(seed >= 500'000),
        swings_(seed >= 1'000'000) {}

  planted_scene make() {
    planted_scene made{sort_, make_shot(), {}, {}};
    auto& fired = made.shot;
    const bool tiny = has(kind::tiny) || sort_ == kind::tiny_moving;
    const double size = tiny ? magnitude(0.003, 0.3) : real(0.5, 1.5);
    fired.radius = sometimes(flat_ ? 0.4 : 0.15) ? 0 : size * real(0.1, 0.3);
    const double radius = size * real(0.2, 0.6);
    const double side = sometimes(0.4) ? 0 : size * real(0, 1.3);

    const bool sunk = has(kind::sunk);
    const auto [place, frame] = point_on_a_path(fired, sunk);
    vec3 base = place + vec3{real(-1, 1), real(-1, 1), real(-1, 1)} * radius;
    base.z -= radius + side * real(0, 1);
    const bool moves = has(kind::moving) || sort_ == kind::tiny_moving;
    if (moves) made.path.velocity = {real(-0.2, 0.2), real(-0.1, 0.1), real(-0.01, 0.01)};
    base = base - made.path.velocity * frame;
    if (moves && swings_) {
      const auto part = [&] { return sometimes(0.5) ? size * real(-1, 1) : 0; };
      made.path.swing = {part(), part(), part()};
      made.path.period = magnitude(2, 60);
      const int whole = static_cast<int>(frame);
      base = base - (made.path(whole) - made.path.velocity * (1.0 * whole));
    }
    // Only a thin cap of it is above where the bullet meets the floor.
    if (sunk) {
      base.z = fired.floor_radius - fired.radius - 2 * radius - side + size * magnitude(1e-3, 0.2);
    }
    made.body = capsule{base, radius, 2 * radius + side};
    if (!moves && sometimes(flat_ ? 0.8 : 0.4)) {
      const double height =
          (2 * radius + side) * (sometimes(flat_ ? 0.6 : 0.3) ? magnitude(0.01, 1) : 1);
      made.body = cylinder{base + vec3{0, 0, 2 * radius + side - height}, radius, height};
    }
    return made;
  }

 private:
  double real(double low, double high) {
    return low + (high - low) * std::ldexp(static_cast<double>(engine_() >> 11), -53);
  }
  double magnitude(double low, double high) { return low * std::pow(high / low, real(0, 1)); }
  bool sometimes(double share) { return real(0, 1) < share; }
  bool has(kind feature) { return sort_ == feature || (sort_ == kind::mixed && sometimes(0.3)); }

  splatoon3::weapon::shot_type make_shot() {
    splatoon3::weapon::shot_type fired{.muzzle = {0, 0, real(0.3, 1.6)},
                                       .speed = real(1.2, 3.4),
                                       .pitch = degrees(real(-6, 12)),
                                       .floor_radius = 0.2};
    fired.flight.straight_frames = static_cast<int>(real(2, 10));
    fired.flight.max_speed = real(1.2, 3);
    if (has(kind::jumping)) fired.flight.rule = static_cast<splatoon3::brake_rule>(real(1, 4));
    const double wide = sometimes(0.3) ? real(2, 5) : 1;
    const auto bias = [&] { return sometimes(0.1) ? real(0.5, 0.9) : real(0.05, 0.5); };
    const auto yaw = [&] { return flat_ ? magnitude(0.05, 8) : wide * real(1, 8); };
    fired.yaw_spread = {degrees(sometimes(flat_ ? 0.5 : 0.12) ? 0 : yaw()), bias()};
    fired.pitch_spread = {degrees(sometimes(0.12) ? 0 : wide * real(0.5, 2.5)), bias()};
    fired.speed_spread = {sometimes(0.12) ? 0 : std::sqrt(wide) * real(0.03, 0.18), bias()};
    if (has(kind::aim_error)) fired.aim_error.sigma = degrees(magnitude(0.02, 5));
    if (has(kind::lob) || (swings_ && sometimes(0.5))) {
      fired.flight.straight_frames = 0;
      fired.speed = real(0.5, 1);
      fired.pitch = degrees(real(15, 80));
    }
    if (has(kind::steep)) {
      fired.muzzle.z = 15;
      fired.pitch = degrees((sometimes(0.5) ? 1 : -1) * (90 - wide * real(0, 3)));
    }
    return fired;
  }

  struct moment {
    vec3 place;
    double frame;
  };

  /// Half are in the last third of the flight, where the range ends.
  moment point_on_a_path(const splatoon3::weapon::shot_type& fired, bool on_the_floor) {
    const auto offset = [&](const auto& spread) { return spread.quantile(real(0.001, 0.999)); };
    double pitch = (fired.pitch + offset(fired.pitch_spread)).radians();
    pitch += offset(fired.aim_error).radians();
    const double yaw = sometimes(0.6) ? 0 : offset(fired.yaw_spread).radians();
    const double speed = fired.speed * (1 + offset(fired.speed_spread));
    std::vector<flight_state> path{
        {0, fired.muzzle.z, speed * std::abs(std::cos(pitch)), speed * std::sin(pitch)}};
    while (path.back().up >= fired.floor_radius) {
      flight_state next = path.back();
      fired.flight.step(next);
      ++next.frame;
      path.push_back(next);
    }
    const flight_state& last = path.end()[-2];
    const double landing = last.frame + (last.up - fired.floor_radius) / (last.up - path.back().up);
    const double earliest = sometimes(0.5) ? 0.67 : 0.05;
    const double frame = landing * (on_the_floor ? 1 : real(earliest, 1));
    const auto from = static_cast<std::size_t>(frame);
    const double share = frame - static_cast<double>(from);
    const double forward = std::copysign(
        std::lerp(path[from].forward, path[from + 1].forward, share), std::cos(pitch));
    return {{forward * std::sin(yaw), forward * std::cos(yaw),
             std::lerp(path[from].up, path[from + 1].up, share)},
            frame};
  }

  std::mt19937_64 engine_;
  kind sort_;
  /// Mostly flat, sharp cylinders and little spread of yaw, whose misses hide the most.
  bool flat_;
  /// Moving targets bob and weave, and half of the shots are lobs, which meet many swings.
  bool swings_;
};

}  // namespace tickarc::test::quadrature_check
