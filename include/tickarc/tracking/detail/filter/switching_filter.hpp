#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>
#include <span>
#include <utility>

#include <tickarc/tracking/detail/filter/mixture.hpp>
#include <tickarc/tracking/detail/filter/motion_model.hpp>

namespace tickarc::detail {

/// A Gaussian-sum filter for one axis. In each frame every run may go on, bounce, or give way to a
/// new one, and the position may be an outlier. docs/tracking-filter.md derives it.
class switching_filter {
 public:
  /// Starts afresh from one position, of a body of which nothing else is known.
  void start(double position, const motion_scale& scale) noexcept {
    pooled_ = {.mean = {position}, .xx = squared(scale.noise), .vv = squared(2 * scale.speed)};
    leader_ = {.state = pooled_, .weight = 1, .mode = mode_table::steady};
    alone_ = unstarted_ = true;
  }

  /// Moves on by about a frame, and takes the position then if there is one.
  void step(double frames, std::optional<double> position, const motion_model& model,
            const motion_scale& scale) noexcept {
    frame now{frames, position, model, scale};
    if (follow_leader(now)) return;
    if (std::exchange(alone_, false)) {
      for (hypothesis_group& group : groups_) group.clear();
      groups_[leader_.mode].add(leader_);
    }
    now.below = model.surfaces.ahead(pooled_.mean.x, -1, slack(scale), possible_surface);
    now.above = model.surfaces.ahead(pooled_.mean.x, 1, slack(scale), possible_surface);
    total_ = 0;
    begin_runs(continue_runs(now), now);
    unstarted_ = false;
    if (!summarise(scale)) start(position.value_or(leader_.state.mean.x), scale);
  }

  /// How far beyond a surface the estimate may lie while the body is in front of it.
  [[nodiscard]] double slack(const motion_scale& scale) const noexcept {
    return 2 * std::sqrt(pooled_.xx) + scale.noise;
  }

  [[nodiscard]] const hypothesis& leader() const noexcept { return leader_; }
  /// The hypotheses near the leader, as one normal.
  [[nodiscard]] const state_estimate& pooled() const noexcept { return pooled_; }

  template <class Visit>
  void for_each(Visit visit) const noexcept {
    if (alone_) return visit(leader_);
    for (const hypothesis_group& group : groups_) {
      for (const hypothesis& run : group.members()) visit(run);
    }
  }

  /// Visits those within a launch of the leader, with weights that sum to 1. The mean of an outlier
  /// and a teleport would be a place where the body certainly is not.
  template <class Visit>
  void for_each_near(Visit visit) const noexcept {
    if (alone_) return visit(leader_, 1.0);
    for_each([&](const hypothesis& run) {
      if (is_near(run)) visit(run, run.weight / near_weight_);
    });
  }

 private:
  /// Lighter hypotheses are dropped. Ten times more costs accuracy, and ten times less only time.
  static constexpr double negligible = 1e-5;
  /// A surface this likely is tried, though predictions go by likelier ones only.
  static constexpr double possible_surface = 0.2;
  /// The chance that a run ends after a start, where the mode is a guess, and at most.
  static constexpr double most_ending = 0.9;
  /// Fitted, in usual moves: the deviations of a nudge and of a new velocity, and the width of what
  /// can have any size.
  static constexpr double slight_change = 0.25;
  static constexpr double usual_change = 1.3;
  static constexpr double broad_width = 5;
  /// Fitted. A launch may reach this many top speeds, and from a few times that a move is likelier
  /// a teleport.
  static constexpr double fastest_launch = 3;
  static constexpr double teleport_reaches = 3;
  /// A run that foretells a position to this share of a usual move is a thousand times likelier to
  /// have done so than any new one.
  static constexpr double decisive = 1e-3;

  struct frame {
    double length;
    std::optional<double> position;
    const motion_model& model;
    motion_scale scale;
    const surface* below = nullptr;
    const surface* above = nullptr;
  };

  static double density(double miss, double variance) noexcept {
    const double exponent = squared(miss) / (2 * variance);
    return exponent < 60 ? std::exp(-exponent) / std::sqrt(2 * std::numbers::pi * variance) : 0;
  }

