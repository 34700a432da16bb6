#pragma once

#include <concepts>
#include <stdexcept>

#include <tickarc/core/path.hpp>
#include <tickarc/recurrence/closed_form.hpp>

namespace tickarc {

/// `solve(body, n)` is the body n frames on. It is given a valid body that is not frozen.
/// A solver may declare `static constexpr int horizon`: how far the inverses look (default 2^20).
template <class S, class T = double>
concept solver = requires(const S& solve, const basic_motion<T>& body, int frames) {
  { solve(body, frames) } -> std::convertible_to<basic_motion<T>>;
};

namespace detail {

template <class T, class Solver>
constexpr basic_motion<T> advance_unchecked(basic_motion<T> body, int frames, const Solver& solve) {
  if (frames <= body.frozen_frames) {
    body.frozen_frames -= frames;
    return body;
  }
  frames -= body.frozen_frames;
  body.frozen_frames = 0;
  return solve(body, frames);
}

}  // namespace detail

/// The body after `frames` frames. Throws std::overflow_error if that is beyond the range of T.
template <class T, solver<T> Solver = closed_form>
[[nodiscard]] constexpr basic_motion<T> advance(const basic_motion<T>& body, int frames,
                                                const Solver& solve = {}) {
  detail::validate(body);
  detail::require_non_negative("frames", frames);
  const basic_motion<T> later = detail::advance_unchecked(body, frames, solve);
  if (detail::overflowed(later)) throw std::overflow_error("the motion overflows in that time");
  return later;
}

/// The path of a body with a motion on each axis. An axis that is left out stays still:
/// `motion_path{.x = {.velocity = 0.1}, .z = jump}`.
template <solver Solver = closed_form>
struct basic_motion_path {
  motion x{};
  motion y{};
  motion z{};
  Solver solve{};

  constexpr vec3 operator()(int frame) const {
    const auto moved = [&](const motion& axis) {
      return tickarc::advance(axis, frame, solve).position - axis.position;
    };
    return {moved(x), moved(y), moved(z)};
  }
};

using motion_path = basic_motion_path<>;

}  // namespace tickarc
