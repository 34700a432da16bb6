#include <cmath>
#include <limits>

#include <tickarc/collision/minimum_distance.hpp>
#include <tickarc/collision/sweep.hpp>

#include "collision/contact_check.hpp"

using namespace tickarc;
using test::check_contact;
using test::mentions;

static_assert(intersector<discrete, capsule> && !intersector<two_plane, capsule> &&
              !intersector<interpolated, sphere> && !intersector<int, cylinder>);

namespace {

constexpr cylinder post{{0, 0, 0}, 2, 10};

}  // namespace

TEST_CASE("each part of a cylinder gives its fraction, normal and feature") {
  check_contact(sweep(moving_sphere({-11, 0, 5}, {9, 0, 5}, 5), post),
                {0.2, {-1, 0, 0}, feature::side});
  check_contact(sweep(moving_sphere({1, 0, 18}, {1, 0, 8}, 5), post),
                {0.3, {0, 0, 1}, feature::top});
  check_contact(sweep(moving_sphere({1, 0, -9}, {1, 0, 1}, 5), post),
                {0.4, {0, 0, -1}, feature::bottom});
  //         O ->     the centre is 3 out and 4 up from the edge
  //        /
  //   +---+
  //   |   |
  check_contact(sweep(moving_sphere({3, -14, 14}, {3, 6, 14}, 5), post),
                {0.5, {0.36, -0.48, 0.8}, feature::rim});
  check_contact(sweep(moving_sphere({5, 0, -10}, {5, 0, 0}, 5), post),
                {0.6, {0.6, 0, -0.8}, feature::rim});
  CHECK_FALSE(sweep(moving_sphere({6, -14, 14}, {6, 6, 14}, 5), post));
}

TEST_CASE("capsules and spheres give their fraction, normal and feature") {
  constexpr capsule body{{0, 0, 1}, 2, 10};
  check_contact(sweep(moving_sphere({-6, 0, 5}, {4, 0, 5}, 3), body),
                {0.1, {-1, 0, 0}, feature::side});
  check_contact(sweep(moving_sphere({-6, 0, 13}, {4, 0, 13}, 3), body),
                {0.3, {-0.6, 0, 0.8}, feature::top});
  check_contact(sweep(moving_sphere({0, 0, -6}, {0, 0, 4}, 3), body),
                {0.4, {0, 0, -1}, feature::bottom});
  check_contact(sweep(moving_sphere({-5, 1, 5}, {5, 1, 5}, 3), sphere{{1, 1, 1}, 2}),
                {0.3, {-0.6, 0, 0.8}, feature::side});
}

TEST_CASE("a start inside gives 0 and the nearest way out") {
  check_contact(sweep(moving_sphere({0, 1.5, 5}, {9, 9, 9}, 1), post),
                {0, {0, 1, 0}, feature::side});
  check_contact(sweep(moving_sphere({0, 1, 9.5}, {0, 1, 9.5}, 0), post),
                {0, {0, 0, 1}, feature::top});
  check_contact(sweep(moving_sphere(), sphere{}), {0, {1, 0, 0}, feature::side});
}

TEST_CASE("a point that only touches is a hit") {
  constexpr cylinder body{{0, 0, 0}, 0.35, 1.37};
  check_contact(sweep(moving_sphere({-3, 0.35, 1}, {7, 0.35, 1}, 0), body),
                {0.3, {0, 1, 0}, feature::side});
  CHECK(sweep(moving_sphere({-3, 0, 1}, {-0.35, 0, 1}, 0), body));
  CHECK(sweep(moving_sphere({0.1, 0, 3}, {0, 0.1, 1.37}, 0), body));
  CHECK(sweep(moving_sphere({-3, 0, 1.37}, {3, 0, 1.37}, 0), body));
  CHECK(sweep(moving_sphere({3, 0, 9}, {0, 0, 12}, 0), post));  // the edge, a third of the way
  constexpr cylinder disc{{0, 0, 0}, 1, 0};
  check_contact(sweep(moving_sphere({0, 0, -1}, {0, 0, 2}, 0), disc),
                {1.0 / 3, {0, 0, -1}, feature::bottom});
}

