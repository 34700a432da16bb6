#include "common/weapons/load.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <system_error>

#include <tickarc/games/splatoon3/read.hpp>
#include <tickarc/numeric/edit_distance.hpp>

#include "common/json_keys.hpp"
#include "common/text.hpp"
#include "common/weapons/checks.hpp"

namespace tickarc::frontend {
namespace {

/// A file has many keys that the model does not read, so a misspelt one would pass for another.
void warn_of_misspelt_keys(host& io, const splatoon3::weapon& gun, const std::string& path) {
  // The game's own files have a few hundred.
  const std::span all(gun.unread_parameters());
  const auto unread = all.first(std::min<std::size_t>(all.size(), 2000));
  for (const splatoon3::parameter& wanted : gun.parameters()) {
    if (wanted.source != splatoon3::value_source::game_default) continue;
    const auto near_miss = std::ranges::find_if(unread, [&](const splatoon3::parameter& given) {
      // The game has a ChargeFrameMidCharge beside its ChargeFrameMinCharge.
      return std::abs(std::ssize(given.key) - std::ssize(wanted.key)) <= 1 &&
             !given.key.ends_with("MidCharge") &&
             detail::edit_distance(lower_case(given.key), lower_case(wanted.key)) == 1;
    });
    if (near_miss == unread.end()) continue;
    io.warning(fmt::format("{}: {} is not read, and {} has its default", path,
                           in_quotes(near_miss->key), wanted.key));
  }
}

splatoon3::weapon read_stream(host& io, std::istream& stream, const std::string& path) {
  const auto checked = [&io](std::istream& file, const std::string& name) {
    return warn_of_repeated_keys(io, file, name, detail::weapons::largest_file);
  };
  const auto open_parent = [&](const std::filesystem::path& parent) {
    const std::string name = parent.string();
    return io.kind_of(name) == path_kind::file ? checked(*io.open(name), name) : nullptr;
  };
  splatoon3::weapon gun = splatoon3::read_weapon(*checked(stream, path), path, open_parent);
  warn_of_misspelt_keys(io, gun, path);
  return gun;
}

splatoon3::weapon read_file(host& io, const std::string& path) {
  if (io.kind_of(path) == path_kind::folder) {
    throw std::invalid_argument(path + ": is a folder, not a parameter file");
  }
  try {
    return read_stream(io, *io.open(path), path);
  } catch (const std::system_error& error) {
    throw std::invalid_argument(io.kind_of(path) == path_kind::missing
                                    ? path + ": does not exist or cannot be opened"
                                    : error.what());
  }
}

/// Calls `find`, and says where to look if it knows no such weapon or mode.
template <class Find>
splatoon3::weapon with_hint(const Find& find) {
  try {
    return find();
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(error.what() + std::string(" ('tickarc weapons' lists them)"));
  }
}

/// NAME[@VERSION]
splatoon3::weapon built_in(const std::string& name, const std::string& version) {
  const std::size_t at = name.find('@');
  const std::string pinned = at == name.npos ? version : name.substr(at + 1);
  // A wrong version's message needs no hint.
  (void)detail::weapons::version_index(pinned);
  return with_hint([&] { return splatoon3::weapon(name.substr(0, at), pinned); });
}

/// As R-PEN/5H is. Any other slash marks a path.
bool is_name_with_slash(const std::string& name) {
  using namespace detail::weapons;
  const std::string wanted = matched_form(name.substr(0, name.find('@')));
  return std::ranges::any_of(catalogue, [&](const names& one) {
    return one.japanese.find(u8'/') != one.japanese.npos &&
           std::ranges::count(forms_of(one), wanted) > 0;
  });
}

splatoon3::weapon find_weapon(host& io, const std::string& name, const std::string& version) {
  if (name == "-") return read_stream(io, io.standard_input(), "stdin");
  const bool is_file = io.kind_of(name) == path_kind::file || lower_case(name).ends_with(".json") ||
                       (name.find('/') != name.npos && !is_name_with_slash(name));
  return is_file ? read_file(io, name) : built_in(name, version);
}

}  // namespace

bool names_mode(host& io, const std::string& argument) {
  const std::size_t colon = argument.rfind(':');
  return colon != argument.npos && argument.find_first_of("/\\.", colon) == argument.npos &&
         io.kind_of(argument) == path_kind::missing;
}

splatoon3::weapon load_weapon(host& io, const std::string& argument, const std::string& version,
                              const std::string& mode) {
  if (!names_mode(io, argument)) {
    const splatoon3::weapon found = find_weapon(io, argument, version);
    return mode.empty() ? found : found.in_mode(mode);
  }
  const std::size_t colon = argument.rfind(':');
  const splatoon3::weapon any_mode = find_weapon(io, argument.substr(0, colon), version);
  splatoon3::weapon found = with_hint([&] { return any_mode.in_mode(argument.substr(colon + 1)); });
  if (!mode.empty() && mode != found.mode()) {
    io.warning(in_quotes(argument) + " keeps its own mode, and is not put in " + in_quotes(mode));
  }
  return found;
}

std::vector<splatoon3::weapon> in_modes(const splatoon3::weapon& gun, const std::string& mode) {
  std::vector<splatoon3::weapon> all;
  if (mode.empty()) {
    for (const std::string& each : gun.modes()) all.push_back(gun.in_mode(each));
    return all;
  }
  try {
    return {gun.in_mode(mode)};
  } catch (const std::invalid_argument&) {
    return {};
  }
}

void add_weapon_list(command sub, weapon_list& list, const char* all_help) {
  const option named = sub.add("WEAPON", list.arguments, "Built-in names, or parameter files");
  sub.flag("--all", list.all, all_help).excludes(named);
}

loaded_weapons load_weapons(host& io, const weapon_list& list, const weapon_options& options) {
  if (!list.all && list.arguments.empty())
    throw std::invalid_argument("name a weapon, or give --all");
  loaded_weapons found;
  std::string left_out;
  for (const std::string& argument : list.arguments) {
    found.weapons.push_back(load_weapon(io, argument, options.version, options.own.mode));
  }
  for (const splatoon3::weapon& gun :
       list.all ? splatoon3::roster(options.version) : std::vector<splatoon3::weapon>{}) {
    if (const std::string unfit = unfit_option(gun, options); !unfit.empty()) {
      left_out = unfit;
      continue;
    }
    for (const splatoon3::weapon& each : in_modes(gun, options.own.mode))
      found.weapons.push_back(each);
  }
  if (found.weapons.empty()) {
    throw std::invalid_argument(fmt::format("no weapon {}has a mode {}",
                                            left_out.empty() ? "" : "that takes " + left_out + " ",
                                            in_quotes(options.own.mode)));
  }
  if (!left_out.empty()) io.warning("classes that cannot take " + left_out + " are left out");
  for (std::size_t i = 0; i < found.weapons.size(); ++i) {
    const std::string name = found.weapons[i].name();
    const bool alone =
        list.all || std::ranges::count(found.weapons, name, &splatoon3::weapon::name) == 1;
    found.names.push_back(alone ? name : list.arguments[i]);
  }
  return found;
}

std::vector<splatoon3::weapon> load_folder(host& io, const std::string& folder) {
  std::vector<std::string> files = io.list(folder);
  // A backup beside a file has its weapon's name, and must not stand for it.
  std::ranges::sort(files, {}, [](const std::string& file) {
    return std::pair(!lower_case(file).ends_with(".json"), file);
  });
  std::vector<splatoon3::weapon> weapons;
  for (const std::string& file : files) {
    if (io.kind_of(file) != path_kind::file) {
      io.warning("skipped " + file + ": not a file");
      continue;
    }
    try {
      splatoon3::weapon gun = read_file(io, file);
      if (std::ranges::count(weapons, gun.id(), &splatoon3::weapon::id) == 0) {
        weapons.push_back(std::move(gun));
      } else {
        io.warning("skipped " + file + ": another file is " + gun.id() + " too");
      }
    } catch (const std::invalid_argument& error) {
      io.warning(std::string("skipped ") + error.what());
    }
  }
  return weapons;
}

std::string weapon_label(const splatoon3::weapon& weapon) {
  return weapon.name() +
         (weapon.mode() == weapon.modes().front() ? "" : " (" + weapon.mode() + ")");
}

}  // namespace tickarc::frontend
