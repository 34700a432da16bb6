#pragma once

#include <cmath>

#include <tickarc/games/mugen/stage.hpp>
#include <tickarc/recurrence/detail/frame.hpp>

// How the camera follows two players.
namespace tickarc::detail {

/// One side of the screen, with every length measured outward, so that one rule serves both.
struct screen_side {
  float edge;
  /// The outermost player, and its velocity.
  float player;
  float velocity;
  float stage_end;
  float margin;
  float target = edge;

  [[nodiscard]] constexpr float wanted(float tension) const noexcept {
    return lesser(player + tension, stage_end);
  }
  constexpr void shift(screen_side& other, float distance) noexcept {
    target += distance;
    other.target -= distance;
  }
};

/// Narrows a view that both players pull on to the screen's width, and keeps them on it.
inline void narrow_view(screen_side& left, screen_side& right, const mugen::stage& place) noexcept {
  float excess = 2 * ((right.target + left.target) / 2 - place.width / 2);
  const auto strain = [&](const screen_side& side) {
    return greater(side.player - (side.target - place.tension), 0.0F);
  };
  const float imbalance = strain(left) - strain(right);
  const float given = lesser(absolute(imbalance), excess);
  (imbalance > 0 ? right : left).target -= given;
  excess -= given;
  left.target -= excess / 2;
  right.target -= excess / 2;
  const auto lack = [](const screen_side& side) {
    const float missing = side.margin - (side.target - side.player);
    return missing > 0 ? lesser(missing, side.stage_end - side.target) : 0;
  };
  left.shift(right, lack(left) - lack(right));
}

/// Three times a tick an edge goes a twentieth of its way and a little more, but no slower than the
/// player whom it follows.
inline float ease_edge(const screen_side& side, const screen_side& other, float least) noexcept {
  float edge = side.edge;
  for (int round = 0; round < 3; ++round) {
    edge += rounded((side.target - edge) * 0.05F);
    const float rest = side.target - edge;
    edge = absolute(rest) <= least ? side.target : edge + (rest > 0 ? least : -least);
    const float gone = edge - side.edge;
    if (gone > 0 && gone < side.velocity) edge = lesser(side.edge + side.velocity, side.target);
    if (gone < 0 && -gone < other.velocity) edge = greater(side.edge - other.velocity, side.target);
  }
  return edge;
}

/// Where a player is on the stage, and how fast the camera takes it to be going.
struct camera_subject {
  float x;
  float velocity;
};

inline void follow(mugen::stage& place, camera_subject leftmost,
                   camera_subject rightmost) noexcept {
  const float half = place.width / 2;
  const float reach = half / place.internal.zoom;
  screen_side left{reach - place.camera_x, -leftmost.x, -leftmost.velocity, half - place.boundleft,
                   place.screenleft};
  screen_side right{place.camera_x + reach, rightmost.x, rightmost.velocity,
                    place.boundright + half, place.screenright};
  const auto pulls = [&](screen_side& side, screen_side& other) {
    if (!(side.player > side.edge - place.tension)) return false;
    side.target = side.wanted(place.tension);
    other.target = greater(other.edge - (side.target - side.edge), other.wanted(place.tension));
    return true;
  };
  if (!pulls(left, right)) pulls(right, left);
  if (place.width / (right.target + left.target) < 1) narrow_view(left, right, place);

  const float new_left = ease_edge(left, right, place.width / 3200);
  const float new_right = ease_edge(right, left, place.width / 3200);
  place.internal.zoom = lesser(place.width / (new_right + new_left), 1.0F);
  // The camera stands on quarters of a pixel of a screen 320 wide.
  const double grain = place.width / 1280.0;
  place.camera_x = static_cast<float>(std::ceil((new_right - new_left) / 2 / grain - 0.5) * grain);
}

}  // namespace tickarc::detail
