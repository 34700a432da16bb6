#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tickarc/games/splatoon3/situation.hpp>
#include <tickarc/games/splatoon3/versions.hpp>

#include "common/command.hpp"
#include "common/estimator_options.hpp"

namespace tickarc::frontend {

/// What can differ between the two sides of a fight. What is empty was not given.
struct player_options {
  std::string mode;
  std::string skill;
  std::string start;
  std::optional<double> aim_error;
  std::optional<double> reaction;
  std::optional<int> lead_delay;
  std::optional<int> jump;

  // As a target. A gait takes the place of a speed.
  std::optional<double> strafe;
  std::optional<splatoon3::gait> gait;
  std::optional<double> turn_every;
  std::optional<int> speed_up;

  bool operator==(const player_options&) const = default;
};

struct weapon_options;

/// An option that was given several values.
struct swept_option {
  std::string column;
  std::vector<double> values;
  std::function<void(weapon_options&, double)> set;

  /// The column's name, with spaces.
  [[nodiscard]] std::string words() const;
};

/// The options that the weapon subcommands share.
struct weapon_options {
  /// Empty: the weapon's whole range.
  std::vector<double> distances;
  /// engage() completes it from the members below.
  splatoon3::situation situation;
  /// "best", "center", "fit", or empty for the situation's pitch.
  std::string aim = "best";
  bool aim_given = false;
  std::string fit;
  /// Empty: the chance of a hit, or for a burst of unlike attacks their mean damage.
  std::optional<splatoon3::aim_goal> maximize;
  bool follows_burst = false;
  std::string target = "capsule";
  std::string version{splatoon3::latest_version};
  bool direct_only = false;

  /// The one who fires, and where it differs the one who is fired at.
  player_options own;
  player_options other;
  int head_start = 0;
  bool no_startup = false;
  /// What a sheet's reach must deal, and at which of a projectile's speeds.
  int damage = 1;
  std::string speed = "middle";

  std::string rule = "continuous";
  estimator_options estimation;
  unsigned threads = 0;

  bool plot = false;
  std::string plot_units = "game";
  std::string language = "en";

  given_options given;
  std::vector<swept_option> swept;
  /// In one of cases(), the value of each of those.
  std::vector<double> swept_values;

  /// `--fit` alone asks for the fitted aim.
  [[nodiscard]] bool fitted() const { return aim == "fit" || !fit.empty(); }

  /// One for each combination of the swept options' values, in which `other` has taken what it
  /// left out from `own`. Throws if they make too many rows.
  [[nodiscard]] std::vector<weapon_options> cases() const;
  /// The same fight from the other side.
  [[nodiscard]] weapon_options reversed() const;
};

/// An option that takes a number, or a list of numbers and ranges.
struct numeric_option {
  std::string name;
  std::string help;
  double low;
  double high;
  bool whole = false;
  std::string shown_default = {};
};

option add_numeric(command sub, weapon_options& options, const numeric_option& declared,
                   const std::function<void(weapon_options&, double)>& set);

void add_version_option(command sub, std::string& version);
/// The weapon's mode and version, its state, and the target's body and place.
void add_scene_options(command sub, weapon_options& options);
/// Those, and distances, aim, skill, movement, estimators and plots.
void add_aiming_options(command sub, weapon_options& options);
/// The target's health, and which blasts count.
void add_damage_options(command sub, weapon_options& options);
/// Both of the last two.
void add_weapon_options(command sub, weapon_options& options);
/// For the subcommands that follow a whole burst.
void add_burst_options(command sub, weapon_options& options);
/// For those that have two sides.
void add_fight_options(command sub, weapon_options& options);

}  // namespace tickarc::frontend
