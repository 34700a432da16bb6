#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace tickarc::fuzz {

/// Each target defines this.
void try_input(std::string_view bytes);

inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", claim);
  std::abort();
}

}  // namespace tickarc::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): a target is one source file
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tickarc::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
