#include <boost/math/special_functions/legendre.hpp>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

#include "scene/caps.hpp"
#include "support/catch.hpp"

// Cones and an aim error, drawn as one direction.
namespace tickarc::test {
namespace {

/// The mean of `f` over two standard normal draws, by the trapezoid rule.
double mean_over_normals(int steps_per_sigma, const auto& f) {
  const int last = 6 * steps_per_sigma;
  const double step = 1.0 / steps_per_sigma;
  double sum = 0;
  for (int i = -last; i <= last; ++i) {
    for (int j = -last; j <= last; ++j) {
      sum += std::exp(-(i * i + j * j) * step * step / 2) * f(i * step, j * step);
    }
  }
  return sum * step * step / (2 * std::numbers::pi);
}

/// The mean of Legendre's polynomial at the cosine of a cone's tilt.
double damping_of(const cone& spread, int degree) {
  constexpr int steps = 4000;
  double sum = 0;
  for (int i = 0; i < steps; ++i) {
    const double phase = std::numbers::pi * (i + 0.5) / steps;
    const double tilt = spread.deflect((1 - std::cos(phase)) / 2, 0.5).up.radians();
    sum += boost::math::legendre_p(degree, std::cos(tilt)) * std::sin(phase);
  }
  return sum * std::numbers::pi / (2 * steps);
}

}  // namespace

TEST_CASE(
    "each cone damps a spherical harmonic of the direction as Funk and Hecke's formula says") {
  int tables = 0;
  for (std::uint64_t seed = 0; seed < survey_size(12); ++seed) {
    dice roll(seed);
    detail::turned_aim aim{roll(-1.3, 1.3), roll(0.003, 0.03)};
    for (int count = roll.whole(1, 3); count > 0; --count) {
      const auto fill = static_cast<cone_fill>(roll.whole(0, 2));
      const double sigmas = std::exp(roll(-3, 1.3)) / (fill == cone_fill::normal ? 3 : 1);
      aim.cones.push_back({radians(aim.sigma * sigmas), fill});
    }
    if (!aim.is_smooth()) continue;
    constexpr double bias = 5e-6;
    const auto table = detail::direction_table::of(aim, bias);
    CAPTURE(seed);
    REQUIRE(table);
    ++tables;

    // A wave about as long as the spread is wide, round a point beside the aim.
    const int degree = static_cast<int>(roll(2, 6) / aim.extent());
    const vec3 pole = direction_of(radians(aim.pitch + aim.extent() * roll(-0.5, 0.5)),
                                   radians(aim.extent() * roll(-0.5, 0.5)));
    const auto wave = [&](double pitch, double yaw) {
      return boost::math::legendre_p(
          degree, dot(pole, direction_of(radians(aim.pitch + pitch), radians(yaw))));
    };
    double truth = mean_over_normals(
        2, [&](double a, double b) { return wave(aim.sigma * a, aim.sigma * b); });
    for (const cone& one : aim.cones) truth *= damping_of(one, degree);
    const double found = mean_over_normals(7, [&](double a, double b) {
      const auto [pitch, yaw] = (*table)(a, b);
      return wave(pitch, yaw);
    });
    CHECK_THAT(found, within(truth, bias));
  }
  CHECK(tables >= 8);
}

TEST_CASE("a cone under a normal aim error hits a ball as the law of cosines says") {
  for (const auto& [fill, pitch] : {std::pair{cone_fill::area, 3_deg},
                                    {cone_fill::radius, -62_deg},
                                    {cone_fill::normal, 40_deg}}) {
    const cone spread{fill == cone_fill::normal ? 1_deg : 3_deg, fill};
    dynamic_shot fired = instant_attack(1).shot;
    fired.pitch = pitch;
    fired.yaw = -70_deg;
    fired.cones = {{spread}};
    fired.aim_error = normal_spread{1.5_deg};
    // This decides nothing, but makes five draws. With the last cone they are all normal.
    fired.speed_spread = normal_spread{0.01};
    const vec3 toward = direction_of(pitch + 1_deg, -68_deg);
    const double size = (2_deg).radians();
    const double truth = mean_over_normals(3, [&](double a, double b) {
      const vec3 axis = direction_of(fired.pitch + 1.5_deg * a, fired.yaw + 1.5_deg * b);
      return chance_of_cap(spread, std::acos(dot(axis, toward)), size);
    });
    const estimate found =
        hit_probability(fired, sphere{toward * 100, 100 * std::sin(size)}, automatic{3e-4});
    CAPTURE(fill);
    CHECK(found.method == "stratified");
    CHECK(found.converged);
    CHECK_THAT(found.value, within(truth, found.error + 3e-5));
  }
}

TEST_CASE("the other draws keep their parts when several cones become one direction") {
  dynamic_shot fired{.flight = {.gravity = 0.01}, .muzzle = {0, 0, 9}, .speed = 2, .pitch = 10_deg};
  fired.cones = {{cone{1_deg}}, {cone{0.5_deg, cone_fill::radius}}};
  fired.aim_error = normal_spread{0.5_deg};
  const scene where{{{"crate", box{{1, 140, 9}, {5, 5, 5}}}}};
  const auto check = [&] {
    const estimate plain = hit_probability(fired, where, sobol{.tolerance = 2e-3});
    const estimate found = hit_probability(fired, where, automatic{2e-3});
    CHECK(plain.value > 0.1);
    CHECK(found.method == "stratified");
    CHECK_THAT(found.value, within(plain.value, found.error + plain.error));
  };
  fired.speed_spread = normal_spread{0.08};
  fired.yaw_spread = normal_spread{1.5_deg};
  check();
  fired.yaw_spread = power_spread{3_deg, 0.7};
  check();
}

TEST_CASE("cones that may pass the vertical, or dwarf the aim error, are drawn as they are") {
  CHECK(detail::turned_aim{1.2, 0.01, {cone{2_deg}}}.is_smooth());
  CHECK_FALSE(detail::turned_aim{1.5, 0.01, {cone{2_deg}}}.is_smooth());
  CHECK_FALSE(detail::turned_aim{0, 1e-4, {cone{2_deg}}}.is_smooth());

  // Straight up, half of the shots go to the left.
  dynamic_shot fired = instant_attack(1).shot;
  fired.pitch = 90_deg;
  fired.cones = {{cone{2_deg}}, {cone{1_deg}}};
  fired.aim_error = normal_spread{1_deg};
  const estimate found =
      hit_probability(fired, box{{-50, 0, 100}, {100, 200, 1e-6}}, automatic{2e-3});
  CHECK_THAT(found.value, within(0.5, found.error));
}

}  // namespace tickarc::test
