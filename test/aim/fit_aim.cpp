#include <algorithm>
#include <cmath>
#include <string>

#include <tickarc/aim.hpp>
#include <tickarc/games/splatoon3/read.hpp>

#include "support/catch.hpp"
#include "support/table.hpp"
#include "support/worst.hpp"

namespace tickarc::test {
namespace {

constexpr double half_height = 1.37 / 2;

/// By flying the curve's pitches, at distances that the fit has not seen.
template <class Curve>
double worst_height(splatoon3::weapon::shot_type fired, const Curve& curve, double from,
                    double to) {
  double worst = 0;
  for (int i = 0; i <= 1777; ++i) {
    const double distance = from + (to - from) * i / 1777;
    fired.pitch = curve(distance);
    worst = worse(worst, std::abs(height_at(fired, distance).value() - half_height));
  }
  return worst;
}

void check_fits(const splatoon3::weapon& gun) {
  CAPTURE(gun.name());
  const auto fired = gun.shot({}, {.muzzle_height = 0.45});
  const auto power = fit_aim(fired, half_height, power_law{});
  const double d1 = power.law.straight_range;
  const double end = d1 + 0.9 * (power.law.max_range - d1);
  CHECK_THAT(power.law.constants.alpha1.degrees(), within(8, 2));
  CHECK(power.law.constants.alpha2 == power.law.constants.alpha3);
  CHECK(worst_height(fired, power, 1, end) < 0.1);
  CHECK_THAT(worst_height(fired, power, power.from, power.to), within(power.height_error, 0.002));

  const auto cubic = fit_aim(fired, half_height);
  CHECK(cubic.from < 1);
  CHECK(cubic.law.pieces.size() < 60);
  CHECK(worst_height(fired, cubic, 1, end) < 0.005);
  CHECK_THAT(worst_height(fired, cubic, cubic.from, cubic.to), within(cubic.height_error, 0.0005));
  CHECK(cubic.pitch_error < power.pitch_error);
}

}  // namespace

TEST_CASE("both fits keep a splatling's shot near the centre") {
  check_fits(splatoon3::weapon("heavy-splatling"));
}

TEST_CASE("both fits hold for the splatlings of the article's time", "[data]") {
  const auto read = [](const std::string& name) {
    return splatoon3::read_weapon(
        data_path("splatoon3/v8.0.0/WeaponSpinner" + name + ".game__GameParameterTable.json"));
  };
  for (const char* name : {"Standard", "Hyper", "Quick", "Serein"}) check_fits(read(name));
  check_fits(read("Downpour").in_mode("long"));
}

TEST_CASE("given constants are evaluated as given, in their own unit") {
  const auto fired = splatoon3::weapon("heavy-splatling").shot({}, {.muzzle_height = 0.45});
  const auto curve = fit_aim(fired, half_height, power_law{{{8_deg, 3, 2.9, 10}}});
  const double d1 = std::sqrt(168.0 * 168 - 2.35 * 2.35);
  const double d2 = 10 * max_range(fired, half_height).value().distance;
  const double start = radians(std::atan(2.35 / d1)).degrees();
  CHECK_THAT(curve(10).radians(), within(std::atan(0.0235), 1e-15));
  CHECK_THAT(curve(19).degrees(),
             within(start + (8 - start) * std::pow(190 - d1, 3) / std::pow(d2 - d1, 2.9), 1e-9));
  CHECK(curve(30) == 15_deg);
}

TEST_CASE("a fit does not depend on the shot's own yaw") {
  shot windy{.flight = spatial_flight{.gravity = 0.05, .retention = 0.97, .wind = {0, 0.6, 0}},
             .muzzle = {0, 0, 1.5},
             .speed = 2};
  const angle ahead = fit_aim(windy, 1, power_law{})(25);
  windy.yaw = 180_deg;
  CHECK(fit_aim(windy, 1, power_law{})(25) == ahead);
}

TEST_CASE("a level shot without gravity has its range, and a slow one its height") {
  shot level{.flight = affine_flight{0, 0.9},
             .muzzle = {0, 0, 1},
             .speed = 1,
             .min_pitch = radians(-1.4),
             .max_pitch = radians(1.4)};
  CHECK_THAT(max_range(level, 1).value().distance, within(10, 1e-9));
  level.flight.retention = 1;
  level.speed = 0.1;
  CHECK(height_at(level, 70) == 1);
  level.max_frames_binds = true;
  CHECK_FALSE(height_at(level, 70));
}

TEST_CASE("a flat shot's range is where its frames end, and no range is behind the shooter") {
  shot rifle{.flight = affine_flight{9.8 / 3600}, .muzzle = {0, 0, 1.5}, .speed = 15};
  for (rifle.max_frames = 5; rifle.max_frames <= 20; rifle.max_frames += 5)
    CHECK_THAT(max_range(rifle, 1.5).value().distance, within(15 * rifle.max_frames, 1e-3));

  // From a scan of traces.
  const shot windy{
      .flight = spatial_flight{.gravity = 0.01, .retention = 0.97, .wind = {0, -0.5, 0}},
      .muzzle = {0, 0, 1.5},
      .speed = 1};
  CHECK_THAT(max_range(windy, 1).value().distance, within(14.93, 0.01));
  shot retreating{.flight = affine_flight{0.01}, .muzzle = {0, 0, 1.5}, .speed = 1};
  retreating.inherited_velocity = {0, -0.6, 0};
  CHECK_THAT(max_range(retreating, 1).value().distance, within(27.18, 0.01));
}

TEST_CASE("a curve does not bridge the jump from the high arc to the low") {
  shot turret{.flight = affine_flight{0.05, 0.99}, .muzzle = {0, 0, 1.5}, .speed = 3};
  turret.min_pitch = degrees(GENERATE(-10.0, 10.0));
  const double height = GENERATE(1.0, 3.0);
  const auto curve = fit_aim(turret, height);
  CHECK(curve.height_error < 0.01);
  for (int step = 0; step <= 3000; ++step) {
    const double distance = std::lerp(curve.from, curve.to, step / 3000.0);
    turret.pitch = curve(distance);
    REQUIRE_THAT(height_at(turret, distance).value(), within(height, 0.01));
  }
}

TEST_CASE("the height at which a shot lands has a range, however it is rounded") {
  const shot thrown{.flight = affine_flight{0.05},
                    .muzzle = {0, 0, 1.5},
                    .speed = 3,
                    .floor = 0.1,
                    .floor_radius = 0.2};
  CHECK(max_range(thrown, 0.3).value().distance == max_range(thrown, 0.1 + 0.2).value().distance);
  CHECK(fit_aim(thrown, 0.3).to > 100);
}

TEST_CASE("a cubic holds its tolerance near the muzzle, where the pitch turns fast") {
  shot sling{.flight = affine_flight{0.005}, .muzzle = {0, 0, 1.5}, .speed = 1};
  const auto curve = fit_aim(sling, 0.7);
  CHECK(curve.height_error < 0.0022);
  for (int step = 0; step < 400; ++step) {
    const double distance = curve.from + step / 100.0;
    sling.pitch = curve(distance);
    CHECK_THAT(height_at(sling, distance).value(), within(0.7, 0.0022));
  }
}

TEST_CASE("the curve of a shot that never lands starts within a frame of the muzzle") {
  const shot beam{.muzzle = {0, 0, 10}, .speed = 2};
  CHECK_THAT(fit_aim(beam, 9)(5).radians(), within(-std::atan(0.2), 1e-3));
}

TEST_CASE("a cubic takes more knots for a finer tolerance, and a fit needs something to fit") {
  const shot arrow{.flight = affine_flight{0.05, 0.99}, .muzzle = {0, 0, 1.5}, .speed = 1};
  const auto coarse = fit_aim(arrow, 1, monotone_cubic{0.05});
  const auto fine = fit_aim(arrow, 1, monotone_cubic{0.002});
  CHECK(coarse.law.pieces.size() < fine.law.pieces.size());
  CHECK(fine.height_error < 0.003);
  CHECK(fine(1e6) == fine(fine.to));
  CHECK_THROWS_WITH(fit_aim(arrow, 1000), mentions("within reach"));
  CHECK_THROWS_WITH(fit_aim(arrow, 1, monotone_cubic{0}), mentions("tolerance"));
}

}  // namespace tickarc::test
