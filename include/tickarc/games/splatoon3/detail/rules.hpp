#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

#include <tickarc/core/vec3.hpp>
#include <tickarc/games/splatoon3/firing_state.hpp>
#include <tickarc/games/splatoon3/player.hpp>

// The game's rules for spread, damage and timing. docs/splatoon3.md says how sure each is.
namespace tickarc::detail::weapons {

/// Of a value in a file, and of what one attack deals.
inline constexpr int largest_damage = 1'000'000;

/// A jump over level ground peaks and lands on these frames.
inline constexpr int jump_peak_frame = 14;
inline constexpr int jump_frames = 30;
static_assert(splatoon3::jump_height(jump_frames - 1) > 0 &&
              splatoon3::jump_height(jump_frames) == 0);

/// What an ability does with none, some and all of its 57 points.
struct ability_curve {
  double low = 0;
  double middle = 0;
  double high = 0;

  [[nodiscard]] double operator()(double points) const {
    if (points == 0 || high == low) return low;
    const double effect = (std::min)(1.0, (3.3 * points - 0.027 * points * points) / 100);
    const double bend = std::clamp((middle - low) / (high - low), 0.0, 1.0);
    return std::lerp(low, high, std::pow(effect, -std::log2(bend)));
  }
};

struct swerve_rule {
  double swerve = 0;
  double least_bias = 0;
  double most_bias = 0;
  std::optional<double> bias_step{};  ///< Empty: the bias is always at its maximum.
  double jump_swerve = 0;
  double jump_bias = 0;
  int fade_start = 0;
  int fade_end = 0;
  ability_curve relief;  ///< The share of a jump's extra swerve that Intensify Action removes.

  /// The swerve in degrees, and the bias.
  [[nodiscard]] std::pair<double, double> operator()(const splatoon3::firing_state& state) const {
    const double bias = state.shot && bias_step
                            ? (std::min)(least_bias + (*state.shot - 1) * *bias_step, most_bias)
                            : most_bias;
    const int since = state.frames_since_jump.value_or(fade_end);
    const int landing =
        state.landing_frame.value_or(state.jump_raises_muzzle ? jump_frames : since);
    const int grounded = (std::max)(since - landing, 0);
    const double counter = fade_end - since - grounded;
    if (counter < 1) return {swerve, bias};

    const double share = (std::min)(1.0, counter / (std::max)(fade_end - fade_start, 1));
    const double widest = std::lerp(jump_swerve, swerve, relief(state.intensify_action));
    return {std::lerp(swerve, widest, share),
            (std::max)(bias, std::lerp(least_bias, jump_bias, share))};
  }
};

/// Falls with the frame of the hit.
struct damage_rule {
  int most = 0;
  int least = 0;
  int start = 0;
  int end = 0;
  int charged = 0;

  [[nodiscard]] static damage_rule always(int damage) { return {damage, damage, 0, 0, damage}; }

  /// In whole numbers, so that rounding never moves a value across a truncation.
  [[nodiscard]] int operator()(std::int64_t frame, bool full_charge) const {
    const std::int64_t span = (std::max)(end - start, 1);
    const std::int64_t faded = std::clamp<std::int64_t>(frame - start, 0, span);
    return static_cast<int>(((full_charge ? charged : most) * (span - faded) + least * faded) /
                            span);
  }
};

/// Frames to charge each ring, counted from no charge, and the frames of fire that each gives.
struct charge_rule {
  int first_ring = 1;
  int second_ring = 1;
  int first_burst = 0;
  int second_burst = 0;

  [[nodiscard]] double share_of_first_ring(double charge) const {
    return charge < 1 ? (std::min)(charge * second_ring / first_ring, 1.0) : 1;
  }

  [[nodiscard]] double burst_frames(double charge) const {
    if (charge >= 1) return second_burst;
    const double beyond = charge * second_ring - first_ring;
    if (beyond <= 0) return first_burst * share_of_first_ring(charge);
    return first_burst + (second_burst - first_burst) * beyond / (second_ring - first_ring);
  }
};

struct timing_rule {
  int repeat = 1;
  int group = 3;
  int group_gap = 0;  ///< Added after every `group` shots.
  int first_gap = 0;  ///< If not 0, it replaces `repeat` after the first shot.
  charge_rule charge{};

  /// The frame at which a shot, counted from 1, leaves.
  [[nodiscard]] int operator()(int shot) const {
    const int earlier = shot - 1;
    return earlier * repeat + earlier / group * group_gap +
           (earlier > 0 && first_gap > 0 ? first_gap - repeat : 0);
  }
};

/// The shares of the shooter's velocity that a bullet takes along.
struct inheritance_rule {
  double along = 0;
  double across = 0;
  double rising = 0;
  double falling = 0;
  double vertical_limit = 0;

  [[nodiscard]] vec3 in_any_direction(const vec3& velocity) const {
    const double vertical = velocity.z * (velocity.z > 0 ? rising : falling);
    return {across * velocity.x, across * velocity.y,
            std::clamp(vertical, -vertical_limit, vertical_limit)};
  }

  [[nodiscard]] vec3 more_along_aim(const vec3& velocity) const {
    return (along - across) * vec3{velocity.x, velocity.y, 0};
  }
};

}  // namespace tickarc::detail::weapons
