// The command's one table reader gives finite numbers, or a message that names the input.
#include <cmath>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "fuzz.hpp"
#include "support/csv_reader.hpp"

void tickarc::fuzz::try_input(std::string_view bytes) {
  std::stringbuf text{std::string(bytes)};
  std::streambuf* const keyboard = std::cin.rdbuf(&text);
  try {
    cli::csv_reader in("-", {"frame", "x"});
    const std::size_t frame = in.column("frame");
    const std::size_t x = in.column("x");
    const auto y = in.find("y");
    while (in.next()) {
      in.integer(frame);
      require(std::isfinite(in.number(x)), "x is finite");
      if (y && !in.text(*y).empty()) require(std::isfinite(in.number(*y)), "y is finite");
    }
  } catch (const std::exception& error) {
    require(std::string_view(error.what()).starts_with("standard input"), error.what());
  }
  std::cin.rdbuf(keyboard);
}
