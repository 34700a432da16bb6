#include <memory>

#include <tickarc/games/mugen/match.hpp>

#include "common/motion/character_file.hpp"
#include "common/motion/motion.hpp"
#include "common/table.hpp"

namespace tickarc::frontend {
namespace {

struct knockback_options {
  character_files who;
  std::optional<float> distance;
  std::optional<float> vel_x;
  std::optional<float> vel_y;
  std::optional<float> yaccel;
  std::optional<float> wall;
  std::optional<int> hittime;
  std::optional<int> shaketime;
  bool crouching = false;
  mugen::hit_def hit;
};

/// Any state of the character's own, in which only physics acts.
constexpr int attack_state = 200;

void run_knockback(const knockback_options& options, host& io) {
  const auto [self, foe, localcoord, ikemen_rules] = options.who.read(io);
  mugen::match game{{.body = self, .state = attack_state, .ikemen_rules = ikemen_rules},
                    {.body = foe, .state = options.crouching ? 11 : 0}};
  game.p2.body.x = *options.distance;
  if (options.wall) game.p2.body.max_x = *options.distance + *options.wall;

  mugen::hit_def hit = options.hit;
  hit.ground_velocity_x = *options.vel_x;
  hit.ground_velocity_y = options.vel_y.value_or(0);
  const auto scale = static_cast<float>(localcoord / 320);
  hit.yaccel = options.yaccel.value_or(hit.yaccel * scale);
  hit.fall_yvelocity *= scale;
  hit.shaketime = options.shaketime.value_or(hit.pausetime);
  hit.ground_hittime = options.hittime.value_or(hit.ground_hittime);
  hit.air_hittime = options.hittime.value_or(hit.air_hittime);
  mugen::land_hit(game.p1, game.p2, hit);

  table out(
      io, {{"tick"}, {"x", "px"}, {"foe_x", "px"}, {"foe_y", "px"}, {"foe_state"}, {"gap", "px"}});
  for (int tick = 0; tick <= most_ticks; ++tick) {
    out.row(
        {tick, game.p1.body.x, game.p2.body.x, game.p2.body.y, game.p2.state, mugen::gap(game)});
    if (mugen::has_come_to_rest(game.p2)) return;
    mugen::tick(game);
  }
  out.note("The foe does not come to rest within 10,000 ticks.");
}

}  // namespace

void add_mugen_knockback(command mugen) {
  command sub = mugen.subcommand(
      "knockback", "Where a hit sends the foe, and a corner the attacker",
      "tickarc mugen knockback --distance 40 --vel-x -8 --slidetime 8 --hittime 14 --foe-wall 20");
  const auto options = std::make_shared<knockback_options>();
  options->who.add_to(sub);
  add_float(sub, "--distance", options->distance, "From axis to axis (P2Dist X)").required();
  add_float(sub, "--vel-x", options->vel_x, "The HitDef's ground.velocity; away is negative")
      .required();
  add_float(sub, "--vel-y", options->vel_y, "Its second number; up is negative");
  sub.add("--slidetime", options->hit.ground_slidetime, "ground.slidetime").between(0, 1000);
  sub.add("--hittime", options->hittime, "ground.hittime (default 0), or air.hittime (20)")
      .between(0, 1000);
  sub.add("--pausetime", options->hit.pausetime, "The attacker's hit pause").between(0, 1000);
  sub.add("--shaketime", options->shaketime, "The foe's (default: the attacker's)")
      .between(0, 1000);
  add_float(sub, "--yaccel", options->yaccel, "The HitDef's (default 0.35 at a localcoord of 320)");
  sub.flag("--fall", options->hit.fall, "The foe falls, bounces and lies down");
  add_float(sub, "--cornerpush", options->hit.cornerpush_veloff,
            "ground.cornerpush.veloff (default 1.3 times --vel-x; 1 with an ikemenversion)");
  sub.flag("--crouching", options->crouching, "The foe is hit crouching");
  add_float(sub, "--foe-wall", options->wall, "The foe's room before the wall").between(0, 1e6);
  sub.action([options](host& io) { run_knockback(*options, io); });
}

}  // namespace tickarc::frontend
