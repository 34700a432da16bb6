#include "cli/table_writer.hpp"

#include <csv.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "cli/console.hpp"
#include "common/text.hpp"

namespace tickarc::cli {
namespace {

using frontend::cell;
using frontend::column;
using frontend::one_line;

constexpr std::size_t most_held_rows = 5000;

std::string json_text(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string csv_text(std::string text) {
  // A file's name need not be UTF-8.
  if (std::ranges::any_of(text, [](unsigned char c) { return c >= 0x80; }))
    text = nlohmann::json::parse(json_text(text));
  // A spreadsheet would run a cell that starts like this as a formula.
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, 1, '\'');
  if (text.find_first_of(",;\t\"\r\n") == std::string::npos) return text;
  std::string field(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(field.data(), field.size(), text.data(), text.size());
  return field;
}

struct cell_writer {
  output_format format;
  const column& heading;

  std::string operator()(std::monostate) const {
    if (format == output_format::table) return "-";
    return format == output_format::json ? "null" : "";
  }
  std::string operator()(std::int64_t number) const { return std::to_string(number); }
  std::string operator()(std::floating_point auto number) const {
    if (number == 0) number = 0;  // not -0
    if (format != output_format::table) return fmt::format("{}", number);
    return fmt::format(fmt::runtime("{:" + heading.rounding + "}"), number);
  }
  std::string operator()(const std::string& text) const {
    if (format == output_format::table) return one_line(text);
    return format == output_format::json ? json_text(text) : csv_text(text);
  }
};

/// Terminal columns, two for a Japanese character. fmt knows, but only tells by how it pads.
std::size_t display_width(const std::string& text) {
  return 2 * text.size() - fmt::format("{:{}}", text, text.size()).size();
}

}  // namespace

table_writer::table_writer(output_format format, std::vector<column> columns)
    : format_(format), columns_(std::move(columns)), holds_text_(columns_.size()) {}

void table_writer::begin() {
  std::vector<std::string> names;
  std::vector<std::string> units;
  for (const column& each : columns_) {
    names.push_back(cell_writer{format_, each}(each.name));
    units.push_back(each.unit.empty() ? "" : "(" + each.unit + ")");
  }
  if (format_ == output_format::csv) {
    print(fmt::format("{}\n", fmt::join(names, ",")));
  } else if (format_ == output_format::json) {
    json_keys_ = std::move(names);
    print("[");
  } else {
    held_.push_back(std::move(names));
    if (std::ranges::any_of(units, &std::string::size)) held_.push_back(std::move(units));
  }
}

void table_writer::row(const std::vector<cell>& cells) {
  std::vector<std::string> texts(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const cell_writer write{format_, columns_[i]};
    texts[i] = cells[i].is_text ? write(cells[i].text) : std::visit(write, cells[i].number);
    if (widths_.empty() && cells[i].is_text) holds_text_[i] = true;
  }
  if (rows_++ == 0) begin();

  if (format_ == output_format::csv) {
    print(fmt::format("{}\n", fmt::join(texts, ",")));
  } else if (format_ == output_format::json) {
    for (std::size_t i = 0; i < texts.size(); ++i) texts[i] = json_keys_[i] + ": " + texts[i];
    print(fmt::format("{}\n  {{{}}}", rows_ == 1 ? "" : ",", fmt::join(texts, ", ")));
  } else {
    held_.push_back(std::move(texts));
    if (rows_ >= most_held_rows) release_held_rows();
  }
}

void table_writer::note(const std::string& text) { notes_.push_back(text); }

void table_writer::finish() {
  if (rows_ == 0) begin();
  if (format_ == output_format::json) print("\n]\n");
  if (format_ != output_format::table) {
    for (const std::string& text : notes_) report("note: " + text);
    return;
  }
  release_held_rows();
  if (!notes_.empty()) print("\n");
  for (const std::string& text : notes_) print(one_line(text) + "\n");
}

void table_writer::release_held_rows() {
  widths_.resize(columns_.size());
  for (const auto& texts : held_) {
    for (std::size_t i = 0; i < texts.size(); ++i) {
      widths_[i] = (std::max)(widths_[i], display_width(texts[i]));
    }
  }
  for (const auto& texts : held_) print_aligned(texts);
  held_.clear();
}

void table_writer::print_aligned(const std::vector<std::string>& texts) const {
  std::string line;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    line +=
        fmt::format(fmt::runtime(holds_text_[i] ? "{:<{}}  " : "{:>{}}  "), texts[i], widths_[i]);
  }
  line.erase(line.find_last_not_of(' ') + 1);
  print(line + "\n");
}

}  // namespace tickarc::cli
