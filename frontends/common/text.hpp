#pragma once

#include <charconv>
#include <cmath>
#include <concepts>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tickarc/core/text.hpp>

namespace tickarc::frontend {

using detail::append_item;
using detail::lower_case;
using detail::shortened;

/// Control characters become spaces, so that the text is one line and cannot steer a terminal.
std::string one_line(std::string text);

void replace_all(std::string& text, std::string_view from, std::string_view to);

/// Empty parts are kept, so there is always one more than there are separators.
std::vector<std::string> split(const std::string& text, char separator);

/// Users' text as a message shows it: in quotes, and cut short when long.
std::string in_quotes(std::string_view text);

/// A finite decimal number. Throws std::invalid_argument for anything else.
double parse_number(const std::string& text);

/// The double with a float's shortest digits, which the command prints: 0.85, not 0.85000002.
double as_printed(float value);

/// The one of `words` that `text` spells, in any letter case and with _ for -. Throws
/// std::invalid_argument, listing them, if there is none.
std::string parse_choice(const std::string& text, const std::vector<std::string>& words);

/// A whole number that fits T; `1e6` and `12.0` count. Throws std::invalid_argument otherwise.
template <std::integral T>
T parse_integer(const std::string& text) {
  T exact{};
  const char* const end = text.data() + text.size();
  if (const auto [stop, error] = std::from_chars(text.data(), end, exact);
      error == std::errc{} && stop == end) {
    return exact;
  }
  const double value = parse_number(text);
  if (value != std::floor(value)) {
    throw std::invalid_argument(in_quotes(text) + " is not a whole number");
  }
  if (value < 0 && std::unsigned_integral<T>) {
    throw std::invalid_argument(in_quotes(text) + " is negative");
  }
  if (std::abs(value) >= std::ldexp(1.0, std::numeric_limits<T>::digits)) {
    throw std::invalid_argument(in_quotes(text) + " is too large");
  }
  return static_cast<T>(value);
}

}  // namespace tickarc::frontend
