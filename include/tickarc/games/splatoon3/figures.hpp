#pragma once

#include <optional>
#include <utility>
#include <vector>

#include <tickarc/flight/trace.hpp>

namespace tickarc::detail::weapons {
struct figure_maker;
}  // namespace tickarc::detail::weapons

// What an engagement says of an attack with nothing drawn. Only it makes these, so that they can
// gain members.
namespace tickarc::splatoon3 {

/// One projectile of an attack, with nothing drawn and nobody in its way.
class projectile_path {
 public:
  /// `forward` is from the shooter's feet, and frames are from the start of the attack.
  std::vector<trace_point> points;
  /// Of a direct hit at each point, on a target straight ahead.
  std::vector<int> damage;
  /// It stands for the attack: centre aim sends it through the target's centre.
  bool leads = false;
  bool lands = false;  ///< On the floor; otherwise it ends in the air.
  double radius = 0;   ///< Against players, once it has grown.

 private:
  friend struct detail::weapons::figure_maker;
  explicit projectile_path(std::vector<trace_point> flown) : points(std::move(flown)) {}
  [[maybe_unused]] bool extensible_ = true;
};

/// What one attack can do at its best pitch, with nothing drawn, at an opponent straight ahead.
class weapon_figures {
 public:
  /// The greatest distance at which it deals the damage that was asked for.
  std::optional<double> reach;
  /// The same for any damage by a splatana's blade alone. It is a lower bound.
  std::optional<double> blade_reach;
  /// How far the leading projectile's centre can go, along the ground.
  double flight = 0;
  /// Of the blast that weapon::blast_damage() describes.
  std::optional<double> blast_radius;
  int most_damage = 0;
  /// From the first hit to the splat, if each attack deals its most and one burst is enough.
  std::optional<int> splat_frames;

 private:
  friend struct detail::weapons::figure_maker;
  explicit weapon_figures(std::optional<double> farthest) : reach(farthest) {}
  [[maybe_unused]] bool extensible_ = true;
};

}  // namespace tickarc::splatoon3
