#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <tickarc/games/splatoon3/weapon.hpp>

namespace tickarc::splatoon3 {

/// A side is empty where that weapon has no such value, as when it lacks a mode.
struct parameter_change {
  std::string key;
  std::optional<double> before;
  std::optional<double> after;
};

/// The values in which two weapons differ. Spelling out a default is no change.
inline std::vector<parameter_change> changes(const weapon& before, const weapon& after) {
  std::vector<parameter_change> all;
  for (const parameter& old : before.parameters()) all.push_back({old.key, old.value});
  for (const parameter& now : after.parameters()) {
    const auto found = std::ranges::find(all, now.key, &parameter_change::key);
    (found != all.end() ? *found : all.emplace_back(parameter_change{now.key})).after = now.value;
  }
  std::erase_if(all, [](const parameter_change& both) { return both.before == both.after; });
  return all;
}

}  // namespace tickarc::splatoon3
