#pragma once

#include <cstddef>
#include <stdexcept>
#include <utility>

#include <tickarc/combat/attack_odds.hpp>
#include <tickarc/combat/detail/prepared_attack.hpp>
#include <tickarc/probability/hit_probability.hpp>

namespace tickarc {
namespace detail {

/// The mean damage is sampled as a share of the most.
inline estimate in_units(estimate share, std::size_t total, const damage_rules& rules) noexcept {
  if (total == total_index::mean_damage) {
    share.value *= rules.most;
    share.error *= rules.most;
  }
  return share;
}

/// `read(index)` is one of the totals, with its error.
template <class Read>
attack_odds make_odds(scene_estimates found, const damage_rules& rules, const part_names& parts,
                      const Read& read) {
  attack_odds odds;
  odds_access::computed(odds) = true;
  odds.hit = read(total_index::hit);
  odds.any_damage = read(total_index::any_damage);
  odds.mean_damage = in_units(read(total_index::mean_damage), total_index::mean_damage, rules);
  if (rules.health) odds.kill = read(total_index::kill);
  for (std::size_t i = 0; i < parts.names.size(); ++i) {
    odds.parts.push_back({parts.names[i], read(total_index::first_group + i)});
  }
  odds.list_error = greater(found.frame_error, found.damage_error);
  odds.out_of_frames = found.value(total_index::timed_out);
  odds.by_frame = std::move(found.mean.by_frame);
  if (odds.by_frame.empty()) odds.by_frame = {0};
  odds.by_damage = std::move(found.mean.by_damage);
  odds.by_damage.resize(static_cast<std::size_t>(rules.most) + 1);
  for (const auto& [key, change] : found.mean.arrivals.entries()) {
    const pellet_outcome arrival = pellet_outcome::of(key);
    odds_access::arrivals(odds).push_back({arrival.frame, arrival.damage, change});
  }
  return odds;
}

template <lane V>
attack_odds sample_odds(const prepared_attack<V>& prepared, const sampling_plan& plan) {
  const auto found =
      sample_scene(prepared.geometry, prepared.geometry.aim, prepared.rules, plan, {});
  return make_odds(found, prepared.rules, prepared.parts,
                   [&](std::size_t index) { return plan.estimate_of(found, index); });
}

/// Throws unless every answer follows from the chance of a hit.
template <class Shot>
void require_hits_tell_all(const projectile_attack<Shot>& made, const scene& where) {
  const auto unlike = [&](const part& one) {
    return one.name != where.parts.front().name || one.multiplier != where.parts.front().multiplier;
  };
  if (made.pellets > 1 || !made.falloff.empty() || !made.blast.damage.empty() || made.blast.fuse ||
      std::ranges::any_of(where.parts, unlike)) {
    throw std::invalid_argument(
        "this estimator gives only the chance of a hit, which does not settle pellets, falloff, "
        "blasts or unlike parts; use sobol or the default estimator");
  }
}

template <lane V>
attack_odds odds_of_hits(const prepared_attack<V>& prepared, const estimate& hit,
                         const std::vector<double>& by_frame) {
  const damage_rules& rules = prepared.rules;
  keyed_sums chances;
  chances.add(0, 1 - hit.value);
  for (std::size_t frame = 1; frame < by_frame.size(); ++frame) {
    const pellet_outcome one{static_cast<int>(frame), rules.most, pellet_outcome::first_part};
    if (by_frame[frame] > 0) chances.add(one.key(), by_frame[frame]);
  }
  attack_collector collector(rules, true);
  collector.add(chances, 1, 1);
  scene_estimates found;
  found.mean = std::move(collector.sums);
  found.frame_error = hit.error;
  // The estimator does not say how many shots ran out of frames, and the fewest samples do.
  const sampling_problem<V> problem(prepared.geometry, {});
  found.mean.totals[total_index::timed_out] =
      sample_projectiles(problem, {0, replicate_count * block_size, 0, 1}, {total_index::hit})
          .value(total_index::timed_out);
  found.errors.resize(found.mean.totals.size());
  return make_odds(found, rules, prepared.parts, [&](std::size_t index) {
    const bool needs_damage = index == total_index::any_damage || index == total_index::mean_damage;
    const int needed = index == total_index::kill ? rules.health.value_or(0) : int{needs_damage};
    return rules.most >= needed ? hit : estimate{0, 0, true, hit.method};
  });
}

}  // namespace detail

/// All that an attack does to a target or a scene, from the same flights.
///
/// An estimator that gives only the chance of a hit, as quadrature and a user's own do, serves
/// where all else follows from that: one projectile with no falloff or blast, and parts that share
/// one name and multiplier. Elsewhere it throws std::invalid_argument.
template <class Shot, detail::target_or_scene Target, class Estimator = automatic<>>
[[nodiscard]] attack_odds outcomes(const projectile_attack<Shot>& made, const Target& body,
                                   const Estimator& method = {}) {
  const scene& where = detail::as_scene(body);
  if constexpr (detail::sampling_estimator<Estimator>) {
    using traits = detail::sampler_traits<Estimator>;
    const detail::sampling_plan plan = traits::plan(method);
    return detail::sample_odds(
        detail::prepared_attack<typename traits::lane_type>(made, where, method.rule), plan);
  } else {
    const detail::prepared_attack<native_lane<double>> prepared(made, where);
    detail::require_hits_tell_all(made, where);
    return detail::odds_of_hits(prepared, hit_probability(made.shot, body, method),
                                hit_probability_by_frame(made.shot, body, method));
  }
}

/// Of an attack of this one shot, with a damage of 1.
template <detail::any_shot Shot, detail::target_or_scene Target, class Estimator = automatic<>>
[[nodiscard]] attack_odds outcomes(const Shot& fired, const Target& body,
                                   const Estimator& method = {}) {
  return outcomes(projectile_attack<Shot>{fired}, body, method);
}

}  // namespace tickarc
