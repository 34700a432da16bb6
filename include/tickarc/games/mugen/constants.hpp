#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include <tickarc/core/check.hpp>

namespace tickarc::mugen {

/// A character's constants, named after their keys in a CNS file, in its own `localcoord` units.
/// y grows downward, and x is forward. The defaults are the engine's at a width of 320.
struct constants {
  float life = 1000;
  float ground_back = 15;
  float ground_front = 16;
  float air_back = 12;
  float air_front = 12;
  float height = 60;

  float walk_fwd = 0;
  float walk_back = 0;
  float run_fwd_x = 0;
  float run_fwd_y = 0;
  float run_back_x = 0;
  float run_back_y = 0;
  float jump_neu_x = 0;
  float jump_neu_y = 0;
  float jump_back = 0;
  float jump_fwd = 0;
  float runjump_back_x = 0;
  float runjump_back_y = 0;
  float runjump_fwd_x = 0;
  float runjump_fwd_y = 0;
  float airjump_neu_x = 0;
  float airjump_neu_y = 0;
  float airjump_back = 0;
  float airjump_fwd = 0;

  float yaccel = 0.44F;
  float stand_friction = 0.85F;
  float crouch_friction = 0.82F;
  float stand_friction_threshold = 2;
  float crouch_friction_threshold = 0;
  float down_friction_threshold = 0.05F;

  float air_gethit_groundlevel = 10;
  float down_bounce_offset_x = 0;
  float down_bounce_offset_y = 20;
  float down_bounce_yaccel = 0.4F;
  float down_bounce_groundlevel = 12;
  /// Ikemen GO's own, for body pushing.
  float weight = 100;
  float pushfactor = 1;
};

}  // namespace tickarc::mugen

namespace tickarc::detail {

/// Where a constant is written, and what it is when it is not.
struct cns_field {
  float mugen::constants::* member;
  std::string_view section;
  std::string_view key;
  /// "x" or "y" for one of a pair.
  std::string_view part = {};
  /// Defaults to this earlier constant.
  float mugen::constants::* follows = nullptr;
  /// The default is a length, so it grows with `localcoord`.
  bool scales = true;
};

inline constexpr auto cns_fields = [] {
  using c = mugen::constants;
  return std::to_array<cns_field>({
      {&c::life, "data", "life", {}, nullptr, false},
      {&c::ground_back, "size", "ground.back"},
      {&c::ground_front, "size", "ground.front"},
      {&c::air_back, "size", "air.back"},
      {&c::air_front, "size", "air.front"},
      {&c::height, "size", "height"},
      {&c::walk_fwd, "velocity", "walk.fwd"},
      {&c::walk_back, "velocity", "walk.back"},
      {&c::run_fwd_x, "velocity", "run.fwd", "x"},
      {&c::run_fwd_y, "velocity", "run.fwd", "y"},
      {&c::run_back_x, "velocity", "run.back", "x"},
      {&c::run_back_y, "velocity", "run.back", "y"},
      {&c::jump_neu_x, "velocity", "jump.neu", "x"},
      {&c::jump_neu_y, "velocity", "jump.neu", "y"},
      {&c::jump_back, "velocity", "jump.back"},
      {&c::jump_fwd, "velocity", "jump.fwd"},
      {&c::runjump_back_x, "velocity", "runjump.back", "x", &c::jump_back},
      {&c::runjump_back_y, "velocity", "runjump.back", "y", &c::jump_neu_y},
      {&c::runjump_fwd_x, "velocity", "runjump.fwd", "x", &c::jump_fwd},
      {&c::runjump_fwd_y, "velocity", "runjump.fwd", "y", &c::jump_neu_y},
      {&c::airjump_neu_x, "velocity", "airjump.neu", "x", &c::jump_neu_x},
      {&c::airjump_neu_y, "velocity", "airjump.neu", "y", &c::jump_neu_y},
      {&c::airjump_back, "velocity", "airjump.back", {}, &c::jump_back},
      {&c::airjump_fwd, "velocity", "airjump.fwd", {}, &c::jump_fwd},
      {&c::yaccel, "movement", "yaccel"},
      {&c::stand_friction, "movement", "stand.friction", {}, nullptr, false},
      {&c::crouch_friction, "movement", "crouch.friction", {}, nullptr, false},
      {&c::stand_friction_threshold, "movement", "stand.friction.threshold"},
      {&c::crouch_friction_threshold, "movement", "crouch.friction.threshold"},
      {&c::down_friction_threshold, "movement", "down.friction.threshold"},
      {&c::air_gethit_groundlevel, "movement", "air.gethit.groundlevel"},
      {&c::down_bounce_offset_x, "movement", "down.bounce.offset", "x"},
      {&c::down_bounce_offset_y, "movement", "down.bounce.offset", "y"},
      {&c::down_bounce_yaccel, "movement", "down.bounce.yaccel"},
      {&c::down_bounce_groundlevel, "movement", "down.bounce.groundlevel"},
      {&c::weight, "size", "weight", {}, nullptr, false},
      {&c::pushfactor, "size", "pushfactor", {}, nullptr, false},
  });
}();

/// The fields up to `down.friction.threshold`: a file is refused if one of them overflows.
inline constexpr std::size_t essential_cns_fields = 30;

/// A size box is left, top, right, bottom, and overrides the older keys side by side.
struct cns_box_side {
  float mugen::constants::* member;
  std::string_view key;
  int place;
  float sign;
};

inline constexpr auto cns_box_sides = std::to_array<cns_box_side>({
    {&mugen::constants::ground_back, "stand.sizebox", 0, -1},
    {&mugen::constants::height, "stand.sizebox", 1, -1},
    {&mugen::constants::ground_front, "stand.sizebox", 2, 1},
    {&mugen::constants::air_back, "air.sizebox", 0, -1},
    {&mugen::constants::air_front, "air.sizebox", 2, 1},
});

/// How the [Size] keys start that have no bearing on where a body is or how large.
inline constexpr auto cns_other_sizes =
    std::to_array<std::string_view>({"xscale", "yscale", "attack.", "proj.", "head.pos", "mid.pos",
                                     "shadowoffset", "draw.offset", "z.width", "depth"});

}  // namespace tickarc::detail

namespace tickarc::mugen {

/// Constants in the units of one `localcoord` width, in those of another.
[[nodiscard]] constexpr constants rescaled(constants own, double from, double to) {
  detail::require_between("localcoord", from, 1, 100'000);
  detail::require_between("localcoord", to, 1, 100'000);
  for (const detail::cns_field& field : detail::cns_fields) {
    if (field.scales) own.*field.member = static_cast<float>(own.*field.member * to / from);
  }
  return own;
}

}  // namespace tickarc::mugen
