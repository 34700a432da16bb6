#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include <tickarc/games/mugen/cns.hpp>

// A character's DEF file. Opt-in, since it brings <filesystem>.
namespace tickarc::mugen {

/// What a DEF file leads to.
struct def_file {
  /// The width of the character's screen.
  double localcoord = 320;
  /// Where the DEF file gives it, from 1; zero if it is the default.
  int localcoord_line = 0;
  /// The constants file, as it is spelt on the disk.
  std::filesystem::path cns_path{};
  /// With the warnings of both files. Those of the constants file start with its name.
  cns_file cns{};
};

}  // namespace tickarc::mugen

namespace tickarc::detail {

/// The files that read_def() sees. A front end has others.
struct character_disk {
  /// Empty for what is not a folder.
  static std::vector<std::filesystem::path> list(const std::filesystem::path& folder) {
    std::error_code ignored;
    return {std::filesystem::directory_iterator(folder.empty() ? "." : folder, ignored), {}};
  }

  static bool exists(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
  }

  /// Of a file that is too long, enough to show that.
  static std::string read(const std::filesystem::path& path) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) throw std::invalid_argument(error.message());
    const auto kept = size > mugen::largest_cns ? mugen::largest_cns + 1 : size;
    std::string bytes(static_cast<std::size_t>(kept), '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
      throw std::invalid_argument("the file cannot be read");
    }
    return bytes;
  }
};

/// Characters are mostly made on Windows, and the engine forgives their slashes and letter case.
std::filesystem::path find_character_file(const auto& files, std::filesystem::path path,
                                          std::string name) {
  std::replace(name.begin(), name.end(), '\\', '/');
  for (const std::filesystem::path& part : std::filesystem::path(name)) {
    std::filesystem::path next = path / part;
    if (!files.exists(next)) {
      for (const std::filesystem::path& entry : files.list(path)) {
        const std::filesystem::path found = entry.filename();
        if (lower_case(found.string()) == lower_case(part.string())) next = path / found;
      }
    }
    path = next;
  }
  return path;
}

mugen::def_file follow_def(const auto& files, const std::filesystem::path& path) {
  const std::string bytes = files.read(path);
  if (bytes.size() > mugen::largest_cns)
    throw std::invalid_argument("a DEF file is at most 16 MiB");
  std::vector<std::string> warnings;
  const cns_index index(bytes, {"info", "files"}, warnings);
  const cns_index::setting given = index.find("info", "localcoord");
  mugen::cns_entry width{"localcoord", 320, given.line};
  read_cns_value(given.value, {.essential = true}, width, warnings);
  const std::string line = "line " + std::to_string(width.line) + ": localcoord";
  require_between(line.c_str(), width.value, 1, 100'000);

  std::string_view name = index.find("files", "cns").value;
  if (name.size() > 2 && name.starts_with('"') && name.ends_with('"')) {
    name = name.substr(1, name.size() - 2);
  }
  if (name.empty()) {
    throw std::invalid_argument(warnings.empty()
                                    ? "no `cns =` under [Files]; is this a character's DEF file?"
                                    : warnings.front());
  }
  const std::string place = cns_printable(name) + ": ";
  // PATH_MAX on Linux, which is the most generous.
  if (name.size() > 4096) throw std::invalid_argument(place + "the path is too long");
  mugen::def_file def{width.value, width.defaulted ? 0 : width.line,
                      find_character_file(files, path.parent_path(), std::string(name))};
  try {
    def.cns = mugen::read_cns(files.read(def.cns_path), def.localcoord);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(place + error.what());
  }
  for (const std::string& warning : def.cns.warnings) warnings.push_back(place + warning);
  def.cns.warnings = std::move(warnings);
  return def;
}

}  // namespace tickarc::detail

namespace tickarc::mugen {

/// Reads a character's DEF file, and the constants file that it names from its own folder. Throws
/// std::invalid_argument if either is missing, over 16 MiB or not of its kind.
[[nodiscard]] inline def_file read_def(const std::filesystem::path& path) {
  return detail::follow_def(detail::character_disk{}, path);
}

}  // namespace tickarc::mugen
