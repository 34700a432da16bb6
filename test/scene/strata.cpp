#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

#include "scene/random_scene.hpp"
#include "support/catch.hpp"

// What the default estimator does to be quick: strata, and frames that are not flown.
namespace tickarc::test {
namespace {

using widest = native_lane<double>;

/// How many of a block of neighbouring draws end otherwise with the query than when flown plainly.
int unlike_endings(const detail::prepared_scene<widest>& prepared, const detail::event_query& query,
                   dice& roll, double slack) {
  const auto bits = std::make_unique<detail::bit_block>();
  const auto drawn = std::make_unique<detail::perturbation_block>();
  const double width = std::exp2(-roll(0, 8));
  for (detail::bit_column& column : *bits) {
    const double low = roll(0, 1 - width);
    for (std::uint32_t& draw : column) {
      draw = static_cast<std::uint32_t>(0x1p32 * roll(low, low + width));
    }
  }
  prepared.spreads.draw(*bits, detail::block_size, *drawn);
  const auto find = [&](const detail::event_query& asked) {
    auto finder = std::make_unique<detail::event_finder<widest>>(prepared);
    prepared.spreads.launch(*drawn, detail::block_size, prepared.aim, {}, finder->block.velocity);
    finder->find(detail::block_size, asked);
    return finder;
  };
  const auto plain = find({query.move});
  const auto quick = find(query);
  int unlike = 0;
  for (std::size_t i = 0; i < detail::block_size; ++i) {
    const detail::event_block& a = plain->events;
    const detail::event_block& b = quick->events;
    // One that is left behind may be one that would have met terrain, out of any blast's reach.
    if (a.label[i] == detail::event_label::escaped || b.label[i] == detail::event_label::escaped) {
      const auto missed = [](double label) {
        return label <= 0 && label != detail::event_label::timed_out;
      };
      unlike += missed(a.label[i]) && missed(b.label[i]) ? 0 : 1;
    } else if (a.label[i] != b.label[i]) {
      ++unlike;
    } else if (a.label[i] != detail::event_label::timed_out) {
      unlike += length(a.position.get<double>(i) - b.position.get<double>(i)) <= slack ? 0 : 1;
    }
  }
  return unlike;
}

dynamic_shot hitscan_with(auto change) {
  dynamic_shot fired{.speed = 1000, .floor = no_floor, .max_frames = 1};
  change(fired);
  return fired;
}

void check_strata(const dynamic_shot& fired, const scene& where, double truth, double tolerance) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const estimate found = hit_probability(fired, where, automatic{tolerance, seed});
    CHECK(found.method == "stratified");
    CHECK(found.converged);
    CHECK_THAT(found.value, within(truth, found.error));
  }
}

}  // namespace

TEST_CASE("skipping ahead ends each projectile as flying it does") {
  for (std::uint64_t seed = 0; seed < survey_size(300); ++seed) {
    const auto [made, where] = random_case_of(seed);
    const detail::prepared_scene<widest> prepared(made.shot, where, detail::checked_burst(made));
    dice roll(seed);
    CAPTURE(seed);
    for (const detail::prepared_move& move : prepared.moves) {
      CHECK(unlike_endings(prepared, {.move = &move, .skips_ahead = true}, roll, 1e-8) == 0);
    }
  }
}

