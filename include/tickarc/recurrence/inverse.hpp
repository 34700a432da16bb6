#pragma once

#include <concepts>
#include <limits>
#include <optional>

#include <tickarc/recurrence/advance.hpp>

// Questions whose answer is a frame, a distance or a speed. An empty answer means never: not
// within the solver's horizon. Frames count from now, frozen ones included.
namespace tickarc {
namespace detail {

template <class Solver, class T>
constexpr int horizon_of(const basic_motion<T>& body) noexcept {
  // A velocity that keeps changing sign has to be followed frame by frame.
  if (body.law.retention < 0) return 1 << 16;
  if constexpr (requires { Solver::horizon; }) return Solver::horizon;
  return 1 << 20;
}

/// The first of the next `last` frames after which the body `meets` a condition. While the body
/// stays on one branch of the frame, and so keeps its direction, a met condition must stay met.
template <class T, class Solver, class Condition>
constexpr std::optional<int> first_frame(basic_motion<T> start, const Solver& solve,
                                         Condition meets,
                                         int last = (std::numeric_limits<int>::max)()) {
  // A body is judged by the snaps that the solver goes by.
  const auto law = std::same_as<Solver, closed_form> ? keeping_ties(start) : start.law;
  const auto judged = [&](basic_motion<T> body) {
    body.law = law;
    return body;
  };
  if (meets(judged(start))) return 0;
  const int frozen = start.frozen_frames;
  start.frozen_frames = 0;
  last -= frozen;
  if (const int horizon = horizon_of<Solver>(start); last > horizon) last = horizon;

  const auto branch = [&](const basic_motion<T>& body) {
    return frame_outcome<T>(law, body.velocity).branch;
  };
  basic_motion<T> now = start;
  for (int frame = 0, runs = 0; frame < last && !overflowed(now); ++runs) {
    // A search would step the same frames many times over.
    if (start.law.retention < 0 || std::same_as<Solver, stepped>) {
      const basic_motion<T> before = now;
      now = detail::solve_by(solve, before, 1);
      ++frame;
      if (now.position == before.position && now.velocity == before.velocity) break;
    } else {
      const int current = branch(now);
      frame = first_true(frame, last, [&](int n) {
        const basic_motion<T> body = detail::solve_by(solve, start, n);
        return meets(judged(body)) || overflowed(body) ||
               (runs < most_runs && branch(body) != current);
      });
      now = detail::solve_by(solve, start, frame);
    }
    if (meets(judged(now))) return frozen + frame;
  }
  return std::nullopt;
}

/// The body will never move in the direction `way`, 1 or -1, again. Each frame keeps the order of
/// two velocities, so one that has once fallen or held never rises.
template <class T>
constexpr bool has_turned_away(const basic_motion<T>& body, T way) noexcept {
  // A negative retention swaps that order, and a floor lifts a body that is under it.
  const bool under = body.floor && downward(body.law) * (body.position - *body.floor) > 0;
  if (body.law.retention < 0 || under) return false;
  const frame_outcome<T> next(body.law, body.velocity);
  return way * next.move <= 0 && way * next.velocity <= lesser(way * body.velocity, T{0});
}

template <class T, class Solver>
constexpr std::optional<int> first_frame_at(basic_motion<T> body, T target, const Solver& solve,
                                            int last) {
  if (target < body.min_position || target > body.max_position) return std::nullopt;
  // A wall there catches the body, whichever way it arrives.
  const T way = target > body.position ? 1 : -1;
  (way > 0 ? body.max_position : body.min_position) = target;
  bool gone = false;
  const auto ends = [&](const basic_motion<T>& now) {
    if (now.position == target) return true;
    // Only stepping pays for each frame up to the horizon.
    gone = std::same_as<Solver, stepped> && has_turned_away(now, way);
    return gone;
  };
  const std::optional<int> frame = first_frame(body, solve, ends, last);
  return gone ? std::nullopt : frame;
}

/// The point that a body creeps towards, if drag alone slows it.
template <class T>
constexpr std::optional<T> creeping_limit(basic_motion<T> body) noexcept {
  const basic_motion_law<T>& law = body.law;
  if (absolute(law.retention) >= 1 || push_of(law) + law.snap_before + law.snap_after > 0) {
    return std::nullopt;
  }
  const T move = frame_outcome<T>(law, body.velocity).move;
  const T next = body.position + move;
  const bool swings = law.retention < 0;
  // Walls that still cut a swing short shift its centre.
  if (swings && (next < body.min_position || next > body.max_position)) return std::nullopt;
  settle(body, body.position + move / (1 - law.retention), swings ? downward(law) : body.velocity);
  return overflowed(body) ? std::nullopt : std::optional(body.position);
}

/// The solver for a search of the least speed, which must not gain from a tie at a snap.
template <class Solver>
constexpr const Solver& strict(const Solver& solve) noexcept {
  return solve;  // NOLINT(bugprone-return-const-ref-from-parameter)
}
constexpr summed_runs strict(closed_form /*solve*/) noexcept { return {}; }

/// The place so far ahead. The sum can round to just beyond a wall or floor that it equals on
/// paper.
template <class T>
constexpr T place_ahead(const basic_motion<T>& body, T distance, T rounding) noexcept {
  const T place = body.position + distance;
  for (const T edge : {body.min_position, body.max_position, body.floor.value_or(place)}) {
    const bool ahead = sign_of(edge - body.position) == sign_of(distance);
    if (ahead && absolute(place - edge) < rounding) return edge;
  }
  return place;
}

/// The least number from 0 to `most` that passes a test which all greater ones pass.
template <class T, class Test>
constexpr std::optional<T> least_that(const Test& passes, T guess, T most) {
  if (passes(0)) return T{0};
  if (!passes(most)) return std::nullopt;
  T low = 0;
  T high = lesser(guess, most);
  for (; !passes(high); high = lesser(2 * high, most)) low = high;
  for (T middle = (low + high) / 2; low < middle && middle < high; middle = (low + high) / 2) {
    (passes(middle) ? high : low) = middle;
  }
  return high;
}

}  // namespace detail

/// The first frame after which the velocity is zero for good. Drag alone never gets there.
template <class T, class Solver = closed_form>
[[nodiscard]] constexpr std::optional<int> stopping_frame(const basic_motion<T>& body,
                                                          const Solver& solve = {}) {
  detail::require_solver<Solver, T>();
  detail::validate(body);
  return detail::first_frame(body, solve, [](basic_motion<T> now) {
    return now.velocity == 0 && !detail::step_frame(now);
  });
}

/// The signed distance to where the body ends up: where it stops, the point that it creeps
/// towards, or the wall that holds it.
template <class T, class Solver = closed_form>
[[nodiscard]] constexpr std::optional<T> stopping_distance(basic_motion<T> body,
                                                           const Solver& solve = {}) {
  detail::require_solver<Solver, T>();
  detail::validate(body);
  body.frozen_frames = 0;
  const int horizon = detail::horizon_of<Solver>(body);
  const basic_motion<T> end = detail::solve_by(solve, body, horizon);
  const T distance = end.position - body.position;
  if (!(detail::absolute(distance) <= (std::numeric_limits<T>::max)())) return std::nullopt;
  // A velocity that keeps changing sign leaves each wall again.
  const bool swings = body.law.retention < 0 && end.min_position < end.max_position;
  const bool walled =
      !swings && (end.position == end.min_position || end.position == end.max_position);
  if (detail::overflowed(end)) return walled ? std::optional(distance) : std::nullopt;
  // An odd number of frames later, so that swinging between two points is not taken for rest.
  const basic_motion<T> later = detail::solve_by(solve, end, (horizon / 2) | 1);
  const T noise = 64 * std::numeric_limits<T>::epsilon() * detail::absolute(distance);
  if (detail::absolute(later.position - end.position) <= noise) return distance;
  if (!(detail::absolute(later.velocity) < detail::absolute(end.velocity))) return std::nullopt;
  const std::optional<T> limit = detail::creeping_limit(end);
  return limit ? std::optional(*limit - body.position) : std::nullopt;
}

/// A moment of a motion.
template <class T>
struct basic_waypoint {
  int frame = 0;
  T position = 0;
};

using waypoint = basic_waypoint<double>;

/// The first frame after which the body rises no further, and its position then. Up is against
/// the acceleration. A body that is not rising has its apex now.
template <class T, class Solver = closed_form>
[[nodiscard]] constexpr std::optional<basic_waypoint<T>> apex(const basic_motion<T>& body,
                                                              const Solver& solve = {}) {
  detail::require_solver<Solver, T>();
  detail::validate(body);
  const T down = detail::downward(body.law);
  const T margin =
      std::same_as<Solver, closed_form> ? detail::tie_margin(body, detail::push_of(body.law)) : 0;
  const auto frame = detail::first_frame(body, solve, [&](const basic_motion<T>& now) {
    return down * detail::frame_outcome<T>(now.law, now.velocity).move >= -margin ||
           now.position == (down > 0 ? now.min_position : now.max_position);
  });
  if (!frame) return std::nullopt;
  const T top = detail::advance_unchecked(body, *frame, solve).position;
  if (!(detail::absolute(top) <= (std::numeric_limits<T>::max)())) return std::nullopt;
  return basic_waypoint<T>{*frame, top};
}

/// The first frame after which the body stands on its floor.
template <class T, class Solver = closed_form>
[[nodiscard]] constexpr std::optional<int> landing_frame(const basic_motion<T>& body,
                                                         const Solver& solve = {}) {
  detail::require_solver<Solver, T>();
  detail::validate(body);
  if (!body.floor) return std::nullopt;
  return detail::first_frame(body, solve, [](const basic_motion<T>& now) {
    return now.velocity == 0 && now.position == now.floor;
  });
}

/// The first frame after which the body is at or past `position`, seen from where it starts.
template <class T, class Solver = closed_form>
[[nodiscard]] constexpr std::optional<int> first_frame_at(const basic_motion<T>& body,
                                                          std::type_identity_t<T> position,
                                                          const Solver& solve = {}) {
  detail::require_solver<Solver, T>();
  detail::validate(body);
  detail::require_finite("position", position);
  return detail::first_frame_at(body, position, solve, (std::numeric_limits<int>::max)());
}

/// How far a launch has to go, and how soon.
struct launch_goal {
  /// Signed: it gives the launch its direction.
  double distance = 0;
  int frames = (std::numeric_limits<int>::max)();
};

/// The least speed that, in place of the body's own velocity, takes it at least that far.
/// A snap leaves gaps among the distances that a slide can cover, so the body may go further.
template <class T, class Solver = closed_form>
[[nodiscard]] constexpr std::optional<T> least_launch_speed(basic_motion<T> body,
                                                            const launch_goal& goal,
                                                            const Solver& solve = {}) {
  detail::require_solver<Solver, T>();
  constexpr T fastest = static_cast<T>(sizeof(T) > sizeof(float) ? 1e100 : 1e18);
  detail::validate(body);
  detail::require_non_negative("retention", body.law.retention);
  detail::require_between("distance", goal.distance, -fastest, fastest);
  detail::require_non_negative("frames", goal.frames);
  const auto distance = static_cast<T>(goal.distance);
  const T blur =
      detail::tie_keeper<T>::error * (detail::absolute(body.position) + detail::absolute(distance));
  const T target = detail::place_ahead(body, distance, blur);
  const auto suffices = [&](T speed) {
    body.velocity = detail::sign_of(distance) * speed;
    const auto frame = detail::first_frame_at(body, target, detail::strict(solve), goal.frames);
    const auto past = [&](int n) {
      return detail::sign_of(distance) *
                 (detail::advance_unchecked(body, n, detail::strict(solve)).position - target) >=
             0;
    };
    // Arriving within rounding error is not going at least that far.
    return frame && (past(*frame) || (*frame < goal.frames && past(*frame + 1)));
  };
  const auto found = detail::least_that(suffices, detail::absolute(distance), fastest);
  if constexpr (std::same_as<Solver, closed_form>) {
    // Under a cap or a snap many speeds tie alike, and a little more speed does not break the tie.
    const auto ties = [&](T speed) {
      body.velocity = detail::sign_of(distance) * speed;
      return detail::first_frame_at(body, target, solve, goal.frames).has_value();
    };
    const T scale = detail::absolute(distance) + detail::push_of(body.law) + body.law.snap_before +
                    body.law.snap_after;
    const T slower = found ? *found - 16 * (detail::tie_keeper<T>::error * *found + blur)
                           : detail::lesser(1024 * scale, fastest);
    if (slower > 0 && ties(slower))
      return detail::least_that(ties, detail::absolute(distance), slower);
  }
  return found;
}

}  // namespace tickarc
