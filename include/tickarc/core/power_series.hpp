#pragma once

#include <array>
#include <cstddef>

#include <tickarc/core/lane.hpp>

namespace tickarc::detail {

/// The sum of `term(i) x^i` for i below Count.
template <std::size_t Count, lane V, class Term>
V power_series(const V& x, Term /*term*/) noexcept {
  static constexpr auto terms = [] {
    std::array<scalar_of<V>, Count> values{};
    for (std::size_t i = 0; i < Count; ++i) values[i] = static_cast<scalar_of<V>>(Term{}(i));
    return values;
  }();
  // Even and odd terms apart, so that two chains of multiplications overlap.
  static_assert(Count % 2 == 0);
  const V square = x * x;
  V even(terms[Count - 2]);
  V odd(terms[Count - 1]);
  for (std::size_t i = Count - 2; i > 0; i -= 2) {
    even = even * square + V(terms[i - 2]);
    odd = odd * square + V(terms[i - 1]);
  }
  return even + x * odd;
}

}  // namespace tickarc::detail
