#pragma once

#include <concepts>
#include <type_traits>

#include <tickarc/core/check.hpp>
#include <tickarc/core/lane.hpp>

namespace tickarc {

/// A bullet in the vertical plane of its flight. Speeds are in lengths per frame.
template <class T>
struct basic_flight_state {
  T forward{};  ///< Ground distance from the muzzle.
  T up{};       ///< Height.
  T forward_speed{};
  T up_speed{};
  T phase{};      ///< The integrator's own memory; 0 at launch.
  int frame = 0;  ///< Frames flown before this one. The caller of step() counts them.
};

using flight_state = basic_flight_state<double>;

/// A bullet in three dimensions. The velocity is in lengths per frame.
template <class T>
struct basic_spatial_state {
  basic_vec3<T> position;
  basic_vec3<T> velocity;
  T phase{};      ///< The integrator's own memory; 0 at launch.
  int frame = 0;  ///< Frames flown before this one. The caller of step() counts them.
};

using spatial_state = basic_spatial_state<double>;

namespace detail {

template <class Flight>
concept steps_a_copy = requires(const Flight& flight) { flight.step(flight_state{}); };

}  // namespace detail

/// `flight.step(state)` moves a bullet by one frame. It takes a `flight_state&`.
///
/// An optional `validate()` throws for bad constants. Four more optional members save time:
/// - `straight_frames`: how many frames pass before the velocity changes;
/// - `steady()`: true if a small change at launch never makes the trajectory jump;
/// - `static constexpr bool forward_only = true`: `forward` never falls;
/// - `static constexpr bool vectorized = true`: `step` takes a basic_flight_state of any lane type.
template <class Flight>
concept integrator = requires(const Flight& flight, flight_state& state) { flight.step(state); } &&
                     !detail::steps_a_copy<Flight>;

/// The same in three dimensions: `step` takes a `spatial_state&`, and not a `flight_state&`.
/// Of the optional members, `validate()` and `vectorized` apply.
template <class Flight>
concept spatial_integrator =
    !integrator<Flight> && requires(const Flight& flight, spatial_state& state) {
      flight.step(state);
    } && !requires(const Flight& flight) { flight.step(spatial_state{}); };

namespace detail {

/// The bound on lengths and speeds. It keeps their squares and products finite.
inline constexpr double length_limit = 1e9;

/// The most frames that a shot is flown for.
inline constexpr int frame_limit = 10'000;

constexpr void require_coordinate(const char* field, double value) {
  require_between(field, value, -length_limit, length_limit);
}

constexpr void require_coordinates(const char* field, const vec3& value) {
  for (const double part : {value.x, value.y, value.z}) require_coordinate(field, part);
}

template <class Flight>
concept forward_only = Flight::forward_only;

/// One of the library's own, which only drag, push and brake. Those turn few times, keep no timer,
/// and stay finite, and a faster launch goes further. Nothing of that is taken for a user's.
template <class Flight>
inline constexpr bool library_flight = false;

/// The lane type that a flight can be stepped in, when V is wanted.
template <class Flight, lane V>
using lane_for = std::conditional_t<vectorized<Flight>, V, double>;

/// A flight made ready for a loop over lanes of V. A specialisation converts its constants once.
template <class Flight, lane V>
class stepper {
 public:
  explicit stepper(const Flight& flight) noexcept : flight_(&flight) {}

  template <class State>
  TICKARC_DETAIL_INLINE void step(State& state) const {
    // A type that is no integrator has been refused by `shot`, and one message is enough.
    if constexpr (integrator<Flight> || spatial_integrator<Flight>) flight_->step(state);
  }

 private:
  const Flight* flight_;
};

template <class Flight>
constexpr int straight_frames(const Flight& flight) noexcept {
  if constexpr (requires { int{flight.straight_frames}; }) {
    return flight.straight_frames;
  } else {
    return 0;
  }
}

template <class Flight>
constexpr bool is_steady(const Flight& flight) {
  if constexpr (requires { flight.steady(); }) {
    return flight.steady();
  } else {
    return false;
  }
}

template <class Policy>
constexpr void validate_policy(const Policy& policy) {
  if constexpr (requires { policy.validate(); }) policy.validate();
}

}  // namespace detail
}  // namespace tickarc
