#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <tickarc/collision/detail/placed_bounds.hpp>
#include <tickarc/core/weighted_path.hpp>
#include <tickarc/scene/target.hpp>

namespace tickarc {

/// A copy of any shape, the library's or a user's.
class any_shape {
 public:
  template <class Shape>
    requires detail::meant_as_shape<Shape>
  any_shape(const Shape& given) : held_(hold(given)) {}

  /// Calls `visitor` with the shape: one of the library's six, in double, or for a user's shape an
  /// object with its first_contact(), distance() and bounds().
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    return std::visit(std::forward<Visitor>(visitor), held_);
  }

 private:
  template <class Shape>
  static auto hold(const Shape& given) {
    if constexpr (!detail::require_shape<Shape>()) {
      return sphere{};
    } else if constexpr (detail::built_in_shape<Shape>) {
      return detail::shape_cast<double>(given);
    } else {
      return detail::place(given);
    }
  }

  std::variant<sphere, capsule, cylinder, tilted_capsule, tilted_cylinder, box,
               detail::placed_custom>
      held_;
};

/// The aim_point() of the shape that it holds, so that an aim solver can be given a scene's part.
template <std::same_as<any_shape> Shape>
[[nodiscard]] vec3 aim_point(const Shape& body, double floor = 0) {
  return body.visit([&](const auto& held) { return aim_point(held, floor); });
}

/// A piece of the target's body. Parts may overlap, and those that share a name count as one.
struct part {
  std::string name;
  any_shape shape;
  double multiplier = 1;  ///< Of a direct hit's damage.
};

/// One target, and the cover between it and the shooter. The floor belongs to the shot.
struct scene {
  std::vector<part> parts;      ///< From 1 to 10,000. The earlier wins a tie.
  std::optional<int> health{};  ///< From 1 to 1,000,000.
  /// The ways in which it may move, up to 1,000; one holds for a whole attack. With none it stands.
  std::vector<weighted_path> moves{};
  std::vector<any_shape> cover{};  ///< Up to 10,000 shapes that stand still and stop projectiles.
};

namespace detail {

inline constexpr std::size_t shape_limit = 10'000;
/// Each is tabulated, so that this many take 240 MB over the longest flight.
inline constexpr std::size_t move_limit = 1'000;
/// Of health, and of all that an attack's projectiles can deal. Its distribution is that long.
inline constexpr int damage_limit = 1'000'000;

template <class T>
concept target_or_scene = target<T> || std::same_as<T, scene>;

inline const scene& as_scene(const scene& whole) noexcept { return whole; }
void as_scene(const scene&& whole) = delete;

/// A scene of one part.
template <target Target>
scene as_scene(const Target& body) {
  scene whole{{{"body", body_of(body)}}};
  if constexpr (is_moving<Target>) {
    if constexpr (path<decltype(body.path)>) whole.moves = {{1, std::cref(body.path)}};
  }
  return whole;
}

}  // namespace detail
}  // namespace tickarc
