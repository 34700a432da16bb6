#include "common/motion/frame_clock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstddef>
#include <numbers>
#include <utility>

namespace tickarc::frontend {
namespace {

/// In frames. Up to the first, a step leaves each interval close to a whole number of frames.
/// Up to the second, it leaves each time closest to its own frame; two decimals at 60 frames a
/// second are 0.6. Past that, rounding cannot be told from a missing row.
constexpr double fine_step = 0.15;
constexpr double coarse_step = 0.67;
/// Rows that come faster or slower than one a frame by this share are not taken for frames.
constexpr double most_pace_error = 0.05;

double widest_step(time_steps steps, double frame_time) {
  return steps.hidden <= coarse_step * frame_time ? steps.hidden : steps.printed;
}

/// How well the times keep to a spacing, up to 1, and their phase in frames. The merit is 0 if
/// they are scattered, or if under a third of the rows are then one frame after the row before.
std::pair<double, double> merit_and_phase(std::span<const double> times, double spacing) {
  constexpr double turn = 2 * std::numbers::pi;
  const auto frames = [&](std::size_t i) { return (times[i] - times[0]) / spacing; };
  std::complex<double> sum;
  for (std::size_t i = 0; i < times.size(); ++i) {
    sum += std::complex(std::cos(turn * frames(i)), std::sin(turn * frames(i)));
  }
  const double phase = std::arg(sum) / turn;
  double in_turn = 0;
  double rises = 0;
  for (std::size_t i = 1; i < times.size(); ++i) {
    if (times[i] <= times[i - 1]) continue;
    const double whole = std::round(frames(i) - phase) - std::round(frames(i - 1) - phase);
    if (whole == 1) in_turn += 1;
    if (whole == 0) in_turn -= 4;  // Two times in one frame speak against it.
    rises += 1;
  }
  const double in_phase = std::abs(sum) / static_cast<double>(times.size());
  return {in_phase > 0.4 && 3 * in_turn >= rises ? in_phase * in_turn / rises : 0, phase};
}

/// The mean of the intervals, in frames of about `spacing`, but for long gaps.
double mean_spacing(std::span<const double> intervals, double spacing, double longest) {
  double time = 0;
  double frames = 0;
  for (const double each : intervals) {
    if (each < 0.49 * spacing || each > (longest + 0.51) * spacing) continue;
    time += each;
    frames += std::clamp(std::round(each / spacing), 1.0, longest);
  }
  return time / frames;
}

/// Whether rounding cannot have made the intervals, which are sorted: they are all alike, or all
/// whole multiples of two steps or more.
bool are_unrounded(std::span<const double> intervals, double step) {
  const double least = intervals.front();
  return (least > 1.5 * step || intervals.back() < 1.5 * least) &&
         std::ranges::all_of(intervals, [&](double each) {
           return std::abs(std::remainder(each, least)) < step / 8;
         });
}

}  // namespace

frame_clock frame_clock::given(double frame_time) {
  frame_clock clock(frame_time);
  double digit = (std::min)(std::pow(10.0, std::floor(std::log10(frame_time))), 1.0);
  while (std::abs(std::remainder(frame_time, digit)) > 1e-9 * frame_time) digit /= 10;
  clock.pace_doubt_ = (std::min)(digit / frame_time, most_pace_error);
  return clock;
}

std::optional<frame_clock> frame_clock::measure(std::span<const double> times, time_steps steps) {
  std::vector<double> intervals;
  for (std::size_t i = 1; i < times.size(); ++i) {
    if (times[i] > times[i - 1]) intervals.push_back(times[i] - times[i - 1]);
  }
  if (intervals.empty()) return std::nullopt;
  std::ranges::sort(intervals);
  const double median = intervals[(intervals.size() - 1) / 2];
  const double step = widest_step(steps, median);
  // A mean averages out rounding. Short gaps join it if they agree, as a pattern of lost rows may
  // leave only the intervals that were rounded down.
  const double mean = mean_spacing(intervals, median, 1);
  const double with_gaps = mean_spacing(intervals, mean, 3);
  const bool agree = std::abs(with_gaps - mean) < step && step < fine_step * mean;
  frame_clock best(agree ? with_gaps : mean);
  best.measured_ = true;
  if (are_unrounded(intervals, step)) return best;
  // Coarse steps blur a gap with a frame. Of the spacings within a step, the best keeps the times
  // in phase with the fewest rows missing: times at 40 frames a second fit 60 as well.
  double most = 0;
  for (int i = -2000; i <= 2000 && step > fine_step * (median - step); ++i) {
    const double spacing = median + step * i / 2000;
    if (step > coarse_step * spacing) continue;
    if (const auto [merit, phase] = merit_and_phase(times, spacing); merit > most) {
      most = merit;
      best.frame_time_ = spacing;
      best.mean_time_ = phase;
      best.rows_ = trusted_rows;
    }
  }
  // Such times also fit frames of one step, with every third row missing.
  if (most > 0 && best.frame_time_ < 1.6 * step) best.too_coarse_ = step;
  return best;
}

double frame_clock::frame_at(double time, time_steps steps) {
  if (!start_) start_ = time;
  const double now = (time - *start_) / frame_time_;
  const double step = widest_step(steps, frame_time_);
  const auto blur_of = [&](double each) { return (std::max)(each / frame_time_, 1e-3); };
  // The frame before came when the line says, but within half a step of its time.
  const double due =
      std::clamp(mean_time_ + (frame_ - mean_frame_) * pace_, time_ - blur_ / 2, time_ + blur_ / 2);
  const double whole = now == time_ ? 0 : std::round((now - due) / pace_);
  const double off = std::abs(now - due - whole * pace_);
  const double stray = (std::min)(off, std::abs(now - time_ - whole * pace_));
  // In steps, how far the pace's error can add up over these frames.
  const double drift = 1.5 * std::abs(whole) / (std::max)(std::abs(frame_), trusted_rows);
  const bool countable = blur_of(step) <= coarse_step;
  // What the fit has yet to correct of a given frame time's rounding.
  const double slip = (std::min)(pace_doubt_ * trusted_squares / squares_ * std::abs(whole), 0.25);
  even_ = even_ && stray - slip <= (countable ? blur_of(step) : fine_step) * (1 + 2 * drift) &&
          (whole != 0 || now == time_) && std::abs(pace_ - 1) < most_pace_error;
  padded_ = padded_ || stray - slip > blur_of(steps.printed);
  blur_ = countable ? blur_of(padded_ ? step : steps.printed) : 0;
  if (!even_) {
    if (blur_of(step) > fine_step) too_coarse_ = step;
  } else if (countable ? 1 - off < 0.9 * blur_ : whole != 1 && now != 0 && step < 1) {
    too_coarse_ = step;  // Whole numbers are let off, as they may well be frames themselves.
  } else if (std::abs(whole) > 1 && 1 - off < blur_ * (0.5 + drift) && !too_long_) {
    too_long_ = time;
  }
  if (now > time_) balance_ += now - time_ > 0.1 && now - time_ < 100 ? 1 : -1;
  frame_ += even_ ? whole : now - time_;
  time_ = now;
  if (even_) fit();
  return frame_;
}

void frame_clock::fit() {
  const double lead = frame_ - mean_frame_;
  const double late = time_ - mean_time_ - lead * pace_;
  const double weight = rows_ / (rows_ + 1);
  rows_ += 1;
  mean_frame_ += lead / rows_;
  mean_time_ += (time_ - mean_time_) / rows_;
  squares_ += weight * lead * lead;
  pace_ += weight * lead * late / squares_;
}

std::vector<std::string> frame_clock::remarks() const {
  const double length = frame_time_ * (measured_ && even_ ? pace_ : 1);
  std::vector<std::string> all{fmt::format("A frame is {:.6g} in the time column's unit{}", length,
                                           even_ ? "" : "; the times are uneven")};
  if (!measured_ && frame_ > 0 && std::abs(time_ - frame_) > (std::max)(0.01 * frame_, blur_)) {
    all.push_back(fmt::format("Rows were taken as whole frames, which makes a frame {:.6g}",
                              frame_time_ * time_ / frame_));
  }
  if (!measured_ && balance_ < 0) {
    all.emplace_back(
        "Most rows are under a tenth of a frame or over 100 frames apart; is --frame-time in the "
        "time column's unit?");
  }
  if (too_coarse_) {
    all.push_back(fmt::format(
        "Times in steps of {:.3g} leave the frames in doubt, so exact positions may look noisy; "
        "give more digits or a frame column",
        *too_coarse_));
  }
  if (too_long_) {
    all.push_back(fmt::format(
        "The gap before time {} is too long to count, so later frames may be misnumbered; "
        "give more digits or a frame column",
        *too_long_));
  }
  return all;
}

}  // namespace tickarc::frontend
