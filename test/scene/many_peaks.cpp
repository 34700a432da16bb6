// Best aim where the answer has many peaks: for measured lists, many moves, crowds and fences.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numbers>
#include <vector>

#include <boost/math/distributions/binomial.hpp>

#include "scene/random_scene.hpp"
#include "support/catch.hpp"

namespace tickarc::test {
namespace {

constexpr automatic<> thousandth{1e-3};

/// Takes the aim's right, forward and up.
using value_by_aim = std::function<double(const vec3&, const vec3&, const vec3&)>;

/// The most on a grid of 2 `steps` + 1 aims a side, which reaches so many radians from the level.
double most_on_grid(const value_by_aim& value, double widest_pitch, double widest_yaw, int steps) {
  double most = 0;
  for (int i = -steps; i <= steps; ++i) {
    const double rise = std::sin(widest_pitch * i / steps);
    const double run = std::sqrt(1 - rise * rise);
    for (int j = -steps; j <= steps; ++j) {
      const double across = std::sin(widest_yaw * j / steps);
      const double ahead = std::sqrt(1 - across * across);
      most = std::max(most, value({ahead, -across, 0}, {across * run, ahead * run, rise},
                                  {-across * rise, -ahead * rise, run}));
    }
  }
  return most;
}

/// Of a ray from the origin.
bool passes_through(const vec3& way, const sphere& ball) {
  const double along = dot(way, ball.center) / dot(way, way);
  const vec3 nearest = way * along - ball.center;
  return along > 0 && dot(nearest, nearest) <= ball.radius * ball.radius;
}

struct random_pattern {
  measured_pattern measured;
  std::vector<vec3> from_aim;

  random_pattern(dice& roll, double most, double widest) {
    for (const double count = roll(4, most); size() < count;) {
      const double right = roll(-widest, widest);
      const double up = roll(-widest, widest);
      const double tilt = std::hypot(right, up);
      measured.shots.push_back({radians(right), radians(up)});
      from_aim.push_back({right, tilt / std::tan(tilt), up});
    }
  }

