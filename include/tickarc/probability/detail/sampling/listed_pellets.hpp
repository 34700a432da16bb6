#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include <tickarc/probability/detail/sampling/scene_sampler.hpp>

// A pellet that draws only from lists, such as a measured pattern, can leave in few ways. All are
// flown at each aim error, so the attack's chances there are exact, and only the errors are
// sampled.
namespace tickarc::detail {

/// Beyond this many ways a pellet's chances are smooth enough in the aim error for a lattice.
inline constexpr std::size_t most_listed_ways = 128;

/// In how many ways a pellet can leave at one aim error; 0 if that is more than the most.
template <lane V>
std::size_t listed_ways(const launcher<V>& spreads) noexcept {
  std::size_t ways = 1;
  for (std::size_t d = 0; d < spreads.dimensions(false); ++d) {
    ways *= spreads.listed_values(d);
    if (ways > most_listed_ways) return 0;
  }
  return ways;
}

/// Fills the first draws, so that their lists give the values of the way with this number.
template <lane V>
void pick_way(const launcher<V>& spreads, std::size_t way, std::span<bit_column> draws) noexcept {
  for (std::size_t d = 0; d < draws.size(); ++d) {
    const std::size_t values = (std::max<std::size_t>)(spreads.listed_values(d), 1);
    draws[d].fill(
        static_cast<std::uint32_t>(((std::uint64_t{2} * (way % values) + 1) << 31U) / values));
    way /= values;
  }
}

/// As scene_sampler::count(), over the aim errors, of which each has this weight.
template <lane V>
void collect_listed_pellets(const sampling_problem<V>& problem, const projectile_group& group,
                            std::uint32_t first, std::uint32_t end, double weight,
                            attack_collector& collector) {
  const launcher<V>& spreads = problem.scene->spreads;
  const std::size_t own = spreads.dimensions(false);
  scene_sampler<V> sampler(problem);
  const auto bits = std::make_unique<bit_block>();
  const auto net = std::make_unique<sobol_net>();
  net->reset(2, first, end - first);
  // For each aim error of a block, the key of each way; and how many errors have had those keys.
  std::vector<std::vector<double>> endings(block_size, std::vector<double>(problem.ways));
  std::map<std::vector<double>, double> errors_with;
  for (std::uint32_t block = 0; first < end; ++block, first += block_size) {
    const std::size_t size = (std::min<std::size_t>)(block_size, end - first);
    for (std::size_t d = 0; d < 2; ++d) {
      net->fill_scrambled((*bits)[own + d], d, block, derive_key(group.key, d));
    }
    for (std::size_t way = 0; way < problem.ways; ++way) {
      pick_way(spreads, way, std::span(*bits).first(own));
      const block_column& keys = sampler.fly(group, *bits, size);
      for (std::size_t i = 0; i < size; ++i) endings[i][way] = keys[i];
    }
    // Neighbouring errors mostly end alike.
    for (std::size_t i = 0, run = 0; i < size; i = run) {
      while (run < size && endings[run] == endings[i]) ++run;
      std::ranges::sort(endings[i]);
      errors_with[endings[i]] += static_cast<double>(run - i);
    }
  }
  for (const auto& [keys, errors] : errors_with) {
    keyed_sums counts;
    for (const double key : keys) counts.add(static_cast<std::int64_t>(key), 1.0);
    collector.add(counts, static_cast<double>(keys.size()), weight * errors);
  }
}

}  // namespace tickarc::detail
