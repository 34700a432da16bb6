#include "common/motion/trace_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <limits>
#include <stdexcept>

#include <tickarc/tracking/prediction.hpp>

#include "common/text.hpp"

namespace tickarc::frontend {
namespace {

/// "|" stands between the names that one column may have.
constexpr const char* clock_names = "frame|time|t|timestamp|time_s|time_ms";
constexpr std::array axis_prefixes{"", "position_", "pos_", "center_"};

/// The usual interval is measured over this many rows.
constexpr std::size_t measured_rows = 33;

std::string x_names() {
  std::string names;
  for (const char* const prefix : axis_prefixes) {
    append_item(names, fmt::format("{}x", prefix), "|");
  }
  return names;
}

std::vector<std::string> names_in(const std::string& list) {
  if (list.empty()) throw std::invalid_argument("--columns: it names no column");
  std::vector<std::string> names = split(list, ',');
  if (names.back().empty()) names.pop_back();
  return names;
}

/// The place of a number's last digit, after the point.
int decimals_in(std::string number) {
  replace_all(number, minus_sign, "-");
  const std::size_t end = (std::min)(number.find_first_of("eE"), number.size());
  const std::size_t mark = number.find_last_of(".,");
  const double written = mark < end ? static_cast<double>(end - mark - 1) : 0;
  const double exponent = end < number.size() ? parse_number(number.substr(end + 1)) : 0;
  return static_cast<int>(std::clamp(written - exponent, -300.0, 300.0));
}

/// How many digits a number has before the point; negative for the zeros after it.
int whole_digits(double number) {
  return static_cast<int>(std::floor(std::log10((std::max)(std::abs(number), 1e-300)))) + 1;
}

}  // namespace

void time_rounding::add(double time, const std::string& text) {
  const int decimals = decimals_in(text);
  decimals_ = (std::max)(decimals_, decimals);
  figures_ = (std::max)(figures_, whole_digits(time) + decimals);
  // Half the last digit, and a little for reading the text.
  const double misprint = 0.5 * std::pow(10.0, -decimals) + 1e-15 * std::abs(time);
  float32_ = float32_ && std::abs(std::remainder(time, stored_step(time))) <= misprint;
  while (power_ > -decimals_ &&
         std::abs(std::remainder(time, std::pow(10.0, power_))) > 2 * stored_step(time)) {
    --power_;
  }
}

double time_rounding::stored_step(double time) const {
  int exponent = 0;
  if (std::frexp(time, &exponent) == 0) return std::numeric_limits<double>::min();
  const int bits =
      float32_ ? std::numeric_limits<float>::digits : std::numeric_limits<double>::digits;
  return (std::max)(std::ldexp(1.0, exponent - bits), std::numeric_limits<double>::min());
}

time_steps time_rounding::of(double time) const {
  const int hidden = (std::max)({-decimals_, whole_digits(time) - figures_, power_});
  return {std::pow(10.0, -decimals_), std::pow(10.0, hidden) + stored_step(time)};
}

trace_reader::trace_reader(host& io, const std::string& path, const trace_layout& layout)
    : in_(io, path,
          {{clock_names, x_names()},
           names_in(layout.columns.value_or("frame,x,y,z")),
           layout.columns.has_value()}),
      clock_(in_.column(clock_names)),
      timed_(!in_.find("frame")) {
  find_axes();
  if (in_.has_header() && layout.columns) in_.fail("--columns is for a file with no header");
  if (const std::size_t named = layout.columns ? names_in(*layout.columns).size() : 0;
      named > in_.width()) {
    in_.fail(
        fmt::format("--columns names {} columns, and the first row has {}", named, in_.width()));
  }
  if (layout.columns) find_unread(names_in(*layout.columns));
  if (!in_.has_header() && !layout.columns) {
    if (in_.width() > 4) {
      in_.fail(
          fmt::format("there are {} columns and no header; name them, as in --columns "
                      "frame,,x,y",
                      in_.width()));
    }
    // Times show themselves by a fraction, at the latest in the second row.
    while (!layout.frame_time && waiting_.size() < 2 && read_ahead()) {
    }
    timed_ = layout.frame_time || std::ranges::any_of(waiting_, [](const trace_row& row) {
               return row.time != std::floor(row.time);
             });
    assumed_ = timed_ ? "time" : "frame";
    for (const trace_axis& axis : axes_) assumed_ += "," + axis.name;
  }
  if (layout.frame_time && !timed_) in_.fail("--frame-time is for a file with times and no frames");
  if (waiting_.empty() && !read_ahead()) {
    in_.fail(missing_ > 0 ? "no row has a position" : "there are no rows under the header");
  }
  if (layout.frame_time) frames_ = frame_clock::given(*layout.frame_time);
  if (timed_ && !layout.frame_time) measure_frame_time();
}

void trace_reader::find_axes() {
  const std::string prefix = *std::ranges::find_if(
      axis_prefixes, [&](const std::string& each) { return in_.find(each + "x").has_value(); });
  for (trace_axis axis : {trace_axis{"x", &vec3::x, 0}, {"y", &vec3::y, 1}, {"z", &vec3::z, 2}}) {
    const auto found = in_.find(prefix + axis.name);
    for (const char* const other : axis_prefixes) {
      if (!found && in_.find(other + axis.name)) unread_.push_back(other + axis.name);
    }
    axis.column = found.value_or(0);
    if (found) axes_.push_back(axis);
  }
}

void trace_reader::find_unread(const std::vector<std::string>& names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    const bool read = i == clock_ || std::ranges::count(axes_, i, &trace_axis::column) > 0;
    if (!read && !names[i].empty() && std::ranges::count(unread_, names[i]) == 0)
      unread_.push_back(names[i]);
  }
}

