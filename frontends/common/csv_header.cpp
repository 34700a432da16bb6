#include "common/csv_header.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <utility>

#include "common/csv_cells.hpp"
#include "common/text.hpp"

namespace tickarc::frontend {
namespace {

using strings = std::vector<std::string>;

constexpr std::size_t most_title_lines = 1000;
constexpr std::array separators{',', ';', '\t', '|'};

/// Those of `required` that are not among the names.
strings missing_from(const strings& names, const strings& required) {
  strings missing;
  for (const std::string& choices : required) {
    if (key_in(names, choices).empty()) missing.push_back(choices);
  }
  return missing;
}

strings words_of(const std::string& line) {
  strings words = cells_of(line, ' ');
  std::erase(words, "");
  return words;
}

bool is_row_of_numbers(const strings& cells) {
  return cells.size() >= 2 && looks_like_number(cells[0]) &&
         std::ranges::all_of(cells, [](const std::string& cell) {
           return is_missing(cell) || looks_like_number(cell);
         });
}

bool has_numbers(const std::string& line, std::ptrdiff_t count) {
  return std::ranges::any_of(separators, [&](char separator) {
    return std::ranges::count_if(cells_of(line, separator), looks_like_number) >= count;
  });
}

/// The header that a row of numbers implies. Commas come after the separators that decimal commas
/// go with.
std::optional<csv_header> implied_by(const std::string& line, strings names) {
  for (const char separator : {';', '\t', '|', ',', ' '}) {
    const strings cells = separator == ' ' ? words_of(line) : cells_of(line, separator);
    if (!is_row_of_numbers(cells)) continue;
    const bool trailing_separator = cells.back().empty() && !cells[cells.size() - 2].empty();
    names.resize(cells.size() - (trailing_separator && cells.size() > 2 ? 1 : 0));
    return csv_header{std::move(names), separator, csv_header::source::none};
  }
  return std::nullopt;
}

/// A title has spaces too, so only the numbers under such a header show that it is one.
std::optional<csv_header> spaced_header(const std::string& above, const std::string& line,
                                        const wanted_columns& wanted) {
  const bool commented = above.starts_with('#');
  if (commented && wanted.given) return std::nullopt;
  strings names = words_of(above.substr(commented ? 1 : 0));
  const strings cells = words_of(line);
  if (names.size() != cells.size() || !is_row_of_numbers(cells) || cells[0].ends_with(',') ||
      !missing_from(names, wanted.required).empty()) {
    return std::nullopt;
  }
  return csv_header{std::move(names), ' ',
                    commented ? csv_header::source::comment : csv_header::source::line};
}

/// The line as a header, cut by the separator that leaves it lacking the fewest columns.
csv_header best_reading(const std::string& line, const strings& required) {
  const char separator = std::ranges::min(separators, {}, [&](char each) {
    return missing_from(cells_of(line, each), required).size();
  });
  return {cells_of(line, separator), separator};
}

bool header_follows(line_reader& lines, const strings& required) {
  std::string line;
  if (!lines.next(line)) return false;
  lines.put_back(line);
  return missing_from(best_reading(line, required).names, required).empty();
}

/// The line that came nearest to being the header, for a message.
struct near_miss {
  strings missing;
  std::size_t line = 0;

  [[nodiscard]] std::string complaint(const line_reader& lines) const {
    strings names(missing.size());
    std::ranges::transform(missing, names.begin(), usual_name);
    if (line > 0) {
      const strings others = split(missing.front(), '|');
      return fmt::format(
          "{}:{}: the header has no column {}{}", lines.name(), line, fmt::join(names, ", "),
          others.size() == 1 ? ""
                             : fmt::format("; {} may also be named {}", names.front(),
                                           fmt::join(others.begin() + 1, others.end(), ", ")));
    }
    return fmt::format("{}: {}; expected a header with the columns {}", lines.name(),
                       lines.number() == 0 ? "it is empty" : "no line names a column",
                       fmt::join(names, ","));
  }
};

}  // namespace

csv_header find_header(line_reader& lines, const wanted_columns& wanted) {
  const strings& required = wanted.required;
  near_miss nearest{missing_from({}, required)};
  std::vector<std::size_t> rows_above;
  const auto here = [&](csv_header header) {
    header.line = lines.number();
    header.rows_above = rows_above;
    return header;
  };
  // Only comments and empty rows may stand above a table that has no header.
  bool may_start = !wanted.unnamed.empty();
  std::string above;
  for (std::string line; lines.number() <= most_title_lines && lines.next(line);) {
    std::optional<csv_header> shown = spaced_header(above, line, wanted);
    if (!shown && may_start) {
      shown = implied_by(line, wanted.unnamed);
      if (shown && !wanted.given && header_follows(lines, required)) shown.reset();
    }
    if (shown) {
      csv_header header = here(*shown);
      lines.put_back(line);
      return header;
    }
    const csv_header named = best_reading(line, required);
    const strings missing = missing_from(named.names, required);
    if (missing.empty()) return here(named);
    if (missing.size() < nearest.missing.size()) nearest = {missing, lines.number()};
    if (is_row_of_numbers(words_of(line)) ||
        has_numbers(line, std::max<std::ptrdiff_t>(std::ssize(required), 2))) {
      rows_above.push_back(lines.number());
    }
    if (!line.empty()) above = line;
    may_start = may_start &&
                (line.starts_with('#') || line.find_first_not_of(" \t,;") == std::string::npos);
  }
  throw std::runtime_error(nearest.complaint(lines));
}

std::string key_in(const std::vector<std::string>& names, const std::string& choices) {
  for (const std::string& name : split(choices, '|')) {
    if (std::ranges::count(names, column_key(name), column_key) > 0) return column_key(name);
  }
  return "";
}

std::string usual_name(const std::string& choices) { return choices.substr(0, choices.find('|')); }

}  // namespace tickarc::frontend
