#include <cmath>
#include <functional>

#include "recurrence/reference.hpp"
#include "support/catch.hpp"

namespace tickarc::test {
namespace {

using stepping = reference_motion<double>;
constexpr int watched = 200;

/// The answer is the first frame on which stepping meets the condition, or else is not earlier
/// than the last frame watched.
bool agrees(std::optional<int> answer, const motion& body,
            const std::function<bool(const stepping&)>& meets) {
  stepping state{body};
  for (int frame = 0; frame <= watched; ++frame, state.step()) {
    if (meets(state)) return answer == frame;
    // Stepping would soon stop by underflow, which the law does not.
    if (state.v != 0 && std::abs(state.v) < 1e-280) return !answer || *answer > frame;
  }
  return !answer || *answer > watched;
}

stepping one_frame_on(stepping state) {
  state.body.frozen_frames = 0;
  state.step();
  return state;
}

TEST_CASE("each inverse gives the first frame that stepping finds") {
  REQUIRE(rc::check([] {
    for (int round = 0; round < 10; ++round) {
      const motion body = any_limited_motion();
      const double target = real(-40, 40);
      const auto arrived = [&](const stepping& now) {
        return target > body.position ? now.x >= target : now.x <= target;
      };
      RC_ASSERT(agrees(first_frame_at(body, target), body, arrived));
      RC_ASSERT(agrees(first_frame_at(body, target, stepped{}), body, arrived));
      RC_ASSERT(agrees(landing_frame(body), body,
                       [&](const stepping& now) { return now.x == body.floor && now.v == 0; }));
      RC_ASSERT(agrees(stopping_frame(body), body, [](const stepping& now) {
        const stepping next = one_frame_on(now);
        return now.v == 0 && next.v == 0 && next.x == now.x;
      }));
    }
  }));
}

TEST_CASE("the apex is the first frame that the next does not top") {
  REQUIRE(rc::check([] {
    for (int round = 0; round < 10; ++round) {
      motion body = any_limited_motion();
      body.floor.reset();
      body.law.acceleration = (sometimes() ? 1 : -1) * real(0.6, 2);
      const auto top = apex(body);
      RC_ASSERT(
          agrees(top ? std::optional(top->frame) : std::nullopt, body, [&](const stepping& now) {
            return (one_frame_on(now).x - now.x) * body.law.acceleration >= 0;
          }));
    }
  }));
}

TEST_CASE("the stopping distance is where stepping ends") {
  REQUIRE(rc::check([] {
    motion body = any_limited_motion();
    body.law.retention = real(-0.9, 0.9);
    body.law.acceleration = 0;
    stepping state{body};
    for (int frame = 0; frame < 1000; ++frame) state.step();
    RC_ASSERT(close_to(stopping_distance(body).value(), state.x - body.position, 1e-13));
  }));
}

TEST_CASE("a launch whose rounding exceeds gravity still comes down") {
  const basic_motion<float> body{.law = {.acceleration = -0.65F, .snap_after = 0.45F},
                                 .position = 1.5F,
                                 .velocity = 1'350'000,
                                 .floor = 0.0F};
  CHECK(stopping_distance(body) == -1.5F);
  CHECK_THAT(landing_frame(body).value(), within(2 * 1'350'000 / 0.65, 5));
}

TEST_CASE("a late stop and a slow creep have a stopping distance") {
  CHECK(stopping_distance(motion{.law = {.friction = 1}, .velocity = 600'000}, stepped{}) ==
        600'000.0 * 600'001 / 2);
  CHECK(stopping_distance(motion{.velocity = 1, .max_position = 600'000}, stepped{}) == 600'000);
  for (const double k : {0.99999995, 1 - 1e-12, -0.9995, -0.999999}) {
    const motion creep{.law = {k}, .position = 3, .velocity = 1};
    CHECK_THAT(stopping_distance(creep).value() * (1 - k), within(1, 1e-12));
    CHECK_THAT(stopping_distance(creep, stepped{}).value() * (1 - k), within(1, 1e-9));
  }
  CHECK(stopping_distance(motion{.law = {1 - 1e-12}, .velocity = 1, .max_position = 1e11}) == 1e11);
  CHECK(stopping_distance(motion{.law = {1 - 1e-12}, .velocity = -1, .floor = -1e11}) == -1e11);
}

TEST_CASE("the least launch speed goes far enough, and the next smaller one does not") {
  REQUIRE(rc::check([] {
    motion body{.law = {.retention = real(0.5, 0.95), .snap_after = real(0.1, 2)}};
    body.law.order = static_cast<step_order>(integer(0, 5));
    const launch_goal goal{real(0.1, 200) * (sometimes() ? -1 : 1), integer(1, 60)};
    const auto covers = [&](double speed) {
      body.velocity = std::copysign(speed, goal.distance);
      return std::abs(advance(body, goal.frames, stepped{}).position) >= std::abs(goal.distance);
    };
    const double speed = least_launch_speed(body, goal, stepped{}).value();
    RC_ASSERT(covers(speed));
    RC_ASSERT(!covers(std::nextafter(speed, 0)));
    RC_ASSERT(close_to(least_launch_speed(body, goal).value(), speed, 1e-13));
  }));
}

TEST_CASE("a launch that arrives on paper is found, at a wall, a floor, a cap or a snap") {
  const auto least = [](const motion& body, launch_goal goal) {
    return least_launch_speed(body, goal).value_or(-1);
  };
  constexpr step_order moves_last = step_order::drag_accelerate_move;
  CHECK_THAT(least({.law = {.retention = 0.5}, .position = 0.1, .max_position = 0.3}, {0.2}),
             within(0.1, 1e-12));
  CHECK(least({.law = {.acceleration = -0.1}, .position = 0.3, .floor = 0.1}, {-0.2}) == 0);
  CHECK_THAT(least({.law = {.order = moves_last, .terminal_speed = 0.7}}, {2.1, 3}),
             within(0.7, 1e-12));
  // 1.4, then 0.7 by the cap, and 0.3.
  CHECK_THAT(least({.law = {.friction = 0.4, .terminal_speed = 0.7, .snap_before = 0.3}}, {2.4, 9}),
             within(1.4, 1e-12));
}

TEST_CASE("a swing between two walls has no stopping distance") {
  CHECK_FALSE(stopping_distance(
      motion{.law = {.retention = -2}, .velocity = 1, .min_position = -1, .max_position = 1}));
}

TEST_CASE("a move that is none on paper is no rise") {
  const motion_law law{
      .acceleration = -0.6, .order = step_order::drag_accelerate_move, .friction = 0.3};
  CHECK(landing_frame(motion{.law = law, .velocity = 0.9, .floor = 0}) == 1);
}

TEST_CASE("a snap leaves distances that no slide covers exactly") {
  motion slide{.law = {.retention = 0.5, .snap_after = 1}};
  slide.velocity = least_launch_speed(slide, {2.5}).value();
  CHECK(slide.velocity == 2);
  CHECK(stopping_distance(slide) == 3);
}

TEST_CASE("a launch can be asked for a height") {
  motion jump{.law = {.acceleration = -1}, .floor = 0};
  CHECK_THAT(least_launch_speed(jump, {10}).value(), within(4, 1e-13));
}

TEST_CASE("never is a value") {
  constexpr motion creep{.law = {.retention = 0.82}, .velocity = 10};
  CHECK_FALSE(stopping_frame(creep));
  CHECK_THAT(stopping_distance(creep).value(), within(10 / 0.18, 1e-12));
  CHECK_FALSE(first_frame_at(creep, 56));
  CHECK_FALSE(first_frame_at(creep, -1));
  CHECK_FALSE(landing_frame(creep));
  CHECK_FALSE(stopping_distance(motion{.velocity = 1}));
  CHECK_FALSE(stopping_distance(motion{.law = {-1}, .velocity = 1}));
  CHECK_FALSE(stopping_distance(motion{.law = {1.5}, .velocity = 1}));
  CHECK_FALSE(apex(motion{.velocity = 1}));
  CHECK_FALSE(apex(motion{.velocity = 1}, stepped{}));
  CHECK_FALSE(least_launch_speed(motion{.max_position = 5}, {6}));
  CHECK_FALSE(least_launch_speed(motion{.frozen_frames = 5}, {1, 5}));
  CHECK(stopping_distance(motion{.velocity = 1, .max_position = 5}) == 5);
  CHECK(first_frame_at(motion{.velocity = 1}, 1e9) == 1'000'000'000);
}

TEST_CASE("a body that rises out of its float type has no apex") {
  const motion runaway{.law = {.retention = 1.05}, .velocity = 1, .floor = 0};
  CHECK_FALSE(apex(runaway));
  CHECK_FALSE(apex(runaway, stepped{}));
  CHECK_FALSE(apex(motion_sum{runaway}));
  CHECK_FALSE(landing_frame(motion_sum{runaway}));
  CHECK_THROWS_AS(advance(motion_sum{runaway}, 100'000), std::overflow_error);
}

TEST_CASE("never does not cost many times the horizon") {
  // A compiler gives up long before it has stepped to the horizon.
  constexpr motion jump{.law = {.acceleration = -1}, .velocity = 3};
  static_assert(!first_frame_at(jump, 7, stepped{}));
  static_assert(least_launch_speed(basic_motion<float>{{1, -1}}, {3}, stepped{}) <= 2);

  long long frames = 0;
  const auto counting = [&](const motion& body, int count) {
    frames += count;
    return closed_form{}(body, count);
  };
  CHECK_FALSE(first_frame_at(jump, 7, counting));
  CHECK(frames < 5 << 20);
}

TEST_CASE("ties of exact arithmetic stay ties, at compile time too") {
  constexpr motion jump{.law = {.acceleration = -0.6}, .velocity = 6, .floor = 0};
  static_assert(landing_frame(jump) == 21);
  CHECK(apex(jump).value().frame == 10);
  for (int steps = 1; steps < 300; ++steps) {
    CHECK(stopping_frame(motion{.law = {.friction = 0.08}, .velocity = steps * 8 / 100.0}) ==
          steps);
  }
}

TEST_CASE("a motion in hundredths has the ties of the same one in whole numbers") {
  constexpr motion slide{.law = {.friction = 0.1, .snap_after = 0.1}, .velocity = 1.8};
  static_assert(stopping_frame(slide) == 18);
  CHECK(advance(slide, 3).law.snap_after == 0.1);
  CHECK(apex(motion{{1, -0.15, step_order::drag_accelerate_move}, 0, 6}).value().frame == 39);
  CHECK(first_frame_at(motion{{1, -0.56, step_order::accelerate_move_drag}, 0, 0.6}, 0.04) == 1);

  REQUIRE(rc::check([] {
    for (int round = 0; round < 100; ++round) {
      // Stepping whole numbers rounds nothing.
      motion whole{.law = {.order = static_cast<step_order>(integer(0, 5))},
                   .velocity = 10.0 * integer(1, 100)};
      const bool jumps = integer(0, 1) == 0;
      if (!jumps || sometimes()) whole.law.friction = integer(1, 30);
      if (jumps) whole.law.acceleration = -whole.law.friction - integer(1, 60);
      if (jumps) whole.floor = 0;
      if (sometimes()) whole.law.terminal_speed = 10.0 * integer(1, 40);
      if (sometimes()) whole.law.snap_before = 10.0 * integer(1, 10);
      if (sometimes()) whole.law.snap_after = 10.0 * integer(1, 10);
      motion body = whole;
      for (double* length :
           {&body.velocity, &body.law.friction, &body.law.acceleration, &body.law.terminal_speed,
            &body.law.snap_before, &body.law.snap_after}) {
        *length /= 100;
      }
      const waypoint top = apex(whole, stepped{}).value();
      RC_ASSERT(apex(body).value().frame == top.frame);
      RC_ASSERT(first_frame_at(body, top.position / 100) == top.frame);
      RC_ASSERT(close_to(advance(body, 99).position, advance(whole, 99, stepped{}).position / 100,
                         1e-12));
      if (!jumps) RC_ASSERT(stopping_frame(body) == stopping_frame(whole, stepped{}));
    }
  }));
}

TEST_CASE("a user's solver works in the inverses") {
  const auto no_drag = [](motion body, int frames) {
    body.law.retention = 1;
    return stepped{}(body, frames);
  };
  CHECK(first_frame_at(motion{.law = {0.5}, .velocity = 1}, 10, no_drag) == 10);
}

TEST_CASE("Quake's friction is a ratio above 100 and a difference below") {
  const double dt = 1.0 / 72;
  motion run{.law = {1 - 4 * dt, 0, step_order::drag_accelerate_move}, .velocity = 320 * dt};
  motion above = run;
  above.law.snap_after = 100 * dt;
  const int fast_frames = stopping_frame(above).value();
  run = advance(run, fast_frames);
  run.law.retention = 1;
  run.law.friction = 4 * 100 * dt * dt;
  CHECK(fast_frames + stopping_frame(run).value() == 39);
  CHECK_THAT(run.position + stopping_distance(run).value(), within(63.75, 5e-3));
}

TEST_CASE("Quake's jump depends on the frame rate") {
  const auto height = [](double dt) {
    const motion_law law{1, -800 * dt * dt, step_order::drag_accelerate_move};
    return apex(motion{.law = law, .velocity = 270 * dt}).value().position;
  };
  CHECK_THAT(height(1.0 / 10), within(33.0, 1e-9));
  CHECK_THAT(height(1.0 / 72), within(43.7037, 5e-5));
  CHECK_THAT(height(1.0 / 125), within(44.4864, 5e-5));
}

TEST_CASE("with very short frames, Luanti's jump is the calculus height") {
  const double dt = 1e-6;
  const motion jump{.law = {1, -9.81 * dt * dt}, .velocity = 6.5 * dt};
  CHECK_THAT(apex(jump).value().position, within(2.15, 5e-3));
}

}  // namespace
}  // namespace tickarc::test
