#pragma once

#include <tickarc/collision/detail/local_sweep.hpp>

// Clips a segment to the cylinder grown by `reach` with its rim left square: the meet of an endless
// tube and a slab. Fractions are true quotients, never products with a reciprocal, so that two
// that are equal on paper round alike and a touch at an edge is kept.
namespace tickarc::detail {

template <lane V>
struct interval {
  V enter;
  V leave;
};

/// The segment seen from above, against the circle of radius + reach.
template <lane V>
class tube_crossing {
 public:
  explicit tube_crossing(const local_sweep<V>& s) noexcept {
    const auto step = s.step();
    const V wide = (s.radius + s.reach) * (s.radius + s.reach);
    const V moment = s.from.x * step.y - s.from.y * step.x;
    starts_inside_ = flat_dot(s.from, s.from) <= wide;
    ends_inside_ = flat_dot(s.to, s.to) <= wide;
    speed_ = flat_dot(step, step);
    approach_ = -flat_dot(s.from, step);
    discriminant_ = speed_ * wide - moment * moment;
    noise_ = speed_ * wide * V(4 * epsilon<V>);
  }

  /// The same in three dimensions, against a sphere about the origin.
  tube_crossing(const basic_vec3<V>& from, const basic_vec3<V>& to, const V& radius) noexcept {
    const auto step = to - from;
    const V wide = radius * radius;
    const basic_vec3<V> moment = cross(from, step);
    starts_inside_ = dot(from, from) <= wide;
    ends_inside_ = dot(to, to) <= wide;
    speed_ = dot(step, step);
    approach_ = -dot(from, step);
    discriminant_ = speed_ * wide - dot(moment, moment);
    noise_ = speed_ * wide * V(4 * epsilon<V>);
  }

  [[nodiscard]] mask_of<V> starts_inside() const noexcept { return starts_inside_; }

  [[nodiscard]] mask_of<V> meets() const noexcept {
    const mask_of<V> passes =
        both(discriminant_ >= -noise_, lesser(approach_, speed_ - approach_) > V(0));
    return either(either(starts_inside_, ends_inside_), passes);
  }

  /// Only for lanes that meet. Rounding may put it a little outside [0, 1], but never wholly.
  [[nodiscard]] interval<V> span() const noexcept {
    const V half = sqrt(select(discriminant_ > noise_, discriminant_, V(0)));
    const V enter = lesser(approach_ - half, speed_) / nonzero(speed_);
    const V leave = abs(approach_ + half) / nonzero(speed_);
    return {select(starts_inside_, V(0), enter), select(ends_inside_, V(1), leave)};
  }

 private:
  // The crossings solve speed t^2 - 2 approach t + |from|^2 - wide = 0.
  V speed_;
  V approach_;
  V discriminant_;
  V noise_;  // A discriminant smaller than this is a tangent.
  mask_of<V> starts_inside_;
  mask_of<V> ends_inside_;
};

/// Whether the segment meets the tube and the slab, if not at once. Every rule's hits do. It takes
/// no root and no division.
template <lane V>
inline mask_of<V> comes_close(const local_sweep<V>& s, const tube_crossing<V>& tube) noexcept {
  return both(tube.meets(), both(greater(s.from.z, s.to.z) >= -s.reach,
                                 lesser(s.from.z, s.to.z) <= s.height + s.reach));
}

template <lane V>
inline mask_of<V> comes_close(const local_sweep<V>& s) noexcept {
  return comes_close(s, tube_crossing<V>(s));
}

/// When a coordinate is between `low` and `high`, within [0, 1]. Only for lanes where it ever is.
template <lane V>
inline interval<V> slab_span(const V& from, const V& to, const V& low, const V& high) noexcept {
  const V rise = nonzero(abs(to - from));
  const auto climb = [&](const V& z) { return abs(lesser(greater(z, low), high) - from); };
  return {climb(from) / rise, nonzero(climb(to)) / rise};
}

template <lane V>
inline interval<V> slab_span(const local_sweep<V>& s) noexcept {
  return slab_span<V>(s.from.z, s.to.z, -s.reach, s.height + s.reach);
}

template <lane V>
struct clipped {
  mask_of<V> hit;
  interval<V> span;
};

template <lane V>
inline clipped<V> clip(const local_sweep<V>& s, const mask_of<V>& active) noexcept {
  const tube_crossing<V> tube(s);
  const mask_of<V> close = both(active, comes_close(s, tube));
  if (!any(close)) return {close, {V(0), V(0)}};
  const interval<V> across = tube.span();
  const interval<V> along = slab_span(s);
  const interval<V> span{greater(across.enter, along.enter), lesser(across.leave, along.leave)};
  return {close && span.enter <= span.leave, span};
}

}  // namespace tickarc::detail
