#include <cmath>

#include "support/catch.hpp"
#include "support/property.hpp"
#include "support/worst.hpp"
#include "tracking/feed.hpp"

namespace tickarc::test {
namespace {

constexpr motion knocked{.law = {0.9, -0.3}, .velocity = 12};

double knocked_at(int frame) { return advance(knocked, frame).position; }

TEST_CASE("a law goes on after a hit pause") {
  feed foe;
  foe.watch(knocked, 7);
  for (int n = 0; n < 9; ++n) foe.see({knocked_at(6)});
  CHECK(foe.kind() == law_kind::at_rest);
  foe.see({knocked_at(7)});
  CHECK(foe.kind() == law_kind::affine);
  CHECK_THAT(foe.ahead(5), within(knocked_at(12), 1e-6));
}

TEST_CASE("a stale reading and a lost one do not break the law") {
  feed foe;
  foe.watch(knocked, 7);
  foe.see({knocked_at(6), knocked_at(8)});
  CHECK_THAT(foe.ahead(3), within(knocked_at(11), 1e-6));
  foe.see({knocked_at(9), knocked_at(11)});
  CHECK_THAT(foe.ahead(3), within(knocked_at(14), 1e-6));
}

TEST_CASE("a doubled speed is not taken for a run of lost readings") {
  feed foe;
  foe.see({0, 1, 2, 3, 4, 5, 7, 9});
  CHECK_THAT(foe.ahead(3), within(15, 1e-9));
}

TEST_CASE("frame numbers may skip, repeat and go back") {
  feed foe;
  for (const int frame : {0, 2, 3, 3, 6, 8, 11}) foe.body.observe(frame, knocked_at(frame));
  CHECK_THAT(foe.ahead(4), within(knocked_at(15), 1e-3));

  foe.body.observe(12, 500.0);
  foe.body.observe(12, knocked_at(12));
  CHECK_THAT(foe.ahead(4), within(knocked_at(16), 1e-3));

  foe.body.observe(0, 7.0);
  CHECK(foe.kind() == law_kind::just_reset);
  CHECK(foe.ahead(4) == 7);
}

TEST_CASE("rounded positions are averaged out") {
  REQUIRE(rc::check([] {
    const motion ball{{real(0.995, 1), real(-0.1, -0.02)}, real(0, 500), real(-5, 20)};
    tracker foe({.resolution = 0.01});
    for (int n = 0; n < 40; ++n) foe.observe(n, std::round(100 * advance(ball, n).position) / 100);
    RC_ASSERT(std::abs(foe.predict(5).value().position.x - advance(ball, 44).position) < 0.03);
  }));
}

TEST_CASE("floors, terminal speeds, snaps and friction that stops are learned") {
  const auto error_after_practice = [](motion moving) {
    feed foe;
    for (const double speed : {5.1, 6.3, 4.4, 7.7, 5.9, 6.8}) {
      moving.velocity = speed;
      foe.watch(moving, 60);
    }
    moving.velocity = 4.9;
    const motion now = foe.watch(moving, 6);
    return std::abs(foe.ahead(45) - advance(now, 45).position);
  };
  CHECK(error_after_practice({.law = {.acceleration = -0.47}, .floor = 0}) < 1e-6);
  CHECK(error_after_practice({.law = {.acceleration = -0.47, .terminal_speed = 3}}) < 1e-6);
  CHECK(error_after_practice({.law = {.retention = 0.85, .snap_after = 1}}) < 1e-6);
  CHECK(error_after_practice({.law = {.friction = 0.37}}) < 1e-6);
}

TEST_CASE("a move that follows no law is recalled, and its mirror image too") {
  const std::array roll{0.3, 1.9, 4.1, 2.2, 3.7, 0.8, 2.9, 0.1};
  feed foe;
  double x = 0;
  for (int round = 0; round < 3; ++round) {
    for (const double move : roll) foe.see({x += move});
    foe.see({x, x, x});
  }
  foe.see({x - 0.3, x - 2.2, x - 6.3});
  CHECK_THAT(foe.ahead(5), within(x - 16, 1e-9));
}

TEST_CASE("an attack is recalled through its pauses") {
  feed foe;
  double x = 0;
  const auto make = [&](std::initializer_list<double> moves) {
    for (const double move : moves) foe.see({x += move});
  };
  for (int round = 0; round < 4; ++round) {
    make({7, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 5});
    for (int rest = 0; rest < 20 + 3 * round; ++rest) make({0});
    // This one has the same middle, and ends otherwise.
    make({4, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, -2});
    for (int rest = 0; rest < 31 + 2 * round; ++rest) make({0});
  }
  make({7, 0, 0, 3, 0, 0, 0, 0, 0, 0});
  CHECK_THAT(foe.ahead(2), within(x, 1e-9));
  CHECK_THAT(foe.ahead(3), within(x + 5, 1e-9));
}

TEST_CASE("an episode that has recurred overrules a decided law, and one seen once does not") {
  feed foe;
  double x = 0;
  const auto make = [&](std::initializer_list<double> moves) {
    for (const double move : moves) foe.see({x += move});
  };
  for (int round = 0; round < 6; ++round) {
    CAPTURE(round);
    for (int rest = 0; rest < 20 + 3 * round; ++rest) make({0});
    // It has one pause. Foreseeing the ends of others would be a second reason to overrule.
    make({7, -2, 6, 3, -1, 4, 0, 0, 0, 0, 0, 0, 0, 0});
    if (round < 2) CHECK(foe.ahead(1) == x);
    if (round > 3) CHECK_THAT(foe.ahead(1), within(x + 5, 1e-9));
    make({5});
  }
}

TEST_CASE("a terminal speed and a wall that have held overrule a decided law") {
  const auto worst_after_practice = [](motion moving) {
    feed foe;
    for (const double speed : {5.1, 6.3, 4.4, 7.7}) {
      moving.velocity = speed;
      foe.watch(moving, 40);
    }
    moving.velocity = 4.9;
    foe.watch(moving, 6);
    double worst = 0;
    for (int frame = 6; frame < 30; ++frame) {
      const double next = advance(moving, frame).position;
      worst = worse(worst, std::abs(foe.ahead(1) - next));
      foe.see({next});
    }
    return worst;
  };
  CHECK(worst_after_practice({.law = {.acceleration = -0.47, .terminal_speed = 3}}) < 1e-6);
  CHECK(worst_after_practice({.max_position = 100}) < 1e-6);
}

TEST_CASE("a precedent's gravity applies to a launch at another speed") {
  tracker foe;
  int frame = 0;
  vec3 at;
  // Each jump has the same sideways speed, and a gravity that doubles after its sixth move.
  for (const double launch : {9.0, 8.3, 9.9, 7.6, 8.8, 10.4}) {
    for (int rest = 0; rest < 9; ++rest) foe.observe(frame++, at);
    double speed = launch;
    for (int move = 0; at.y + speed > 0; speed -= ++move < 6 ? 0.4 : 0.8) {
      const vec3 next = at + vec3{move < 4 ? 2.0 + move * move : 0, speed};
      if (launch > 10 && move == 6)
        CHECK(length(foe.predict(2).value().position - next - vec3{0, speed - 0.8}) < 1e-9);
      foe.observe(frame++, at = next);
    }
    at.y = 0;
  }
}

TEST_CASE("each kind of fall lands in its own way, from any height") {
  tracker foe;
  int frame = 0;
  vec3 at;
  // Falls until it is `depth` under the floor, and is then put on it, with half its sideways speed.
  // Returns how far off the prediction of that frame was.
  const auto fall = [&](double height, double gravity, double depth, double sideways) {
    at.y = height;
    for (double speed = 0; at.y > -depth; at = at + vec3{sideways, speed -= gravity}) {
      foe.observe(frame++, at);
    }
    foe.observe(frame++, at);
    const vec3 expected = foe.predict().value().position;
    at = {at.x + sideways / 2, 0};
    for (int rest = 0; rest < 9; ++rest) foe.observe(frame++, at);
    return length(expected - at);
  };
  for (int round = 0; round < 6; ++round) {
    fall(40 + 7.3 * round, 0.44, 0, 1 + 0.1 * round);
    fall(45 + 6.1 * round, 0.35, 25, -2 + 0.1 * round);
  }
  CHECK(fall(93.7, 0.44, 0, 2.9) < 1e-9);
  CHECK(fall(88.1, 0.35, 25, -3.1) < 1e-9);
}

TEST_CASE("two motions that fade at their own rates are followed together") {
  feed foe;
  double x = 0;
  for (const double retention : {0.85, 0.25}) {
    x = foe.watch({.law = {retention}, .position = x, .velocity = 40}, 7).position;
    foe.see({x, x, x, x});
  }
  const auto pushed = [x](int frame) {
    return x + advance(motion{.law = {0.85}, .velocity = 3}, frame).position +
           advance(motion{.law = {0.25}, .velocity = -11}, frame).position;
  };
  foe.see({pushed(1), pushed(2), pushed(3)});
  CHECK_THAT(foe.ahead(3), within(pushed(6), 1e-6));
}

TEST_CASE("a new launch is given the usual gravity, and is no mirror image of a fall") {
  feed foe;
  for (const double speed : {4.0, 5.3, 6.1}) {
    foe.see({0, 0, 0, 0});
    foe.watch({.law = {.acceleration = -0.5}, .velocity = speed}, static_cast<int>(4 * speed));
  }
  // The second jump fell at this speed, and then faster.
  foe.see({0, 0, 0, 0, 3.2});
  CHECK_THAT(foe.ahead(2), within(3.2 + 2.7 + 2.2, 1e-9));
}

TEST_CASE("in noise that follows no law, predictions stay near the body") {
  tracker foe;
  double worst = 0;
  for (int n = 0; n < 3000; ++n) {
    foe.observe(n, 3.0 * n + 0.01 * std::sin(1.0 * n * n));
    if (n > 0) worst = worse(worst, std::abs(foe.predict().value().position.x - 3.0 * (n + 1)));
  }
  CHECK(worst < 0.2);
}

TEST_CASE("any stream of frames gives a finite prediction or none") {
  REQUIRE(rc::check([] {
    tracker foe({.resolution = integer(0, 1) * magnitude(1e-9, 10), .memory = integer(0, 40)});
    if (integer(0, 1) == 0) foe.assume({real(-16, 16), real(-1, 1)});
    std::int64_t frame = 0;
    const double scale = magnitude(1e-300, 1e14);
    for (int n = 0; n < 100; ++n) {
      frame += integer(0, 3) == 0 ? integer(-70, 70) : 1;
      foe.observe(frame, vec3{scale * integer(-2, 2), scale * real(-1, 1), scale * (n % 7)});
      const auto next = foe.predict(integer(0, 9) == 0 ? 100 : 3);
      RC_ASSERT(!next || (std::isfinite(next->position.x) && std::isfinite(next->position.y) &&
                          std::isfinite(next->position.z)));
    }
  }));
}

}  // namespace
}  // namespace tickarc::test
