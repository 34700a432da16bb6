#include <array>
#include <cmath>
#include <cstddef>
#include <random>

#include <tickarc/games/mugen/physics.hpp>
#include <tickarc/tracking.hpp>

#include "support/catch.hpp"
#include "support/table.hpp"
#include "support/worst.hpp"

namespace tickarc::test {
namespace {

/// A MUGEN character with random constants, under random controllers.
class random_player {
 public:
  explicit random_player(unsigned seed) : dice_(seed) {
    body.constants.stand_friction = draw(0.7F, 0.9F);
    body.constants.crouch_friction = draw(0.7F, 0.9F);
    body.constants.yaccel = draw(0.3F, 0.8F);
    body.max_x = draw(200, 1000);
    body.min_x = -body.max_x;
    for (float& speed : speeds_) speed = draw(-12, 12);
  }

  /// Runs a tick. False if anything but the current controller and physics shaped it.
  bool tick() {
    const bool chosen = ticks_left_-- == 0;
    if (chosen) choose();
    mugen::character before = body;
    if (body.hitpause == 0) before.vel_x = before.vel_x * multiply_ + add_;
    body = mugen::advance(before, 1);
    const bool snapped = before.vel_x != 0 && body.vel_x == 0;
    const bool landed = before.physics != body.physics;
    const bool event = snapped || landed || before.hitpause > 0 || std::abs(body.x) == body.max_x;
    const bool clean = !chosen && !event && !after_event_;
    after_event_ = event;
    return clean;
  }

  mugen::character body;

