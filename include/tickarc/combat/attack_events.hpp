#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <tickarc/combat/detail/prepared_attack.hpp>
#include <tickarc/scene/first_event.hpp>

namespace tickarc {

/// As for a shot, with the attack's fuse, and the damage that the one projectile deals.
template <class Shot, detail::target_or_scene Target>
[[nodiscard]] event first_event(const projectile_attack<Shot>& made, const Target& where,
                                std::size_t move = 0) {
  const detail::prepared_attack<double> prepared(
      made, detail::with_only_move(detail::as_scene(where), move));
  return detail::event_tracer(prepared.geometry, prepared.rules.of_events).unperturbed();
}

/// As for a shot. Each event is one projectile of an attack of its own.
template <class Shot, detail::target_or_scene Target>
[[nodiscard]] std::vector<event> sample_events(const projectile_attack<Shot>& made,
                                               const Target& where, std::size_t count,
                                               std::uint64_t seed = 0) {
  const detail::prepared_attack<double> prepared(made, detail::as_scene(where));
  return detail::event_tracer(prepared.geometry, prepared.rules.of_events).at_random(count, seed);
}

}  // namespace tickarc
