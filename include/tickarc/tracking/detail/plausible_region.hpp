#pragma once

#include <cmath>

#include <tickarc/tracking/detail/course.hpp>
#include <tickarc/tracking/detail/exact/exact_predictor.hpp>
#include <tickarc/tracking/detail/filter/filtered_predictor.hpp>

namespace tickarc::detail {

/// Float32's rounding can lift a fitted retention of 1 by up to this. A greater one grows.
inline constexpr double steady_retention = 1.001;

/// What is known of a body after its newest frame.
struct body_evidence {
  const exact_predictor& exact;
  const filtered_predictor& filtered;
  /// The game's own velocity, or zero.
  coordinates reported;
  bool noisy;

  [[nodiscard]] double newest(int axis) const noexcept { return filtered.samples()[0].at[axis]; }
};

/// Where a body can plausibly get to, by the range that it has covered and the speeds it has had.
class plausible_region {
 public:
  /// No prediction leaves these, at any horizon.
  [[nodiscard]] const position_bounds& bounds() const noexcept { return bounds_; }

  void update(const body_evidence& seen) noexcept {
    bounds_ = {};
    for (int axis = 0; axis < most_axes; ++axis) {
      top_speeds_[axis] = greater(top_speeds_[axis], seen.filtered.samples().borne_out_speed(axis));
      const filtered_axis* const own = seen.filtered.axis(axis);
      if (own == nullptr) {
        covered_.include(axis, seen.newest(axis));
      } else if (const hypothesis& run = own->filter().leader(); run.age >= 1) {
        // A position that the next one has not borne out may be an outlier.
        covered_.include(axis, run.state.mean.x);
      }
      bound(seen, axis);
    }
  }

  [[nodiscard]] bool visited(int axis, double position, double slack) const noexcept {
    return position >= covered_.low[axis] - slack && position <= covered_.high[axis] + slack;
  }

  /// Whether the body has passed the level at which it rested and all others that it has been at,
  /// and falls on by a law. No floor is known that could stop it.
  [[nodiscard]] bool falls_clear(const body_evidence& seen, int axis) const noexcept {
    const ground_sense& ground = seen.exact.state().recent.grounds[axis];
    const axis_track& track = seen.exact.state().tracks[axis];
    const law_curve& curve = track.now.curve;
    const double down = ground.down();
    if (seen.noisy || !track.decided() || down * ground.way_back(curve.position) >= 0) return false;
    const double lowest = down > 0 ? covered_.high[axis] : covered_.low[axis];
    const double same = seen.exact.rounding().same();
    return down * (curve.position + curve.next - lowest) > same &&
           down * (curve.next - curve.last) > -same && curve.k <= steady_retention;
  }

  /// A teleport taken for a speed or recalled as a move, or a growing law that a few positions
  /// happen to fit.
  [[nodiscard]] bool wild(const body_evidence& seen, int axis, int frames,
                          double position) const noexcept {
    if (!seen.exact.any_ended() || seen.filtered.top_speed() == 0) return false;
    const axis_track& track = seen.exact.state().tracks[axis];
    const law_curve& curve = track.now.curve;
    const double top =
        greater(top_speeds_[axis], lesser(seen.filtered.top_speed(), std::abs(curve.next)));
    double speed = greater(top, std::abs(seen.reported[axis]));
    if (track.now.verified && std::abs(curve.k) <= 1) speed = greater(speed, std::abs(curve.next));
    if (track.now.verified || track.is_given(seen.exact.laws(axis))) {
      speed += std::abs(curve.c) * frames / 2;
    }
    const double reach = greater(speed * frames, longest_leap * top);
    return !(std::abs(position - seen.newest(axis)) <= wild_speed * reach);
  }

  /// Beyond a surface off which the body has bounced twice, and beyond all that it has covered.
  [[nodiscard]] bool through_surface(const filtered_predictor& filtered, int axis,
                                     double position) const noexcept {
    const filtered_axis* const own = filtered.axis(axis);
    if (own == nullptr) return false;
    const double slack = 0.5 * filtered.speed();
    const auto stops = [&](const rebound_rule& wall) {
      return wall.confirmed && wall.restitution > 0.25 && wall.depth(position) > slack;
    };
    return (position < covered_.low[axis] && stops(own->walls().below)) ||
           (position > covered_.high[axis] && stops(own->walls().above));
  }

 private:
  /// No guess is believed that needs this many times the axis's top speed, and as many times the
  /// longest leap.
  static constexpr double wild_speed = 1.5;
  /// In top speeds. A longer leap is a respawn, which costs too much to expect in vain.
  static constexpr double longest_leap = 5;
  /// Fitted. The bounds are the range covered, widened by a share of it that starts at the sum of
  /// these and falls to the first as laws are seen to end, and by these frames of the present
  /// speed.
  static constexpr double least_margin = 0.5;
  static constexpr double early_margin = 4;
  static constexpr double margin_frames = 12;
  /// In noises. Over less, a law that is drawn out for long is mostly their work.
  static constexpr double plain_range = 100;

  /// Of noisy positions: no law has ended, and this axis's stands far out of the noise.
  [[nodiscard]] bool first_law_is_plain(const body_evidence& seen, int axis) const noexcept {
    const filtered_axis* const own = seen.filtered.axis(axis);
    return seen.noisy && seen.filtered.runs() == 0 && own != nullptr &&
           own->filter().leader().age + 1 >= deciding_samples &&
           covered_.high[axis] - covered_.low[axis] > plain_range * seen.filtered.noise(axis);
  }

  /// Until a law has been seen to end, nothing speaks against the first going on for ever,
  /// unless it is a jump: that will not go far below where it began.
  void bound(const body_evidence& seen, int axis) noexcept {
    const filtered_predictor& filtered = seen.filtered;
    const double ended = seen.noisy ? 1 + filtered.runs() : seen.exact.ended_moving();
    const double back = seen.exact.state().recent.grounds[axis].way_back(seen.newest(axis));
    const bool only_told = filtered.axis(axis) == nullptr && seen.exact.laws(axis).given() > 0;
    if ((ended == 0 && back == 0) || only_told || first_law_is_plain(seen, axis)) return;
    const double here = seen.noisy ? filtered.position(axis, 0) : seen.newest(axis);
    const double low = lesser(covered_.low[axis], here);
    const double high = greater(covered_.high[axis], here);
    const double speed =
        greater(filtered.samples().borne_out_speed(axis), std::abs(seen.reported[axis]));
    const double margin = (high - low) * (least_margin + early_margin / greater(ended, 1.0)) +
                          2 * filtered.speed() + margin_frames * speed;
    if (ended > 0 || back < 0) bounds_.low[axis] = low - margin;
    if (ended > 0 || back > 0) bounds_.high[axis] = high + margin;
    if (falls_clear(seen, axis)) make_room_to_fall(seen.exact, axis);
  }

  /// A first fall goes on for ever, whatever the other axes have done. A later one is followed
  /// through the stepped frames.
  void make_room_to_fall(const exact_predictor& exact, int axis) noexcept {
    const double down = exact.state().recent.grounds[axis].down();
    bounds_.include(axis, exact.ended_moving(axis) == 0 ? down * position_bounds::infinity
                                                        : exact.across_gap(axis, stepped_frames));
  }

  position_bounds covered_ = position_bounds::none();
  position_bounds bounds_;
  coordinates top_speeds_{};
};

}  // namespace tickarc::detail
