#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include <tickarc/aim/target.hpp>
#include <tickarc/flight/detail/fly.hpp>
#include <tickarc/probability/detail/peak_watch.hpp>

// The yaws at which one trajectory hits a moving capsule or sphere.
//
// At each moment the yaws that touch are an interval about the target's bearing. While bullet and
// target stay level with each other, those intervals join into one. Each of its ends is furthest
// out at the moment when a bullet flying along it stops closing on the target.
namespace tickarc::detail {

/// The shot must outlive it. Its y axis is the shot's aim, and its origin the muzzle's ground
/// point.
template <any_shot Shot, class Offsets>
class moving_silhouette {
 public:
  moving_silhouette(const Shot& fired, const Offsets& yaw, const rounded_cylinder<double>& body,
                    const track& moves, double precision)
      : shot_(&fired),
        yaw_(yaw),
        leftmost_(std::sin(yaw.low())),
        rightmost_(std::sin(yaw.high())),
        height_(body.height),
        width_(body.rounding + fired.radius) {
    const auto [right, ahead] = sine_and_cosine(fired.yaw.radians());
    const vec3 start = body.origin - vec3{fired.muzzle.x, fired.muzzle.y, -body.lift};
    if (body.radius > 0 || !(width_ > 0) || greater(yaw.high(), -yaw.low()) > 1) return;
    // An end is flat at its peak, so half as many digits of the moment are enough.
    halvings_ = static_cast<int>(
        clamped(5 + std::log2(1 + fired.speed / width_) - std::log2(precision) / 2, 8.0, 52.0));
    places_.reserve(static_cast<std::size_t>(fired.max_frames) + 1);
    for (int frame = 0; frame <= fired.max_frames; ++frame) {
      const vec3 p = start + moves[frame];
      const vec3 place{p.x * ahead - p.y * right, p.x * right + p.y * ahead, p.z};
      if (place.y < 2 * width_ || std::abs(place.x) > 4 * (place.y - 2 * width_)) break;
      places_.push_back(place);
      const auto [x, y] = nearest_heading(place.x, place.y);
      headings_.push_back({x, y, 0});
    }
  }

  /// False for a cylinder or a yaw spread of over a radian, and from when a flight has lasted until
  /// the target is no longer well in front of the muzzle. The other answers then mean nothing.
  [[nodiscard]] bool applies() const noexcept { return places_.size() > 1 && !outlasted_; }

  /// A trajectory can hit if its miss is at most this.
  [[nodiscard]] double width() const noexcept { return width_; }

  /// The least distance from the target's core at any yaw that the spread can draw.
  template <lane V>
  [[nodiscard]] V miss(const V& forward_speed, const V& up_speed) {
    const auto nearest = [&](const stride<V>& leg, const V& t) {
      const vec<V> p = leg.at(t);
      const auto [x, y] = nearest_heading(p.x, p.y);
      return approach(leg, p, x, y);
    };
    V least = splat<V>(1e60);
    peak_watch<V, stride<V>> watch;
    watch.rising = V(1) > V(0);
    const auto settle = [&] {
      const auto closes = [&](const V& t) { return nearest(watch.kept, t).closes; };
      for (const V& t : bracket_peak<V>(halvings_, closes)) {
        least = select(watch.holds, lesser(least, nearest(watch.kept, t).squared), least);
      }
    };
    follow(forward_speed, up_speed, [&](const stride<V>& leg, const detail::leg<V>& piece) {
      const auto closes = [&](const V& t, int frame) {
        const vec3& heading = headings_[static_cast<std::size_t>(frame)];
        return approach(leg, leg.at(t), V(heading.x), V(heading.y)).closes;
      };
      watch.pass(leg, piece.flying, piece.ends, closes(V(0), piece.from_frame),
                 closes(V(1), piece.to_frame), settle);
    });
    watch.flush(settle);
    return sqrt(least);
  }

