#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tickarc/core/text.hpp>

namespace tickarc::splatoon3 {

/// The versions of the game that are built in, oldest first.
inline constexpr std::array<std::string_view, 11> game_versions{
    "6.0.x", "6.1.0", "7.0.0",  "7.2.0",  "8.0.0", "8.1.0",
    "9.0.0", "9.3.0", "10.1.0", "11.0.0", "11.2.0"};

/// The newest of them. Name a version to keep its numbers for good.
inline constexpr std::string_view latest_version = game_versions.back();

}  // namespace tickarc::splatoon3

namespace tickarc::detail::weapons {

/// Its place in game_versions, with or without a "v" before it; their number if it is none.
constexpr std::size_t find_version(std::string_view version) noexcept {
  if (version.starts_with('v') || version.starts_with('V')) version.remove_prefix(1);
  const auto& all = splatoon3::game_versions;
  return static_cast<std::size_t>(std::ranges::find(all, version) - all.begin());
}

inline std::size_t version_index(std::string_view version) {
  const std::size_t index = find_version(version);
  if (index < splatoon3::game_versions.size()) return index;
  std::string message = "version '" + shortened(version, 100) + "' is not built in; ";
  for (const std::string_view known : splatoon3::game_versions) message.append(known).append(", ");
  throw std::invalid_argument(message.substr(0, message.size() - 2) +
                              " are. Read its parameter files instead");
}

}  // namespace tickarc::detail::weapons

namespace tickarc::splatoon3 {

/// Of a player in swim form, in a built-in version.
inline double swimming_radius(std::string_view version) {
  using namespace detail::weapons;
  return version_index(version) < find_version("11.0.0") ? 0.8 : 0.675;
}

}  // namespace tickarc::splatoon3
