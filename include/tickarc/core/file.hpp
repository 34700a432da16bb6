#pragma once

#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <system_error>

namespace tickarc::detail {

/// `kind` is for the message, as in "scene file". Throws std::invalid_argument.
inline std::ifstream open_file(const std::filesystem::path& path, const std::string& kind) {
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    throw std::invalid_argument(path.string() + ": is a folder, not a " + kind);
  }
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::invalid_argument(path.string() + ": does not exist or cannot be opened");
  return file;
}

}  // namespace tickarc::detail
