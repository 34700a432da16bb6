#include <array>
#include <cmath>
#include <numeric>
#include <variant>
#include <vector>

#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/games/splatoon3/weapon.hpp>
#include <tickarc/probability.hpp>

#include "probability/quadrature_check/judges.hpp"
#include "probability/quadrature_check/scenes.hpp"
#include "probability/reference.hpp"
#include "probability/scenes.hpp"
#include "support/catch.hpp"
#include "support/worst.hpp"

namespace tickarc::test {

TEST_CASE("the reported error covers the true error in 99% of hard scenes", "[scenes]") {
  constexpr double reference_error = 1e-7;
  const std::uint64_t count = survey_size(16);
  std::uint64_t covered = 0;
  double worst = 0;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const scene made = random_scene(seed);
    std::visit(
        [&](const auto& body) {
          const estimate found = hit_probability(made.shot, body);
          const double error =
              std::abs(found.value - reference_probability(made.shot, body, 2e-8, 64));
          CHECK((found.converged && found.error <= 1e-4));
          covered += error <= found.error + reference_error ? 1 : 0;
          worst = worse(worst, error);
        },
        made.body);
  }
  CAPTURE(count, covered, worst);
  CHECK(100 * covered >= 99 * count);
}

TEST_CASE("a narrow notch in the hits of a flight that jumps is not stepped over") {
  std::vector scenes{random_scene(702), random_scene(3538), random_scene(6517),
                     random_scene(10725)};
  scenes[0].shot.yaw = {};
  scenes[0].shot.pitch = degrees(-1.34);
  for (const scene& made : scenes) {
    std::visit(
        [&](const auto& body) {
          const double sampled = hit_probability(made.shot, body, sobol{.tolerance = 3e-5}).value;
          CHECK(std::abs(hit_probability(made.shot, body).value - sampled) <= 1e-4);
        },
        made.body);
  }
}

TEST_CASE("lines that all meet the floor's kink alike do not hide their common error") {
  for (const auto& [distance, pitch, sigma] :
       {std::array{9.87, -3.0, 0.7}, {6.0789, -5.7594, 1.2572}, {7.7212, -3.113, 1.4069}}) {
    auto fired = splatoon3::weapon("mini-splatling", "11.2.0").shot(degrees(pitch));
    fired.aim_error.sigma = degrees(sigma);
    const sphere swimmer = splatoon3::swimming_player({0, distance, 0});
    const estimate found = hit_probability(fired, swimmer, quadrature{});
    const estimate sampled = hit_probability(fired, swimmer, sobol{.tolerance = 5e-5});
    CHECK_THAT(found.value, within(sampled.value, found.error + sampled.error));
  }
}

TEST_CASE("one trajectory's answer is that of a search along every segment") {
  int hits = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    scene made = random_scene(seed);
    made.shot.pitch_spread = {};
    made.shot.speed_spread = {};
    std::visit(
        [&](const auto& body) {
          CAPTURE(seed);
          const double expected = chance_over_yaw(made.shot, grown(body, made.shot.radius),
                                                  made.shot.pitch, made.shot.speed);
          CHECK_THAT(hit_probability(made.shot, body).value, within(expected, 1e-7));
          hits += expected > 0 ? 1 : 0;
        },
        made.body);
  }
  CHECK(hits > 200);
}

TEST_CASE("a straight shot at the side hits within the tangent's angle") {
  game_shot fired = splatoon3::weapon("splattershot").shot();
  const double widest = std::asin((0.35 + fired.radius) / 8);
  const double expected = std::pow(widest / fired.yaw_spread.extent.radians(),
                                   std::log(0.5) / std::log(fired.yaw_spread.bias));
  CHECK_THAT(hit_probability(fired, splatoon3::standing_player({0, 8, 0})).value,
             within(expected, 1e-14));

  // Moving and turning the whole scene changes nothing.
  fired.muzzle = {5, -3, 11.1};
  fired.floor = 10;
  fired.yaw = -90_deg;
  CHECK_THAT(hit_probability(fired, splatoon3::standing_player({-3, -3, 10})).value,
             within(expected, 1e-12));

  // A spread all the way round meets a target that is behind the shooter.
  fired.yaw = 90_deg;
  fired.yaw_spread = {180_deg, 0.5};
  CHECK_THAT(hit_probability(fired, splatoon3::standing_player({-3, -3, 10})).value,
             within(widest / std::numbers::pi, 1e-12));
}

TEST_CASE("a finer tolerance is met, at the edge of range too") {
  const game_shot heavy = splatoon3::weapon("heavy-splatling").shot(3.75_deg);
  const capsule enemy = splatoon3::standing_player({0, 20.5, 0});
  const estimate fine = hit_probability(heavy, enemy, quadrature{.tolerance = 1e-6});
  CHECK(fine.converged);
  CHECK_THAT(fine.value, within(reference_probability(heavy, enemy, 2e-8, 32), 1e-6));
  CHECK_THAT(hit_probability(heavy, enemy, quadrature<double>{}).value, within(fine.value, 1e-4));
}