 private:
  float draw(float low, float high) {
    return low + (high - low) * static_cast<float>(dice_() % 10'000) / 10'000;
  }

  void choose() {
    ticks_left_ = static_cast<int>(draw(3, 45));
    const auto action = dice_() % 8;
    if (action == 0) body.hitpause = static_cast<int>(draw(2, 12));
    if (action == 0 || body.physics == mugen::physics::air) return;
    // Half of the speeds recur, as a character's own do.
    body.vel_x = dice_() % 2 == 0 ? speeds_.at(dice_() % speeds_.size()) : draw(-20, 20);
    body.physics = static_cast<mugen::physics>(dice_() % 4);
    body.vel_y = body.physics == mugen::physics::air ? draw(-12, -4) : 0;
    multiply_ = action == 1 ? 0 : action == 2 ? draw(0.6F, 1.02F) : 1;
    add_ = action == 1 ? body.vel_x : action == 3 ? draw(-0.5F, 0.5F) : 0;
  }

  std::mt19937 dice_;
  std::array<float, 4> speeds_{};
  int ticks_left_ = 0;
  float multiply_ = 1;
  float add_ = 0;
  bool after_event_ = false;
};

TEST_CASE(
    "in simulated MUGEN play, the next frame is within 1e-3 whenever six positions share a law") {
  double worst = 0;
  int lawful = 0;
  for (unsigned seed = 0; seed < 20; ++seed) {
    random_player player(seed);
    tracker foe;
    for (int frame = 0, clean = 0; frame < 4000; ++frame) {
      foe.observe(frame, vec3{player.body.x, player.body.y});
      const vec3 expected = foe.predict().value().position;
      // Five moves under one law are one move of any origin and four clean ones.
      clean = player.tick() ? clean + 1 : 0;
      if (clean < 4) continue;
      ++lawful;
      worst = worse(worst, length(expected - vec3{player.body.x, player.body.y}));
    }
  }
  CHECK(lawful > 40'000);
  CHECK(worst < 1e-3);
}

TEST_CASE("a law that lasts is still followed exactly ten frames ahead") {
  int lawful = 0;
  int hits = 0;
  for (unsigned seed = 0; seed < 4; ++seed) {
    random_player player(seed);
    tracker foe;
    std::array<vec3, 10> expected{};
    for (std::size_t frame = 0, clean = 0; frame < 2000; ++frame) {
      foe.observe(static_cast<int>(frame), vec3{player.body.x, player.body.y});
      expected.at(frame % 10) = foe.predict(10).value().position;
      clean = player.tick() ? clean + 1 : 0;
      if (clean < 14 || player.body.vel_x == 0) continue;
      ++lawful;
      hits += length(expected.at((frame + 1) % 10) - vec3{player.body.x, player.body.y}) < 0.01;
    }
  }
  CHECK(lawful > 1000);
  CHECK(hits > 0.97 * lawful);
}

TEST_CASE("a score counts moving frames with unbroken neighbours") {
  prediction_score score(2, 0.1);
  CHECK_FALSE(score.rate());
  // Frames 4 to 14 have their neighbours, and from frame 12 on the body stands still.
  for (int frame = 0; frame < 20; ++frame) {
    const double guess = frame + (frame % 2 == 0 ? 2.0 : 2.5);
    score.add(frame, {std::fmin(frame, 12)}, prediction{{guess}});
  }
  for (int frame = 21; frame < 30; ++frame) score.add(frame, {1.0 * frame}, std::nullopt);
  CHECK(score.scored() == 8);
  CHECK(score.hits() == 4);
}

struct tally {
  double hits = 0;
  double scored = 0;
};

/// Adds a recording's next-frame and five-ahead scores to the tallies.
template <class Predictor>
void score_trace(const std::string& name, Predictor foe, double tolerance,
                 std::array<tally, 2>& sums) {
  std::array scores{prediction_score(1, tolerance), prediction_score(5, tolerance)};
  for (const row& each : read_table(name + ".csv")) {
    const auto frame = static_cast<int>(each.number("frame"));
    const vec3 at{each.number("x"), each.number("y"),
                  each.cells.contains("z") ? each.number("z") : 0};
    foe.observe(frame, at);
    scores[0].add(frame, at, foe.predict(1));
    scores[1].add(frame, at, foe.predict(5));
  }
  for (std::size_t i = 0; i < 2; ++i) {
    sums.at(i).hits += static_cast<double>(scores.at(i).hits());
    sums.at(i).scored += static_cast<double>(scores.at(i).scored());
  }
}

TEST_CASE("hit rates on recorded play", "[data]") {
  std::array<tally, 2> melee;
  std::array<tally, 2> baseline;
  for (const std::string name :
       {"falco_stadium", "falcon_fd", "fox_dreamland", "marth_fountain", "peach_dreamland"}) {
    score_trace("traces/melee_" + name, tracker{}, 1e-3, melee);
    score_trace("traces/melee_" + name, two_sample_predictor{}, 1e-3, baseline);
  }
  CHECK(melee[0].hits / melee[0].scored >= 0.72);
  CHECK(melee[1].hits / melee[1].scored >= 0.42);
  // An independent implementation of the same idea scores 14.9% and 6.6%.
  CHECK_THAT(baseline[0].hits / baseline[0].scored, within(0.149, 0.003));
  CHECK_THAT(baseline[1].hits / baseline[1].scored, within(0.066, 0.003));

  std::array<tally, 2> ball;
  score_trace("traces/rocketleague_ball", tracker({.resolution = 0.01}), 0.025, ball);
  CHECK(ball[0].hits / ball[0].scored >= 0.95);
  CHECK(ball[1].hits / ball[1].scored >= 0.79);

  std::array<tally, 2> matches;
  for (const std::string name :
       {"kfm720_vs_kfm", "kfmZ_vs_kfm720", "kfmZ_vs_kfmZ", "kfm_vs_kfmZ"}) {
    for (const char* const player : {"_p1", "_p2"}) {
      score_trace("ikemen/matches/" + name + player, tracker{}, 1e-3, matches);
    }
  }
  CHECK(matches[0].hits / matches[0].scored >= 0.86);
  CHECK(matches[1].hits / matches[1].scored >= 0.676);
}

}  // namespace
}  // namespace tickarc::test
