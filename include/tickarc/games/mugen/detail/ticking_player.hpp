#pragma once

#include <optional>

#include <tickarc/games/mugen/detail/camera.hpp>
#include <tickarc/games/mugen/detail/common_states.hpp>

namespace tickarc::detail {

/// A player during one tick.
class ticking_player {
 public:
  ticking_player(mugen::player& who, const std::optional<mugen::stage>& place) noexcept
      : who_(who), body_(who.body), place_(place), airborne_(common_states::is_airborne(who)) {}

  /// The state's controllers, the move, physics and landing.
  void act(const ticking_player& foe) noexcept {
    namespace states = common_states;
    if (body_.hitpause == 0) who_.just_landed = false;
    if (who_.pause == 0 && body_.hitpause == 0) {
      if (who_.state == (who_.holding != 0 ? states::stand : states::walk)) {
        mugen::change_state(who_, who_.holding != 0 ? states::walk : states::stand);
      }
      states::run_states(who_);
      airborne_ = states::is_airborne(who_);
      move(foe);
      if (body_.physics == mugen::physics::air && who_.state != states::hop &&
          states::falls_past(who_, 0)) {
        mugen::change_state(who_, states::land);
        states::run_states(who_);
        who_.just_landed = true;
      }
      ++who_.time;
      if (who_.hit.hitshaketime > 0) --who_.hit.hitshaketime;
      if (who_.hit.hitshaketime <= 0 && who_.hit.hittime >= 0) --who_.hit.hittime;
    }
    keep_within_walls();
  }

  /// Each gives way by half its share of the overlap, and the heavier one's share is smaller.
  void push(ticking_player& foe) noexcept {
    const mugen::character& other = foe.body_;
    if (!who_.pushes || !foe.who_.pushes || body_.y < other.y - other.constants.height ||
        other.y < body_.y - body_.constants.height) {
      return;
    }
    if (side(-1) >= foe.side(1) || foe.side(-1) >= side(1)) return;
    const float way = way_to(foe);
    const float overlap = side(way) - foe.side(-way);
    give_way(-overlap, other.constants.weight);
    foe.give_way(overlap, body_.constants.weight);
  }

  void count_down() noexcept {
    if (who_.pause > 0) {
      --who_.pause;
    } else if (body_.hitpause > 0) {
      --body_.hitpause;
    }
  }

  void keep_within_walls() noexcept {
    if (place_) body_.x = clamped(body_.x, left_wall(*place_), right_wall(*place_));
    body_.x = clamped(body_.x, body_.min_x, body_.max_x);
  }

  [[nodiscard]] camera_subject subject() const noexcept {
    return {body_.x, moved_ ? body_.vel_x * facing() : 0};
  }

  [[nodiscard]] basic_fighter<float> fighter() const noexcept {
    const mugen::constants& own = body_.constants;
    const bool air = airborne_ || who_.just_landed;
    return {{.position = body_.x},
            body_.facing,
            air ? own.air_front : own.ground_front,
            air ? own.air_back : own.ground_back};
  }

 private:
  [[nodiscard]] float facing() const noexcept { return static_cast<float>(body_.facing); }

  /// Where the body ends, to the right (1) or left (-1).
  [[nodiscard]] float side(float way) const noexcept {
    return body_.x + way * (way == facing() ? fighter().front : fighter().back);
  }

  /// On the same spot, the one who is hit, or else the lower, is taken to have the other before it.
  [[nodiscard]] float way_to(const ticking_player& foe) const noexcept {
    const float apart = foe.body_.x - body_.x;
    if (absolute(apart) >= 1e-4F) return sign_of(apart);
    const bool hit = common_states::is_hit(who_);
    const bool leads = hit != common_states::is_hit(foe.who_) ? hit : foe.body_.y < body_.y;
    return leads ? facing() : -foe.facing();
  }

  [[nodiscard]] bool is_cornered() const noexcept {
    const float next = body_.x + body_.vel_x * facing();
    return common_states::is_hit(who_) &&
           (next <= body_.min_x || next >= body_.max_x ||
            (place_ && (next <= left_wall(*place_) || next >= right_wall(*place_))));
  }

  void give_way(float overlap, float foe_weight) noexcept {
    const mugen::constants& own = body_.constants;
    const float share = foe_weight / (own.weight + foe_weight) * own.pushfactor / 2;
    body_.x += rounded(overlap * share);
    keep_within_walls();
  }

  /// What a corner push keeps each tick.
  [[nodiscard]] float push_friction(const mugen::player& victim) const noexcept {
    namespace states = common_states;
    if (!who_.ikemen_rules || !states::is_hit(victim)) return 0.7F;
    const bool low = victim.state == states::crouch_shake || victim.state == states::crouch_slide ||
                     victim.state >= states::ground_hit;
    const mugen::constants& theirs = victim.body.constants;
    return low && !states::is_airborne(victim) ? theirs.crouch_friction : theirs.stand_friction;
  }

  void move(const ticking_player& foe) noexcept {
    moved_ = who_.posfreeze == 0;
    if (moved_) {
      basic_motion_law<float> law = mugen::horizontal(body_).law;
      law.snap_before = 0;
      body_.x += body_.vel_x * facing();
      body_.y += body_.vel_y;
      body_.vel_x = frame_outcome<float>(law, body_.vel_x).velocity;
      body_.vel_y += mugen::vertical(body_).law.acceleration;
    } else {
      --who_.posfreeze;
    }
    if (foe.is_cornered()) body_.x += who_.corner_push;
    who_.corner_push = rounded(who_.corner_push * push_friction(foe.who_));
    if (absolute(who_.corner_push) < body_.snap) who_.corner_push = 0;
  }

  mugen::player& who_;
  mugen::character& body_;
  const std::optional<mugen::stage>& place_;
  bool airborne_;
  bool moved_ = false;
};

}  // namespace tickarc::detail
