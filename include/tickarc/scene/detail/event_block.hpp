#pragma once

#include <cstddef>
#include <functional>

#include <tickarc/scene/detail/block.hpp>

namespace tickarc::detail {

/// What ended a projectile, as a number that fits in a lane. Part i is i + 1.
struct event_label {
  static constexpr double escaped = 0;  ///< Left behind, since it could no longer matter.
  static constexpr double timed_out = -1;
  static constexpr double fuse = -2;  ///< This and all below it burst.
  static constexpr double floor = -3;
  static constexpr double cover = -4;  ///< Cover i is this less i.
};

/// The first event of each projectile. Of one that escaped or timed out, only the label is set.
struct event_block {
  block_column label;
  block_column frame;
  block_column fraction;
  vec3_column position;
  vec3_column target_offset;
};

/// Fills a column with the damage of each of the first so many events.
using damage_function = std::function<void(const event_block&, std::size_t, block_column&)>;

}  // namespace tickarc::detail
