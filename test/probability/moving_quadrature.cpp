#include <cmath>
#include <functional>
#include <numbers>
#include <utility>
#include <variant>

#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/games/splatoon3/weapon.hpp>
#include <tickarc/probability.hpp>

#include "probability/reference.hpp"
#include "probability/scenes.hpp"
#include "support/catch.hpp"

namespace tickarc::test {

TEST_CASE("quadrature agrees with sampling on targets that strafe, run and hop", "[scenes]") {
  const std::uint64_t count = survey_size(60);
  std::uint64_t integrated = 0;
  std::uint64_t agreed = 0;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    scene made = random_scene(seed);
    const auto round = std::visit([](const auto& body) { return grown(body, 0); }, made.body);
    const double radius = round.core + round.rounding;
    const capsule body{{0, round.distance, round.bottom - radius},
                       radius,
                       2 * radius + (round.top - round.bottom)};
    const moving enemy{body, random_path(seed)};
    if (seed % 4 != 0) made.shot.yaw = made.shot.yaw + center_aim(made.shot, enemy).yaw;
    const estimate found = hit_probability(made.shot, enemy, automatic{.tolerance = 2e-4});
    const estimate sampled =
        hit_probability(made.shot, enemy, sobol{.tolerance = 1e-3, .seed = seed});
    integrated += found.method == "quadrature" ? 1 : 0;
    agreed += std::abs(found.value - sampled.value) <= found.error + sampled.error ? 1 : 0;
  }
  CAPTURE(count, integrated, agreed);
  CHECK(10 * integrated >= 9 * count);
  CHECK(100 * agreed >= 98 * count);
}

TEST_CASE("a target that a lob passes twice counts at both of its bearings") {
  // At 45 degrees the shot is 4.25 high at frames 5 and 34, and as far out as the frame's number.
  // The target is then 20 degrees to the left, and straight ahead.
  const game_shot lob{.flight = {.straight_frames = 0, .free_resistance = 0, .free_gravity = 0.05},
                      .speed = std::sqrt(2.0),
                      .pitch = 45_deg,
                      .yaw_spread = {40_deg, 0.5}};
  const vec3 first{-5 * std::sin((20_deg).radians()), 5 * std::cos((20_deg).radians()), 3.95};
  const vec3 velocity = (vec3{0, 34, 3.95} - first) / 29.0;
  const auto waits_then_runs = [&](int frame) { return velocity * std::max(frame - 5.0, 0.0); };
  const moving enemy{capsule{first, 0.3, 0.6}, waits_then_runs};
  const estimate found = hit_probability(lob, enemy, quadrature{});
  CHECK_THAT(found.value, within(hit_probability(lob, enemy, sobol{}).value, 2e-4));
  const auto chances = hit_probability_by_frame(lob, enemy);
  CHECK(chances.at(5) > 0.05);
  CHECK(chances.at(34) > 0.005);
}

TEST_CASE("a target that is faster than the shot may leave it and return within a frame") {
  const auto at = [](double speed) {
    return shot{
        .speed = speed, .floor = no_floor, .max_frames = 5, .yaw_spread = uniform_spread{40_deg}};
  };
  const auto check = [](const auto& fired, const auto& body) {
    const estimate found = hit_probability(fired, body, quadrature{});
    const estimate truth = hit_probability(fired, body, sobol<continuous, double>{3e-4});
    CHECK(truth.value > 0.1);
    CHECK_THAT(found.value, within(truth.value, found.error + 1.5 * truth.error));
  };
  check(at(2), moving{sphere{{-3.4, 4, 0}, 0.5}, delayed_path{{2.4, 0, 0}}});
  check(at(2), moving{sphere{{-5.6, 4, 0}, 0.5}, delayed_path{{3, 0, 0}}});
  check(at(1), moving{sphere{{-2.04, 3, 0}, 0.1}, delayed_path{{2, 0, 0}, 2}});
}

