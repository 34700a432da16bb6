#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include <tickarc/tracking.hpp>

#include "support/catch.hpp"
#include "tracking/bodies.hpp"

// The uncertainty of a prediction: its regions and its weighted paths.
namespace tickarc::test {
namespace {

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

TEST_CASE("regions hold a noisy body that is seen only now and then") {
  for (const int every : {4, 5, 10}) {
    double held = 0;
    double asked = 0;
    for (unsigned seed = 21; seed < 24; ++seed) {
      dice draw(seed);
      const auto truth = dodging_player(250 * every, seed);
      tracker foe;
      for (int frame = 0; frame + every < std::ssize(truth); frame += every) {
        foe.observe(frame, draw.blur(truth[frame], 0.02));
        if (frame < 50 * every) continue;
        const position_forecast next = foe.forecast(every).value();
        REQUIRE(std::isfinite(next.radius()));
        ++asked;
        held += length(next.position() - truth[frame + every]) <= next.radius() ? 1 : 0;
      }
    }
    CAPTURE(every);
    CHECK_THAT(held / asked, within(0.91, 0.06));
  }
}

TEST_CASE("regions hold a body on an orbit, and one that bobs, between the scored horizons") {
  const auto orbit = [](int frame) {
    return vec3{static_cast<float>(5000 + 50 * std::cos(0.031 * frame)),
                static_cast<float>(5000 + 50 * std::sin(0.031 * frame)), 0};
  };
  const auto bob = [](int frame) { return vec3{50 * std::cos(0.11 * frame), 0, 0}; };
  for (vec3 (*const place)(int) : {+orbit, +bob}) {
    constexpr std::array horizons{3, 4, 6, 12};
    std::array<int, horizons.size()> held{};
    tracker foe;
    for (int frame = 0; frame < 900; ++frame) {
      foe.observe(frame, place(frame));
      for (std::size_t i = 0; i < horizons.size() && frame >= 500; ++i) {
        const position_forecast next = foe.forecast(horizons[i]).value();
        held[i] += length(next.position() - place(frame + horizons[i])) <= next.radius() ? 1 : 0;
      }
    }
    CAPTURE(held);
    for (const int count : held) CHECK(count > 0.85 * 400);
  }
}

TEST_CASE("a new tracker is no surer of a later frame than of the next") {
  tracker foe;
  foe.observe(0, 0.0);
  foe.observe(1, 10.0);
  CHECK(foe.forecast(5).value().radius() >= foe.forecast(1).value().radius());
  CHECK(foe.forecast(1).value().radius() > 1);
}

}  // namespace
}  // namespace tickarc::test
