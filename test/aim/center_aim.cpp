#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include <tickarc/aim.hpp>
#include <tickarc/collision/sweep.hpp>
#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/games/splatoon3/weapon.hpp>
#include <tickarc/probability/reach.hpp>

#include "support/catch.hpp"
#include "support/property.hpp"

namespace tickarc::test {
namespace {

/// From the trace alone: the least distance between the aimed shot and a point on a steady path.
template <class Shot>
double passes_by(Shot fired, const aim_solution& aim, const vec3& point,
                 const vec3& velocity = {}) {
  fired.pitch = aim.pitch.value();
  fired.yaw = aim.yaw;
  const auto points = trace(fired);
  double least = length(fired.muzzle - point);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const vec3 from = points[i - 1].position - point - velocity * points[i - 1].frame;
    const vec3 step = points[i].position - point - velocity * points[i].frame - from;
    const double share = std::clamp(-dot(from, step) / (dot(step, step) + 1e-300), 0.0, 1.0);
    least = std::min(least, length(from + step * share));
  }
  return least;
}

/// A point that a shot at a random allowed pitch passes through must be solved, on both arcs.
template <class Shot>
void check_round_trip(Shot fired) {
  fired.pitch = degrees(real(-30, fired.max_pitch.degrees()));
  fired.yaw = degrees(real(-180, 180));
  const auto points = trace(fired);
  const auto last = static_cast<int>(points.size()) - 1;
  const auto leg = static_cast<std::size_t>(integer(0, 2) == 0 ? last : integer(1, last));
  const vec3 point = points[leg - 1].position +
                     (points[leg].position - points[leg - 1].position) * real(0.05, 0.999);
  const aim_solution low = aim_through(fired, point);
  const aim_solution high = aim_through(fired, point, arc::high);
  RC_ASSERT(low.pitch.has_value() && high.pitch.has_value());
  RC_ASSERT(passes_by(fired, low, point) < 1e-9);
  RC_ASSERT(passes_by(fired, high, point) < 1e-9);
  RC_ASSERT(*low.pitch <= *high.pitch + 1e-6_deg && *high.pitch <= fired.max_pitch);
  if (fired.flight.steady()) {
    RC_ASSERT(*low.pitch <= fired.pitch + 1e-4_deg && fired.pitch <= *high.pitch + 1e-4_deg);
  }
}

}  // namespace

TEST_CASE("centre aim passes through the centre up to each weapon's range, and no farther") {
  for (const auto& gun : splatoon3::weapons()) {
    for (const auto& mode : gun.modes()) {
      const auto fired = gun.in_mode(mode).shot();
      const double range = max_range(fired, 0.825).value().distance;
      CAPTURE(gun.name(), mode, range);
      for (const double share : {0.01, 0.3, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999999}) {
        const aim_solution aim =
            center_aim(fired, splatoon3::standing_player({0, share * range, 0}));
        CHECK(passes_by(fired, aim, {0, share * range, 0.825}) < 1e-9);
      }
      const aim_solution beyond =
          center_aim(fired, splatoon3::standing_player({0, range + 0.5, 0}));
      CHECK_FALSE(beyond.pitch);
      CHECK((beyond.shortfall > 0 && beyond.shortfall <= 0.5 + 1e-9));
    }
  }
}

TEST_CASE("any point on a random flight is solved") {
  REQUIRE(rc::check("drag and gravity", [] {
    check_round_trip(shot{.flight = affine_flight{magnitude(0.01, 0.2), real(0.85, 1),
                                                  static_cast<step_order>(integer(0, 5))},
                          .muzzle = {real(-5, 5), real(-5, 5), real(0.5, 3)},
                          .speed = real(0.3, 2)});
  }));
  REQUIRE(rc::check("braking, under rules that jump too", [] {
    auto fired = splatoon3::weapon("splattershot").shot();
    fired.speed = real(1, 4);
    fired.flight = {.straight_frames = integer(0, 9),
                    .max_speed = real(1, 4),
                    .rule = static_cast<splatoon3::brake_rule>(integer(0, 3))};
    check_round_trip(fired);
  }));
}

TEST_CASE("without drag, the two arcs and the range are those of a parabola") {
  // The frame ends lie on z = (v sin a - g / 2) n - g n^2 / 2: nearly the textbook's for small g.
  const shot fired{
      .flight = affine_flight{.gravity = 0.001, .order = step_order::drag_accelerate_move},
      .speed = 1,
      .max_frames = 3000};
  const farthest_shot farthest = max_range(fired, 0).value();
  CHECK_THAT(farthest.distance, within(1000 - std::sqrt(0.5), 0.01));
  CHECK_THAT(farthest.pitch.degrees(), within(45, 0.1));
  const std::array<double, 3> half_way{0, 500, 0};
  CHECK_THAT(aim_through(fired, half_way).pitch.value().degrees(), within(15, 0.05));
  CHECK_THAT(aim_through(fired, half_way, arc::high).pitch.value().degrees(), within(75, 0.05));
  CHECK_FALSE(max_range(fired, 501));
  CHECK_FALSE(max_range_is_cut_short(fired, 0));
  CHECK(max_range_is_cut_short(shot{.muzzle = {0, 0, 1}, .speed = 1}, 1));
  // The highest that it goes is v^2 / 2g - v / 2.
  CHECK_THAT(aim_through(fired, {0, 0, 510}).shortfall, within(10.5, 1e-6));
  CHECK(aim_through(fired, {0, 0, 499}).pitch == 90_deg);
}