  /// Outliers, displacements and the hardest blows can be of any size, so theirs is Cauchy's.
  static double broad_density(double miss, const motion_scale& scale) noexcept {
    const double width = broad_width * (scale.speed + scale.noise);
    return width / (std::numbers::pi * (squared(width) + squared(miss)));
  }

  static double fastest(const motion_scale& scale) noexcept {
    return fastest_launch * greater(scale.top_speed, broad_width * (scale.speed + scale.noise));
  }

  static void move(hypothesis& run, const frame& now) noexcept {
    const motion_mode& mode = now.model.modes[run.mode];
    run.state.vv += now.length * mode.velocity_drift;
    run.state.cc += now.length * mode.acceleration_drift;
    run.state.advance(now.length);
  }

  static void go_on(hypothesis& run, const frame& now) noexcept {
    move(run, now);
    run.age += now.length;
    run.since_upset += now.length;
  }

  /// Where the leading run decisively foretold the position, within three deviations, no other is
  /// worked out. So exact positions cost one Kalman step a frame.
  bool follow_leader(const frame& now) noexcept {
    if (!now.position || unstarted_ || leader_.ignored || leader_.weight < 0.3) return false;
    hypothesis run = leader_;
    go_on(run, now);
    const double variance = squared(now.scale.noise);
    const double spread = run.state.xx + variance;
    if (spread > squared(decisive * now.scale.speed) ||
        !(squared(*now.position - run.state.mean.x) <= squared(3) * spread)) {
      return false;
    }
    run.state.update(*now.position, variance);
    run.weight = 1;
    leader_ = run;
    pooled_ = run.state;
    alone_ = true;
    return true;
  }

  /// Returns the weight of the runs that end instead.
  double continue_runs(const frame& now) noexcept {
    double ending = 0;
    std::array<hypothesis, hypothesis_group::kept> before;
    for (int mode = 0; mode < now.model.modes.size(); ++mode) {
      const auto runs = groups_[mode].members();
      std::ranges::copy(runs, before.begin());
      groups_[mode].clear();
      for (hypothesis& run : std::span(before).first(runs.size())) {
        const double hazard = now.model.rates.hazard(switch_rates::situation(mode, run.age));
        const double ends = unstarted_ ? most_ending : lesser(now.length * hazard, most_ending);
        ending += run.weight * ends;
        run.weight *= 1 - ends;
        continue_run(run, now);
      }
    }
    return ending;
  }

  void continue_run(hypothesis& run, const frame& now) noexcept {
    go_on(run, now);
    const surface* const wall = run.state.mean.v < 0 ? now.below : now.above;
    if (wall != nullptr && run.state.mean.v != 0 && wall->rule().depth(run.state.mean.x) > 0) {
      hypothesis bounced = run;
      if (!wall->rebound(bounced.state, now.scale.noise)) {
        bounced.mode = mode_table::rest;
        motion_mode{}.impose(bounced.state);
      }
      bounced.age = bounced.since_upset = 0;
      bounced.origin = {};
      bounced.weight *= wall->chance;
      run.weight *= 1 - wall->chance;
      weigh(bounced, now);
    }
    weigh(run, now);
  }

  /// Keeps a run with the weight that the position gives it, as a measurement or as an outlier.
  void weigh(hypothesis& run, const frame& now) noexcept {
    run.ignored = false;
    if (now.position) {
      const double miss = *now.position - run.state.mean.x;
      const double variance = squared(now.scale.noise);
      const double measured = density(miss, run.state.xx + variance);
      const double stray = now.model.outlier_rate * broad_density(miss, now.scale);
      run.weight *= measured + stray;
      run.ignored = stray > measured;
      if (run.ignored) {
        run.since_upset = 0;
      } else {
        run.state.update(*now.position, variance);
      }
    }
    keep(run);
  }

  [[nodiscard]] bool counts(double weight) const noexcept { return weight > negligible * total_; }

  void keep(const hypothesis& run) noexcept {
    if (!counts(run.weight)) return;
    total_ += run.weight;
    groups_[run.mode].add(run);
  }

