// What does each hit rule cost, and how often is it wrong?
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <tickarc/collision/batch.hpp>
#include <tickarc/collision/minimum_distance.hpp>
#include <tickarc/collision/sweep.hpp>
#if __has_include(<boost/math/tools/quartic_roots.hpp>)
#include <tickarc/collision/quartic.hpp>
#endif

#include "own_rule/substeps.hpp"
#include "support/ratios.hpp"
#include "sweeps.hpp"

namespace tickarc::bench {
namespace {

template <class T>
fractions time_batch(benchmark::State& state, const std::vector<moving_sphere>& sweeps) {
  std::vector<basic_moving_sphere<T>> balls;
  balls.reserve(sweeps.size());
  for (const moving_sphere& ball : sweeps) balls.push_back(detail::shape_cast<T>(ball));
  std::vector<std::optional<T>> answers(balls.size());
  const auto body = detail::shape_cast<T>(opaque_player());
  for ([[maybe_unused]] auto pass : state) {
    sweep_all(balls, body, answers);
    benchmark::DoNotOptimize(answers.data());
    benchmark::ClobberMemory();
  }
  return {answers.begin(), answers.end()};
}

template <class T>
void add_batch(const std::string& name) {
  for (const sweep_set& set : sweep_sets()) {
    benchmark::RegisterBenchmark((name + "/" + set.name).c_str(), [&set](benchmark::State& state) {
      report_errors(state, set, time_batch<T>(state, set.balls));
    });
  }
}

// Both sizes work through the same sweeps, so that neither finds more of them in a cache.
void batch_of(benchmark::State& state) {
  const auto count = static_cast<std::size_t>(state.range(0));
  static const std::vector<moving_sphere> balls = game_like_sweeps(10 * sweep_count);
  fractions answers(balls.size());
  std::size_t first = 0;
  for ([[maybe_unused]] auto pass : state) {
    sweep_all(std::span(balls).subspan(first, count), player,
              std::span(answers).subspan(first, count));
    benchmark::DoNotOptimize(answers.data());
    first = (first + count) % balls.size();
  }
}
BENCHMARK(batch_of)->Arg(sweep_count)->Arg(10 * sweep_count);

void add_all() {
  add_rule("continuous", continuous{});
  add_certified();
  add_rule("minimum_distance", minimum_distance{});
#if __has_include(<boost/math/tools/quartic_roots.hpp>)
  add_rule("quartic", quartic{});
#endif
  add_rule("two_plane", two_plane{});
  add_rule("interpolated", interpolated{});
  add_rule("discrete", discrete{});
  // [own]
  add_rule("substeps", substeps{});
  // [/own]
  add_batch<double>("batch");
  add_batch<float>("batch_float");
  // With the argument checks, the normal and the feature.
  add_sweeps("sweep", [body = opaque_player()](const moving_sphere& ball) {
    auto hit = sweep(ball, body);
    benchmark::DoNotOptimize(hit);
    return hit ? std::optional(hit->fraction) : std::nullopt;
  });
}

}  // namespace
}  // namespace tickarc::bench

int main(int argc, char** argv) {
  namespace bench = tickarc::bench;
  bench::add_all();
  const std::string batch_of = "batch_of/" + std::to_string(bench::sweep_count);
  std::vector<bench::ratio> ratios{{.label = "sweep: continuous over two_plane",
                                    .of = "continuous/game",
                                    .over = "two_plane/game",
                                    .at_most = 2},
                                   {.label = "sweep: certified over continuous",
                                    .of = "certified/game",
                                    .over = "continuous/game",
                                    .at_most = 2},
                                   {.label = "sweep: scalar over batch, double",
                                    .of = "continuous/game",
                                    .over = "batch/game",
                                    .at_least = 3},
                                   {.label = "sweep: scalar over batch, float",
                                    .of = "continuous/game",
                                    .over = "batch_float/game",
                                    .at_least = 3},
                                   {.label = "sweep: ten times the sweeps",
                                    .of = batch_of + "0",
                                    .over = batch_of,
                                    .at_most = 11}};
#ifdef TICKARC_WITH_bullet
  bench::add_bullet();
  ratios.push_back({.label = "sweep: Bullet over continuous",
                    .of = "bullet/game",
                    .over = "continuous/game",
                    .at_least = 50});
  ratios.push_back({.label = "sweep: Bullet over sweep(), which adds checks, normal and feature",
                    .of = "bullet/game",
                    .over = "sweep/game"});
#endif
#ifdef TICKARC_WITH_fcl
  bench::add_fcl();
  ratios.push_back({.label = "sweep: FCL over sweep()", .of = "fcl/game", .over = "sweep/game"});
#endif
  return bench::run(argc, argv, ratios);
}
