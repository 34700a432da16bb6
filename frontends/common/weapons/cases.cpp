// From options that hold lists of values, and a side that leaves some out, to the cases to solve.

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "common/weapons/distances.hpp"
#include "common/weapons/options.hpp"

namespace tickarc::frontend {
namespace {

/// `other`, with what it leaves out taken from `own`.
player_options completed(const player_options& other, const player_options& own) {
  player_options merged = other;
  const auto fill = [&](auto... members) {
    ((merged.*members = merged.*members ? merged.*members : own.*members), ...);
  };
  using player = player_options;
  // A side's own skill stands whole, and so does its way of strafing.
  if (other.skill.empty()) fill(&player::aim_error, &player::reaction, &player::lead_delay);
  if (!other.strafe && !other.gait) fill(&player::strafe, &player::gait);
  fill(&player::jump, &player::turn_every, &player::speed_up);
  if (other.skill.empty()) merged.skill = own.skill;
  if (other.start.empty()) merged.start = own.start;
  return merged;
}

}  // namespace

std::string swept_option::words() const {
  std::string text = column;
  std::ranges::replace(text, '_', ' ');
  return text;
}

std::vector<weapon_options> weapon_options::cases() const {
  // A whole range is some tens of distances.
  const std::size_t each = distances.empty() ? 100 : distances.size();
  constexpr double most_cases = 1000;
  double count = 1;
  for (const swept_option& one : swept) count *= static_cast<double>(one.values.size());
  if (count > most_cases || count * static_cast<double>(each) > most_values) {
    throw std::invalid_argument(fmt::format(
        "the lists make {:.10g} cases of {} distances; the limits are {} cases and {} rows", count,
        each, most_cases, most_values));
  }
  std::vector<weapon_options> all{*this};
  all.front().swept.clear();
  for (const swept_option& one : swept) {
    std::vector<weapon_options> longer;
    for (const weapon_options& before : all) {
      for (const double value : one.values) {
        one.set(longer.emplace_back(before), value);
        longer.back().swept_values.push_back(value);
      }
    }
    all = std::move(longer);
  }
  for (weapon_options& one : all) one.other = completed(one.other, one.own);
  return all;
}

weapon_options weapon_options::reversed() const {
  weapon_options turned = *this;
  std::swap(turned.own, turned.other);
  turned.situation.target.elevation *= -1;
  return turned;
}

}  // namespace tickarc::frontend
