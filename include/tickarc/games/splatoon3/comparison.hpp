#pragma once

// Opt-in, as engagement.hpp is.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/core/parallel.hpp>
#include <tickarc/games/splatoon3/engagement.hpp>

namespace tickarc::detail::weapons {

/// Sums of a figure before and after, over the distances at which both versions have one.
struct paired_sums {
  double before = 0;
  double after = 0;
  double change = 0;
  double rise = 0;
  int count = 0;

  void add(double was, double is, double scale) {
    before += was;
    after += is;
    change += std::abs(is - was) / scale;
    rise += (is - was) / scale;
    ++count;
  }
  [[nodiscard]] std::optional<double> mean(double sum) const {
    return count > 0 ? std::optional(sum / count) : std::nullopt;
  }
};

}  // namespace tickarc::detail::weapons

namespace tickarc::splatoon3 {

/// How differently two versions of a weapon play, over a list of distances.
class comparison {
 public:
  /// What one version does at one distance.
  class performance {
   public:
    /// Empty without an aim. A best aim is the likeliest hit, whatever the burst maximizes.
    std::optional<double> hit;
    /// The mean frame of the splat, if one is more likely than not.
    std::optional<double> splat_frame;

   private:
    friend class comparison;
    /// The mean frame of the splat, if whoever survives falls at `end`.
    [[nodiscard]] double wait(double end) const {
      return std::lerp(splat_frame.value_or(end), end, survival_);
    }

    double survival_ = 1;
    double burst_end_ = 0;  // No shot of the burst leaves or hits after this frame.
    bool converged_ = true;
  };

  /// Is told the index of each distance, and what both versions do there. It is called from any
  /// thread, in no set order, and may throw to stop the work.
  using observer = std::function<void(std::size_t, const performance&, const performance&)>;

  /// Distances that cover both ranges. Without a spread of speeds a range ends sharply, and coarse
  /// steps would misjudge a small gain; so they are 0.1 apart, and 0.5 with such a spread. A
  /// sharp end that moves by less than a step gets a distance of its own.
  static std::vector<double> usual_distances(const engagement& before, const engagement& after) {
    using enum weapon_class;
    const weapon_class kind = after.weapon().kind();
    const bool soft = kind == splatling || kind == brella || kind == roller || kind == brush;
    const auto [shorter, longer] = std::ranges::minmax({before.reach(), after.reach()});
    std::vector<double> distances = detail::weapons::distances_up_to(longer, soft ? 2 : 10);
    const auto next = std::ranges::upper_bound(distances, shorter);
    // A reach is found to about a thousandth.
    if (!soft && longer - shorter > 0.005 && (next == distances.end() || *next >= longer)) {
      distances.insert(next, (shorter + longer) / 2);
    }
    return distances;
  }

  comparison(const engagement& before, const engagement& after)
      : comparison(before, after, usual_distances(before, after)) {}

  /// The result does not depend on `threads`; 0 is one for each core.
  comparison(const engagement& before, const engagement& after,
             const std::vector<double>& distances, unsigned threads = 1,
             const observer& observe = {}) {
    // Bounds the memory, and is enough to keep any machine's threads busy.
    constexpr std::size_t block = 512;
    for (std::size_t first = 0; first < distances.size(); first += block) {
      std::vector<std::array<performance, 2>> found((std::min)(block, distances.size() - first));
      parallel_for(found.size(), threads, [&](std::size_t i) {
        auto& [was, is] = found[i];
        was = performance_of(before, distances[first + i]);
        is = &after == &before ? was : performance_of(after, distances[first + i]);
        if (observe) observe(first + i, was, is);
      });
      for (const auto& [was, is] : found) add(was, is);
    }
  }

  /// False if some chance did not reach the estimator's tolerance.
  [[nodiscard]] bool converged() const noexcept { return converged_; }

