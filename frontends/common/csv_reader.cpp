#include "common/csv_reader.hpp"

#include <csv.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <new>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "common/text.hpp"

namespace tickarc::frontend {

/// libcsv's parser, fed a line at a time.
class csv_splitter {
 public:
  explicit csv_splitter(char separator) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    if (separator == '\t') {
      csv_set_space_func(&parser_, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    }
  }
  csv_splitter(const csv_splitter&) = delete;
  csv_splitter& operator=(const csv_splitter&) = delete;
  ~csv_splitter() { csv_free(&parser_); }

  /// Appends the line's cells. False if it ends inside quotes, so that the row goes on.
  bool split(std::string line, std::vector<std::string>& cells) {
    struct row {
      std::vector<std::string>& cells;
      bool ended = false;
    } current{cells};
    const auto on_cell = [](void* text, std::size_t size, void* to) {
      static_cast<row*>(to)->cells.emplace_back(std::string_view(static_cast<char*>(text), size));
    };
    const auto on_end = [](int, void* to) { static_cast<row*>(to)->ended = true; };
    line += '\n';
    if (csv_parse(&parser_, line.data(), line.size(), on_cell, on_end, &current) != line.size()) {
      throw std::bad_alloc();
    }
    return current.ended;
  }

 private:
  csv_parser parser_{};
};

namespace {

constexpr std::size_t most_title_lines = 1000;
constexpr std::size_t most_warnings = 10;
constexpr std::array separators{',', ';', '\t', '|'};

void trim_cell(std::string& text) {
  replace_all(text, "\xc2\xa0", " ");  // no-break space
  text.erase(text.find_last_not_of(" \t\n") + 1);
  text.erase(0, text.find_first_not_of(" \t\n"));
}

/// What is left of a column's name to compare. NumPy starts its header with '#'.
std::string column_key(std::string name) {
  trim_cell(name);
  name = lower_case(name.substr(0, name.find_first_of("([")));
  std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '#'; });
  return name;
}

/// The key of the first of the names in "a|b" that the header has; empty if it has none.
std::string key_in(const std::vector<std::string>& header, const std::string& names) {
  std::istringstream each(names);
  for (std::string name; std::getline(each, name, '|');) {
    if (std::ranges::count(header, column_key(name), column_key) > 0) return column_key(name);
  }
  return "";
}

bool has_all(const std::vector<std::string>& header, const std::vector<std::string>& required) {
  return std::ranges::none_of(
      required, [&](const std::string& names) { return key_in(header, names).empty(); });
}

/// The first name of each, for a message.
std::vector<std::string> usual_names(std::vector<std::string> columns) {
  for (std::string& names : columns) names = names.substr(0, names.find('|'));
  return columns;
}

bool looks_like_number(const std::string& cell) {
  return cell.find_first_of("0123456789") != std::string::npos &&
         cell.find_first_not_of("0123456789+-.,eE\xe2\x88\x92") == std::string::npos;
}

bool is_row_of_numbers(const std::vector<std::string>& cells) {
  const auto is_value = [](const std::string& cell) {
    return cell.empty() || lower_case(cell) == "nan" || looks_like_number(cell);
  };
  return cells.size() >= 2 && looks_like_number(cells[0]) && std::ranges::all_of(cells, is_value);
}

bool has_numbers(const std::string& line, std::ptrdiff_t count) {
  return std::ranges::any_of(separators, [&](char separator) {
    std::vector<std::string> cells;
    csv_splitter(separator).split(line, cells);
    return std::ranges::count_if(cells, looks_like_number) >= count;
  });
}

/// What spreadsheets call the row that adds up the others. The last is Japanese.
bool names_a_total(const std::string& cell) {
  constexpr std::array words{"total",      "totals", "subtotal",
                             "grandtotal", "sum",    "\xe5\x90\x88\xe8\xa8\x88"};
  if (looks_like_number(cell)) return false;
  return std::ranges::count(words, column_key(cell.substr(0, cell.find(':')))) > 0;
}

}  // namespace

csv_reader::csv_reader(host& io, const std::string& path, const std::vector<std::string>& required,
                       const std::vector<std::string>& unnamed, bool given)
    : host_(io), lines_(io, path) {
  find_header(required, unnamed, given);
  splitter_ = std::make_unique<csv_splitter>(separator_);
  mark_ = decimal_mark(separator_);
  for (const std::string& name : required) required_.push_back(column(name));
}

csv_reader::~csv_reader() = default;

