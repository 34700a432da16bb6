#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <tickarc/combat/duel.hpp>

#include "common/weapons/engage.hpp"
#include "common/weapons/load.hpp"
#include "common/weapons/output.hpp"

// What duel and matchup share.
namespace tickarc::frontend {

/// One side of a fight.
struct fighter {
  splatoon3::engagement player;
  alternatives others;

  fighter(const splatoon3::weapon& gun, const weapon_options& options,
          const splatoon3::weapon& opponent)
      : player(engage(gun, options, &opponent)), others(gun, options, &opponent) {}
};

/// One side's burst at one distance.
struct side_burst {
  std::optional<kill_distribution> kill;  ///< Empty without an aim.
  int startup = 0;
  std::string remark;

  side_burst() = default;
  side_burst(const fighter& side, const weapon_options& options, double distance)
      : startup(options.no_startup ? 0 : startup_of(side.player.weapon(), options)) {
    const splatoon3::engagement& player = side.player;
    auto [aimed, burst] = player.fire(distance);
    aim_cells aim(player, options, aimed);
    aim.remark_on(player, aimed, burst);
    aim.add_remarks(side.others.beside(player, aimed, burst));
    if (!aim.remark.empty()) remark = weapon_label(player.weapon()) + ": " + aim.remark;
    if (aimed.chance()) kill = std::move(burst);
  }
};

/// `options` are the first side's. Empty unless both have an aim.
inline std::optional<duel_odds> fight_odds(const side_burst& first, const side_burst& second,
                                           const weapon_options& options) {
  if (!first.kill || !second.kill) return {};
  const double spread =
      std::hypot(skill_of(options.own).reaction, skill_of(options.other).reaction);
  return noisy_duel(*first.kill, *second.kill, options.head_start + second.startup - first.startup,
                    spread);
}

inline std::string joined_remarks(const side_burst& first, const side_burst& second) {
  return first.remark + (first.remark.empty() || second.remark.empty() ? "" : "; ") + second.remark;
}

/// The columns that append_odds() fills, and a remark, after the given ones.
inline std::vector<column> with_odds_columns(std::vector<column> columns) {
  for (const char* end : {"win", "lose", "trade", "neither"}) columns.push_back(chance_column(end));
  columns.push_back({"remark"});
  return columns;
}

inline void append_odds(std::vector<cell>& cells, const std::optional<duel_odds>& odds) {
  for (const auto end :
       {&duel_odds::win, &duel_odds::lose, &duel_odds::trade, &duel_odds::neither}) {
    cells.push_back(odds ? cell((*odds).*end) : cell());
  }
}

inline void note_fight(weapon_table& out, const weapon_options& options) {
  out.note(
      "Odds are for the first weapon. Attacks in the air still land after a splat, which can "
      "trade.");
  if (options.own.jump || options.other.jump) {
    out.note("A side that jumps is still shot at as if it stood on the floor.");
  }
  if (options.no_startup) return;
  out.note("Start-up and charging count (--no-startup, --start charged).");
}

}  // namespace tickarc::frontend
