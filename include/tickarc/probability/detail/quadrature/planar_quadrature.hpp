#pragma once

#include <cmath>
#include <concepts>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/quadrature/integrate.hpp>
#include <tickarc/probability/detail/quadrature/moving_integral.hpp>
#include <tickarc/probability/detail/quadrature/standing_integral.hpp>
#include <tickarc/probability/detail/split_by_frame.hpp>
#include <tickarc/probability/estimate.hpp>
#include <tickarc/scene/detail/track.hpp>
#include <tickarc/scene/dynamic_shot.hpp>

// The entry points of quadrature for one planar shot at one upright, round target.
// docs/quadrature.md derives the method.
namespace tickarc::detail {

template <class Shot>
concept has_cdfs = requires(const Shot& fired) {
  requires decltype(offsets_of<angle>(fired.yaw_spread))::has_cdf;
  requires decltype(offsets_of<angle>(fired.pitch_spread))::has_cdf;
  requires decltype(offsets_of<double>(fired.speed_spread))::has_cdf;
};

/// What keeps yaw from being integrated in closed form, or null if nothing does.
template <any_shot Shot>
const char* obstacle_to_quadrature(const Shot& fired) {
  if (shooter_moves(fired)) return "a moving shooter";
  const auto has_samples = [](const auto& spread) {
    bool sampled = false;
    visit_kind(spread, [&]<class Kind>(const Kind& /*kind*/) {
      sampled =
          std::same_as<Kind, sampled_spread<angle>> || std::same_as<Kind, sampled_spread<double>>;
    });
    return sampled;
  };
  if (has_samples(fired.yaw_spread) || has_samples(fired.pitch_spread) ||
      has_samples(fired.speed_spread) || has_samples(fired.aim_error)) {
    return "a spread of samples";
  }
  const auto error = offsets_of<angle>(fired.aim_error);
  return varies(error) && !decltype(error)::has_cdf ? "aim error without a cdf" : nullptr;
}

/// Whether the integrand has steps that nothing announces, so that its error cannot be trusted.
template <any_shot Shot>
bool has_stepped_spread(const Shot& fired) {
  return has_steps(offsets_of<angle>(fired.pitch_spread)) ||
         has_steps(offsets_of<double>(fired.speed_spread)) ||
         has_steps(offsets_of<angle>(fired.aim_error));
}

inline constexpr double least_tolerance = 1e-10;

/// None where quadrature does not apply. A check may give another `method`.
template <class Lane, any_shot Shot, solid Shape>
std::optional<estimate> integrate_scene(const Shot& fired, const Shape& shape, const track& moves,
                                        double tolerance, const field_method& method = integrate) {
  if (obstacle_to_quadrature(fired) != nullptr) return std::nullopt;
  integral total{.value = 1};
  if (!moves.still()) {
    moving_integral<Lane, Shot> hits(fired, as_rounded(shape), moves, tolerance);
    if (hits.applies()) total = hits.within(frames_allowed(fired), tolerance, method);
    if (!hits.applies()) return std::nullopt;
  } else if (const silhouette outline(shape, fired.muzzle, fired.radius); !outline.holds_muzzle()) {
    const auto found = integrate_standing<Lane>(fired, outline, tolerance, method);
    if (!found) return std::nullopt;
    total = *found;
  }
  const double error = lesser(total.error() + quadrature_rounding, 1.0);
  return estimate{clamped(total.value, 0.0, 1.0), error, error <= tolerance, "quadrature"};
}

/// As hit_probability_by_frame(). None where quadrature does not apply, or has no short cut.
template <class Lane, any_shot Shot, solid Shape>
std::optional<std::vector<double>> integrate_by_frame(const Shot& fired, const Shape& shape,
                                                      const track& moves, double tolerance) {
  if (obstacle_to_quadrature(fired) != nullptr || has_stepped_spread(fired)) return std::nullopt;
  const int last = frames_allowed(fired);
  // No hit comes in the first `idle` frames.
  const auto split = [&](auto& hits, double slack, int idle) {
    const auto within = [&](int frames) {
      return frames <= idle ? 0
                            : clamped(hits.within(frames, tolerance, integrate).value, 0.0, 1.0);
    };
    return split_by_frame(within(last), slack, last, within);
  };
  // Two integrations of the same hits differ by less than this.
  const double slack = tolerance / 4;
  if (!moves.still()) {
    moving_integral<Lane, Shot> hits(fired, as_rounded(shape), moves, tolerance);
    if (!hits.applies()) return std::nullopt;
    std::vector<double> chances = split(hits, has_one_trajectory(fired) ? 0 : slack, 0);
    return hits.applies() ? std::optional(std::move(chances)) : std::nullopt;
  }
  const silhouette outline(shape, fired.muzzle, fired.radius);
  if (outline.holds_muzzle()) return std::vector<double>{0, 1};
  if (may_hit_from_behind(fired, outline)) return std::nullopt;
  if (has_one_trajectory(fired)) return single_trajectory(fired, outline).by_frame();
  standing_integral<Lane, Shot> hits(fired, outline, tolerance);
  const double fastest = fired.speed * (1 + offsets_of<double>(fired.speed_spread).high());
  const double unreached = std::ceil(outline.nearest() / greater(fastest, 1e-300)) - 1;
  return split(hits, slack,
               static_cast<int>(clamped<double>(unreached, 0, straight_frames(fired.flight))));
}

}  // namespace tickarc::detail
