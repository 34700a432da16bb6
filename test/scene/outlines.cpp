#include <algorithm>
#include <array>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <numbers>
#include <numeric>
#include <span>
#include <vector>

#include "scene/caps.hpp"
#include "support/catch.hpp"

namespace tickarc::test {
namespace {

using detail::plane_point;

detail::picture picture_of(const std::function<std::int64_t(double, double)>& key_at) {
  const detail::picture_axis axis{1, 0, 1};
  const auto keys_at = [&](std::span<const plane_point> points) {
    std::vector<std::int64_t> keys;
    for (const auto& [x, y] : points) keys.push_back(key_at(x, y));
    return keys;
  };
  double values_left = 1e6;
  return detail::picture_scanner(axis, axis, keys_at, 1e-6).scan(values_left).value();
}

/// By the shoelace formula, about a point far enough off to show any gap in an outline.
std::map<std::int64_t, double> areas_of(const detail::picture& made) {
  std::map<std::int64_t, double> areas;
  made.for_each_outline([&](std::span<const plane_point> line, auto left, auto right) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      const double swept =
          ((line[i - 1].x + 90) * (line[i].y - 70) - (line[i].x + 90) * (line[i - 1].y - 70)) / 2;
      areas[left] += swept;
      areas[right] -= swept;
    }
  });
  return areas;
}

void check_outlined(const estimate& found, double truth) {
  // The references are sums, and good to about this.
  constexpr double slack = 1e-5;
  CHECK(found.method == "outlines");
  CHECK(found.converged);
  CHECK_THAT(found.value, within(truth, found.error + slack));
}

}  // namespace

TEST_CASE("a picture's outlines close round the right areas") {
  const auto key_at = [](double x, double y) -> std::int64_t {
    if (std::hypot(x - 0.3, y - 0.4) < 0.2) return 1;
    // A square with level sides, a corner of the whole, and a splinter that leans.
    if (std::abs(x + 0.4) < 0.25 && std::abs(y - 0.5) < 0.25) return 2;
    if (x - y > 1.5) return 3;
    if (y > -0.7 && std::abs(x + 0.2 - 3 * (y + 0.5)) < 0.1 * (-0.3 - y)) return 4;
    return 0;
  };
  const detail::picture made = picture_of(key_at);
  const auto areas = areas_of(made);
  CHECK_THAT(areas.at(1), within(0.04 * std::numbers::pi, 1e-5));
  CHECK_THAT(areas.at(2), within(0.25, 1e-5));
  CHECK_THAT(areas.at(3), within(0.125, 1e-5));
  CHECK_THAT(areas.at(4), within(0.016, 1e-5));
  dice roll(1);
  int wrong = 0;
  for (int i = 0; i < 50'000; ++i) {
    const std::array xs{roll(-1, 1), roll(-1, 1)};
    const std::array ys{roll(-1, 1), roll(-1, 1)};
    const auto keys = made.keys_at<2>(xs, ys);
    for (std::size_t k = 0; k < keys.size(); ++k) wrong += keys[k] != key_at(xs[k], ys[k]) ? 1 : 0;
  }
  CHECK(wrong <= 2);
  // Past each of the four sides.
  CHECK(made.keys_at<4>(std::array{1.01, 0.9, -1.01, 0.3}, std::array{-0.9, -1.01, 0.5, 1.01}) ==
        std::array<std::int64_t, 4>{});
}

TEST_CASE("a picture gives up on noise") {
  const detail::picture_axis axis{1, 0, 1};
  dice roll(2);
  const auto noise = [&](std::span<const plane_point> points) {
    std::vector<std::int64_t> keys(points.size());
    std::ranges::generate(keys, [&] { return roll.whole(0, 2); });
    return keys;
  };
  double values_left = 1e5;
  CHECK_FALSE(detail::picture_scanner(axis, axis, noise, 1e-6).scan(values_left));
}

TEST_CASE("the bound on a count is Poisson's, or a little above it") {
  for (std::size_t count = 0; count <= 12; ++count) {
    const double exact = boost::math::gamma_q_inv(static_cast<double>(count + 1), 1e-3);
    CHECK(detail::poisson_bound(count) >= exact);
    CHECK(detail::poisson_bound(count) <= 1.03 * exact);
  }
}

TEST_CASE("pellets in any cone, under an aim error, hit a ball as the law of cosines says") {
  for (const cone_fill fill : {cone_fill::area, cone_fill::radius, cone_fill::normal}) {
    // The second aim's errors pass the vertical.
    for (const angle pitch : {10_deg, 88_deg}) {
      const cone spread{9_deg, fill};
      dynamic_attack made = instant_attack(3);
      made.shot.pitch = pitch;
      made.shot.yaw = 140_deg;
      made.shot.cones = {{spread}};
      made.shot.aim_error = uniform_spread{4_deg};
      const vec3 toward = direction_of(pitch - 5_deg, 144_deg);
      const double size = (6_deg).radians();
      constexpr int steps = 24;
      double each = 0;
      double two = 0;
      // Two points of Gauss's in each step, along each axis.
      const auto error = [](int i) {
        return 4_deg * ((i - i % 2 + 1 + (i % 2 * 2 - 1) / std::numbers::sqrt3) * 2 / steps - 1);
      };
      for (int i = 0; i < steps * steps; ++i) {
        const vec3 axis = direction_of(pitch + error(i / steps), 140_deg + error(i % steps));
        const double chance = chance_of_cap(spread, std::acos(dot(axis, toward)), size);
        each += chance / (steps * steps);
        two += chance * chance * (3 - 2 * chance) / (steps * steps);
      }
      const scene where{{{"ball", sphere{toward * 100, 100 * std::sin(size)}}}, 2};
      const attack_odds odds = outcomes(made, where, automatic{3e-4});
      CAPTURE(fill, pitch.degrees());
      check_outlined(odds.part("ball"), each);
      check_outlined(odds.kill.value(), two);
    }
  }
}

