#include "common/weapons/idle_options.hpp"

#include <algorithm>
#include <string>

namespace tickarc::frontend {
namespace {

void check_idle_anywhere(host& io, const weapon_options& asked, given_options& given) {
  if (asked.no_startup) given.warn_of(io, {"--start", "--second-start"}, "with --no-startup");
  if (!asked.situation.state.frames_since_jump && !asked.own.jump && !asked.other.jump) {
    given.warn_of(io, {"--intensify-action", "--landing-frame"}, "without a jump");
  }
}

void check_idle_cap(host& io, const weapon_options& asked, given_options& given) {
  if (asked.aim.empty() && !asked.fitted()) given.warn_of(io, {"--pitch-cap"}, "on a fixed --aim");
}

/// Where no chance is computed, neither the spread nor the way to estimate it matters.
void check_idle_without_chances(host& io, given_options& given, const std::string& when) {
  given.warn_of(
      io,
      {"--skill", "--lead-delay", "--turn-every", "--aim-error", "--since-jump", "--landing-frame",
       "--intensify-action", "--rule", "--estimator", "--tolerance", "--samples", "--seed"},
      when);
}

/// A fixed aim takes no account of the target, but a plot shows it.
void check_idle_target(host& io, const weapon_options& asked, given_options& given) {
  if (asked.plot && !asked.distances.empty()) return;
  const std::string when =
      "on a trace at a fixed --aim, unless --plot draws a target at a --distance";
  given.warn_of(io, {"--distance", "--target", "--radius", "--height", "--target-jump"}, when);
  // A target below lowers the floor.
  const auto below = [](const weapon_options& one) { return one.situation.target.elevation < 0; };
  if (std::ranges::none_of(asked.cases(), below)) given.warn_of(io, {"--elevation"}, when);
}

}  // namespace

void check_idle_options(host& io, const weapon_options& asked, bool gives_reach) {
  given_options given = asked.given;
  check_idle_anywhere(io, asked, given);
  if (!gives_reach) check_idle_cap(io, asked, given);
}

void check_idle_in_aim(host& io, const weapon_options& asked, bool solves) {
  using enum splatoon3::aim_goal;
  given_options given = asked.given;
  if (solves) {
    given.warn_of(io, {"--health", "--sub-resistance", "--maximize"}, "with --solve");
    check_idle_without_chances(io, given, "with --solve");
  }
  if (asked.maximize != one_shot) {
    given.warn_of(io, {"--health"}, "on aim without --maximize kill_probability");
  }
  if (asked.maximize.value_or(hit) == hit) {
    given.warn_of(io, {"--sub-resistance"}, "on aim unless --maximize is for damage");
  }
  check_idle_anywhere(io, asked, given);
}

void check_idle_in_trace(host& io, const weapon_options& asked, const splatoon3::weapon& gun) {
  given_options given = asked.given;
  if (asked.aim.empty() || asked.fitted()) {
    given.warn_of(io, {"--strafe", "--speed-up", "--approach"},
                  "on a trace at a fixed or fitted aim");
  }
  if (asked.aim != "best" || asked.fitted()) {
    const std::string when = "on a trace, except at the best aim";
    check_idle_without_chances(io, given, when);
    given.warn_of(io, {"--threads"}, when);
    // A held Squeezer's first shot is another bullet. Otherwise shots differ only in their spread.
    if (gun.has_shot() && gun.mode() != "held") given.warn_of(io, {"--shot"}, when);
  }
  if (asked.aim.empty() && !asked.fitted()) check_idle_target(io, asked, given);
  check_idle_anywhere(io, asked, given);
  check_idle_cap(io, asked, given);
}

}  // namespace tickarc::frontend
