#include <cstdio>
#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include <tickarc/collision/batch.hpp>
#include <tickarc/collision/sweep.hpp>

namespace ta = tickarc;

int main() {
  // [one]
  const ta::cylinder body{.base = {0, 20, 0}, .radius = 0.35, .height = 1.37};
  const glm::vec3 from(0.1, 19, 1.6);
  const glm::vec3 to(0.1, 21, 1.4);
  const auto hit = ta::sweep(ta::moving_sphere(from, to, 0.2), body);
  if (hit) std::printf("at %.3f of the frame, normal z %.2f\n", hit->fraction, hit->normal.z);
  // [/one]

  // [many]
  const std::vector<ta::moving_sphere> balls{{from, to, 0.2}, {from, to, 0.05}};
  std::vector<std::optional<double>> fractions(balls.size());
  ta::sweep_all(balls, body, fractions);
  // [/many]
  return hit && hit->feature == ta::feature::rim && fractions[0] && !fractions[1] ? 0 : 1;
}
