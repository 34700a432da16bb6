#pragma once

#include <tickarc/recurrence/detail/frame.hpp>

namespace tickarc {

/// The solver that runs every frame as a game does, rounding each operation to the motion's own
/// float type. The bits do not depend on the compiler's FMA flags. O(frames).
struct stepped {
  template <class T>
  constexpr basic_motion<T> operator()(basic_motion<T> body, int frames) const noexcept {
    while (frames > 0 && detail::step_frame(body) && !detail::overflowed(body)) --frames;
    return body;
  }
};

}  // namespace tickarc
