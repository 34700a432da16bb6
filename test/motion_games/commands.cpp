#include <cmath>

#include "support/catch.hpp"
#include "support/run.hpp"
#include "support/scratch.hpp"

namespace tickarc::test {
namespace {

const char* const small_cns =
    "[Velocity]\njump.neu = 0,-6\njump.fwd = 2\n[Movement]\nyaccel = .6\n";

TEST_CASE("mugen reach warns of a player who rises without gravity") {
  const std::string line = "mugen reach --distance 100 --startup 3 --reach 45 --foe-vel-y -8";
  CHECK_THAT(run(words(line)).err, mentions("no gravity"));
  CHECK(run(words(line + " --foe-physics A")).err.empty());
}

TEST_CASE("mugen reach warns of a slide that the engine would have stopped") {
  // In Ikemen GO, a fast landing makes its last move six ticks later.
  const std::string line =
      "mugen reach --distance 40 --reach 65 --foe-physics A --foe-y -1 --foe-vel-y 1";
  CHECK_THAT(run(words(line + " --foe-vel-x -10 --startup 8")).err, mentions("after tick 7"));
  CHECK(run(words(line + " --foe-vel-x -10 --startup 7")).err.empty());
  CHECK(run(words(line + " --foe-vel-x -3 --startup 20")).err.empty());
}

TEST_CASE("mugen constants says where each value came from") {
  std::map<std::string, row> by_key;
  for (const row& each : run_csv({"mugen", "constants", "-", "--localcoord", "640"}, small_cns)) {
    by_key[each.text("key")] = each;
  }
  CHECK(by_key.at("yaccel").text("value") == "0.6");
  CHECK(by_key.at("yaccel").text("source") == "file");
  CHECK(by_key.at("ground.front").number("value") == 32);
  CHECK(by_key.at("ground.front").text("source") == "default");
  CHECK_THAT(run({"mugen", "constants", "-"}, "[Movement]\nyaccel = 0,6").err,
             mentions("decimal comma"));
  CHECK_THAT(refusal({"mugen", "constants", "-"}, "frame,x"),
             mentions("standard input: no [Data]"));
}

TEST_CASE("mugen follows a DEF file, and reads size boxes") {
  const scratch folder;
  const std::string cns = folder.write(
      "Boxer.cns", "[Size]\nstand.sizebox = -30, -90, 40, 0\nair.sizebox = -22, -90, 25, 0\n");
  const std::string def =
      folder.write("boxer.DEF", "[Info]\nlocalcoord = 640, 480\n[Files]\ncns = boxer.cns\n");
  std::map<std::string, double> value;
  for (const row& each : run_csv({"mugen", "constants", def})) {
    value[each.text("key")] = each.number("value");
  }
  for (const auto& [key, expected] : std::map<std::string, double>{{"localcoord_w", 640},
                                                                   {"yaccel", 0.88},
                                                                   {"ground.back", 30},
                                                                   {"ground.front", 40},
                                                                   {"height", 90},
                                                                   {"air.back", 22},
                                                                   {"air.front", 25}}) {
    CHECK(value.at(key) == expected);
  }
  const auto reach = [](std::vector<std::string> files) {
    files.insert(files.begin(),
                 {"mugen", "reach", "--distance", "100", "--startup", "0", "--reach", "30"});
    return run_csv(files).at(0);
  };
  CHECK(reach({cns}).number("gap") == 20);
  CHECK(reach({cns}).number("first_hit") == 1);
  CHECK(reach({"--foe", def}).number("gap") == 100 - 16 - 20);
  CHECK_THAT(run({"mugen", "constants", "-"}, "[Size]\nheight.stand = 90").err,
             mentions("line 2: the size key height.stand"));
  CHECK_THAT(refusal({"mugen", "jump", def, "--localcoord", "320"}), mentions("is 640"));
  CHECK_THAT(refusal({"mugen", "jump", folder.write("b.def", "[Files]\ncns = gone.cns")}),
             mentions("b.def: gone.cns: no such file"));
}

// The figures are those of the scripted runs of Ikemen GO.
TEST_CASE("mugen knows the back hop, state 0, knockback and corner push") {
  const row hop = run_csv({"mugen", "jump", "-"}, "[Velocity]\nrun.back = -4.5,-3.8").at(4);
  CHECK(hop.number("landing_tick") == 20);
  CHECK(hop.number("distance") == -90);
  const row slide = run_csv({"mugen", "slide", "--vel-x", "10", "--state-0"}).at(0);
  CHECK_THAT(slide.number("stop_distance"), within(31.86625, 1e-5));
  CHECK(slide.number("stop_tick") == 5);

  std::vector<std::string> hit{"mugen", "knockback",   "--distance", "40",        "--vel-x",
                               "-8",    "--slidetime", "8",          "--hittime", "14"};
  CHECK_THAT(run_csv(hit).back().number("foe_x"), within(80.7755, 1e-4));
  hit.insert(hit.end(), {"--foe-wall", "0", "--cornerpush", "-7.8"});
  CHECK_THAT(run_csv(hit).back().number("x"), within(-22.9411, 1e-4));
  const auto fall = run_csv(
      {"mugen", "knockback", "-", "--distance", "40", "--vel-x", "-2", "--vel-y", "-6", "--fall"},
      "[Movement]\nair.gethit.groundlevel = 25");
  CHECK_THAT(fall.back().number("foe_x"), within(96.17055 + 60, 1e-3));
}

TEST_CASE("mugen knockback follows Ikemen GO's own rules for a character made for it") {
  const scratch folder;
  folder.write("a.cns", "[Movement]\nstand.friction = .5\ncrouch.friction = .25");
  const auto hit = [&](const std::string& version, std::vector<std::string> more) {
    const std::string def =
        folder.write("a.def", "[Info]\nikemenversion = " + version + "\n[Files]\ncns = a.cns");
    more.insert(more.begin(), {"mugen", "knockback", def, "--distance", "40", "--vel-x", "-8",
                               "--slidetime", "20", "--hittime", "14", "--foe-wall", "0"});
    return run_csv(more);
  };
  CHECK(hit("0.99.0", {}).back().number("x") == -8 - 4 - 2 - 1);
  CHECK(hit("1.0", {"--crouching"}).back().number("x") == -8 - 2);
  CHECK_THAT(hit("0", {}).back().number("x"), within(-10.4 * (1 - std::pow(0.7, 7)) / 0.3, 1e-4));
  CHECK(hit("1.0", {}).size() == hit("0", {}).size() - 1);
}

TEST_CASE("mugen jump and slide answer both ways") {
  const row forward = run_csv({"mugen", "jump", "-"}, small_cns).at(1);
  CHECK(forward.number("landing_tick") == 22);
  CHECK(forward.number("distance") == 44);
  CHECK(run_csv({"mugen", "jump", "--vel-y", "-8.4", "--distance", "100"}).at(0).number("vel_x") ==
        2.5);
  CHECK_THAT(refusal({"mugen", "jump"}), mentions("--vel-y"));

  CHECK(run_csv({"mugen", "slide", "--vel-x", "10"}).at(0).number("stop_tick") == 15);
  CHECK(run_csv({"mugen", "slide", "--vel-x", "10", "--physics", "c"})
            .at(0)
            .text("stop_tick")
            .empty());
  const row launch =
      run_csv({"mugen", "slide", "--distance", "-18.54315625", "--ticks", "5"}).at(0);
  CHECK_THAT(launch.number("vel_x"), within(-5, 1e-6));
}

TEST_CASE("mugen reach follows the gap, and export prints the controller") {
  std::vector<std::string> question{"mugen", "reach",     "--distance", "100",     "--foe-vel-x",
                                    "10",    "--startup", "2",          "--reach", "50"};
  CHECK(run_csv(question).at(2).number("gap") == 49.5);
  CHECK(run_csv(question).at(2).number("first_hit") == 1);
  question.insert(question.end(), {"--back-turned", "--foe-wall", "12"});
  CHECK(run_csv(question).at(2).number("gap") == 112 - 16 - 15);
  // The foe's wall holds the attacker too.
  const auto cornered =
      run_csv({"mugen", "reach", "--distance", "60", "--foe-wall", "0", "--physics", "N", "--vel-x",
               "8", "--startup", "12", "--reach", "40"});
  CHECK(cornered.at(12).number("gap") == -32);
  CHECK_THAT(run({"mugen", "export", "--id", "8000"}).out, mentions("stateno = 8000"));
  CHECK_THAT(run({"mugen", "export", "--bare"}).out, mentions("[State 0, predicted gap]"));
}

}  // namespace
}  // namespace tickarc::test
