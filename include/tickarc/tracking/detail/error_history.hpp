#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>
#include <utility>
#include <vector>

#include <tickarc/tracking/detail/coordinates.hpp>
#include <tickarc/tracking/detail/filter/filtered_predictor.hpp>
#include <tickarc/tracking/detail/horizons.hpp>

// A prediction's uncertainty is taken from the errors of those before it.
namespace tickarc::detail {

/// Errors differ most between these, so each prediction is compared with those of its own kind.
enum class track_phase { resting, settled, changing };

/// The predictions made on one frame, each replaced by its error once its frame has come.
struct error_course {
  double time = long_ago;
  track_phase phase = track_phase::resting;
  /// The first this many of `values` are errors.
  int known = 0;
  std::array<vec3, horizon_count> values{};

  /// Where the body was, less the prediction. Past what is known, it grows as under a random
  /// acceleration, with the time to the power 3/2. At least the next frame's must be known.
  [[nodiscard]] vec3 operator()(int frames) const noexcept {
    const int last = checked_horizons[known - 1];
    if (frames > last) {
      const double longer = static_cast<double>(frames) / last;
      return values[known - 1] * (longer * std::sqrt(longer));
    }
    if (frames == 0) return values[0];
    const horizon_place place(frames);
    return values[place.index - 1] * (1 - place.share) + values[place.index] * place.share;
  }
};

/// Past errors that stand for the present ones.
struct error_sample {
  static constexpr std::size_t most = 256;
  std::array<const error_course*, most> courses{};
  std::size_t size = 0;
  /// How many independent errors they amount to; zero if they had to be extrapolated.
  double independent = 0;

  /// A value that `measure` of one more error stays within, with this probability. Of n independent
  /// values, the next is under the r-th smallest with chance r / (n + 1).
  template <class Measure>
  [[nodiscard]] double bound(double probability, Measure measure) const noexcept {
    if (size == 0) return std::numeric_limits<double>::infinity();
    std::array<double, most> values{};
    for (std::size_t i = 0; i < size; ++i) values[i] = measure(*courses[i]);
    const double n = (std::max)(independent, 1.0);
    const double share = probability * (n + 1) / n;
    const std::size_t rank =
        (std::min)(static_cast<std::size_t>(share * static_cast<double>(size)), size - 1);
    std::nth_element(values.data(), values.data() + rank, values.data() + size);
    if (share < 1) return values[rank];
    // Beyond the largest, the tail is taken to be exponential. Values that overlap in time reach a
    // little further than their independent number would, by about two more.
    return values[rank] * (std::max)(-std::log(1 - probability) / std::log(n + 3), 1.0);
  }
};

/// Numbers close to a standard normal, the same on every platform: the logit of Knuth's MMIX
/// generator, scaled to unit variance.
class deviate_stream {
 public:
  double next() noexcept {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    const double uniform = (static_cast<double>(state_ >> 40U) + 0.5) / (1U << 24U);
    return std::log(uniform / (1 - uniform)) * std::numbers::sqrt3 / std::numbers::pi;
  }

 private:
  std::uint64_t state_ = 0;
};

class error_history {
 public:
  /// Records this frame's predictions, and scores earlier ones against where the body now is.
  void add(error_course made, const filtered_predictor& filtered, bool noisy) noexcept {
    coordinates position = filtered.samples()[0].at;
    coordinates velocity{};
    for (int axis = 0; axis < most_axes; ++axis) {
      const filtered_axis* const own = filtered.axis(axis);
      if (own == nullptr) continue;
      // The true position is unknown, so errors are measured from a draw of the filter's posterior.
      const state_estimate& now = own->filter().pooled();
      if (noisy) position[axis] = now.mean.x + std::sqrt(now.xx) * deviates_.next();
      velocity[axis] = now.mean.v;
      made.phase = (std::max)(made.phase, phase_of(own->filter().leader()));
    }
    courses_[slot(made.time)] = made;
    score(made.time, vector_of(position), vector_of(velocity));
  }

