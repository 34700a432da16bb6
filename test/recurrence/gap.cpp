#include <tickarc/recurrence.hpp>

#include "support/catch.hpp"

namespace tickarc::test {
namespace {

constexpr fighter standing_left{.front = 16, .back = 15};

constexpr fighter foe_at(double x, double velocity, facing way) {
  return {{.position = x, .velocity = velocity}, way, 10, 5};
}

TEST_CASE("the gap is signed, and counts both motions and the widths that face each other") {
  static_assert(gap(standing_left, foe_at(100, -4, facing::left), 2) == 92 - 16 - 10);
  CHECK(gap(standing_left, foe_at(100, 4, facing::right), 1) == 104 - 16 - 5);
  CHECK(gap(standing_left, foe_at(30, -20, facing::left), 3) == -30 - 16 - 10);

  const fighter walking_left{{.velocity = -3}, facing::left, 16, 15};
  CHECK(gap(walking_left, foe_at(-100, 4, facing::right), 10) == 30 - 16 - 10);
}

TEST_CASE("an attack connects on the first active frame with the foe in reach") {
  const fighter coming = foe_at(100, -4, facing::left);  // The gap is 74 - 4 n.
  CHECK(connects(standing_left, coming, {.startup = 6, .reach = 50}) == 6);
  CHECK_FALSE(connects(standing_left, coming, {.startup = 5, .reach = 50}));
  CHECK(connects(standing_left, coming, {.startup = 3, .reach = 50, .active = 9}) == 6);

  fighter paused = standing_left;
  paused.motion.frozen_frames = 4;
  CHECK(connects(paused, coming, {.startup = 3, .reach = 50}) == 7);
}

TEST_CASE("a foe at the very end of the reach is touched, whatever the rounding") {
  // 129.8 - 17 * 3.4 - 32 is 40 on paper.
  const fighter coming{{.position = 129.8, .velocity = -3.4}, facing::left, 16};
  CHECK(connects(fighter{.front = 16}, coming, {.startup = 17, .reach = 40}) == 17);
  CHECK_FALSE(connects(fighter{.front = 16}, coming, {.startup = 17, .reach = 40 - 1e-11}));
  const basic_fighter<float> standing{{.position = 0.3F}, facing::left};
  CHECK(connects({}, standing, {.reach = 0.3}, stepped{}) == 0);
  const basic_fighter<float> distant{{.position = 100'050}, facing::left};
  CHECK_FALSE(connects({{.position = 100'000}}, distant, {.reach = 49.99}));
}

TEST_CASE("a chase keeps a foe at the end of the reach, however far both go") {
  const fighter self{.motion = {.law = {.acceleration = 0.1}}};
  const fighter foe{.motion = {.law = {.acceleration = 0.1}, .position = 0.1}};
  for (int frame = 1; frame <= 40; ++frame) CHECK(connects(self, foe, {frame, 0.1}) == frame);
}

TEST_CASE("an attack misses a foe who has passed behind") {
  CHECK(connects(standing_left, foe_at(-5, 0, facing::left), {.reach = 50}) == 0);
  CHECK_FALSE(connects(standing_left, foe_at(-6, 0, facing::left), {.reach = 50}));
  CHECK_THROWS_WITH(connects(standing_left, standing_left, {.active = 0}), mentions("active"));
  CHECK_THROWS_WITH(gap(standing_left, fighter{.front = -1}, 0), mentions("front"));
}

}  // namespace
}  // namespace tickarc::test
