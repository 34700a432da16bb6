#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include <tickarc/tracking.hpp>

#include "support/catch.hpp"
#include "support/worst.hpp"
#include "tracking/bodies.hpp"

namespace tickarc::test {
namespace {

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size())));
}

/// The errors `ahead` frames on. `show` gives the tracker a frame, or returns false.
template <class Show>
std::vector<double> errors_of(tracker& foe, const std::vector<vec3>& truth, int ahead, Show show) {
  std::vector<double> errors;
  for (int frame = 0; frame + ahead < std::ssize(truth); ++frame) {
    if (!show(frame) || frame < warm_up) continue;
    errors.push_back(length(foe.predict(ahead).value().position - truth[frame + ahead]));
  }
  return errors;
}

TEST_CASE("noise is measured, and a straight line is found almost as well as by least squares") {
  dice draw(1);
  tracker foe;
  std::vector<vec3> truth(700);
  for (int frame = 0; frame < 700; ++frame) truth[frame] = vec3{1, 0, -0.5} * frame;
  const auto errors = errors_of(foe, truth, 10, [&](int frame) {
    foe.observe(frame, draw.blur(truth[frame], 0.3));
    return true;
  });
  CHECK_THAT(foe.noise(0), within(0.3, 0.06));
  CHECK(foe.noise(1) == 0);
  // A line through the last 40 positions has a median error of 0.53 deviations.
  CHECK(quantile(errors, 0.5) < 0.53 * 0.3);
  CHECK_THAT(foe.fit(2).motion.velocity, within(-0.5, 0.03));
}

TEST_CASE("exact positions are not taken for noisy ones, and a given noise is used") {
  tracker exact;
  tracker told({.noise = 0.25});
  int frame = 0;
  for (const vec3& at : dodging_player(400, 2)) {
    exact.observe(frame, at);
    told.observe(frame++, at);
  }
  CHECK(exact.noise() == 0);
  CHECK(told.noise() == 0.25);
  CHECK_THROWS_WITH(tracker({.noise = -1}), mentions("noise"));
}

TEST_CASE("floors and walls are learned with their restitutions, and bounces are foreseen") {
  for (const double noise : {0.0, 0.004, 0.04}) {
    for (const double restitution : {0.6, 0.85}) {
      CAPTURE(noise, restitution);
      dice draw(3);
      tracker foe;
      const auto truth = bouncing_ball(800, restitution);
      const auto errors = errors_of(foe, truth, 20, [&](int frame) {
        foe.observe(frame, draw.blur(truth[frame], noise));
        return true;
      });
      CHECK_THAT(foe.surface_below(2).value().level(), within(2, 0.01 + 2 * noise));
      CHECK_THAT(foe.surface_below(2).value().restitution(), within(restitution, 0.01 + noise));
      CHECK_THAT(foe.surface_above(0).value().level(), within(8, 0.01 + 2 * noise));
      CHECK_THAT(foe.surface_below(0).value().restitution(), within(1, 0.01 + noise));
      CHECK_FALSE(foe.surface_above(2));
      CHECK_FALSE(foe.surface_below(1));
      // Most of these predictions span a bounce, and would be off by several units without it.
      CHECK(quantile(errors, 0.5) < 0.15 + 10 * noise);
    }
  }
}

TEST_CASE("outliers and missing frames leave the error under a move") {
  const auto truth = bouncing_ball(900);
  const auto error_with = [&](double noise, double outliers, double missing) {
    dice draw(4);
    tracker foe;
    return quantile(errors_of(foe, truth, 5,
                              [&](int frame) {
                                const bool stray = draw.uniform() < outliers;
                                const vec3 seen = draw.blur(truth[frame], stray ? 30 : noise);
                                if (draw.uniform() < missing) return false;
                                foe.observe(frame, seen);
                                return true;
                              }),
                    0.8);
  };
  const double plain = error_with(0.02, 0, 0);
  CHECK(plain < 0.06);
  CHECK(error_with(0.02, 0.05, 0) < 0.25);
  CHECK(error_with(0.02, 0, 0.3) < 2 * plain);
  CHECK(error_with(0, 0.05, 0) < 0.06);
}

TEST_CASE("noise is found in every third frame, and coarse rounding is filtered") {
  struct sight {
    int every;
    double noise;
    double resolution;
  };
  for (const auto& truth : {bouncing_ball(1500), dodging_player(1500, 5)}) {
    for (const sight given : {sight{3, 0.03, 0}, sight{2, 0, 0}, sight{1, 0, 0.3}}) {
      CAPTURE(given.every, given.noise, given.resolution);
      const auto rounded = [&](double x) {
        return given.resolution > 0 ? given.resolution * std::round(x / given.resolution) : x;
      };
      dice draw(1);
      tracker foe({.resolution = given.resolution});
      double asked = 0;
      double held = 0;
      for (int frame = 0; frame + 6 < std::ssize(truth); frame += given.every) {
        const vec3 seen = draw.blur(truth[frame], given.noise);
        foe.observe(frame, vec3{rounded(seen.x), 0, rounded(seen.z)});
        if (frame < warm_up) continue;
        const position_forecast next = foe.forecast(6, 0.9).value();
        ++asked;
        held += length(next.position() - truth[frame + 6]) <= next.radius() ? 1 : 0;
      }
      CHECK_THAT(foe.noise(), within(given.noise, 0.01));
      CHECK_THAT(held / asked, within(0.89, 0.09));
    }
  }
}

