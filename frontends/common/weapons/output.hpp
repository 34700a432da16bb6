#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <tickarc/core/parallel.hpp>
#include <tickarc/games/splatoon3/engagement.hpp>

#include "common/table.hpp"
#include "common/weapons/alternatives.hpp"
#include "common/weapons/plots.hpp"
#include "common/weapons/situation.hpp"

// What the weapon subcommands' tables share.
namespace tickarc::frontend {

inline const column distance_column{"distance", "units", ".6g"};
inline const column aim_column{"aim_deg", "degrees", ".3f"};
inline column chance_column(const std::string& name) { return {name, "0 to 1", ".4f"}; }

/// A table that also has a column for each swept option, and says which scene and version it is of:
/// in columns, or for people in a note.
class weapon_table {
 public:
  /// The options must outlive it.
  weapon_table(host& io, const weapon_options& asked, std::vector<column> columns);

  /// The rows that follow are of this one of the options' cases(), and of these weapons.
  void begin(const weapon_options& one, const std::vector<splatoon3::weapon>& guns);
  void row(std::vector<cell> cells);
  void note(const std::string& text) { out_.note(text); }
  /// Gives notes_on_alternatives().
  void note_alternatives(const splatoon3::weapon& gun, alternative_scope scope = {});

  /// Draws the plot too, if one was asked for. Its title is followed by the scene.
  void finish(plot whole = {});

 private:
  host* host_;
  const weapon_options* asked_;
  bool has_version_;  // Among the subcommand's own columns.
  bool has_mode_;
  table out_;
  std::vector<double> swept_values_;
  std::string scene_;
  std::vector<std::string> shared_scene_;  // The phrases that hold for every case.
  std::string version_;
  std::vector<std::string> versions_;
};

/// An aim and its chance, as a row shows them. Without a pitch, `remark` says why.
struct aim_cells {
  aim_cells(const splatoon3::engagement& player, const weapon_options& options,
            const splatoon3::aimed_shot& aimed);

  std::optional<double> pitch;
  std::optional<double> yaw;
  std::optional<double> probability;
  std::optional<double> error;
  cell method;
  std::string remark;

  void add_remark(const std::string& text);
  void add_remarks(const alternatives::findings& found);
  /// Says so if the attacks do damage, and only the end of the burst keeps them from a splat.
  void remark_on(const splatoon3::engagement& player, const splatoon3::aimed_shot& aimed,
                 const kill_distribution& kill);
};

/// For an aim that has no pitch.
std::string out_of_reach(const aim_solution& aim);

/// The distances asked for, or else the whole range.
std::vector<double> distances_to(const weapon_options& options, double reach);

/// So many rows keep any machine's threads busy, and take little memory.
inline constexpr std::size_t row_block = 512;

/// Runs `compute(i)` across threads and `emit(i, result)` in order, for each i below `count`, a
/// block of rows at a time.
template <class Compute, class Emit>
void in_blocks(progress& bar, std::size_t count, unsigned threads, const Compute& compute,
               const Emit& emit) {
  for (std::size_t first = 0; first < count; first += row_block) {
    std::vector<decltype(compute(first))> results((std::min)(row_block, count - first));
    parallel_for(results.size(), threads, [&](std::size_t i) {
      results[i] = compute(first + i);
      bar.advance();
    });
    for (std::size_t i = 0; i < results.size(); ++i) emit(first + i, results[i]);
  }
}

/// The same with `compute(distance)` and `emit(distance, result)`.
template <class Compute, class Emit>
void for_each_distance(host& io, const std::vector<double>& distances,
                       const weapon_options& options, const std::string& label,
                       const Compute& compute, const Emit& emit) {
  progress bar(io, label, distances.size());
  in_blocks(
      bar, distances.size(), options.threads, [&](std::size_t i) { return compute(distances[i]); },
      [&](std::size_t i, const auto& result) { emit(distances[i], result); });
}

}  // namespace tickarc::frontend
