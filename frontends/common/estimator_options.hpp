#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>

#include "common/command.hpp"

namespace tickarc::frontend {

/// The page asks for no other estimator or hit rule, and its first load is smaller without them.
#ifdef __EMSCRIPTEN__
inline constexpr bool has_other_estimators = false;
#else
inline constexpr bool has_other_estimators = true;
#endif

/// The most error of one bullet's random samples, times the root of their number: a 99% interval.
inline constexpr double binomial_error = 1.35;
/// The same for an attack's. Its 99.9% interval is up to 2, and its own estimate varies by half.
inline constexpr double replicated_error = 3.2;

struct estimator_options {
  std::string estimator = "auto";
  std::optional<double> tolerance;
  std::optional<std::uint64_t> samples{};
  std::uint64_t seed = 0;

  [[nodiscard]] bool is_automatic() const { return estimator == "auto" && !samples; }

  /// Too few samples for Sobol's points are drawn at random, unless `sobol` was named.
  [[nodiscard]] bool draws_at_random() const {
    constexpr std::uint64_t least_for_sobol = 4096;
    return estimator == "monte-carlo" ||
           (estimator == "auto" && samples && *samples < least_for_sobol);
  }

  /// As many as were asked for, or as the tolerance takes with one of the errors above.
  [[nodiscard]] std::optional<std::uint64_t> random_samples(double error) const {
    if (samples || !tolerance) return samples;
    return static_cast<std::uint64_t>((std::min)(std::ceil(std::pow(error / *tolerance, 2)), 1e10));
  }
};

inline void add_threads_option(command sub, unsigned& threads) {
  sub.add("--threads", threads, "0: one for each core").between(0, 1024);
}

inline void add_estimator_options(command sub, estimator_options& options, unsigned& threads) {
  sub.choice("--estimator", options.estimator, {"auto", "quadrature", "sobol", "monte-carlo"},
             "auto takes the fastest that applies");
  sub.add("--tolerance", options.tolerance, "The error allowed in a probability; default 1e-4")
      .between(1e-10, 1);
  sub.add("--samples", options.samples, "For sobol and monte-carlo").between(1, 1e10);
  sub.add("--seed", options.seed, "For sobol and monte-carlo");
  add_threads_option(sub, threads);
}

}  // namespace tickarc::frontend
