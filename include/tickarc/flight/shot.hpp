#pragma once

#include <concepts>
#include <string>

#include <tickarc/core/angle.hpp>
#include <tickarc/core/check.hpp>
#include <tickarc/core/vec3.hpp>
#include <tickarc/flight/affine_flight.hpp>
#include <tickarc/flight/integrator.hpp>

namespace tickarc {
namespace detail {

/// Serves as an angle and as a number.
struct zero {
  constexpr operator angle() const noexcept { return {}; }
  constexpr operator double() const noexcept { return 0; }
};

}  // namespace detail

/// The spread of something that does not vary.
struct no_spread {
  [[nodiscard]] static constexpr detail::zero quantile(double /*share*/) noexcept { return {}; }
};

/// A random offset. `quantile(p)` gives the offset that a share p of the draws fall below, for p
/// in (0, 1), as a Quantity: an angle, or a double for speed.
///
/// Optional members: `cdf(offset)`, the inverse, lets quadrature replace sampling; `validate()`
/// throws for bad constants.
template <class Spread, class Quantity>
concept spread = requires(const Spread& offsets, double share) {
  { offsets.quantile(share) } -> std::convertible_to<Quantity>;
};

/// A turn of a direction by hypot(right, up), towards that side.
struct deflection {
  angle right;
  angle up;
};

/// A random turn of the direction. `deflect(u, v)` maps two independent shares in (0, 1) to a
/// deflection. An optional `validate()` throws for bad constants.
template <class Spread>
concept cone_spread = requires(const Spread& cone, double share) {
  { cone.deflect(share, share) } -> std::convertible_to<deflection>;
};

/// The growth of a bullet that keeps its size.
struct no_growth {
  [[nodiscard]] static constexpr double radius_in(int /*frame*/, double start) noexcept {
    return start;
  }
};

/// A bullet that has the shot's radius in frame 1, and grows or shrinks evenly to `radius` over the
/// next `frames`.
struct linear_growth {
  double radius = 0;
  double frames = 1;

  constexpr void validate() const {
    detail::require_between("growth radius", radius, 0, detail::length_limit);
    detail::require_positive("growth frames", frames);
  }
  [[nodiscard]] constexpr double radius_in(int frame, double start) const noexcept {
    return start + (radius - start) * detail::clamped((frame - 1) / frames, 0.0, 1.0);
  }
};

/// `radius_in(frame, start)` is the bullet's radius throughout a frame, counted from 1, when the
/// shot's `radius` is `start`. An optional `validate()` throws for bad constants.
template <class Growth>
concept growth_law = requires(const Growth& growth, int frame, double start) {
  { growth.radius_in(frame, start) } -> std::convertible_to<double>;
};

/// As a shot's `floor`: there is none.
inline constexpr double no_floor = -detail::length_limit;

namespace detail {

template <class Cones>
concept cone_list = cone_spread<typename Cones::value_type>;

}  // namespace detail

/// A bullet, where it is fired from and how it is aimed. Lengths and speeds are at most 1e9.
template <class Flight = affine_flight, class Yaw = no_spread, class Pitch = no_spread,
          class Speed = no_spread, class AimError = no_spread, class Cones = no_spread,
          class Axis = no_spread, class Growth = no_growth>
struct shot {
  static_assert(detail::holds < integrator<Flight> || spatial_integrator < Flight >>,
                "a flight needs step(flight_state&) const or step(spatial_state&) const");
  static_assert(
      detail::holds < spread<Yaw, angle> && spread<Pitch, angle> && spread < AimError, angle >>,
      "yaw_spread, pitch_spread and aim_error need quantile(double) const, giving an angle");
  static_assert(detail::holds < spread<Speed, double> && spread < Axis, double >>,
                "speed_spread and axis_spread need quantile(double) const, giving a double");
  static_assert(detail::holds < std::same_as<Cones, no_spread> || cone_spread<Cones> ||
                    detail::cone_list < Cones >>
                , "a cone needs deflect(double, double) const, giving a deflection");
  static_assert(detail::holds<growth_law<Growth>>, "growth needs radius_in(int, double) const");

  Flight flight{};
  vec3 muzzle{};
  double speed = 0;         ///< Lengths per frame.
  angle pitch{};            ///< Above the horizontal, from -90 to 90 degrees.
  angle yaw{};              ///< About the vertical, from +y towards +x.
  double radius = 0;        ///< Of the bullet, against targets.
  double floor = 0;         ///< Its height, or no_floor. The shot ends where it touches the floor.
  double floor_radius = 0;  ///< Of the bullet, against the floor and cover.
  int max_frames = 600;     ///< The shot also ends after this many frames; at most 10,000.

