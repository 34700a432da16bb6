// Needs what main.cpp needs of a package (C++20, Boost, threads, and xsimd if it is on), and
// compiles in a fraction of the time.

#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdio>

#include <tickarc/collision/minimum_distance.hpp>
#include <tickarc/core/parallel.hpp>
#include <tickarc/core/simd.hpp>

// Two balls move 10 towards a ball of radius 1 that is 5 away. One is a point, and one as large.
int main() {
  namespace ta = tickarc;
  std::array<double, 2> fractions{};
  ta::parallel_for(fractions.size(), 2, [&](std::size_t radius) {
    const ta::moving_sphere ball{{0, 0, 0}, {0, 10, 0}, static_cast<double>(radius)};
    fractions[radius] =
        ta::minimum_distance::first_contact(ball, ta::sphere{{0, 5, 0}, 1}).value_or(1);
  });

  std::printf("contacts at %.4f and %.4f, %s xsimd\n", fractions[0], fractions[1],
              std::same_as<ta::native_lane<double>, double> ? "without" : "with");
  return std::abs(fractions[0] - 0.4) + std::abs(fractions[1] - 0.3) < 1e-6 ? 0 : 1;
}
