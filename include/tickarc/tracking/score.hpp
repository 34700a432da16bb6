#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include <tickarc/tracking/prediction.hpp>

namespace tickarc {

/// Counts how often predictions come true, as the frames stream past.
///
/// A frame is scored if the four before it and the five after it (or `horizon`, if more) are all
/// there, and the body moves by more than `tolerance` into the next: standing still is too easy.
/// A hit has every axis within `tolerance`.
class prediction_score {
 public:
  /// `horizon` is from 1 to 100,000 frames.
  prediction_score(int horizon, double tolerance)
      : horizon_(horizon), tolerance_(tolerance), waiting_(checked_length(horizon)) {
    detail::require_non_negative("tolerance", tolerance);
  }

  /// `expected` is what was predicted on this frame for `horizon` frames later.
  void add(std::int64_t frame, const vec3& position, const std::optional<prediction>& expected) {
    constexpr std::size_t frames_before = 4;
    detail::require_observable(frame, position);
    if (run_ > 0 && frame == frame_) return;
    if (frame != frame_ + 1) run_ = 0;
    frame_ = frame;
    at(run_++) = {position, expected};
    if (run_ < waiting_.size() + frames_before) return;
    const std::size_t then = run_ - waiting_.size();
    if (close(at(then).position, at(then + 1).position)) return;
    ++scored_;
    const std::optional<prediction>& made = at(then).expected;
    if (made && close(made->position, at(then + horizon_).position)) ++hits_;
  }

  [[nodiscard]] std::int64_t scored() const noexcept { return scored_; }
  [[nodiscard]] std::int64_t hits() const noexcept { return hits_; }
  /// The share of scored frames that were hit, once there are any.
  [[nodiscard]] std::optional<double> rate() const noexcept {
    if (scored_ == 0) return std::nullopt;
    return static_cast<double>(hits_) / static_cast<double>(scored_);
  }

 private:
  struct entry {
    vec3 position;
    std::optional<prediction> expected;
  };

  static std::size_t checked_length(int horizon) {
    detail::require_between("horizon", horizon, 1, 100'000);
    return static_cast<std::size_t>(horizon > 5 ? horizon : 5) + 1;
  }
  entry& at(std::size_t index) noexcept { return waiting_[index % waiting_.size()]; }
  [[nodiscard]] bool close(const vec3& a, const vec3& b) const noexcept {
    const vec3 off = a - b;
    return std::abs(off.x) <= tolerance_ && std::abs(off.y) <= tolerance_ &&
           std::abs(off.z) <= tolerance_;
  }

  int horizon_;
  double tolerance_;
  std::vector<entry> waiting_;
  /// How many frames in a row have come.
  std::size_t run_ = 0;
  std::int64_t frame_ = 0;
  std::int64_t scored_ = 0;
  std::int64_t hits_ = 0;
};

}  // namespace tickarc
