#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tickarc::frontend {

/// The steps to which a time was rounded.
struct time_steps {
  /// The value of the finest digit in the column.
  double printed = 1;
  /// No less: what a fixed count of figures, float32 or final zeros may conceal.
  double hidden = 1;
};

/// Turns a column of times into frames, counted from its first. They are whole for as long as the
/// times lie within their rounding of one even spacing, which is fitted to them all.
class frame_clock {
 public:
  /// The frame time may have been rounded to the digits that it has, as 0.0167 is.
  static frame_clock given(double frame_time);

  /// Takes the usual interval for a frame. Empty if the times never rise.
  static std::optional<frame_clock> measure(std::span<const double> times, time_steps steps);

  /// Takes the rows' times in their order.
  double frame_at(double time, time_steps steps);

  /// What was assumed so far.
  [[nodiscard]] std::vector<std::string> remarks() const;

 private:
  /// The given or measured frame time counts for as much as this many rows.
  static constexpr double trusted_rows = 16;
  static constexpr double trusted_squares = trusted_rows * trusted_rows * trusted_rows / 12;

  explicit frame_clock(double frame_time) : frame_time_(frame_time) {}

  void fit();

  double frame_time_;
  std::optional<double> start_;
  /// Of the newest row. Times below are from the start, in units of frame_time_.
  double frame_ = 0;
  double time_ = 0;
  /// The least-squares line of time on frame.
  double rows_ = 0;
  double mean_frame_ = 0;
  double mean_time_ = 0;
  double squares_ = trusted_squares;
  double pace_ = 1;
  /// The share by which a given frame time may be off.
  double pace_doubt_ = 0;
  /// How many more intervals have a likely length in frames than not.
  double balance_ = 0;
  /// The step that the newest time is known to be rounded to.
  double blur_ = 0;
  /// The times have strayed by more than their printed digits explain.
  bool padded_ = false;
  bool even_ = true;
  bool measured_ = false;
  /// The step that left a row's frame in doubt, and the time after the first gap that did.
  std::optional<double> too_coarse_;
  std::optional<double> too_long_;
};

}  // namespace tickarc::frontend
