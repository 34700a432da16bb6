// Time to a kill and a duel: one side from a scene, with growing spread, and one from known rates.

#include <cmath>
#include <cstdio>
#include <vector>

#include <tickarc/combat.hpp>

namespace ta = tickarc;
using namespace ta::literals;

int main() {
  // [bloom]
  const ta::scene foe{.parts = {{"body", ta::capsule{{0, 20, 0}, 0.3, 1.8}}}};
  ta::projectile_attack carbine{.shot = {.muzzle = {0, 0, 1}, .speed = 100, .max_frames = 1},
                                .damage = 25};
  std::vector<ta::attack_odds> odds;  // Of shots 1 to 3. The last holds for the rest.
  for (const ta::angle spread : {0.2_deg, 0.6_deg, 1_deg}) {
    carbine.shot.aim_error = ta::normal_spread{spread};
    odds.push_back(ta::outcomes(carbine, foe, ta::automatic{.tolerance = 2e-3}));
  }
  const std::vector<int> frames{0, 6, 12, 18, 24, 30, 36, 42, 48, 54};
  const ta::kill_distribution burst = ta::attacks_to_kill(odds, frames, 100);
  std::printf("%.1f shots, or %.0f frames; %.2f survive the magazine\n",
              burst.mean_shots().value_or(0), burst.mean_frame().value_or(0), burst.survival);
  // [/bloom]

  // [rates]
  std::vector<ta::fired_shot> six;
  for (int frame = 0; frame < 120; frame += 20) {  // Flight frames, damage and chance.
    six.push_back({frame, {{1, 100, 0.15}, {1, 50, 0.55}}});
  }
  const ta::kill_distribution revolver = ta::time_to_kill(six, 100);
  // [/rates]

  // [duel]
  const ta::duel_odds fight = ta::duel(burst, revolver, 5);  // It starts 5 frames earlier.
  std::printf("the carbine wins %.2f and loses %.2f\n", fight.win, fight.lose);
  // [/duel]

  // The revolver's second shot kills after one miss and a head, or one body and any hit.
  const double second = 0.3 * 0.15 + 0.55 * 0.7;
  return std::abs(revolver.by_shot[1] - second) < 1e-12 && burst.by_shot[2] == 0 ? 0 : 1;
}
