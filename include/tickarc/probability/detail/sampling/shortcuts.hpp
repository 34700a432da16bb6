#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include <tickarc/probability/detail/sampling/aligned_draws.hpp>
#include <tickarc/probability/detail/sampling/direction_draws.hpp>
#include <tickarc/probability/detail/sampling/listed_pellets.hpp>
#include <tickarc/probability/detail/sampling/replicates.hpp>
#include <tickarc/probability/detail/sampling/summed_draws.hpp>

// What `automatic` does to a problem before it chooses a method. docs/scenes.md has the reasons.
namespace tickarc::detail {

/// Gives it fewer draws, or draws of which fewer matter.
template <lane V>
void simplify_draws(sampling_problem<V>& problem, double tolerance) {
  const prepared_scene<V>& scene = *problem.scene;
  const auto use = [&]<class Draws>(const Draws& draws) {
    problem.dimensions = draws.dimensions();
    problem.bias += Draws::bias * tolerance;
    // There may be a thousand moves, so they share its tables.
    const auto shared = std::make_shared<const Draws>(draws);
    problem.draw_by_move.assign(scene.moves.size(), std::bind_front(&Draws::operator(), shared));
  };
  // Draws that are not normal cost more once they are aligned. That pays only where there are too
  // many for strata, and none picks from a list, whose steps would no longer lie along an axis.
  const auto align = [&](bool all_normal, const normal_draw_function& draw) {
    if (all_normal ? problem.dimensions <= 2
                   : problem.dimensions <= most_cell_dimensions || scene.spreads.has_lists()) {
      return;
    }
    if (!all_normal) problem.bias += draw_rounding * static_cast<double>(problem.dimensions);
    problem.draw_by_move.clear();
    for (const prepared_move& move : scene.moves) {
      problem.draw_by_move.emplace_back(
          aligned_draws<V>(scene, problem.aim, move, problem.dimensions, draw));
    }
  };
  const std::size_t saved = summed_draws<V>::saving(scene.spreads.turning());
  if (const auto draws = direction_draws<V>::of(scene.spreads, problem.aim, tolerance)) {
    use(*draws);
    align(draws->all_normal(), std::bind_front(&direction_draws<V>::draw_from_normals, *draws));
  } else if (saved > 0 && problem.dimensions - saved <= most_cell_dimensions) {
    use(summed_draws<V>(scene.spreads, tolerance));
  } else {
    align(scene.spreads.all_normal(), [&scene](std::size_t count, perturbation_block& drawn) {
      scene.spreads.draw_from_normals(count, drawn);
    });
  }
}

template <lane V>
void take_shortcuts(sampling_problem<V>& problem, double tolerance) {
  if (!problem.draws()) return;
  // An attack goes otherwise if any one of its pellets does.
  const int pellets = problem.rules.pellets;
  problem.starts = scene_sampler<V>(problem).fit_head_starts(problem.aim, tolerance / pellets);
  if (!problem.starts.empty()) problem.bias += head_start_bias * tolerance;
  // An aim error that pellets share cannot be merged with their own draws.
  if (pellets == 1 || !problem.has_aim_error()) return simplify_draws(problem, tolerance);
  problem.ways = listed_ways(problem.scene->spreads);
}

}  // namespace tickarc::detail
