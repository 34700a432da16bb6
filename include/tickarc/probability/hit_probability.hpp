#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/split_by_frame.hpp>
#include <tickarc/probability/estimate.hpp>
#include <tickarc/probability/quadrature.hpp>
#include <tickarc/probability/sobol.hpp>

namespace tickarc {

/// The default estimator: quadrature where it applies, and Sobol's points elsewhere. In a scene it
/// crowds them along the edges between outcomes.
template <class Rule = continuous>
struct automatic {
  double tolerance = 1e-4;  ///< From 1e-10 to 1.

  std::uint64_t seed = 0;
  unsigned threads = 1;  ///< 0 is one for each core. Quadrature needs only one.
  Rule rule{};

  template <detail::any_shot Shot, detail::target_or_scene Target>
  [[nodiscard]] estimate probability(const Shot& fired, const Target& body) const {
    const detail::sampling_plan plan = detail::sampler_traits<automatic>::plan(*this);
    if constexpr (std::same_as<Rule, continuous>) {
      const auto integrated = detail::integrate_if_suited(fired, body, plan.tolerance);
      if (integrated) return *integrated;
    }
    if constexpr (detail::planar_problem<Shot, Target>) {
      return sobol<Rule>{.tolerance = tolerance, .seed = seed, .threads = threads, .rule = rule}
          .probability(fired, body);
    } else {
      return detail::sample_hit_probability(*this, fired, detail::as_scene(body));
    }
  }
};

template <class Rule>
struct detail::sampler_traits<automatic<Rule>> {
  using lane_type = native_lane<double>;

  /// About half a minute's work, and enough for a shotgun with aim error at the default tolerance.
  static constexpr std::uint64_t most_samples = 1U << 29U;

  static sampling_plan plan(const automatic<Rule>& method) {
    require_between("tolerance", method.tolerance, least_tolerance, 1);
    return {method.tolerance, most_samples, method.seed, method.threads, false, true};
  }
};

namespace detail {

/// The lane in which an estimator runs quadrature where that applies; void if it never does.
template <class Estimator>
struct integrating_lane : std::type_identity<void> {};
template <>
struct integrating_lane<automatic<>> : std::type_identity<native_lane<double>> {};
template <class Lane>
struct integrating_lane<quadrature<Lane>> : std::type_identity<Lane> {};

}  // namespace detail

/// The chance that a shot touches a target before it ends.
template <detail::any_shot Shot, detail::target_or_scene Target, class Estimator = automatic<>>
[[nodiscard]] estimate hit_probability(const Shot& fired, const Target& body,
                                       const Estimator& method = {}) {
  static_assert(detail::holds<estimator<Estimator, Shot, Target>>,
                "an estimator needs estimate probability(shot, target) const");
  detail::validate_shot(fired);
  if constexpr (estimator<Estimator, Shot, Target>) return method.probability(fired, body);
  return {};
}

/// Element n is the chance that the first touch comes during frame n, counted from 1. Each running
/// sum is within the estimator's error, and the last is the chance that hit_probability()
/// estimates.
template <detail::any_shot Shot, detail::target_or_scene Target, class Estimator = automatic<>>
[[nodiscard]] std::vector<double> hit_probability_by_frame(const Shot& fired, const Target& body,
                                                           const Estimator& method = {}) {
  if constexpr (detail::sampling_estimator<Estimator> && !detail::planar_problem<Shot, Target>) {
    auto found = detail::sample_hits(method, fired, detail::as_scene(body),
                                     {detail::total_index::hit, true});
    if (found.mean.by_frame.empty()) return {0};
    return std::move(found.mean.by_frame);
  } else {
    using integrating_lane = typename detail::integrating_lane<Estimator>::type;
    if constexpr (lane<integrating_lane> && detail::planar_problem<Shot, Target> &&
                  detail::may_be_planar<Shot>) {
      detail::validate_shot(fired);
      detail::require_between("tolerance", method.tolerance, detail::least_tolerance, 1);
      // Only a path needs a table of frames.
      const Shot flown =
          detail::is_moving<Target> ? detail::with_enough_frames(fired, body) : fired;
      auto found = detail::integrate_by_frame<integrating_lane>(
          flown, detail::shape_of(body), detail::track(body, flown.max_frames), method.tolerance);
      if (found) return std::move(*found);
    }
    const estimate total = hit_probability(fired, body, method);
    Shot cut_short = fired;
    cut_short.max_frames_binds = true;
    // A sampler fires the same shots each time, so its sums reach the total exactly.
    const double slack = total.converged && total.method == "quadrature" ? total.error / 4 : 0;
    int last = detail::frames_allowed(fired);
    if constexpr (detail::planar_problem<Shot, Target>) {
      last = detail::with_enough_frames(fired, body).max_frames;
    }
    return detail::split_by_frame(total.value, slack, last, [&](int frames) {
      cut_short.max_frames = frames;
      return hit_probability(cut_short, body, method).value;
    });
  }
}

}  // namespace tickarc
