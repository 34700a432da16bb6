#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include <tickarc/recurrence/detail/frame.hpp>
#include <tickarc/tracking/detail/exact/regression.hpp>

// What a tracker knows about one axis: laws given and learned, their limits, floors and walls.
namespace tickarc::detail {

/// A value at which motion was cut short, and how often that held when it came up again.
struct learned_limit {
  static constexpr int grades = 5;
  double value = 0;
  int held = 0;
  int broken = 0;
  bool failed_last = false;

  void record(bool did_hold) noexcept {
    constexpr int memory = 32;
    ++(did_hold ? held : broken);
    failed_last = !did_hold;
    if (held + broken < memory) return;
    held /= 2;
    broken = (broken + 1) / 2;
  }
  [[nodiscard]] int grade() const noexcept {
    if (held <= broken) return 0;
    if (held == 1 || failed_last) return 1;
    if (certain()) return 4;
    return held < 4 * broken ? 2 : 3;
  }
  [[nodiscard]] bool certain() const noexcept { return held > 1 && broken == 0; }
};

struct known_law {
  /// As given; or, if learned, with the move first and either sign of acceleration.
  motion_law law;
  bool given = false;
  /// The most samples that it has explained at once; zero marks an empty place.
  int support = 0;
  /// Rises with use and fades, to choose which law to forget.
  double use = 0;
  /// Under this speed, or on crossing zero, the body stops.
  learned_limit stop{};
  learned_limit terminal{};
  /// How often it has begun, on the ground and in the air; and 1 if it last sped the body up.
  std::array<double, 2> begun{};
  double onward = -1;

  void count(bool airborne, const law_curve& now) noexcept {
    use += 1;
    begun[airborne ? 1 : 0] += 1;
    onward = now.c * now.last > 0 ? 1 : -1;
  }

  /// The law as its displacements follow it, for a body that last moved by `last`.
  [[nodiscard]] law_curve curve(double last) const noexcept {
    const affine_step<double> step = free_step(law, sign_of(last) * law.friction);
    return {.k = step.k, .c = step.p * step.c + step.q * (1 - step.k)};
  }

  /// The velocity after a frame that moved the body by `last`.
  [[nodiscard]] double velocity_after(double last) const noexcept {
    const affine_step<double> step = free_step(law, sign_of(last) * law.friction);
    return frame_outcome<double>(law, step.p == 0 ? 0 : (last - step.q) / step.p).velocity;
  }

  [[nodiscard]] bool would_stop(const law_curve& now) const noexcept {
    if (now.c == 0) return std::abs(now.next) <= stop.value;
    return now.next * now.c > 0 && now.last * now.c < 0.01 * now.c * now.c;
  }
  [[nodiscard]] bool would_cap(const law_curve& now) const noexcept {
    return terminal.held > 0 && sign_of(now.c) * now.next > terminal.value;
  }

  /// Learns from a body that was on `now` and then moved by `moved`.
  void learn_limits(const law_curve& now, double moved, double same) noexcept {
    const bool followed = std::abs(moved - now.next) <= same;
    const bool stopped = !followed && std::abs(moved) <= same;
    if (would_stop(now) && now.k > 0 && (followed || stopped)) {
      if (std::abs(now.next) > same) stop.record(stopped);
      if (followed && now.c == 0) stop = {};
    } else if (stopped && now.c == 0 &&
               (stop.held == 0 || stop.value >= std::abs(now.next) * now.k)) {
      // A snap catches every slide within one frame's decay of its threshold.
      stop.value = std::abs(now.next) + same;
      stop.record(true);
    }

    const double speed = sign_of(now.c) * moved;
    if (would_cap(now) && (followed || std::abs(speed - terminal.value) <= same)) {
      terminal.record(!followed);
    } else if (!followed && speed > same &&
               (moved - now.last) * (now.next - moved) > -same * same && terminal.grade() < 2) {
      terminal = {speed, 1};
    }
  }
};

class law_table {
 public:
  static constexpr int capacity = 32;
  static constexpr int most_given = 16;

