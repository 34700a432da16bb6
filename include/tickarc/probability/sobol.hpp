#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include <tickarc/collision/continuous.hpp>
#include <tickarc/core/parallel.hpp>
#include <tickarc/core/stop.hpp>
#include <tickarc/numeric/sobol_sequence.hpp>
#include <tickarc/probability/detail/planar_frames.hpp>
#include <tickarc/probability/detail/sampling/planar_sampler.hpp>
#include <tickarc/probability/detail/sampling/sampler_traits.hpp>
#include <tickarc/probability/estimate.hpp>

namespace tickarc {
namespace detail {

/// The hits among points `first` to `end` of one scrambling. `first` starts a block.
inline unsigned count_scrambled(const hit_counter& shots, std::uint64_t key, std::uint32_t first,
                                std::uint32_t end) {
  bit_block bits;
  unsigned count = 0;
  for (; first < end; first += block_size) {
    throw_if_stopped();
    for (std::size_t d = 0; d < shots.dimensions; ++d) {
      sobol_dimension_at(d).fill_scrambled(bits[d], first / block_size, derive_key(key, d));
    }
    count += shots.count_hits(bits, (std::min<std::size_t>)(block_size, end - first));
  }
  return count;
}

inline constexpr std::size_t scramblings = 16;

/// Student's 99% interval over the scramblings. They can all agree by chance, as they must at 0
/// and 1, so it is widened by the chance that every point would miss, one time in 200.
inline estimate pool(const std::array<unsigned, scramblings>& hits, double points) {
  constexpr double t = 2.946712883;
  constexpr auto count = static_cast<double>(scramblings);
  const double mean = std::accumulate(hits.begin(), hits.end(), 0.0) / count;
  double squares = 0;
  for (const unsigned one : hits) squares += (one - mean) * (one - mean);
  const double scatter = t * std::sqrt(squares / (count - 1) / count);
  return {mean / points, std::hypot(scatter, std::log(200) / count) / points, true, "sobol"};
}

inline estimate sample_evenly(const hit_counter& shots, double tolerance, std::uint64_t samples,
                              std::uint64_t seed, unsigned threads) {
  require_between("threads", threads, 0, thread_limit);
  if (shots.dimensions == 0) {
    return {static_cast<double>(count_scrambled(shots, seed, 0, 1)), 0, true, "sobol"};
  }
  const auto most = static_cast<std::uint32_t>(samples / (scramblings * block_size) * block_size);
  std::array<unsigned, scramblings> hits{};
  for (std::uint32_t first = 0, end = block_size;; first = end, end *= 2) {
    end = (std::min)(end, most);
    // A short round is over before a thread could start.
    parallel_for(scramblings, end - first < 4 * block_size ? 1 : threads, [&](std::size_t i) {
      hits[i] += count_scrambled(shots, derive_key(seed, i), first, end);
    });
    estimate result = pool(hits, end);
    result.error += shots.rounding;
    result.converged = result.error <= tolerance;
    if (result.converged || end == most) return result;
  }
}

}  // namespace detail

/// Fires evenly spread shots, from 16 scramblings of Sobol's sequence, and doubles their number
/// until the error is within the tolerance. Works with any flight, spread, rule and target.
/// A seed gives the same result on any number of threads.
template <class Rule = continuous, class Lane = fastest_lane>
struct sobol {
  double tolerance = 1e-4;  ///< From 0, which uses every sample, to 1.
  /// The most that it fires, from 4,096 to 1e10; but each move of a scene gets at least 16.
  std::uint64_t samples = 1U << 25U;
  std::uint64_t seed = 0;
  unsigned threads = 1;  ///< 0 is one for each core.
  Rule rule{};

  template <detail::any_shot Shot, detail::target_or_scene Target>
  [[nodiscard]] estimate probability(const Shot& fired, const Target& body) const {
    if constexpr (detail::planar_problem<Shot, Target>) {
      static_assert(intersector<Rule, detail::shape_type<Target>>,
                    "the rule has no first_contact() for the target's shape");
      const detail::sampling_plan plan = detail::sampler_traits<sobol>::plan(*this);
      return detail::sample_with_enough_frames(fired, body, [&](const Shot& flown) {
        const auto shots = detail::make_hit_counter<Lane>(
            flown, detail::shape_of(body), detail::track(body, flown.max_frames), rule, tolerance);
        return detail::sample_evenly(shots, plan.tolerance, plan.samples, plan.seed, plan.threads);
      });
    } else {
      return detail::sample_hit_probability(*this, fired, detail::as_scene(body));
    }
  }
};

template <class Rule, class Lane>
struct detail::sampler_traits<sobol<Rule, Lane>> {
  using lane_type = typename scene_lane<Lane>::type;

  static sampling_plan plan(const sobol<Rule, Lane>& method) {
    require_between("tolerance", method.tolerance, 0, 1);
    require_between("samples", static_cast<double>(method.samples), scramblings * block_size,
                    sample_limit);
    return {method.tolerance, method.samples, method.seed, method.threads};
  }
};

}  // namespace tickarc
