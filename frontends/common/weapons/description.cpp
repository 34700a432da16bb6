#include "common/weapons/description.hpp"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <optional>

#include "common/weapons/situation.hpp"

namespace tickarc::frontend {
namespace {

std::string describe_player(const player_options& who, const player_options& facing) {
  const splatoon3::skill able = skill_of(who);
  std::string text;
  if (!who.skill.empty()) text += ", " + who.skill + " skill";
  if (able.aim_error > angle{})
    text += fmt::format(", aim error {:g} degrees", able.aim_error.degrees());
  if (able.lead_delay > 0) text += fmt::format(", lead delay {}", able.lead_delay);
  if (able.reaction > 0) text += fmt::format(", reaction spread {}", able.reaction);
  if (who.jump) text += fmt::format(", {} frames into a jump", *who.jump);
  if (!who.start.empty()) text += ", start " + who.start;
  constexpr std::array gaits{"firing", "running", "swimming"};
  if (who.gait)
    text += fmt::format(", strafe at {} speed", gaits.at(static_cast<std::size_t>(*who.gait)));
  if (who.gait && who.speed_up) text += fmt::format(", speed up {}", *who.speed_up);
  if (!who.gait && who.strafe.value_or(0) != 0) text += fmt::format(", strafe {}", *who.strafe);
  if (const double turns = turn_every(facing, who); turns > 0)
    text += fmt::format(", turning every {} frames", turns);
  return text;
}

}  // namespace

char letter_of(splatoon3::brake_rule rule) { return "ABCD"[static_cast<int>(rule)]; }

std::string describe_aim(const weapon_options& options) {
  if (options.aim.empty()) return fmt::format("aim {} degrees", options.situation.pitch.degrees());
  if (options.fitted()) return "fitted aim";
  if (!options.maximize) return options.aim + " aim";
  // In the order of aim_goal.
  constexpr std::array goals{"probability", "any-damage", "mean-damage", "one-shot"};
  return options.aim + " aim for " + goals.at(static_cast<std::size_t>(*options.maximize));
}

std::string describe(const weapon_options& options) {
  const splatoon3::opponent& target = options.situation.target;
  const splatoon3::firing_state& state = options.situation.state;
  std::string text = fmt::format("{} target, muzzle height {}, {}, {} rule", options.target,
                                 state.muzzle_height, describe_aim(options), options.rule);
  const auto add = [&](const char* name, std::optional<double> value,
                       std::optional<double> usual = {}) {
    if (value != usual) text += fmt::format(", {} {:g}", name, *value);
  };
  if (options.fitted() && !options.fit.empty()) text += ", " + options.fit;
  if (options.target == "swim" && options.version != splatoon3::latest_version)
    text += ", game version " + options.version;
  add("radius", target.radius);
  add("height", target.height);
  add("elevation", target.elevation, 0);
  add("approach", target.approach, 0);
  add("target jump", target.frames_since_jump);
  add("health", target.health, splatoon3::player_health);
  add("sub resistance", target.sub_resistance, 0);
  if (options.situation.max_pitch) add("pitch cap", options.situation.max_pitch->degrees());
  add("shot", state.shot);
  add("since jump", state.frames_since_jump);
  add("landing frame", state.landing_frame);
  add("intensify action", state.intensify_action, 0);
  add("charge", state.charge, 1);
  add("ring phase", state.ring_phase.degrees(), 0);
  add("sub power", state.sub_power, 0);
  add("fuse", state.fuse);
  add("burst frames", state.burst_frames, splatoon3::firing_state{}.burst_frames);
  add("head start", options.head_start, 0);
  add("reach for damage", options.damage, 1);
  if (options.speed != "middle") text += ", " + options.speed + " projectiles";
  if (const vec3& own = state.velocity; own != vec3{})
    text += fmt::format(", velocity {} {} {}", own.x, own.y, own.z);
  if (state.brake != splatoon3::brake_rule::blended)
    text += fmt::format(", brake rule {}", letter_of(state.brake));
  if (options.direct_only) text += ", direct hits only";
  if (state.delayed_blasts) text += ", delayed blasts";
  if (options.no_startup) text += ", no start-up";
  const std::string first = describe_player(options.own, options.other);
  const std::string second = describe_player(options.other, options.own);
  if (first == second) return text + first;
  return text + first + ", and the second side" +
         (second.empty() ? " perfect and still" : ":" + second.substr(1));
}

}  // namespace tickarc::frontend
