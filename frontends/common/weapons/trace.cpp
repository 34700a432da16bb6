#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "common/weapons/checks.hpp"
#include "common/weapons/engage.hpp"
#include "common/weapons/idle_options.hpp"
#include "common/weapons/load.hpp"
#include "common/weapons/output.hpp"
#include "common/weapons/side_views.hpp"
#include "common/weapons/subcommands.hpp"

namespace tickarc::frontend {
namespace {

struct trace_request : weapon_options {
  std::string weapon;
  std::optional<std::size_t> projectile;
};

std::string ending(const splatoon3::weapon& gun, const splatoon3::projectile_path& path) {
  const trace_point& last = path.points.back();
  if (path.lands) {
    return fmt::format("It meets the floor partway through a frame, at a height of {:g}.",
                       last.position.z);
  }
  const bool limit =
      last.frame - path.points.front().frame == detail::weapons::projectile{}.lifetime;
  const bool bursts = gun.kind() == splatoon3::weapon_class::blaster;
  return fmt::format("It {} {:.4g}, before it lands.",
                     bursts  ? "bursts in frame"
                     : limit ? "stops at the frame limit of"
                             : "ends at frame",
                     last.frame);
}

void run_trace(const trace_request& asked, host& io) {
  if (asked.distances.size() != 1 && !asked.aim.empty()) {
    throw std::invalid_argument("give --aim DEG, or one --distance to aim at");
  }
  const splatoon3::weapon gun = load_weapon(io, asked.weapon, asked.version, asked.own.mode);
  check_idle_in_trace(io, asked, gun);
  const double distance = asked.distances.empty() ? 0 : asked.distances[0];
  weapon_table out(io, asked,
                   {{"frame", "", ".5g"},
                    {"forward", "units", ".4f"},
                    {"up", "units", ".4f"},
                    {"damage", "HP", ".1f"}});
  panel figure{plot_name(gun, asked), distance_label, height_label};
  panel targets;
  for (const weapon_options& one : asked.cases()) {
    check_options({gun}, one);
    const splatoon3::engagement player = engage(gun, one);
    const aim_solution aim = player.aim(distance);
    if (!aim.pitch) throw std::invalid_argument("there is no shot to trace: " + out_of_reach(aim));
    const auto paths = player.paths(aim);
    const auto leading = std::ranges::find(paths, true, &splatoon3::projectile_path::leads);
    const std::size_t number =
        asked.projectile.value_or(static_cast<std::size_t>(leading - paths.begin()) + 1);
    if (number > paths.size()) {
      throw std::invalid_argument(
          fmt::format("--projectile: {} has only {}", gun.name(), paths.size()));
    }
    const splatoon3::projectile_path& path = paths[number - 1];
    out.begin(one, {gun});
    out.note_alternatives(gun);
    for (std::size_t i = 0; i < path.points.size(); ++i) {
      const auto& [frame, forward, position] = path.points[i];
      out.row({frame, forward, position.z, path.damage[i] / 10.0});
    }
    if (paths.size() > 1)
      out.note(fmt::format("This is projectile {} of {} (--projectile).", number, paths.size()));
    if (!asked.aim.empty())
      out.note(fmt::format("It is aimed at {:.4g} degrees.", aim.pitch->degrees()));
    out.note(ending(gun, path));
    add_side_views(figure, player, aim, case_label("", asked, one));
    if (!asked.distances.empty()) add_target(targets, player, aim, distance);
  }
  figure.lines.insert(figure.lines.end(), targets.lines.begin(), targets.lines.end());
  out.finish({{figure}});
}

}  // namespace

void add_trace(command app) {
  const auto asked = std::make_shared<trace_request>();
  command sub = app.subcommand("trace", "One projectile without spread, frame by frame",
                               "tickarc trace splattershot --aim 5");
  sub.add("WEAPON", asked->weapon, weapon_help).required();
  sub.add("--projectile", asked->projectile,
          "Which of an attack's, from 1; default: the fastest straight ahead")
      .between(1, 1000);
  add_aiming_options(sub, *asked);
  sub.action([asked](host& io) { run_trace(*asked, io); });
}

}  // namespace tickarc::frontend