TEST_CASE("a ball that is smaller than a step of its outline has its own chance") {
  dynamic_attack made = instant_attack(256);
  made.shot.cones = {{cone{1_deg, cone_fill::normal}}};
  made.shot.aim_error = normal_spread{0.3_deg};
  const double size = (0.01_deg).radians();
  const scene where{{{"speck", sphere{direction_of(0_deg, 1_deg) * 100, 100 * std::sin(size)}}}};
  // The normal density a degree out, times the speck's area. Hits are so rare that sharing the aim
  // error changes the chance by under 1e-5.
  const double variance = 1 + 0.3 * 0.3;
  const double one = std::exp(-0.5 / variance) / (2 * variance) * 0.01 * 0.01;
  const estimate found = outcomes(made, where, automatic{1e-3}).hit;
  CHECK(found.method == "outlines");
  CHECK_THAT(found.value, within(1 - std::pow(1 - one, 256), found.error));
}

TEST_CASE("a target opposite to where the aim error may send a cone is counted once") {
  dynamic_attack made = instant_attack(2);
  made.shot.cones = {{cone{28_deg}}};
  made.shot.aim_error = uniform_spread{60.8_deg};
  // It takes every shot that leaves to the left.
  const scene where{{{"wall", box{{-50, 0, 0}, {100 - 1e-6, 200, 200}}}}};
  const estimate found = outcomes(made, where, automatic{5e-4}).part("wall");
  CHECK_THAT(found.value, within(0.5, found.error));
}

TEST_CASE("two normal cones make one whose variance is their sum") {
  dynamic_attack made = instant_attack(1);
  made.shot.cones = {{cone{0.3_deg, cone_fill::normal}}, {cone{0.4_deg, cone_fill::normal}}};
  const scene where{{{"ball", sphere{{0, 100, 0}, 100 * std::sin((0.6_deg).radians())}}}};
  check_outlined(outcomes(made, where).hit, -std::expm1(-0.36 / 0.25 / 2));
}

TEST_CASE("pellets in a square hit a pole that may have left as the binomial law says") {
  dynamic_attack made = instant_attack(4);
  made.shot.yaw_spread = triangular_spread{3_deg};
  made.shot.pitch_spread = uniform_spread{2_deg};
  made.shot.aim_error = normal_spread{1_deg};
  scene where{{{"pole", tilted_cylinder{{0, 100, -90}, {0, 100, 90}, 1}}}, 4};
  where.moves = {{3, steady_path{}}, {1, steady_path{{1000, 0, 0}}}};
  const angle half = radians(std::asin(0.01));
  constexpr int steps = 20'000;
  double some = 0;
  double all = 0;
  for (int i = 0; i < steps; ++i) {
    const angle error = normal_spread{1_deg}.quantile((i + 0.5) / steps);
    const double each =
        triangular_spread{3_deg}.cdf(half - error) - triangular_spread{3_deg}.cdf(-half - error);
    some += 0.75 * (1 - std::pow(1 - each, 4)) / steps;
    all += 0.75 * std::pow(each, 4) / steps;
  }
  const attack_odds odds = outcomes(made, where, automatic{3e-4});
  check_outlined(odds.hit, some);
  check_outlined(odds.kill.value(), all);
  CHECK_THAT(std::accumulate(odds.by_damage.begin(), odds.by_damage.end(), 0.0), within(1, 1e-9));
}

TEST_CASE("an edge just beside the peak of a spread is placed exactly") {
  dynamic_attack made = instant_attack(2);
  const power_spread peaked{10_deg, 0.3};
  made.shot.yaw_spread = peaked;
  made.shot.pitch_spread = uniform_spread{2_deg};
  const double edge = 100 * std::tan((0.002_deg).radians());
  const box wall{{edge - 50, 100, 0}, {100, 1e-9, 100}};
  check_outlined(outcomes(made, scene{{{"wall", wall}}}).part("wall"), peaked.cdf(0.002_deg));
}

TEST_CASE("outlines give the same answers on any number of threads", "[threads]") {
  dynamic_attack made = instant_attack(6);
  made.shot.cones = {{cone{3_deg}}};
  made.shot.aim_error = normal_spread{1_deg};
  const sphere ball{{1, 100, 2}, 3};
  const attack_odds one = outcomes(made, ball, automatic{5e-4});
  const attack_odds three = outcomes(made, ball, automatic{.tolerance = 5e-4, .threads = 3});
  CHECK(one.hit.method == "outlines");
  CHECK(one.by_damage == three.by_damage);
  CHECK(one.hit.error == three.hit.error);
}

TEST_CASE("a speck that a picture lacks is still counted, or within the error") {
  dynamic_attack made = instant_attack(5);
  made.shot.cones = {{cone{10_deg}}};
  int outlined = 0;
  for (const double radius : {3.0, 0.15, 0.1, 0.08, 0.06, 0.04, 0.01}) {
    const vec3 middle{7.3, 100, -4.2};
    const double each =
        (1 - std::cos(std::asin(radius / length(middle)))) / (1 - std::cos((10_deg).radians()));
    const estimate found = outcomes(made, sphere{middle, radius}).hit;
    CAPTURE(radius);
    CHECK(found.converged);
    CHECK_THAT(found.value, within(1 - std::pow(1 - each, 5), found.error));
    outlined += found.method == "outlines" ? 1 : 0;
  }
  // The test on real projectiles has turned some of the pictures down.
  CHECK(outlined > 0);
  CHECK(outlined < 7);
}

}  // namespace tickarc::test
