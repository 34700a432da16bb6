#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include <tickarc/core/vec3.hpp>

#include "common/csv_reader.hpp"
#include "common/motion/frame_clock.hpp"

namespace tickarc::frontend {

struct trace_layout {
  /// The columns of a file with no header, in order, with commas between.
  std::optional<std::string> columns;
  /// The length of a frame in the time column's unit. By default, the usual interval.
  std::optional<double> frame_time;
};

/// An axis that a trace has.
struct trace_axis {
  std::string name;
  double vec3::* member;
  int index;
  std::size_t column{};
};

struct trace_row {
  /// Not whole where times are uneven.
  double frame = 0;
  /// As in the file, if that has times and no frames.
  double time = 0;
  vec3 position{};
};

/// Learns from the printed form of a column's times how each was rounded.
class time_rounding {
 public:
  void add(double time, const std::string& text);
  /// By all the times so far.
  [[nodiscard]] time_steps of(double time) const;

 private:
  /// The spacing of the numbers that the times were stored in.
  [[nodiscard]] double stored_step(double time) const;

  /// The most that a time has had. A format fixes one of the two, and may drop final zeros.
  int decimals_ = 0;
  int figures_ = 1;
  /// Every time is a multiple of ten to this power.
  int power_ = 15;
  bool float32_ = true;
};

/// Reads positions by frame or by time, as games and video trackers write them. Rows without a
/// position are missing frames.
class trace_reader {
 public:
  trace_reader(host& io, const std::string& path, const trace_layout& layout);

  [[nodiscard]] const std::vector<trace_axis>& axes() const { return axes_; }
  [[nodiscard]] bool timed() const { return timed_; }
  /// The most decimals that a position has had so far.
  [[nodiscard]] int decimals() const { return decimals_; }
  /// What was assumed or left out so far.
  [[nodiscard]] std::vector<std::string> remarks() const;

  /// Empty at the end.
  std::optional<trace_row> next();

 private:
  void find_axes();
  void find_unread(const std::vector<std::string>& names);
  bool read_ahead();
  [[nodiscard]] bool lacks_position() const;
  double read_clock();
  void measure_frame_time();

  csv_reader in_;
  std::size_t clock_;
  std::vector<trace_axis> axes_;
  bool timed_ = false;
  bool ended_ = false;
  std::deque<trace_row> waiting_;
  std::optional<double> newest_time_;
  std::vector<double> first_times_;  // Of rows with a position or without.
  std::optional<frame_clock> frames_;
  int decimals_ = 0;
  time_rounding time_rounding_;
  std::size_t rows_ = 0;
  std::size_t missing_ = 0;
  std::size_t repeated_ = 0;
  std::size_t falling_ = 0;
  std::string assumed_;
  std::vector<std::string> unread_;
};

}  // namespace tickarc::frontend
