#pragma once

#include <cmath>
#include <cstddef>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/numeric/chebyshev_rule.hpp>
#include <tickarc/scene/detail/cone_turns.hpp>

// A rule for the mean of a smooth function over the tilts of some cones. Each cone's side is
// uniform, and so is that of all of them together: one set of rings does for any number.
namespace tickarc::detail {

/// In sigmas. Under 1e-8 of a normal cone lies further out, and less of a normal spread.
inline constexpr double normal_reach = 6.1;

/// The furthest that the cones tilt a direction, in radians.
inline double reach_of(std::span<const cone> cones) noexcept {
  double sum = 0;
  for (const cone& one : cones) {
    sum += one.half_angle.radians() * (one.fill == cone_fill::normal ? normal_reach : 1);
  }
  return sum;
}

class cone_rule {
 public:
  /// In scales. A cone that reaches further has more rings than a chebyshev_rule can weigh.
  static constexpr double widest = 32;

  /// For a function like a normal density whose sigma is `scale` radians. With a `fineness` of 1,
  /// its mean is right to about 1e-7 of its peak.
  cone_rule(std::span<const cone> cones, double scale, double fineness)
      : scale_(scale), fineness_(fineness) {
    for (std::size_t i = 0; i < cones.size(); ++i) add(cones[i], reach_of(cones.first(i + 1)));
  }

  /// Calls `visit(turn of (0, 1, 0), weight)`. The weights sum to 1, and some may be negative.
  template <class Visit>
  void for_each_turn(const Visit& visit) const {
    for (const ring& one : rings_) {
      for_each_side(one.tilt, [&](double around, double share) {
        visit(turn_towards(one.tilt * std::sin(around), one.tilt * std::cos(around)),
              one.weight * share);
      });
    }
  }

 private:
  struct ring {
    double tilt;
    double haversine;
    double weight;
  };

  static double haversine_of(double radians) noexcept { return std::pow(std::sin(radians / 2), 2); }

  /// They are symmetric from left to right.
  template <class Visit>
  void for_each_side(double tilt, const Visit& visit) const {
    const double sides = tilt > 0 ? std::ceil(fineness_ * (4 + 4.5 * tilt / scale_)) : 1;
    for (int i = 0; i < sides; ++i) visit(2 * std::numbers::pi * (i + 0.5) / sides, 1 / sides);
  }

  /// The rings are at Chebyshev's points in the haversine, in which the mean round one is smooth.
  void add(const cone& spread, double reach) {
    const std::vector<ring> before = std::exchange(rings_, {});
    const double cells = std::ceil(fineness_ * (3 + 1.3 * reach / scale_));
    for (int i = 0; i <= cells; ++i) {
      const double haversine = haversine_of(reach) * haversine_of(std::numbers::pi * i / cells);
      rings_.push_back({2 * std::asin(std::sqrt(haversine)), haversine, 0});
    }
    const std::vector<ring> own = rings_of(spread);
    for (const ring& first : before) {
      for (const ring& second : own) {
        const double least = haversine_of(first.tilt - second.tilt);
        const double swing = std::sin(first.tilt) * std::sin(second.tilt);
        for_each_side(lesser(first.tilt, second.tilt), [&](double around, double share) {
          share_out(least + swing * haversine_of(around), first.weight * second.weight * share);
        });
      }
    }
  }

  static std::vector<ring> rings_of(const cone& spread) {
    const chebyshev_rule& rule = chebyshev_rule::with(chebyshev_rule::most_cells);
    std::vector<ring> made;
    double total = 0;
    for (std::size_t i = 0; i < rule.size(); ++i) {
      const double tilt = rule.where[i] * reach_of({&spread, 1});
      const double sigmas = tilt / spread.half_angle.radians();
      double weight = rule.weights[i][0];
      if (spread.fill == cone_fill::area) weight *= std::sin(tilt);
      if (spread.fill == cone_fill::normal) weight *= sigmas * std::exp(-sigmas * sigmas / 2);
      made.push_back({tilt, haversine_of(tilt), weight});
      total += weight;
    }
    for (ring& one : made) one.weight /= total;
    return made;
  }

  /// Among the rings, by Lagrange's polynomials in their barycentric form.
  void share_out(double haversine, double weight) noexcept {
    const auto term = [&](std::size_t i) {
      const double apart = (haversine - rings_[i].haversine) / rings_.back().haversine;
      return (i % 2 == 0 ? 1 : -1) * (i % (rings_.size() - 1) == 0 ? 0.5 : 1) /
             (apart == 0 ? 1e-30 : apart);
    };
    double total = 0;
    for (std::size_t i = 0; i < rings_.size(); ++i) total += term(i);
    for (std::size_t i = 0; i < rings_.size(); ++i) rings_[i].weight += weight * term(i) / total;
  }

  double scale_;
  double fineness_;
  std::vector<ring> rings_{{0, 0, 1}};
};

}  // namespace tickarc::detail
