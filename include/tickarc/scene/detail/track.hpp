#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <exception>
#include <utility>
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
  /// Whether its velocity stays the same for so many frames, but for rounding.
  [[nodiscard]] bool keeps_pace(int frames) const noexcept {
    for (int frame = 2; frame <= frames; ++frame) {
      const vec3 steady = (*this)[1] * static_cast<double>(frame);
      if (taxicab((*this)[frame] - steady) > 1e-9 * taxicab(steady)) return false;
    }
    return true;
  }
  /// The fewest frames between two turns along any axis: of the position, in swings that are longer
  /// than `least`, or of the velocity, in swings of half that. A weave on top of a run has only
  /// those.
  [[nodiscard]] int shortest_swing(double least) const noexcept {
    const auto place = [this](int frame) { return (*this)[frame]; };
    const auto pace = [&](int frame) { return place(frame + 1) - place(frame); };
    // A landing and the next hop turn the velocity twice in a moment, so it is timed there and
    // back.
    return (std::min)(shortest_turns<1>(place, least), shortest_turns<2>(pace, least / 2) / 2);
  }
  [[nodiscard]] vec3 operator[](int frame) const noexcept {
    return still() ? vec3{} : offsets_[static_cast<std::size_t>((std::min)(frame, end()))];
  }

 private:
  /// The fewest frames that so many swings in a row take.
  template <std::size_t Swings, class Series>
  [[nodiscard]] int shortest_turns(const Series& at, double least) const noexcept {
    int shortest = frame_limit;
    for (const auto axis : {&vec3::x, &vec3::y, &vec3::z}) {
      double way = 0;
      int peak = 0;
      std::array<int, Swings> turned{};
      turned.fill(-frame_limit);
      std::size_t turns = 0;
      for (int frame = 1; frame <= end(); ++frame) {
        const double past = at(frame).*axis - at(peak).*axis;
        if (way * past <= 0 && std::abs(past) <= least) continue;
        if (way * past < 0) {
          shortest = (std::min)(shortest, peak - std::exchange(turned[turns++ % Swings], peak));
        }
        way = past;
        peak = frame;
      }
    }
    return shortest;
  }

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

template <class Shape, class Path>
inline constexpr bool readable_ahead<moving<Shape, Path>> = readable_ahead<Path>;

/// In all the frames that may be read: the first so many, or up to `allowed` if it is safe.
template <target Target>
double top_speed_of(const Target& body, int frames, int allowed) {
  double top = track(body, frames).top_speed();
  if constexpr (readable_ahead<Target>) {
    frames_recorded(frames, allowed, [&](int last) { top = track(body, last).top_speed(); });
  }
  return top;
}

/// A shot that has slowed to this share of its launch speed waits for any target to walk into it.
inline constexpr double stalled_share = 0.01;

}  // namespace tickarc::detail
