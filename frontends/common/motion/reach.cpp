#include <fmt/format.h>

#include <memory>

#include <tickarc/games/mugen/physics.hpp>

#include "common/motion/character_file.hpp"
#include "common/motion/motion.hpp"
#include "common/table.hpp"

namespace tickarc::frontend {
namespace {

/// One side's options; the foe's have the prefix "foe-".
struct side_options {
  std::string physics = "S";
  std::optional<float> vel_x;
  std::optional<float> vel_y;
  std::optional<float> y;
  std::optional<float> wall;
  int hitpause = 0;

  void add_to(command sub, const std::string& prefix, const std::string& whose) {
    sub.choice(prefix + "physics", physics, {"S", "C", "A", "N"}, whose + " physics");
    add_float(sub, prefix + "vel-x", vel_x, whose + " Vel X, positive the way it faces");
    add_float(sub, prefix + "vel-y", vel_y, whose + " Vel Y; up is negative");
    add_float(sub, prefix + "y", y, whose + " Pos Y; up is negative");
    add_float(sub, prefix + "wall", wall,
              whose + " room before the wall on its side; negative if beyond");
    sub.add(prefix + "hitpause", hitpause, whose + " ticks of hit pause").between(0, 1000);
  }

  void apply(mugen::character& body) const {
    body.physics = static_cast<mugen::physics>(std::string_view("SCAN").find(physics));
    body.y = y.value_or(0);
    body.vel_x = vel_x.value_or(0);
    body.vel_y = vel_y.value_or(0);
    body.hitpause = hitpause;
  }
};

struct reach_options {
  character_files who;
  side_options self;
  side_options foe;
  std::optional<float> distance;
  bool back_turned = false;
  attack move;
};

/// A character keeps physics S once it has landed. The engine goes on to state 0, and stops it.
void warn_of_long_slide(host& io, const mugen::character& body, int last_tick, const char* who) {
  constexpr int moves_after_landing = 6;  // Under Kung Fu Man's landing of 3 ticks.
  int landing = 0;
  while (landing < last_tick && mugen::advance(body, landing).physics == mugen::physics::air)
    ++landing;
  const int stop = landing + moves_after_landing;
  if (landing == 0 || stop >= last_tick || mugen::advance(body, stop).vel_x == 0) return;
  io.warning(
      fmt::format("{} slides on after tick {}, where the common states would stop it", who, stop));
}

void run_reach(const reach_options& options, host& io) {
  auto [self, foe, localcoord, ikemen_rules] = options.who.read(io);
  options.self.apply(self);
  options.foe.apply(foe);
  for (const side_options& side : {options.self, options.foe}) {
    const bool aloft = side.y.value_or(0) != 0 || side.vel_y.value_or(0) != 0;
    if (aloft && (side.physics == "S" || side.physics == "C")) {
      io.warning("physics " + side.physics + " has no gravity; for a player in the air, give A");
    }
  }
  foe.x = *options.distance;
  foe.facing = options.back_turned ? facing::right : facing::left;
  if (options.self.wall) self.min_x = -*options.self.wall;
  if (options.foe.wall) foe.max_x = foe.x + *options.foe.wall;
  // Neither passes the wall behind the other.
  if (self.min_x < foe.x && foe.max_x > 0 && self.min_x < foe.max_x) {
    foe.min_x = self.min_x;
    self.max_x = foe.max_x;
  }

  const std::optional<int> hit = mugen::connects(self, foe, options.move);
  const int first = self.hitpause + options.move.startup;
  warn_of_long_slide(io, self, first + options.move.active - 1, "the attacker");
  warn_of_long_slide(io, foe, first + options.move.active - 1, "the foe");
  table out(io, {{"tick"}, {"gap", "px"}, {"active"}, {"first_hit"}});
  for (int tick = 0; tick < first + options.move.active; ++tick) {
    out.row({tick, mugen::gap(self, foe, tick), tick >= first, tick == hit});
  }
  out.note(hit ? fmt::format("The attack connects on tick {}.", *hit) : "The attack misses.");
}

}  // namespace

void add_mugen_reach(command mugen) {
  command sub = mugen.subcommand(
      "reach", "The gap to a moving foe, and whether an attack connects",
      "tickarc mugen reach --distance 100 --foe-vel-x 10 --startup 4 --reach 40 --active 3");
  const auto options = std::make_shared<reach_options>();
  options->who.add_to(sub);
  add_float(sub, "--distance", options->distance, "From axis to axis (P2Dist X)").required();
  sub.add("--startup", options->move.startup, "Ticks before the attack can hit")
      .between(0, 1000)
      .required();
  sub.add("--reach", options->move.reach, "How far it extends past the body's front").required();
  sub.add("--active", options->move.active, "Ticks on which it can hit").between(1, 1000);
  options->self.add_to(sub, "--", "The attacker's");
  options->foe.add_to(sub, "--foe-", "The foe's");
  sub.flag("--back-turned", options->back_turned, "The foe faces away");
  sub.action([options](host& io) { run_reach(*options, io); });
}

}  // namespace tickarc::frontend
