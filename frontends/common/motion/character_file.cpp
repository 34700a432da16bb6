#include "common/motion/character_file.hpp"

#include <fmt/format.h>

#include "common/input.hpp"

namespace tickarc::frontend {
namespace {

/// The host's files, as a DEF file's reader asks for them.
struct host_files {
  host* io;

  /// Empty for what is no folder, or may not be listed.
  [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& path) const
      try {
    const std::string folder = path.empty() ? "." : path.string();
    if (io->kind_of(folder) != path_kind::folder) return {};
    const std::vector<std::string> entries = io->list(folder);
    return {entries.begin(), entries.end()};
  } catch (const std::filesystem::filesystem_error&) {
    return {};
  }

  [[nodiscard]] bool exists(const std::filesystem::path& path) const {
    return io->kind_of(path.string()) != path_kind::missing;
  }

  [[nodiscard]] std::string read(const std::filesystem::path& path) const {
    if (io->kind_of(path.string()) != path_kind::file) {
      throw std::invalid_argument(exists(path) ? "not a regular file" : "no such file");
    }
    input file(*io, path.string());
    return detail::read_up_to(file.stream(), mugen::largest_cns);
  }
};

/// `localcoord` is for a CNS file, which does not give its own.
mugen::def_file read_character(host& io, const std::string& path, double localcoord) {
  std::string name = path;
  try {
    mugen::def_file read{localcoord};
    if (lower_case(path).ends_with(".def")) {
      read = detail::follow_def(host_files{&io}, path);
    } else {
      input file(io, path);
      name = file.name();
      read.cns = mugen::read_cns(detail::read_up_to(file.stream(), mugen::largest_cns), localcoord);
    }
    for (const std::string& warning : read.cns.warnings) {
      io.warning(fmt::format("{}: {}", name, warning));
    }
    return read;
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(name + ": " + error.what());
  }
}

}  // namespace

option character_file::add_to(command sub) {
  sub.add("--localcoord", localcoord, "For a .cns file: the width in its DEF file (default 320)")
      .between(1, 100'000);
  return sub.add("FILE", path, "The character's .def file, or its constants (.cns)");
}

mugen::def_file character_file::read(host& io) const {
  const double width = localcoord.value_or(320);
  if (path.empty()) return {.localcoord = width, .cns = {mugen::default_constants(width), {}, {}}};
  mugen::def_file read = read_character(io, path, width);
  if (localcoord && width != read.localcoord) {
    throw std::invalid_argument(
        fmt::format("{}: its localcoord is {}; leave out --localcoord", path, read.localcoord));
  }
  return read;
}

void character_files::add_to(command sub) {
  self.add_to(sub);
  sub.add("--foe", foe_path,
          "The foe's .def file, or its .cns file in the same localcoord (default: FILE)");
}

character_files::pair character_files::read(host& io) const {
  const mugen::def_file own = self.read(io);
  const mugen::def_file foe = foe_path.empty() ? own : read_character(io, foe_path, own.localcoord);
  return {{.constants = own.cns.constants},
          {.constants = mugen::rescaled(foe.cns.constants, foe.localcoord, own.localcoord),
           .facing = facing::left,
           .snap = static_cast<float>(own.localcoord / foe.localcoord)},
          own.localcoord,
          own.ikemen_rules};
}

}  // namespace tickarc::frontend
