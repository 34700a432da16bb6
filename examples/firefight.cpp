// One scene, asked everything: what a shot meets, its odds, where to aim, and who wins.

#include <cstdio>
#include <vector>

#include <tickarc/combat.hpp>

namespace ta = tickarc;
using namespace ta::literals;

int main() {
  // [scene]
  const ta::scene soldier{
      .parts = {{"head", ta::sphere{{0, 30, 1.65}, 0.13}, 4},
                {"chest", ta::box{.center = {0, 30, 1.1}, .size = {0.5, 0.3, 0.8}, .yaw = 20_deg}},
                {"arm", ta::tilted_capsule{{0.3, 30, 1.4}, {0.4, 29.6, 1.1}, 0.06}, 0.5}},
      .health = 100,
      .moves = {{0.7, ta::steady_path{}}, {0.3, ta::delayed_path{{-0.1, 0, 0}, 1}}},
      .cover = {ta::box{{0, 29, 0.5}, {2, 0.4, 1}}}};
  const ta::shot bullet{.flight = ta::spatial_flight{.gravity = 0.0027},
                        .muzzle = {0, 0, 1.6},
                        .speed = 10,
                        .pitch = -0.5_deg,
                        .cones = ta::cone{0.3_deg, ta::cone_fill::normal}};
  const ta::projectile_attack rifle{.shot = bullet, .damage = 30, .falloff = {{20, 1}, {60, 0.5}}};
  // [/scene]

  // [event]
  const ta::event met = ta::first_event(rifle, soldier);
  if (met.kind == ta::event_kind::part) {
    std::printf("%s in frame %d, at height %.2f, for %d\n", soldier.parts[met.index].name.c_str(),
                met.frame, met.position.z, met.damage);
  }
  // [/event]

  // [odds]
  const ta::automatic rough{.tolerance = 1e-2};
  const ta::attack_odds odds = ta::outcomes(rifle, soldier, rough);
  std::printf("hits %.2f, the head %.2f; mean damage %.0f\n", odds.hit.value,
              odds.part("head").value, odds.mean_damage.value);
  // [/odds]

  // [best]
  const ta::best_attack best = ta::best_aim(rifle, soldier, ta::quantity::mean_damage, rough);
  std::printf("at pitch %.2f and yaw %.2f it is %.0f\n", best.pitch.degrees(), best.yaw.degrees(),
              best.odds.mean_damage.value);
  // [/best]

  // [duel]
  const std::vector<int> frames{0, 6, 12, 18, 24, 30, 36, 42};
  const ta::kill_distribution careful = ta::attacks_to_kill(best.odds, frames, 100);
  const ta::kill_distribution hasty = ta::attacks_to_kill(odds, frames, 100);
  std::printf("a kill takes %.1f shots; aiming wins %.2f of duels, starting 3 frames late\n",
              careful.mean_shots().value_or(0), ta::duel(careful, hasty, -3).win);
  // [/duel]
  return best.odds.mean_damage.value > odds.mean_damage.value ? 0 : 1;
}
