#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>

#include <tickarc/tracking/detail/course.hpp>
#include <tickarc/tracking/detail/error_history.hpp>
#include <tickarc/tracking/detail/filter/filtered_fit.hpp>
#include <tickarc/tracking/detail/noise_detector.hpp>
#include <tickarc/tracking/detail/plausible_region.hpp>
#include <tickarc/tracking/detail/rounding_contest.hpp>

namespace tickarc::detail {

/// Runs the exact predictor and the filter side by side, and decides which of them answers.
class combined_predictor {
 public:
  combined_predictor(double resolution, int memory, std::optional<double> noise)
      : exact_(resolution, memory),
        filtered_(noise),
        resolution_(resolution),
        detects_(!noise),
        filter_only_(noise.value_or(0) > 0) {}

  [[nodiscard]] int assumed(int axis) const noexcept { return exact_.laws(axis).given(); }

  void assume(const motion_law& law, int axis) noexcept {
    exact_.assume(law, axis);
    const law_curve curve = exact_.laws(axis)[assumed(axis) - 1].curve(1);
    filtered_.assume(axis, curve.k, curve.c);
  }

  [[nodiscard]] bool started() const noexcept { return filtered_.samples().size() > 0; }
  [[nodiscard]] bool noisy() const noexcept { return filter_only_ || detector_.noisy(); }
  [[nodiscard]] const filtered_predictor& filtered() const noexcept { return filtered_; }
  [[nodiscard]] const error_history& errors() const noexcept { return errors_; }

  /// How far rounding alone may put a position from its prediction.
  [[nodiscard]] double rounding() const noexcept { return exact_.rounding().bound(); }

  void observe(double time, const coordinates& at, const std::optional<vec3>& velocity) noexcept {
    const double elapsed = started() ? time - filtered_.samples()[0].time : -1;
    const bool new_velocity = velocity && coordinates_of(*velocity) != reported_;
    if (elapsed == 0 && at == newest() && (filter_only_ || !new_velocity)) return;
    filter_only_ = filter_only_ || time != std::floor(time);
    if (!filter_only_) {
      if (detects_ && elapsed >= 1 && elapsed <= stepped_frames) {
        detector_.judge(at, static_cast<int>(elapsed), exact_, filtered_);
      }
      if (elapsed == 1) compare_near_bounces(at);
      exact_.observe(static_cast<std::int64_t>(time), at, velocity);
      reported_ = coordinates_of(velocity.value_or(vec3{}));
    }
    // Rounding to a step adds errors with a deviation of the step over the root of 12. The exact
    // predictor's bound is three quarters of a step.
    const double step = greater(resolution_, exact_.rounding().bound() / 0.75);
    filtered_.observe({time, at}, step / (2 * std::numbers::sqrt3));
    if (!noisy() && coarse()) hold_contest(static_cast<std::int64_t>(time));
    plausible_.update(seen());
    record_errors(time);
  }

  /// The position this many frames ahead, before the bounds are applied.
  [[nodiscard]] coordinates unbounded(int frames) const noexcept {
    if (frames > stepped_frames) return course().unbounded(frames);
    return blend(frames, likeliest(frames));
  }

  /// The chance that the prediction this far ahead is exactly right. It is given only where the
  /// errors on record are the filter's, and do not show it.
  [[nodiscard]] double chance_of_no_error(int frames) const noexcept {
    if (noisy() || frames < 2 || frames > stepped_frames) return 0;
    const coordinates exact = likeliest(frames);
    if (blend(frames, exact) != exact) return 0;
    double chance = 1;
    for (int axis = 0; axis < most_axes; ++axis) {
      if (filtered_.axis(axis) == nullptr) continue;
      chance *= exact_.streaks(axis).has_lasted(frames) ? lasting_chance(axis, frames) : 0;
    }
    return chance;
  }

  /// From a prediction to the one whose errors are on record: past the next frame, the filter's.
  [[nodiscard]] vec3 to_recorded(int frames, const vec3& predicted) const noexcept {
    return frames > 1 && frames <= stepped_frames
               ? bounds().clamp(filtered_position(frames)) - predicted
               : vec3{};
  }

  /// As filtered_axis's.
  [[nodiscard]] vec3 doubt_between(int frames) const noexcept {
    coordinates doubt{};
    for (int axis = 0; axis < most_axes && frames < stepped_frames; ++axis) {
      if (const filtered_axis* const own = filtered_.axis(axis))
        doubt[axis] = own->doubt_between(frames);
    }
    return vector_of(doubt);
  }

  [[nodiscard]] const position_bounds& bounds() const noexcept { return plausible_.bounds(); }

  /// The predictions for every frame to come.
  [[nodiscard]] predicted_course course() const noexcept {
    predicted_course result{.bounds = bounds()};
    track_state ahead = exact_.state();
    result.stepped[0] = blend(0, newest());
    const bool asked = asks_exact();
    for (int frame = 1; frame <= stepped_frames; ++frame) {
      if (asked) exact_.look_ahead(ahead, frame - 1);
      result.stepped[frame] =
          blend(frame, frame == 1 ? exact_.next() : coordinates_of(ahead.position()));
    }
    for (int axis = 0; axis < most_axes; ++axis) result.later[axis] = continuation_of(axis, ahead);
    return result;
  }

