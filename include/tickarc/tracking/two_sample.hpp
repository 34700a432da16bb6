#pragma once

#include <cstdint>
#include <optional>

#include <tickarc/recurrence/closed_form.hpp>
#include <tickarc/tracking/prediction.hpp>

namespace tickarc {

/// Predicts from the last two displacements alone. Two numbers fix one constant, so it is either
/// told the retention and finds the acceleration, or takes the acceleration as zero and finds the
/// retention. It cannot check its guess; a tracker can.
class two_sample_predictor {
 public:
  constexpr two_sample_predictor() noexcept = default;
  constexpr explicit two_sample_predictor(double retention) : retention_(retention) {
    detail::require_finite("retention", retention);
  }

  /// A repeated frame is ignored; any other break in the frames starts afresh.
  constexpr void observe(std::int64_t frame, const vec3& position) {
    detail::require_observable(frame, position);
    if (samples_ > 0 && frame == frame_) return;
    if (frame != frame_ + 1) samples_ = 0;
    before_ = last_;
    last_ = samples_ > 0 ? position - position_ : vec3{};
    position_ = position;
    frame_ = frame;
    if (samples_ < 3) ++samples_;
  }

  /// One axis: x.
  constexpr void observe(std::int64_t frame, double position) { observe(frame, vec3{position}); }

  /// Empty before the first frame, and where a growing speed overflows.
  [[nodiscard]] constexpr std::optional<prediction> predict(int frames = 1) const {
    detail::require_non_negative("frames", frames);
    if (samples_ == 0) return std::nullopt;
    prediction expected{position_, law_kind::at_rest};
    for (const auto axis : {&vec3::x, &vec3::y, &vec3::z}) {
      const double last = last_.*axis;
      const motion_law law = law_from(before_.*axis, last);
      const motion end = closed_form{}(
          motion{law, position_.*axis, law.retention * last + law.acceleration}, frames);
      if (detail::overflowed(end)) return std::nullopt;
      expected.position.*axis = end.position;
      const law_kind kind = detail::kind_of(law.retention, law.acceleration);
      if ((last != 0 || law.acceleration != 0) && kind > expected.law) expected.law = kind;
    }
    return expected;
  }

 private:
  [[nodiscard]] constexpr motion_law law_from(double before, double last) const noexcept {
    if (retention_) return {*retention_, samples_ > 2 ? last - *retention_ * before : 0};
    // A start from rest or a reversal is a reset, and has no ratio.
    return {before * last > 0 ? last / before : 1};
  }

  std::optional<double> retention_;
  std::int64_t frame_ = 0;
  int samples_ = 0;
  vec3 position_;
  vec3 last_;
  vec3 before_;
};

}  // namespace tickarc