  [[nodiscard]] double size() const { return static_cast<double>(from_aim.size()); }
  [[nodiscard]] std::vector<vec3> ways(const vec3& right, const vec3& forward,
                                       const vec3& up) const {
    std::vector<vec3> turned = from_aim;
    for (vec3& one : turned) one = right * one.x + forward * one.y + up * one.z;
    return turned;
  }
};

}  // namespace

TEST_CASE("best aim lays the most of a measured pattern on a head and a chest", "[survey]") {
  // In the first, three chests are hit from wider cells than any head is.
  for (std::uint64_t seed = 176; seed < 176 + survey_size(12); ++seed) {
    dice roll(seed);
    // The head is wholly in front of the chest, and on odd seeds a wall hides their left sides.
    const double size = roll(0.2, 0.6);
    const sphere chest{{0, 30, 0}, size};
    const sphere head{{0, 29, size}, size / 3};
    const bool walled = seed % 2 == 1;
    scene where{{{"chest", chest}, {"head", head, 4}}};
    if (walled) where.cover.emplace_back(box{{-50, 20, 0}, {100, 1e-9, 100}});

    const random_pattern pattern(roll, 40, 0.04);
    const auto mean_damage = [&](const vec3& right, const vec3& forward, const vec3& up) {
      double sum = 0;
      for (const vec3& way : pattern.ways(right, forward, up)) {
        if (walled && way.x <= 0) continue;
        sum += passes_through(way, head) ? 40 : passes_through(way, chest) ? 10 : 0;
      }
      return sum / pattern.size();
    };
    const projectile_attack<dynamic_shot> spray{
        .shot = {.speed = 100, .floor = no_floor, .max_frames = 1, .cones = {{pattern.measured}}},
        .damage = 10};
    const best_attack best = best_aim(spray, where, thousandth);
    CAPTURE(seed, pattern.size());
    CHECK(best.odds.mean_damage.value >=
          most_on_grid(mean_damage, 0.07, 0.07, 120) - 2 * 40 * thousandth.tolerance);
  }
}

TEST_CASE("best aim lays a pattern on a target before a wall, on which it may burst", "[survey]") {
  for (std::uint64_t seed = 40; seed < 40 + survey_size(8); ++seed) {
    dice roll(seed);
    const sphere ball{{roll(-1.5, 1.5), 30, roll(-1.5, 1.5)}, roll(0.1, 0.5)};
    const double wall = 30 + roll(0.6, 3);
    const double reach = seed % 2 == 1 ? roll(3, 8) : 0;
    const scene where{.parts = {{"ball", ball}}, .cover = {box{{0, wall + 1, 0}, {200, 2, 200}}}};
    const random_pattern pattern(roll, 40, 0.04);
    const auto mean_damage = [&](const vec3& right, const vec3& forward, const vec3& up) {
      double sum = 0;
      for (const vec3& way : pattern.ways(right, forward, up)) {
        const double gap = length(way * (wall / way.y) - ball.center) - ball.radius;
        sum += passes_through(way, ball) ? 40 : gap <= reach ? 10 : 0;
      }
      return sum / pattern.size();
    };
    projectile_attack<dynamic_shot> spray{
        .shot = {.speed = 100, .floor = no_floor, .max_frames = 1, .cones = {{pattern.measured}}},
        .damage = 40};
    if (reach > 0) spray.blast.damage = {{reach, 10}};
    CAPTURE(seed, pattern.size());
    CHECK(best_aim(spray, where, thousandth).odds.mean_damage.value >=
          most_on_grid(mean_damage, 0.1, 0.1, 150) - 2 * 40 * thousandth.tolerance);
  }
}

TEST_CASE("best aim counts a pattern's pellets together, on each move", "[survey]") {
  constexpr int pellets = 6;
  for (std::uint64_t seed = 10; seed < 10 + survey_size(10); ++seed) {
    dice roll(seed);
    const sphere ball{{0, 30, 0}, roll(0.2, 0.5)};
    const int needed = seed % 2 == 0 ? 1 : 3;
    scene where{.parts = {{"ball", ball}}, .health = 10 * needed};
    std::vector<vec3> velocities;
    for (const double count = roll(2, 8); static_cast<double>(velocities.size()) < count;) {
      velocities.push_back({roll(-0.2, 0.2), 0, roll(-0.1, 0.1)});
      where.moves.push_back({1, steady_path{velocities.back()}});
    }
    const random_pattern pattern(roll, 12, 0.03);
    const projectile_attack<dynamic_shot> shell{
        .shot = {.speed = 4, .floor = no_floor, .max_frames = 20, .cones = {{pattern.measured}}},
        .damage = 10,
        .pellets = pellets};
    const auto kill = [&](const vec3& right, const vec3& forward, const vec3& up) {
      const std::vector<vec3> ways = pattern.ways(right, forward, up);
      double sum = 0;
      for (const vec3& velocity : velocities) {
        const auto hits = std::ranges::count_if(ways, [&](const vec3& way) {
          return passes_through(way * (shell.shot.speed / length(way)) - velocity, ball);
        });
        const boost::math::binomial landed(pellets, static_cast<double>(hits) / pattern.size());
        if (hits > 0) sum += cdf(complement(landed, needed - 1));
      }
      return sum / static_cast<double>(velocities.size());
    };
    CAPTURE(seed, velocities.size(), pattern.size());
    CHECK(best_aim(shell, where, quantity::kill, thousandth).odds.kill.value().value >=
          most_on_grid(kill, 0.05, 0.08, 100) - 2 * thousandth.tolerance);
  }
}

TEST_CASE("best aim covers the most of a target's many moves", "[survey]") {
  for (std::uint64_t seed = 0; seed < survey_size(12); ++seed) {
    dice roll(seed);
    const sphere ball{{0, 30, 0}, roll(0.2, 0.6)};
    scene where{{{"ball", ball}}};
    std::vector<vec3> velocities;
    double total = 0;
    for (const double count = roll(4, 40); static_cast<double>(velocities.size()) < count;) {
      velocities.push_back({roll(-0.3, 0.3), roll(-0.3, 0.3), roll(-0.1, 0.1)});
      where.moves.push_back({roll(0.5, 1), steady_path{velocities.back()}});
      total += where.moves.back().weight;
    }
    const dynamic_shot dart{.speed = 4, .floor = no_floor, .max_frames = 20};
    const auto chance = [&](const vec3& /*right*/, const vec3& forward, const vec3& /*up*/) {
      double sum = 0;
      for (std::size_t i = 0; i < velocities.size(); ++i) {
        if (passes_through(forward * dart.speed - velocities[i], ball))
          sum += where.moves[i].weight;
      }
      return sum / total;
    };
    CAPTURE(seed, velocities.size());
    CHECK(best_aim(dart, where, thousandth).probability.value >=
          most_on_grid(chance, 0.05, 0.1, 120) - 2 * thousandth.tolerance);
  }
}

TEST_CASE("best aim finds the one pair in a crowd that stands close", "[survey]") {
  for (std::uint64_t seed = 0; seed < survey_size(12); ++seed) {
    dice roll(seed);
    const int paired = static_cast<int>(roll(0, 64));
    scene crowd;
    vec3 between{};
    for (int row = -4; row < 4; ++row) {
      for (int column = -4; column < 4; ++column) {
        const vec3 place{6 * column + roll(-0.5, 0.5), 300, 6 * row + roll(-0.5, 0.5)};
        crowd.parts.push_back({"one", sphere{place, 1}});
        if (8 * (row + 4) + column + 4 != paired) continue;
        crowd.parts.push_back({"one", sphere{place + vec3{2, 0, 0}, 1}});
        between = place + vec3{1, 0, 0};
      }
    }
    dynamic_shot fired{.speed = 400, .floor = no_floor, .max_frames = 1};
    fired.aim_error = normal_spread{radians(0.8 / 300)};
    const best_shot best = best_aim(fired, crowd, thousandth);
    double most = 0;
    for (const double aside : {-0.8, -0.4, 0.0, 0.4, 0.8}) {
      const vec3 way = between + vec3{aside, 0, 0};
      fired.pitch = radians(std::asin(way.z / length(way)));
      fired.yaw = radians(std::atan2(way.x, way.y));
      most = std::max(most, hit_probability(fired, crowd, thousandth).value);
    }
    CAPTURE(seed);
    CHECK(best.probability.value >= most - 2 * thousandth.tolerance);
  }
}

TEST_CASE("best aim finds the widest hole in a grille", "[survey]") {
  constexpr double sigma = 0.2;  // At the grille, which is 100 away.
  for (std::uint64_t seed = 0; seed < survey_size(12); ++seed) {
    dice roll(seed);
    scene where{{{"wall", box{{0, 100.01, 0}, {30, 0.01, 30}}}}};
    double widest = 1;
    for (const auto axis : {&vec3::x, &vec3::z}) {
      double most = 0;
      double bar_start = -20;
      for (int i = -5; i <= 6; ++i) {
        const double half = roll(0.1, 0.2);
        const double bar_end = i == 6 ? 20 : 1.5 * i - half;
        box bar{{0, 100, 0}, {40, 1e-6, 40}};
        bar.center.*axis = (bar_start + bar_end) / 2;
        bar.size.*axis = bar_end - bar_start;
        where.cover.emplace_back(bar);
        bar_start = 1.5 * i + half;
        if (i < 6) most = std::max(most, std::erf(half / sigma / std::numbers::sqrt2));
      }
      widest *= most;
    }
    dynamic_shot fired{.speed = 400, .floor = no_floor, .max_frames = 1};
    fired.aim_error = normal_spread{radians(sigma / 100)};
    CAPTURE(seed);
    // A hole in the corner is seen at a slant, which takes 1.2% from its chance.
    CHECK(best_aim(fired, where, thousandth).probability.value >=
          0.988 * widest - 2 * thousandth.tolerance);
  }
}

}  // namespace tickarc::test
