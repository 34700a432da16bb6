#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <tickarc/collision/shapes.hpp>
#include <tickarc/flight/detail/fly.hpp>
#include <tickarc/probability/detail/quadrature/peak_finder.hpp>

// How wide a standing, round target looks to one trajectory. docs/quadrature.md derives it.
//
// A bullet at ground distance s and height z touches the target at all yaws within psi of it, where
// 1 - cos psi = (w(z)^2 - (s - d)^2) / (2 s d). That is its `level`. A trajectory's level is the
// greatest along it, and none exceeds `top`, the level of a shot that passes the full width.
//
// Integration works on `miss` = sqrt(top - level), which grows about in proportion to the distance
// from the target's widest part, hit or not. So edges are easy to solve for, and a strip of hits
// shows as a valley from far away. Through the widest part it goes on below zero.
namespace tickarc::detail {

/// The legs of a flight that decide its miss. They are not yet cut at the floor.
template <lane V>
struct passage {
  chord<V> peak;     ///< The last that set out towards a higher level.
  chord<V> abreast;  ///< The one that comes level with the target, or else the last.
  chord<V> farthest;
  V earlier;  ///< The least miss at any peak before.
};

class silhouette {
 public:
  template <solid Shape>
  silhouette(const Shape& shape, const vec3& muzzle, double bullet_radius) noexcept {
    const auto body = as_rounded(shape);
    const vec3 offset{body.origin.x - muzzle.x, body.origin.y - muzzle.y, 0};
    bearing_ = offset.x == 0 && offset.y >= 0 ? 0 : std::atan2(offset.x, offset.y);
    bottom_ = body.origin.z + body.lift;
    top_ = bottom_ + body.height;
    core_ = body.radius;
    rounding_ = greater(body.rounding + bullet_radius, 1e-11 * core_);
    width_ = core_ + rounding_;
    distance_ = greater(length(offset), 1e-9 * width_ + 1e-30);
    tangent_ = std::sqrt(greater((distance_ - width_) * (distance_ + width_), 0.0));
    top_level_ = tangent_ > 0 ? width_ * width_ / (distance_ * (distance_ + tangent_)) : 2;
    depth_scale_ = tangent_ > 0 ? 1 / std::sqrt(2 * tangent_ * distance_) : 0;
    const double over = muzzle.z - clamped(muzzle.z, bottom_, top_);
    const double out = greater(distance_ - core_, 0.0);
    holds_muzzle_ = out * out + over * over <= rounding_ * rounding_;
  }

  /// The same target, for the part of a flight that is blown back past the muzzle.
  [[nodiscard]] silhouette from_behind() const noexcept {
    silhouette other = *this;
    other.bearing_ += std::numbers::pi;
    other.side_ = -side_;
    return other;
  }

  /// The same, which sets a flag when it follows a flight that is blown back so.
  [[nodiscard]] silhouette reporting_to(bool& blown_back) const noexcept {
    silhouette other = *this;
    other.blown_back_ = &blown_back;
    return other;
  }

  [[nodiscard]] double bearing() const noexcept { return bearing_; }
  [[nodiscard]] double top_level() const noexcept { return top_level_; }
  [[nodiscard]] bool holds_muzzle() const noexcept { return holds_muzzle_; }
  /// The least ground distance at which a bullet can touch.
  [[nodiscard]] double nearest() const noexcept { return distance_ - width_; }
  /// Whether a range of trajectories shares the top level.
  [[nodiscard]] bool has_plateau() const noexcept { return tangent_ > 0 && top_ > bottom_; }

