#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/numeric/sobol_sequence.hpp>
#include <tickarc/scene/detail/block.hpp>
#include <tickarc/scene/detail/cone_turns.hpp>
#include <tickarc/scene/detail/draws.hpp>
#include <tickarc/scene/detail/offsets.hpp>
#include <tickarc/scene/dynamic_shot.hpp>

// Random bits in, launch velocities out.
namespace tickarc::detail {

/// A shot's spreads, with their types erased. The shot must outlive it.
template <lane V>
class launcher {
 public:
  template <any_shot Shot>
  explicit launcher(const Shot& fired)
      : speed_(fired.speed),
        inherits_along_aim_(fired.inherited_along_aim != vec3{}),
        inherited_([&fired](aim_angles aim) {
          return inherited(fired, radians(aim.pitch), radians(aim.yaw));
        }) {
    // Sobol's first dimensions are the most even, so they go to what usually matters most.
    for_each_cone(fired.cones, [&](const auto& one) {
      visit_kind(one, [&](const auto& kind) { add_cone(kind); });
    });
    const auto pitch = [](perturbation_block& all) -> block_column& { return all.pitch; };
    const auto yaw = [](perturbation_block& all) -> block_column& { return all.yaw; };
    add_spread<angle>(fired.pitch_spread, fixed_.pitch, pitch, &turning_.pitch);
    add_spread<angle>(fired.yaw_spread, fixed_.yaw, yaw, &turning_.yaw);
    add_spread<double>(fired.speed_spread, fixed_.speed,
                       [](perturbation_block& all) -> block_column& { return all.speed; });
    add_spread<double>(fired.axis_spread, fixed_.axis.z,
                       [](perturbation_block& all) -> block_column& { return all.axis.z; });
    add_spread<double>(fired.axis_spread, fixed_.axis.x,
                       [](perturbation_block& all) -> block_column& { return all.axis.x; });
    add_spread<double>(fired.axis_spread, fixed_.axis.y,
                       [](perturbation_block& all) -> block_column& { return all.axis.y; });
    own_dimensions_ = dimensions_;
    add_spread<angle>(fired.aim_error, fixed_.pitch, pitch, &turning_.error);
    add_spread<angle>(fired.aim_error, fixed_.yaw, yaw, &turning_.error);
  }

  /// How many draws a projectile takes. The aim error's two come last.
  [[nodiscard]] std::size_t dimensions(bool with_aim_error) const noexcept {
    return with_aim_error ? dimensions_ : own_dimensions_;
  }
  [[nodiscard]] const turning_spreads& turning() const noexcept { return turning_; }
  /// How many values a draw can take, if it picks from a list, and otherwise 0.
  [[nodiscard]] std::size_t listed_values(std::size_t draw) const noexcept { return listed_[draw]; }
  [[nodiscard]] bool has_lists() const noexcept { return listed_ != decltype(listed_){}; }
  /// From the spreads that have only one value.
  [[nodiscard]] const perturbation<double>& fixed() const noexcept { return fixed_; }

  [[nodiscard]] draw_set aim_error_draws() const noexcept { return ~draw_set{} << own_dimensions_; }

  /// The spreads whose draws are left out add nothing.
  void draw(const bit_block& bits, std::size_t count, perturbation_block& drawn,
            draw_set left_out = {}) const {
    drawn.draws.resize(dimensions_);
    for (std::size_t d = 0; d < dimensions_; ++d) {
      if (!left_out[d]) to_shares(bits[d], drawn.draws[d]);
    }
    clear(count, left_out, drawn);
    for (const drawn_spread& one : spreads_) {
      if (!left_out[one.first]) one.add(&drawn.draws[one.first], count, drawn);
    }
  }

  [[nodiscard]] bool all_normal(draw_set left_out = {}) const {
    return std::ranges::all_of(spreads_,
                               [&](const auto& one) { return left_out[one.first] || one.normal; });
  }

  /// From the block's own draws, which are standard normal.
  void draw_from_normals(std::size_t count, perturbation_block& drawn,
                         draw_set left_out = {}) const {
    clear(count, left_out, drawn);
    for (const drawn_spread& one : spreads_) {
      if (left_out[one.first]) continue;
      block_column* draws = &drawn.draws[one.first];
      for (std::size_t d = 0; d < one.size && !one.add_normal; ++d)
        from_normals<V>(count, draws[d]);
      (one.add_normal ? one.add_normal : one.add)(draws, count, drawn);
    }
  }

  /// One block of all the draws, evenly spread and always the same.
  [[nodiscard]] std::unique_ptr<perturbation_block> typical_draws(draw_set left_out = {}) const {
    const auto bits = std::make_unique<bit_block>();
    for (std::size_t d = 0; d < dimensions_; ++d) {
      sobol_dimension_at(d).fill_scrambled((*bits)[d], 0, derive_key(0, d));
    }
    auto drawn = std::make_unique<perturbation_block>();
    draw(*bits, block_size, *drawn, left_out);
    return drawn;
  }

