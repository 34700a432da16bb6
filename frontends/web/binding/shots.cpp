#include "common/groups.hpp"
#include "common/weapons/subcommands.hpp"
#include "web/binding/subcommands.hpp"

tickarc::frontend::definitions tickarc::web::page_subcommands() {
  using namespace frontend;
  definitions all;
  for (const auto add :
       {add_weapons, add_hit, add_splat, add_matchup, add_sheet, add_history, add_scene_commands}) {
    add(command(all));
  }
  return all;
}