TEST_CASE("a user's flight may throw under the floor") {
  struct by_altitude {
    void step(flight_state& state) const {
      if (state.up < 0) throw std::out_of_range("no air");
      affine_flight{0.05, 0.99}.step(state);
    }
  };
  const shot<by_altitude> own{.muzzle = {0, 0, 1}, .speed = 2};
  const shot same{.flight = affine_flight{0.05, 0.99}, .muzzle = {0, 0, 1}, .speed = 2};
  for (const arc which : {arc::low, arc::high}) {
    CHECK_THAT(aim_through(own, {0, 20, 1}, which).pitch.value().degrees(),
               within(aim_through(same, {0, 20, 1}, which).pitch.value().degrees(), 1e-8));
  }
  CHECK_THAT(aim_through(own, {0, 200, 1}).shortfall,
             within(aim_through(same, {0, 200, 1}).shortfall, 1e-6));
}

TEST_CASE("a flight that gives NaN has no range") {
  struct breaks {
    void step(flight_state& state) const {
      affine_flight{0.01}.step(state);
      if (state.frame > 10) state.up = NAN;
    }
  };
  const shot<breaks> own{.muzzle = {0, 0, 1}, .speed = 1};
  CHECK_THROWS_WITH(max_range(own, 1), mentions("the flight gave"));
  CHECK_THROWS_WITH(reach(own, sphere{{}, 1}), mentions("the flight gave"));
}

TEST_CASE("a pitch cap turns a point into a shortfall") {
  const shot fired{.speed = 1, .max_pitch = 30_deg};
  CHECK_THAT(aim_through(fired, {0, 5, 5}).shortfall,
             within(std::sqrt(50) * std::sin((15_deg).radians()), 1e-9));
  CHECK_THROWS_WITH(aim_through(fired, {0, std::nan(""), 5}), mentions("point"));
}

TEST_CASE("a target's centre is halfway up the part above the floor") {
  CHECK(aim_point(splatoon3::swimming_player({1, 2, 0})) == vec3{1, 2, 0.3375});
  CHECK_THAT(aim_point(splatoon3::standing_player({1, 2, 3})).z, within(3.825, 1e-15));
  CHECK_THAT(aim_point(box{{0, 20, 0.1}, {1, 1, 2}}).z, within(0.55, 1e-15));
  const auto check_inside = [](const auto& shape, double top) {
    const vec3 center = aim_point(shape);
    CHECK_THAT(center.z, within(top / 2, 1e-12));
    CHECK(sweep(moving_sphere{center, center, 0}, shape));
  };
  check_inside(tilted_capsule{{-2, 20, -1}, {2, 20, 1}, 0.1}, 1.1);
  check_inside(tilted_cylinder{{0, 10, -10}, {0, 10, 4}, 5}, 4);
  check_inside(tilted_cylinder{{4, 20, 3}, {-4, 20, -3}, 0.1}, 3.08);
  check_inside(box{{0, 20, 0}, {0.1, 8, 0.1}, 20_deg, -30_deg}, 2 + 0.05 * std::sqrt(0.75));
}

TEST_CASE("a solved lead meets a target that keeps to its path, from a moving shooter too") {
  int solved = 0;
  REQUIRE(rc::check([&] {
    const vec3 own = integer(0, 1) == 0 ? vec3{} : vec3{real(-0.1, 0.1), real(-0.1, 0.1), 0.05};
    const auto fired = splatoon3::weapon("heavy-splatling").shot({}, {.velocity = own});
    const vec3 velocity{real(-0.2, 0.2), real(-0.2, 0.2), real(0, 0.05)};
    const sphere body{{real(-4, 4), real(4, 21), real(0.4, 1.2)}, 0.1};
    const aim_solution aim = center_aim(fired, moving{body, steady_path{velocity}});
    if (!aim.pitch) {
      RC_ASSERT(aim.shortfall > 0 && body.center.y > 12);
      return;
    }
    ++solved;
    RC_ASSERT(passes_by(fired, aim, body.center, velocity) < 1e-9);
  }));
  CHECK(solved > 60);
}

}  // namespace tickarc::test
