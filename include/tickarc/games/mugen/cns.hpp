#pragma once

#include <cmath>
#include <cstddef>
#include <limits>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tickarc/core/check.hpp>
#include <tickarc/games/mugen/constants.hpp>
#include <tickarc/games/mugen/detail/cns_text.hpp>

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
  /// Lines that the engine reads otherwise than their author probably meant.
  std::vector<std::string> warnings;
};

/// The largest file that read_cns() takes, in bytes. Real ones stay under a megabyte.
inline constexpr std::size_t largest_cns = std::size_t{16} << 20U;

}  // namespace tickarc::mugen

namespace tickarc::detail {

/// The keys of a file that name a constant. The first section of a name wins, and in it the first
/// line with a key.
class cns_index {
 public:
  struct setting {
    std::string_view value;
    int line = 0;
  };

  cns_index(std::string_view bytes, std::vector<std::string>& warnings) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    const char line_end = bytes.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::map<std::string, setting>* section = nullptr;
    for (int number = 1; !bytes.empty(); ++number) {
      std::string_view line = cns_take(bytes, line_end);
      line = cns_trim(cns_take(line, ';'));
      if (line.starts_with('[')) {
        section = open(line, number, warnings);
      } else if (const auto end = line.find_first_of("= \t");
                 section != nullptr && end != std::string_view::npos) {
        const std::string key = cns_lower(line.substr(0, end));
        cns_take(line, '=');
        if (is_used(&cns_field::key, key))
          section->try_emplace(key, setting{cns_trim(line), number});
      }
    }
  }

  [[nodiscard]] bool empty() const noexcept { return sections_.empty(); }

  [[nodiscard]] setting find(const cns_field& field) const {
    const auto section = sections_.find(std::string(field.section));
    if (section == sections_.end()) return {};
    const auto found = section->second.find(std::string(field.key));
    return found == section->second.end() ? setting{} : found->second;
  }

 private:
  static bool is_used(std::string_view cns_field::* part, std::string_view name) noexcept {
    return std::any_of(cns_fields.begin(), cns_fields.end(),
                       [&](const cns_field& field) { return field.*part == name; });
  }

  std::map<std::string, setting>* open(std::string_view line, int number,
                                       std::vector<std::string>& warnings) {
    constexpr std::size_t most_warnings = 16;
    const std::string header = cns_lower(line.substr(1));
    std::string_view rest = header;
    const std::string name(cns_trim(cns_take(rest, ']')));
    if (!is_used(&cns_field::section, name)) return nullptr;
    if (header == name + "]") {
      const auto [section, first] = sections_.try_emplace(name);
      return first ? &section->second : nullptr;
    }
    if (warnings.size() < most_warnings) {
      warnings.push_back("line " + std::to_string(number) +
                         ": the engine skips this section; write its header as [" + name +
                         "], with no spaces inside and nothing after");
    }
    return nullptr;
  }

  std::map<std::string, std::map<std::string, setting>> sections_;
};

/// Puts the number that a line gives a field into `entry`, if it gives one.
inline void read_cns_value(const cns_field& field, std::string_view parts, mugen::cns_entry& entry,
                           std::vector<std::string>& warnings) {
  if (field.part == "y") cns_take(parts, ',');
  const std::string_view text = cns_trim(cns_take(parts, ','));
  if (text.empty()) return;
  const std::string place = "line " + std::to_string(entry.line) + ": " + entry.key;
  const cns_number number(text);
  if (!(std::abs(number.value()) <= (std::numeric_limits<float>::max)())) {
    throw std::invalid_argument(place + " is too large for the engine's numbers");
  }
  entry.value =
      static_cast<float>(field.key == "life" ? std::trunc(number.value()) : number.value());
  entry.defaulted = false;
  const std::string reading = "; the engine reads it as " + show(number.value());
  if (!number.clean()) {
    warnings.push_back(place + " is not a plain number" + reading);
  } else if (field.part != "x" && text.find('.') == std::string_view::npos &&
             parts.find_first_of("0123456789") == 0 && cns_number(parts).value() != 0) {
    warnings.push_back(place + " seems to have a decimal comma" + reading);
  }
}

}  // namespace tickarc::detail

namespace tickarc::mugen {

/// The constants of a character that sets none, at this `localcoord` width.
[[nodiscard]] constexpr constants default_constants(double localcoord = 320) {
  detail::require_between("localcoord", localcoord, 1, 100'000);
  constants scaled;
  for (const detail::cns_field& field : detail::cns_fields) {
    if (field.scales)
      scaled.*field.member = static_cast<float>(scaled.*field.member * localcoord / 320);
  }
  return scaled;
}

/// Reads the bytes of a CNS file by the engine's rules. `localcoord` is the width in the
/// character's DEF file; it scales the defaults, and not what the file says. Throws
/// std::invalid_argument for what is not a constants file, or has a number beyond float32.
[[nodiscard]] inline cns_file read_cns(std::string_view bytes, double localcoord = 320) {
  cns_file file{default_constants(localcoord), {}, {}};
  if (bytes.size() > largest_cns) throw std::invalid_argument("a CNS file is at most 16 MiB");
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    throw std::invalid_argument("the engine cannot read UTF-16; save the file as UTF-8");
  }
  const detail::cns_index index(bytes, file.warnings);
  if (index.empty()) {
    throw std::invalid_argument(
        file.warnings.empty()
            ? "no [Data], [Size], [Velocity] or [Movement] section; the constants "
              "are in the file that `cns =` names in the character's DEF file"
            : file.warnings.front());
  }
  for (const detail::cns_field& field : detail::cns_fields) {
    const auto [value, line] = index.find(field);
    cns_entry entry{
        std::string(field.key) + (field.part.empty() ? "" : ".") + std::string(field.part),
        file.constants.*(field.follows != nullptr ? field.follows : field.member),
        value.empty() ? 0 : line};
    detail::read_cns_value(field, value, entry, file.warnings);
    file.constants.*field.member = entry.value;
    file.entries.push_back(entry);
  }
  return file;
}

}  // namespace tickarc::mugen
