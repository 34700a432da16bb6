#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include <tickarc/scene/detail/prepared_scene.hpp>

// However many draws a projectile takes, what matters most is by how much it passes beside the
// target and over it. Independent normal draws stay so when they are rotated. So they are rotated
// until the first two decide those two distances, and the edges between outcomes then run nearly
// along all the others.
namespace tickarc::detail {

/// As launcher::draw_from_normals().
using normal_draw_function = std::function<void(std::size_t, perturbation_block&)>;

/// A draw_function. A spread that is not normal takes the share of a draw that is.
template <lane V>
class aligned_draws {
 public:
  aligned_draws(const prepared_scene<V>& scene, aim_angles aim, const prepared_move& move,
                std::size_t size, normal_draw_function draw)
      : draw_(std::move(draw)), size_(size) {
    for (const direction& wanted : slopes_of_miss(scene, aim, move)) add_axis(wanted);
    for (std::size_t d = 0; d < size_; ++d) {
      direction unit{};
      unit[d] = 1;
      add_axis(unit);
    }
  }

  void operator()(const bit_block& bits, std::size_t count, perturbation_block& drawn) const {
    if (drawn.draws.size() < size_) drawn.draws.resize(size_);
    for (std::size_t d = 0; d < size_; ++d) {
      to_shares(bits[d], drawn.draws[d]);
      to_normals<V>(count, drawn.draws[d]);
    }
    rotate(count, drawn.draws);
    draw_(count, drawn);
  }

 private:
  using direction = std::array<double, max_dimensions>;
  /// Bounds the work on a shot that never lands.
  static constexpr int most_frames = 2000;

  /// From draws along the axes to the spreads' own.
  TICKARC_DETAIL_KERNEL void rotate(std::size_t count,
                                    std::vector<block_column>& columns) const noexcept {
    std::array<V, max_dimensions> along{};
    for (std::size_t i = 0; i < count; i += lane_count<V>) {
      for (std::size_t axis = 0; axis < size_; ++axis) along[axis] = columns[axis].get<V>(i);
      for (std::size_t d = 0; d < size_; ++d) {
        V sum(0);
        for (std::size_t axis = 0; axis < size_; ++axis) sum += along[axis] * V(axes_[axis][d]);
        columns[d].set(i, sum);
      }
    }
  }

  /// How each draw moves the flight across its way, where the central one comes closest.
  [[nodiscard]] std::array<direction, 2> slopes_of_miss(const prepared_scene<V>& scene,
                                                        aim_angles aim,
                                                        const prepared_move& move) const {
    // Launches 2 d and 2 d + 1 have draw d at plus and minus 1, and the last has none.
    const std::size_t central = 2 * size_;
    const auto drawn = std::make_unique<perturbation_block>();
    drawn->draws.resize(size_);
    for (std::size_t d = 0; d < size_; ++d) {
      drawn->draws[d][2 * d] = 1;
      drawn->draws[d][2 * d + 1] = -1;
    }
    draw_(central + 1, *drawn);
    const auto block = std::make_unique<projectile_block<V>>();
    scene.spreads.launch(*drawn, central + 1, aim, {}, block->velocity);
    block->start(scene.muzzle, central + 1);

    const aabb parts = scene.parts.tree.bounds();
    const auto at = [&](std::size_t i, double fraction) {
      const vec3 from = block->from().template get<double>(i) - move.path[block->frame - 1];
      const vec3 to = block->to().template get<double>(i) - move.path[block->frame];
      return from + (to - from) * fraction - (parts.low + parts.high) / 2;
    };
    std::array<direction, 2> slopes{};
    double nearest = largest;
    scene.fly(*block, [&] {
      const vec3 step = at(central, 1) - at(central, 0);
      const double fraction =
          clamped(-dot(at(central, 0), step) / nonzero(dot(step, step)), 0.0, 1.0);
      const double apart = length(at(central, fraction));
      if (apart < nearest) {
        nearest = apart;
        const aim_axes<double> way(std::atan2(step.z, std::hypot(step.x, step.y)),
                                   std::atan2(step.x, step.y));
        for (std::size_t d = 0; d < size_; ++d) {
          const vec3 change = at(2 * d, fraction) - at(2 * d + 1, fraction);
          slopes[0][d] = dot(change, way.right);
          slopes[1][d] = dot(change, way.up);
        }
      }
      return block->frame < (std::min)(scene.last_frame, most_frames) && apart < length_limit &&
             block->to().z[central] >= scene.landing;
    });
    return slopes;
  }

  /// By Gram and Schmidt, unless it is all but a mix of those before.
  void add_axis(direction wanted) {
    const auto product = [](const direction& a, const direction& b) {
      return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const double whole = product(wanted, wanted);
    for (const direction& axis : axes_) {
      const double along = product(wanted, axis);
      for (std::size_t d = 0; d < size_; ++d) wanted[d] -= along * axis[d];
    }
    const double rest = product(wanted, wanted);
    if (rest <= 1e-4 * whole + 1e-200) return;
    for (double& one : wanted) one /= std::sqrt(rest);
    axes_.push_back(wanted);
  }

  normal_draw_function draw_;
  std::size_t size_;
  std::vector<direction> axes_;
};

}  // namespace tickarc::detail
