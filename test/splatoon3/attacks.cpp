#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <tickarc/combat/duel.hpp>
#include <tickarc/games/splatoon3/engagement.hpp>
#include <tickarc/games/splatoon3/read.hpp>
#include <tickarc/games/splatoon3/skill.hpp>

#include "splatoon3/plain_fight.hpp"
#include "support/catch.hpp"
#include "support/worst.hpp"

namespace tickarc::splatoon3 {
namespace {

using test::mentions;
using test::within;

const automatic<> rough{.tolerance = 2e-3};

/// Four standard errors of a share of so many trials, and the estimator's own tolerance.
double margin(double chance, int trials) {
  return 4 * std::sqrt(std::max(chance * (1 - chance), 0.0) / trials) + 6e-3;
}

/// One side of a fight between average players, as the library and the plain simulation see it.
struct side {
  static constexpr skill human = skills[2];
  situation asked;
  engagement player;
  std::pair<aimed_shot, kill_distribution> fired;
  test::plain::attacker plain;

  side(const char* name, double distance, int burst_frames)
      : asked{.state = {.burst_frames = burst_frames, .aim_error = human.aim_error},
              .target = {.strafe = 0.06, .turn_every = 30},
              .maximize = aim_goal::mean_damage,
              .lead_delay = human.lead_delay},
        player(weapon(name), asked, rough),
        fired(player.fire(distance)),
        plain(player.weapon(),
              {distance, fired.first.aim().pitch->degrees(), fired.first.aim().yaw.degrees(),
               human.aim_error.degrees(), 0.06, 30, human.lead_delay},
              1) {}
};

}  // namespace

TEST_CASE("a plain simulation agrees with the time to a splat, in every class") {
  constexpr int trials = 600;
  const auto [name, distance, burst_frames] =
      GENERATE(table<const char*, double, int>({{"splattershot", 9, 40},
                                                {"blaster", 10, 101},
                                                {"splat-dualies", 9, 40},
                                                {"mini-splatling", 12, 1},
                                                {"splat-charger", 15, 70},
                                                {"dread-wringer", 14, 90},
                                                {"splat-brella", 8, 60},
                                                {"reef-lux", 9, 100},
                                                {"splat-roller", 9.5, 90},
                                                {"inkbrush", 7, 40},
                                                {"stamper", 2.4, 60},
                                                {"wiper", 12, 70}}));
  INFO(name);
  side one(name, distance, burst_frames);
  const kill_distribution& kill = one.fired.second;
  REQUIRE(kill.survival < 0.9);
  std::vector<int> frames(400);
  for (int n = 0; n < trials; ++n) {
    if (const auto splat = one.plain.burst(kill.fired)) ++frames.at(splat->frame);
  }
  double expected = 0;
  double seen = 0;
  double worst = 0;
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    expected += frame < kill.by_frame.size() ? kill.by_frame[frame] : 0;
    seen += static_cast<double>(frames[frame]) / trials;
    worst = test::worse(worst, std::abs(seen - expected) / margin(expected, trials));
  }
  CHECK(worst < 1);
  CHECK_THAT(expected, within(1 - kill.survival, 1e-9));
}

TEST_CASE("a plain simulation agrees with a fight, with start-up and reactions") {
  constexpr int trials = 1500;
  side first("range-blaster", 8, 130);
  side second("splattershot", 8, 130);
  const int lag = first.player.weapon().startup() - second.player.weapon().startup();
  const double spread = std::numbers::sqrt2 * side::human.reaction;
  const duel_odds odds = noisy_duel(first.fired.second, second.fired.second, -lag, spread);

  std::mt19937_64 random(2);
  std::normal_distribution<double> reaction(0, side::human.reaction);
  double wins = 0;
  double losses = 0;
  for (int n = 0; n < trials; ++n) {
    const auto late = static_cast<int>(std::lround(lag + reaction(random) - reaction(random)));
    const auto ours = first.plain.burst(first.fired.second.fired);
    const auto theirs = second.plain.burst(second.fired.second.fired);
    wins += ours && (!theirs || ours->frame + late <= theirs->fired) ? 1 : 0;
    losses += theirs && (!ours || theirs->frame <= ours->fired + late) ? 1 : 0;
  }
  CHECK_THAT(wins / trials, within(odds.win, margin(odds.win, trials)));
  CHECK_THAT(losses / trials, within(odds.lose, margin(odds.lose, trials)));
  CHECK(std::min(odds.win, odds.lose) > 0.1);
}

