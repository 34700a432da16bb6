#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tickarc/core/check.hpp>
#include <tickarc/core/text.hpp>
#include <tickarc/games/mugen/constants.hpp>
#include <tickarc/games/mugen/detail/cns_index.hpp>

namespace tickarc::mugen {

/// One constant, as a file gives it or leaves it.
struct cns_entry {
  /// The file's key, with ".x" or ".y" for one of a pair.
  std::string key;
  float value = 0;
  /// Where the key has a value, from 1; zero if it has none.
  int line = 0;
  /// No number was written for it, even if one was for the other of its pair.
  bool defaulted = true;
};

struct cns_file {
  mugen::constants constants;
  std::vector<cns_entry> entries;
  /// Lines that the engine reads otherwise than their author probably meant, and size keys and
  /// common states that are not read here.
  std::vector<std::string> warnings;
};

/// The largest file that read_cns() takes, in bytes. Real ones stay under a megabyte.
inline constexpr std::size_t largest_cns = std::size_t{16} << 20U;

}  // namespace tickarc::mugen

namespace tickarc::detail {

/// Which of a line's numbers is wanted.
struct cns_part {
  int index = 0;
  /// No other should follow it.
  bool last = false;
  /// One beyond float32 is an error, and not a warning.
  bool essential = false;
};

/// Somewhere a comma joins a whole number to digits that would be a fraction.
inline bool has_decimal_comma(std::string_view parts) noexcept {
  while (!parts.empty()) {
    const cns_number whole(cns_trim(parts.substr(0, parts.find(','))));
    const bool has_dot = cns_take(parts, ',').find('.') != std::string_view::npos;
    const std::string_view next = parts.substr(0, parts.find(','));
    if (whole.clean() && !has_dot && next.find_first_of("0123456789") == 0 &&
        cns_number(next).value() != 0) {
      return true;
    }
  }
  return false;
}

/// Puts a number of a line's value into `entry`, if it is there.
inline void read_cns_value(std::string_view value, cns_part part, mugen::cns_entry& entry,
                           std::vector<std::string>& warnings) {
  std::string_view parts = value;
  for (int skipped = 0; skipped < part.index; ++skipped) cns_take(parts, ',');
  const std::string_view text = cns_trim(cns_take(parts, ','));
  const std::string place = "line " + std::to_string(entry.line) + ": " + entry.key;
  if (text.empty() && part.index == 0 && part.last && !cns_trim(parts).empty()) {
    warnings.push_back(place + " has nothing before its comma; the engine keeps the default");
  }
  if (text.empty()) return;
  const cns_number number(text);
  if (!(std::abs(number.value()) <= (std::numeric_limits<float>::max)())) {
    const std::string fault = place + " is too large for the engine's numbers";
    if (part.essential) throw std::invalid_argument(fault);
    warnings.push_back(fault + ", and is not read");
    return;
  }
  const bool whole = entry.key == "life" || entry.key == "weight";
  entry.value = static_cast<float>(whole ? std::trunc(number.value()) : number.value());
  entry.defaulted = false;
  const std::string reading =
      "; the engine reads it as " + show(whole ? entry.value : number.value());
  if (!number.clean()) {
    warnings.push_back(place + " is not a plain number" + reading);
  } else if (part.last && !cns_trim(parts).empty() && has_decimal_comma(value)) {
    warnings.push_back(place + " seems to have a decimal comma" + reading);
  } else if (whole && number.value() != std::trunc(number.value())) {
    warnings.push_back(place + " is not a whole number" + reading);
  }
}

inline void read_cns_box_side(const cns_index& index, const cns_field& field,
                              mugen::cns_entry& entry, std::vector<std::string>& warnings) {
  for (const cns_box_side& side : cns_box_sides) {
    if (side.member != field.member) continue;
    const auto [value, line] = index.find("size", side.key);
    mugen::cns_entry box{std::string(side.key), 0, line};
    read_cns_value(value, {side.place}, box, warnings);
    if (!box.defaulted) entry = {entry.key, side.sign * box.value + 0.0F, line, false};
  }
}

/// A body here stands on its axis and has one height, whatever its stance.
inline void warn_of_unread_sizes(const cns_index& index, float height,
                                 std::vector<std::string>& warnings) {
  repeated_warning unread;
  for (const auto& [key, setting] : index.section("size")) {
    const std::string_view name = key;
    const auto names = [name](const auto& known) { return known.key == name; };
    const auto starts = [name](std::string_view start) { return name.starts_with(start); };
    const std::string place = "line " + std::to_string(setting.line) + ": ";
    if (std::any_of(cns_box_sides.begin(), cns_box_sides.end(), names)) {
      mugen::cns_entry top{key, -height, setting.line};
      mugen::cns_entry bottom{key, 0, setting.line};
      std::vector<std::string> given_already;
      read_cns_value(setting.value, {1}, top, given_already);
      read_cns_value(setting.value, {3}, bottom, given_already);
      if (std::count(setting.value.begin(), setting.value.end(), ',') > 3) {
        warnings.push_back(place + key + " has over four numbers; is a comma a decimal mark?");
      } else if (top.value != -height || bottom.value != 0) {
        warnings.push_back(place + "of " + key + ", a bottom other than 0 or a top other than " +
                           show(-height) + " is not read");
      }
    } else if (std::none_of(cns_fields.begin(), cns_fields.end(), names) &&
               std::none_of(cns_other_sizes.begin(), cns_other_sizes.end(), starts)) {
      unread.add(warnings, setting.line, "the size key " + cns_printable(key) + " is not read");
    }
  }
}

/// There is an entry for each of cns_fields.
inline void warn_of_negative_sizes(const std::vector<mugen::cns_entry>& entries,
                                   std::vector<std::string>& warnings) {
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (cns_fields[i].section != "size" || entries[i].value >= 0) continue;
    warnings.push_back("line " + std::to_string(entries[i].line) + ": " + entries[i].key +
                       " is negative, and a body with such a size is refused");
  }
}

