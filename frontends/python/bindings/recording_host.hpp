#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include <tickarc/core/stop.hpp>

#include "common/disk_host.hpp"
#include "common/request.hpp"
#include "common/text.hpp"

namespace tickarc::python {

struct recorded_column {
  frontend::column heading;
  /// One for each row; NaN where the cell is a text or is empty.
  std::vector<double> numbers = {};
  bool has_fractions = false;
  /// Each text once, numbered from 1.
  std::unordered_map<std::string, std::int32_t> words = {};
  /// One for each row; 0 where the cell is not a text.
  std::vector<std::int32_t> word_numbers = {};

  void add(const frontend::cell& one) {
    double number = std::numeric_limits<double>::quiet_NaN();
    if (const auto* whole = std::get_if<std::int64_t>(&one.number)) {
      number = static_cast<double>(*whole);
    } else if (const auto* real = std::get_if<double>(&one.number)) {
      number = *real;
      has_fractions = true;
    } else if (const auto* single = std::get_if<float>(&one.number)) {
      number = frontend::as_printed(*single);
      has_fractions = true;
    }
    heading.is_yes_no = heading.is_yes_no || one.is_yes_no;
    numbers.push_back(number == 0 ? 0 : number);  // not -0
    const auto next = static_cast<std::int32_t>(words.size() + 1);
    word_numbers.push_back(one.is_text ? words.try_emplace(one.text, next).first->second : 0);
  }
};

struct recording {
  std::vector<recorded_column> columns;
  std::vector<std::string> notes;
  std::vector<std::string> warnings;
  std::optional<frontend::plot> figure;
};

/// Keeps what a run reports. It never calls Python, so the run needs no lock of Python's and may
/// outlive the call that began it.
class recording_host final : public frontend::disk_host {
 public:
  /// The task, the steps done, and all its steps.
  using step = std::tuple<std::string, std::size_t, std::size_t>;

  /// `documents` stand in for files of those names.
  explicit recording_host(std::map<std::string, std::string> documents)
      : documents_(std::move(documents)) {}

  void run(const frontend::request& asked) {
    const detail::stop_scope scope(&cancelled_);
    frontend::run(asked, *this);
  }
  /// The run ends at its next row, step or block of samples. Any thread may call this.
  void cancel() noexcept { cancelled_ = true; }
  /// The newest step since the last call. Any thread may call this.
  std::optional<step> take_step() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(step_, std::nullopt);
  }
  /// Only after the run.
  [[nodiscard]] const recording& result() const noexcept { return result_; }

  std::istream& standard_input() override {
    throw std::invalid_argument("for standard input, pass sys.stdin in place of '-'");
  }
  std::unique_ptr<std::istream> open(const std::string& path) override {
    const auto found = documents_.find(path);
    if (found == documents_.end()) return disk_host::open(path);
    return std::make_unique<std::istringstream>(found->second);
  }
  frontend::path_kind kind_of(const std::string& path) override {
    return documents_.contains(path) ? frontend::path_kind::file : disk_host::kind_of(path);
  }

  void columns(const std::vector<frontend::column>& names) override {
    for (const frontend::column& each : names) result_.columns.push_back({each});
  }
  void row(const std::vector<frontend::cell>& cells) override {
    detail::throw_if_stopped();
    for (std::size_t i = 0; i < cells.size(); ++i) result_.columns.at(i).add(cells[i]);
  }
  void note(const std::string& remark) override { result_.notes.push_back(remark); }
  void warning(const std::string& message) override { result_.warnings.push_back(message); }
  void draw(const frontend::plot& figure) override { result_.figure = figure; }
  void progress(const std::string& task, std::size_t done, std::size_t total) override {
    detail::throw_if_stopped();
    const std::scoped_lock lock(mutex_);
    step_ = {task, done, total};
  }

 private:
  std::map<std::string, std::string> documents_;
  recording result_;
  std::atomic<bool> cancelled_ = false;
  std::mutex mutex_;
  std::optional<step> step_;
};

}  // namespace tickarc::python
