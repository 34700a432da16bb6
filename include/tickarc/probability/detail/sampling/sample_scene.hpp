#pragma once

#include <algorithm>
#include <utility>

#include <tickarc/probability/detail/outlines/integrate_outlines.hpp>
#include <tickarc/probability/detail/sampling/sample_pellets.hpp>
#include <tickarc/probability/detail/sampling/shortcuts.hpp>
#include <tickarc/probability/detail/sampling/stratify_projectiles.hpp>

namespace tickarc::detail {

/// By the quickest method that the plan allows.
template <lane V>
scene_estimates solve_scene(const sampling_problem<V>& problem, const sampling_plan& plan,
                            wanted_answers wanted) {
  if (problem.ways > 0) return sample_projectiles(problem, plan, wanted);
  if (plan.adaptive) {
    if (auto found = integrate_outlines(problem, plan, wanted)) return std::move(*found);
  }
  const bool stratified = plan.adaptive && problem.suits_strata();
  scene_estimates found = problem.rules.pellets > 1 ? pellet_solver<V>(problem, plan, wanted).run()
                          : stratified ? projectile_stratifier<V>(problem, plan, wanted).run()
                                       : sample_projectiles(problem, plan, wanted);
  if (stratified) found.method = "stratified";
  return found;
}

template <lane V>
scene_estimates sample_scene(const prepared_scene<V>& prepared, aim_angles aim,
                             const damage_rules& rules, const sampling_plan& plan,
                             wanted_answers wanted) {
  require_between("threads", plan.threads, 0, thread_limit);
  sampling_problem<V> problem(prepared, rules);
  problem.aim = aim;
  problem.random = plan.random;
  // Pellets may kill only in a spot among the aim errors at which they hit. A lattice that
  // resolves their hits is far less likely to pass over it.
  wanted.with_hit =
      wanted.total == total_index::kill && rules.pellets > 1 && problem.has_aim_error();
  if (plan.adaptive) take_shortcuts(problem, plan.tolerance);
  scene_estimates found = solve_scene(problem, plan, wanted);
  // What is still on its way at the library's own limit may yet hit.
  if (prepared.last_frame == frame_limit && !prepared.frames_chosen &&
      std::ranges::count(prepared.moves, frame_limit, &prepared_move::last_frame) > 0) {
    found.widen(0, lesser(problem.rules.pellets * found.value(total_index::timed_out), 1.0));
  }
  return found;
}

}  // namespace tickarc::detail
