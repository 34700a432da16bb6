#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>

// The engine's rules for text. They work on bytes: files come in Shift JIS, UTF-8 and others, and
// only ASCII and Unicode's spaces have a meaning.
namespace tickarc::detail {

/// Shift JIS's wide space, which the engine takes for a letter.
inline constexpr std::string_view shift_jis_space = "\x81\x40";

/// Without the spaces at its ends: those of ASCII, those of Unicode in UTF-8, and `other`.
inline std::string_view cns_trim(std::string_view text, std::string_view other = {}) noexcept {
  constexpr std::string_view narrow = " \t\r\v\f";
  static constexpr auto wide = std::to_array<std::string_view>(
      {"\xC2\x85", "\xC2\xA0", "\xE1\x9A\x80", "\xE2\x80\x80", "\xE2\x80\x81", "\xE2\x80\x82",
       "\xE2\x80\x83", "\xE2\x80\x84", "\xE2\x80\x85", "\xE2\x80\x86", "\xE2\x80\x87",
       "\xE2\x80\x88", "\xE2\x80\x89", "\xE2\x80\x8A", "\xE2\x80\xA8", "\xE2\x80\xA9",
       "\xE2\x80\xAF", "\xE2\x81\x9F", "\xE3\x80\x80"});
  const auto strip = [&text](std::string_view space) {
    if (text.starts_with(space)) text.remove_prefix(space.size());
    if (text.ends_with(space)) text.remove_suffix(space.size());
  };
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  for (auto size = std::string_view::npos; size != text.size();) {
    size = text.size();
    text.remove_prefix((std::min)(text.find_first_not_of(narrow), size));
    text = text.substr(0, text.find_last_not_of(narrow) + 1);
    strip(other);
    if (text.empty() || (is_ascii(text.front()) && is_ascii(text.back()))) continue;
    for (const std::string_view space : wide) strip(space);
  }
  return text;
}

/// Removes the text up to and including `separator`, and returns what stood before it.
inline std::string_view cns_take(std::string_view& text, char separator) noexcept {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix((std::min)(head.size() + 1, text.size()));
  return head;
}

/// The start of a file's text, safe to show in a message.
inline std::string cns_printable(std::string_view text) {
  std::string shown(text.substr(0, 80));
  for (char& letter : shown) {
    if (letter < ' ' || letter > '~') letter = '?';
  }
  return shown;
}

/// A sign, digits with at most one dot, and an exponent. Reading stops at anything else, and no
/// digits make zero.
class cns_number {
 public:
  explicit cns_number(std::string_view text) noexcept : rest_(text) {
    const double sign = take_sign();
    double digits = 0;
    double exponent = 0;
    for (bool fraction = false; at_digit() || (!fraction && rest_.starts_with('.'));) {
      if (!at_digit()) {
        fraction = true;
        rest_.remove_prefix(1);
        continue;
      }
      has_digits_ = true;
      const double digit = take_digit();
      const bool significant = digits < 1e18;
      if (significant) digits = 10 * digits + digit;
      exponent += (significant ? 0 : 1) - (fraction ? 1 : 0);
    }
    if (has_digits_) exponent += take_exponent();
    const double scale = std::pow(10.0, std::abs(exponent));
    if (digits != 0) value_ = sign * (exponent < 0 ? digits / scale : digits * scale);
  }

  [[nodiscard]] double value() const noexcept { return value_; }
  /// The text is a number and nothing else, but for a space outside ASCII before a comment.
  [[nodiscard]] bool clean() const noexcept {
    return has_digits_ && cns_trim(rest_, shift_jis_space).empty();
  }

 private:
  [[nodiscard]] bool at_digit() const noexcept {
    return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9';
  }
  double take_digit() noexcept {
    const double digit = rest_.front() - '0';
    rest_.remove_prefix(1);
    return digit;
  }
  double take_sign() noexcept {
    const bool minus = rest_.starts_with('-');
    if (minus || rest_.starts_with('+')) rest_.remove_prefix(1);
    return minus ? -1 : 1;
  }
  double take_exponent() noexcept {
    if (!rest_.starts_with('e') && !rest_.starts_with('E')) return 0;
    rest_.remove_prefix(1);
    const double sign = take_sign();
    double exponent = 0;
    while (at_digit()) exponent = (std::min)(10 * exponent + take_digit(), 1e9);
    return sign * exponent;
  }

  std::string_view rest_;
  double value_ = 0;
  bool has_digits_ = false;
};

}  // namespace tickarc::detail
