#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/core/parallel.hpp>
#include <tickarc/numeric/picture_scan.hpp>
#include <tickarc/probability/detail/outlines/direction_flyer.hpp>
#include <tickarc/probability/detail/outlines/outline_integral.hpp>
#include <tickarc/probability/detail/sampling/sample_projectiles.hpp>

// Where the draws change only a projectile's direction, how it ends is one picture for them all.
// The picture is traced once, integrated along its outlines at each aim error, and tested on
// projectiles that are drawn as the shot draws them. docs/scenes.md has the method.
namespace tickarc::detail {

/// The mean that gives no more than this count one time in 1,000, by Wilson and Hilferty's
/// approximation, which errs high by up to 3%. Boost.Math's gamma_q_inv() would add 50 kB to every
/// file that includes this.
inline double poisson_bound(std::size_t count) noexcept {
  const auto shape = static_cast<double>(count + 1);
  return shape * std::pow(1 - 1 / (9 * shape) + 3.09 / (3 * std::sqrt(shape)), 3);
}

/// The mean and the standard deviation of some points, along each axis.
struct plane_moments {
  plane_point mean{};
  plane_point deviation{};

  explicit plane_moments(const std::vector<weighted_point>& points) {
    for (const auto axis : {&plane_point::x, &plane_point::y}) {
      double variance = 0;
      for (const auto& [place, weight] : points) mean.*axis += weight * place.*axis;
      for (const auto& [place, weight] : points) {
        variance += weight * std::pow(place.*axis - mean.*axis, 2);
      }
      deviation.*axis = std::sqrt(variance);
    }
  }

  [[nodiscard]] double narrower() const noexcept { return lesser(deviation.x, deviation.y); }
  [[nodiscard]] double wider() const noexcept { return greater(deviation.x, deviation.y); }
};

template <lane V>
class outline_solver {
 public:
  /// The problem and the pattern must outlive it.
  outline_solver(const sampling_problem<V>& problem, const pattern& spread,
                 const sampling_plan& plan, wanted_answers wanted)
      : problem_(&problem),
        pattern_(&spread),
        plan_(plan),
        wanted_(wanted),
        flyer_(std::make_unique<direction_flyer<V>>(problem, spread)),
        centers_(flyer_->launches(128, 0, spread.draws)),
        own_(flyer_->launches(128, 0, ~spread.draws)) {}

  /// None where the method does not suit the scene after all.
  [[nodiscard]] std::optional<scene_estimates> run() {
    // An attack goes otherwise than the picture says only if one of its pellets does.
    const double pellets = problem_->rules.pellets;
    const double least_test = poisson_bound(0) * pellets / plan_.tolerance;
    const double rounding =
        (pattern_->round ? draw_rounding : pattern::table_rounding) + problem_->bias;
    // Sampling in its place takes about this many projectiles, or more.
    const bool quick = pellets == 1 && problem_->suits_strata();
    const double budget =
        lesser(least_test * (quick ? 30 : 200), static_cast<double>(plan_.samples));
    if (width_ < least_width || rounding > plan_.tolerance / 5 || 8 * least_test > budget ||
        cost_of(least_centers(), 1000) > budget) {
      return std::nullopt;
    }
    if (!trace(expected_wrong / least_test)) return std::nullopt;
    // A picture that lacks something large fails on the first few.
    test(least_test / 16);
    if (score_.wrong > 1) return std::nullopt;
    auto integrated = integrate(budget);
    if (!integrated) return std::nullopt;

    scene_estimates& found = integrated->first;
    const double bias = integrated->second + rounding;
    const double room = std::sqrt(std::pow(0.999 * plan_.tolerance - bias, 2) -
                                  std::pow(worst_error(found, wanted_), 2));
    for (;;) {
      const double more = poisson_bound(score_.wrong) * pellets / room - score_.flown;
      if (more <= 0) break;
      test(more + 1);
      if (score_.wrong > most_wrong) return std::nullopt;
    }
    found.widen(poisson_bound(score_.wrong) * pellets / score_.flown, bias);
    found.mean.totals[total_index::timed_out] = score_.timed_out / score_.flown;
    found.method = "outlines";
    return std::move(found);
  }

