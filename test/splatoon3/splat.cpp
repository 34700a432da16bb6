#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <tickarc/collision/sweep.hpp>
#include <tickarc/flight/trace.hpp>
#include <tickarc/games/splatoon3/read.hpp>
#include <tickarc/games/splatoon3/splat.hpp>

#include "support/catch.hpp"
#include "support/table.hpp"

namespace {

namespace ta = tickarc;
namespace s3 = tickarc::splatoon3;
using namespace tickarc::literals;
using tickarc::test::within;

/// The frame in which one random bullet hits, by flying it and sweeping each segment.
std::optional<int> simulate_shot(s3::weapon::shot_type fired, const ta::capsule& body,
                                 std::mt19937_64& random) {
  const auto draw = [&](double bias) {
    const double u = static_cast<double>(random() >> 11) * 0x1p-52 - 1;
    return std::copysign(std::pow(std::abs(u), -std::log2(bias)), u);
  };
  fired.yaw = fired.yaw_spread.extent * draw(fired.yaw_spread.bias);
  fired.pitch = fired.pitch + fired.pitch_spread.extent * draw(fired.pitch_spread.bias);
  fired.speed *= 1 + fired.speed_spread.extent * draw(fired.speed_spread.bias);
  const auto points = ta::trace(fired);
  for (std::size_t n = 1; n < points.size(); ++n) {
    if (points[n].forward < body.base.y - 1) continue;
    const ta::moving_sphere ball(points[n - 1].position, points[n].position, fired.radius);
    if (ta::sweep(ball, body)) return static_cast<int>(n);
  }
  return std::nullopt;
}

/// Plays whole bursts, and checks both cumulative distributions by the DKW inequality at 1e-4.
void check_against_bursts(const s3::weapon& gun, ta::angle pitch, double distance,
                          const s3::firing_state& state) {
  constexpr int trials = 6000;
  const ta::capsule body = s3::standing_player({0, distance, 0});
  const std::vector<int> frames = gun.firing_frames(state);
  std::mt19937_64 random(1);
  std::vector<double> by_shot(frames.size());
  std::vector<double> by_frame(400);
  bool falls_off = false;
  for (int trial = 0; trial < trials; ++trial) {
    std::vector<std::pair<int, int>> hits;
    int total = 0;
    int lethal_at = 400;
    for (std::size_t i = 0; i < frames.size() && frames[i] < lethal_at; ++i) {
      s3::firing_state now = state;
      now.shot = static_cast<int>(i) + 1;
      if (now.frames_since_jump) *now.frames_since_jump += frames[i];
      const auto frame = simulate_shot(gun.shot(pitch, now), body, random);
      if (!frame) continue;
      const int damage = gun.damage(*frame, now);
      falls_off = falls_off || damage < gun.damage(1, now);
      hits.emplace_back(frames[i] + *frame, damage);
      if (total < 1000 && total + damage >= 1000) by_shot[i] += 1.0 / trials;
      total += damage;
      if (total < 1000) continue;
      std::ranges::sort(hits);
      std::size_t last = 0;
      for (int left = 1000; (left -= hits[last].second) > 0;) ++last;
      lethal_at = hits[last].first;
    }
    if (total >= 1000) by_frame.at(lethal_at) += 1.0 / trials;
  }
  CHECK(falls_off);

  const auto largest_gap = [](const std::vector<double>& simulated, std::vector<double> exact) {
    exact.resize(simulated.size());
    double gap = 0;
    double largest = 0;
    for (std::size_t i = 0; i < exact.size(); ++i) {
      largest = std::max(largest, std::abs(gap += exact[i] - simulated[i]));
    }
    return largest;
  };
  const double bound = std::sqrt(std::log(2 / 1e-4) / (2 * trials));
  const ta::kill_distribution exact = s3::time_to_splat(gun, pitch, body, state);
  CHECK(largest_gap(by_shot, exact.by_shot) < bound);
  CHECK(largest_gap(by_frame, exact.by_frame) < bound);
  CHECK((exact.survival > 0.01 && exact.survival < 0.9));
}

/// The top view: the chance that yaw takes a shot within 0.55 of a point at this distance.
double top_view(const ta::power_spread<ta::angle>& yaw, double distance) {
  return 2 * yaw.cdf(ta::radians(std::asin(0.55 / distance))) - 1;
}

s3::weapon older_weapon(const std::string& id) {
  return s3::read_weapon(
      ta::test::data_path("splatoon3/v8.0.0/Weapon" + id + ".game__GameParameterTable.json"));
}

}  // namespace

