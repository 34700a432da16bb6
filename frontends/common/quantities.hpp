#pragma once

#include <algorithm>
#include <string>

#include "common/text.hpp"

namespace tickarc::frontend {

/// What --maximize was given, as every subcommand names it: in lower case, with _ for -, and with
/// kill_probability for one_shot, which is its column in `hit`.
inline std::string quantity_name(std::string text) {
  std::ranges::replace(text, '-', '_');
  text = lower_case(text);
  return text == "one_shot" ? "kill_probability" : text;
}

}  // namespace tickarc::frontend
