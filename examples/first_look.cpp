// The README's example: where an archer should aim.

#include <cstdio>

#include <tickarc/combat.hpp>

namespace ta = tickarc;
using namespace ta::literals;

int main() {
  // [first]
  const ta::scene foe{.parts = {{"head", ta::sphere{{0, 30, 1.65}, 0.15}, 2.5},
                                {"body", ta::capsule{{0, 30, 0}, 0.25, 1.5}}}};
  ta::projectile_attack bow{
      .shot = {.flight = {.gravity = 0.003}, .muzzle = {0, 0, 1.5}, .speed = 1}, .damage = 40};
  bow.shot.aim_error = ta::normal_spread{0.4_deg};
  const auto best = ta::best_aim(bow, foe, ta::quantity::mean_damage, ta::automatic{1e-2});
  std::printf("aim %.1f degrees up: hits %.2f\n", best.pitch.degrees(), best.odds.hit.value);
  // [/first]
  return best.odds.hit.value > 0.3 ? 0 : 1;
}
