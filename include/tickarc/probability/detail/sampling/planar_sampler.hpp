#pragma once

#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>

#include <tickarc/core/simd.hpp>
#include <tickarc/numeric/random_bits.hpp>
#include <tickarc/probability/detail/arrival.hpp>
#include <tickarc/probability/detail/sampling/planar_hit_test.hpp>
#include <tickarc/probability/estimate.hpp>
#include <tickarc/scene/detail/offsets.hpp>
#include <tickarc/scene/detail/track.hpp>

// Turns random bits into shots, flies them and counts the hits. Both samplers run on this.
namespace tickarc::detail {

struct hit_counter {
  std::size_t dimensions = 0;  ///< How many of the shot's offsets vary.
  double rounding = 0;         ///< An allowance for the bias of the lane type's arithmetic.
  std::function<unsigned(const bit_block&, std::size_t shots)> count_hits;
};

/// The shot must outlive it.
template <lane V, any_shot Shot, solid Shape, intersector<Shape> Rule>
class planar_sampler {
 public:
  planar_sampler(const Shot& fired, const Shape& shape, const track& moves, Rule rule)
      : shot_(&fired),
        hit_test_(fired, shape, moves, rule,
                  fired.speed * (1 + greater(speed_.high(), 0.0)) + length(inherited_)) {}

  [[nodiscard]] std::size_t dimensions() const noexcept {
    return std::size_t{varies(yaw_)} + varies(pitch_) + varies(speed_) + 2 * varies(error_);
  }

  unsigned operator()(const bit_block& bits, std::size_t shots) const {
    column yaw;
    column pitch;
    column speed;
    yaw.fill(static_cast<T>(shot_->yaw.radians()));
    pitch.fill(static_cast<T>(shot_->pitch.radians()));
    speed.fill(1);
    std::size_t dimension = 0;
    const auto perturb = [&](column& values, const auto& offsets) {
      if (varies(offsets)) {
        add_draws(values, offsets, bits[dimension++], shots);
      } else {
        for (T& value : values) value += static_cast<T>(offsets.low());
      }
    };
    perturb(speed, speed_);
    perturb(pitch, pitch_);
    perturb(yaw, yaw_);
    perturb(yaw, error_);
    perturb(pitch, error_);

    std::array<launch<V>, block_size / lane_count<V>> storage;
    const auto starts = std::span(storage).first((shots + lane_count<V> - 1) / lane_count<V>);
    launch_all(speed, pitch, yaw, starts);
    column hits;
    hit_test_(starts, hits.data());
    unsigned count = 0;
    for (std::size_t i = 0; i < shots; ++i) count += hits[i] > 0 ? 1 : 0;
    return count;
  }

 private:
  using T = scalar_of<V>;
  using column = std::array<T, block_size>;

  template <class Offsets>
  TICKARC_DETAIL_KERNEL static void add_draws(column& values, const Offsets offsets,
                                              const bit_column& bits, std::size_t shots) {
    // The middle of one of 2^kept equal cells: exact in T, and never 0 or 1.
    constexpr int kept = std::same_as<T, float> ? 23 : 31;
    constexpr T cell = T{1} / static_cast<T>(std::uint32_t{1} << kept);
    column shares;
    for (std::size_t i = 0; i < block_size; ++i) {
      shares[i] =
          (static_cast<T>(static_cast<std::int32_t>(bits[i] >> (32 - kept))) + T{0.5}) * cell;
    }
    const auto add = [&](const auto& offset_at) {
      for (std::size_t i = 0; i < shots; i += lane_count<V>) {
        store(load<V>(&values[i]) + offset_at(i), &values[i]);
      }
    };
    if constexpr (std::same_as<Offsets, power_offsets>) {
      // In two loops, because the processor overlaps more rounds of a short one.
      const auto draw = [&](std::size_t i) { return V(2) * load<V>(&shares[i]) - V(1); };
      column logarithms;
      for (std::size_t i = 0; i < shots; i += lane_count<V>) {
        store(log_of_power(draw(i), offsets.exponent), &logarithms[i]);
      }
      add([&](std::size_t i) {
        return splat<V>(offsets.extent) * power_from_log(draw(i), load<V>(&logarithms[i]));
      });
    } else {
      add([&](std::size_t i) { return offsets.quantile(load<V>(&shares[i])); });
    }
  }