  [[nodiscard]] law_fit fit(int axis) const noexcept {
    return noisy() ? filtered_fit(filtered_, axis, assumed(axis) > 0)
                   : exact_.fit(exact_.state(), axis);
  }

 private:
  /// The exact predictor gives the likeliest position, and the filter the mean one. The first is
  /// the whole answer for this many frames, and fades out over the next.
  static constexpr double exact_frames = 5;
  static constexpr double fading_frames = 8;
  /// Fitted. It also answers where it may well be right: in part from this chance, and wholly from
  /// a tenth more. To lead where the body has never been, it needs the second; a young law needs
  /// more, by up to the third for each law that usually ends within the horizon.
  static constexpr double fair_chance = 0.25;
  static constexpr double good_chance = 0.7;
  static constexpr double youth_doubt = 4;
  /// Fitted. This far ahead, a sure guess may be one usual error from the mean; half as far, two.
  static constexpr double paid_frames = 25;
  /// Near a bounce the filter answers, unless its share of the latest wins there is under this.
  static constexpr double bounce_trust = 0.85;
  /// Of the top speed. A finer resolution is not worth the cost of a contest.
  static constexpr double coarse_share = 0.005;

  [[nodiscard]] const coordinates& newest() const noexcept { return filtered_.samples()[0].at; }
  [[nodiscard]] body_evidence seen() const noexcept {
    return {exact_, filtered_, reported_, noisy()};
  }

  /// The top speed is not known while the first run lasts.
  [[nodiscard]] bool coarse() const noexcept {
    return resolution_ > coarse_share * filtered_.top_speed() && filtered_.runs() > 0;
  }
  [[nodiscard]] bool blurred() const noexcept { return coarse() && contest_.filter_leads(); }

  /// Across missing frames the exact predictor recalls nothing, so without a law it only keeps the
  /// speed. The filter knows better how runs begin.
  [[nodiscard]] bool lost_in_gap(int axis) const noexcept {
    const track_state& state = exact_.state();
    const axis_track& track = state.tracks[axis];
    return !state.follows && exact_.any_ended() && !track.now.verified &&
           !track.is_given(exact_.laws(axis));
  }

  void hold_contest(std::int64_t frame) noexcept {
    contest_.judge(frame, newest(), resolution_);
    contest_.enter(frame, stepped_exact(rounding_contest::frames),
                   filtered_position(rounding_contest::frames));
  }

  [[nodiscard]] coordinates filtered_position(int frames) const noexcept {
    return {filtered_.position(0, frames), filtered_.position(1, frames),
            filtered_.position(2, frames)};
  }

  /// The exact predictor's answer, up to stepped_frames ahead.
  [[nodiscard]] coordinates likeliest(int frames) const noexcept {
    if (frames == 1) return exact_.next();
    return frames > 0 && asks_exact() ? stepped_exact(frames) : newest();
  }

  [[nodiscard]] coordinates stepped_exact(int frames) const noexcept {
    track_state ahead = exact_.state();
    for (int step = 0; step < frames; ++step) exact_.look_ahead(ahead, step);
    return coordinates_of(ahead.position());
  }

  void compare_near_bounces(const coordinates& at) noexcept {
    for (int axis = 0; axis < most_axes; ++axis) {
      if (!near_bounce(axis, 1)) continue;
      const double exact_miss = std::abs(exact_.next()[axis] - at[axis]);
      const double filter_miss = std::abs(filtered_.position(axis, 1) - at[axis]);
      // Only a clear win counts: one of them is right, or a hundred times the closer.
      const double same = exact_.rounding().same();
      if (exact_miss > same && filter_miss < 0.01 * exact_miss) bounces_[axis].add(true);
      if (exact_miss <= same && filter_miss > same) bounces_[axis].add(false);
    }
  }

  /// The filter expects a bounce within this many frames, or saw one too lately for a law to show.
  [[nodiscard]] bool near_bounce(int axis, int frames) const noexcept {
    const filtered_axis* const own = filtered_.axis(axis);
    if (own == nullptr) return false;
    const hypothesis& run = own->filter().leader();
    return frames >= own->next_bounce() ||
           (run.since_upset < deciding_samples && run.weight > 0.5 &&
            run.mode != mode_table::rest && !exact_.state().tracks[axis].now.verified);
  }

  /// That the exact predictor stays right for so long. Before noise is detected, a law that a few
  /// positions fit has no broken streaks against it.
  [[nodiscard]] double lasting_chance(int axis, int frames) const noexcept {
    if (blurred() || lost_in_gap(axis)) return 0;
    return exact_.streaks(axis).survival(frames) * lesser(2 * detector_.lawful(), 1.0);
  }