  /// With `hits_only`, legs that end short of the target are passed over. That is quicker, and
  /// overstates the miss only of a trajectory that cannot hit. `outlasts`, if given, is set when a
  /// bullet is still closing on the target at the library's frame limit.
  template <lane V, any_shot Shot>
  [[nodiscard]] TICKARC_DETAIL_FLAT passage<V> follow(const planar_flight<V, Shot>& bullets,
                                                      const V& forward_speed, const V& up_speed,
                                                      bool hits_only, bool* outlasts) const {
    const V zero = splat<V>(0);
    const auto none = [] { return chord<V>{V(0), V(0), V(0), V(0)}; };
    passage<V> kept{none(), none(), none(), splat<V>(1e30)};
    gradient<V> behind{zero, zero};
    mask_of<V> rising = every_lane<V>(true);
    mask_of<V> first = rising;
    const V unseen = splat<V>(hits_only ? nearest() : -1e300);
    const V before = splat<V>(hits_only || core_ == 0 ? distance_ + width_ : tangent_);
    const auto idle = [&](const leg<V>& flown) {
      const leg<V>& piece = on_this_side<Shot>(flown);
      // The level peaks later if it still grows at the leg's end.
      const V reached = greater(piece.from_forward, piece.to_forward);
      return all(reached < unseen) ||
             all(reached < before &&
                 gradient_at(piece.to_forward, piece.to_up).rises_along(chord_of(piece)));
    };
    bullets.fly_past(idle, forward_speed, up_speed, [&](const leg<V>& flown) {
      const leg<V>& piece = on_this_side<Shot>(flown);
      const chord<V> now = chord_of(piece);
      const mask_of<V> climbs = first || (piece.flying && behind.rises_along(now));
      if (any(climbs && negated(rising))) [[unlikely]] {
        const chord<V> passed = kept.peak;  // A copy, so that `kept` can stay in registers.
        kept.earlier = lesser(kept.earlier, miss_along(passed, bullets.floor()));
      }
      kept.peak.take(climbs, now);
      if (!hits_only) {
        kept.farthest.take(first || (piece.flying && now.forward >= kept.farthest.forward), now);
        if (core_ > 0) {
          kept.abreast.take(first || (piece.flying && now.forward <= splat<V>(tangent_)), now);
        }
      }
      first = every_lane<V>(false);
      behind = gradient_at(piece.to_forward, piece.to_up);
      rising = behind.rises_along(now);
      if (piece.to_frame == frame_limit && outlasts != nullptr) [[unlikely]] {
        // At a slower pace than this, drag has brought it to rest.
        const mask_of<V> moves = abs(now.run) + abs(now.rise) > splat<V>(1e-12 * distance_);
        *outlasts = *outlasts || any(piece.flying && rising && moves);
      }
      // A lob that passes high above may yet come down just behind, which is the nearer miss.
      const V lead = hits_only ? zero : greater(piece.to_up - splat<V>(top_ + width_), zero);
      const mask_of<V> onward = rising || piece.to_forward <= splat<V>(distance_ + width_) + lead;
      return forward_only<decltype(Shot::flight)> ? onward : piece.flying;
    });
    return {kept.peak, kept.abreast, kept.farthest, kept.earlier};
  }

  /// Of a flight that was followed with the same `hits_only`.
  template <lane V>
  [[nodiscard]] V miss(const passage<V>& kept, const V& floor, bool hits_only) const noexcept {
    const V zero = splat<V>(0);
    V least = lesser(kept.earlier, miss_along(kept.peak, floor));
    if (hits_only) return least;
    // Wholly above or below a cylinder, the gradient leads only towards its height. That finds
    // every hit, but may stop far from a near miss, and would leave cliffs in the miss.
    if (core_ > 0) {
      const V share =
          clamped(share_to_tangent(kept.abreast), zero, kept.abreast.share_above(floor));
      const V level = level_at(kept.abreast, share);
      least = lesser(least, sqrt(greater(splat<V>(top_level_) - level, zero)));
    }
    if (all(least >= zero)) return least;
    // A shot that lands just past the tangent point is only just on the plateau.
    const chord<V>& last = kept.farthest;
    const V range = last.forward + last.share_above(floor) * greater(last.run, zero);
    const V beyond = clamped(range - splat<V>(tangent_), zero, splat<V>(width_));
    return greater(least, -beyond * splat<V>(depth_scale_));
  }