TEST_CASE("a head start through drag and wind lands where the whole flight does") {
  dynamic_shot mortar{.flight = {.gravity = 0.1, .quadratic_drag = 4e-4, .wind = {1, -0.5, 0}},
                      .muzzle = {0, 0, 1},
                      .speed = 11,
                      .pitch = 55_deg,
                      .speed_spread = normal_spread{0.004},
                      .cones = {{cone{0.3_deg, cone_fill::normal}}}};
  const vec3 landing = first_event(mortar, sphere{{0, 0, 1e6}, 0}).position;
  const scene where{
      {{"hut", box{landing, {9, 9, 9}}}}, {}, {}, {sphere{landing + vec3{9, -9, 9}, 8}}};
  const auto fit = [](const detail::prepared_scene<widest>& prepared, double tolerance = 1e-4) {
    const detail::sampling_problem<widest> problem(prepared, {});
    return detail::scene_sampler<widest>(problem).fit_head_starts(prepared.aim, tolerance);
  };
  const detail::prepared_scene<widest> prepared(mortar, where);
  const std::vector<detail::head_start> starts = fit(prepared);
  REQUIRE(starts.size() == 2);
  dice roll(1);
  for (std::size_t block = 0; block < 20; ++block) {
    const detail::event_query query{.move = prepared.moves.data(),
                                    .starts = std::span(starts).subspan(block % 2)};
    CHECK(unlike_endings(prepared, query, roll, 1e-3) == 0);
  }
  // Where the tails are too wide for one, the usual draws keep theirs.
  CHECK(fit(prepared, 2e-6).size() == 1);

  mortar.cones = {{cone{40_deg}}};
  const scene behind{{{"hut", box{{0, -900, 0}, {9, 9, 9}}}}};
  CHECK(fit(detail::prepared_scene<widest>(mortar, behind)).empty());
}

TEST_CASE("a head start is as fine as a spread that is far narrower across the path than along") {
  // The flight is straight, so the speed changes nothing.
  for (const double drag : {1e-5, 5e-4}) {
    for (const angle yaw : {0_deg, 30_deg}) {
      CAPTURE(drag, yaw.degrees());
      dynamic_shot fired{.flight = {.quadratic_drag = drag}, .speed = 10, .yaw = yaw};
      fired.floor = no_floor;
      fired.speed_spread = normal_spread{0.1};
      const vec3 spot = vec3{std::sin(yaw.radians()), std::cos(yaw.radians()), 0} * 500;
      CHECK(outcomes(fired, scene{{{"bead", sphere{spot, 1e-4}}}}, automatic{0.01}).hit.value >
            0.999);

      const angle sigma = 1e-4_deg;
      fired.yaw_spread = normal_spread{sigma};
      const box pole{spot, {1000 * sigma.radians(), 0.01, 2}, yaw};
      const estimate found = outcomes(fired, scene{{{"pole", pole}}}, automatic{0.01}).hit;
      CHECK_THAT(found.value, within(std::erf(std::sqrt(0.5)), found.error));
    }
  }
}

TEST_CASE("pellets with a head start hit as often as when they are flown all the way") {
  dynamic_attack made{.shot = {.flight = {.gravity = 0.1, .quadratic_drag = 4e-4},
                               .muzzle = {0, 0, 1},
                               .speed = 6,
                               .pitch = 30_deg,
                               .cones = {{cone{0.5_deg}}}},
                      .pellets = 3};
  const vec3 landing = first_event(made.shot, sphere{{0, 0, 1e6}, 0}).position;
  const scene where{{{"hut", box{landing + vec3{2, 0, 0}, {3, 2, 1}}}}};
  const auto check = [&] {
    const estimate plain = outcomes(made, where, sobol{.tolerance = 5e-3}).hit;
    const estimate found = outcomes(made, where, automatic{2e-3}).hit;
    CHECK(plain.value > 0.2);
    CHECK_THAT(found.value, within(plain.value, found.error + plain.error));
  };
  check();
  made.shot.speed_spread = uniform_spread{0.002};
  made.shot.aim_error = normal_spread{0.1_deg};
  check();
}

TEST_CASE("strata find a ball of any size, anywhere in a cone") {
  const dynamic_shot fired = hitscan_with([](dynamic_shot& one) { one.cones = {{cone{10_deg}}}; });
  const auto solid_angle = [](double radians) { return 1 - std::cos(radians); };
  for (const double radius : {6.0, 1.0, 0.3, 0.05}) {
    const vec3 middle{7, 100, -4};
    const scene where{{{"ball", sphere{middle, radius}}}};
    CAPTURE(radius);
    check_strata(fired, where,
                 solid_angle(std::asin(radius / length(middle))) / solid_angle((10_deg).radians()),
                 1e-4);
  }
}

