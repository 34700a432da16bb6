#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tickarc/games/mugen/detail/cns_text.hpp>

namespace tickarc::detail {

/// For what a file can repeat without end. One screen of warnings is enough to act on.
inline void cns_warn(std::vector<std::string>& warnings, std::string warning) {
  constexpr std::size_t most_warnings = 16;
  if (warnings.size() < most_warnings) warnings.push_back(std::move(warning));
}

/// The keys in some sections of a CNS or DEF file. The first section of a name wins, and in it the
/// first line with a key.
class cns_index {
 public:
  struct setting {
    std::string_view value;
    int line = 0;
  };
  using settings = std::map<std::string, setting, std::less<>>;

  cns_index(std::string_view bytes, std::initializer_list<std::string_view> wanted,
            std::vector<std::string>& warnings) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
      throw std::invalid_argument("the engine cannot read UTF-16; save the file as UTF-8");
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    const char line_end = bytes.find('\n') == std::string_view::npos ? '\r' : '\n';
    settings* section = nullptr;
    for (int number = 1; !bytes.empty(); ++number) {
      std::string_view line = cns_take(bytes, line_end);
      line = cns_trim(cns_take(line, ';'));
      if (line.starts_with('[')) {
        section = open(line, number, wanted, warnings);
      } else if (const auto end = line.find_first_of("= \t");
                 section != nullptr && end != std::string_view::npos) {
        const std::string key = lower_case(line.substr(0, end));
        if (line.find('=') == std::string_view::npos && !section->contains(key)) {
          cns_warn(warnings, "line " + std::to_string(number) + ": " + cns_printable(key) +
                                 " has no =, so the engine gives it no value");
        }
        cns_take(line, '=');
        section->try_emplace(key, setting{cns_trim(line), number});
      }
    }
  }

  [[nodiscard]] bool empty() const noexcept { return sections_.empty(); }

  [[nodiscard]] const settings& section(std::string_view name) const {
    const auto found = sections_.find(name);
    return found == sections_.end() ? none_ : found->second;
  }

  [[nodiscard]] setting find(std::string_view section_name, std::string_view key) const {
    const settings& keys = section(section_name);
    const auto found = keys.find(key);
    return found == keys.end() ? setting{} : found->second;
  }

 private:
  settings* open(std::string_view line, int number, std::initializer_list<std::string_view> wanted,
                 std::vector<std::string>& warnings) {
    const std::string header = lower_case(line.substr(1));
    std::string_view rest = header;
    const std::string name(cns_trim(cns_take(rest, ']')));
    if (std::find(wanted.begin(), wanted.end(), name) == wanted.end()) return nullptr;
    if (header == name + "]") {
      const auto [section, first] = sections_.try_emplace(name);
      return first ? &section->second : nullptr;
    }
    cns_warn(warnings, "line " + std::to_string(number) +
                           ": the engine skips this section; write its header as [" + name +
                           "], with no spaces inside and nothing after");
    return nullptr;
  }

  std::map<std::string, settings, std::less<>> sections_;
  settings none_;
};

}  // namespace tickarc::detail
