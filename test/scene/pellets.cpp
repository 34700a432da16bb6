#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "scene/random_scene.hpp"
#include "support/catch.hpp"
#include "support/worst.hpp"

namespace tickarc::test {
namespace {

/// A pole that is 2 degrees wide, and too tall to shoot over.
scene pole(int health) {
  return {
      {{"pole", tilted_cylinder{{0, 100, -90}, {0, 100, 90}, 100 * std::sin((1_deg).radians())}}},
      health};
}

dynamic_attack scatter(int pellets, double damage) {
  return {.shot = {.speed = 1000,
                   .floor = no_floor,
                   .max_frames = 1,
                   .yaw_spread = uniform_spread{3_deg}},
          .damage = damage,
          .pellets = pellets};
}

double binomial(int hits, int tries, double chance) {
  double ways = 1;
  for (int i = 0; i < hits; ++i) ways *= (tries - i) / (i + 1.0);
  return ways * std::pow(chance, hits) * std::pow(1 - chance, tries - hits);
}

}  // namespace

TEST_CASE("pellets share the aim error, and are binomial given it") {
  dynamic_attack made = scatter(6, 10);
  made.shot.aim_error = uniform_spread{5_deg};
  made.damage_cap = 35;
  std::vector<double> expected(7);
  constexpr int steps = 10'000;
  for (int i = 0; i < steps; ++i) {
    const double error = 5 * (i + 0.5) / steps;
    const double each = std::clamp(4 - error, 0.0, 2.0) / 6;
    for (int hits = 0; hits <= 6; ++hits) expected[hits] += binomial(hits, 6, each) / steps;
  }
  const attack_odds odds = outcomes(made, pole(30), sobol{.tolerance = 5e-4});
  CHECK(odds.hit.converged);
  CHECK_THAT(odds.hit.value, within(1 - expected[0], odds.hit.error));
  CHECK_THAT(odds.kill.value().value,
             within(1 - expected[0] - expected[1] - expected[2], odds.kill.value().error));
  CHECK_THAT(odds.part("pole").value, within(0.2, odds.part("pole").error));
  REQUIRE(odds.by_damage.size() == 36);
  CHECK_THAT(odds.by_damage[20], within(expected[2], 2 * odds.list_error));
  CHECK_THAT(odds.by_damage[35], within(expected[4] + expected[5] + expected[6], odds.list_error));
}

TEST_CASE("many pellets of great damage are binomial, up to a cap that no count of them deals") {
  dynamic_attack made = scatter(200, 3000);
  made.damage_cap = 70 * 3000 + 1;
  const attack_odds odds = outcomes(made, pole(70 * 3000), automatic{1e-3});
  double fewer = 0;
  for (int hits = 0; hits < 70; ++hits) fewer += binomial(hits, 200, 1.0 / 3);
  CHECK_THAT(odds.kill.value().value, within(1 - fewer, odds.kill.value().error));
  const double exactly = binomial(70, 200, 1.0 / 3);
  CHECK_THAT(odds.by_damage.at(210'000), within(exactly, 2 * odds.list_error));
  CHECK_THAT(odds.by_damage.at(210'001), within(1 - fewer - exactly, odds.list_error));
}

TEST_CASE("pellets that may fall short hit a board as its angles and their speeds say") {
  dynamic_attack made = scatter(5, 10);
  made.shot.speed = 100;
  made.shot.yaw_spread = uniform_spread{30_deg};
  made.shot.speed_spread = uniform_spread{0.2};
  made.shot.aim_error = uniform_spread{20_deg};
  const double right = 100 * std::tan((25_deg).radians());
  const scene board{{{"board", box{{right / 2, 100.5, 0}, {right, 1, 900}}}}};
  // A pellet at a yaw from 0 to 25 degrees hits if its one frame takes it 100 forward.
  constexpr int steps = 200;
  const auto middle = [](int i) { return (i + 0.5) / steps; };
  double hit = 0;
  for (int i = 0; i < steps * steps; ++i) {
    const double pitch = (20_deg).radians() * middle(i / steps);
    const double widest = std::min(25.0, 10 + 40 * middle(i % steps));
    const double high = degrees(widest).radians();
    const double secants = std::asinh(std::tan(high));
    const double each = (1.2 * high - secants / std::cos(pitch)) / 0.4 / (60_deg).radians();
    hit += (1 - std::pow(1 - each, 5)) / (steps * steps);
  }
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const estimate found = outcomes(made, board, automatic{2e-4, seed}).hit;
    CHECK(found.method == "stratified");
    CHECK(found.converged);
    CHECK_THAT(found.value, within(hit, found.error));
  }
}

TEST_CASE("pellets of a measured pattern are binomial at each aim error") {
  dynamic_attack made{.shot = {.speed = 1000, .floor = no_floor, .max_frames = 1}, .pellets = 4};
  made.shot.cones = {{measured_pattern{{{0_deg, 0_deg}, {1_deg, 0_deg}, {-2_deg, 0_deg}}}}};
  made.shot.yaw_spread = sampled_spread<angle>{{0_deg, 0.5_deg}};
  made.shot.aim_error = uniform_spread{0.2_deg};
  // A wall takes all that go over 0.1 degrees to the right: three of the six ways, and a fourth in
  // a quarter of the attacks.
  const double edge = 100 * std::tan((0.1_deg).radians());
  const scene where{{{"wall", box{{edge + 50, 100, 0}, {100, 1e-9, 100}}}}, 4};
  const attack_odds odds = outcomes(made, where, automatic{3e-4});
  CHECK(odds.hit.converged);
  CHECK_THAT(odds.part("wall").value, within(0.75 / 2 + 0.25 * 2 / 3, odds.part("wall").error));
  CHECK_THAT(odds.kill.value().value, within(0.75 / 16 + 0.25 * 16 / 81, odds.kill.value().error));
  CHECK_THAT(std::accumulate(odds.by_damage.begin(), odds.by_damage.end(), 0.0), within(1, 1e-9));
}

TEST_CASE("a head start's error counts once, however many pellets there are") {
  const dynamic_attack made{.shot = {.flight = {.quadratic_drag = 0.002},
                                     .muzzle = {0, 0, 1},
                                     .speed = 3,
                                     .max_frames = 100,
                                     .speed_spread = uniform_spread{0.03},
                                     .aim_error = normal_spread{0.02_deg},
                                     .cones = {{cone{0.1_deg}}}},
                            .pellets = 30};
  CHECK(outcomes(made, sphere{{0, 100, 1}, 0.1}, automatic{1e-2}).hit.converged);
}

TEST_CASE("pellets share the target's move") {
  scene where = pole(20);
  where.moves = {{1, steady_path{}}, {3, steady_path{{1000, 0, 0}}}};
  const attack_odds odds = outcomes(scatter(2, 10), where);
  CHECK_THAT(odds.kill.value().value, within(0.25 / 9, odds.kill.value().error));
  CHECK_THAT(odds.mean_damage.value, within(0.25 * 20 / 3, odds.mean_damage.error));
}

TEST_CASE("pellets with no spread of their own hit together or not at all") {
  dynamic_attack made = scatter(4, 10);
  made.shot.aim_error = std::exchange(made.shot.yaw_spread, {});
  const attack_odds odds = outcomes(made, pole(40));
  CHECK_THAT(odds.by_damage.at(40), within(1.0 / 3, 1e-4));
  CHECK_THAT(odds.by_damage.at(0), within(2.0 / 3, 1e-4));
}

TEST_CASE("a narrow pattern under a wide aim error is not missed") {
  dynamic_attack made = scatter(3, 10);
  made.shot.yaw_spread = {};
  made.shot.cones = {{cone{0.001_deg}}};
  made.shot.aim_error = uniform_spread{20_deg};
  const double half = (0.5_deg).radians();
  const estimate found = outcomes(made, sphere{{0, 100, 0}, 100 * std::sin(half)},
                                  sobol{.tolerance = 2e-4, .samples = 1U << 22U})
                             .hit;
  CHECK_THAT(found.value, within(std::numbers::pi * 0.25 / 1600, found.error));
}

TEST_CASE("a weak spot is not missed for sharing its name with the rest") {
  dynamic_attack made = scatter(2, 10);
  made.shot.yaw_spread = {};
  made.shot.cones = {{cone{0.001_deg}}};
  made.shot.aim_error = normal_spread{3_deg};
  const scene wall{
      {{"body", sphere{{0, 100, 0}, 0.3}, 10}, {"body", box{{0, 101, 0}, {200, 1, 200}}}}, 100};
  const double truth = 1 - std::exp(-std::pow(0.003 / (3_deg).radians(), 2) / 2);
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const estimate kill = outcomes(made, wall, automatic{1e-3, seed}).kill.value();
    CHECK_THAT(kill.value, within(truth, kill.error + 2e-5));
  }
}

TEST_CASE("a rare aim error of a list, and a kill that takes every pellet, are not passed over") {
  dynamic_attack made = scatter(1, 1);
  made.shot.yaw_spread = {};
  made.shot.cones = {{cone{2_deg}}};
  std::vector<angle> errors(21, 5_deg);
  std::fill_n(errors.begin(), 10, -5_deg);
  errors[10] = 0_deg;
  made.shot.aim_error = sampled_spread<angle>(errors);
  for (std::uint64_t seed = 4; seed < 6; ++seed) {
    const estimate hit = outcomes(made, sphere{{0, 100, 0}, 4}, automatic{1e-4, seed}).hit;
    CHECK_THAT(hit.value, within(1.0 / 441, hit.error));
  }

  // The chance is the integral, over the aim error, of two discs' overlap to the power 60.
  made.pellets = 60;
  made.shot.aim_error = normal_spread{2_deg};
  const scene ball{{{"ball", sphere{{0, 100, 0}, 3.6}}}, 60};
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const estimate kill =
        aim_map(made, ball, quantity::kill, {0_deg}, {0_deg}, automatic{1e-3, seed})[0][0];
    CHECK_THAT(kill.value, within(0.00255, kill.error));
    const estimate sampled =
        outcomes(made, ball, sobol{.tolerance = 5e-3, .seed = seed}).kill.value();
    CHECK_THAT(sampled.value, within(0.00255, sampled.error));
  }
}

TEST_CASE("a patch of aim errors is not lost among others at which half of the pellets hit") {
  // At each aim error a ball takes about half of the cone, and at 0 and 0 one fills it.
  dynamic_attack made = scatter(2, 1);
  made.shot.yaw_spread = no_spread{};
  made.shot.cones = {{cone{1_deg}}};
  std::vector<angle> errors(12, -5_deg);
  errors.insert(errors.end(), 12, 5_deg);
  errors.push_back(0_deg);
  made.shot.aim_error = sampled_spread<angle>(errors);
  scene where{.parts = {}, .health = 2};
  for (const angle pitch : {-5_deg, 0_deg, 5_deg}) {
    for (const angle yaw : {-5_deg, 0_deg, 5_deg}) {
      const angle size = pitch == 0_deg && yaw == 0_deg ? 2_deg : 0.7_deg;
      where.parts.push_back(
          {"ball", sphere{aim_direction(pitch, yaw) * 100, 100 * std::sin(size.radians())}});
    }
  }
  const double both =
      std::pow((1 - std::cos((0.7_deg).radians())) / (1 - std::cos((1_deg).radians())), 2);
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const estimate kill = outcomes(made, where, automatic{1e-3, seed}).kill.value();
    CHECK_THAT(kill.value, within(both + (1 - both) / (25 * 25), kill.error));
  }
}

TEST_CASE("few random samples of pellets still have a useful error") {
  dynamic_attack made = scatter(8, 1);
  made.shot.aim_error = normal_spread{1_deg};
  CHECK(outcomes(made, pole(1), monte_carlo{.samples = 100}).hit.error < 0.05);
}

TEST_CASE("a set number of samples is shared out, and a kill's error covers a rare kill") {
  dynamic_attack made = scatter(8, 10);
  made.shot.yaw_spread = {};
  made.shot.cones = {{cone{0.3_deg}}};
  made.shot.aim_error = normal_spread{8_deg};
  scene where{{{"body", capsule{{0, 30, -0.9}, 0.4, 1.8}}}, 80};
  const estimate truth = outcomes(made, where, automatic{1e-3}).kill.value();
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const estimate kill =
        outcomes(made, where, sobol{.tolerance = 0, .samples = 4096, .seed = seed}).kill.value();
    CHECK_THAT(kill.value, within(truth.value, kill.error + truth.error));
  }
  made.shot.cones = {{cone{1_deg}}};
  where.health = 50;
  CHECK(outcomes(made, where, sobol{.tolerance = 0, .samples = 1U << 23U}).hit.error < 2e-3);
}

