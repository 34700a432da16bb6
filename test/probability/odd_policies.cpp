#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <vector>

#include <tickarc/aim.hpp>
#include <tickarc/flight.hpp>
#include <tickarc/probability.hpp>

#include "support/catch.hpp"

// Legal policies that lack what all of the library's own have, and broken ones.
namespace tickarc::test {
namespace {

using namespace literals;

/// Changes the speeds, and then moves.
struct steered {
  std::function<void(flight_state&)> steer;
  int straight_frames = 0;

  [[nodiscard]] static bool steady() { return true; }
  void step(flight_state& s) const {
    steer(s);
    s.forward += s.forward_speed;
    s.up += s.up_speed;
  }
};

/// In degrees.
struct curved {
  std::function<double(double)> offset = [](double) { return 0.0; };
  std::function<double(double)> share = [](double x) { return x < 0 ? 0.0 : 1.0; };

  [[nodiscard]] angle quantile(double p) const { return degrees(offset(p)); }
  [[nodiscard]] double cdf(angle x) const { return share(x.degrees()); }
};

/// Its cdf is not clamped.
curved between(double low, double high) {
  return {[=](double p) { return low + (high - low) * p; },
          [=](double x) { return (x - low) / (high - low); }};
}

using odd_shot = shot<steered, curved, curved, uniform_spread<double>>;

odd_shot falling() {
  return {.flight = {[](flight_state& s) { s.up_speed -= 0.01; }}, .muzzle = {0, 0, 1}, .speed = 1};
}

/// Gravity begins after a quarter of a second, which float reaches a frame sooner than double.
struct timed_drop {
  static constexpr bool vectorized = true;

  template <lane V>
  void step(basic_flight_state<V>& s) const {
    using detail::select;
    s.phase += detail::splat<V>(1.0 / 60);
    s.up_speed -= select(s.phase >= detail::splat<V>(0.25), detail::splat<V>(0.05), V(0));
    s.forward += s.forward_speed;
    s.up += s.up_speed;
  }
};

struct late_rule {
  double fraction;

