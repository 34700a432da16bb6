#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <tickarc/combat/detail/prepared_attack.hpp>
#include <tickarc/combat/objective.hpp>
#include <tickarc/probability/detail/best_aim/choose_search.hpp>

namespace tickarc::detail {

struct objective_access {
  static const std::variant<quantity, std::string>& which(const objective& wanted) noexcept {
    return wanted.which_;
  }
};

/// Where an objective is among the totals.
inline std::size_t total_for(const objective& wanted, const scene& where, const part_names& parts) {
  if (const auto* name = std::get_if<std::string>(&objective_access::which(wanted))) {
    const auto found = std::ranges::find(parts.names, *name);
    if (found == parts.names.end()) reject_part(*name);
    return total_index::first_group + static_cast<std::size_t>(found - parts.names.begin());
  }
  const quantity asked = std::get<quantity>(objective_access::which(wanted));
  if (asked == quantity::kill && !where.health) reject_kill();
  return std::array{total_index::hit, total_index::any_damage, total_index::mean_damage,
                    total_index::kill}
      .at(static_cast<std::size_t>(asked));
}

/// The parts that count towards an answer, those worth the most first.
inline std::vector<std::size_t> prized_parts(std::size_t total, const scene& where,
                                             const part_names& parts) {
  if (total == total_index::hit || where.parts.size() == 1) return {};
  std::vector<std::size_t> order(where.parts.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  if (total >= total_index::first_group) {
    std::erase_if(
        order, [&](std::size_t i) { return total_index::first_group + parts.groups[i] != total; });
  }
  std::ranges::sort(order, {},
                    [&](std::size_t i) { return std::pair(-where.parts[i].multiplier, i); });
  // Each costs a search of its own, and a game's character has under twenty. But the dearest may
  // all be hidden, so twenty more come from those that are better than the least: other kinds
  // first.
  constexpr std::size_t most = 20;
  if (order.size() <= most) return order;
  const auto worth = [&](std::size_t i) { return where.parts[i].multiplier; };
  const auto rest = order.begin() + most;
  const auto plain = std::ranges::find(rest, order.end(), worth(order.back()), worth);
  const auto lesser_kinds =
      std::find_if(rest, plain, [&](std::size_t i) { return worth(i) < worth(order[most - 1]); });
  std::rotate(rest, lesser_kinds, plain);
  order.erase(plain, order.end());
  order.resize((std::min)(order.size(), 2 * most));
  return order;
}

/// The rules without what an answer does not depend on.
inline damage_rules rules_for(std::size_t total, damage_rules rules) {
  if (total == total_index::hit) return {.pellets = rules.pellets};
  if (total >= total_index::first_group) return {.part_groups = std::move(rules.part_groups)};
  return rules;
}

}  // namespace tickarc::detail
