#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

#include <tickarc/numeric/random_bits.hpp>

namespace tickarc::detail {

inline constexpr std::size_t most_lattice_dimensions = 4;

struct lattice_point {
  std::array<double, most_lattice_dimensions> shares;
  double weight;
};

/// The size and the stride of a lattice, whose point i is i (1, stride, stride^2, ...) / size.
inline std::pair<std::size_t, std::size_t> lattice_of(std::size_t dimensions, std::size_t least) {
  using entry = std::pair<std::size_t, std::size_t>;
  if (dimensions == 0) return {1, 0};
  if (dimensions <= 2) {
    entry fibonacci{5, 3};
    while (fibonacci.first < least)
      fibonacci = {fibonacci.first + fibonacci.second, fibonacci.first};
    return fibonacci;
  }
  // Korobov's. Of all strides that sum the weights exactly, each has the least P2 in four
  // dimensions.
  constexpr std::array<entry, 11> korobov{{{89, 41},
                                           {151, 22},
                                           {251, 97},
                                           {409, 76},
                                           {661, 39},
                                           {1069, 494},
                                           {1733, 769},
                                           {2803, 1060},
                                           {4547, 386},
                                           {7369, 3172},
                                           {11923, 5496}}};
  return *std::ranges::lower_bound(korobov.begin(), korobov.end() - 1, least, {}, &entry::first);
}

/// A randomly shifted lattice on the unit cube, of at least `least` points; but beyond two
/// dimensions it has at most 11,923. Sidi's sin^2 substitution makes the integrand periodic, so
/// that the error for a smooth one falls far faster than with Sobol's points. It also takes points
/// far into every tail. The weights sum to 1, and the rule is unbiased.
inline std::vector<lattice_point> shifted_lattice(std::size_t dimensions, std::size_t least,
                                                  std::uint64_t key) {
  const auto [size, stride] = lattice_of(dimensions, least);
  const auto count = static_cast<double>(size);
  constexpr double turn = 2 * std::numbers::pi;
  std::vector<lattice_point> points(size, {{}, 1 / count});
  std::uint64_t step = 1;
  for (std::size_t axis = 0; axis < dimensions; ++axis, step = step * stride % size) {
    const double shift = to_share(derive_key(key, axis));
    for (std::size_t i = 0; i < size; ++i) {
      const double even = std::fmod(static_cast<double>(i * step % size) / count + shift, 1.0);
      points[i].shares[axis] = even - std::sin(turn * even) / turn;
      points[i].weight *= 1 - std::cos(turn * even);
    }
  }
  return points;
}

}  // namespace tickarc::detail
