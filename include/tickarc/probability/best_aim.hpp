#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <tickarc/aim/center_aim.hpp>
#include <tickarc/probability/detail/pitch_profile.hpp>
#include <tickarc/probability/hit_probability.hpp>

namespace tickarc {

struct best_shot {
  angle pitch;
  angle yaw;
  estimate probability;
};

namespace detail {

/// An aim, in degrees of pitch and radians of yaw, and about its chance of a hit.
struct aim_candidate {
  double pitch;
  double yaw;
  double chance;
};

/// None where quadrature does not apply.
template <any_shot Shot, solid Shape>
std::optional<aim_candidate> search_by_quadrature(Shot fired, const Shape& shape,
                                                  const track& moves, double tolerance) {
  fired.pitch = {};
  if (!moves.still() || obstacle_to_quadrature(fired) != nullptr) return std::nullopt;
  const silhouette outline(shape, fired.muzzle, fired.radius);
  fired.yaw = radians(outline.bearing());
  if (outline.holds_muzzle()) {
    return {
        {std::clamp(angle{}, fired.min_pitch, fired.max_pitch).degrees(), outline.bearing(), 1}};
  }
  const auto field =
      standing_field<native_lane<double>>(fired, outline, make_yaw_window(fired, outline));
  // Aims so steep that the spread would tip shots over backwards are left out.
  const double vertical = degrees(90).radians();
  const double low = greater(fired.min_pitch.radians(), -vertical - field.pitch.scan.front());
  const double high = lesser(fired.max_pitch.radians(), vertical - field.pitch.scan.back());
  if (low > high) return std::nullopt;
  const curve_point best = best_pitch(field, low, high, tolerance);
  return {{radians(best.x).degrees(), outline.bearing(), best.y}};
}

inline constexpr std::uint32_t few_shots = 512;

/// A search over the same scrambled points at every aim, so that the comparisons share their noise.
/// `chance(pitch, yaw, shots)` samples; `lead(pitch)` is the yaw that meets the target.
inline aim_candidate search_by_sampling(
    const std::function<double(double, double, std::uint32_t)>& chance, const curve_function& lead,
    const std::vector<double>& pitches, double yaw_range, double tolerance) {
  constexpr int bits = 10;
  const auto many =
      std::bit_ceil(static_cast<std::uint32_t>(clamped(3 / tolerance, 4096.0, 131072.0)));
  const double slack = greater(tolerance / 2, 4.0 / many);

  auto rough = scan([&](double pitch) { return chance(pitch, lead(pitch), few_shots); }, pitches);
  const double top = highest(rough).y;
  if (top == 0) return {0, 0, 0};
  const double contending = top - 3 * std::sqrt(top / few_shots);
  std::vector<double> contenders;
  for (std::size_t i = 0; i < rough.size(); ++i) {
    const double best_around = (std::max)(
        {rough[i == 0 ? i : i - 1].y, rough[i].y, rough[i + 1 == rough.size() ? i : i + 1].y});
    if (best_around > greater(contending, 0.0)) contenders.push_back(rough[i].x);
  }

  double turn = 0;
  const curve_function by_pitch = [&](double pitch) {
    return chance(pitch, lead(pitch) + turn, many);
  };
  curve_point best = middle_of_top(by_pitch, scan(by_pitch, contenders), slack, bits);
  if (yaw_range > 0) {
    const curve_function by_turn = [&](double share) {
      return chance(best.x, lead(best.x) + share * yaw_range, many);
    };
    const curve_point turned =
        middle_of_top(by_turn, scan(by_turn, evenly(-1, 1, 0.25)), slack, bits);
    if (turned.y > best.y + slack) {
      turn = turned.x * yaw_range;
      best = middle_of_top(by_pitch, scan(by_pitch, contenders), slack, bits);
    }
  }
  return {best.x, lead(best.x) + turn, best.y};
}

template <any_shot Shot, solid Shape, intersector<Shape> Rule>
aim_candidate search_aim(const Shot& fired, const Shape& shape, const track& moves, Rule rule,
                         double tolerance) {
  const vec3 center = aim_point(shape, fired.floor);
  const pursuit chase(fired, center, moves);
  std::optional<aim_candidate> found;
  if constexpr (std::same_as<Rule, continuous> && has_cdfs<Shot>) {
    found = search_by_quadrature(fired, shape, moves, tolerance);
  }
  if (!found) {
    // The two arcs through the centre are tried too: a small target can hide between the others.
    std::vector<double> pitches = allowed_pitches(fired);
    for (const arc which : {arc::low, arc::high}) {
      if (const auto pitch = solve_aim(fired, center, moves, which).pitch)
        pitches.push_back(pitch->degrees());
    }
    std::ranges::sort(pitches);
    const auto body = as_rounded(shape);
    const bool symmetric = moves.still() && !shooter_moves(fired);
    found = search_by_sampling(
        [&](double pitch, double yaw, std::uint32_t shots) {
          Shot aimed = fired;
          aimed.pitch = degrees(pitch);
          aimed.yaw = radians(yaw);
          if constexpr (std::same_as<Rule, continuous> && has_cdfs<Shot>) {
            const auto exact = shots > few_shots ? integrate_scene<native_lane<double>>(
                                                       aimed, shape, moves, tolerance)
                                                 : std::nullopt;
            if (exact) return exact->value;
          }
          const trial volley = make_trial<fastest_lane>(aimed, shape, moves, rule, 1e-3);
          if (volley.dimensions == 0) shots = 1;
          return static_cast<double>(count_scrambled(volley, 1, 0, shots)) / shots;
        },
        [&](double pitch) { return chase.at(pitch).yaw; }, pitches,
        symmetric ? 0
                  : std::atan2(body.radius + body.rounding + fired.radius, length(chase.offset())),
        tolerance);
  }
  if (found->chance > 0) return *found;
  const double pitch =
      nearest_pitch(chase, evenly(fired.min_pitch.degrees(), fired.max_pitch.degrees(), 3)).x;
  return {pitch, chase.at(pitch).yaw, 0};
}

}  // namespace detail

/// The allowed aim that hits most often, and its probability by `method`. On a plateau it is the
/// middle, of the lowest one if several tie. Where nothing hits, it is the aim that comes nearest.
/// A standing target is faced squarely; a moving one is led. The shot's own aim is ignored.
template <detail::any_shot Shot, target Target, estimator<Shot, Target> Estimator = automatic<>>
[[nodiscard]] best_shot best_aim(Shot fired, const Target& body, const Estimator& method = {}) {
  detail::validate_shot(fired);
  double tolerance = automatic<>{}.tolerance;
  if constexpr (requires { method.tolerance; }) {
    detail::require_between("tolerance", method.tolerance, 0, 1);
    tolerance = detail::clamped<double>(method.tolerance, 1e-7, 1e-2);
  }
  const auto rule = [&] {
    if constexpr (requires { method.rule; }) {
      return method.rule;
    } else {
      return continuous{};
    }
  }();
  const auto best = detail::search_aim(fired, detail::shape_of(body),
                                       detail::track(body, fired.max_frames), rule, tolerance);
  fired.pitch = std::clamp(degrees(best.pitch), fired.min_pitch, fired.max_pitch);
  fired.yaw = radians(best.yaw);
  return {fired.pitch, fired.yaw, method.probability(fired, body)};
}

}  // namespace tickarc