 private:
  /// Among the projectiles of the shortest test. Each that is wrong makes it a third longer.
  static constexpr double expected_wrong = 0.15;
  /// With more, the test takes four times as long, and may never end.
  static constexpr std::size_t most_wrong = 12;
  /// Of the tolerance, the most for the centres' scatter and for the steps along outlines.
  static constexpr double scatter_share = 0.6;
  static constexpr double step_share = 0.15;
  /// In radians. The edges of a narrower pattern's picture would be lost in rounding.
  static constexpr double least_width = 1e-8;
  /// About 50 MB.
  static constexpr double most_steps = 1 << 20;

  [[nodiscard]] const std::vector<prepared_move>& moves() const noexcept {
    return problem_->scene->moves;
  }

  /// So many centres leave no gap that a small target could slip through, nor a kill that is
  /// likelier than the tolerance.
  [[nodiscard]] double least_centers() const noexcept {
    const double for_one = 5 * std::pow(centers_.wider() / width_, 2);
    const double for_kill = for_one * std::pow(problem_->rules.sharpness_of_kill(), 2);
    const double enough = unseen_chance(replicate_count * plan_.tolerance);
    return (std::max)({for_one, lesser(for_kill, enough), 21.0});
  }

  /// In projectiles, of which each costs about as much as 50 steps.
  [[nodiscard]] double cost_of(double centers, double steps) const noexcept {
    const double sums = 20.0 + 10 * problem_->rules.pellets;
    return replicate_count * centers * (steps / 50 + sums * static_cast<double>(moves().size()));
  }

  /// `error` is about the chance that the pictures may have wrong. False if they are too intricate.
  bool trace(double error) {
    const auto along = [&](double plane_point::* axis) -> picture_axis {
      return {pattern_->bounds.*axis, centers_.mean.*axis,
              1.5 * std::hypot(centers_.deviation.*axis, own_.deviation.*axis)};
    };
    // A figure of five parts takes a twentieth of these.
    double values_left = 1000 / std::sqrt(error);
    for (const prepared_move& move : moves()) {
      const auto keys_at = [&](auto points) { return flyer_->keys_at(move, points); };
      const double own = error / (move.weight * static_cast<double>(moves().size()));
      auto found = picture_scanner(along(&plane_point::x), along(&plane_point::y), keys_at,
                                   lesser(own, 1e-3))
                       .scan(values_left);
      if (!found) return false;
      pictures_.push_back(std::move(*found));
    }
    return true;
  }

  /// Scores the pictures on so many more projectiles.
  void test(double projectiles) {
    const std::size_t tasks = projectiles < 4 * least_for_threads ? 1 : replicate_count;
    const std::uint64_t key = derive_key(~plan_.seed, static_cast<std::uint64_t>(score_.flown));
    std::vector<picture_score> scores(tasks);
    parallel_for(tasks, plan_.threads, [&](std::size_t task) {
      const auto flyer = std::make_unique<direction_flyer<V>>(*problem_, *pattern_);
      for (std::size_t i = 0; i < moves().size(); ++i) {
        const double share = projectiles * moves()[i].weight / static_cast<double>(tasks);
        const picture_score own =
            flyer->score(pictures_[i], moves()[i], share, derive_key(derive_key(key, task), i));
        scores[task].wrong += own.wrong;
        scores[task].timed_out += own.timed_out * share / own.flown;
      }
    });
    score_.flown += projectiles;
    for (const picture_score& one : scores) {
      score_.wrong += one.wrong;
      score_.timed_out += one.timed_out;
    }
  }

  [[nodiscard]] bool one_center() const noexcept {
    return problem_->scene->spreads.dimensions(true) == 2;
  }

  /// With steps of so many times their first length.
  [[nodiscard]] std::vector<outline_integral<V>> integrals(double scale) const {
    // A step's share of the distance over which the integrand changes. One centre alone can afford
    // short steps, and has no others to average their errors with.
    const double fineness =
        scale * (one_center() ? 0.1 : 1) * std::sqrt(lesser(plan_.tolerance, 1e-3));
    // A cone that fills its radius evenly has a peak, which is as sharp as its centre is steady.
    const bool peaked = pattern_->round && pattern_->round->fill == cone_fill::radius;
    const double sharpest = peaked ? clamped(centers_.narrower(), 1e-4 * width_, width_) : width_;
    const auto step_at = [&](plane_point place) {
      const double out = length(vec3{place.x - centers_.mean.x, place.y - centers_.mean.y, 0});
      return fineness * clamped(out, sharpest, greater(width_, out / 2));
    };
    std::vector<outline_integral<V>> made;
    made.reserve(pictures_.size());
    for (const picture& one : pictures_) made.emplace_back(*pattern_, one, step_at, scale / 4);
    return made;
  }

