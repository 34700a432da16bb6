#include "common/weapons/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace tickarc::frontend {
namespace {

using splatoon3::weapon_class;

/// 0 for never. Half a second is assumed, for a player who is known to be dodging.
double turn_every(const player_options& shooter, const player_options& target) {
  if (!target.gait && target.strafe.value_or(0) == 0) return 0;
  return target.turn_every.value_or(skill_of(shooter).lead_delay > 0 ? 30 : 0);
}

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

splatoon3::skill skill_of(const player_options& who) {
  const auto named = std::ranges::find(splatoon3::skills, who.skill, &splatoon3::skill::name);
  splatoon3::skill able = named != splatoon3::skills.end() ? *named : splatoon3::skills.front();
  if (who.aim_error) able.aim_error = degrees(*who.aim_error);
  able.reaction = who.reaction.value_or(able.reaction);
  able.lead_delay = who.lead_delay.value_or(able.lead_delay);
  return able;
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
  // The classes with a shot take all of release 1.0.0's options, whether or not these do anything.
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

std::string describe_aim(const weapon_options& options) {
  if (options.aim.empty()) return fmt::format("aim {} degrees", options.situation.pitch.degrees());
  if (options.fitted()) return "fitted aim";
  return options.aim + " aim" + (options.maximize.empty() ? "" : " for " + options.maximize);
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
    text += fmt::format(", brake rule {}", "ABCD"[static_cast<int>(state.brake)]);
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
