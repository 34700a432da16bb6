#include "common/weapons/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>

#include "common/weapons/engage.hpp"
#include "common/weapons/load.hpp"

namespace tickarc::frontend {

std::vector<splatoon3::parameter_change> changes_between(const splatoon3::weapon& before,
                                                         const splatoon3::weapon& after,
                                                         const weapon_options& options) {
  const auto radius = [&](const splatoon3::weapon& gun) {
    const splatoon3::opponent target = situation_of(gun, options).target;
    // A file's swimmer has been given a radius by now.
    const bool own_size = target.form == splatoon3::player_form::swimming && !target.radius;
    return own_size ? std::optional(splatoon3::swimming_radius(gun.version())) : target.radius;
  };
  auto all = splatoon3::changes(before, after);
  if (radius(before) != radius(after)) {
    all.push_back({"a swimmer's radius", radius(before), radius(after)});
  }
  return all;
}

std::string list_changes(const std::vector<splatoon3::parameter_change>& changes) {
  const auto text = [](const std::optional<double>& value) {
    return value ? fmt::format("{}", *value) : "none";
  };
  std::string list;
  for (const auto& [key, before, after] : changes) {
    append_item(list, fmt::format("{} {} -> {}", key, text(before), text(after)), "; ");
  }
  return list;
}

std::array<panel, 2> curve_panels() {
  return {panel{"", distance_label, "probability of a hit", {}, chance_range},
          panel{"", distance_label, splat_frame_label}};
}

splatoon3::comparison compare_versions(host& io, const splatoon3::weapon& before,
                                       const splatoon3::weapon& after,
                                       const weapon_options& options, version_curves& curves) {
  const std::array sides{engage(before, options), engage(after, options)};
  const bool same = before.bounces() == after.bounces() && before.mode() == after.mode() &&
                    before.modes() == after.modes() &&
                    changes_between(before, after, options).empty();
  auto distances = options.distances.empty()
                       ? splatoon3::comparison::usual_distances(sides[0], sides[1])
                       : options.distances;
  std::ranges::sort(distances);
  for (auto& version : curves) {
    for (series& curve : version) curve.points.resize(options.plot ? distances.size() : 0);
  }
  const auto draw_point = [&](std::array<series, 2>& version, std::size_t i,
                              const splatoon3::comparison::performance& found) {
    version[0].points[i] = {distances[i], found.hit.value_or(no_point)};
    version[1].points[i] = {distances[i], found.splat_frame.value_or(no_point)};
  };
  progress bar(io, weapon_label(after), distances.size());
  const auto observe = [&](std::size_t i, const auto& was, const auto& is) {
    if (options.plot) draw_point(curves[0], i, was);
    if (options.plot) draw_point(curves[1], i, is);
    bar.advance();
  };
  const splatoon3::comparison found(sides[0], sides.at(same ? 0 : 1), distances, options.threads,
                                    observe);
  if (!found.converged()) io.warning(weapon_label(after) + ": tolerance not reached");
  return found;
}

void note_change(weapon_table& out) {
  out.note(
      "Figures are means over the distances; for time, those where both splat more often than "
      "not.");
  out.note(
      "change is the mean absolute change in hit probability plus the relative one in time; "
      "gain has the same terms with their signs, and is above 0 for a buff.");
  out.note("A distance at which only one version splats counts as a change in time of 1 or more.");
}

}  // namespace tickarc::frontend
