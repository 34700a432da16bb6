#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <tickarc/tracking/detail/exact/identify.hpp>

namespace tickarc::detail {

/// The velocities that the game reported with the sample before and with this one.
struct reported_velocities {
  std::optional<double> before{};
  std::optional<double> now{};
};

/// The latest samples of one axis and the law that they follow. It is copied to look ahead.
struct axis_track {
  static constexpr int capacity = 64;
  static constexpr int longest_gap = 64;

  fitted_law now;
  /// The last verified law that changed the speed. It often goes on after a reset.
  fitted_law earlier;
  /// What the body was doing when it came to a standstill.
  fitted_law held;
  /// Frames of standstill. They stay out of `samples`, so that a law can resume across them.
  int paused = 0;
  /// Samples since a law was last verified.
  int unexplained = 0;
  /// The newest sample was taken to follow a lost reading. Two in a row are a doubled speed.
  bool skipped = false;
  int size = 0;
  std::array<position_sample, capacity> samples{};

  [[nodiscard]] const position_sample& newest() const noexcept { return samples[size - 1]; }

  [[nodiscard]] bool decided() const noexcept {
    return now.verified && now.samples >= deciding_samples;
  }

  /// Adds a sample and finds the law again.
  void observe(const position_sample& sample, const law_table& laws, const rounding_bound& rounding,
               const reported_velocities& reported = {}) noexcept {
    rewind(sample.frame);
    if (now.verified && now.kind > law_kind::constant) earlier = now;
    if (size > 0 && sample.position == newest().position && standing_still(rounding)) {
      pause(sample.frame);
      return;
    }
    const bool broken = size > 0 && !resume(sample, rounding);
    append(sample);
    const int hint = broken ? 0 : now.samples + 1;
    now = identify({samples.data(), static_cast<std::size_t>(size)}, hint, laws, rounding);
    unexplained = now.verified ? 0 : size <= 2 ? 1 : (std::min)(unexplained + 1, capacity);
    if (!now.verified) {
      guess(laws, rounding, reported);
    } else if (is_given(laws)) {
      take_velocity(laws, laws[now.known].velocity_after(now.curve.last));
    }
  }

  [[nodiscard]] double lawful_move() const noexcept {
    return now.curve.position + now.curve.next - newest().position;
  }

  /// The next move of the law that a standstill cut off, if there is one.
  [[nodiscard]] double resumed_move() const noexcept {
    return paused > 0 ? held.curve.next : lawful_move();
  }

  /// Adds a predicted sample. Only one that leaves the law needs a new fit.
  void extrapolate(double move, const law_table& laws, const rounding_bound& rounding) noexcept {
    if (std::abs(move - lawful_move()) > rounding.same() || !(now.verified || is_given(laws))) {
      observe({newest().frame + 1, newest().position + move}, laws, rounding);
      return;
    }
    if (paused > 0) {
      pause(newest().frame + 1);
      return;
    }
    now.curve.step();
    append({newest().frame + 1, now.curve.position});
    now.samples = (std::min)(now.samples + 1, capacity);
    if (is_given(laws)) {
      take_velocity(laws, frame_outcome<double>(laws[now.known].law, now.velocity).velocity);
    }
  }

  [[nodiscard]] bool is_given(const law_table& laws) const noexcept {
    return now.known >= 0 && now.known < laws.given();
  }

 private:
  void append(const position_sample& sample) noexcept {
    if (size == capacity) {
      std::copy(samples.begin() + 1, samples.end(), samples.begin());
      --size;
    }
    samples[size++] = sample;
  }

  /// Forgets the samples from this frame on, and those too old to say anything about it.
  void rewind(std::int64_t frame) noexcept {
    if (size == 0 || (frame > newest().frame && frame - newest().frame <= longest_gap)) return;
    end_pause();
    while (size > 0 && newest().frame >= frame) --size;
    if (size > 0 && frame - newest().frame > longest_gap) size = 0;
    now = {.samples = capacity};
  }

  void renumber(std::int64_t newest_frame) noexcept {
    const std::int64_t shift = newest_frame - newest().frame;
    for (int i = 0; i < size; ++i) samples[i].frame += shift;
  }

  /// Whether an unchanged position is a standstill, and not slow motion lost in the rounding.
  [[nodiscard]] bool standing_still(const rounding_bound& rounding) const noexcept {
    return paused > 0 || std::abs(now.curve.next) > rounding.same() ||
           (now.kind == law_kind::at_rest && now.curve.worst == 0);
  }

