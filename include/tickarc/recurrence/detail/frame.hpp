#pragma once

#include <limits>
#include <stdexcept>
#include <type_traits>

#include <tickarc/recurrence/motion.hpp>

// One frame of a motion, operation by operation. Everything else is defined by this.
namespace tickarc::detail {

template <class T>
constexpr T absolute(T value) noexcept {
  return value < 0 ? -value : value;
}

template <class T>
constexpr T sign_of(T value) noexcept {
  return static_cast<T>(static_cast<int>(value > 0) - static_cast<int>(value < 0));
}

template <class T>
T through_memory(T value) noexcept {
  const volatile T stored = value;
  return stored;
}

/// Forces the rounding to T, so that no compiler flag can fuse this operation with the next.
template <class T>
constexpr T rounded(T value) noexcept {
  return std::is_constant_evaluated() ? value : through_memory(value);
}

/// 1 or -1: the way a body falls.
template <class T>
constexpr T downward(const basic_motion_law<T>& law) noexcept {
  return law.acceleration > 0 ? T{1} : T{-1};
}

/// What one frame makes of a velocity.
template <class T>
struct frame_outcome {
  T velocity = 0;
  T move = 0;
  /// The signed speed that linear friction took.
  T friction = 0;
  /// A limit replaced the velocity with a constant.
  bool limited = false;
  /// The velocity's sign at every stage, and which limits acted. With a retention of zero or more,
  /// the velocities that share a branch form an interval, and the frame is affine on it.
  int branch = 0;

  constexpr frame_outcome(const basic_motion_law<T>& law, T start) noexcept : velocity(start) {
    limit(false, 0);
    snap(law.snap_before);
    run_stages(law.order, [&] { move = velocity; }, [&] { drag(law); }, [&] { accelerate(law); });
    snap(law.snap_after);
  }

 private:
  constexpr void limit(bool acts, T value) noexcept {
    if (acts) velocity = value;
    limited = limited || acts;
    branch = 8 * branch + (acts ? 4 : 0) + (velocity > 0 ? 2 : 0) + (velocity < 0 ? 1 : 0);
  }
  constexpr void snap(T threshold) noexcept { limit(absolute(velocity) < threshold, 0); }
  constexpr void drag(const basic_motion_law<T>& law) noexcept {
    velocity = rounded(velocity * law.retention);
    const bool stops = absolute(velocity) < law.friction;
    if (law.friction > 0) {
      friction = velocity < 0 ? -law.friction : law.friction;
      velocity = rounded(velocity - friction);
    }
    limit(stops, 0);
  }
  constexpr void accelerate(const basic_motion_law<T>& law) noexcept {
    velocity = rounded(velocity + law.acceleration);
    const T direction = sign_of(law.acceleration == 0 ? velocity : law.acceleration);
    const bool capped = direction * velocity > law.terminal_speed;
    limit(capped, capped ? direction * law.terminal_speed : velocity);
  }
};

/// The frame as an affine step, on a branch where `friction` is taken and no limit acts.
template <class T>
constexpr affine_step<T> free_step(const basic_motion_law<T>& law, T friction) noexcept {
  affine_step<T> step = make_affine_step(law.retention, law.acceleration, law.order);
  step.c -= friction;
  if (stages_before_move(law.order) > (drags_first(law.order) ? 0 : 1)) step.q -= friction;
  return step;
}

/// Ends a frame: the body takes this state, as far as walls and floor allow.
template <class T>
constexpr void settle(basic_motion<T>& body, T position, T velocity) noexcept {
  const T down = downward(body.law);
  // A snap may have zeroed the velocity of a body that did move down.
  const bool falls = down * (velocity == 0 ? position - body.position : velocity) > 0;
  body.position = clamped(position, body.min_position, body.max_position);
  body.velocity = velocity;
  if (body.floor && falls && down * body.position >= down * *body.floor) {
    body.position = clamped(*body.floor, body.min_position, body.max_position);
    body.velocity = 0;
  }
}

/// Runs one frame. False if it changed nothing, in which case no later frame will.
template <class T>
constexpr bool step_frame(basic_motion<T>& body) noexcept {
  const T position = body.position;
  const T velocity = body.velocity;
  const frame_outcome<T> frame(body.law, velocity);
  settle(body, rounded(position + frame.move), frame.velocity);
  return body.position != position || body.velocity != velocity;
}

template <class T>
constexpr bool overflowed(const basic_motion<T>& body) noexcept {
  constexpr T most = (std::numeric_limits<T>::max)();
  return !(absolute(body.position) <= most && absolute(body.velocity) <= most);
}

[[noreturn]] inline void reject_overflow() {
  throw std::overflow_error("the motion overflows in that time");
}

}  // namespace tickarc::detail
