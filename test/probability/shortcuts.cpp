#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <variant>
#include <vector>

#include <tickarc/collision/approximations.hpp>
#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/probability.hpp>

#include "probability/scenes.hpp"
#include "support/catch.hpp"
#include "support/property.hpp"

// What the samplers do for speed alone must change no answer.
namespace tickarc::test {
namespace {

/// A rule as a user's own, which the samplers show every leg of every flight.
template <class Rule>
struct unaided {
  template <class Shape>
  static std::optional<double> first_contact(const moving_sphere& ball, const Shape& body) {
    return Rule::first_contact(ball, body);
  }
};

template <class Rule, class Target>
bool is_open_and_alike(const game_shot& fired, const Target& body) {
  const auto share = [&]<class Asked>(Asked /*rule*/) {
    return hit_probability(fired, body, monte_carlo<Asked, native_lane<double>>{.samples = 701})
        .value;
  };
  const double expected = share(unaided<Rule>{});
  CHECK(share(Rule{}) == expected);
  return expected > 0 && expected < 1;
}

}  // namespace

TEST_CASE("the legs that are settled without the rule are settled as it would", "[scenes]") {
  const std::uint64_t count = survey_size(200);
  std::uint64_t open = 0;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    scene made = random_scene(seed);
    if (seed % 5 == 0) made.shot.floor = 0.09;  // So that it cuts through a low target.
    if (seed % 7 == 0) made.shot.max_frames = 1 + static_cast<int>(seed % 12);
    const auto round =
        std::visit([](const auto& body) { return detail::as_rounded(body); }, made.body);
    const auto ask = [&]<class Rule>(Rule /*rule*/, const auto& body) {
      open += is_open_and_alike<Rule>(made.shot, body) ? 1 : 0;
      open += is_open_and_alike<Rule>(made.shot, moving{body, random_path(seed)}) ? 1 : 0;
    };
    ask(continuous{}, cylinder{round.origin, round.radius + round.rounding, round.height});
    ask(continuous{}, capsule{round.origin, 0.3, 0.6 + round.height});
    ask(interpolated{}, cylinder{round.origin, 0.3, round.height});
    ask(two_plane{}, cylinder{round.origin, 0.3, round.height});
  }
  CHECK(open > 3 * count);
}

TEST_CASE("sorted shots scatter from seed to seed as independent ones do") {
  const game_shot heavy = splatoon3::weapon("heavy-splatling").shot(3_deg);
  const capsule enemy = splatoon3::standing_player({0, 20, 0});
  const double truth = hit_probability(heavy, enemy).value;
  constexpr int seeds = 600;
  constexpr std::uint64_t samples = 4100;
  double sum = 0;
  double squares = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const double found =
        hit_probability(heavy, enemy, monte_carlo{.samples = samples, .seed = seed}).value;
    const double score = (found - truth) / std::sqrt(truth * (1 - truth) / samples);
    sum += score;
    squares += score * score;
  }
  // Four standard errors each.
  CHECK_THAT(sum / seeds, within(0, 4 / std::sqrt(seeds)));
  CHECK_THAT(squares / seeds, within(1, 4 * std::sqrt(2.0 / seeds)));
}

TEST_CASE("sorted draws fill a grid as independent ones do, in any number of dimensions") {
  constexpr std::uint32_t shots = 65'536;
  constexpr std::size_t cells = 4096;
  for (const std::size_t dimensions : {1U, 2U, 3U, 4U}) {
    detail::sorted_draws order(shots, dimensions, dimensions);
    const std::size_t width = 12 / dimensions;
    std::vector<double> counts(cells);
    for (std::uint32_t first = 0; first < shots; first += detail::block_size) {
      detail::bit_block bits{};
      for (std::size_t d = 0; d < dimensions; ++d)
        detail::fill_random(bits[d], detail::derive_key(0, first + d));
      order.lead(bits, detail::block_size);
      for (std::size_t i = 0; i < detail::block_size; ++i) {
        std::size_t cell = 0;
        for (std::size_t d = 0; d < dimensions; ++d)
          cell = cell << width | bits[d][i] >> (32 - width);
        ++counts[cell];
      }
    }
    constexpr double mean = double{shots} / cells;
    double chi_squared = 0;
    for (const double count : counts) chi_squared += (count - mean) * (count - mean) / mean;
    CAPTURE(dimensions);
    CHECK_THAT(chi_squared, within(cells - 1, 4 * std::sqrt(2.0 * cells)));
  }
}

TEMPLATE_TEST_CASE("a batch's sines and cosines are the standard library's", "", float, double) {
  REQUIRE(rc::check([] {
    using batch = native_lane<TestType>;
    // The series gives way at half a radian.
    const std::array sizes{0.5, real(0.45, 0.55), magnitude(1e-9, 4)};
    const auto x = static_cast<TestType>(sizes.at(integer(0, 2)) * (2 * integer(0, 1) - 1));
    const auto [sine, cosine] = detail::sine_and_cosine(batch(x));
    const double allowed = 2 * std::numeric_limits<TestType>::epsilon();
    RC_ASSERT(std::abs(detail::lanes_of(sine).back() - std::sin(double{x})) <=
              allowed * std::abs(x));
    RC_ASSERT(std::abs(detail::lanes_of(cosine).back() - std::cos(double{x})) <= allowed);
  }));
}

}  // namespace tickarc::test
