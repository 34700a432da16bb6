#include <algorithm>
#include <cstddef>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

#include <tickarc/probability/duel.hpp>
#include <tickarc/probability/kill.hpp>

#include "support/catch.hpp"
#include "support/property.hpp"

namespace {

namespace ta = tickarc;
using ta::test::integer;
using ta::test::mentions;
using ta::test::within;

/// Flights longer than the gaps between shots, so that hits arrive out of order.
std::vector<ta::fired_shot> random_burst(int most_shots) {
  std::vector<ta::fired_shot> burst(integer(0, most_shots));
  int frame = 0;
  for (ta::fired_shot& fired : burst) {
    fired.frame = frame += integer(0, 3);
    double left = 1;
    fired.outcomes.resize(integer(0, 2));
    for (ta::shot_outcome& outcome : fired.outcomes) {
      outcome = {integer(1, 7), integer(0, 8), left * std::min(ta::test::real(0, 1.2), 1.0)};
      left -= outcome.probability;
    }
  }
  return burst;
}

/// One way for a whole burst to go. A miss does no damage.
struct history {
  struct hit {
    int fired, lands, damage;
  };
  std::vector<hit> hits;
  double probability = 1;
};

std::vector<history> all_histories(const std::vector<ta::fired_shot>& burst, int delay = 0) {
  std::vector<history> all(1);
  for (ta::fired_shot fired : burst) {
    double miss = 1;
    for (const auto& outcome : fired.outcomes) miss -= outcome.probability;
    fired.outcomes.push_back({1, 0, miss});
    std::vector<history> longer;
    for (const history& before : all) {
      for (const auto& [flight, damage, probability] : fired.outcomes) {
        history& next = longer.emplace_back(before);
        next.hits.push_back({fired.frame + delay, fired.frame + delay + flight, damage});
        next.probability *= probability;
      }
    }
    all = std::move(longer);
  }
  return all;
}

constexpr int never = 1000;

/// The damage that has landed by `frame`, from a side that died at `death`.
int dealt(const history& side, int frame, int death = never) {
  int total = 0;
  for (const auto& hit : side.hits)
    total += hit.fired < death && hit.lands <= frame ? hit.damage : 0;
  return total;
}

}  // namespace

TEST_CASE("equal shots give the negative binomial distribution") {
  std::vector<ta::fired_shot> burst(60);
  for (int i = 0; i < 60; ++i) burst[i] = {6 * i, {{5, 36, 0.75}}};
  const auto kill = ta::time_to_kill(burst, 100);
  CHECK(kill.by_shot[1] == 0);
  CHECK_THAT(kill.by_shot[2], within(27.0 / 64, 1e-15));
  CHECK_THAT(kill.by_shot[4], within(6 * 27.0 / 1024, 1e-15));
  CHECK_THAT(kill.by_frame[17], within(27.0 / 64, 1e-15));
  CHECK_THAT(kill.mean_shots().value_or(0), within(4, 1e-12));
  CHECK_THAT(kill.mean_frame().value_or(0), within(23, 1e-12));
  CHECK_FALSE(ta::time_to_kill({{0, {{5, 36, 1}}}}, 100).mean_shots());
}

TEST_CASE("time to kill equals the sum over every history of a burst") {
  const auto holds = [] {
    const auto burst = random_burst(5);
    const int health = integer(1, 14);
    std::vector<double> by_shot(burst.size());
    std::vector<double> by_frame(40);
    double survival = 0;
    for (const history& each : all_histories(burst)) {
      if (dealt(each, never) < health) {
        survival += each.probability;
        continue;
      }
      int frame = 0;
      while (dealt(each, frame) < health) ++frame;
      by_frame.at(frame) += each.probability;
      std::size_t last = 0;
      for (int left = health; (left -= each.hits[last].damage) > 0;) ++last;
      by_shot[last] += each.probability;
    }

    auto kill = ta::time_to_kill(burst, health);
    kill.by_frame.resize(by_frame.size());
    RC_ASSERT(std::abs(kill.survival - survival) < 1e-12);
    const auto close = [](double a, double b) { return std::abs(a - b) < 1e-12; };
    RC_ASSERT(std::ranges::equal(kill.by_shot, by_shot, close));
    RC_ASSERT(std::ranges::equal(kill.by_frame, by_frame, close));
  };
  REQUIRE(rc::check(holds));
}

