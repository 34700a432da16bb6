#include <algorithm>

#include <tickarc/recurrence.hpp>

#include "support/catch.hpp"
#include "support/property.hpp"

namespace tickarc::test {
namespace {

TEST_CASE("with nothing in the way, a sum goes as far as its two motions") {
  REQUIRE(rc::check([] {
    const auto any = [] {
      return motion{.law = {real(0.5, 1), real(-1, 1), static_cast<step_order>(integer(0, 5)),
                            real(0, 0.1), real(1, 9)},
                    .velocity = real(-9, 9)};
    };
    const motion first = any();
    const motion second = any();
    const int frames = integer(0, 200);
    const motion_sum later = advance(motion_sum{first, second.law, second.velocity}, frames);
    RC_ASSERT(std::abs(later.base.position - advance(first, frames).position -
                       advance(second, frames).position) < 1e-8);
    RC_ASSERT(later.added_velocity == advance(second, frames, stepped{}).velocity);
  }));
}

TEST_CASE("a sum's apex and landing are those of a loop") {
  REQUIRE(rc::check([] {
    // Eighths are exact, so ties at the top and on the floor are common.
    const double gravity = integer(1, 4) / 8.0;
    const double decay = integer(1, 4) / 8.0;
    const double launch = integer(9, 80) / 8.0;
    const int frozen = integer(0, 3);
    constexpr step_order order = step_order::drag_accelerate_move;
    const motion_sum body{{.law = {.acceleration = -gravity, .order = order, .terminal_speed = 2},
                           .floor = 0,
                           .frozen_frames = frozen},
                          {.order = order, .friction = decay},
                          launch};
    waypoint top{};
    double height = 0;
    int frames = 0;
    do {
      ++frames;
      height += std::max(launch - decay * frames, 0.0) - std::min(gravity * frames, 2.0);
      if (height > top.position) top = {frozen + frames, height};
    } while (height > 0);
    RC_ASSERT(apex(body).value().frame == top.frame);
    RC_ASSERT(apex(body).value().position == top.position);
    RC_ASSERT(landing_frame(body) == frozen + frames);
    RC_ASSERT(advance(body, frozen + frames + 5).base.position == 0.0);
  }));
}

TEST_CASE("a sum with nothing added has its motion's apex, at a tie and under the floor") {
  for (const motion& body :
       {motion{.law = {.acceleration = -0.3}, .position = 3, .velocity = 3.3},
        motion{.law = {.acceleration = -0.6}, .position = -2.5, .floor = 0.5}}) {
    CHECK(apex(motion_sum{body}).value().frame == apex(body, stepped{}).value().frame);
  }
}

TEST_CASE("a sum that never turns or lands says so, and a bad one is refused") {
  constexpr motion falling{.law = {.acceleration = -1, .terminal_speed = 1}, .floor = -5};
  static_assert(landing_frame(motion_sum{falling, {}, 0}) == landing_frame(falling));
  static_assert(advance<double>({{}, 1, 2}, 3).position == 7);
  CHECK_FALSE(apex(motion_sum{falling, {}, 2}));
  CHECK_FALSE(landing_frame(motion_sum{falling, {}, 1}));
  CHECK_FALSE(landing_frame(motion_sum{{}, {}, -1}));
  CHECK_THROWS_WITH(advance(motion_sum{{}, {.friction = -1}, 0}, 1), mentions("friction"));
  CHECK_THROWS_AS(advance(motion_sum{{}, {.retention = 2}, 1}, 9999), std::overflow_error);
}

}  // namespace
}  // namespace tickarc::test
