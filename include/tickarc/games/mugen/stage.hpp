#pragma once

#include <tickarc/core/check.hpp>

namespace tickarc::detail {

struct camera_state {
  float zoom = 1;  ///< 1, but for the rounding error that the engine carries from tick to tick.
};

}  // namespace tickarc::detail

namespace tickarc::mugen {

/// A stage that does not zoom, and where its camera is, in the players' units. The walls are near
/// the screen's edges, and move with the camera. The defaults are those of Elecbyte's Training
/// Room.
struct stage {
  /// The screen's.
  float width = 320;
  /// How far the camera's centre can go.
  float boundleft = -125;
  float boundright = 125;
  /// The camera follows a player who is nearer than this to the screen's edge.
  float tension = 50;
  /// From the screen's edges to the walls.
  float screenleft = 15;
  float screenright = 15;
  float camera_x = 0;
  /// The library's own. Leave it as it is.
  detail::camera_state internal{};
};

[[nodiscard]] constexpr float left_wall(const stage& place) noexcept {
  return place.camera_x - place.width / 2 / place.internal.zoom + place.screenleft;
}

[[nodiscard]] constexpr float right_wall(const stage& place) noexcept {
  return place.camera_x - place.width / 2 / place.internal.zoom +
         place.width / place.internal.zoom - place.screenright;
}

}  // namespace tickarc::mugen

namespace tickarc::detail {

constexpr void validate(const mugen::stage& place) {
  require_between("width", place.width, 1, 100'000);
  require_finite("boundleft", place.boundleft);
  require_between("boundright", place.boundright, place.boundleft, largest);
  require_between("tension", place.tension, 0, place.width / 2);
  require_between("screenleft", place.screenleft, 0, place.width / 2);
  require_between("screenright", place.screenright, 0, place.width / 2);
  require_finite("camera_x", place.camera_x);
}

}  // namespace tickarc::detail
