#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tickarc/combat/kill.hpp>
#include <tickarc/probability/estimate.hpp>

namespace tickarc {
namespace detail {

struct odds_access;

[[noreturn]] inline void reject_part(std::string_view name) {
  throw std::invalid_argument("the scene has no part named \"" + std::string(name) + "\"");
}

[[noreturn]] inline void reject_kill() {
  throw std::invalid_argument("the chance of a kill needs the target's health");
}

}  // namespace detail

struct part_odds {
  std::string name;
  estimate chance;  ///< That one given projectile's first event is a part of this name.
};

/// What one attack does to a scene.
class attack_odds {
 public:
  estimate hit;         ///< Some projectile's first event is a part.
  estimate any_damage;  ///< The attack deals damage, blasts included.
  /// Its tolerance is the estimator's, times the most that the attack can deal.
  estimate mean_damage;
  std::optional<estimate> kill;  ///< It deals at least the scene's `health`, if there is one.
  std::vector<part_odds> parts;  ///< Each name once, in the scene's order.

  /// Element n is the chance that the first hit comes during frame n, counted from 1.
  std::vector<double> by_frame;
  /// Element n is the chance of dealing exactly n, up to the most that the attack can deal.
  std::vector<double> by_damage;
  /// Each running sum of those two lists is within this, which is not held to the tolerance.
  double list_error = 0;
  /// The chance that a projectile runs out of frames when it is not yet sure to miss.
  double out_of_frames = 0;

  /// Throws std::invalid_argument if no part has the name.
  [[nodiscard]] const estimate& part(std::string_view name) const {
    const auto found = std::ranges::find(parts, name, &part_odds::name);
    if (found == parts.end()) detail::reject_part(name);
    return found->chance;
  }

 private:
  friend struct detail::odds_access;
  // How the chance of having dealt each damage changes in each frame. A change may be negative.
  std::vector<shot_outcome> arrivals_;
  [[maybe_unused]] bool computed_ = false;
};

struct detail::odds_access {
  static auto& arrivals(auto& odds) noexcept { return odds.arrivals_; }
  static auto& computed(auto& odds) noexcept { return odds.computed_; }
};

}  // namespace tickarc
