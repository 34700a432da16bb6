#pragma once

#include <optional>

#include <tickarc/games/mugen/physics.hpp>

namespace tickarc::mugen {

/// State 0 sets Vel X to zero at this Time, so a slide that starts with the state has so many
/// moves.
inline constexpr int stand_stop_time = 4;

/// The parameters of a HitDef that move someone, with the engine's defaults at a width of 320.
/// Velocities are the victim's, were it facing the attacker: negative is away, and up.
struct hit_def {
  /// The two numbers of `pausetime`.
  int pausetime = 0;
  int shaketime = 0;
  float ground_velocity_x = 0;
  float ground_velocity_y = 0;
  int ground_slidetime = 0;
  int ground_hittime = 0;
  float air_velocity_x = 0;
  float air_velocity_y = 0;
  int air_hittime = 20;
  float yaccel = 0.35F;
  bool fall = false;
  float fall_yvelocity = -4.5F;
  /// By default 1.3 times `ground_velocity_x`, and none from the air. Set it for a HitDef that has
  /// a `guard.velocity`, since the engine's default is 1.3 times that. Under `ikemen_rules` it is
  /// `ground_velocity_x` itself.
  std::optional<float> cornerpush_veloff{};
};

/// What a victim keeps of a hit, as GetHitVar gives it.
struct hit_vars {
  /// Along the stage, positive to the right.
  float xvel = 0;
  float yvel = 0;
  float yaccel = 0;
  float fall_yvel = 0;
  bool fall = false;
  int hitshaketime = 0;
  /// The hit is over when this is negative.
  int hittime = -1;
  int slidetime = 0;
};

/// A character in a state. To act as a state controller does, change a field between two ticks.
struct player {
  character body{};
  /// StateNo. These run as the engine's common states do, and set `body.physics`: 0, 11, 20, 50,
  /// 52, 100, 105, 106, and 5000 to 5110 as a hit leads through them. Any other is an empty state.
  int state = 0;
  /// The Time that the state sees on the next tick.
  int time = 0;
  /// The direction held: 1 for forward, -1 for back.
  int holding = 0;
  /// Coming ticks of PosFreeze: the state runs, with no move, friction or gravity.
  int posfreeze = 0;
  /// Coming ticks of a Pause or SuperPause, in which not even hit pause counts down.
  int pause = 0;
  /// PlayerPush.
  bool pushes = true;
  /// The lengths of animations 47 and 5100, which end their states. These are Kung Fu Man's.
  int landing_ticks = 3;
  int ground_hit_ticks = 3;
  hit_vars hit{};
  /// What is left of its last hit's corner push, along the stage.
  float corner_push = 0;
  /// Physics A landed it on its last tick, so it still has its air widths.
  bool just_landed = false;
  /// Its DEF file has an `ikemenversion`, so its hits have Ikemen GO's own corner push and hit
  /// time.
  bool ikemen_rules = false;
};

/// ChangeState: the new state's first tick is the next one.
constexpr void change_state(player& who, int state) noexcept {
  who.state = state;
  who.time = 0;
}

}  // namespace tickarc::mugen
