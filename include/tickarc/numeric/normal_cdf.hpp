#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include <tickarc/numeric/signed_power.hpp>

namespace tickarc::detail {

inline double standard_normal_cdf(double z) noexcept {
  return std::erfc(-z / std::numbers::sqrt2) / 2;
}

/// The same for each of many values, to an absolute 1e-13, by Taylor's series about the
/// nearest entry of a table. A convolution asks thousands of times, and std::erfc takes five times
/// as long for relative precision in the tails that it has no use for.
inline void standard_normal_cdf(std::vector<double>& values) {
  constexpr double last = 8;  // Less than 1e-15 lies beyond.
  constexpr double steps_per_unit = 128;
  const auto place = [](std::size_t i) { return static_cast<double>(i) / steps_per_unit - last; };
  static const auto table = [&] {
    std::vector<std::array<double, 2>> entries(2 * static_cast<std::size_t>(last * steps_per_unit) +
                                               1);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const double z = place(i);
      entries[i] = {standard_normal_cdf(z),
                    std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2};
    }
    return entries;
  }();
  for (double& value : values) {
    const double x = value > -last ? lesser(value, last) : -last;
    const auto i = static_cast<std::size_t>(
        static_cast<int>((x + (last + 0.5 / steps_per_unit)) * steps_per_unit));
    const double z = place(i);
    const double h = x - z;
    const auto [share, density] = table[i];
    value = share + density * h *
                        (1 + h * (-z / 2 + h * (1.0 / 6) * (z * z - 1 + h * z * (3 - z * z) / 4)));
  }
}

/// To within 7.5e-8, by Abramowitz and Stegun's 26.2.17. It is never 0 or 1.
template <lane V>
V rough_normal_cdf(const V& z) noexcept {
  const V size = lesser(abs(z), V(7));
  const V t = V(1) / (V(1) + V(0.2316419) * size);
  const V series = power_series<6>(t, [](std::size_t i) {
    return std::array{0.0, 0.319381530, -0.356563782, 1.781477937, -1.821255978, 1.330274429}[i] *
           std::numbers::inv_sqrtpi / std::numbers::sqrt2;
  });
  const V tail = series * binary_exp(size * size * V(-std::numbers::log2e / 2));
  return select(z < V(0), tail, V(1) - tail);
}

/// Right to float's precision, in any type.
template <lane V>
V rough_normal_quantile(const V& share, double sigma = 1) noexcept {
  // The inverse error function, with the coefficients of M. Giles's approximation for float.
  constexpr std::array center{2.81022636e-08,  3.43273939e-07, -3.5233877e-06,
                              -4.39150654e-06, 0.00021858087,  -0.00125372503,
                              -0.00417768164,  0.246640727,    1.50140941};
  constexpr std::array tails{-0.000200214257, 0.000100950558, 0.00134934322,
                             -0.00367342844,  0.00573950773,  -0.0076224613,
                             0.00943887047,   1.00167406,     2.83297682};
  // xsimd 8's log does not compile for AVX-512 without optimisation.
  const V depth = splat<V>(-std::numbers::ln2) * binary_log(V(4) * share * (V(1) - share));
  const mask_of<V> central = depth < V(5);
  const auto polynomial = [](const auto& terms, const V& x) {
    V sum(0);
    for (const double term : terms) sum = sum * x + splat<V>(term);
    return sum;
  };
  V sum = polynomial(center, depth - splat<V>(2.5));
  if (!all(central)) sum = select(central, sum, polynomial(tails, sqrt(abs(depth)) - V(3)));
  return splat<V>(std::numbers::sqrt2 * sigma) * sum * (share + share - V(1));
}

}  // namespace tickarc::detail