  TICKARC_DETAIL_KERNEL void launch_all(const column& speed, const column& pitch, const column& yaw,
                                        std::span<launch<V>> starts) const {
    const V usual = splat<V>(shot_->speed);
    const vec3 inherited = inherited_;
    for (std::size_t i = 0; launch<V> & start : starts) {
      start = make_launch(usual * greater(load<V>(&speed[i]), V(0)), load<V>(&pitch[i]),
                          load<V>(&yaw[i]), inherited);
      i += lane_count<V>;
    }
  }

  const Shot* shot_;
  decltype(offsets_of<angle>(shot_->yaw_spread)) yaw_ = offsets_of<angle>(shot_->yaw_spread);
  decltype(offsets_of<angle>(shot_->pitch_spread)) pitch_ = offsets_of<angle>(shot_->pitch_spread);
  decltype(offsets_of<double>(shot_->speed_spread)) speed_ =
      offsets_of<double>(shot_->speed_spread);
  decltype(offsets_of<angle>(shot_->aim_error)) error_ = offsets_of<angle>(shot_->aim_error);
  vec3 inherited_ = inherited(*shot_, shot_->pitch, shot_->yaw);
  planar_hit_test<V, Shot, Shape, Rule> hit_test_;
};

/// The rounding of a launch and of each frame, in epsilons of the narrowest spread's width.
template <any_shot Shot>
double rounding_in_spreads(const Shot& fired, const vec3& start, const track& moves) {
  double narrowest = largest;
  const auto measure = [&](const auto& offsets) {
    // Narrower than this, a spread is as good as none.
    if (varies(offsets)) narrowest = clamped(offsets.high() - offsets.low(), 1e-6, narrowest);
  };
  measure(offsets_of<angle>(fired.yaw_spread));
  measure(offsets_of<angle>(fired.pitch_spread));
  measure(offsets_of<angle>(fired.aim_error));
  measure(offsets_of<double>(fired.speed_spread));
  if (narrowest == largest) return 0;
  return (2 + arrival_of(fired, start, moves).frames / 2.0) / narrowest;
}

/// Whether two counters agree on some shots, enough to have shown a difference of a few shares.
/// No allowance foresees all: an edge may lie along a spread's peak, or a timer fire a frame early.
inline bool count_alike(const hit_counter& one, const hit_counter& other, double share) {
  constexpr double most_apart = 1;
  bit_block bits;
  double apart = 0;
  for (std::uint64_t first = 0; static_cast<double>(first) * share < most_apart + 1;
       first += block_size) {
    for (std::size_t d = 0; d < one.dimensions; ++d) fill_random(bits[d], derive_key(0, first + d));
    apart += one.count_hits(bits, block_size);
    apart -= other.count_hits(bits, block_size);
  }
  return std::abs(apart) <= most_apart;
}

/// `wanted` is the error that the sampler is after.
template <class Lane, any_shot Shot, solid Shape, intersector<Shape> Rule>
hit_counter make_hit_counter(const Shot& fired, const Shape& shape, const track& moves, Rule rule,
                             [[maybe_unused]] double wanted) {
  // Rounding moves a shot by a few epsilons of the scene's extent, and the target's edges with it.
  // A narrow spread across an edge magnifies that further.
  const auto body = as_rounded(shape);
  const double extent = length(body.origin - fired.muzzle) + std::abs(fired.muzzle.z);
  const double width = body.radius + body.rounding + fired.radius;
  const double magnification = greater(4 * (1 + extent / greater(width, 1e-9 * extent + 1e-30)),
                                       rounding_in_spreads(fired, body.origin, moves));

  const auto in = [&]<class Wanted>(Wanted /*lane*/) -> hit_counter {
    using V = lane_for<decltype(fired.flight), Wanted>;
    const planar_sampler<V, Shot, Shape, Rule> shots(fired, shape, moves, rule);
    const auto epsilon = static_cast<double>(std::numeric_limits<scalar_of<V>>::epsilon());
    return {shots.dimensions(), lesser(magnification * epsilon, 1.0), shots};
  };
  if constexpr (std::same_as<Lane, fastest_lane>) {
    hit_counter fine = in(native_lane<double>{});
    if (!has_kernel<Rule> || fine.dimensions == 0 || extent <= 1e-3 || extent >= 1e6) return fine;
    hit_counter quick = in(native_lane<float>{});
    return quick.rounding <= wanted / 4 && count_alike(quick, fine, wanted / 3) ? quick : fine;
  } else {
    return in(Lane{});
  }
}

}  // namespace tickarc::detail
