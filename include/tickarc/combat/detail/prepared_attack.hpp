#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <tickarc/combat/detail/event_damage.hpp>
#include <tickarc/probability/detail/sampling/scene_chances.hpp>

namespace tickarc::detail {

/// The parts' names, each once and in order, and which of them each part has.
struct part_names {
  std::vector<std::string> names;
  std::vector<std::size_t> groups;

  explicit part_names(const scene& where) {
    std::map<std::string_view, std::size_t> known;
    for (const part& one : where.parts) {
      const auto [found, is_new] = known.emplace(one.name, names.size());
      if (is_new) names.push_back(one.name);
      groups.push_back(found->second);
    }
  }
};

template <class Shot>
burst_limits checked_burst(const projectile_attack<Shot>& made) {
  validate_attack(made);
  return {made.blast.fuse, made.blast.damage.empty() ? 0 : made.blast.damage.back().distance};
}

/// An attack on a scene, checked and ready to be sampled. The attack must outlive it.
template <lane V>
class prepared_attack {
 public:
  prepared_scene<V> geometry;
  part_names parts;
  damage_rules rules;

  template <class Shot, class Rule = continuous>
  prepared_attack(const projectile_attack<Shot>& made, const scene& where, Rule rule = {})
      : geometry(made.shot, where, checked_burst(made), rule), parts(where) {
    const event_damage<V> damage(made, where, geometry);
    const bool adds = made.combine == combination::sum;
    double most = damage.most() * (adds ? made.pellets : 1);
    require_between("the most damage that a projectile deals", damage.most(), 0, length_limit);
    if (made.damage_cap) most = lesser<double>(most, *made.damage_cap);
    require_between("the most damage that the attack deals", most, 0, damage_limit);
    rules = {damage,
             made.pellets,
             adds,
             static_cast<int>(most),
             where.health,
             parts.groups,
             damage.by_place(),
             static_cast<int>(lesser(damage.most(), most))};
  }

  // The rules point into the geometry.
  prepared_attack(const prepared_attack&) = delete;
  prepared_attack& operator=(const prepared_attack&) = delete;
  ~prepared_attack() = default;
};

}  // namespace tickarc::detail