  [[nodiscard]] scene_chances sum_over(const std::vector<outline_integral<V>>& by_move,
                                       const std::vector<weighted_point>& centers) const {
    attack_collector collector(problem_->rules, !wanted_.total);
    for (std::size_t move = 0; move < moves().size(); ++move) {
      for (const auto& [place, weight] : centers) {
        throw_if_stopped();
        collector.add(by_move[move].chances(place), 1, weight * moves()[move].weight);
      }
    }
    return std::move(collector.sums);
  }

  /// The pictures' own answers with the centres' scatter, and a bound on the error of the steps.
  std::optional<std::pair<scene_estimates, double>> integrate(double budget) {
    const bool steady = one_center();
    double scale = 1;
    std::vector<outline_integral<V>> fine = integrals(scale);
    std::vector<outline_integral<V>> coarse = integrals(2 * scale);
    double size = least_centers();
    for (std::uint64_t key = plan_.seed;;) {
      std::vector<std::vector<weighted_point>> centers(steady ? 1 : replicate_count);
      for (auto& one : centers) {
        key = derive_key(key, 0);
        one = flyer_->launches(static_cast<std::size_t>(size), key, pattern_->draws);
      }
      if (static_cast<double>(centers[0].size()) < std::floor(size) && !steady) return std::nullopt;
      size = static_cast<double>(centers[0].size());
      double steps = 0;
      for (const auto& one : fine) steps += one.steps();
      if (steps > most_steps || (!steady && cost_of(size, steps) > budget)) return std::nullopt;

      std::vector<scene_chances> replicates(centers.size());
      parallel_for(centers.size(), plan_.threads,
                   [&](std::size_t i) { replicates[i] = sum_over(fine, centers[i]); });
      // The midpoint rule's error is as the square of the step, and so about a third of this.
      scene_chances change = sum_over(coarse, centers[0]);
      change.add_lists(replicates[0], -1);
      const double bias = worst_error(scene_estimates(replicates[0], {change}, 0.5), wanted_);
      replicates.resize(replicate_count, replicates[0]);
      auto found = scene_estimates::of_replicates(std::move(replicates));
      const double excess = worst_error(found, wanted_) / (scatter_share * plan_.tolerance);
      const bool stepped = bias <= step_share * plan_.tolerance;
      if (stepped && excess <= 1) return std::pair(std::move(found), bias);
      if (!stepped) coarse = std::exchange(fine, integrals(scale /= 2));
      if (excess <= 1) continue;
      // A lattice's error falls about as its size to the power -3/2.
      const double more = std::pow(excess, 0.65);
      if (cost_of(size * more, steps) > budget) return std::nullopt;
      size *= clamped(more, 1.5, 8.0);
    }
  }

  const sampling_problem<V>* problem_;
  const pattern* pattern_;
  sampling_plan plan_;
  wanted_answers wanted_;
  std::unique_ptr<direction_flyer<V>> flyer_;
  plane_moments centers_;  // Of the pattern.
  plane_moments own_;      // Of the pattern about its centre.
  double width_ = own_.narrower();
  std::vector<picture> pictures_;
  picture_score score_;
};

/// None where the method does not apply, or another is quicker.
template <lane V>
std::optional<scene_estimates> integrate_outlines(const sampling_problem<V>& problem,
                                                  const sampling_plan& plan,
                                                  wanted_answers wanted) {
  const launcher<V>& spreads = problem.scene->spreads;
  const bool pellets = problem.rules.pellets > 1;
  // Strata are as quick for one projectile with up to three draws. A blast has an outline for each
  // damage.
  if ((!pellets && problem.dimensions <= 3) || problem.scene->burst.reach > 0) return std::nullopt;
  if (spreads.dimensions(true) > 2 + most_lattice_dimensions) return std::nullopt;
  const std::optional<pattern> spread = pattern::of(spreads, problem.aim, pellets);
  if (!spread) return std::nullopt;
  return outline_solver<V>(problem, *spread, plan, wanted).run();
}

}  // namespace tickarc::detail
