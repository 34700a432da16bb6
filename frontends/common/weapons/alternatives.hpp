#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <tickarc/games/splatoon3/engagement.hpp>

#include "common/weapons/options.hpp"

// An answer is for one mode of a weapon, one goal of its aim, and one guess at when its bullets
// stop braking. This says where another would answer differently.
namespace tickarc::frontend {

struct alternative_scope {
  /// False where the table has rows for the other modes.
  bool modes = true;
  /// Try every brake rule at every distance, to the full tolerance.
  bool band = false;
};

/// A weapon's other modes, goals and brake rules. Threads may share one.
class alternatives {
 public:
  struct findings {
    std::vector<std::string> remarks;
    /// The least and the greatest chance of a hit under the brake rules that were tried.
    std::array<std::optional<double>, 2> band{};
  };

  /// The first three are as for engage().
  alternatives(const splatoon3::weapon& gun, const weapon_options& options,
               const splatoon3::weapon* held = nullptr, alternative_scope scope = {});

  /// The farthest under any other brake rule.
  [[nodiscard]] double reach() const;

  /// `player` is the weapon as it was asked about, and `aimed` is one of its answers.
  [[nodiscard]] findings beside(const splatoon3::engagement& player,
                                const splatoon3::aimed_shot& aimed) const;
  /// The same, for a burst that was fired at that aim.
  [[nodiscard]] findings beside(const splatoon3::engagement& player,
                                const splatoon3::aimed_shot& aimed,
                                const kill_distribution& kill) const;

 private:
  struct rival {
    char name;
    splatoon3::engagement player;
  };

  [[nodiscard]] findings compare_brakes(const splatoon3::engagement& player,
                                        const splatoon3::aimed_shot& aimed) const;

  bool band_;
  bool in_burst_;
  std::vector<splatoon3::engagement> modes_;
  std::vector<rival> rivals_;
  /// Where a burst is aimed to hit most often, and nobody asked for that.
  std::optional<splatoon3::engagement> for_damage_;
  double most_damage_ = 0;
};

/// For a table whose rows have no chance of a hit at one distance to compare. Only the default
/// mode draws a note of the others.
std::vector<std::string> notes_on_alternatives(const splatoon3::weapon& gun,
                                               alternative_scope scope = {});

}  // namespace tickarc::frontend
