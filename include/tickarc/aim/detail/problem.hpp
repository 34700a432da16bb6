#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <exception>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>

#include <tickarc/aim/detail/paths.hpp>
#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/flight/phased_flight.hpp>
#include <tickarc/flight/spatial_flight.hpp>

namespace tickarc::detail::aim {

/// The two unknowns of a launch, in degrees. `control` is the pitch or, at a fixed pitch, the
/// inverse hyperbolic sine of the speed: a degree of either changes the velocity by the same share.
struct setting {
  double control = 0;
  double yaw = 0;
};

/// What a solution has to keep within.
struct limits {
  double low = -90;  ///< Of the control.
  double high = 90;
  double floor = no_floor;  ///< The least height of the bullet's centre.
  int frames = frame_limit;
};

/// Where a launch comes nearest to the goal.
struct approach {
  setting launch;
  double time = 0;
  double miss = std::numeric_limits<double>::infinity();
};

/// How a trajectory changes with the launch.
enum class continuity {
  smooth,  ///< Drag, gravity and wind alone.
  rough,   ///< It may turn sharply within a degree, or for all that is known, jump.
  jumps,   ///< The flight's `steady()` is false.
};

/// An unperturbed shot and a goal. It hides their types, so the searches are compiled only once.
/// The shot must outlive it.
class problem {
 public:
  goal_path goal;
  limits allowed;
  vec3 muzzle;
  vec3 inherited_along_aim;
  bool planar = false;       ///< The flight stays in the vertical plane of its launch.
  bool turns = false;        ///< A change of yaw only turns the trajectory about the muzzle.
  bool outward = false;      ///< The flight is forward_only.
  bool coasts = false;       ///< The goal keeps its velocity.
  bool reads_ahead = false;  ///< The goal's path is readable_ahead.
  int required_frames = 0;   ///< The shot's own max_frames.
  int settled = 0;  ///< From this frame on, the last two steps show how the flight goes on.
  continuity flight = continuity::rough;

  template <any_shot Shot>
  problem(const Shot& fired, goal_path path)
      : goal(std::move(path)),
        allowed{fired.min_pitch.degrees(), fired.max_pitch.degrees(), landing_height(fired),
                frames_allowed(fired)},
        muzzle(fired.muzzle),
        inherited_along_aim(fired.inherited_along_aim),
        planar(!spatial_integrator<decltype(fired.flight)>),
        turns(planar && !shooter_moves(fired)),
        outward(forward_only<decltype(fired.flight)>),
        coasts(goal.standing()),
        required_frames(fired.max_frames),
        settled(frames_to_last_phase(fired.flight) + 2),
        followed_to_(library_flight<decltype(fired.flight)> ? largest : allowed.floor),
        inherited_(fired.inherited_velocity),
        speed_(fired.speed) {
    using Flight = decltype(fired.flight);
    if constexpr (std::same_as<Flight, affine_flight>) {
      // The range has a corner at the pitch whose launch just meets a terminal speed.
      if (fired.flight.terminal_speed == length_limit) flight = continuity::smooth;
    } else if constexpr (std::same_as<Flight, spatial_flight>) {
      flight = continuity::smooth;
    } else if constexpr (requires { fired.flight.steady(); }) {
      if (!fired.flight.steady()) flight = continuity::jumps;
    }
    // A planar flight does not depend on where it starts, and keeps more digits from the origin.
    const vec3 ground = spatial_integrator<Flight> ? vec3{muzzle.x, muzzle.y, 0} : vec3{};
    const vec3 start = ground + vec3{0, 0, muzzle.z};
    const double floor = allowed.floor;
    launch_ = [=, law = stepper<Flight, double>(fired.flight)](const vec3& launched) {
      return [=, bullet = projectile<Flight, double>(start, launched), refused = false](
                 vec3* next, const vec3* end) mutable {
        try {
          auto flying = bullet;  // Unlike the member, this can stay in registers.
          for (; !refused && next != end; ++next) {
            flying.step(law);
            *next = flying.position(start) - ground;
          }
          bullet = flying;
        } catch (const std::exception&) {
          // A user's flight need not be defined under the floor. It then goes straight on.
          if (!(next[-1].z < floor)) throw;
          refused = true;
        }
        for (; next != end; ++next) *next = next[-1] * 2.0 - next[-2];
      };
    };
  }

