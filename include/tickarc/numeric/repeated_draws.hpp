#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <cstddef>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

// The sum and the greatest of independent draws from one distribution over 0, 1, 2 and so on.
namespace tickarc::detail {

using distribution = std::vector<double>;

template <class Number>
constexpr Number whole_power(Number base, int exponent) noexcept {
  Number result(1);
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (exponent % 2 == 1) result *= base;
  }
  return result;
}

inline distribution greatest_of_draws(distribution one, int draws) {
  double below = 0;
  double all_below = 0;
  for (double& chance : one) {
    if (chance == 0) continue;
    below += chance;
    const double all_within = whole_power(below, draws);
    chance = all_within - std::exchange(all_below, all_within);
  }
  return one;
}

/// Stockham's form of the fast Fourier transform. The size must be a power of two.
inline void fourier_transform(std::vector<std::complex<double>>& values) {
  const std::size_t half = values.size() / 2;
  std::vector<std::complex<double>> next(values.size());
  for (std::size_t run = 1; run <= half; run *= 2) {
    for (std::size_t first = 0; first < half; first += run) {
      const auto turn = std::polar(
          1.0, std::numbers::pi * static_cast<double>(first) / static_cast<double>(half));
      for (std::size_t i = first; i < first + run; ++i) {
        next[first + i] = values[i] + values[i + half];
        next[first + i + run] = (values[i] - values[i + half]) * turn;
      }
    }
    values.swap(next);
  }
}

/// Of so many draws, and of one from `other` unless that is empty.
inline distribution sum_by_transform(const distribution& one, int draws,
                                     const distribution& other = {}) {
  const std::size_t size =
      (one.size() - 1) * static_cast<std::size_t>(draws) + (std::max<std::size_t>)(other.size(), 1);
  const auto spectrum_of = [&](const distribution& chances) {
    std::vector<std::complex<double>> made(chances.begin(), chances.end());
    made.resize(std::bit_ceil(size));
    fourier_transform(made);
    return made;
  };
  auto spectrum = spectrum_of(one);
  for (auto& term : spectrum) term = std::conj(whole_power(term, draws));
  if (!other.empty()) {
    std::ranges::transform(spectrum, spectrum_of(other), spectrum.begin(),
                           [](auto term, auto factor) { return term * std::conj(factor); });
  }
  fourier_transform(spectrum);
  distribution sum(size);
  for (std::size_t i = 0; i < size; ++i) {
    const double chance = spectrum[i].real() / static_cast<double>(spectrum.size());
    sum[i] = chance > 1e-15 ? chance : 0;  // Less is the transform's rounding.
  }
  return sum;
}

/// A sum above `most` counts as `most`. No single draw may be above it.
inline distribution sum_of_draws(const distribution& one, int draws, std::size_t most) {
  const auto capped = [&](distribution sum) {
    if (sum.size() > most + 1) {
      sum[most] = std::accumulate(sum.begin() + static_cast<std::ptrdiff_t>(most), sum.end(), 0.0);
      sum.resize(most + 1);
    }
    return sum;
  };
  const std::size_t size = (one.size() - 1) * static_cast<std::size_t>(draws) + 1;
  const auto values = std::ranges::count_if(one, [](double chance) { return chance > 0; });
  // Two transforms cost about as much as this many passes of vectorised multiplying and adding.
  constexpr std::size_t transform_passes = 1000;
  if (static_cast<std::size_t>(values * draws) * (std::min)(size, most) >
      transform_passes * (std::min)(size, 16 * most)) {
    if (size <= 8 * most) return capped(sum_by_transform(one, draws));
    // Capping the halves keeps every transform short.
    return capped(sum_by_transform(sum_of_draws(one, draws / 2, most), 2,
                                   draws % 2 == 1 ? one : distribution{}));
  }
  distribution sum = one;
  for (int drawn = 1; drawn < draws; ++drawn) {
    distribution next(sum.size() + one.size() - 1);
    for (std::size_t value = 0; value < one.size(); ++value) {
      if (const double chance = one[value]; chance > 0) {
        for (std::size_t i = 0; i < sum.size(); ++i) next[value + i] += chance * sum[i];
      }
    }
    sum = capped(std::move(next));
  }
  return sum;
}

}  // namespace tickarc::detail
