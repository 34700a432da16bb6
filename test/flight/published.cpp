#include <cmath>
#include <tuple>

#include <tickarc/flight.hpp>
#include <tickarc/games/splatoon3/flight.hpp>

#include "support/catch.hpp"
#include "support/table.hpp"

namespace tickarc::test {

TEST_CASE("Inkipedia's distance after eight frames") {
  const splatoon3::flight flight{.straight_frames = 4, .max_speed = 1.4495};
  CHECK_THAT(trace(shot{.flight = flight, .speed = 2.2, .floor = -9}).at(8).forward,
             within(10.94, 0.005));
}

TEST_CASE("lomal788's distances at the end of braking") {
  for (const auto& [speed, frames, cap, distance] :
       std::initializer_list<std::tuple<double, int, double, double>>{{2.0, 2, 1.782, 6.870},
                                                                      {2.2, 3, 1.8945, 9.637},
                                                                      {3.92, 2, 1.5815, 10.412},
                                                                      {2.2, 4, 1.4495, 11.176},
                                                                      {2.2, 4, 1.8472, 11.767},
                                                                      {3.36, 5, 2.232, 20.342}}) {
    const splatoon3::flight flight{.straight_frames = frames, .max_speed = cap};
    flight_state state{.forward_speed = speed};
    for (; state.frame <= frames || state.phase > 0; ++state.frame) flight.step(state);
    CHECK_THAT(state.forward, within(distance, 0.0005));
  }
}

TEST_CASE("INKWAVE's landing distances, on both sides of a jump") {
  const splatoon3::flight flight{.straight_frames = 8,
                                 .rule = splatoon3::brake_rule::falling_and_slow};
  for (const auto& [pitch, distance] : std::initializer_list<std::pair<double, double>>{
           {2.0, 22.068532}, {5.0, 22.593350}, {11.7, 23.170481}, {11.8, 22.402136}}) {
    const shot fired{
        .flight = flight, .muzzle = {0, 0, 1.05}, .speed = 2.21915, .pitch = degrees(pitch)};
    CHECK_THAT(trace(fired).back().forward, within(distance, 1e-6));
  }
}

TEST_CASE("the peer's trajectories", "[data]") {
  const splatoon3::flight flight{.straight_frames = 4, .max_speed = 1.4495};
  for (const row& line : read_table("splatoon3/tables/peer-trajectory.csv")) {
    const auto points = trace(shot{
        .flight = flight, .speed = 2.2, .pitch = degrees(line.number("pitch_deg")), .floor = -99});
    const auto frame = static_cast<std::size_t>(line.number("frame"));
    const vec3 moved = points.at(frame).position - points.at(frame - 1).position;
    CHECK_THAT(points[frame].forward, within(line.number("forward"), 1e-5));
    CHECK_THAT(points[frame].position.z, within(line.number("up"), 1e-5));
    CHECK_THAT(moved.y, within(line.number("v_forward"), 1e-5));
    CHECK_THAT(moved.z, within(line.number("v_up"), 1e-5));
  }
}

}  // namespace tickarc::test
