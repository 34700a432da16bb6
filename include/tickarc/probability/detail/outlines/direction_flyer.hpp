#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <tickarc/numeric/lattice_rule.hpp>
#include <tickarc/probability/detail/outlines/pattern.hpp>
#include <tickarc/probability/detail/sampling/scene_sampler.hpp>

namespace tickarc::detail {

struct weighted_point {
  plane_point place;
  double weight;
};

/// How a picture fared against projectiles that were drawn as the shot draws them.
struct picture_score {
  double flown = 0;
  std::size_t wrong = 0;
  double timed_out = 0;
};

/// Turns draws into points of a pattern's plane, and flies projectiles through such points. It is
/// large, and one thread's own.
template <lane V>
class direction_flyer {
 public:
  /// Both must outlive it.
  direction_flyer(const sampling_problem<V>& problem, const pattern& spread)
      : problem_(&problem), pattern_(&spread), sampler_(problem) {}

  /// A shifted_lattice() of launches, over the draws that are not left out.
  [[nodiscard]] std::vector<weighted_point> launches(std::size_t least, std::uint64_t key,
                                                     draw_set left_out) {
    std::vector<bit_column*> columns;
    for (std::size_t d = 0; d < dimensions(); ++d) {
      if (!left_out[d]) columns.push_back(&bits_[d]);
    }
    const std::vector<lattice_point> lattice = shifted_lattice(columns.size(), least, key);
    std::vector<weighted_point> found;
    for (std::span<const lattice_point> rest = lattice; !rest.empty();) {
      const auto some = rest.first((std::min)(block_size, rest.size()));
      rest = rest.subspan(some.size());
      for (std::size_t d = 0; d < columns.size(); ++d) {
        std::ranges::transform(some, columns[d]->begin(), [d](const lattice_point& one) {
          return static_cast<std::uint32_t>(clamped(one.shares[d] * 0x1p32, 0.0, 0x1p32 - 1));
        });
      }
      locate(some.size(), left_out);
      for (std::size_t i = 0; i < some.size(); ++i)
        found.push_back({{x_[i], y_[i]}, some[i].weight});
    }
    return found;
  }

  /// A picture's key at each point.
  [[nodiscard]] std::vector<std::int64_t> keys_at(const prepared_move& move,
                                                  std::span<const plane_point> points) {
    std::vector<std::int64_t> keys(points.size());
    for (std::size_t first = 0; first < points.size(); first += block_size) {
      const std::size_t count = (std::min)(block_size, points.size() - first);
      for (std::size_t i = 0; i < count; ++i) {
        x_[i] = points[first + i].x;
        y_[i] = points[first + i].y;
      }
      const block_column& flown = fly(move, count);
      for (std::size_t i = 0; i < count; ++i) keys[first + i] = pictured(flown[i]);
    }
    return keys;
  }

  /// By at least so many projectiles.
  [[nodiscard]] picture_score score(const picture& outcomes, const prepared_move& move,
                                    double least, std::uint64_t key) {
    const auto blocks = static_cast<std::uint32_t>(std::ceil(least / block_size));
    picture_score found{static_cast<double>(blocks) * block_size};
    // Nets of falling sizes, since Sobol's points come in powers of two.
    for (std::uint32_t left = blocks; left > 0; left -= std::bit_floor(left)) {
      net_.reset(dimensions(), 0, std::bit_floor(left) * std::uint32_t{block_size});
      for (std::uint32_t block = 0; block < std::bit_floor(left); ++block) {
        for (std::size_t d = 0; d < dimensions(); ++d) {
          net_.fill_scrambled(bits_[d], d, block, derive_key(derive_key(key, left), d));
        }
        locate(block_size, {});
        compare(outcomes, fly(move, block_size), found);
      }
    }
    return found;
  }

 private:
  [[nodiscard]] std::size_t dimensions() const noexcept {
    return problem_->scene->spreads.dimensions(true);
  }

  /// Whether a miss counts as having run out of frames depends on its neighbours in the block, so
  /// a picture has one key for both.
  [[nodiscard]] static std::int64_t pictured(double key) noexcept {
    return key == pellet_outcome::timed_out ? 0 : static_cast<std::int64_t>(key);
  }

  /// Sets the points from the bits.
  TICKARC_DETAIL_KERNEL void locate(std::size_t count, draw_set left_out) {
    problem_->scene->spreads.draw(bits_, count, drawn_, left_out);
    for (std::size_t i = 0; i < count; i += lane_count<V>) {
      const auto [x, y] = pattern_->locate<V>(drawn_, i);
      x_.set(i, x);
      y_.set(i, y);
    }
  }

  /// The key of each point's pellet_outcome.
  const block_column& fly(const prepared_move& move, std::size_t count) {
    problem_->scene->spreads.draw(bits_, count, drawn_, ~draw_set{});
    for (std::size_t i = 0; i < count; i += lane_count<V>) {
      pattern_->send(x_.get<V>(i), y_.get<V>(i), drawn_, i);
    }
    return sampler_.fly_drawn(move, drawn_, count);
  }

  void compare(const picture& outcomes, const block_column& keys, picture_score& found) const {
    const auto expected = outcomes.keys_at(std::span(x_.values).template first<block_size>(),
                                           std::span(y_.values).template first<block_size>());
    std::size_t timed_out = 0;
    for (std::size_t i = 0; i < block_size; ++i) {
      found.wrong += expected[i] != pictured(keys[i]) ? 1 : 0;
      timed_out += keys[i] == pellet_outcome::timed_out ? 1 : 0;
    }
    found.timed_out += static_cast<double>(timed_out);
  }

  const sampling_problem<V>* problem_;
  const pattern* pattern_;
  scene_sampler<V> sampler_;
  sobol_net net_;
  bit_block bits_{};
  perturbation_block drawn_{};
  block_column x_{};
  block_column y_{};
};

}  // namespace tickarc::detail
