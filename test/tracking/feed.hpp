#pragma once

#include <initializer_list>

#include <tickarc/recurrence.hpp>
#include <tickarc/tracking.hpp>

namespace tickarc::test {

/// A tracker on one axis, fed one frame after another.
struct feed {
  tracker body;
  int frame = 0;

  void see(std::initializer_list<double> positions) {
    for (const double position : positions) body.observe(frame++, position);
  }

  /// Shows it this many frames of a motion, and returns the motion at the last of them.
  motion watch(const motion& moving, int frames) {
    for (int n = 0; n < frames; ++n) see({advance(moving, n).position});
    return advance(moving, frames - 1);
  }

  [[nodiscard]] double ahead(int frames) const { return body.predict(frames).value().position.x; }
  [[nodiscard]] law_kind kind() const { return body.fit().kind; }
};

}  // namespace tickarc::test