  /// Makes the speed the unknown.
  void fix_pitch(angle pitch, double max_speed) {
    require_between("max_speed", max_speed, 1 / length_limit, length_limit);
    fixed_pitch_ = pitch;
    speed_ = max_speed;
    // Below the speed that covers the distance in a thousand frames, the control is about linear.
    unit_speed_ = clamped(distance() / 1000, max_speed * 1e-12, max_speed / 10);
    allowed.low = 0;
    allowed.high = top_control_ = radians(std::asinh(max_speed / unit_speed_)).degrees();
  }

  /// Lifts all but the library's frame limit and the top speed.
  void lift_limits() { allowed = fixed_pitch_ ? limits{allowed.low, allowed.high} : limits{}; }

  [[nodiscard]] bool by_speed() const noexcept { return fixed_pitch_.has_value(); }
  [[nodiscard]] angle pitch(double control) const {
    return fixed_pitch_.value_or(degrees(control));
  }
  [[nodiscard]] double speed(double control) const {
    if (!fixed_pitch_ || control == top_control_) return speed_;
    return unit_speed_ * std::sinh(degrees(control).radians());
  }

  /// The launch velocity, less the shot's `inherited_velocity`.
  [[nodiscard]] vec3 own_velocity(const setting& at) const {
    const vec3 aim = aim_axes(pitch(at.control).radians(), degrees(at.yaw).radians()).forward;
    return aim * (greater(speed(at.control), least_speed) + dot(aim, inherited_along_aim));
  }

  [[nodiscard]] vec3 velocity(const setting& at) const { return own_velocity(at) + inherited_; }

  /// From the muzzle to the goal, at frame 0.
  [[nodiscard]] vec3 offset() { return goal[0] - vec3{0, 0, muzzle.z}; }
  [[nodiscard]] double distance() { return length(offset()); }
  [[nodiscard]] double bearing() { return radians(std::atan2(goal[0].x, goal[0].y)).degrees(); }
  /// Whether a hit can only be fired straight towards the goal, or straight away from it.
  [[nodiscard]] bool yaw_known() const noexcept { return turns && goal.standing(); }

  /// Whether a planar flight was fired away from the goal, and carried back past the muzzle.
  [[nodiscard]] bool from_behind(const approach& hit) {
    const vec3 start = velocity(hit.launch);
    const vec3 there = position_at(goal, hit.time);
    return planar && !outward && start.x * there.x + start.y * there.y < 0;
  }

  [[nodiscard]] trajectory fly(const setting& at) {
    if (flights_.size() > kept_flights) flights_.clear();
    const setting flown{at.control, turns ? 0 : at.yaw};
    auto& path = flights_[{flown.control, flown.yaw}];
    if (!path) {
      path = std::make_shared<flight_path>(vec3{0, 0, muzzle.z}, launch_(velocity(flown)));
    }
    if (!turns) return {path};
    const auto [sine, cosine] = sine_and_cosine(degrees(at.yaw).radians());
    return {path, sine, cosine};
  }

  /// The miss that counts as a hit: 1e-11 of the way flown, and the rounding of the coordinates.
  [[nodiscard]] double tolerance(const setting& at, double time) {
    const double way = greater(distance(), time * length(velocity(at)));
    return 1e-11 * way + 1e-15 * length(muzzle) * (1 + time);
  }

  [[nodiscard]] bool hits(const approach& met) {
    return met.miss <= tolerance(met.launch, met.time);
  }

