#pragma once

#include <optional>

#include <tickarc/recurrence/inverse.hpp>

// Two velocities on one body. Their sum follows no single law, so these run frame by frame, as
// `stepped` does. An empty answer means not within 2^20 frames. `class...` makes T always deduced,
// so that a braced argument, as in `apex<double>({law, 0, 9})`, means a plain motion.
namespace tickarc {

/// A body that a second velocity also moves, under a law of its own: knockback, wind, a current.
template <std::floating_point T>
struct basic_motion_sum {
  /// Has the position, and says which way is down. Its floor stops both velocities, and its frozen
  /// frames hold both.
  basic_motion<T> base{};
  basic_motion_law<T> added_law{};
  T added_velocity = 0;
};

using motion_sum = basic_motion_sum<double>;

namespace detail {

template <class T>
constexpr void validate(const basic_motion_sum<T>& body) {
  validate(body.base);
  validate(body.added_law);
  require_finite("added_velocity", body.added_velocity);
}

/// Runs one frame of a body that is not frozen. False if it changed nothing, or overflowed.
template <class T>
constexpr bool step_frame(basic_motion_sum<T>& body) noexcept {
  const basic_motion_sum<T> before = body;
  basic_motion<T>& base = body.base;
  const frame_outcome<T> own(base.law, base.velocity);
  const frame_outcome<T> added(body.added_law, body.added_velocity);
  const T total = own.velocity + added.velocity;
  settle(base, rounded(rounded(base.position + own.move) + added.move), total);
  if (overflowed(base)) return false;
  const bool landed = base.position == base.floor && base.velocity == 0;
  base.velocity = landed ? 0 : own.velocity;
  body.added_velocity = landed ? 0 : added.velocity;
  return base.position != before.base.position || base.velocity != before.base.velocity ||
         body.added_velocity != before.added_velocity;
}

template <class T, class Condition>
constexpr std::optional<basic_waypoint<T>> first_waypoint(basic_motion_sum<T> body,
                                                          Condition meets) {
  validate(body);
  if (meets(body)) return basic_waypoint<T>{0, body.base.position};
  constexpr int horizon = 1 << 20;
  for (int frame = 1; frame <= horizon - body.base.frozen_frames && step_frame(body); ++frame) {
    if (meets(body)) return basic_waypoint<T>{body.base.frozen_frames + frame, body.base.position};
  }
  return std::nullopt;
}

}  // namespace detail

/// The body after `frames` frames. Throws std::overflow_error if that is beyond the range of T.
template <class..., class T>
[[nodiscard]] constexpr basic_motion_sum<T> advance(basic_motion_sum<T> body, int frames) {
  detail::validate(body);
  detail::require_non_negative("frames", frames);
  const int frozen = frames < body.base.frozen_frames ? frames : body.base.frozen_frames;
  body.base.frozen_frames -= frozen;
  frames -= frozen;
  while (frames > 0 && detail::step_frame(body)) --frames;
  if (detail::overflowed(body.base)) detail::reject_overflow();
  return body;
}

/// The first frame after which the next move is not upward, and the position then.
template <class..., class T>
[[nodiscard]] constexpr std::optional<basic_waypoint<T>> apex(const basic_motion_sum<T>& body) {
  const T down = detail::downward(body.base.law);
  return detail::first_waypoint(body, [down](const basic_motion_sum<T>& now) {
    const basic_motion<T>& base = now.base;
    const T move = detail::frame_outcome<T>(base.law, base.velocity).move +
                   detail::frame_outcome<T>(now.added_law, now.added_velocity).move;
    return down * move >= 0 || base.position == (down > 0 ? base.min_position : base.max_position);
  });
}

/// The first frame after which the body stands on its floor.
template <class..., class T>
[[nodiscard]] constexpr std::optional<int> landing_frame(const basic_motion_sum<T>& body) {
  detail::validate(body);
  if (!body.base.floor) return std::nullopt;
  const auto landing = detail::first_waypoint(body, [](const basic_motion_sum<T>& now) {
    return now.base.position == now.base.floor && now.base.velocity == 0 && now.added_velocity == 0;
  });
  return landing ? std::optional(landing->frame) : std::nullopt;
}

}  // namespace tickarc
