#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/games/splatoon3/weapon.hpp>
#include <tickarc/probability/best_aim.hpp>
#include <tickarc/probability/hit_probability.hpp>
#include <tickarc/probability/kill.hpp>

namespace tickarc::detail::weapons {

/// A front end's estimator, which picks one of the library's at run time. It gives the one to
/// search with as `searcher()`, and its plan for whole attacks as `attacks`.
template <class Estimator>
inline constexpr bool picks_estimator = false;

/// A shot matters only if the target is alive when it leaves, so an estimator may err on it by its
/// tolerance divided by that chance. This spares a sampler most of a long burst.
template <class Estimator>
Estimator relaxed(Estimator method, [[maybe_unused]] double alive) {
  if constexpr (requires { method.tolerance = 1.0; }) {
    const double allowed = method.tolerance / (std::max)(alive, 1e-12);
    method.tolerance = (std::max)(method.tolerance, (std::min)(allowed, 0.01));
  }
  return method;
}

/// Gives an attack's outcomes from its state, and from the chance that the target is still alive.
using outcome_function =
    std::function<std::vector<shot_outcome>(const splatoon3::firing_state&, double)>;

/// A whole burst, in which bias grows and a jump fades. Attacks that are alike are asked for once.
inline kill_distribution follow_burst(const splatoon3::weapon& gun,
                                      const splatoon3::firing_state& state, int health,
                                      const outcome_function& outcomes_of) {
  const auto identity = [&](const splatoon3::firing_state& now) {
    const projectile first = weapon_access::attack(gun, now).projectiles.front();
    // A held Squeezer's first shot is in another mode, and a brush's swings alternate.
    const bool other =
        weapon_access::fires_default(gun, now) ||
        (gun.kind() == splatoon3::weapon_class::brush && now.shot.value_or(1) % 2 == 0);
    return std::array{first.yaw.mean, first.yaw.extent, first.yaw.bias, first.start.z,
                      other ? 1.0 : 0.0};
  };
  std::vector<fired_shot> burst;
  std::map<decltype(identity(state)), std::size_t> known;
  for (const int frame : gun.firing_frames(state)) {
    splatoon3::firing_state now = state;
    now.shot = (std::min)(state.shot.value_or(1) + static_cast<int>(burst.size()), largest_count);
    if (state.frames_since_jump) {
      now.frames_since_jump = (std::min)(*state.frames_since_jump + frame, largest_count);
    }
    const auto [alike, fresh] = known.emplace(identity(now), burst.size());
    health_chances target(fresh ? health : 1);
    for (std::size_t i = 0; fresh && i < burst.size(); ++i) target.take(burst[i], frame);
    burst.push_back(
        {frame, fresh ? outcomes_of(now, target.alive()) : burst[alike->second].outcomes});
  }
  return kills_of(burst, health);
}

/// `by_frame` is that of hit_probability_by_frame().
inline std::vector<shot_outcome> direct_hits(const splatoon3::weapon& gun,
                                             const splatoon3::firing_state& state,
                                             const std::vector<double>& by_frame) {
  std::vector<shot_outcome> outcomes;
  for (std::size_t n = 1; n < by_frame.size(); ++n) {
    const auto flight = static_cast<int>(n);
    if (by_frame[n] > 0) outcomes.push_back({flight, gun.damage(flight, state), by_frame[n]});
  }
  return outcomes;
}

}  // namespace tickarc::detail::weapons

namespace tickarc::splatoon3 {

/// How many shots and frames a burst takes to splat a player at full health. The burst starts with
/// shot `state.shot` (the first if empty), which leaves at frame 0. Bias grows and a jump fades as
/// it goes on; aim and target are the same for every shot. The result is exact, but for the
/// estimator's error in each shot's chance to hit. Only direct hits count: an `engagement` also
/// counts blasts, and takes the weapons that have no shot().
template <target Target, estimator<weapon::shot_type, Target> Estimator = automatic<>>
kill_distribution time_to_splat(const weapon& gun, angle pitch, const Target& body,
                                const firing_state& state = {}, const Estimator& method = {}) {
  using namespace detail::weapons;
  return follow_burst(gun, state, player_health, [&](const firing_state& now, double alive) {
    return direct_hits(
        gun, now, hit_probability_by_frame(gun.shot(pitch, now), body, relaxed(method, alive)));
  });
}

/// The same at the pitch and the yaw that best_aim() found.
template <target Target, estimator<weapon::shot_type, Target> Estimator = automatic<>>
kill_distribution time_to_splat(const weapon& gun, const best_shot& aim, const Target& body,
                                firing_state state = {}, const Estimator& method = {}) {
  state.yaw = aim.yaw;
  return time_to_splat(gun, aim.pitch, body, state, method);
}

}  // namespace tickarc::splatoon3
