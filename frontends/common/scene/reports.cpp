#include "common/scene/reports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <stdexcept>
#include <string_view>

#include <tickarc/combat/kill.hpp>
#include <tickarc/flight/detail/frame_limit.hpp>

#include "common/table.hpp"

namespace tickarc::frontend {
namespace {

const column error_column{"error", "", ".1e"};
const column pitch_column{"pitch_deg", "degrees", ".3f"};
const column yaw_column{"yaw_deg", "degrees", ".3f"};

/// A row for each element, with the sum up to it or from it on.
panel report_list(host& io, const scene_attack& made, const std::string& what,
                  const std::vector<double>& chances, double error, bool from_the_top) {
  const std::string total = from_the_top ? "at_least" : "by_then";
  table out(io, {{what},
                 {"probability", "0 to 1", ".4f"},
                 {total, "0 to 1", ".4f"},
                 error_column,
                 pitch_column,
                 yaw_column});
  std::vector<double> sums(chances.size());
  double sum = 0;
  for (std::size_t n = 0; n < chances.size(); ++n) {
    const std::size_t i = from_the_top ? chances.size() - 1 - n : n;
    sums[i] = (std::min)(sum += chances[i], 1.0);
  }
  series steps{.points = {{0, sums.front()}}};
  for (std::size_t i = 0; i < chances.size(); ++i) {
    const auto place = static_cast<double>(i);
    if (chances[i] > 0) {
      const double beyond = sums[i] - chances[i];
      steps.points.push_back({place, from_the_top ? sums[i] : beyond});
      steps.points.push_back({place, from_the_top ? beyond : sums[i]});
    }
    // People are spared the rows that would round to 0.
    if ((i == 0 && !from_the_top) || (io.for_people() && chances[i] < 5e-5)) continue;
    out.row({i, chances[i], sums[i], error, made.shot.pitch.degrees(), made.shot.yaw.degrees()});
  }
  steps.points.push_back({static_cast<double>(chances.size()), steps.points.back()[1]});
  if (io.for_people()) out.note("The error is that of " + total + ".");
  return {.x_label = what, .y_label = "probability", .lines = {steps}, .y_range = {{0, 1.02}}};
}

/// When each hit arrives does not matter to the count, so all take one frame.
kill_distribution attacks_to_kill(const attack_odds& odds, int health, int attacks) {
  constexpr double most_work = 5e9;  // Multiplications: about ten seconds.
  std::vector<shot_outcome> amounts;
  for (std::size_t damage = 1; damage < odds.by_damage.size(); ++damage) {
    const double chance = odds.by_damage[damage];
    if (chance > 0) amounts.push_back({1, static_cast<int>(damage), chance});
  }
  if (static_cast<double>(amounts.size()) * health * attacks > most_work) {
    throw std::invalid_argument(fmt::format(
        "{} amounts of damage, a health of {} and {} attacks are too many for --by kill; lower "
        "--attacks, or scale damage and health down",
        amounts.size(), health, attacks));
  }
  std::vector<fired_shot> burst;
  burst.reserve(static_cast<std::size_t>(attacks));
  for (int frame = 0; frame < attacks; ++frame) burst.push_back({frame, amounts});
  return time_to_kill(burst, health);
}

/// Monte Carlo has no tolerance of its own, and always says that it converged.
bool falls_short(const estimate& found, const std::string& name, const attack_odds& odds,
                 std::optional<double> goal) {
  const auto scale = static_cast<double>(name == "mean_damage" ? odds.by_damage.size() - 1 : 1);
  return goal && (!found.converged || found.error > *goal * scale);
}

/// Of those that ran out of frames, if they are more than a share.
void warn_of_lost_projectiles(host& io, const scene_attack& made, const attack_odds& odds,
                              double least) {
  if (odds.out_of_frames <= least) return;
  const int frames = detail::frames_allowed(made.shot);
  io.warning(fmt::format(
      "{:.3g}% of the projectiles vanish after frame {} ({}), when they might yet have hit",
      100 * odds.out_of_frames, frames,
      frames == detail::frame_limit ? "the longest flight there is" : "shot.max_frames"));
}

}  // namespace

std::vector<named_objective> objectives_of(const scene& where) {
  std::vector<named_objective> all{{"probability", quantity::hit},
                                   {"any_damage", quantity::any_damage},
                                   {"mean_damage", quantity::mean_damage}};
  if (where.health) all.push_back({"kill_probability", quantity::kill});
  std::set<std::string_view> seen;
  for (const part& one : where.parts) {
    if (seen.insert(one.name).second) all.push_back({"part:" + one.name, one.name});
  }
  return all;
}

void warn_of_doubts(host& io, const scene_solver& solver, const scene_attack& made,
                    const scene& where, const attack_odds& odds) {
  std::vector<std::string> missed;
  const std::optional<double> goal = solver.goal();
  for (const auto& [name, wanted] : objectives_of(where)) {
    if (falls_short(wanted.of(odds), name, odds, goal)) missed.push_back(name);
  }
  if (!missed.empty()) {
    io.warning(fmt::format(
        "{}{} did not reach the tolerance of {}; the column 'error' says what was reached",
        in_quotes(missed.front()),
        missed.size() > 1 ? fmt::format(" and {} more", missed.size() - 1) : "", *goal));
  }
  if (odds.hit.value > odds.hit.error && odds.any_damage.value == 0 && made.damage > 0) {
    io.warning("no hit deals damage; what is under 1 is cut down to 0");
  }
  warn_of_lost_projectiles(io, made, odds, goal.value_or(0));
}

void report_answers(host& io, const scene_attack& made, const scene& where,
                    const attack_odds& odds) {
  table out(
      io, {{"quantity"}, {"value", "", ".4f"}, error_column, pitch_column, yaw_column, {"method"}});
  for (const auto& [name, wanted] : objectives_of(where)) {
    const estimate& found = wanted.of(odds);
    out.row({name, found.value, found.error, made.shot.pitch.degrees(), made.shot.yaw.degrees(),
             found.method});
  }
  if (io.for_people() && made.pellets > 1) {
    out.note(fmt::format("A part's chance is for one given pellet of the {}.", made.pellets));
  }
}

panel report_frames(host& io, const scene_attack& made, const attack_odds& odds) {
  panel figure = report_list(io, made, "frame", odds.by_frame, odds.list_error, false);
  figure.title = "A hit by this frame";
  return figure;
}

panel report_damage(host& io, const scene_attack& made, const attack_odds& odds) {
  panel figure = report_list(io, made, "damage", odds.by_damage, odds.list_error, true);
  figure.title = "At least this much damage";
  return figure;
}

panel report_kills(host& io, const scene_attack& made, const attack_odds& odds, int health,
                   int attacks) {
  const kill_distribution kills = attacks_to_kill(odds, health, attacks);
  table out(io, {{"attacks"},
                 {"probability", "0 to 1", ".4f"},
                 {"by_then", "0 to 1", ".4f"},
                 error_column,
                 pitch_column,
                 yaw_column});
  series curve;
  double by_then = 0;
  for (int count = 1; count <= attacks; ++count) {
    const double chance = kills.by_shot[count - 1];
    by_then = (std::min)(by_then + chance, 1.0);
    curve.points.push_back({static_cast<double>(count), by_then});
    if (io.for_people() && chance < 5e-5 && count < attacks) continue;
    // The errors of running sums add, at most, when independent amounts are added.
    out.row({count, chance, by_then, (std::min)(count * odds.list_error, 1.0),
             made.shot.pitch.degrees(), made.shot.yaw.degrees()});
  }
  if (io.for_people()) out.note("The error is that of by_then.");
  return {.title = "A kill within this many attacks",
          .x_label = "attacks",
          .y_label = "probability",
          .lines = {curve},
          .y_range = {{0, 1.02}}};
}

void report_events(host& io, const scene_attack& made, const scene& where) {
  const std::vector<event> events = first_events(made, where);
  table out(io, {{"move"},
                 {"event"},
                 {"index"},
                 {"name"},
                 {"frame"},
                 {"fraction", "of the frame", ".4f"},
                 {"right"},
                 {"forward"},
                 {"up"},
                 {"damage"},
                 pitch_column,
                 yaw_column});
  for (const event& one : events) {
    const bool hits = one.kind == event_kind::part;
    out.row({where.moves.empty() ? cell() : cell(one.move), std::string(name_of(one.kind)),
             hits || one.kind == event_kind::cover ? cell(one.index) : cell(),
             hits ? cell(where.parts[one.index].name) : cell(), one.frame, one.fraction,
             one.position.x, one.position.y, one.position.z, one.damage, made.shot.pitch.degrees(),
             made.shot.yaw.degrees()});
  }
  if (io.for_people()) out.note("One projectile, without spread or aim error.");
}

panel report_map(host& io, scene_solver solver, const scene_attack& made, const scene& where,
                 const named_objective& answer, const aim_grid& grid) {
  // Finer than this cannot be seen in a colour.
  const scene_solver rough{{.tolerance = 0.01}, solver.threads};
  if (!solver.options.samples && !solver.options.tolerance) solver.options.tolerance = rough.goal();
  std::vector<angle> yaws(grid.yaws.size());
  std::ranges::transform(grid.yaws, yaws.begin(), [](double yaw) { return degrees(yaw); });
  std::vector<estimate> found;
  progress bar(io, "aims", grid.pitches.size());
  scene_attack turned = made;
  attack_odds odds;  // In the middle of the row that loses the most projectiles.
  for (const double pitch : grid.pitches) {
    turned.shot.pitch = degrees(pitch);
    const std::vector<estimate> row = solver.by_yaw(turned, where, answer.wanted, yaws);
    found.insert(found.end(), row.begin(), row.end());
    attack_odds middle = rough.odds(turned, where);
    if (middle.out_of_frames >= odds.out_of_frames) odds = std::move(middle);
    bar.advance();
  }

  table out(io, {{"quantity"}, {"value", "", ".4f"}, error_column, pitch_column, yaw_column});
  heat_map heat{answer.name, grid.yaws, grid.pitches};
  for (std::size_t i = 0; i < found.size(); ++i) {
    out.row({answer.name, found[i].value, found[i].error, grid.pitches[i / yaws.size()],
             grid.yaws[i % yaws.size()]});
    heat.values.push_back(found[i].value);
  }
  const auto short_of_goal = [&](const estimate& one) {
    return falls_short(one, answer.name, odds, solver.goal());
  };
  if (std::ranges::any_of(found, short_of_goal)) {
    io.warning("some aims did not reach the tolerance; the column 'error' says what was reached");
  }
  warn_of_lost_projectiles(io, made, odds, rough.goal().value_or(0));
  const series aim{
      "the aim", {{made.shot.yaw.degrees(), made.shot.pitch.degrees()}}, mark::points, red};
  return {.title = "By aim",
          .x_label = "yaw (degrees)",
          .y_label = "pitch (degrees)",
          .lines = {aim},
          .heat = heat};
}

}  // namespace tickarc::frontend
