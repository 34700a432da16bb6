#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include <tickarc/core/point.hpp>
#include <tickarc/core/weighted_path.hpp>
#include <tickarc/recurrence/advance.hpp>
#include <tickarc/tracking/detail/combined_predictor.hpp>
#include <tickarc/tracking/forecast.hpp>
#include <tickarc/tracking/prediction.hpp>

namespace tickarc {

struct tracker_options {
  /// The step to which positions were rounded. That of float32, and of text with six or more
  /// significant digits, is allowed for without it.
  double resolution = 0;
  /// How many past frames to search for moves seen before, at 192 bytes each. It is rounded up to
  /// a power of two, at most 2^20.
  int memory = 4096;
  /// The standard deviation of the positions' error on each axis; 0 if they are exact but for
  /// rounding. Without it, it is estimated.
  std::optional<double> noise{};
};

/// What a tracker expects, as a path. It is a snapshot, and does not refer to the tracker.
class tracked_path {
 public:
  /// Throws std::overflow_error where a growing speed overflows.
  vec3 operator()(int frame) const {
    detail::require_non_negative("frame", frame);
    return course_(frame) - course_(0);
  }

 private:
  friend class tracker;
  detail::predicted_course course_;
};

/// Infers the law that moves a body from its positions, and predicts where it will be.
/// It allocates only when constructed, and in paths().
class tracker {
 public:
  tracker() : tracker(tracker_options{}) {}
  explicit tracker(const tracker_options& options)
      : predictor_(options.resolution, checked(options).memory, options.noise) {}

  /// Names a law that the body may follow on an axis (0, 1 or 2); up to 16 for each. One frame
  /// with a velocity, or two without, are then enough. Call it before the first frame. Noisy
  /// positions use only the last six, and retentions from 0.3 to 1.02; given a `noise`, it throws
  /// for others.
  void assume(const motion_law& law, int axis = 0) {
    detail::validate(law);
    detail::require_between("retention", law.retention, -detail::most_retention,
                            detail::most_retention);
    detail::require_between("acceleration", law.acceleration, -detail::largest_observation,
                            detail::largest_observation);
    require_axis(axis);
    detail::require_between("the number of laws", predictor_.assumed(axis) + 1, 1,
                            detail::law_table::most_given);
    if (predictor_.started()) {
      throw std::invalid_argument("laws must be assumed before the first frame");
    }
    if (predictor_.noisy()) {
      detail::require_between("with noise, retention", law.retention,
                              detail::state_estimate::least_retention,
                              detail::state_estimate::most_retention);
      detail::require_between("with noise, the number of laws", predictor_.assumed(axis) + 1, 1,
                              detail::mode_table::most_laws);
    }
    predictor_.assume(law, axis);
  }

  /// Frames may be skipped. Going back to a frame replaces it and those after it.
  /// `velocity` is the game's own, in lengths per frame. All numbers are within 1e15 of zero.
  void observe(std::int64_t frame, const vec3& position,
               const std::optional<vec3>& velocity = std::nullopt) {
    detail::require_observable(frame, position);
    if (velocity) detail::require_observable("velocity", *velocity);
    predictor_.observe(static_cast<double>(frame), detail::coordinates_of(position), velocity);
  }

  /// Positions of glm, Eigen or std::array.
  template <point Point>
  void observe(std::int64_t frame, const Point& position) {
    observe(frame, point_cast<vec3>(position), std::nullopt);
  }

  /// One axis: x.
  void observe(std::int64_t frame, double position, std::optional<double> velocity = std::nullopt) {
    observe(frame, vec3{position}, velocity ? std::optional(vec3{*velocity}) : std::nullopt);
  }

  /// A position between frames: `time` is in frames, need not be whole, and should grow by about
  /// 1 from each position to the next. Predictions count their frames from the newest time.
  /// From the first time that is not whole, all positions are taken to be noisy.
  void observe_at(double time, const vec3& position) {
    detail::require_between("time", time, -detail::largest_observation,
                            detail::largest_observation);
    detail::require_observable("position", position);
    predictor_.observe(time, detail::coordinates_of(position), std::nullopt);
  }

  /// The law on an axis (0, 1 or 2).
  [[nodiscard]] law_fit fit(int axis = 0) const {
    require_axis(axis);
    return predictor_.fit(axis);
  }

  /// The standard deviation of the positions' error on an axis; 0 while they seem exact.
  [[nodiscard]] double noise(int axis = 0) const {
    require_axis(axis);
    return predictor_.noisy() ? predictor_.filtered().noise(axis) : 0;
  }

  /// The nearest floor or wall that the body is expected to meet by going down an axis.
  [[nodiscard]] std::optional<tracked_surface> surface_below(int axis = 0) const {
    return surface_of(axis, &detail::enclosure::below);
  }

  /// The same, going up it.
  [[nodiscard]] std::optional<tracked_surface> surface_above(int axis = 0) const {
    return surface_of(axis, &detail::enclosure::above);
  }

  /// The position `frames` frames after the newest; with 0, the newest without its noise. Empty
  /// before the first frame, and where a growing speed overflows.
  [[nodiscard]] std::optional<prediction> predict(int frames = 1) const {
    detail::require_non_negative("frames", frames);
    if (!predictor_.started()) return std::nullopt;
    return prediction_of(predictor_.unbounded(frames));
  }

