#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/weapons/checks.hpp"
#include "common/weapons/description.hpp"
#include "common/weapons/engage.hpp"
#include "common/weapons/fit.hpp"
#include "common/weapons/idle_options.hpp"
#include "common/weapons/load.hpp"
#include "common/weapons/output.hpp"
#include "common/weapons/side_views.hpp"
#include "common/weapons/subcommands.hpp"

namespace tickarc::frontend {
namespace {

struct aim_request : weapon_options {
  std::string weapon;
  std::string draw;
  std::string solve;
  std::optional<double> max_speed;
};

cell obstacle_cell(const intercepts& found) {
  if (found.obstacle() == aim_obstacle::none) return {};
  // The command's only limit of pitch is --pitch-cap.
  if (found.obstacle() == aim_obstacle::pitch_limits) return "pitch cap";
  return std::string(name_of(found.obstacle()));
}

/// Calls `show(one, player, distance, result)` for each case `one` and each distance. The result is
/// from the function of distance that `prepare(one, player)` gives.
template <class Prepare, class Show>
void for_each_row(host& io, const aim_request& asked, const splatoon3::weapon& gun,
                  weapon_table& out, const Prepare& prepare, const Show& show) {
  for (const weapon_options& one : asked.cases()) {
    check_options({gun}, one);
    const splatoon3::engagement player = engage(gun, one);
    out.begin(one, {gun});
    for_each_distance(
        io, distances_to(one, player.reach()), one, gun.name(), prepare(one, player),
        [&](double distance, const auto& result) { show(one, player, distance, result); });
    for (const std::string& line : describe_fit(player)) out.note(line);
  }
}

/// A row for each launch through the target's centre, or one that says why there is none.
void run_solve(aim_request asked, host& io) {
  const bool by_speed = asked.solve == "speed";
  if (asked.max_speed && !by_speed)
    throw std::invalid_argument("--max-speed goes with --solve speed");
  const double max_speed = asked.max_speed.value_or(10);
  if (by_speed && !asked.aim.empty()) {
    throw std::invalid_argument("--solve speed needs a pitch: --aim DEG");
  }
  if (!asked.fit.empty() || (!by_speed && asked.aim_given && asked.aim != "center")) {
    throw std::invalid_argument("--solve takes no --fit, and --solve arcs no --aim");
  }
  if (!by_speed) asked.aim = "center";
  const splatoon3::weapon gun = load_weapon(io, asked.weapon, asked.version, asked.own.mode);
  if (!gun.has_shot()) {
    throw std::invalid_argument("--solve is for one bullet; for " + gun.name() +
                                " use --aim center");
  }
  panel figure{plot_name(gun, asked), distance_label,
               by_speed ? "speed (game units a frame)" : "pitch (degrees)"};

  weapon_table out(io, asked,
                   {distance_column,
                    {"solution"},
                    aim_column,
                    {"yaw_deg", "degrees", ".3f"},
                    {"speed", "units/frame", ".4f"},
                    {"frames", "frames", ".3f"},
                    {"hit_right", "units", ".4f"},
                    {"hit_forward", "units", ".4f"},
                    {"hit_height", "units", ".4f"},
                    {"shortfall", "units", ".3g"},
                    {"obstacle"},
                    {"remark"}});
  const auto show = [&](const weapon_options& one, const splatoon3::engagement&, double distance,
                        const std::optional<intercepts>& found) {
    const char* remark = found->complete() ? "" : "there may be more";
    if (found->empty()) {
      const cell none;
      out.row({distance, none, none, none, none, none, none, none, none, found->shortfall(),
               obstacle_cell(*found), remark});
    }
    int number = 0;
    for (const intercept& hit : *found) {
      const vec3 place = hit.position();
      out.row({distance, ++number, hit.pitch().degrees(), hit.yaw().degrees(), hit.speed(),
               hit.time(), place.x, place.y, place.z, cell(), cell(), remark});
      add_point(figure, asked, one, "through the centre", distance,
                by_speed ? hit.speed() : hit.pitch().degrees(), mark::points);
    }
  };
  const auto solver = [&](const weapon_options& one, const splatoon3::engagement& player) {
    return [&](double distance) {
      return std::optional(by_speed ? player.speeds(distance, one.situation.pitch, max_speed)
                                    : player.arcs(distance));
    };
  };
  for_each_row(io, asked, gun, out, solver, show);
  out.note_alternatives(gun);
  if (by_speed) {
    out.note(fmt::format("Speeds above {} are left out (--max-speed).", max_speed));
  } else if (const auto& cap = asked.situation.max_pitch; cap && cap->degrees() < 90) {
    out.note(fmt::format("Pitches above {:g} degrees are left out (--pitch-cap).", cap->degrees()));
  }
  out.finish({{figure}});
}

/// Where the leading projectile passes a distance; nothing if it falls short.
std::optional<double> height_passing(const splatoon3::engagement& player, const aim_solution& aim,
                                     double distance) {
  if (!aim.pitch) return {};
  const std::vector<trace_point> points = leading_path(player, aim).points;
  const auto to =
      std::ranges::find_if(points, [&](const trace_point& at) { return at.forward >= distance; });
  if (to == points.end()) return {};
  if (to == points.begin()) return to->position.z;
  const trace_point& from = to[-1];
  return std::lerp(from.position.z, to->position.z,
                   (distance - from.forward) / (to->forward - from.forward));
}

struct aim_row {
  std::array<splatoon3::aimed_shot, 2> both;  // The chosen aim, and centre aim.
  std::optional<intercepts> arcs;
  alternatives::findings others;
};

void write_aims(const aim_request& asked, const weapon_options& one,
                const splatoon3::engagement& player, const aim_row& row, weapon_table& out,
                panel& figure) {
  const double distance = row.both[0].distance();
  aim_cells chosen(player, one, row.both[0]);
  chosen.add_remarks(row.others);
  const aim_cells central(player, one, row.both[1]);
  const std::optional<double> height = height_passing(player, row.both[0].aim(), distance);
  out.row({distance, chosen.pitch, height, chosen.probability, central.pitch, central.probability,
           chosen.yaw, chosen.remark,
           row.arcs && !row.arcs->empty() ? row.arcs->nearest().time() : cell(),
           row.arcs ? obstacle_cell(*row.arcs) : cell()});
  if (asked.draw == "fan") {
    if (!chosen.pitch) return;
    if (player.weapon().has_shot()) figure.lines = fan_of_shots(player, row.both[0].aim());
    if (!player.weapon().has_shot()) add_side_views(figure, player, row.both[0].aim());
    add_target(figure, player, row.both[0].aim(), distance);
    return;
  }
  const bool by_height = asked.draw == "height";
  const bool useless = asked.aim == "best" && !asked.fitted() && distance > player.reach();
  const std::optional<double> pitch = useless ? std::nullopt : chosen.pitch;
  add_point(figure, asked, one, asked.aim.empty() ? "aim" : describe_aim(asked), distance,
            by_height ? height : pitch);
  if (asked.aim == "center") return;
  add_point(figure, asked, one, "center aim", distance,
            by_height ? height_passing(player, row.both[1].aim(), distance) : central.pitch,
            mark::dashed);
}

void run_aim(aim_request asked, host& io) {
  const bool alone = asked.distances.size() == 1 && asked.swept.empty();
  if (asked.draw.empty()) asked.draw = alone ? "fan" : "pitch";
  if (asked.draw == "fan" && !alone) {
    throw std::invalid_argument("--draw fan needs one --distance, and no list");
  }
  const splatoon3::weapon gun = load_weapon(io, asked.weapon, asked.version, asked.own.mode);
  panel figure{plot_name(gun, asked), distance_label,
               asked.draw == "pitch" ? "pitch (degrees)" : height_label};

  weapon_table out(io, asked,
                   {distance_column,
                    aim_column,
                    {"hit_height", "units", ".4f"},
                    chance_column("probability"),
                    {"center_deg", "degrees", ".3f"},
                    chance_column("center_probability"),
                    {"yaw_deg", "degrees", ".3f"},
                    {"remark"},
                    {"center_frames", "frames", ".3f"},
                    {"center_obstacle"}});
  out.note(
      "hit_height is where a shot without spread passes the distance; none if it falls short.");
  for_each_row(
      io, asked, gun, out,
      [&](const weapon_options& one, const splatoon3::engagement& player) {
        return [&player, others = alternatives(gun, one)](double distance) {
          const splatoon3::aimed_shot chosen = player.hit(distance);
          return aim_row{
              {chosen, player.hit(distance, player.center(distance))},
              player.weapon().has_shot() ? std::optional(player.arcs(distance)) : std::nullopt,
              others.beside(player, chosen)};
        };
      },
      [&](const weapon_options& one, const splatoon3::engagement& player, double,
          const aim_row& row) { write_aims(asked, one, player, row, out, figure); });
  out.finish({{figure}});
}

}  // namespace

void add_aim(command app) {
  const auto asked = std::make_shared<aim_request>();
  command sub = app.subcommand("aim", "Where to aim at each distance",
                               "tickarc aim heavy-splatling --fit power-law --plot aim.svg");
  sub.add("WEAPON", asked->weapon, weapon_help).required();
  const option draw =
      sub.choice("--draw", asked->draw, {"pitch", "height", "fan"},
                 "What --plot draws; default: pitch, or for one distance the fan of trajectories");
  const option solve =
      sub.choice("--solve", asked->solve, {"arcs", "speed"},
                 "List every aim through the target's centre, or every speed at --aim DEG, with "
                 "its time and place")
          .excludes(draw);
  sub.add("--max-speed", asked->max_speed, "The highest speed to solve for, per frame; default 10")
      .between(1e-3, 1000)
      .needs(solve);
  add_weapon_options(sub, *asked);
  sub.action([asked](host& io) {
    check_idle_in_aim(io, *asked, !asked->solve.empty());
    (asked->solve.empty() ? run_aim : run_solve)(*asked, io);
  });
}

}  // namespace tickarc::frontend
