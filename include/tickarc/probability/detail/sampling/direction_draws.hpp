#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>

#include <tickarc/probability/detail/sampling/direction_table.hpp>
#include <tickarc/scene/detail/launcher.hpp>

// Cones and an aim error take two draws each, yet together they only choose a direction. So two
// draws from a table of their joint distribution do for them all.
namespace tickarc::detail {

/// A draw_function for one projectile. The direction's draws come first.
template <lane V>
class direction_draws {
 public:
  /// The most that its table moves a chance, as a share of the tolerance.
  static constexpr double bias = 0.05;

  /// None where it does not apply, or would not pay. The launcher must outlive it.
  static std::optional<direction_draws> of(const launcher<V>& spreads, aim_angles aim,
                                           double tolerance) {
    const turning_spreads& turning = spreads.turning();
    // A spread of pitch would come between the two. One of yaw may as well come after them.
    if (turning.cones.empty() || turning.error.sigma == 0 || turning.pitch.extent > 0)
      return std::nullopt;
    turned_aim turned{aim.pitch + spreads.fixed().pitch, turning.error.sigma};
    for (const std::optional<cone>& one : turning.cones) {
      if (!one) return std::nullopt;
      turned.cones.push_back(*one);
    }
    if (!turned.is_smooth()) return std::nullopt;
    // Both in about tenths of a millisecond. Four draws have quick methods of their own.
    const double cost = std::pow(2 + reach_of(turned.cones) / turned.blur(), 2);
    const double saving = (spreads.dimensions(true) > 4 ? 0.4 : 0.01) / tolerance;
    if (cost > saving) return std::nullopt;
    auto table = direction_table::of(turned, bias * tolerance);
    if (!table) return std::nullopt;
    return direction_draws(spreads, std::move(*table));
  }

  [[nodiscard]] std::size_t dimensions() const noexcept {
    return spreads_->dimensions(false) - of_cones_ + 2;
  }
  /// Whether its other draws are.
  [[nodiscard]] bool all_normal() const { return spreads_->all_normal(replaced_); }

  void operator()(const bit_block& bits, std::size_t count, perturbation_block& drawn) const {
    bit_block others;
    std::copy_n(&bits[2], dimensions() - 2, &others[of_cones_]);
    spreads_->draw(others, count, drawn, replaced_);
    for (std::size_t d = 0; d < 2; ++d) {
      to_shares(bits[d], drawn.draws[d]);
      to_normals<V>(count, drawn.draws[d]);
    }
    turn(count, drawn);
  }

  /// As launcher::draw_from_normals().
  void draw_from_normals(std::size_t count, perturbation_block& drawn) const {
    drawn.draws.resize(spreads_->dimensions(true));
    for (std::size_t d = dimensions(); d-- > 2;) drawn.draws[d - 2 + of_cones_] = drawn.draws[d];
    spreads_->draw_from_normals(count, drawn, replaced_);
    turn(count, drawn);
  }

 private:
  direction_draws(const launcher<V>& spreads, direction_table table)
      : spreads_(&spreads), table_(std::make_shared<const direction_table>(std::move(table))) {}

  TICKARC_DETAIL_KERNEL void turn(std::size_t count, perturbation_block& drawn) const noexcept {
    for (std::size_t i = 0; i < count; ++i) {
      const aim_angles offset = (*table_)(drawn.draws[0][i], drawn.draws[1][i]);
      drawn.pitch[i] += offset.pitch;
      drawn.yaw[i] += offset.yaw;
    }
    drawn.angles_vary = true;
  }

  const launcher<V>* spreads_;
  std::shared_ptr<const direction_table> table_;
  std::size_t of_cones_ = 2 * spreads_->turning().cones.size();
  draw_set replaced_ = ~(~draw_set{} << of_cones_) | spreads_->aim_error_draws();
};

}  // namespace tickarc::detail