  /// The mean angle, in radians, by which the other draws turn a launch from its middle.
  [[nodiscard]] double scatter(aim_angles aim, draw_set left_out) const {
    const auto velocities = std::make_unique<vec3_column>();
    launch(*typical_draws(left_out), block_size, aim, {}, *velocities);
    const auto direction = [&](std::size_t i) {
      const vec3 velocity = velocities->template get<double>(i);
      return velocity / nonzero(length(velocity));
    };
    vec3 middle;
    for (std::size_t i = 0; i < block_size; ++i) middle += direction(i) / double{block_size};
    double sum = 0;
    for (std::size_t i = 0; i < block_size; ++i) sum += length(direction(i) - middle);
    return sum / block_size;
  }

  /// `error` adds to the angles, but what is inherited along the aim does not follow it.
  TICKARC_DETAIL_KERNEL void launch(const perturbation_block& drawn, std::size_t count,
                                    aim_angles aim, aim_angles error, vec3_column& result) const {
    const basic_vec3<V> carried = splat<V>(inherited_(aim));
    const V pitch(aim.pitch + error.pitch);
    const V yaw(aim.yaw + error.yaw);
    aim_axes<V> axes(pitch + V(fixed_.pitch), yaw + V(fixed_.yaw));
    for (std::size_t i = 0; i < count; i += width) {
      const perturbation<V> one = drawn.get<V>(i);
      if (drawn.angles_vary) axes = aim_axes<V>(pitch + one.pitch, yaw + one.yaw);
      result.set(i, own_velocity(axes, one) + carried);
    }
  }

  /// One projectile's draws, at each of so many aims.
  TICKARC_DETAIL_KERNEL void launch(const perturbation<double>& one, std::size_t count,
                                    const block_column& pitches, const block_column& yaws,
                                    vec3_column& result) const {
    const perturbation<V> all{V(one.pitch), V(one.yaw), V(one.speed), splat<V>(one.tilt),
                              splat<V>(one.axis)};
    const basic_vec3<V> carried = splat<V>(inherits_along_aim_ ? vec3{} : inherited_({}));
    for (std::size_t i = 0; i < count; i += width) {
      const aim_axes<V> axes(pitches.get<V>(i) + all.pitch, yaws.get<V>(i) + all.yaw);
      result.set(i, own_velocity(axes, all) + carried);
    }
    for (std::size_t i = 0; inherits_along_aim_ && i < count; ++i) {
      result.set(i, result.get<double>(i) + inherited_({pitches[i], yaws[i]}));
    }
  }

  [[nodiscard]] vec3 velocity(const perturbation<double>& one, aim_angles aim) const {
    return own_velocity(aim_axes(aim.pitch + one.pitch, aim.yaw + one.yaw), one) + inherited_(aim);
  }

 private:
  static constexpr std::size_t width = lane_count<V>;

  /// Adds a spread to so many launches, from the columns of its draws.
  using adder = std::function<void(const block_column*, std::size_t, perturbation_block&)>;

  struct drawn_spread {
    std::size_t first;  ///< Of its draws.
    std::size_t size;
    adder add;
    adder add_normal{};  ///< From standard normal draws, where there is a way that skips shares.
    bool normal = false;
  };

  void clear(std::size_t count, draw_set left_out, perturbation_block& drawn) const {
    for (std::size_t i = 0; i < count; i += width) {
      drawn.pitch.set(i, V(fixed_.pitch));
      drawn.yaw.set(i, V(fixed_.yaw));
      drawn.speed.set(i, V(fixed_.speed));
      drawn.tilt.set(i, splat<V>(fixed_.tilt));
      drawn.axis.set(i, splat<V>(fixed_.axis));
    }
    drawn.angles_vary = turning_.yaw.extent + turning_.pitch.extent > 0 ||
                        (turning_.error.extent > 0 && !left_out[own_dimensions_]);
  }

  template <lane W>
  [[nodiscard]] basic_vec3<W> own_velocity(const aim_axes<W>& axes,
                                           const perturbation<W>& one) const noexcept {
    const basic_vec3<W> direction =
        axes.right * one.tilt.x + axes.forward * one.tilt.y + axes.up * one.tilt.z;
    return (direction + one.axis) * greater(W(speed_) * (W(1) + one.speed), W(least_speed));
  }

