// What does one Monte Carlo sample cost, and how does that scale?
#include <benchmark/benchmark.h>

#include <cstdint>

#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/games/splatoon3/weapon.hpp>
#include <tickarc/probability/hit_probability.hpp>
#include <tickarc/probability/monte_carlo.hpp>

#include "probability/baseline.hpp"

namespace tickarc::bench {
namespace {

void baseline_sample(benchmark::State& state) {
  baseline shots(1);
  std::int64_t hits = 0;
  for ([[maybe_unused]] auto iteration : state) hits += shots.sample() ? 1 : 0;
  state.counters["hits"] = static_cast<double>(hits) / static_cast<double>(state.iterations());
}
BENCHMARK(baseline_sample);

/// The baseline's scene under the continuous rule. The arguments are samples and threads.
template <class Lane>
void sample(benchmark::State& state) {
  const auto heavy = splatoon3::weapon("heavy-splatling", "11.2.0").shot(3_deg);
  monte_carlo<continuous, Lane> method{.samples = static_cast<std::uint64_t>(state.range(0)),
                                       .threads = static_cast<unsigned>(state.range(1))};
  for ([[maybe_unused]] auto iteration : state) {
    ++method.seed;
    state.counters["hits"] =
        hit_probability(heavy, splatoon3::cylinder_player({0, 20, 0}), method).value;
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(sample<fastest_lane>)->Name("sample")->Args({1'000'000, 1});
BENCHMARK(sample<float>)->Name("sample_one_lane")->Args({1'000'000, 1});
BENCHMARK(sample<fastest_lane>)
    ->Name("long_run")
    ->ArgsProduct({{10'000'000}, {1, 2}})
    ->UseRealTime();

}  // namespace
}  // namespace tickarc::bench