  /// Shares the weight of the runs that end among the ways in which another can begin.
  void begin_runs(double ending, const frame& now) noexcept {
    const int situation = switch_rates::situation(leader_.mode, leader_.age);
    const auto begun_by = [&](int event, int mode) {
      return hypothesis{.state = pooled_,
                        .weight = ending * now.model.rates.share(situation, event),
                        .mode = mode,
                        .origin = {situation, event}};
    };
    const double miss =
        now.position ? *now.position - pooled_.mean.x - now.length * pooled_.mean.v : 0;
    for (int mode = 0; mode < now.model.modes.size(); ++mode) {
      for (const velocity_change change : velocity_changes) {
        if (mode == mode_table::rest && change != velocity_change::none) break;
        begin_run(begun_by(switch_rates::event(mode, change), mode), change, miss, now);
      }
    }
    if (!now.position) return;
    hypothesis moved = begun_by(switch_rates::displacement, leader_.mode);
    // A respawn says nothing of whether a move within reach is a launch.
    if (std::abs(miss) > fastest(now.scale)) moved.origin = {};
    moved.state = leader_.state;
    moved.since_upset = leader_.since_upset;
    move(moved, now);
    moved.state.scale(*now.position, 0, 1);
    moved.state.xx = squared(now.scale.noise);
    moved.weight *= broad_density(miss, now.scale);
    keep(moved);
  }

  /// `miss` is the position's distance from where the present velocity leads.
  void begin_run(hypothesis run, velocity_change change, double miss, const frame& now) noexcept {
    const double speed = now.scale.speed;
    if (change == velocity_change::any && now.position) {
      run.weight *= broad_density(miss, now.scale) /
                    (1 + squared(miss / (teleport_reaches * fastest(now.scale))));
      if (!counts(run.weight)) return;
    }
    now.model.modes[run.mode].impose(run.state);
    if (run.mode == mode_table::rest || change >= velocity_change::usual) run.state.scale(0, 1, 0);
    if (change == velocity_change::slight) run.state.vv += squared(slight_change * speed);
    if (change == velocity_change::usual) run.state.vv = squared(usual_change * speed);
    if (change == velocity_change::any) run.state.vv = squared(miss) + squared(broad_width * speed);
    move(run, now);
    if (now.position) {
      const double variance = squared(now.scale.noise);
      if (change != velocity_change::any) {
        run.weight *= density(*now.position - run.state.mean.x, run.state.xx + variance);
      }
      if (!counts(run.weight)) return;
      run.state.update(*now.position, variance);
    }
    keep(run);
  }

  [[nodiscard]] bool is_near(const hypothesis& run) const noexcept {
    return std::abs(run.state.mean.x - leader_.state.mean.x) <= reach_;
  }

  /// False if no hypothesis is left, as when the arithmetic has overflowed.
  bool summarise(const motion_scale& scale) noexcept {
    if (!(total_ > 0)) return false;
    for (hypothesis_group& group : groups_) group.reduce(1 / total_, negligible);
    const hypothesis* best = nullptr;
    for_each([&](const hypothesis& run) {
      if (best == nullptr || run.weight > best->weight) best = &run;
    });
    if (best == nullptr || !std::isfinite(best->state.mean.x)) return false;
    leader_ = *best;
    reach_ = fastest(scale);
    pooled_ = leader_.state;
    near_weight_ = leader_.weight;
    for_each([&](const hypothesis& run) {
      if (&run == best || !is_near(run)) return;
      near_weight_ += run.weight;
      pooled_.merge(run.state, run.weight / near_weight_);
    });
    return std::isfinite(pooled_.xx + pooled_.vv + pooled_.cc);
  }

  std::array<hypothesis_group, mode_table::capacity> groups_{};
  hypothesis leader_;
  state_estimate pooled_;
  double total_ = 0;
  double reach_ = 0;
  double near_weight_ = 1;
  bool unstarted_ = true;
  /// The leader is the only hypothesis, whatever the groups hold.
  bool alone_ = true;
};

}  // namespace tickarc::detail