TEST_CASE("degenerate scenes are ordinary") {
  game_shot heavy = splatoon3::weapon("heavy-splatling").shot();
  const auto at = [&](double distance) {
    return hit_probability(heavy, splatoon3::standing_player({0, distance, 0})).value;
  };
  CHECK(at(0) == 1);
  CHECK(at(0.5) == 1);
  CHECK(at(1e6) == 0);
  CHECK(hit_probability(heavy, sphere{{0, 0, 9}, 1}).value == 0);
  heavy.radius = 0;
  CHECK(hit_probability(heavy, sphere{{0, 5, 1.1}, 0}).value < 1e-6);

  heavy.yaw_spread.bias = heavy.pitch_spread.bias = heavy.speed_spread.bias = 0;
  CHECK(at(19) == 1);
  heavy.speed_spread.bias = 1;  // Half of the shots are 12% slow and fall short.
  CHECK_THAT(at(19.5), within(0.5, 1e-9));
  heavy.speed = 0;
  CHECK(at(1) == 0);
}

TEST_CASE("the default estimator falls back on sampling where quadrature is refused") {
  game_shot heavy = splatoon3::weapon("heavy-splatling").shot(3_deg);
  const capsule enemy = splatoon3::standing_player({0, 19, 0});
  const estimate standing = hit_probability(heavy, enemy);
  const estimate resting = hit_probability(heavy, moving{enemy, steady_path{}});
  CHECK(standing.method == "quadrature");
  CHECK(resting.value == standing.value);

  heavy.inherited_velocity.x = 0.1;
  CHECK_THROWS_WITH(hit_probability(heavy, enemy, quadrature{}), mentions("moving shooter"));
  const estimate sampled = hit_probability(heavy, enemy, automatic{.tolerance = 5e-3});
  CHECK(sampled.method == "sobol");
  CHECK((sampled.converged && sampled.value < standing.value - 0.02));
  CHECK_THROWS_WITH(hit_probability(heavy, enemy, automatic{.tolerance = 0}),
                    mentions("tolerance"));
  CHECK_THROWS_WITH(hit_probability(heavy, capsule{{0, 1, 0}, -1, 1}), mentions("radius"));
}

TEST_CASE("a thin target is not stepped over") {
  // The values are those of a separate three-dimensional model, from 2 million shots.
  const auto at = [](const char* name, angle pitch, const auto& body) {
    return hit_probability(splatoon3::weapon(name, "11.2.0").shot(pitch), body).value;
  };
  CHECK_THAT(at("hydra-splatling", -4.16_deg, sphere{{0, 8.7, 0}, 0.01}), within(0.0241, 3e-4));
  CHECK_THAT(at("hydra-splatling", -1.1_deg, sphere{{0, 17.28, 0}, 0.1}), within(0.0354, 3e-4));
  CHECK_THAT(at("heavy-edit-splatling", -2.1_deg, cylinder{{0, 12.96, 0}, 0.05, 0.05}),
             within(0.0345, 3e-4));
}

TEST_CASE("scenes in which a valley, a lob or a cliff in the miss can hide hits are right") {
  for (const std::uint64_t seed :
       {51, 329, 399, 419, 429, 783, 1601, 115085, 204599, 405991, 408792, 409220, 411581, 704625,
        714945, 715675, 729752, 817675}) {
    const quadrature_check::planted_scene made = quadrature_check::scene_maker(seed).make();
    const auto check = [&](const auto& body) {
      const estimate found = hit_probability(made.shot, body);
      const estimate sampled = quadrature_check::judge_on_a_lattice(made.shot, body, found, seed);
      CAPTURE(seed);
      CHECK(found.converged);
      CHECK_THAT(found.value, within(sampled.value, found.error + sampled.error));
    };
    std::visit(check, made.body);
  }
}

TEST_CASE("a shot that is blown back past the muzzle can hit there") {
  struct head_wind {
    static void step(flight_state& s) {
      s.forward += s.forward_speed -= 0.02;
      s.up += s.up_speed -= 0.04;
    }
  };
  // It passes back under the muzzle in frame 17, and lands about 17 behind.
  shot kite{.flight = head_wind{},
            .muzzle = {0, 0, 1},
            .speed = 1,
            .pitch = 80_deg,
            .yaw_spread = uniform_spread{3_deg},
            .pitch_spread = uniform_spread{3_deg}};
  const sobol<> sampler{.tolerance = 2e-3};
  const auto check = [&](const auto& body) {
    const estimate sampled = hit_probability(kite, body, sampler);
    const estimate found = hit_probability(kite, body, automatic{2e-3});
    const std::vector<double> frames = hit_probability_by_frame(kite, body, automatic{2e-3});
    CHECK((sampled.value > 0.05 && sampled.value < 0.95 && found.converged));
    CHECK_THAT(found.value, within(sampled.value, found.error + sampled.error));
    CHECK_THAT(std::accumulate(frames.begin(), frames.end(), 0.0), within(found.value, 2e-3));
    const estimate integrated = hit_probability(kite, body, quadrature{});
    CHECK_THAT(integrated.value, within(sampled.value, integrated.error + sampled.error));
  };
  const capsule behind{{0, -16, 0}, 0.6, 1.2};
  check(behind);
  check(cylinder{{0, 0, 10.5}, 0.3, 0.2});
  kite.pitch_spread = {};
  check(behind);
}

