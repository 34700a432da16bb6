#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include <tickarc/tracking/detail/filter/filtered_axis.hpp>
#include <tickarc/tracking/detail/filter/noise_estimate.hpp>
#include <tickarc/tracking/detail/filter/recent_samples.hpp>

namespace tickarc::detail {

/// Predicts from positions with errors: a filter for each axis that has moved, and their scales.
class filtered_predictor {
 public:
  explicit filtered_predictor(std::optional<double> noise) : given_noise_(noise) {}

  void assume(int index, double k, double c) noexcept { channels_[index].filtered.assume(k, c); }

  /// `rounding` is the standard deviation of the errors that are known to be there.
  void observe(const timed_position& sample, double rounding) noexcept {
    const bool follows = samples_.add(sample);
    if (follows) measure_speed();
    const bool teleported = just_teleported();
    const bool launched = just_launched();
    for (int index = 0; index < most_axes; ++index) {
      channel& own = channels_[index];
      const double position = sample.at[index];
      own.noise.add(samples_, index);
      const bool woke = !own.active && samples_.size() > 1 && position != samples_[1].at[index];
      own.active = own.active || woke;
      if (!own.active) continue;
      own.scale = scale_of(index, rounding);
      if (!follows) own.filtered.take_back(sample.time, position);
      if (!follows || woke || samples_.total() <= unscaled_frames) {
        replay(index, samples_.size());
      } else if (launched && std::abs(samples_[0].at[index] - samples_[1].at[index]) > speed_) {
        own.scale.speed = length(samples_.move(0));
        replay(index, 2);
      } else {
        const bool fooled = just_spiked(index) && own.filtered.note_outlier();
        own.filtered.follow(samples_.elapsed(0), position, own.scale);
        if (teleported || fooled) own.filtered.drop_forecasts();
        own.filtered.learn(sample.time, samples_.elapsed(0), own.scale);
      }
      own.filtered.look_ahead(sample.time, own.scale);
    }
    leapt_ = !launched && followed_leap();
  }

  [[nodiscard]] const recent_samples& samples() const noexcept { return samples_; }

  /// Null for an axis on which the body has never moved.
  [[nodiscard]] const filtered_axis* axis(int index) const noexcept {
    return channels_[index].active ? &channels_[index].filtered : nullptr;
  }

  [[nodiscard]] double position(int index, int frames) const noexcept {
    const channel& own = channels_[index];
    return own.active ? own.filtered.position(leapt() ? 0 : frames) : samples_[0].at[index];
  }

  /// The newest move is many times the top speed, nothing has borne it out, and the filter has
  /// followed it.
  [[nodiscard]] bool leapt() const noexcept { return leapt_; }

  /// The standard deviation that the filter works with.
  [[nodiscard]] double noise(int index) const noexcept { return channels_[index].scale.noise; }

  /// An axis's first differences may all come from its start, so the other axes cap what they say.
  [[nodiscard]] double measured_noise(int index) const noexcept {
    const noise_estimate& own = channels_[index].noise;
    if (own.settled()) return own.deviation();
    double others = -1;
    for (const channel& each : channels_) {
      if (each.noise.settled()) others = greater(others, each.noise.deviation());
    }
    return others < 0 ? own.deviation() : lesser(own.deviation(), 2 * others);
  }

  /// How many runs have been seen to end, on all axes.
  [[nodiscard]] double runs() const noexcept {
    double sum = 0;
    for (const channel& each : channels_) sum += each.filtered.runs();
    return sum;
  }

  /// A usual move.
  [[nodiscard]] double speed() const noexcept { return speed_; }
  /// The greatest speed that has been kept up for three moves.
  [[nodiscard]] double top_speed() const noexcept { return top_speed_; }

 private:
  /// The first frames are filtered again with each new one, as their scales become known.
  static constexpr std::size_t unscaled_frames = 12;
  /// The noise as a share of the usual move: before it is measured, and at the least. Under that,
  /// a Kalman step would lose its variances to cancellation.
  static constexpr double guessed_noise = 0.01;
  static constexpr double least_noise = 1e-5;
  /// A move this many times those around it, and the usual one, is no motion.
  static constexpr double teleport_ratio = 5;

