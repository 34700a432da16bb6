#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include <tickarc/tracking/detail/filter/displacement_regression.hpp>
#include <tickarc/tracking/detail/filter/model_learner.hpp>
#include <tickarc/tracking/detail/horizons.hpp>

namespace tickarc::detail {

/// Filters one axis, learns its model, and gives the position to be expected on average.
class filtered_axis {
 public:
  [[nodiscard]] const switching_filter& filter() const noexcept { return filter_; }
  [[nodiscard]] const enclosure& walls() const noexcept { return walls_; }
  [[nodiscard]] double runs() const noexcept { return learner_.runs(); }
  /// In how many frames the likeliest run bounces off a confirmed surface; over stepped_frames if
  /// it does not.
  [[nodiscard]] int next_bounce() const noexcept { return next_bounce_; }

  /// Names a law v' = k v + c that the body may follow.
  void assume(double k, double c) noexcept { model_.assume(k, c); }

  /// The newest position was plainly an outlier. A filter that expects none explains them
  /// otherwise, and would be slow to count them. True if it followed this one.
  bool note_outlier() noexcept {
    model_.outlier_rate = greater(model_.outlier_rate, 0.01);
    shrinkages_ = {};
    return !filter_.leader().ignored;
  }

  void start(double position, const motion_scale& scale) noexcept {
    filter_.start(position, scale);
    learner_.interrupt();
    drop_forecasts();
    if (frames_seen_ == 0) overall_mean_ = lowest_ = highest_ = position;
  }

  /// The frames from this time on are taken back, and with them an end of the range that they set.
  void take_back(double time, double position) noexcept {
    if (lowest_time_ >= time) lowest_ = lesser(position, highest_);
    if (highest_time_ >= time) highest_ = greater(position, lowest_);
  }

  /// Filters a position that came `elapsed` frames after the one before, up to stepped_frames.
  void follow(double elapsed, double position, const motion_scale& scale) noexcept {
    model_.modes.set_speed(scale.speed);
    const int steps = (std::max)(static_cast<int>(std::lround(elapsed)), 1);
    for (int step = 1; step < steps; ++step) filter_.step(elapsed / steps, {}, model_, scale);
    filter_.step(elapsed / steps, position, model_, scale);
  }

  /// Forecasts made before a teleport say nothing of how the body moves.
  void drop_forecasts() noexcept {
    for (past_forecast& each : past_) each.time = long_ago;
    recent_mean_ = filter_.pooled().mean.x;
  }

  /// Learns from the position just filtered.
  void learn(double time, double elapsed, const motion_scale& scale) noexcept {
    learner_.learn(time, elapsed, filter_, scale, model_);
    const axis_state& now = filter_.pooled().mean;
    // A position that the next one has not borne out may be an outlier.
    if (filter_.leader().age >= 1) {
      frames_seen_ += elapsed;
      if (now.x < lowest_) lowest_ = now.x, lowest_time_ = time;
      if (now.x > highest_) highest_ = now.x, highest_time_ = time;
      recent_mean_ +=
          (now.x - recent_mean_) * lesser(elapsed / lesser(frames_seen_, short_past), 1.0);
      overall_mean_ += (now.x - overall_mean_) * elapsed / lesser(frames_seen_, long_past);
    }
    const bool telling = filter_.leader().age >= 1 && !among_outliers();
    const bool solves = ++lessons_ % solve_interval == 0;
    for (int i = first_corrected; i < horizon_count; ++i) {
      const int frames = checked_horizons[i];
      const past_forecast& then = past_[slot(time - frames)];
      if (const double late = time - frames - then.time; std::abs(late) < 1) {
        const double came = now.x - late * now.v - then.position;
        regressions_[i].add(then.terms[i], came,
                            scale.noise + harmless_miss * scale.speed * frames);
        if (telling) shrinkages_[i].add(then.corrected[i], came);
      }
      // Cases overlap for as long as their horizon, so the prior is worth more at long ones.
      if (solves) regressions_[i].solve(regressions_[i - 1].weights(), 2 * frames + 10);
    }
  }

