#include "common/scene/solve.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include <tickarc/combat.hpp>

namespace tickarc::frontend {
namespace {

/// Calls `ask` with the estimator that the options name.
template <class Ask>
auto with_estimator(const scene_solver& solver, const Ask& ask) {
  const estimator_options& o = solver.options;
  const double tolerance = solver.goal().value_or(0);
  const automatic<> fastest{tolerance, o.seed, solver.threads};
  if (o.is_automatic()) return ask(fastest);
  if (!has_other_estimators) throw usage_error("this build has no other estimator");
  if (o.estimator == "quadrature") {
    if (o.samples) throw std::invalid_argument("quadrature takes no --samples");
    return ask(quadrature<>{tolerance});
  }
  if (o.draws_at_random()) {
    monte_carlo<> method{.seed = o.seed, .threads = solver.threads};
    method.samples = o.random_samples(replicated_error).value_or(method.samples);
    return ask(method);
  }
  const std::uint64_t samples =
      o.samples.value_or(detail::sampler_traits<automatic<>>::most_samples);
  return ask(sobol<>{tolerance, samples, o.seed, solver.threads});
}

}  // namespace

std::optional<double> scene_solver::goal() const {
  if (options.tolerance || options.samples || options.draws_at_random()) return options.tolerance;
  return automatic<>{}.tolerance;
}

attack_odds scene_solver::odds(const scene_attack& made, const scene& where) const {
  return with_estimator(*this, [&](const auto& method) { return outcomes(made, where, method); });
}

attack_odds scene_solver::best_odds(scene_attack& made, const scene& where,
                                    const objective& wanted) const {
  best_attack best = with_estimator(
      *this, [&](const auto& method) { return best_aim(made, where, wanted, method); });
  made.shot.pitch = best.pitch;
  made.shot.yaw = best.yaw;
  return std::move(best.odds);
}

std::vector<estimate> scene_solver::by_yaw(const scene_attack& made, const scene& where,
                                           const objective& wanted,
                                           const std::vector<angle>& yaws) const {
  return with_estimator(*this, [&](const auto& method) {
    return aim_map(made, where, wanted, {made.shot.pitch}, yaws, method).front();
  });
}

std::vector<event> scene_solver::shots(const scene_attack& made, const scene& where,
                                       std::size_t count) const {
  return sample_events(made, where, count, options.seed);
}

std::vector<event> first_events(const scene_attack& made, const scene& where) {
  std::vector<event> events;
  for (std::size_t i = 0; i < std::max<std::size_t>(where.moves.size(), 1); ++i) {
    if (!where.moves.empty() && where.moves[i].weight == 0) continue;
    events.push_back(first_event(made, where, i));
    events.back().path = std::vector<vec3>();
  }
  return events;
}

}  // namespace tickarc::frontend
