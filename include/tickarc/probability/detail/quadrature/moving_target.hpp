#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include <tickarc/flight/detail/fly.hpp>
#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/probability/detail/quadrature/moving_capsule.hpp>
#include <tickarc/scene/detail/track.hpp>

// The yaws at which one trajectory hits a moving capsule or sphere.
//
// At each moment the yaws that touch are an interval about the target's bearing. While bullet and
// target stay level with each other, those intervals join into one. Each of its ends is furthest
// out at the moment when a bullet flying along it stops closing on the target.
namespace tickarc::detail {

/// Which lanes fly a stride, and how it lies in the flight.
template <lane V>
struct stride_part {
  mask_of<V> flying;
  mask_of<V> ends;
  std::size_t frame;
  bool whole;  ///< It is all of that frame.
};

/// The shot and the track, which reaches to the shot's `max_frames`, must outlive it.
template <any_shot Shot, class Offsets>
class moving_silhouette {
 public:
  /// Of the precision, the error of a chance: the three spare halvings below leave less than this.
  static constexpr double error_share = 1.0 / 50;

  moving_silhouette(const Shot& fired, const Offsets& yaw, const rounded_cylinder<double>& body,
                    const track& moves, double precision)
      : shot_(&fired),
        moves_(&moves),
        yaw_(yaw),
        body_{body.height, body.rounding + fired.radius, std::sin(yaw.low()), std::sin(yaw.high()),
              0},
        start_(body.origin - vec3{fired.muzzle.x, fired.muzzle.y, -body.lift}),
        aim_(sine_and_cosine(fired.yaw.radians())),
        last_frame_(frames_allowed(fired)) {
    if (body.radius > 0 || !(body_.width > 0) || greater(yaw.high(), -yaw.low()) > 1) return;
    // An end is flat at its peak, so half as many digits of the moment are enough.
    body_.halvings = static_cast<int>(
        clamped(3 + std::log2(1 + (fired.speed + moves.top_speed()) / body_.width) -
                    std::log2(precision) / 2,
                8.0, 52.0));
    outlasted_ = !place_through(1);
  }

  /// False for a cylinder or a yaw spread of over a radian, and from when a flight has lasted until
  /// the target is no longer well in front of the muzzle, or could yet hit after the track's end.
  /// The other answers then mean nothing.
  [[nodiscard]] bool applies() const noexcept { return !places_.empty() && !outlasted_; }

  void end_flights_at(int frame) noexcept { last_frame_ = frame; }

  /// A trajectory can hit if its miss is at most this.
  [[nodiscard]] double width() const noexcept { return body_.width; }

  /// The least distance from the target's core at any yaw that the spread can draw.
  template <lane V>
  [[nodiscard]] TICKARC_DETAIL_KERNEL V miss(const V& forward_speed, const V& up_speed) {
    V least = splat<V>(1e60);
    peak_finder<V, stride<V>> watch;
    watch.rising = every_lane<V>(true);
    const auto settle = [&] {
      least = select(watch.holds, lesser(least, body_.least_gap(watch.kept)), least);
    };
    follow(forward_speed, up_speed, [&](const stride<V>& leg, const stride_part<V>& piece) {
      const auto closes = [&](std::size_t end) {
        const moment<V> p = leg.at(splat<V>(end));
        const vec3& known = headings_[piece.frame - 1 + end];
        const auto [x, y] =
            piece.whole ? std::array{V(known.x), V(known.y)} : body_.nearest_heading(p.x, p.y);
        return body_.approach(leg, p, x, y).closes;
      };
      watch.pass(leg, piece.flying, piece.ends, closes(0), closes(1), settle);
    });
    watch.flush(settle);
    return sqrt(least);
  }

