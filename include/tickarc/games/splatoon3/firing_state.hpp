#pragma once

#include <optional>

#include <tickarc/core/angle.hpp>
#include <tickarc/core/check.hpp>
#include <tickarc/core/vec3.hpp>
#include <tickarc/games/splatoon3/flight.hpp>

namespace tickarc::splatoon3 {

/// Everything but pitch that decides a shot. The default is a player who stands still and has
/// been firing for a while.
struct firing_state {
  /// Which shot of a burst this is, from 1. Empty: sustained fire, with the bias at its maximum.
  std::optional<int> shot{};
  /// Frames since the shooter jumped. Empty: too long ago to matter.
  std::optional<int> frames_since_jump{};
  /// The frame of that jump on which the shooter lands; spread then recovers twice as fast.
  /// Empty: never, or where `jump_raises_muzzle` says that they do.
  std::optional<int> landing_frame{};
  /// Ability points of Intensify Action, 0 to 57.
  int intensify_action = 0;
  /// How long a splatling was charged, as a share of the time to a full charge.
  double charge = 1;
  /// How long any other weapon keeps firing, up to 3,600 frames.
  int burst_frames = 300;
  /// The shooter's own velocity, part of which the bullet inherits.
  vec3 velocity{};
  double muzzle_height = 1.1;
  angle yaw{};
  /// The standard deviation of the player's aim, in yaw and in pitch.
  angle aim_error{};
  brake_rule brake = brake_rule::blended;
  /// Whether `frames_since_jump` also raises the muzzle, by jump_height().
  bool jump_raises_muzzle = false;
  /// Added to the phase of a brella's rings of pellets, which is fitted and not known.
  angle ring_phase{};
  /// Whether a stringer's arrows that land go on to burst. A real opponent has often left by then.
  bool delayed_blasts = false;
  /// Ability points of Sub Power Up, 0 to 57, which throws a bomb faster.
  int sub_power = 0;
  /// Frames from a Suction Bomb's landing to its blast. The game's files do not hold it.
  std::optional<int> fuse{};
};

}  // namespace tickarc::splatoon3

namespace tickarc::detail::weapons {

inline constexpr int most_ability_points = 57;
/// Of a burst's shots, and of the frames since a jump.
inline constexpr int largest_count = 100'000;

inline void validate_state(const splatoon3::firing_state& state) {
  require_between("shot", state.shot.value_or(1), 1, largest_count);
  require_between("frames_since_jump", state.frames_since_jump.value_or(0), 0, largest_count);
  require_between("landing_frame", state.landing_frame.value_or(0), 0, largest_count);
  require_between("intensify_action", state.intensify_action, 0, most_ability_points);
  require_between("charge", state.charge, 0, 1);
  require_between("burst_frames", state.burst_frames, 1, 3600);
  require_finite("velocity", state.velocity);
  require_non_negative("muzzle_height", state.muzzle_height);
  require_finite("yaw", state.yaw.degrees());
  require_non_negative("aim_error", state.aim_error.degrees());
  require_between("ring_phase in degrees", state.ring_phase.degrees(), -360, 360);
  require_between("sub_power", state.sub_power, 0, most_ability_points);
  require_between("fuse", state.fuse.value_or(0), 0, 3600);
}

}  // namespace tickarc::detail::weapons