TEST_CASE("what lone pellets met and the lattice lacks counts in full") {
  const auto estimates = [](double part, double error) {
    detail::scene_estimates made;
    made.mean.totals.push_back(part);
    made.errors.assign(made.mean.totals.size(), 0);
    made.errors.back() = error;
    made.widen(1e-5, 0);
    return made;
  };
  // The witnesses' own error is larger than all that they saw, and must not excuse a 0.
  const detail::scene_estimates witness = estimates(3e-5, 4e-5);
  CHECK(detail::overlooked(estimates(0, 0), witness) >= 3e-5);
  CHECK(detail::overlooked(estimates(2.5e-5, 0), witness) == 0);
}

TEST_CASE("lone pellets that met something very rare do not keep an answer from converging") {
  const auto [made, where] = random_case_of(650);
  CHECK(outcomes(made, where, automatic{1e-2, 650'007}).hit.converged);
}

TEST_CASE("a long distribution is summed by transform to what direct sums give") {
  dice roll(1);
  std::vector<double> one(3000);
  for (double& chance : one) chance = roll();
  const double total = std::accumulate(one.begin(), one.end(), 0.0);
  for (double& chance : one) chance /= total;
  std::vector<double> expected(5001);
  for (std::size_t a = 0; a < one.size(); ++a) {
    for (std::size_t b = 0; b < one.size(); ++b)
      expected[std::min<std::size_t>(a + b, 5000)] += one[a] * one[b];
  }
  const std::vector<double> found = detail::sum_of_draws(one, 2, 5000);
  REQUIRE(found.size() == expected.size());
  double worst = 0;
  for (std::size_t i = 0; i < found.size(); ++i)
    worst = worse(worst, std::abs(found[i] - expected[i]));
  CHECK(worst < 1e-12);
}

TEST_CASE("many draws under a low cap are summed in short transforms") {
  // A draw is 0, or else any of 1 to n. Then k that are not 0 sum to at most n in C(n, k) ways.
  constexpr int n = 2000;
  constexpr int draws = 45;
  constexpr double some = 0.05;
  std::vector<double> one(n + 2, some / n);
  one.front() = 1 - some;
  one.back() = 0;
  double below = 0;
  double term = std::pow(1 - some, draws);
  for (int k = 0; k <= draws; ++k) {
    below += term;
    term *= (draws - k) / (k + 1.0) * some / (1 - some) * (n - k) / (k + 1.0) / n;
  }
  const std::vector<double> found = detail::sum_of_draws(one, draws, n + 1);
  REQUIRE(found.size() == n + 2);
  CHECK_THAT(found.back(), within(1 - below, 1e-10));
}

TEST_CASE("time to a kill counts pellets that arrive in different frames") {
  // Each of two pellets takes 2 frames or 4, and three hits kill.
  dynamic_attack made{
      .shot = {.speed = 1, .floor = no_floor, .speed_spread = sampled_spread<double>({0, -0.5})},
      .damage = 10,
      .pellets = 2};
  const attack_odds odds = outcomes(made, box{{0, 2.4, 0}, {1, 1, 1}});
  CHECK_THAT(odds.by_frame.at(2), within(0.75, 1e-9));
  const kill_distribution kills = attacks_to_kill(odds, {0, 1}, 30);
  REQUIRE(kills.by_frame.size() == 6);
  // By frame 3 three of the four must be quick; by frame 4, one of the second attack's two.
  CHECK_THAT(kills.by_frame[3], within(5.0 / 16, 1e-9));
  CHECK_THAT(kills.by_frame[4], within(0.75 - 5.0 / 16, 1e-9));
  CHECK_THAT(kills.by_frame[5], within(0.25, 1e-9));
  CHECK_THAT(kills.mean_shots().value(), within(2, 1e-9));
  const duel_odds mirror = duel(kills, attacks_to_kill(odds, {0, 1}, 30));
  CHECK_THAT(mirror.trade, within(1, 1e-9));
}

TEST_CASE("time to a kill refuses odds that were filled in by hand") {
  attack_odds own;
  own.by_damage = {0, 1};
  CHECK_THROWS_WITH(attacks_to_kill(own, {0}, 1), mentions("fired_shot"));
}

TEST_CASE("the sums of pellets and of attacks can be stopped, though they fly nothing") {
  const std::atomic<bool> flag{true};
  const detail::stop_scope scope(&flag);
  const detail::damage_rules rules{.pellets = 2, .adds = true, .most = 2};
  detail::keyed_sums counts;
  counts.add(detail::pellet_outcome{1, 1, detail::pellet_outcome::first_part}.key(), 1);
  CHECK_THROWS_AS(detail::attack_collector(rules, true).add(counts, 1, 1), detail::stopped);
  CHECK_THROWS_AS(time_to_kill({{0, {{1, 10, 0.5}}}}, 10), detail::stopped);
}

}  // namespace tickarc::test
