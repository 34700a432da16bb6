#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <vector>

#include "scene/random_scene.hpp"
#include "support/catch.hpp"
#include "support/worst.hpp"

namespace tickarc::test {
namespace {

/// The best of a grid of aims round one, by the lower end of its error.
template <class Estimator>
best_shot best_on_grid(const random_case& given, const objective& wanted, angle pitch, angle yaw,
                       angle step, int steps, const Estimator& method) {
  std::vector<angle> pitches;
  std::vector<angle> yaws;
  for (int i = -steps; i <= steps; ++i) {
    pitches.push_back(std::clamp(pitch + step * i, -90_deg, 90_deg));
    yaws.push_back(yaw + step * i);
  }
  const auto map = aim_map(given.made, given.where, wanted, pitches, yaws, method);
  best_shot best{pitch, yaw, {}};
  for (std::size_t i = 0; i < pitches.size(); ++i) {
    for (std::size_t j = 0; j < yaws.size(); ++j) {
      if (map[i][j].value > best.probability.value) best = {pitches[i], yaws[j], map[i][j]};
    }
  }
  return best;
}

/// Checks how far the best aim of a random scene is below a scan, and returns that in tolerances.
double checked_shortfall(std::uint64_t seed) {
  constexpr sobol<> method{.tolerance = 5e-3};
  const random_case given = random_case_of(seed);
  const objective wanted = seed % 5 == 4 ? objective("part 1") : static_cast<quantity>(seed % 5);
  const best_attack best = best_aim(given.made, given.where, wanted, method);
  const double scale = seed % 5 == 2 ? static_cast<double>(best.odds.by_damage.size() - 1) : 1;
  // The scan closes in from the aim that the scene was built round, and from the one found.
  constexpr monte_carlo<> rough{.samples = 256};
  const dynamic_shot& built = given.made.shot;
  best_shot scanned = best_on_grid(given, wanted, built.pitch, built.yaw, 3_deg, 6, rough);
  scanned =
      best_on_grid(given, wanted, scanned.pitch, scanned.yaw, 1_deg, 2, sobol{.tolerance = 0.05});
  scanned = best_on_grid(given, wanted, scanned.pitch, scanned.yaw, 0.3_deg, 2, method);
  const best_shot beside = best_on_grid(given, wanted, best.pitch, best.yaw, 0.2_deg, 1, method);
  const double top = std::max(scanned.probability.value, beside.probability.value);
  const double shortfall = (top - wanted.of(best.odds).value) / scale / method.tolerance;
  CAPTURE(seed, best.pitch.degrees(), best.yaw.degrees(), scanned.pitch.degrees(),
          scanned.yaw.degrees(), top);
  CHECK(shortfall <= 2);
  return shortfall;
}

}  // namespace

TEST_CASE("best aim is as good as a scan of pitch and yaw", "[survey]") {
  const std::uint64_t count = survey_size(3);
  double worst = 0;
  for (std::uint64_t seed = 0; seed < count; ++seed) worst = worse(worst, checked_shortfall(seed));
  std::cout << count << " scenes, the worst below the scan by " << worst << " tolerances\n";
}

TEST_CASE("best aim allows for the noise of many draws, and of a flat fan of pellets") {
  checked_shortfall(87);
  checked_shortfall(206);
}

TEST_CASE("best aim goes for a likelier move that only the fastest pellets reach") {
  checked_shortfall(1401);
}

TEST_CASE("best aim finds a speck anywhere on the sphere, and takes its middle") {
  const dynamic_shot hitscan{.speed = 8192, .floor = no_floor, .max_frames = 1};
  const best_shot best = best_aim(hitscan, box{{-20, -20, -20}, {1e-4, 1e-4, 1e-4}}, sobol{});
  CHECK(best.probability.value == 1);
  CHECK_THAT(best.yaw.degrees(), within(-135, 5e-5));
  CHECK_THAT(best.pitch.radians(), within(-std::atan(std::sqrt(0.5)), 1e-6));
}

TEST_CASE("best aim finds a speck from a shooter who moves, however that is inherited") {
  for (const vec3 along_aim : {vec3{}, vec3{-2, 3, 1}}) {
    const dynamic_shot fired{.speed = 10,
                             .floor = no_floor,
                             .max_frames = 20,
                             .inherited_velocity = {3, 0, -1},
                             .inherited_along_aim = along_aim};
    const vec3 aim{0.36, 0.8, 0.48};
    const vec3 velocity = aim * (fired.speed + dot(aim, along_aim)) + fired.inherited_velocity;
    const best_shot best = best_aim(fired, box{velocity * 9.5, {1e-3, 1e-3, 1e-3}}, sobol{});
    CHECK(best.probability.value == 1);
    CHECK_THAT(best.pitch.radians(), within(std::asin(aim.z), 1e-4));
    CHECK_THAT(best.yaw.radians(), within(std::atan2(aim.x, aim.y), 1e-4));
  }
}

TEST_CASE("best aim finds the value that a long list has twice") {
  for (const int twice : {-60, -5, 35}) {
    std::vector<angle> yaws{degrees(twice)};
    for (int yaw = -75; yaw < 75; yaw += 5) yaws.push_back(degrees(yaw));
    const dynamic_shot fan{.speed = 5, .floor = no_floor, .yaw_spread = sampled_spread(yaws)};
    const best_shot best = best_aim(fan, box{{0, 300, 0}, {4, 4, 4}}, automatic{1e-3});
    CHECK_THAT(best.yaw.degrees(), within(-twice, 0.4));
    CHECK_THAT(best.probability.value, within(2.0 / 31, 1e-3));
  }
}

TEST_CASE("best aim finds a pinhole between four walls") {
  const dynamic_shot rifle{.muzzle = {0, 0, 1.5}, .speed = 5, .max_frames = 30};
  const auto wall = [](double left, double right, double low, double high) {
    return box{{(left + right) / 2, 10, (low + high) / 2}, {right - left, 0.01, high - low}};
  };
  dice roll(1);
  for (int i = 0; i < 3; ++i) {
    const double x = roll(-0.4, 0.4);
    const double z = roll(1, 2);
    const scene hut{
        {{"door", box{{0, 20, 1.5}, {2, 0.5, 3}}}},
        {},
        {},
        {wall(-9, x, 0, 9), wall(x + 1e-3, 9, 0, 9), wall(-9, 9, 0, z), wall(-9, 9, z + 1e-3, 9)}};
    CHECK(best_aim(rifle, hut).probability.value == 1);
  }
}

TEST_CASE("best aim lobs over a wall, and takes the low arc where both hit") {
  const dynamic_shot mortar{
      .flight = {.gravity = 0.05}, .muzzle = {0, 0, 1}, .speed = 2, .cones = {{cone{0.2_deg}}}};
  scene yard{{{"crate", box{{0, 50, 1}, {3, 3, 2}}}}};
  CHECK(best_aim(mortar, yard, sobol{.tolerance = 1e-3}).pitch < 25_deg);
  yard.cover = {box{{0, 25, 10}, {50, 1, 20}}};
  const best_shot lob = best_aim(mortar, yard, sobol{.tolerance = 1e-3});
  CHECK(lob.pitch > 65_deg);
  CHECK(lob.probability.value > 0.999);
}

TEST_CASE("a long lob beats a short shot that cover lets little of through") {
  const dynamic_shot mortar{
      .flight = {.gravity = 0.01}, .muzzle = {0, 0, 1}, .speed = 2, .cones = {{cone{0.2_deg}}}};
  const scene yard{{{"crate", box{{0, 100, 1}, {6, 6, 2}}}},
                   {},
                   {},
                   {box{{-5.05, 50, 10}, {10, 1, 20}}, box{{5.05, 50, 10}, {10, 1, 20}}}};
  const best_shot best = best_aim(mortar, yard, sobol{.tolerance = 1e-2});
  CHECK(best.pitch > 80_deg);
  CHECK(best.probability.value > 0.99);
}

TEST_CASE("a long lob is tried where its pitches land together, and a rocket that lights late") {
  const dynamic_shot lob{.flight = {.gravity = 0.014},
                         .speed = 4,
                         .pitch = 45_deg,
                         .max_frames = 1000,
                         .pitch_spread = uniform_spread{3_deg}};
  const scene field{.parts = {{"body", box{{0, 1144, 1}, {3, 6, 2}}}},
                    .moves = {{0.7, {}}, {0.3, steady_path{{0, -200, 0}}}}};
  CHECK(best_aim(lob, field, automatic{1e-2}).probability.value >
        hit_probability(lob, field, automatic{1e-2}).value - 0.02);

  struct rocket {
    static void step(spatial_state& state) {
      if (state.frame >= 260) state.velocity += state.velocity * (0.01 / length(state.velocity));
      state.position += state.velocity;
    }
  };
  const projectile_attack made{
      .shot = shot<rocket>{.muzzle = {0, 0, 2}, .speed = 0.1, .max_frames = 1500}, .damage = 10};
  const scene tower{
      {{"head", sphere{{180, 600, 102}, 0.3}, 4}, {"body", sphere{{180, 600, 100.7}, 1}}}};
  CHECK(best_aim(made, tower, quantity::mean_damage).odds.mean_damage.value == 40);
}

TEST_CASE("each objective has its own best aim") {
  const dynamic_attack rifle{
      {.speed = 900, .floor = no_floor, .max_frames = 1, .cones = {{cone{1_deg}}}}, 10};
  const double unit = 100 * std::sin((1_deg).radians());
  const scene body{{{"chest", sphere{{0, 100, 0}, 2 * unit}},
                    {"head", sphere{{0, 80, 60}, unit / 2}, 8},
                    {"foot", sphere{{60, 80, 0}, unit / 10}}},
                   50};
  const sobol<> method{.tolerance = 1e-3};
  CHECK(best_aim(rifle, body, quantity::hit, method).odds.part("chest").value > 0.999);
  CHECK_THAT(best_aim(rifle, body, method).odds.mean_damage.value, within(20, 0.1));
  CHECK_THAT(best_aim(rifle, body, quantity::kill, method).odds.kill.value().value,
             within(0.25, 1e-3));
  CHECK_THAT(best_aim(rifle, body, "foot", method).odds.hit.value, within(0.01, 1e-3));
}

TEST_CASE("a long lob is tried where its spread is no wider at the target") {
  dynamic_shot fired{.flight = {.gravity = 0.01},
                     .muzzle = {0, 0, 1},
                     .speed = 2,
                     .yaw_spread = uniform_spread{2_deg}};
  scene where{{{"ball", sphere{{0, 30, 1}, 1}}}, {}, {}, {box{{1, 27, 1.5}, {2, 0.2, 3}}}};
  CHECK_THAT(best_aim(fired, where, automatic{1e-2}).probability.value,
             within(std::asin(1.0 / 30) / (2_deg).radians(), 0.03));
  // A pattern that is off centre is not wide. Only the rarer move comes out from behind the wall.
  fired.yaw_spread = {};
  fired.cones = {{measured_pattern{{{0_deg, 3_deg}, {0.05_deg, 3_deg}, {0_deg, 3.05_deg}}}}};
  where.cover = {box{{0, 27, 1.5}, {6, 0.2, 3}}};
  where.moves = {{0.2, listed_path{{{0, 0, 0}, {20, 0, 0}}}}, {0.8, steady_path{}}};
  CHECK_THAT(best_aim(fired, where, automatic{1e-2}).probability.value, within(0.8, 0.03));
}

TEST_CASE("best aim searches the likeliest of many moves, and a small part on the second") {
  dynamic_shot fired{.muzzle = {0, 0, 1}, .speed = 10, .max_frames = 50};
  scene runner{{{"ball", sphere{{0, 100, 1}, 0.3}}}};
  for (int i = 0; i <= 40; ++i)
    runner.moves.push_back({i == 4 ? 2.3 : 1, steady_path{{0.2 * (i - 20), 0, 0}}});
  CHECK_THAT(best_aim(fired, runner).probability.value, within(2.3 / 42.3, 1e-9));

  fired.muzzle.z = 1.6;
  const scene ducker{{{"body", box{{0, 30, 0.9}, {0.6, 0.3, 1.8}}},
                      {"eye", sphere{{0.11, 29.8, 1.63}, 0.005}, 10}},
                     {},
                     {{0.6, listed_path{{{0, 0, 0}, {0, 0, -1}}}}, {0.4, steady_path{}}},
                     {box{{0, 29, 0.6}, {3, 0.2, 1.2}}}};
  CHECK_THAT(best_aim(dynamic_attack{fired}, ducker).odds.mean_damage.value, within(4, 1e-9));
}

TEST_CASE("best aim finds a slit that only a band of speeds can pass") {
  dynamic_shot bow{.flight = {.gravity = 0.0027},
                   .muzzle = {0, 0, 1.6},
                   .speed = 1,
                   .pitch = 6.145_deg,
                   .max_frames = 250,
                   .speed_spread = normal_spread{0.1}};
  bow.max_pitch = 45_deg;
  const scene keep{{{"eye", sphere{{0, 100, 1.6}, 0.13}}},
                   {},
                   {},
                   {box{{0, 50, -5.73}, {20, 0.1, 20}}, box{{0, 50, 34.37}, {20, 0.1, 60}}}};
  const sobol<> method{.tolerance = 1e-3};
  const double known = hit_probability(bow, keep, method).value;
  CHECK(known > 0.02);
  CHECK(best_aim(bow, keep, method).probability.value > known - 2e-3);
}

TEST_CASE("best aim covers two dodges that an even spread only just spans") {
  const dynamic_shot fan{.muzzle = {0, 0, 1},
                         .speed = 1.39,
                         .max_frames = 100,
                         .yaw_spread = uniform_spread{5.31_deg}};
  const scene dodger{{{"body", capsule{{0, 40, 0}, 0.3, 1.8}}},
                     {},
                     {{0.83, steady_path{{-0.118, 0, 0}}}, {0.17, steady_path{{0.118, 0, 0}}}}};
  const double whole_body = std::asin(0.3 / 40) / (5.31_deg).radians();
  CHECK_THAT(best_aim(fan, dodger, sobol{.tolerance = 1e-3}).probability.value,
             within(whole_body, 3e-3));
}

TEST_CASE("best aim keeps to the allowed pitches, and comes nearest where nothing hits") {
  const dynamic_shot fired{.speed = 1,
                           .floor = no_floor,
                           .min_pitch = 3_deg,
                           .max_pitch = 3_deg,
                           .pitch_spread = uniform_spread{4_deg}};
  const best_shot held =
      best_aim(fired, box{{50, 0, 0}, {1e-6, 9, 100 * std::tan((1_deg).radians())}},
               sobol{.tolerance = 1e-3});
  CHECK(held.pitch == 3_deg);
  CHECK_THAT(held.probability.value, within(0.25, 1e-3));

  const dynamic_shot weak{.flight = {.gravity = 0.05}, .speed = 1};
  const best_shot hopeless =
      best_aim(weak, scene{{{"body", box{{500, 0, 0}, {1, 1, 1}}}}}, sobol{});
  CHECK(hopeless.probability.value == 0);
  CHECK_THAT(hopeless.pitch.degrees(), within(45, 2));
  const scene apart{{{"nearer", sphere{{30, 0, 1}, 1}}, {"farther", sphere{{-300, 300, 1}, 1}}}};
  CHECK_THAT(best_aim(weak, apart, sobol{}).yaw.degrees(), within(90, 1e-3));
  CHECK_THAT(hopeless.yaw.degrees(), within(90, 1e-6));
}

}  // namespace tickarc::test
