#pragma once

#include <tickarc/flight/detail/fly.hpp>

// Any flight, planar or not, as seen in three dimensions.
namespace tickarc::detail {

/// A bullet of no speed still faces somewhere, and a planar flight may then drive it that way. This
/// speed keeps the direction, and moves nothing.
inline constexpr double least_speed = 1e-100;

template <any_shot Shot>
vec3 unperturbed_velocity(const Shot& fired, angle pitch, angle yaw) noexcept {
  return aim_axes(pitch.radians(), yaw.radians()).forward * greater(fired.speed, least_speed) +
         inherited(fired, pitch, yaw);
}

/// One bullet in each lane.
template <class Flight, lane V>
class projectile {
 public:
  projectile() = default;
  projectile(const vec3& muzzle, const basic_vec3<V>& velocity) noexcept {
    const V ground_speed = sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
    const mask_of<V> moves = ground_speed > V(0);
    const V scale = V(1) / select(moves, ground_speed, V(1));
    heading_x_ = velocity.x * scale;
    heading_y_ = select(moves, velocity.y * scale, V(1));
    state_ = {V(0), splat<V>(muzzle.z), ground_speed, velocity.z, V(0)};
  }

  void step(const stepper<Flight, V>& flight) {
    const int frame = state_.frame;
    flight.step(state_);
    state_.frame = frame + 1;
  }

  [[nodiscard]] basic_vec3<V> position(const vec3& muzzle) const noexcept {
    return {splat<V>(muzzle.x) + heading_x_ * state_.forward,
            splat<V>(muzzle.y) + heading_y_ * state_.forward, state_.up};
  }
  /// The ground distance from the muzzle; negative once blown back behind it.
  [[nodiscard]] V forward(const vec3& /*muzzle*/) const noexcept { return state_.forward; }

 private:
  basic_flight_state<V> state_;
  V heading_x_;
  V heading_y_;
};

template <spatial_integrator Flight, lane V>
class projectile<Flight, V> {
 public:
  projectile() = default;
  projectile(const vec3& muzzle, const basic_vec3<V>& velocity) noexcept
      : state_{splat<V>(muzzle), {velocity.x, velocity.y, velocity.z}, V(0)} {}
  explicit projectile(const basic_spatial_state<V>& under_way) noexcept : state_(under_way) {}

  void step(const stepper<Flight, V>& flight) {
    const int frame = state_.frame;
    flight.step(state_);
    state_.frame = frame + 1;
  }

  [[nodiscard]] basic_vec3<V> position(const vec3& /*muzzle*/) const noexcept {
    // g++ copies the whole struct through memory in halves of a register, which stalls the loads.
    return {state_.position.x, state_.position.y, state_.position.z};
  }
  [[nodiscard]] V forward(const vec3& muzzle) const noexcept {
    const basic_vec3<V> gone = state_.position - splat<V>(muzzle);
    return sqrt(gone.x * gone.x + gone.y * gone.y);
  }

 private:
  basic_spatial_state<V> state_;
};

}  // namespace tickarc::detail