  /// The chance that a trajectory's yaw is one that hits.
  template <lane V>
  [[nodiscard]] V chance(const V& forward_speed, const V& up_speed) {
    // Each end is held as the sine of its yaw, negated on the left, so that both are maxima.
    const V none(-2);
    std::array<V, 2> ends{none, none};
    std::array<V, 2> held = ends;
    V total(0);
    std::array<peak_watch<V, stride<V>>, 2> watches;
    const auto settle = [&](std::size_t side) {
      return [&, side] {
        const stride<V>& leg = watches[side].kept;
        const auto widens = [&](const V& t) { return edges(leg, t)[side].widens; };
        for (const V& t : bracket_peak<V>(halvings_, widens)) {
          const edge<V> end = edges(leg, t)[side];
          ends[side] =
              select(watches[side].holds && end.touches, greater(ends[side], end.sine), ends[side]);
        }
      };
    };
    // A new interval joins the one held, or replaces it once that is counted.
    const auto close = [&](const mask_of<V>& lanes) {
      for (const std::size_t side : {0, 1}) watches[side].flush(settle(side));
      const mask_of<V> found = lanes && ends[0] + ends[1] > V(0);
      const mask_of<V> apart = found && (ends[0] + held[1] < V(0) || ends[1] + held[0] < V(0));
      total += share_between(held, apart);
      for (const std::size_t side : {0, 1}) {
        held[side] =
            select(apart, ends[side], select(found, greater(held[side], ends[side]), held[side]));
        ends[side] = select(lanes, none, ends[side]);
      }
    };
    follow(forward_speed, up_speed, [&](const stride<V>& leg, const detail::leg<V>& piece) {
      const mask_of<V> level = piece.flying && may_touch(leg);
      if (!any(level)) {
        for (auto& watch : watches) watch.rising = level;
        return;
      }
      const auto start = edges(leg, V(0));
      const auto end = edges(leg, V(1));
      const mask_of<V> returns = level && negated(start[0].touches) && start[0].widens;
      if (any(returns && (watches[0].holds || watches[1].holds || ends[0] > none))) close(returns);
      for (const std::size_t side : {0, 1}) {
        watches[side].pass(leg, level, piece.ends, start[side].widens, end[side].widens,
                           settle(side));
      }
    });
    const mask_of<V> every = V(1) > V(0);
    close(every);
    return total + share_between(held, every);
  }

 private:
  /// The bullet's ground distance and height over the core's base, and the target's ground point.
  template <lane V>
  struct vec {
    V forward;
    V up;
    V x;
    V y;
  };

  template <lane V>
  struct stride {
    chord<V> bullet;
    chord<V> target{V(0), V(1), V(0), V(0)};  // On the ground: x and y, and their steps.

    [[nodiscard]] vec<V> at(const V& t) const noexcept {
      return {bullet.forward + t * bullet.run, bullet.up + t * bullet.rise,
              target.forward + t * target.run, target.up + t * target.rise};
    }
    void take(const mask_of<V>& lanes, const stride& other) noexcept {
      bullet.take(lanes, other.bullet);
      target.take(lanes, other.target);
    }
  };

  template <lane V>
  struct gap {
    V squared;
    mask_of<V> closes;
  };

  template <lane V>
  struct edge {
    V sine;
    mask_of<V> touches;
    mask_of<V> widens;
  };

  template <lane V, class Visit>
  void follow(const V& forward_speed, const V& up_speed, const Visit& visit) {
    fly(*shot_, forward_speed, up_speed, 0, [&](const leg<V>& piece) {
      const auto frame = static_cast<std::size_t>(piece.to_frame);
      if (frame >= places_.size()) {
        outlasted_ = true;
        return V(0) > V(0);
      }
      const vec3& from = places_[frame - 1];
      const vec3 drift = places_[frame] - from;
      visit(stride<V>{{piece.from_forward, piece.from_up - V(from.z),
                       piece.to_forward - piece.from_forward,
                       piece.to_up - piece.from_up - piece.share * V(drift.z)},
                      {V(from.x), V(from.y), piece.share * V(drift.x), piece.share * V(drift.y)}},
            piece);
      return piece.flying;
    });
  }