  /// The same prediction, with a region that holds the body with this probability, from 0.01 to
  /// 0.999. The region comes from the errors of recent predictions.
  [[nodiscard]] std::optional<position_forecast> forecast(int frames = 1,
                                                          double probability = 0.9) const {
    detail::require_non_negative("frames", frames);
    detail::require_between("probability", probability, 0.01, 0.999);
    if (!predictor_.started()) return std::nullopt;
    const detail::coordinates unbounded = predictor_.unbounded(frames);
    const std::optional<prediction> expected = prediction_of(unbounded);
    if (!expected) return std::nullopt;
    const detail::error_sample errors = predictor_.errors().sample(frames, probability);
    const std::size_t seen = predictor_.filtered().samples().size();
    // Players' long streaks end up to four times as often as that chance says.
    const bool sure = 4 * (1 - predictor_.chance_of_no_error(frames)) <= 1 - probability;
    const vec3 shift = predictor_.to_recorded(frames, expected->position);
    // It stands for a 90% bound on errors with an exponential tail.
    const vec3 doubt = predictor_.doubt_between(frames) * -std::log10(1 - probability);
    const auto bound = [&](auto size_of) {
      // After a long gap or a deep rollback, one position tells nothing of the speed.
      if (seen < 2) return std::numeric_limits<double>::infinity();
      const double measured = errors.bound(probability, [&](const detail::error_course& error) {
        return size_of(error(frames) + shift);
      });
      // A game rounds on every frame, and the errors can add up.
      const double rounding = predictor_.rounding();
      if (sure && errors.size > 0)
        return (std::max)((std::min)(measured, frames * rounding), rounding);
      return (std::max)({measured, size_of(doubt), rounding});
    };
    position_forecast result;
    result.expected_ = *expected;
    result.radius_ = bound([](const vec3& error) { return length(error); });
    result.margin_ = {bound([](const vec3& error) { return std::abs(error.x); }),
                      bound([](const vec3& error) { return std::abs(error.y); }),
                      bound([](const vec3& error) { return std::abs(error.z); })};
    result.calibrated_ = (errors.independent + 1) * (1 - probability) >= 1 &&
                         seen >= detail::deciding_samples && !predictor_.filtered().leapt() &&
                         expected->position == detail::vector_of(unbounded);
    return result;
  }

  /// The same predictions, relative to predict(0), for use as a moving target.
  [[nodiscard]] tracked_path path() const {
    tracked_path expected;
    if (predictor_.started()) expected.course_ = predictor_.course();
    return expected;
  }

  /// Up to `most` paths, relative to predict(0), that share the uncertainty over the next `frames`
  /// frames: the moves of a scene. Each is path() plus the errors of one past prediction, so they
  /// are as well founded as forecast(frames). With no errors yet, there is only path().
  [[nodiscard]] std::vector<weighted_path> paths(int frames = 30, int most = 32) const {
    detail::require_non_negative("frames", frames);
    detail::require_between("most", most, 1, static_cast<int>(detail::error_sample::most));
    detail::error_sample errors = predictor_.errors().sample(frames, 1 - 1.0 / most);
    if (errors.size == 0) return {{1, path()}};
    // Taking every few in order of size keeps the quantiles.
    std::ranges::sort(
        errors.courses.data(), errors.courses.data() + errors.size, {},
        [&](const auto* error) { return std::pair(length((*error)(frames)), error->time); });
    const auto course = std::make_shared<const detail::predicted_course>(predictor_.course());
    const std::size_t count = (std::min)(static_cast<std::size_t>(most), errors.size);
    // The chance of no error at all takes the place of the least errors.
    const auto exact = static_cast<std::size_t>(predictor_.chance_of_no_error(frames) *
                                                static_cast<double>(count));
    std::array<vec3, detail::stepped_frames + 1> shifts;
    for (int frame = 0; frame <= detail::stepped_frames; ++frame) {
      shifts[frame] = predictor_.to_recorded(frame, (*course)(frame));
    }
    std::vector<weighted_path> found;
    if (exact > 0)
      found.push_back({static_cast<double>(exact) / static_cast<double>(count), path()});
    for (std::size_t i = exact; i < count; ++i) {
      const detail::error_course& error = *errors.courses[(2 * i + 1) * errors.size / (2 * count)];
      found.push_back({1 / static_cast<double>(count), [course, error, shifts](int frame) {
                         detail::require_non_negative("frame", frame);
                         if (frame == 0) return vec3{};
                         const vec3 at = (*course)(frame) + error(frame) +
                                         shifts[(std::min)(frame, detail::stepped_frames)];
                         return course->bounds.clamp(detail::coordinates_of(at)) - (*course)(0);
                       }});
    }
    return found;
  }

 private:
  static tracker_options checked(const tracker_options& options) {
    detail::require_between("resolution", options.resolution, 0, detail::largest_observation);
    detail::require_between("memory", options.memory, 0, 1 << 20);
    detail::require_between("noise", options.noise.value_or(0), 0, detail::largest_observation);
    return options;
  }

  static void require_axis(int axis) {
    detail::require_between("axis", axis, 0, detail::most_axes - 1);
  }

  [[nodiscard]] std::optional<tracked_surface> surface_of(
      int axis, detail::rebound_rule detail::enclosure::* side) const {
    require_axis(axis);
    const detail::filtered_axis* const own = predictor_.filtered().axis(axis);
    if (own == nullptr || (own->walls().*side).direction == 0) return std::nullopt;
    return tracked_surface((own->walls().*side).level, (own->walls().*side).restitution);
  }

  [[nodiscard]] std::optional<prediction> prediction_of(
      const detail::coordinates& unbounded) const noexcept {
    const vec3 position = predictor_.bounds().clamp(unbounded);
    if (!std::isfinite(position.x + position.y + position.z)) return std::nullopt;
    law_kind law = law_kind::at_rest;
    for (int axis = 0; axis < detail::most_axes; ++axis) {
      law = (std::max)(law, predictor_.fit(axis).kind);
    }
    return prediction{position, law};
  }

  detail::combined_predictor predictor_;
};

}  // namespace tickarc
