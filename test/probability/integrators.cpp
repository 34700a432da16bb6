#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/probability.hpp>

#include "probability/reference.hpp"
#include "probability/scenes.hpp"
#include "support/catch.hpp"
#include "support/worst.hpp"

// The two integrators, on the kinds of roughness that a chance of a hit has.
namespace tickarc::test {
namespace {

/// A root at 0, and a kink somewhere else.
struct rough {
  double kink;

  [[nodiscard]] double operator()(double x) const {
    return (std::sqrt(x) + std::abs(x - kink)) / 2;
  }
  [[nodiscard]] double integral() const {
    return 1.0 / 3 + (kink * kink + (1 - kink) * (1 - kink)) / 4;
  }
};

detail::integral on_a_mesh(const rough& f, double budget) {
  detail::mesh_integrator sum(budget, false);
  sum.add(0, 1, true, false);
  return sum.run(
      [&](const detail::column& abscissas, const detail::column& /*widths*/) {
        std::vector<detail::integral> heights;
        for (const double x : abscissas) heights.push_back({.value = f(x)});
        return heights;
      },
      5000);
}

detail::integral in_panels(const rough& f, double budget) {
  detail::panel_integrator sum;
  sum.integrals.push_back({budget});
  sum.add(0, 0, 1, true, false);
  sum.run(
      [&](detail::column& values, const detail::column& /*parameters*/) {
        for (double& x : values) x = f(x);
      },
      {0}, 2000);
  return sum.integrals.front();
}

}  // namespace

TEST_CASE("a kink that is not announced is integrated within the budget, wherever it lies") {
  constexpr int places = 500;
  for (const double budget : {1e-4, 1e-6, 1e-9}) {
    for (const auto integrate : {on_a_mesh, in_panels}) {
      int met = 0;
      double worst = 0;
      for (int i = 1; i <= places; ++i) {
        const rough f{std::fmod(i * std::numbers::phi, 1.0)};
        const detail::integral found = integrate(f, budget);
        const double error = std::abs(found.value - f.integral());
        met += error <= budget && found.error() <= budget ? 1 : 0;
        worst = worse(worst, error / budget);
      }
      CAPTURE(budget, met, worst, integrate == on_a_mesh);
      CHECK(met >= 0.99 * places);
    }
  }
}

TEST_CASE(
    "every Clenshaw-Curtis rule is exact to its degree, and holds the rule of half its size") {
  for (std::size_t cells = 2; cells <= detail::chebyshev_rule::most_cells; ++cells) {
    CAPTURE(cells);
    const auto& rule = detail::chebyshev_rule::with(cells);
    const auto degree = static_cast<double>(cells);
    double sum = 0;
    for (std::size_t i = 0; i <= cells; ++i)
      sum += rule.weights[i][0] * std::pow(rule.where[i], degree);
    CHECK_THAT(sum, within(1 / (degree + 1), 1e-14));
    if (cells % 2 != 0) continue;
    const auto& half = detail::chebyshev_rule::with(cells / 2);
    for (std::size_t i = 0; i < half.size(); ++i)
      CHECK_THAT(rule.where[i], within(half.where[i], 1e-15));
  }
}

TEST_CASE("splatlings meet 1e-6 where their flights have the most kinks, at the end of range") {
  for (const char* name : {"mini-splatling", "hydra-splatling", "ballpoint-splatling"}) {
    game_shot fired = splatoon3::weapon(name).shot();
    const double range = max_range(fired, 0.825).value().distance;
    const capsule enemy = splatoon3::standing_player({0, range - 0.5, 0});
    fired.pitch = best_aim(fired, enemy).pitch;
    const estimate found = hit_probability(fired, enemy, quadrature{.tolerance = 1e-6});
    CAPTURE(name);
    CHECK(found.converged);
    CHECK_THAT(found.value, within(reference_probability(fired, enemy, 2e-8, 32), found.error));
  }
}

TEST_CASE("the error at 1e-6 covers the ripple that whole frames leave in the chance") {
  const std::array names{"heavy-splatling", "mini-splatling", "hydra-splatling"};
  for (std::size_t i = 0; i < 45; ++i) {
    const auto scattered = [&](double step) { return std::fmod(step * static_cast<double>(i), 1); };
    const game_shot fired =
        splatoon3::weapon(names.at(i % 3)).shot(degrees(5 * scattered(std::numbers::phi)));
    const double distance =
        max_range(fired, 0.825).value().distance - 3 * scattered(std::numbers::sqrt2);
    const capsule enemy = splatoon3::standing_player({0, distance, 0});
    const estimate found = hit_probability(fired, enemy, quadrature{.tolerance = 1e-6});
    const estimate finer = hit_probability(fired, enemy, quadrature{.tolerance = 5e-8});
    CAPTURE(i);
    CHECK(found.converged);
    CHECK_THAT(found.value, within(finer.value, found.error + finer.error));
  }
}

}  // namespace tickarc::test