TEST_CASE("a burst at the best aim keeps that aim's yaw") {
  const tickarc::splatoon3::weapon gun("splattershot");
  const auto shots = [&](const tickarc::vec3& place) {
    const auto enemy = tickarc::splatoon3::standing_player(place);
    return tickarc::splatoon3::time_to_splat(gun, tickarc::best_aim(gun.shot(), enemy), enemy)
        .mean_shots()
        .value();
  };
  CHECK_THAT(shots({6, 8, 0}), tickarc::test::within(shots({0, 10, 0}), 1e-9));
}

TEST_CASE("a Splattershot at distance 10 splats as the top view says") {
  const auto splat = s3::time_to_splat(s3::weapon("splattershot", "11.2.0"), 0_deg,
                                       s3::standing_player({0, 10, 0}));
  CHECK(splat.by_shot[1] == 0);
  CHECK_THAT(splat.by_shot[2], within(0.859199, 5e-7));
  CHECK_THAT(splat.by_shot[3], within(0.125716, 5e-7));
  CHECK_THAT(splat.by_shot[4], within(0.013611, 5e-7));
  CHECK_THAT(splat.mean_shots().value_or(0), within(3.157516, 5e-7));
  CHECK(splat.fired[2] == 12);
  CHECK_THAT(splat.by_frame[17], within(0.859199, 5e-7));
}

TEST_CASE("time to splat with fall-off agrees with simulated bursts") {
  check_against_bursts(s3::weapon("splattershot"), 12_deg, 12.4,
                       {.frames_since_jump = 40, .burst_frames = 40});
  check_against_bursts(s3::weapon("heavy-splatling"), 6_deg, 20.4, {.charge = 0.67});
}

TEST_CASE("out of range, nobody is splatted") {
  const auto splat =
      s3::time_to_splat(s3::weapon("splattershot"), 5_deg, s3::standing_player({0, 30, 0}));
  CHECK(splat.survival == 1);
  CHECK_FALSE(splat.mean_frame());
}

TEST_CASE("published hit rates of version 8 are reproduced", "[data]") {
  const s3::weapon gal = older_weapon("ShooterGravity");
  const double edge = ta::trace(gal.shot(0_deg, {.muzzle_height = 5})).at(11).forward + 0.55;
  CHECK_THAT(edge, within(12.771, 5e-4));
  CHECK_THAT(top_view(gal.shot({}, {.shot = 1}).yaw_spread, edge) *
                 top_view(gal.shot({}, {.shot = 2}).yaw_spread, edge),
             within(0.69566, 1e-5));

  // 281 of 372 shots were counted in the game. The two reference figures take asin(x) to be x.
  const auto yaw = older_weapon("ShooterNormal").shot().yaw_spread;
  CHECK_THAT(top_view(yaw, 10.94), within(0.7590, 2e-4));
  CHECK_THAT(top_view(yaw, 11.49), within(0.7406, 2e-4));
  CHECK((top_view(yaw, 11.49) < 281.0 / 372 && 281.0 / 372 < top_view(yaw, 10.94)));
}

TEST_CASE("published figures of spread and damage are reproduced") {
  std::istringstream file(R"({"GameParameters": {
      "WeaponParam": {"$type": "spl__WeaponShooterParam", "Stand_DegSwerve": 6,
                      "Stand_DegBiasMin": 0.01, "Jump_DegSwerve": 12, "Jump_DegBiasMax": 0.4,
                      "Jump_DegBiasDecreaseStartFrame": 25, "Jump_DegBiasEndFrame": 70},
      "DamageParam": {"ValueMax": 360, "ValueMin": 180, "ReduceEndFrame": 40}}})");
  const s3::weapon launch = s3::read_weapon(file, "launch");
  const auto mean_yaw = [&](const s3::firing_state& state) {
    const auto yaw = launch.shot({}, state).yaw_spread;
    double sum = 0;
    for (int i = 0; i < 1000; ++i) sum += yaw.quantile(0.5 + (i + 0.5) / 2000).degrees();
    return sum / 1000;
  };
  CHECK_THAT(mean_yaw({.shot = 1}), within(0.785, 5e-4));
  CHECK_THAT(mean_yaw({.frames_since_jump = 0}), within(5.168, 5e-4));

  const auto fading = launch.shot({}, {.shot = 1, .frames_since_jump = 28}).yaw_spread;
  CHECK_THAT(fading.extent.degrees(), within(11.6, 1e-12));
  CHECK_THAT(fading.bias, within(0.374, 1e-12));
  CHECK((launch.damage(8) - launch.damage(24)) / 10.0 / 16 == 0.5625);
}
