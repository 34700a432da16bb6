#pragma once

#include <concepts>
#include <limits>
#include <optional>

#include <tickarc/core/check.hpp>
#include <tickarc/recurrence/affine_step.hpp>

namespace tickarc {

/// What a game does to a velocity each frame along one axis: v' = k v + c, with its limits.
/// Speeds are in lengths per frame. The default keeps the velocity as it is.
template <std::floating_point T>
struct basic_motion_law {
  /// Drag: the share of its velocity that the body keeps. Any finite number.
  T retention = 1;
  /// Its sign also says which way is down; with none, down is negative.
  T acceleration = 0;
  step_order order = step_order::move_drag_accelerate;
  /// Taken off the speed right after drag. It stops at zero.
  T friction = 0;
  /// Caps the speed right after the acceleration, in its direction; with none, in both.
  T terminal_speed = std::numeric_limits<T>::infinity();
  /// A speed under this becomes zero as the frame starts.
  T snap_before = 0;
  /// A speed under this becomes zero as the frame ends.
  T snap_after = 0;

  /// A game's float law is also a double one.
  template <std::same_as<double> U>
  constexpr operator basic_motion_law<U>() const noexcept {
    return {retention, acceleration, order, friction, terminal_speed, snap_before, snap_after};
  }
};

/// A body on one axis: its law, its state and what is in its way.
template <std::floating_point T>
struct basic_motion {
  basic_motion_law<T> law{};
  T position = 0;
  T velocity = 0;
  /// A body that ends a frame falling, on or past the floor, is put on it and stopped.
  std::optional<T> floor{};
  /// Walls hold the position and leave the velocity alone.
  T min_position = -std::numeric_limits<T>::infinity();
  T max_position = std::numeric_limits<T>::infinity();
  /// Hit pause: nothing changes for this many frames.
  int frozen_frames = 0;

  /// A game's float motion is also a double one.
  template <std::same_as<double> U>
  constexpr operator basic_motion<U>() const noexcept {
    return {law, position, velocity, floor, min_position, max_position, frozen_frames};
  }
};

using motion_law = basic_motion_law<double>;
using motion = basic_motion<double>;

namespace detail {

template <class T>
constexpr void validate(const basic_motion_law<T>& law) {
  require_finite("retention", law.retention);
  require_finite("acceleration", law.acceleration);
  require_order(law.order);
  require_non_negative("friction", law.friction);
  if (!(law.terminal_speed >= 0)) reject("terminal_speed", "zero or more", law.terminal_speed);
  require_non_negative("snap_before", law.snap_before);
  require_non_negative("snap_after", law.snap_after);
}

template <class T>
constexpr void validate(const basic_motion<T>& body) {
  validate(body.law);
  require_finite("position", body.position);
  require_finite("velocity", body.velocity);
  if (body.floor) require_finite("floor", *body.floor);
  require_between("position", body.position, body.min_position, body.max_position);
  require_non_negative("frozen_frames", body.frozen_frames);
}

}  // namespace detail
}  // namespace tickarc
