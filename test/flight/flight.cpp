#include <array>
#include <cmath>
#include <limits>

#include <tickarc/core/simd.hpp>
#include <tickarc/flight.hpp>
#include <tickarc/games/splatoon3/flight.hpp>
#include <tickarc/scene/scene.hpp>

#include "support/catch.hpp"
#include "support/property.hpp"

namespace tickarc::test {

TEST_CASE("an aim's direction is the way that its shot leaves") {
  for (const double pitch : {-90.0, -20.0, 0.0, 55.0, 90.0}) {
    for (const double yaw : {-180.0, -100.0, 0.0, 30.0, 270.0}) {
      const shot fired{.speed = 1, .pitch = degrees(pitch), .yaw = degrees(yaw), .floor = no_floor};
      CHECK(length(aim_direction(fired.pitch, fired.yaw) - trace(fired).at(1).position) < 1e-14);
    }
  }
  CHECK(length(aim_direction(0_deg, 90_deg) - vec3{1, 0, 0}) < 1e-15);
  CHECK_THROWS_WITH(aim_direction(0_deg, degrees(std::nan(""))), mentions("yaw"));
}

TEST_CASE("a scene's part has the aim point of its shape") {
  CHECK(aim_point(any_shape(capsule{{1, 2, -1}, 0.5, 3})) == vec3{1, 2, 1});
  CHECK(aim_point(any_shape(box{{1, 2, 3}, {1, 1, 4}}), 4) == vec3{1, 2, 4.5});
}

TEST_CASE("an affine flight does its three operations in the order named") {
  // Each letter is one operation: move, drag, accelerate.
  const std::array<std::pair<step_order, const char*>, 6> orders{{
      {step_order::move_drag_accelerate, "mda"},
      {step_order::move_accelerate_drag, "mad"},
      {step_order::accelerate_move_drag, "amd"},
      {step_order::drag_move_accelerate, "dma"},
      {step_order::accelerate_drag_move, "adm"},
      {step_order::drag_accelerate_move, "dam"},
  }};
  for (const auto& [order, letters] : orders) {
    const auto points = trace(shot{.flight = affine_flight{0.05, 0.9, order},
                                   .muzzle = {0, 0, 100},
                                   .speed = 2,
                                   .pitch = 30_deg,
                                   .max_frames = 20});
    REQUIRE(points.size() == 21);
    vec3 position{0, 0, 100};
    vec3 velocity{0, std::sqrt(3.0), 1};
    for (const trace_point& point : points) {
      CHECK(length(point.position - position) < 1e-12);
      for (const char operation : std::string(letters)) {
        if (operation == 'm') position = position + velocity;
        if (operation == 'd') velocity = velocity * 0.9;
        if (operation == 'a') velocity.z -= 0.05;
      }
    }
  }
}

TEST_CASE("a shot ends at the floor, partway through a frame") {
  // It falls 1, 2, 3: from 5.5, its centre is at 0.5 two thirds of the way through frame 3.
  shot fired{.flight = affine_flight{.gravity = 1, .order = step_order::drag_accelerate_move},
             .muzzle = {1, 2, 5.5},
             .speed = 3,
             .yaw = 90_deg,
             .floor = 0.25,
             .floor_radius = 0.25};
  const trace_point last = trace(fired).back();
  CHECK_THAT(last.frame, within(8.0 / 3, 1e-14));
  CHECK(length(last.position - vec3{9, 2, 0.5}) < 1e-14);
  CHECK_THAT(height_at(fired, 4.5).value(), within(3.5, 1e-14));
  CHECK_FALSE(height_at(fired, 8.001));

  fired.flight.terminal_speed = 1;
  CHECK_THAT(trace(fired).back().frame, within(5, 1e-14));
}

TEST_CASE("a step that takes its state by value is no integrator") {
  struct copies {
    static void step(flight_state /*state*/) {}
  };
  STATIC_REQUIRE(!integrator<copies>);
}

TEST_CASE("a shot that never lands stops at its frame limit") {
  CHECK(trace(shot{.speed = 1}).back().frame == 600);
}

TEST_CASE("phases run in turn, each with its own count of frames") {
  const splatoon3::flight game{.straight_frames = 2};
  const auto whole = trace(
      shot{.flight = splatoon3::flight{.straight_frames = 5}, .muzzle = {0, 0, 2}, .speed = 2});
  const auto parts = trace(
      shot{.flight = phased_flight{affine_flight{}, 3, game}, .muzzle = {0, 0, 2}, .speed = 2});
  REQUIRE(parts.size() == whole.size());
  CHECK(length(parts.back().position - whole.back().position) < 1e-12);
}

TEST_CASE("a shot inherits the shooter's velocity, and the part of another along its aim") {
  const shot fired{.speed = 2,
                   .pitch = 60_deg,
                   .max_frames = 1,
                   .inherited_velocity = {0.3, 0, 0.1},
                   .inherited_along_aim = {5, 1, 0}};
  const vec3 aim{0, 0.5, std::sqrt(0.75)};
  CHECK(length(trace(fired).back().position - (aim * 2.5 + vec3{0.3, 0, 0.1})) < 1e-14);
}

TEST_CASE("a bad shot is refused with the field's name") {
  const double nan = std::numeric_limits<double>::quiet_NaN();
  CHECK_THROWS_WITH(trace(shot{.speed = -1}), mentions("speed"));
  CHECK_THROWS_WITH(trace(shot{.muzzle = {nan}}), mentions("muzzle"));
  CHECK_THROWS_WITH(trace(shot{.pitch = 91_deg}), mentions("pitch"));
  CHECK_THROWS_WITH(trace(shot{.floor_radius = 0.2}), mentions("muzzle height"));
  CHECK_THROWS_WITH(trace(shot{.max_frames = 10'001}), mentions("max_frames"));
  CHECK_THROWS_WITH(trace(shot{.min_pitch = 2_deg, .max_pitch = 1_deg}), mentions("min_pitch"));
  CHECK_THROWS_WITH(trace(shot{.flight = affine_flight{.retention = 1.1}}), mentions("retention"));
  CHECK_THROWS_WITH(trace(shot{.flight = splatoon3::flight{.free_gravity = nan}}),
                    mentions("free_gravity"));
}

TEST_CASE("each lane of a batch brakes as a single bullet does") {
  using batch = native_lane<double>;
  constexpr std::size_t lanes = detail::lane_count<batch>;
  REQUIRE(rc::check([] {
    const splatoon3::flight flight{.straight_frames = integer(0, 4),
                                   .max_speed = real(0.2, 3),
                                   .exit_frames = integer(0, 6),
                                   .rule = static_cast<splatoon3::brake_rule>(integer(0, 3))};
    std::array<double, lanes> forward{};
    std::array<double, lanes> up{};
    std::array<flight_state, lanes> singles{};
    for (std::size_t i = 0; i < lanes; ++i) {
      singles[i].forward_speed = forward[i] = real(0, 3);
      singles[i].up_speed = up[i] = real(-1, 1);
    }
    basic_flight_state<batch> together{batch(0), batch(0), detail::load<batch>(forward.data()),
                                       detail::load<batch>(up.data()), batch(0)};
    for (; together.frame < 25; ++together.frame) {
      flight.step(together);
      for (flight_state& one : singles) {
        flight.step(one);
        ++one.frame;
      }
    }
    detail::store(together.forward, forward.data());
    detail::store(together.up, up.data());
    for (std::size_t i = 0; i < lanes; ++i) {
      RC_ASSERT(std::hypot(forward[i] - singles[i].forward, up[i] - singles[i].up) < 1e-12);
    }
  }));
}

}  // namespace tickarc::test
