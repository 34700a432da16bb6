#pragma once

#include <array>
#include <cstddef>

#include <tickarc/core/vec3.hpp>
#include <tickarc/probability/detail/quadrature/peak_finder.hpp>

// One frame of a bullet whose yaw is still open, against a moving capsule. The y axis is the shot's
// aim, and the origin is the muzzle's ground point.
namespace tickarc::detail {

/// The bullet's ground distance and height over the core's base, and the target's ground point.
template <lane V>
struct moment {
  V forward;
  V up;
  V x;
  V y;
};

template <lane V>
struct stride {
  chord<V> bullet{V(0), V(0), V(0), V(0)};
  chord<V> target{V(0), V(1), V(0), V(0)};  // On the ground: x and y, and their steps.

  [[nodiscard]] moment<V> at(const V& t) const noexcept {
    return {bullet.forward + t * bullet.run, bullet.up + t * bullet.rise,
            target.forward + t * target.run, target.up + t * target.rise};
  }
  /// One of so many equal parts.
  [[nodiscard]] stride part(int index, int count) const noexcept {
    const V share = splat<V>(1.0 / count);
    const moment<V> p = at(share * splat<V>(index));
    return {{p.forward, p.up, share * bullet.run, share * bullet.rise},
            {p.x, p.y, share * target.run, share * target.rise}};
  }
  void take(const mask_of<V>& lanes, const stride& other) noexcept {
    bullet.take(lanes, other.bullet);
    target.take(lanes, other.target);
  }
};

template <lane V>
struct separation {
  V squared;
  mask_of<V> closes;
};

template <lane V>
struct grazing_yaw {
  V sine;
  mask_of<V> touches;
  mask_of<V> widens;
};

struct moving_capsule {
  static constexpr double no_end = -2;

  double height;    ///< Of the core.
  double width;     ///< The capsule's radius and the bullet's.
  double leftmost;  ///< Sines of the yaw spread's ends.
  double rightmost;
  int halvings;  ///< Of a frame, in finding a peak.

  template <lane V>
  [[nodiscard]] V outside(const V& up) const noexcept {
    return up - clamped(up, V(0), V(height));
  }

  /// Of the headings that the spread can draw, the nearest to a ground point.
  template <lane V>
  [[nodiscard]] std::array<V, 2> nearest_heading(const V& x, const V& y) const noexcept {
    const V sine = clamped(x / sqrt(x * x + y * y), V(leftmost), V(rightmost));
    return {sine, sqrt(V(1) - sine * sine)};
  }

  /// From a bullet with heading (x, y) to the target's core.
  template <lane V>
  [[nodiscard]] separation<V> approach(const stride<V>& leg, const moment<V>& p, const V& x,
                                       const V& y) const noexcept {
    const basic_vec3<V> offset{p.forward * x - p.x, p.forward * y - p.y, outside(p.up)};
    const basic_vec3<V> velocity{leg.bullet.run * x - leg.target.run,
                                 leg.bullet.run * y - leg.target.rise, leg.bullet.rise};
    return {dot(offset, offset), dot(offset, velocity) < V(0)};
  }

  /// The yaw that just touches, to the left (-1) or right (1); the target's bearing if none does.
  template <lane V>
  [[nodiscard]] grazing_yaw<V> edge_at(const stride<V>& leg, const V& t,
                                       const V& sign) const noexcept {
    const moment<V> p = leg.at(t);
    const V distance = sqrt(p.x * p.x + p.y * p.y);
    const V over = outside(p.up);
    const V past = p.forward - distance;
    const V room = V(width * width) - over * over - past * past;
    const V s = greater(p.forward, V(width));
    const V scale = V(1) / (distance * s);
    const V level = V(0.5) * greater(room, V(0)) * scale;
    const V along = (V(1) - level) * scale * s;
    const V aside = sign * sqrt(level * (V(2) - level)) * scale * s;
    const V x = along * p.x + aside * p.y;
    return {sign * x, room > V(0), approach(leg, p, x, along * p.y - aside * p.x).closes};
  }

  /// Squared.
  template <lane V>
  [[nodiscard]] TICKARC_DETAIL_KERNEL V least_gap(const stride<V>& leg) const noexcept {
    const auto at = [&](const V& t) {
      const moment<V> p = leg.at(t);
      const auto [x, y] = nearest_heading(p.x, p.y);
      return approach(leg, p, x, y);
    };
    const auto [low, high] = bracket_peak<V>(halvings, [&](const V& t) { return at(t).closes; });
    return lesser(at(low).squared, at(high).squared);
  }

  /// To the left along one leg, and to the right along another. `no_end` if nothing touches.
  template <lane V>
  [[nodiscard]] TICKARC_DETAIL_KERNEL std::array<V, 2> furthest_ends(
      const stride<V>& left, const stride<V>& right) const noexcept {
    const auto edge = [&](std::size_t side, const V& t) {
      return side == 0 ? edge_at(left, t, V(-1)) : edge_at(right, t, V(1));
    };
    const auto brackets = bracket_peaks<V, 2>(
        halvings, [&](std::size_t side, const V& t) { return edge(side, t).widens; });
    std::array furthest{V(no_end), V(no_end)};
    for (const std::size_t side : {0, 1}) {
      for (const V& t : brackets[side]) {
        const grazing_yaw<V> end = edge(side, t);
        furthest[side] = select(end.touches, greater(furthest[side], end.sine), furthest[side]);
      }
    }
    return furthest;
  }

  template <lane V>
  [[nodiscard]] mask_of<V> may_touch(const stride<V>& leg) const noexcept {
    const moment<V> p = leg.at(V(0.5));
    const V slack =
        V(width) + V(0.5) * (abs(leg.bullet.run) + abs(leg.target.run) + abs(leg.target.rise));
    return abs(p.forward - sqrt(p.x * p.x + p.y * p.y)) <= slack &&
           abs(outside(p.up)) <= V(width) + V(0.5) * abs(leg.bullet.rise);
  }
};

}  // namespace tickarc::detail
