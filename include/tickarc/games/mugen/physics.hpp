#pragma once

#include <limits>
#include <optional>

#include <tickarc/games/mugen/constants.hpp>
#include <tickarc/recurrence/gap.hpp>
#include <tickarc/recurrence/inverse.hpp>

namespace tickarc::detail {

/// advance() for a body that may start beyond a wall.
template <class Solver>
constexpr basic_motion<float> advance_to_walls(basic_motion<float> body, int ticks,
                                               const Solver& solve) {
  const float low = body.min_position;
  const float high = body.max_position;
  if (low <= high && (body.position < low || body.position > high)) {
    body.min_position = -std::numeric_limits<float>::infinity();
    body.max_position = std::numeric_limits<float>::infinity();
    if (ticks == 0) return tickarc::advance(body, 0, solve);
    body = tickarc::advance(body, 1, solve);
    body.position = clamped(body.position, low, high);
    body.min_position = low;
    body.max_position = high;
    --ticks;
  }
  return tickarc::advance(body, ticks, solve);
}

}  // namespace tickarc::detail

// A tick as Ikemen GO runs it, in float32: the move comes first, then friction or gravity.
namespace tickarc::mugen {

/// A state's `physics`: S, C, A or N.
enum class physics { stand, crouch, air, none };

/// A character between two ticks, left to its physics.
struct character {
  mugen::constants constants{};
  mugen::physics physics = mugen::physics::stand;
  /// On the stage: Pos X + CameraPos X.
  float x = 0;
  /// Downward, from the floor.
  float y = 0;
  /// Forward, as Vel X is.
  float vel_x = 0;
  float vel_y = 0;
  tickarc::facing facing = tickarc::facing::right;
  /// Ticks of hit pause left.
  int hitpause = 0;
  /// The state stops a speed under its `friction.threshold`, as the common standing, crouching and
  /// landing states do.
  bool uses_threshold = false;
  /// Physics S stops a speed under this. Newer versions of Ikemen GO scale it by localcoord / 320.
  float snap = 1;
  /// The stage's walls, as bounds on x.
  float min_x = -std::numeric_limits<float>::infinity();
  float max_x = std::numeric_limits<float>::infinity();
};

/// Along the stage, positive to the right. It ignores a landing; advance() does not.
[[nodiscard]] constexpr basic_motion<float> horizontal(const character& body) noexcept {
  const constants& own = body.constants;
  basic_motion_law<float> law;
  if (body.physics == physics::stand) {
    law = {.retention = own.stand_friction,
           .snap_before = body.uses_threshold ? own.stand_friction_threshold : 0,
           .snap_after = body.snap};
  } else if (body.physics == physics::crouch) {
    law = {.retention = own.crouch_friction,
           .snap_before = body.uses_threshold ? own.crouch_friction_threshold : 0};
  }
  law.snap_before = detail::greater(law.snap_before, 0.0F);
  const float velocity = body.facing == facing::right ? body.vel_x : -body.vel_x;
  return {law, body.x, velocity, std::nullopt, body.min_x, body.max_x, body.hitpause};
}

/// Positive downward. Only physics A has gravity, and only it lands.
[[nodiscard]] constexpr basic_motion<float> vertical(const character& body) noexcept {
  const float gravity = body.physics == physics::air ? body.constants.yaccel : 0;
  return {.law = {.acceleration = gravity},
          .position = body.y,
          .velocity = body.vel_y,
          .floor = gravity > 0 ? std::optional(0.0F) : std::nullopt,
          .frozen_frames = body.hitpause};
}

/// The character `ticks` later. One that lands goes on in the landing state, with physics S. One
/// that is beyond a wall moves first, and is then put on the wall if it is still beyond it.
template <class Solver = stepped>
[[nodiscard]] constexpr character advance(character body, int ticks, const Solver& solve = {}) {
  tickarc::detail::require_solver<Solver, float>();
  const auto run = [&](int count) {
    const basic_motion<float> across = detail::advance_to_walls(horizontal(body), count, solve);
    const basic_motion<float> down = tickarc::advance(vertical(body), count, solve);
    body.x = across.position;
    body.vel_x = body.facing == facing::right ? across.velocity : 0 - across.velocity;
    body.y = down.position;
    body.vel_y = down.velocity;
    body.hitpause = across.frozen_frames;
  };
  const basic_motion<float> end = tickarc::advance(vertical(body), ticks, solve);
  std::optional<int> flight;
  if (end.position == end.floor && end.velocity == 0) {
    flight = landing_frame(vertical(body), solve).value_or(ticks);
    // One that rises from under the floor to a stop on it has yet to fall.
    basic_motion<float> unstopped = vertical(body);
    unstopped.floor.reset();
    if (*flight > 0 && tickarc::advance(unstopped, *flight, solve).velocity == 0) ++*flight;
  } else if (body.physics == physics::air && !end.floor && body.vel_y > 0) {
    // Without gravity a motion has no floor, but the engine still lands one that sinks.
    flight = body.y < 0 ? first_frame_at(vertical(body), 0, solve) : 0;
    const int tick = flight == 0 ? body.hitpause + 1 : flight.value_or(0);
    if (!(tickarc::advance(vertical(body), tick, solve).velocity > 0)) flight.reset();
  }
  if (ticks > body.hitpause && flight && *flight <= ticks) {
    // Even from a standstill on the floor, landing takes a tick.
    const int landing = *flight > 0 ? *flight : body.hitpause + 1;
    run(landing);
    body.y = body.vel_y = 0;
    ticks -= landing;
    body.physics = physics::stand;
    body.uses_threshold = true;
    // The landing state first runs on the tick of the landing.
    if (detail::absolute(body.vel_x) < body.constants.stand_friction_threshold) body.vel_x = 0;
  }
  run(ticks);
  return body;
}

/// The character as a body on the horizontal axis, with its ground or air widths.
[[nodiscard]] constexpr basic_fighter<float> as_fighter(const character& body) noexcept {
  const constants& own = body.constants;
  const bool airborne = body.physics == physics::air || body.y < 0;
  basic_motion<float> across = horizontal(body);
  // A motion cannot start beyond its wall, so the wall starts where the character is.
  across.min_position = detail::lesser(across.min_position, body.x);
  across.max_position = detail::greater(across.max_position, body.x);
  return {across, body.facing, airborne ? own.air_front : own.ground_front,
          airborne ? own.air_back : own.ground_back};
}

}  // namespace tickarc::mugen