  /// Calls `visit(frame, miss)` for each frame that hits, and with a wider window than all before.
  template <any_shot Shot, class Visit>
  TICKARC_DETAIL_FLAT void miss_by_frame(const Shot& fired, int frames, double forward_speed,
                                         double up_speed, const Visit& visit) const {
    // Straight frames that end short of the target are flown as one leg.
    const double short_of =
        lesser<double>(nearest() / greater(forward_speed, 1e-300) - 1e-6, frames);
    const planar_flight<double, Shot> bullet(fired, static_cast<int>(greater(short_of, 0.0)),
                                             frames);
    double best_level = -1;
    const auto idle = [&](const leg<double>& piece) { return piece.to_forward < nearest(); };
    bullet.fly_past(idle, forward_speed, up_speed, [&](const leg<double>& piece) {
      const auto [near_end, far_end] = std::minmax(piece.from_forward, piece.to_forward);
      if (near_end > distance_ + width_) return !forward_only<decltype(Shot::flight)>;
      const chord<double> now = chord_of(piece);
      if (far_end < nearest() ||
          (best_level >= 0 && !gradient_at(now.forward, now.up).rises_along(now))) {
        return true;
      }
      const double miss = greater(miss_along(now, bullet.floor()), 0.0);
      if (const double level = top_level_ - miss * miss; level >= 0 && level > best_level) {
        best_level = level;
        visit(piece.to_frame, miss);
      }
      return miss > 0;
    });
  }

 private:
  /// A leg with its distances measured towards the target, from where it passes the muzzle if so.
  template <any_shot Shot, lane V>
  [[nodiscard]] decltype(auto) on_this_side(const leg<V>& flown) const noexcept {
    if constexpr (forward_only<decltype(Shot::flight)>) {
      return flown;
    } else {
      if (blown_back_ != nullptr && any(flown.flying && flown.to_forward < V(0))) {
        *blown_back_ = true;
      }
      leg<V> piece = flown;
      piece.from_forward *= splat<V>(side_);
      piece.to_forward *= splat<V>(side_);
      const mask_of<V> passes = piece.from_forward < V(0) && piece.to_forward > V(0);
      if (any(passes)) {
        const V run = select(passes, piece.to_forward - piece.from_forward, V(1));
        const V share = select(passes, -piece.from_forward / run, V(0));
        piece.from_up += share * (piece.to_up - piece.from_up);
        piece.from_forward = select(passes, V(0), piece.from_forward);
      }
      return piece;
    }
  }

  template <lane V>
  static chord<V> chord_of(const leg<V>& piece) noexcept {
    return {piece.from_forward, piece.from_up, piece.to_forward - piece.from_forward,
            piece.to_up - piece.from_up};
  }

  /// The direction in which the level grows.
  template <lane V>
  struct gradient {
    V forward;
    V up;
    [[nodiscard]] mask_of<V> rises_along(const chord<V>& leg) const noexcept {
      return forward * leg.run + up * leg.rise > splat<V>(0);
    }
  };

  /// The signed height above or below the widest part.
  template <lane V>
  [[nodiscard]] V outside(const V& up) const noexcept {
    return up - clamped(up, splat<V>(bottom_), splat<V>(top_));
  }

  template <lane V>
  [[nodiscard]] V off_axis(const V& forward) const noexcept {
    return greater(forward, splat<V>(1e-9 * distance_));
  }

  template <lane V>
  [[nodiscard]] gradient<V> gradient_at(const V& forward, const V& up) const noexcept {
    const V s = off_axis(forward);
    const V over = outside(up);
    const V bulge_squared = splat<V>(rounding_ * rounding_) - over * over;
    const V pull = splat<V>(distance_ * distance_) - s * s;
    if (core_ == 0) return {pull - bulge_squared, -(s + s) * over};
    const V bulge = sqrt(greater(bulge_squared, splat<V>(1e-100)));
    const V wide = splat<V>(core_) + bulge;
    return {bulge * (pull - wide * wide), -(s + s) * over * wide};
  }

