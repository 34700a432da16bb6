#pragma once

#include <concepts>

#include <tickarc/core/vec3.hpp>

namespace tickarc {

/// A body's motion: `path(n)` is how far it has moved n whole frames from now, so `path(0)` is
/// zero. Between frames the body moves along a straight segment. A lambda will do.
template <class P>
concept path = requires(const P& moved, int frame) {
  { moved(frame) } -> std::convertible_to<vec3>;
};

/// The path of a body that keeps its velocity, in lengths per frame.
struct steady_path {
  vec3 velocity;

  constexpr vec3 operator()(int frame) const noexcept {
    return velocity * static_cast<double>(frame);
  }
};

/// The path of a body that stands until `from_frame`, and keeps a velocity from then on.
struct delayed_path {
  vec3 velocity;
  int from_frame = 0;

  constexpr vec3 operator()(int frame) const noexcept {
    return velocity * (frame > from_frame ? static_cast<double>(frame) - from_frame : 0.0);
  }
};

namespace detail {

/// Whether a path may change its pace at any time, and can be read to any frame to find out. A
/// user's may be written for `max_frames` alone.
template <class Path>
inline constexpr bool readable_ahead = std::same_as<Path, delayed_path>;

}  // namespace detail
}  // namespace tickarc
