#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>
#include <string>
#include <vector>

#include <tickarc/games/splatoon3/comparison.hpp>
#include <tickarc/games/splatoon3/read.hpp>

#include "support/catch.hpp"

namespace tickarc::splatoon3 {
namespace {

using detail::weapons::distances_up_to;
using test::mentions;
using test::within;

/// A shot every 6 frames, 2 units a frame in a straight line for 10 frames; then it drops at once.
weapon plain_shooter(int damage, double swerve = 0, int straight_frames = 10) {
  std::stringstream file;
  file << R"({"GameParameters": {"WeaponParam": {"$type": "spl__WeaponShooterParam",
      "RepeatFrame": 6, "Stand_DegBiasMax": 0.5, "Stand_DegSwerve": )"
       << swerve << R"(}, "CollisionParam": {"EndRadiusForPlayer": 0.15},
      "MoveParam": {"SpawnSpeed": 2, "GoStraightStateEndMaxSpeed": 0.01,
      "GoStraightToBrakeStateFrame": )"
       << straight_frames << R"(}, "DamageParam": {"ValueMax": )" << damage << R"(, "ValueMin": )"
       << damage << "}}}";
  return read_weapon(file, "plain.json");
}

engagement level_fire(int damage, int straight_frames = 10) {
  return engagement(plain_shooter(damage, 0, straight_frames), {.aim = aim_method::fixed});
}

}  // namespace

TEST_CASE("an engagement gives the closed form of a uniform yaw") {
  const engagement fight(plain_shooter(350, 10), {.target = {.radius = 0.6}});
  const aimed_shot best = fight.hit(8);
  CHECK_THAT(best.chance().value().value,
             within(std::asin(0.75 / 8) * 18 / std::numbers::pi, 1e-6));
  CHECK(fight.hit(8, {.pitch = degrees(15)}).chance().value().value == 0);
  CHECK(fight.hit(fight.reach() + 0.01).chance().value().value == 0);
  CHECK(fight.hit(fight.reach() - 1.5).chance().value().value > 0);
}

TEST_CASE("an engagement aims at an opponent below, and gives no aim at one out of reach") {
  const engagement fight(plain_shooter(350),
                         {.target = {.elevation = -3}, .aim = aim_method::center});
  CHECK_THAT(fight.aim(10).pitch.value().radians(), within(std::atan((0.825 - 4.1) / 10), 1e-8));
  CHECK(!fight.hit(40).chance());
  CHECK(fight.splat(40).survival == 1);
}

TEST_CASE("no pitch that best aim leaves out does better") {
  for (const char* name : {"splattershot", "heavy"}) {
    for (const opponent& who :
         {opponent{}, {.form = player_form::swimming, .elevation = -4}, {.elevation = 2}}) {
      const engagement fight(weapon(name), {.state = {.frames_since_jump = 30}, .target = who});
      const auto& prepared = detail::weapons::engagement_access::prepared(fight);
      for (const double share : {0.05, 0.5, 0.8, 0.95}) {
        const double distance = share * fight.reach();
        INFO(name << " at " << distance << ", " << who.elevation << " up");
        const aimed_shot best = fight.hit(distance);
        double most = 0;
        for (int pitch = -89; pitch < 90; pitch += 2) {
          const double chance = fight.hit(distance, {.pitch = degrees(pitch)}).chance()->value;
          most = std::max(most, chance);
          if (degrees(pitch) < lowest_hit(prepared, distance)) CHECK(chance == 0);
          if (pitch > 15 && degrees(pitch) > steepest_lob(prepared, distance)) CHECK(chance == 0);
        }
        CHECK(most <= most_chance(prepared, distance) + 1e-4);
        CHECK((best.steeper() || best.chance()->value >= most - 0.03));
      }
    }
  }
}

TEST_CASE("of two throws that do as well, best aim takes the one that lands sooner") {
  const engagement fight(weapon("splat-bomb"), {.maximize = aim_goal::mean_damage});
  const aimed_shot lob = fight.hit(10, {.pitch = degrees(38)});
  CHECK(fight.damage(lob)->one_shot.value == 1);
  CHECK(fight.splat(10).mean_frame().value() < fight.splat(lob).mean_frame().value() - 30);
}

TEST_CASE("damage is no surer to be none than a hit is") {
  const engagement fight(weapon("splattershot"), {.state = {.aim_error = 2_deg}});
  const auto aimed = fight.hit(13.5, {.pitch = -20_deg});
  REQUIRE(aimed.chance().value().value == 0);
  CHECK(fight.damage(aimed).value().any_damage.error >= aimed.chance().value().error);
  CHECK(aimed.chance().value().error > 1e-5);
}

TEST_CASE("an engagement refuses what has no meaning") {
  const weapon gun = plain_shooter(350);
  CHECK_THROWS_WITH(engagement(gun, {.target = {.form = player_form::swimming, .height = 1}}),
                    mentions("swimmer"));
  CHECK_THROWS_WITH(
      engagement(gun, {.state = {.velocity = {0.1, 0, 0}}, .aim = aim_method::power_law}),
      mentions("velocity.x"));
  CHECK_THROWS_WITH(distances_up_to(std::nan("")), mentions("reach"));
  const engagement fight(gun);
  CHECK_THROWS_WITH(fight.hit(-5, {.pitch = 0_deg}), mentions("distance"));
  CHECK_THROWS_WITH(fight.center(-5), mentions("distance"));
  CHECK_THROWS_WITH(fight.arcs(std::nan("")), mentions("distance"));
  CHECK_THROWS_WITH(fight.speeds(-5, 0_deg, 9), mentions("distance"));
  CHECK_THROWS_WITH(fight.pitch_cap(-5), mentions("distance"));
  CHECK_THROWS_WITH(fight.paths({.pitch = 91_deg}), mentions("pitch"));
}

TEST_CASE("a weapon that can no longer splat is the largest change") {
  // Every shot hits. It takes 3 frames to 6 units and 8 to 16; a splat takes 3, 4, 40 or 67 shots,
  // of the burst's 50.
  std::vector<comparison> all;
  for (const int damage : {350, 330, 15, 25}) {
    all.emplace_back(level_fire(350), level_fire(damage), std::vector{6.0, 16.0});
  }
  CHECK(all[0].change() == 0);
  CHECK_THAT(all[1].change(), within((6.0 / 15 + 6.0 / 20) / 2, 1e-9));
  CHECK_THAT(all[1].splat_after().value(), within((21 + 26) / 2.0, 1e-9));
  CHECK(!all[2].splat_after());
  CHECK(all[2].hit_after() == 1);
  CHECK(all[2].change() > all[3].change());
  CHECK(all[3].change() > all[1].change());
  CHECK(comparison(level_fire(15), level_fire(350), {6, 16}).change() == 1);
  CHECK(comparison(level_fire(15), level_fire(10), {6, 16}).change() == 0);
}

TEST_CASE("a distance at which only one version splats is counted") {
  const std::vector distances{6.0, 16.0};
  // Half of the distances go from a sure hit to none, and from a splat to none.
  CHECK(comparison(level_fire(350), level_fire(350, 5), distances).change() == 1);
  CHECK(comparison(level_fire(350, 5), level_fire(350), distances).change() == 1);
  // Losing a distance is no less of a change than being slow at it.
  CHECK(comparison(level_fire(350), level_fire(25, 5), distances).change() >
        comparison(level_fire(350), level_fire(25), distances).change());
}

}  // namespace tickarc::splatoon3
