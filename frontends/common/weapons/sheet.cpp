#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/weapons/checks.hpp"
#include "common/weapons/engage.hpp"
#include "common/weapons/load.hpp"
#include "common/weapons/notes.hpp"
#include "common/weapons/output.hpp"
#include "common/weapons/subcommands.hpp"

namespace tickarc::frontend {
namespace {

struct sheet_request : weapon_options {
  weapon_list weapons;
};

void run_sheet(const sheet_request& asked, host& io) {
  const std::vector<weapon_options> cases = asked.cases();
  const loaded_weapons all = load_weapons(io, asked.weapons, cases.front());
  for (const weapon_options& one : cases) check_options(all.weapons, one);
  const double quantile = asked.speed == "slowest" ? 0 : asked.speed == "fastest" ? 1 : 0.5;
  weapon_table out(io, asked,
                   {{"weapon"},
                    {"mode"},
                    {"class"},
                    {"startup", "frames"},
                    {"cycle", "frames"},
                    {"most_damage", "of 1000"},
                    {"reach", "units", ".2f"},
                    {"reach_lines", "lines", ".2f"},
                    {"splat_frames", "frames"},
                    {"flight", "units", ".2f"},
                    {"blast_radius", "units", ".3g"},
                    {"blade_reach", "units", ".2f"},
                    {"confidence"}});
  out.note(
      "reach is the farthest that one attack deals --damage, with no spread, at the best pitch "
      "from -10 degrees to 15, or to --pitch-cap; flight is how far its leading projectile goes.");
  out.note("splat_frames runs from the first hit to the splat, if each attack deals its most.");
  progress bar(io, "sheet", cases.size() * all.weapons.size());
  for (const weapon_options& one : cases) {
    if (one.situation.target.elevation != 0) out.note("The pitches follow the target up or down.");
    if (one.situation.state.velocity.x != 0) {
      out.note("The aim is straight ahead, and does not allow for the sideways --velocity.");
    }
    std::vector<std::optional<splatoon3::weapon_figures>> found(all.weapons.size());
    parallel_for(found.size(), one.threads, [&](std::size_t i) {
      found[i] = engage(all.weapons[i], one).figures(one.damage, quantile);
      bar.advance();
    });
    for (std::size_t i = 0; i < found.size(); ++i) {
      const splatoon3::weapon& gun = all.weapons[i];
      const splatoon3::weapon_figures& figures = *found[i];
      const bool thrown = gun.kind() == splatoon3::weapon_class::bomb;
      const bool known = !thrown || figures.blast_radius;
      out.begin(one, {gun});
      out.note_alternatives(gun, {.modes = !asked.weapons.all});
      out.row({all.names[i], gun.mode(), class_name(gun.kind()),
               thrown ? cell() : cell(startup_of(gun, one)), gun.cycle(),
               known ? cell(figures.most_damage) : cell(), figures.reach,
               figures.reach ? cell(*figures.reach / splatoon3::units_per_line) : cell(),
               figures.splat_frames, figures.flight, figures.blast_radius, figures.blade_reach,
               confidence(gun)});
      if (!known)
        out.note(gun.name() +
                 ": only its throw is modelled; 'tickarc show' gives its blast tables.");
    }
  }
  out.finish();
}

}  // namespace

void add_sheet(command app) {
  const auto asked = std::make_shared<sheet_request>();
  command sub = app.subcommand("sheet", "Each weapon's reach, damage and timing",
                               "tickarc sheet --all --damage 1000");
  add_weapon_list(sub, asked->weapons, "Every main weapon, in every mode");
  add_numeric(
      sub, *asked,
      {"--damage", "What an attack must deal at its reach; full health is 1000", 1, 1e6, true, "1"},
      [](weapon_options& o, double value) { o.damage = static_cast<int>(value); });
  sub.choice("--speed", asked->speed, {"slowest", "middle", "fastest"},
             "Of projectiles whose speed is random");
  add_scene_options(sub, *asked);
  add_damage_options(sub, *asked);
  add_threads_option(sub, asked->threads);
  sub.action([asked](host& io) { run_sheet(*asked, io); });
}

}  // namespace tickarc::frontend
