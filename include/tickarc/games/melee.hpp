#pragma once

#include <cmath>

#include <tickarc/core/angle.hpp>
#include <tickarc/recurrence.hpp>

// Super Smash Bros. Melee, in its own units and frames (60 a second), float32, with up positive.
namespace tickarc::melee {

struct character {
  float gravity = 0;
  float terminal_speed = 0;
  float fast_fall_speed = 0;
  float traction = 0;
  float full_hop_speed = 0;
  float short_hop_speed = 0;
};

inline constexpr character fox{0.23F, 2.8F, 3.4F, 0.08F, 3.68F, 2.1F};
inline constexpr character falco{0.17F, 3.1F, 3.5F, 0.08F, 4.1F, 1.9F};
inline constexpr character marth{0.085F, 2.2F, 2.5F, 0.06F, 2.4F, 1.5F};
inline constexpr character peach{0.08F, 1.5F, 2.0F, 0.1F, 2.2F, 1.6F};
inline constexpr character captain_falcon{0.13F, 2.9F, 3.5F, 0.08F, 3.1F, 1.9F};
inline constexpr character sheik{0.12F, 2.13F, 3.0F, 0.08F, 2.8F, 2.14F};

/// Gravity up to the terminal speed, then the move.
[[nodiscard]] constexpr basic_motion_law<float> air_law(const character& who) noexcept {
  return {.acceleration = -who.gravity,
          .order = step_order::drag_accelerate_move,
          .terminal_speed = who.terminal_speed};
}

/// Traction, then the move. Some states double it above walking speed; this does not.
[[nodiscard]] constexpr basic_motion_law<float> ground_law(const character& who) noexcept {
  return {.order = step_order::drag_accelerate_move, .friction = who.traction};
}

/// A jump from a floor at zero, such as `jump(fox, fox.full_hop_speed)`. The game skips gravity on
/// a jump's first frame, which comes to the same positions as moving first.
[[nodiscard]] constexpr basic_motion<float> jump(const character& who, float speed) noexcept {
  basic_motion<float> body{.law = air_law(who), .velocity = speed, .floor = 0.0F};
  body.law.order = step_order::move_drag_accelerate;
  return body;
}

/// A fast fall from a height above a floor at zero.
[[nodiscard]] constexpr basic_motion<float> fast_fall(const character& who, float height) noexcept {
  return {.position = height, .velocity = -who.fast_fall_speed, .floor = 0.0F};
}

/// The sideways part of a launch in the air. `speed` is 0.03 times the knockback, and `direction`
/// is measured up from the positive side.
[[nodiscard]] inline basic_motion<float> horizontal_knockback(float speed, angle direction) {
  detail::require_non_negative("speed", speed);
  detail::require_finite("direction", direction.radians());
  // What the speed loses each frame, along its own direction, before the move.
  constexpr float decay = 0.051F;
  const auto share = static_cast<float>(std::cos(direction.radians()));
  return {.law = {.order = step_order::drag_accelerate_move, .friction = decay * std::abs(share)},
          .velocity = speed * share};
}

/// The vertical part, from a height above a floor at zero. Gravity acts on the character's own
/// velocity, which a hit sets to zero, and the knockback shrinks beside it.
[[nodiscard]] inline basic_motion_sum<float> vertical_knockback(const character& who, float speed,
                                                                angle direction, float height = 0) {
  const basic_motion<float> up = horizontal_knockback(speed, degrees(90) - direction);
  return {{.law = air_law(who), .position = height, .floor = 0.0F}, up.law, up.velocity};
}

}  // namespace tickarc::melee
