#include <cmath>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/run.hpp"

// Options of the weapon subcommands that bear on each other.
namespace tickarc::test {
namespace {

row only_row(const std::string& line) { return run_csv(words(line)).at(0); }
double splat_frame(const std::string& asked) {
  return only_row("splat --by distance " + asked).number("mean_frame");
}

}  // namespace

TEST_CASE("losing the slowest splats is no gain, and winning them no loss") {
  // The first patch only shortened the burst, and the second only quickened the fire.
  CHECK(only_row("compare heavy@8.1.0 heavy@9.0.0 --skill beginner --distance 20").number("gain") <
        0);
  const std::string quicker =
      "compare s-blast-92@8.0.0 s-blast-92@8.1.0 --skill beginner --distance 12";
  CHECK(only_row(quicker).number("gain") > 0);
}

TEST_CASE("a version's reach does not depend on how the target moves") {
  const auto reach = [](const std::string& more) {
    return run_csv(words("history 52 --distance 5 --tolerance 0.01 " + more))
        .back()
        .number("reach");
  };
  CHECK(reach("") > 12);
  CHECK(reach("--strafe swimming --target-jump 3") == reach(""));
}

TEST_CASE("a jump that has lowered the muzzle has also landed") {
  const auto chance = [](const std::string& jump) {
    return only_row("hit splattershot --distance 10 " + jump).number("probability");
  };
  CHECK(chance("--jump 40") == chance("--since-jump 40 --landing-frame 30"));
  CHECK(chance("--jump 40") > chance("--since-jump 40") + 0.02);
}

TEST_CASE("a burst says where aiming for damage would splat sooner") {
  const std::string splat = "splat 52-gal --by distance --distance ";
  const double sooner = only_row(splat + "13 --maximize mean_damage").number("mean_frame");
  const row usual = only_row(splat + "13");
  REQUIRE(sooner < 0.8 * usual.number("mean_frame"));
  CHECK_THAT(usual.text("remark"),
             mentions("in " + std::to_string(std::lround(sooner)) + " frames"));
  CHECK_THAT(only_row("duel sploosh jet-squelcher --distance 8").text("remark"),
             mentions("mean_damage"));
  CHECK(only_row(splat + "8").text("remark").empty());
  CHECK_THAT(only_row(splat + "13 --maximize probability").text("remark"),
             !mentions("mean_damage"));
}

TEST_CASE("best aim splats no later than a fixed one") {
  const auto check = [](const std::string& asked, const std::string& pitch) {
    INFO(asked);
    CHECK(splat_frame(asked) <= splat_frame(asked + " --aim " + pitch) + 0.5);
  };
  // The first attack's aim would go into the floor once the shooter has landed.
  check("blaster --distance 12 --target swim --jump 14", "-3");
  check("luna-blaster --distance 10 --target swim --jump 14", "-5");
  // A blast that does not splat costs a whole cycle.
  check("range-blaster --distance 12 --target swim --jump 25", "center");
  check("splat-roller:vertical --distance 10 --approach 0.1", "51.3");
  // Many aims splat surely, and some much later than others.
  check("splat-bomb --distance 14", "-10");
}

TEST_CASE("damage past the target's health does not draw the aim") {
  const std::string bow = "wellstring-v --distance 12 --health 700";
  CHECK(splat_frame(bow + " --delayed-blasts") == splat_frame(bow));
  const std::string blaster = "range-blaster --distance 7 --target-jump 20 --jump 14 --health 300";
  CHECK(splat_frame(blaster) < 1.1 * splat_frame(blaster + " --maximize kill_probability"));
}

TEST_CASE("splat gives its whole aim, and names a steeper one") {
  const std::string asked = " tri-stringer:ring --distance 3";
  const double yaw = only_row("splat" + asked).number("yaw_deg");
  CHECK(std::abs(yaw) > 1);
  CHECK_THAT(yaw, within(only_row("hit --maximize mean_damage" + asked).number("yaw_deg"), 1));
  CHECK_THAT(only_row("splat bloblobber --distance 16.5 --skill average").text("remark"),
             mentions("does better"));
  // This lob hits more often, and takes three times as long.
  const std::string slow = " splattershot --distance 10 --strafe 0.1";
  CHECK_THAT(only_row("hit" + slow).text("remark"), mentions("does better"));
  CHECK(only_row("splat" + slow).text("remark").empty());
}

TEST_CASE("a sure hit at point-blank range is aimed straight ahead") {
  const row found = only_row("hit heavy-splatling --distance 0.58");
  CHECK(found.number("probability") > 0.9999);
  CHECK(found.number("yaw_deg") == 0);
}

TEST_CASE("compare times a splat as splat does") {
  const std::string asked = " --distance 9.8 --target swim --health 300";
  CHECK(only_row("compare slosher slosher" + asked).number("splat_before") ==
        splat_frame("slosher" + asked));
}

TEST_CASE("a burst from a rising jump is followed as far as it splats") {
  const auto rows = run_csv(words("splat h-3-nozzlenose --jump 0 --health 300 --by distance"));
  CHECK(rows.back().number("no_splat") == 1);
  for (const row& one : rows)
    CHECK((one.number("no_splat") == 1 || one.text("remark") != "out of range"));
}

TEST_CASE("a pitch cap is not called idle where it moves a column") {
  for (const std::string start : {"aim", "history"}) {
    CHECK_THAT(run(words(start + " 52 --aim 3 --distance 10 --pitch-cap 2")).err,
               !mentions("no effect"));
  }
}

TEST_CASE("sheet aims down at a swimmer, and counts a slosher's waves one by one") {
  const std::string bow = " tri-stringer:ring --target swim";
  CHECK(only_row("sheet" + bow).number("most_damage") ==
        only_row("hit --distance 1 --maximize mean_damage" + bow).number("mean_damage"));
  const std::string wringer = "dread-wringer --distance 1 --aim 0 --health ";
  CHECK(only_row("sheet dread-wringer --health 900").number("splat_frames") ==
        splat_frame(wringer + "900") - splat_frame(wringer + "1"));
}

TEST_CASE("centre aim reaches a swimmer, and sends an upright fan's middle arrow") {
  for (const std::string weapon : {"splat-roller", "slosher", "splat-brella", "tri-stringer"}) {
    INFO(weapon);
    const row found = only_row("hit --aim center --target swim --distance 3 " + weapon);
    CHECK(found.number("probability") > 0.99);
  }
  CHECK(only_row("hit slosher --aim center --target swim --distance 8").number("probability") >
        0.99);
  const auto pitch = [](const std::string& mode) {
    return only_row("hit --aim center --distance 12 tri-stringer" + mode).number("aim_deg");
  };
  CHECK_THAT(pitch(":vertical"), within(pitch(""), 1e-6));
}

TEST_CASE("a burst gives up no hit for damage that saves no attack, and takes the sooner arrival") {
  const std::string explosher = "explosher --distance 9 --aim-error 2 --tolerance 0.003";
  CHECK(splat_frame(explosher) < 1.03 * splat_frame(explosher + " --maximize probability"));
  for (const std::string roller : {"dynamo-roller:vertical --distance 19.4",
                                   "splat-roller:vertical --distance 11.3 --target swim"}) {
    INFO(roller);
    CHECK(splat_frame(roller) <= splat_frame(roller + " --aim center"));
  }
}

TEST_CASE("compare's chance of a hit is hit's") {
  const std::string scene = " --distance 7 --aim-error 2 --tolerance 0.003";
  for (const std::string weapon : {"explosher", "blaster"}) {
    INFO(weapon);
    const std::string both = weapon + "@7.2.0 " + weapon;
    CHECK_THAT(only_row("compare " + both + scene).number("hit_after"),
               within(only_row("hit " + weapon + scene).number("probability"), 0.006));
  }
}

TEST_CASE("of the aims that hit a runner alike, a blaster takes one whose blast reaches") {
  for (const row& one : run_csv(words(
           "hit blaster --jump 5 --strafe running --distance 6.5:7.5:0.5 --tolerance 0.002"))) {
    CAPTURE(one.number("distance"));
    CHECK(one.number("any_damage") > 0.95);
  }
}

TEST_CASE("a blaster with a jump's spread gives up no blast for the same chance of a hit") {
  for (const std::string scene : {"s-blast-92 --distance 13.5 --approach 0.05 --since-jump 5",
                                  "rapid-blaster --distance 13.1 --jump 10"}) {
    INFO(scene);
    CHECK(only_row("hit " + scene).number("mean_damage") >
          0.99 * only_row("hit --maximize mean_damage " + scene).number("mean_damage"));
  }
}

TEST_CASE("each of a held Squeezer's bullets is aimed, and a bomb for its one throw") {
  CHECK_THAT(splat_frame("squeezer:held --distance 12 --shot 1"),
             within(splat_frame("squeezer:held --distance 12"), 1e-6));
  const std::string distant = "squeezer:held --distance 15 --health 300";
  CHECK(splat_frame(distant) <= splat_frame(distant + " --aim 0.25"));
  const std::string bomb =
      "splat --by distance burst-bomb --distance 10 --aim-error 4 --health 600 --tolerance 0.003";
  CHECK(only_row(bomb).number("no_splat") <
        only_row(bomb + " --maximize mean_damage").number("no_splat") - 0.01);
}

TEST_CASE("centre aim meets the centre before a projectile has grown too large for it") {
  CHECK_THAT(only_row("aim dread-wringer --distance 3 --aim center").number("hit_height"),
             within(0.825, 1e-6));
}

}  // namespace tickarc::test
