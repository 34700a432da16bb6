#include <algorithm>
#include <filesystem>
#include <map>

#include <tickarc/games/mugen.hpp>

#include "motion_games/scripts.hpp"
#include "support/catch.hpp"
#include "support/property.hpp"

namespace tickarc::test {
namespace {

void require_recorded(const mugen::player& who, const mugen::stage& place, const row& recorded) {
  REQUIRE(who.body.x == single(recorded, "x"));
  REQUIRE(who.body.y == single(recorded, "y"));
  REQUIRE(who.body.vel_x == single(recorded, "vx"));
  REQUIRE(who.body.vel_y == single(recorded, "vy"));
  REQUIRE(who.body.hitpause == whole(recorded, "hitpause"));
  REQUIRE(who.hit.hitshaketime == whole(recorded, "shake"));
  // 5030 to 5050 stand for each other as an animation goes on, and no one held down in state 11.
  const bool named = who.state != 11 && (who.state < 5030 || who.state > 5050);
  if (named) REQUIRE(who.state == whole(recorded, "state"));
  REQUIRE(mugen::left_wall(place) == single(recorded, "left"));
  REQUIRE(mugen::right_wall(place) == single(recorded, "right"));
}

TEST_CASE("scripted runs of Ikemen GO are matched bit for bit", "[data]") {
  // On these frames the bodies overlap but their hurt boxes do not, so the engine skips a push.
  const std::map<std::string, int> differs_from{{"push_jump", 31}, {"hit_pause", 16}};
  CHECK(scripts().size() == read_table("ikemen/cases.csv").size());
  for (const script& run : scripts()) {
    DYNAMIC_SECTION(run.name) {
      const std::string path = "ikemen/scripted/" + run.name;
      const bool both = std::filesystem::exists(data_path(path + "_p2.csv"));
      const auto first = read_table(path + (both ? "_p1.csv" : ".csv"));
      const auto second = both ? read_table(path + "_p2.csv") : std::vector<row>{};
      mugen::match game = run.start();
      for (int frame = 1; frame < std::ssize(first); ++frame) {
        CAPTURE(frame);
        run.before(frame, game);
        mugen::tick(game);
        run.after(frame, game);
        if (differs_from.contains(run.name) && frame == differs_from.at(run.name)) {
          CHECK(game.p1.body.x < single(first.at(frame), "x"));
          break;
        }
        require_recorded(game.p1, game.stage.value(), first.at(frame));
        if (both) require_recorded(game.p2, game.stage.value(), second.at(frame));
      }
    }
  }
}

mugen::match played(const std::string& name, int last_frame) {
  const std::vector<script> all = scripts();
  const script& run = all.at(std::ranges::find(all, name, &script::name) - all.begin());
  mugen::match game = run.start();
  for (int frame = 1; frame <= last_frame; ++frame) {
    run.before(frame, game);
    mugen::tick(game);
    run.after(frame, game);
  }
  return game;
}

TEST_CASE("the gap is the engine's before, on and after a landing", "[data]") {
  int compared = 0;
  for (const row& recorded : read_table("ikemen/controller/scripted.csv")) {
    const std::string name = recorded.text("case");
    const int frame = whole(recorded, "frame");
    const bool jumps = name == "jump_forward" || name == "landing_fast";
    if (frame < 2 || !(jumps || name == "back_hop" || (name == "knockback_air" && frame > 4))) {
      continue;
    }
    CAPTURE(name, frame);
    // The jumps leave the foe behind. The engine then takes its back, 15, and gap() its front, 16.
    const auto expected = within(recorded.number("gap") - (jumps ? 1 : 0), 1e-3);
    REQUIRE_THAT(mugen::gap(played(name, frame)), expected);
    const mugen::match start = played(name, 1);
    // Soon after landing, state 0 stops what physics alone would not.
    if (jumps && played(name, frame).p1.state != 0) {
      REQUIRE_THAT(mugen::gap(start.p1.body, start.p2.body, frame - 1), expected);
    }
    ++compared;
  }
  CHECK(compared > 100);
}

TEST_CASE("the common states stop a slide and end a hop") {
  CHECK_THAT(played("slide_state0", 20).p1.body.x, within(10 + 8.5 + 7.225 + 6.14125, 1e-5));
  CHECK_THAT(played("slide_state0_late", 20).p1.body.x, within(53.5417, 1e-4));
  CHECK(played("landing_slow", 20).p1.body.vel_x == 0);
  CHECK(played("back_hop", 19).p1.body.y > 3);
  CHECK(played("back_hop", 20).p1.state == 106);
  CHECK(played("back_hop", 20).p1.body.x == 20 * -4.5F);
}

TEST_CASE("PosFreeze, a pause and hit pause keep both velocities") {
  CHECK(played("posfreeze_jump", 7).p1.body.y == played("jump_forward", 2).p1.body.y);
  CHECK(played("posfreeze_jump", 25).p1.body.y == played("jump_forward", 20).p1.body.y);
  CHECK(played("posfreeze_slide", 4).p1.body.x == 10);
  CHECK(played("pause_jump", 26).p1.body.y == played("jump_forward", 20).p1.body.y);
  CHECK(played("hit_pause", 12).p1.body.x == played("hit_pause", 4).p1.body.x);
  CHECK(played("hit_pause", 13).p1.body.x > played("hit_pause", 4).p1.body.x + 3);
}

TEST_CASE("a hit slides, launches or fells its victim, and a corner pushes the attacker") {
  CHECK(played("knockback_ground", 12).p2.body.x == 40);
  CHECK(played("knockback_ground", 13).p2.body.x == 48);
  CHECK_THAT(played("knockback_ground", 30).p2.body.x, within(80.7755, 1e-4));
  CHECK_THAT(played("knockback_air", 30).p2.body.y, within(-6 * 18 + 0.35 * 18 * 17 / 2, 1e-4));
  CHECK(played("knockback_air", 49).p2.state == 52);
  CHECK(played("knockback_fall", 51).p2.body.y > 25);
  CHECK(played("knockback_fall", 100).p2.state == 5110);
  CHECK_THAT(played("corner_push", 30).p1.body.x, within(230 - 22.9411, 1e-4));
  CHECK(played("corner_push_late", 14).p1.body.x == 212);
}

TEST_CASE("walls follow the camera, and take in a player who is beyond them") {
  CHECK(played("wall_beyond_still", 1).p1.body.x == 270);
  CHECK(played("wall_beyond_inward", 1).p1.body.x == 270);
  CHECK(played("wall_beyond_clears", 1).p1.body.x == 265);
  CHECK(played("wall_camera", 60).p1.body.x == 189.75F);
  CHECK(mugen::advance({.x = 300, .vel_x = -6, .max_x = 270}, 2).x == 270 - 6 * 0.85F);
  CHECK(mugen::gap({}, {.x = 275, .vel_x = -10, .max_x = 270}, 1) == 265 - 16 - 15);
}

TEST_CASE("bodies give way by their weights, twice a tick") {
  mugen::match game{.p2 = {.body = {.x = 16, .facing = facing::left}}};
  const auto after = [](mugen::match copy) {
    mugen::tick(copy);
    return copy;
  };
  CHECK(mugen::gap(game) == -16);
  CHECK(mugen::gap(after(game)) == -4);
  game.p2.body.constants.weight = 300;
  CHECK(after(game).p1.body.x == -6 - 3);
  CHECK(after(game).p2.body.x == 16 + 2 + 1);
  game.p1.pushes = false;
  CHECK(mugen::gap(after(game)) == -16);
}

TEST_CASE("a character's own push factor and bounce are followed") {
  mugen::match game{.p2 = {.body = {.x = 16, .facing = facing::left}}};
  game.p1.body.constants.pushfactor = 0.5F;
  mugen::tick(game);
  // An eighth and a quarter of the overlap, which is 16 and then 10.
  CHECK(game.p1.body.x == -2 - 1.25F);
  CHECK(game.p2.body.x == 16 + 4 + 2.5F);

  const mugen::constants own{.down_bounce_offset_x = 3,
                             .down_bounce_offset_y = 8,
                             .down_bounce_yaccel = 2,
                             .down_bounce_groundlevel = 7};
  game.p2 = {.body = {.constants = own, .x = 100, .facing = facing::left},
             .state = 5100,
             .ground_hit_ticks = 5,
             .hit = {.fall_yvel = -4}};
  mugen::tick(game, 5);
  CHECK(game.p2.state == 5100);
  // The PosFreeze of state 5100 holds the first tick; then the moves are -2, 0 and 2.
  for (const float y : {8.0F, 6.0F, 6.0F, 8.0F}) {
    mugen::tick(game);
    CHECK(game.p2.state == 5101);
    CHECK(game.p2.body.y == y);
  }
  CHECK(game.p2.body.x == 97);
  mugen::tick(game);
  CHECK(game.p2.state == 5110);
}

TEST_CASE("a player in an empty state, with no one near, moves as a character does") {
  REQUIRE(rc::check([] {
    const auto draw = [](double low, double high) { return static_cast<float>(real(low, high)); };
    const auto physics = static_cast<mugen::physics>(integer(0, 3));
    const bool air = physics == mugen::physics::air;
    const mugen::character body{.physics = physics,
                                .x = draw(-60, 60),
                                .vel_x = draw(-4, 4),
                                .vel_y = air ? draw(-9, 0) : 0,
                                .facing = integer(0, 1) == 0 ? facing::left : facing::right,
                                .hitpause = integer(0, 3),
                                .min_x = -50,
                                .max_x = 50};
    mugen::match game{{.body = body, .state = 200, .landing_ticks = 99}, {.body = {.x = 900}}};
    const int ticks = integer(1, 60);
    mugen::tick(game, ticks);
    RC_ASSERT(game.p1.body.x == mugen::advance(body, ticks).x);
    RC_ASSERT(mugen::gap(game) == mugen::gap(body, game.p2.body, ticks));
    RC_ASSERT(game.p1.body.y == mugen::advance(body, ticks).y);
    RC_ASSERT(game.p1.body.vel_x == mugen::advance(body, ticks).vel_x);
  }));
}

TEST_CASE("a match that cannot be played is refused") {
  const auto play = [](mugen::match game, int ticks = 1) { mugen::tick(game, ticks); };
  CHECK_THROWS_WITH(play({}, -1), mentions("ticks"));
  CHECK_THROWS_WITH(play({.p2 = {.body = {.x = NAN}}}), mentions("x"));
  CHECK_THROWS_WITH(play({.stage = mugen::stage{.tension = 999}}), mentions("tension"));
  CHECK_THROWS_AS(
      play({{.body = {.constants = {.stand_friction = 2}, .vel_x = 9}, .state = 200}}, 999),
      std::overflow_error);
  mugen::match down = played("knockback_fall", 100);
  CHECK_THROWS_WITH(mugen::land_hit(down.p1, down.p2, {}), mentions("lying down"));
  CHECK_THROWS_WITH(mugen::land_hit(down.p2, down.p1, {.ground_slidetime = -1}),
                    mentions("ground_slidetime"));
  CHECK_THROWS_WITH(mugen::land_hit(down.p2, down.p1, {.yaccel = NAN}), mentions("yaccel"));
  CHECK_THROWS_WITH(play({.p2 = {.body = {.physics = mugen::physics::air, .y = -50}}}),
                    mentions("50"));
}

}  // namespace
}  // namespace tickarc::test