TEST_CASE("integrating projectiles one by one agrees with sampling whole attacks") {
  const auto [name, distance] = GENERATE(table<const char*, double>(
      {{"splat-brella", 11.5}, {"carbon-roller", 9}, {"octobrush", 10}, {"tri-slosher", 7}}));
  INFO(name);
  const situation asked{.target = {.strafe = name[0] == 't' ? 0.12 : 0, .health = 250},
                        .aim = aim_method::fixed,
                        .pitch = degrees(2)};
  const engagement exact(weapon(name), asked);
  // An aim error that moves nothing still has whole attacks sampled.
  situation shaken = asked;
  shaken.state.aim_error = degrees(1e-9);
  const engagement sampled(weapon(name), shaken, rough);
  const damage_odds a = exact.damage(exact.hit(distance)).value();
  const damage_odds b = sampled.damage(sampled.hit(distance)).value();
  CHECK((a.mean_damage.method == "quadrature" && b.mean_damage.method == "sobol"));
  CHECK(a.mean_damage.converged);
  CHECK(a.mean_damage.value > 10);
  for (const auto which :
       {&damage_odds::any_damage, &damage_odds::mean_damage, &damage_odds::one_shot}) {
    CHECK_THAT((a.*which).value, within((b.*which).value, (a.*which).error + (b.*which).error));
  }
  CHECK_THAT(exact.splat(distance).mean_frame().value(),
             within(sampled.splat(distance).mean_frame().value(), 0.3));
}

TEST_CASE("a blast counts where a bullet falls short, unless only direct hits are asked for") {
  const weapon blaster("blaster");
  const engagement whole(blaster);
  const aimed_shot aimed = whole.hit(12.5);
  CHECK(aimed.chance()->value == 0);
  // The bullet bursts in its 13th frame, and this is how near to the body that can be.
  double gap = 100;
  for (double pitch = -10; pitch < 15; pitch += 0.05) {
    const vec3 end = trace(blaster.shot(degrees(pitch))).back().position;
    if (end.z > 0.21)
      gap = std::min(gap, std::hypot(12.5 - end.y, end.z - std::clamp(end.z, 0.35, 1.3)) - 0.35);
  }
  CHECK_THAT(whole.damage(aimed)->mean_damage.value, within(blaster.blast_damage(gap), 1));
  CHECK(whole.splat(aimed).mean_frame() == 50 + 13);
  CHECK(engagement(blaster, {.blasts = false}).splat(12.5).survival == 1);
}

TEST_CASE("a shooter's mean damage weighs each frame's") {
  const weapon heavy("heavy-splatling");
  const engagement player(
      heavy, {.target = {.health = 250}, .aim = aim_method::fixed, .pitch = degrees(4)});
  const auto by_frame =
      hit_probability_by_frame(heavy.shot(degrees(4)), standing_player({0, 20, 0}));
  double mean = 0;
  double lethal = 0;
  for (int frame = 1; frame < std::ssize(by_frame); ++frame) {
    mean += by_frame[frame] * heavy.damage(frame);
    lethal += heavy.damage(frame) >= 250 ? by_frame[frame] : 0;
  }
  const damage_odds odds = player.damage(player.hit(20)).value();
  CHECK_THAT(odds.mean_damage.value, within(mean, 0.1));
  CHECK_THAT(odds.one_shot.value, within(lethal, 2e-4));
}

TEST_CASE("a charger with aim error has the closed form of its window") {
  // A tall post is hit whatever the pitch, within the yaws that its width and the bullet's allow.
  const engagement player(weapon("splat-charger"),
                          {.state = {.muzzle_height = 10, .aim_error = degrees(1)},
                           .target = {.form = player_form::cylinder, .height = 20},
                           .aim = aim_method::fixed});
  const double window = radians(std::asin((0.35 + 0.125) / 20)).degrees();
  CHECK_THAT(player.hit(20).chance()->value, within(std::erf(window / std::numbers::sqrt2), 2e-4));
  CHECK(player.hit(1).chance()->value == 1);
}

TEST_CASE("best aim is as good as a scan of every pitch") {
  const auto [name, distance, goal] =
      GENERATE(table<const char*, double, aim_goal>({{"tenta-brella", 9.5, aim_goal::one_shot},
                                                     {"explosher", 15, aim_goal::mean_damage},
                                                     {"inkbrush", 8.7, aim_goal::hit},
                                                     {"burst-bomb", 12, aim_goal::mean_damage}}));
  INFO(name);
  const engagement player(weapon(name), {.maximize = goal}, rough);
  const auto worth = [&, wanted = goal](const aimed_shot& at) {
    const damage_odds odds = player.damage(at).value();
    if (wanted == aim_goal::mean_damage) return odds.mean_damage.value / 1000;
    return wanted == aim_goal::hit ? at.chance()->value : odds.one_shot.value;
  };
  double best = 0;
  for (double pitch = -15; pitch <= 15; pitch += 0.5) {
    best = std::max(best, worth(player.hit(distance, {.pitch = degrees(pitch)})));
  }
  CHECK(best > 0);
  CHECK(worth(player.hit(distance)) > best - 0.01);
}

TEST_CASE("best aim tells a sure splat from a nearly sure one on a higher arc") {
  const engagement player(weapon("flingza-roller").in_mode("horizontal"),
                          {.target = {.form = player_form::swimming},
                           .max_pitch = degrees(45),
                           .maximize = aim_goal::one_shot},
                          rough);
  // At 15 degrees it is 0.982.
  REQUIRE(player.damage(player.hit(7.533, {.pitch = degrees(0.8)}))->one_shot.value > 0.999);
  CHECK(player.damage(player.hit(7.533))->one_shot.value > 0.997);
}

