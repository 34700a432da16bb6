#include "support/ratios.hpp"

int main(int argc, char** argv) {
  constexpr const char* unit = "baseline_sample";
  return tickarc::bench::run(
      argc, argv,
      {{.label = "a baseline sample, ns", .of = unit},
       {.label = "a splatling to 1e-4, mean, in baseline samples", .of = "answer/splatling", .over = unit, .at_most = 500},
       {.label = "the same, worst", .of = "answer/splatling#worst", .over = unit, .at_most = 2500},
       {.label = "Heavy at 18 to 21 to 1e-4, worst", .of = "answer/heavy#worst", .over = unit, .at_most = 2500},
       {.label = "a splatling to 1e-6, over 1e-4", .of = "answer/splatling_fine", .over = "answer/splatling", .at_most = 5},
       {.label = "a shooter, in baseline samples", .of = "answer/shooter", .over = unit, .at_most = 3},
       {.label = "a strafing target to 1e-3, mean, in baseline samples", .of = "answer/strafing", .over = unit, .at_most = 2500},
       {.label = "the same, worst", .of = "answer/strafing#worst", .over = unit, .at_most = 2500},
       {.label = "the same by sobol, mean", .of = "answer/strafing_sobol", .over = unit},
       {.label = "a splatling's best aim, in answers", .of = "answer/best_aim", .over = "answer/splatling", .at_most = 30},
       {.label = "the baseline over a Monte Carlo sample", .of = unit, .over = "sample/1000000/1", .at_least = 10},
       {.label = "gain from SIMD alone, Monte Carlo", .of = "sample_one_lane/1000000/1", .over = "sample/1000000/1"},
       {.label = "gain from SIMD alone, quadrature", .of = "answer/splatling_one_lane", .over = "answer/splatling"},
       {.label = "gain from two threads", .of = "long_run/10000000/1", .over = "long_run/10000000/2", .at_least = 1.8},
       {.label = "the roster on two threads, in baseline samples", .of = "command/roster", .over = unit, .at_most = 5e6},
       {.label = "the roster's memory, MB", .of = "command/roster#megabytes", .at_most = 50},
       {.label = "ten times the distances, time", .of = "command/distances_x10", .over = "command/distances", .at_most = 11},
       {.label = "ten times the samples, time", .of = "command/samples_x10", .over = "command/samples", .at_most = 11},
       {.label = "ten times the samples, memory", .of = "command/samples_x10#megabytes", .over = "command/samples#megabytes", .at_most = 1.1}});
}
