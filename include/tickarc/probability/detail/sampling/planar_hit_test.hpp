#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include <tickarc/collision/detail/touches.hpp>
#include <tickarc/flight/detail/fly.hpp>
#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/probability/detail/sampling/target_section.hpp>
#include <tickarc/scene/detail/track.hpp>

namespace tickarc::detail {

/// Flies launched bullets past a target, and says which touch it. The shot must outlive it.
/// The muzzle's ground point is its origin, which keeps floats small.
template <lane V, any_shot Shot, solid Shape, intersector<Shape> Rule>
class planar_hit_test {
 public:
  /// No bullet is launched faster than `fastest`.
  planar_hit_test(const Shot& fired, Shape shape, const track& moves, Rule rule, double fastest)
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
    const int both_rest = (std::max)(frames_to_rest(fired.flight), moves.end() + 1);
    bullets_ = planar_flight<V, Shot>(fired, coast_, (std::min)(fired.max_frames, both_rest));
  }

  /// Writes 1 for each bullet that touches, and 0 for each other.
  void operator()(std::span<const launch<V>> starts, scalar_of<V>* hits) const {
    return moves_ ? run_all<true>(starts, hits) : run_all<false>(starts, hits);
  }

 private:
  using T = scalar_of<V>;
  // A user's rule may count a hit anywhere, so it is shown every frame.
  static constexpr bool can_cull = has_kernel<Rule> && forward_only<decltype(Shot::flight)>;
  static constexpr bool finds_every_hit =
      requires { requires Rule::promise != guarantee::approximate; };

  /// The rule is costly, and a later leg may be a plain hit. So a lane's doubtful leg waits here,
  /// with the target's place in that frame, until some lane has a second.
  struct doubtful_leg {
    leg<V> piece{V(0), V(0), V(0), V(0), V(1), every_lane<V>(false), every_lane<V>(false), 0, 0};
    basic_vec3<V> offset{V(0), V(0), V(0)};
    basic_vec3<V> drift = offset;

    template <bool Moves>
    void take(const mask_of<V>& lanes, const leg<V>& next, const target_frame<T>& now) noexcept {
      const auto keep = [&](V& old, const auto& value) { old = select(lanes, V(value), old); };
      keep(piece.from_forward, next.from_forward);
      keep(piece.from_up, next.from_up);
      keep(piece.to_forward, next.to_forward);
      keep(piece.to_up, next.to_up);
      piece.flying = piece.flying || lanes;
      if constexpr (Moves) {
        keep(offset.x, now.offset.x);
        keep(offset.y, now.offset.y);
        keep(offset.z, now.offset.z);
        keep(drift.x, now.drift.x);
        keep(drift.y, now.drift.y);
        keep(drift.z, now.drift.z);
      }
    }
  };

  /// Under the rule.
  [[nodiscard]] TICKARC_DETAIL_KERNEL mask_of<V> strikes(const launch<V>& start,
                                                         const doubtful_leg& call) const {
    const leg<V> piece = bullets_.cut(call.piece);
    const auto place = [&](const V& forward, const V& up) {
      return basic_vec3<V>{start.heading_x * forward, start.heading_y * forward, up} - call.offset;
    };
    return touches(rule_, place(piece.from_forward, piece.from_up),
                   place(piece.to_forward, piece.to_up) - call.drift * piece.share, radius_, shape_,
                   piece.flying);
  }

  /// Leaves in `close` the lanes that need the rule. Those that plainly hit join `struck`.
  void screen(const target_section<V>& bounds, const leg<V>& piece, mask_of<V>& close,
              mask_of<V>& struck) const noexcept {
    close = close && bounds.stays(piece);
    if constexpr (finds_every_hit) {
      struck = struck || (close && bounds.enters(piece, bullets_.floor()));
      close = close && negated(struck);
    }
  }

  template <bool Moves>
  TICKARC_DETAIL_KERNEL void run_all(std::span<const launch<V>> starts, T* hits) const {
    doubtful_leg kept;
    for (const launch<V>& start : starts) {
      store(select(run<Moves>(start, kept), V(1), V(0)), hits);
      hits += lane_count<V>;
    }
  }

  template <bool Moves>
  [[nodiscard]] mask_of<V> run(const launch<V>& start, doubtful_leg& kept) const {
    mask_of<V> struck = every_lane<V>(false);
    const target_frame<T>* const frames = frames_.data();
    target_section<V> bounds(start, *frames);
    const auto settle = [&] {
      kept.piece.flying = kept.piece.flying && negated(struck);
      if (any(kept.piece.flying)) struck = struck || strikes(start, kept);
      kept.piece.flying = every_lane<V>(false);
    };
    bullets_.fly_past_coast(start.forward_speed, start.up_speed, [&](const leg<V>& piece) {
      const target_frame<T>& now = frames[Moves ? piece.from_frame : 0];
      if constexpr (Moves) bounds = target_section<V>(start, now);
      mask_of<V> close = can_cull ? piece.flying && bounds.approaches(piece) : piece.flying;
      if (any(close)) {
        if constexpr (can_cull) screen(bounds, piece, close, struck);
        if (any(close)) {
          if (any(close && kept.piece.flying)) settle();
          kept.template take<Moves>(close, piece, now);
        }
      }
      return can_cull ? negated(struck) && piece.to_forward <= V(now.farthest_ever)
                      : negated(struck);
    });
    settle();
    return struck;
  }

  Rule rule_;
  decltype(shape_cast<T>(Shape{})) shape_;
  V radius_;
  planar_flight<V, Shot> bullets_;
  std::vector<target_frame<T>> frames_;
  bool moves_;
  int coast_ = 0;  // Straight frames in which no bullet can reach the target.
};

}  // namespace tickarc::detail
