#include <cmath>
#include <numbers>

#include "scene/random_scene.hpp"
#include "support/catch.hpp"

// Each spread against a target for which its chance has a closed form.
namespace tickarc::test {
namespace {

constexpr sobol<> fine{.tolerance = 3e-4};

dynamic_shot hitscan() { return {.speed = 1000, .floor = no_floor, .max_frames = 1}; }

/// Straight ahead, and that wide from its centre to its edge.
sphere disc(angle half) { return {{0, 100, 0}, 100 * std::sin(half.radians())}; }

template <class Target>
void check_chance(const dynamic_shot& fired, const Target& body, double expected) {
  const estimate found = hit_probability(fired, body, fine);
  CHECK(found.converged);
  CHECK_THAT(found.value, within(expected, found.error));
}

}  // namespace

TEST_CASE("cones fill their angle as they say, at any aim") {
  dynamic_shot fired = hitscan();
  fired.cones = {{cone{70_deg}}};
  check_chance(fired, disc(30_deg), (1 - std::sqrt(0.75)) / (1 - std::cos((70_deg).radians())));
  fired.cones = {{cone{4_deg, cone_fill::radius}}};
  check_chance(fired, disc(1_deg), 0.25);
  fired.cones = {{cone{1_deg, cone_fill::normal}}};
  check_chance(fired, disc(1.5_deg), 1 - std::exp(-1.125));
  fired.pitch = 90_deg;
  check_chance(fired, sphere{{0, 0, 100}, disc(1.5_deg).radius}, 1 - std::exp(-1.125));
}

TEST_CASE("two narrow normal cones make one, by their variances") {
  dynamic_shot fired = hitscan();
  fired.cones = {{cone{0.03_deg, cone_fill::normal}}, {cone{0.04_deg, cone_fill::normal}}};
  check_chance(fired, disc(0.05_deg), 1 - std::exp(-0.5));
}

TEST_CASE("uniform draws on each axis land on a face by their ratio") {
  // x / (1 + y) is within a for a share a (1 + y) / e of x, and so for z; the mean square of 1 + y
  // is 1 + e^2 / 3.
  dynamic_shot fired = hitscan();
  fired.axis_spread = uniform_spread{0.3};
  check_chance(fired, box{{0, 101, 0}, {20, 2, 20}}, (1 + 0.03) / 9);
}

TEST_CASE("a triangular spread thins out evenly") {
  dynamic_shot fired = hitscan();
  fired.yaw_spread = triangular_spread{4_deg};
  check_chance(fired, disc(1_deg), 1 - 0.75 * 0.75);
  CHECK_THAT(hit_probability(fired, disc(1_deg), quadrature{1e-9}).value,
             within(1 - 0.75 * 0.75, 1e-9));
}

TEST_CASE("measured samples and patterns are each as likely as any other") {
  dynamic_shot fired = hitscan();
  fired.pitch_spread = sampled_spread<angle>({3_deg, -0.5_deg, 0.9_deg, -1.1_deg, 0_deg});
  check_chance(fired, disc(1_deg), 0.6);
  fired = hitscan();
  fired.cones = {{measured_pattern{{{0_deg, 0_deg}, {2_deg, 0_deg}, {0_deg, 2_deg}}}}};
  const double offset = 100 * std::tan((2_deg).radians());
  const attack_odds odds = outcomes(
      fired,
      scene{{{"right", sphere{{offset, 100, 0}, 0.1}}, {"below", sphere{{0, 100, -offset}, 0.1}}}},
      fine);
  CHECK_THAT(odds.part("right").value, within(1.0 / 3, 3e-4));
  CHECK(odds.part("below").value == 0);
}

TEST_CASE("a target too small to have been seen is within the error") {
  dynamic_shot fired = hitscan();
  fired.cones = {{cone{10_deg, cone_fill::radius}}};
  const estimate found = hit_probability(fired, disc(degrees(1e-5)), fine);
  CHECK(found.value + found.error >= 1e-6);
}

TEST_CASE("a scene of one upright part is integrated, and sampling agrees") {
  const dynamic_shot fired{
      .flight = {.gravity = 0.02, .retention = 0.97, .order = step_order::accelerate_drag_move},
      .muzzle = {0, 0, 1},
      .speed = 1.5,
      .pitch = 5_deg,
      .radius = 0.1,
      .max_frames = 50,
      .yaw_spread = uniform_spread{5_deg},
      .pitch_spread = normal_spread{2_deg}};
  scene where{{{"body", tilted_capsule{{0, 12, 1.3}, {0, 12, 0.4}, 0.4}}},
              {},
              {{2, steady_path{}}, {1, steady_path{{0.1, 0, 0}}}}};
  const estimate exact = hit_probability(fired, where, automatic{1e-6});
  CHECK(exact.method == "quadrature");
  check_chance(fired, where, exact.value);
  where.cover = {sphere{{9, 9, 9}, 1}};
  CHECK(hit_probability(fired, where, automatic{1e-2}).method == "stratified");
  CHECK_THROWS_WITH(hit_probability(fired, where, quadrature{}), mentions("does not apply"));
}

}  // namespace tickarc::test