inline void warn_of_own_states(const cns_index& index, std::vector<std::string>& warnings) {
  std::string states;
  for (const int state : index.common_states()) {
    append_item(states, std::to_string(state));
  }
  if (states.empty()) return;
  warnings.push_back("the character's own Statedef " + states +
                     " is not read; jumps and hits follow the engine's common states");
}

}  // namespace tickarc::detail

namespace tickarc::mugen {

/// The constants of a character that sets none, at this `localcoord` width.
[[nodiscard]] constexpr constants default_constants(double localcoord = 320) {
  return rescaled({}, 320, localcoord);
}

/// Reads the bytes of a CNS file by the engine's rules. `localcoord` is the width in the
/// character's DEF file; it scales the defaults, and not what the file says. Throws
/// std::invalid_argument for what is not a constants file, or has a main constant beyond float32.
[[nodiscard]] inline cns_file read_cns(std::string_view bytes, double localcoord = 320) {
  cns_file file{default_constants(localcoord), {}, {}};
  if (bytes.size() > largest_cns) throw std::invalid_argument("a CNS file is at most 16 MiB");
  const detail::cns_index index(bytes, {"data", "size", "velocity", "movement"}, file.warnings);
  if (index.empty()) {
    throw std::invalid_argument(
        file.warnings.empty()
            ? "no [Data], [Size], [Velocity] or [Movement] section; the constants "
              "are in the file that `cns =` names in the character's DEF file"
            : file.warnings.front());
  }
  for (const detail::cns_field& field : detail::cns_fields) {
    const auto [value, line] = index.find(field.section, field.key);
    cns_entry entry{
        std::string(field.key) + (field.part.empty() ? "" : ".") + std::string(field.part),
        file.constants.*(field.follows != nullptr ? field.follows : field.member),
        value.empty() ? 0 : line};
    const bool essential = file.entries.size() < detail::essential_cns_fields;
    detail::read_cns_value(value, {field.part == "y" ? 1 : 0, field.part != "x", essential}, entry,
                           file.warnings);
    detail::read_cns_box_side(index, field, entry, file.warnings);
    file.constants.*field.member = entry.value;
    file.entries.push_back(entry);
  }
  detail::warn_of_unread_sizes(index, file.constants.height, file.warnings);
  detail::warn_of_negative_sizes(file.entries, file.warnings);
  detail::warn_of_own_states(index, file.warnings);
  return file;
}

}  // namespace tickarc::mugen
