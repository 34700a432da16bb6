#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include <tickarc/core/path.hpp>

namespace tickarc {

/// A path through a position for each frame, from frame 0. Only their differences count, so offsets
/// will do too. After the last one the body stands.
struct listed_path {
  std::vector<vec3> positions;

  vec3 operator()(int frame) const noexcept {
    if (positions.empty()) return {};
    const auto index = static_cast<std::size_t>(frame);
    return (index < positions.size() ? positions[index] : positions.back()) - positions.front();
  }
};

template <>
inline constexpr bool detail::readable_ahead<listed_path> = true;

/// One of the ways in which a body may move. Weights are relative, and need not sum to 1.
struct weighted_path {
  double weight = 1;
  std::function<vec3(int)> path{};  ///< Any path. Left empty, the body stands.
};

}  // namespace tickarc
