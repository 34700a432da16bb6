#include <cmath>

#include "support/catch.hpp"
#include "support/property.hpp"
#include "tracking/feed.hpp"

namespace tickarc::test {
namespace {

law_kind kind_after(std::initializer_list<double> positions) {
  feed foe;
  foe.see(positions);
  return foe.kind();
}

TEST_CASE("the tracker names each law as soon as one sample is left to check it") {
  CHECK(kind_after({5}) == law_kind::just_reset);
  CHECK(kind_after({5, 5}) == law_kind::at_rest);
  CHECK(kind_after({0, 2, 4}) == law_kind::constant);
  CHECK(kind_after({0, 1, 4, 9}) == law_kind::arithmetic);
  CHECK(kind_after({0, 1, 3, 7}) == law_kind::geometric);
  CHECK(kind_after({0, 8, 13, 16.5, 19.25}) == law_kind::affine);
  CHECK(kind_after({0, 2, 4, 6, 15}) == law_kind::just_reset);
}

TEST_CASE("two displacements cannot tell a ratio from a difference") {
  feed foe;
  foe.see({0, 10, 18.5});
  CHECK(foe.kind() == law_kind::ambiguous);
  CHECK(foe.body.fit().allows(law_kind::arithmetic));
  CHECK(foe.body.fit().allows(law_kind::geometric));
  CHECK_FALSE(foe.body.fit().allows(law_kind::constant));
  CHECK(name(foe.body.predict().value().law) == "ambiguous");
}

TEST_CASE("the tracker recovers random laws, in any step order") {
  REQUIRE(rc::check([] {
    for (int round = 0; round < 10; ++round) {
      const std::array retentions{1.0, real(0.6, 0.95), real(0.2, 0.6), real(-1, -0.3),
                                  real(1.05, 2)};
      const double k = retentions.at(integer(0, 4));
      const double a = integer(0, 2) == 0 ? 0 : real(0.1, 1) * (integer(0, 1) == 0 ? 1 : -1);
      const motion moving{
          {k, a, static_cast<step_order>(integer(0, 5))}, real(-50, 50), real(25, 40)};
      feed foe;
      const motion now = foe.watch(moving, integer(5, 8));
      const law_fit fit = foe.body.fit();
      RC_ASSERT(fit.kind == (k == 1   ? a == 0 ? law_kind::constant : law_kind::arithmetic
                             : a == 0 ? law_kind::geometric
                                      : law_kind::affine));
      RC_ASSERT(std::abs(fit.motion.law.retention - k) < 1e-7);
      RC_ASSERT(fit.residual < 1e-7);
      for (const int frames : {1, 10, 100}) {
        const double expected = advance(now, frames).position;
        RC_ASSERT(std::abs(foe.ahead(frames) - expected) < 1e-6 * (1 + std::abs(expected)));
      }
    }
  }));
}

TEST_CASE("a given law needs one frame with a velocity, or two without") {
  const motion slide{.law = {.retention = 0.85, .snap_after = 1}, .velocity = 10};
  feed one;
  one.body.assume(slide.law);
  one.body.observe(0, 0.0, 10.0);
  CHECK(one.kind() == law_kind::geometric);
  CHECK(one.ahead(1) == 10);
  CHECK_THAT(one.ahead(200), within(stopping_distance(slide).value(), 1e-9));

  REQUIRE(rc::check([] {
    const motion moving{
        {real(0.5, 1), real(-1, 1), static_cast<step_order>(integer(0, 5))}, 3, real(5, 9)};
    feed two;
    two.body.assume(moving.law);
    const motion now = two.watch(moving, 2);
    RC_ASSERT(std::abs(two.body.fit().motion.velocity - now.velocity) < 1e-9);
    RC_ASSERT(std::abs(two.ahead(20) - advance(now, 20).position) < 1e-9);
  }));
}

TEST_CASE("two velocities choose among given laws, and the positions can overrule them all") {
  feed foe;
  foe.body.assume({.retention = 0.85});
  foe.body.assume({.retention = 0.82});
  foe.body.observe(0, 0.0, 10.0);
  foe.body.observe(1, 10.0, 8.2);
  CHECK(foe.body.fit().motion.law.retention == 0.82);

  // A walk reads 2.04 after friction, and moves 2.4.
  for (int n = 1; n < 6; ++n) foe.body.observe(1 + n, 10 + 2.4 * n, 2.04);
  CHECK(foe.kind() == law_kind::constant);
  CHECK_THAT(foe.ahead(3), within(10 + 2.4 * 8, 1e-9));
}

TEST_CASE("a velocity that has always been the next move foretells a reset") {
  feed foe;
  for (int n = 0; n < 8; ++n) foe.body.observe(n, 2.0 * n, n < 7 ? 2.0 : -5.0);
  CHECK_THAT(foe.ahead(1), within(9, 1e-9));
}

TEST_CASE("a law seen before is recognised from two displacements") {
  feed foe;
  foe.watch({.law = {0.8}, .velocity = 9}, 10);
  const motion now = foe.watch({.law = {0.8}, .position = 70, .velocity = -13}, 3);
  CHECK(foe.kind() == law_kind::geometric);
  CHECK_THAT(foe.ahead(5), within(advance(now, 5).position, 1e-6));
}

TEST_CASE("each axis has its own law, and the path is the prediction") {
  const motion_path truth{{.velocity = 2}, {{0.9}, 0, 3}, {{1, -0.2}, 0, 4}};
  tracker foe;
  static_assert(path<tracked_path>);
  CHECK_FALSE(foe.predict());
  CHECK(foe.path()(70) == vec3{});
  for (int n = 0; n < 6; ++n) foe.observe(n, truth(n));
  CHECK(foe.fit(0).kind == law_kind::constant);
  CHECK(foe.fit(1).kind == law_kind::geometric);
  CHECK(foe.fit(2).kind == law_kind::arithmetic);
  const tracked_path expected = foe.path();
  for (const int n : {0, 1, 64, 65, 500}) {
    CHECK(length(expected(n) - (truth(5 + n) - truth(5))) < 1e-6);
    CHECK(length(foe.predict(n).value().position - truth(5 + n)) < 1e-6);
  }
}

TEST_CASE("the rounding of a printed log is noticed") {
  feed foe;
  foe.see({0, 0.333333, 0.616667, 0.8575, 1.062208, 1.23621, 1.384112});
  CHECK(foe.kind() == law_kind::geometric);
  CHECK(foe.body.fit().samples == 7);

  feed streamed;
  streamed.see({100, 107.056, 113.671, 119.847, 125.582, 130.878, 135.733, 140.149});
  CHECK(streamed.kind() == law_kind::arithmetic);
  CHECK(streamed.body.fit().samples == 8);
}

TEST_CASE("doubles far from the origin keep their precision") {
  feed foe;
  const motion now = foe.watch({{0.98, -0.0784}, 3e6, 0.42}, 8);
  CHECK_THAT(foe.ahead(5), within(advance(now, 5).position, 1e-4));
}

TEST_CASE("the tracker refuses what it cannot use") {
  tracker foe;
  CHECK_THROWS_WITH(foe.observe(0, std::nan("")), mentions("position"));
  CHECK_THROWS_WITH(foe.observe(0, 0.0, 1e300), mentions("velocity"));
  CHECK_THROWS_WITH(foe.predict(-1), mentions("frames"));
  CHECK_THROWS_WITH(foe.fit(3), mentions("axis"));
  CHECK_THROWS_WITH(tracker({.resolution = -1}), mentions("resolution"));
  for (int n = 0; n < 5; ++n) foe.observe(n, std::ldexp(1, n));
  CHECK_THROWS_WITH(foe.assume({}), mentions("before the first frame"));
  CHECK_FALSE(foe.predict(5000));
}

TEST_CASE("the two-sample predictor gives the moves that the article's formulas miss") {
  const auto next_move = [](two_sample_predictor foe, double before, double last) {
    foe.observe(0, 0.0);
    foe.observe(1, before);
    foe.observe(2, before + last);
    return foe.predict().value().position.x - before - last;
  };
  CHECK_THAT(next_move({}, 10, 8.5), within(7.225, 1e-12));
  CHECK_THAT(next_move({}, 2.4, 2.4), within(2.4, 1e-12));
  CHECK(next_move({}, 0, 4) == 4);
  CHECK(next_move({}, -3, 4) == 4);
  CHECK_THAT(next_move(two_sample_predictor(0.85), 10, 8.5), within(7.225, 1e-12));
  CHECK_THAT(next_move(two_sample_predictor(1), -8.4, -7.96), within(-7.52, 1e-12));
  CHECK_FALSE(two_sample_predictor{}.predict());
}

}  // namespace
}  // namespace tickarc::test
