#include <cstddef>
#include <cstdint>
#include <numeric>
#include <variant>
#include <vector>

#include <tickarc/probability.hpp>

#include "probability/scenes.hpp"
#include "support/catch.hpp"

namespace tickarc::test {

TEST_CASE("chances by frame fall on the frames in which the shots arrive") {
  // At speeds from 1 to 3, a flat face 6 away is reached by frame n at speeds above 6 / n.
  game_shot fired{.flight = {.straight_frames = 99},
                  .muzzle = {0, 0, 1},
                  .speed = 2,
                  .speed_spread = {0.5, 0.5}};
  const auto chances =
      hit_probability_by_frame(fired, cylinder{{0, 7, 0}, 1, 2}, automatic{.tolerance = 1e-7});
  const std::vector<double> expected{0, 0, 0, 0.5, 0.25, 0.15, 0.1};
  REQUIRE(chances.size() == expected.size());
  for (std::size_t n = 0; n < chances.size(); ++n)
    CHECK_THAT(chances[n], within(expected[n], 1e-6));
}

TEST_CASE("running sums by frame are the chances of shots that end in those frames") {
  int hits = 0;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    scene made = random_scene(seed);
    game_shot& fired = made.shot;
    if (seed % 4 != 0) fired.pitch_spread = {};
    if (seed % 4 >= 2) fired.speed_spread = {};
    if (seed % 8 == 2) fired.aim_error.sigma = 1_deg;
    const auto check = [&](const auto& body) {
      CAPTURE(seed);
      const automatic method{.tolerance = 1e-3};
      const std::vector<double> chances = hit_probability_by_frame(fired, body, method);
      CHECK_THAT(std::accumulate(chances.begin(), chances.end(), 0.0),
                 within(hit_probability(fired, body, method).value, 1e-12));
      game_shot ended = fired;
      double sum = 0;
      for (std::size_t frame = 1; frame < chances.size(); ++frame) {
        ended.max_frames = static_cast<int>(frame);
        CHECK_THAT(sum += chances[frame], within(hit_probability(ended, body).value, 1e-3));
      }
      hits += sum > 0 ? 1 : 0;
    };
    std::visit(check, made.body);
    if (const auto* body = std::get_if<capsule>(&made.body)) {
      check(moving{*body, steady_path{{0.01, -0.05, 0}}});
    }
  }
  CHECK(hits > 15);
}

}  // namespace tickarc::test
