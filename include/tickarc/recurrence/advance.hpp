#pragma once

#include <concepts>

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

/// Called first by each function that takes a solver, so that the message has a short trace.
template <class Solver, class T>
constexpr void require_solver() noexcept {
  static_assert(holds<solver<Solver, T>>, "a solver needs motion operator()(motion, int) const");
}

/// Every call of a solver goes through this, so that a type that is none gets only that message.
template <class T, class Solver>
constexpr basic_motion<T> solve_by(const Solver& solve, const basic_motion<T>& body, int frames) {
  if constexpr (solver<Solver, T>) {
    return solve(body, frames);
  } else {
    require_solver<Solver, T>();
    return body;
  }
}

template <class T, class Solver>
constexpr basic_motion<T> advance_unchecked(basic_motion<T> body, int frames, const Solver& solve) {
  if (frames <= body.frozen_frames) {
    body.frozen_frames -= frames;
    return body;
  }
  frames -= body.frozen_frames;
  body.frozen_frames = 0;
  return detail::solve_by(solve, body, frames);
}

}  // namespace detail

/// The body after `frames` frames. Throws std::overflow_error if that is beyond the range of T.
template <class T, class Solver = closed_form>
[[nodiscard]] constexpr basic_motion<T> advance(const basic_motion<T>& body, int frames,
                                                const Solver& solve = {}) {
  detail::require_solver<Solver, T>();
  detail::validate(body);
  detail::require_non_negative("frames", frames);
  const basic_motion<T> later = detail::advance_unchecked(body, frames, solve);
  if (detail::overflowed(later)) detail::reject_overflow();
  return later;
}

/// The path of a body with a motion on each axis. An axis that is left out stays still:
/// `motion_path{.x = {.velocity = 0.1}, .z = jump}`.
template <class Solver = closed_form>
struct basic_motion_path {
  motion x{};
  motion y{};
  motion z{};
  Solver solve{};

  constexpr vec3 operator()(int frame) const {
    detail::require_solver<Solver, double>();
    const auto moved = [&](const motion& axis) {
      return tickarc::advance(axis, frame, solve).position - axis.position;
    };
    return {moved(x), moved(y), moved(z)};
  }
};

template <>
inline constexpr bool detail::readable_ahead<basic_motion_path<>> = true;

using motion_path = basic_motion_path<>;

}  // namespace tickarc
