#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>
#include <span>
#include <vector>

#include <tickarc/numeric/cell_points.hpp>

#include "support/catch.hpp"

// The cells that strata are made of, and the points within them.
namespace tickarc::test {
namespace {

/// 1 within a ball about (0.4, 0.4, ...), and 0 outside.
template <class Point>
std::uint16_t in_ball(const Point& shares) {
  double square = 0;
  for (const double x : shares) square += (x - 0.4) * (x - 0.4);
  return square < 0.0931 ? 1 : 0;
}

template <std::size_t Dimensions>
void ball_pieces(const detail::bit_block& bits, std::span<detail::piece_value> values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    std::array<double, Dimensions> shares{};
    for (std::size_t d = 0; d < Dimensions; ++d) shares[d] = bits[d][i] * 0x1p-32;
    values[i] = {in_ball(shares), 0};
  }
}

template <std::size_t Dimensions>
std::array<double, Dimensions> corner_of(const typename detail::cell_tree<Dimensions>::cell& one,
                                         std::size_t corner) {
  std::array<double, Dimensions> shares{};
  for (std::size_t d = 0; d < Dimensions; ++d) {
    shares[d] = one.low[d] * 0x1p-31 + std::ldexp(corner >> d & 1, -one.halvings[d]);
  }
  return shares;
}

}  // namespace

TEMPLATE_TEST_CASE_SIG("cells fill the cube, know their corners, and are small on an edge", "",
                       ((std::size_t D), D), 1, 2, 3, 4) {
  for (const int depth : {3, 7, 9}) {
    detail::cell_tree<D> tree(depth, ball_pieces<D>);
    detail::sighting inside{{}, 1};
    inside.place.fill(0x66666666);
    tree.report(inside);
    tree.refine(14, 1 << 20, ball_pieces<D>);
    double volume = 0;
    int wrong_corners = 0;
    int largest_edge = 99;
    tree.for_each_cell([&](std::uint32_t index) {
      const auto& one = tree[index];
      volume += std::ldexp(1, -one.depth);
      for (std::size_t corner = 0; corner < one.corners.size(); ++corner) {
        wrong_corners += one.corners[corner].piece != in_ball(corner_of<D>(one, corner)) ? 1 : 0;
      }
      if (!one.one_piece) largest_edge = std::min<int>(largest_edge, one.depth);
    });
    CAPTURE(depth);
    CHECK(volume == 1);
    CHECK(wrong_corners == 0);
    CHECK(largest_edge == 14);
  }
}

TEST_CASE("a cell's points come in mirrored pairs, and fill every box of a net once") {
  const detail::cell_tree<2>::cell within{.corners = {},
                                          .low = {1U << 30, 3U << 27},
                                          .halvings = {1, 4},
                                          .node = 0,
                                          .intruder = 0,
                                          .depth = 5,
                                          .rank = 0,
                                          .axis = 0,
                                          .one_piece = false};
  for (const int bits : {1, 2, 3, 6, 9}) {
    const auto points = std::make_unique<detail::cell_points>();
    std::vector<std::array<double, 2>> shares;
    for (std::uint32_t first = 0; first < 1U << bits;) {
      points->size = 3;
      const std::uint32_t count = points->add(within, 7, first, 1U << bits);
      for (std::size_t i = 3; i < 3 + count; ++i) {
        shares.push_back({points->bits[0][i] * 0x1p-31 - 1, points->bits[1][i] * 0x1p-28 - 3});
      }
      first += count;
    }
    CAPTURE(bits);
    double asymmetry = 0;
    for (std::size_t i = 0; i < 2 * shares.size(); ++i) {
      asymmetry =
          std::max(asymmetry, std::abs(shares[i / 2][i % 2] + shares[i / 2 ^ 1][i % 2] - 1));
    }
    CHECK(asymmetry < 1e-8);
    for (int across = 0; across <= bits; ++across) {
      std::set<std::array<double, 2>> boxes;
      for (const auto& [x, y] : shares) {
        boxes.insert({std::floor(std::ldexp(x, across)), std::floor(std::ldexp(y, bits - across))});
      }
      CHECK(boxes.size() == shares.size());
    }
  }
}

}  // namespace tickarc::test
