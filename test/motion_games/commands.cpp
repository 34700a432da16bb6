#include <cmath>

#include "support/catch.hpp"
#include "support/run.hpp"
#include "support/scratch.hpp"

namespace tickarc::test {
namespace {

const char* const thrown_trace = "frame,x,y\n0,0,0\n1,1.5,4\n2,3,7\n3,4.5,9\n4,6,10\n";
const char* const small_cns =
    "[Velocity]\njump.neu = 0,-6\njump.fwd = 2\n[Movement]\nyaccel = .6\n";

TEST_CASE("predict prints, for each row, the position N frames on") {
  const auto rows = run_csv({"predict", "-", "--horizon", "2"}, thrown_trace);
  REQUIRE(rows.size() == 5);
  CHECK(rows[4].number("frame") == 4);
  CHECK_THAT(rows[4].number("x"), within(9, 1e-9));
  CHECK_THAT(rows[4].number("y"), within(9, 1e-9));
  CHECK(rows[4].text("law") == "arithmetic");
  CHECK_FALSE(rows[4].cells.contains("z"));
  CHECK(run_csv({"predict", "-", "--acceleration", "-1"}, thrown_trace).at(1).number("y") == 7);
  CHECK(run_csv({"predict", "-", "--predictor", "two-sample"}, thrown_trace).at(4).number("y") ==
        10.5);
}

TEST_CASE("predict reads a trace as a spreadsheet saves it") {
  const std::string saved =
      "\xEF\xBB\xBFMy throw;;\r\n\r\n Frame ;\"X\";Y\r\n0;0;0\r\n1;1,5;4\r\n;;\r\n"
      "2;3;7\r\n3;\"4,5\";9\r\n4;6;10\r\n";
  CHECK(run({"predict", "-"}, saved).out == run({"predict", "-"}, thrown_trace).out);
  CHECK_THAT(refusal({"predict", "-"}, "frame,x\n0,1e300\n"), mentions("position"));
  CHECK_THAT(refusal({"predict", "-"}, "frame,x\n"), mentions("no rows"));
}

TEST_CASE("predict scores itself and the baseline, and plots") {
  std::string trace = "frame,x\n";
  for (int n = 0; n < 30; ++n) trace += std::to_string(n) + "," + std::to_string(n * n) + "\n";
  const scratch folder;
  const auto rows = run_csv({"predict", "-", "--summary", "--plot", folder.path("p.svg")}, trace);
  CHECK(rows.at(0).number("scored") == 21);
  CHECK(rows.at(0).number("hit_rate") == 1);
  CHECK(rows.at(1).number("hits") == 0);
  CHECK_THAT(folder.read("p.svg"), mentions("x predicted"));
}

TEST_CASE("predict points out rounding that it was not told of") {
  std::string trace = "frame,x\n";
  for (int n = 0; n < 60; ++n) {
    trace += std::to_string(n) + "," + std::to_string(std::round(0.371 * n * n)) + "\n";
    trace.erase(trace.rfind('.'), 7);
  }
  CHECK_THAT(run({"predict", "-"}, trace).out, mentions("try --resolution 1"));
  const auto told = run_csv({"predict", "-", "--summary", "--resolution", "1"}, trace);
  CHECK(told.at(0).number("hit_rate") > 0.9);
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
  CHECK_THAT(run({"mugen", "export", "--ticks", "3"}).out, mentions("ignorehitpause = 1"));
}

}  // namespace
}  // namespace tickarc::test
