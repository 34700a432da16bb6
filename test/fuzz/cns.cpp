// A MUGEN constants file is refused as a bad argument, or gives finite numbers.
#include <cmath>
#include <stdexcept>

#include <tickarc/games/mugen/cns.hpp>

#include "fuzz.hpp"

void tickarc::fuzz::try_input(std::string_view bytes) {
  try {
    for (const mugen::cns_entry& entry : mugen::read_cns(bytes).entries) {
      require(std::isfinite(entry.value), "every constant is finite");
      require(entry.defaulted || entry.line > 0, "a written constant has a line");
    }
  } catch (const std::invalid_argument& error) {
    require(*error.what() != '\0', "a refusal has a message");
  }
}
