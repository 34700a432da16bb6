#include <boost/multiprecision/cpp_bin_float.hpp>
#include <cmath>

#include "recurrence/reference.hpp"
#include "support/catch.hpp"

namespace tickarc::test {
namespace {

using precise = boost::multiprecision::cpp_bin_float_quad;

TEST_CASE("both solvers equal stepping in 113 bits, in every order and under every limit") {
  REQUIRE(rc::check([] {
    for (int round = 0; round < 10; ++round) {
      const motion body = round < 3 ? any_free_motion() : any_limited_motion();
      const int frames = integer(0, 150);
      reference_motion<precise> exact{body};
      for (int n = 0; n < frames; ++n) exact.step();
      const motion summed = advance(body, frames);
      RC_ASSERT(close_to(summed.position, static_cast<double>(exact.x), 1e-12));
      RC_ASSERT(close_to(summed.velocity, static_cast<double>(exact.v), 1e-13));
      RC_ASSERT(close_to(advance(body, frames, stepped{}).position, summed.position, 1e-11));
    }
  }));
}

TEST_CASE("n frames and then m are n + m frames") {
  REQUIRE(rc::check([] {
    for (int round = 0; round < 20; ++round) {
      const motion body = any_limited_motion();
      const int n = integer(0, 80);
      const int m = integer(0, 80);
      RC_ASSERT(
          close_to(advance(advance(body, n), m).position, advance(body, n + m).position, 1e-11));
      RC_ASSERT(advance(advance(body, n, stepped{}), m, stepped{}).position ==
                advance(body, n + m, stepped{}).position);
    }
  }));
}

TEST_CASE("the closed form keeps its digits over a billion frames near k = 1") {
  const int frames = 1'000'000'000;
  for (const double k : {1 - 1e-15, 1 - 1e-12, 1 - 1e-9, 1 - 1e-6, 0.99975, 1 + 1e-15, 1 + 1e-9}) {
    const precise sum = (1 - pow(precise(k), frames)) / (1 - precise(k));
    const precise settled = 0.25 / (1 - precise(k));
    const auto expected = static_cast<double>(settled * frames + (3 - settled) * sum);
    const motion body{.law = {k, 0.25}, .velocity = 3};
    CHECK_THAT(advance(body, frames).position / expected, within(1, 1e-14));
  }
}

TEST_CASE("limits hold over long horizons") {
  const int frames = 2'000'000'000;
  const motion fall{.law = {.acceleration = -0.5, .terminal_speed = 2}};
  CHECK(advance(fall, frames).position == -3 - 2.0 * (frames - 4));

  // The cap is exactly where drag would settle anyway, so rounding decides on every frame.
  const motion settling{.law = {.retention = 0.98, .acceleration = -0.08, .terminal_speed = 4}};
  CHECK_THAT(advance(settling, frames).velocity, within(-4, 1e-12));

  const motion runaway{.law = {.retention = 2, .terminal_speed = 10}, .velocity = 1};
  CHECK(advance(runaway, frames).velocity == 10);
  CHECK(advance(motion{.law = {2, -1}, .velocity = 1}, frames).position == frames);
  CHECK_THROWS_AS(advance(motion{.law = {2}, .velocity = 1}, 2000), std::overflow_error);
  CHECK_THROWS_AS(advance(motion{.law = {-2}, .velocity = 1}, 2000, stepped{}),
                  std::overflow_error);
}

TEST_CASE("the stepper's bits at run time are those of constant evaluation, which never fuses") {
  static constexpr basic_motion<float> body{.law = {0.98F, -0.08F}, .velocity = 0.42F};
  static constexpr auto expected = [] {
    std::array<float, 60> velocities{};
    float v = body.velocity;
    for (float& each : velocities) {
      v *= body.law.retention;
      v += body.law.acceleration;
      each = v;
    }
    return velocities;
  }();
  static_assert(advance(body, 60, stepped{}).velocity == expected.back());
  int fused_differs = 0;
  float fused = body.velocity;
  for (int n = 1; n <= 60; ++n) {
    CHECK(advance(body, n, stepped{}).velocity == expected.at(n - 1));
    fused = std::fma(fused, body.law.retention, body.law.acceleration);
    fused_differs += fused != expected.at(n - 1) ? 1 : 0;
  }
  CHECK(fused_differs > 0);
}

TEST_CASE("motions make a path") {
  constexpr motion_path moved{
      .x = {.velocity = 0.5},
      .z = {.law = {.acceleration = -1}, .position = 7, .velocity = 2, .floor = 7}};
  static_assert(path<motion_path>);
  static_assert(moved(0) == vec3{});
  CHECK(moved(2) == vec3{1, 0, 3});
  CHECK(moved(100) == vec3{50, 0, 0});
  const basic_motion<float> in_float{.law = {.retention = 0.5F}, .velocity = 4};
  CHECK(basic_motion_path<stepped>{.y = in_float}(2).y == 6);
}

TEST_CASE("a bad motion is refused by name") {
  CHECK_THROWS_WITH(advance(motion{}, -1), mentions("frames"));
  CHECK_THROWS_WITH(advance(motion{.law = {std::nan("")}}, 1), mentions("retention"));
  CHECK_THROWS_WITH(advance(motion{.law = {.friction = -1}}, 1), mentions("friction"));
  CHECK_THROWS_WITH(advance(motion{.min_position = 1}, 1), mentions("position"));
  CHECK_THROWS_WITH(apex(motion{.frozen_frames = -1}), mentions("frozen_frames"));
}

}  // namespace
}  // namespace tickarc::test
