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

#include <tickarc/core/text.hpp>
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
  /// It has an `ikemenversion` other than 0: see `player::ikemen_rules`.
  bool ikemen_rules = false;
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

/// PATH_MAX on Linux, which is the most generous.
inline constexpr std::size_t longest_path = 4096;

/// Characters are mostly made on Windows, and the engine forgives their slashes and letter case.
/// It looks from the character's folder first even for a name that starts with a slash.
std::filesystem::path find_character_file(const auto& files, std::filesystem::path path,
                                          std::string name) {
  std::replace(name.begin(), name.end(), '\\', '/');
  const std::filesystem::path written(name);
  for (const std::filesystem::path& part : written.relative_path()) {
    std::filesystem::path next = path / part;
    if (!files.exists(next)) {
      for (const std::filesystem::path& entry : files.list(path)) {
        const std::filesystem::path found = entry.filename();
        if (lower_case(found.string()) == lower_case(part.string())) next = path / found;
      }
    }
    path = next;
  }
  return written.has_root_path() && !files.exists(path) && files.exists(written) ? written : path;
}

inline std::string_view unquoted(std::string_view name) noexcept {
  const bool quoted = name.size() > 2 && name.starts_with('"') && name.ends_with('"');
  return quoted ? name.substr(1, name.size() - 2) : name;
}

/// Nearly every DEF file names the engine's common1.cns, unless its own folder has one.
void warn_of_own_common_file(const auto& files, const std::filesystem::path& folder,
                             cns_index::setting common, std::vector<std::string>& warnings) {
  const std::string name = lower_case(unquoted(common.value));
  const std::string_view file = std::string_view(name).substr(name.find_last_of("/\\") + 1);
  const bool usual =
      name.size() <= longest_path && (file == "common1.cns" || file == "common1.cns.zss");
  if (name.empty() || (usual && !files.exists(find_character_file(files, folder, name)))) return;
  warnings.push_back("line " + std::to_string(common.line) +
                     ": the character's own stcommon is not read; jumps and hits follow the "
                     "engine's common states");
}

mugen::def_file follow_def(const auto& files, const std::filesystem::path& path) {
  const std::string bytes = files.read(path);
  if (bytes.size() > mugen::largest_cns)
    throw std::invalid_argument("a DEF file is at most 16 MiB");
  std::vector<std::string> warnings;
  const cns_index index(bytes, {"info", "files", "en.info", "en.files"}, warnings);
  // The engine reads the sections of its language, English by default, and no plain one after them.
  cns_index::setting given = index.find("en.info", "localcoord");
  const int english = index.header_line("en.info");
  if (given.value.empty() && (english == 0 || english > index.header_line("info"))) {
    given = index.find("info", "localcoord");
  }
  const bool english_files = index.header_line("en.files") > 0;
  const std::string_view listed = english_files ? "en.files" : "files";
  mugen::cns_entry width{"localcoord", 320, given.line};
  read_cns_value(given.value, {.essential = true}, width, warnings);
  const std::string line = "line " + std::to_string(width.line) + ": localcoord";
  require_between(line.c_str(), width.value, 1, 100'000);

  const std::string_view name = unquoted(index.find(listed, "cns").value);
  if (name.empty()) {
    if (english_files)
      throw std::invalid_argument("no `cns =` under [en.Files], which replaces [Files]");
    throw std::invalid_argument(
        "no `cns =` under [Files]; " +
        (warnings.empty() ? "is this a character's DEF file?" : warnings.front()));
  }
  warn_of_own_common_file(files, path.parent_path(), index.find(listed, "stcommon"), warnings);
  const std::string place = cns_printable(name) + ": ";
  if (name.size() > longest_path) throw std::invalid_argument(place + "the path is too long");
  mugen::def_file def{width.value, width.defaulted ? 0 : width.line,
                      find_character_file(files, path.parent_path(), std::string(name))};
  def.ikemen_rules = cns_number(index.find("info", "ikemenversion").value).value() > 0;
  def.cns = checked_in([&] { return cns_printable(name); },
                       [&] { return mugen::read_cns(files.read(def.cns_path), def.localcoord); });
  for (const std::string& warning : def.cns.warnings) warnings.push_back(place + warning);
  def.cns.warnings = std::move(warnings);
  return def;
}

}  // namespace tickarc::detail

namespace tickarc::mugen {

/// Reads a character's DEF file, and the constants file that it names from its own folder. Throws
/// std::invalid_argument if either is missing, over 16 MiB or not of its kind.
[[nodiscard]] inline def_file read_def(const std::filesystem::path& path) {
  return detail::checked_in([&] { return path.string(); },
                            [&] { return detail::follow_def(detail::character_disk{}, path); });
}

}  // namespace tickarc::mugen
