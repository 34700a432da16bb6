#include <boost/random/sobol.hpp>
#include <cmath>
#include <variant>

#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/probability.hpp>

#include "probability/scenes.hpp"
#include "support/catch.hpp"

namespace tickarc::test {

TEST_CASE("the Sobol points are Boost.Random's") {
  boost::random::sobol_engine<std::uint32_t, 32> peer(detail::max_dimensions);
  std::size_t equal = 0;
  for (std::uint32_t n = 1; n <= 5000; ++n) {
    for (std::size_t d = 0; d < detail::max_dimensions; ++d) {
      const auto& dimension = detail::sobol_dimension_at(d);
      // Boost visits the points in Gray-code order.
      equal += detail::reverse_bits(dimension.reversed_point(n ^ (n >> 1))) == peer() ? 1 : 0;
    }
  }
  CHECK(equal == 5000 * detail::max_dimensions);
}

TEST_CASE("both samplers' 99% intervals hold quadrature's answer", "[scenes]") {
  const std::uint64_t count = std::max<std::uint64_t>(survey_size(150), 150);
  std::uint64_t random_covers = 0;
  std::uint64_t even_covers = 0;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const scene made = random_scene(seed);
    std::visit(
        [&](const auto& body) {
          const double truth = hit_probability(made.shot, body).value;
          const auto covers = [&](const estimate& found) {
            return std::abs(found.value - truth) <= found.error + 1e-4 ? 1 : 0;
          };
          random_covers +=
              covers(hit_probability(made.shot, body, monte_carlo{.samples = 5001, .seed = seed}));
          even_covers +=
              covers(hit_probability(made.shot, body, sobol{.tolerance = 4e-3, .seed = seed}));
        },
        made.body);
  }
  // Three standard deviations below 99%.
  const double enough = 0.99 * static_cast<double>(count) - 0.3 * std::sqrt(count);
  CHECK(static_cast<double>(random_covers) >= enough);
  CHECK(static_cast<double>(even_covers) >= enough);
}

TEST_CASE("an interval keeps its width when every shot hits or every shot misses") {
  const game_shot heavy = splatoon3::weapon("heavy-splatling").shot();
  for (const double distance : {2.0, 40.0}) {
    const capsule enemy = splatoon3::standing_player({0, distance, 0});
    for (const estimate& found :
         {hit_probability(heavy, enemy, monte_carlo{.samples = 4096}),
          hit_probability(heavy, enemy, sobol{.tolerance = 0, .samples = 4096})}) {
      CHECK(found.value == (distance < 3 ? 1 : 0));
      CHECK(std::pow(1 - found.error, 4096) <= 0.005);
      CHECK(found.error < 0.002);
    }
  }
}

TEST_CASE("a seed gives one result on any number of threads", "[threads]") {
  const game_shot heavy = splatoon3::weapon("heavy-splatling").shot(3_deg);
  const capsule enemy = splatoon3::standing_player({0, 20, 0});
  const auto random = [&](std::uint64_t seed, unsigned threads) {
    return hit_probability(heavy, enemy,
                           monte_carlo{.samples = 100'001, .seed = seed, .threads = threads})
        .value;
  };
  const auto even = [&](std::uint64_t seed, unsigned threads) {
    return hit_probability(
        heavy, enemy, sobol{.tolerance = 0, .samples = 65'536, .seed = seed, .threads = threads});
  };
  CHECK(random(7, 1) == random(7, 3));
  CHECK(random(7, 1) != random(8, 1));
  CHECK(even(7, 1).value == even(7, 3).value);
  CHECK(even(7, 1).value != even(8, 1).value);
  CHECK_FALSE(even(7, 0).converged);
}

TEST_CASE("the error covers rounding: far above the origin, and where an edge lies on a peak") {
  const auto check = [](const auto& fired, const cylinder& post, double truth) {
    for (const estimate& found :
         {hit_probability(fired, post, sobol{1e-3}), hit_probability(fired, post, quadrature{})}) {
      CHECK_THAT(found.value, within(truth, found.error + 1e-6));
    }
  };
  // A straight shot hits if it is under the top at the near side.
  check(shot{.muzzle = {0, 0, 1030},
             .speed = 0.3,
             .max_frames = 40,
             .pitch_spread = uniform_spread{0.2_deg}},
        {{0, 4, 1028.202}, 2.5, 1.8}, 0.5 + radians(std::atan(0.002 / 1.5)).degrees() / 0.4);
  check(shot{.muzzle = {0, 0, 1.6},
             .speed = 1,
             .max_frames = 40,
             .pitch_spread = power_spread{6_deg, 0.1}},
        {{0, 10, 0}, 0.5, 1.6}, 0.5);

  const shot fan{.muzzle = {0, 0, 1}, .speed = 1, .yaw_spread = power_spread{6_deg, 0.02}};
  const estimate grazed = hit_probability(fan, cylinder{{0.5, 10, 0}, 0.5, 3});
  CHECK_THAT(grazed.value,
             within(fan.yaw_spread.cdf(radians(2 * std::atan(0.05))) - 0.5, grazed.error));
}

TEST_CASE("one lane of double sees the same shots as a batch of float") {
  const game_shot heavy = splatoon3::weapon("heavy-splatling").shot(3_deg);
  const capsule enemy = splatoon3::standing_player({0, 20, 0});
  CHECK_THAT(
      hit_probability(heavy, enemy, monte_carlo<continuous, double>{.samples = 50'000}).value,
      within(hit_probability(heavy, enemy, monte_carlo{.samples = 50'000}).value, 1e-4));
}

TEST_CASE("the error allows for rounding under a narrow spread, over a long flight") {
  // It glides 20 on average, which just reaches the ball.
  const shot glides{.flight = affine_flight{0, 0.99},
                    .muzzle = {0, 0, 1},
                    .speed = 0.2,
                    .max_frames = 3000,
                    .speed_spread = uniform_spread{0.001}};
  const estimate found = hit_probability(glides, sphere{{0, 21, 1}, 1}, sobol{3e-4});
  CHECK_THAT(found.value, within(0.5, found.error));
  CHECK(found.converged);
  const auto flees = [](int frame) { return vec3{0, 19.0 * std::min(frame, 1), 0}; };
  const estimate later = hit_probability(glides, moving{sphere{{0, 2, 1}, 1}, flees}, sobol{3e-4});
  CHECK_THAT(later.value, within(0.5, later.error));
}

TEST_CASE("a bad sampler is refused") {
  const game_shot heavy = splatoon3::weapon("heavy-splatling").shot();
  const capsule enemy = splatoon3::standing_player({0, 20, 0});
  CHECK_THROWS_WITH(hit_probability(heavy, enemy, monte_carlo{.samples = 0}), mentions("samples"));
  CHECK_THROWS_WITH(hit_probability(heavy, enemy, sobol{.samples = ~0ULL}), mentions("samples"));
  CHECK_THROWS_WITH(hit_probability(heavy, moving{enemy, [&](int) { return enemy.base; }}),
                    mentions("frame 0"));
  CHECK_THROWS_WITH(hit_probability(heavy, enemy, sobol{.threads = 99'999}), mentions("threads"));
  CHECK_THROWS_WITH(hit_probability(heavy, moving{enemy, steady_path{{std::nan("")}}}),
                    mentions("path"));
}

}  // namespace tickarc::test
