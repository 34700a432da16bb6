#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include <tickarc/aim/target.hpp>
#include <tickarc/collision/detail/touches.hpp>
#include <tickarc/flight/detail/fly.hpp>

namespace tickarc::detail {

/// The target during one frame.
template <class T>
struct target_frame {
  basic_vec3<T> offset;  ///< At the start of the frame.
  basic_vec3<T> drift;   ///< During it.
  basic_vec3<T> middle;  ///< Of an upright cylinder that holds all that a bullet can touch.
  T radius;
  T half_height;
  T farthest_ever;  ///< The greatest ground distance of that cylinder from now on.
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
    const double margin =
        body.rounding + bullet + length(drift) / 2 + 1e-5 * (distance + std::abs(middle.z));
    farthest = greater(farthest, distance + body.radius + margin);
    result[static_cast<std::size_t>(frame)] = {shape_cast<T>(moves[frame]),
                                               shape_cast<T>(drift),
                                               shape_cast<T>(middle),
                                               static_cast<T>(body.radius + margin),
                                               static_cast<T>(body.height / 2 + margin),
                                               static_cast<T>(farthest)};
  }
  return result;
}

/// Flies launched bullets past a target, and says which touch it. The shot must outlive it.
/// The muzzle's ground point is its origin, which keeps floats small.
template <lane V, any_shot Shot, solid Shape, intersector<Shape> Rule>
class gauntlet {
 public:
  /// No bullet is launched faster than `fastest`.
  gauntlet(const Shot& fired, Shape shape, const track& moves, Rule rule, double fastest)
      : rule_(rule), radius_(splat<V>(fired.radius)), bullets_(fired, 0), moves_(!moves.still()) {
    const vec3 muzzle{fired.muzzle.x, fired.muzzle.y, 0};
    if constexpr (requires { shape.base; }) {
      shape.base = shape.base - muzzle;
    } else {
      shape.center = shape.center - muzzle;
    }
    shape_ = shape_cast<T>(shape);
    frames_ = make_frames<T>(as_rounded(shape), fired.radius, moves, fired.max_frames);
    for (; can_cull && coast_ < straight_frames(fired.flight) && coast_ < fired.max_frames;
         ++coast_) {
      const auto& now = frames_[moves.still() ? 0 : static_cast<std::size_t>(coast_)];
      if (fastest * (coast_ + 1) >= std::hypot(now.middle.x, now.middle.y) - now.radius) break;
    }
    bullets_ = flier<V, Shot>(fired, coast_);
  }

  [[nodiscard]] mask_of<V> operator()(const launch<V>& start) const {
    return moves_ ? run<true>(start) : run<false>(start);
  }

 private:
  using T = scalar_of<V>;
  // A user's rule may count a hit anywhere, so it is shown every frame.
  static constexpr bool can_cull = has_kernel<Rule> && forward_only<decltype(Shot::flight)>;

  /// The target's bounds in a bullet's plane of flight. A plane that passes by has none.
  struct section {
    V near_side;
    V far_side;
    V bottom;
    V top;
    V give_up;

    section(const launch<V>& start, const target_frame<T>& now) noexcept
        : bottom(now.middle.z - now.half_height),
          top(now.middle.z + now.half_height),
          give_up(now.farthest_ever) {
      const V along = start.heading_x * V(now.middle.x) + start.heading_y * V(now.middle.y);
      const V aside = start.heading_x * V(now.middle.y) - start.heading_y * V(now.middle.x);
      const V room = V(now.radius * now.radius) - aside * aside;
      const V half = sqrt(greater(room, V(0)));
      near_side = select(room >= V(0), along - half, splat<V>(1e30));
      far_side = along + half;
    }

    [[nodiscard]] mask_of<V> meets(const leg<V>& piece) const noexcept {
      return piece.to_forward >= near_side && piece.from_forward <= far_side &&
             lesser(piece.from_up, piece.to_up) <= top &&
             greater(piece.from_up, piece.to_up) >= bottom;
    }
  };

  static basic_vec3<V> choose(const mask_of<V>& first, const basic_vec3<T>& a,
                              const basic_vec3<V>& b) noexcept {
    return {select(first, V(a.x), b.x), select(first, V(a.y), b.y), select(first, V(a.z), b.z)};
  }

  /// Under the rule, for the lanes that fly the leg.
  [[nodiscard]] TICKARC_DETAIL_KERNEL mask_of<V> strikes(const launch<V>& start,
                                                         const leg<V>& whole,
                                                         const basic_vec3<V>& offset,
                                                         const basic_vec3<V>& drift) const {
    const leg<V> piece = bullets_.cut(whole);
    const auto place = [&](const V& forward, const V& up) {
      return basic_vec3<V>{start.heading_x * forward, start.heading_y * forward, up} - offset;
    };
    return touches(rule_, place(piece.from_forward, piece.from_up),
                   place(piece.to_forward, piece.to_up) - drift * piece.share, radius_, shape_,
                   piece.flying);
  }

  template <bool Moves>
  [[nodiscard]] TICKARC_DETAIL_KERNEL mask_of<V> run(const launch<V>& start) const {
    const V zero(0);
    const mask_of<V> none = every_lane<V>(false);
    mask_of<V> struck = none;
    section bounds(start, frames_.front());

    // The rule is costly and lanes come close in different frames, so each lane's leg waits here
    // until some lane has a second.
    leg<V> kept{zero, zero, zero, zero, V(1), none, none, 0, 0};
    basic_vec3<V> offset{zero, zero, zero};
    basic_vec3<V> drift = offset;
    const auto settle = [&] {
      struck = struck || strikes(start, kept, offset, drift);
      kept.flying = none;
    };
    bullets_.fly(start.forward_speed, start.up_speed, [&](const leg<V>& piece) {
      if (piece.to_frame <= coast_) return piece.flying;
      const target_frame<T>& now = frames_[Moves ? static_cast<std::size_t>(piece.from_frame) : 0];
      if constexpr (Moves) bounds = section(start, now);
      const mask_of<V> close = can_cull ? piece.flying && bounds.meets(piece) : piece.flying;
      if (any(close)) {
        if (any(close && kept.flying)) settle();
        const auto keep = [&](V& old, const V& value) { old = select(close, value, old); };
        keep(kept.from_forward, piece.from_forward);
        keep(kept.from_up, piece.from_up);
        keep(kept.to_forward, piece.to_forward);
        keep(kept.to_up, piece.to_up);
        if constexpr (Moves) {
          offset = choose(close, now.offset, offset);
          drift = choose(close, now.drift, drift);
        }
        kept.flying = (kept.flying || close) && negated(struck);
      }
      return can_cull ? negated(struck) && piece.to_forward <= bounds.give_up : negated(struck);
    });
    if (any(kept.flying)) settle();
    return struck;
  }

  Rule rule_;
  decltype(shape_cast<T>(Shape{})) shape_;
  V radius_;
  flier<V, Shot> bullets_;
  std::vector<target_frame<T>> frames_;
  bool moves_;
  int coast_ = 0;  // Straight frames in which no bullet can reach the target.
};

}  // namespace tickarc::detail
