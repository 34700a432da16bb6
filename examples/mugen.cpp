// Reads a character's constants, and runs its jump as the engine would.
#include <iostream>

#include <tickarc/games/mugen.hpp>

int main() {
  namespace mugen = tickarc::mugen;
  const std::string bytes = "[Velocity]\njump.neu = 0,-8.4\njump.fwd = 2.5\n";

  // [mugen]
  const mugen::constants own = mugen::read_cns(bytes).constants;
  const mugen::character foe{.constants = own,
                             .physics = mugen::physics::air,
                             .x = 200,
                             .vel_x = own.jump_fwd,
                             .vel_y = own.jump_neu_y,
                             .facing = tickarc::facing::left};
  const float room = mugen::gap({.constants = own}, foe, 40);  // 68, as it lands
  // [/mugen]

  std::cout << "gap " << room << '\n';
  return room == 68 ? 0 : 1;
}
