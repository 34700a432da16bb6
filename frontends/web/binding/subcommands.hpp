#pragma once

#include "common/command.hpp"

namespace tickarc::web {

/// Those that the page asks of a module; the linker drops the rest. Each module has its own
/// definition, in the file of its name.
frontend::definitions page_subcommands();

}  // namespace tickarc::web
