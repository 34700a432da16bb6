#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tickarc/core/check.hpp>
#include <tickarc/games/splatoon3/parameter.hpp>

namespace tickarc::detail::weapons {

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

/// What a file and its parents, or the built-in table, say of one weapon, and a record of the
/// values that were asked for. Letter case does not matter.
class parameter_set {
 public:
  struct entry {
    double value = 0;
    splatoon3::value_source source = splatoon3::value_source::file;
    std::string file;
    std::string wrong_type;  ///< What stands there, if it is not a number.
  };

  void add_block(std::string_view block) { blocks_.insert(lower_case(block)); }

  /// The first entry for a key stands, so add a file before its parents.
  void add(std::string_view block, std::string_view key, entry given) {
    add_block(block);
    entries_.emplace(lower_case(join(block, key)), std::move(given));
  }

  [[nodiscard]] bool has_block(std::string_view block) const {
    return blocks_.contains(lower_case(block));
  }

  /// A value, or its default, which must lie between `low` and `high`.
  double number(std::string_view block, std::string_view key, double fallback, double low,
                double high, bool whole = false) {
    splatoon3::parameter read{join(block, key), fallback};
    if (const auto found = entries_.find(lower_case(read.key)); found != entries_.end()) {
      const entry& given = found->second;
      const std::string field = given.file + ": " + read.key;
      if (!given.wrong_type.empty()) {
        throw std::invalid_argument(field + " must be a number, but is " + given.wrong_type);
      }
      require_between(field.c_str(), given.value, low, high);
      if (whole && given.value != std::floor(given.value)) {
        reject(field.c_str(), "a whole number", given.value);
      }
      read.value = given.value;
      read.source = given.source;
    }
    if (std::ranges::count(used_, read.key, &splatoon3::parameter::key) == 0) used_.push_back(read);
    return read.value;
  }

  int whole(std::string_view block, std::string_view key, int fallback, int low, int high) {
    return static_cast<int>(number(block, key, fallback, low, high, true));
  }

  [[nodiscard]] const std::vector<splatoon3::parameter>& used() const { return used_; }

 private:
  static std::string join(std::string_view block, std::string_view key) {
    return std::string(block).append(1, '.').append(key);
  }

  std::set<std::string> blocks_;
  std::map<std::string, entry> entries_;
  std::vector<splatoon3::parameter> used_;
};

/// Everything that a weapon is made from.
struct description {
  std::string id;      ///< As in the file's name: "SpinnerStandard".
  std::string origin;  ///< The file or the game version, for messages.
  splatoon3::weapon_class kind = splatoon3::weapon_class::shooter;
  parameter_set values;
};

}  // namespace tickarc::detail::weapons
