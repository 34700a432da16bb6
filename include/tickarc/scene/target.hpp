#pragma once

#include <utility>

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
