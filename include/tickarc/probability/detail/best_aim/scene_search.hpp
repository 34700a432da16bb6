#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/best_aim/aim_candidates.hpp>
#include <tickarc/probability/detail/best_aim/aim_climber.hpp>
#include <tickarc/probability/detail/best_aim/aim_values.hpp>
#include <tickarc/probability/detail/best_aim/hill_starts.hpp>
#include <tickarc/probability/detail/best_aim/overlap_search.hpp>

// The best aim in any scene. Aims that do something are found all over the sphere, and ranked from
// a few projectiles each. The hills among them are then climbed, with ever more projectiles.
namespace tickarc::detail {

/// The value at an aim to within an error, by some other means than sampling, where it has one.
using aim_estimator = std::function<std::optional<double>(aim_angles, double error)>;

template <lane V>
class scene_search {
 public:
  /// The problem and the goal must outlive it. The plan's tolerance must be above 0.
  scene_search(const sampling_problem<V>& problem, const search_goal& goal,
               const sampling_plan& plan, aim_estimator given = {})
      : problem_(&problem),
        goal_(&goal),
        plan_(plan),
        given_(std::move(given)),
        sampler_(problem, goal.total, plan) {}

  /// None if no aim does anything.
  [[nodiscard]] std::optional<aim_angles> best() {
    const auto prober = std::make_unique<aim_prober<V>>(*problem_, *goal_);
    candidate_finder<V> finder(*problem_, *goal_, *prober);
    int frames = short_flight;
    std::vector<ranked_aim> ranked = rank(finder.find(most_candidates, frames));
    if (longer_may_do_better(finder))
      ranked = rank(finder.find(most_candidates, frames = frame_limit));
    if (finder.look_for_rare_draws(top_ / problem_->rules.pellets))
      ranked = rank(finder.find(most_candidates, frames));
    if (ranked.empty()) return std::nullopt;
    std::vector<aim_climber> hills = hills_among(
        ranked, [&] { return rank(finder.find(most_candidates, frames, most_candidates / 2)); });
    const auto overlap = overlap_search<V>(*problem_, *goal_, *prober, frames).run();
    if (overlap) hills.emplace_back(overlap->aim, overlap->scale, goal_->pitches);
    const aim_sampler<V> rough = sampler_;
    aim_angles highest = highest_of(std::move(hills));
    if (const auto step = above_top(between_patches(finder.central()), rough)) {
      highest = highest_of({aim_climber(step->aim, step->scale, goal_->pitches)});
    }
    if (!overlap) return highest;
    // A climb moves on noise, and so may step off a sliver.
    const std::array rivals{highest, overlap->aim};
    const std::vector<double> values = estimated()(rivals);
    return rivals[values[1] > values[0] + plan_.tolerance ? 1 : 0];
  }

 private:
  static constexpr std::size_t most_candidates = 512;
  /// Longer flights are searched only if they may do better. A rifle has a high arc too, which
  /// takes thousands of frames and all but never hits.
  static constexpr int short_flight = 256;
  /// Two arcs at each of a few moves or parts.
  static constexpr std::size_t usual_hills = 8;
  static constexpr std::size_t most_hills = 128;

  [[nodiscard]] bool longer_may_do_better(candidate_finder<V>& finder) const {
    if (problem_->scene->last_frame <= short_flight ||
        top_ >= lesser(finder.most_from_longer(), 1 - plan_.tolerance)) {
      return false;
    }
    if (top_ <= 8 * noise()) return true;
    // The aims of a sample are not the tops of their hills, nor at the best parts.
    return std::ranges::any_of(sampled()(finder.sample_longer()),
                               [&](double value) { return 8 * value >= top_; });
  }

  /// The best of some aims, if it beats the top of the hills. Those that fall behind are dropped
  /// as the noise falls.
  [[nodiscard]] std::optional<found_aim> above_top(const std::vector<found_aim>& aims,
                                                   aim_sampler<V> sampler) const {
    std::vector<ranked_aim> ranked = unranked(aims);
    for (; problem_->draws() && !ranked.empty(); sampler.multiply_points(4)) {
      rank_by(std::cref(sampler), ranked);
      const double doubt = sampler.points() < sampler_.points() ? 4 * sampler.noise() : 0;
      const double to_beat = top_ + plan_.tolerance;
      if (ranked.front().value - doubt > to_beat) return ranked.front().found;
      std::erase_if(ranked, [&](const ranked_aim& one) { return one.value + doubt <= to_beat; });
      ranked.resize((std::min)(ranked.size(), 2 * usual_hills));
    }
    return std::nullopt;
  }

