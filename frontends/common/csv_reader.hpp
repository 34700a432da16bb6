#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/decimal_mark.hpp"
#include "common/input.hpp"

namespace tickarc::frontend {

class csv_splitter;

/// Reads a table one row at a time, in bounded memory, as people and spreadsheets save it: any of
/// , ; tab | or spaces between cells, decimal commas, quotes, empty rows, and titles above the
/// header. Column names match whatever their letter case, spaces, underscores or unit in brackets.
/// A line that starts with "# " is a comment, unless it is a row of numbers. Whatever holds numbers
/// and is not given as a row (a total, or a row commented out or above the header) draws a warning.
/// Every error names the file, the line and the cause.
class csv_reader {
 public:
  /// The header is the first line that has all of `required`. "-" is standard input. Here and
  /// below, "a|b" is the column a or, if there is none, b. If `unnamed` is not empty, a table may
  /// start with a row of numbers; its columns then have these names.
  /// Unless the user has given them, a header under that row makes it a title.
  csv_reader(host& io, const std::string& path, const std::vector<std::string>& required,
             const std::vector<std::string>& unnamed = {}, bool given = false);
  csv_reader(const csv_reader&) = delete;
  csv_reader& operator=(const csv_reader&) = delete;
  ~csv_reader();

  [[nodiscard]] bool has_header() const { return has_header_; }
  /// The header, if it was written as a comment, with spaces between its names.
  [[nodiscard]] std::vector<std::string> commented_header() const {
    return header_in_comment_ ? header_ : std::vector<std::string>{};
  }
  [[nodiscard]] std::size_t width() const { return header_.size(); }

  /// Where a column is, if the file has it.
  [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const;
  /// Where a required column is.
  [[nodiscard]] std::size_t column(const std::string& name) const;

  /// Moves to the next row that is not empty; false at the end.
  bool next();

  /// Without the spaces around it; empty for an empty cell.
  [[nodiscard]] const std::string& text(std::size_t column) const { return cells_.at(column); }
  /// Finite. Both throw for an empty cell.
  double number(std::size_t column);
  std::int64_t integer(std::size_t column);

  /// Throws `cause`, after the file's name and this row's line.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  void find_header(const std::vector<std::string>& required,
                   const std::vector<std::string>& unnamed, bool given);
  void try_as_header(const std::string& line, const std::vector<std::string>& required,
                     std::vector<std::string>& fewest_missing);
  bool header_follows(const std::vector<std::string>& required);
  bool next_line(std::string& line);
  bool take_as_first_row(const std::string& line, const std::vector<std::string>& names);
  bool take_spaced_header(const std::string& above, const std::string& line,
                          const std::vector<std::string>& required);
  [[nodiscard]] std::vector<std::string> cells_of(const std::string& line) const;
  [[nodiscard]] bool looks_like_row(const std::vector<std::string>& cells) const;
  bool is_comment(const std::string& line);
  void read_cells(std::string line);
  void warn_skipped(std::size_t line, const std::string& what);
  void warn_at_end();
  std::string plain_number(std::size_t column);
  [[noreturn]] void fail_at(std::size_t column, const std::string& cause) const;

  host& host_;
  line_reader lines_;
  std::unique_ptr<csv_splitter> splitter_;
  std::vector<std::string> header_;
  std::vector<std::size_t> required_;
  std::vector<std::string> cells_;
  std::size_t line_ = 0;
  char separator_ = ',';
  decimal_mark mark_;
  std::size_t skipped_ = 0;
  bool has_header_ = true;
  bool header_in_comment_ = false;
  /// Read in place of a header, and not yet given.
  std::optional<std::string> first_row_;
  std::optional<std::string> peeked_line_;
};

}  // namespace tickarc::frontend
