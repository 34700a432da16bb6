#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tickarc/core/text.hpp>
#include <tickarc/games/mugen/detail/cns_text.hpp>

namespace tickarc::detail {

/// One kind of warning that a file can repeat without end. The last one shown counts the rest.
class repeated_warning {
 public:
  void add(std::vector<std::string>& warnings, int line, const std::string& text) {
    if (++count_ > most_shown) {
      warnings[place_] = last_ + " (and " + std::to_string(count_ - most_shown) + " more like it)";
      return;
    }
    last_ = "line " + std::to_string(line) + ": " + text;
    place_ = warnings.size();
    warnings.push_back(last_);
  }

 private:
  static constexpr int most_shown = 8;
  int count_ = 0;
  std::size_t place_ = 0;
  std::string last_;
};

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
      const std::string_view visible = cns_trim(line, shift_jis_space);
      if (line.starts_with('[')) {
        section = open(line, number, wanted, warnings);
      } else if (visible.starts_with('[')) {
        hidden_header_.add(warnings, number, "a Shift JIS space hides this header from the engine");
      } else if (section != nullptr && !visible.empty()) {
        read_key(*section, line, number, warnings);
      }
    }
  }

  [[nodiscard]] bool empty() const noexcept { return sections_.empty(); }

  /// Where a section starts, from 1; zero if there is none.
  [[nodiscard]] int header_line(std::string_view name) const {
    const auto found = header_lines_.find(name);
    return found == header_lines_.end() ? 0 : found->second;
  }

  /// The file's Statedefs that replace a common state whose motion is modelled.
  [[nodiscard]] const std::set<int>& common_states() const noexcept { return common_states_; }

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
  void read_key(settings& keys, std::string_view line, int number,
                std::vector<std::string>& warnings) {
    const auto end = line.find_first_of("= \t");
    if (end == std::string_view::npos) return;
    const std::string key = lower_case(line.substr(0, end));
    if (cns_trim(key, shift_jis_space) != key) {
      hidden_key_.add(warnings, number, "a space outside ASCII hides this key from the engine");
      return;
    }
    if (line.find('=') == std::string_view::npos && !keys.contains(key)) {
      no_value_.add(warnings, number,
                    cns_printable(key) + " has no =, so the engine gives it no value");
    }
    cns_take(line, '=');
    keys.try_emplace(key, setting{cns_trim(line), number});
  }

  settings* open(std::string_view line, int number, std::initializer_list<std::string_view> wanted,
                 std::vector<std::string>& warnings) {
    const std::string header = lower_case(line.substr(1));
    std::string_view rest = header;
    const std::string name(cns_trim(cns_take(rest, ']'), shift_jis_space));
    if (constexpr std::string_view word = "statedef "; name.starts_with(word)) {
      const std::string_view state = cns_trim(std::string_view(name).substr(word.size()));
      if (!state.starts_with("const")) note_state(cns_number(state).value());
    }
    if (std::find(wanted.begin(), wanted.end(), name) == wanted.end()) return nullptr;
    if (header == name + "]") {
      const auto [section, first] = sections_.try_emplace(name);
      header_lines_.try_emplace(name, number);
      return first ? &section->second : nullptr;
    }
    skipped_.add(warnings, number,
                 "the engine skips this section; write its header as [" + name +
                     "], with no spaces inside and nothing after");
    return nullptr;
  }

  void note_state(double state) {
    constexpr std::array moves{0, 11, 20, 40, 50, 52, 100, 105, 106};
    if ((state >= 5000 && state <= 5110) || std::count(moves.begin(), moves.end(), state) > 0) {
      common_states_.insert(static_cast<int>(state));
    }
  }

  std::map<std::string, settings, std::less<>> sections_;
  std::map<std::string, int, std::less<>> header_lines_;
  std::set<int> common_states_;
  settings none_;
  repeated_warning hidden_header_;
  repeated_warning hidden_key_;
  repeated_warning no_value_;
  repeated_warning skipped_;
};

}  // namespace tickarc::detail