TEST_CASE("strata find a slit that no corner does, and a wire far out in a tail") {
  const dynamic_shot fired = hitscan_with([](dynamic_shot& one) {
    one.yaw_spread = normal_spread{1_deg};
    one.aim_error = normal_spread{1_deg};
  });
  // All is as tall as the shots go, so only the yaw counts, whose variance is the sum of the two.
  const auto left_of = [](double x) {
    return normal_spread{degrees(std::numbers::sqrt2)}.cdf(radians(std::atan(x / 100)));
  };
  const auto wall = [](double from, double to) {
    return box{{(from + to) / 2, 100, 0}, {to - from, 1e-9, 100}};
  };
  const scene slit{
      {{"board", box{{0, 101, 0}, {90, 1, 100}}}}, {}, {}, {wall(-50, 1.234), wall(1.24, 50)}};
  check_strata(fired, slit, left_of(1.24) - left_of(1.234), 1e-4);
  check_strata(fired, scene{{{"wire", wall(7, 7.4)}}}, left_of(7.4) - left_of(7), 1e-4);
}

TEST_CASE("a coarse answer of four draws and several moves has an honest error") {
  // A few strata hold most of these scenes' variance.
  int uncovered = 0;
  for (const std::uint64_t index : {205, 369, 440, 499}) {
    const auto [made, where] = random_case_of(index);
    const attack_odds truth = outcomes(made, where, sobol{.tolerance = 5e-4});
    for (std::uint64_t seed = 0; seed < 32; ++seed) {
      const attack_odds found = outcomes(made, where, automatic{1e-2, 1000 * index + seed});
      for (const auto answer : {&attack_odds::hit, &attack_odds::any_damage}) {
        const double off = std::abs((found.*answer).value - (truth.*answer).value);
        uncovered += off > (found.*answer).error + (truth.*answer).error ? 1 : 0;
      }
    }
  }
  CHECK(uncovered == 0);
}

TEST_CASE("an aim error and a spread are drawn as their sum") {
  const power_spread peaked{4_deg, 0.2};
  const power_spread hollow{3_deg, 0.95};
  const auto below = [](const auto& spread, const auto& error, angle offset) {
    constexpr int steps = 100'000;
    double sum = 0;
    for (int i = 0; i < steps; ++i) sum += error.cdf(offset - spread.quantile((i + 0.5) / steps));
    return sum / steps;
  };
  const auto check = [&](const auto& spread, const auto& error, angle edge) {
    const double side = 100 * std::tan(edge.radians());
    dynamic_shot fired = hitscan_with([&](dynamic_shot& one) {
      one.aim_error = error;
      one.yaw_spread = spread;
    });
    const double truth = below(spread, error, edge);
    check_strata(fired, scene{{{"wall", box{{side - 50, 100, 0}, {100, 1e-9, 100}}}}}, truth, 1e-4);
    // A level floor as far below the muzzle is reached in the one frame by the lower pitches.
    fired.pitch_spread = std::exchange(fired.yaw_spread, {});
    fired.pitch = -20_deg;
    const double depth = 1000 * std::sin((20_deg - edge).radians());
    check_strata(fired, scene{{{"floor", box{{0, 0, -depth - 500}, {9e3, 9e3, 1000}}}}}, truth,
                 1e-4);
  };
  check(peaked, normal_spread{0.05_deg}, 0.02_deg);
  check(hollow, uniform_spread{0.3_deg}, 2.9_deg);
  check(triangular_spread{2_deg}, peaked, -4.1_deg);
}

