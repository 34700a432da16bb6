#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

#include <tickarc/collision/shapes.hpp>
#include <tickarc/games/splatoon3/detail/rules.hpp>
#include <tickarc/games/splatoon3/firing_state.hpp>
#include <tickarc/games/splatoon3/flight.hpp>

// What one pull of the trigger sends out, for a weapon of any class. Angles are in degrees.
namespace tickarc::detail::weapons {

inline constexpr double usual_muzzle_height = splatoon3::firing_state{}.muzzle_height;

/// The game truncates damage. The margin keeps a product that is whole on paper from losing 1.
inline int truncated(double damage) noexcept { return static_cast<int>(damage + 1e-7); }

/// A radius that changes evenly over the first frames.
struct size_rule {
  double start = 0;
  double end = 0;
  int frames = 0;

  [[nodiscard]] static size_rule always(double radius) { return {radius, radius, 0}; }

  [[nodiscard]] double in_frame(int frame) const noexcept {
    constexpr double least = 0.02;
    if (frames == 0) return end;
    return (std::max)(std::lerp(start, end, std::clamp((frame - 1.0) / frames, 0.0, 1.0)), least);
  }
  [[nodiscard]] double greatest() const noexcept {
    return (std::max)(in_frame(1), in_frame(frames + 1));
  }
};

struct damage_point {
  double distance = 0;
  int damage = 0;
};

/// The first point at or beyond a distance, or with `linear` the line to it from the one before.
template <class Points>
double damage_between(const Points& points, double distance, bool linear) noexcept {
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (distance > points[i].distance) continue;
    if (i == 0 || !linear) return points[i].damage;
    const damage_point& nearer = points[i - 1];
    return nearer.damage + (points[i].damage - nearer.damage) * (distance - nearer.distance) /
                               (points[i].distance - nearer.distance);
  }
  return points.back().damage;
}

struct blast_rule {
  std::vector<damage_point> table;  ///< By rising distance; never empty.
  bool linear = false;
  double lift = 0;  ///< Of its centre, above the projectile's.
  /// What a burst on terrain does to the distances and the damage.
  double terrain_size = 1;
  double terrain_damage = 1;
  int fuse = 0;          ///< Frames from the projectile's end to the blast.
  bool in_air = false;   ///< It also bursts after its last frame.
  bool on_body = false;  ///< It also bursts on the target, and adds to the hit.
  ability_curve resisted{1, 1,
                         1};  ///< What Sub Resistance Up leaves of a blast that is not lethal.

  [[nodiscard]] double reach() const noexcept {
    return table.back().distance * (std::max)(terrain_size, 1.0) + std::abs(lift);
  }

  [[nodiscard]] int operator()(double distance, bool on_terrain = false) const noexcept {
    const double size = on_terrain ? terrain_size : 1;
    if (distance > size * table.back().distance) return 0;
    const int whole = truncated(damage_between(table, size > 0 ? distance / size : 0, linear));
    return on_terrain ? truncated(whole * terrain_damage) : whole;
  }
};

/// A slosher's: it falls with how far the projectile has dropped below its start.
struct damage_by_drop {
  std::array<damage_point, 2> points;

  [[nodiscard]] int operator()(double drop) const noexcept {
    return truncated(damage_between(points, drop, true));
  }
};

/// A roller's or a brush's: by the target's distance and bearing, and fading with the frame.
struct damage_by_place {
  std::array<damage_point, 4> inside;
  std::array<damage_point, 4> outside;
  double inside_bearing = 0;
  double outside_bearing = 0;
  double inside_distance = 0;
  double outside_rate = 1;
  int fade_start = 0;
  int fade_end = 0;
  double fade_rate = 1;
  double rate = 1;

  [[nodiscard]] int operator()(double distance, double bearing, int frame) const noexcept {
    double damage = damage_between(inside, distance, true);
    if (bearing > inside_bearing && distance > inside_distance) {
      const double share = bearing >= outside_bearing
                               ? 1
                               : (bearing - inside_bearing) / (outside_bearing - inside_bearing);
      damage += share * (damage_between(outside, distance, true) * outside_rate - damage);
    }
    if (frame > fade_start) {
      const double span = (std::max)(fade_end - fade_start, 1);
      damage *= 1 + (fade_rate - 1) * (std::min)((frame - fade_start) / span, 1.0);
    }
    return truncated(damage * rate);
  }
};

/// `mean` plus `extent` |u|^(-log2 bias), with the sign of u, which is uniform on [-1, 1].
struct drawn_value {
  double mean = 0;
  double extent = 0;
  double bias = 0.5;

  [[nodiscard]] bool varies() const noexcept { return extent != 0 && bias > 0; }
};

/// One of the spheres that touch players. Its offset is along the aim's right, forward and up.
struct projectile_sphere {
  size_rule radius;
  vec3 offset = {};
};

