// What does a scene cost, and how does that grow with lanes, threads, cover and samples?
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <tickarc/combat.hpp>
#include <tickarc/combat/scene_file.hpp>

#include "probability/baseline.hpp"
#include "support/peak_memory.hpp"
#include "support/ratios.hpp"

namespace tickarc::bench {
namespace {

constexpr std::uint64_t samples = 1U << 17U;

std::string example_path(const std::string& name) {
  return TICKARC_EXAMPLES_DIR "/scenes/" + name + ".json";
}

/// With one pellet, so that exactly `samples` are flown.
scene_file example(const std::string& name) {
  scene_file file = read_scene(example_path(name));
  file.attack.pellets = 1;
  return file;
}

template <class Lane>
void fire(benchmark::State& state, const scene_file& file) {
  const sobol<continuous, Lane> method{.tolerance = 0, .samples = samples};
  for ([[maybe_unused]] auto iteration : state) {
    state.counters["hits"] = outcomes(file.attack, file.scene, method).hit.value;
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(samples));
}

/// The rifle's scene, with crates in a ring about it that the shots pass between.
scene_file among_crates(int count) {
  scene_file file = example("rifle");
  const vec3 muzzle = file.attack.shot.muzzle;
  const double range = length(first_event(file.attack, file.scene).position - muzzle);
  for (int i = 0; i < count; ++i) {
    const double along = (i + 0.5) / count;
    const double side = 2.4 * i;
    const vec3 place{0.2 * std::cos(side), along, 0.2 * std::sin(side)};
    file.scene.cover.emplace_back(
        box{muzzle + place * range, vec3{1, 1, 1} * range / 50, radians(side)});
  }
  return file;
}

template <class Work>
double seconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  benchmark::DoNotOptimize(work());
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// One thread and two take turns, as in the probability benchmark.
void threads(benchmark::State& state) {
  const scene_file file = example("rifle");
  for ([[maybe_unused]] auto iteration : state) {
    for (const unsigned count : {1U, 2U}) {
      const sobol<> method{.tolerance = 0, .samples = 32 * samples, .threads = count};
      state.counters[std::to_string(count)] +=
          seconds_of([&] { return outcomes(file.attack, file.scene, method).hit.value; });
    }
  }
}
BENCHMARK(threads)->Iterations(20)->Repetitions(1)->UseRealTime();

/// One of the shotgun's pellets, under its aim error, with five draws: its cone and a spread of
/// speed, or else an axis spread.
void five_draws(benchmark::State& state) {
  scene_file coned = example("shotgun");
  scene_file boxed = coned;
  coned.attack.shot.speed_spread = uniform_spread{0.05};
  boxed.attack.shot.cones.clear();
  boxed.attack.shot.axis_spread = triangular_spread{0.05};
  const auto time = [](const scene_file& file, const auto& method) {
    return 1e9 * seconds_of([&] { return outcomes(file.attack, file.scene, method).hit.value; });
  };
  for ([[maybe_unused]] auto iteration : state) {
    state.counters["cone"] = time(coned, automatic{});
    state.counters["cone_sobol"] = time(coned, sobol{.tolerance = 1e-4, .samples = 1U << 29U});
    state.counters["axis"] = time(boxed, automatic{});
  }
}
BENCHMARK(five_draws)->Iterations(1)->Repetitions(1);

void memory(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    for (const std::string count : {"3000000", "30000000"}) {
      state.counters[count] = peak_megabytes({TICKARC_COMMAND, "scene", example_path("rifle"),
                                              "--estimator=monte-carlo", "--samples=" + count});
    }
  }
}
BENCHMARK(memory)->Iterations(1)->Repetitions(1);

void baseline_sample(benchmark::State& state) {
  baseline shots(1);
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(shots.sample());
}
BENCHMARK(baseline_sample);

/// Each scene once: all its answers to 1e-4, and its best aim for mean damage to 1e-3.
void reference_scenes(benchmark::State& state, const std::filesystem::path& folder) {
  std::vector<double> answers;
  double dearest_aim = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.path().extension() != ".json") continue;
      const scene_file file = read_scene(entry.path());
      answers.push_back(1e9 *
                        seconds_of([&] { return outcomes(file.attack, file.scene).hit.value; }));
      const double aim =
          1e9 * seconds_of([&] {
            return best_aim(file.attack, file.scene, quantity::mean_damage, automatic{1e-3}).pitch;
          });
      dearest_aim = std::max(dearest_aim, aim / answers.back());
      state.counters[entry.path().stem().string()] = answers.back() / 1e9;
    }
  }
  double logarithms = 0;
  for (const double one : answers) logarithms += std::log(one);
  state.counters["mean"] = std::exp(logarithms / static_cast<double>(answers.size()));
  state.counters["worst"] = std::ranges::max(answers);
  state.counters["aim"] = dearest_aim;
}

}  // namespace
}  // namespace tickarc::bench

int main(int argc, char** argv) {
  using namespace tickarc::bench;
  const auto add = [](const std::string& name, auto work, const auto& argument) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the registry owns it.
    return benchmark::RegisterBenchmark(name.c_str(), work, argument);
  };
  std::vector<ratio> ratios;
  for (const std::string name : {"bow", "rifle", "shotgun", "mortar"}) {
    add(name, fire<tickarc::fastest_lane>, example(name));
    add(name + "_one_lane", fire<double>, example(name));
    ratios.push_back(
        {"a sample of the " + name + ", in baseline samples", name, "baseline_sample"});
    ratios.push_back({"its gain from SIMD", name + "_one_lane", name, 3});
  }
  add("cover", fire<tickarc::fastest_lane>, among_crates(100));
  add("cover_x10", fire<tickarc::fastest_lane>, among_crates(1000));
  ratios.push_back({"a scene with ten times the cover, time", "cover_x10", "cover", {}, 3});
  ratios.push_back({"a scene's gain from two threads", "threads#1", "threads#2", 1.8});
  ratios.push_back(
      {"a scene with ten times the samples, memory", "memory#30000000", "memory#3000000", {}, 1.1});
  ratios.push_back({"a cone, a spread of speed and an aim error to 1e-4, in baseline samples",
                    "five_draws#cone", "baseline_sample"});
  ratios.push_back({"its gain over sobol", "five_draws#cone_sobol", "five_draws#cone"});
  ratios.push_back({"an axis spread and an aim error, in baseline samples", "five_draws#axis",
                    "baseline_sample"});
  if (const std::filesystem::path folder = TICKARC_DATA_DIR "/scenes"; exists(folder)) {
    add("reference", reference_scenes, folder)->Iterations(1)->Repetitions(10);
    ratios.push_back({"the reference scenes to 1e-4, geometric mean, in baseline samples",
                      "reference#mean",
                      "baseline_sample",
                      {},
                      25'000});
    ratios.push_back({"the same, worst", "reference#worst", "baseline_sample", {}, 500'000});
    ratios.push_back({"their best aim to 1e-3, worst, in answers", "reference#aim", "", {}, 30});
  }
  return run(argc, argv, ratios);
}