TEST_CASE("a target that zigzags or leaps is not scanned too coarsely") {
  const auto check = [](const auto& fired, const auto& body) {
    const estimate truth = hit_probability(fired, body, sobol<continuous, double>{5e-4});
    CHECK_THAT(hit_probability(fired, body, quadrature{}).value, within(truth.value, 1e-3));
    CHECK(truth.value > 0.2);
  };
  const shot unsteady{
      .muzzle = {0, 0, 1}, .speed = 1, .max_frames = 100, .speed_spread = uniform_spread{0.3}};
  const auto zigzag = [](int frame) { return vec3{1 - std::abs(frame % 6 - 3) / 3.0, 0, 0}; };
  check(unsteady, moving{capsule{{-0.5, 30, 0}, 0.15, 1.8}, zigzag});

  const shot fan{.muzzle = {0, 0, 1},
                 .speed = 1,
                 .max_frames = 40,
                 .yaw_spread = uniform_spread{5_deg},
                 .pitch_spread = uniform_spread{1_deg}};
  const auto drops = [](int frame) { return vec3{0, 0, frame > 10 ? -1000.0 : 0}; };
  check(fan, moving{capsule{{0, 10.3, 300}, 0.5, 1}, drops});
}

TEST_CASE("a narrow dip in the chance, where a target bobs, does not fall between the nodes") {
  const shot lob{.flight = affine_flight{0.05},
                 .muzzle = {0, 0, 1.5},
                 .speed = 0.69,
                 .pitch = 45.6_deg,
                 .max_frames = 100,
                 .yaw_spread = uniform_spread{1_deg},
                 .pitch_spread = uniform_spread{5_deg}};
  const auto bobs = [](int frame) { return vec3{0, 0, 0.5 - std::abs(frame % 6 - 3) / 6.0}; };
  const moving enemy{capsule{{0, 11, 0}, 0.3, 1.8}, bobs};
  const estimate truth = hit_probability(lob, enemy, sobol<continuous, double>{2e-4});
  const estimate found = hit_probability(lob, enemy, quadrature{});
  CHECK_THAT(found.value, within(truth.value, found.error + truth.error));
}

TEST_CASE("no strip or gap is lost at a target that turns, changes its pace or comes close") {
  const auto check = [](const auto& fired, const capsule& body, std::function<vec3(int)> path) {
    const moving enemy{body, std::move(path)};
    const estimate truth = hit_probability(fired, enemy, sobol<continuous, double>{1e-4});
    const estimate found = hit_probability(fired, enemy, quadrature{});
    CHECK_THAT(found.value, within(truth.value, found.error + truth.error));
  };
  const auto lob = [](affine_flight flight, double height, angle pitch, double spread, int frames) {
    return shot{.flight = flight,
                .muzzle = {0, 0, height},
                .speed = 1,
                .pitch = pitch,
                .max_frames = frames,
                .speed_spread = uniform_spread{spread}};
  };
  const auto turns_at = [](int turn, vec3 velocity) {
    return [=](int frame) { return velocity * (turn - std::abs(frame - turn) + 0.0); };
  };
  check(lob({0.02506, 0.97}, 0.7809, 26.97_deg, 0.08341, 23),
        {{-4.328, 12.47, 8.552}, 0.134, 2.243}, turns_at(19, {0.2344, 0, -0.3837}));
  check(lob({0.029, 0.97}, 1.5, 43.2_deg, 0.07, 54), {{-3.12, 6.425, 10.395}, 0.224, 0.45},
        turns_at(18, {0.183, 0.218, -0.195}));
  check(lob({0.012, 0.9}, 1.5, 32.3_deg, 0.15, 78), {{-0.925, 4.338, 2.193}, 0.435, 1.8},
        [](int frame) {
          const double wave = std::sin(2 * std::numbers::pi * frame / 4.5);
          return vec3{0.027, 0.123, 0} * (frame + 0.0) + vec3{0.017, 0.079, 0} * wave;
        });
  const shot slow{.muzzle = {0, 0, 1},
                  .speed = 0.08,
                  .max_frames = 100,
                  .yaw_spread = triangular_spread{0.021_deg},
                  .pitch_spread = uniform_spread{12.6_deg}};
  check(slow, {{0.14, 300, 0.5}, 0.5, 1},
        [](int frame) { return vec3{0, -7.4 * std::fmin(frame, 40), 0}; });
}

TEST_CASE("a target that runs past the shooter is sampled") {
  const game_shot heavy = splatoon3::weapon("heavy-splatling").shot(10_deg);
  const moving enemy{splatoon3::standing_player({0, 3, 0}), steady_path{{0, -0.5, 0}}};
  CHECK(hit_probability(heavy, enemy, automatic{.tolerance = 0.01}).method == "sobol");
  CHECK_THROWS_WITH(hit_probability(heavy, enemy, quadrature{}), mentions("in front"));
}

}  // namespace tickarc::test
