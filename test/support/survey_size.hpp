#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

namespace tickarc::test {

/// How many scenes a survey draws: CI's `quick` share, unless TICKARC_SCENES asks for more.
inline std::uint64_t survey_size(std::uint64_t quick) {
  const char* wanted = std::getenv("TICKARC_SCENES");
  return wanted == nullptr ? quick : std::stoull(wanted);
}

}  // namespace tickarc::test