TEST_CASE("duel odds equal a frame-by-frame fight, sum to 1 and swap with the sides") {
  const auto holds = [] {
    const auto ours = random_burst(4);
    const auto theirs = random_burst(4);
    const int health = integer(1, 9);
    const int head_start = integer(-6, 6);

    std::map<std::pair<bool, bool>, double> ends;
    const auto their_histories = all_histories(theirs, head_start);
    for (const history& us : all_histories(ours)) {
      for (const history& them : their_histories) {
        int our_death = never;
        int their_death = never;
        for (int frame = -6; frame < 26; ++frame) {
          if (dealt(us, frame, our_death) >= health) their_death = std::min(their_death, frame);
          if (dealt(them, frame, their_death) >= health) our_death = std::min(our_death, frame);
        }
        ends[{our_death < never, their_death < never}] += us.probability * them.probability;
      }
    }

    const auto first = ta::time_to_kill(ours, health);
    const auto second = ta::time_to_kill(theirs, health);
    const ta::duel_odds odds = ta::duel(first, second, head_start);
    const double error =
        std::abs(odds.win - ends[{false, true}]) + std::abs(odds.lose - ends[{true, false}]) +
        std::abs(odds.trade - ends[{true, true}]) + std::abs(odds.neither - ends[{false, false}]);
    RC_ASSERT(error < 1e-12);
    RC_ASSERT(std::abs(odds.win + odds.lose + odds.trade + odds.neither - 1) < 1e-12);

    const ta::duel_odds swapped = ta::duel(second, first, -head_start);
    RC_ASSERT(swapped.win == odds.lose && swapped.lose == odds.win);
    RC_ASSERT(swapped.trade == odds.trade && swapped.neither == odds.neither);
  };
  REQUIRE(rc::check(holds));
}

TEST_CASE("a shot in the air still lands after its owner dies") {
  const auto sure = ta::time_to_kill({{0, {{5, 1, 1}}}}, 1);
  CHECK(ta::duel(sure, sure, 4).trade == 1);
  CHECK(ta::duel(sure, sure, 5).win == 1);
  CHECK(ta::duel(sure, sure, -5).lose == 1);
}

TEST_CASE("a noisy head start is normal, and rounded to frames") {
  const auto sure = ta::time_to_kill({{0, {{5, 1, 1}}}}, 1);
  // The first wins from 5 frames, and so from 4.5: one sigma above the mean.
  CHECK_THAT(ta::noisy_duel(sure, sure, 2, 2.5).win, within(0.158655254, 1e-9));
  CHECK(ta::noisy_duel(sure, sure, 4, 0).trade == 1);
  CHECK(ta::noisy_duel(sure, sure, 100'000, 600).win > 1 - 1e-12);
  CHECK_THROWS_WITH(ta::noisy_duel(sure, sure, -2'147'483'647, 1), mentions("head_start"));
}

TEST_CASE("a bad burst is refused") {
  CHECK_THROWS_WITH(ta::time_to_kill({}, 0), mentions("health"));
  CHECK_THROWS_WITH(ta::time_to_kill({{3, {}}, {2, {}}}, 1), mentions("firing order"));
  CHECK_THROWS_WITH(ta::time_to_kill({{0, {{0, 1, 1}}}}, 1), mentions("flight_frames"));
  CHECK_THROWS_WITH(ta::time_to_kill({{0, {{1, -1, 1}}}}, 1), mentions("damage"));
  CHECK_THROWS_WITH(ta::time_to_kill({{0, {{1, 1, 0.6}, {2, 1, 0.6}}}}, 1), mentions("at most 1"));
  CHECK_THROWS_WITH(ta::duel({}, {}, 1'000'000), mentions("head_start"));
}
