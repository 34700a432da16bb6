#include <algorithm>
#include <cmath>
#include <tuple>
#include <variant>

#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/probability.hpp>

#include "probability/quadrature_check/scenes.hpp"
#include "probability/scenes.hpp"
#include "support/catch.hpp"
#include "support/property.hpp"
#include "support/worst.hpp"

namespace tickarc::test {

TEST_CASE("best aim is as good as an exhaustive scan, and as centre aim", "[scenes]") {
  const std::uint64_t count = survey_size(6);
  double worst = 0;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    scene made = random_scene(seed);
    made.shot.yaw = {};
    made.shot.yaw_spread.bias = std::min(made.shot.yaw_spread.bias, 0.5);
    // The spread must not tip a shot past the vertical, where quadrature stops.
    made.shot.min_pitch = -90_deg + made.shot.pitch_spread.extent;
    std::visit(
        [&](const auto& body) {
          const auto chance = [&](angle pitch) {
            made.shot.pitch = pitch;
            return hit_probability(made.shot, body, quadrature{}).value;
          };
          double scanned = 0;
          for (int step = 750; degrees(0.02 * step) >= made.shot.min_pitch; --step) {
            scanned = std::max(scanned, chance(degrees(0.02 * step)));
          }
          const best_shot best = best_aim(made.shot, body);
          CAPTURE(seed, best.pitch.degrees());
          CHECK(best.probability.value >= scanned - 2e-4);
          CHECK(best.probability.value == chance(best.pitch));
          if (const auto center = center_aim(made.shot, body).pitch)
            CHECK(best.probability.value >= chance(*center) - 1e-4);
          worst = worse(worst, scanned - best.probability.value);
        },
        made.body);
  }
  CAPTURE(count, worst);
  CHECK(worst <= 2e-4);
}

TEST_CASE("on a plateau, best aim is the middle") {
  // A straight shot has the capsule's full width from its lower centre to its upper, at the
  // tangent.
  game_shot fired = splatoon3::weapon("splattershot").shot();
  const double tangent = std::sqrt(64 - std::pow(0.35 + fired.radius, 2));
  const double middle = (std::atan((0.35 - 1.1) / tangent) + std::atan((1.3 - 1.1) / tangent)) / 2;
  const capsule enemy = splatoon3::standing_player({0, 8, 0});
  CHECK_THAT(best_aim(fired, enemy).pitch.radians(), within(middle, 1e-5));
  fired.pitch_spread = {1_deg, 0.4};
  CHECK_THAT(best_aim(fired, enemy).pitch.radians(), within(middle, 1e-4));
}

TEST_CASE("of two plateaus that tie, best aim takes the lower") {
  game_shot lob{.flight = {.straight_frames = 0, .free_resistance = 0, .free_gravity = 0.05},
                .muzzle = {0, 0, 1},
                .speed = 1};
  const capsule enemy = splatoon3::standing_player({0, 10, 0});
  CHECK(best_aim(lob, enemy).pitch < 25_deg);
  lob.min_pitch = 45_deg;
  CHECK(best_aim(lob, enemy).probability.value == 1);
}

TEST_CASE("a yaw spread that is densest at its ends is turned on to the target") {
  game_shot fired = splatoon3::weapon("splattershot").shot();
  fired.yaw_spread = {8_deg, 0.8};
  const capsule enemy = splatoon3::standing_player({0, 8, 0});
  const best_shot best = best_aim(fired, enemy);
  for (int tenths = -120; tenths <= 120; ++tenths) {
    fired.yaw = degrees(tenths / 10.0);
    CHECK(best.probability.value >= hit_probability(fired, enemy).value - 2e-3);
  }
}

TEST_CASE("the dense end of such a spread is laid on what the shots can reach of the target") {
  // Each aim is the best of a scan. The first two targets barely rise above the floor.
  for (const auto& [seed, pitch, yaw] : {std::tuple{499762U, 0.246, -0.304},
                                         {500502U, 13.789, -0.406},
                                         {498096U, 48.085, 0.207},
                                         {600331U, -3.655, 0.342}}) {
    quadrature_check::planted_scene made = quadrature_check::scene_maker(seed).make();
    made.shot.pitch = degrees(pitch);
    made.shot.yaw = degrees(yaw);
    const auto check = [&](const auto& body) {
      CHECK(best_aim(made.shot, body, automatic{1e-3}).probability.value >=
            hit_probability(made.shot, body).value - 2e-3);
    };
    CAPTURE(seed);
    std::visit(check, made.body);
  }
}

