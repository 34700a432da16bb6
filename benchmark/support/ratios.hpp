#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tickarc::bench {

/// A figure to print after the benchmarks: the cost of one over the cost of another.
///
/// A name is a benchmark's, with its arguments: "closed_form/1000". Its cost is CPU time (wall time
/// under UseRealTime or UseManualTime) for an iteration, or for an item if it calls
/// SetItemsProcessed; the least, over repetitions. "name#counter" takes a counter instead.
struct ratio {
  std::string label;
  std::string of;
  /// Empty to print the numerator itself: nanoseconds, or the counter.
  std::string over = {};
  std::optional<double> at_least = {};
  std::optional<double> at_most = {};
};

/// The whole of a benchmark program's main: runs what the command line selects, then prints each
/// ratio beside its target. Fails if a ratio names no benchmark; a missed target is only marked.
int run(int argc, char** argv, const std::vector<ratio>& ratios);

}  // namespace tickarc::bench
