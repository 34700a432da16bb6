#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include <tickarc/tracking/detail/noise_detector.hpp>

namespace tickarc::detail {

/// Coarse rounding hides a curve from each next frame, so the exact predictor's right guesses there
/// say nothing of later ones. This keeps the score between it and the filter, some frames ahead.
class rounding_contest {
 public:
  /// Positions at every second or third frame meet it too.
  static constexpr int frames = 6;

  [[nodiscard]] bool filter_leads() const noexcept { return exact_wins_.value() < 0.5; }

  /// Judges what was entered for this frame.
  void judge(std::int64_t frame, const coordinates& at, double resolution) noexcept {
    const entry& made = entries_[slot(frame)];
    if (!made.valid || made.frame != frame) return;
    const auto hits = [&](const coordinates& guess) {
      return length(vector_of(guess) - vector_of(at)) <= 1.5 * resolution;
    };
    if (hits(made.exact) != hits(made.filtered)) exact_wins_.add(hits(made.exact));
  }

  /// Takes the two predictions that were made in this frame.
  void enter(std::int64_t frame, const coordinates& exact, const coordinates& filtered) noexcept {
    entries_[slot(frame + frames)] = {true, frame + frames, exact, filtered};
  }

 private:
  struct entry {
    bool valid = false;
    std::int64_t frame = 0;
    coordinates exact{};
    coordinates filtered{};
  };

  static std::size_t slot(std::int64_t frame) noexcept {
    return static_cast<std::size_t>(frame) % 8;
  }

  std::array<entry, 8> entries_{};
  success_rate exact_wins_{128};
};

}  // namespace tickarc::detail
