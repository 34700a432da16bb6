#include "common/motion/motion.hpp"

#include "web/binding/subcommands.hpp"

tickarc::frontend::definitions tickarc::web::page_subcommands() {
  using namespace frontend;
  definitions all;
  add_predict(command(all));
  const command mugen = command(all).subcommand("mugen", "", "");
  for (const auto add : {add_mugen_constants, add_mugen_jump, add_mugen_export}) add(mugen);
  return all;
}
