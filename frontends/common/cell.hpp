#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace tickarc::frontend {

struct column {
  std::string name;
  /// Shown under the name in a table for people.
  std::string unit = {};
  /// How a table for people rounds a real number, as a fmt specification. CSV and JSON never round.
  std::string rounding = ".6g";
  /// Its cells are bools. They show that themselves, but a table may have no rows.
  bool is_yes_no = false;
};

/// A number, a text or no value. A bool is 0 or 1, and is marked as yes or no; a float keeps a
/// float's shortest digits.
struct cell {
  cell() = default;
  cell(std::nullopt_t) {}
  cell(double value) : number(value) {}
  cell(float value) : number(value) {}
  template <std::integral T>
  cell(T value) : number(static_cast<std::int64_t>(value)), is_yes_no(std::same_as<T, bool>) {}
  cell(const std::convertible_to<std::string_view> auto& value) : is_text(true), text(value) {}
  template <class T>
  cell(const std::optional<T>& maybe) : cell(maybe ? cell(*maybe) : cell()) {}

  // The text stands apart because g++ 12 warns falsely about a string in a variant.
  std::variant<std::monostate, double, float, std::int64_t> number;
  bool is_yes_no = false;
  bool is_text = false;
  std::string text;
};

}  // namespace tickarc::frontend
