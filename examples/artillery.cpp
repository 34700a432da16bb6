// A game seen from the side, in pixels: the power that carries a shell over a hill, into the wind.

#include <cstdio>
#include <string>

#include <tickarc/combat.hpp>

namespace ta = tickarc;
using namespace ta::literals;

int main() {
  // [side]
  const auto at = [](double x, double y) { return ta::vec3{0, x, 600 - y}; };  // Pixels, y down.
  const ta::scene map{.parts = {{"tank", ta::sphere{at(700, 590), 10}}},
                      .cover = {ta::box{at(400, 480), {100, 60, 240}}}};
  ta::dynamic_shot shell{.flight = {.gravity = 0.24, .acceleration = {0, -0.02, 0}},  // Head wind.
                         .muzzle = at(100, 590)};
  const ta::vec3 goal = ta::aim_point(map.parts[0].shape, shell.floor);
  int clear = 0;
  for (const ta::angle pitch : {10_deg, 45_deg, 65_deg}) {
    shell.pitch = pitch;
    const ta::intercepts found = ta::solve_speed(shell, goal, 18);
    if (found.empty()) {
      std::printf("%.0f degrees: %s\n", pitch.degrees(),
                  std::string(name_of(found.obstacle())).c_str());
      continue;
    }
    shell.speed = found[0].speed();
    const ta::event met = ta::first_event(shell, map);
    std::printf("%.0f degrees: power %.2f meets %s\n", pitch.degrees(), shell.speed,
                std::string(name_of(met.kind)).c_str());
    clear += met.kind == ta::event_kind::part ? 1 : 0;
  }
  // [/side]
  return clear == 1 ? 0 : 1;
}