  /// How much of the answer is the exact predictor's.
  [[nodiscard]] double exact_share(int axis, int frames,
                                   double needed = fair_chance) const noexcept {
    if (noisy()) return 0;
    if (frames == 0 || filtered_.axis(axis) == nullptr) return 1;
    if ((frames > 1 && blurred()) || lost_in_gap(axis)) return 0;
    const bool recalled = frames <= exact_frames && bounces_[axis].value() < bounce_trust;
    if (!recalled && near_bounce(axis, frames)) return 0;
    const double early = 1 - (frames - exact_frames) / fading_frames;
    if (early >= 1) return 1;
    return std::clamp(greater(early, (lasting_chance(axis, frames) - needed) * 10), 0.0, 1.0);
  }

  /// Whether the exact predictor has to be stepped past the next frame. It need not be where the
  /// filter answers, or for an axis that has never moved and is not about to.
  [[nodiscard]] bool asks_exact() const noexcept {
    for (int axis = 0; axis < most_axes && !noisy() && !blurred(); ++axis) {
      const bool idle = filtered_.axis(axis) == nullptr && exact_.next()[axis] == newest()[axis] &&
                        assumed(axis) == 0;
      if (!idle) return true;
    }
    return false;
  }

  [[nodiscard]] bool through_surface(int axis, double position) const noexcept {
    return plausible_.through_surface(filtered_, axis, position);
  }

  /// The share, once the exact predictor's answer is known.
  [[nodiscard]] double share_of(int axis, int frames, double position) const noexcept {
    if (plausible_.wild(seen(), axis, frames, position) || through_surface(axis, position))
      return 0;
    if (plausible_.visited(axis, position, filtered_.speed()) ||
        plausible_.falls_clear(seen(), axis))
      return exact_share(axis, frames);
    const double youth = 1 - 1.0 * exact_.state().tracks[axis].now.samples / axis_track::capacity;
    // The filter also counts motions that ended before any law fitted them. Time at rest says
    // nothing of how long a motion lasts.
    const double ended = greater(exact_.ended_moving(), filtered_.runs());
    const double endings = frames * ended / (exact_.moving_frames() + 1);
    return exact_share(axis, frames, good_chance * (1 + youth_doubt * youth * endings));
  }

  /// Only the likeliest position can be exactly right, and it adds the square of its distance from
  /// the mean to the squared error. That is paid as far as it is likely, and small beside the
  /// error.
  [[nodiscard]] bool costs_little(int axis, int frames, double from_mean) const noexcept {
    return !noisy() && frames > exact_frames &&
           squared(from_mean * frames / paid_frames) <=
               lasting_chance(axis, frames) * errors_.mean_square(axis, frames);
  }

  [[nodiscard]] coordinates blend(int frames, coordinates exact) const noexcept {
    for (int axis = 0; axis < most_axes; ++axis) {
      const double share = share_of(axis, frames, exact[axis]);
      if (share == 1) continue;
      const double mean = filtered_.position(axis, frames);
      if (costs_little(axis, frames, exact[axis] - mean) && !through_surface(axis, exact[axis]))
        continue;
      exact[axis] = share == 0 ? mean : std::lerp(mean, exact[axis], share);
    }
    return exact;
  }

  /// `ahead` is the exact predictor's state at the last of the stepped frames, if it was asked.
  [[nodiscard]] continuation continuation_of(int axis, const track_state& ahead) const noexcept {
    const filtered_axis* const own = filtered_.axis(axis);
    if (share_of(axis, stepped_frames, ahead.newest()[axis][0]) > 0.5 &&
        (own == nullptr || !own->walls().bounces())) {
      motion body = exact_.fit(ahead, axis).motion;
      if (const double k = body.law.retention; exact_.any_ended() && std::abs(k) > 1) {
        const double change = (k - 1) * body.velocity + body.law.acceleration;
        body.law = {.acceleration = k > 0 && k <= steady_retention ? change : 0};
      }
      return {body};
    }
    if (own == nullptr) return {};
    axis_state body = own->filter().leader().state.mean;
    body.k = lesser(body.k, 1.0);
    for (int frame = 0; frame < stepped_frames; ++frame) own->walls().step(body);
    return {motion_of(body), own->walls(), own->persistence()};
  }

  /// Past the next frame the errors are the filter's, since stepping the exact predictor for every
  /// horizon would cost twenty times as much.
  void record_errors(double time) noexcept {
    error_course made{time};
    for (int i = 0; i < horizon_count; ++i) {
      const int frames = checked_horizons[i];
      made.values[i] = bounds().clamp(frames > 1 ? filtered_position(frames) : unbounded(frames));
    }
    errors_.add(made, filtered_, noisy());
  }

  exact_predictor exact_;
  filtered_predictor filtered_;
  noise_detector detector_;
  rounding_contest contest_;
  error_history errors_;
  /// How often the filter won near a bounce. Bounces that repeat are recalled better.
  std::array<success_rate, most_axes> bounces_{success_rate(5), success_rate(5), success_rate(5)};
  plausible_region plausible_;
  coordinates reported_{};
  double resolution_;
  bool detects_;
  /// The noise was given, or a time fell between frames.
  bool filter_only_;
};

}  // namespace tickarc::detail
