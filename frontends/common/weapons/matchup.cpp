#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "common/weapons/checks.hpp"
#include "common/weapons/distances.hpp"
#include "common/weapons/idle_options.hpp"
#include "common/weapons/sides.hpp"
#include "common/weapons/subcommands.hpp"

namespace tickarc::frontend {
namespace {

struct matchup_request : weapon_options {
  weapon_list weapons;
};

/// Every ordered pair of some weapons. A weapon's burst depends on its opponent only through their
/// speed, so most pairs share their bursts.
class pairings {
 public:
  struct pairing {
    std::array<std::size_t, 2> weapons;
    std::array<std::size_t, 2> bursts;
  };
  std::vector<pairing> pairs;

  pairings(const std::vector<splatoon3::weapon>& guns, const weapon_options& options)
      : sides_{options, options.reversed()} {
    sides_[0].threads = sides_[1].threads = 1;
    sides_[0].own.mode = sides_[0].other.mode = "";
    const bool alike = sides_[0].own == sides_[0].other && options.situation.target.elevation == 0;
    std::map<std::tuple<std::size_t, std::size_t, double>, std::size_t> known;
    const auto burst_of = [&](std::size_t side, std::size_t own, std::size_t other) {
      const double speed = situation_of(guns[own], sides_.at(side), &guns[other]).target.strafe;
      const auto [place, fresh] = known.try_emplace({side, own, speed}, players_.size());
      if (fresh) players_.emplace_back(fighter(guns[own], sides_.at(side), guns[other]), side);
      return place->second;
    };
    for (std::size_t a = 0; a < guns.size(); ++a) {
      for (std::size_t b = 0; b < guns.size(); ++b) {
        if (a != b) pairs.push_back({{a, b}, {burst_of(0, a, b), burst_of(alike ? 0 : 1, b, a)}});
      }
    }
  }

  [[nodiscard]] std::size_t bursts() const { return players_.size(); }

  [[nodiscard]] side_burst burst(std::size_t index, double distance) const {
    return {players_[index].first, sides_.at(players_[index].second), distance};
  }

 private:
  std::array<weapon_options, 2> sides_;
  std::vector<std::pair<fighter, std::size_t>> players_;
};

/// At one distance, each weapon against each. At several, each weapon's mean against the rest.
class matchup_map {
 public:
  matchup_map(std::vector<std::string> names, const std::vector<double>& distances, bool by_pair)
      : by_pair_(by_pair), figure_{"Matchups", by_pair ? "" : distance_label} {
    std::vector<double> places(names.size());
    std::iota(places.begin(), places.end(), 0.0);
    heat_ = {by_pair ? "win less lose, for the row" : "mean of win less lose",
             by_pair ? places : distances,
             places,
             {},
             {{-1, 1}},
             true};
    std::ranges::sort(heat_.x);
    heat_.x.erase(std::unique(heat_.x.begin(), heat_.x.end()), heat_.x.end());
    heat_.values.resize(heat_.x.size() * places.size());
    counts_.resize(heat_.values.size());
    if (by_pair) figure_.x_names = names;
    std::ranges::reverse(names);
    figure_.y_names = std::move(names);
  }

  /// `lead` is win less lose.
  void add(const pairings::pairing& pair, double distance, double lead) {
    const auto at =
        static_cast<std::size_t>(std::ranges::lower_bound(heat_.x, distance) - heat_.x.begin());
    const std::size_t index =
        (heat_.y.size() - 1 - pair.weapons[0]) * heat_.x.size() + (by_pair_ ? pair.weapons[1] : at);
    heat_.values[index] += lead;
    ++counts_[index];
  }

  [[nodiscard]] panel figure() const {
    panel whole = figure_;
    whole.heat = heat_;
    for (std::size_t i = 0; i < counts_.size(); ++i) {
      whole.heat->values[i] = counts_[i] > 0 ? heat_.values[i] / counts_[i] : no_point;
    }
    return whole;
  }

