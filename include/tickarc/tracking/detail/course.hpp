#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <tickarc/recurrence/closed_form.hpp>
#include <tickarc/tracking/detail/coordinates.hpp>
#include <tickarc/tracking/detail/filter/surfaces.hpp>
#include <tickarc/tracking/detail/horizons.hpp>

namespace tickarc::detail {

/// A box of positions. By default it holds them all.
struct position_bounds {
  static constexpr double infinity = std::numeric_limits<double>::infinity();
  coordinates low{-infinity, -infinity, -infinity};
  coordinates high{infinity, infinity, infinity};

  static constexpr position_bounds none() noexcept {
    return {{infinity, infinity, infinity}, {-infinity, -infinity, -infinity}};
  }

  constexpr void include(int axis, double position) noexcept {
    low[axis] = lesser(low[axis], position);
    high[axis] = greater(high[axis], position);
  }

  [[nodiscard]] constexpr vec3 clamp(coordinates at) const noexcept {
    for (int axis = 0; axis < most_axes; ++axis) {
      at[axis] = std::clamp(at[axis], low[axis], high[axis]);
    }
    return vector_of(at);
  }
};

constexpr motion motion_of(const axis_state& body) noexcept {
  return {{body.k, body.c}, body.x, body.k * body.v + body.c};
}

/// How one axis goes on after the stepped frames.
struct continuation {
  /// Bounces are followed for this long, after which a surface stops the body.
  static constexpr int most_bouncing_frames = 1024;

  motion body{};
  enclosure walls{};
  /// The share of the body's displacement that is expected to come true.
  double persistence = 1;

  /// Not finite where a growing speed overflows.
  [[nodiscard]] constexpr double displacement(int frames) const noexcept {
    if (walls.below.direction == 0 && walls.above.direction == 0) {
      const motion end = closed_form{}(body, frames);
      if (overflowed(end)) return std::numeric_limits<double>::quiet_NaN();
      return persistence * (end.position - body.position);
    }
    const double k = body.law.retention;
    const double c = body.law.acceleration;
    axis_state moving{body.position, (body.velocity - c) / k, c, k};
    for (int left = (std::min)(frames, most_bouncing_frames); left > 0; --left) {
      if (moving.v == 0 && moving.c == 0) break;
      walls.step(moving);
    }
    if (frames > most_bouncing_frames) {
      moving.x = closed_form{}(motion_of(moving), frames - most_bouncing_frames).position;
      for (const rebound_rule& wall : {walls.below, walls.above}) {
        if (wall.depth(moving.x) > 0) moving.x = wall.level;
      }
    }
    return persistence * (moving.x - body.position);
  }
};

/// The predictions for every frame to come.
struct predicted_course {
  std::array<coordinates, stepped_frames + 1> stepped{};
  std::array<continuation, most_axes> later{};
  position_bounds bounds{};

  [[nodiscard]] constexpr coordinates unbounded(int frames) const noexcept {
    coordinates at = stepped[(std::min)(frames, stepped_frames)];
    for (int axis = 0; axis < most_axes && frames > stepped_frames; ++axis) {
      at[axis] += later[axis].displacement(frames - stepped_frames);
    }
    return at;
  }

  [[nodiscard]] vec3 operator()(int frames) const {
    const vec3 at = bounds.clamp(unbounded(frames));
    if (std::isnan(at.x + at.y + at.z)) reject_overflow();
    return at;
  }
};

}  // namespace tickarc::detail