TEST_CASE("the usual cap gives way to a target above it, and the range to one who approaches") {
  const weapon gun("splattershot");
  CHECK(engagement(gun, {.target = {.elevation = 3}}).hit(4).chance()->value == 1);
  CHECK(engagement(gun, {.target = {.elevation = 3}, .max_pitch = degrees(15)})
            .hit(4)
            .chance()
            ->value == 0);
  const engagement closing(gun, {.target = {.approach = 0.2}});
  CHECK(closing.hit(closing.reach() - 1).chance()->value > 0.2);
  CHECK(closing.hit(closing.reach() + 0.01).chance()->value == 0);
}

TEST_CASE("centre aim leads a target for a weapon with no shot") {
  const engagement player(weapon("slosher"), {.target = {.strafe = 0.1, .approach = 0.05}});
  const auto paths = player.paths(player.center(10));
  const auto path = std::ranges::find(paths, true, &projectile_path::leads)->points;
  double nearest = 100;
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (double share = 0; share <= 1; share += 0.001) {
      const double time = std::lerp(path[i - 1].frame, path[i].frame, share);
      const vec3 at = path[i - 1].position + (path[i].position - path[i - 1].position) * share;
      nearest = std::min(nearest, length(at - vec3{0.1 * time, 10 - 0.05 * time, 0.825}));
    }
  }
  CHECK(nearest < 2e-3);
  CHECK(!player.center(40).pitch);
}

TEST_CASE("turning round helps a target only against a shooter who cannot foresee it") {
  const auto chance = [](const opponent& who) {
    const situation asked{.target = who, .lead_delay = 13};
    return engagement(weapon("splattershot"), asked, rough).hit(9).chance()->value;
  };
  const double standing = chance({});
  CHECK(chance({.strafe = 0.072, .turn_every = 30}) < standing - 0.2);
  CHECK_THAT(chance({.strafe = 0.072, .turn_every = 1e6}), within(chance({.strafe = 0.072}), 0.01));
}

TEST_CASE("best aim finds the highest of the steps that a dodge makes") {
  const situation asked{.target = {.strafe = 0.1, .turn_every = 30}, .lead_delay = 12};
  const engagement bow(weapon("tri-stringer").in_mode("tap"), asked, automatic{1e-3});
  double scanned = 0;
  for (int quarter = -56; quarter <= 0; ++quarter) {
    const aim_solution aim{degrees(-3), degrees(quarter / 4.0)};
    scanned = std::max(scanned, bow.hit(8, aim).chance()->value);
  }
  CHECK(bow.hit(8).chance()->value > scanned - 4e-3);
}

TEST_CASE("bombs burst as far as they are modelled") {
  const situation guarded{.target = {.sub_resistance = 57}, .aim = aim_method::fixed};
  const engagement splat(weapon("splat-bomb"), guarded);
  const trace_point landing = splat.paths().front().points.back();
  CHECK_THAT(splat.damage(splat.hit(landing.forward + 6))->mean_damage.value, within(150, 1e-9));
  CHECK(splat.splat(landing.forward + 3).mean_frame() == std::ceil(landing.frame) + 60);
  const engagement burst(weapon("burst-bomb"));
  CHECK(burst.damage(burst.hit(6))->mean_damage.value == 600);
  CHECK_THROWS_WITH(engagement(weapon("suction-bomb")).splat(8), mentions("fuse"));
  CHECK_THROWS_WITH(engagement(weapon("torpedo")).hit(8), mentions("not modelled"));
}

TEST_CASE("a path has its radius against players, and only bubbles bounce") {
  const weapon gun("splattershot", "11.2.0");
  REQUIRE(gun.shot().radius != gun.shot().floor_radius);
  CHECK(engagement(gun).paths({.pitch = degrees(0)}).at(0).radius == gun.shot().radius);
  CHECK(weapon("bloblobber").bounces());
  CHECK_FALSE(weapon("slosher").bounces());
}

TEST_CASE("a file's backhand swing and its steep drops are flown as they are") {
  const auto with_units = [](const std::string& group, const std::string& units) {
    std::istringstream text(R"({"GameParameters": {")" + group + R"(": {"Unit": [)" + units +
                            "]}}}");
    return read_weapon(text, "test.json");
  };
  // Its first drop falls short on either swing, and its second goes straight on every other.
  const weapon brush = with_units("SwingUnitGroupParam", R"({"SpawnSpeedBase": 0.01},
      {"SpawnSpeedBase": 2, "SpawnRotateYDegree": 20, "SpawnRotateYDegreeRightToLeft": -20})");
  CHECK(engagement(brush, {.aim = aim_method::fixed}).splat(8).mean_shots() == 9);

  const weapon roller = with_units("WideSwingUnitGroupParam",
                                   R"({"SpawnSpeedBase": 2, "SpawnRotateXDegreeBase": 88})");
  CHECK(engagement(roller).hit(18, {.pitch = degrees(-88)}).chance().value().value == 1);
}

}  // namespace tickarc::splatoon3