  template <lane V>
  [[nodiscard]] V outside(const V& up) const noexcept {
    return up - clamped(up, V(0), V(height_));
  }

  /// Of the headings that the spread can draw, the nearest to a ground point.
  template <lane V>
  [[nodiscard]] std::array<V, 2> nearest_heading(const V& x, const V& y) const noexcept {
    const V sine = clamped(x / sqrt(x * x + y * y), V(leftmost_), V(rightmost_));
    return {sine, sqrt(V(1) - sine * sine)};
  }

  /// From a bullet with heading (x, y) to the target's core.
  template <lane V>
  [[nodiscard]] gap<V> approach(const stride<V>& leg, const vec<V>& p, const V& x,
                                const V& y) const noexcept {
    const basic_vec3<V> offset{p.forward * x - p.x, p.forward * y - p.y, outside(p.up)};
    const basic_vec3<V> velocity{leg.bullet.run * x - leg.target.run,
                                 leg.bullet.run * y - leg.target.rise, leg.bullet.rise};
    return {dot(offset, offset), dot(offset, velocity) < V(0)};
  }

  /// The left and right yaws that just touch; both are the target's bearing if none does.
  template <lane V>
  [[nodiscard]] std::array<edge<V>, 2> edges(const stride<V>& leg, const V& t) const noexcept {
    const vec<V> p = leg.at(t);
    const V distance = sqrt(p.x * p.x + p.y * p.y);
    const V over = outside(p.up);
    const V past = p.forward - distance;
    const V room = V(width_ * width_) - over * over - past * past;
    const V s = greater(p.forward, V(width_));
    const V scale = V(1) / (distance * s);
    const V level = V(0.5) * greater(room, V(0)) * scale;
    const V along = (V(1) - level) * scale * s;
    const V aside = sqrt(level * (V(2) - level)) * scale * s;
    const auto turned = [&](double sign) -> edge<V> {
      const V x = along * p.x + V(sign) * aside * p.y;
      return {V(sign) * x, room > V(0),
              approach(leg, p, x, along * p.y - V(sign) * aside * p.x).closes};
    };
    return {turned(-1), turned(1)};
  }

  template <lane V>
  [[nodiscard]] mask_of<V> may_touch(const stride<V>& leg) const noexcept {
    const vec<V> p = leg.at(V(0.5));
    const V slack =
        V(width_) + V(0.5) * (abs(leg.bullet.run) + abs(leg.target.run) + abs(leg.target.rise));
    return abs(p.forward - sqrt(p.x * p.x + p.y * p.y)) <= slack &&
           abs(outside(p.up)) <= V(width_) + V(0.5) * abs(leg.bullet.rise);
  }

  template <lane V>
  [[nodiscard]] V share_between(const std::array<V, 2>& ends, const mask_of<V>& lanes) const {
    const mask_of<V> counts = lanes && ends[0] + ends[1] > V(0);
    if (!any(counts)) return V(0);
    const auto below = [&](const V& sine) { return yaw_.cdf(asin(clamped(sine, V(-1), V(1)))); };
    return select(counts, below(ends[1]) - below(-ends[0]), V(0));
  }

  const Shot* shot_;
  Offsets yaw_;
  double leftmost_;  // Sines of the yaw spread's ends.
  double rightmost_;
  double height_;
  double width_;
  std::vector<vec3> places_;    // Of the core's base, for as long as it is well in front.
  std::vector<vec3> headings_;  // The nearest to each of them.
  int halvings_ = 0;
  bool outlasted_ = false;
};

}  // namespace tickarc::detail
