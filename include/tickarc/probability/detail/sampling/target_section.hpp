#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include <tickarc/collision/detail/clip.hpp>
#include <tickarc/flight/detail/fly.hpp>
#include <tickarc/scene/detail/track.hpp>

// Two cheap shapes, one around a target and one within it. Most legs miss the one or enter the
// other, and only the rest need a hit rule.
namespace tickarc::detail {

/// The target during one frame.
template <class T>
struct target_frame {
  basic_vec3<T> offset;  ///< At the start of the frame.
  basic_vec3<T> drift;   ///< During it.
  basic_vec3<T> middle;  ///< Of an upright cylinder that holds all that a bullet can touch.
  T radius;
  T bottom;
  T top;
  T farthest_ever;  ///< The greatest ground distance of that cylinder from now on.
  T core_radius;    ///< Of the body's core.
  T core_half_height;
  T sure_reach;  ///< A bullet within this of a core at `middle` touches, at any moment. Squared.
};

/// One for each frame, or a single one for a standing target.
template <class T>
std::vector<target_frame<T>> make_frames(const rounded_cylinder<double>& body, double bullet,
                                         const track& moves, int frames) {
  std::vector<target_frame<T>> result(moves.still() ? 1 : static_cast<std::size_t>(frames));
  const vec3 center = body.origin + vec3{0, 0, body.lift + body.height / 2};
  double farthest = 0;
  for (auto frame = static_cast<int>(result.size()); frame-- > 0;) {
    const vec3 drift = moves[frame + 1] - moves[frame];
    const vec3 middle = center + moves[frame] + drift / 2.0;
    const double distance = length(vec3{middle.x, middle.y, 0});
    const double slack = length(drift) / 2 + 1e-5 * (distance + std::abs(middle.z));
    const double margin = body.rounding + bullet + slack;
    const double sure = greater(body.rounding + bullet - slack, 0.0);
    farthest = greater(farthest, distance + body.radius + margin);
    result[static_cast<std::size_t>(frame)] = {shape_cast<T>(moves[frame]),
                                               shape_cast<T>(drift),
                                               shape_cast<T>(middle),
                                               static_cast<T>(body.radius + margin),
                                               static_cast<T>(middle.z - body.height / 2 - margin),
                                               static_cast<T>(middle.z + body.height / 2 + margin),
                                               static_cast<T>(farthest),
                                               static_cast<T>(body.radius),
                                               static_cast<T>(body.height / 2),
                                               static_cast<T>(sure * sure)};
  }
  return result;
}

/// Both shapes in a bullet's plane of flight, for legs that do not go backwards.
/// The frame must outlive it.
template <lane V>
class target_section {
 public:
  target_section(const launch<V>& start, const target_frame<scalar_of<V>>& now) noexcept
      : now_(&now),
        along_(start.heading_x * V(now.middle.x) + start.heading_y * V(now.middle.y)),
        aside_(start.heading_x * V(now.middle.y) - start.heading_y * V(now.middle.x)) {
    const V room = V(now.radius * now.radius) - aside_ * aside_;
    half_ = sqrt(greater(room, V(0)));
    near_side_ = select(room >= V(0), along_ - half_, splat<V>(1e30));
  }

  /// Whether a leg's box meets the outer shape: the half of the test that most legs fail,
  [[nodiscard]] mask_of<V> approaches(const leg<V>& piece) const noexcept {
    return piece.to_forward >= near_side_ && lesser(piece.from_up, piece.to_up) <= V(now_->top);
  }
  /// and the other half.
  [[nodiscard]] mask_of<V> stays(const leg<V>& piece) const noexcept {
    return piece.from_forward <= along_ + half_ &&
           greater(piece.from_up, piece.to_up) >= V(now_->bottom);
  }

  /// Whether a leg's point that is nearest to the axis is in the inner shape, and above the floor.
  [[nodiscard]] mask_of<V> enters(const leg<V>& piece, const V& floor) const noexcept {
    const V forward = clamped(along_, piece.from_forward, piece.to_forward);
    const V share = (forward - piece.from_forward) / nonzero(piece.to_forward - piece.from_forward);
    const V up = piece.from_up + share * (piece.to_up - piece.from_up);
    const V past = forward - along_;
    const V out = greater(sqrt(past * past + aside_ * aside_) - V(now_->core_radius), V(0));
    const V over = greater(abs(up - V(now_->middle.z)) - V(now_->core_half_height), V(0));
    return up >= floor && out * out + over * over < V(now_->sure_reach);
  }

 private:
  const target_frame<scalar_of<V>>* now_;
  V along_;  // Where the axis is, seen from the plane.
  V aside_;
  V half_;
  V near_side_;  // A plane that passes by has none.
};

}  // namespace tickarc::detail