  /// Works out the predictions from the present state.
  void look_ahead(double time, const motion_scale& scale) noexcept {
    const double position = filter_.pooled().mean.x;
    const auto rule = [&](double direction) {
      const surface* const found = model_.surfaces.ahead(position, direction, filter_.slack(scale));
      return found == nullptr ? rebound_rule{} : found->rule();
    };
    walls_ = {rule(-1), rule(1)};
    slack_ = filter_.slack(scale);
    notice_bounces();
    add_courses(position);
    past_forecast& made = past_[slot(time)];
    made.time = time;
    made.position = position;
    for (int i = first_corrected; i < horizon_count; ++i) {
      made.terms[i] = terms(checked_horizons[i]);
      if (i < first_shrunk) continue;
      // A course that the next position has not borne out may follow an outlier.
      made.corrected[i] = filter_.leader().age >= 1 ? regressions_[i].corrected(made.terms[i]) : 0;
    }
  }

  /// The position up to stepped_frames ahead.
  [[nodiscard]] double position(int frames) const noexcept {
    const double now = filter_.pooled().mean.x;
    if (frames < checked_horizons[first_corrected]) return now + expected_[frames];
    const horizon_place place(frames);
    const auto given = terms(frames);
    const double later = displacement(place.index, given);
    if (place.share == 1) return now + later;
    return now + std::lerp(displacement(place.index - 1, given), later, place.share);
  }

  /// How far position() may be off for lying between two horizons whose regressions disagree, as
  /// they do for a quick swing. No error on record shows that.
  [[nodiscard]] double doubt_between(int frames) const noexcept {
    if (frames < checked_horizons[first_corrected]) return 0;
    const horizon_place place(frames);
    const auto given = terms(frames);
    return 4 * place.share * (1 - place.share) *
           std::abs(displacement(place.index, given) - displacement(place.index - 1, given));
  }

  /// How much of the expected displacement comes true at the longest horizon.
  [[nodiscard]] double persistence() const noexcept {
    return lesser(regressions_.back().weights()[0], 1.0) * share_fulfilled(horizon_count - 1, 0);
  }

 private:
  /// The next frame is the filter's alone.
  static constexpr int first_corrected = 2;
  /// Up to eight frames ahead, the law is seldom worse than standing still.
  static constexpr int first_shrunk = 5;
  /// A lower restitution is a landing.
  static constexpr double least_bounce = 0.25;
  /// Weights change slowly, and solving costs more than adding a case.
  static constexpr unsigned solve_interval = 4;
  /// In frames: about one move of a player, and many.
  static constexpr double short_past = 30;
  static constexpr double long_past = 500;
  /// Fitted. A miss under this share of the usual displacement is as good as none.
  static constexpr double harmless_miss = 0.02;
  /// Hypotheses lighter than this are many, and are stepped as one.
  static constexpr double heavy = 0.05;
  /// Fitted. A new acceleration loses this share in each frame ahead, and less the longer it has
  /// been seen, until `proven_age`.
  static constexpr double unproven_fading = 0.15;
  static constexpr double proven_age = 10;

  struct past_forecast {
    double time = long_ago;
    double position = 0;
    std::array<displacement_regression::terms, horizon_count> terms{};
    std::array<double, horizon_count> corrected{};
  };

  static std::size_t slot(double time) noexcept {
    return static_cast<std::size_t>(std::llround(time)) % std::tuple_size_v<decltype(past_)>;
  }

  /// Until forecasts have been checked, they are trusted the less the more runs end within them.
  [[nodiscard]] double share_fulfilled(int index, double expected) const noexcept {
    if (index < first_shrunk) return 1;
    const int frames = checked_horizons[index];
    // Runs that end in a bounce are foreseen.
    const bool excused =
        greater(walls_.below.restitution, walls_.above.restitution) > least_bounce ||
        among_outliers();
    const double endings = excused ? 0 : frames * runs() / (frames_seen_ + short_past);
    return shrinkages_[index].share(expected, frames, 1 / (1 + 2 * endings));
  }

  /// A failed forecast then says little of the next.
  [[nodiscard]] bool among_outliers() const noexcept { return model_.outlier_rate > 0.005; }

