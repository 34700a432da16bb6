#pragma once

#include <concepts>
#include <stdexcept>
#include <variant>

#include <tickarc/aim.hpp>
#include <tickarc/collision/sweep.hpp>
#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/games/splatoon3/situation.hpp>
#include <tickarc/probability/detail/sampling/sampler_traits.hpp>

namespace tickarc::detail::weapons {

/// The opponent as the shot leaves. A swimmer's sphere is a capsule with no side.
inline std::variant<capsule, cylinder> opponent_body(const splatoon3::opponent& who,
                                                     double distance) {
  const vec3 feet{0, distance,
                  who.elevation + splatoon3::jump_height(who.frames_since_jump.value_or(0))};
  if (who.form == splatoon3::player_form::cylinder) {
    const cylinder usual = splatoon3::cylinder_player(feet);
    return cylinder{feet, who.radius.value_or(usual.radius), who.height.value_or(usual.height)};
  }
  if (who.form == splatoon3::player_form::swimming) {
    if (who.height) reject("height", "empty for a swimmer, who is a sphere", *who.height);
    const double radius = who.radius.value_or(splatoon3::swimming_player(feet).radius);
    return capsule{feet - vec3{0, 0, radius}, radius, 2 * radius};
  }
  const capsule usual = splatoon3::standing_player(feet);
  return capsule{feet, who.radius.value_or(usual.radius), who.height.value_or(usual.height)};
}

/// One type for every movement. A jump that no shot lives to see stands for none.
inline splatoon3::jump_path opponent_path(const splatoon3::opponent& who) {
  return {{who.strafe, -who.approach, 0}, who.frames_since_jump.value_or(-100'000)};
}

/// Calls `use` with the opponent as a target. Each type of target compiles the estimator anew, so
/// only the default rule, where it pays most, has a type for an opponent who stands still.
template <class Result, class Estimator, class Use>
Result with_opponent(const splatoon3::opponent& who, double distance, const Estimator& method,
                     const Use& use) {
  using Rule = decltype(rule_of(method));
  const auto with_shape = [&]<class Shape>(const Shape& shape) -> Result {
    if constexpr (intersector<Rule, Shape>) {
      if constexpr (std::same_as<Rule, continuous>) {
        if (!who.moves()) return use(shape);
      }
      return use(moving{shape, opponent_path(who)});
    } else {
      throw std::invalid_argument("the estimator's rule is not defined for the opponent's form");
    }
  };
  return std::visit(with_shape, opponent_body(who, distance));
}

}  // namespace tickarc::detail::weapons
