#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <numbers>
#include <vector>

#include <tickarc/numeric/parabola_table.hpp>
#include <tickarc/probability/detail/quadrature/convolution.hpp>
#include <tickarc/scene/detail/launcher.hpp>

// An aim error only adds to the spreads of yaw and of pitch, so one draw from the distribution of
// each sum does for two. That leaves strata and Sobol's points fewer dimensions to fill.
namespace tickarc::detail {

/// A draw_function for one projectile.
template <lane V>
class summed_draws {
 public:
  /// About the most that its tables move a chance, as a share of the tolerance.
  static constexpr double bias = 0.03;

  /// How many draws it would save.
  [[nodiscard]] static std::size_t saving(const turning_spreads& spreads) noexcept {
    std::size_t saved = 0;
    for (const angle_spread* one : {&spreads.pitch, &spreads.yaw}) {
      if (one->extent == 0) continue;
      if (!one->cdf) return 0;
      ++saved;
    }
    return spreads.error.cdf ? saved : 0;
  }

  /// It must save some. The launcher must outlive it.
  summed_draws(const launcher<V>& spreads, double tolerance)
      : spreads_(&spreads), left_out_(spreads.aim_error_draws()) {
    const turning_spreads& turning = spreads.turning();
    std::size_t next = 2 * turning.cones.size();
    const auto add = [&](const angle_spread& own, block_column perturbation_block::* angles) {
      // An angle with no spread of its own takes the aim error's first draw.
      const std::size_t draw = own.extent > 0 ? next++ : spreads.dimensions(false);
      left_out_.set(draw);
      sums_.push_back({draw, angles, quantiles_of_sum(own, turning.error, tolerance)});
    };
    add(turning.pitch, &perturbation_block::pitch);
    add(turning.yaw, &perturbation_block::yaw);
  }

  [[nodiscard]] std::size_t dimensions() const noexcept {
    return spreads_->dimensions(true) - saving(spreads_->turning());
  }

  void operator()(const bit_block& bits, std::size_t count, perturbation_block& drawn) const {
    spreads_->draw(bits, count, drawn, left_out_);
    for (const auto& [draw, angles, quantile] : sums_) {
      block_column& normals = drawn.draws[draw];
      to_shares(bits[draw], normals);
      to_normals<V>(count, normals);
      for (std::size_t i = 0; i < count; ++i) (drawn.*angles)[i] += quantile(normals[i]);
    }
  }

 private:
  struct summed_angle {
    std::size_t draw;
    block_column perturbation_block::* angles;
    parabola_table
        quantile;  ///< By the normal draw of the same share, which straightens its tails.
  };

  static erased_spread erased(const angle_spread& one) {
    return {-one.extent, 0, one.extent, map_columns<double>(one.quantile),
            map_columns<double>(one.cdf)};
  }

  static parabola_table quantiles_of_sum(const angle_spread& own, const angle_spread& error,
                                         double tolerance) {
    std::function<double(double)> quantile = error.quantile;
    if (own.extent > 0) {
      quantile = std::bind_front(&cdf_table::quantile,
                                 convolve(erased(own), erased(error), true, tolerance / 1000));
    }
    constexpr double furthest = 6.5;  // A draw of 31 bits reaches 6.2.
    constexpr int steps = 256;
    const auto share_at = [](double normal) { return normal_spread{1.0}.cdf(normal); };
    // Being off by a step's whole rise moves the chance of one step.
    const auto allowed = [&](double middle, double rise) {
      const double density = std::exp(-middle * middle / 2) / std::sqrt(2 * std::numbers::pi);
      return rise * tolerance / 100 / (density * 2 * furthest / steps);
    };
    return {[=](double normal) { return quantile(share_at(normal)); }, -furthest, furthest, steps,
            allowed};
  }

  const launcher<V>* spreads_;
  draw_set left_out_;
  std::vector<summed_angle> sums_;
};

}  // namespace tickarc::detail
