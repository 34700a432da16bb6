#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/weapons/changes.hpp"
#include "common/weapons/checks.hpp"
#include "common/weapons/idle_options.hpp"
#include "common/weapons/load.hpp"
#include "common/weapons/subcommands.hpp"

namespace tickarc::frontend {
namespace {

struct compare_request : weapon_options {
  std::string before;
  std::string after;
};

using weapon_pair = std::array<splatoon3::weapon, 2>;

bool is_version(const std::string& argument) {
  return detail::weapons::find_version(argument) < splatoon3::game_versions.size();
}

bool is_collection(host& io, const std::string& argument) {
  return is_version(argument) || io.kind_of(argument) == path_kind::folder;
}

std::vector<splatoon3::weapon> load_side(host& io, const std::string& argument,
                                         const std::string& version) {
  if (io.kind_of(argument) == path_kind::folder) return load_folder(io, argument);
  if (is_version(argument)) return splatoon3::roster(argument);
  // So that a version which is not built in is not taken for a weapon's name.
  if (std::ranges::count(argument, '.') == 2 &&
      argument.find_first_not_of("v.x0123456789") == argument.npos &&
      io.kind_of(argument) == path_kind::missing) {
    detail::weapons::version_index(argument);
  }
  return {load_weapon(io, argument, version)};
}

/// Where a side was `named` in a mode, the other takes `mode`; or that of the first, if they are
/// two versions.
weapon_pair in_named_mode(weapon_pair sides, std::array<bool, 2> named, const std::string& mode) {
  if (named[0] && named[1]) return sides;
  const splatoon3::weapon& given = sides[named[0] ? 0 : 1];
  splatoon3::weapon& other = sides[named[0] ? 1 : 0];
  if (!mode.empty()) {
    other = other.in_mode(mode);
  } else if (other.version() != given.version() &&
             (other.id() == given.id() || other.version().empty())) {
    for (const splatoon3::weapon& alike : in_modes(other, given.mode())) other = alike;
  }
  return sides;
}

/// Each mode that both have, or only `mode`.
void add_pairs(std::vector<weapon_pair>& pairs, const splatoon3::weapon& before,
               const splatoon3::weapon& after, const std::string& mode) {
  if (mode.empty() && before.mode() != after.mode()) return pairs.push_back({before, after});
  for (const splatoon3::weapon& is : in_modes(after, mode)) {
    for (const splatoon3::weapon& was : in_modes(before, mode.empty() ? is.mode() : mode)) {
      pairs.push_back({was, is});
    }
  }
}

/// Why a weapon of a collection is left out; empty if it is not.
std::string reason_to_skip(const splatoon3::weapon& gun, const weapon_options& options) {
  if (gun.kind() == splatoon3::weapon_class::bomb) return "a bomb is compared on its own";
  const std::string unfit = unfit_option(gun, options);
  return unfit.empty() ? "" : "it cannot take " + unfit;
}

/// Two lone weapons are a pair whatever their names. In folders, the files' names pair them.
std::vector<weapon_pair> pair_up(host& io, const compare_request& asked) {
  const bool by_name = is_collection(io, asked.before) || is_collection(io, asked.after);
  const auto olds = load_side(io, asked.before, asked.version);
  const auto news = load_side(io, asked.after, asked.version);
  const auto partner = [&](const splatoon3::weapon& one, const auto& others) {
    return by_name ? std::ranges::find(others, one.id(), &splatoon3::weapon::id) : others.begin();
  };
  const std::array named{names_mode(io, asked.before), names_mode(io, asked.after)};
  std::vector<weapon_pair> pairs;
  for (const splatoon3::weapon& before : olds) {
    const auto after = partner(before, news);
    if (after == news.end() && is_collection(io, asked.after)) {
      io.warning("skipped " + before.name() + ": it is not in " + asked.after);
    }
    if (after == news.end()) continue;
    const std::string reason = by_name ? reason_to_skip(before, asked) : "";
    if (!reason.empty()) io.warning("skipped " + before.name() + ": " + reason);
    if (!reason.empty()) continue;
    if (named[0] || named[1]) {
      pairs.push_back(in_named_mode({before, *after}, named, asked.own.mode));
    } else {
      add_pairs(pairs, before, *after, asked.own.mode);
    }
  }
  for (const splatoon3::weapon& after : news) {
    if (is_collection(io, asked.before) && partner(after, olds) == olds.end()) {
      io.warning("skipped " + after.name() + ": it is not in " + asked.before);
    }
  }
  if (!pairs.empty()) return pairs;
  throw std::invalid_argument(
      asked.before + " and " + asked.after + " share no weapon" +
      (asked.own.mode.empty() ? "" : " with a mode " + in_quotes(asked.own.mode)));
}

/// The indices of `all`, the largest change first. Equal changes keep their order.
std::vector<std::size_t> rank_by_change(const std::vector<splatoon3::comparison>& all) {
  std::vector<std::size_t> order(all.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-all[i].change(), i); });
  return order;
}

