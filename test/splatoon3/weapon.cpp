#include <cmath>
#include <set>
#include <string>
#include <vector>

#include <tickarc/flight/trace.hpp>
#include <tickarc/games/splatoon3.hpp>

#include "support/catch.hpp"

namespace s3 = tickarc::splatoon3;
using namespace tickarc::literals;
using tickarc::test::mentions;
using tickarc::test::within;

TEST_CASE("every weapon is found by every form of its name") {
  std::set<std::string> names;
  for (const s3::weapon& each : s3::weapons("11.2.0")) {
    names.insert(each.name());
    CHECK(s3::weapon(each.name()).id() == each.id());
    CHECK(s3::weapon(each.english_name()).id() == each.id());
    CHECK(s3::weapon(each.japanese_name()).id() == each.id());
    CHECK(s3::weapon("Weapon" + each.id()).id() == each.id());
  }
  CHECK(names.size() == 33);
  CHECK(s3::weapon(" HEAVY_splatling").id() == "SpinnerStandard");
  CHECK(s3::weapon("nzap85").name() == "n-zap-85");
  CHECK(s3::weapon(".52 Gal").name() == "52-gal");
}

TEST_CASE("a near miss gets a suggestion") {
  CHECK_THROWS_WITH(s3::weapon("heavy-splatlnig"), mentions("did you mean heavy-splatling?"));
  CHECK_THROWS_WITH(s3::weapon("hydra-splat"), mentions("did you mean hydra-splatling?"));
  CHECK_THROWS_WITH(s3::weapon("バレルスピ"), mentions("did you mean heavy-splatling?"));
  CHECK_THROWS_WITH(s3::weapon("gal"), mentions("52-gal or 96-gal"));
  CHECK_THROWS_WITH(s3::weapon("trizooka"), "no weapon is called 'trizooka'");
  CHECK_THROWS_WITH(s3::weapon(""), "no weapon is called ''");
  const std::string start(99, 'x');
  CHECK_THROWS_WITH(s3::weapon(start + "\xc3\xa9"), "no weapon is called '" + start + "...'");
  CHECK_THROWS_WITH(s3::weapon("blaster", "5.0.0"), mentions("11.2.0"));
  CHECK_THROWS_WITH(s3::weapon("squeezer").in_mode("long"), mentions("it has default, held"));
}

TEST_CASE("a splatling has three spreads, a constant bias, and a speed that grows with charge") {
  const s3::weapon heavy("heavy-splatling", "11.2.0");
  const auto full = heavy.shot(3_deg, {.shot = 1});
  CHECK(full.pitch == 3_deg);
  CHECK(full.max_pitch == 15_deg);
  CHECK(full.speed == 2.1);
  CHECK(full.radius == 0.225);
  CHECK(full.floor_radius == 0.2);
  CHECK(full.yaw_spread.bias == 0.3);
  CHECK(full.pitch_spread.extent == 1.6_deg);
  CHECK(full.speed_spread.extent == 0.12);

  // The first ring takes 48 of the 72 frames, and fires for 80 of the 160.
  CHECK(heavy.shot({}, {.charge = 0}).speed == 1.05);
  CHECK_THAT(heavy.shot({}, {.charge = 1.0 / 3}).speed, within(1.575, 1e-12));
  CHECK(heavy.shot({}, {.charge = 0.7}).speed == 2.1);
  CHECK(heavy.firing_frames().size() == 40);
  CHECK(heavy.firing_frames({.charge = 0.75}).size() == 25);
  CHECK(heavy.firing_frames({.charge = 0}).size() == 1);
  CHECK(heavy.firing_frames({.shot = 39}) == std::vector{0, 4});
  CHECK_THROWS_WITH(heavy.firing_frames({.shot = 41}), mentions("charge lasts"));

  CHECK(s3::weapon("hydra-splatling").damage(1) == 400);
  CHECK(s3::weapon("hydra-splatling").damage(1, {.charge = 0.99}) == 320);
}

TEST_CASE("a shooter's bias grows shot by shot, and its damage falls frame by frame") {
  const s3::weapon gal("52-gal", "11.2.0");
  CHECK(gal.shot({}, {.shot = 1}).yaw_spread.bias == 0.02);
  CHECK_THAT(gal.shot({}, {.shot = 3}).yaw_spread.bias, within(0.08, 1e-15));
  CHECK(gal.shot({}, {.shot = 30}).yaw_spread.bias == 0.25);
  CHECK(gal.shot().yaw_spread.bias == 0.25);
  CHECK(gal.shot().pitch_spread.extent == 0_deg);
  CHECK(gal.damage(11) == 520);
  CHECK(gal.damage(12) == 506);
  CHECK(gal.damage(27) == 300);
  CHECK(gal.damage(600) == 300);
  CHECK(gal.firing_frames({.burst_frames = 27}) == std::vector{0, 9, 18});
  CHECK(s3::weapon("l-3-nozzlenose").firing_frames({.burst_frames = 25}) ==
        std::vector{0, 4, 8, 20, 24});
}