namespace tickarc::detail {

/// The engine sets a body's widths before its move, so one that has just landed has those of the
/// air.
template <class Solver>
constexpr basic_fighter<float> fighter_after(const mugen::character& body, int ticks,
                                             const Solver& solve) {
  const mugen::character later = mugen::advance(body, ticks, solve);
  basic_fighter<float> shape = mugen::as_fighter(later);
  if (later.physics != body.physics &&
      mugen::advance(body, ticks - 1, solve).physics == body.physics) {
    shape.front = body.constants.air_front;
    shape.back = body.constants.air_back;
  }
  return shape;
}

}  // namespace tickarc::detail

namespace tickarc::mugen {

/// tickarc::gap() for two characters, landings included. Air widths last through the landing tick.
template <class Solver = stepped>
[[nodiscard]] constexpr float gap(const character& self, const character& foe, int ticks,
                                  const Solver& solve = {}) {
  tickarc::detail::require_solver<Solver, float>();
  return tickarc::gap(detail::fighter_after(self, ticks, solve),
                      detail::fighter_after(foe, ticks, solve), 0);
}

/// tickarc::connects() for two characters, landings included. Height is not considered.
template <class Solver = stepped>
[[nodiscard]] constexpr std::optional<int> connects(const character& self, const character& foe,
                                                    const attack& move, const Solver& solve = {}) {
  tickarc::detail::require_solver<Solver, float>();
  return detail::first_active_frame(move, self.hitpause, [&](int tick) {
    const basic_fighter<float> own = detail::fighter_after(self, tick, solve);
    const basic_fighter<float> other = detail::fighter_after(foe, tick, solve);
    return detail::within_reach(own, other, tickarc::gap(own, other, 0), move.reach);
  });
}

}  // namespace tickarc::mugen
