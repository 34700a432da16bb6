#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>
#include <type_traits>

#include <tickarc/core/lane.hpp>
#include <tickarc/core/power_series.hpp>

namespace tickarc::detail {

/// The bits of a lane's numbers.
template <lane V>
struct float_layout {
  using T = scalar_of<V>;
  static constexpr bool single = sizeof(T) == 4;
  using word = std::conditional_t<single, std::uint32_t, std::uint64_t>;
  using words = typename lane_traits<V>::template rebind<word>;
  static constexpr int digits = std::numeric_limits<T>::digits - 1;
  static constexpr auto one = std::bit_cast<word>(T{1});
  /// A small whole number that is added to this shows in the sum's lowest bits.
  static constexpr T shifter = T{1.5} * static_cast<T>(word{1} << digits);
};

/// log2 |x|, for a finite x. Zero and subnormal numbers come out at about the least exponent.
template <lane V>
V binary_log(const V& x) noexcept {
  using layout = float_layout<V>;
  using T = scalar_of<V>;
  using word = typename layout::word;
  using words = typename layout::words;
  constexpr auto root_half = std::bit_cast<word>(std::numbers::sqrt2_v<T> / 2);

  // |x| = 2^scale m with m near 1, and log m = 2 artanh((m - 1) / (m + 1)).
  const auto bits = std::bit_cast<words>(abs(x));
  const words biased = (bits + words(layout::one - root_half)) >> layout::digits;
  const V m = std::bit_cast<V>(bits + words(layout::one) - (biased << layout::digits));
  const V scale = std::bit_cast<V>(biased + words(std::bit_cast<word>(layout::shifter))) -
                  V(layout::shifter + static_cast<T>(layout::one >> layout::digits));
  const V s = (m - V(1)) / (m + V(1));
  return scale + s * power_series<layout::single ? 4 : 10>(s * s, [](std::size_t i) {
                   return 2 * std::numbers::log2e / static_cast<double>(2 * i + 1);
                 });
}

/// 2^x, for x from -120 to 120.
template <lane V>
V binary_exp(const V& x) noexcept {
  using layout = float_layout<V>;
  using words = typename layout::words;
  const V shifted = x + V(layout::shifter);
  const V rest =
      power_series<layout::single ? 8 : 14>(x - (shifted - V(layout::shifter)), [](std::size_t i) {
        double term = 1;
        for (; i > 0; --i) term *= std::numbers::ln2 / static_cast<double>(i);
        return term;
      });
  return std::bit_cast<V>((std::bit_cast<words>(shifted) << layout::digits) + words(layout::one)) *
         rest;
}

/// The two halves of signed_power(), for a caller that has many values to take through each.
template <lane V>
V log_of_power(const V& x, double exponent) noexcept {
  return greater(splat<V>(exponent) * binary_log(x), V(-120));
}
template <lane V>
V power_from_log(const V& x, const V& logarithm) noexcept {
  // The sign comes last: for AVX-512, Clang 19 miscompiles a select between x and copysign(y, x).
  return copysign(select(x == V(0), V(0), binary_exp(logarithm)), x);
}

/// |x|^exponent with the sign of x, for |x| <= 1 and a finite exponent that is not negative.
/// Results below 2^-120 come out as that, clear of subnormal numbers.
///
/// A spread spends its time here. With no special values to allow for, this takes half the
/// instructions of xsimd's exp and log.
template <lane V>
V signed_power(const V& x, double exponent) noexcept {
  return power_from_log(x, log_of_power(x, exponent));
}

}  // namespace tickarc::detail
