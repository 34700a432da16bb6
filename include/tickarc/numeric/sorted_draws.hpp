#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <tickarc/numeric/random_bits.hpp>

namespace tickarc::detail {

/// The leading bits of independent random shots, as if the shots had been sorted by them.
///
/// The lanes of a batch then fly alike and finish together. Nothing is sorted: the bits name a
/// cell, and each halving of the cells deals their shots to the two halves by tossing coins.
class sorted_draws {
 public:
  sorted_draws(std::uint32_t shots, std::size_t dimensions, std::uint64_t key) noexcept {
    const auto depth = std::min<std::size_t>(std::bit_width(shots / 64), most_bits);
    for (std::size_t bit = 0; bit < depth; ++bit) ++widths_[bit % (std::min)(dimensions, sorted)];

    counts_[0] = shots;
    const std::size_t cells = std::size_t{1} << depth;
    std::uint64_t tosses = 0;
    for (std::size_t span = cells; span > 1; span /= 2) {
      for (std::size_t cell = 0; cell < cells; cell += span) {
        std::uint32_t heads = 0;
        for (std::uint32_t done = 0; done < counts_[cell]; done += 64) {
          const std::uint32_t spare = 64 - std::min<std::uint32_t>(counts_[cell] - done, 64);
          heads += static_cast<std::uint32_t>(std::popcount(derive_key(key, tosses++) >> spare));
        }
        counts_[cell + span / 2] = heads;
        counts_[cell] -= heads;
      }
    }
  }

  /// Puts the leading bits of the next `size` shots in front of their other draws.
  void lead(bit_block& bits, std::size_t size) noexcept {
    // A run is written in whole strides, so its length costs no branch. The next covers the excess.
    constexpr std::size_t stride = 64;
    std::array<std::uint32_t, block_size + stride> cells{};
    for (std::size_t done = 0; done < size;) {
      while (counts_[next_] == 0) ++next_;
      const auto run =
          std::min<std::uint32_t>(counts_[next_], static_cast<std::uint32_t>(size - done));
      for (std::size_t i = 0; i < run; i += stride) std::fill_n(&cells[done + i], stride, next_);
      counts_[next_] -= run;
      done += run;
    }
    for (std::size_t d = 0, used = 0; d < sorted && widths_[d] > 0; used += widths_[d++]) {
      const std::uint32_t width = widths_[d];
      for (std::size_t i = 0; i < block_size; ++i) {
        bits[d][i] = (cells[i] >> used << (32 - width)) | (bits[d][i] >> width);
      }
    }
  }

 private:
  static constexpr std::size_t most_bits = 11;
  static constexpr std::size_t sorted = 3;  // Dimensions.

  std::array<std::uint32_t, sorted> widths_{};
  std::array<std::uint32_t, 1U << most_bits> counts_{};
  std::uint32_t next_ = 0;
};

}  // namespace tickarc::detail
