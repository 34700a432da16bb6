// Reads a character's constants, and runs its jump and a hit as the engine would.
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
  const float room = mugen::gap({.constants = own}, foe, 40);  // 72, as it lands
  // [/mugen]

  // [match]
  mugen::match game{.p1 = {.body = {.x = 230}, .state = 200},
                    .p2 = {.body = {.x = 270, .facing = tickarc::facing::left}},
                    .stage = mugen::stage{.camera_x = 125}};
  mugen::land_hit(game.p1, game.p2, {.ground_velocity_x = -8, .ground_hittime = 14});
  mugen::tick(game, 20);
  const float pushed_to = game.p1.body.x;  // 198.19: the foe is in the corner
  // [/match]

  std::cout << "gap " << room << ", pushed to " << pushed_to << '\n';
  return room == 72 && pushed_to < 199 ? 0 : 1;
}
