#include "common/weapons/engage.hpp"

#include <tickarc/collision/approximations.hpp>
#include <tickarc/probability/monte_carlo.hpp>

#include "common/collision/rules.hpp"
#include "common/weapons/situation.hpp"

namespace tickarc::frontend {
namespace {

using shot_type = splatoon3::weapon::shot_type;

/// Which sampler the options name, if any, and with how many samples. A count alone is used whole.
detail::weapons::attack_plan attack_plan_of(const estimator_options& o) {
  detail::weapons::attack_plan plan{o.tolerance.value_or(automatic<>{}.tolerance), o.seed};
  plan.random = o.draws_at_random();
  plan.sampled = plan.random || o.estimator == "sobol" || o.samples;
  plan.samples = o.samples;
  if (plan.random)
    plan.samples = o.random_samples(replicated_error).value_or(monte_carlo<>{}.samples);
  if (plan.samples && !o.tolerance) plan.tolerance = 0;
  return plan;
}

/// The estimator that the options name.
template <class Rule>
struct chosen_estimator {
  estimator_options options;
  unsigned threads;
  Rule rule{};
  double tolerance = options.tolerance.value_or(automatic<>{}.tolerance);
  detail::weapons::attack_plan attacks = attack_plan_of(options);

  [[nodiscard]] automatic<Rule> searcher() const {
    return {tolerance, options.seed, threads, rule};
  }

  template <class Target>
  [[nodiscard]] estimate probability(const shot_type& fired, const Target& body) const {
    const estimator_options& o = options;
    if (o.estimator == "quadrature") return quadrature<>{tolerance}.probability(fired, body);
    if (attacks.random) {
      monte_carlo<Rule> method{.seed = o.seed, .threads = threads, .rule = rule};
      method.samples = o.random_samples(binomial_error).value_or(method.samples);
      estimate result = method.probability(fired, body);
      result.converged = result.error <= o.tolerance.value_or(1);
      return result;
    }
    if (attacks.sampled) {
      sobol<Rule> method{.seed = o.seed, .threads = threads, .rule = rule};
      method.tolerance = attacks.tolerance;
      method.samples = attacks.samples.value_or(method.samples);
      estimate result = method.probability(fired, body);
      result.converged = result.converged || attacks.tolerance == 0;
      return result;
    }
    return searcher().probability(fired, body);
  }
};

}  // namespace
}  // namespace tickarc::frontend

template <class Rule>
inline constexpr bool
    tickarc::detail::weapons::picks_estimator<tickarc::frontend::chosen_estimator<Rule>> = true;

namespace tickarc::frontend {

splatoon3::engagement engage(const splatoon3::weapon& gun, const weapon_options& options,
                             const splatoon3::weapon* held) {
  const splatoon3::situation asked = situation_of(gun, options, held);
  estimator_options estimation = options.estimation;
  const bool people =
      asked.target.turn_every || (!options.own.skill.empty() && options.own.skill != "perfect");
  if (people && !estimation.tolerance && !estimation.samples) estimation.tolerance = 1e-3;
  // Several distances share the threads among them; a lone one gets them to itself.
  const unsigned threads = options.distances.size() == 1 ? options.threads : 1;
  const auto under = [&]<class Rule>(const Rule& rule) {
    return splatoon3::engagement(gun, asked, chosen_estimator<Rule>{estimation, threads, rule});
  };
  // The library knows its own estimator, and so splits a chance by frames far more quickly.
  if (options.rule == "continuous" && estimation.is_automatic()) {
    return splatoon3::engagement(gun, asked,
                                 chosen_estimator<continuous>{estimation, threads}.searcher());
  }
  if (!has_other_estimators) throw usage_error("this build has no other estimator or rule");
  // The approximate rules are worth SIMD kernels of their own; the slow exact ones share one.
  if (options.rule == "continuous") return under(continuous{});
  if (options.rule == "discrete") return under(discrete{});
  if (options.target != "cylinder") return under(find_rule<capsule>(options.rule));
  if (options.rule == "two-plane") return under(two_plane{});
  if (options.rule == "interpolated") return under(interpolated{});
  return under(find_rule<cylinder>(options.rule));
}

}  // namespace tickarc::frontend
