#include <cmath>
#include <concepts>
#include <cstdio>

#include <tickarc/tickarc.hpp>

// A level shot, up to 10 degrees to either side, at a ball of radius 1 that is 10 away.
int main() {
  namespace ta = tickarc;
  const ta::shot fired{
      .muzzle = {0, 0, 1}, .speed = 2, .yaw_spread = ta::uniform_spread(ta::degrees(10))};
  const double probability = ta::hit_probability(fired, ta::sphere{{0, 10, 1}, 1}).value;

  std::printf("hit probability %.4f, %s xsimd\n", probability,
              std::same_as<ta::native_lane<double>, double> ? "without" : "with");
  return std::abs(probability - std::asin(0.1) / ta::degrees(10).radians()) < 1e-4 ? 0 : 1;
}
