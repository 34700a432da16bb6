#include "common/request.hpp"

#include <utility>

#include "common/groups.hpp"

namespace tickarc::frontend {
namespace {

definitions define_all() {
  definitions all;
  add_weapons_commands(command(all));
  add_scene_commands(command(all));
  add_collision_commands(command(all));
  add_motion_commands(command(all));
  return all;
}

/// The others are freed before the work begins.
definition definition_of(const std::string& name) {
  std::string known;
  for (definition& each : define_all()) {
    if (each.info.is_group) continue;
    if (each.info.name == name) return std::move(each);
    append_item(known, each.info.name);
  }
  throw usage_error(in_quotes(name) + " is not a subcommand; choose from " + known);
}

}  // namespace

std::vector<subcommand_info> subcommands() {
  std::vector<subcommand_info> all;
  for (definition& each : define_all()) all.push_back(std::move(each.info));
  return all;
}

void run(const request& asked, host& io) { definition_of(asked.subcommand).run(asked, io); }

}  // namespace tickarc::frontend