  template <lane V>
  [[nodiscard]] V level_at(const chord<V>& leg, const V& share) const noexcept {
    const V zero = splat<V>(0);
    const V s = off_axis(leg.forward + share * leg.run);
    const V over = outside(leg.up + share * leg.rise);
    const V past = s - splat<V>(distance_);
    const V bulge_squared = splat<V>(rounding_ * rounding_) - over * over;
    V room = splat<V>(core_ * core_) - past * past;
    if (core_ > 0) {
      room = select(bulge_squared >= zero,
                    room + splat<V>(2 * core_) * sqrt(greater(bulge_squared, zero)),
                    lesser(room, zero));
    }
    return (room + bulge_squared) / (splat<V>(2 * distance_) * s);
  }

  template <lane V>
  [[nodiscard]] V share_to_tangent(const chord<V>& leg) const noexcept {
    const V run = select(abs(leg.run) > splat<V>(1e-150), leg.run, splat<V>(1e-150));
    return (splat<V>(tangent_) - leg.forward) / run;
  }

  /// Where a leg's level peaks against a sphere at a height on the axis: a quadratic.
  template <lane V>
  [[nodiscard]] V sphere_peak(const chord<V>& leg, const V& height) const noexcept {
    const V zero = splat<V>(0);
    const V s = off_axis(leg.forward);
    const V over = leg.up - height;
    const V past = s - splat<V>(distance_);
    const V room = splat<V>(rounding_ * rounding_) - over * over - past * past;
    const V slope = greater(-(s + s) * (over * leg.rise + past * leg.run) - room * leg.run, zero);
    const V span = leg.run * leg.run + leg.rise * leg.rise;
    const V divisor = span * s + sqrt(greater(span * (span * s * s + leg.run * slope), zero));
    return slope / greater(divisor, splat<V>(1e-150));
  }

  /// The same against a rounded rim, which has no closed form.
  template <lane V>
  [[nodiscard]] V rim_level(const chord<V>& leg) const noexcept {
    // At a sharp rim the peak is a corner, and the error falls only as fast as the step.
    // So 48 halvings there, and 28 at a rounded one, both leave about 1e-14.
    const auto [low, high] = bracket_peak<V>(rounding_ > 1e-2 * core_ ? 28 : 48, [&](const V& t) {
      return gradient_at(leg.forward + t * leg.run, leg.up + t * leg.rise).rises_along(leg);
    });
    return greater(level_at(leg, low), level_at(leg, high));
  }

  template <lane V>
  [[nodiscard]] TICKARC_DETAIL_KERNEL V miss_along(const chord<V>& leg,
                                                   const V& floor) const noexcept {
    const V zero = splat<V>(0);
    const V end = leg.share_above(floor);
    const V to_tangent = share_to_tangent(leg);
    const V share = clamped(to_tangent, zero, end);
    const V up = leg.up + share * leg.rise;
    const V depth = lesser(up - splat<V>(bottom_), splat<V>(top_) - up);
    const mask_of<V> beside = depth >= zero;
    const mask_of<V> through = beside && share == to_tangent && splat<V>(tangent_) > zero;
    const V inside = -depth * splat<V>(depth_scale_);
    if (all(through)) return inside;

    V level = zero;
    if (core_ == 0) {
      level = level_at(leg, select(beside, share, lesser(sphere_peak(leg, up - outside(up)), end)));
    } else {
      level = level_at(leg, share);
      if (!all(beside)) {
        const chord<V> flown{leg.forward, leg.up, end * leg.run, end * leg.rise};
        level = select(beside, level, rim_level(flown));
      }
    }
    return select(through, inside, sqrt(greater(splat<V>(top_level_) - level, zero)));
  }

  double bearing_;
  double distance_;
  double bottom_;  // The core's heights and radius, and how far the grown target reaches past it.
  double top_;
  double core_;
  double rounding_;
  double width_;
  double tangent_;  // The ground distance at which a shot at the widest yaw grazes the side.
  double top_level_;
  double depth_scale_;
  double side_ = 1;  // The sign of `forward` where the flight meets it.
  bool* blown_back_ = nullptr;
  bool holds_muzzle_;
};

}  // namespace tickarc::detail