/// Commas come after the separators that decimal commas go with.
bool csv_reader::take_as_first_row(const std::string& line, const std::vector<std::string>& names) {
  for (const char separator : {';', '\t', '|', ',', ' '}) {
    separator_ = separator;
    std::vector<std::string> cells = cells_of(line);
    if (separator == ' ') std::erase(cells, "");
    if (!is_row_of_numbers(cells)) continue;
    header_ = names;
    const bool trailing_separator = cells.back().empty() && !cells[cells.size() - 2].empty();
    header_.resize(cells.size() - (trailing_separator && cells.size() > 2 ? 1 : 0));
    has_header_ = false;
    first_row_ = line;
    line_ = lines_.number();
    return true;
  }
  return false;
}

/// A title has spaces too, so only the numbers under such a header show that it is one.
bool csv_reader::take_spaced_header(const std::string& above, const std::string& line,
                                    const std::vector<std::string>& required) {
  std::vector<std::string> names;
  std::vector<std::string> cells;
  csv_splitter(' ').split(above.substr(above.starts_with('#') ? 1 : 0), names);
  csv_splitter(' ').split(line, cells);
  std::erase(names, "");
  std::erase(cells, "");
  if (names.size() != cells.size() || !is_row_of_numbers(cells) || cells[0].ends_with(',') ||
      !has_all(names, required)) {
    return false;
  }
  header_ = std::move(names);
  separator_ = ' ';
  header_in_comment_ = above.starts_with('#');
  first_row_ = line;
  line_ = lines_.number();
  return true;
}

bool csv_reader::next_line(std::string& line) {
  if (!peeked_line_) return lines_.next(line);
  line = *std::exchange(peeked_line_, std::nullopt);
  return true;
}

bool csv_reader::header_follows(const std::vector<std::string>& required) {
  std::string line;
  if (!lines_.next(line)) return false;
  peeked_line_ = line;
  return std::ranges::any_of(separators, [&](char separator) {
    std::vector<std::string> names;
    csv_splitter(separator).split(line, names);
    return has_all(names, required);
  });
}

/// Takes the line if it lacks fewer of the required columns than any before.
void csv_reader::try_as_header(const std::string& line, const std::vector<std::string>& required,
                               std::vector<std::string>& fewest_missing) {
  for (const char separator : separators) {
    std::vector<std::string> names;
    csv_splitter(separator).split(line, names);
    std::vector<std::string> missing = required;
    std::erase_if(missing, [&](const std::string& name) { return !key_in(names, name).empty(); });
    if (missing.size() >= fewest_missing.size()) continue;
    fewest_missing = std::move(missing);
    header_ = std::move(names);
    separator_ = separator;
    line_ = lines_.number();
  }
}

void csv_reader::find_header(const std::vector<std::string>& required,
                             const std::vector<std::string>& unnamed, bool given) {
  bool first = !unnamed.empty();
  std::vector<std::string> fewest_missing = required;
  std::vector<std::size_t> rows_above;
  const auto warn_of_rows_above = [&] {
    for (const std::size_t row : rows_above) warn_skipped(row, "numbers above the header");
  };
  std::string above;
  for (std::string line; lines_.number() <= most_title_lines && next_line(line);) {
    const bool may_name = !given || !above.starts_with('#');
    if (may_name && take_spaced_header(above, line, required)) return warn_of_rows_above();
    if (!line.empty()) above = line;
    if (first && take_as_first_row(line, unnamed)) {
      if (given || !header_follows(required)) return;
      rows_above.push_back(line_);
      has_header_ = true;
      first_row_.reset();
      first = false;
      continue;
    }
    first =
        first && (line.starts_with('#') || line.find_first_not_of(" \t,;") == std::string::npos);
    try_as_header(line, required, fewest_missing);
    if (fewest_missing.empty()) return warn_of_rows_above();
    if (has_numbers(line, std::max<std::ptrdiff_t>(std::ssize(required), 2)))
      rows_above.push_back(lines_.number());
  }
  if (line_ > 0) {
    fail(fmt::format("the header has no column {}", fmt::join(usual_names(fewest_missing), ", ")));
  }
  throw std::runtime_error(
      fmt::format("{}: {}; expected a header with the columns {}", lines_.name(),
                  lines_.number() == 0 ? "it is empty" : "no line names a column",
                  fmt::join(usual_names(required), ",")));
}

std::optional<std::size_t> csv_reader::find(const std::string& name) const {
  const std::string key = key_in(header_, name);
  if (key.empty()) return std::nullopt;
  const auto count = std::ranges::count(header_, key, column_key);
  if (count > 1)
    fail(fmt::format("{} columns are named {}", count,
                     name.find('|') == std::string::npos ? name : key));
  return std::ranges::find(header_, key, column_key) - header_.begin();
}

std::size_t csv_reader::column(const std::string& name) const {
  if (const auto found = find(name)) return *found;
  fail((has_header_ ? "the header has no column " : "no column is named ") +
       usual_names({name})[0]);
}

