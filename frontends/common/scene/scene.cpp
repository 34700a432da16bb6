#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <tickarc/combat/scene_file.hpp>

#include "common/groups.hpp"
#include "common/input.hpp"
#include "common/quantities.hpp"
#include "common/scene/reports.hpp"
#include "common/scene/views.hpp"

namespace tickarc::frontend {
namespace {

/// Enough to show a pattern, and few enough to see the target through.
constexpr std::size_t shots_drawn = 300;

struct scene_request {
  std::string path;
  bool best = false;
  std::optional<double> pitch;
  std::optional<double> yaw;
  std::optional<std::string> maximize;
  std::optional<double> min_pitch;
  std::optional<double> max_pitch;
  std::string by = "quantity";
  std::optional<double> span;
  std::optional<int> cells;
  std::optional<int> attacks;
  scene_solver solver;
  bool plot = false;
  given_options given;

  [[nodiscard]] bool maps() const { return by == "aim"; }
  [[nodiscard]] bool searches() const { return best || (maximize && !pitch && !yaw); }
};

void parse_scene_aim(const std::string& text, scene_request& asked) {
  asked.best = lower_case(text) == "best";
  if (asked.best) return;
  if (text.find_first_of("0123456789") == std::string::npos) {
    throw std::invalid_argument(in_quotes(text) + " is not a finite angle or best");
  }
  asked.pitch = parse_number(text);
  detail::require_between("the pitch", *asked.pitch, -90, 90);
}

/// An option that shapes a table is refused where there is no such table.
void check_options(const scene_request& asked, host& io) {
  if (asked.best && asked.yaw) throw usage_error("--aim best solves the yaw, so it takes no --yaw");
  if (!asked.maps() && (asked.span || asked.cells)) {
    throw usage_error("--span and --cells go with --by aim");
  }
  if (asked.attacks && asked.by != "kill") throw usage_error("--attacks goes with --by kill");
  if (asked.by == "event" && !asked.searches()) {
    given_options(asked.given)
        .warn_of(io, {"--estimator", "--tolerance", "--samples"},
                 "on --by event, except at the best aim");
  }
  if (!asked.maps() && !asked.searches() &&
      (asked.maximize || asked.min_pitch || asked.max_pitch)) {
    throw usage_error("--maximize, --min-pitch and --max-pitch go with --aim best or --by aim");
  }
}

void apply_aim(const scene_request& asked, dynamic_shot& fired) {
  if (asked.pitch) fired.pitch = degrees(*asked.pitch);
  if (asked.yaw) fired.yaw = degrees(*asked.yaw);
  if (asked.min_pitch) fired.min_pitch = degrees(*asked.min_pitch);
  if (asked.max_pitch) fired.max_pitch = degrees(*asked.max_pitch);
  if (fired.min_pitch > fired.max_pitch) {
    throw std::invalid_argument(fmt::format("--min-pitch ({}) is above --max-pitch ({})",
                                            fired.min_pitch.degrees(), fired.max_pitch.degrees()));
  }
}

named_objective objective_named(const std::string& name, const scene& where) {
  const std::vector<named_objective> all = objectives_of(where);
  // Parts may differ only in case, so an exact match comes first.
  auto found = std::ranges::find(all, name, &named_objective::name);
  const std::string wanted = quantity_name(name);
  if (found == all.end()) {
    found = std::ranges::find_if(
        all, [&](const auto& one) { return quantity_name(one.name) == wanted; });
  }
  if (found != all.end()) return *found;
  if (wanted == "kill_probability") {
    throw std::invalid_argument("--maximize kill_probability needs target.health");
  }
  std::string known;
  for (const named_objective& one : all) append_item(known, one.name);
  throw std::invalid_argument("--maximize: " + in_quotes(name) + " is not one of " +
                              shortened(known, 300));
}

std::vector<double> evenly_spaced(double low, double high, int count) {
  if (low >= high) return {low};
  std::vector<double> values(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) values[i] = std::lerp(low, high, i / (count - 1.0));
  return values;
}

/// Around the aim. A limit on the pitch that the user typed is the map's edge.
aim_grid grid_of(const scene_request& asked, const dynamic_shot& fired, const snapshot& moment) {
  const auto span = asked.span ? snapshot::spans{*asked.span, *asked.span} : moment.aim_spans();
  const int count = asked.cells.value_or(31);
  // The file's limits are for solvers, and give way to a pitch that was typed beyond them.
  const bool beyond = asked.pitch && !asked.min_pitch && !asked.max_pitch &&
                      (fired.pitch < fired.min_pitch || fired.pitch > fired.max_pitch);
  const double low = beyond ? -90 : fired.min_pitch.degrees();
  const double high = beyond ? 90 : fired.max_pitch.degrees();
  const double pitch = std::clamp(fired.pitch.degrees(), low, high);
  const double lowest = (std::max)(pitch - span.pitch, low);
  const double highest = (std::min)(pitch + span.pitch, high);
  const double yaw = fired.yaw.degrees();
  return {
      evenly_spaced(asked.min_pitch.value_or(lowest), asked.max_pitch.value_or(highest), count),
      evenly_spaced((std::max)(yaw - span.yaw, -360.0), (std::min)(yaw + span.yaw, 360.0), count)};
}

/// Turns the attack first, if the best aim is wanted.
attack_odds find_odds(const scene_request& asked, const named_objective& answer, scene_file& file,
                      host& io) {
  const scene_solver& solver = asked.solver;
  attack_odds odds = asked.searches() ? solver.best_odds(file.attack, file.scene, answer.wanted)
                                      : solver.odds(file.attack, file.scene);
  if (asked.searches() && answer.wanted.of(odds).value == 0) {
    io.warning("no aim was found at which " + in_quotes(answer.name) +
               " is above 0; this one comes nearest");
  }
  warn_of_doubts(io, solver, file.attack, file.scene, odds);
  return odds;
}

void answer_scene(const scene_request& asked, scene_file file, const std::string& name, host& io) {
  const scene_attack& made = file.attack;
  const scene& where = file.scene;
  apply_aim(asked, file.attack.shot);
  const named_objective answer = objective_named(asked.maximize.value_or("probability"), where);
  if (asked.by == "kill" && !where.health) {
    throw std::invalid_argument("--by kill needs target.health");
  }
  const bool needs_odds = asked.searches() || (asked.by != "event" && !asked.maps());
  const attack_odds odds = needs_odds ? find_odds(asked, answer, file, io) : attack_odds{};
  std::optional<snapshot> moment;
  if (asked.plot || asked.maps()) {
    moment.emplace(made, where, asked.solver.shots(made, where, shots_drawn));
  }

  std::optional<panel> detail_panel;
  if (asked.by == "quantity") report_answers(io, made, where, odds);
  if (asked.by == "frame") detail_panel = report_frames(io, made, odds);
  if (asked.by == "damage") detail_panel = report_damage(io, made, odds);
  if (asked.by == "kill" && where.health) {
    detail_panel = report_kills(io, made, odds, *where.health, asked.attacks.value_or(20));
  }
  if (asked.by == "event") report_events(io, made, where);
  if (asked.maps()) {
    const aim_grid grid = grid_of(asked, made.shot, *moment);
    detail_panel = report_map(io, asked.solver, made, where, answer, grid);
  }
  if (!asked.plot) return;
  plot figure{views_of(*moment),
              fmt::format("{}: {} projectiles at pitch {:.2f}, yaw {:.2f}", name, shots_drawn,
                          made.shot.pitch.degrees(), made.shot.yaw.degrees())};
  if (detail_panel) figure.panels.push_back(*detail_panel);
  io.draw(figure);
}

void run_scene(const scene_request& asked, host& io) {
  check_options(asked, io);
  input source(io, asked.path);
  scene_file file = read_scene(source.stream(), source.name());
  detail::checked_in([&] { return source.name(); },
                     [&] { answer_scene(asked, std::move(file), source.name(), io); });
}

}  // namespace

void add_scene_commands(command app) {
  const auto asked = std::make_shared<scene_request>();
  command sub = app.subcommand("scene", "What an attack does in a scene of any game",
                               "tickarc scene examples/scenes/rifle.json --aim best --maximize "
                               "mean_damage --plot rifle.svg");
  sub.add("FILE", asked->path, "A scene file, or - for standard input").required();
  sub.add_parsed(
         "--aim", [&o = *asked](const std::string& text) { parse_scene_aim(text, o); },
         "A pitch, or the pitch and yaw at which an answer is highest; default: the file's")
      .value_name("DEG|best");
  sub.add("--yaw", asked->yaw, "In place of the file's").between(-360, 360).value_name("DEG");
  sub.add("--maximize", asked->maximize,
          "probability (the default), any_damage, mean_damage, kill_probability or part:NAME")
      .value_name("QUANTITY");
  sub.add("--min-pitch", asked->min_pitch, "The lowest pitch to try; default: the file's, or -90")
      .between(-90, 90)
      .value_name("DEG");
  sub.add("--max-pitch", asked->max_pitch, "The highest; default: the file's, or 90")
      .between(-90, 90)
      .value_name("DEG");
  sub.choice("--by", asked->by, {"quantity", "frame", "damage", "kill", "event", "aim"},
             "A row for each answer, frame of the first hit, amount of damage, number of attacks "
             "to a kill, first event of a shot without spread, or aim of a map");
  sub.add("--span", asked->span, "How far the map reaches to each side of the aim")
      .between(1e-6, 180)
      .value_name("DEG");
  sub.add("--cells", asked->cells, "Along each side of the map; default 31").between(2, 301);
  sub.add("--attacks", asked->attacks, "How many --by kill follows; default 20").between(1, 1000);
  add_estimator_options(sub, asked->solver.options, asked->solver.threads);
  sub.plot_option(asked->plot);
  sub.list_given(asked->given);
  sub.action([asked](host& io) { run_scene(*asked, io); });
}

}  // namespace tickarc::frontend