  template <class Spread>
  void add_cone(const Spread& spread) {
    if constexpr (std::same_as<Spread, cone>) {
      if (spread.half_angle == angle{}) return;
      turning_.cones.emplace_back(spread);
    } else {
      turning_.cones.emplace_back();
    }
    const auto add = [&spread, alone = dimensions_ == 0](
                         const block_column* shares, std::size_t count, perturbation_block& drawn) {
      if constexpr (std::same_as<Spread, cone>) {
        draw_cone(prepared_cone{spread}, shares, alone, count, drawn.tilt);
      } else {
        draw_cone(spread, shares, alone, count, drawn.tilt);
      }
    };
    spreads_.push_back({dimensions_, 2, add});
    if constexpr (std::same_as<Spread, measured_pattern>) {
      listed_[dimensions_] = spread.shots.size();
      listed_[dimensions_ + 1] = 1;
    }
    if constexpr (std::same_as<Spread, cone>) {
      spreads_.back().add_normal = std::bind_front(draw_cone_by_normals, prepared_cone{spread});
      spreads_.back().normal = spread.fill == cone_fill::normal;
    }
    dimensions_ += 2;
  }

  TICKARC_DETAIL_KERNEL static void draw_cone_by_normals(const prepared_cone spread,
                                                         const block_column* normals,
                                                         std::size_t count,
                                                         perturbation_block& drawn) {
    for (std::size_t i = 0; i < count; i += width) {
      const basic_vec3<V> turn =
          turn_by_normals(spread, normals[0].get<V>(i), normals[1].get<V>(i));
      drawn.tilt.set(i, compose_turns(drawn.tilt.get<V>(i), turn));
    }
  }

  template <class Spread>
  TICKARC_DETAIL_KERNEL static void draw_cone(const Spread& spread, const block_column* shares,
                                              bool alone, std::size_t count, vec3_column& tilt) {
    for (std::size_t i = 0; i < count; i += width) {
      const basic_vec3<V> turn = turn_of(spread, shares[0].get<V>(i), shares[1].get<V>(i));
      tilt.set(i, alone ? turn : compose_turns(tilt.get<V>(i), turn));
    }
  }

  using column_of = block_column& (*)(perturbation_block&);

  template <class Quantity, class Spread>
  void add_spread(const Spread& spread, double& fixed, column_of values_of,
                  angle_spread* known = nullptr) {
    visit_kind(spread, [&]<class Kind>(const Kind& kind) {
      const auto offsets = offsets_of<Quantity>(kind);
      if (!varies(offsets)) {
        fixed += offsets.low();
        return;
      }
      if constexpr (std::same_as<Quantity, angle>) {
        known->extent = greater(-offsets.low(), offsets.high());
        known->quantile = [offsets](double share) { return offsets.quantile(share); };
        if constexpr (built_in_angles<Kind>) {
          known->cdf = [offsets](double x) { return offsets.cdf(x); };
        }
      }
      const auto add = [offsets, values_of](const block_column* shares, std::size_t count,
                                            perturbation_block& drawn) {
        draw_offsets(offsets, *shares, count, values_of(drawn));
      };
      if constexpr (std::same_as<Kind, sampled_spread<Quantity>>)
        listed_[dimensions_] = kind.offsets().size();
      spreads_.push_back({dimensions_++, 1, add});
      if constexpr (std::same_as<Kind, normal_spread<Quantity>>) {
        spreads_.back().add_normal = std::bind_front(draw_normal, plain(kind.sigma), values_of);
        spreads_.back().normal = true;
        if constexpr (std::same_as<Quantity, angle>) known->sigma = plain(kind.sigma);
      }
    });
  }

  static void draw_normal(double sigma, column_of values_of, const block_column* normals,
                          std::size_t count, perturbation_block& drawn) {
    block_column& values = values_of(drawn);
    for (std::size_t i = 0; i < count; i += width) {
      values.set(i, values.get<V>(i) + V(sigma) * normals->get<V>(i));
    }
  }

  template <class Offsets>
  TICKARC_DETAIL_KERNEL static void draw_offsets(const Offsets offsets, const block_column& shares,
                                                 std::size_t count, block_column& values) {
    const auto offset_at = [&](const V& share) {
      if constexpr (requires { offsets.rough_quantile(share); }) {
        return offsets.rough_quantile(share);
      } else if constexpr (std::same_as<Offsets, power_offsets>) {
        const bool uniform = offsets.exponent == 1;
        return uniform ? V(offsets.extent) * (share + share - V(1)) : offsets.quantile(share);
      } else {
        return offsets.quantile(share);
      }
    };
    for (std::size_t i = 0; i < count; i += width) {
      values.set(i, values.get<V>(i) + offset_at(shares.get<V>(i)));
    }
  }

  double speed_;
  bool inherits_along_aim_;
  std::function<vec3(aim_angles)> inherited_;
  std::vector<drawn_spread> spreads_;
  perturbation<double> fixed_;
  turning_spreads turning_;
  std::array<std::size_t, max_dimensions> listed_{};
  std::size_t dimensions_ = 0;
  std::size_t own_dimensions_ = 0;
};

}  // namespace tickarc::detail