  void pause(std::int64_t frame) noexcept {
    if (paused == 0) held = now;
    paused = (std::min)(paused + static_cast<int>(frame - newest().frame), 2 * longest_gap);
    renumber(frame);
    const int before = held.kind == law_kind::at_rest ? held.samples : 1;
    const int still = (std::min)(before + paused, capacity);
    const law_kind kind = still > 2 ? law_kind::at_rest : law_kind::just_reset;
    now = {{.position = newest().position}, kind, bit_of(kind), still, -1, true};
    unexplained = 0;
  }

  /// The standstill was real: its frames become samples.
  void end_pause() noexcept {
    if (paused == 0) return;
    const position_sample last = newest();
    size = 0;
    for (int age = now.samples - 1; age >= 0; --age) append({last.frame - age, last.position});
    paused = 0;
  }

  /// Lines the samples up with a law that goes on after a hit pause (one step), after stale
  /// readings (as many steps as frames) or after a reading was lost (two steps in one frame).
  /// False if the sample is far from anything that the law expects.
  bool resume(const position_sample& sample, const rounding_bound& rounding) noexcept {
    const fitted_law& law = paused > 0 ? held : now;
    const auto miss = [&](std::int64_t steps) {
      law_curve curve = law.curve;
      while (steps-- > 0) curve.step();
      return std::abs(sample.position - curve.position);
    };
    const std::int64_t gap = sample.frame - newest().frame;
    const int lost = std::exchange(skipped, false) ? 0 : 1;
    if (law.verified && std::abs(law.curve.next) > 4 * rounding.same()) {
      for (const std::int64_t steps : {gap, gap + (paused > 0 ? paused : lost)}) {
        if (!(miss(steps) <= rounding.same())) continue;
        skipped = paused == 0 && steps > gap;
        renumber(sample.frame - steps);
        now = law;
        paused = 0;
        return true;
      }
    }
    end_pause();
    return gap > 1 || !now.verified ||
           miss(1) <= 16 * rounding.same() * (1 + now.curve.k * now.curve.k);
  }

  void take_velocity(const law_table& laws, double velocity) noexcept {
    now.velocity = velocity;
    now.curve.next = frame_outcome<double>(laws[now.known].law, velocity).move;
  }

  /// With no law verified, the body keeps its speed, or follows a given law.
  void guess(const law_table& laws, const rounding_bound& rounding,
             const reported_velocities& reported) noexcept {
    now = {.curve = {.position = newest().position}, .samples = (std::min)(size, 2)};
    if (size > 1) {
      const position_sample& before = samples[size - 2];
      now.curve.last = (newest().position - before.position) /
                       static_cast<double>(newest().frame - before.frame);
    }
    now.curve.next = size == 1 ? reported.now.value_or(0) : now.curve.last;
    now.candidates = bit_of(law_kind::just_reset);
    if (unexplained > 1) {
      now.kind = law_kind::ambiguous;
      now.candidates |= bit_of(law_kind::affine);
    }
    if (unexplained == 2) {
      now.candidates |= bit_of(law_kind::arithmetic) | bit_of(law_kind::geometric);
    }
    if (laws.given() > 0 && (size > 1 || reported.now)) assume_given(laws, rounding, reported);
  }

  /// Takes the given law that links the two reported velocities, or else the one last seen.
  void assume_given(const law_table& laws, const rounding_bound& rounding,
                    const reported_velocities& reported) noexcept {
    now.known = earlier.known >= 0 && earlier.known < laws.given() ? earlier.known : 0;
    bool sure = size <= 2 && laws.given() == 1;
    for (int i = 0; reported.before && reported.now && i < laws.given() && !sure; ++i) {
      const double expected = frame_outcome<double>(laws[i].law, *reported.before).velocity;
      sure = std::abs(expected - *reported.now) <= rounding.same();
      if (sure) now.known = i;
    }
    const law_curve law = laws[now.known].curve(now.curve.next);
    now.curve.k = law.k;
    now.curve.c = law.c;
    take_velocity(laws, reported.now.value_or(laws[now.known].velocity_after(now.curve.last)));
    if (!sure) return;
    now.kind = kind_of(law.k, law.c);
    now.candidates = bit_of(now.kind);
  }
};

}  // namespace tickarc::detail
