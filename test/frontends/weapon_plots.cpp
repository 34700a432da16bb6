#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include <tickarc/games/splatoon3/weapon.hpp>

#include "common/request.hpp"
#include "support/catch.hpp"
#include "support/memory_host.hpp"

namespace tickarc::test {
namespace {

memory_host plotted(frontend::request asked) {
  asked.options["plot"] = {};
  memory_host io;
  frontend::run(asked, io);
  return io;
}

const frontend::series& curve_named(const memory_host& io, const std::string& label) {
  const std::vector<frontend::series>& lines = io.plots.at(0).panels.at(0).lines;
  const auto found = std::ranges::find(lines, label, &frontend::series::label);
  REQUIRE(found != lines.end());
  return *found;
}

}  // namespace

TEST_CASE("a side view shows a moving target where the shot meets it") {
  const memory_host io = plotted({"aim",
                                  {{"weapon", {"splattershot"}},
                                   {"distance", {"14"}},
                                   {"approach", {"0.2"}},
                                   {"aim", {"center"}}}});
  const auto [nearest, farthest] = std::ranges::minmax(curve_named(io, "target").points);
  const auto arrival = io.number(0, "center_frames");
  CHECK(arrival > 5);
  CHECK_THAT((nearest[0] + farthest[0]) / 2, within(14 - 0.2 * arrival, 0.01));
}

TEST_CASE("a fan's lines leave at the 5th to 95th percentiles of pitch and speed") {
  const memory_host io =
      plotted({"aim", {{"weapon", {"heavy-splatling"}}, {"distance", {"18"}}, {"aim", {"3"}}}});
  std::vector<double> pitches;
  std::vector<double> speeds;
  for (const frontend::series& line : io.plots.at(0).panels.at(0).lines) {
    if (line.label == "without spread") break;
    const double run = line.points.at(1)[0] - line.points[0][0];
    const double rise = line.points[1][1] - line.points[0][1];
    pitches.push_back(radians(std::atan2(rise, run)).degrees());
    speeds.push_back(std::hypot(run, rise));
  }
  // Nine draws in ten of a power spread are within this of its centre.
  const auto reach = [](double extent, double bias) {
    return extent * std::pow(0.9, -std::log2(bias));
  };
  const auto fired = splatoon3::weapon("heavy-splatling").shot();
  const double turn = reach(fired.pitch_spread.extent.degrees(), fired.pitch_spread.bias);
  const double faster = reach(fired.speed_spread.extent, fired.speed_spread.bias);
  REQUIRE(pitches.size() == 15);
  CHECK_THAT(std::ranges::min(pitches), within(3 - turn, 1e-6));
  CHECK_THAT(std::ranges::max(pitches), within(3 + turn, 1e-6));
  CHECK_THAT(std::ranges::min(speeds), within(fired.speed * (1 - faster), 1e-6));
  CHECK_THAT(std::ranges::max(speeds), within(fired.speed * (1 + faster), 1e-6));
}

TEST_CASE("players' units hold in a legend and a title too") {
  const memory_host io = plotted({"hit",
                                  {{"weapon", {"52"}},
                                   {"distance", {"8,9"}},
                                   {"health", {"500"}},
                                   {"elevation", {"0,2.5"}},
                                   {"plot-units", {"players"}}}});
  CHECK(curve_named(io, "52-gal, elevation 0.5 lines").points.at(0)[0] == 8.0 / 5);
  CHECK_THAT(io.plots[0].panels[0].title,
             mentions("health 50,") && mentions("muzzle height 0.22 lines"));
}

TEST_CASE("compare draws each weapon under its own name, by rising distance") {
  const memory_host io =
      plotted({"compare", {{"old", {"splattershot"}}, {"new", {"52"}}, {"distance", {"12,4,8"}}}});
  CHECK(std::ranges::is_sorted(curve_named(io, "splattershot, before").points));
}

}  // namespace tickarc::test
