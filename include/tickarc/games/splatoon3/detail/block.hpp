#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tickarc/core/check.hpp>
#include <tickarc/core/vec3.hpp>
#include <tickarc/games/splatoon3/detail/parameter_set.hpp>
#include <tickarc/games/splatoon3/detail/rules.hpp>

namespace tickarc::detail::weapons {

/// The limits of a value that is read. Each is several times the greatest in the game's files.
inline constexpr int longest_burst = 3600;
inline constexpr double largest_size = 100;

/// One object of a weapon's file, present or not. Each read names the default, and then the least
/// and the greatest value allowed.
class block {
 public:
  /// The description must outlive it.
  block(description& from, std::string path) : from_(&from), path_(std::move(path)) {}

  [[nodiscard]] bool present() const { return from_->values.has(path_); }
  [[nodiscard]] bool has(std::string_view key) const { return from_->values.has(join(key)); }

  [[nodiscard]] block operator[](std::string_view key) const {
    given(join(key), "object");
    return {*from_, join(key)};
  }

  /// The elements of a list. The game's longest has 7.
  [[nodiscard]] std::vector<block> list(std::string_view key, const char* type = "object") const {
    constexpr std::size_t most = 64;
    given(join(key), "array");
    std::vector<block> all;
    for (;;) {
      const block next(*from_, join(key) + '[' + std::to_string(all.size()) + ']');
      if (!next.present()) return all;
      if (all.size() == most) refuse(key, "has more than the limit of 64 elements");
      given(next.path_, type);
      all.push_back(next);
    }
  }

  /// An empty key reads an element of a list of numbers.
  double number(std::string_view key, double fallback, double low, double high,
                bool whole = false) const {
    const std::string path = join(key);
    const parameter_set::entry* found = given(path, "number");
    const double value = found != nullptr ? found->given.value : fallback;
    if (found != nullptr && !(value >= low && value <= high)) {
      refuse(key,
             "must be between " + show(low) + " and " + show(high) + ", but is " + show(value));
    }
    if (whole && value != std::floor(value)) {
      refuse(key, "must be a whole number, but is " + show(value));
    }
    from_->values.record(path, value);
    return value;
  }

  int whole(std::string_view key, int fallback, int low, int high) const {
    return static_cast<int>(number(key, fallback, low, high, true));
  }
  int frames(std::string_view key, int fallback, int least = 0) const {
    return whole(key, fallback, least, longest_burst);
  }
  int damage(std::string_view key, int fallback) const {
    return whole(key, fallback, 0, largest_damage);
  }
  /// A length or a speed.
  double size(std::string_view key, double fallback = 0) const {
    return number(key, fallback, 0, largest_size);
  }
  double offset(std::string_view key, double fallback = 0) const {
    return number(key, fallback, -largest_size, largest_size);
  }
  double degrees(std::string_view key, double fallback = 0) const {
    return number(key, fallback, -180, 180);
  }

  /// In the library's axes: a file's Y is up, and its Z is forward.
  [[nodiscard]] vec3 vector(std::string_view key) const {
    const block parts = (*this)[key];
    return {parts.offset("X"), parts.offset("Z"), parts.offset("Y")};
  }

  /// False where it is absent.
  [[nodiscard]] bool flag(std::string_view key) const {
    const parameter_set::entry* found = given(join(key), "boolean");
    const bool value = found != nullptr && found->given.value != 0;
    from_->values.record(join(key), value ? 1 : 0);
    return value;
  }

  /// The index of a word.
  [[nodiscard]] int choice(std::string_view key, int fallback,
                           std::initializer_list<std::string_view> words) const {
    int index = fallback;
    if (const parameter_set::entry* found = given(join(key), "string")) {
      const auto* word = std::ranges::find(words, lower_case(found->text), lower_case);
      if (found->type == "string" && word == words.end()) refuse(key, "is not a known word");
      index = found->type == "string" ? static_cast<int>(word - words.begin())
                                      : static_cast<int>(found->given.value);
    }
    from_->values.record(join(key), index);
    return index;
  }

  [[noreturn]] void refuse(std::string_view key, const std::string& cause) const {
    const parameter_set::entry* found = from_->values.find(join(key));
    throw std::invalid_argument((found != nullptr ? found->file : from_->origin) + ": " +
                                join(key) + " " + cause);
  }

 private:
  [[nodiscard]] std::string join(std::string_view key) const {
    return key.empty() ? path_ : std::string(path_).append(1, '.').append(key);
  }

  const parameter_set::entry* given(const std::string& path, std::string_view type) const {
    const parameter_set::entry* found = from_->values.find(path);
    if (found == nullptr || found->type == type || !from_->version.empty()) return found;
    throw std::invalid_argument(found->file + ": " + path + " must be " +
                                (type == "number" ? "a " : "a JSON ") + std::string(type) +
                                ", but is a JSON " + std::string(found->type));
  }

  description* from_;
  std::string path_;
};

}  // namespace tickarc::detail::weapons