bool trace_reader::lacks_position() const {
  return std::ranges::all_of(
      axes_, [&](const trace_axis& axis) { return is_missing(in_.text(axis.column)); });
}

double trace_reader::read_clock() {
  if (!timed_ && in_.has_header()) return static_cast<double>(in_.integer(clock_));
  const double time = in_.number(clock_);
  time_rounding_.add(time, in_.text(clock_));
  return time;
}

bool trace_reader::read_ahead() {
  while (!ended_) {
    ended_ = !in_.next();
    if (ended_) break;
    trace_row row{.time = read_clock()};
    if (first_times_.size() < measured_rows && (rows_ > 0 || !lacks_position()))
      first_times_.push_back(row.time);
    if (lacks_position()) {
      ++missing_;
      continue;
    }
    for (const trace_axis& axis : axes_) {
      row.position.*axis.member = in_.number(axis.column);
      decimals_ = (std::max)(decimals_, decimals_in(in_.text(axis.column)));
    }
    try {
      detail::require_observable("position", row.position);
      if (!timed_) {
        detail::require_between("frame", row.time, -detail::largest_observation,
                                detail::largest_observation);
      }
    } catch (const std::invalid_argument& error) {
      in_.fail(error.what());
    }
    ++rows_;
    if (newest_time_ == row.time) ++repeated_;
    if (newest_time_ > row.time) ++falling_;
    newest_time_ = row.time;
    waiting_.push_back(row);
    return true;
  }
  return false;
}

void trace_reader::measure_frame_time() {
  while (first_times_.size() < measured_rows && read_ahead()) {
  }
  frames_ = frame_clock::measure(first_times_, time_rounding_.of(first_times_.back()));
  if (!frames_) in_.fail("the times do not rise; give --frame-time");
}

std::optional<trace_row> trace_reader::next() {
  if (waiting_.empty() && !read_ahead()) return std::nullopt;
  trace_row row = waiting_.front();
  waiting_.pop_front();
  row.frame = frames_ ? frames_->frame_at(row.time, time_rounding_.of(row.time)) : row.time;
  if (!(std::abs(row.frame) <= detail::largest_observation)) {
    in_.fail(fmt::format("the time {} is over 1e15 frames from the first", row.time));
  }
  return row;
}

std::vector<std::string> trace_reader::remarks() const {
  std::vector<std::string> all;
  if (!assumed_.empty()) all.push_back("There is no header: read as --columns " + assumed_);
  if (in_.header().found_in == csv_header::source::comment) {
    all.push_back(
        fmt::format("A comment was read as the header: {}", fmt::join(in_.header().names, ",")));
  }
  if (frames_) std::ranges::move(frames_->remarks(), std::back_inserter(all));
  for (const std::string& name : unread_) {
    all.push_back("The column " + one_line(name) + " is not read: it is not named as the axes are");
  }
  if (missing_ > 0) all.push_back(fmt::format("{} rows without a position were skipped", missing_));
  if (4 * repeated_ > rows_) {
    all.push_back(fmt::format(
        "{} rows repeat a frame and replace the row before; a file must hold one body", repeated_));
  }
  if (2 * falling_ >= rows_) {
    all.push_back(fmt::format(
        "{} rows go back in time and were taken as rollbacks; a file must be oldest first",
        falling_));
  }
  return all;
}

}  // namespace tickarc::frontend