  [[nodiscard]] const known_law& operator[](int index) const noexcept { return laws_[index]; }
  known_law& operator[](int index) noexcept { return laws_[index]; }
  /// Given laws come first.
  [[nodiscard]] int given() const noexcept { return given_; }

  /// The log odds that a law which begins on this axis is geometric or affine, not arithmetic.
  [[nodiscard]] double odds_of_decay() const noexcept {
    double decaying = 0.5;
    double arithmetic = 0.5;
    for (const known_law& each : laws_) {
      (each.law.retention == 1 ? arithmetic : decaying) += each.begun[0] + each.begun[1];
    }
    return std::log(decaying / arithmetic);
  }

  void give(const motion_law& law) noexcept {
    laws_[given_++] = {.law = law, .given = true, .support = 1};
  }

  /// Puts a law in place of the least used one, and returns its index.
  int add(const law_curve& curve, int support) noexcept {
    constexpr double fading = 1 - 0.5 / capacity;
    int weakest = given_;
    for (int i = given_; i < capacity; ++i) {
      laws_[i].use *= fading;
      if (laws_[i].use < laws_[weakest].use) weakest = i;
    }
    laws_[weakest] = {.law = {curve.k, curve.c}, .support = support, .use = 1};
    return weakest;
  }

 private:
  std::array<known_law, capacity> laws_{};
  int given_ = 0;
};

/// Positions at which a moving body was stopped short: floors, platforms and walls.
class barrier_list {
 public:
  struct barrier : learned_limit {
    double direction = 0;  ///< Of the bodies that it stops.
  };

  /// The best attested barrier in the way of a move, if any.
  [[nodiscard]] const barrier* in_way(double from, double move, double same) const noexcept {
    const barrier* best = nullptr;
    for (const barrier& each : barriers_) {
      if (crosses(each, from, move, same) && (best == nullptr || each.grade() > best->grade())) {
        best = &each;
      }
    }
    return best;
  }

  /// True if a known barrier stopped the move.
  bool learn(double from, double expected, double moved, double same) noexcept {
    bool known = false;
    for (barrier& each : barriers_) {
      if (!crosses(each, from, expected, same)) continue;
      const bool held = std::abs(from + moved - each.value) <= same;
      // Only an arrival is new evidence; staying put may be a hit pause.
      if (held ? std::abs(moved) > same : crosses(each, from, moved, same)) each.record(held);
      known = known || held;
    }
    const double direction = sign_of(expected);
    if (known || direction * moved <= same || direction * (expected - moved) <= same) return known;
    // The newcomer goes last, so that among equally weak barriers the oldest is dropped.
    const auto weakest =  // NOLINT(readability-qualified-auto): not a pointer everywhere
        std::min_element(barriers_.begin(), barriers_.end(),
                         [](const barrier& a, const barrier& b) { return a.held < b.held; });
    std::move(weakest + 1, barriers_.end(), weakest);
    barriers_.back() = {{from + moved, looks_placed(from, expected, moved, same) ? 2 : 1},
                        direction};
    return false;
  }

 private:
  /// People put walls at whole numbers, and chance seldom cuts a move well short on one if it began
  /// at an odd position. So that counts as holding twice.
  static bool looks_placed(double from, double expected, double moved, double same) noexcept {
    const auto is_multiple = [same](double position, double step) {
      return std::abs(position - step * std::round(position / step)) <= same / 4;
    };
    return moved / expected < 0.9 && is_multiple(from + moved, 1) && !is_multiple(from, 0.01);
  }

  static bool crosses(const barrier& level, double from, double move, double same) noexcept {
    const double ahead = level.direction * (level.value - from);
    return ahead >= -same && level.direction * move > ahead + same && level.held > 0;
  }

  std::array<barrier, 16> barriers_{};
};

}  // namespace tickarc::detail