  /// The chance that a trajectory's yaw is one that hits.
  template <lane V>
  [[nodiscard]] TICKARC_DETAIL_KERNEL V chance(const V& forward_speed, const V& up_speed) {
    // Each end is held as the sine of its yaw, negated on the left, so that both are maxima.
    const V none(moving_capsule::no_end);
    std::array<V, 2> ends{none, none};
    std::array<V, 2> held = ends;
    std::vector<std::array<V, 2>> earlier;  // No two of these overlap, nor one with that held.
    std::array<peak_finder<V, stride<V>>, 2> watches;
    // Both sides cost little more than one.
    const auto settle = [&] {
      const auto found = body_.furthest_ends(watches[0].kept, watches[1].kept);
      for (const std::size_t side : {0, 1}) {
        ends[side] = select(watches[side].holds, greater(ends[side], found[side]), ends[side]);
        watches[side].holds = every_lane<V>(false);
      }
    };
    // A new interval takes in all that it overlaps, and is then the one held.
    const auto close = [&](const mask_of<V>& lanes) {
      if (any(watches[0].holds || watches[1].holds)) settle();
      const mask_of<V> found = lanes && ends[0] + ends[1] > V(0);
      for (auto& one : earlier) take_in(one, ends, found);
      take_in(held, ends, found);
      if (const mask_of<V> apart = found && held[0] > none; any(apart)) {
        earlier.push_back({select(apart, held[0], none), select(apart, held[1], none)});
      }
      for (const std::size_t side : {0, 1}) {
        held[side] = select(found, ends[side], held[side]);
        ends[side] = select(lanes, none, ends[side]);
      }
    };
    follow(forward_speed, up_speed, [&](const stride<V>& leg, const stride_part<V>& piece) {
      const mask_of<V> level = piece.flying && body_.may_touch(leg);
      if (!any(level)) {
        for (auto& watch : watches) watch.rising = level;
        return;
      }
      const std::array start{body_.edge_at(leg, V(0), V(-1)), body_.edge_at(leg, V(0), V(1))};
      const std::array end{body_.edge_at(leg, V(1), V(-1)), body_.edge_at(leg, V(1), V(1))};
      const mask_of<V> returns = level && negated(start[0].touches) && start[0].widens;
      if (any(returns && (watches[0].holds || watches[1].holds || ends[0] > none))) close(returns);
      for (const std::size_t side : {0, 1}) {
        watches[side].pass(leg, level, piece.ends, start[side].widens, end[side].widens, settle);
      }
    });
    close(every_lane<V>(true));
    V total = share_between(held);
    for (const auto& one : earlier) total += share_between(one);
    return total;
  }

 private:
  /// Extends the tables to a frame. False if the target is not well in front until then: ahead by
  /// two widths and within 76 degrees of the aim, so that a yaw's sine tells which yaw it is.
  TICKARC_DETAIL_KERNEL bool place_through(std::size_t frame) {
    const auto [right, ahead] = aim_;
    while (places_.size() <= frame) {
      const vec3 p = start_ + (*moves_)[static_cast<int>(places_.size())];
      const vec3 place{p.x * ahead - p.y * right, p.x * right + p.y * ahead, p.z};
      if (place.y < 2 * body_.width || std::abs(place.x) > 4 * (place.y - 2 * body_.width)) {
        return false;
      }
      places_.push_back(place);
      const auto [x, y] = body_.nearest_heading(place.x, place.y);
      headings_.push_back({x, y, 0});
    }
    return true;
  }

