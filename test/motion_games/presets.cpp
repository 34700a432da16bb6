#include <array>
#include <cmath>

#include <tickarc/flight.hpp>
#include <tickarc/games/melee.hpp>
#include <tickarc/games/minecraft.hpp>

#include "support/catch.hpp"
#include "support/property.hpp"
#include "support/table.hpp"

namespace tickarc::test {
namespace {

using minecraft::entity;
constexpr minecraft::version old_game{1, 21, 1};
constexpr minecraft::version new_game{1, 21, 2};

TEST_CASE("Minecraft's jump, tick by tick") {
  constexpr std::array heights{0.41999998688698, 0.7531999805212,  1.00133597911214,
                               1.16610926093821, 1.24918707874468, 1.25220334025373,
                               1.17675927506424, 1.02442408821369, 0.79673560066871,
                               0.49520087700593, 0.1212968405392};
  constexpr motion jump = minecraft::jump(new_game);
  for (int tick = 1; tick <= 11; ++tick) {
    CHECK_THAT(advance(jump, tick).position, within(heights.at(tick - 1), 1e-12));
    CHECK_THAT(advance(jump, tick, stepped{}).position, within(heights.at(tick - 1), 1e-12));
  }
  CHECK(landing_frame(jump) == 12);
  CHECK_THAT(jump.velocity, within(0.419999986886978, 1e-15));
  CHECK_THAT(apex(minecraft::jump({1, 8, 9})).value().position, within(1.24918707874468, 1e-12));
  CHECK_THAT(advance(motion{.law = jump.law}, 1).velocity, within(-0.0784000015258789, 1e-16));
}

TEST_CASE("Minecraft's jump needs its order and its float32 constants") {
  motion jump = minecraft::jump(new_game);
  CHECK_THAT(apex(jump).value().position, within(1.25220334025, 5e-12));
  jump.velocity = 0.42;
  jump.law.retention = 0.98;
  CHECK_THAT(apex(jump).value().position, within(1.25220335251, 5e-12));
  jump.law.order = step_order::accelerate_drag_move;
  CHECK_THAT(apex(jump).value().position, within(0.8322, 5e-5));
  jump.law.order = step_order::drag_accelerate_move;
  CHECK_THAT(apex(jump).value().position, within(0.8135, 5e-5));
}

TEST_CASE("Minecraft's terminal speeds") {
  const auto check = [](const motion_law& law, double speed) {
    CHECK_THAT(std::abs(advance(motion{law}, 100'000).velocity), within(speed, 1e-5));
  };
  check(minecraft::vertical_law(entity::living, new_game), 3.92);
  check(minecraft::vertical_law(entity::tnt, new_game), 1.96);
  check(minecraft::vertical_law(entity::arrow, new_game), 5);
  check(minecraft::vertical_law(entity::thrown, old_game), 3);
  check(minecraft::vertical_law(entity::thrown, new_game), 2.97);
  constexpr step_order drag_last = step_order::move_accelerate_drag;
  check({0.98, -0.01, drag_last}, 0.49);   // Slow falling.
  check({0.95, -0.04, drag_last}, 0.76);   // A minecart.
  check({0.98, -0.03, drag_last}, 1.47);   // An experience orb.
  check({0.92, -0.03, drag_last}, 0.345);  // A fishing bobber.
  check({0.95, 0.1, drag_last}, 1.9);      // A fireball.
}

TEST_CASE("Minecraft's projectiles") {
  const auto along = [](entity kind, minecraft::version game, double speed, int ticks) {
    return advance(motion{minecraft::horizontal_law(kind, game), 0, speed}, ticks).position;
  };
  const auto fall = [](entity kind, int ticks) {
    return advance(motion{minecraft::vertical_law(kind, new_game)}, ticks).position;
  };
  CHECK_THAT(along(entity::arrow, new_game, minecraft::bow_speed, 20), within(54.627924, 1e-6));
  CHECK_THAT(fall(entity::arrow, 20), within(-8.953469, 1e-6));
  CHECK_THAT(fall(entity::tnt, 80), within(-81.467587, 1e-6));
  CHECK_THAT(along(entity::living, new_game, 1, 2), within(1.91, 1e-7));
  CHECK_THAT(advance(motion{.velocity = 1.6}, 10).position, within(16, 1e-14));

  const double part = minecraft::throw_speed * std::sqrt(0.5);
  const auto landing = [&](minecraft::version game) {
    return landing_frame(motion{minecraft::vertical_law(entity::thrown, game), 0, part, 0});
  };
  CHECK(landing(old_game) == 65);
  CHECK(landing(new_game) == 64);
  CHECK_THAT(along(entity::thrown, old_game, part, 65), within(50.875584, 1e-6));
  CHECK_THAT(along(entity::thrown, new_game, part, 64), within(49.814924, 1e-6));
}

TEST_CASE("Minecraft's arrow flies the same as a shot") {
  const auto points = trace(shot{.flight = minecraft::flight(entity::arrow, new_game),
                                 .speed = minecraft::bow_speed,
                                 .floor = -100});
  CHECK_THAT(points.at(20).forward, within(54.627924, 1e-6));
  CHECK_THAT(points.at(20).position.z, within(-8.953469, 1e-6));
  CHECK_THROWS_WITH(minecraft::flight(entity::living, new_game), mentions("not a projectile"));
}

TEST_CASE("Minecraft's gravities were float32 values") {
  const auto gravity = [](entity kind, minecraft::version game) {
    return -minecraft::vertical_law(kind, game).acceleration;
  };
  CHECK(gravity(entity::arrow, {1, 20, 4}) == 0.05000000074505806);
  CHECK(gravity(entity::arrow, {1, 20, 5}) == 0.05);
  CHECK(gravity(entity::thrown, {1, 20, 4}) == 0.029999999329447746);
  CHECK(gravity(entity::thrown, {1, 20, 5}) == 0.03);
  CHECK(gravity(entity::tnt, {1, 12, 2}) == 0.03999999910593033);
  CHECK(gravity(entity::tnt, {1, 14}) == 0.04);
  CHECK(gravity(entity::living, {1, 8, 9}) == 0.08);
}

TEST_CASE("from 1.21.5 a Minecraft player's two horizontal speeds stop together") {
  const auto drift = [](minecraft::version game, double x, double z) {
    return stopping_distance(motion{minecraft::player_horizontal_law(game, x, z), 0, x}).value();
  };
  CHECK_THAT(drift({1, 21, 4}, 0.02, 0.3), within(0.191556, 1e-6));
  CHECK_THAT(drift({1, 21, 5}, 0.02, 0.3), within(0.220035, 1e-6));
  REQUIRE(rc::check([&] {
    const double x = magnitude(1e-4, 1) * integer(-1, 1);
    const double z = magnitude(1e-4, 1) * integer(-1, 1);
    double moved = 0;
    for (double kept = 1; (x * x + z * z) * kept * kept >= 9e-6; kept *= 0.91F) moved += x * kept;
    RC_ASSERT(std::abs(drift({1, 21, 5}, x, z) - moved) < 1e-12);
  }));
}

TEST_CASE("a thrown thing inherits its thrower's velocity") {
  constexpr vec3 thrower{1, 2, 3};
  CHECK(minecraft::inherited_velocity({1, 8, 9}, thrower, false) == vec3{});
  CHECK(minecraft::inherited_velocity({1, 9}, thrower, false) == thrower);
  const auto points =
      trace(shot{.flight = minecraft::flight(entity::thrown, old_game),
                 .speed = minecraft::throw_speed,
                 .floor = -100,
                 .inherited_velocity = minecraft::inherited_velocity(old_game, thrower, true)});
  CHECK(length(points.at(1).position - vec3{1, 3.5, 0}) < 1e-12);
}

TEST_CASE("Melee's knockback shrinks while gravity acts") {
  const auto up = melee::vertical_knockback(melee::fox, 3, degrees(90));
  // The move on frame n is 3 - 0.051 n - min(0.23 n, 2.8).
  CHECK(apex(up).value().frame == 10);
  CHECK_THAT(apex(up).value().position, within(30 - 0.281 * 55, 1e-4));
  CHECK(landing_frame(up) == 29);
  const auto along = melee::horizontal_knockback(3, degrees(120));
  CHECK(stopping_frame(along, stepped{}) == 59);
  CHECK_THAT(stopping_distance(along).value(), within(-(3 * 58 - 0.051 * 58 * 59 / 2) / 2, 1e-4));
  CHECK_THROWS_WITH(melee::horizontal_knockback(-1, degrees(0)), mentions("speed"));
}

TEST_CASE("Melee's launches in recorded play follow from their first move", "[data]") {
  const auto launches = [](const std::string& name, const melee::character& who) {
    std::vector<vec3> at;
    for (const row& each : read_table("traces/melee_" + name + ".csv")) {
      at.push_back({each.number("x"), each.number("y")});
    }
    int found = 0;
    for (std::size_t i = 0; i + 20 < at.size(); ++i) {
      const vec3 first = at[i + 1] - at[i] + vec3{0, who.gravity};
      const auto speed = static_cast<float>(std::hypot(first.x, first.y)) + 0.051F;
      const angle direction = radians(std::atan2(first.y, first.x));
      const auto x = melee::horizontal_knockback(speed, direction);
      const auto y = melee::vertical_knockback(who, speed, direction, 1000);
      const vec3 moved = at[i + 20] - at[i];
      found += speed > 1 && std::abs(advance(x, 20).position - moved.x) < 0.01 &&
               std::abs(advance(y, 20).base.position - 1000 - moved.y) < 0.01;
    }
    return found;
  };
  CHECK(launches("fox_dreamland", melee::fox) == 2);
  CHECK(launches("falco_stadium", melee::falco) == 4);
  CHECK(launches("marth_fountain", melee::marth) == 4);
  CHECK(launches("peach_dreamland", melee::peach) == 3);
  CHECK(launches("falcon_fd", melee::captain_falcon) == 28);
}

TEST_CASE("Melee's jump heights") {
  const auto check = [](const melee::character& who, float speed, double height, int frames) {
    const auto top = apex(melee::jump(who, speed), stepped{}).value();
    CHECK_THAT(top.position, within(height, 1e-4));
    // Where the velocity is exactly zero at the top, float32 stepping creeps up a frame longer.
    CHECK(apex(melee::jump(who, speed)).value().frame == frames);
  };
  check(melee::fox, melee::fox.full_hop_speed, 31.28, 16);
  check(melee::fox, melee::fox.short_hop_speed, 10.65, 10);
  check(melee::falco, melee::falco.full_hop_speed, 51.5, 25);
  check(melee::falco, melee::falco.short_hop_speed, 11.58, 12);
  check(melee::marth, melee::marth.full_hop_speed, 35.09, 29);
  check(melee::marth, melee::marth.short_hop_speed, 13.995, 18);
}

TEST_CASE("Melee's falls end at the terminal speed, and its slides at zero") {
  const basic_motion<float> falling{melee::air_law(melee::sheik)};
  CHECK(advance(falling, 1, stepped{}).position == -0.12F);
  CHECK(advance(falling, 99, stepped{}).velocity == -2.13F);
  CHECK(landing_frame(melee::fast_fall(melee::captain_falcon, 36)) == 11);
  const basic_motion<float> sliding{melee::ground_law(melee::peach), 0, -0.35F};
  CHECK(stopping_frame(sliding) == 4);
  CHECK_THAT(stopping_distance(sliding).value(), within(-0.45, 1e-6));
}

TEST_CASE("Melee's presets occur in recorded play", "[data]") {
  const auto check = [](const std::string& name, const melee::character& who) {
    const std::vector<row> rows = read_table("traces/melee_" + name + ".csv");
    std::vector<vec3> at;
    at.reserve(rows.size());
    for (const row& each : rows) at.push_back({each.number("x"), each.number("y")});
    // Whether the recording has five frames that move as the motion does.
    const auto occurs = [&](double vec3::* axis, const basic_motion<float>& expected) {
      for (std::size_t i = 0; i + 5 < at.size(); ++i) {
        basic_motion<float> body = expected;
        if (axis == &vec3::x)
          body.velocity = static_cast<float>(at[i + 1].x - at[i].x) + who.traction;
        int n = 1;
        while (n <= 5 && std::abs(at[i + n].*axis - at[i].*axis + body.position -
                                  advance(body, n, stepped{}).position) < 2e-4) {
          ++n;
        }
        if (n > 5 && at[i + 4].*axis != at[i + 5].*axis) return true;
      }
      return false;
    };
    INFO(name);
    CHECK(occurs(&vec3::y, melee::jump(who, who.full_hop_speed)));
    CHECK(occurs(&vec3::y, melee::jump(who, who.short_hop_speed)));
    CHECK(occurs(&vec3::y, melee::fast_fall(who, 50)));
    CHECK(occurs(&vec3::y, {melee::air_law(who), 0, -who.terminal_speed}));
    CHECK(occurs(&vec3::x, {melee::ground_law(who)}));
  };
  check("fox_dreamland", melee::fox);
  check("falco_stadium", melee::falco);
  check("marth_fountain", melee::marth);
  check("peach_dreamland", melee::peach);
  check("falcon_fd", melee::captain_falcon);
}

}  // namespace
}  // namespace tickarc::test