TEST_CASE("a ball that slides along a top touches it from its edge on, by least distance too") {
  const moving_sphere slides({-7, 0, 11}, {3, 0, 11}, 1);
  CHECK_THAT(sweep(slides, post, minimum_distance{}).value().fraction, test::within(0.5, 1e-7));
}

TEST_CASE("a sphere smaller than rounding cannot slip in through the edge") {
  for (int i = 1; i < 200; ++i) {
    const vec3 edge{2 * std::cos(i), 2 * std::sin(i), 10};
    const vec3 inward = (vec3{0, 0, 5} - edge) / 3.0;
    CHECK(sweep(moving_sphere(edge - inward * i, edge + inward, 1e-20), post));
  }
}

TEST_CASE("a disc thinner than rounding is met on the face that the ray comes from") {
  const cylinder disc{{}, 1, 1e-18};
  CHECK(sweep(moving_sphere{{0.1, 0, 1}, {0.1, 0, -1}, 0}, disc).value().feature == feature::top);
  CHECK(sweep(moving_sphere{{0.1, 0, -1}, {0.1, 0, 1}, 0}, disc).value().normal.z == -1);
}

TEST_CASE("the unit of length changes nothing, from the least double to the greatest") {
  for (const int exponent : {-1070, -600, -170, 170, 600, 1020}) {
    const auto scale = [=](double length) { return std::ldexp(length, exponent); };
    const moving_sphere ball({3, -14, 14}, {3, 6, 14}, 5);
    check_contact(sweep(detail::map_lengths(ball, scale), detail::map_lengths(post, scale)),
                  {0.5, {0.36, -0.48, 0.8}, feature::rim});
  }
  constexpr double most = (std::numeric_limits<double>::max)();
  check_contact(
      sweep(moving_sphere({-most, 0, 0}, {most, 0, 0}, most / 2), sphere{{most, 0, 0}, most / 2}),
      {0.5, {-1, 0, 0}, feature::side});
}

TEST_CASE("floats give floats") {
  const auto hit = sweep(basic_moving_sphere<float>({3, -14, 14}, {3, 6, 14}, 5),
                         basic_cylinder<float>{{0, 0, 0}, 2, 10});
  REQUIRE(hit);
  CHECK(hit->fraction == 0.5F);
  CHECK(hit->normal == basic_vec3<float>{0.36F, -0.48F, 0.8F});
}

TEST_CASE("two_plane sees the side and a fall through either plane, and nothing else") {
  const auto first = [](const vec3& from, const vec3& to) {
    return two_plane::first_contact({from, to, 1}, post);
  };
  CHECK(first({-5, 0, 10.5}, {3, 0, 10.5}) == 0.25);
  CHECK(first({2.5, 0, 12}, {2.5, 0, 8}) == 0.5);
  CHECK(first({1, 0, 12}, {1, 0, 8}) == 0.25);
  CHECK_FALSE(first({1, 0, -3}, {1, 0, 3}));
  CHECK_FALSE(first({1, 0, 5}, {9, 0, 5}));
  // It grazes the side and ends outside again, short of the axis.
  CHECK(first({1, -4, 5}, {3.1, -0.1, 5}));
}

TEST_CASE("a bad sweep is refused by name") {
  const moving_sphere ball({0, 0, 0}, {1, 1, 1}, 1);
  CHECK_THROWS_WITH(sweep(moving_sphere({0, std::nan(""), 0}, {}, 1), post), mentions("from"));
  CHECK_THROWS_WITH(sweep(moving_sphere({}, {0, 0, HUGE_VAL}, 1), post), mentions("to must"));
  CHECK_THROWS_WITH(sweep(moving_sphere({}, {}, -1), post), mentions("sphere's radius"));
  CHECK_THROWS_WITH(sweep(ball, cylinder{{}, 1, -2}), mentions("cylinder height"));
  CHECK_THROWS_WITH(sweep(ball, cylinder{{HUGE_VAL, 0, 0}, 1, 2}), mentions("cylinder base"));
  CHECK_THROWS_WITH(sweep(ball, capsule{{}, 1, 1.5}), mentions("twice its radius"));
  CHECK_THROWS_WITH(sweep(ball, sphere{{}, -1}), mentions("sphere radius"));
}
