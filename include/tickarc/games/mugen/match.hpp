#pragma once

#include <optional>
#include <stdexcept>

#include <tickarc/games/mugen/detail/ticking_player.hpp>

// Two players, tick by tick, as Ikemen GO runs characters made for it or for MUGEN 1.0 or 1.1.
namespace tickarc::mugen {

/// Both players are in the same units. Neither turns.
struct match {
  player p1{};
  player p2{};
  /// Without one, each body has only its own `min_x` and `max_x`.
  std::optional<mugen::stage> stage{};
};

}  // namespace tickarc::mugen

namespace tickarc::detail {

constexpr void validate(const mugen::player& who) {
  const mugen::character& body = who.body;
  for (const cns_field& field : cns_fields) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each key is a whole literal
    require_finite(field.key.data(), body.constants.*field.member);
  }
  if (who.pushes) require_positive("weight", body.constants.weight);
  require_finite("x", body.x);
  require_finite("y", body.y);
  require_finite("vel_x", body.vel_x);
  require_finite("vel_y", body.vel_y);
  require_non_negative("snap", body.snap);
  if (!(body.min_x <= largest)) reject("min_x", "a number below infinity", body.min_x);
  if (!(body.min_x <= body.max_x)) reject("max_x", "no less than min_x", body.max_x);
  require_non_negative("hitpause", body.hitpause);
  require_between("state", who.state, 0, 1e9);
  namespace states = common_states;
  const bool on_foot = who.state == states::stand || who.state == states::crouch ||
                       who.state == states::walk || who.state == states::run;
  if (on_foot && body.physics == mugen::physics::air) {
    reject("state", "one in the air, such as 50, for a body whose physics is air", who.state);
  }
  require_between("time", who.time, 0, 1e9);
  require_non_negative("posfreeze", who.posfreeze);
  require_non_negative("pause", who.pause);
  require_positive("landing_ticks", who.landing_ticks);
  require_positive("ground_hit_ticks", who.ground_hit_ticks);
  require_finite("corner_push", who.corner_push);
  for (const float part : {who.hit.xvel, who.hit.yvel, who.hit.yaccel, who.hit.fall_yvel}) {
    require_finite("a hit's velocity or yaccel", part);
  }
}

constexpr void validate(const mugen::hit_def& hit) {
  const auto require_time = [](const char* name, int ticks) {
    require_between(name, ticks, 0, 1'000'000);
  };
  require_time("pausetime", hit.pausetime);
  require_time("shaketime", hit.shaketime);
  require_time("ground_slidetime", hit.ground_slidetime);
  require_time("ground_hittime", hit.ground_hittime);
  require_time("air_hittime", hit.air_hittime);
  require_finite("ground_velocity_x", hit.ground_velocity_x);
  require_finite("ground_velocity_y", hit.ground_velocity_y);
  require_finite("air_velocity_x", hit.air_velocity_x);
  require_finite("air_velocity_y", hit.air_velocity_y);
  require_finite("yaccel", hit.yaccel);
  require_finite("fall_yvelocity", hit.fall_yvelocity);
  require_finite("cornerpush_veloff", hit.cornerpush_veloff.value_or(0));
}

/// `watch` is called where a helper runs: after both moves, and before the bodies push.
template <class Watch>
void run_match_tick(mugen::match& game, Watch watch) {
  ticking_player one(game.p1, game.stage);
  ticking_player two(game.p2, game.stage);
  // A player who is being hit runs last.
  const bool in_order = !common_states::is_hit(game.p1) || common_states::is_hit(game.p2);
  (in_order ? one : two).act(in_order ? two : one);
  (in_order ? two : one).act(in_order ? one : two);
  watch(one.fighter(), two.fighter());
  const camera_subject first = one.subject();
  const camera_subject second = two.subject();
  one.push(two);
  two.push(one);
  if (game.stage) {
    follow(*game.stage, second.x < first.x ? second : first, second.x > first.x ? second : first);
  }
  for (ticking_player* each : {&one, &two}) {
    each->count_down();
    each->keep_within_walls();
  }
}

}  // namespace tickarc::detail

namespace tickarc::mugen {

/// Runs up to 1,000,000 ticks. Throws std::overflow_error if a player leaves the range of float32.
inline void tick(match& game, int ticks = 1) {
  detail::require_between("ticks", ticks, 0, 1'000'000);
  detail::validate(game.p1);
  detail::validate(game.p2);
  if (game.stage) detail::validate(*game.stage);
  for (; ticks > 0; --ticks) detail::run_match_tick(game, [](const auto&...) {});
  for (const character* body : {&game.p1.body, &game.p2.body}) {
    if (detail::overflowed(horizontal(*body)) || detail::overflowed(vertical(*body))) {
      detail::reject_overflow();
    }
  }
}

/// tickarc::gap() from the first player to the second, now.
[[nodiscard]] inline float gap(match game) {
  return tickarc::gap(detail::ticking_player(game.p1, game.stage).fighter(),
                      detail::ticking_player(game.p2, game.stage).fighter(), 0);
}

/// Standing, crouching or lying down, with no velocity left.
[[nodiscard]] constexpr bool has_come_to_rest(const player& who) noexcept {
  namespace states = detail::common_states;
  return who.body.vel_x == 0 && who.body.vel_y == 0 &&
         (who.state == states::stand || who.state == states::crouch || who.state == states::lying);
}

/// Lands an unguarded hit as the tick that has just run ends. The victim must not be lying down.
constexpr void land_hit(player& attacker, player& victim, const hit_def& hit) {
  namespace states = detail::common_states;
  detail::validate(hit);
  if (victim.state >= states::ground_hit && victim.state <= states::lying) {
    throw std::invalid_argument("a hit on a player who is lying down is not modelled");
  }
  const bool airborne = states::is_airborne(victim);
  const bool crouching = victim.state == states::crouch || victim.state == states::crouch_shake ||
                         victim.body.physics == physics::crouch;
  const auto forward = static_cast<float>(attacker.body.facing);
  const bool fall = hit.fall || (states::is_hit(victim) && victim.hit.fall);
  float yvel = airborne ? hit.air_velocity_y : hit.ground_velocity_y;
  // The engine lifts a victim that is to fall from the ground.
  if (hit.fall && !airborne && yvel == 0) yvel = -0.001F;
  const int hittime = airborne || yvel != 0 ? hit.air_hittime : hit.ground_hittime;
  victim.hit = {.xvel = -forward * (airborne ? hit.air_velocity_x : hit.ground_velocity_x),
                .yvel = yvel,
                .yaccel = hit.yaccel,
                .fall_yvel = hit.fall_yvelocity,
                .fall = fall,
                .hitshaketime = hit.shaketime,
                .hittime = hittime > 0 && !attacker.ikemen_rules ? hittime + 1 : hittime,
                .slidetime = hit.ground_slidetime};
  victim.body.hitpause = 0;
  const int grounded = crouching ? states::crouch_shake : states::stand_shake;
  change_state(victim, airborne ? states::air_shake : grounded);

  const float factor = attacker.ikemen_rules ? 1 : 1.3F;
  const float usual = states::is_airborne(attacker) ? 0 : hit.ground_velocity_x * factor;
  attacker.corner_push = forward * hit.cornerpush_veloff.value_or(usual);
  attacker.body.hitpause = hit.pausetime;
}

}  // namespace tickarc::mugen
