#include "common/weapons/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "common/weapons/description.hpp"
#include "common/weapons/fit.hpp"
#include "common/weapons/load.hpp"
#include "common/weapons/notes.hpp"

namespace tickarc::frontend {
namespace {

constexpr std::string_view out_of_range = "out of range";

std::vector<column> with_scene(std::vector<column> columns, const weapon_options& asked,
                               bool for_people, bool has_version) {
  std::vector<column> swept;
  swept.reserve(asked.swept.size());
  for (const swept_option& one : asked.swept) {
    swept.push_back({one.column});
  }
  columns.insert(for_people ? columns.begin() : columns.end(), swept.begin(), swept.end());
  if (!for_people && !has_version) columns.push_back({"version"});
  if (!for_people) columns.push_back({"scene"});
  return columns;
}

std::vector<std::string> phrases_of(const std::string& scene) {
  std::vector<std::string> phrases;
  for (std::size_t from = 0; from < scene.size(); from += phrases.back().size() + 2) {
    phrases.push_back(scene.substr(from, scene.find(", ", from) - from));
  }
  return phrases;
}

}  // namespace

weapon_table::weapon_table(host& io, const weapon_options& asked, std::vector<column> columns)
    : host_(&io),
      asked_(&asked),
      has_version_(std::ranges::count(columns, "version", &column::name) > 0),
      has_mode_(std::ranges::count(columns, "mode", &column::name) > 0),
      out_(io, with_scene(std::move(columns), asked, io.for_people(), has_version_)) {}

void weapon_table::begin(const weapon_options& one, const std::vector<splatoon3::weapon>& guns) {
  swept_values_ = one.swept_values;
  const bool first = scene_.empty();
  scene_ = describe(one);
  if (first) shared_scene_ = phrases_of(scene_);
  std::erase_if(shared_scene_, [now = phrases_of(scene_)](const std::string& phrase) {
    return std::ranges::count(now, phrase) == 0;
  });
  std::vector<std::string> versions;
  for (const splatoon3::weapon& gun : guns) {
    const std::string version = gun.version().empty() ? "file" : gun.version();
    for (std::vector<std::string>* list : {&versions, &versions_}) {
      if (std::ranges::count(*list, version) == 0) list->push_back(version);
    }
    if (!has_mode_ && gun.mode() != gun.modes().front()) scene_ += ", " + weapon_label(gun);
    for (const std::string& text : model_notes(gun, one)) note(text);
  }
  version_ = fmt::format("{}", fmt::join(versions, " "));
}

void weapon_table::row(std::vector<cell> cells) {
  const bool for_people = host_->for_people();
  cells.insert(for_people ? cells.begin() : cells.end(), swept_values_.begin(),
               swept_values_.end());
  if (!for_people && !has_version_) cells.emplace_back(version_);
  if (!for_people) cells.emplace_back(scene_);
  out_.row(cells);
}

void weapon_table::note_alternatives(const splatoon3::weapon& gun, alternative_scope scope) {
  for (const std::string& text : notes_on_alternatives(gun, scope)) note(text);
}

void weapon_table::finish(plot whole) {
  std::string scene =
      has_version_ ? "" : fmt::format("version {}, ", fmt::join(versions_, " and "));
  scene += fmt::format("{}", fmt::join(shared_scene_, ", "));
  for (const swept_option& one : asked_->swept) scene += ", by " + one.words();
  if (host_->for_people()) note("Scene: " + scene + ".");
  if (!asked_->plot) return;
  std::string& title = whole.panels.size() == 1 ? whole.panels.front().title : whole.title;
  if (asked_->distances.size() == 1) title += ", " + distance_phrase(*asked_, asked_->distances[0]);
  title += ": " + scene;
  draw(*host_, *asked_, std::move(whole));
}

aim_cells::aim_cells(const splatoon3::engagement& player, const weapon_options& options,
                     const splatoon3::aimed_shot& aimed) {
  const auto& chance = aimed.chance();
  if (!chance) {
    remark = out_of_reach(aimed.aim());
    return;
  }
  pitch = aimed.aim().pitch->degrees();
  yaw = aimed.aim().yaw.degrees();
  probability = chance->value;
  error = chance->error;
  method = chance->method;

  if (outside_fit(player, aimed.distance())) remark = "outside the fitted range";
  if (options.aim == "best" && !options.fitted()) {
    const bool blast = player.weapon().blast_damage(0) > 0 && aimed.distance() <= player.reach();
    if (chance->value <= 0) remark = blast ? "no direct hit" : out_of_range;
    // A thousandth of a degree is the last digit that a table shows.
    const double beyond = *pitch - player.pitch_cap(aimed.distance()).degrees();
    if (beyond > 1e-3) add_remark("above the usual pitch cap");
    const bool matters = chance->value > 0 || options.situation.max_pitch;
    if (std::abs(beyond) <= 1e-3 && matters) add_remark("at the pitch cap");
    if (aimed.steeper()) {
      add_remark(
          fmt::format("a pitch of {:.3g} does better (--pitch-cap)", aimed.steeper()->degrees()));
    }
  }
  if (!chance->converged) add_remark("tolerance not reached");
}

void aim_cells::add_remark(const std::string& text) {
  if (text.empty() || remark.find(text) != std::string::npos) return;
  append_item(remark, text, "; ");
}

void aim_cells::add_remarks(const alternatives::findings& found) {
  for (const std::string& text : found.remarks) add_remark(text);
}

void aim_cells::remark_on(const splatoon3::engagement& player, const splatoon3::aimed_shot& aimed,
                          const kill_distribution& kill) {
  using enum splatoon3::weapon_class;
  // The first attack of a jump may fall short, and later ones hit.
  if (kill.mean_frame() && remark.starts_with(out_of_range)) {
    remark.erase(0, remark.find_first_not_of("; ", out_of_range.size()));
  }
  const splatoon3::weapon_class kind = player.weapon().kind();
  if (kind == splatling || kind == bomb || !(probability > 0) || kill.mean_frame()) return;
  if (const auto odds = player.damage(aimed); odds && odds->any_damage.value > 0) {
    add_remark("the burst ends before a splat (--burst-frames)");
  }
}

std::string out_of_reach(const aim_solution& aim) {
  return fmt::format("centre out of reach by {:.3g}", aim.shortfall);
}

std::vector<double> distances_to(const weapon_options& options, double reach) {
  return options.distances.empty() ? detail::weapons::distances_up_to(reach) : options.distances;
}

}  // namespace tickarc::frontend