  aim_angles highest_of(std::vector<aim_climber> hills) {
    for (aim_climber& hill : hills) {
      hill.center(sampled(), 3 * noise());
      hill.climb(sampled(), noise());
      hill.center(sampled(), 3 * noise());
    }
    keep_contenders(hills);
    for (bool first = given_ != nullptr; first || !precise(); first = false) {
      for (int doubling = 0; doubling < 3 && !precise(); ++doubling) sampler_.multiply_points(2);
      for (aim_climber& hill : hills) hill.climb(estimated(), noise());
      keep_contenders(hills);
      if (!precise() && samples_climbs_) sampler_.measure_noise(hills.front().aim(), top_);
    }
    if (hills.size() > 1) {
      sampler_.multiply_points(8);
      for (aim_climber& hill : hills) hill.evaluate(estimated());
    }
    // Of hills that tie, the lowest arc is the quickest.
    const double top = (std::ranges::max)(hills, {}, &aim_climber::value).value();
    std::erase_if(hills,
                  [&](const aim_climber& one) { return one.value() < top - plan_.tolerance / 2; });
    return (std::ranges::min)(hills, {}, [](const aim_climber& one) { return one.aim().pitch; })
        .aim();
  }

  [[nodiscard]] double noise() const noexcept {
    return greater(sampler_.noise(), plan_.tolerance / 8);
  }
  /// A climb can stop about twice its noise below the top; an estimator's error is a bound, and so
  /// some three times its noise. The last climb takes some twenty values, which the limit of
  /// samples must allow for.
  [[nodiscard]] bool precise() const noexcept {
    return noise() <= (samples_climbs_ ? 0.5 : 1.5) * plan_.tolerance ||
           32 * sampler_.points() > greater<double>(static_cast<double>(plan_.samples), 0x1p22);
  }

  [[nodiscard]] aim_function sampled() const { return std::cref(sampler_); }
  [[nodiscard]] aim_function estimated() {
    if (!given_) return sampled();
    return [this](std::span<const aim_angles> aims) {
      std::vector<double> values;
      for (const aim_angles& aim : aims) {
        const std::optional<double> value = given_(aim, noise());
        samples_climbs_ = !value;
        values.push_back(value ? *value : sampled()(std::span(&aim, 1)).front());
      }
      return values;
    };
  }

  /// The best first. Where hits are rare, the better half is tried again with more projectiles.
  std::vector<ranked_aim> rank(const std::vector<found_aim>& found) {
    sampler_ = aim_sampler<V>(*problem_, goal_->total, plan_);
    std::vector<ranked_aim> ranked = unranked(found);
    while (!ranked.empty()) {
      rank_by(sampled(), ranked);
      top_ = ranked.front().value;
      sampler_.measure_noise(ranked.front().found.aim, top_);
      if (noise() <= top_ / 16 || precise()) break;
      ranked.resize((std::min)(ranked.size(), (std::max)(ranked.size() / 2, 4 * usual_hills)));
      sampler_.multiply_points(4);
    }
    return ranked;
  }

  /// An aim that is far from every better one is likely on a hill of its own. A crowd or a fence
  /// makes many hills, which the first aims do not cover. Then `crowded()` ranks more.
  std::vector<aim_climber> hills_among(const std::vector<ranked_aim>& ranked,
                                       const std::function<std::vector<ranked_aim>()>& crowded) {
    std::vector<hill_start> starts = by_isolation(ranked);
    const auto valleys_of_first = [&](std::size_t most) {
      starts.resize((std::min)(most, starts.size()));
      return find_valleys(starts, sampled(), 2 * noise());
    };
    if (valleys_of_first(2 * usual_hills) > usual_hills / 2) {
      starts = by_isolation(crowded());
      valleys_of_first(most_hills);
    }
    std::vector<aim_climber> hills;
    for (const hill_start& one : starts) {
      if (hills.size() >= usual_hills && !one.apart) continue;
      hills.emplace_back(one.aim.found.aim, one.aim.found.scale, goal_->pitches);
    }
    return hills;
  }

  void keep_contenders(std::vector<aim_climber>& hills) {
    std::ranges::sort(hills, std::greater{}, &aim_climber::value);
    top_ = hills.front().value();
    std::vector<aim_climber> kept;
    for (const aim_climber& hill : hills) {
      // Each value has its noise, and each hill may yet gain a few times that.
      if (hill.value() < top_ - 6 * noise()) break;
      if (std::ranges::none_of(kept,
                               [&](const aim_climber& one) { return one.covers(hill.aim()); })) {
        kept.push_back(hill);
      }
    }
    hills = std::move(kept);
  }

  const sampling_problem<V>* problem_;
  const search_goal* goal_;
  sampling_plan plan_;
  aim_estimator given_;
  aim_sampler<V> sampler_;
  bool samples_climbs_ = true;  // False while `given_` has the values.
  double top_ = 0;
};

}  // namespace tickarc::detail
