#pragma once

#include <initializer_list>
#include <limits>

#include <tickarc/recurrence/detail/series.hpp>
#include <tickarc/recurrence/stepped.hpp>

namespace tickarc {
namespace detail {

template <class T>
constexpr bool has_limits(const basic_motion<T>& body) noexcept {
  constexpr T most = (std::numeric_limits<T>::max)();
  const basic_motion_law<T>& law = body.law;
  return law.friction > 0 || law.snap_before > 0 || law.snap_after > 0 ||
         most > law.terminal_speed || body.floor || body.min_position > -most ||
         most > body.max_position;
}

/// The most that a frame changes a velocity by, drag aside.
template <class T>
constexpr T push_of(const basic_motion_law<T>& law) noexcept {
  return absolute(law.acceleration) + law.friction;
}

/// Bounds the rounding error so far, so that a tie in exact arithmetic stays a tie: a jump at 6
/// against a gravity of 0.6 is back on the floor after 21 frames, not 1e-15 above it.
template <class T>
struct tie_keeper {
  static constexpr T error = 8 * std::numeric_limits<T>::epsilon();
  T speed = 0;
  T distance = 0;

  constexpr void move(basic_motion<T>& body, T travel, T velocity, T gain) noexcept {
    speed = greater(speed, absolute(body.velocity)) * gain;
    // A move can be the small difference of the velocity and what one frame takes off it.
    const T cancelled = lesser(absolute(body.velocity), push_of(body.law));
    distance = greater(distance, greater(absolute(body.position), cancelled));
    if (absolute(travel) < error * cancelled) travel = 0;
    T position = body.position + travel;
    for (const T edge : {body.floor.value_or(position), body.min_position, body.max_position}) {
      const bool approaches = sign_of(travel) == sign_of(edge - body.position);
      const T margin = error * greater(distance, absolute(edge));
      if (approaches && absolute(position - edge) < margin) position = edge;
    }
    // A velocity that ties with 0 is exact from then on.
    if (gain <= 1 && absolute(velocity) < error * speed) velocity = speed = 0;
    settle(body, position, velocity);
  }
};

/// How far rounding can have left the body's velocity from `level`, if it comes there on paper.
template <class T>
constexpr T tie_margin(const basic_motion<T>& body, T level) noexcept {
  // Drag shrinks the first velocity's error along with it, down to that of the pushes.
  const T lost = 1 - absolute(body.law.retention);
  const T push = push_of(body.law);
  const T speed = absolute(body.velocity);
  const T scale = speed * lost > push ? push / lost : speed;
  // A speed that dwarfs the level, and is then cut by a limit, must not blur the level away.
  return lesser(tie_keeper<T>::error * greater(scale, level), level / 1024);
}

/// The body's law, with snaps that spare a speed which equals them on paper.
template <class T>
constexpr basic_motion_law<T> keeping_ties(const basic_motion<T>& body) noexcept {
  basic_motion_law<T> law = body.law;
  for (T* snap : {&law.snap_before, &law.snap_after}) {
    if (*snap > 0) *snap -= tie_margin(body, *snap);
  }
  return law;
}

/// The closed form, but with snaps that go by the rounded velocity.
struct summed_runs {
  static constexpr int horizon = 1 << 30;

  template <class T>
  constexpr basic_motion<T> operator()(basic_motion<T> body, int frames) const noexcept {
    const bool limits = has_limits(body);
    if (limits && body.law.retention < 0) return stepped{}(body, frames);

    tie_keeper<T> ties;
    for (int runs = 0; frames > 0 && !overflowed(body); ++runs) {
      const T start = body.velocity;
      const frame_outcome<T> first(body.law, start);
      const bool fixed = first.limited || absolute(body.law.retention) > 1;
      if ((fixed && first.velocity == start) || runs == most_runs) {
        ties.move(body, first.move * static_cast<T>(frames), first.velocity, 0);
        break;
      }
      int length = 1;
      if (first.limited) {
        ties.move(body, first.move, first.velocity, 0);
      } else {
        const auto step = free_step(body.law, first.friction);
        const auto left_branch = [&](int n) {
          const T velocity = leap<T>(step, start, n).velocity;
          return frame_outcome<T>(body.law, velocity).branch != first.branch;
        };
        const bool cut = limits && left_branch(frames - 1);
        length = cut ? first_true(0, frames, left_branch) : frames;
        const leap<T> run(step, start, length);
        ties.move(body, run.travel, run.velocity, run.gain);
      }
      if (body.velocity == 0 && body.position == body.floor) {
        if (auto next = body; !step_frame(next)) break;
      }
      frames -= length;
    }
    return body;
  }
};

}  // namespace detail

/// The solver that sums the recurrence, in O(log frames). It gives the answer of exact arithmetic,
/// to rounding. Limits cut the motion into a few runs, each summed at once; only a negative
/// retention with limits, whose velocity keeps changing sign, is stepped.
struct closed_form {
  /// How far the inverses look before they answer "never".
  static constexpr int horizon = detail::summed_runs::horizon;

  template <class T>
  constexpr basic_motion<T> operator()(basic_motion<T> body, int frames) const noexcept {
    const basic_motion_law<T> law = body.law;
    body.law = detail::keeping_ties(body);
    body = detail::summed_runs{}(body, frames);
    body.law = law;
    return body;
  }
};

}  // namespace tickarc
