#pragma once

#include <array>
#include <optional>

#include <tickarc/aim/center_aim.hpp>
#include <tickarc/probability/estimate.hpp>

// What an engagement answers with. Only it makes these, so that they can gain members.
namespace tickarc::splatoon3 {

class engagement;

/// What one attack deals, blasts included.
class damage_odds {
 public:
  estimate any_damage;
  estimate mean_damage;  ///< Its tolerance is the estimator's, times the most that it can deal.
  estimate one_shot;     ///< It deals the opponent's whole health.

 private:
  friend class engagement;
  explicit damage_odds(const std::array<estimate, 4>& totals)  // The first is of a hit.
      : any_damage(totals[1]), mean_damage(totals[2]), one_shot(totals[3]) {}
  [[maybe_unused]] bool extensible_ = true;
};

/// An aim at one distance, and how often it hits.
class aimed_shot {
 public:
  aimed_shot() = default;

  [[nodiscard]] double distance() const noexcept { return distance_; }
  /// It has no pitch where centre aim cannot reach.
  [[nodiscard]] const aim_solution& aim() const noexcept { return aim_; }
  /// That some projectile touches the body. Empty without a pitch.
  [[nodiscard]] const std::optional<estimate>& chance() const noexcept { return chance_; }
  /// A pitch above the usual cap that does better than best aim, but not twice as well.
  [[nodiscard]] const std::optional<angle>& steeper() const noexcept { return steeper_; }

 private:
  friend class engagement;
  aimed_shot(double distance, const aim_solution& aim) : distance_(distance), aim_(aim) {}

  double distance_ = 0;
  aim_solution aim_;
  std::optional<estimate> chance_;
  std::optional<angle> steeper_;
  std::optional<damage_odds> damage_;
  angle steeper_yaw_{};
  bool is_best_ = false;
};

}  // namespace tickarc::splatoon3
