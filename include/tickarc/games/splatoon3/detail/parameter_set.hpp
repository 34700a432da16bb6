#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tickarc/core/text.hpp>
#include <tickarc/games/splatoon3/parameter.hpp>

namespace tickarc::detail::weapons {

/// What a file and its parents, or the built-in table, say of one weapon, and a record of the
/// values that were asked for. A key is a whole path, "Block.List[0].Key", in any letter case.
class parameter_set {
 public:
  struct entry {
    splatoon3::parameter given;
    std::string file;
    /// "number", or JSON's name for what else stands there. The built-in table has only numbers.
    std::string_view type = "number";
    std::string text = {};  ///< Of a string.
  };

  /// The first entry for a key stands, so add a file before its parents.
  void add(entry given) {
    std::string key = lower_case(given.given.key);
    entries_.emplace(std::move(key), std::move(given));
  }

  [[nodiscard]] const entry* find(std::string_view key) const {
    const auto found = entries_.find(lower_case(key));
    return found != entries_.end() ? &found->second : nullptr;
  }

  /// Whether the key, or anything within it, is given.
  [[nodiscard]] bool has(std::string_view key) const {
    return find(key) != nullptr || has_prefix(std::string(key) + '.') ||
           has_prefix(std::string(key) + '[');
  }

  /// Whether some key starts so.
  [[nodiscard]] bool has_prefix(std::string_view start) const {
    const std::string lower = lower_case(start);
    const auto next = entries_.lower_bound(lower);
    return next != entries_.end() && next->first.starts_with(lower);
  }

  /// Notes that a key was read, and as what.
  void record(const std::string& key, double value) {
    if (!asked_.insert(lower_case(key)).second) return;
    const entry* found = find(key);
    used_.push_back(
        {key, value,
         found != nullptr ? found->given.source : splatoon3::value_source::game_default});
  }

  [[nodiscard]] const std::vector<splatoon3::parameter>& used() const { return used_; }

  /// The numbers and flags that were given and never asked for.
  [[nodiscard]] std::vector<splatoon3::parameter> unused() const {
    std::vector<splatoon3::parameter> rest;
    for (const auto& [key, one] : entries_) {
      if ((one.type == "number" || one.type == "boolean") && !asked_.contains(key)) {
        rest.push_back(one.given);
      }
    }
    return rest;
  }

 private:
  std::map<std::string, entry> entries_;
  std::set<std::string> asked_;
  std::vector<splatoon3::parameter> used_;
};

/// Everything that a weapon is made from.
struct description {
  std::string id;         ///< As in the file's name: "SpinnerStandard".
  std::string origin;     ///< The file or the game version, for messages.
  std::string version{};  ///< Empty for a file.
  splatoon3::weapon_class kind = splatoon3::weapon_class::shooter;
  std::string bomb{};  ///< Which one, as its type has it, in lower case: "splash".
  parameter_set values{};
};

}  // namespace tickarc::detail::weapons