  struct channel {
    filtered_axis filtered;
    noise_estimate noise;
    motion_scale scale;
    bool active = false;
  };

  [[nodiscard]] double most_noise() const noexcept {
    return (std::max)({noise(0), noise(1), noise(2)});
  }

  [[nodiscard]] bool followed_leap() const noexcept {
    if (samples_.size() < 4 || top_speed_ == 0) return false;
    const auto restarted = [](const channel& each) {
      return each.active && each.filtered.filter().leader().age < 1;
    };
    return length(samples_.move(0)) > teleport_ratio * greater(top_speed_, 2 * most_noise()) &&
           std::ranges::any_of(channels_, restarted);
  }

  /// Whether the move before the newest was one.
  [[nodiscard]] bool just_teleported() const noexcept {
    if (samples_.size() < 4) return false;
    const double around = greater(length(samples_.move(0)), length(samples_.move(2)));
    return length(samples_.move(1)) >
           teleport_ratio * (std::max)({around, speed_, 2 * most_noise()});
  }

  /// Whether the last two moves were both too long for motion, but alike, as two teleports are not.
  [[nodiscard]] bool just_launched() const noexcept {
    if (samples_.size() < 4) return false;
    const vec3 last = samples_.move(0);
    const vec3 first = samples_.move(1);
    const double before = (std::max)({length(samples_.move(2)), speed_, 2 * most_noise()});
    // The first may cover only a part of its frame.
    return length(first) > teleport_ratio * before && length(last - first) < 0.7 * length(last);
  }

  /// Whether the position before the newest lay far from both of its neighbours, as no launch does.
  [[nodiscard]] bool just_spiked(int index) const noexcept {
    if (samples_.size() < 3) return false;
    const double out = samples_[1].at[index] - samples_[2].at[index];
    const double back = samples_[0].at[index] - samples_[1].at[index];
    return lesser(std::abs(out), std::abs(back)) >
           teleport_ratio * (std::max)({std::abs(out + back), speed_, 2 * noise(index)});
  }

  /// Takes the least of three moves in a row, since an outlier makes two large ones.
  void measure_speed() noexcept {
    sustained_ = length(samples_.move(0));
    if (moves_ == 0) speed_ = greater(speed_, sustained_);
    for (std::size_t age = 1; age < 3 && age + 1 < samples_.size(); ++age) {
      sustained_ = lesser(sustained_, length(samples_.move(age)));
    }
    if (sustained_ == 0 || samples_.size() < 4) return;
    top_speed_ = greater(top_speed_, sustained_);
    // What may be a resting body's jitter counts for little. The mean is over 256 moves.
    const double weight = sustained_ > 3 * most_noise() ? 1 : 0.1;
    moves_ = lesser(moves_ + weight, 256.0);
    speed_ += (sustained_ - speed_) * weight / moves_;
  }

  [[nodiscard]] motion_scale scale_of(int index, double rounding) const noexcept {
    // A body far faster than usual is judged by its present speed. Variances are squares of the
    // scale, and are multiplied, so it stays well above the fourth root of the least double.
    const double speed = (std::max)({speed_, 0.3 * sustained_, 1e-30});
    const double measured =
        channels_[index].noise.known() ? measured_noise(index) : guessed_noise * speed;
    return {(std::max)({given_noise_.value_or(measured), rounding, least_noise * speed}), speed,
            top_speed_};
  }

  /// Filters the latest samples from a fresh start, and learns nothing from them.
  void replay(int index, std::size_t count) noexcept {
    channel& own = channels_[index];
    own.filtered.start(samples_[count - 1].at[index], own.scale);
    for (std::size_t age = count - 1; age-- > 0;) {
      own.filtered.follow(samples_.elapsed(age), samples_[age].at[index], own.scale);
    }
  }

  std::optional<double> given_noise_;
  std::vector<channel> channels_{most_axes};
  recent_samples samples_;
  double sustained_ = 0;
  double speed_ = 0;
  double top_speed_ = 0;
  double moves_ = 0;
  bool leapt_ = false;
};

}  // namespace tickarc::detail
