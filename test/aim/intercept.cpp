#include <algorithm>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <vector>

#include <tickarc/aim.hpp>
#include <tickarc/flight.hpp>

#include "support/catch.hpp"

namespace tickarc::test {
namespace {

struct kite_flight {
  static void step(flight_state& s) {
    s.forward_speed -= 1e-4;
    s.up_speed -= 5e-4;
    s.forward += s.forward_speed;
    s.up += s.up_speed;
  }
};

/// Gravity, with the state kept in float, as many games keep it.
struct float_flight {
  static void step(flight_state& s) {
    s.forward_speed = static_cast<float>(s.forward_speed);
    s.up_speed = static_cast<float>(s.up_speed);
    s.forward = static_cast<float>(s.forward + s.forward_speed);
    s.up = static_cast<float>(s.up + s.up_speed);
    s.up_speed = static_cast<float>(s.up_speed - 0.005);
  }
};

/// The bow's flight, as a user's own type that counts its steps.
struct counted_flight {
  int* steps;

  void step(flight_state& s) const {
    ++*steps;
    affine_flight{0.005}.step(s);
  }
};

constexpr shot mortar{.flight = affine_flight{9.8 / 3600}, .speed = 4};
constexpr shot bow{.flight = affine_flight{0.005}, .muzzle = {0, 0, 2}, .speed = 1};

shot<> riding(double speed) {
  shot<> fired = bow;
  fired.inherited_velocity = {speed, 0, 0};
  return fired;
}

moving<sphere, steady_path> foe(const vec3& at, const vec3& velocity) {
  return {sphere{at, 0.5}, steady_path{velocity}};
}

void check_aim(const aim_solution& aim, double pitch, double yaw) {
  CHECK_THAT(aim.pitch.value().degrees(), within(pitch, 0.001));
  CHECK_THAT(aim.yaw.degrees(), within(yaw, 0.001));
}

}  // namespace

// The figures come from bisecting the pitch of a stepped flight, or the time of a closed form.
TEST_CASE("arcs that are blown back, fired against the shooter's motion, or passed under") {
  const shot kite{.flight = kite_flight{}, .muzzle = {0, 0, 9}, .speed = 0.9, .max_frames = 10000};
  check_aim(aim_through(kite, {0, 200, 0}, arc::high), 75.076, 0);
  const intercepts all = solve_aim(kite, {0, 200, 0});
  REQUIRE(all.size() == 3);
  CHECK((all[2].pitch() > 80_deg && std::abs(all[2].yaw().degrees()) == 180));
  check_aim(center_aim(riding(0.8), foe({-30, 40, 2}, {0.8, 0, 0})), 7.093, -36.870);
  check_aim(aim_through(riding(1.2), {20, 0, 15}), 20.999, -90);
  check_aim(center_aim(bow, foe({10, 60, 2}, {0, -0.2, 0}), arc::high), 86.789, 153.520);
}

TEST_CASE(
    "a target that comes within reach as a frame ends, and leaves in the next, has two arcs") {
  // Straight shots at speed 1 meet it where its distance equals the time, which is a quadratic.
  const shot dart{.speed = 1, .floor = no_floor};
  for (int i = 0; i < 200; ++i) {
    const double frame = 2 + i % 4;
    const double pitch = 0.004 * i;
    const vec3 along{0, std::cos(pitch), std::sin(pitch)};
    const vec3 velocity = along * 0.95 + vec3{2, -0.3 * along.z, 0.3 * along.y};
    const double later = 2 * frame * (1 - dot(velocity, along)) / (dot(velocity, velocity) - 1);
    const vec3 leaves = along * frame + velocity * later;
    const auto body = foe((along - velocity) * frame, velocity);
    CAPTURE(i);
    check_aim(center_aim(dart, body), radians(pitch).degrees(), 0);
    check_aim(center_aim(dart, body, arc::high),
              radians(std::asin(leaves.z / length(leaves))).degrees(),
              radians(std::atan2(leaves.x, leaves.y)).degrees());
  }
}

TEST_CASE("the default frame limit cuts no answer short, and another one says that it did") {
  CHECK_THAT(max_range(mortar, 0).value().distance, within(5880.4, 0.1));
  check_aim(aim_through(mortar, {0, 1000, 0}, arc::high), 85.104, 0);
  CHECK(fit_aim(mortar, 0).to > 5500);

  shot fused = mortar;
  fused.max_frames = 601;
  CHECK(solve_aim(fused, {0, 1000, 0}).size() == 1);
  CHECK(solve_aim(fused, {0, 4000, 0}).obstacle() == aim_obstacle::frame_limit);
  CHECK(solve_aim(fused, {0, 6000, 0}).obstacle() == aim_obstacle::out_of_range);
  CHECK(solve_aim(shot{.speed = 1}, {0, 9999, 5}).size() == 1);
  CHECK(solve_aim(shot{.speed = 1}, {0, 10001, 5}).obstacle() == aim_obstacle::frame_limit);
}

TEST_CASE("a later phase, or lift, can bring a shot back to the target") {
  const shot parachute{.flight = phased_flight{affine_flight{0.05}, 60, affine_flight{0.05, 0.5}},
                       .muzzle = {0, 0, 200},
                       .speed = 1};
  check_aim(center_aim(parachute, foe({0, 5, 205}, {0, 0, -0.2}), arc::high), 85.374, 0);
  const shot balloon{.flight = affine_flight{-0.01}, .muzzle = {0, 0, 100}, .speed = 1};
  check_aim(aim_through(balloon, {0, 0.9, 100}), -89.743, 0);
  const shot glider{.flight = phased_flight{affine_flight{}, 700, affine_flight{0.01}},
                    .muzzle = {0, 0, 1.5},
                    .speed = 1};
  check_aim(aim_through(glider, {0, 750, 1.5}, arc::high), 47.136, 0);
}

TEST_CASE("a target that outruns the shot is not met, in the largest units either") {
  for (const double unit : {1.0, 65536.0, 1e7}) {
    const shot dart{.muzzle = {0, 0, unit}, .speed = 3 * unit};
    const moving runner{sphere{{0, 20 * unit, unit}, unit / 2}, steady_path{{0, 4 * unit, 0}}};
    CHECK(solve_aim(dart, runner).obstacle() == aim_obstacle::out_of_range);
  }
}

TEST_CASE("a hit has its time and place") {
  const intercepts found = solve_aim(bow, foe({10, 60, 2}, {0, -0.2, 0}));
  REQUIRE(found.size() == 2);
  CHECK((found.complete() && found.obstacle() == aim_obstacle::none && found.shortfall() == 0));
  CHECK_THAT(found[0].pitch().degrees(), within(7.205, 0.001));
  for (const intercept& hit : found) {
    const vec3 there{10, 60 - 0.2 * hit.time(), 2};
    CHECK(length(hit.position() - there) < 1e-9);
    CHECK_THAT(hit.time() * std::cos(hit.pitch().radians()),
               within(std::hypot(there.x, there.y), 1e-8));
  }
}

TEST_CASE("no hit comes with its reason, and the nearest miss") {
  CHECK_FALSE(aim_through(bow, {0, 40, -10}).pitch);
  CHECK(solve_aim(bow, {0, 40, -10}).obstacle() == aim_obstacle::floor);
  shot changed = bow;
  changed.floor = no_floor;
  CHECK_THAT(solve_aim(changed, {0, 40, -10})[0].pitch().degrees(), within(-11.233, 0.001));
  changed.max_pitch = 10_deg;
  CHECK(solve_aim(changed, {0, 100, 2}).obstacle() == aim_obstacle::pitch_limits);

  // The highest that it goes is 2 + v^2 / 2g + v / 2.
  const intercepts above = solve_aim(bow, {0, 0, 110});
  CHECK((above.empty() && above.obstacle() == aim_obstacle::out_of_range));
  CHECK_THAT(above.shortfall(), within(7.5, 1e-6));
  CHECK_THAT(above.nearest().position().z, within(102.5, 1e-6));
  CHECK(solve_aim(bow, foe({0, 10, 2}, {0, 1.1, 0})).obstacle() == aim_obstacle::out_of_range);

  // The nearest miss is fired away from where the target starts: 10 degrees down, at a yaw of 88.
  const shot dart{.muzzle = {0, 0, 10}, .speed = 1, .min_pitch = -10_deg};
  CHECK(center_aim(dart, foe({-5, 1, 5.8}, {1.2, 0, 0})).shortfall < 0.234);
}

TEST_CASE("the speed that hits at a fixed pitch") {
  // After n frames it has risen by n v sin a - g n (n - 1) / 2, so it is level again at n = 101.
  shot lob = bow;
  lob.pitch = 30_deg;
  const vec3 point{0, 101 * 0.5 * std::sqrt(0.75), 2};
  const intercepts found = solve_speed(lob, point, 10);
  REQUIRE(found.size() == 1);
  CHECK_THAT(found[0].speed(), within(0.5, 1e-10));
  CHECK_THAT(found[0].time(), within(101, 1e-7));
  CHECK(found[0].pitch() == 30_deg);
  CHECK(solve_speed(lob, point, 0.49).obstacle() == aim_obstacle::out_of_range);
  CHECK(solve_speed(lob, {0, 10, 20}, 1e6).empty());
  CHECK_THROWS_WITH(solve_speed(lob, point, 0), mentions("max_speed"));
}

TEST_CASE("where a whole range of launches hits, the list says that it is not complete") {
  const intercepts any_speed = solve_speed(shot{.muzzle = {0, 0, 1}}, {0, 10, 1}, 5);
  REQUIRE(any_speed.size() == 2);
  CHECK_FALSE(any_speed.complete());
  CHECK_THAT(any_speed[0].speed(), within(10.0 / 10'000, 1e-9));
  CHECK(any_speed[1].speed() == 5);
  const intercepts dropped = solve_aim(shot{.flight = bow.flight, .muzzle = bow.muzzle}, {0, 0, 1});
  CHECK((dropped.size() == 2 && !dropped.complete()));
  const intercepts any_aim = solve_aim(bow, bow.muzzle);
  CHECK((!any_aim.empty() && !any_aim.complete()));
}

TEST_CASE("a range of speeds that starts at 0 is given whole, and a drop that hits only once") {
  const shot level{.muzzle = {0, 0, 1}};
  shot carried = level;
  carried.inherited_velocity = {0, 0.2, 0};
  const sphere ahead{{0, 30, 1}, 0.5};
  for (const intercepts& found : {solve_speed(level, moving{ahead, steady_path{{0, -1, 0}}}, 3),
                                  solve_speed(level, moving{ahead, steady_path{{0, -0.1, 0}}}, 3),
                                  solve_speed(carried, ahead, 3)}) {
    REQUIRE(found.size() == 2);
    CHECK(found[0].speed() == 0);
    CHECK(found[1].speed() == 3);
    CHECK(found[1].yaw() == 0_deg);
  }
  const shot above{.flight = affine_flight{0.05}, .muzzle = {0, 0, 10}, .pitch = 45_deg};
  const intercepts dropped = solve_speed(above, {0, 0, 1}, 3);
  REQUIRE(dropped.size() == 1);
  CHECK(dropped[0].speed() == 0);
}

TEST_CASE("a tangent along the floor hits, and a cancelled speed gives no swarm of hits") {
  // It stops 4 ahead, and rises from there.
  const shot balloon{
      .flight = spatial_flight{.gravity = -0.02, .retention = 0.5}, .speed = 2, .max_frames = 200};
  CHECK_THAT(solve_aim(balloon, {0, 4, 3}).nearest().pitch().degrees(), within(0, 1e-4));
  CHECK_FALSE(solve_aim(balloon, {0, 4, 3}).empty());
  CHECK(aim_through(balloon, {0, 4, 3}).pitch);

  const shot cancelled{.flight = spatial_flight{.gravity = 0.5},
                       .speed = 2,
                       .floor = no_floor,
                       .max_frames = 60,
                       .inherited_along_aim = {0, -2, 0}};
  const intercepts below = solve_aim(cancelled, {0, 0, -138});
  CHECK((!below.empty() && below.size() < 50));
}

TEST_CASE("a user's flight is solved to its own precision, and no farther than it reaches") {
  const shot rounded{.flight = float_flight{}, .muzzle = bow.muzzle, .speed = 1};
  const intercepts found = solve_aim(rounded, {30, 100, 5});
  const intercepts exact = solve_aim(bow, {30, 100, 5});
  REQUIRE(found.size() == 2);
  for (std::size_t i = 0; i < 2; ++i) {
    CHECK_THAT(found[i].pitch().degrees(), within(exact[i].pitch().degrees(), 0.005));
  }

  int steps = 0;
  const shot own{.flight = counted_flight{&steps}, .muzzle = bow.muzzle, .speed = 1};
  const double range = max_range(own, 2).value().distance;
  CHECK(aim_through(own, {0, range - 1e-5, 2}).pitch);
  CHECK_FALSE(aim_through(own, {0, range + 1e-4, 2}).pitch);
  steps = 0;
  check_aim(aim_through(own, {0, 100, 2}), 14.841, 0);
  CHECK(steps <= 15 * 103);
  steps = 0;
  const double pitch = aim_through(own, {0, 100, 2}, arc::high).pitch.value().radians();
  CHECK((pitch > 1 && steps <= 15 * 100 / std::cos(pitch)));
}

TEST_CASE("a crosswind is aimed into") {
  // The wind has moved it by a n (n - 1) / 2 after n frames.
  const shot blown{.flight = spatial_flight{.gravity = 0.005, .acceleration = {0.001, 0, 0}},
                   .muzzle = bow.muzzle,
                   .speed = 1};
  const vec3 point{0.001 * 101 * 50, 101 * std::sqrt(1 - 0.25 * 0.25), 2};
  check_aim(aim_through(blown, point), radians(std::asin(0.25)).degrees(), 0);
  CHECK(aim_through(blown, {0, point.y, 2}).yaw < -2_deg);
  CHECK(fit_aim(blown, 2).height_error < 0.003);
  CHECK(max_range(blown, 2).value().distance > max_range(bow, 2).value().distance);
}

TEST_CASE("a target that sets out after the default frames is led") {
  const shot slow{.muzzle = {0, 0, 1}, .speed = 0.1, .min_pitch = 10_deg};
  for (const int from : {700, 3000}) {
    const moving climbs{sphere{{0, 20, 1}, 0.5}, delayed_path{{0, 0.866, 0.5}, from}};
    const intercepts found = solve_aim(slow, climbs);
    REQUIRE(found.size() == 1);
    const double gone = found[0].time() - from;
    CHECK_THAT(std::hypot(20 + 0.866 * gone, 0.5 * gone), within(0.1 * found[0].time(), 1e-8));
    CHECK(center_aim(slow, climbs).pitch);
  }
}

TEST_CASE("a recorded path need not outlast the shot's own max_frames") {
  const std::vector<vec3> recorded(601, vec3{});
  const moving body{sphere{{0, 1000, 1}, 1}, [&](int frame) {
                      return recorded.at(static_cast<std::size_t>(frame)) +
                             vec3{0.01 * frame, 0, 0};
                    }};
  CHECK(center_aim(mortar, body, arc::high).pitch.value() < 5_deg);
  const intercepts found = solve_aim(mortar, body);
  CHECK((found.size() == 1 && !found.complete()));
}

TEST_CASE("the low arc of a flight with lift may dive and rise again") {
  const shot rocket{.flight = phased_flight{affine_flight{0.05}, 30, affine_flight{-0.1}},
                    .muzzle = {0, 0, 500},
                    .speed = 2};
  shot diving = rocket;
  diving.pitch = aim_through(rocket, {0, 20, 400}).pitch.value();
  CHECK(diving.pitch < degrees(-83));
  CHECK_THAT(height_at(diving, 20).value(), within(400, 1e-6));
}

TEST_CASE("a terminal speed hides no hit from a falling shooter") {
  shot dropped{.flight = affine_flight{.gravity = 0.2, .terminal_speed = 0.5},
               .muzzle = {0, 0, 30},
               .speed = 4,
               .pitch = degrees(22),
               .inherited_velocity = {0, 0, -2}};
  dropped.min_pitch = {};
  CHECK_THAT(aim_through(dropped, trace(dropped).at(5).position).pitch.value().degrees(),
             within(22, 1e-6));
}

}  // namespace tickarc::test