  /// A target's distance from the muzzle bends within a frame. So one that keeps pace with the
  /// bullet can leave it and close in again, which the slopes at the frame's ends would not show.
  /// That frame is cut into parts in which the bend is under a 30,000th of the width.
  template <lane V>
  [[nodiscard]] int parts_of(const stride<V>& leg, const mask_of<V>& flying,
                             std::size_t frame) const noexcept {
    const vec3 drift = places_[frame] - places_[frame - 1];
    const double step = std::abs(drift.x) + std::abs(drift.y);
    const double nearest = lesser(places_[frame].y, places_[frame - 1].y);
    // The squared gap is convex unless its slope is small beside its bend.
    const V lead = greater(leg.bullet.run - V(step), V(0));
    const V gap = V(2 * (body_.width + step)) + abs(leg.bullet.run);
    const mask_of<V> keeps_pace = flying && lead * lead * V(nearest) < gap * V(step * step);
    if (!any(keeps_pace) || !any(keeps_pace && body_.may_touch(leg))) return 1;
    return static_cast<int>(
        lesser(std::ceil(step * 64 / std::sqrt(nearest * body_.width)), 1024.0));
  }

  template <lane V, class Visit>
  void follow(const V& forward_speed, const V& up_speed, const Visit& visit) {
    const planar_flight<V, Shot> bullets(*shot_, 0, (std::min)(last_frame_, shot_->max_frames));
    bullets.fly(forward_speed, up_speed, [&](const leg<V>& whole) {
      const leg<V> piece = bullets.cut(whole);
      const auto frame = static_cast<std::size_t>(piece.to_frame);
      if (frame >= places_.size() && !place_through(frame)) {
        outlasted_ = true;
        return every_lane<V>(false);
      }
      const vec3 from = places_[frame - 1];
      const vec3 drift = places_[frame] - from;
      const stride<V> all{
          {piece.from_forward, piece.from_up - V(from.z), piece.to_forward - piece.from_forward,
           piece.to_up - piece.from_up - piece.share * V(drift.z)},
          {V(from.x), V(from.y), piece.share * V(drift.x), piece.share * V(drift.y)}};
      const int parts = parts_of(all, piece.flying, frame);
      for (int i = 0; i < parts; ++i) {
        const mask_of<V> ends = piece.ends && every_lane<V>(i + 1 == parts);
        visit(parts == 1 ? all : all.part(i, parts),
              stride_part<V>{piece.flying, ends, frame, parts == 1});
      }
      if (piece.to_frame == shot_->max_frames && last_frame_ > piece.to_frame) {
        const vec3& to = places_[frame];
        const mask_of<V> escapes = piece.to_forward > V(std::hypot(to.x, to.y) + body_.width) &&
                                   piece.to_forward - piece.from_forward >= V(length(drift));
        outlasted_ = outlasted_ || any(piece.flying && negated(escapes));
      }
      return piece.flying;
    });
  }

  /// In the lanes where two intervals overlap, the second grows to hold both, and the first is
  /// gone.
  template <lane V>
  static void take_in(std::array<V, 2>& from, std::array<V, 2>& into,
                      const mask_of<V>& lanes) noexcept {
    const mask_of<V> joins = lanes && from[0] + into[1] >= V(0) && from[1] + into[0] >= V(0);
    for (const std::size_t side : {0, 1}) {
      into[side] = select(joins, greater(into[side], from[side]), into[side]);
      from[side] = select(joins, V(moving_capsule::no_end), from[side]);
    }
  }

  template <lane V>
  [[nodiscard]] TICKARC_DETAIL_KERNEL V share_between(const std::array<V, 2>& ends) const {
    const mask_of<V> counts = ends[0] + ends[1] > V(0);
    if (!any(counts)) return V(0);
    const auto below = [&](const V& sine) { return yaw_.cdf(asin(clamped(sine, V(-1), V(1)))); };
    return select(counts, below(ends[1]) - below(-ends[0]), V(0));
  }

  const Shot* shot_;
  const track* moves_;
  Offsets yaw_;
  moving_capsule body_;
  vec3 start_;
  std::pair<double, double> aim_;  // The sine and cosine of the shot's yaw.
  int last_frame_;
  std::vector<vec3> places_;    // Of the core's base, for as many frames as were flown.
  std::vector<vec3> headings_;  // The nearest to each of them.

  bool outlasted_ = false;
};

}  // namespace tickarc::detail
