#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tickarc/scene/dynamic_shot.hpp>
#include <tickarc/scene/scene.hpp>

namespace tickarc {

/// A point of a curve that is straight between its points. Two at one distance make a step.
struct at_distance {
  double distance = 0;
  double value = 0;
};

/// What a projectile does when it ends on anything but a part. Cover does not shield from it.
struct blast {
  /// By the distance from the projectile's centre to the nearest point of any part. It is flat
  /// before the first point, and 0 past the last.
  std::vector<at_distance> damage{};
  std::optional<int> fuse{};  ///< A projectile that still flies bursts at the end of this frame.
};

/// How the damage of an attack's pellets is combined.
enum class combination { sum, max };

/// One pull of the trigger. Each projectile's damage is truncated to a whole number.
template <class Shot = dynamic_shot>
struct projectile_attack {
  static_assert(detail::holds<detail::any_shot<Shot>>, "an attack needs a tickarc::shot");

  Shot shot{};
  double damage = 1;  ///< Of a direct hit, before the part's multiplier and the falloff.
  /// Factors by the distance from the muzzle to the projectile's centre; flat beyond both ends.
  std::vector<at_distance> falloff{};
  tickarc::blast blast{};
  /// From 1 to 256. They share the aim error and the target's move, and draw all else apart.
  int pellets = 1;
  combination combine = combination::sum;
  std::optional<int> damage_cap{};  ///< The most that the attack deals, all pellets together.
};

namespace detail {

inline constexpr int pellet_limit = 256;
inline constexpr int curve_limit = 1'000;

inline void validate_curve(const char* name, const std::vector<at_distance>& curve) {
  checked_in(
      [&] { return std::string(name); },
      [&] {
        require_between("the number of points", static_cast<double>(curve.size()), 0, curve_limit);
        double nearest = 0;
        for (const auto& [distance, value] : curve) {
          require_between("a distance, in ascending order,", distance, nearest, length_limit);
          require_between("a value", value, 0, length_limit);
          nearest = distance;
        }
      });
}

template <class Shot>
void validate_attack(const projectile_attack<Shot>& made) {
  require_between("damage", made.damage, 0, length_limit);
  validate_curve("falloff", made.falloff);
  validate_curve("blast damage", made.blast.damage);
  if (made.blast.fuse) require_between("fuse", *made.blast.fuse, 1, frame_limit);
  require_between("pellets", made.pellets, 1, pellet_limit);
  if (made.damage_cap) require_between("damage_cap", *made.damage_cap, 0, damage_limit);
}

}  // namespace detail
}  // namespace tickarc
