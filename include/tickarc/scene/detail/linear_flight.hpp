#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <tickarc/flight/affine_flight.hpp>
#include <tickarc/flight/spatial_flight.hpp>
#include <tickarc/scene/detail/shape_tree.hpp>

// Without quadratic drag, a projectile's place in any frame is linear in its launch velocity. So a
// box of velocities bounds a whole block, and the frames in which nothing can happen are not flown.
namespace tickarc::detail {

/// The flight as a spatial_flight, if it is known to be one.
inline std::optional<spatial_flight> law_of(const spatial_flight& flight) { return flight; }

inline std::optional<spatial_flight> law_of(const affine_flight& flight) {
  if (flight.terminal_speed < length_limit) return std::nullopt;
  return spatial_flight{
      .gravity = flight.gravity, .retention = flight.retention, .order = flight.order};
}

template <class Flight>
std::optional<spatial_flight> law_of(const Flight& /*flight*/) {
  return std::nullopt;
}

class linear_flight {
 public:
  /// Where every launch is at the end of one frame.
  struct place {
    vec3 dropped;  ///< That of a launch at no speed.
    double gain;   ///< Never negative, and never less than in the frame before.

    template <lane V>
    [[nodiscard]] basic_vec3<V> of(const basic_vec3<V>& velocity) const noexcept {
      return splat<V>(dropped) + velocity * V(gain);
    }
    [[nodiscard]] aabb of(const aabb& velocities) const noexcept {
      return {of(velocities.low), of(velocities.high)};
    }
  };

  linear_flight(const spatial_flight& law, const vec3& muzzle)
      : law_(law), dropped_{muzzle, {}}, places_{{muzzle, 0}} {}

  [[nodiscard]] place operator[](int frame) {
    if (places_.size() <= static_cast<std::size_t>(frame)) extend_to(frame);
    return places_[static_cast<std::size_t>(frame)];
  }

  /// Holds these launches from the end of frame `first` to the end of a later one.
  [[nodiscard]] aabb hull(const aabb& velocities, int first, int last) {
    const auto at = [&](int frame) { return (*this)[frame].of(velocities); };
    const aabb start = at(first);
    const aabb second = at(first + 1);
    const aabb last_but_one = at(last - 1);
    const aabb end = at(last);
    // Along each axis the steps only grow or only shrink. So a flight that turns back passes its
    // ends by no more than the lesser of its outer steps, in each frame.
    const double frames = last - first;
    const vec3 above = lesser(second.high - start.high, last_but_one.high - end.high);
    const vec3 below = greater(second.low - start.low, last_but_one.low - end.low);
    const aabb ends = merged(start, end);
    return {ends.low + lesser(below, vec3{}) * frames, ends.high + greater(above, vec3{}) * frames};
  }

 private:
  TICKARC_DETAIL_KERNEL void extend_to(int frame) {
    while (places_.size() <= static_cast<std::size_t>(frame)) {
      law_.step(dropped_);
      spatial_flight{.retention = law_.retention, .order = law_.order}.step(unit_);
      places_.push_back({dropped_.position, unit_.position.x});
    }
  }

  spatial_flight law_;
  spatial_state dropped_;
  spatial_state unit_{{}, {1, 0, 0}};
  std::vector<place> places_;
};

}  // namespace tickarc::detail
