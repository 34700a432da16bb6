#pragma once

#include <string>
#include <vector>

#include "common/host.hpp"
#include "common/scene/solve.hpp"

// The tables of `scene`. One that is worth a picture returns it.
namespace tickarc::frontend {

/// An answer, as its row and `--maximize` name it.
struct named_objective {
  std::string name;
  objective wanted;
};

/// Those that a scene has, in the order of the rows.
std::vector<named_objective> objectives_of(const scene& where);

/// Warns of answers that missed the solver's goal, and of projectiles that ran out of frames.
void warn_of_doubts(host& io, const scene_solver& solver, const scene_attack& made,
                    const scene& where, const attack_odds& odds);

void report_answers(host& io, const scene_attack& made, const scene& where,
                    const attack_odds& odds);
panel report_frames(host& io, const scene_attack& made, const attack_odds& odds);
panel report_damage(host& io, const scene_attack& made, const attack_odds& odds);
panel report_kills(host& io, const scene_attack& made, const attack_odds& odds, int health,
                   int attacks);
void report_events(host& io, const scene_attack& made, const scene& where);

/// A grid of aims. Both lists rise.
struct aim_grid {
  std::vector<double> pitches;
  std::vector<double> yaws;
};

panel report_map(host& io, scene_solver solver, const scene_attack& made, const scene& where,
                 const named_objective& answer, const aim_grid& grid);

}  // namespace tickarc::frontend
