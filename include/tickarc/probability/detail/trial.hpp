#pragma once

#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include <tickarc/aim/target.hpp>
#include <tickarc/collision/detail/touches.hpp>
#include <tickarc/core/simd.hpp>
#include <tickarc/flight/detail/fly.hpp>
#include <tickarc/probability/detail/offsets.hpp>

// Turns random bits into shots, flies them and counts the hits. Both samplers run on this.
namespace tickarc {

/// As a sampler's lane type: the widest batch, of float where its rounding is small beside the
/// error asked for, and of double elsewhere.
struct fastest_lane {};

namespace detail {

inline constexpr std::size_t block_size = 256;
inline constexpr std::size_t max_dimensions = 5;
inline constexpr double sample_limit = 1e10;

/// For each dimension, one uniform 32-bit fraction a shot.
using bit_column = std::array<std::uint32_t, block_size>;
using bit_block = std::array<bit_column, max_dimensions>;

struct trial {
  std::size_t dimensions = 0;  ///< How many of the shot's offsets vary.
  double rounding = 0;         ///< An allowance for the bias of the lane type's arithmetic.
  std::function<unsigned(const bit_block&, std::size_t shots)> count_hits;
};

/// The ground distances at which a bullet can touch the target during one frame.
struct frame_window {
  vec3 offset;  ///< Of the target, at the start of the frame.
  double nearest;
  double farthest;
  double farthest_ever;  ///< In this frame or any later one.
};

/// One window for each frame and one after the last, or a single one for a standing target.
inline std::vector<frame_window> make_windows(const vec3& axis, double width, const track& moves,
                                              int frames) {
  std::vector<frame_window> windows(moves.still() ? 1 : static_cast<std::size_t>(frames) + 1);
  double farthest_ever = 0;
  for (auto frame = static_cast<int>(windows.size()); frame-- > 0;) {
    const vec3 from = moves[frame];
    const vec3 to = moves[frame < frames ? frame + 1 : frame];
    const vec3 middle = axis + (from + to) / 2.0;
    const double distance = length(vec3{middle.x, middle.y, 0});
    const double margin = width + length(to - from) / 2 + 1e-5 * distance;
    farthest_ever = greater(farthest_ever, distance + margin);
    windows[static_cast<std::size_t>(frame)] = {from, distance - margin, distance + margin,
                                                farthest_ever};
  }
  return windows;
}

/// The shot must outlive it. The muzzle's ground point is its origin, which keeps floats small.
template <lane V, any_shot Shot, solid Shape, intersector<Shape> Rule>
class volley {
 public:
  volley(const Shot& fired, const Shape& shape, const track& moves, const Rule& rule)
      : shot_(&fired), shape_(shape), rule_(rule) {
    const vec3 muzzle{fired.muzzle.x, fired.muzzle.y, 0};
    if constexpr (requires { shape.base; }) {
      shape_.base = shape.base - muzzle;
    } else {
      shape_.center = shape.center - muzzle;
    }
    // A user's rule may count a hit anywhere, so it is shown every frame.
    const auto body = as_rounded(shape_);
    const double width = has_kernel<Rule> ? body.radius + body.rounding + fired.radius : 1e30;
    windows_ = make_windows(body.origin, width, moves, fired.max_frames);

    const double fastest = fired.speed * (1 + greater(speed_.high(), 0.0)) + length(inherited_);
    const int straight = straight_frames(fired.flight);
    while (coast_ < straight && coast_ < fired.max_frames &&
           fastest * (coast_ + 1) < window(coast_).nearest) {
      ++coast_;
    }
  }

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
    perturb(yaw, yaw_);
    perturb(pitch, pitch_);
    perturb(speed, speed_);
    perturb(yaw, error_);
    perturb(pitch, error_);

    column hits;
    for (std::size_t i = 0; i < shots; i += lane_count<V>) {
      const V launch_speed = splat<V>(shot_->speed) * greater(load<V>(&speed[i]), splat<V>(0));
      const auto start =
          make_launch(launch_speed, load<V>(&pitch[i]), load<V>(&yaw[i]), inherited_);
      store(select(hit(start), splat<V>(1), splat<V>(0)), &hits[i]);
    }
    unsigned count = 0;
    for (std::size_t i = 0; i < shots; ++i) count += hits[i] > 0 ? 1 : 0;
    return count;
  }

 private:
  using T = scalar_of<V>;
  using column = std::array<T, block_size>;

