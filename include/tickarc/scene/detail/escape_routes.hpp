#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <tickarc/flight/affine_flight.hpp>
#include <tickarc/flight/spatial_flight.hpp>
#include <tickarc/scene/detail/shape_tree.hpp>

// What a flight's law promises about its future, so that a miss need not be flown to its end.
namespace tickarc::detail {

/// A direction along one of the world's axes, from which a projectile never turns back.
struct escape_route {
  std::size_t axis;
  double outward;            ///< 1 or -1.
  bool keeps_speed = false;  ///< Nor does it slow down.
  /// One that moves the other way has at most this many of its last step left to go.
  std::optional<double> coasting{};

  /// How far out along the route a box reaches.
  [[nodiscard]] double edge_of(const aabb& box) const noexcept {
    return (outward > 0 ? box.high : box.low).*world_axes[axis] * outward;
  }
};

/// Where a route leads clear of the target, for a projectile that gains `least_step` a frame.
struct exit_line {
  double edge;
  double least_step;
  std::optional<double> coasting;

  /// The ends of its last step are measured along the route.
  template <lane W>
  [[nodiscard]] mask_of<W> crossed(const W& from, const W& to) const noexcept {
    const W gain = to - from - W(least_step);
    return coasting ? to + W(*coasting) * lesser(gain, W(0)) > W(edge)
                    : to > W(edge) && gain > W(0);
  }
};

inline std::vector<escape_route> escape_routes_of(const spatial_flight& flight) {
  const bool drags = flight.retention < 1 || flight.quadratic_drag > 0;
  const vec3 push = flight.acceleration - vec3{0, 0, flight.gravity};
  const vec3 wind = drags ? flight.wind : vec3{};
  std::vector<escape_route> routes;
  for (std::size_t axis = 0; axis < world_axes.size(); ++axis) {
    for (const double outward : {1.0, -1.0}) {
      if (push.*world_axes[axis] * outward < 0 || wind.*world_axes[axis] * outward < 0) continue;
      escape_route& route = routes.emplace_back(escape_route{axis, outward, !drags});
      if (flight.retention < 1) route.coasting = 1 / (1 - flight.retention);
    }
  }
  return routes;
}

inline std::vector<escape_route> escape_routes_of(const affine_flight& flight) {
  return escape_routes_of(spatial_flight{.gravity = flight.gravity, .retention = flight.retention});
}

template <class Flight>
std::vector<escape_route> escape_routes_of(const Flight& /*flight*/) {
  if constexpr (!spatial_integrator<Flight> && forward_only<Flight>) {
    return {{0, 1}, {0, -1}, {1, 1}, {1, -1}};
  } else {
    return {};
  }
}

}  // namespace tickarc::detail