  [[nodiscard]] std::optional<double> first_contact(const moving_sphere& ball,
                                                    const sphere& body) const {
    return continuous::first_contact(ball, body) ? std::optional(fraction) : std::nullopt;
  }
};

struct lost_fitter {
  [[nodiscard]] static auto fit(const aim_table& /*table*/) {
    return [](double /*distance*/) { return degrees(std::nan("")); };
  }
};

}  // namespace

TEST_CASE("a flight may keep a timer while it flies straight") {
  odd_shot fired = falling();
  fired.flight = {[](flight_state& s) { s.up_speed -= ++s.phase > 8 ? 0.01 : 0; }, 8};
  const sphere ball{trace(fired).at(16).position, 0.1};
  CHECK(hit_probability(fired, ball).value == 1);
  CHECK(hit_probability_by_frame(fired, ball).at(16) == 1);

  fired.pitch = 5_deg;
  fired.flight.steer = [](flight_state& s) {
    if (s.frame == 0) s.phase = s.up_speed;
    if (s.frame >= 8) s.up_speed -= s.phase / 4;
  };
  CHECK(hit_probability(fired, sphere{trace(fired).at(16).position, 0.1}).value == 1);
}

TEST_CASE("a timer in a vectorized flight fires in the same frame for a sampler") {
  const shot fired{.flight = timed_drop{},
                   .muzzle = {0, 0, 10},
                   .speed = 1.5,
                   .yaw_spread = uniform_spread{0.2_deg}};
  const sphere ball{trace(fired).at(30).position, 0.3};
  CHECK(hit_probability(fired, ball, monte_carlo{.samples = 10'000}).value == 1);
}

TEST_CASE("a steady flight may rise and fall many times") {
  const odd_shot wave{.flight = {[](flight_state& s) { s.up_speed -= 0.1131386 * (s.up - 3); }},
                      .muzzle = {0, 0, 3},
                      .speed = 1.5,
                      .pitch = 14_deg,
                      .max_frames = 100,
                      .yaw_spread = between(-1, 1),
                      .pitch_spread = between(-3, 3),
                      .speed_spread = {0.2}};
  const sphere ball{{0, 89, 3.3}, 0.3};
  const estimate truth = hit_probability(wave, ball, sobol{1e-3});
  const estimate found = hit_probability(wave, ball, quadrature{1e-3});
  CHECK_THAT(found.value, within(truth.value, truth.error + found.error));
}

TEST_CASE("a flight that turns back after the default frames is aimed, and reaches behind") {
  odd_shot fired{.flight = {[](flight_state& s) {
                   if (s.frame == 700) s.forward_speed *= -1, s.up_speed = -0.001;
                 }},
                 .muzzle = {0, 0, 1.5},
                 .speed = 0.1,
                 .pitch = 10_deg,
                 .max_frames = 3000,
                 .min_pitch = 5_deg,
                 .max_pitch = 15_deg};
  const auto points = trace(fired);
  CHECK(reach(fired, sphere{}) >= -points.back().position.y);
  fired.max_frames = 600;
  const intercepts found = solve_aim(fired, points.at(1300).position);
  CHECK(std::ranges::any_of(
      found, [](const intercept& one) { return std::abs(one.pitch().degrees() - 10) < 1e-6; }));
}

TEST_CASE("reach allows for a slower launch that goes further") {
  odd_shot fired = falling();
  fired.flight = {[](flight_state& s) { s.up_speed -= 0.01 * std::pow(s.forward_speed, 4); }};
  fired.min_pitch = fired.max_pitch = 0_deg;
  fired.speed_spread = {0.3};
  odd_shot slowest = fired;
  slowest.speed = 0.7;
  CHECK_THAT(reach(fired, sphere{}), within(trace(slowest).back().forward, 1e-6));
}

TEST_CASE("a drag that divides by the speed bears a spread that reaches no speed") {
  const shot fired{.flight = steered{[](flight_state& s) {
                     const double speed = std::hypot(s.forward_speed, s.up_speed);
                     s.forward_speed -= 0.01 * speed * speed * s.forward_speed / speed;
                   }},
                   .muzzle = {0, 0, 1},
                   .speed = 1,
                   .max_frames = 100,
                   .speed_spread = normal_spread{0.15}};
  CHECK(hit_probability(fired, sphere{{0, 10, 1}, 0.5}).value > 0.999);
  CHECK(reach(fired, sphere{}) > 50);
}

TEST_CASE("a cdf need hold only within its spread") {
  odd_shot fired = falling();
  fired.yaw_spread = between(0, 4);
  const vec3 spot = trace(fired).at(10).position;
  // The post is tall, so the shots that hit it are those within its half angle.
  const cylinder post{{0, spot.y, 0}, spot.y * std::sin(degrees(1).radians()), 9};
  CHECK_THAT(hit_probability(fired, post).value, within(0.25, 1e-9));
}

TEST_CASE("a spread of pitch that picks from a list is sampled, or said not to converge") {
  odd_shot fired = falling();
  fired.pitch_spread = {[](double p) { return std::floor(5 * p); },
                        [](double x) { return (std::floor(x) + 1) / 5; }};
  const sphere ball{trace(fired).at(10).position, 0.05};
  const estimate found = hit_probability(fired, ball, automatic{1e-3});
  CHECK(found.method != "quadrature");
  CHECK_THAT(found.value, within(0.2, found.error));
  CHECK_FALSE(hit_probability(fired, ball, quadrature{}).converged);

  // One that is only clamped at its ends is no list.
  fired.pitch_spread = {[](double p) { return std::clamp(5 * p - 2.5, -2.0, 2.0); },
                        [](double x) { return x < 2 ? (x + 2.5) / 5 : 1; }};
  CHECK(hit_probability(fired, ball).method == "quadrature");
}

TEST_CASE("best aim lays the densest part of a pitch spread on the target, wherever that is") {
  const auto best_of = [](odd_shot fired, const curved& spread, const sphere& ball) {
    fired.pitch_spread = spread;
    return best_aim(fired, ball, automatic{1e-3}).probability.value;
  };
  // Pareto's spread is densest at 0, so the best aim is the lowest that hits.
  const curved pareto{[](double p) { return std::pow(1 - p, -1 / 3.2) - 1; },
                      [](double x) { return 1 - std::pow(1 + x, -3.2); }};
  odd_shot straight = falling();
  straight.flight = {[](flight_state&) {}};
  straight.max_frames = 30;
  const double width = 2 * radians(std::asin(0.01)).degrees();
  CHECK_THAT(best_of(straight, pareto, {{0, 20, 1}, 0.2}), within(pareto.share(width), 3e-3));

  // Every shot is tipped past the vertical, so only an aim that faces away hits.
  odd_shot steep = falling();
  steep.min_pitch = 80_deg;
  CHECK(best_of(steep, between(20, 30), {{0, 70, 5}, 5}) > 0.46);

  const shot two_ways{.flight = affine_flight{0.01},
                      .muzzle = {0, 0, 1},
                      .speed = 1,
                      .pitch_spread = power_spread{20_deg, 1.0}};
  CHECK_THAT(best_aim(two_ways, sphere{{0, 50, 0.2}, 0.005}).probability.value, within(0.5, 1e-3));
}

TEST_CASE("a policy that gives NaN is refused") {
  const sphere ball{{0, 10, 0.5}, 0.3};
  odd_shot lost = falling();
  lost.flight = {[](flight_state& s) { s.up_speed = s.frame == 3 ? std::nan("") : 0; }};
  CHECK_THROWS_WITH(hit_probability(lost, ball), mentions("flight"));
  CHECK_THROWS_WITH(hit_probability(lost, ball, monte_carlo{}), mentions("flight"));

  odd_shot gapped = falling();
  gapped.pitch_spread.offset = [](double p) { return p > 0.1 && p < 0.9 ? std::nan("") : p; };
  CHECK_THROWS_WITH(hit_probability(gapped, ball), mentions("spread"));
  CHECK_THROWS_WITH(hit_probability(gapped, ball, sobol{}), mentions("spread"));

  gapped.pitch_spread = {between(-9, 9).offset, [](double) { return std::nan(""); }};
  CHECK_THROWS_WITH(hit_probability(gapped, ball), mentions("cdf"));

  CHECK_THROWS_WITH(fit_aim(falling(), 0.5, lost_fitter{}), mentions("fitter"));

  const tickarc::scene where{{{"ball", ball}}};
  const auto under = [&](double fraction) {
    return hit_probability(falling(), where, sobol<late_rule>{.rule = {fraction}}).value;
  };
  CHECK(under(1.0000001) == 1);
  CHECK_THROWS_WITH(under(std::nan("")), mentions("rule"));
}

}  // namespace tickarc::test