  template <class Offsets>
  static void add_draws(column& values, const Offsets& offsets, const bit_column& bits,
                        std::size_t shots) {
    // The middle of one of 2^kept equal cells: exact in T, and never 0 or 1.
    constexpr int kept = std::same_as<T, float> ? 23 : 31;
    constexpr T cell = T{1} / static_cast<T>(std::uint32_t{1} << kept);
    column shares;
    for (std::size_t i = 0; i < block_size; ++i) {
      shares[i] =
          (static_cast<T>(static_cast<std::int32_t>(bits[i] >> (32 - kept))) + T{0.5}) * cell;
    }
    for (std::size_t i = 0; i < shots; i += lane_count<V>) {
      store(load<V>(&values[i]) + offsets.quantile(load<V>(&shares[i])), &values[i]);
    }
  }

  [[nodiscard]] const frame_window& window(int frame) const noexcept {
    return windows_[windows_.size() == 1 ? 0 : static_cast<std::size_t>(frame)];
  }

  [[nodiscard]] mask_of<V> hit(const launch<V>& start) const {
    const auto place = [&](const V& forward, const V& up) {
      return basic_vec3<V>{start.heading_x * forward, start.heading_y * forward, up};
    };
    const auto lanes = [](const vec3& p) {
      return basic_vec3<V>{splat<V>(p.x), splat<V>(p.y), splat<V>(p.z)};
    };
    mask_of<V> struck = splat<V>(0) > splat<V>(0);
    fly(*shot_, start.forward_speed, start.up_speed, coast_, [&](const leg<V>& piece) {
      const frame_window& now = window(piece.from_frame);
      mask_of<V> close = piece.flying;
      mask_of<V> onward = piece.flying;
      if constexpr (forward_only<decltype(shot_->flight)>) {
        close = close && piece.to_forward >= splat<V>(now.nearest) &&
                piece.from_forward <= splat<V>(now.farthest);
        onward = piece.to_forward <= splat<V>(now.farthest_ever);
      }
      if (piece.to_frame > coast_ && any(close)) {
        const basic_vec3<V> shift = lanes(now.offset);
        const basic_vec3<V> drift = lanes(window(piece.to_frame).offset - now.offset) * piece.share;
        struck = struck || touches(rule_, place(piece.from_forward, piece.from_up) - shift,
                                   place(piece.to_forward, piece.to_up) - shift - drift,
                                   splat<V>(shot_->radius), shape_, close);
      }
      return onward && !struck;
    });
    return struck;
  }

  const Shot* shot_;
  Shape shape_;
  Rule rule_;
  decltype(offsets_of<angle>(shot_->yaw_spread)) yaw_ = offsets_of<angle>(shot_->yaw_spread);
  decltype(offsets_of<angle>(shot_->pitch_spread)) pitch_ = offsets_of<angle>(shot_->pitch_spread);
  decltype(offsets_of<double>(shot_->speed_spread)) speed_ =
      offsets_of<double>(shot_->speed_spread);
  decltype(offsets_of<angle>(shot_->aim_error)) error_ = offsets_of<angle>(shot_->aim_error);
  vec3 inherited_ = inherited(*shot_, shot_->pitch, shot_->yaw);
  std::vector<frame_window> windows_;
  int coast_ = 0;  // Straight frames in which no shot can reach the target.
};

/// `wanted` is the error that the sampler is after.
template <class Lane, any_shot Shot, solid Shape, intersector<Shape> Rule>
trial make_trial(const Shot& fired, const Shape& shape, const track& moves, const Rule& rule,
                 [[maybe_unused]] double wanted) {
  // Rounding moves a shot by a few epsilons of the scene's extent, and the target's edges with it.
  const auto body = as_rounded(shape);
  const double extent = length(body.origin - fired.muzzle) + std::abs(fired.muzzle.z);
  const double width = body.radius + body.rounding + fired.radius;
  const double magnification = 4 * (1 + extent / greater(width, 1e-9 * extent + 1e-30));

  const auto in = [&]<class Wanted>(Wanted /*lane*/) -> trial {
    using V = lane_for<decltype(fired.flight), Wanted>;
    const volley<V, Shot, Shape, Rule> shots(fired, shape, moves, rule);
    const auto epsilon = static_cast<double>(std::numeric_limits<scalar_of<V>>::epsilon());
    return {shots.dimensions(), lesser(magnification * epsilon, 1.0), shots};
  };
  if constexpr (std::same_as<Lane, fastest_lane>) {
    if (has_kernel<Rule> && extent > 1e-3 && extent < 1e6) {
      trial quick = in(native_lane<float>{});
      if (quick.dimensions > 0 && quick.rounding <= wanted / 4) return quick;
    }
    return in(native_lane<double>{});
  } else {
    return in(Lane{});
  }
}

}  // namespace detail
}  // namespace tickarc
