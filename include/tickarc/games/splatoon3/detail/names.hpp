#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tickarc/core/text.hpp>
#include <tickarc/games/splatoon3/detail/catalogue.hpp>
#include <tickarc/games/splatoon3/detail/parameter_set.hpp>
#include <tickarc/numeric/edit_distance.hpp>

namespace tickarc::detail::weapons {

/// The lower-case words of a name, joined by `separator`. Bytes beyond ASCII count as letters.
inline std::string join_words(std::string_view name, std::string_view separator) {
  std::string joined;
  bool gap = false;
  for (const char c : lower_case(name)) {
    const bool letter =
        (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) > 127;
    if (letter) joined.append(gap && !joined.empty() ? separator : "").push_back(c);
    gap = !letter;
  }
  return joined;
}

/// A name as it is matched. Japanese is typed in several ways, so full-width letters and digits
/// count as ASCII, hiragana as katakana, and the wide space and the middle dot as spaces.
inline std::string matched_form(std::string_view name) {
  std::string plain(name);
  for (std::size_t i = 0; i + 2 < plain.size(); ++i) {
    // UTF-8 has three bytes for each of these.
    const auto byte = [&](std::size_t k) { return static_cast<unsigned char>(plain[i + k]); };
    if (byte(0) >> 4 != 0xe || byte(1) >> 6 != 2 || byte(2) >> 6 != 2) continue;
    const int glyph = (byte(0) & 0xf) << 12 | (byte(1) & 0x3f) << 6 | (byte(2) & 0x3f);
    if (glyph >= 0xff01 && glyph <= 0xff5e)
      plain.replace(i, 3, 1, static_cast<char>(glyph - 0xfee0));
    if (glyph == 0x3000 || glyph == 0x30fb) plain.replace(i, 3, 1, ' ');
    if (glyph >= 0x3041 && glyph <= 0x3096) {
      plain[i + 1] = static_cast<char>(0x80 | ((glyph + 0x60) >> 6 & 0x3f));
      plain[i + 2] = static_cast<char>(0x80 | ((glyph + 0x60) & 0x3f));
    }
  }
  return join_words(plain, "");
}

/// Every name of a weapon, as it is matched.
inline std::vector<std::string> forms_of(const names& weapon) {
  std::vector<std::string> forms{join_words(weapon.english, ""),
                                 matched_form(as_chars(weapon.japanese)), lower_case(weapon.id),
                                 "weapon" + lower_case(weapon.id)};
  for (std::string_view rest = as_chars(weapon.others); !rest.empty();) {
    const std::string_view one = rest.substr(0, rest.find('|'));
    forms.push_back(matched_form(one));
    rest.remove_prefix((std::min)(one.size() + 1, rest.size()));
  }
  return forms;
}

/// The weapon that has this name in any form, whatever its case, spaces and punctuation.
inline const names& find_names(std::string_view name) {
  constexpr std::size_t longest = 100;
  const std::string wanted = matched_form(name.substr(0, longest));
  const auto by_id = std::ranges::find(catalogue, name, &names::id);
  if (by_id != catalogue.end()) return *by_id;
  std::size_t nearest = 1 + wanted.size() / 4;
  std::vector<std::string> similar;
  for (const names& weapon : catalogue) {
    std::size_t distance = longest;
    for (const std::string& known : forms_of(weapon)) {
      if (known == wanted) return weapon;
      const bool part = wanted.size() > 1 && known.find(wanted) != std::string::npos;
      distance = (std::min)(distance, part ? 1 : edit_distance(wanted, known));
    }
    if (distance < nearest) similar.clear();
    nearest = (std::min)(nearest, distance);
    if (distance == nearest) similar.push_back(join_words(weapon.english, "-"));
  }

  std::string message = "no weapon is called '" + shortened(name, longest) + "'";
  similar.resize((std::min<std::size_t>)(similar.size(), 7));
  for (const std::string& other : similar) {
    message.append(other == similar.front() ? "; did you mean " : " or ").append(other);
  }
  throw std::invalid_argument(similar.empty() ? message : message + "?");
}

}  // namespace tickarc::detail::weapons
