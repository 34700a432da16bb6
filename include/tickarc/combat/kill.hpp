#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <numeric>
#include <optional>
#include <set>
#include <vector>

#include <tickarc/core/check.hpp>
#include <tickarc/core/stop.hpp>

namespace tickarc {

/// One way for a shot to hit: during frame `flight_frames` (from 1) of its flight.
struct shot_outcome {
  int flight_frames = 1;
  int damage = 0;
  double probability = 0;
};

/// A shot that leaves at `frame`. What its outcomes leave of 1 is the chance of a miss.
struct fired_shot {
  int frame = 0;
  std::vector<shot_outcome> outcomes;
};

/// How a burst ends. `by_shot` and `by_frame` each add up to 1 - `survival`.
struct kill_distribution {
  /// The frame at which each shot leaves.
  std::vector<int> fired{};
  /// Element i: the chance that shots 0 to i are lethal together, and that fewer are not.
  std::vector<double> by_shot{};
  /// Element n: the chance that the target dies in frame n. Shots may arrive out of order.
  std::vector<double> by_frame;
  /// The chance that the target outlives the burst.
  double survival = 1;

  /// The mean number of shots to a kill, given a kill. Empty if there is never one.
  [[nodiscard]] std::optional<double> mean_shots() const { return mean(by_shot, 1); }
  /// The mean frame of death, given a kill. Empty if there is never one.
  [[nodiscard]] std::optional<double> mean_frame() const { return mean(by_frame, 0); }

 private:
  static std::optional<double> mean(const std::vector<double>& chances, double value) {
    double total = 0;
    double moment = 0;
    for (const double chance : chances) {
      total += chance;
      moment += chance * value++;
    }
    return total > 0 ? std::optional(moment / total) : std::nullopt;
  }
};

namespace detail {

inline constexpr int last_kill_frame = 100'000;

/// The chance of each remaining health, for a target that is still alive.
class health_chances {
 public:
  explicit health_chances(int health) : chances_(static_cast<std::size_t>(health) + 1) {
    chances_.back() = 1;
  }

  /// Applies those outcomes of a shot that land by `frame`. Returns the chance that they kill.
  double take(const fired_shot& fired, int frame = (std::numeric_limits<int>::max)()) {
    throw_if_stopped();
    const std::vector<shot_outcome> landed = landed_by(fired, frame);
    double killed = 0;
    // Upwards, so that what this shot moves down is not hit by it again.
    for (std::size_t health = 1; health < chances_.size(); ++health) {
      const double before = chances_[health];
      if (before == 0) continue;
      double moved = 0;
      for (const auto& [flight_frames, damage, probability] : landed) {
        const auto loss = static_cast<std::size_t>(damage);
        moved += probability;
        (loss < health ? chances_[health - loss] : killed) += before * probability;
      }
      chances_[health] = (std::max)(chances_[health] - before * moved, 0.0);
    }
    return killed;
  }

  /// What take() would return, for far less work.
  [[nodiscard]] double lethal(const fired_shot& fired, int frame) const {
    double killed = 0;
    double within = 0;
    std::size_t health = 0;
    for (const shot_outcome& one : landed_by(fired, frame)) {
      while (health + 1 < chances_.size() && health < static_cast<std::size_t>(one.damage)) {
        within += chances_[++health];
      }
      killed += within * one.probability;
    }
    return killed;
  }

  [[nodiscard]] double alive() const {
    return (std::min)(std::accumulate(chances_.begin(), chances_.end(), 0.0), 1.0);
  }

 private:
  /// One outcome for each damage, rising. An attack of many projectiles lists each many times.
  static std::vector<shot_outcome> landed_by(const fired_shot& fired, int frame) {
    std::vector<shot_outcome> all = fired.outcomes;
    std::erase_if(all,
                  [&](const shot_outcome& one) { return fired.frame + one.flight_frames > frame; });
    std::ranges::sort(all, {}, &shot_outcome::damage);
    std::vector<shot_outcome> merged;
    for (const shot_outcome& one : all) {
      if (merged.empty() || merged.back().damage != one.damage)
        merged.push_back({1, one.damage, 0});
      merged.back().probability += one.probability;
    }
    return merged;
  }

  std::vector<double> chances_;
};

inline void validate_burst(const std::vector<fired_shot>& burst) {
  int previous = 0;
  for (const fired_shot& fired : burst) {
    require_between("a shot's frame, in firing order,", fired.frame, previous, last_kill_frame);
    previous = fired.frame;
    double total = 0;
    for (const shot_outcome& outcome : fired.outcomes) {
      require_between("flight_frames", outcome.flight_frames, 1, last_kill_frame);
      require_non_negative("damage", outcome.damage);
      require_non_negative("probability", outcome.probability);
      total += outcome.probability;
    }
    if (total > 1 + 1e-9) reject("a shot's total probability", "at most 1", total);
  }
}

inline std::vector<double> kills_by_frame(const std::vector<fired_shot>& burst, int health) {
  std::set<int> arrivals;
  std::vector<int> settled_at;
  for (const fired_shot& fired : burst) {
    int& last = settled_at.emplace_back(fired.frame);
    for (const shot_outcome& outcome : fired.outcomes) {
      arrivals.insert(fired.frame + outcome.flight_frames);
      last = (std::max)(last, fired.frame + outcome.flight_frames);
    }
  }

  // The target is dead by a frame when the hits so far are lethal, in whatever order they came.
  // Shots that can no longer hit are applied once; those in the air are applied anew each frame.
  std::vector<double> by_frame;
  health_chances settled(health);
  std::size_t first = 0;
  double dead_of_settled = 0;
  double dead_before = 0;
  for (const int frame : arrivals) {
    while (first < burst.size() && settled_at[first] <= frame) {
      dead_of_settled += settled.take(burst[first++]);
    }
    health_chances now = settled;
    double dead = dead_of_settled;
    for (std::size_t i = first; i < burst.size() && burst[i].frame < frame; ++i) {
      const bool last = i + 1 == burst.size() || burst[i + 1].frame >= frame;
      dead += last ? now.lethal(burst[i], frame) : now.take(burst[i], frame);
    }
    by_frame.resize(static_cast<std::size_t>(frame));
    by_frame.push_back((std::max)(dead - dead_before, 0.0));
    dead_before = (std::max)(dead, dead_before);
  }
  return by_frame;
}

/// Nothing is checked.
inline kill_distribution kills_of(const std::vector<fired_shot>& burst, int health) {
  kill_distribution result{.by_frame = kills_by_frame(burst, health)};
  health_chances target(health);
  for (const fired_shot& fired : burst) {
    result.fired.push_back(fired.frame);
    // Where outcomes are changes that may be negative, rounding can leave less than nothing.
    result.by_shot.push_back((std::max)(target.take(fired), 0.0));
  }
  result.survival = target.alive();
  return result;
}

}  // namespace detail

/// The exact distribution of shots and frames to a kill, by recursion over remaining health.
/// Shots are independent and in firing order, and the target does not heal.
/// Health goes up to 1,000,000, and frames up to 100,000.
inline kill_distribution time_to_kill(const std::vector<fired_shot>& burst, int health) {
  detail::require_between("health", health, 1, 1'000'000);
  detail::validate_burst(burst);
  return detail::kills_of(burst, health);
}

}  // namespace tickarc