TEST_CASE("a steep aim is tried, though the far tail of its spread passes the vertical") {
  // The low arc is not allowed, and the high one is at 80 degrees.
  shot mortar{.flight = affine_flight{0.01},
              .speed = 1,
              .pitch = 80_deg,
              .min_pitch = 30_deg,
              .pitch_spread = normal_spread{2.5_deg}};
  const cylinder pit{{0, 34, 0}, 3, 0.1};
  CHECK(hit_probability(mortar, pit).value > 0.25);
  CHECK(best_aim(mortar, pit).probability.value >= hit_probability(mortar, pit).value - 2e-4);
}

TEST_CASE("a hollow spread that tips over is tried where its ends meet the target") {
  // The target is under the muzzle. Straight down, the spread's ends pass on both sides of it.
  const shot dropped{.flight = affine_flight{0.016, 0.98},
                     .muzzle = {0, 0, 15},
                     .speed = 2,
                     .pitch = -81_deg,
                     .yaw = 20_deg,
                     .pitch_spread = power_spread{10.3_deg, 0.82}};
  const cylinder drum{{0.1, 0.26, 0}, 0.75, 0.6};
  double scanned = 0;
  for (shot tried = dropped; tried.pitch > -84_deg; tried.pitch = tried.pitch - 0.1_deg) {
    scanned = std::max(scanned, hit_probability(tried, drum).value);
  }
  CHECK(scanned > 0.4);
  CHECK(best_aim(dropped, drum, automatic{1e-3}).probability.value >= scanned - 2e-3);
}

TEST_CASE("a head wind that turns round at the vertical does not hide the best aim") {
  struct head_wind {
    static void step(flight_state& s) {
      s.forward += s.forward_speed = 0.9565 * s.forward_speed - 0.00435;
      s.up += s.up_speed = 0.9565 * s.up_speed - 0.00666;
    }
  };
  const shot dart{.flight = head_wind{},
                  .muzzle = {0, 0, 7},
                  .speed = 1.814,
                  .pitch = -5.8_deg,
                  .yaw_spread = uniform_spread{0.5_deg},
                  .pitch_spread = uniform_spread{0.1_deg},
                  .speed_spread = uniform_spread{0.025}};
  const capsule ball{{0, 30.84, 0.25}, 0.215, 0.44};
  CHECK(hit_probability(dart, ball).value > 0.25);
  const tickarc::scene field{{{"ball", ball}}};
  CHECK(best_aim(dart, field, automatic{2e-3}).probability.value >=
        hit_probability(dart, ball).value - 4e-3);
}

TEST_CASE("best aim beats centre aim at the edge of range, and works past it") {
  const game_shot heavy = splatoon3::weapon("heavy-splatling", "11.2.0").shot();
  const best_shot edge = best_aim(heavy, splatoon3::standing_player({0, 20.5, 0}));
  CHECK_THAT(edge.probability.value, within(0.480, 0.001));
  CHECK_THAT(edge.pitch.degrees(), within(3.75, 0.25));
  const capsule past = splatoon3::standing_player({21, 0, 0});
  CHECK_FALSE(center_aim(heavy, past).pitch);
  CHECK(best_aim(heavy, past).probability.value > 0.4105);
  CHECK(best_aim(heavy, past).yaw == 90_deg);

  const best_shot hopeless = best_aim(heavy, splatoon3::standing_player({0, 40, 0}));
  CHECK(hopeless.probability.value == 0);
  CHECK(hopeless.pitch > 5_deg);
}

TEST_CASE("best aim at a strafing target beats a grid of aims round the lead") {
  game_shot heavy = splatoon3::weapon("heavy-splatling").shot();
  const moving enemy{splatoon3::standing_player({0, 19.5, 0}), steady_path{{0.096, 0, 0}}};
  const automatic method{.tolerance = 4e-3};
  const best_shot best = best_aim(heavy, enemy, method);
  const aim_solution lead = center_aim(heavy, enemy);
  for (const double up : {-1.0, 0.0, 1.0}) {
    for (const double right : {-0.5, 0.0, 0.5}) {
      heavy.pitch = lead.pitch.value() + degrees(up);
      heavy.yaw = lead.yaw + degrees(right);
      CHECK(best.probability.value >= hit_probability(heavy, enemy, method).value - 8e-3);
    }
  }
}

