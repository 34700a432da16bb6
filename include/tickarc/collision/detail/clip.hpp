#pragma once

#include <limits>

#include <tickarc/collision/detail/local_sweep.hpp>

// Clips a segment to the cylinder grown by `reach` with its rim left square: the meet of an endless
// tube and a slab. Fractions are true quotients, never products with a reciprocal, so that two
// that are equal on paper round alike and a touch at an edge is kept.
namespace tickarc::detail {

template <lane V>
inline constexpr scalar_of<V> epsilon = std::numeric_limits<scalar_of<V>>::epsilon();

/// `value`, or the least normal number if that is greater: a divisor that gives no NaN.
template <lane V>
inline V nonzero(const V& value) noexcept {
  return greater(value, V((std::numeric_limits<scalar_of<V>>::min)()));
}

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

  [[nodiscard]] mask_of<V> starts_inside() const noexcept { return starts_inside_; }

  /// Needs no root and no division.
  [[nodiscard]] mask_of<V> meets() const noexcept {
    return starts_inside_ || ends_inside_ ||
           (discriminant_ >= -noise_ && approach_ > V(0) && approach_ < speed_);
  }

  /// Within [0, 1]. Only for lanes that meet.
  [[nodiscard]] interval<V> span() const noexcept {
    const V root = sqrt(select(discriminant_ > noise_, discriminant_, V(0)));
    const auto fraction = [&](const V& scaled) {
      return clamped(scaled / nonzero(speed_), V(0), V(1));
    };
    return {select(starts_inside_, V(0), fraction(approach_ - root)),
            select(ends_inside_, V(1), fraction(approach_ + root))};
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

template <lane V>
inline mask_of<V> meets_slab(const local_sweep<V>& s) noexcept {
  return greater(s.from.z, s.to.z) >= -s.reach && lesser(s.from.z, s.to.z) <= s.height + s.reach;
}

/// Within [0, 1]. Only for lanes that meet the slab.
template <lane V>
inline interval<V> slab_span(const local_sweep<V>& s) noexcept {
  const V rise = nonzero(abs(s.to.z - s.from.z));
  const V top = s.height + s.reach;
  const V enter = abs(clamped(s.from.z, -s.reach, top) - s.from.z) / rise;
  const V last = clamped(s.to.z, -s.reach, top);
  return {enter, select(last == s.to.z, V(1), abs(last - s.from.z) / rise)};
}

template <lane V>
struct clipped {
  mask_of<V> hit;
  interval<V> span;
};

template <lane V>
inline clipped<V> clip(const local_sweep<V>& s, const mask_of<V>& active) noexcept {
  const tube_crossing<V> tube(s);
  const mask_of<V> close = active && meets_slab(s) && tube.meets();
  if (!any(close)) return {close, {V(0), V(0)}};
  const interval<V> across = tube.span();
  const interval<V> along = slab_span(s);
  const interval<V> both{greater(across.enter, along.enter), lesser(across.leave, along.leave)};
  return {close && both.enter <= both.leave, both};
}

}  // namespace tickarc::detail