  angle min_pitch = degrees(-90);  ///< The lowest pitch that an aim solver may return.
  angle max_pitch = degrees(90);   ///< The highest.
  vec3 inherited_velocity{};       ///< Added at launch, from the shooter's own movement.
  vec3 inherited_along_aim{};      ///< Added too, but only its part along the unperturbed aim.

  Yaw yaw_spread{};
  Pitch pitch_spread{};
  Speed speed_spread{};  ///< Relative: an offset of 0.1 is a tenth faster.
  AimError aim_error{};  ///< The player's; drawn once for yaw and once for pitch.
  Cones cones{};         ///< One cone_spread, or an array or vector of up to 8, applied in turn.
  Axis axis_spread{};    ///< Drawn for each world axis, and added to the unit direction.
  Growth growth{};       ///< Of `radius`.

  /// Left at 600, `max_frames` gives way where it would cut an answer short. Set this if it is
  /// meant.
  bool max_frames_binds = false;
};

namespace detail {

template <class T>
inline constexpr bool is_shot = false;
template <class... Policies>
inline constexpr bool is_shot<shot<Policies...>> = true;

template <class T>
concept any_shot = is_shot<T>;

/// A shot that stays in one vertical plane, keeps its size, and whose spreads only add to its yaw,
/// pitch and speed.
template <class T>
concept planar_shot = any_shot<T> && !spatial_integrator<decltype(T::flight)> &&
                      std::same_as<decltype(T::cones), no_spread> &&
                      std::same_as<decltype(T::axis_spread), no_spread> &&
                      std::same_as<decltype(T::growth), no_growth>;

/// Each takes two of the samplers' dimensions. Games that stack cones use two or three.
inline constexpr int cone_limit = 8;

constexpr void require_pitch(angle pitch) {
  require_between("pitch in degrees", pitch.degrees(), -90, 90);
}
constexpr void require_yaw(angle yaw) {
  require_between("yaw in degrees", yaw.degrees(), -360, 360);
}

template <class Cones, class Visit>
constexpr void for_each_cone(const Cones& cones, const Visit& visit) {
  if constexpr (cone_spread<Cones>) {
    visit(cones);
  } else if constexpr (cone_list<Cones>) {
    for (const auto& one : cones) visit(one);
  }
}

/// Whether the launch velocity depends on which way the shot is turned.
template <any_shot Shot>
constexpr bool shooter_moves(const Shot& fired) noexcept {
  return fired.inherited_velocity.x != 0 || fired.inherited_velocity.y != 0 ||
         fired.inherited_along_aim != vec3{};
}

/// The height of the bullet's centre when it touches the floor.
template <any_shot Shot>
constexpr double landing_height(const Shot& fired) noexcept {
  return lesser(fired.floor + fired.floor_radius, fired.muzzle.z);
}

/// By more than rounding: 0.1 + 0.2 is above 0.3.
template <any_shot Shot>
constexpr bool is_below_floor(const Shot& fired, double height) noexcept {
  const double lowest = fired.floor + fired.floor_radius;
  return height < lowest - 1e-15 * (fired.floor_radius + greater(lowest, -lowest));
}

template <any_shot Shot>
void validate_shot(const Shot& fired) {
  validate_policy(fired.flight);
  require_coordinates("muzzle", fired.muzzle);
  require_between("speed", fired.speed, 0, length_limit);
  require_pitch(fired.pitch);
  require_yaw(fired.yaw);
  require_between("radius", fired.radius, 0, length_limit);
  require_coordinate("floor", fired.floor);
  require_between("floor_radius", fired.floor_radius, 0, length_limit);
  if (is_below_floor(fired, fired.muzzle.z)) {
    reject(
        "muzzle height",
        "at least " + show(fired.floor + fired.floor_radius) + ", where the shot touches the floor",
        fired.muzzle.z);
  }
  require_between("max_frames", fired.max_frames, 1, frame_limit);
  require_between("max_pitch in degrees", fired.max_pitch.degrees(), -90, 90);
  require_between("min_pitch in degrees", fired.min_pitch.degrees(), -90,
                  fired.max_pitch.degrees());
  require_coordinates("inherited_velocity", fired.inherited_velocity);
  require_coordinates("inherited_along_aim", fired.inherited_along_aim);
  validate_policy(fired.yaw_spread);
  validate_policy(fired.pitch_spread);
  validate_policy(fired.speed_spread);
  validate_policy(fired.aim_error);
  int cones = 0;
  for_each_cone(fired.cones, [&](const auto& one) {
    require_between("the number of cones", ++cones, 0, cone_limit);
    validate_policy(one);
  });
  validate_policy(fired.axis_spread);
  validate_policy(fired.growth);
}

}  // namespace detail
}  // namespace tickarc
