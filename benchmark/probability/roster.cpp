// What does the whole command cost, from start to exit?
#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>
#include <vector>

#include <tickarc/games/splatoon3/weapon.hpp>

#include "support/peak_memory.hpp"

namespace tickarc::bench {
namespace {

/// `items` is how many a run counts for.
void command(benchmark::State& state, std::vector<std::string> arguments, std::int64_t items = 1) {
  arguments.insert(arguments.begin(), TICKARC_COMMAND);
  arguments.emplace_back("--format=csv");
  for ([[maybe_unused]] auto iteration : state) {
    state.counters["megabytes"] = peak_megabytes(arguments);
  }
  state.SetItemsProcessed(state.iterations() * items);
}

/// The 33 weapons that have one shot(), at 100 distances.
std::vector<std::string> bullet_weapons() {
  std::vector<std::string> line{"hit", "--distance=0.25:25:0.25", "--threads=2"};
  for (const splatoon3::weapon& gun : splatoon3::weapons()) line.push_back(gun.name());
  return line;
}

BENCHMARK_CAPTURE(command, bullets, bullet_weapons())->UseRealTime()->Repetitions(3);
BENCHMARK_CAPTURE(command, roster, {"hit", "--all", "--distance=1:30:1", "--threads=2"})
    ->UseRealTime()
    ->Repetitions(3);
BENCHMARK_CAPTURE(command, matchup,
                  {"matchup", "--all", "--distance=3:30:3", "--skill=average", "--threads=2"})
    ->UseRealTime()
    ->Repetitions(3);
BENCHMARK_CAPTURE(command, distances,
                  {"hit", "heavy-splatling", "--distance=0.1:25:0.1", "--threads=1"})
    ->UseRealTime();
BENCHMARK_CAPTURE(command, distances_x10,
                  {"hit", "heavy-splatling", "--distance=0.01:25:0.01", "--threads=1"})
    ->UseRealTime();
BENCHMARK_CAPTURE(command, samples,
                  {"hit", "heavy-splatling", "--distance=20", "--aim=3", "--estimator=monte-carlo",
                   "--samples=3000000", "--threads=1"},
                  3'000'000)
    ->UseRealTime();
BENCHMARK_CAPTURE(command, samples_x10,
                  {"hit", "heavy-splatling", "--distance=20", "--aim=3", "--estimator=monte-carlo",
                   "--samples=30000000", "--threads=1"},
                  30'000'000)
    ->UseRealTime();
BENCHMARK_CAPTURE(command, splat_aim_error,
                  {"splat", "heavy-splatling", "--distance=20", "--since-jump=0", "--aim-error=1",
                   "--threads=1"})
    ->UseRealTime();

}  // namespace
}  // namespace tickarc::bench
