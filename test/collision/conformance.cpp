#include <map>
#include <string>

#include <tickarc/collision/conformance.hpp>

#include "collision/rules.hpp"
#include "support/catch.hpp"

using namespace tickarc;

namespace {

using cylinder_trial = detail::suite::trial<cylinder>;

/// The rule fails each property that `lacks` names, on the trial given, and keeps all the others.
template <class Rule>
void check_row(const std::map<std::string, cylinder_trial>& lacks) {
  const auto examine = [](const cylinder_trial& subject) {
    return detail::suite::examination<cylinder>(detail::suite::erased<cylinder>(Rule{}), subject,
                                                1e-13);
  };
  std::size_t pinned = 0;
  for (const auto& each : detail::suite::properties<cylinder>) {
    if (!lacks.contains(each.name)) continue;
    CAPTURE(each.name);
    CHECK_FALSE((examine(lacks.at(each.name)).*each.holds)());
    ++pinned;
  }
  CHECK(pinned == lacks.size());
  CHECK(detail::suite::check_trials<cylinder>("the rest", [&](const auto& subject) -> const char* {
    // Where two_plane's surfaces meet, an exact tie is a hit that no nearby sweep shares.
    cylinder_trial untied = subject;
    untied.shape.base = subject.shape.base + vec3{0.31, 0.57, 0.83} * (1e-9 * subject.size());
    const auto exam = examine(untied);
    for (const auto& each : detail::suite::properties<cylinder>) {
      if (!lacks.contains(each.name) && !(exam.*each.holds)()) return each.name;
    }
    return nullptr;
  }));
}

constexpr cylinder player{{0, 0, 0}, 3.5, 13.7};
constexpr cylinder_trial clears_rim{{{-5, 5.4, 15.6}, {5, 5.4, 15.6}, 2}, player};
constexpr cylinder_trial cuts_rim{{{0, 3.4, 15.8}, {0, 5.7, 13.6}, 2}, player};
constexpr cylinder_trial passes_through{{{0, -9, 7}, {0, 9, 7}, 2}, player};
constexpr cylinder_trial ends_inside{{{0, -9, 7}, {0, 0, 7}, 2}, player};

}  // namespace

TEMPLATE_TEST_CASE("each rule keeps its promise", "", continuous, certified, minimum_distance,
                   interpolated, two_plane, discrete) {
  CHECK(conforms(TestType{}));
}

TEST_CASE("interpolated lacks only what its square rim costs") {
  check_row<interpolated>({{"no false hit", clears_rim}, {"contact on the surface", clears_rim}});
}

TEST_CASE("two_plane errs both ways, and depends on direction") {
  check_row<two_plane>({{"no missed or late hit", cuts_rim},
                        {"chords cover an arc", {{{0, 0, 5}, {0, 0, 6}, 2}, player}},
                        {"no false hit", clears_rim},
                        {"contact on the surface", clears_rim},
                        {"reversal", ends_inside},
                        {"larger is never later", {{{0, -6, 7}, {0, 0, 7}, 2}, player, 1}}});
}

TEST_CASE("discrete tunnels") {
  check_row<discrete>({{"no missed or late hit", passes_through},
                       {"chords cover an arc", passes_through},
                       {"contact on the surface", ends_inside},
                       {"reversal", ends_inside},
                       {"splitting", passes_through}});
}

#ifdef TICKARC_HAS_QUARTIC
TEST_CASE("quartic keeps its promise") { CHECK(conforms(quartic{})); }

TEST_CASE("quartic finds the double roots of a needle and of a torus that crosses its axis") {
  const auto first = [](const vec3& from, const vec3& to, double radius) {
    return quartic::first_contact({from, to, 5}, {{0, 0, 0}, radius, 10}).value_or(-1);
  };
  CHECK_THAT(first({-8, 0, 14}, {2, 0, 14}, 0), test::within(0.5, 1e-6));
  CHECK_THAT(first({3, 0, 24}, {3, 0, 4}, 1e-9), test::within(0.5, 1e-6));
}
#endif

TEST_CASE("discrete implies continuous, and that and two_plane imply interpolated") {
  CHECK(detail::suite::check_trials<cylinder>("order", [](const auto& subject) -> const char* {
    const auto& [ball, shape, knob] = subject;
    const moving_sphere larger(ball.from, ball.to, ball.radius + 1e-15 * subject.size());
    if (discrete::first_contact(ball, shape) && !continuous::first_contact(larger, shape)) {
      return "discrete";
    }
    if (continuous::first_contact(ball, shape) && !interpolated::first_contact(ball, shape)) {
      return "continuous";
    }
    if (two_plane::first_contact(ball, shape) && !interpolated::first_contact(larger, shape)) {
      return "two_plane";
    }
    return nullptr;
  }));
}

TEST_CASE("the trials reach every feature, tangents on both sides, and zero sizes") {
  std::map<std::string, int> seen;
  int total = 0;
  REQUIRE(detail::suite::check_trials<cylinder>("census", [&](const auto& subject) -> const char* {
    const auto& [ball, shape, knob] = subject;
    const auto hit = sweep(ball, shape);
    const double nearest = subject.nearest();
    const double least = subject.clearance(nearest) / subject.size();
    const bool grazes = std::abs(least) < 1e-6 && nearest > 1e-3 && nearest < 1 - 1e-3;
    const bool at_rim =
        detail::describe<cylinder>(detail::localize(ball, shape), nearest).feature == feature::rim;
    ++total;
    if (hit && hit->fraction > 0)
      ++seen["feature " + std::to_string(static_cast<int>(hit->feature))];
    if (hit && hit->fraction == 0) ++seen["starts inside"];
    if (grazes) ++seen[std::string(at_rim ? "rim" : "flat") + (hit ? " grazed" : " just missed")];
    if (ball.radius == 0) ++seen["point"];
    if (ball.from == ball.to) ++seen["at rest"];
    if (shape.radius == 0) ++seen["needle"];
    if (shape.height == 0) ++seen["disc"];
    return nullptr;
  }));
  CHECK(seen.size() == 13);
  for (const auto& [kind, count] : seen) {
    CAPTURE(kind, total);
    CHECK(count > total / 100);
  }
}