struct projectile {
  int delay = 0;
  /// From the shooter's feet. It turns with the aim's yaw, and not with its pitch.
  vec3 start = {0, 0, usual_muzzle_height};
  drawn_value speed = {};
  drawn_value yaw = {};
  drawn_value pitch = {};
  drawn_value swerve = {};  ///< Sideways speed, as a share of `speed`.

  // Each of these adds to the velocity at launch.
  double lift_by_speed = 0;
  double lift_by_ground_speed = 0;
  double speed_along_up = 0;  ///< Along the aim's own up.
  std::optional<double> least_rise = {};

  splatoon3::flight flight = {};
  /// It ends after this frame, or partway through one. Ten seconds is past any real flight.
  double lifetime = 600;
  double head_start = 0;  ///< Flown in frame 1, besides its speed.

  std::vector<projectile_sphere> spheres = {};
  size_rule floor_radius = {};
  bool pierces = false;  ///< It flies on through the target.

  std::variant<damage_rule, damage_by_drop, damage_by_place> damage = {};
  std::optional<blast_rule> blast = {};
  /// Of projectiles that share a group the best counts, and groups are summed. Empty: its own.
  std::optional<int> group = {};

  /// In the order of the draws.
  [[nodiscard]] std::array<const drawn_value*, 4> values() const noexcept {
    return {&speed, &yaw, &pitch, &swerve};
  }
  [[nodiscard]] std::size_t draws() const noexcept {
    return static_cast<std::size_t>(std::ranges::count_if(values(), &drawn_value::varies));
  }
  [[nodiscard]] int last_frame() const noexcept { return static_cast<int>(std::ceil(lifetime)); }

  /// How much of a frame's segment is flown within its lifetime; 1 or more for all of it.
  [[nodiscard]] double last_share(int frame) const noexcept {
    const double ahead = frame == 1 && head_start > 0 ? head_start / speed.mean : 0;
    return (lifetime - (frame - 1) + ahead) / (1 + ahead);
  }

  /// Of a direct hit in a frame of its flight, at a height, on a target straight ahead.
  [[nodiscard]] int damage_at(int frame, double distance, double height) const noexcept {
    if (const auto* rule = std::get_if<damage_rule>(&damage)) return (*rule)(frame, false);
    if (const auto* rule = std::get_if<damage_by_drop>(&damage)) return (*rule)(start.z - height);
    return (*std::get_if<damage_by_place>(&damage))(distance, 0, frame);
  }

  /// It never deals more.
  [[nodiscard]] double most_damage() const {
    const auto most_of = [](const auto& points) -> double {
      return (std::ranges::max)(points, {}, &damage_point::damage).damage;
    };
    double direct = 0;
    if (const auto* rule = std::get_if<damage_rule>(&damage))
      direct = (std::max)(rule->most, rule->least);
    if (const auto* rule = std::get_if<damage_by_drop>(&damage)) direct = most_of(rule->points);
    if (const auto* rule = std::get_if<damage_by_place>(&damage)) {
      direct = (std::max)(most_of(rule->inside), most_of(rule->outside) * rule->outside_rate) *
               rule->rate * (std::max)(rule->fade_rate, 1.0);
    }
    if (!blast) return direct;
    const double burst = most_of(blast->table) * (std::max)(blast->terrain_damage, 1.0);
    return pierces || blast->on_body ? direct + burst : (std::max)(direct, burst);
  }

  /// How far from its centre it can do damage.
  [[nodiscard]] double size() const noexcept {
    double found = blast ? blast->reach() : 0;
    for (const auto& [radius, offset] : spheres) {
      found = (std::max)(found, radius.greatest() + length(offset));
    }
    return found;
  }
};

/// A splatana's. It stands still, level and turned with the aim, about the shooter's feet.
struct blade_rule {
  box slab;
  std::optional<tilted_cylinder> tip{};
  int delay = 0;
  int frames = 0;
  int damage = 0;

  /// No point of it is farther from the feet, along the ground.
  [[nodiscard]] double reach() const noexcept {
    const auto flat = [](const vec3& v) { return std::hypot(v.x, v.y); };
    const double corner = flat(slab.center) + flat(slab.size) / 2;
    return tip ? (std::max)(corner, (std::max)(flat(tip->from), flat(tip->to)) + tip->radius)
               : corner;
  }
};

struct weapon_attack {
  std::vector<projectile> projectiles = {};
  std::optional<blade_rule> blade = {};
  std::optional<int> damage_cap = {};
  inheritance_rule inheritance = {};

  void raise(double height) {
    const vec3 up{0, 0, height};
    for (projectile& one : projectiles) one.start = one.start + up;
    if (blade) blade->slab.center = blade->slab.center + up;
    if (blade && blade->tip)
      blade->tip = {blade->tip->from + up, blade->tip->to + up, blade->tip->radius};
  }
};

}  // namespace tickarc::detail::weapons