 private:
  bool by_pair_;
  panel figure_;
  heat_map heat_;
  std::vector<int> counts_;
};

void check_matchup(const matchup_request& asked, std::size_t weapons, std::size_t cases) {
  constexpr double most_rows = 1e6;
  if (weapons < 2) throw std::invalid_argument("name two weapons or more, or give --all");
  if (asked.plot && cases > 1)
    throw std::invalid_argument("a heat map takes no list but --distance");
  const double rows = static_cast<double>(weapons * (weapons - 1)) *
                      static_cast<double>(asked.distances.size() * cases);
  if (rows > most_rows) {
    throw std::invalid_argument(
        fmt::format("that makes {:.10g} rows; the limit is {:.10g}", rows, most_rows));
  }
}

void write_matchups(weapon_table& out, matchup_map& map, const loaded_weapons& all,
                    const weapon_options& one, host& io) {
  const pairings table(all.weapons, one);
  progress bar(io, "matchup", table.bursts() * one.distances.size());
  out.begin(one, all.weapons);
  for (const double distance : one.distances) {
    std::vector<side_burst> bursts(table.bursts());
    parallel_for(bursts.size(), one.threads, [&](std::size_t i) {
      bursts[i] = table.burst(i, distance);
      bar.advance();
    });
    std::vector<std::optional<duel_odds>> odds(table.pairs.size());
    parallel_for(odds.size(), one.threads, [&](std::size_t i) {
      odds[i] = fight_odds(bursts[table.pairs[i].bursts[0]], bursts[table.pairs[i].bursts[1]], one);
    });
    for (std::size_t i = 0; i < odds.size(); ++i) {
      const pairings::pairing& pair = table.pairs[i];
      std::vector<cell> cells{all.names[pair.weapons[0]], all.names[pair.weapons[1]], distance};
      append_odds(cells, odds[i]);
      cells.emplace_back(joined_remarks(bursts[pair.bursts[0]], bursts[pair.bursts[1]]));
      out.row(cells);
      // A side that has no aim does not fire.
      const auto splats = [&](std::size_t side) {
        const auto& kill = bursts[pair.bursts.at(side)].kill;
        return kill ? 1 - kill->survival : 0;
      };
      map.add(pair, distance, odds[i] ? odds[i]->win - odds[i]->lose : splats(0) - splats(1));
    }
  }
}

void run_matchup(matchup_request asked, host& io) {
  check_idle_options(io, asked);
  if (asked.distances.empty()) asked.distances = parse_distances("2:30:2");
  if (!asked.estimation.samples)
    asked.estimation.tolerance = asked.estimation.tolerance.value_or(1e-3);
  if (asked.weapons.all && asked.own.mode.empty()) asked.own.mode = "default";
  const std::vector<weapon_options> cases = asked.cases();
  const loaded_weapons all = load_weapons(io, asked.weapons, cases.front());
  check_matchup(asked, all.weapons.size(), cases.size());
  for (const weapon_options& one : cases) {
    check_options(all.weapons, one);
    check_options(all.weapons, one.reversed());
  }
  std::vector<std::string> labels = all.names;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (labels[i] == all.weapons[i].name()) labels[i] = plot_name(all.weapons[i], asked);
  }
  matchup_map map(labels, asked.distances, asked.distances.size() == 1);
  weapon_table out(io, asked, with_odds_columns({{"first"}, {"second"}, distance_column}));
  note_fight(out, asked);
  for (const weapon_options& one : cases) write_matchups(out, map, all, one, io);
  out.finish({{map.figure()}});
}

}  // namespace

void add_matchup(command app) {
  const auto asked = std::make_shared<matchup_request>();
  command sub =
      app.subcommand("matchup", "Who wins at which distance, for every pair of some weapons",
                     "tickarc matchup --all --skill average --distance 3:30:3 --plot map.svg");
  add_weapon_list(sub, asked->weapons, "Every main weapon, in its default mode");
  add_burst_options(sub, *asked);
  add_weapon_options(sub, *asked);
  add_fight_options(sub, *asked);
  sub.action([asked](host& io) { run_matchup(*asked, io); });
}

}  // namespace tickarc::frontend