TEST_CASE("best aim reaches what a scan of pitch and yaw does, at targets that move fast") {
  const auto best = [](const char* name, vec3 feet, vec3 velocity) {
    game_shot fired = splatoon3::weapon(name, "11.2.0").shot();
    fired.floor = std::min(feet.z, 0.0);
    const moving enemy{splatoon3::standing_player(feet), steady_path{velocity}};
    return best_aim(fired, enemy, automatic{1e-3}).probability.value;
  };
  CHECK(best("nautilus-47", {0, 14.73, 3.46}, {-0.2, 0.18, 0}) > 0.553);
  CHECK(best("dark-tetra-dualies", {0, 3.42, -11.27}, {0.76, 0, 0}) > 0.820);

  const shot riding{.flight = affine_flight{0.005},
                    .muzzle = {0, 0, 2},
                    .speed = 1,
                    .inherited_velocity = {0.8, 0, 0}};
  const moving abreast{sphere{{-30, 40, 2}, 0.5}, steady_path{{0.8, 0, 0}}};
  CHECK(best_aim(riding, abreast).probability.value == 1);
}

TEST_CASE("best aim tries a flight of over 600 frames, though a shorter one hits") {
  shot lob{.flight = affine_flight{0.001}, .speed = 0.4, .speed_spread = uniform_spread{0.04}};
  const moving coming{sphere{{0, 176, 0}, 5},
                      [](int frame) { return vec3{0, -0.5 * std::clamp(frame - 600, 0, 400), 0}; }};
  const double found = best_aim(lob, coming, automatic{1e-2}).probability.value;
  lob.pitch = 49.9_deg;
  const double planted = hit_probability(lob, coming, automatic{1e-3}).value;
  CHECK(planted > 0.3);
  CHECK(found > planted - 0.03);
}

TEST_CASE("a yaw that hits a weaving target twice is counted once") {
  // It is level with the shot on the left, on the right, and on the left again.
  const auto weave = [](int frame) {
    if (frame < 14) return vec3{};
    if (frame < 18 || (frame > 23 && frame < 27)) return vec3{0, 0.5 * frame, 9};
    return frame <= 23 ? vec3{6, 10, 0} : vec3{-4, 20, 0};
  };
  const shot fired{.flight = affine_flight{0},
                   .muzzle = {0, 0, 1},
                   .speed = 1,
                   .max_frames = 60,
                   .yaw_spread = uniform_spread{20_deg}};
  const moving foe{sphere{{-2, 10, 1}, 1}, weave};
  // The third pass lies within the first.
  const double half_widths = std::asin(1 / std::hypot(2, 10)) + std::asin(1 / std::hypot(4, 20));
  const estimate found = hit_probability(fired, foe);
  CHECK(found.method == "quadrature");
  CHECK_THAT(found.value, within(half_widths / (20_deg).radians(), 1e-4));
}

TEST_CASE("a run-time spread that holds samples is sampled") {
  shot<affine_flight, dynamic_spread<angle>> fired{.flight = {0}, .muzzle = {0, 0, 1}, .speed = 1};
  fired.yaw_spread = sampled_spread<angle>{{0_deg, 30_deg}};
  CHECK_THAT(hit_probability(fired, sphere{{0, 9, 1}, 1}, automatic{1e-2}).value,
             within(0.5, 1e-2));
}

TEST_CASE("with no spread, a solved lead always hits") {
  REQUIRE(rc::check([] {
    game_shot fired = splatoon3::weapon("heavy-splatling").shot();
    fired.yaw_spread = fired.pitch_spread = {};
    fired.speed_spread = {};
    fired.radius = 0;
    const splatoon3::jump_path jump{{real(-0.2, 0.2), real(-0.1, 0.1), 0}, integer(0, 30)};
    const moving enemy{capsule{{real(-3, 3), real(6, 17), 1.2}, 0.001, 0.002}, jump};
    const aim_solution lead = center_aim(fired, enemy);
    fired.pitch = lead.pitch.value();
    fired.yaw = lead.yaw;
    RC_ASSERT(hit_probability(fired, enemy).value == 1);
  }));
}

}  // namespace tickarc::test
