#pragma once

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include <tickarc/collision/continuous.hpp>
#include <tickarc/core/parallel.hpp>
#include <tickarc/numeric/random_bits.hpp>
#include <tickarc/numeric/sorted_draws.hpp>
#include <tickarc/probability/detail/planar_frames.hpp>
#include <tickarc/probability/detail/sampling/planar_sampler.hpp>
#include <tickarc/probability/detail/sampling/sampler_traits.hpp>
#include <tickarc/probability/estimate.hpp>

namespace tickarc {
namespace detail {

/// The distance to the farther end of Wilson's 99% score interval, which keeps a width at 0 and 1.
inline double wilson_error(double share, double samples) noexcept {
  constexpr double z = 2.5758293035489;
  const double pull = z * z / samples;
  const double half_width = std::sqrt(pull * share * (1 - share) + pull * pull / 4);
  return (std::abs(pull * (0.5 - share)) + half_width) / (1 + pull);
}

inline estimate sample_randomly(const hit_counter& shots, std::uint64_t samples, std::uint64_t seed,
                                unsigned threads) {
  constexpr std::uint64_t task_size = 256 * block_size;
  constexpr std::uint64_t order_stream = 5;  // After the five draws' own. Seeds depend on it.
  if (shots.dimensions == 0) samples = 1;
  std::atomic<std::uint64_t> hits{0};
  const auto tasks = static_cast<std::size_t>((samples + task_size - 1) / task_size);
  parallel_for(tasks, threads, [&](std::uint64_t task) {
    const std::uint64_t end = (std::min)(samples, (task + 1) * task_size);
    sorted_draws order(static_cast<std::uint32_t>(end - task * task_size), shots.dimensions,
                       derive_key(seed, task * task_size + order_stream));
    bit_block bits;
    unsigned count = 0;
    for (std::uint64_t first = task * task_size; first < end; first += block_size) {
      for (std::size_t d = 0; d < shots.dimensions; ++d) {
        fill_random(bits[d], derive_key(seed, first + d));
      }
      const auto size =
          static_cast<std::size_t>((std::min<std::uint64_t>)(block_size, end - first));
      order.lead(bits, size);
      count += shots.count_hits(bits, size);
    }
    hits += count;
  });
  const auto total = static_cast<double>(samples);
  const double share = static_cast<double>(hits) / total;
  const double error = shots.dimensions == 0 ? 0 : wilson_error(share, total) + shots.rounding;
  return {share, error, true, "monte-carlo"};
}

}  // namespace detail

/// Fires a fixed number of random shots. Works with any flight, spread, rule and target.
/// A seed gives the same result on any number of threads.
template <class Rule = continuous, class Lane = fastest_lane>
struct monte_carlo {
  std::uint64_t samples = 1'000'000;  ///< From 1 to 1e10.
  std::uint64_t seed = 0;
  unsigned threads = 1;  ///< 0 is one for each core.
  Rule rule{};

  template <detail::any_shot Shot, detail::target_or_scene Target>
  [[nodiscard]] estimate probability(const Shot& fired, const Target& body) const {
    if constexpr (detail::planar_problem<Shot, Target>) {
      static_assert(intersector<Rule, detail::shape_type<Target>>,
                    "the rule has no first_contact() for the target's shape");
      const detail::sampling_plan plan = detail::sampler_traits<monte_carlo>::plan(*this);
      return detail::sample_with_enough_frames(fired, body, [&](const Shot& flown) {
        const auto shots = detail::make_hit_counter<Lane>(
            flown, detail::shape_of(body), detail::track(body, flown.max_frames), rule,
            1 / std::sqrt(static_cast<double>(samples)));
        return detail::sample_randomly(shots, plan.samples, plan.seed, plan.threads);
      });
    } else {
      return detail::sample_hit_probability(*this, fired, detail::as_scene(body));
    }
  }
};

template <class Rule, class Lane>
struct detail::sampler_traits<monte_carlo<Rule, Lane>> {
  using lane_type = typename scene_lane<Lane>::type;

  static sampling_plan plan(const monte_carlo<Rule, Lane>& method) {
    require_between("samples", static_cast<double>(method.samples), 1, sample_limit);
    return {0, method.samples, method.seed, method.threads, true};
  }
};

}  // namespace tickarc
