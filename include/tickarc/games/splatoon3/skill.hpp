#pragma once

#include <array>
#include <string_view>

#include <tickarc/core/angle.hpp>

// How well people play. None of these figures is a fact of the game, or was measured.
namespace tickarc::splatoon3 {

struct skill {
  std::string_view name;
  angle aim_error;      ///< For firing_state::aim_error.
  double reaction = 0;  ///< The standard deviation of when they start to fire, in frames.
  int lead_delay = 0;   ///< For situation::lead_delay.
};

/// Assumed. The delays, 0.15 to 0.3 seconds, are about a person's time to react to what they see.
inline constexpr std::array<skill, 4> skills{{{"perfect", degrees(0), 0, 0},
                                              {"expert", degrees(1), 2, 9},
                                              {"average", degrees(2), 4, 13},
                                              {"beginner", degrees(4), 7, 18}}};

}  // namespace tickarc::splatoon3
