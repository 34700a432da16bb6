#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <tickarc/numeric/sobol_sequence.hpp>
#include <tickarc/scene/cones.hpp>
#include <tickarc/scene/detail/block.hpp>
#include <tickarc/scene/detail/offsets.hpp>

// What a shot's spreads draw, a block of projectiles at a time.
namespace tickarc::detail {

/// In radians.
struct aim_angles {
  double pitch = 0;
  double yaw = 0;
};

/// What the spreads drew for one projectile. It does not depend on the aim.
template <lane V>
struct perturbation {
  V pitch{0};
  V yaw{0};
  V speed{0};  ///< Relative.
  basic_vec3<V> tilt =
      splat<V>(vec3{0, 1, 0});  ///< The direction, on the aim's right, forward and up.
  basic_vec3<V> axis = splat<V>(vec3{});
};

struct perturbation_block {
  block_column pitch;
  block_column yaw;
  block_column speed;
  vec3_column tilt;
  vec3_column axis;
  std::vector<block_column> draws;  ///< That they were made from: shares, or else normal draws.
  bool angles_vary = true;          ///< False promises that all have one pitch and one yaw.

  template <lane V>
  [[nodiscard]] perturbation<V> get(std::size_t i) const noexcept {
    return {pitch.get<V>(i), yaw.get<V>(i), speed.get<V>(i), tilt.get<V>(i), axis.get<V>(i)};
  }
};

/// The middle of one of 2^31 equal cells, and so never 0 or 1.
inline void to_shares(const bit_column& bits, block_column& shares) noexcept {
  for (std::size_t i = 0; i < block_size; ++i) {
    shares[i] = (static_cast<double>(static_cast<std::int32_t>(bits[i] >> 1)) + 0.5) * 0x1p-31;
  }
}

/// From shares to standard normal draws.
template <lane V>
TICKARC_DETAIL_KERNEL void to_normals(std::size_t count, block_column& draws) noexcept {
  for (std::size_t i = 0; i < count; i += lane_count<V>) {
    draws.set(i, rough_normal_quantile(draws.get<V>(i)));
  }
}

/// And back.
template <lane V>
TICKARC_DETAIL_KERNEL void from_normals(std::size_t count, block_column& draws) noexcept {
  for (std::size_t i = 0; i < count; i += lane_count<V>) {
    draws.set(i, rough_normal_cdf(draws.get<V>(i)));
  }
}

/// What a sampler may know of a spread of one angle.
struct angle_spread {
  double extent = 0;  ///< No offset is larger. 0 if it does not vary.
  double sigma = 0;   ///< 0 unless it is normal.
  std::function<double(double)> quantile{};
  std::function<double(double)> cdf{};  ///< Only the library's own continuous spreads have it.
};

/// The spreads that turn a launch.
struct turning_spreads {
  std::vector<std::optional<cone>> cones;  ///< None stands for a user's own.
  angle_spread yaw;
  angle_spread pitch;
  angle_spread error;
};

/// Some of a projectile's draws. The cones' come first, then those of pitch and yaw.
using draw_set = std::bitset<max_dimensions>;

}  // namespace tickarc::detail
