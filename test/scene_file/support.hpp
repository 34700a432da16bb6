#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

#include <tickarc/combat/scene_file.hpp>

#include "support/catch.hpp"

namespace tickarc::test {

inline std::filesystem::path source_path(const std::string& name) {
  return std::filesystem::path(TICKARC_SOURCE_DIR) / name;
}

inline std::string text_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

inline std::string every_key() { return text_of(source_path("test/scene_file/version-1.json")); }

/// The text with the first `from` replaced.
inline std::string edited(std::string text, const std::string& from, const std::string& to) {
  const std::size_t found = text.find(from);
  REQUIRE(found != std::string::npos);
  return text.replace(found, from.size(), to);
}

inline std::string fault_in(const std::string& text) {
  try {
    static_cast<void>(parse_scene(text));
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace tickarc::test
