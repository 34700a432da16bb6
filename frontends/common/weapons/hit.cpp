#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/weapons/alternatives.hpp"
#include "common/weapons/checks.hpp"
#include "common/weapons/engage.hpp"
#include "common/weapons/idle_options.hpp"
#include "common/weapons/load.hpp"
#include "common/weapons/output.hpp"
#include "common/weapons/subcommands.hpp"

namespace tickarc::frontend {
namespace {

struct hit_request : weapon_options {
  weapon_list weapons;
  bool brake_band = false;
};

struct hit_row {
  splatoon3::aimed_shot aimed;
  std::optional<splatoon3::damage_odds> damage{};
  alternatives::findings others{};
};

/// One weapon, beside its other modes and brake rules.
class hit_rows {
 public:
  hit_rows(const splatoon3::weapon& gun, const weapon_options& options, const hit_request& asked)
      : player_(engage(gun, options)),
        others_(gun, options, nullptr, {.modes = !asked.weapons.all, .band = asked.brake_band}),
        band_(asked.brake_band) {}

  [[nodiscard]] const splatoon3::engagement& player() const { return player_; }

  /// Of any rule that is shown.
  [[nodiscard]] double reach() const {
    return (std::max)(player_.reach(), band_ ? others_.reach() : 0);
  }

  hit_row operator()(double distance) const {
    const splatoon3::aimed_shot aimed = player_.hit(distance);
    return {aimed, player_.damage(aimed), others_.beside(player_, aimed)};
  }

 private:
  splatoon3::engagement player_;
  alternatives others_;
  bool band_;
};

/// What the aim was for is what is drawn.
void plot_row(panel& figure, const hit_request& asked, const weapon_options& one,
              const std::string& label, const hit_row& row) {
  using enum splatoon3::aim_goal;
  const double distance = row.aimed.distance();
  std::optional<double> y;
  if (row.damage) y = row.aimed.chance()->value;
  if (row.damage && asked.maximize == any_damage) y = row.damage->any_damage.value;
  if (row.damage && asked.maximize == mean_damage) y = row.damage->mean_damage.value;
  if (row.damage && asked.maximize == one_shot) y = row.damage->one_shot.value;
  add_point(figure, asked, one, label, distance, y);
  if (!asked.brake_band || asked.maximize.value_or(hit) != hit) return;
  if (!row.others.band[0] || !row.others.band[1]) return;
  add_band(figure, asked, one, label + ", range over the brake rules", distance,
           {*row.others.band[0], *row.others.band[1]});
}

panel hit_panel(const hit_request& asked) {
  using enum splatoon3::aim_goal;
  panel figure{"Hits", distance_label, "probability of a hit", {}, chance_range};
  if (asked.maximize == any_damage) figure.y_label = "probability of any damage";
  if (asked.maximize == one_shot) figure.y_label = "probability of a one-shot";
  if (asked.maximize == mean_damage)
    figure = {figure.title, distance_label, "mean damage (of 1000)"};
  return figure;
}

void write_row(weapon_table& out, const std::string& name, const splatoon3::engagement& player,
               const weapon_options& one, const hit_row& row, bool with_band) {
  aim_cells aim(player, one, row.aimed);
  if (row.damage && !(row.damage->mean_damage.converged && row.damage->one_shot.converged)) {
    aim.add_remark("tolerance not reached");
  }
  aim.add_remarks(row.others);
  std::vector<cell> cells{name,
                          player.weapon().mode(),
                          row.aimed.distance(),
                          aim.pitch,
                          aim.probability,
                          aim.error,
                          aim.yaw,
                          aim.method,
                          aim.remark};
  for (const auto which :
       {&splatoon3::damage_odds::any_damage, &splatoon3::damage_odds::mean_damage,
        &splatoon3::damage_odds::one_shot}) {
    cells.push_back(row.damage ? cell(((*row.damage).*which).value) : cell());
  }
  if (with_band) cells.insert(cells.end(), row.others.band.begin(), row.others.band.end());
  out.row(cells);
}

/// One weapon in one case.
struct hit_job {
  std::size_t weapon;
  const weapon_options* options;
  double reach = 0;  // Only where no distances were given.

