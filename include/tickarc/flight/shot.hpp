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

/// A bullet, where it is fired from and how it is aimed. Lengths and speeds are at most 1e9.
template <integrator Flight = affine_flight, spread<angle> Yaw = no_spread,
          spread<angle> Pitch = no_spread, spread<double> Speed = no_spread,
          spread<angle> AimError = no_spread>
struct shot {
  Flight flight{};
  vec3 muzzle{};
  double speed = 0;         ///< Lengths per frame.
  angle pitch{};            ///< Above the horizontal, from -90 to 90 degrees.
  angle yaw{};              ///< About the vertical, from +y towards +x.
  double radius = 0;        ///< Of the bullet, against targets.
  double floor = 0;         ///< The floor's height. The shot ends where it touches the floor.
  double floor_radius = 0;  ///< Of the bullet, against the floor.
  int max_frames = 600;     ///< The shot also ends after this many frames; at most 10,000.

  angle min_pitch = degrees(-90);  ///< The lowest pitch that an aim solver may return.
  angle max_pitch = degrees(90);   ///< The highest.
  vec3 inherited_velocity{};       ///< Added at launch, from the shooter's own movement.
  vec3 inherited_along_aim{};      ///< Added too, but only its part along the unperturbed aim.

  Yaw yaw_spread{};
  Pitch pitch_spread{};
  Speed speed_spread{};  ///< Relative: an offset of 0.1 is a tenth faster.
  AimError aim_error{};  ///< The player's; drawn once for yaw and once for pitch.
};

namespace detail {

inline constexpr int frame_limit = 10'000;

template <class T>
inline constexpr bool is_shot = false;
template <class... Policies>
inline constexpr bool is_shot<shot<Policies...>> = true;

template <class T>
concept any_shot = is_shot<T>;

constexpr void require_coordinate(const char* field, double value) {
  require_between(field, value, -length_limit, length_limit);
}

constexpr void require_coordinates(const char* field, const vec3& value) {
  for (const double part : {value.x, value.y, value.z}) require_coordinate(field, part);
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
  return fired.floor + fired.floor_radius;
}

template <any_shot Shot>
void validate_shot(const Shot& fired) {
  validate_policy(fired.flight);
  require_coordinates("muzzle", fired.muzzle);
  require_between("speed", fired.speed, 0, length_limit);
  require_between("pitch in degrees", fired.pitch.degrees(), -90, 90);
  require_between("yaw in degrees", fired.yaw.degrees(), -360, 360);
  require_between("radius", fired.radius, 0, length_limit);
  require_coordinate("floor", fired.floor);
  require_between("floor_radius", fired.floor_radius, 0, length_limit);
  if (const double lowest = landing_height(fired); fired.muzzle.z < lowest) {
    reject("muzzle height", "at least " + show(lowest) + ", where the shot touches the floor",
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
}

}  // namespace detail
}  // namespace tickarc
