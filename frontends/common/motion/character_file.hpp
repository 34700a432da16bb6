#pragma once

#include <optional>
#include <string>

#include <tickarc/games/mugen/def.hpp>
#include <tickarc/games/mugen/physics.hpp>

#include "common/command.hpp"

namespace tickarc::frontend {

/// The arguments that name a MUGEN character, by its DEF or CNS file.
struct character_file {
  std::string path;
  std::optional<double> localcoord;

  /// Returns the file's argument.
  option add_to(command sub);
  /// The engine's defaults if no file was named. Passes on the files' warnings.
  [[nodiscard]] mugen::def_file read(host& io) const;
};

/// A character, and its foe in the same units.
struct character_files {
  character_file self;
  std::string foe_path;

  void add_to(command sub);

  struct pair {
    mugen::character self;
    /// It faces left.
    mugen::character foe;
    double localcoord;
    /// Of the character, and not its foe.
    bool ikemen_rules;
  };
  [[nodiscard]] pair read(host& io) const;
};

}  // namespace tickarc::frontend
