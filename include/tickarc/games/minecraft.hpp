#pragma once

#include <compare>

#include <tickarc/flight/affine_flight.hpp>
#include <tickarc/recurrence.hpp>

// Minecraft: Java Edition in air, in blocks and ticks (20 a second), with up positive. The game
// computes in double, but some of its constants are float32 values widened.
namespace tickarc::minecraft {

/// 1.21.2 is `version{1, 21, 2}`.
struct version {
  int series = 1;
  int release = 0;
  int patch = 0;

  friend constexpr auto operator<=>(const version&, const version&) = default;
};

enum class entity {
  living,  ///< Players and mobs.
  arrow,   ///< And the trident.
  thrown,  ///< Snowballs, eggs and ender pearls.
  tnt,     ///< And items and falling blocks.
};

/// Launch speeds, before the game's random spread.
inline constexpr double bow_speed = 3;
inline constexpr double crossbow_speed = 3.15;
inline constexpr double trident_speed = 2.5;
inline constexpr double throw_speed = 1.5;

[[nodiscard]] constexpr motion_law vertical_law(entity kind, version game) noexcept {
  switch (kind) {
    case entity::living:
      return {.retention = 0.98F,
              .acceleration = -0.08,
              .order = step_order::move_accelerate_drag,
              .snap_before = game < version{1, 9} ? 0.005 : 0.003};
    case entity::arrow:
      return {.retention = 0.99F, .acceleration = -0.05};
    case entity::thrown:
      return {.retention = 0.99F,
              .acceleration = -0.03,
              .order = game < version{1, 21, 2} ? step_order::move_drag_accelerate
                                                : step_order::accelerate_drag_move};
    case entity::tnt:
      break;
  }
  return {.retention = 0.98, .acceleration = -0.04, .order = step_order::accelerate_move_drag};
}

/// Along one horizontal axis, with no key pressed.
[[nodiscard]] constexpr motion_law horizontal_law(entity kind, version game) noexcept {
  motion_law law = vertical_law(kind, game);
  law.acceleration = 0;
  if (kind == entity::living) law.retention = 0.91F;
  return law;
}

/// A living entity's jump from a floor at zero.
[[nodiscard]] constexpr motion jump(version game) noexcept {
  return {.law = vertical_law(entity::living, game), .velocity = 0.42F, .floor = 0};
}

/// The flight of a projectile, for a shot. A living entity has two drags, and so has none.
[[nodiscard]] constexpr affine_flight flight(entity kind, version game) {
  if (kind == entity::living) throw std::invalid_argument("a living entity is not a projectile");
  const motion_law law = vertical_law(kind, game);
  return {.gravity = -law.acceleration, .retention = law.retention, .order = law.order};
}

}  // namespace tickarc::minecraft
