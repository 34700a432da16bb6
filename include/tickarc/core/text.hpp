#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

// What the file readers and their messages do to bytes. None of it depends on the locale.
namespace tickarc::detail {

/// Of ASCII's letters.
inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

/// For a message: the first `longest` bytes, and "..." if there are more. No UTF-8 character is
/// cut.
inline std::string shortened(std::string_view text, std::size_t longest = 60) {
  if (text.size() <= longest) return std::string(text);
  while (longest > 0 && (static_cast<unsigned char>(text[longest]) & 0xc0U) == 0x80) --longest;
  return std::string(text.substr(0, longest)) + "...";
}

inline void append_item(std::string& list, std::string_view item,
                        std::string_view separator = ", ") {
  list.append(list.empty() ? "" : separator).append(item);
}

/// All of a stream; or, if it has more than `limit` bytes, enough to show that.
template <class Stream>
std::string read_up_to(Stream& stream, std::size_t limit) {
  std::string text;
  for (std::array<char, 4096> piece{}; stream && text.size() <= limit;) {
    stream.read(piece.data(), piece.size());
    text.append(piece.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return text;
}

}  // namespace tickarc::detail
