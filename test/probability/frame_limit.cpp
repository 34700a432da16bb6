#include <cstddef>
#include <stdexcept>
#include <vector>

#include <tickarc/probability.hpp>
#include <tickarc/recurrence.hpp>

#include "probability/scenes.hpp"
#include "support/catch.hpp"

namespace tickarc::test {

TEST_CASE("the default frame limit cuts no long flight short, and no path is read without need") {
  shot mortar{.flight = affine_flight{9.8 / 3600},
              .speed = 4,
              .pitch = 85.104_deg,
              .min_pitch = 45_deg,
              .yaw_spread = uniform_spread{1_deg}};
  const sphere bunker{{0, 1000, 0}, 1000 * std::sin((0.5_deg).radians())};
  const moving creeping{bunker, steady_path{{1e-6, 0, 0}}};
  CHECK_THAT(hit_probability(mortar, bunker, sobol{1e-3}).value, within(0.5, 3e-3));
  CHECK_THAT(hit_probability(mortar, creeping).value, within(0.5, 3e-3));
  CHECK_THAT(hit_probability(mortar, creeping, monte_carlo{10'000}).value, within(0.5, 0.02));
  CHECK(best_aim(mortar, creeping, automatic{1e-2}).probability.value > 0.49);
  CHECK(reach(mortar, bunker) > 5880);

  // Nor does the library's own limit, without saying so.
  auto crawling = mortar;
  crawling.flight.gravity = 0;
  crawling.pitch = 0_deg;
  crawling.muzzle.z = 1;
  crawling.speed = 0.05;
  for (const estimate& late :
       {hit_probability(crawling, creeping, sobol{0.1}),
        hit_probability(crawling, bunker, monte_carlo{100}), hit_probability(crawling, bunker),
        hit_probability(crawling, creeping)}) {
    CHECK((late.value == 0 && late.error == 1 && !late.converged));
  }
  crawling.speed = 0.2;
  CHECK(hit_probability(crawling, bunker, sobol{0.1}).converged);

  int last_read = 0;
  const moving recorded{splatoon3::standing_player({0, 8, 0}), [&](int frame) {
                          last_read = std::max(last_read, frame);
                          return vec3{0.05 * frame, 0, 0};
                        }};
  CHECK(best_aim(splatoon3::weapon("splattershot").shot(), recorded, automatic{1e-2})
            .probability.value > 0.5);
  CHECK(last_read == 600);
}

TEST_CASE("the default frame limit gives way for a shot between the slowest and the fastest") {
  // In frame 600 the slowest has landed, and the fastest is past the target.
  shot lob{.flight = affine_flight{0.001},
           .speed = 0.47,
           .pitch = 45_deg,
           .speed_spread = uniform_spread{0.3}};
  const sphere ball{{0, 221, 0}, 10};
  const estimate found = hit_probability(lob, ball, sobol{1e-3});
  lob.max_frames = 2000;
  CHECK_THAT(found.value, within(hit_probability(lob, ball).value, found.error + 1e-4));
  CHECK(found.value > 0.09);
}

TEST_CASE("a shot that stalls is not followed once its target has left its line") {
  shot<affine_flight, uniform_spread<angle>, uniform_spread<angle>> puff{.flight = {0, 0.9},
                                                                         .muzzle = {0, 0, 1},
                                                                         .speed = 2,
                                                                         .radius = 0.1,
                                                                         .yaw_spread = {5_deg},
                                                                         .pitch_spread = {2_deg}};
  const moving passer{sphere{{0, 20, 1}, 0.7}, steady_path{{0.05, 0, 0}}};
  const estimate found = hit_probability(puff, passer, quadrature{});
  CHECK(found.converged);
  CHECK_THAT(found.value, within(hit_probability(puff, passer, sobol{1e-3}).value, 2e-3));

  // One that walks into the shots late is still hit, and quadrature says that it cannot tell.
  const moving comer{sphere{{0, 60, 1}, 2.9}, steady_path{{0, -0.05, 0}}};
  CHECK_THAT(hit_probability(puff, comer, automatic{1e-2}).value, within(1, 1e-2));
  const estimate early = hit_probability(puff, comer, quadrature{});
  CHECK(early.value + early.error >= 1);
}

TEST_CASE("a shot that stalls still reaches the end of its glide, and a target that comes there") {
  for (const double kept : {0.5, 0.9, 0.99}) {
    // It comes to rest at 20 times its share of the speed, and so touches if that share is over 1.
    const shot puff{.flight = affine_flight{0, kept},
                    .muzzle = {0, 0, 1},
                    .speed = 20 * (1 - kept),
                    .speed_spread = uniform_spread{0.1}};
    const sphere ball{{0, 21, 1}, 1};
    CHECK_THAT(hit_probability(puff, ball).value, within(0.5, 1e-4));
    CHECK_THAT(hit_probability(puff, ball, sobol{1e-3}).value, within(0.5, 1e-3));
    // This one crosses the line of fire in frame 3,000, and meets those that rest from 20 to 22.
    const moving late{sphere{{-30, 21, 1}, 1}, steady_path{{0.01, 0, 0}}};
    CHECK_THAT(hit_probability(puff, late, sobol{1e-2}).value, within(0.5, 1e-2));
  }
}

struct slow_rocket {
  static constexpr bool forward_only = true;

  void step(flight_state& state) const { state.forward += state.forward_speed += 1e-4; }
};

TEST_CASE("a rocket that starts from rest is followed past the default frames") {
  const shot rocket{.flight = slow_rocket{}, .muzzle = {0, 0, 1}};
  const moving creeper{sphere{{0, 40, 1}, 1}, steady_path{{1e-4, 0, 0}}};
  CHECK(hit_probability(rocket, creeper, sobol{1e-2}).value == 1);
}

TEST_CASE("a shot that has outrun its target by the default frames may yet slow down") {
  const auto chance = [](const auto& flight, double aside) {
    const shot fired{.flight = flight, .muzzle = {0, 0, 1}, .speed = 1};
    const moving walker{sphere{{aside, 20, 1}, 0.5}, steady_path{{-0.001, 0.1, 0}}};
    return hit_probability(fired, walker).value;
  };
  // They rest at 333 and 701, where the target comes as it crosses the line of fire.
  CHECK_THAT(chance(affine_flight{0, 0.997}, 3.13), within(1, 1e-8));
  CHECK_THAT(chance(phased_flight{affine_flight{}, 700, affine_flight{0, 0}}, 6.8),
             within(1, 1e-8));
}

TEST_CASE("the default frame limit gives way for shots that their shooter's motion slows") {
  const auto check = [](auto fired, const cylinder& post) {
    const estimate found = hit_probability(fired, post, sobol{2e-3});
    fired.max_frames = 9999;
    const estimate late = hit_probability(fired, post, sobol{2e-3});
    CHECK(late.value > 0.05);
    CHECK_THAT(found.value, within(late.value, 4e-3));
  };
  check(shot{.muzzle = {0, 0, 1},
             .speed = 0.1,
             .inherited_velocity = {0.09, 0, 0},
             .yaw_spread = uniform_spread{80_deg}},
        {{0, 60, 0}, 5, 2});
  check(shot{.muzzle = {0, 0, 1},
             .speed = 0.1,
             .inherited_velocity = {0, -0.1, 0},
             .speed_spread = uniform_spread{0.5}},
        {{0, 20, 0}, 1, 2});
}

TEST_CASE("a target that sets out after the default frames still meets a shot") {
  // The shot glides 10, and waits there.
  const shot stalls{.flight = affine_flight{0, 0.9}, .muzzle = {0, 0, 1}, .speed = 1};
  const delayed_path walks{{-0.03, 0.05, 0}, 700};
  const moving own{sphere{{3, 5, 1}, 0.5}, [=](int frame) { return walks(frame); }};
  CHECK(hit_probability(stalls, own).value == 1);
  CHECK(hit_probability(stalls, own, sobol{0.1}).value == 1);

  // The target stands 20 away, and then runs the shot down from behind.
  const shot slow{.flight = affine_flight{0}, .muzzle = {0, 0, 1}, .speed = 0.1};
  const moving chases{sphere{{0, -20, 1}, 0.5}, delayed_path{{0, 1, 0}, 700}};
  CHECK(hit_probability_by_frame(slow, chases).at(800) == 1);
  const moving passed{sphere{{-3, 20, 1}, 0.5}, delayed_path{{0.03, 0.6, 0}, 700}};
  CHECK(hit_probability(slow, passed).value == 1);
  listed_path listed;
  for (int frame = 0; frame < 900; ++frame) listed.positions.push_back(passed.path(frame));
  CHECK(hit_probability(slow, moving{passed.shape, listed}).value == 1);
  const motion_path frozen{.x = {.velocity = 0.03, .frozen_frames = 700},
                           .y = {.velocity = 0.6, .frozen_frames = 700}};
  CHECK(hit_probability(slow, moving{passed.shape, frozen}).value == 1);
}

TEST_CASE("a shot that goes straight down is followed too") {
  const shot sinks{
      .speed = 1, .pitch = -80_deg, .floor = no_floor, .pitch_spread = uniform_spread{40_deg}};
  const capsule deep{{0, 0.01, -800}, 20, 40};
  CHECK_THAT(hit_probability(sinks, deep, sobol{2e-3}).value,
             within(2 * radians(std::asin(20.0 / 780)).degrees() / 80, 2e-3));
}

TEST_CASE("a recorded path ends only its own move") {
  const shot slow{.flight = affine_flight{0}, .muzzle = {0, 0, 1}, .speed = 0.1};
  const auto recorded = [places = std::vector<vec3>(601)](int frame) {
    return places.at(static_cast<std::size_t>(frame));
  };
  for (const any_shape& body :
       {any_shape(box{{0, 80, 1}, {1, 1, 1}}), any_shape(sphere{{0, 80, 1}, 1})}) {
    const tickarc::scene drifts{.parts = {{"body", body}},
                                .moves = {{3, steady_path{{1e-4, 0, 0}}}, {1, recorded}}};
    CHECK_THAT(hit_probability(slow, drifts, sobol{0.1}).value, within(0.75, 1e-12));
    CHECK_THAT(hit_probability(slow, drifts).value, within(0.75, 1e-6));
    const estimate ended = hit_probability(
        slow, tickarc::scene{.parts = drifts.parts, .moves = {{1, recorded}}}, sobol{0.1});
    CHECK((ended.value == 0 && ended.converged));
  }
}

TEST_CASE("a recorded path is followed to its end") {
  const auto recorded = [](std::size_t frames) {
    std::vector<vec3> places(frames + 1);
    for (std::size_t i = 0; i < places.size(); ++i) places[i].x = 1e-4 * static_cast<double>(i);
    return [places](int frame) { return places.at(static_cast<std::size_t>(frame)); };
  };
  const shot slow{.flight = affine_flight{0}, .muzzle = {0, 0, 1}, .speed = 0.1};
  const moving late{sphere{{0, 70, 1}, 1}, recorded(900)};
  CHECK(hit_probability(slow, late).value == 1);
  CHECK_THAT(solve_aim(slow, late)[0].time(), within(700, 0.01));
  CHECK(solve_aim(slow, moving{sphere{{0, 95, 1}, 1}, recorded(900)}).obstacle() ==
        aim_obstacle::frame_limit);
  const moving sooner{sphere{{0, 55.95, 1}, 1}, recorded(600)};
  CHECK(hit_probability_by_frame(slow, sooner, sobol{0.1}).at(550) == 1);
}

TEST_CASE("the default frame limit does not end a shot, and the library's own says that it did") {
  game_shot slow{.flight = {.straight_frames = 100'000},
                 .muzzle = {0, 0, 5},
                 .speed = 0.01,
                 .speed_spread = {0.1, 0.5}};
  CHECK(hit_probability(slow, sphere{{0, 20, 5}, 1}).value == 1);
  const estimate far = hit_probability(slow, sphere{{0, 200, 5}, 1});
  CHECK((!far.converged && far.value + far.error >= 1));

  slow.max_frames = 1900;  // The face, 19 away, is reached by the faster half.
  CHECK_THAT(hit_probability(slow, sphere{{0, 20, 5}, 1}).value, within(0.5, 1e-4));
}

}  // namespace tickarc::test
