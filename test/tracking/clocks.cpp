#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/run.hpp"
#include "tracking/bodies.hpp"

// How predict turns a column of times into frames.
namespace tickarc::test {
namespace {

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

TEST_CASE("predict takes a frame time that was rounded for the true one") {
  const auto seconds = [](int n) { return n / 60.0; };
  for (const char* const format : {"%.3f", "%.4f", "%.6f", "%.17g"}) {
    for (const std::string length : {"0.0167", "0.017", "0.01667", "0.0166"}) {
      CAPTURE(format, length);
      CHECK(counts_right(clocked_trace(format, seconds, 300, 3, 5), "--frame-time " + length));
    }
  }
  CHECK(counts_right(clocked_trace("%.6f", seconds, 160, 30, 60), "--frame-time 0.0167"));
  // These digits leave no room for a camera that is 2% slow.
  const std::string slow = clocked_trace("%.6f", [](int n) { return n / 58.8; }, 300);
  CHECK_THAT(run_csv(words("predict - --frame-time 0.0166667"), slow).back().number("frame"),
             within(299 * 60 / 58.8, 0.01));
  for (const std::string length : {"16.667", "60", "0.0000167"}) {
    CHECK_THAT(run(words("predict - --summary --frame-time " + length), slow).out,
               mentions("in the time column's unit?"));
  }
}

TEST_CASE("predict counts frames where every third row is missing, or says that it cannot") {
  const auto two_of_three = [](double interval) {
    std::string trace = "time_ms,x\n";
    for (int n = 0; n < 150; ++n) {
      if (n % 3 == 2) continue;
      trace += std::to_string(static_cast<int>(n * interval)) + "," + std::to_string(n) + "\n";
    }
    return trace;
  };
  for (const double interval : {2.0, 20.0, 50.0 / 3}) {
    CAPTURE(interval);
    CHECK(counts_right(two_of_three(interval)));
  }
  CHECK_THAT(run(words("predict - --summary"), two_of_three(1)).out, mentions("in doubt"));
}

TEST_CASE("predict scores no row between frames, and says why nothing was scored") {
  const auto uneven = [](int n) { return n + 0.3 * std::sin(n * n); };
  const std::string trace = clocked_trace("%.6f", uneven, 100);
  CHECK(run_csv(words("predict - --summary"), trace).at(0).number("scored") == 0);
  CHECK_THAT(run(words("predict -"), trace).out, mentions("rows lie between frames"));
  const std::string late = clocked_trace("%.6f", [](int n) { return n + (n < 50 ? 0 : 0.3); }, 100);
  CHECK(run_csv(words("predict - --summary --frame-time 1"), late).at(0).number("scored") ==
        100 - 1 - 2 * 9);
  CHECK_THAT(run(words("predict - --summary"), "frame,x\n0,0\n2,1\n").out,
             mentions("Nothing was scored"));
}

TEST_CASE("predict reads an exponent with a minus sign, and lists the clock's names") {
  CHECK(run_csv(words("predict -"),
                "frame,x\n0,5e\xe2\x88\x92"
                "1\n")
            .at(0)
            .number("x") == 0.5);
  CHECK_THAT(refusal({"predict", "-"}, "clock,x\n0,1\n"), mentions("may also be named time, t,"));
}

}  // namespace
}  // namespace tickarc::test