TEST_CASE("a jump widens the spread until its counter runs out") {
  const s3::weapon gal("52-gal", "11.2.0");
  const auto swerve = [&](const s3::firing_state& state) {
    return gal.shot({}, state).yaw_spread.extent.degrees();
  };
  CHECK(swerve({.frames_since_jump = 25}) == 12);
  CHECK_THAT(swerve({.frames_since_jump = 55}), within(8, 1e-12));
  CHECK(swerve({.frames_since_jump = 70}) == 6);
  CHECK_THAT(swerve({.frames_since_jump = 40, .landing_frame = 25}), within(8, 1e-12));
  CHECK(gal.shot({}, {.shot = 1, .frames_since_jump = 0}).yaw_spread.bias == 0.4);
  CHECK(gal.shot({}, {.frames_since_jump = 69}).yaw_spread.bias == 0.25);

  for (const auto& [points, relief] : {std::pair{3, 0.379}, {10, 0.6092}, {20, 0.7814}, {57, 1}}) {
    CHECK_THAT((12 - swerve({.frames_since_jump = 0, .intensify_action = points})) / 6,
               within(relief, 5e-5));
  }
}

TEST_CASE("a bullet inherits part of the shooter's velocity") {
  const s3::weapon zap("n-zap-85", "11.2.0");
  const auto added = [&](tickarc::vec3 velocity, tickarc::angle pitch = {},
                         tickarc::angle yaw = {}) {
    const auto first_frame = [&](const tickarc::vec3& own) {
      return tickarc::trace(zap.shot(pitch, {.velocity = own, .yaw = yaw})).at(1).position;
    };
    return first_frame(velocity) - first_frame({});
  };
  CHECK(length(added({0, 0.096, 0}) - tickarc::vec3{0, 0.192, 0}) < 1e-14);
  CHECK(length(added({0.096, 0, 0}) - tickarc::vec3{0.0384, 0, 0}) < 1e-14);
  CHECK(length(added({0.096, 0, 0}, 0_deg, 90_deg) - tickarc::vec3{0.192, 0, 0}) < 1e-14);
  CHECK(length(added({0, 0.1, 0}, 45_deg) - tickarc::vec3{0, 0.12, 0.08}) < 1e-14);
  CHECK_THAT(added({0, 0, 0.115}).z, within(0.115, 1e-14));
  CHECK(added({0, 0, -0.115}).z == 0);
}

TEST_CASE("modes change what their blocks say and nothing else") {
  const auto roll = s3::weapon("glooga-dualies").in_mode("roll");
  CHECK(roll.shot().speed == 3.2);
  CHECK(roll.shot().yaw_spread.extent == 3_deg);
  CHECK(roll.shot().radius == 0.285);
  CHECK(roll.damage(1) == 525);

  const auto held = s3::weapon("squeezer").in_mode("held");
  CHECK(held.shot({}, {.shot = 1}).speed == 3.05);
  CHECK(held.shot({}, {.shot = 2}).speed == 2.4);
  CHECK(held.firing_frames({.burst_frames = 20}) == std::vector{0, 10, 17});

  CHECK(s3::weapon("ballpoint-splatling").in_mode("Long").shot().pitch_spread.extent == 0.75_deg);
  CHECK(s3::weapon("heavy-edit-splatling").in_mode("full-charge").firing_frames().back() == 177);
  CHECK(s3::weapon("s-blast-92").in_mode("jump").shot().speed == 0.92);
  CHECK(tickarc::trace(s3::weapon("blaster").shot(5_deg)).back().frame == 13);
}

TEST_CASE("a bad firing state is refused") {
  const s3::weapon any("blaster");
  CHECK_THROWS_WITH(any.shot({}, {.shot = 0}), mentions("shot must"));
  CHECK_THROWS_WITH(any.shot({}, {.frames_since_jump = -1}), mentions("frames_since_jump"));
  CHECK_THROWS_WITH(any.shot({}, {.intensify_action = 58}), mentions("intensify_action"));
  CHECK_THROWS_WITH(any.damage(1, {.charge = std::nan("")}), mentions("charge"));
  CHECK_THROWS_WITH(any.firing_frames({.burst_frames = 1'000'000}), mentions("burst_frames"));
}

TEST_CASE("jumps peak and land as published") {
  CHECK_THAT(s3::jump_height(14), within(0.841, 5e-4));
  CHECK(s3::jump_height(14) > std::max(s3::jump_height(13), s3::jump_height(15)));
  CHECK(s3::jump_height(29) > 0);
  CHECK(s3::jump_height(30) == 0);
  CHECK_THAT(s3::jump_height(19, 10), within(1.296, 5e-4));
  CHECK(s3::jump_height(37, 10) > 0);
  CHECK(s3::jump_height(38, 10) == 0);

  const s3::jump_path path{.velocity = {0.1, 0, 0}, .elapsed = 14};
  CHECK(path(0) == tickarc::vec3{});
  CHECK(path(20) == tickarc::vec3{2, 0, -s3::jump_height(14)});
}
