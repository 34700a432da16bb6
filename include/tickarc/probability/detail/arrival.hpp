#pragma once

#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/scene/detail/track.hpp>

namespace tickarc::detail {

struct arrival {
  int frames;
  double forward;  ///< The ground covered.
};

/// When a shot without spread has gone as far as a point that follows a track, or has ended.
template <any_shot Shot>
arrival arrival_of(const Shot& fired, const vec3& start, const track& moves) {
  using Flight = decltype(fired.flight);
  const stepper<Flight, double> flight(fired.flight);
  projectile<Flight, double> one(fired.muzzle, unperturbed_velocity(fired, fired.pitch, fired.yaw));
  int frames = 0;
  for (; frames < fired.max_frames &&
         one.forward(fired.muzzle) < length(start + moves[frames] - fired.muzzle) &&
         one.position(fired.muzzle).z >= landing_height(fired);
       ++frames) {
    one.step(flight);
  }
  return {frames, one.forward(fired.muzzle)};
}

}  // namespace tickarc::detail