TEST_CASE("noise is measured though every frame comes with the two before it") {
  const auto seen = [](int frame) { return 1.37 * frame + 0.07 * std::sin(frame * frame); };
  tracker foe;
  for (int frame = 2; frame < 500; ++frame) {
    for (int again = frame - 2; again <= frame; ++again) foe.observe(again, seen(again));
  }
  CHECK_THAT(foe.noise(), within(0.05, 0.02));
  CHECK_THAT(foe.predict(30).value().position.x, within(1.37 * 529, 2));
}

TEST_CASE("an outlier among exact positions is passed over") {
  for (const double noise : {0.0, 0.01}) {
    dice draw(8);
    tracker foe;
    double worst = 0;
    for (int frame = 0; frame < 400; ++frame) {
      foe.observe(frame, 0.5 * frame + (frame % 23 == 22 ? 1e4 : noise * draw.normal()));
      if (frame < 100) continue;
      worst = worse(worst, std::abs(foe.predict(3).value().position.x - 0.5 * (frame + 3)));
    }
    CAPTURE(noise);
    CHECK(worst < 1);
  }
}

TEST_CASE("times between frames are used as they are") {
  const auto thrown = [](double time) { return vec3{2 * time, 0, (6 - 0.05 * time) * time}; };
  dice draw(5);
  tracker foe;
  double time = 0;
  for (int sample = 0; sample < 80; ++sample) {
    time += draw.uniform(0.4, 1.8);
    foe.observe_at(time, draw.blur(thrown(time), 0.01));
  }
  // Rounding the times to frames would be an error of up to a unit in each position.
  CHECK(length(foe.predict(10).value().position - thrown(time + 10)) < 0.1);
  CHECK_THROWS_WITH(foe.observe_at(std::nan(""), {}), mentions("time"));
}

TEST_CASE("a given law helps with noisy positions too") {
  const auto squared_error = [](bool told) {
    double sum = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
      dice draw(seed);
      tracker foe({.noise = 0.3});
      if (told) foe.assume({.acceleration = -0.4});
      const auto height = [](int frame) { return (6 - 0.2 * frame) * frame; };
      for (int frame = 0; frame < 6; ++frame)
        foe.observe(frame, height(frame) + 0.3 * draw.normal());
      sum += std::pow(foe.predict(10).value().position.x - height(15), 2);
    }
    return sum;
  };
  CHECK(squared_error(true) < 0.5 * squared_error(false));
}

TEST_CASE(
    "a law that noisy positions cannot use is refused, and one that is not followed proves "
    "nothing") {
  tracker foe({.noise = 1e-3});
  CHECK_THROWS_WITH(foe.assume({.retention = 0.2}), mentions("with noise"));
  for (int i = 1; i <= 6; ++i) foe.assume({.acceleration = 100.0 * i});
  CHECK_THROWS_WITH(foe.assume({}), mentions("number of laws"));
  int frame = 0;
  for (const double x : {0.0, 100.0, 120.0}) foe.observe(frame++, x);
  CHECK(foe.fit().kind >= law_kind::ambiguous);
}

TEST_CASE("a noisy fit has the constants that its kind names") {
  int named = 0;
  for (unsigned seed = 0; seed < 100; ++seed) {
    dice draw(seed);
    tracker foe({.noise = 0.1});
    for (int frame = 0; frame < 12; ++frame)
      foe.observe(frame, (1 - 0.01 * frame) * frame + 0.1 * draw.normal());
    const law_fit found = foe.fit();
    if (found.kind == law_kind::at_rest || found.kind >= law_kind::ambiguous) continue;
    ++named;
    const motion_law& law = found.motion.law;
    CHECK((law.retention == 1) == (found.kind <= law_kind::arithmetic));
    CHECK((law.acceleration == 0) ==
          (found.kind == law_kind::constant || found.kind == law_kind::geometric));
  }
  CHECK(named > 80);
}

TEST_CASE("frames that are taken back mark no end of the range, and a fresh start is a guess") {
  for (const int back : {1, 5, 40}) {
    dice draw(1);
    tracker foe({.noise = 0.01});
    for (int frame = 0; frame < 200; ++frame) foe.observe(frame, frame + 0.01 * draw.normal());
    foe.observe(199 - back, 199.0 - back);
    const position_forecast found = foe.forecast(10).value();
    CHECK(found.calibrated() == (back < 16));
    if (back < 16) CHECK_THAT(found.position().x, within(209 - back, 0.05));
    if (back > 16) CHECK(std::isinf(found.radius()));
  }
}

}  // namespace
}  // namespace tickarc::test
