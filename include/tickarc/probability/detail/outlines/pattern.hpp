#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>

#include <tickarc/numeric/parabola_table.hpp>
#include <tickarc/numeric/picture.hpp>
#include <tickarc/scene/detail/launcher.hpp>

// A pattern is the part of a shot's spread that is integrated along outlines: its widest cone, or
// else its spreads of yaw and pitch. The other draws only move the pattern's centre.
//
// Directions are points of a plane. For yaw and pitch its axes are those angles. For a cone it is
// the stereographic plane about the aim, which has no pole for a steep aim to meet.
namespace tickarc::detail {

class pattern {
 public:
  /// About the most that the tables move an answer.
  static constexpr double table_rounding = 2e-6;

  std::optional<cone> round;  ///< Without one, it is of yaw and pitch.
  parabola_table yaw;         ///< The spread's distribution function.
  parabola_table pitch;
  draw_set draws = 0b11;
  plane_point bounds{};  ///< No launch is further out, with any draws.

  /// None unless the draws change nothing but the direction, by the library's own spreads. With
  /// `pellets`, the pattern must be all that each draws for itself.
  template <lane V>
  static std::optional<pattern> of(const launcher<V>& spreads, aim_angles aim, bool pellets) {
    const turning_spreads& turning = spreads.turning();
    const std::size_t turns = 2 * turning.cones.size() + (turning.yaw.extent > 0 ? 1 : 0) +
                              (turning.pitch.extent > 0 ? 1 : 0);
    if (turns != spreads.dimensions(false) || (pellets && turns != 2)) return std::nullopt;
    const bool moved_by_angles = !turning.cones.empty();
    if (!is_solid(turning.error) ||
        (moved_by_angles && !(is_solid(turning.yaw) && is_solid(turning.pitch)))) {
      return std::nullopt;
    }
    pattern made(spreads.fixed(), aim);
    const bool fits = turning.cones.empty() ? made.set_angles(turning) : made.set_cone(turning);
    return fits ? std::optional(std::move(made)) : std::nullopt;
  }

  /// Where a batch of launches goes.
  template <lane V>
  [[nodiscard]] std::pair<V, V> locate(const perturbation_block& drawn,
                                       std::size_t i) const noexcept {
    const V across = drawn.yaw.get<V>(i) - V(fixed_.yaw);
    const V up = drawn.pitch.get<V>(i) - V(fixed_.pitch);
    if (!round) return {across, up};
    basic_vec3<V> way = drawn.tilt.get<V>(i);
    if (drawn.angles_vary) {
      const aim_axes<V> own(V(pitch_) + up, across);
      const basic_vec3<V> turned = own.right * way.x + own.forward * way.y + own.up * way.z;
      way = {turned.x, dot(turned, splat<V>(axes_.forward)), dot(turned, splat<V>(axes_.up))};
    }
    const V scale = V(1) / (V(1) + way.y);
    return {way.x * scale, way.z * scale};
  }

  /// Sends a batch of launches that drew nothing through these points.
  template <lane V>
  void send(const V& x, const V& y, perturbation_block& drawn, std::size_t i) const noexcept {
    drawn.angles_vary = !round;
    if (round) return drawn.tilt.set(i, direction(x, y));
    drawn.yaw.set(i, V(fixed_.yaw) + x);
    drawn.pitch.set(i, V(fixed_.pitch) + y);
  }

  /// Of a point in a cone's plane, on the aim's right, forward and up.
  template <lane V>
  [[nodiscard]] static basic_vec3<V> direction(const V& x, const V& y) noexcept {
    const V twice = V(2) / (V(1) + x * x + y * y);
    return {x * twice, twice - V(1), y * twice};
  }

 private:
  /// In radians. Round a region that held the point opposite a cone's axis, the integral would be
  /// off by 1. So no corner of the picture may come near to that.
  static constexpr double widest_apart = 2.8;
  /// In sigmas: the furthest that a draw of 31 bits takes a normal cone.
  static constexpr double furthest_normal = 6.7;

  pattern(const perturbation<double>& fixed, aim_angles aim)
      : fixed_{fixed.pitch, fixed.yaw}, pitch_(aim.pitch + fixed.pitch), axes_(pitch_, 0) {}

  /// Every centre of a lattice could pass over a value that a list or a hollow spread seldom takes.
  static bool is_solid(const angle_spread& one) {
    return one.extent == 0 || (one.cdf && one.cdf(one.extent / 10) > 0.525);
  }

  bool set_angles(const turning_spreads& spreads) {
    if (!spreads.yaw.cdf || !spreads.pitch.cdf) return false;
    const auto table_of = [](const angle_spread& one) {
      return parabola_table(one.cdf, -one.extent, one.extent, 4096,
                            [](double /*middle*/, double /*rise*/) { return table_rounding / 4; });
    };
    yaw = table_of(spreads.yaw);
    pitch = table_of(spreads.pitch);
    bounds = widest_angles(spreads);
    // A spread that is all but made of single values leaves gaps in the pattern.
    return yaw(-spreads.yaw.extent) + pitch(-spreads.pitch.extent) < table_rounding &&
           greater(yaw.steepest(), pitch.steepest()) < 0.05;
  }

  /// Cones whose side is uniform can come in any order, so the widest may be taken as the last.
  bool set_cone(const turning_spreads& spreads) {
    double reach = std::hypot(widest_angles(spreads).x, widest_angles(spreads).y);
    double widest = 0;
    double own_reach = 0;
    for (std::size_t i = 0; i < spreads.cones.size(); ++i) {
      const std::optional<cone>& one = spreads.cones[i];
      if (!one) return false;
      const bool normal = one->fill == cone_fill::normal;
      const double width = one->half_angle.radians();
      const double furthest = width * (normal ? furthest_normal : 1);
      reach += furthest;
      // An even disc spreads as far as a normal cone of half its radius.
      if (const double own = width * (normal ? 2 : 1); own > widest) {
        widest = own;
        own_reach = furthest;
        round = one;
        draws = draw_set(0b11) << 2 * i;
      }
    }
    bounds = {std::tan(reach / 2), std::tan(reach / 2)};
    const double corner = 2 * std::atan(std::hypot(bounds.x, bounds.y));
    return greater(corner, reach) + reach - own_reach <= widest_apart;
  }

  static plane_point widest_angles(const turning_spreads& spreads) noexcept {
    return {spreads.yaw.extent + spreads.error.extent, spreads.pitch.extent + spreads.error.extent};
  }

  aim_angles fixed_;  // What the spreads that do not vary add to every launch.
  double pitch_;      // Of the aim, with that.
  aim_axes<double> axes_;
};

}  // namespace tickarc::detail
