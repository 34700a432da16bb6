// Best aim where the best lies apart from all that the central projectile finds first.
#include <cmath>

#include <boost/math/distributions/normal.hpp>

#include "scene/random_scene.hpp"
#include "support/catch.hpp"

namespace tickarc::test {
namespace {

TEST_CASE("best aim finds a thin pole to burst on, where a wall fills the view with weak bursts") {
  projectile_attack<dynamic_shot> rocket{.shot = {.speed = 100, .floor = no_floor, .max_frames = 2},
                                         .damage = 120,
                                         .blast = {.damage = {{0, 120}, {8, 0}}}};
  // The body is behind a shield that is five ahead of it, and the pole shows past the shield's
  // edge.
  const scene where{.parts = {{"body", sphere{{0, 30, 0}, 0.5}}},
                    .cover = {box{{0, 25, 0}, {2, 0.1, 50}}, box{{0, 37, 0}, {200, 2, 200}},
                              box{{2, 30, 0}, {0.1, 0.1, 4}}}};
  const double gap = std::hypot(1.95, 0.05) - 0.5;
  CHECK_THAT(best_aim(rocket, where).odds.mean_damage.value, within(120 * (1 - gap / 8), 2));
}

TEST_CASE("best aim finds a small part for a pattern that is not centred on the aim") {
  measured_pattern climb;
  for (int i = 0; i < 1100; ++i) climb.shots.push_back({2_deg, degrees(3 + 1e-5 * i)});
  const dynamic_attack rifle{{.speed = 900, .floor = no_floor, .max_frames = 1, .cones = {{climb}}},
                             10};
  const scene boss{{{"body", sphere{{0, 100, 0}, 20}}, {"eye", sphere{{3, 79, 4}, 0.05}, 10}}};
  CHECK_THAT(best_aim(rifle, boss).odds.mean_damage.value, within(100, 0.5));
}

TEST_CASE("best aim goes to a limit of pitch for a part that only the spread's tail reaches") {
  const dynamic_attack rifle{{.speed = 900,
                              .floor = no_floor,
                              .max_frames = 1,
                              .max_pitch = 1_deg,
                              .pitch_spread = normal_spread{1_deg}}};
  const auto board = [](double x, angle low, angle high) {
    const double bottom = 100 * std::tan(low.radians());
    const double top = 100 * std::tan(high.radians());
    return box{{x, 100, (bottom + top) / 2}, {0.3, 1e-6, top - bottom}};
  };
  const scene tower{{{"slit", board(3, 0.8_deg, 0.81_deg)}, {"roof", board(0, 3.3_deg, 5.3_deg)}}};
  const boost::math::normal normal;
  CHECK_THAT(best_aim(rifle, tower, quantity::hit, sobol{.tolerance = 2e-4}).odds.hit.value,
             within(cdf(normal, 4.3) - cdf(normal, 2.3), 4e-4));
}

}  // namespace
}  // namespace tickarc::test
