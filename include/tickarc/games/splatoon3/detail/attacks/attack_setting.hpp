#pragma once

#include <variant>

#include <tickarc/collision/shapes.hpp>
#include <tickarc/games/splatoon3/detail/attacks/dodge.hpp>
#include <tickarc/games/splatoon3/detail/attacks/launch.hpp>
#include <tickarc/games/splatoon3/player.hpp>

namespace tickarc::detail::weapons {

/// All about an attack and its target but the distance and the aim.
struct attack_setting : moving_attack {
  std::variant<capsule, cylinder> body;  ///< At a distance of 0.
  splatoon3::jump_path path;             ///< As the shooter expects it.
  bool moves = false;
  dodge_rule dodge;
  double aim_error = 0;  ///< In degrees.
  int health = splatoon3::player_health;
  int sub_resistance = 0;

  /// The body as a capsule. A cylinder's rims are lost.
  [[nodiscard]] capsule rounded_body() const {
    return std::visit([](const auto& one) { return capsule{one.base, one.radius, one.height}; },
                      body);
  }
};

}  // namespace tickarc::detail::weapons
