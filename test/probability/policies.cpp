#include <cmath>
#include <memory>
#include <optional>
#include <random>

#include <tickarc/aim/fit_aim.hpp>
#include <tickarc/collision/approximations.hpp>
#include <tickarc/collision/sweep.hpp>
#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/probability.hpp>

#include "probability/scenes.hpp"
#include "support/catch.hpp"

// Policies as a user writes them, scalar and with no optional member, and scenes that only sampling
// can answer. The judge fires single shots through trace() and sweep().
namespace tickarc::test {
namespace {

struct headwind {
  static void step(flight_state& s) {
    s.forward_speed -= 0.04;
    s.up_speed -= 0.05;
    s.forward += s.forward_speed;
    s.up += s.up_speed;
  }
};

/// From 0 to 4 degrees, denser at the top.
struct lopsided {
  [[nodiscard]] static angle quantile(double share) { return degrees(4 * std::sqrt(share)); }
  [[nodiscard]] static double cdf(angle offset) {
    return std::pow(std::clamp(offset.degrees() / 4, 0.0, 1.0), 2);
  }
};

template <class Shot, class Shape>
double one_by_one(const Shot& fired, const Shape& body, const vec3& velocity, int shots) {
  std::mt19937_64 engine(5);
  const auto draw = [&](const auto& offsets) {
    return offsets.quantile(std::ldexp(static_cast<double>(engine() >> 12) + 0.5, -52));
  };
  int hits = 0;
  for (int i = 0; i < shots; ++i) {
    Shot one = fired;
    one.yaw = one.yaw + draw(fired.yaw_spread);
    one.yaw = one.yaw + draw(fired.aim_error);
    one.pitch = one.pitch + draw(fired.pitch_spread);
    one.pitch = one.pitch + draw(fired.aim_error);
    one.speed *= 1 + draw(fired.speed_spread);
    const auto points = trace(one);
    const auto relative = [&](std::size_t n) {
      return points[n].position - velocity * points[n].frame;
    };
    bool hit = false;
    for (std::size_t n = 1; n < points.size() && !hit; ++n) {
      hit = sweep(moving_sphere(relative(n - 1), relative(n), fired.radius), body).has_value();
    }
    hits += hit ? 1 : 0;
  }
  return static_cast<double>(hits) / shots;
}

struct taller_rule {
  template <class Shape>
  std::optional<double> first_contact(const moving_sphere& ball, Shape body) const {
    body.height += 3;
    return continuous::first_contact(ball, body);
  }
};

}  // namespace

TEST_CASE("a user's flight and spread work in every estimator") {
  // The wind turns the shot round and blows it back on to the target.
  const shot fired{.flight = headwind{},
                   .muzzle = {0, 0, 1},
                   .speed = 1.3,
                   .pitch = 40_deg,
                   .yaw = -2_deg,
                   .radius = 0.1,
                   .yaw_spread = lopsided{},
                   .pitch_spread = normal_spread{1_deg},
                   .speed_spread = uniform_spread{0.05},
                   .aim_error = uniform_spread{0_deg}};
  sphere ball{trace(fired).end()[-3].position, 0.3};
  ball.center.x = 0;
  const estimate exact = hit_probability(fired, ball);
  CHECK(exact.method == "quadrature");
  CHECK_THAT(exact.value, within(0.5, 0.4));
  CHECK_THAT(exact.value, within(one_by_one(fired, ball, {}, 20'000), 0.012));
  CHECK_THAT(hit_probability(fired, ball, sobol{.tolerance = 3e-3}).value,
             within(exact.value, 3e-3));
}

TEST_CASE("a moving target, a moving shooter and aim error agree with single shots") {
  game_shot heavy = splatoon3::weapon("heavy-splatling").shot(2_deg);
  heavy.yaw = 1_deg;
  heavy.inherited_velocity = {0.04, 0.1, 0.02};
  heavy.aim_error.sigma = 0.7_deg;
  const capsule enemy = splatoon3::standing_player({0, 19.5, 0});
  const vec3 velocity{0.09, -0.05, 0.03};
  const estimate found =
      hit_probability(heavy, moving{enemy, steady_path{velocity}}, automatic{.tolerance = 3e-3});
  CHECK(found.value > 0.2);
  CHECK_THAT(found.value, within(one_by_one(heavy, enemy, velocity, 20'000), 0.014));
}

TEST_CASE("a target moves in the only frame of a shot, and may then run off without bound") {
  game_shot fired{.muzzle = {0, 0, 1}, .speed = 2, .max_frames = 1};
  const moving enemy{capsule{{-1, 2, 0}, 0.1, 2},
                     [](int frame) { return vec3{std::exp2(2 * frame) / 3 - 1.0 / 3, 0, 0}; }};
  CHECK(hit_probability(fired, enemy, monte_carlo{}).value == 1);
  fired.max_frames = 600;
  CHECK(hit_probability(fired, enemy).value == 1);
}

TEST_CASE("a user's rule may be a template that suits only the target's kind of shape") {
  const shot<> fired{.muzzle = {0, 0, 1}, .speed = 2};
  const capsule low{{0, 10, 0}, 0.25, 0.5};
  const best_shot best = best_aim(fired, low, sobol<taller_rule>{.tolerance = 0.01});
  CHECK(best.probability.value == 1);
  CHECK(best.pitch > 0_deg);
}

TEST_CASE("a user's flight need not be one that can be copied") {
  struct owning_flight {
    std::unique_ptr<double> gravity = std::make_unique<double>(0.01);
    void step(flight_state& state) const {
      state.forward += state.forward_speed;
      state.up += state.up_speed;
      state.up_speed -= *gravity;
    }
  };
  shot<owning_flight> fired{.muzzle = {0, 0, 1}, .speed = 1, .pitch = 2_deg};
  const capsule body{{0, 10, 0}, 0.5, 2};
  CHECK(hit_probability(fired, body).value == 1);
  CHECK_THAT(reach(fired, body), within(102, 1));
  CHECK_THAT(fit_aim(fired, 1).to, within(95, 1));
  // Its frames cannot be added to, so the answer says that they may have run out.
  *fired.flight.gravity = 0;
  fired.speed = 0.01;
  CHECK(hit_probability(fired, body, monte_carlo{.samples = 100}).error == 1);
}

TEST_CASE("the discrete rule finds a shot that ends a frame on a box's far face") {
  const shot<> fired{.muzzle = {0, 0, 1}, .speed = 1, .max_frames = 30};
  const box slab{{0, 9.75, 1}, {1, 0.5, 2}};
  CHECK(hit_probability(fired, slab, monte_carlo<discrete>{.samples = 16}).value == 1);
}

TEST_CASE("a user's rule is asked about every frame, however far away") {
  struct from_afar {
    static std::optional<double> first_contact(const moving_sphere& ball, const capsule& body) {
      return length(ball.to - body.base) < 30 ? std::optional(1.0) : std::nullopt;
    }
  };
  const game_shot heavy = splatoon3::weapon("heavy-splatling").shot();
  CHECK(hit_probability(heavy, splatoon3::standing_player({0, 40, 0}),
                        monte_carlo{.samples = 100, .rule = from_afar{}})
            .value == 1);
}

}  // namespace tickarc::test
