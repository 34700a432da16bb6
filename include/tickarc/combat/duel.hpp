#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include <tickarc/combat/kill.hpp>
#include <tickarc/core/check.hpp>
#include <tickarc/numeric/normal_cdf.hpp>

namespace tickarc {

/// The ends of a duel, for its first side. They add up to 1.
struct duel_odds {
  double win = 0;
  double lose = 0;
  double trade = 0;    ///< Both die.
  double neither = 0;  ///< Both outlive the other's burst.
};

namespace detail {

/// The chance that `ours` kills by the frame at which the lethal shot of `theirs` would leave.
inline double kills_first(const kill_distribution& ours, const kill_distribution& theirs,
                          int head_start) {
  double chance = 0;
  double lethal_fired = 0;
  std::size_t next = 0;
  for (std::size_t frame = 0; frame < ours.by_frame.size(); ++frame) {
    while (next < theirs.fired.size() &&
           theirs.fired[next] + head_start < static_cast<int>(frame)) {
      lethal_fired += theirs.by_shot.at(next++);
    }
    chance += ours.by_frame[frame] * (std::max)(1 - lethal_fired, 0.0);
  }
  return chance;
}

inline duel_odds odds_of_duel(const kill_distribution& first, const kill_distribution& second,
                              int head_start) {
  duel_odds odds{.win = kills_first(first, second, head_start),
                 .lose = kills_first(second, first, -head_start),
                 .neither = first.survival * second.survival};
  odds.trade = (std::max)(1 - (odds.win + odds.lose) - odds.neither, 0.0);
  return odds;
}

inline void require_head_start(int frames) {
  require_between("head_start", frames, -last_kill_frame, last_kill_frame);
}

}  // namespace detail

/// Two sides fire at each other, the first starting `head_start` frames earlier (negative: later).
/// A side that dies fires no shot from that frame on, but its shots in the air still land.
inline duel_odds duel(const kill_distribution& first, const kill_distribution& second,
                      int head_start = 0) {
  detail::require_head_start(head_start);
  return detail::odds_of_duel(first, second, head_start);
}

/// As duel(), when the head start is normal about `head_start`, and rounded to whole frames.
/// `sigma` is its standard deviation, up to 600: for two sides' reactions, their hypot.
inline duel_odds noisy_duel(const kill_distribution& first, const kill_distribution& second,
                            int head_start, double sigma) {
  detail::require_head_start(head_start);
  detail::require_between("sigma", sigma, 0, 600);
  // Beyond five standard deviations lies 3e-7 on each side, which goes to the last frame.
  const auto widest = static_cast<int>(std::ceil(5 * sigma));
  duel_odds odds;
  double below = 0;
  for (int offset = -widest; offset <= widest; ++offset) {
    const double by_now = offset < widest ? detail::standard_normal_cdf((offset + 0.5) / sigma) : 1;
    const double weight = by_now - std::exchange(below, by_now);
    const duel_odds one = detail::odds_of_duel(first, second, head_start + offset);
    odds = {odds.win + weight * one.win, odds.lose + weight * one.lose,
            odds.trade + weight * one.trade, one.neither};
  }
  return odds;
}

}  // namespace tickarc
