#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include <tickarc/games/splatoon3/engagement.hpp>

// The chance of a hit in an engagement that differs from another by its brake rule alone.
namespace tickarc::detail::weapons {

/// Ten times the error of a rough estimate.
inline constexpr double notable_brake_gap = 0.1;

/// As hit() gives it, or with `to_splat` at the aim of fire(), but with no search for a steeper aim
/// to name. Empty without an aim.
inline std::optional<double> chance_at_own_aim(const splatoon3::engagement& side, double distance,
                                               bool to_splat) {
  const prepared_engagement& fight = engagement_access::prepared(side);
  const chosen_aim aim = fight.asked.aim == splatoon3::aim_method::best
                             ? choose_aim(fight, distance, {to_splat})
                             : chosen_aim{side.aim(distance)};
  const std::optional<estimate> found =
      aim.chance ? aim.chance : side.hit(distance, aim.aim).chance();
  return found ? std::optional(found->value) : std::nullopt;
}

/// The same for `rival`, but also empty where a quick look shows no notable gap to `aimed`, which
/// is `own`'s and has a chance.
inline std::optional<double> rival_chance(const splatoon3::engagement& rival,
                                          const splatoon3::engagement& own,
                                          const splatoon3::aimed_shot& aimed, bool to_splat) {
  using splatoon3::aim_method;
  // Nearer than this share of the range, a player's aim makes up for any rule.
  constexpr double last_stretch = 0.75;
  const prepared_engagement& fight = engagement_access::prepared(rival);
  const double distance = aimed.distance();
  const double shorter =
      (std::min)(fight.touch_reach(), engagement_access::prepared(own).touch_reach());
  const bool adapts = fight.asked.aim != aim_method::fixed && fight.asked.target.elevation <= 0;
  if (adapts && distance < last_stretch * shorter) return {};
  if (fight.asked.aim != aim_method::best) return chance_at_own_aim(rival, distance, to_splat);
  if (distance > rival.reach()) return 0;
  if (fight.asked.maximize == splatoon3::aim_goal::hit) {
    const double chance = aimed.chance()->value;
    const bool may_gain = most_chance(fight, distance) > chance + notable_brake_gap;
    if (chance <= notable_brake_gap && !may_gain) return {};
    if (chance > notable_brake_gap) {
      // One estimate at the same aim spares a search, unless it shows the rule at work.
      const double gain = rival.hit(distance, aimed.aim()).chance()->value - chance;
      if (std::abs(gain) < notable_brake_gap / (may_gain ? 4 : 1)) return {};
    }
  }
  return chance_at_own_aim(rival, distance, to_splat);
}

}  // namespace tickarc::detail::weapons
