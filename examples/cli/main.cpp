#include "commands.hpp"

int main(int argc, char** argv) {
  namespace cli = tickarc::cli;
  return cli::run(argc, argv, []([[maybe_unused]] cli::command app) {
#ifdef TICKARC_WITH_weapons
    cli::add_weapons_commands(app);
#endif
#ifdef TICKARC_WITH_collision
    cli::add_collision_commands(app);
#endif
#ifdef TICKARC_WITH_motion
    cli::add_motion_commands(app);
#endif
  });
}
