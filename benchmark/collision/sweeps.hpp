#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tickarc/collision/intersector.hpp>

namespace tickarc::bench {

/// In tenths of a game unit, which suits the peers' fixed tolerances.
inline constexpr cylinder player{{0, 200, 0}, 3.5, 13.7};

/// Too many for a branch predictor to learn.
inline constexpr std::size_t sweep_count = 32'768;

using fractions = std::vector<std::optional<double>>;

struct sweep_set {
  std::string name;
  std::vector<moving_sphere> balls;
  fractions truth;  ///< The certified verdict, and the fraction by bisection.
};

/// One frame of a bullet that starts outside the player and passes close by, in any direction.
std::vector<moving_sphere> game_like_sweeps(std::size_t count);

/// "game": as above. "rim": those that enter the corner between the rounded rim and a square one.
const std::vector<sweep_set>& sweep_sets();

/// Sets the counters: verdicts that are wrong, in percent, and the worst error of a fraction.
void report_errors(benchmark::State& state, const sweep_set& set, const fractions& answers);

/// Registers NAME/game and NAME/rim for `first_contact(ball)`.
template <class F>
void add_sweeps(const std::string& name, const F& first_contact) {
  for (const sweep_set& set : sweep_sets()) {
    benchmark::RegisterBenchmark((name + "/" + set.name).c_str(),
                                 [&set, first_contact](benchmark::State& state) {
                                   fractions answers(set.balls.size());
                                   for ([[maybe_unused]] auto pass : state) {
                                     for (std::size_t i = 0; i < answers.size(); ++i)
                                       answers[i] = first_contact(set.balls[i]);
                                     benchmark::DoNotOptimize(answers.data());
                                     benchmark::ClobberMemory();
                                   }
                                   report_errors(state, set, answers);
                                 });
  }
}

/// The player, as a value that the compiler cannot fold into the code.
inline cylinder opaque_player() {
  cylinder body = player;
  benchmark::DoNotOptimize(body);
  return body;
}

template <intersector<cylinder> Rule>
void add_rule(const std::string& name, Rule rule) {
  add_sweeps(name, [rule, body = opaque_player()](const moving_sphere& ball) {
    return rule.first_contact(ball, body);
  });
}

void add_certified();
void add_bullet();
void add_fcl();

}  // namespace tickarc::bench