  /// Mean hit probabilities, over the distances at which both versions have an aim.
  [[nodiscard]] std::optional<double> hit_before() const { return hit_.mean(hit_.before); }
  [[nodiscard]] std::optional<double> hit_after() const { return hit_.mean(hit_.after); }
  /// Mean frames of the splat, over the distances at which both splat more often than not.
  [[nodiscard]] std::optional<double> splat_before() const { return frames_.mean(frames_.before); }
  [[nodiscard]] std::optional<double> splat_after() const { return frames_.mean(frames_.after); }

  /// The mean absolute change in hit probability, plus the mean relative change in the time to a
  /// splat over the distances at which either version splats more often than not.
  ///
  /// A distance that is gained counts as 1. One that is lost counts as 1, or as the mean change at
  /// those that are kept if that is more. If none is kept, it counts as the change from the fastest
  /// splat to the end of the burst, which is as slow as a splat can be.
  [[nodiscard]] double change() const {
    const double hit = hit_.mean(hit_.change).value_or(0);
    const int counted = frames_.count + gained_ + lost_;
    if (counted == 0) return hit;
    return hit + (frames_.change + gained_ + losses()) / counted;
  }

  /// The same terms with their signs: above 0 if the second version is stronger on the whole. Its
  /// times count a survivor as splatted at the end of the longer burst, so that losing the slowest
  /// splats is no gain.
  [[nodiscard]] double gain() const {
    const double hit = hit_.mean(hit_.rise).value_or(0);
    const int counted = frames_.count + gained_ + lost_;
    return counted == 0 ? hit : hit + (gained_ - waits_.rise - losses()) / counted;
  }

 private:
  static performance performance_of(const engagement& side, double distance) {
    performance found;
    const auto& fight = detail::weapons::engagement_access::prepared(side);
    const aimed_shot aimed =
        fight.asked.aim != aim_method::best || fight.asked.maximize == aim_goal::hit
            ? side.hit(distance)
            : side.hit(distance, detail::weapons::best_for(fight, distance, aim_goal::hit, {}).aim);
    if (!aimed.chance()) return found;
    // Only where all follows from the chance of a hit is a burst's aim sure to be the same.
    const bool same = fight.direct_only() && fight.asked.maximize == aim_goal::hit;
    const kill_distribution kill = same ? side.splat(aimed) : side.splat(distance);
    found.hit = aimed.chance()->value;
    found.converged_ = aimed.chance()->converged;
    if (kill.survival < 0.5) found.splat_frame = kill.mean_frame();
    found.survival_ = kill.survival;
    found.burst_end_ =
        (std::max<double>)(kill.fired.back(), static_cast<double>(kill.by_frame.size()));
    return found;
  }

  [[nodiscard]] double losses() const {
    const double each = frames_.mean(frames_.change).value_or(burst_end_ / fastest_ - 1);
    return lost_ * (std::max)(each, 1.0);
  }

  void add(const performance& was, const performance& is) {
    if (was.hit && is.hit) hit_.add(*was.hit, *is.hit, 1);
    if (was.splat_frame && is.splat_frame) {
      frames_.add(*was.splat_frame, *is.splat_frame, *was.splat_frame);
      const double end = (std::max)(was.burst_end_, is.burst_end_);
      waits_.add(was.wait(end), is.wait(end), was.wait(end));
    }
    if (was.splat_frame && !is.splat_frame) ++lost_;
    if (!was.splat_frame && is.splat_frame) ++gained_;
    converged_ = converged_ && was.converged_ && is.converged_;
    fastest_ = (std::min)(fastest_, was.splat_frame.value_or(fastest_));
    burst_end_ = (std::max)({burst_end_, was.burst_end_, is.burst_end_});
  }

  detail::weapons::paired_sums hit_;
  detail::weapons::paired_sums frames_;
  detail::weapons::paired_sums waits_;
  int gained_ = 0;
  int lost_ = 0;
  bool converged_ = true;
  double fastest_ = std::numeric_limits<double>::infinity();
  double burst_end_ = 0;
};

}  // namespace tickarc::splatoon3
