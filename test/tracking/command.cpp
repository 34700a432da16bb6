#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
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

/// A ball's exact positions, by frame or, given a rate, by a time with two decimals.
std::string ball_trace(bool gaps, double rate = 0, double start = 0) {
  const auto truth = bouncing_ball(400);
  dice draw(3);
  std::string trace = rate > 0 ? "time,x,z\n" : "frame,x,z\n";
  for (int n = 0; n < 400; ++n) {
    if (gaps && n > 0 && draw.uniform() < 0.1) continue;
    const std::string time =
        std::to_string(std::round(100 * (start + n / std::max(rate, 1.0))) / 100);
    trace += time.substr(0, time.size() - (rate > 0 ? 4 : 7)) + "," + std::to_string(truth[n].x) +
             "," + std::to_string(truth[n].z) + "\n";
  }
  return trace;
}

TEST_CASE("predict gives the same for times with two decimals as for frames") {
  const auto answers = [](const std::string& options, const std::string& trace) {
    std::string all;
    for (const row& each : run_csv(words("predict - --horizon 3 " + options), trace)) {
      all += each.text("frame") + "," + each.text("x") + "," + each.text("z") + " ";
    }
    return all;
  };
  for (const bool gaps : {false, true}) {
    const std::string by_frame = answers("", ball_trace(gaps));
    for (const double rate : {24.0, 29.97, 30.0, 40.0, 48.0, 50.0, 59.94, 60.0}) {
      CAPTURE(gaps, rate);
      CHECK(answers("", ball_trace(gaps, rate)) == by_frame);
      const std::string later = ball_trace(gaps, rate, 12.344);
      CHECK(answers("", later) == by_frame);
      CHECK(answers("--frame-time " + std::to_string(1 / rate), later) == by_frame);
    }
  }
}

TEST_CASE("predict says when times have too few digits to count frames by") {
  for (const double rate : {60.0, 75.0, 90.0, 100.0, 120.0}) {
    CAPTURE(rate);
    const std::string out = run({"predict", "-"}, ball_trace(false, rate)).out;
    const bool doubts = out.find("steps of 0.01 leave the frames in doubt") != std::string::npos;
    CHECK(doubts == (rate != 60 && rate != 100));
  }
}

/// A body whose x is its frame, with the frames from `lost` up to `found` left out.
template <class Time>
std::string clocked_trace(const std::string& format, Time time_of, int frames, int lost = 0,
                          int found = 0) {
  std::string trace = "time,x\n";
  for (int n = 0; n < frames; ++n) {
    if (n >= lost && n < found) continue;
    std::array<char, 64> time{};
    REQUIRE(std::snprintf(time.data(), time.size(), format.c_str(), double{time_of(n)}) > 0);
    trace += time.data() + ("," + std::to_string(n) + "\n");
  }
  return trace;
}

/// Whether each row of a clocked_trace is given its own frame.
bool counts_right(const std::string& trace, const std::string& options = "") {
  const auto rows = run_csv(words("predict - --predictor two-sample " + options), trace);
  std::string counted;
  for (const row& each : rows) counted += "," + each.text("frame") + "\n";
  std::string truth;
  for (std::size_t at = trace.find('\n'); (at = trace.find(',', at)) != std::string::npos; ++at) {
    truth += trace.substr(at, trace.find('\n', at) + 1 - at);
  }
  return counted == truth;
}

TEST_CASE("predict does not take jitter for missing rows") {
  const auto jittered = [](double by) {
    return clocked_trace("%.2f", [&](int n) { return n / 30.0 + by * std::sin(n * n); }, 300);
  };
  CHECK(counts_right(jittered(0.002)));
  const auto last = [&](double by) {
    return run_csv(words("predict - --horizon 10"), jittered(by)).back();
  };
  CHECK_THAT(last(0.002).number("x"), within(309, 1e-9));
  for (const double by : {0.004, 0.007}) {
    CAPTURE(by);
    CHECK_THAT(last(by).number("frame"), within(299, 6));
    CHECK_THAT(last(by).number("x"), within(309, 1));
  }
}

