#pragma once

#include <string>
#include <utility>
#include <variant>

#include <tickarc/combat/attack_odds.hpp>

namespace tickarc {

namespace detail {
struct objective_access;
}

enum class quantity { hit, any_damage, mean_damage, kill };

/// One of an attack's answers: a quantity, or the name of a part for the chance of hitting it.
class objective {
 public:
  objective(quantity which) noexcept : which_(which) {}
  objective(std::string part_name) noexcept : which_(std::move(part_name)) {}
  objective(const char* part_name) : which_(std::string(part_name)) {}

  /// Throws std::invalid_argument for a part that the odds lack, or a kill without health.
  [[nodiscard]] const estimate& of(const attack_odds& odds) const {
    if (const auto* name = std::get_if<std::string>(&which_)) return odds.part(*name);
    const quantity asked = std::get<quantity>(which_);
    if (asked == quantity::hit) return odds.hit;
    if (asked == quantity::any_damage) return odds.any_damage;
    if (asked == quantity::mean_damage) return odds.mean_damage;
    if (!odds.kill) detail::reject_kill();
    return *odds.kill;
  }

 private:
  friend struct detail::objective_access;

  std::variant<quantity, std::string> which_;
};

}  // namespace tickarc
