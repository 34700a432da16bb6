// The steps of docs/tutorial.md: a crossbow against a sentry, in metres and 60 frames a second.

// [start]
#include <cstdio>
#include <string>
#include <vector>

#include <tickarc/collision/sweep.hpp>
#include <tickarc/combat.hpp>

namespace ta = tickarc;
using namespace ta::literals;
// [/start]

int main() {
  // [sweep]
  const ta::capsule body{.base = {0, 30, 0}, .radius = 0.25, .height = 1.5};
  const ta::moving_sphere step{{0, 29.6, 1}, {0, 30.35, 0.98}, 0.02};  // From, to and radius.
  const auto touch = ta::sweep(step, body);
  if (touch) std::printf("touches after %.2f of the frame\n", touch->fraction);
  // [/sweep]

  // [shot]
  constexpr double fps = 60;
  ta::dynamic_shot bolt{.flight = {.gravity = 9.8 / (fps * fps)},
                        .muzzle = {0, 0, 1.5},
                        .speed = 45 / fps,
                        .radius = 0.02};
  const ta::trace_point last = ta::trace(bolt).back();
  std::printf("lands %.1f away, after %.1f frames\n", last.forward, last.frame);
  // [/shot]

  // [aim]
  const ta::aim_solution aim = ta::center_aim(bolt, body);
  if (!aim.pitch) return 1;  // Out of reach.
  bolt.pitch = *aim.pitch;
  bolt.yaw = aim.yaw;
  std::printf("aim %.2f degrees up\n", bolt.pitch.degrees());
  // [/aim]

  // [spread]
  bolt.aim_error = ta::normal_spread{0.4_deg};
  const ta::automatic quick{.tolerance = 2e-3};
  const ta::estimate chance = ta::outcomes(bolt, body, quick).hit;
  std::printf("hits %.3f, give or take %.3f\n", chance.value, chance.error);
  // [/spread]

  // [scene]
  ta::scene yard{.parts = {{"head", ta::sphere{{0, 30, 1.65}, 0.15}, 2.5}, {"body", body}},
                 .health = 100,
                 .cover = {ta::box{.center = {0, 28, 0.5}, .size = {1.5, 0.5, 1}}}};
  ta::projectile_attack crossbow{.shot = bolt, .damage = 40};
  const ta::event met = ta::first_event(crossbow, yard);
  std::printf("without spread: %s, in frame %d\n", std::string(name_of(met.kind)).c_str(),
              met.frame);
  const ta::attack_odds odds = ta::outcomes(crossbow, yard, quick);
  std::printf("hits %.2f, the head %.2f; mean damage %.0f\n", odds.hit.value,
              odds.part("head").value, odds.mean_damage.value);
  // [/scene]

  // [best]
  yard.moves = {{0.6, ta::steady_path{}}, {0.4, ta::delayed_path{{0.05, 0, 0}, 20}}};
  crossbow.shot.max_pitch = 10_deg;  // No lobs, which also shortens the search.
  const ta::best_attack best = ta::best_aim(crossbow, yard, ta::quantity::mean_damage, quick);
  std::printf("aim %.1f degrees up: hits %.2f, mean damage %.0f\n", best.pitch.degrees(),
              best.odds.hit.value, best.odds.mean_damage.value);
  // [/best]

  // [kill]
  const std::vector<int> frames{0, 90, 180, 270, 360, 450};
  const ta::kill_distribution kill = ta::attacks_to_kill(best.odds, frames, 100);
  std::printf("the first bolt kills %.2f of sentries; %.2f outlive all six\n", kill.by_shot[0],
              kill.survival);
  // [/kill]
  return touch && met.kind == ta::event_kind::cover && best.pitch > bolt.pitch ? 0 : 1;
}
