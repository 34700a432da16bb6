#include "common/weapons/alternatives.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <tickarc/games/splatoon3/detail/engagement/rival_brakes.hpp>

#include "common/weapons/description.hpp"
#include "common/weapons/engage.hpp"
#include "common/weapons/load.hpp"
#include "common/weapons/situation.hpp"

namespace tickarc::frontend {
namespace {

bool has_brakes(const splatoon3::weapon& gun) {
  using enum splatoon3::weapon_class;
  return gun.kind() != charger && gun.kind() != bomb;
}

bool deals_damage(const splatoon3::engagement& player, const splatoon3::aimed_shot& aimed) {
  if (aimed.chance() && aimed.chance()->value > 0) return true;
  const auto odds = player.damage(aimed);
  return odds && odds->any_damage.value > 0;
}

}  // namespace

alternatives::alternatives(const splatoon3::weapon& gun, const weapon_options& options,
                           const splatoon3::weapon* held, alternative_scope scope)
    : band_(scope.band), in_burst_(options.follows_burst) {
  using enum splatoon3::brake_rule;
  weapon_options rough = options;
  if (!band_) rough.estimation = {.tolerance = 0.01};
  if (scope.modes && !options.fitted()) {
    for (const splatoon3::weapon& other : in_modes(gun, "")) {
      if (other.mode() != gun.mode()) modes_.push_back(engage(other, rough, held));
    }
  }
  if (const splatoon3::situation asked = situation_of(gun, options, held);
      in_burst_ && !options.maximize && asked.aim == splatoon3::aim_method::best &&
      asked.maximize == splatoon3::aim_goal::hit) {
    weapon_options other = rough;
    other.maximize = splatoon3::aim_goal::mean_damage;
    for_damage_ = engage(gun, other, held);
    most_damage_ = gun.damage(1, asked.state);
  }
  // A fitted curve is one rule's, and may not exist under another.
  if (!has_brakes(gun) || (!band_ && options.fitted())) return;
  for (const splatoon3::brake_rule rule : {blended, falling, timed, falling_and_slow}) {
    if (rule == options.situation.state.brake) continue;
    rough.situation.state.brake = rule;
    rivals_.push_back({letter_of(rule), engage(gun, rough, held)});
  }
}

double alternatives::reach() const {
  double farthest = 0;
  for (const rival& one : rivals_) farthest = (std::max)(farthest, one.player.reach());
  return farthest;
}

alternatives::findings alternatives::beside(const splatoon3::engagement& player,
                                            const splatoon3::aimed_shot& aimed) const {
  findings found = compare_brakes(player, aimed);
  if (modes_.empty() || deals_damage(player, aimed)) return found;
  for (const splatoon3::engagement& other : modes_) {
    if (aimed.distance() <= other.reach() && deals_damage(other, other.hit(aimed.distance()))) {
      found.remarks.push_back("mode " + other.weapon().mode() + " reaches");
    }
  }
  return found;
}

alternatives::findings alternatives::beside(const splatoon3::engagement& player,
                                            const splatoon3::aimed_shot& aimed,
                                            const kill_distribution& kill) const {
  findings found = beside(player, aimed);
  if (!for_damage_ || kill.survival >= 0.5) return found;
  // Where hits deal all that they can, the likeliest hit is the most damage.
  const auto odds = player.damage(aimed);
  if (!odds || odds->mean_damage.value > 0.99 * most_damage_ * odds->any_damage.value) return found;
  const kill_distribution other = for_damage_->splat(aimed.distance());
  const double frames = other.mean_frame().value_or(0);
  if (frames < kill.mean_frame() && detail::weapons::splats_sooner(other, kill)) {
    found.remarks.push_back(
        fmt::format("splats in {:.0f} frames with --maximize mean_damage", frames));
  }
  return found;
}

alternatives::findings alternatives::compare_brakes(const splatoon3::engagement& player,
                                                    const splatoon3::aimed_shot& aimed) const {
  using namespace detail::weapons;
  if (!aimed.chance()) return {};
  double own = aimed.chance()->value;
  // A burst's chance may be its first attack's, where the rivals' are of sustained fire.
  bool comparable = !in_burst_;
  double low = own;
  double high = own;
  double widest = notable_brake_gap;
  findings found;
  for (const auto& [name, other] : rivals_) {
    const std::optional<double> chance = band_
                                             ? chance_at_own_aim(other, aimed.distance(), in_burst_)
                                             : rival_chance(other, player, aimed, in_burst_);
    if (!chance) continue;
    low = (std::min)(low, *chance);
    high = (std::max)(high, *chance);
    if (!comparable && std::abs(*chance - own) > widest) {
      own = player.hit(aimed.distance(), aimed.aim()).chance()->value;
      comparable = true;
    }
    if (std::abs(*chance - own) <= widest) continue;
    widest = std::abs(*chance - own);
    found.remarks = {fmt::format("hit chance {:.2f} under brake rule {}", *chance, name)};
  }
  found.band = {low, high};
  return found;
}

std::vector<std::string> notes_on_alternatives(const splatoon3::weapon& gun,
                                               alternative_scope scope) {
  std::vector<std::string> notes;
  if (has_brakes(gun)) {
    notes.emplace_back(
        "When a projectile stops braking is a guess, which moves the end of its range; see "
        "--brake-rule.");
  }
  const std::vector<std::string> modes = gun.modes();
  if (scope.modes && modes.size() > 1 && gun.mode() == modes.front()) {
    notes.push_back(gun.name() + ": this is its default mode, and others may differ; see --mode.");
  }
  return notes;
}

}  // namespace tickarc::frontend
