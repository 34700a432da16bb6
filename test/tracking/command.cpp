#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/run.hpp"
#include "support/scratch.hpp"
#include "tracking/bodies.hpp"

namespace tickarc::test {
namespace {

const char* const thrown_trace = "frame,x,y\n0,0,0\n1,1.5,4\n2,3,7\n3,4.5,9\n4,6,10\n";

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

  for (const char* exponent : {"e-2", ".0E-01"}) {
    trace = "frame,x\n";
    for (int n = 0; n < 60; ++n) {
      trace +=
          std::to_string(n) + "," + std::to_string(std::lround(0.371 * n * n)) + exponent + "\n";
    }
    CHECK_THAT(run({"predict", "-"}, trace).out, mentions("try --resolution 0.01"));
  }
}

TEST_CASE("predict reads a file with no header") {
  const auto plain = run_csv({"predict", "-"}, "0,0\n1,2\n2,4\n3,6\n");
  CHECK(plain.at(3).number("frame") == 3);
  CHECK_THAT(plain.at(3).number("x"), within(8, 1e-9));
  CHECK_FALSE(plain.at(3).cells.contains("y"));
  for (const std::string trace :
       {"0,0,0,\n1,1.5,4,\n2,3,7\n3,4.5,9\n", "# a throw\n\n0;0;0\n1;1,5;4\n2;3;7\n3;4,5;9\n",
        "0.0e+00 0 0\n1.0e+00 1.5 4\n2.0e+00 3 7\n3.0e+00 4.5 9\n",
        "0.00\t0\t0\r\n0.04\t1.5\t4\r\n0.08\t3\t7\r\n0.12\t4.5\t9\r\n",
        "-1,NA,NA\n0,0,0\n1,1.5,4\n2,3,7\n3,4.5,9\n"}) {
    CAPTURE(trace);
    const row last = run_csv({"predict", "-"}, trace).at(3);
    CHECK(last.number("frame") == 3);
    CHECK_THAT(last.number("x"), within(6, 1e-9));
    CHECK_THAT(last.number("y"), within(10, 1e-9));
  }
  const std::string saved = "# x y frame\n10 0 0\n12 0 1\n14 0 2\n";
  CHECK(run_csv({"predict", "-"}, saved).at(2).number("x") == 16);
  CHECK_THAT(run({"predict", "-"}, saved).out, mentions("read as the header: x,y,frame"));
  CHECK(run_csv({"predict", "-"}, "# frame x y\n0, 1.5, 5.5\n").at(0).number("x") == 1.5);
  CHECK(run_csv({"predict", "-", "--columns", "frame,x"}, "# x frame\n0 7\n").at(0).number("x") ==
        7);
  CHECK(run_csv({"predict", "-"}, "2024,10\nframe,x\n0,5\n").size() == 1);
  const std::string blank = "frame hp x vx\n0 7 1 9\n1 7 2 9\n2  3 9\n";
  CHECK(run_csv({"predict", "-"}, blank).at(2).number("x") == 4);
  CHECK_THAT(run({"predict", "-"}, "3,6\n2,4\n1,2\n").out, mentions("oldest first"));
  CHECK_THAT(run({"predict", "-", "--columns", "frame,x,yy"}, "0,1,2\n").out,
             mentions("yy is not read"));
  const std::string boxes = "1,7,10,5,30,60\n2,7,12,5,30,60\n3,7,14,5,30,60\n";
  CHECK_THAT(refusal({"predict", "-"}, boxes), mentions("--columns"));
  CHECK(run_csv({"predict", "-", "--columns", "frame,,x,y"}, boxes).at(2).number("x") == 16);
  CHECK_THAT(refusal({"predict", "-", "--columns", "frame,x,y"}, "1,7\n2,8\n"), mentions("has 2"));
  CHECK_THAT(refusal({"predict", "-", "--columns", "x,y"}, boxes), mentions("named frame"));
  CHECK_THAT(refusal({"predict", "-", "--columns", "frame,x"}, thrown_trace), mentions("header"));
}

TEST_CASE("predict counts frames in a time column that is rounded and has gaps") {
  std::string trace = "mass_A\nt (s),x\n";
  for (int n = 0; n < 50; ++n) {
    const std::string time = std::to_string(std::round(1000 * (7 + n / 29.97)) / 1000);
    const std::string x = n == 20 ? "NaN" : n == 30 ? "" : std::to_string(n * n);
    if (n != 10) trace += time.substr(0, 5) + "," + x + "\n";
  }
  const auto rows = run_csv({"predict", "-", "--horizon", "3"}, trace);
  REQUIRE(rows.size() == 47);
  CHECK(rows.back().number("frame") == 49);
  CHECK(rows.back().number("time") == 8.635);
  CHECK_THAT(rows.back().number("x"), within(52 * 52, 1e-6));
  CHECK_THAT(run({"predict", "-"}, trace).out, mentions("2 rows without a position"));
  CHECK_THAT(refusal({"predict", "-"}, "time,x\n1,1\n1,2\n"), mentions("do not rise"));
  CHECK_THAT(refusal({"predict", "-", "--frame-time", "2"}, thrown_trace), mentions("no frames"));
}

TEST_CASE("predict takes a friction with a gravity, and names an axis that it leaves out") {
  const auto rows = run_csv({"predict", "-", "--retention", "0.9", "--acceleration", "-0.5"},
                            "frame,x\n0,0\n1,10\n2,18.5\n3,25.65\n");
  CHECK_THAT(rows.at(3).number("x"), within(31.585, 1e-9));
  CHECK_THAT(run({"predict", "-"}, "frame,x,pos_y\n0,1,7\n").out, mentions("pos_y is not read"));
}

TEST_CASE("predict filters noise, gives intervals and plots them") {
  dice draw(2);
  const auto truth = bouncing_ball(605);
  std::string trace = "frame,x,z\n";
  for (int n = 0; n < 600; ++n) {
    const vec3 seen = draw.blur(truth[n], 0.02);
    trace += std::to_string(n) + "," + std::to_string(seen.x) + "," + std::to_string(seen.z) + "\n";
  }
  const scratch folder;
  const auto rows = run_csv({"predict", "-", "--horizon", "5", "--interval", "0.9", "--noise",
                             "0.02", "--plot", folder.path("p.svg")},
                            trace);
  CHECK(rows.at(0).text("radius").empty());
  double covered = 0;
  for (int n = 200; n < 600; ++n) {
    const vec3 expected{rows.at(n).number("x"), 0, rows.at(n).number("z")};
    covered += length(expected - truth[n + 5]) <= rows.at(n).number("radius") ? 1 : 0;
  }
  CHECK_THAT(covered / 400, within(0.9, 0.08));
  CHECK(rows.back().number("calibrated") == 1);
  CHECK_THAT(folder.read("p.svg"), mentions("90% interval"));
  CHECK_THAT(run({"predict", "-"}, trace).out, mentions("z: bounces at "));
}

TEST_CASE("predict plots 300 frames, and nothing across a long gap") {
  const auto drawn = [](int frames, int lost, int found, double leap = 0) {
    std::string trace = "frame,x\n";
    for (int n = 0; n < frames; n += 3) {
      if (n >= lost && n < found) continue;
      const double x = std::sin(n / 30.0) + (n >= found ? leap : 0);
      trace += std::to_string(n) + "," + std::to_string(x) + "\n";
    }
    const scratch folder;
    run_csv(words("predict - --interval 0.5 --plot", {folder.path("p.svg")}), trace);
    return folder.read("p.svg");
  };
  const std::string whole = drawn(300, 0, 0);
  CHECK(drawn(900, 0, 0) == whole);
  CHECK(drawn(297, 0, 0) != whole);
  const auto count = [](const std::string& svg, const std::string& part) {
    int all = 0;
    for (std::size_t at = 0; (at = svg.find(part, at)) != std::string::npos; ++at) ++all;
    return all;
  };
  // A piece of the band is a polygon, and the pen moves for its outline and for each line.
  const std::string gapped = drawn(300, 150, 180);
  CHECK(count(gapped, "<polygon") == count(whole, "<polygon") + 1);
  CHECK(count(gapped, "M") == count(whole, "M") + 2);
  CHECK(count(drawn(300, 150, 150, 50), "<polygon") > count(whole, "<polygon"));
}

}  // namespace
}  // namespace tickarc::test