TEST_CASE("predict finds even times whole, however they were stored and printed") {
  for (const double start : {0.0, 95.0, 995.0}) {
    CAPTURE(start);
    const auto seconds = [&](int n) { return start + n / 60.0; };
    const auto milliseconds = [&](int n) { return std::round(1000 * seconds(n)); };
    const auto rounded = [&](int n) { return milliseconds(n) / 1000; };
    const auto single = [&](int n) { return static_cast<float>(seconds(n)); };
    for (const char* const format : {"%g", "%e", "%.6f", "%.9g", "%.17g"}) {
      CAPTURE(format);
      CHECK(counts_right(clocked_trace(format, seconds, 600, 100, 103)));
      CHECK(counts_right(clocked_trace(format, rounded, 600, 100, 103)));
      CHECK(counts_right(clocked_trace(format, single, 600, 100, 103)));
    }
    const std::string padded = clocked_trace("%.1f", milliseconds, 600, 100, 103);
    CHECK(counts_right(padded));
    CHECK(counts_right(padded, "--frame-time 16.667"));
  }
}

TEST_CASE("predict counts a gap by all the times before it, and says when it is too long") {
  const auto gapped = [](const char* format, double rate, int lost, int found) {
    return clocked_trace(format, [&](int n) { return n / rate; }, found + 50, lost, found);
  };
  const auto notes = [](const std::string& trace) {
    return run({"predict", "-", "--summary"}, trace).out;
  };
  CHECK(counts_right(gapped("%.3f", 120, 50, 650)));
  CHECK_THAT(notes(gapped("%.3f", 120, 50, 650)), mentions("before time 5.417 is too long"));
  CHECK(counts_right(gapped("%.2f", 60, 1000, 2800)));
  for (const double rate : {50.0, 59.94, 60.0, 144.0}) {
    CAPTURE(rate);
    CHECK(counts_right(gapped("%.3f", rate, 1000, 2800)));
    CHECK_THAT(notes(gapped("%.3f", rate, 1000, 2800)), !mentions("too long"));
  }
  // These times are those of 50 frames a second up to the gap.
  CHECK_THAT(notes(gapped("%.2f", 50.05, 200, 1200)), mentions("too long"));
}

TEST_CASE("predict uses uneven times as they are") {
  dice draw(1);
  std::string trace = "timestamp,x\n";
  int time = 0;
  for (int n = 0; n < 60; ++n) {
    time += static_cast<int>(draw.uniform(12, 30));
    trace += std::to_string(time) + "," + std::to_string(3 * time) + "\n";
  }
  const auto rows = run_csv({"predict", "-", "--frame-time", "20", "--horizon", "5"}, trace);
  CHECK_THAT(rows.back().number("x"), within(3 * (time + 100), 0.5));
}

TEST_CASE("predict keeps to the clock, whatever the rows' spacing") {
  const auto last_x = [](int step, int rows, bool gaps, std::vector<std::string> options) {
    std::string trace = "time,x\n";
    for (int i = 0; i < rows; ++i) {
      const std::string time = std::to_string(i * step);
      trace += time + "," + (gaps && i % 2 == 1 ? "" : time) + "\n";
    }
    options.insert(options.begin(), {"predict", "-"});
    return run_csv(options, trace).back().number("x");
  };
  CHECK_THAT(last_x(1, 300, false, {"--frame-time", "16.667"}), within(299 + 16.667, 0.5));
  CHECK_THAT(run({"predict", "-", "--frame-time", "16.667"}, "time,x\n0,0\n16,1\n32,2\n").out,
             mentions("makes a frame 16"));
  CHECK_THAT(last_x(10, 41, true, {}), within(410, 1e-6));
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
