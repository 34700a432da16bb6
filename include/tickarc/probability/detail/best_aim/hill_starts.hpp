#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/best_aim/aim_climber.hpp>

// Which of the aims that were found lie on hills of their own.
namespace tickarc::detail {

struct ranked_aim {
  found_aim found;
  double value;
};

struct hill_start {
  ranked_aim aim;
  aim_angles to_better{};      ///< The way to the nearest aim that is better.
  double isolation = largest;  ///< Its length.
  bool apart = false;          ///< A valley lies on that way.
};

/// Those that are farthest from any better one come first. `ranked` has the best first.
inline std::vector<hill_start> by_isolation(std::span<const ranked_aim> ranked) {
  std::vector<hill_start> starts;
  for (std::size_t i = 0; i < ranked.size() && ranked[i].value >= ranked[0].value / 4; ++i) {
    hill_start& start = starts.emplace_back(hill_start{ranked[i]});
    const aim_angles here = ranked[i].found.aim;
    for (const ranked_aim& better : ranked.first(i)) {
      const aim_angles there = better.found.aim;
      const aim_angles way{there.pitch - here.pitch,
                           std::remainder(there.yaw - here.yaw, 2 * std::numbers::pi)};
      if (const double length = std::abs(way.pitch) + std::abs(way.yaw); length < start.isolation) {
        start.isolation = length;
        start.to_better = way;
      }
    }
  }
  std::ranges::sort(starts, std::greater{},
                    [](const hill_start& one) { return std::pair(one.isolation, one.aim.value); });
  return starts;
}

/// Sets `apart` where the value falls by more than `depth`, and returns how often it does.
inline std::size_t find_valleys(std::span<hill_start> starts, const aim_function& f, double depth) {
  // Not the middle, which in a regular pattern is the top of a third hill.
  constexpr std::array shares{0.3, 0.55};
  std::vector<aim_angles> between;
  for (const hill_start& one : starts) {
    const auto [pitch, yaw] = one.aim.found.aim;
    for (const double share : shares) {
      between.push_back({pitch + share * one.to_better.pitch, yaw + share * one.to_better.yaw});
    }
  }
  const std::vector<double> values = f(between);
  for (std::size_t i = 0; i < values.size(); ++i) {
    hill_start& one = starts[i / shares.size()];
    one.apart = one.apart || values[i] < one.aim.value - depth;
  }
  return static_cast<std::size_t>(std::ranges::count_if(starts, &hill_start::apart));
}

}  // namespace tickarc::detail
