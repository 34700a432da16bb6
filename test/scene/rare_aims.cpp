// Best aim where the best lies apart from all that the central projectile finds first.
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <boost/math/distributions/normal.hpp>

#include "scene/random_scene.hpp"
#include "support/catch.hpp"

namespace tickarc::test {
namespace {

TEST_CASE("best aim finds a thin pole to burst on, where a wall fills the view with weak bursts") {
  projectile_attack<dynamic_shot> rocket{.shot = {.speed = 100, .floor = no_floor, .max_frames = 2},
                                         .damage = 120,
                                         .blast = {.damage = {{0, 120}, {8, 0}}}};
  // The body is behind a shield that is five ahead of it, and the pole shows past the shield's
  // edge.
  const scene where{.parts = {{"body", sphere{{0, 30, 0}, 0.5}}},
                    .cover = {box{{0, 25, 0}, {2, 0.1, 50}}, box{{0, 37, 0}, {200, 2, 200}},
                              box{{2, 30, 0}, {0.1, 0.1, 4}}}};
  const double gap = std::hypot(1.95, 0.05) - 0.5;
  CHECK_THAT(best_aim(rocket, where).odds.mean_damage.value, within(120 * (1 - gap / 8), 2));
}

TEST_CASE("best aim finds a small part for a pattern that is not centred on the aim") {
  measured_pattern climb;
  for (int i = 0; i < 1100; ++i) climb.shots.push_back({2_deg, degrees(3 + 1e-5 * i)});
  const dynamic_attack rifle{{.speed = 900, .floor = no_floor, .max_frames = 1, .cones = {{climb}}},
                             10};
  const scene boss{{{"body", sphere{{0, 100, 0}, 20}}, {"eye", sphere{{3, 79, 4}, 0.05}, 10}}};
  CHECK_THAT(best_aim(rifle, boss).odds.mean_damage.value, within(100, 0.5));
}

TEST_CASE("best aim goes to a limit of pitch for a part that only the spread's tail reaches") {
  const dynamic_attack rifle{{.speed = 900,
                              .floor = no_floor,
                              .max_frames = 1,
                              .max_pitch = 1_deg,
                              .pitch_spread = normal_spread{1_deg}}};
  const auto board = [](double x, angle low, angle high) {
    const double bottom = 100 * std::tan(low.radians());
    const double top = 100 * std::tan(high.radians());
    return box{{x, 100, (bottom + top) / 2}, {0.3, 1e-6, top - bottom}};
  };
  const scene tower{{{"slit", board(3, 0.8_deg, 0.81_deg)}, {"roof", board(0, 3.3_deg, 5.3_deg)}}};
  const boost::math::normal normal;
  CHECK_THAT(best_aim(rifle, tower, quantity::hit, sobol{.tolerance = 2e-4}).odds.hit.value,
             within(cdf(normal, 4.3) - cdf(normal, 2.3), 4e-4));
}

TEST_CASE("best aim finds a target that only a fast draw of speed reaches") {
  for (const std::vector<double>& draws : {std::vector{0.0, 1.0}, std::vector{1.0}}) {
    const dynamic_attack thrown{{.flight = {.gravity = 0.005},
                                 .muzzle = {0, 0, 1.6},
                                 .speed = 1,
                                 .max_frames = 60,
                                 .speed_spread = sampled_spread(draws)}};
    for (int i = 0; i < 12; ++i) {
      const scene open{{{"ball", sphere{{-19.3 + 3.7 * i, 78.1 + i, 9.2 - 0.6 * i}, 0.3}}}};
      CAPTURE(draws, i);
      CHECK_THAT(best_aim(thrown, open, quantity::hit, automatic{0.01}).odds.hit.value,
                 within(1 / static_cast<double>(draws.size()), 0.01));
    }
  }
}

TEST_CASE("best aim finds a thin part that pokes through cover, and a lethal burst on cover") {
  const dynamic_attack rifle{{.muzzle = {0, 0, 1.6}, .speed = 500, .max_frames = 1}};
  for (const double x : {-1.31, -0.4, 0.77, 1.5}) {
    const scene tank{.parts = {{"hull", box{{0, 33, 1.5}, {4, 4, 3}}},
                               {"barrel", box{{x, 31, 2.16}, {0.03, 2.6, 0.03}}}},
                     .cover = {box{{0, 30, 3}, {10, 0.4, 6}}}};
    CHECK(best_aim(rifle, tank).odds.hit.value == 1);
  }
  const dynamic_attack rocket{.shot = {.muzzle = {0, 0, 1.6}, .speed = 2, .max_frames = 100},
                              .damage = 150,
                              .blast = {.damage = {{0, 120}, {1.5, 100}, {20, 0}}}};
  const scene hiding{.parts = {{"body", sphere{{35.82, 31.88, 3}, 0.4}}},
                     .health = 100,
                     .cover = {box{{20, 30.2, 10}, {120, 0.4, 20}}}};
  CHECK(best_aim(rocket, hiding, quantity::kill).odds.kill.value().value == 1);
}

TEST_CASE("best aim finds a weak spot, though twenty parts as dear are hidden") {
  const dynamic_attack rifle{
      {.muzzle = {0, 0, 1.6}, .speed = 500, .max_frames = 1, .cones = {{cone{0.05_deg}}}}, 10};
  for (const auto& [x, hidden] :
       {std::pair{-1.3, 10.0}, {-0.2, 10}, {0.41, 10}, {1.2, 10}, {-1.3, 5}, {0.41, 5}}) {
    scene tank{{{"hull", box{{0, 33, 1.5}, {4, 4, 3}}}}};
    for (int i = 0; i < 20; ++i) {
      tank.parts.push_back({"inside", sphere{{0.15 * i - 1.5, 33, 1.5}, 0.1}, hidden});
    }
    tank.parts.push_back({"visor", sphere{{x, 31, 1.04}, 0.1}, 5});
    CHECK_THAT(best_aim(rifle, tank, quantity::mean_damage, automatic{0.01}).odds.mean_damage.value,
               within(50, 1));
  }
}

TEST_CASE("best aim finds the strip of a part that is nearer than a step in the falloff") {
  const dynamic_attack rifle{.shot = {.muzzle = {0, 0, 1.6}, .speed = 500, .max_frames = 1},
                             .damage = 100,
                             .falloff = {{32.831, 1}, {32.831, 0.5}}};
  const scene wide{{{"hull", box{{12.72, 33, 1.5}, {4, 4, 3}}}}};
  CHECK(best_aim(rifle, wide).odds.mean_damage.value == 100);
}

TEST_CASE("best aim finds a small step in the falloff, and a blast's inner ring on the floor") {
  dynamic_attack rifle{.shot = {.muzzle = {0, 0, 1.6}, .speed = 500, .max_frames = 1},
                       .damage = 100,
                       .falloff = {{32.096, 1}, {32.096, 0.92}}};
  const scene wide{{{"hull", box{{10.2, 33, 1.5}, {4, 4, 3}}}}};
  CHECK(best_aim(rifle, wide).odds.mean_damage.value == 100);
  rifle.blast = {.damage = {{0, 20}, {3, 0}}};
  CHECK(best_aim(rifle, wide).odds.mean_damage.value == 100);

  const dynamic_attack bomb{
      .shot = rifle.shot, .damage = 50, .blast = {.damage = {{1, 180}, {1, 30}, {6, 30}}}};
  const scene leaning{{{"body", tilted_capsule{{0.9, 20, 1.3}, {3.9, 20, 2.5}, 0.4}}}};
  CHECK(best_aim(bomb, leaning).odds.mean_damage.value == 180);
}

TEST_CASE("best aim finds a rare move that runs up close, and a lob at many light moves") {
  const dynamic_attack spray{
      {.speed = 1, .floor = no_floor, .max_frames = 200, .cones = {{cone{3_deg}}}}};
  const scene scatters{.parts = {{"body", sphere{{0, 60, 0}, 0.7}}},
                       .moves = {{30, steady_path{{0, 0, 0.6}}},
                                 {30, steady_path{{0.571, 0, 0.185}}},
                                 {20, steady_path{{0.353, 0, -0.485}}},
                                 {17, steady_path{{-0.353, 0, -0.485}}},
                                 {3, steady_path{{0.8, -4, 0}}}}};
  CHECK(best_aim(spray, scatters, quantity::hit, automatic{1e-3}).odds.hit.value > 0.028);

  const dynamic_attack mortar{{.flight = {.gravity = 0.01}, .muzzle = {0, 0, 1}, .speed = 1.5}};
  scene dug_in{.parts = {{"body", sphere{{0, 112.97, 1}, 1.5}}},
               .cover = {box{{0, 108.97, 2.5}, {6, 0.2, 5}}}};
  for (const double run : {-1.0, -0.8, 0.8, 1.0})
    dug_in.moves.push_back({1.5, steady_path{{run, 0, 0}}});
  for (const double step : {-0.5, -0.3, -0.1, 0.1, 0.3, 0.5}) {
    dug_in.moves.push_back({1, [step](int frame) { return vec3{frame > 0 ? step : 0, 0, 0}; }});
  }
  CHECK(best_aim(mortar, dug_in, quantity::hit).odds.hit.value > 0.499);
}

TEST_CASE("best aim lays a pattern of stalled shots along a target's later way") {
  measured_pattern row;
  for (int i = -4; i <= 4; ++i) row.shots.push_back({degrees(3 * i), 0_deg});
  const dynamic_attack bubbles{
      {.flight = {.retention = 0.95}, .muzzle = {0, 0, 1}, .speed = 1, .cones = {{row}}}};
  // They stop about 20 ahead. The target waits beside the muzzle, walks there, and then crosses.
  const auto way = [](int frame) {
    return vec3{0.2 * std::clamp(frame - 360, 0, 99), 0.2 * std::clamp(frame - 260, 0, 99), 0};
  };
  const scene where{.parts = {{"body", sphere{{-4.5, 0, 1}, 0.5}}}, .moves = {{1, way}}};
  const automatic quick{2e-3};
  REQUIRE(outcomes(bubbles, where, quick).hit.value > 0.99);
  CHECK(best_aim(bubbles, where, quantity::hit, quick).odds.hit.value > 0.99);
}

}  // namespace
}  // namespace tickarc::test
