#pragma once

#include <cstdint>

#include <tickarc/core/check.hpp>
#include <tickarc/tracking/law_fit.hpp>

namespace tickarc {

struct prediction {
  vec3 position;
  /// Of the axes' laws, the last in law_kind's order: the least simple or the least certain.
  law_kind law = law_kind::just_reset;
};

namespace detail {

inline constexpr double largest_observation = 1e15;

constexpr void require_observable(const char* field, const vec3& value) {
  for (const double part : {value.x, value.y, value.z}) {
    require_between(field, part, -largest_observation, largest_observation);
  }
}

constexpr void require_observable(std::int64_t frame, const vec3& position) {
  require_between("frame", static_cast<double>(frame), -largest_observation, largest_observation);
  require_observable("position", position);
}

}  // namespace detail
}  // namespace tickarc
