#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <numeric>
#include <vector>

#include <tickarc/numeric/normal_cdf.hpp>
#include <tickarc/probability/detail/quadrature/cdf_table.hpp>
#include <tickarc/probability/detail/sampling/cone_rule.hpp>

// The pitch and yaw at which a projectile leaves, after a normal aim error and then some cones.
//
// A tilt (x, y, z) of an aim whose pitch is p leaves at the pitch b with sin b = y sin p + z cos p,
// and adds asin(x / cos b) to the yaw. So for each tilt, the aim error that gives a direction is
// known, and what is left is the mean of a smooth function over the tilts.
namespace tickarc::detail {

/// In radians.
struct turned_aim {
  double pitch;
  double sigma;  ///< Of the aim error.
  std::vector<cone> cones{};

  /// The most by which a launch's pitch differs from the aim's.
  [[nodiscard]] double extent() const noexcept { return reach_of(cones) + normal_reach * sigma; }

  /// How far the aim error blurs a direction. At a steep pitch, that of yaw moves it less.
  [[nodiscard]] double blur() const noexcept {
    return sigma * std::cos(std::abs(pitch) + extent() / 2);
  }

  /// Whether it has a direction_distribution. Near the vertical, a tilt could turn a launch round.
  [[nodiscard]] bool is_smooth() const noexcept {
    return std::abs(pitch) + extent() + 2 * reach_of(cones) < std::numbers::pi / 2 &&
           reach_of(cones) < cone_rule::widest * blur();
  }
};

/// Its angles are offsets from the aim.
class direction_distribution {
 public:
  /// The aim must be smooth. `fineness` is a cone_rule's, and `precision` that of the tables.
  direction_distribution(const turned_aim& aim, double fineness, double precision)
      : pitch_(aim.pitch), sigma_(aim.sigma), extent_(aim.extent()), precision_(precision) {
    cone_rule(aim.cones, aim.blur(), fineness).for_each_turn([&](const vec3& way, double weight) {
      tilts_.push_back({way.x, std::hypot(way.y, way.z), std::atan2(way.z, way.y)});
      weights_.push_back(weight);
    });
  }

  [[nodiscard]] cdf_table pitches() const {
    const auto cdf = [&](column& offsets) {
      for (double& offset : offsets) offset = mixed_normals(errors_for(offset), weights_);
    };
    return {cdf, -extent_, extent_, false, precision_};
  }

  /// Of the launches at one pitch.
  [[nodiscard]] cdf_table yaws_at(double offset) const {
    const double cosine = std::cos(pitch_ + offset);
    column densities = errors_for(offset);
    for (std::size_t i = 0; i < tilts_.size(); ++i) {
      densities[i] = weights_[i] * std::exp(-densities[i] * densities[i] / 2) /
                     std::sqrt((cosine - tilts_[i].aside) * (cosine + tilts_[i].aside));
    }
    const double total = std::accumulate(densities.begin(), densities.end(), 0.0);
    column centers;  // In sigmas.
    column shares;
    for (std::size_t i = 0; i < tilts_.size(); ++i) {
      if (std::abs(densities[i]) < std::abs(total) * precision_ / 1000) continue;
      centers.push_back(std::asin(tilts_[i].aside / cosine) / sigma_);
      shares.push_back(densities[i] / total);
    }
    const auto cdf = [&](column& yaws) {
      for (double& yaw : yaws) {
        column errors = centers;
        for (double& one : errors) one = yaw / sigma_ - one;
        yaw = mixed_normals(std::move(errors), shares);
      }
    };
    return {cdf, -((std::ranges::max)(centers) + normal_reach) * sigma_, 0, true, precision_};
  }

 private:
  struct tilt {
    double aside;    // Its x.
    double upright;  // The length and the pitch of its y and z.
    double pitch;
  };

  static double mixed_normals(column sigmas, const column& weights) {
    standard_normal_cdf(sigmas);
    return std::inner_product(sigmas.begin(), sigmas.end(), weights.begin(), 0.0);
  }

  /// The error of pitch, in sigmas, after which each tilt leaves at this offset.
  [[nodiscard]] column errors_for(double offset) const {
    const double sine = std::sin(pitch_ + offset);
    column errors;
    errors.reserve(tilts_.size());
    for (const tilt& one : tilts_) {
      errors.push_back((std::asin(sine / one.upright) - one.pitch - pitch_) / sigma_);
    }
    return errors;
  }

  double pitch_;
  double sigma_;
  double extent_;
  double precision_;
  std::vector<tilt> tilts_;
  column weights_;
};

}  // namespace tickarc::detail