  /// From this frame on, a shot that has left for good is given up.
  [[nodiscard]] int patience() const noexcept {
    return (std::max)({required_frames, settled, shot<>{}.max_frames});
  }

  /// A user's flight may have later phases of its own, so a search follows it down to its floor.
  [[nodiscard]] bool may_give_up(const trajectory& bullet, int frame) const {
    return frame >= patience() && bullet[frame].z < followed_to_;
  }

  /// Before a shot is given up: makes the goal's top speed cover all the frames allowed, if that is
  /// safe or the shot has stalled.
  void foresee_goal(const trajectory& bullet, int frame) {
    const double step = length(bullet[frame] - bullet[frame - 1]);
    if (!coasts && (reads_ahead || step <= stalled_share * length(bullet[1] - bullet[0]))) {
      std::ignore = goal[allowed.frames];
    }
  }

  /// Whether a bullet outruns the goal along an axis, and would to the last frame if it went on
  /// slowing as it does now.
  [[nodiscard]] bool outruns(const trajectory& bullet, int frame, const vec3& axis) {
    foresee_goal(bullet, frame);
    const double pace = dot(bullet[frame] - bullet[frame - 1], axis);
    const double slowing = dot(bullet[frame - 1] - bullet[frame - 2], axis) - pace;
    return pace - goal.top_speed(axis) >= greater(slowing, 0.0) * (allowed.frames - frame);
  }

  /// Flies a launch within the limits, to its first miss of at most `enough` or else its least.
  [[nodiscard]] approach nearest(const setting& at, int frames, double enough = 0) {
    const trajectory bullet = fly(at);
    vec3 from = bullet[0];
    vec3 gap = from - goal[0];
    double least = dot(gap, gap);
    double time = 0;
    for (int frame = 1; frame <= frames && least > enough * enough; ++frame) {
      const vec3 to = bullet[frame];
      const vec3 next = to - goal[frame];
      if (frame >= bullet.flown->lost_at() || frame > goal.last_frame()) break;
      const bool lands = to.z < allowed.floor;
      const double flown = lands ? (from.z - allowed.floor) / (from.z - to.z) : 1;
      const double share = lesser(nearest_share(gap, next - gap), flown);
      if (const vec3 miss = gap + (next - gap) * share; dot(miss, miss) < least) {
        least = dot(miss, miss);
        time = frame - 1 + share;
      }
      if (lands || (may_give_up(bullet, frame) && outruns(bullet, frame, next))) break;
      from = to;
      gap = next;
    }
    return {at, time, std::sqrt(least)};
  }

 private:
  // Neighbouring cells of a search share flights. This many of the longest take 50 MB.
  static constexpr std::size_t kept_flights = 128;

  double followed_to_;
  vec3 inherited_;
  double speed_;
  double unit_speed_ = 0;
  double top_control_ = 0;
  std::optional<angle> fixed_pitch_;
  std::function<flight_path::steps(const vec3&)> launch_;
  std::map<std::pair<double, double>, std::shared_ptr<flight_path>> flights_;
};

template <any_shot Shot>
problem make_problem(const Shot& fired, const vec3& point) {
  validate_shot(fired);
  require_coordinates("the point aimed at", point);
  return {fired, goal_path(point - vec3{fired.muzzle.x, fired.muzzle.y, 0})};
}

/// The target must outlive the problem too.
template <any_shot Shot, target Target>
problem make_problem(const Shot& fired, const Target& body) {
  validate_shot(fired);
  const vec3 start = aim_point(body, fired.floor) - vec3{fired.muzzle.x, fired.muzzle.y, 0};
  if constexpr (is_moving<Target>) {
    problem made(
        fired,
        goal_path(start, [&body](int frames) { return track(body, frames); }, fired.max_frames));
    made.coasts = std::same_as<decltype(body.path), steady_path>;
    made.reads_ahead = readable_ahead<Target>;
    return made;
  } else {
    return {fired, goal_path(start)};
  }
}

}  // namespace tickarc::detail::aim