/// Of one line alone.
std::vector<std::string> csv_reader::cells_of(const std::string& line) const {
  std::vector<std::string> cells;
  csv_splitter(separator_).split(line, cells);
  for (std::string& each : cells) trim_cell(each);
  return cells;
}

/// Most required cells are numbers; or all are there, and one is a number.
bool csv_reader::looks_like_row(const std::vector<std::string>& cells) const {
  const auto is_there = [&](std::size_t at) { return at < cells.size() && !cells[at].empty(); };
  const auto numbers = std::ranges::count_if(
      required_, [&](std::size_t at) { return is_there(at) && looks_like_number(cells[at]); });
  return 2 * numbers > std::ssize(required_) ||
         (numbers > 0 && std::ranges::all_of(required_, is_there));
}

bool csv_reader::is_comment(const std::string& line) {
  if (line != "#" && !line.starts_with("# ")) return false;
  if (!looks_like_row(cells_of(line))) return true;
  if (std::ranges::count(required_, 0) == 0) return false;  // The # is part of a label.
  warn_skipped(line_, "a row that starts with #");
  return true;
}

/// Of the row that starts with this line.
void csv_reader::read_cells(std::string line) {
  int whole_rows = 0;
  const auto count_whole_row = [&](std::string text) {
    std::erase(text, '"');
    if (looks_like_row(cells_of(text)) && ++whole_rows > 1) {
      fail(fmt::format("a quote joins this row to that of line {}", lines_.number()));
    }
  };
  for (std::size_t size = 0; !splitter_->split(line, cells_); size += line.size() + 1) {
    const std::string before = line;
    if (size > line_reader::longest_line || !next_line(line)) fail("a quote is never closed");
    if (size == 0) count_whole_row(before);
    count_whole_row(line);
  }
  for (std::string& each : cells_) trim_cell(each);
  // Spaces in a row align the columns, unless they stand round a cell that is missing.
  if (separator_ == ' ' &&
      std::ssize(cells_) - std::ranges::count(cells_, "") >= std::ssize(header_))
    std::erase(cells_, "");
  while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
}

void csv_reader::warn_skipped(std::size_t line, const std::string& what) {
  if (++skipped_ > most_warnings) return;
  host_.warning(fmt::format("{}:{}: skipped {}", lines_.name(), line, what));
}

bool csv_reader::next() {
  cells_.clear();
  for (std::string line; cells_.empty();) {
    if (first_row_) {
      line = *std::exchange(first_row_, std::nullopt);
    } else if (next_line(line)) {
      line_ = lines_.number();
    } else {
      warn_at_end();
      return false;
    }
    if (is_comment(line)) continue;
    read_cells(line);
    const auto label = std::ranges::find_if(cells_, &std::string::size);
    if (label != cells_.end() && names_a_total(*label)) {
      warn_skipped(line_, "the row " + in_quotes(*label));
      cells_.clear();
    }
  }
  if (cells_.size() > header_.size()) {
    fail(fmt::format("the row has {} cells but the {} has {}{}", cells_.size(),
                     has_header_ ? "header" : "first row", header_.size(),
                     separator_ == ',' ? "; decimal commas need quotes or semicolons" : ""));
  }
  cells_.resize(header_.size());
  return true;
}

void csv_reader::warn_at_end() {
  if (skipped_ > most_warnings) {
    host_.warning(fmt::format("{}: skipped {} rows in all", lines_.name(), skipped_));
  }
  if (mark_.doubtful().empty()) return;
  host_.warning(
      fmt::format("{}: {} is ambiguous, and was read as a fraction; if its mark groups thousands, "
                  "save numbers without it",
                  lines_.name(), in_quotes(mark_.doubtful())));
}

std::string csv_reader::plain_number(std::size_t column) {
  if (text(column).empty()) fail_at(column, "the cell is empty");
  return mark_.plain(text(column), column);
}

double csv_reader::number(std::size_t column) try {
  return parse_number(plain_number(column));
} catch (const std::invalid_argument& error) {
  fail_at(column, error.what());
}

std::int64_t csv_reader::integer(std::size_t column) try {
  return parse_integer<std::int64_t>(plain_number(column));
} catch (const std::invalid_argument& error) {
  fail_at(column, error.what());
}

void csv_reader::fail(const std::string& cause) const {
  throw std::runtime_error(fmt::format("{}:{}: {}", lines_.name(), line_, cause));
}

void csv_reader::fail_at(std::size_t column, const std::string& cause) const {
  fail(fmt::format("column {}: {}", in_quotes(header_.at(column)), cause));
}

}  // namespace tickarc::frontend
