#include "common/weapons/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "common/weapons/situation.hpp"

namespace tickarc::frontend {
namespace {

template <class Error = usage_error>
void require(bool holds, const char* message) {
  if (!holds) throw Error(message);
}

void check_together(const weapon_options& options) {
  const splatoon3::situation& asked = options.situation;
  // Scripts written for 1.0.0 expect status 1 of these three.
  require<std::invalid_argument>(options.fit.empty() || !options.aim_given || options.aim == "fit",
                                 "--fit sets the aim, so it goes with --aim fit or no --aim");
  require<std::invalid_argument>(options.estimation.estimator != "quadrature" ||
                                     (options.rule == "continuous" && !options.estimation.samples),
                                 "quadrature takes no --samples, and no --rule but continuous");
  require<std::invalid_argument>(options.target != "swim" || !asked.target.height,
                                 "a swimmer is a sphere, and has no --height");

  require(!options.maximize || (options.aim == "best" && !options.fitted()),
          "--maximize goes with --aim best");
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

std::string unfit_option(const splatoon3::weapon& gun, const weapon_options& options) {
  if (gun.has_shot()) return "";
  if (options.rule != "continuous") return "--rule " + options.rule;
  if (options.fitted()) return "a fitted aim";
  const bool shared_draw = skill_of(options.own).aim_error > angle{};
  return options.estimation.estimator == "quadrature" && shared_draw ? "quadrature with aim error"
                                                                     : "";
}

void check_options(std::vector<splatoon3::weapon> guns, const weapon_options& options,
                   const splatoon3::weapon* rival) {
  check_together(options);
  const auto named = [](const splatoon3::weapon& gun) {
    return fmt::format("{}, a {}", gun.name(), class_name(gun.kind()));
  };
  for (const splatoon3::weapon& gun : guns) {
    const std::string unfit = unfit_option(gun, options);
    if (!unfit.empty()) throw std::invalid_argument(unfit + " cannot be used for " + named(gun));
  }
  if (rival != nullptr) guns.push_back(*rival);
  // Scripts may give a class with a shot any of a shot's options, even where these do nothing.
  const auto check = [&](bool given, const char* name, bool with_shot,
                         std::initializer_list<splatoon3::weapon_class> kinds) {
    const auto takes = [&](const splatoon3::weapon& gun) {
      return gun.has_shot() ? with_shot : std::ranges::count(kinds, gun.kind()) > 0;
    };
    if (!given || std::ranges::any_of(guns, takes)) return;
    throw std::invalid_argument(name + (" means nothing for " + named(guns.front())));
  };
  using enum splatoon3::weapon_class;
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
  require<std::invalid_argument>(state.fuse || !suction || !options.follows_burst,
                                 "a Suction Bomb's fuse is not in the game's files; give --fuse");
}

}  // namespace tickarc::frontend
