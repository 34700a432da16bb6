#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <functional>
#include <numbers>
#include <optional>

#include <tickarc/aim/detail/solve.hpp>
#include <tickarc/probability/detail/best_aim/planar_search.hpp>
#include <tickarc/probability/detail/best_aim/scene_search.hpp>
#include <tickarc/probability/hit_probability.hpp>

// Which search serves a shot, a target and an estimator.
namespace tickarc::detail {

template <class Estimator>
inline constexpr bool integrates = lane<typename integrating_lane<Estimator>::type>;

/// A search takes Sobol's points, whatever the estimator draws.
template <class Estimator>
sampling_plan search_plan([[maybe_unused]] const Estimator& method) {
  sampling_plan plan = sampler_traits<automatic<>>::plan({});
  const double usual = plan.tolerance;
  if constexpr (sampling_estimator<Estimator>) plan = sampler_traits<Estimator>::plan(method);
  plan.tolerance = usual;
  plan.random = false;
  if constexpr (requires { method.tolerance; }) {
    require_between("tolerance", method.tolerance, 0, 1);
    // Finer than this, a top is flat to rounding. Coarser, hills cannot be told apart.
    plan.tolerance = clamped<double>(method.tolerance, 1e-7, 1e-2);
  }
  return plan;
}

template <any_shot Shot>
pitch_range pitches_of(const Shot& fired) noexcept {
  return {fired.min_pitch.radians(), fired.max_pitch.radians()};
}

template <any_shot Shot>
void set_aim(Shot& fired, aim_angles aim) noexcept {
  fired.pitch = std::clamp(radians(aim.pitch), fired.min_pitch, fired.max_pitch);
  fired.yaw = radians(std::remainder(aim.yaw, 2 * std::numbers::pi));
}

template <any_shot Shot, target Target>
aim_angles nearest_aim(const Shot& fired, const Target& body) {
  aim::problem task = aim::make_problem(fired, body);
  const auto hits = find_hits(task, aim::wanted::lowest).hits;
  const aim::approach best = hits.empty() ? nearest_miss(task) : hits.front();
  return {task.pitch(best.launch.control).radians(), principal_yaw(best).radians()};
}

/// To the middle of the part nearest the muzzle, on the likeliest move.
template <any_shot Shot>
aim_angles nearest_aim(const Shot& fired, const scene& where) {
  const aabb box = (std::ranges::min)(prepare_parts(where).boxes, {}, [&](const aabb& one) {
    return length((one.low + one.high) / 2 - fired.muzzle);
  });
  moving<sphere, std::function<vec3(int)>> middle{{(box.low + box.high) / 2, 0}, steady_path{}};
  const auto likeliest = std::ranges::max_element(where.moves, {}, &weighted_path::weight);
  if (likeliest != where.moves.end() && likeliest->path) middle.path = std::cref(likeliest->path);
  return nearest_aim(fired, middle);
}

/// Whether a level shot has begun to sink by `max_frames`.
template <planar_shot Shot>
bool falls(const Shot& fired) {
  using Flight = decltype(fired.flight);
  const stepper<Flight, double> flight(fired.flight);
  projectile<Flight, double> one(fired.muzzle, {0, fired.speed, 0});
  const auto sunk = [&] { return one.position(fired.muzzle).z < fired.muzzle.z; };
  for (int frame = 0; frame < fired.max_frames && !sunk(); ++frame) one.step(flight);
  return sunk();
}

template <planar_shot Shot, upright_target Target>
int frames_at(Shot fired, const Target& body, aim_angles aim, bool any_yaw = true) {
  set_aim(fired, aim);
  return with_enough_frames(fired, body, any_yaw).max_frames;
}

/// For as long as a shot at any pitch may fly.
template <planar_shot Shot, upright_target Target>
bool stands([[maybe_unused]] const Shot& fired, [[maybe_unused]] const Target& body) {
  if constexpr (is_moving<Target>) {
    if (!track(body, fired.max_frames).still()) return false;
    return !falls(fired) ||
           track(body, frames_at(fired, body, {fired.max_pitch.radians(), 0})).still();
  } else {
    return true;
  }
}

/// The chance of a hit as the estimator gives it, unless that is by sampling.
template <any_shot Shot, class Target, class Estimator>
aim_estimator estimator_by_aim(const Shot& fired, const Target& body, const Estimator& method) {
  if constexpr (!integrates<Estimator> && sampling_estimator<Estimator>) {
    return {};
  } else {
    return [&](aim_angles aim, [[maybe_unused]] double error) -> std::optional<double> {
      Shot aimed = fired;
      set_aim(aimed, aim);
      if constexpr (integrates<Estimator>) {
        const auto found = integrate_if_suited(aimed, body, error);
        return found ? std::optional(found->value) : std::nullopt;
      } else {
        return hit_probability(aimed, body, method).value;
      }
    };
  }
}

/// A scene shows its rule every kind of shape, and a user's template may be written for only one.
template <class Rule, class Shape>
struct rule_for_shape {
  static constexpr guarantee promise = requires {
    requires Rule::promise == guarantee::exact;
  } ? guarantee::exact : guarantee::approximate;
  Rule rule;

  [[nodiscard]] std::optional<double> first_contact(const moving_sphere& ball,
                                                    const Shape& shape) const {
    return rule.first_contact(ball, shape);
  }
};

template <class Target, class Rule>
auto rule_against(const Rule& rule) {
  if constexpr (upright_target<Target> && !has_kernel<Rule>) {
    return rule_for_shape<Rule, shape_type<Target>>{rule};
  } else {
    return rule;
  }
}

template <any_shot Shot, target_or_scene Target, class Estimator>
aim_angles likeliest_hit(const Shot& fired, const Target& body, const Estimator& method) {
  const sampling_plan plan = search_plan(method);
  const auto rule = rule_against<Target>(rule_of(method));
  if constexpr (planar_problem<Shot, Target> && may_be_planar<Shot> &&
                std::same_as<decltype(rule), const continuous> &&
                (sampling_estimator<Estimator> || integrates<Estimator>)) {
    const auto found =
        stands(fired, body) ? search_standing(fired, body, plan.tolerance) : std::nullopt;
    if (found) {
      if (found->chance > 0) return {degrees(found->pitch).radians(), found->yaw};
      return nearest_aim(fired, body);
    }
  }
  const auto search = [&](const Shot& flown) {
    using V = native_lane<double>;
    const prepared_scene<V> prepared(flown, as_scene(body), {}, rule);
    const sampling_problem<V> problem(prepared, {});
    const search_goal goal{total_index::hit, pitches_of(fired)};
    return scene_search<V>(problem, goal, plan, estimator_by_aim(flown, body, method)).best();
  };
  Shot flown = fired;
  flown.max_frames_binds = fired.max_frames_binds || planar_problem<Shot, Target>;
  auto found = search(flown);
  if constexpr (planar_problem<Shot, Target>) {
    // The default limit gives way if it may have cut this aim short, or the longest flight. A shot
    // that never falls has no second arc.
    if (found) flown.max_frames = frames_at(fired, body, *found, false);
    if (flown.max_frames == fired.max_frames && (!found || falls(fired))) {
      flown.max_frames = frames_at(fired, body, {fired.max_pitch.radians(), 0});
    }
    if (flown.max_frames != fired.max_frames) found = search(flown);
  }
  return found ? *found : nearest_aim(fired, body);
}

}  // namespace tickarc::detail
