#include "common/weapons/situation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace tickarc::frontend {
namespace {

using splatoon3::weapon_class;

bool dodges(const weapon_options& options) { return turn_every(options.own, options.other) > 0; }

bool has_blast(const splatoon3::weapon& gun) { return gun.blast_damage(0) > 0; }

splatoon3::aim_goal goal_of(const splatoon3::weapon& gun, const weapon_options& options,
                            bool blasts) {
  using enum splatoon3::aim_goal;
  if (options.maximize == "any-damage") return any_damage;
  if (options.maximize == "mean-damage") return mean_damage;
  if (options.maximize == "one-shot") return one_shot;
  const bool plain = gun.has_shot() && !(blasts && has_blast(gun));
  return options.maximize.empty() && options.follows_burst && !plain ? mean_damage : hit;
}

void require(bool holds, const char* message) {
  if (!holds) throw std::invalid_argument(message);
}

void check_together(const weapon_options& options) {
  const splatoon3::situation& asked = options.situation;
  require(options.fit.empty() || !options.aim_given || options.aim == "fit",
          "--fit sets the aim, so it goes with --aim fit or no --aim");
  require(options.maximize.empty() || (options.aim == "best" && !options.fitted()),
          "--maximize goes with --aim best");
  require(options.estimation.estimator != "quadrature" ||
              (options.rule == "continuous" && !options.estimation.samples),
          "quadrature takes no --samples, and no --rule but continuous");
  require(options.target != "swim" || !asked.target.height,
          "a swimmer is a sphere, and has no --height");
  require(!options.fitted() || asked.state.velocity.x == 0,
          "a fitted aim has no yaw, so it cannot allow for a sideways --velocity");
  require(!dodges(options) ||
              (options.rule == "continuous" && options.estimation.estimator != "quadrature"),
          "a target that turns takes neither quadrature nor a --rule but continuous");
  require(!options.own.jump || !asked.state.frames_since_jump,
          "--jump takes the place of --since-jump");
  require(!options.direct_only || !asked.state.delayed_blasts,
          "--direct-only excludes --delayed-blasts");
  for (const player_options& who : {options.own, options.other}) {
    require(who.turn_every.value_or(0) == 0 || *who.turn_every >= 1,
            "--turn-every must be 0, or at least 1");
  }
  const player_options& own = options.own;
  const player_options& other = options.other;
  require(own.gait || other.gait || own.speed_up.value_or(0) + other.speed_up.value_or(0) == 0,
          "--speed-up needs --strafe firing, running or swimming");
  const bool strafes = own.gait || other.gait || own.strafe || other.strafe;
  require(strafes || !(own.turn_every || other.turn_every), "--turn-every needs --strafe");
  require(strafes || own.lead_delay.value_or(0) + other.lead_delay.value_or(0) == 0,
          "--lead-delay needs --strafe");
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

std::string unfit_option(const splatoon3::weapon& gun, const weapon_options& options) {
  if (gun.has_shot()) return "";
  if (options.rule != "continuous") return "--rule " + options.rule;
  if (options.fitted()) return "a fitted aim";
  const bool shared_draw = skill_of(options.own).aim_error > angle{};
  return options.estimation.estimator == "quadrature" && shared_draw ? "quadrature with aim error"
                                                                     : "";
}

void check_options(const std::vector<splatoon3::weapon>& guns, const weapon_options& options) {
  check_together(options);
  const auto named = [](const splatoon3::weapon& gun) {
    return fmt::format("{}, a {}", gun.name(), class_name(gun.kind()));
  };
  for (const splatoon3::weapon& gun : guns) {
    const std::string unfit = unfit_option(gun, options);
    if (!unfit.empty()) throw std::invalid_argument(unfit + " cannot be used for " + named(gun));
  }
  // Scripts may give a class with a shot any of a shot's options, even where these do nothing.
  const auto check = [&](bool given, const char* name, bool with_shot,
                         std::initializer_list<weapon_class> kinds) {
    const auto takes = [&](const splatoon3::weapon& gun) {
      return gun.has_shot() ? with_shot : std::ranges::count(kinds, gun.kind()) > 0;
    };
    if (!given || std::ranges::any_of(guns, takes)) return;
    throw std::invalid_argument(name + (" means nothing for " + named(guns.front())));
  };
  using enum weapon_class;
  const splatoon3::firing_state& state = options.situation.state;
  check(state.charge != 1, "--charge", true, {});
  check(state.shot.has_value(), "--shot", true, {brush, charger});
  check(state.frames_since_jump.has_value(), "--since-jump", true, {});
  check(state.landing_frame.has_value(), "--landing-frame", true, {});
  check(state.intensify_action != 0, "--intensify-action", true, {});
  check(state.velocity != vec3{}, "--velocity", true, {slosher, brella, roller, brush, bomb});
  check(state.brake != splatoon3::brake_rule::blended, "--brake-rule", true,
        {slosher, brella, stringer, roller, brush, splatana});
  check(state.ring_phase != angle{}, "--ring-phase", false, {brella});
  check(state.delayed_blasts, "--delayed-blasts", false, {stringer});
  check(state.sub_power != 0, "--sub-power", false, {bomb});
  check(options.situation.target.sub_resistance != 0, "--sub-resistance", false, {bomb});
  const auto sticks = [](const splatoon3::weapon& gun) {
    return detail::weapons::weapon_access::facts(gun).bomb == "suction";
  };
  const bool suction = std::ranges::any_of(guns, sticks);
  check(state.fuse && !suction, "--fuse", false, {});
  require(state.fuse || !suction || !options.follows_burst,
          "a Suction Bomb's fuse is not in the game's files; give --fuse");
}

}  // namespace tickarc::frontend
