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

/// Bounds the rounding error so far, so that a tie in exact arithmetic stays a tie: a jump at 6
/// against a gravity of 0.6 is back on the floor after 21 frames, not 1e-15 above it.
template <class T>
struct tie_keeper {
  static constexpr T error = 8 * std::numeric_limits<T>::epsilon();
  T speed = 0;
  T distance = 0;

  constexpr void move(basic_motion<T>& body, T travel, T velocity, T gain) noexcept {
    speed = greater(speed, absolute(body.velocity)) * gain;
    distance = greater(distance, absolute(body.position));
    T position = body.position + travel;
    for (const T edge : {body.floor.value_or(position), body.min_position, body.max_position}) {
      const bool approaches = sign_of(travel) == sign_of(edge - body.position);
      const T margin = error * greater(distance, absolute(edge));
      if (approaches && absolute(position - edge) < margin) position = edge;
    }
    settle(body, position, gain <= 1 && absolute(velocity) < error * speed ? 0 : velocity);
  }
};

}  // namespace detail

/// The solver that sums the recurrence, in O(log frames). It gives the answer of exact arithmetic,
/// to rounding. Limits cut the motion into a few runs, each summed at once; only a negative
/// retention with limits, whose velocity keeps changing sign, is stepped.
struct closed_form {
  /// How far the inverses look before they answer "never".
  static constexpr int horizon = 1 << 30;

  template <class T>
  constexpr basic_motion<T> operator()(basic_motion<T> body, int frames) const noexcept {
    const bool limits = detail::has_limits(body);
    if (limits && body.law.retention < 0) return stepped{}(body, frames);

    detail::tie_keeper<T> ties;
    for (int runs = 0; frames > 0 && !detail::overflowed(body); ++runs) {
      const T start = body.velocity;
      const detail::frame_outcome<T> first(body.law, start);
      const bool fixed = first.limited || detail::absolute(body.law.retention) > 1;
      if ((fixed && first.velocity == start) || runs == detail::most_runs) {
        ties.move(body, first.move * static_cast<T>(frames), first.velocity, 0);
        break;
      }
      int length = 1;
      if (first.limited) {
        ties.move(body, first.move, first.velocity, 0);
      } else {
        const auto step = detail::free_step(body.law, first.friction);
        const auto left_branch = [&](int n) {
          const T velocity = detail::leap<T>(step, start, n).velocity;
          return detail::frame_outcome<T>(body.law, velocity).branch != first.branch;
        };
        const bool cut = limits && left_branch(frames - 1);
        length = cut ? detail::first_true(0, frames, left_branch) : frames;
        const detail::leap<T> run(step, start, length);
        ties.move(body, run.travel, run.velocity, run.gain);
      }
      if (body.velocity == 0 && body.position == body.floor) {
        if (auto next = body; !detail::step_frame(next)) break;
      }
      frames -= length;
    }
    return body;
  }
};

}  // namespace tickarc
