#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/weapons/changes.hpp"
#include "common/weapons/checks.hpp"
#include "common/weapons/engage.hpp"
#include "common/weapons/idle_options.hpp"
#include "common/weapons/load.hpp"
#include "common/weapons/subcommands.hpp"

namespace tickarc::frontend {
namespace {

struct history_request : weapon_options {
  std::string weapon;
};

/// Reach, the most damage, start-up and the cycle. The curves by distance follow them.
constexpr std::size_t version_panels = 4;

/// Empty if that version does not have the weapon.
std::optional<splatoon3::weapon> as_of(const splatoon3::weapon& gun, std::string_view version) try {
  return splatoon3::weapon(gun.id(), version);
} catch (const std::invalid_argument&) {
  return {};
}

/// Oldest first, up to --game-version.
std::vector<splatoon3::weapon> versions_of(host& io, const history_request& asked) {
  const splatoon3::weapon newest = load_weapon(io, asked.weapon, asked.version, asked.own.mode);
  if (newest.version().empty()) {
    throw std::invalid_argument("history takes a built-in weapon; compare takes files");
  }
  std::vector<splatoon3::weapon> all;
  for (const std::string_view version : splatoon3::game_versions) {
    if (const auto then = as_of(newest, version)) {
      for (const splatoon3::weapon& each : in_modes(*then, newest.mode())) all.push_back(each);
    }
    if (version == newest.version()) break;
  }
  return all;
}

void write_history(const std::vector<splatoon3::weapon>& all, const weapon_options& asked,
                   const weapon_options& one, host& io, weapon_table& out, plot& whole) {
  const std::span by_version = std::span(whole.panels).first(version_panels);
  for (panel& figure : by_version)
    figure.lines.push_back({case_label("", asked, one), {}, mark::line_and_points});
  for (std::size_t i = 0; i < all.size(); ++i) {
    const splatoon3::weapon& gun = all[i];
    const splatoon3::weapon& before = all[i == 0 ? 0 : i - 1];
    const splatoon3::weapon_figures figures = engage(gun, one).figures();
    const auto changes = changes_between(before, gun, one);
    version_curves curves;
    std::optional<splatoon3::comparison> effect;
    if (i == 0 || !changes.empty()) effect = compare_versions(io, before, gun, one, curves);
    const double change = effect ? effect->change() : 0;
    out.begin(one, {gun});
    out.row({gun.version(), gun.name(), gun.mode(), startup_of(gun, one), gun.cycle(),
             figures.most_damage, figures.reach, figures.splat_frames,
             i == 0 ? cell() : cell(change), i == 0 ? cell() : cell(effect ? effect->gain() : 0),
             io.for_people() ? cell(changes.size()) : cell(list_changes(changes))});
    if (io.for_people() && !changes.empty()) out.note(gun.version() + ": " + list_changes(changes));
    const std::array<std::optional<double>, version_panels> drawn{
        figures.reach, figures.most_damage, startup_of(gun, one), gun.cycle()};
    for (std::size_t k = 0; k < drawn.size(); ++k) {
      by_version[k].lines.back().points.push_back(
          {static_cast<double>(i), drawn.at(k).value_or(no_point)});
    }
    for (std::size_t k = 0; k < 2 && (i == 0 || change > 0); ++k) {
      whole.panels[version_panels + k].lines.push_back(
          {case_label(gun.version(), asked, one), curves[1].at(k).points});
    }
  }
}

/// The scale starts at 0, so that a small change looks small.
void label_versions(panel& figure, const std::vector<splatoon3::weapon>& all) {
  for (const splatoon3::weapon& gun : all) figure.x_names.push_back(gun.version());
  double top = 1;
  for (const series& line : figure.lines) {
    for (const auto& [version, value] : line.points) top = std::fmax(top, value);
  }
  figure.x_range = {-0.5, static_cast<double>(all.size()) - 0.5};
  figure.y_range = {0, 1.1 * top};
}

void run_history(const history_request& asked, host& io) {
  check_idle_options(io, asked, /*gives_reach=*/true);
  const std::vector<splatoon3::weapon> all = versions_of(io, asked);
  const std::vector<weapon_options> cases = asked.cases();
  for (const weapon_options& one : cases) check_options(all, one);
  weapon_table out(io, asked,
                   {{"version"},
                    {"weapon"},
                    {"mode"},
                    {"startup", "frames"},
                    {"cycle", "frames"},
                    {"most_damage", "of 1000"},
                    {"reach", "units", ".2f"},
                    {"splat_frames", "frames"},
                    {"change", "", ".4f"},
                    {"gain", "", "+.4f"},
                    {"changed_values"}});
  const auto [hits, times] = curve_panels();
  plot whole{{{"", "version", "reach (game units)"},
              {"", "version", "most damage (of 1000)"},
              {"", "version", "start-up (frames)"},
              {"", "version", "cycle (frames)"},
              hits,
              times},
             plot_name(all.back(), asked)};
  out.note(
      "Each version is compared with the built-in one before it, so a row may hold several "
      "patches.");
  note_change(out);
  out.note_alternatives(all.back());
  for (const weapon_options& one : cases) write_history(all, asked, one, io, out, whole);
  for (panel& figure : std::span(whole.panels).first(version_panels)) label_versions(figure, all);
  out.finish(whole);
}

}  // namespace

void add_history(command app) {
  const auto asked = std::make_shared<history_request>();
  command sub = app.subcommand("history", "One weapon through every built-in version",
                               "tickarc history splattershot --plot history.svg");
  sub.add("WEAPON", asked->weapon, "A built-in weapon's name").required();
  add_burst_options(sub, *asked);
  add_weapon_options(sub, *asked);
  sub.action([asked](host& io) { run_history(*asked, io); });
}

}  // namespace tickarc::frontend
