#include "common/motion/frame_clock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

namespace tickarc::frontend {
namespace {

/// In frames. Up to the first, a digit leaves each interval close to a whole number of frames.
/// Up to the second, it leaves each time closest to its own frame; two decimals at 60 frames a
/// second are 0.6. Past that, rounding cannot be told from a missing row.
constexpr double fine_digit = 0.15;
constexpr double coarse_digit = 0.67;

/// In frames, the width of the narrowest bands at this spacing that hold all the times; or 1, if
/// two different times then share a band.
double scatter(std::span<const double> times, double spacing) {
  std::vector<double> phases;
  for (const double time : times) {
    const double frames = (time - times[0]) / spacing;
    if (!std::isfinite(frames)) return 1;
    phases.push_back(frames - std::floor(frames));
  }
  std::ranges::sort(phases);
  phases.push_back(1);
  double gap = 0;
  double border = 0;
  for (std::size_t i = 1; i < phases.size(); ++i) {
    const double between = phases[i] - phases[i - 1];
    if (between > gap) gap = between, border = phases[i] - between / 2;
  }
  const auto band = [&](double time) { return std::floor((time - times[0]) / spacing - border); };
  const auto share = [&](double a, double b) { return a != b && band(a) == band(b); };
  return std::ranges::adjacent_find(times, share) == times.end() ? 1 - gap : 1;
}

/// The spacing, within a digit of the median interval, of which the times are most nearly
/// roundings. Empty if they are roundings of none.
std::optional<double> even_spacing(std::span<const double> times, double median, double digit) {
  constexpr int steps = 2000;  // In a digit.
  std::optional<double> best;
  double least = std::numeric_limits<double>::infinity();
  for (int step = -steps; step <= steps; ++step) {
    const double spacing = median + digit * step / steps;
    if (digit > coarse_digit * spacing) continue;
    const double width = scatter(times, spacing);
    // Times at 40 frames a second fit 60 as well, with a third of the rows missing.
    const double cost = width / spacing;
    if (width * spacing <= 1.05 * digit && cost < least) least = cost, best = spacing;
  }
  return best;
}

}  // namespace

std::optional<frame_clock> frame_clock::measure(std::span<const double> times, double digit) {
  std::vector<double> intervals;
  for (std::size_t i = 1; i < times.size(); ++i) {
    if (times[i] > times[i - 1]) intervals.push_back(times[i] - times[i - 1]);
  }
  if (intervals.empty()) return std::nullopt;
  std::ranges::sort(intervals);
  const double median = intervals[(intervals.size() - 1) / 2];
  const bool coarse = digit > fine_digit * (median - digit) && digit < coarse_digit * median;
  if (const auto spacing = coarse ? even_spacing(times, median, digit) : std::nullopt) {
    return frame_clock(*spacing);
  }
  // The mean of the intervals near the median leaves out gaps and averages out rounding.
  std::erase_if(intervals, [&](double each) { return std::abs(each / median - 1) > 0.5; });
  double mean = 0;
  for (const double each : intervals) mean += each / static_cast<double>(intervals.size());
  frame_clock measured(mean);
  measured.jitters_ = coarse;
  return measured;
}

double frame_clock::frame_at(double time, double digit) {
  if (++rows_ == 1) {
    start_ = time_ = time;
    return 0;
  }
  const double blur = digit / frame_time_;
  const bool coarse = blur > fine_digit && blur <= coarse_digit && !jitters_;
  const double frames = (time - time_) / frame_time_;
  const double unrounded = coarse ? (time - time_ + rounding_) / pace_ : frames;
  const double whole = std::round(unrounded);
  const double slack = coarse ? 0.9 * blur : std::clamp(blur, 1e-4, fine_digit);
  even_ = even_ && std::abs(unrounded - whole) <= slack * (1 + std::abs(whole) / 16) &&
          (whole != 0 || frames == 0);
  // Whole numbers may well be frames themselves.
  const bool in_doubt = even_ ? blur > coarse_digit && whole != 1 && digit < 1 : blur > fine_digit;
  if (in_doubt) too_coarse_ = digit;
  time_ = time;
  frame_ += even_ ? whole : frames;
  if (coarse && even_) {
    // The frames' phase is a mean over the latest rows, whose roundings cancel.
    constexpr double averaged = 16;
    rounding_ = (unrounded - whole) * pace_ * (1 - 1 / (std::min)(rows_, averaged));
    if (frame_ > 4 * averaged) pace_ = (time - rounding_ - start_) / frame_;
  }
  return frame_;
}

std::vector<std::string> frame_clock::remarks() const {
  std::vector<std::string> all{fmt::format("A frame is {:.6g} in the time column's unit{}",
                                           frame_time_, even_ ? "" : "; the times are uneven")};
  if (frame_ > 0) {
    const double taken = (time_ - rounding_ - start_) / frame_;
    if (std::abs(taken / frame_time_ - 1) > 0.01) {
      all.push_back(
          fmt::format("Rows were taken as whole frames, which makes a frame {:.6g}", taken));
    }
  }
  if (too_coarse_) {
    all.push_back(fmt::format(
        "Times in steps of {:g} leave the frames in doubt, so exact positions may look noisy; "
        "give more digits or a frame column",
        *too_coarse_));
  }
  return all;
}

}  // namespace tickarc::frontend
