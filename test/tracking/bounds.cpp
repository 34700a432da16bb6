#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/property.hpp"
#include "support/table.hpp"
#include "support/worst.hpp"
#include "tracking/bodies.hpp"
#include "tracking/feed.hpp"

namespace tickarc::test {
namespace {

/// Rests at 400, climbs at this speed, and rests at the top.
void climb(feed& foe, double speed, double top) {
  foe.see({400, 400, 400, 400, 400});
  for (int step = 1; 400 + speed * step < top; ++step) foe.see({400 + speed * step});
  foe.see({top, top, top, top, top});
}

TEST_CASE("a ceiling that was passed is no longer expected") {
  feed foe;
  climb(foe, 6, 488.41);
  climb(foe, 7, 488.41);
  feed before = foe;
  before.see({400, 400, 400});
  before.watch({.position = 400, .velocity = 5}, 16);
  CHECK_THAT(before.ahead(5), within(488.41, 1e-3));

  climb(foe, 8, 540);
  foe.see({400, 400, 400, 400});
  foe.watch({.position = 400, .velocity = 5}, 13);
  for (const double x : {465, 470, 475, 480}) {
    foe.see({x});
    CHECK_THAT(foe.ahead(5), within(x + 25, 1e-3));
  }
}

TEST_CASE("a floor that a noisy ball falls through gives way to the new one") {
  dice draw(1);
  tracker foe;
  int frame = 0;
  for (const vec3& at : bouncing_ball(500)) foe.observe(frame++, draw.blur(at, 0.01));
  CHECK_THAT(foe.surface_below(2).value().level(), within(2, 0.05));
  for (const vec3& at : bouncing_ball(400)) {
    foe.observe(frame++, draw.blur(at - vec3{0, 0, 4}, 0.01));
    if (frame > 700) REQUIRE(foe.surface_below(2).value().level() < -1.9);
  }
}

TEST_CASE("a noisy body is not expected far beyond where it has always turned") {
  dice draw(2);
  tracker foe;
  double overshoot = 0;
  for (int frame = 0; frame < 900; ++frame) {
    foe.observe(frame, 10 * std::sin(frame / 15.0) + 0.05 * draw.normal());
    if (frame < 300) continue;
    overshoot += worse(0, std::abs(foe.predict(30).value().position.x) - 10) / 600;
  }
  // Going straight on would pass the turns by 5.6 on average.
  CHECK(overshoot < 0.5);
}

TEST_CASE("a growing law that a few positions fit is not carried on") {
  feed foe;
  for (int lap = 0; lap < 6; ++lap) {
    foe.watch({.position = 0, .velocity = 1}, 20);
    foe.watch({.position = 20, .velocity = -1}, 20);
  }
  foe.see({0.1, -0.1, 0.3, -0.5, 1.1});  // Each move is -2 times the one before.
  for (const int frames : {5, 30, 1000, 2'000'000'000}) CHECK(std::abs(foe.ahead(frames)) < 60);
}

TEST_CASE("a law that has lasted leads a lively body into new ground") {
  feed foe;
  for (int lap = 0; lap < 8; ++lap) {
    foe.watch({.position = 0, .velocity = 1}, 11 + lap);
    foe.watch({.position = 11.0 + lap, .velocity = -1}, 11 + lap);
  }
  const motion now = foe.watch({.velocity = 1.5}, 400);
  CHECK_THAT(foe.ahead(30), within(now.position + 45, 1e-6));
}

TEST_CASE("a young law is doubted after lawless moves, however long the body rested before") {
  feed foe;
  foe.watch({}, 600);
  double x = 0;
  for (int n = 0; n < 20; ++n) foe.see({x += (n < 10 ? 1 : -1) * (2 + 0.05 * std::sin(n * n))});
  const motion now = foe.watch({.position = x, .velocity = 1.5}, 16);
  // The law alone would go 45.
  CHECK(foe.ahead(30) - now.position < 20);
}

TEST_CASE("a body that leaves its floor for good is followed however far ahead") {
  tracker ball;
  double height = 100;
  double rise = -1;
  for (int frame = 0; frame < 6000; ++frame) {
    ball.observe(frame, height);
    rise = frame < 400 ? rise - 0.05 : 1;
    height += rise;
    if (height < 0) height *= -0.9, rise *= -0.9;
  }
  CHECK_THAT(ball.predict(3000).value().position.x, within(height + 2999, 1));
}

TEST_CASE("a path throws where a growing speed overflows") {
  tracker foe;
  for (int frame = 0; frame < 8; ++frame) foe.observe(frame, std::exp2(frame));
  CHECK_THROWS_AS(foe.path()(2000), std::overflow_error);
  CHECK_FALSE(foe.predict(2000));
}

TEST_CASE("a respawn is not taken for a speed") {
  feed foe;
  foe.watch({.velocity = 2}, 30);
  foe.watch({.position = 60, .velocity = -1}, 30);
  foe.see({5000});
  CHECK(foe.ahead(30) < 5100);
}

TEST_CASE("a leap that nothing has borne out is not carried on, and is called a guess") {
  const std::vector<vec3> truth = bouncing_ball(101);
  tracker ball;
  for (int frame = 0; frame < 100; ++frame) ball.observe(frame, truth[frame]);
  ball.observe(100, truth[100] + vec3{30});
  const position_forecast next = ball.forecast(10, 0.5).value();
  CHECK_THAT(next.position().x, within(truth[100].x + 30, 3));
  CHECK_FALSE(next.calibrated());
}

TEST_CASE("an exact ball is not expected through a floor or wall that has held") {
  const std::vector<vec3> truth = bouncing_ball(1500);
  tracker ball({.resolution = 0.003});
  double deepest = 0;
  for (int frame = 0; frame < 1500; ++frame) {
    const vec3 steps = truth[frame] / 0.003;
    ball.observe(frame, vec3{std::round(steps.x), 0, std::round(steps.z)} * 0.003);
    const vec3 next = ball.predict(5).value().position;
    if (frame >= 300) deepest = worse(deepest, std::max(2 - next.z, std::abs(next.x) - 8));
  }
  CHECK(deepest < 0.3);
}

TEST_CASE("a first fall from rest, and a reported launch, are followed in full") {
  feed foe;
  foe.see({0, 0, 0, 0, 0, 0});
  const motion now = foe.watch({.law = {.acceleration = -0.5}}, 8);
  CHECK_THAT(foe.ahead(200), within(advance(now, 200).position, 1e-6));

  tracker told;
  double x = 0;
  for (int frame = 0; frame <= 40; ++frame) {
    const double speed = frame == 40 ? 90 : frame < 20 ? 1 : -1;
    told.observe(frame, x, speed);
    x += speed;
  }
  CHECK_THAT(told.predict().value().position.x, within(x, 1e-9));
}

TEST_CASE("a first jump is not expected to fall far through the floor that it left") {
  feed foe;
  foe.see({0, 0, 0, 0, 0, 0, 0, 0});
  const auto height = [](int frame) { return frame * (8 - 0.25 * frame); };
  for (int frame = 1; frame <= 8; ++frame) foe.see({height(frame)});
  CHECK_THAT(foe.ahead(20), within(height(28), 1e-9));
  CHECK(foe.ahead(300) > -10 * height(16));
}

TEST_CASE("a fall that has passed the floor is followed, whatever came before it") {
  const auto height = [](int frame) { return frame * (8 - 0.25 * frame); };
  for (const double up : {1.0, -1.0}) {
    for (const int landings : {0, 1, 3}) {
      CAPTURE(up, landings);
      tracker foe;
      int frame = 0;
      double x = 0;
      for (int n = 0; n < 40; ++n) foe.observe(frame++, vec3{x += n < 20 ? 0 : 1.5});
      for (int n = 0; n < 42 * landings; ++n) {
        foe.observe(frame++, vec3{x, up * std::max(height(n % 42 + 1), 0.0)});
      }
      for (int n = 1; n <= 36; ++n) foe.observe(frame++, vec3{x += 2, up * height(n)});
      for (const int ahead : {10, 30, 60, landings == 0 ? 1000 : 64}) {
        CHECK_THAT(foe.predict(ahead).value().position.y, within(up * height(36 + ahead), 1e-3));
      }
    }
  }
}

TEST_CASE("a fall off a ledge is followed at its terminal speed, and through float32's rounding") {
  for (const float terminal : {10.0F, 1000.0F}) {
    CAPTURE(terminal);
    std::vector<float> heights(20);
    for (float rise = 7.9F; heights.size() < 400; rise = std::max(rise - 0.47F, -terminal)) {
      heights.push_back(heights.back() + rise);
    }
    const int ahead = terminal == 10 ? 60 : 200;
    tracker foe;
    for (int frame = 0; frame < 150; ++frame) {
      foe.observe(frame, heights[frame]);
      if (frame < 65) continue;
      REQUIRE_THAT(foe.predict(ahead).value().position.x, within(heights[frame + ahead], 2));
    }
  }
}

TEST_CASE("a fall off a ledge is followed when frames are skipped") {
  std::vector<double> heights;
  for (const int frames : {40, 40, 140}) {
    heights.insert(heights.end(), 18, 0.0);
    for (int n = 1; n <= frames; ++n) heights.push_back(2.05 * n - 0.05 * n * n);
  }
  for (const int stride : {1, 2, 3}) {
    tracker foe;
    for (int frame = 0; frame < 240; frame += stride) {
      foe.observe(frame, heights[frame]);
      if (frame < 186) continue;
      CAPTURE(stride, frame);
      REQUIRE_THAT(foe.predict(30).value().position.x, within(heights[frame + 30], 1e-3));
    }
  }
}

TEST_CASE("any stream of times and positions gives ordered, finite answers") {
  REQUIRE(rc::check([] {
    const double scale = magnitude(1e-300, 1e14);
    tracker_options options{.memory = 16};
    if (integer(0, 1) == 0) options.noise = magnitude(1e-300, 1e15);
    tracker foe(options);
    double time = 0;
    for (int n = 0; n < 40; ++n) {
      time += integer(0, 5) == 0 ? real(-70, 70) : magnitude(1e-5, 3);
      foe.observe_at(time, vec3{scale * integer(-2, 2), scale * real(-1, 1), scale * (n % 7)});
      const int frames = integer(0, 100);
      const position_forecast next = foe.forecast(frames).value();
      RC_ASSERT(length(next.position()) < 1e4 * scale + 1e-20 + 1e3 * options.noise.value_or(0));
      RC_ASSERT(next.radius() >= next.margin().y);
    }
    for (const weighted_path& each : foe.paths(5, 3)) RC_ASSERT(std::isfinite(each.path(999).x));
  }));
}

TEST_CASE("a first law goes on under a little noise, and after a rollback") {
  tracker noisy({.noise = 1e-3});
  tracker rolled;
  for (int frame = 0; frame < 20; ++frame) {
    for (tracker* one : {&noisy, &rolled}) one->observe(frame, 1.0 * frame);
  }
  for (const int frame : {18, 19}) rolled.observe(frame, 1.0 * frame);
  CHECK_THAT(noisy.predict(200).value().position.x, within(219, 2));
  CHECK_THAT(rolled.predict(200).value().position.x, within(219, 1e-6));
}

TEST_CASE("two noisy positions name no law, and a repeated frame may bring a velocity") {
  tracker noisy({.noise = 1e-3});
  noisy.observe(0, 100.0);
  noisy.observe(1, 90.0);
  CHECK(noisy.fit().kind >= law_kind::ambiguous);
  tracker told;
  told.observe(0, 0.0);
  told.observe(0, 0.0, 5.0);
  CHECK(told.predict(1).value().position.x == 5);
}

TEST_CASE("no prediction of a recorded player leaves the stage's surroundings", "[data]") {
  for (const std::string name :
       {"falco_stadium", "falcon_fd", "fox_dreamland", "marth_fountain", "peach_dreamland"}) {
    CAPTURE(name);
    tracker foe;
    double soon = 0;
    double ever = 0;
    for (const row& each : read_table("traces/melee_" + name + ".csv")) {
      const auto frame = static_cast<int>(each.number("frame"));
      const vec3 at{each.number("x"), each.number("y")};
      foe.observe(frame, at);
      soon = worse(soon, length(foe.predict(30).value().position - at));
      if (frame > 100 && frame % 16 == 0) {
        ever = worse(ever, length(foe.predict(100'000).value().position - at));
      }
    }
    // No player moves by more than 264 in 30 frames, and the stages are up to 510 wide.
    CHECK(soon < 500);
    CHECK(ever < 1500);
  }
}

}  // namespace
}  // namespace tickarc::test
