#include "common/weapons/situation.hpp"

#include <algorithm>

namespace tickarc::frontend {
namespace {

bool has_blast(const splatoon3::weapon& gun) { return gun.blast_damage(0) > 0; }

splatoon3::aim_goal goal_of(const splatoon3::weapon& gun, const weapon_options& options,
                            bool blasts) {
  using enum splatoon3::aim_goal;
  const bool plain = gun.has_shot() && !(blasts && has_blast(gun));
  const bool once = gun.kind() == splatoon3::weapon_class::bomb;
  if (!options.follows_burst || plain) return options.maximize.value_or(hit);
  return options.maximize.value_or(once ? one_shot : mean_damage);
}

}  // namespace

splatoon3::skill skill_of(const player_options& who) {
  const auto named = std::ranges::find(splatoon3::skills, who.skill, &splatoon3::skill::name);
  splatoon3::skill able = named != splatoon3::skills.end() ? *named : splatoon3::skills.front();
  if (who.aim_error) able.aim_error = degrees(*who.aim_error);
  able.reaction = who.reaction.value_or(able.reaction);
  able.lead_delay = who.lead_delay.value_or(able.lead_delay);
  return able;
}

double turn_every(const player_options& shooter, const player_options& target) {
  if (!target.gait && target.strafe.value_or(0) == 0) return 0;
  // Half a second is assumed, for a player who is known to be dodging.
  return target.turn_every.value_or(skill_of(shooter).lead_delay > 0 ? 30 : 0);
}

bool dodges(const weapon_options& options) { return turn_every(options.own, options.other) > 0; }

splatoon3::situation situation_of(const splatoon3::weapon& gun, const weapon_options& options,
                                  const splatoon3::weapon* held) {
  using splatoon3::aim_method;
  splatoon3::situation asked = options.situation;
  if (options.target == "cylinder") asked.target.form = splatoon3::player_form::cylinder;
  if (options.target == "swim") asked.target.form = splatoon3::player_form::swimming;
  if (options.target == "swim" && !asked.target.radius && gun.version().empty()) {
    asked.target.radius = splatoon3::swimming_radius(options.version);
  }
  if (options.aim.empty()) asked.aim = aim_method::fixed;
  if (options.aim == "center") asked.aim = aim_method::center;
  if (options.fitted()) asked.aim = aim_method::power_law;
  if (options.fit == "monotone-cubic") asked.aim = aim_method::monotone_cubic;
  asked.blasts = !options.direct_only && options.rule == "continuous";
  asked.maximize = goal_of(gun, options, asked.blasts);

  const splatoon3::skill able = skill_of(options.own);
  asked.state.aim_error = able.aim_error;
  asked.lead_delay = able.lead_delay;
  asked.state.jump_raises_muzzle = options.own.jump.has_value();
  if (options.own.jump) asked.state.frames_since_jump = options.own.jump;

  const player_options& target = options.other;
  asked.target.strafe = target.strafe.value_or(0);
  if (target.gait) {
    asked.target.strafe =
        (held != nullptr ? *held : splatoon3::weapon("splattershot", options.version))
            .move_speed(*target.gait, target.speed_up.value_or(0));
  }
  if (dodges(options)) asked.target.turn_every = turn_every(options.own, target);
  return asked;
}

bool strafe_is_foreseen(const weapon_options& options) {
  const player_options& target = options.other;
  return (target.gait || target.strafe.value_or(0) != 0) && !dodges(options);
}

int startup_of(const splatoon3::weapon& gun, const weapon_options& options) {
  using enum splatoon3::readiness;
  const std::string& start = options.own.start;
  return gun.startup(start == "swimming"  ? swimming
                     : start == "charged" ? charged
                                          : standing,
                     options.situation.state);
}

}  // namespace tickarc::frontend
