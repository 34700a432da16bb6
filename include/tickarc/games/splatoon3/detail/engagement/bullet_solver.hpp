#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <vector>

#include <tickarc/games/splatoon3/detail/engagement/opponent.hpp>
#include <tickarc/games/splatoon3/splat.hpp>

namespace tickarc::detail::weapons {

/// A weapon's one shot at an opponent who does not turn.
struct bullet_problem {
  splatoon3::weapon::shot_type shot;
  splatoon3::opponent who;
  double distance = 0;
  double weight = 1;  ///< The tolerance is divided by this, as relaxed() does.
};

/// The estimator's type ends here, so that code which is handed an engagement compiles none.
struct bullet_solver {
  std::function<best_shot(const bullet_problem&)> best;
  std::function<estimate(const bullet_problem&)> hit;
  std::function<std::vector<double>(const bullet_problem&)> by_frame;
  /// The chance of a hit by quadrature, where that applies and the estimator picks_estimator.
  std::function<std::optional<estimate>(const bullet_problem&)> integrated;

  template <class Estimator>
  explicit bullet_solver(const Estimator& method)
      : best(under<best_shot>(method, [](const auto&... all) { return best_by(all...); })),
        hit(under<estimate>(method, [](const auto&... all) { return hit_probability(all...); })),
        by_frame(under<std::vector<double>>(
            method, [](const auto&... all) { return hit_probability_by_frame(all...); })),
        integrated(under<std::optional<estimate>>(
            method, [](const auto&... all) { return integrate_by(all...); })) {}

 private:
  template <class Target, class Estimator>
  static best_shot best_by(splatoon3::weapon::shot_type fired, const Target& body,
                           const Estimator& method) {
    if constexpr (picks_estimator<Estimator>) {
      set_aim(fired, likeliest_hit(fired, body, method.searcher()));
      return {fired.pitch, fired.yaw, hit_probability(fired, body, method)};
    } else {
      return best_aim(fired, body, method);
    }
  }

  template <class Target, class Estimator>
  static std::optional<estimate> integrate_by(
      [[maybe_unused]] const splatoon3::weapon::shot_type& fired,
      [[maybe_unused]] const Target& body, [[maybe_unused]] const Estimator& method) {
    if constexpr (picks_estimator<Estimator> &&
                  std::same_as<decltype(rule_of(method)), continuous>) {
      return integrate_if_suited(fired, body, automatic<>{}.tolerance);
    } else {
      return std::nullopt;
    }
  }

  template <class Result, class Estimator, class Solve>
  static std::function<Result(const bullet_problem&)> under(const Estimator& method, Solve solve) {
    return [method, solve](const bullet_problem& asked) {
      return with_opponent<Result>(asked.who, asked.distance, method, [&](const auto& body) {
        return solve(asked.shot, body, relaxed(method, asked.weight));
      });
    };
  }
};

}  // namespace tickarc::detail::weapons
