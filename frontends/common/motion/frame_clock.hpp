#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tickarc::frontend {

/// Turns a column of times into frames, counted from its first. They are whole for as long as the
/// times are evenly spaced but for their printed digits. `digit` is the value of the last of those.
class frame_clock {
 public:
  explicit frame_clock(double frame_time) : frame_time_(frame_time), pace_(frame_time) {}

  /// Takes the usual interval for a frame. Empty if the times never rise.
  static std::optional<frame_clock> measure(std::span<const double> times, double digit);

  /// Takes the rows' times in their order.
  double frame_at(double time, double digit);

  /// What was assumed so far.
  [[nodiscard]] std::vector<std::string> remarks() const;

 private:
  double frame_time_;
  /// The length of a frame by all the times so far, where they are coarse.
  double pace_;
  double start_ = 0;
  double time_ = 0;
  double frame_ = 0;
  /// How much later the newest time is printed than its frame came, where times are coarse.
  double rounding_ = 0;
  double rows_ = 0;
  bool even_ = true;
  /// The first times fit no even spacing, however they were rounded.
  bool jitters_ = false;
  /// The digit that left a row's frame in doubt.
  std::optional<double> too_coarse_;
};

}  // namespace tickarc::frontend
