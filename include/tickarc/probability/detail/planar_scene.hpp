#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <variant>

#include <tickarc/probability/detail/planar_frames.hpp>
#include <tickarc/probability/detail/quadrature/planar_quadrature.hpp>
#include <tickarc/scene/detail/prepared_scene.hpp>

// A scene that comes down to one planar shot at one upright, round body can be integrated.
namespace tickarc::detail {

template <class Shot>
concept may_be_planar = std::same_as<Shot, dynamic_shot> || (planar_shot<Shot> && has_cdfs<Shot>);

template <planar_shot Shot>
std::optional<Shot> as_planar(const Shot& fired) {
  return fired;
}

/// A template only so that it is compiled where it is used.
template <std::same_as<dynamic_shot> Shot>
auto as_planar(const Shot& fired) {
  using turn = dynamic_spread<angle>;
  using planar = shot<affine_flight, turn, turn, dynamic_spread<double>, turn>;
  const spatial_flight& flight = fired.flight;
  if (flight.acceleration.x != 0 || flight.acceleration.y != 0 || flight.quadratic_drag != 0 ||
      flight.wind != vec3{} || !fired.cones.empty() ||
      !std::holds_alternative<no_growth>(fired.growth.kind) ||
      !std::holds_alternative<no_spread>(fired.axis_spread.kind)) {
    return std::optional<planar>();
  }
  return std::optional(
      planar{.flight = {flight.gravity - flight.acceleration.z, flight.retention, flight.order},
             .muzzle = fired.muzzle,
             .speed = fired.speed,
             .pitch = fired.pitch,
             .yaw = fired.yaw,
             .radius = fired.radius,
             .floor = fired.floor,
             .floor_radius = fired.floor_radius,
             .max_frames = fired.max_frames,
             .inherited_velocity = fired.inherited_velocity,
             .inherited_along_aim = fired.inherited_along_aim,
             .yaw_spread = fired.yaw_spread,
             .pitch_spread = fired.pitch_spread,
             .speed_spread = fired.speed_spread,
             .aim_error = fired.aim_error,
             .max_frames_binds = fired.max_frames_binds});
}

using upright_shape = std::variant<capsule, cylinder>;

inline std::optional<upright_shape> as_upright(const any_shape& given) {
  return given.visit([]<class Shape>(const Shape& one) -> std::optional<upright_shape> {
    if constexpr (std::same_as<Shape, sphere>) {
      return capsule{one.center - vec3{0, 0, one.radius}, one.radius, 2 * one.radius};
    } else if constexpr (solid<Shape>) {
      return one;
    } else if constexpr (any_tilted<Shape>) {
      if (one.from.x != one.to.x || one.from.y != one.to.y) return std::nullopt;
      const double cap = std::same_as<Shape, tilted_capsule> ? one.radius : 0;
      return upright_of<Shape>{lesser(one.from, one.to) - vec3{0, 0, cap}, one.radius,
                               std::abs(one.to.z - one.from.z) + 2 * cap};
    } else {
      return std::nullopt;
    }
  });
}

/// `flown` is `fired`, with as many frames as the track has.
template <class Lane, planar_shot Shot, solid Shape>
std::optional<estimate> integrate_in_time(const Shot& fired, const Shot& flown, const Shape& shape,
                                          const track& moves, double tolerance) {
  // At a standing target, quadrature itself sees which shots outlast the library's limit.
  if (moves.still())
    return integrate_scene<Lane>(flown.max_frames_binds ? flown : fired, shape, moves, tolerance);
  auto found = integrate_scene<Lane>(flown, shape, moves, tolerance);
  const auto path = [&moves](int frame) { return moves[frame]; };
  if (found) allow_for_later_hits(*found, fired, flown, moving{shape, path});
  return found;
}

/// For a target that leaves the front only after the default frames. Any miss may yet be a hit.
template <class Lane, planar_shot Shot, upright_target Target>
std::optional<estimate> integrate_early_hits(const Shot& fired, const Target& body,
                                             double tolerance) {
  std::optional<estimate> found;
  if constexpr (std::copy_constructible<Shot>) {
    Shot early = fired;
    early.max_frames_binds = true;
    found = integrate_scene<Lane>(early, shape_of(body), track(body, early.max_frames), tolerance);
  }
  if (found) found->error = greater(found->error, 1 - found->value);
  if (found) found->converged = found->error <= tolerance;
  return found;
}

/// None where quadrature does not apply, or the target has more than `most_moves`.
template <class Lane, any_shot Shot, target_or_scene Target>
std::optional<estimate> integrate_if_planar([[maybe_unused]] const Shot& fired,
                                            [[maybe_unused]] const Target& body,
                                            [[maybe_unused]] double tolerance,
                                            [[maybe_unused]] std::size_t most_moves) {
  if constexpr (!may_be_planar<Shot>) {
    return std::nullopt;
  } else if constexpr (planar_shot<Shot> && solid<Target>) {
    return integrate_scene<Lane>(fired, shape_of(body), {}, tolerance);
  } else if constexpr (planar_problem<Shot, Target>) {
    const Shot& flown = with_enough_frames(fired, body);
    return integrate_in_time<Lane>(fired, flown, shape_of(body), track(body, flown.max_frames),
                                   tolerance);
  } else {
    const scene& where = as_scene(body);
    if (where.parts.size() != 1 || !where.cover.empty() || where.moves.size() > most_moves) {
      return std::nullopt;
    }
    const aabb bounds = prepare_parts(where).tree.bounds();
    const auto planar = as_planar(fired);
    const std::optional<upright_shape> upright = as_upright(where.parts.front().shape);
    if (!planar || !upright) return std::nullopt;
    auto flown = *planar;
    const int allowed = frames_allowed(fired);
    estimate total{0, 0, true, "quadrature"};
    for (const prepared_move& move : prepare_moves(where, bounds, fired.max_frames, allowed)) {
      flown.max_frames = (std::min)(allowed, move.last_frame);
      flown.max_frames_binds = fired.max_frames_binds || move.last_frame < allowed;
      const std::optional<estimate> one = std::visit(
          [&](const auto& shape) {
            return integrate_in_time<Lane>(*planar, flown, shape, move.path, tolerance);
          },
          *upright);
      if (!one) return std::nullopt;
      total.value = lesser(total.value + move.weight * one->value, 1.0);
      total.error += move.weight * one->error;
    }
    total.converged = total.error <= tolerance;
    return total;
  }
}

/// The same, where sampling would not do better.
template <any_shot Shot, target_or_scene Target>
std::optional<estimate> integrate_if_suited(const Shot& fired, const Target& body,
                                            double tolerance) {
  // Quadrature costs the same again for each move, and sampling does not. This is about where they
  // meet at a loose tolerance.
  constexpr std::size_t most_moves = 16;
  if constexpr (may_be_planar<Shot>) {
    if (has_stepped_spread(fired)) return std::nullopt;
  }
  return integrate_if_planar<native_lane<double>>(fired, body, tolerance, most_moves);
}

}  // namespace tickarc::detail
