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

constexpr int warm_up = 300;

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

TEST_CASE("regions hold a body that is seen exactly on every second or third frame") {
  for (const int every : {2, 3}) {
    for (const int first : {0, 1}) {
      constexpr std::array horizons{2, 3, 6, 12};
      std::array<double, horizons.size()> held{};
      double asked = 0;
      for (unsigned seed = 11; seed < 17; ++seed) {
        const auto truth = dodging_player(1500, seed);
        tracker foe;
        for (int frame = first; frame + horizons.back() < std::ssize(truth); frame += every) {
          foe.observe(frame, truth[frame]);
          if (frame < warm_up) continue;
          ++asked;
          for (std::size_t i = 0; i < horizons.size(); ++i) {
            const position_forecast next = foe.forecast(horizons[i]).value();
            held[i] +=
                length(next.position() - truth[frame + horizons[i]]) <= next.radius() ? 1 : 0;
          }
        }
      }
      CAPTURE(every, first, held, asked);
      for (const double count : held) CHECK_THAT(count / asked, within(0.9, 0.04));
    }
  }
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

TEST_CASE("a course that repeats exactly has no doubt left in its regions or its paths") {
  const auto place = [](int frame) {
    const double slid = 10 * (1 - std::pow(0.85, frame % 10)) / 0.15;
    return frame % 20 < 10 ? slid : 53.54 - slid;
  };
  tracker foe;
  for (int frame = 0; frame < 1000; ++frame) {
    foe.observe(frame, place(frame));
    if (frame < 980) continue;
    CHECK(foe.forecast(5).value().radius() < 1e-3);
    const weighted_path likeliest = foe.paths(5).at(0);
    CHECK(likeliest.weight > 0.9);
    CHECK_THAT(likeliest.path(5).x, within(place(frame + 5) - place(frame), 1e-9));
  }
}

TEST_CASE("a region with no doubt left holds the rounding that float32 adds on every frame") {
  std::vector<double> places;
  float x = 70.3F;
  float speed = 0;
  for (int frame = 0; frame < 930; ++frame) {
    const bool outward = frame % 80 < 40;
    if (frame % 40 == 0) speed = outward ? 3.13F : -3.1F;
    x += speed;
    speed += outward ? -0.07F : 0.07F;
    places.push_back(x);
  }
  for (const int ahead : {5, 30}) {
    CAPTURE(ahead);
    tracker foe;
    int held = 0;
    for (int frame = 0; frame < 900; ++frame) {
      foe.observe(frame, places[static_cast<std::size_t>(frame)]);
      if (frame < 600) continue;
      const position_forecast region = foe.forecast(ahead).value();
      const int then = frame + ahead;
      const double miss = region.position().x - places[static_cast<std::size_t>(then)];
      held += std::abs(miss) <= region.radius() ? 1 : 0;
      REQUIRE(region.radius() < 1e-3);
    }
    CHECK(held >= 270);
  }
}

TEST_CASE("regions hold the body as often as they say") {
  for (const double noise : {0.0, 0.03}) {
    for (const int ahead : {1, 12}) {
      CAPTURE(noise, ahead);
      dice draw(6);
      tracker foe;
      const auto truth = dodging_player(1500, 7);
      double cases = 0;
      double in_radius = 0;
      double in_margin = 0;
      for (int frame = 0; frame + ahead < std::ssize(truth); ++frame) {
        foe.observe(frame, draw.blur(truth[frame], noise));
        if (frame < warm_up || frame % 2 == 0) continue;
        const position_forecast wide = foe.forecast(ahead).value();
        const vec3 error = truth[frame + ahead] - wide.position();
        ++cases;
        in_radius += length(error) <= wide.radius() ? 1 : 0;
        in_margin += std::abs(error.z) <= foe.forecast(ahead, 0.6).value().margin().z ? 1 : 0;
      }
      CHECK(in_radius / cases > 0.85);
      CHECK(in_margin / cases > 0.5);
      if (noise == 0) continue;  // Exact predictions are inside any region.
      CHECK(in_radius / cases < 0.95);
      CHECK(in_margin / cases < 0.7);
    }
  }
}

TEST_CASE("a region says when it is a guess") {
  tracker foe;
  CHECK_FALSE(foe.forecast());
  const auto truth = dodging_player(400, 9);
  foe.observe(0, truth[0]);
  CHECK(std::isinf(foe.forecast().value().radius()));
  for (int frame = 1; frame < 8; ++frame) foe.observe(frame, truth[frame]);
  CHECK_FALSE(foe.forecast(30).value().calibrated());
  for (int frame = 8; frame < 400; ++frame) foe.observe(frame, truth[frame]);
  CHECK(foe.forecast(5).value().calibrated());
  CHECK(foe.forecast(5).value().position() == foe.predict(5).value().position);
  CHECK_FALSE(foe.forecast(5, 0.999).value().calibrated());
  CHECK_FALSE(foe.forecast(65).value().calibrated());
  CHECK_THROWS_WITH(foe.forecast(1, 1), mentions("probability"));
}

TEST_CASE("the weighted paths give the chance of being in a place") {
  dice draw(10);
  tracker foe;
  CHECK(foe.paths().at(0).path(9) == vec3{});
  const auto truth = dodging_player(2000, 11);
  double expected = 0;
  double found = 0;
  double cases = 0;
  for (int frame = 0; frame + 15 < std::ssize(truth); ++frame) {
    foe.observe(frame, draw.blur(truth[frame], 0.02));
    if (frame < warm_up || frame % 5 != 0) continue;
    // A sphere of radius 1 around the prediction.
    const vec3 centre = foe.predict(15).value().position;
    const vec3 now = foe.predict(0).value().position;
    REQUIRE(length(now + foe.path()(15) - centre) < 1e-9);
    for (const weighted_path& each : foe.paths(15)) {
      if (length(now + each.path(15) - centre) < 1) expected += each.weight;
    }
    found += length(truth[frame + 15] - centre) < 1 ? 1 : 0;
    ++cases;
  }
  CHECK_THAT(expected / cases, within(found / cases, 0.07));
  CHECK(found / cases < 0.8);
  CHECK(foe.paths(15, 7).size() == 7);
  CHECK_THROWS_WITH(foe.paths(15, 0), mentions("most"));
}

}  // namespace
}  // namespace tickarc::test