TEST_CASE("normal draws keep their distribution when they are aligned with the miss") {
  dynamic_shot fired = hitscan_with([](dynamic_shot& one) {
    one.cones = {{cone{0.3_deg, cone_fill::normal}}};
    one.aim_error = normal_spread{0.4_deg};
    one.speed_spread = normal_spread{0.1};
  });
  // The variances add up to that of half a degree, and nine shots in ten fly this far.
  const double range = 1000 * (1 + normal_spread{0.1}.quantile(0.1));
  const vec3 ahead{0, range, 0};
  const double side = range * std::tan((0.5_deg).radians());
  const estimate found = hit_probability(fired, box{ahead, {2 * side, 1e-6, 2 * side}});
  CHECK(found.converged);
  // Slanting shots fly a little further to it, which takes about 2e-5 off.
  CHECK_THAT(found.value,
             within(0.9 * std::pow(std::erf(1 / std::numbers::sqrt2), 2), found.error + 5e-5));

  // With three draws there are strata. A faster shot falls less, as a higher one does.
  fired = {.flight = {.gravity = 0.01},
           .muzzle = {0, 0, 9},
           .speed = 2,
           .pitch = 10_deg,
           .yaw_spread = normal_spread{1_deg},
           .pitch_spread = normal_spread{1_deg},
           .speed_spread = normal_spread{0.04}};
  const scene where{{{"crate", box{{1, 140, 9}, {5, 5, 5}}}}};
  const estimate plain = hit_probability(fired, where, sobol{.tolerance = 5e-4});
  const estimate aligned = hit_probability(fired, where, automatic{5e-4});
  CHECK(plain.value > 0.2);
  CHECK(aligned.method == "stratified");
  CHECK_THAT(aligned.value, within(plain.value, aligned.error + plain.error));
}

TEST_CASE("many draws of any kind keep their distribution when they are aligned") {
  for (double z = -9; z < 9; z += 0.01) {
    const double share = detail::rough_normal_cdf(z);
    CHECK((share > 0 && share < 1));
    CHECK_THAT(share, within(std::erfc(-z / std::numbers::sqrt2) / 2, 7.5e-8));
  }
  const scene where{{{"crate", box{{1.5, 25, 2}, {2, 1, 1.5}}}}};
  for (const cone_fill fill : {cone_fill::area, cone_fill::radius, cone_fill::normal}) {
    const dynamic_shot fired{.flight = {.gravity = 0.02},
                             .muzzle = {0, 0, 1},
                             .speed = 2,
                             .pitch = 5_deg,
                             .yaw_spread = power_spread{4_deg, 0.3},
                             .speed_spread = uniform_spread{0.2},
                             .aim_error = triangular_spread{1_deg},
                             .cones = {{cone{3_deg, fill}}},
                             .axis_spread = triangular_spread{0.02}};
    const estimate plain = hit_probability(fired, where, sobol{.tolerance = 2e-3});
    const estimate aligned = hit_probability(fired, where, automatic{2e-3});
    CHECK(plain.value > 0.05);
    CHECK_THAT(aligned.value, within(plain.value, aligned.error + plain.error));
  }
}

TEST_CASE("chances by frame meet the tolerance in every running sum") {
  // A wall 100 away is reached by frame n by the shots whose speed is at least 100 / n.
  const dynamic_shot fired{.speed = 10,
                           .floor = no_floor,
                           .max_frames = 20,
                           .speed_spread = uniform_spread{0.3},
                           .cones = {{cone{1e-4_deg}}}};
  const std::vector<double> found =
      hit_probability_by_frame(fired, box{{0, 101, 0}, {50, 2, 50}}, automatic{1e-4});
  REQUIRE(found.size() == 16);
  for (int frame = 8; frame < 15; ++frame) {
    CHECK_THAT(std::accumulate(found.begin(), found.begin() + frame + 1, 0.0),
               within((13 - 100.0 / frame) / 6, 1e-4));
  }
}

}  // namespace tickarc::test