  [[nodiscard]] std::vector<double> distances() const { return distances_to(*options, reach); }
};

/// Calls `emit(job, player, row)` in order. The threads share a block of rows, of several jobs, so
/// that none waits for the slow row of each.
template <class Emit>
void for_each_row(host& io, const hit_request& asked, const std::vector<splatoon3::weapon>& guns,
                  std::vector<hit_job> jobs, const Emit& emit) {
  if (asked.distances.empty()) {
    parallel_for(jobs.size(), asked.threads, [&](std::size_t i) {
      jobs[i].reach = hit_rows(guns[jobs[i].weapon], *jobs[i].options, asked).reach();
    });
  }
  std::size_t total = 0;
  for (const hit_job& job : jobs) total += job.distances().size();
  progress bar(io, guns.size() == 1 ? weapon_label(guns[0]) : "hit", total);
  for (std::size_t first = 0, last = 0; first < jobs.size(); first = last) {
    std::vector<std::pair<std::size_t, double>> places;  // A job, from `first`, and a distance.
    for (; last < jobs.size() && places.size() < row_block; ++last) {
      for (const double distance : jobs[last].distances())
        places.emplace_back(last - first, distance);
    }
    std::vector<std::optional<hit_rows>> rows(last - first);
    parallel_for(rows.size(), asked.threads, [&](std::size_t i) {
      rows[i].emplace(guns[jobs[first + i].weapon], *jobs[first + i].options, asked);
    });
    in_blocks(
        bar, places.size(), asked.threads,
        [&](std::size_t i) { return (*rows[places[i].first])(places[i].second); },
        [&](std::size_t i, const hit_row& row) {
          emit(jobs[first + places[i].first], rows[places[i].first]->player(), row);
        });
  }
}

void run_hit(const hit_request& asked, host& io) {
  check_idle_options(io, asked);
  std::vector<weapon_options> cases = asked.cases();
  const loaded_weapons all = load_weapons(io, asked.weapons, cases.front());
  // These run side by side, so the estimator of each gets only its share of the threads.
  const auto sharers = static_cast<unsigned>(cases.size() * all.weapons.size());
  for (weapon_options& one : cases) {
    check_options(all.weapons, one);
    one.threads = (std::max)(detail::thread_count(asked.threads) / (std::max)(sharers, 1U), 1U);
  }
  std::vector<column> columns{{"weapon"},
                              {"mode"},
                              distance_column,
                              aim_column,
                              chance_column("probability"),
                              {"error", "", ".1e"},
                              {"yaw_deg", "degrees", ".3f"},
                              {"method"},
                              {"remark"},
                              chance_column("any_damage"),
                              {"mean_damage", "of 1000", ".1f"},
                              chance_column("one_shot")};
  if (asked.brake_band)
    columns.insert(columns.end(), {chance_column("brake_low"), chance_column("brake_high")});
  weapon_table out(io, asked, columns);
  panel figure = hit_panel(asked);

  std::vector<hit_job> jobs;
  for (std::size_t i = 0; i < all.weapons.size(); ++i) {
    for (const weapon_options& one : cases) jobs.push_back({i, &one});
  }
  const hit_job* begun = nullptr;
  const auto show = [&](const hit_job& job, const splatoon3::engagement& player,
                        const hit_row& row) {
    const splatoon3::weapon& gun = all.weapons[job.weapon];
    const std::string& name = all.names[job.weapon];
    if (std::exchange(begun, &job) != &job) out.begin(*job.options, {gun});
    write_row(out, name, player, *job.options, row, asked.brake_band);
    if (asked.plot)
      plot_row(figure, asked, *job.options, name == gun.name() ? plot_name(gun, asked) : name, row);
  };
  for_each_row(io, asked, all.weapons, std::move(jobs), show);
  out.finish({{figure}});
}

}  // namespace

void add_hit(command app) {
  const auto asked = std::make_shared<hit_request>();
  command sub = app.subcommand("hit", "How often a weapon hits at each distance, and what it deals",
                               "tickarc hit heavy-splatling --distance 15:22:0.5 --plot hit.svg");
  add_weapon_list(sub, asked->weapons, "Every main weapon, in every mode");
  sub.flag("--brake-band", asked->brake_band,
           "Also the least and the greatest chance of a hit over the brake rules");
  add_weapon_options(sub, *asked);
  sub.action([asked](host& io) { run_hit(*asked, io); });
}

}  // namespace tickarc::frontend