TEST_CASE("the best aim may face away, and be blown back") {
  struct head_wind {
    static void step(flight_state& state) {
      state.forward += state.forward_speed;
      state.up += state.up_speed;
      state.forward_speed -= 0.1;
      state.up_speed -= 0.02;
    }
  };
  const shot fired{.flight = head_wind{},
                   .muzzle = {0, 0, 1},
                   .speed = 1,
                   .max_frames = 100,
                   .yaw_spread = uniform_spread{1_deg},
                   .pitch_spread = uniform_spread{3_deg},
                   .speed_spread = uniform_spread{0.2}};
  const capsule body{{0, 10, 0}, 0.5, 2};
  auto aimed = fired;
  aimed.yaw = 180_deg;
  double scanned = 0;
  for (int pitch = 5; pitch < 25; ++pitch) {
    aimed.pitch = degrees(pitch);
    scanned = std::max(scanned, hit_probability(aimed, body, automatic{1e-3}).value);
  }
  CHECK(scanned > 0.675);
  CHECK(best_aim(fired, body, automatic{1e-3}).probability.value > scanned - 2e-3);
}

TEST_CASE("a spread that passes the vertical is integrated on both sides of it") {
  // Straight down from 10 up, a ball 1 behind the muzzle is met at pitches within asin(0.2 /
  // |ball|) of its centre's, all of them past the vertical.
  game_shot down{.flight = {.straight_frames = 99},
                 .muzzle = {0, 0, 11},
                 .speed = 1,
                 .pitch = -88_deg,
                 .pitch_spread = {10_deg, 0.5}};
  const sphere behind{{0, -1, 1}, 0.2};
  const estimate found = hit_probability(down, behind, quadrature{1e-8});
  CHECK(found.converged);
  CHECK_THAT(found.value, within(std::asin(0.2 / std::sqrt(101)) / (10_deg).radians(), 1e-8));
  CHECK_THAT(hit_probability(down, sphere{{0, 0, 1}, 3}, quadrature{}).value, within(1, 1e-12));
}

TEST_CASE("the best aim may have a spread that passes the vertical") {
  const game_shot heavy =
      splatoon3::weapon("heavy-splatling", "11.2.0").shot({}, {.muzzle_height = 16.1});
  CHECK(best_aim(heavy, splatoon3::standing_player({0, 0.1, 0})).probability.value > 0.999);
}

TEST_CASE("aim error is added to the spreads, however narrow it is beside them") {
  const game_shot heavy = splatoon3::weapon("heavy-splatling").shot();
  for (const double sigma : {1e-4, 0.03, 1.0, 20.0}) {
    game_shot fired = heavy;
    fired.aim_error.sigma = degrees(sigma);
    const auto sum = detail::yaw_offsets(fired, 1e-5);
    CHECK(sum.error() < 5e-7);
    for (const double offset : {-3.31, -2.0, -0.01, 1e-4, 0.3, 3.29, 5.0}) {
      CAPTURE(sigma, offset);
      const auto below = [&](double share) {
        return fired.yaw_spread.cdf(degrees(offset) - fired.aim_error.quantile(share));
      };
      const double share = sum.cdf(degrees(offset).radians());
      CHECK_THAT(share, within(simpson(below, 256, 1e-11), sum.error()));
      CHECK_THAT(sum.cdf(sum.quantile(share)), within(share, sum.error()));
    }
  }
}

TEST_CASE("the normal distribution's table is as good as erfc") {
  std::vector<double> shares = detail::evenly(-9, 9, 0.0037);
  const std::vector<double> places = shares;
  detail::standard_normal_cdf(shares);
  double worst = 0;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    worst = worse(worst, std::abs(shares[i] - std::erfc(-places[i] / std::sqrt(2)) / 2));
  }
  CHECK(worst < 1e-13);
}

TEST_CASE("nothing is hit beyond reach, and something just within it") {
  const game_shot heavy = splatoon3::weapon("heavy-splatling").shot();
  const double limit = reach(heavy, splatoon3::standing_player({}));
  CHECK(best_aim(heavy, splatoon3::standing_player({0, limit, 0})).probability.value == 0);
  CHECK(best_aim(heavy, splatoon3::standing_player({0, limit - 0.2, 0})).probability.value > 0);
}

}  // namespace tickarc::test
