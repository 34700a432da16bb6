#include <cmath>

#include <tickarc/games/mugen.hpp>

#include "support/catch.hpp"

namespace tickarc::test {
namespace {

using mugen::physics;

constexpr mugen::character jumper(float vel_x, float vel_y, float yaccel = 0.44F) {
  return {.constants = {.yaccel = yaccel}, .physics = physics::air, .vel_x = vel_x, .vel_y = vel_y};
}

void check_jump(const mugen::character& body, int apex_tick, float apex_y, int landing, float x) {
  const auto top = apex(mugen::vertical(body), stepped{}).value();
  CHECK(top.frame == apex_tick);
  CHECK(top.position == apex_y);
  CHECK(landing_frame(mugen::vertical(body), stepped{}) == landing);
  CHECK(mugen::advance(body, landing).x == x);
}

TEST_CASE("Kung Fu Man's jumps, bit for bit") {
  check_jump(jumper(2.5F, -8.4F), 20, -84.3999786F, 40, 100);
  check_jump(jumper(-4.5F, -3.8F), 9, -18.3599968F, 19, -85.5F);
  check_jump(jumper(10, -33.6F, 1.76F), 20, -337.599915F, 40, 400);

  basic_motion<float> unfloored = mugen::vertical(jumper(0, -8.4F));
  unfloored.floor.reset();
  CHECK(advance(unfloored, 40, stepped{}).position == 7.20005035F);
}

TEST_CASE("gravity before the move, and calculus, both give another jump") {
  basic_motion<float> early = mugen::vertical(jumper(0, -8.4F));
  early.law.order = step_order::drag_accelerate_move;
  CHECK(apex(early, stepped{}).value().frame == 19);
  CHECK_THAT(apex(early, stepped{}).value().position, within(-76.0, 1e-4));
  CHECK(landing_frame(early, stepped{}) == 38);
  CHECK(mugen::advance(jumper(2.5F, -8.4F), 38).x == 95);

  const double dt = 1e-6;
  const motion smooth{.law = {1, 0.44 * dt * dt}, .velocity = -8.4 * dt, .floor = 0};
  CHECK_THAT(apex(smooth).value().position, within(-80.18, 5e-3));
  const double school_ticks = landing_frame(smooth).value() * dt;
  CHECK_THAT(school_ticks, within(38.18, 5e-3));
  const auto school_speed = static_cast<float>(100 / school_ticks);
  CHECK_THAT(mugen::advance(jumper(school_speed, -8.4F), 40).x, within(104.76, 5e-3));
  CHECK_THAT(least_launch_speed(motion{}, {100, 40}).value(), within(2.5, 1e-15));
}

TEST_CASE("float32 lands a tick late, on 190 jumps of 6171") {
  static_assert(landing_frame(mugen::vertical(jumper(0, -6, 0.6F)), stepped{}) == 22);
  int different = 0;
  for (int tenths = 30; tenths <= 150; ++tenths) {
    for (int hundredths = 30; hundredths <= 80; ++hundredths) {
      const motion exact{.law = {1, hundredths / 100.0}, .velocity = -tenths / 10.0, .floor = 0};
      const int in_integers = 1 + (20 * tenths + hundredths - 1) / hundredths;
      REQUIRE(landing_frame(exact) == in_integers);
      const auto body =
          jumper(0, static_cast<float>(exact.velocity), static_cast<float>(exact.law.acceleration));
      different += landing_frame(mugen::vertical(body), stepped{}) != in_integers ? 1 : 0;
    }
  }
  CHECK(different == 190);
}

void check_slide(float velocity, float snap, float distance, int ticks) {
  const basic_motion<float> slide = mugen::horizontal({.vel_x = velocity, .snap = snap});
  CHECK(stopping_distance(slide, stepped{}) == distance);
  CHECK(stopping_frame(slide, stepped{}) == ticks);
  CHECK(stopping_frame(slide) == ticks);
}

TEST_CASE("standing slides, bit for bit") {
  check_slide(10, 1, 60.8430634F, 15);
  check_slide(5, 1, 26.7708569F, 10);
  check_slide(40, 1, 260.319183F, 23);
  check_slide(40, 4, 243.372253F, 15);
  CHECK(mugen::advance({.vel_x = 5}, 5).x == 18.5431576F);

  const motion unsnapped{.law = {0.85}, .velocity = 5};
  CHECK_THAT(advance(unsnapped, 5).position, within(18.54315625, 1e-13));
  CHECK_THAT(least_launch_speed(unsnapped, {18.54315625, 5}).value(), within(5, 1e-14));
  CHECK_THAT(stopping_distance(motion{.law = {0.85}, .velocity = 10}).value(), within(66.67, 5e-3));
}

TEST_CASE("a crouching slide never stops") {
  const mugen::character body{.physics = physics::crouch, .vel_x = 10};
  CHECK(mugen::advance(body, 20).x == 54.5060005F);
  CHECK(mugen::advance(body, 526).vel_x > 2.8e-45F);
  CHECK(mugen::advance(body, 527).vel_x == 2.8e-45F);
  CHECK(mugen::advance(body, 100'000).vel_x == 2.8e-45F);
  CHECK_FALSE(stopping_frame(mugen::horizontal(body), stepped{}));
}

TEST_CASE("each stance has its own friction, after the move, and corner push has a third") {
  const mugen::constants own{.stand_friction = 0.7F, .crouch_friction = 0.6F};
  const auto standing = mugen::advance({.constants = own, .vel_x = 10}, 1);
  CHECK(standing.x == 10);
  CHECK(standing.vel_x == 7);
  CHECK(mugen::advance({.constants = own, .physics = physics::crouch, .vel_x = 10}, 1).vel_x == 6);
  CHECK(mugen::advance({.physics = physics::none, .vel_x = 8}, 9).x == 72);

  motion push{.law = {.retention = 0.7, .snap_after = 1}, .velocity = 7.8};
  CHECK_THAT(stopping_distance(push).value(), within(22.9411, 5e-5));
  CHECK(stopping_frame(push) == 6);
  push.law.retention = 0.85;
  CHECK_THAT(stopping_distance(push).value(), within(45.7129, 5e-5));
}

TEST_CASE("walls, PosFreeze and hit pause stop the move in different ways") {
  mugen::character cornered{.vel_x = -6};
  CHECK_THAT(mugen::advance(cornered, 5).x, within(-22.25, 5e-3));
  cornered.min_x = 0;
  CHECK(mugen::advance(cornered, 5).x == 0);

  const auto frozen = mugen::advance({.vel_x = 10, .min_x = 0, .max_x = 0}, 3);
  CHECK(frozen.x == 0);
  CHECK_THAT(frozen.vel_x, within(6.14125, 1e-6));
  const auto paused = mugen::advance({.vel_x = 10, .hitpause = 3}, 3);
  CHECK(paused.x == 0);
  CHECK(paused.vel_x == 10);
  CHECK(mugen::advance(paused, 1).x == 10);
}

TEST_CASE("a jump goes on into the landing state") {
  const auto landed = mugen::advance(jumper(2.5F, -8.4F), 50);
  CHECK(landed.physics == physics::stand);
  CHECK(landed.y == 0);
  CHECK(landed.x == 100 + 2.5F + 2.125F);  // The next speed, 1.8, is under the threshold of 2.
  CHECK(mugen::advance(jumper(3, 0), 1).physics == physics::stand);
  CHECK(mugen::advance(jumper(3, 0), 1).vel_x == 3);
}

TEST_CASE("a character that rises to a stop on the floor lands a tick later") {
  mugen::character riser = jumper(5, -1.5F, 0.5F);
  riser.y = 3;
  mugen::match game{.p1 = {.body = riser, .state = 50}, .p2 = {.body = {.x = 900}}};
  for (int ticks = 1; ticks <= 5; ++ticks) {
    mugen::tick(game);
    CHECK(mugen::advance(riser, ticks).x == game.p1.body.x);
    CHECK(mugen::advance(riser, ticks).physics == game.p1.body.physics);
  }
}

TEST_CASE("a character with no gravity lands when it sinks to the floor") {
  mugen::character floater = jumper(3, 2, 0);
  floater.y = -10;
  mugen::match game{.p1 = {.body = floater, .state = 50}, .p2 = {.body = {.x = 900}}};
  mugen::tick(game, 7);
  const mugen::character later = mugen::advance(floater, 7);
  CHECK(later.y == 0);
  CHECK(later.x == game.p1.body.x);
  CHECK(mugen::advance(floater, 4).y == -2);

  // One that is pulled up lands only if it still sinks after the tick in which it gets there.
  for (const float speed : {1.0F, 2.0F, 3.0F}) {
    mugen::character lifted = jumper(3, speed, -2);
    lifted.y = -1;
    game.p1 = {.body = lifted, .state = 50};
    mugen::tick(game, 3);
    CHECK(mugen::advance(lifted, 3).y == game.p1.body.y);
    CHECK((game.p1.body.y == 0) == (speed == 3));
  }
}

TEST_CASE("Vel X is forward, so a foe with its back turned gets further away") {
  const mugen::constants points{.ground_back = 0, .ground_front = 0};
  mugen::character foe{.constants = points, .x = 100, .vel_x = 4};
  CHECK(mugen::gap({.constants = points}, foe, 1) == 104);
  foe.facing = facing::left;
  CHECK(mugen::gap({.constants = points}, foe, 1) == 96);

  mugen::character jumping = jumper(2.5F, -8.4F);
  jumping.x = 200;
  jumping.facing = facing::left;
  CHECK(mugen::gap({}, jumping, 20) == 150 - 16 - 12);
  CHECK(mugen::gap({}, jumping, 40) == 100 - 16 - 12);
  CHECK(mugen::gap({}, jumping, 41) == 97.5F - 16 - 16);
  CHECK(mugen::connects({}, jumping, {.startup = 30, .reach = 70, .active = 20}) == 41);
  CHECK(mugen::connects({}, jumping, {.startup = 30, .reach = 64, .active = 20}) == 42);
  CHECK_FALSE(mugen::connects({}, jumping, {.startup = 30, .reach = 63, .active = 20}));
}

}  // namespace
}  // namespace tickarc::test
