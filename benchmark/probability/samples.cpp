// What does one Monte Carlo sample cost, and how does that scale?
#include <benchmark/benchmark.h>

#include <chrono>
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

/// The baseline's scene under the continuous rule.
template <class Lane>
double fire(const monte_carlo<continuous, Lane>& method) {
  static const auto heavy = splatoon3::weapon("heavy-splatling", "11.2.0").shot(3_deg);
  return hit_probability(heavy, splatoon3::cylinder_player({0, 20, 0}), method).value;
}

template <class Lane>
void sample(benchmark::State& state) {
  monte_carlo<continuous, Lane> method{.samples = 1'000'000};
  for ([[maybe_unused]] auto iteration : state) {
    ++method.seed;
    state.counters["hits"] = fire(method);
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(method.samples));
}
BENCHMARK(sample<fastest_lane>)->Name("sample");
BENCHMARK(sample<float>)->Name("sample_one_lane");

/// One thread and two take turns, and all their times count. Their fastest would not compare: on a
/// shared host, two cores are seldom quiet at once.
void long_runs(benchmark::State& state) {
  using clock = std::chrono::steady_clock;
  const auto seconds = [](unsigned threads) {
    const auto start = clock::now();
    benchmark::DoNotOptimize(fire(monte_carlo{.samples = 10'000'000, .threads = threads}));
    return std::chrono::duration<double>(clock::now() - start).count();
  };
  for ([[maybe_unused]] auto iteration : state) {
    state.counters["one_thread"] += seconds(1);
    state.counters["two_threads"] += seconds(2);
  }
}
BENCHMARK(long_runs)->Iterations(40)->Repetitions(1)->UseRealTime();

}  // namespace
}  // namespace tickarc::bench
