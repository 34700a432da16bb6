#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <exception>
#include <utility>
#include <vector>

#include <tickarc/collision/detail/placed_bounds.hpp>
#include <tickarc/core/path.hpp>
#include <tickarc/flight/shot.hpp>

namespace tickarc {

/// A shape, where it stands when the shot is fired, and the path that it follows from then on.
template <class Shape, class Path>
struct moving {
  static_assert(detail::require_shape<Shape>());
  static_assert(detail::holds<tickarc::path<Path>>,
                "a path needs operator()(int frame) const, giving a vec3");

  Shape shape;
  Path path;
};

template <class Shape, class Path>
moving(Shape, Path) -> moving<Shape, Path>;

namespace detail {

template <class T>
inline constexpr bool is_moving = false;
template <class Shape, class Path>
inline constexpr bool is_moving<moving<Shape, Path>> = true;

}  // namespace detail

/// One body for a shot to be fired at: any shape, standing or moving.
template <class T>
concept target = shape<T> || detail::is_moving<T>;

namespace detail {

template <target Target>
const auto& body_of(const Target& body) noexcept {
  if constexpr (is_moving<Target>) {
    return body.shape;
  } else {
    return body;
  }
}

/// An upright cylinder, an upright capsule or a sphere, standing or moving.
template <class T>
concept upright_target = solid<T> || (is_moving<T> && solid<decltype(T::shape)>);

/// One planar shot at one upright body, known by their types. It has kernels of its own.
template <class Shot, class Target>
concept planar_problem = planar_shot<Shot> && upright_target<Target>;

/// Its shape, checked and in double.
template <upright_target Target>
auto shape_of(const Target& body) {
  const auto upright = shape_cast<double>(body_of(body));
  validate(upright);
  const auto rounded = as_rounded(upright);
  require_coordinates("the target's position", rounded.origin);
  require_coordinate("the target's size", rounded.radius + rounded.height + rounded.rounding);
  return upright;
}

template <upright_target Target>
using shape_type = decltype(shape_of(std::declval<Target>()));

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

}  // namespace detail

/// A target's centre, as aiming takes it: halfway up the part above the floor, on the line from its
/// middle to its top. A shape of your own has the middle of its bounds(), if that is above the
/// floor.
template <target Target>
[[nodiscard]] vec3 aim_point(const Target& body, double floor = 0) {
  if constexpr (detail::upright_target<Target>) {
    const auto round = detail::as_rounded(detail::shape_of(body));
    const double bottom = round.origin.z + round.lift - round.rounding;
    const double top = bottom + round.height + 2 * round.rounding;
    return {round.origin.x, round.origin.y, (detail::clamped(floor, bottom, top) + top) / 2};
  } else {
    auto placed = detail::place(detail::body_of(body));
    const vec3 middle = detail::center(placed);
    detail::require_coordinates("the target's position", middle);
    vec3 up;
    if constexpr (!detail::custom_shape<decltype(placed)>) {
      up = detail::way_to_top(placed);
    } else if (middle.z <= floor) {
      up.z = placed.bounds().radius;
    }
    const double buried = detail::clamped(floor - (middle.z - up.z), 0.0, 2 * up.z);
    return buried > 0 ? middle + up * (buried / (2 * up.z)) : middle;
  }
}

}  // namespace tickarc
