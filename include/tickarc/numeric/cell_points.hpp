#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <tickarc/numeric/cell_tree.hpp>
#include <tickarc/numeric/sobol_sequence.hpp>

namespace tickarc::detail {

/// Fills a block with points in the cells of a cell_tree. They are Sobol's, with the same random
/// digits added to all of a cell's. Each is followed by its mirror image in the cell's middle, so
/// that the errors of the two cancel on a slope.
class cell_points {
 public:
  bit_block bits;
  std::size_t size = 0;

  [[nodiscard]] bool full() const noexcept { return size + stride > block_size; }

  /// Adds a cell's points from `first` towards `end`, and returns how many fitted. The digits come
  /// from `key` and `key + golden_step`. It must not be full.
  template <class Cell>
  std::uint32_t add(const Cell& within, std::uint64_t key, std::uint32_t first,
                    std::uint32_t end) noexcept {
    const std::size_t place = first % block_size;
    const auto count = static_cast<std::uint32_t>(
        (std::min<std::size_t>)(end - first, (std::min)((block_size - size) / stride * stride,
                                                        block_size - place)));
    const std::array random{mixed(key), mixed(key + golden_step)};
    const std::size_t padded = (count + stride - 1) / stride * stride;
    for (std::size_t d = 0; d < within.low.size(); ++d) {
      auto digits = static_cast<std::uint32_t>(random[d / 2] >> (d % 2 * 32));
      if (first >= block_size) digits ^= point_at(d, first - static_cast<std::uint32_t>(place));
      const std::uint32_t low = 2 * within.low[d];
      const int halvings = within.halvings[d];
      const std::uint32_t* points = &(*table_)[d][place];
      std::uint32_t* placed = &bits[d][size];
      for (std::size_t i = 0; i < padded; ++i) placed[i] = low + ((points[i] ^ digits) >> halvings);
    }
    size += count;
    return count;
  }

 private:
  /// Most cells take fewer points than this. All these are written, in one step with no branch, and
  /// the next cell's overwrite the spare ones.
  static constexpr std::size_t stride = 8;
  using table = std::array<std::array<std::uint32_t, block_size + stride>, most_cell_dimensions>;

  /// Each of Sobol's digits is replaced by the parity of those up to it. That keeps their nets, and
  /// turns the step to each odd point, which is a half, into a reflection.
  static std::uint32_t point_at(std::size_t dimension, std::uint32_t index) noexcept {
    std::uint32_t digits = reverse_bits(sobol_dimension_at(dimension).reversed_point(index));
    for (int span = 1; span < 32; span *= 2) digits ^= digits >> span;
    return digits;
  }

  static const table& first_points() {
    static const table points = [] {
      table made{};
      for (std::size_t d = 0; d < made.size(); ++d) {
        for (std::uint32_t i = 0; i < block_size; ++i) made[d][i] = point_at(d, i);
      }
      return made;
    }();
    return points;
  }

  const table* table_ = &first_points();
};

}  // namespace tickarc::detail