  /// The latest errors that are known this far ahead, from the present phase if it has enough.
  /// They go back only until three may be expected beyond this probability, so that they follow a
  /// body whose ways change.
  [[nodiscard]] error_sample sample(int frames, double probability) const noexcept {
    const double needed = (std::max)(3 / (1 - probability), static_cast<double>(enough));
    const int wanted = (std::max)(horizon_place((std::min)(frames, stepped_frames)).index, 1);
    error_sample found = gather(wanted, true, needed);
    if (found.size < enough) found = gather(wanted, false, needed);
    if (frames > stepped_frames) found.independent = 0;
    for (int index = wanted - 1; index > 0 && found.size < few; --index) {
      found = gather(index, false, needed);
      found.independent = 0;
    }
    return found;
  }

  /// Of the recent errors on one axis, up to stepped_frames ahead.
  [[nodiscard]] double mean_square(int axis, int frames) const noexcept {
    const horizon_place place(frames);
    return std::lerp(coordinates_of(mean_squares_[place.index - 1])[axis],
                     coordinates_of(mean_squares_[place.index])[axis], place.share);
  }

 private:
  static constexpr double remembered = 128;  // Frames, in a mean square.
  static constexpr std::size_t capacity = 1024;
  static constexpr int usually_missed = 2;
  /// A 90% quantile needs about ten errors to exist, and some tens to be steady.
  static constexpr std::size_t few = 10;
  static constexpr std::size_t enough = 30;

  static std::size_t slot(double time) noexcept {
    return static_cast<std::size_t>(std::llround(time)) % capacity;
  }

  static track_phase phase_of(const hypothesis& run) noexcept {
    if (run.age < 3) return track_phase::changing;
    return run.mode == mode_table::rest ? track_phase::resting : track_phase::settled;
  }

  void score(double time, const vec3& position, const vec3& velocity) noexcept {
    // Where gaps are the rule, all predictions fall due in one.
    const double gap = std::exchange(gap_, time - now_);
    const auto most_missed = static_cast<int>(std::clamp<double>(
        std::ceil((std::min)(gap, gap_)) - 1, usually_missed, stepped_frames - 1));
    now_ = time;
    for (int i = 0; i < horizon_count; ++i) {
      // Predictions for a few missing frames are scored against a straight line back from here.
      for (int missed = 0; missed <= (i == 0 ? 0 : most_missed); ++missed) {
        error_course& then = courses_[slot(now_ - checked_horizons[i] - missed)];
        const double late = now_ - checked_horizons[i] - then.time;
        if (then.known != i || !(late > -0.75 && late < most_missed + 1)) continue;
        then.values[i] = position - velocity * late - then.values[i];
        ++then.known;
        const auto [x, y, z] = then.values[i];
        mean_squares_[i] += (vec3{x * x, y * y, z * z} - mean_squares_[i]) / remembered;
      }
    }
  }

  /// Of `count` slots in a row, the first that was filled on the ring's latest round, if any was.
  [[nodiscard]] const error_course& first_of(std::size_t from, std::size_t count) const noexcept {
    for (std::size_t i = 0; i < count; ++i) {
      const error_course& each = courses_[(from + i) % capacity];
      if (each.time > now_ - static_cast<double>(capacity)) return each;
    }
    return courses_[from % capacity];
  }

  [[nodiscard]] error_sample gather(int index, bool same_phase, double needed) const noexcept {
    error_sample found;
    const std::size_t newest = slot(now_);
    const track_phase phase = courses_[newest].phase;
    // Predictions err together for about a quarter of their horizon, so at long ones some are
    // skipped.
    const int frames = checked_horizons[index];
    const std::size_t stride = 1 + (frames >= 8 ? 1 : 0) + (frames >= 32 ? 1 : 0);
    const double overlap = 1 + frames / 4.0;
    double counted = now_ + overlap;
    for (std::size_t age = newest % stride; age < capacity; age += stride) {
      if (found.size == error_sample::most || found.independent >= needed) break;
      const error_course& each = first_of(newest - age, (std::min)(stride, age + 1));
      if (each.known <= index || each.time > now_ || (same_phase && each.phase != phase)) continue;
      found.courses[found.size++] = &each;
      found.independent += (std::min)(std::abs(counted - each.time) / overlap, 1.0);
      counted = each.time;
    }
    return found;
  }

  std::vector<error_course> courses_{capacity};
  std::array<vec3, horizon_count> mean_squares_{};
  deviate_stream deviates_;
  double now_ = 0;
  double gap_ = 0;  // Before the newest frame.
};

}  // namespace tickarc::detail
