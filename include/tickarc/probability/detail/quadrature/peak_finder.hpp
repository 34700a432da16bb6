#pragma once

#include <array>
#include <cstddef>

#include <tickarc/core/lane.hpp>

namespace tickarc::detail {

/// Follows a quantity that has one peak along any straight leg, and is costly to maximise there.
/// Its slopes, which are cheap, pick out the legs that hold a peak of the whole flight. Each lane
/// keeps its leg until some lane meets another, so that one maximisation usually serves a batch.
template <lane V, class Chord>
struct peak_finder {
  Chord kept{};
  mask_of<V> holds = every_lane<V>(false);
  mask_of<V> rising = holds;

  /// `settle()` must maximise over `kept`, in the lanes of `holds`.
  template <class Settle>
  void pass(const Chord& leg, const mask_of<V>& flying, const mask_of<V>& ends,
            const mask_of<V>& rises_at_start, const mask_of<V>& rises_at_end,
            const Settle& settle) {
    const mask_of<V> turns = (rising || rises_at_start) && negated(rises_at_end);
    const mask_of<V> peaks = flying && (turns || (rises_at_end && ends));
    rising = rises_at_end;
    if (!any(peaks)) return;
    if (any(peaks && holds)) flush(settle);
    kept.take(peaks, leg);
    holds = holds || peaks;
  }

  template <class Settle>
  void flush(const Settle& settle) {
    if (any(holds)) settle();
    holds = every_lane<V>(false);
  }
};

/// A straight leg, from a start and by a step.
template <lane V>
struct chord {
  V forward;
  V up;
  V run;
  V rise;

  void take(const mask_of<V>& lanes, const chord& other) noexcept {
    forward = select(lanes, other.forward, forward);
    up = select(lanes, other.up, up);
    run = select(lanes, other.run, run);
    rise = select(lanes, other.rise, rise);
  }

  /// The share of it that is flown before a floor, which the start is not below.
  [[nodiscard]] V share_above(const V& floor) const noexcept {
    const V room = floor - up;
    const mask_of<V> lands = rise < room;
    return select(lands, room, V(1)) / select(lands, rise, V(1));
  }
};

/// Brackets the peaks on [0, 1] of several things, whose slopes `rises(which, t)` tells. All lanes
/// bisect together, and the things take turns, so that the processor overlaps their steps.
template <lane V, std::size_t Count, class Rises>
std::array<std::array<V, 2>, Count> bracket_peaks(int halvings, const Rises& rises) {
  std::array<std::array<V, 2>, Count> brackets;
  brackets.fill({V(0), V(1)});
  V step(1);
  for (int i = 0; i < halvings; ++i) {
    step *= splat<V>(0.5);
    for (std::size_t which = 0; which < Count; ++which) {
      V& low = brackets[which][0];
      low = select(rises(which, low + step), low + step, low);
    }
  }
  for (auto& [low, high] : brackets) high = low + step;
  return brackets;
}

template <lane V, class Rises>
std::array<V, 2> bracket_peak(int halvings, const Rises& rises) {
  return bracket_peaks<V, 1>(halvings, [&](std::size_t, const V& t) { return rises(t); }).front();
}

}  // namespace tickarc::detail
