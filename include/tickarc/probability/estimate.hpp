#pragma once

#include <concepts>
#include <string_view>

namespace tickarc {

/// A probability, and how far it can be trusted.
struct estimate {
  double value = 0;
  /// The true value is within this of `value`: with at least 99% confidence from a sampler, and by
  /// its own error estimate from quadrature.
  double error = 0;
  bool converged = true;  ///< False if the estimator ran out of work before its tolerance.
  /// Which ran: "quadrature", "outlines", "stratified", "sobol" or "monte-carlo"; or "exact" for a
  /// built-in weapon's attack in which nothing is random.
  std::string_view method{};
};

/// As a sampler's lane type: the widest batch, of float where its rounding is small beside the
/// error asked for, and of double elsewhere.
struct fastest_lane {};

/// `method.probability(shot, target)` estimates the chance of a hit. The shot has been checked.
template <class Estimator, class Shot, class Target>
concept estimator = requires(const Estimator& method, const Shot& fired, const Target& body) {
  { method.probability(fired, body) } -> std::convertible_to<estimate>;
};

namespace detail {
inline constexpr double sample_limit = 1e10;
}

}  // namespace tickarc
