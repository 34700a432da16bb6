#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>

#include <tickarc/core/point.hpp>
#include <tickarc/recurrence/advance.hpp>
#include <tickarc/tracking/detail/axis_model.hpp>
#include <tickarc/tracking/prediction.hpp>

namespace tickarc {

struct tracker_options {
  /// The step to which positions were rounded. That of float32, and of text with six or more
  /// significant digits, is allowed for without it.
  double resolution = 0;
  /// How many past frames to search for moves seen before, at 144 bytes each. It is rounded up to
  /// a power of two, at most 2^20.
  int memory = 4096;
};

/// What a tracker expects, as a path. It is a snapshot, and does not refer to the tracker.
class tracked_path {
 public:
  vec3 operator()(int frame) const {
    detail::require_non_negative("frame", frame);
    return frame <= steps ? moved_[frame] : moved_[steps] + beyond_(frame - steps);
  }

 private:
  friend class tracker;
  /// Beyond this many frames, each axis stays on the law that it has by then.
  static constexpr int steps = 64;
  std::array<vec3, steps + 1> moved_{};
  motion_path beyond_;
};

/// Infers the law that moves a body from its positions, and predicts where it will be.
/// It allocates only when constructed.
class tracker {
 public:
  tracker() : tracker(tracker_options{}) {}
  explicit tracker(const tracker_options& options)
      : gauge_(options.resolution), memory_(checked(options).memory) {}

  /// Names a law that the body may follow on an axis (0, 1 or 2); up to 16 for each. One frame
  /// with a velocity, or two without, are then enough. Call it before the first frame.
  void assume(const motion_law& law, int axis = 0) {
    detail::validate(law);
    detail::require_between("retention", law.retention, -detail::most_retention,
                            detail::most_retention);
    detail::require_between("acceleration", law.acceleration, -detail::largest_observation,
                            detail::largest_observation);
    detail::require_between("axis", axis, 0, axes - 1);
    detail::law_book& book = models_[axis].book;
    detail::require_between("the number of laws", book.given() + 1, 1,
                            detail::law_book::most_given);
    if (scene_.started())
      throw std::invalid_argument("laws must be assumed before the first frame");
    book.give(law);
  }

  /// Frames may be skipped. Going back to a frame replaces it and those after it.
  /// `velocity` is the game's own, in lengths per frame. All numbers are within 1e15 of zero.
  void observe(std::int64_t frame, const vec3& position,
               const std::optional<vec3>& velocity = std::nullopt) {
    detail::require_observable(frame, position);
    if (velocity) detail::require_observable("velocity", *velocity);
    const std::int64_t gap = scene_.started() ? frame - scene_.tracks[0].newest().frame : -1;
    if (gap == 0 && position == scene_.position()) return;

    const detail::coordinates at = detail::coordinates_of(position);
    scene_.follows = gap == 1;
    scene_.record(at);
    gauge_.measure(scene_.greatest(0), scene_.greatest(1));
    memory_.add(scene_.newest(), scene_.follows, gauge_.same());
    for (int axis = 0; axis < axes; ++axis) {
      std::optional<double> speed;
      if (velocity) speed = detail::coordinates_of(*velocity)[axis];
      models_[axis].observe(scene_, axis, {frame, at[axis]}, speed, gauge_);
    }
    for (int axis = 0; axis < axes; ++axis) {
      models_[axis].expect(scene_, axis, memory_, gauge_.same());
    }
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

  /// The law on an axis (0, 1 or 2).
  [[nodiscard]] law_fit fit(int axis = 0) const {
    detail::require_between("axis", axis, 0, axes - 1);
    return fit_in(scene_, axis);
  }

  /// The position `frames` frames after the newest. Empty before the first frame, and where a
  /// growing speed overflows.
  [[nodiscard]] std::optional<prediction> predict(int frames = 1) const {
    detail::require_non_negative("frames", frames);
    if (!scene_.started()) return std::nullopt;
    detail::tracked_scene ahead = scene_;
    for (int step = 0; step < frames && step < tracked_path::steps; ++step) look_ahead(ahead, step);
    detail::coordinates at = detail::coordinates_of(ahead.position());
    law_kind law = law_kind::at_rest;
    for (int axis = 0; axis < axes; ++axis) {
      law = (std::max)(law, fit_in(scene_, axis).kind);
      if (frames <= tracked_path::steps) continue;
      const motion end = closed_form{}(fit_in(ahead, axis).motion, frames - tracked_path::steps);
      if (detail::overflowed(end)) return std::nullopt;
      at[axis] = end.position;
    }
    return prediction{{at[0], at[1], at[2]}, law};
  }

  /// The same predictions, relative to the newest position, for use as a moving target.
  [[nodiscard]] tracked_path path() const {
    tracked_path expected;
    if (!scene_.started()) return expected;
    detail::tracked_scene ahead = scene_;
    for (int step = 0; step < tracked_path::steps; ++step) {
      look_ahead(ahead, step);
      expected.moved_[step + 1] = ahead.position() - scene_.position();
    }
    expected.beyond_ = {fit_in(ahead, 0).motion, fit_in(ahead, 1).motion, fit_in(ahead, 2).motion};
    return expected;
  }

 private:
  static constexpr int axes = detail::most_axes;

  static tracker_options checked(const tracker_options& options) {
    detail::require_between("resolution", options.resolution, 0, detail::largest_observation);
    detail::require_between("memory", options.memory, 0, 1 << 20);
    return options;
  }

  [[nodiscard]] law_fit fit_in(const detail::tracked_scene& scene, int axis) const noexcept {
    return models_[axis].describe(scene.tracks[axis], gauge_.same());
  }

  /// Moves the scene on by its most likely frame.
  void look_ahead(detail::tracked_scene& ahead, int step) const noexcept {
    detail::coordinates next{};
    for (int axis = 0; axis < axes; ++axis) {
      next[axis] = step == 0 ? models_[axis].first_move(ahead.tracks[axis], gauge_.same())
                             : models_[axis].later_move(ahead, axis, memory_, gauge_.same());
    }
    for (int axis = 0; axis < axes; ++axis) {
      ahead.tracks[axis].imagine(next[axis], models_[axis].book, gauge_);
      next[axis] = ahead.tracks[axis].newest().position;
    }
    ahead.follows = true;
    ahead.record(next);
  }

  detail::noise_gauge gauge_;
  detail::frame_memory memory_;
  detail::tracked_scene scene_;
  std::array<detail::axis_model, axes> models_{};
};

}  // namespace tickarc
