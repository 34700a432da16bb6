#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/weapons/checks.hpp"
#include "common/weapons/idle_options.hpp"
#include "common/weapons/sides.hpp"
#include "common/weapons/subcommands.hpp"

namespace tickarc::frontend {
namespace {

struct duel_request : weapon_options {
  std::string first;
  std::string second;
};

struct duel_row {
  std::optional<duel_odds> odds;
  std::string remark;
};

void run_duel(const duel_request& asked, host& io) {
  check_idle_options(io, asked);
  const splatoon3::weapon ours = load_weapon(io, asked.first, asked.version, asked.own.mode);
  const splatoon3::weapon theirs = load_weapon(io, asked.second, asked.version, asked.other.mode);
  const std::vector<weapon_options> cases = asked.cases();
  for (const weapon_options& one : cases) {
    check_options({ours}, one, &theirs);
    check_options({theirs}, one.reversed(), &ours);
  }
  const std::string us = plot_name(ours, asked);
  std::string them = plot_name(theirs, asked);
  if (them == us) them += " 2";

  weapon_table out(io, asked, with_odds_columns({distance_column}));
  panel figure{us + " vs " + them, distance_label, "probability", {}, chance_range};
  note_fight(out, asked);
  if (!asked.own.mode.empty() && asked.other.mode.empty() && theirs.mode() != asked.own.mode &&
      !names_mode(io, asked.second) && !in_modes(theirs, asked.own.mode).empty()) {
    out.note("--mode is the first side's alone; see --second-mode.");
  }
  for (const weapon_options& one : cases) {
    const weapon_options reversed = one.reversed();
    const fighter first(ours, one, theirs);
    const fighter second(theirs, reversed, ours);
    const auto compute = [&](double distance) {
      const side_burst a(first, one, distance);
      const side_burst b(second, reversed, distance);
      return duel_row{fight_odds(a, b, one), joined_remarks(a, b)};
    };
    const auto show = [&](double distance, const duel_row& row) {
      std::vector<cell> cells{distance};
      append_odds(cells, row.odds);
      cells.emplace_back(row.remark);
      out.row(cells);
      // With a curve for each case, four lines for each would be a tangle.
      const bool several = asked.swept.size() > (asked.distances.size() == 1 ? 1 : 0);
      const auto draw_end = [&](const std::string& label, double duel_odds::* end,
                                mark style = mark::line) {
        add_point(figure, asked, one, label, distance, row.odds ? (*row.odds).*end : no_point,
                  style);
      };
      draw_end(us + " wins", &duel_odds::win);
      draw_end(them + " wins", &duel_odds::lose, several ? mark::dashed : mark::line);
      if (several) return;
      draw_end("trade", &duel_odds::trade);
      draw_end("neither", &duel_odds::neither);
    };
    out.begin(one, {ours, theirs});
    const double reach = (std::max)(first.player.reach(), second.player.reach());
    for_each_distance(io, distances_to(one, reach), one, "duel", compute, show);
  }
  out.finish({{figure}});
}

}  // namespace

void add_duel(command app) {
  const auto asked = std::make_shared<duel_request>();
  command sub =
      app.subcommand("duel", "Who wins at each distance; the options apply to both sides",
                     "tickarc duel splattershot range-blaster --skill average --strafe firing");
  sub.add("FIRST", asked->first, weapon_help).required();
  sub.add("SECOND", asked->second, weapon_help).required();
  add_burst_options(sub, *asked);
  add_weapon_options(sub, *asked);
  add_fight_options(sub, *asked);
  sub.add("--second-mode", asked->other.mode, "The second's mode; --mode is the first's");
  sub.action([asked](host& io) { run_duel(*asked, io); });
}

}  // namespace tickarc::frontend
