// What a tracker makes of a little experience: one wall, a few attacks, a few falls.

#include <cmath>
#include <initializer_list>

#include "support/catch.hpp"
#include "support/worst.hpp"
#include "tracking/bodies.hpp"
#include "tracking/feed.hpp"

namespace tickarc::test {
namespace {

/// A body on one axis that is given its moves.
struct mover : feed {
  double x = 0;

  void make(std::initializer_list<double> moves) {
    for (const double move : moves) see({x += move});
  }
  void rest(int frames) {
    while (frames-- > 0) make({0});
  }
  void slide(double speed, double retention, int frames) {
    for (; frames > 0; --frames, speed *= retention) make({speed});
  }
  /// Rests, and is thrown up. The fall ends in the frame after it passes `depth` under the floor.
  /// Returns the worst error one frame ahead, from the third move to the landing.
  double jump(double speed, double gravity, double depth) {
    rest(9);
    double worst = 0;
    for (int move = 0; move == 0 || x != 0; ++move, speed -= gravity) {
      const double next = x > -depth ? x + speed : 0;
      if (move > 1) worst = worse(worst, std::abs(ahead(1) - next));
      see({x = next});
    }
    return worst;
  }
};

TEST_CASE("a wall at a whole number is believed after one contact, and another after two") {
  const auto expected_at = [](double wall) {
    feed foe;
    foe.watch({.position = 0.1234, .velocity = 3.1, .max_position = wall}, 40);
    foe.watch({.position = wall, .velocity = -2.3}, 20);
    foe.watch({.position = wall - 46, .velocity = 2.7}, 16);
    return foe.ahead(5) - wall;
  };
  CHECK_THAT(expected_at(100), within(0, 1e-9));
  CHECK_THAT(expected_at(100.37), within(8, 1e-9));
}

TEST_CASE("a body that sets off when it likes is seldom expected to") {
  dice draw(3);
  int false_starts = 0;
  mover foe;
  for (int round = 0; round < 100; ++round) {
    foe.slide(round % 2 == 0 ? 2.5 : -2.5, 1, 6);
    foe.rest(4);
    for (auto left = static_cast<int>(draw.uniform(1, 60)); left > 0; --left) {
      false_starts += foe.ahead(1) != foe.x;
      foe.rest(1);
    }
  }
  CHECK(false_starts < 10);  // Of about 3,000 frames.
}

TEST_CASE("a hit pause of a set length comes to be expected to end, at any speed") {
  dice draw(4);
  int foreseen = 0;
  mover foe;
  for (int round = 0; round < 40; ++round) {
    const double speed = draw.uniform(5, 12) * (round % 2 == 0 ? 1 : -1);
    const auto before = static_cast<int>(draw.uniform(5, 12));
    foe.slide(speed, 0.9, before);
    foe.rest(12);
    const double resumed = speed * std::pow(0.9, before);
    foreseen += round >= 20 && std::abs(foe.ahead(1) - foe.x - resumed) < 1e-6;
    foe.slide(resumed, 0.9, static_cast<int>(draw.uniform(5, 12)));
  }
  CHECK(foreseen >= 18);
}

TEST_CASE("falls with one gravity land as their launches did before") {
  mover foe;
  // Each starts from another height, so that no fall retraces another.
  const auto fall = [&](double height, double launch, double depth) {
    foe.rest(12);
    foe.x = height;
    return foe.jump(launch, 0.4, depth);
  };
  for (int round = 0; round < 4; ++round) {
    fall(20 + 7.3 * round, 3.1, 0);
    fall(23 + 6.1 * round, 5.3, 25);
  }
  CHECK(fall(57.7, 5.3, 25) < 1e-9);
  CHECK(fall(61.9, 3.1, 0) < 1e-9);
}

TEST_CASE("a fall that happens to touch the ground's level goes on") {
  mover foe;
  foe.rest(20);
  foe.make({4, 3.5, 3, 2.5, 2, 1.5, 1, 0.5, 0, -0.5, -1, -1.5, -2, -2.5, -3});
  CHECK_THAT(foe.ahead(3), within(-4.5, 1e-9));
}

TEST_CASE("a first jump may be much faster than any walk") {
  tracker foe;
  int frame = 0;
  for (; frame < 30; ++frame) foe.observe(frame, vec3{0.5 * std::fmin(frame, 20)});
  foe.observe(frame++, vec3{10.5, 9});
  foe.observe(frame++, vec3{11, 17.5});
  CHECK_THAT(foe.predict(1).value().position.y, within(25.5, 1e-9));
}

TEST_CASE("two moves of a new slide go on as earlier slides did: by a ratio or by a difference") {
  const auto third_move = [](const motion_law& earlier) {
    mover foe;
    foe.x = foe.watch({.law = earlier, .velocity = 9}, 8).position;
    foe.rest(7);
    foe.make({8, 6.5});
    return foe.ahead(1) - foe.x;
  };
  CHECK_THAT(third_move({.retention = 0.9}), within(6.5 * 6.5 / 8, 1e-9));
  CHECK_THAT(third_move({.friction = 0.4}), within(5, 1e-9));
}

TEST_CASE("a few frames ahead, a slide stops where it mostly has") {
  mover foe;
  for (int round = 0; round < 30; ++round) {
    foe.rest(20 + round);
    foe.slide(8, 0.9, round % 3 == 0 ? 14 : 8);
  }
  foe.rest(70);
  foe.slide(8, 0.9, 6);
  CHECK_THAT(foe.ahead(5), within(foe.x + 8 * (std::pow(0.9, 6) + std::pow(0.9, 7)), 1e-6));
}

TEST_CASE("a path that was twice retraced overrules a decided law") {
  mover foe;
  for (int round = 0; round < 4; ++round) {
    // The drops share too few changes of law to count as one episode.
    for (int frame = 0; frame <= 30; ++frame) foe.see({foe.x = 50.3 - 0.05 * frame * frame});
    if (round == 3) CHECK_THAT(foe.ahead(1), within(foe.x + 1.7, 1e-9));
    foe.make({1.7, 1.6, 1.5, 1.4 + round});
  }
}

TEST_CASE("slow moves are recalled through the rounding of their positions") {
  tracker foe({.resolution = 0.01});
  int frame = 0;
  double x = 0;
  for (int round = 0; round < 8; ++round) {
    CAPTURE(round);
    for (int rest = 0; rest < 9 + 2 * round; ++rest)
      foe.observe(frame++, std::round(100 * x) / 100);
    for (const double move : {0.613, 1.371, 0.432, 1.123, 0.754, 1.582}) {
      if (round > 2 && move == 0.432) {
        CHECK_THAT(foe.predict(4).value().position.x, within(x + 3.891, 0.05));
      }
      foe.observe(frame++, std::round(100 * (x += move)) / 100);
    }
  }
}

}  // namespace
}  // namespace tickarc::test
