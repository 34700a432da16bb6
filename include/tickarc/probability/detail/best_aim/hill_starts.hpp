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

inline std::vector<ranked_aim> unranked(std::span<const found_aim> found) {
  std::vector<ranked_aim> ranked(found.size());
  std::ranges::transform(found, ranked.begin(),
                         [](const found_aim& one) { return ranked_aim{one, 0}; });
  return ranked;
}

/// Gives each its value, and puts the best first.
inline void rank_by(const aim_function& f, std::vector<ranked_aim>& ranked) {
  std::vector<aim_angles> aims(ranked.size());
  std::ranges::transform(ranked, aims.begin(), [](const ranked_aim& one) { return one.found.aim; });
  const std::vector<double> values = f(aims);
  for (std::size_t i = 0; i < ranked.size(); ++i) ranked[i].value = values[i];
  std::ranges::sort(ranked, std::greater{}, &ranked_aim::value);
}

struct hill_start {
  ranked_aim aim;
  aim_angles to_better{};      ///< The way to the nearest aim that is better.
  double isolation = largest;  ///< Its length.
  bool apart = false;          ///< A valley lies on that way.
};

inline aim_angles way_between(aim_angles from, aim_angles to) noexcept {
  return {to.pitch - from.pitch, std::remainder(to.yaw - from.yaw, 2 * std::numbers::pi)};
}

/// Those that are farthest from any better one come first. `ranked` has the best first.
inline std::vector<hill_start> by_isolation(std::span<const ranked_aim> ranked) {
  std::vector<hill_start> starts;
  for (std::size_t i = 0; i < ranked.size() && ranked[i].value >= ranked[0].value / 4; ++i) {
    hill_start& start = starts.emplace_back(hill_start{ranked[i]});
    const aim_angles here = ranked[i].found.aim;
    for (const ranked_aim& better : ranked.first(i)) {
      const aim_angles way = way_between(here, better.found.aim);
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

/// The aims midway between each two patches of `hits`. An even spread that just covers both does
/// best there, on a narrow step between two plateaus.
inline std::vector<found_aim> between_patches(std::span<const found_aim> hits) {
  constexpr std::size_t most_patches = 16;
  // A search leaves a patch once it is a few cells across.
  constexpr double widest = 16;
  std::vector<std::pair<found_aim, double>> patches;  // The mean of so many hits.
  for (const found_aim& hit : hits) {
    const auto holds = [&](const auto& patch) {
      const auto [pitch, yaw] = way_between(patch.first.aim, hit.aim);
      return std::hypot(pitch, yaw) <= widest * lesser(hit.scale, patch.first.scale);
    };
    if (const auto patch = std::ranges::find_if(patches, holds); patch != patches.end()) {
      auto& [middle, count] = *patch;
      const auto [pitch, yaw] = way_between(middle.aim, hit.aim);
      count += 1;
      middle.aim = {middle.aim.pitch + pitch / count, middle.aim.yaw + yaw / count};
      middle.scale = lesser(middle.scale, hit.scale);
    } else if (patches.size() < most_patches) {
      patches.emplace_back(hit, 1);
    }
  }
  std::vector<found_aim> midways;
  for (std::size_t i = 0; i < patches.size(); ++i) {
    const found_aim& one = patches[i].first;
    for (const auto& [other, count] : std::span(patches).first(i)) {
      const auto [pitch, yaw] = way_between(one.aim, other.aim);
      midways.push_back(
          {{one.aim.pitch + pitch / 2, one.aim.yaw + yaw / 2}, lesser(one.scale, other.scale), 0});
    }
  }
  return midways;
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
