#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

namespace tickarc::detail {

/// A Clenshaw-Curtis rule on [0, 1]. Its nodes are listed as 0, 1, the rest of those of the rule
/// with half as many cells, and its own. So doubling a rule only appends to what is known.
class chebyshev_rule {
 public:
  static constexpr std::size_t most_cells = 64;

  /// What a node's value adds to the integral, and to three Chebyshev coefficients that estimate
  /// its error. They are spread over the top quarter of the degrees: a kink midway between two
  /// nodes cancels out of the very last ones.
  using shares = std::array<double, 4>;

  static constexpr std::size_t padding = 8;

  std::vector<double> where;  ///< And then `padding` zeros.
  std::vector<shares> weights;

  /// From 1 to most_cells.
  static const chebyshev_rule& with(std::size_t cells) {
    static const auto rules = [] {
      std::vector<chebyshev_rule> all;
      for (std::size_t i = 1; i <= most_cells; ++i) all.push_back(chebyshev_rule(i));
      return all;
    }();
    return rules[cells - 1];
  }

  [[nodiscard]] std::size_t size() const noexcept { return weights.size(); }
  [[nodiscard]] std::size_t cells() const noexcept { return size() - 1; }

 private:
  explicit chebyshev_rule(std::size_t cells) {
    const auto count = static_cast<double>(cells);
    std::vector<double> cosines(2 * cells);
    for (std::size_t i = 0; i < cosines.size(); ++i)
      cosines[i] = std::cos(std::numbers::pi * static_cast<double>(i) / count);
    const auto add = [&](std::size_t i) {
      const auto coefficient = [&](std::size_t degree) {
        return cosines[degree * i % cosines.size()] / count * (i % cells == 0 ? 1 : 2) *
               (degree % cells == 0 ? 0.5 : 1);
      };
      double weight = 0;
      for (std::size_t k = 0; k <= cells; k += 2)
        weight += coefficient(k) / (1 - static_cast<double>(k * k));
      where.push_back((1 - cosines[i]) / 2);
      // At the nodes, a degree above `cells` looks like the one as far below it.
      weights.push_back({weight, coefficient(cells),
                         coefficient(cells + (std::max<std::size_t>)(1, cells / 8)),
                         coefficient(cells + (std::max<std::size_t>)(2, cells / 4))});
    };
    add(0);
    add(cells);
    std::size_t step = std::size_t{1} << std::countr_zero(cells);
    for (std::size_t i = step; i < cells; i += step) add(i);
    for (; step > 1; step /= 2) {
      for (std::size_t i = step / 2; i < cells; i += step) add(i);
    }
    where.resize(size() + padding);
  }
};

}  // namespace tickarc::detail
