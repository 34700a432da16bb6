#pragma once

#include <tickarc/core/simd.hpp>
#include <tickarc/probability/detail/sampling/sample_scene.hpp>
#include <tickarc/probability/estimate.hpp>

namespace tickarc::detail {

/// Scenes are flown in double: a float cannot place a part to a thousandth at a rifle's range.
template <class Lane>
struct scene_lane {
  using type = typename lane_traits<Lane>::template rebind<double>;
};
template <>
struct scene_lane<fastest_lane> {
  using type = native_lane<double>;
};

template <class Estimator>
auto rule_of([[maybe_unused]] const Estimator& method) {
  if constexpr (requires { method.rule; }) {
    return method.rule;
  } else {
    return continuous{};
  }
}

/// Specialised for each of the library's estimators that can sample a scene, with `lane_type` and
/// `plan(method)`, which also checks the method's fields.
template <class Estimator>
struct sampler_traits {};

template <class Estimator>
concept sampling_estimator = requires { typename sampler_traits<Estimator>::lane_type; };

template <sampling_estimator Estimator>
using prepared_for = prepared_scene<typename sampler_traits<Estimator>::lane_type>;

template <sampling_estimator Estimator, any_shot Shot>
scene_estimates sample_hits(const Estimator& method, const Shot& fired, const scene& where,
                            wanted_answers wanted) {
  const sampling_plan plan = sampler_traits<Estimator>::plan(method);
  const prepared_for<Estimator> prepared(fired, where, {}, method.rule);
  return sample_scene(prepared, prepared.aim, {}, plan, wanted);
}

template <sampling_estimator Estimator, any_shot Shot>
estimate sample_hit_probability(const Estimator& method, const Shot& fired, const scene& where) {
  return sampler_traits<Estimator>::plan(method).estimate_of(
      sample_hits(method, fired, where, {total_index::hit}), total_index::hit);
}

}  // namespace tickarc::detail
