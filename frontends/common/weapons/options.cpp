#include "common/weapons/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <tickarc/games/splatoon3/skill.hpp>

#include "common/collision/rules.hpp"
#include "common/quantities.hpp"
#include "common/weapons/distances.hpp"

namespace tickarc::frontend {
namespace {

using setter = std::function<void(weapon_options&, double)>;
using side = player_options weapon_options::*;

int whole(double value) { return static_cast<int>(value); }

/// One value is set at once, and several are kept for cases().
void store(weapon_options& options, const numeric_option& declared, const setter& set,
           const std::string& text) {
  const std::vector<double> values = parse_values(text, "the value", declared.low, declared.high);
  for (const double value : values) {
    if (declared.whole && value != std::floor(value)) {
      throw std::invalid_argument(fmt::format("'{}' is not a whole number", value));
    }
  }
  set(options, values.back());
  if (text.find_first_of(",:") == std::string::npos) return;
  std::string column = declared.name.substr(2);
  std::ranges::replace(column, '-', '_');
  options.swept.push_back({column, values, set});
}

void parse_aim(const std::string& text, weapon_options& options) {
  options.aim_given = true;
  options.aim = lower_case(text) == "centre" ? "center" : lower_case(text);
  if (options.aim == "best" || options.aim == "center" || options.aim == "fit") return;
  if (text.find_first_of("0123456789") == std::string::npos) {
    throw std::invalid_argument(in_quotes(text) + " is not a finite angle, center, fit or best");
  }
  options.aim.clear();
  store(
      options, {"--aim", "", -90, 90},
      [](weapon_options& o, double value) { o.situation.pitch = degrees(value); }, text);
}

constexpr const char* goal_names = "probability, any_damage, mean_damage or kill_probability";

splatoon3::aim_goal parse_goal(const std::string& text) {
  using enum splatoon3::aim_goal;
  const std::string name = quantity_name(text);
  if (name == "probability") return hit;
  if (name == "any_damage") return any_damage;
  if (name == "mean_damage") return mean_damage;
  if (name == "kill_probability") return one_shot;
  throw std::invalid_argument(in_quotes(text) + " is not " + goal_names);
}

splatoon3::brake_rule parse_brake_rule(const std::string& text) {
  using enum splatoon3::brake_rule;
  const std::string word = lower_case(text);
  if (word == "a" || word == "blended") return blended;
  if (word == "b" || word == "falling") return falling;
  if (word == "c" || word == "timed") return timed;
  if (word == "d" || word == "falling-and-slow") return falling_and_slow;
  throw std::invalid_argument(in_quotes(text) + " is not one of A, B, C, D");
}

vec3 parse_velocity(const std::string& text) {
  const std::vector<double> parts = parse_numbers(text, ',');
  if (parts.size() != 3) throw std::invalid_argument(in_quotes(text) + " is not RIGHT,FORWARD,UP");
  for (const double part : parts) detail::require_between("a speed", part, -10, 10);
  return {parts[0], parts[1], parts[2]};
}

void add_aim_options(command sub, weapon_options& options) {
  sub.add_parsed(
         "--distance",
         [&options](const std::string& text) { options.distances = parse_distances(text); },
         "From the shooter to the target's axis, along the ground; default: the whole range. This "
         "and every other number of the scene may be a list, with commas, of values and ranges")
      .value_name("D|FROM:TO:STEP");
  sub.add_parsed(
         "--aim", [&options](const std::string& text) { parse_aim(text, options); },
         "A pitch, or the one through the target's centre, on a fitted curve, or that does best",
         options.aim)
      .value_name("DEG|center|fit|best");
  sub.add_parsed(
         "--maximize", [&options](const std::string& text) { options.maximize = parse_goal(text); },
         fmt::format("What best aim makes the most of: {}; default: probability, or in a burst "
                     "that is not of plain bullets mean_damage, or for a bomb kill_probability",
                     goal_names))
      .value_name("QUANTITY");
  sub.choice("--fit", options.fit, {"power-law", "monotone-cubic"},
             "Aim by this curve, fitted to centre aim; --aim fit alone takes the power law");
}

/// Those of a player who fires, and of one who is fired at. `start` is "--" or "--second-".
void add_player_options(command sub, weapon_options& options, side who, const std::string& start) {
  const bool second = who == &weapon_options::other;
  const auto help = [&](const char* text) { return second ? "For the second side alone" : text; };
  std::vector<std::string> skills;
  skills.reserve(splatoon3::skills.size());
  for (const splatoon3::skill& each : splatoon3::skills) skills.emplace_back(each.name);
  sub.choice(start + "skill", (options.*who).skill, skills,
             help("An assumed set of aim error, reaction spread and lead delay; default: perfect"));
  add_numeric(
      sub, options,
      {start + "aim-error",
       help("The standard deviation of the player's aim in degrees, in yaw and in pitch"), 0, 45},
      [who](weapon_options& o, double value) { (o.*who).aim_error = value; });
  add_numeric(
      sub, options,
      {start + "lead-delay",
       help("A target that turns is led from where it was this many frames ago"), 0, 600, true},
      [who](weapon_options& o, double value) { (o.*who).lead_delay = whole(value); });
  add_numeric(sub, options,
              {start + "jump",
               help("The shooter is this many frames into a jump, which raises the muzzle and "
                    "widens the spread"),
               0, 100'000, true},
              [who](weapon_options& o, double value) { (o.*who).jump = whole(value); });
  const auto parse_strafe = [&options, who, name = start + "strafe"](const std::string& text) {
    if (text.find_first_of("0123456789") != std::string::npos) {
      return store(
          options, {name, "", -10, 10},
          [who](weapon_options& o, double value) { (o.*who).strafe = value; }, text);
    }
    const std::string word = parse_choice(text, {"firing", "running", "swimming"});
    using enum splatoon3::gait;
    (options.*who).gait = word == "firing" ? firing : word == "running" ? running : swimming;
  };
  sub.add_parsed(start + "strafe", parse_strafe,
                 help("The target's speed to the right, per frame, or the game's for a gait"))
      .value_name("V|firing|running|swimming");
  add_numeric(sub, options,
              {start + "speed-up", help("Ability points of Run or Swim Speed Up, for that gait"), 0,
               57, true},
              [who](weapon_options& o, double value) { (o.*who).speed_up = whole(value); });
  add_numeric(sub, options,
              {start + "turn-every",
               help("It turns round at random, on average after this many frames; 0 is never. "
                    "Default: 30 with a lead delay"),
               0, 1e6},
              [who](weapon_options& o, double value) { (o.*who).turn_every = value; });
}

void add_start_option(command sub, player_options& who, const std::string& name, const char* help) {
  sub.choice(name, who.start, {"standing", "swimming", "charged"}, help);
}

void add_target_options(command sub, weapon_options& options) {
  sub.choice("--target", options.target, {"capsule", "cylinder", "swim"},
             "A standing player (0.35 x 1.65), a flat-topped one (0.35 x 1.37), or a swimmer");
  add_numeric(sub, options, {"--radius", "The target's radius", 0, 1000},
              [](weapon_options& o, double value) { o.situation.target.radius = value; });
  add_numeric(sub, options, {"--height", "The target's height", 0, 1000},
              [](weapon_options& o, double value) { o.situation.target.height = value; });
  add_numeric(sub, options,
              {"--elevation", "Of the target's feet; below 0 the floor is lowered too", -1000, 1000,
               false, "0"},
              [](weapon_options& o, double value) { o.situation.target.elevation = value; });
}

void add_firing_options(command sub, weapon_options& options) {
  sub.add("--mode", options.own.mode,
          "See 'tickarc weapons'; for a charger or a stringer also a count of frames");
  add_numeric(sub, options, {"--muzzle-height", "Above the shooter's feet", 0, 1000, false, "1.1"},
              [](weapon_options& o, double value) { o.situation.state.muzzle_height = value; });
  add_numeric(
      sub, options,
      {"--shot", "Which attack of a burst, from 1; default: sustained fire", 1, 100'000, true},
      [](weapon_options& o, double value) { o.situation.state.shot = whole(value); });
  add_numeric(
      sub, options,
      {"--charge", "A splatling's, as a share of the time to full charge", 0, 1, false, "1"},
      [](weapon_options& o, double value) { o.situation.state.charge = value; });
  sub.add_parsed(
         "--velocity",
         [&options](const std::string& text) {
           options.situation.state.velocity = parse_velocity(text);
         },
         "The shooter's own, per frame", "0,0,0")
      .value_name("RIGHT,FORWARD,UP");
  sub.add_parsed(
         "--brake-rule",
         [&options](const std::string& text) {
           options.situation.state.brake = parse_brake_rule(text);
         },
         "When a bullet stops braking: blended, falling, timed, or falling-and-slow", "A")
      .value_name("A|B|C|D");
  add_numeric(
      sub, options,
      {"--ring-phase", "Turn a brella's rings of pellets by so many degrees", -360, 360, false,
       "0"},
      [](weapon_options& o, double value) { o.situation.state.ring_phase = degrees(value); });
  add_numeric(sub, options,
              {"--sub-power", "Ability points of Sub Power Up, for a bomb", 0, 57, true, "0"},
              [](weapon_options& o, double value) { o.situation.state.sub_power = whole(value); });
}

void add_motion_options(command sub, weapon_options& options) {
  add_numeric(sub, options,
              {"--approach", "The target's speed towards the shooter", -10, 10, false, "0"},
              [](weapon_options& o, double value) { o.situation.target.approach = value; });
  add_numeric(
      sub, options,
      {"--target-jump", "The target jumped this many frames before the shot", -600, 600, true},
      [](weapon_options& o, double value) { o.situation.target.frames_since_jump = whole(value); });
  add_numeric(
      sub, options,
      {"--since-jump", "Frames since the shooter jumped, for the spread alone; see --jump", 0,
       100'000, true},
      [](weapon_options& o, double value) { o.situation.state.frames_since_jump = whole(value); });
  add_numeric(
      sub, options,
      {"--landing-frame", "The frame of that jump on which they land", 0, 100'000, true},
      [](weapon_options& o, double value) { o.situation.state.landing_frame = whole(value); });
  add_numeric(
      sub, options, {"--intensify-action", "Ability points, 0 to 57", 0, 57, true, "0"},
      [](weapon_options& o, double value) { o.situation.state.intensify_action = whole(value); });
}

}  // namespace

option add_numeric(command sub, weapon_options& options, const numeric_option& declared,
                   const setter& set) {
  const auto parse = [&options, declared, set](const std::string& text) {
    store(options, declared, set, text);
  };
  return sub.add_parsed(declared.name, parse, declared.help, declared.shown_default)
      .value_name(declared.whole ? "N" : "NUMBER");
}

void add_version_option(command sub, std::string& version) {
  const auto parse = [&version](const std::string& text) {
    version = splatoon3::game_versions.at(detail::weapons::version_index(text));
  };
  sub.add_parsed("--game-version", parse,
                 fmt::format("Of the built-in weapons, and of a swimmer's size: {} to {}",
                             splatoon3::game_versions.front(), splatoon3::game_versions.back()),
                 version)
      .value_name("V");
}

void add_scene_options(command sub, weapon_options& options) {
  sub.list_given(options.given);
  add_version_option(sub, options.version);
  add_numeric(sub, options,
              {"--pitch-cap",
               "The highest pitch to solve for, in degrees; default: 15, or (but in a sheet) "
               "more where that does far better",
               -90, 90},
              [](weapon_options& o, double value) { o.situation.max_pitch = degrees(value); });
  add_firing_options(sub, options);
  add_target_options(sub, options);
}

void add_aiming_options(command sub, weapon_options& options) {
  add_aim_options(sub, options);
  add_scene_options(sub, options);
  add_player_options(sub, options, &weapon_options::own, "--");
  add_motion_options(sub, options);
  add_rule_option(sub, options.rule);
  add_estimator_options(sub, options.estimation, options.threads);
  sub.plot_option(options.plot);
  sub.choice("--plot-units", options.plot_units, {"game", "players"},
             "Game units and shares of 1, or the test range's lines and percent");
  sub.choice("--language", options.language, {"en", "ja"}, "Of a plot's axes and weapons' names");
}

void add_damage_options(command sub, weapon_options& options) {
  add_numeric(sub, options,
              {"--health", "The target's, in tenths of a hit point", 1, 100'000, true, "1000"},
              [](weapon_options& o, double value) { o.situation.target.health = whole(value); });
  add_numeric(
      sub, options,
      {"--sub-resistance", "The target's ability points of Sub Resistance Up", 0, 57, true, "0"},
      [](weapon_options& o, double value) { o.situation.target.sub_resistance = whole(value); });
  sub.flag("--direct-only", options.direct_only, "Leave out blasts");
  sub.flag("--delayed-blasts", options.situation.state.delayed_blasts,
           "Count the blasts of a stringer's arrows that land, on a target that stays put");
}

void add_weapon_options(command sub, weapon_options& options) {
  add_aiming_options(sub, options);
  add_damage_options(sub, options);
}

void add_burst_options(command sub, weapon_options& options) {
  options.follows_burst = true;
  add_numeric(
      sub, options,
      {"--burst-frames", "How long fire is kept up; a splatling fires its charge", 1, 3600, true,
       "300"},
      [](weapon_options& o, double value) { o.situation.state.burst_frames = whole(value); });
  add_numeric(sub, options,
              {"--fuse", "Frames from a Suction Bomb's landing to its blast", 0, 3600, true},
              [](weapon_options& o, double value) { o.situation.state.fuse = whole(value); });
  add_start_option(sub, options.own, "--start",
                   "What start-up is counted from; charged: a charge is held. Default: standing");
}

void add_fight_options(command sub, weapon_options& options) {
  add_numeric(sub, options,
              {"--head-start", "The first pulls the trigger this many frames earlier", -3600, 3600,
               true, "0"},
              [](weapon_options& o, double value) { o.head_start = whole(value); });
  sub.flag("--no-startup", options.no_startup, "Both sides' first attacks leave at the trigger");
  for (const side who : {&weapon_options::own, &weapon_options::other}) {
    const bool first = who == &weapon_options::own;
    add_numeric(sub, options,
                {first ? "--reaction" : "--second-reaction",
                 first ? "The standard deviation of when a side starts, in frames"
                       : "For the second side alone",
                 0, 120},
                [who](weapon_options& o, double value) { (o.*who).reaction = value; });
  }
  add_start_option(sub, options.other, "--second-start", "For the second side alone");
  add_player_options(sub, options, &weapon_options::other, "--second-");
}

}  // namespace tickarc::frontend
