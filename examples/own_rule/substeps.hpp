#pragma once

// [rule]
#include <tickarc/collision/sweep.hpp>

/// Tests for overlap a few times a frame, with the sphere grown to cover the gaps.
struct substeps {
  static constexpr tickarc::guarantee promise = tickarc::guarantee::conservative;
  int count = 8;

  [[nodiscard]] std::optional<double> first_contact(const tickarc::moving_sphere& ball,
                                                    const tickarc::cylinder& body) const {
    const tickarc::vec3 step = (ball.to - ball.from) / count;
    const double radius = ball.radius + length(step) / 2;
    for (int i = 0; i < count; ++i) {
      const tickarc::vec3 middle = ball.from + step * (i + 0.5);
      if (tickarc::discrete::first_contact({middle, middle, radius}, body)) return 1.0 * i / count;
    }
    return std::nullopt;
  }
};
// [/rule]