void write_ranking(const std::vector<weapon_pair>& pairs, const weapon_options& asked,
                   const weapon_options& one, host& io, weapon_table& out, plot& whole) {
  std::vector<splatoon3::comparison> all;
  std::vector<version_curves> curves(pairs.size());
  all.reserve(pairs.size());
  for (const auto& [before, after] : pairs) {
    all.push_back(compare_versions(io, before, after, one, curves[all.size()]));
  }
  int rank = 0;
  for (const std::size_t index : rank_by_change(all)) {
    const auto& [before, after] = pairs[index];
    const splatoon3::comparison& figures = all[index];
    const std::array changes{changes_between(before, after, one),
                             splatoon3::unread_changes(before, after)};
    const auto listed = [&](const std::vector<splatoon3::parameter_change>& some,
                            const char* kind) {
      if (io.for_people() && !some.empty()) out.note(after.name() + kind + list_changes(some));
      return io.for_people() ? cell(some.size()) : cell(list_changes(some));
    };
    // A built-in weapon has only the values that are read.
    const bool files = before.version().empty() && after.version().empty();
    out.begin(one, {before, after});
    const std::string was = before.mode() == after.mode() ? "" : before.mode() + " -> ";
    out.row({++rank, after.name(), was + after.mode(), figures.change(), figures.hit_before(),
             figures.hit_after(), figures.splat_before(), figures.splat_after(),
             listed(changes[0], ": "), figures.gain(),
             startup_of(after, one) - startup_of(before, one),
             files ? listed(changes[1], ", not read: ") : cell()});
    for (std::size_t k = 0; k < whole.panels.size() && rank <= 4; ++k) {
      std::vector<series>& lines = whole.panels[k].lines;
      const auto colour = static_cast<int>(lines.size() / 2);
      const std::string label = case_label(plot_name(after, one), asked, one);
      lines.push_back({label, curves[index][1].at(k).points, mark::line, colour});
      const std::string old = case_label(plot_name(before, one), asked, one) + ", before";
      lines.push_back(
          {colour == 0 ? old : "", curves[index][0].at(k).points, mark::dashed, colour});
    }
  }
}

void run_compare(const compare_request& asked, host& io) {
  check_idle_options(io, asked);
  const std::vector<weapon_pair> pairs = pair_up(io, asked);
  const std::vector<weapon_options> cases = asked.cases();
  std::vector<splatoon3::weapon> guns;
  for (const weapon_pair& pair : pairs) guns.insert(guns.end(), pair.begin(), pair.end());
  for (const weapon_options& one : cases) check_options(guns, one);
  weapon_table out(io, asked,
                   {{"rank"},
                    {"weapon"},
                    {"mode"},
                    {"change", "", ".4f"},
                    chance_column("hit_before"),
                    chance_column("hit_after"),
                    {"splat_before", "frames", ".2f"},
                    {"splat_after", "frames", ".2f"},
                    {"changed_values"},
                    {"gain", "", "+.4f"},
                    {"startup_change", "frames"},
                    {"unread_changes"}});
  note_change(out);
  // Unless a mode is named, each has a row.
  for (const splatoon3::weapon& gun : guns) out.note_alternatives(gun, {.modes = false});
  const auto [hits, times] = curve_panels();
  plot whole{{hits, times}, "The largest changes"};
  for (const weapon_options& one : cases) write_ranking(pairs, asked, one, io, out, whole);
  out.finish(whole);
}

}  // namespace

void add_compare(command app) {
  const auto asked = std::make_shared<compare_request>();
  command sub =
      app.subcommand("compare", "Which values a patch changed, and what that does to each weapon",
                     "tickarc compare 10.1.0 11.0.0 --plot patch.svg");
  const std::string help = "A weapon, a folder of parameter files, or a built-in version";
  sub.add("OLD", asked->before, help).required();
  sub.add("NEW", asked->after, help).required();
  add_burst_options(sub, *asked);
  add_weapon_options(sub, *asked);
  sub.action([asked](host& io) { run_compare(*asked, io); });
}

}  // namespace tickarc::frontend
