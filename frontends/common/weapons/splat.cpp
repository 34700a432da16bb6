#include <fmt/format.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/weapons/checks.hpp"
#include "common/weapons/engage.hpp"
#include "common/weapons/idle_options.hpp"
#include "common/weapons/load.hpp"
#include "common/weapons/output.hpp"
#include "common/weapons/subcommands.hpp"

namespace tickarc::frontend {
namespace {

/// Element i is the chance that the target outlives `kills` 0 to i. It is summed from the end, so
/// that a small remainder keeps its digits.
std::vector<double> survival_after_each(const std::vector<double>& kills, double survival) {
  std::vector<double> left(kills.size());
  for (std::size_t i = kills.size(); i-- > 0; survival += kills[i]) {
    left[i] = (std::min)(survival, 1.0);
  }
  return left;
}

struct splat_request : weapon_options {
  std::string weapon;
  std::string by = "shot";
};

struct splat_row {
  splatoon3::aimed_shot aimed;
  kill_distribution kill;
  alternatives::findings others;
};

std::vector<column> splat_columns(const std::string& by) {
  std::vector<column> columns{{"shots"}, {"frame", "fired"}, {"probability", "0 to 1", ".6f"}};
  if (by == "frame") columns = {{"frame", "of the splat"}, columns.back()};
  if (by == "distance") columns = {{"mean_shots", "", ".3f"}, {"mean_frame", "", ".2f"}};
  columns.insert(columns.begin(), distance_column);
  columns.insert(columns.end(),
                 {{"no_splat", "0 to 1", ".6f"},
                  aim_column,
                  {"method"},
                  {"remark"},
                  {"trigger_frame", "with start-up", by == "distance" ? ".2f" : ".6g"},
                  {"yaw_deg", "degrees", ".3f"}});
  return columns;
}

void write_splat(weapon_table& out, const std::string& by, double distance, const aim_cells& aim,
                 const kill_distribution& kill, int startup, double negligible) {
  const auto write = [&](std::vector<cell> cells, const cell& no_splat,
                         std::optional<double> frame = {}) {
    cells.insert(cells.begin(), distance);
    cells.insert(cells.end(), {no_splat, aim.pitch, aim.method, aim.remark,
                               frame ? cell(*frame + startup) : cell(), aim.yaw});
    out.row(cells);
  };
  if (!aim.pitch) return write(std::vector<cell>(by == "shot" ? 3 : 2), {});
  if (by == "distance")
    return write({kill.mean_shots(), kill.mean_frame()}, kill.survival, kill.mean_frame());

  const std::vector<double>& chances = by == "shot" ? kill.by_shot : kill.by_frame;
  const std::vector<double> standing = survival_after_each(chances, kill.survival);
  if (by == "frame" && !kill.mean_frame()) write({{}, 0.0}, kill.survival);
  for (std::size_t i = 0; i < chances.size(); ++i) {
    const double left = standing[i];
    if (by == "shot") write({i + 1, kill.fired[i], chances[i]}, left, kill.fired[i]);
    if (by == "frame" && chances[i] > 1e-14) write({i, chances[i]}, left, static_cast<double>(i));
    if (left - kill.survival <= negligible) break;
  }
}

series splatted_by_frame(const std::string& label, const kill_distribution& kill) {
  series line{label, {{0, 0}}};
  double total = 0;
  for (std::size_t i = 0; i < kill.by_frame.size() && total + kill.survival < 0.999; ++i) {
    line.points.push_back({static_cast<double>(i), total});
    line.points.push_back({static_cast<double>(i), total += kill.by_frame[i]});
  }
  return line;
}

std::string summary(const std::string& label, const kill_distribution& kill) {
  std::string text = fmt::format("At {}: the chance of no splat is {:.6f}", label, kill.survival);
  if (!kill.mean_shots()) return text + ".";
  return text + fmt::format(
                    "; a splat takes {:.4f} attacks and {:.2f} frames on average, flight included.",
                    *kill.mean_shots(), kill.mean_frame().value_or(0));
}

void run_splat(const splat_request& asked, host& io) {
  check_idle_options(io, asked);
  const splatoon3::weapon gun = load_weapon(io, asked.weapon, asked.version, asked.own.mode);
  const std::vector<weapon_options> cases = asked.cases();
  for (const weapon_options& one : cases) check_options({gun}, one);
  const bool few = !asked.distances.empty() && asked.distances.size() * cases.size() <= 7;
  panel figure{plot_name(gun, asked), distance_label, splat_frame_label};
  if (few)
    figure = {figure.title,
              "frames from the first attack",
              "probability of a splat by then",
              {},
              chance_range};

  weapon_table out(io, asked, splat_columns(asked.by));
  for (const weapon_options& one : cases) {
    const splatoon3::engagement player = engage(gun, one);
    const alternatives others(gun, one);
    const int startup = startup_of(gun, one);
    out.begin(one, {gun});
    const auto compute = [&](double distance) {
      auto [aimed, kill] = player.fire(distance);
      alternatives::findings found = others.beside(player, aimed, kill);
      return splat_row{aimed, std::move(kill), std::move(found)};
    };
    const auto show = [&](double distance, const splat_row& row) {
      const kill_distribution& kill = row.kill;
      aim_cells aim(player, one, row.aimed);
      aim.remark_on(player, row.aimed, kill);
      aim.add_remarks(row.others);
      // A table for people shows six decimals.
      write_splat(out, asked.by, distance, aim, kill, startup, io.for_people() ? 5e-7 : 0);
      if (!few)
        add_point(figure, asked, one, "", distance,
                  kill.survival < 0.5 ? kill.mean_frame() : std::nullopt);
      if (!few || !aim.pitch) return;
      figure.lines.push_back(
          splatted_by_frame(case_label(distance_phrase(asked, distance), asked, one), kill));
      out.note(summary(case_label(fmt::format("distance {}", distance), asked, one), kill));
    };
    for_each_distance(io, distances_to(one, player.reach()), one, gun.name(), compute, show);
  }
  out.note("Frame 0 is when the first attack leaves; trigger_frame adds start-up and charging.");
  out.finish({{figure}});
}

}  // namespace

void add_splat(command app) {
  const auto asked = std::make_shared<splat_request>();
  command sub = app.subcommand("splat", "How many shots and frames a splat takes",
                               "tickarc splat splattershot --distance 10");
  sub.add("WEAPON", asked->weapon, weapon_help).required();
  sub.choice("--by", asked->by, {"shot", "frame", "distance"},
             "A row for each shot, for each frame of the splat, or of means for each distance");
  add_burst_options(sub, *asked);
  add_weapon_options(sub, *asked);
  sub.action([asked](host& io) { run_splat(*asked, io); });
}

}  // namespace tickarc::frontend