  /// What was learned while a bounce was not foreseen would spoil the predictions that foresee it.
  void notice_bounces() noexcept {
    const auto bounces = [](const rebound_rule& wall) {
      return wall.confirmed && wall.restitution > least_bounce;
    };
    const unsigned sides = (bounces(walls_.below) ? 1U : 0U) | (bounces(walls_.above) ? 2U : 0U);
    if ((sides & ~bouncing_sides_) == 0) return;
    bouncing_sides_ |= sides;
    regressions_ = {};
    shrinkages_ = {};
    drop_forecasts();
  }

  void add_courses(double origin) noexcept {
    expected_.fill(0);
    next_bounce_ = stepped_frames + 1;
    // The weighted sums of the light ones, with a frame's whole change of velocity in place of c.
    axis_state sum{0, 0, 0, 0};
    double light = 0;
    filter_.for_each_near([&](const hypothesis& run, double weight) {
      const axis_state& own = run.state.mean;
      if (weight >= heavy) {
        const bool unproven = !mode_table::learned(run.mode) && run.since_upset > run.age;
        const double fading =
            unproven ? unproven_fading * greater(1 - run.age / proven_age, 0.0) : 0;
        add_course(own, weight, origin, fading);
        return;
      }
      sum = {sum.x + weight * (own.x - origin), sum.v + weight * own.v,
             sum.c + weight * (own.c + (own.k - 1) * own.v), sum.k + weight * own.k};
      light += weight;
    });
    if (light == 0) return;
    axis_state mean{origin + sum.x / light, sum.v / light, sum.c / light, sum.k / light};
    mean.c -= (mean.k - 1) * mean.v;
    add_course(mean, light, origin, 0);
  }

  void add_course(axis_state body, double weight, double origin, double fading) noexcept {
    if (body.v == 0 && body.c == 0 && body.x == origin) return;
    body.k = lesser(body.k, 1.0);
    for (int frame = 1; frame <= stepped_frames; ++frame) {
      if (walls_.step(body) && weight > 0.5 && body.v != 0 &&
          (body.v > 0 ? walls_.below : walls_.above).confirmed) {
        next_bounce_ = (std::min)(next_bounce_, frame);
      }
      body.c *= 1 - fading;
      expected_[frame] += weight * (body.x - origin);
    }
  }

  [[nodiscard]] displacement_regression::terms terms(int frames) const noexcept {
    const double now = filter_.pooled().mean.x;
    const int quarter = frames / 4;
    const double early =
        expected_[quarter] + (expected_[quarter + 1] - expected_[quarter]) * (frames % 4) / 4;
    // A body at the edge of its range is still exploring it.
    const double end = now + expected_[frames];
    const double edge = std::clamp(end, lowest_, highest_);
    const bool returns = (edge - now) * expected_[frames] > 0 && std::abs(edge - now) > slack_;
    return {expected_[frames], early, recent_mean_ - now, overall_mean_ - now,
            returns ? edge - end : 0};
  }

  /// By the regression of one checked horizon.
  [[nodiscard]] double displacement(int index,
                                    const displacement_regression::terms& given) const noexcept {
    const double corrected = regressions_[index].corrected(given);
    return corrected * share_fulfilled(index, corrected);
  }

  switching_filter filter_;
  motion_model model_;
  model_learner learner_;
  enclosure walls_;
  int next_bounce_ = stepped_frames + 1;
  /// The mixture's mean displacement by frame, if no run ends.
  std::array<double, stepped_frames + 1> expected_{};
  std::array<displacement_regression, horizon_count> regressions_{};
  std::array<shrinkage, horizon_count> shrinkages_{};
  std::array<past_forecast, std::size_t{2} * stepped_frames> past_{};
  double recent_mean_ = 0;
  double overall_mean_ = 0;
  double lowest_ = 0;
  double highest_ = 0;
  double lowest_time_ = long_ago;
  double highest_time_ = long_ago;
  double slack_ = 0;
  double frames_seen_ = 0;
  unsigned lessons_ = 0;
  unsigned bouncing_sides_ = 0;
};

}  // namespace tickarc::detail
