#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <exception>
#include <vector>

#include <tickarc/scene/target.hpp>

namespace tickarc::detail {

/// A target's path as a table, so that the path's own code runs once a frame and not once a shot.
class track {
 public:
  track() = default;

  template <class Source>
  track(const Source& moved, [[maybe_unused]] int frames) {
    if constexpr (is_moving<Source>) {
      *this = track(moved.path, frames);
    } else if constexpr (path<Source> && !shape<Source>) {
      offsets_.reserve(static_cast<std::size_t>(frames) + 1);
      for (int frame = 0; frame <= frames; ++frame) {
        const vec3 last = frame > 0 ? offsets_.back() : vec3{};
        const vec3 now(moved(frame));
        offsets_.push_back({held(last.x, now.x), held(last.y, now.y), held(last.z, now.z)});
      }
      if (length(offsets_.front()) > 0) {
        reject("a path's displacement at frame 0", "zero", length(offsets_.front()));
      }
      while (offsets_.size() > 1 && offsets_.back() == offsets_.end()[-2]) offsets_.pop_back();
      if (offsets_.size() == 1) offsets_.clear();
      offsets_.shrink_to_fit();
    }
  }

  [[nodiscard]] bool still() const noexcept { return offsets_.empty(); }
  /// From this frame on, it stands.
  [[nodiscard]] int end() const noexcept {
    return still() ? 0 : static_cast<int>(offsets_.size()) - 1;
  }
  /// Its longest move in one frame.
  [[nodiscard]] double top_speed() const noexcept {
    double top = 0;
    for (int frame = 0; frame < end(); ++frame) {
      top = greater(top, length((*this)[frame + 1] - (*this)[frame]));
    }
    return top;
  }
  [[nodiscard]] vec3 operator[](int frame) const noexcept {
    return still() ? vec3{} : offsets_[static_cast<std::size_t>((std::min)(frame, end()))];
  }

 private:
  /// A path that leaps faster than any shot flies is far out of reach, and goes no farther.
  static double held(double last, double now) {
    if (std::isnan(now)) reject("the target's path", "a number", now);
    const double bound = greater(std::abs(last), length_limit);
    return std::abs(now - last) <= length_limit ? now : clamped(now, -bound, bound);
  }

  std::vector<vec3> offsets_;
};

/// The most frames, from `known` to `wanted`, for which `tabulate(frames)` does not throw. A
/// recorded path need not outlast a shot's own `max_frames`.
template <class Tabulate>
int frames_recorded(int known, int wanted, const Tabulate& tabulate) {
  for (int tried = wanted; known < wanted; tried = (known + wanted + 1) / 2) {
    try {
      tabulate(tried);
      known = tried;
    } catch (const std::exception&) {
      wanted = tried - 1;
    }
  }
  return known;
}

/// A velocity that a target is known to have at some time, however long it has stood so far.
template <target Target>
vec3 known_velocity([[maybe_unused]] const Target& body) noexcept {
  if constexpr (is_moving<Target>) {
    if constexpr (std::same_as<decltype(body.path), delayed_path>) return body.path.velocity;
  }
  return {};
}

/// A shot that has slowed to this share of its launch speed waits for any target to walk into it.
inline constexpr double stalled_share = 0.01;

}  // namespace tickarc::detail
