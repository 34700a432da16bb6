#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>
#include <vector>

#include <tickarc/combat/attack_odds.hpp>
#include <tickarc/combat/kill.hpp>
#include <tickarc/scene/scene.hpp>

namespace tickarc {

/// The time to a kill when attack i leaves at `frames[i]` and does as `odds[i]` says. The last of
/// the odds holds for any further attacks. Attacks are independent: each draws its own aim error
/// and its own move of the target. Health goes up to 1,000,000, and frames up to 100,000. The odds
/// must be from outcomes() or best_aim(), and a change to their members has no effect.
[[nodiscard]] inline kill_distribution attacks_to_kill(std::span<const attack_odds> odds,
                                                       const std::vector<int>& frames, int health) {
  detail::require_between("health", health, 1, detail::damage_limit);
  detail::require_positive("the number of odds", static_cast<double>(odds.size()));
  for (const attack_odds& one : odds) {
    if (!detail::odds_access::computed(one)) {
      throw std::invalid_argument(
          "the odds are not from outcomes() or best_aim(); give chances of your own as "
          "fired_shots");
    }
  }
  std::vector<fired_shot> burst;
  burst.reserve(frames.size());
  for (const int frame : frames) burst.push_back({frame, {}});
  detail::validate_burst(burst);
  for (std::size_t i = 0; i < burst.size(); ++i) {
    burst[i].outcomes = detail::odds_access::arrivals(i < odds.size() ? odds[i] : odds.back());
  }
  return detail::kills_of(burst, health);
}

/// The same attack at each of the frames.
[[nodiscard]] inline kill_distribution attacks_to_kill(const attack_odds& odds,
                                                       const std::vector<int>& frames, int health) {
  return attacks_to_kill(std::span(&odds, 1), frames, health);
}

}  // namespace tickarc
