#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>

#include <tickarc/tracking/detail/exact/frame_history.hpp>

// Games end a fall in several ways: on the floor, a frame after passing it, or from some depth
// above or below it. Which way depends on the kind of fall, which shows in its gravity, its
// launch and its sideways speed.
namespace tickarc::detail {

/// That the fall on an axis may end in the next frame.
struct expected_landing {
  int axis = 0;
  double chance = 0;
  /// A fall with this very gravity ended here.
  bool familiar = false;
  /// The landing move on each axis; on the others, only if a body landed with a sideways speed.
  std::array<std::optional<double>, most_axes> moves{};
};

class landing_list {
 public:
  /// Notes a launch, or a landing in the frame before the newest: a fall was cut off, and the body
  /// stayed.
  void learn(const recent_frames& recent, double same) noexcept {
    const frame_record& landed = recent.records[1];
    const frame_record& last = recent.records[2];
    for (int axis = 0; axis < most_axes; ++axis) {
      if (recent.accelerates(0, axis, same) && !recent.accelerates(1, axis, same)) {
        launches_[axis] = last[axis][2];
      }
      const auto [position, move, gravity] = last[axis];
      if (recent.records[0][axis][1] != 0 || !falls(recent, 2, axis, same) ||
          std::abs(landed[axis][1]) <= same || std::abs(landed[axis][2] - gravity) <= 2 * same) {
        continue;
      }
      if (std::abs(landed[axis][1]) > longest_snap * std::abs(move)) continue;
      all_[count_++ % capacity] = {axis, last, landed, launches_[axis]};
    }
  }

  /// Each past landing that the body has not yet passed votes on whether it comes now.
  [[nodiscard]] std::optional<expected_landing> expect(const recent_frames& recent,
                                                       double same) const noexcept {
    for (int axis = 0; axis < most_axes; ++axis) {
      if (!falls(recent, 0, axis, same)) continue;
      if (const auto found = expect_on(axis, recent.records[0], same)) return found;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t capacity = 32;
  /// In moves of the fall. A longer leap is a respawn.
  static constexpr double longest_snap = 10;
  /// Fitted. A vote's factors for another gravity, and for the same sideways speed, launch and
  /// position; and the weight of falling on.
  static constexpr double other_gravity = 0.02;
  static constexpr double same_sideways = 6.2;
  static constexpr double same_launch = 10;
  static constexpr double same_place = 4;
  static constexpr double falling_on = 0.16;

  struct landing {
    int axis = 0;
    frame_record last{};
    frame_record landed{};
    double launch = 0;

    /// The chance that a body which is at `from`, and would go on to `to`, has met the condition.
    [[nodiscard]] double met(double from, double to) const noexcept {
      const auto [position, move, gravity] = last[axis];
      const double level = landed[axis][0];
      const auto past = [&, down = sign_of(gravity)](double at) {
        return down * (at - level) >= 0;
      };
      if (!past(position) && past(position + move + gravity)) return past(to) ? 1 : 0;
      if (!past(position - move) && past(position)) return past(from) ? 1 : 0;
      // It is a depth somewhere in the last move.
      return std::clamp(1 + (from - position) / move, 0.0, 1.0);
    }
  };

  /// Whether the speed was growing steadily, this many frames ago.
  static bool falls(const recent_frames& recent, int age, int axis, double same) noexcept {
    const auto [position, move, gravity] = recent.records[age][axis];
    return gravity * move > 0 && recent.accelerates(age, axis, same);
  }

  static double sideways(const frame_record& record, int axis) noexcept {
    return std::abs(record[(axis + 1) % most_axes][1]) +
           std::abs(record[(axis + 2) % most_axes][1]);
  }

  [[nodiscard]] std::optional<expected_landing> expect_on(int axis, const frame_record& now,
                                                          double same) const noexcept {
    const auto [position, move, gravity] = now[axis];
    expected_landing found{axis};
    double total = falling_on;
    double best = 0;
    double best_sideways = 0;
    for (std::size_t age = 0; age < (std::min)(count_, capacity); ++age) {
      const landing& past = all_[(count_ - 1 - age) % capacity];
      if (past.axis != axis || past.last[axis][2] * gravity < 0) continue;
      const bool familiar = std::abs(past.last[axis][2] - gravity) <= 2 * same;
      double weight = familiar ? 1 : other_gravity;
      if (alike(sideways(past.last, axis), sideways(now, axis), same)) weight *= same_sideways;
      if (familiar && std::abs(past.launch - launches_[axis]) <= 2 * same) weight *= same_launch;
      // Rounding adds up over a fall.
      if (std::abs(past.last[axis][0] - position) <= 16 * same) weight *= same_place;
      const double passed = past.met(position - move, position);
      const double vote = weight * (past.met(position, position + move + gravity) - passed);
      total += weight * (1 - passed);
      found.chance += vote;
      if (vote > best) {
        best = vote;
        found.familiar = familiar;
        found.moves[axis] = past.landed[axis][0] - position;
      }
      if (vote <= best_sideways || sideways(past.last, axis) == 0) continue;
      best_sideways = vote;
      for (int other = 0; other < most_axes; ++other) {
        if (other == axis || past.last[other][1] == 0) continue;
        found.moves[other] = now[other][1] * past.landed[other][1] / past.last[other][1];
      }
    }
    found.chance /= total;
    return best > 0 && std::isfinite(found.chance) ? std::optional(found) : std::nullopt;
  }

  std::array<landing, capacity> all_{};
  std::size_t count_ = 0;
  /// The change of speed just before the latest steady acceleration began.
  coordinates launches_{};
};

}  // namespace tickarc::detail
