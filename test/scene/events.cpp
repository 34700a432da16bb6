#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "scene/reference.hpp"
#include "support/catch.hpp"

namespace tickarc::test {
namespace {

dynamic_shot level_shot() { return {.muzzle = {0, 0, 1}, .speed = 4, .max_frames = 20}; }

}  // namespace

TEST_CASE("the first event is that of a slow search along the flight", "[survey]") {
  std::array<int, 5> seen{};
  for (std::uint64_t seed = 0; seed < survey_size(1500); ++seed) {
    const random_case made = random_case_of(seed);
    const std::size_t move = made.where.moves.empty() ? 0 : seed % made.where.moves.size();
    const slow::ending expected = slow::simulation(made).without_spread(move);
    const event found = first_event(made.made, made.where, move);
    CAPTURE(seed);
    REQUIRE(found.kind == expected.kind);
    REQUIRE(found.index == expected.index);
    REQUIRE(found.frame == expected.frame);
    REQUIRE(length(found.position - expected.position) < 1e-8);
    REQUIRE(found.damage == expected.damage);
    REQUIRE(found.path.size() == static_cast<std::size_t>(found.frame) + 1);
    ++seen.at(static_cast<std::size_t>(found.kind));
  }
  for (const int count : seen) CHECK(count > 0);
}

TEST_CASE("a part wins a tie with terrain, and the earlier part a tie between parts") {
  const box wall{{0, 10.1, 1}, {5, 0.2, 5}};
  const box sign{{0, 10.35, 1}, {1, 0.7, 1}};
  const event flush =
      first_event(level_shot(), scene{{{"sign", sign}, {"wall", wall}}, {}, {}, {wall}});
  CHECK(flush.kind == event_kind::part);
  CHECK(flush.index == 0);
  CHECK(flush.frame == 3);
  CHECK_THAT(flush.fraction, within(0.5, 1e-12));
  CHECK(first_event(level_shot(), scene{{{"wall", wall}, {"sign", sign}}}).index == 0);
}

TEST_CASE("a tie holds on a frame's end, and on a face of huge cover") {
  const box wall{{0, 10.5, 0}, {9, 1, 9}};
  for (const double speed : {0.1, 0.5, 1.0, 2.0, 3.0, 10.0}) {
    for (const double depth : {0.2, 0.6, 0.7, 1.4}) {
      const dynamic_shot fired{.speed = speed, .floor = no_floor};
      const box sign{{0, 10 + depth / 2, 0}, {1, depth, 1}};
      const int frame = static_cast<int>(std::ceil(10 / speed));
      CAPTURE(speed, depth);
      const event met = first_event(fired, scene{{{"sign", sign}}, {}, {}, {wall}});
      CHECK((met.kind == event_kind::part && met.frame == frame && met.fraction <= 1));
      CHECK(first_event(fired, scene{{{"sign", sign}, {"wall", wall}}}).index == 0);
      const dynamic_attack fused{.shot = fired, .blast = {{{3, 50}}, frame}};
      CHECK(first_event(fused, sign).kind == event_kind::part);
    }
  }
  dynamic_shot down{.muzzle = {0, 0, 1.5}, .speed = 2, .pitch = -8_deg, .floor = no_floor};
  down.cones = {{cone{0.5_deg}}};
  for (const double size : {1e4, 1e6}) {
    const box ground{{0, 0, -size / 2}, {size, size, size}};
    const scene plate{{{"plate", box{{0, 10.5, -0.5}, {6, 6, 1}}}}, {}, {}, {ground}};
    CHECK_THAT(hit_probability(down, plate, automatic{0.01}).value, within(1, 1e-12));
  }
}

TEST_CASE("a tie holds before a wall, at a target that keeps pace, and under another rule") {
  for (const double one : {0.1, 0.3, 0.4, 0.7, 0.9}) {
    for (const double other : {0.12, 0.22, 0.32, 0.62, 1.02}) {
      const auto flush_at = [&](double front) {
        const auto slab = [&](double depth) {
          return box{{0, std::round((front + depth / 2) * 1000) / 1000, 0}, {1, depth, 1}};
        };
        return scene{{{"one", slab(one)}, {"other", slab(other)}}};
      };
      CAPTURE(one, other);
      scene walled = flush_at(10'002);
      walled.cover = {box{{0, 10'005, 0}, {9, 1, 9}}};
      const dynamic_shot beam{.muzzle = {0, 1e4, 0}, .speed = 1e5, .floor = no_floor};
      CHECK(first_event(beam, walled).index == 0);

      scene fleeing = flush_at(100.003);
      fleeing.moves = {{1, steady_path{{0, 9.9996, 0}}}};
      const dynamic_shot chaser{.muzzle = {0, 100, 0}, .speed = 10, .floor = no_floor};
      CHECK(first_event(chaser, fleeing).index == 0);

      scene covered = flush_at(2);
      covered.cover = {covered.parts.back().shape};
      covered.parts.pop_back();
      const dynamic_shot slow{.speed = 1, .floor = no_floor};
      CHECK(outcomes(slow, covered, automatic<interpolated>{}).hit.value == 1);
    }
  }
}

TEST_CASE("a fast target that stops just short of a projectile at rest does not touch it") {
  const vec3 way = vec3{1, 1, 0} / std::sqrt(2.0);
  const scene where{.parts = {{"ball", sphere{way * 101.00005, 1}}},
                    .moves = {{1, [=](int frame) { return frame > 0 ? way * -100 : vec3{}; }}}};
  const dynamic_shot mine{.speed = 0, .floor = no_floor, .max_frames = 3};
  CHECK(first_event(mine, where).kind == event_kind::none);
}

TEST_CASE("a target may hide at any distance, and come back") {
  dynamic_shot fired{.muzzle = {0, 0, 1}, .speed = 1, .yaw_spread = uniform_spread{1_deg}};
  const auto hides = [](int frame) { return frame / 2 == 5 ? vec3{1e30, 1e30, -1e30} : vec3{}; };
  const scene where{{{"body", box{{0, 10, 1}, {1, 1, 2}}}}, {}, {{1, hides}}};
  CHECK(hit_probability(fired, where, automatic{0.01}).value == 0);
}

TEST_CASE("a level shot grazes a top face under quadratic drag too") {
  dynamic_shot level{.flight = {.quadratic_drag = 0.001}, .muzzle = {0, 0, 1.8}, .speed = 1};
  level.yaw_spread = uniform_spread{1_deg};
  CHECK_THAT(hit_probability(level, box{{0, 100, 0.9}, {2, 1, 1.8}}, automatic{0.002}).value,
             within(radians(std::atan(1 / 99.5)).degrees(), 0.002));
}

TEST_CASE("a muzzle inside cover or inside a part meets it at once") {
  const sphere around{{0, 0, 1}, 1};
  const sphere distant{{0, 9, 1}, 1};
  const event blocked = first_event(level_shot(), scene{{{"body", distant}}, {}, {}, {around}});
  CHECK(blocked.kind == event_kind::cover);
  CHECK(blocked.fraction == 0);
  const attack_odds inside = outcomes(level_shot(), scene{{{"body", around}}, {}, {}, {around}});
  CHECK(inside.hit.value == 1);
  CHECK(inside.by_frame == std::vector<double>{0, 1});
}

TEST_CASE("a listed path is followed, and then the target stands") {
  const scene hop{{{"body", sphere{{3, 30, 1}, 0.5}}},
                  {},
                  {{1, listed_path{{{7, 7, 7}, {6, 7, 7}, {4, 7, 7}}}}}};
  const event found = first_event(level_shot(), hop);
  CHECK(found.kind == event_kind::part);
  CHECK(found.target_offset == vec3{-3, 0, 0});
  CHECK_THAT(found.position.y, within(29.5, 1e-12));
}

TEST_CASE("a recorded path need not outlast the default frames, and a weight may be next to none") {
  const std::vector<vec3> recorded(700);
  const auto replay = [&](int frame) { return recorded.at(static_cast<std::size_t>(frame)); };
  scene where{{{"ball", box{{0, 9, 1}, {1, 1, 1}}}}, {}, {{1, replay}}};
  dynamic_attack made{.shot = {.muzzle = {0, 0, 1}, .speed = 1}, .pellets = 3};
  CHECK(first_event(made, where).frame == 9);
  made.shot.speed = 0.01;
  CHECK(outcomes(made, where).out_of_frames == 1);
  made.shot.max_frames = 800;
  CHECK_THROWS(first_event(made, where));

  made.shot = {.muzzle = {0, 0, 1}, .speed = 1, .aim_error = normal_spread{2_deg}};
  made.shot.cones = {{cone{5_deg}}};
  where.moves = {{2, steady_path{}}};
  const double alone = outcomes(made, where, automatic{0.01}).hit.value;
  where.moves.push_back({5e-324, steady_path{{1, 0, 0}}});
  CHECK(outcomes(made, where, automatic{0.01}).hit.value == alone);
}

TEST_CASE("a bad move is named by its own place in the list") {
  scene where{{{"ball", sphere{{0, 9, 1}, 1}}}};
  where.moves = {{1, steady_path{}}, {1, [](int frame) { return vec3{0, 0, std::sqrt(-frame)}; }}};
  const dynamic_shot fired{.muzzle = {0, 0, 1}, .speed = 1};
  CHECK(first_event(fired, where, 0).kind == event_kind::part);
  CHECK_THROWS_WITH(first_event(fired, where, 1), mentions("moves[1]"));
}

TEST_CASE("events whose paths would fill the memory are refused") {
  const dynamic_shot endless{.muzzle = {0, 0, 1}};
  CHECK_THROWS_WITH(sample_events(endless, sphere{{9, 0, 1}, 1}, 100'000), mentions("max_frames"));
}

TEST_CASE("the default frame limit gives way, and one that is meant says what it cut") {
  dynamic_shot slow{.muzzle = {0, 0, 1}, .speed = 0.125};
  const box distant{{0, 100.5, 1}, {1, 1, 1}};
  CHECK(first_event(slow, distant).frame == 800);
  CHECK(outcomes(slow, distant).hit.value == 1);
  slow.max_frames_binds = true;
  CHECK(first_event(slow, distant).kind == event_kind::none);
  CHECK(outcomes(slow, distant).hit.value == 0);
  CHECK(outcomes(slow, distant).out_of_frames == 1);
  CHECK(outcomes(slow, sphere{distant.center, 1}, quadrature{}).out_of_frames == 1);
}

TEST_CASE("a shot that is still closing in at the library's own limit is not a sure miss") {
  dynamic_shot slow{.muzzle = {0, 0, 1}, .speed = 0.005};
  const box distant{{0, 100, 1}, {1, 1, 1}};
  for (const estimate& found : {hit_probability(slow, distant), outcomes(slow, distant).hit}) {
    CHECK((found.value == 0 && found.error == 1 && !found.converged));
  }
  // Quadrature takes a ball, whether it stands, creeps or comes on faster than the shot.
  for (const double approach : {0.0, 1e-6, 0.006}) {
    const scene round{
        {{"ball", sphere{{0, 200, 1}, 1}}}, {}, {{1, steady_path{{0, -approach, 0}}}}};
    const estimate found = hit_probability(slow, round);
    CAPTURE(approach);
    CHECK(found.method == "quadrature");
    CHECK((found.value == 0 && found.error == 1 && !found.converged));
  }
  // Only the shots that are slower than 0.00995 are too late.
  slow.speed = 0.01;
  slow.speed_spread = uniform_spread{0.1};
  const estimate some = hit_probability(slow, distant, automatic{0.01});
  CHECK_THAT(some.value, within(0.525, 0.01));
  CHECK((some.value + some.error >= 1 && !some.converged));

  // It would land in frame 12,000, within its blast's reach.
  const dynamic_attack sinks{.shot = {.muzzle = {0, 0, 12}, .speed = 0.001, .pitch = -90_deg},
                             .blast = {{{10, 50}}}};
  CHECK(outcomes(sinks, sphere{{1, 0, 5}, 0.5}).any_damage.error == 1);

  // A limit that was meant is part of the question, and a target that draws away is missed.
  const dynamic_shot meant{.muzzle = {0, 0, 1}, .speed = 0.005, .max_frames = 10'000};
  CHECK(hit_probability(meant, distant).error == 0);
  const dynamic_shot stalls{.flight = {.retention = 0.9}, .muzzle = {0, 0, 1}, .speed = 1};
  const moving passer{box{{-50, -20, 1}, {1, 1, 1}}, steady_path{{0.1, 0.1, 0}}};
  CHECK(hit_probability(stalls, passer).error == 0);
}

TEST_CASE("a mine with no speed is hit by a target that walks on to it, and by no other") {
  const dynamic_shot mine{.floor = no_floor};
  const scene walker{.parts = {{"body", box{{0, 50, 0}, {1, 1, 1}}}},
                     .moves = {{3, steady_path{}}, {1, steady_path{{0, -1, 0}}}}};
  const estimate found = outcomes(mine, walker).hit;
  CHECK(found.converged);
  CHECK_THAT(found.value, within(0.25, 1e-12));
}

TEST_CASE("a shot is not given up while it or the target can still come back") {
  dynamic_shot kite{
      .flight = {.retention = 0.9, .wind = {0, -1, 0}}, .muzzle = {0, 0, 1}, .speed = 4};
  CHECK(outcomes(kite, box{{0, -50, 1}, {1, 1, 1}}).hit.value == 1);
  // The shot passes the target, and stalls at 40, where the target later runs into it.
  kite.flight.wind = {};
  const scene chase{
      {{"body", box{{0, -5, 1}, {1, 1, 1}}}}, {}, {{1, delayed_path{{0, 0.5, 0}, 300}}}};
  CHECK(outcomes(kite, chase).hit.value == 1);
  kite.flight.retention = 1;
  kite.speed = 0.25;
  CHECK(outcomes(kite, chase).hit.value == 1);
}

TEST_CASE("damage that is whole on paper is not truncated to one less") {
  const dynamic_attack made{level_shot(), 100};
  CHECK(first_event(made, scene{{{"arm", sphere{{0, 9, 1}, 1}, 0.29}}}).damage == 29);
  CHECK(first_event(made, scene{{{"arm", sphere{{0, 9, 1}, 1}, 0.2899}}}).damage == 28);

  const dynamic_attack beam{
      .shot = {.speed = 1e7, .max_frames = 1}, .damage = 100, .falloff = {{20, 1}, {60, 0.5}}};
  const scene lane{
      {{"body", box{{0, 40.5, 0}, {1, 1, 1}}}}, {}, {}, {box{{0, 50.5, 0}, {9, 1, 9}}}};
  CHECK(first_event(beam, lane).damage == 75);
}

TEST_CASE("a blast that reaches everywhere moves no step of a falloff") {
  const dynamic_attack made{.shot = {.speed = 1, .floor = no_floor},
                            .damage = 100,
                            .falloff = {{10.00005, 1}, {10.00005, 0.5}},
                            .blast = {{{1e9, 1}}}};
  CHECK(first_event(made, sphere{{0, 11, 0}, 1}).damage == 100);
}

TEST_CASE("every burst on a wall is as far from a parallel face as it is on paper") {
  for (const double y : {0.0, 1e6}) {
    dynamic_attack made{.shot = {.muzzle = {0, y, 9}, .speed = 100, .max_frames = 1}};
    made.shot.cones = {{cone{1_deg}}};
    const scene behind{
        {{"body", box{{0, y + 30.5, 9}, {4, 1, 4}}}}, {}, {}, {box{{0, y + 27.5, 9}, {9, 1, 9}}}};
    const auto mean = [&](std::vector<at_distance> curve) {
      made.blast.damage = std::move(curve);
      return outcomes(made, behind, automatic{0.01}).mean_damage.value;
    };
    CHECK_THAT(mean({{3, 50}}), within(50, 1e-9));
    CHECK_THAT(mean({{3, 90}, {3, 40}, {5, 40}}), within(40, 1e-9));
    CHECK_THAT(mean({{0, 100}, {10, 0}}), within(70, 1e-9));
    CHECK(mean({{2.99999, 50}}) == 0);
  }
}

TEST_CASE("a muzzle may be at the very height at which the shot lands") {
  dynamic_shot low{.muzzle = {0, 0, 0.3}, .speed = 1, .floor = 0.1, .floor_radius = 0.2};
  CHECK(first_event(low, sphere{{0, 9, 1}, 1}).kind == event_kind::part);
  low.muzzle.z = 0.2999999;
  CHECK_THROWS_WITH(first_event(low, sphere{{0, 9, 1}, 1}), mentions("muzzle"));
}

}  // namespace tickarc::test
