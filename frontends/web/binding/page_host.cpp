#include "web/binding/page_host.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <system_error>
#include <utility>
#include <variant>

#include "common/text.hpp"
#include "common/weapons/japanese.hpp"

namespace tickarc::web {
namespace {

using nlohmann::json;

/// Without "." and "..". The top folder is empty.
std::string plain_path(const std::string& path) {
  const std::string plain = std::filesystem::path(path).lexically_normal().generic_string();
  return plain == "." ? "" : plain;
}

json range_json(const std::optional<std::array<double, 2>>& range) {
  return range ? json(*range) : json();
}

json cell_json(const frontend::cell& one) {
  if (one.is_text) return one.text;
  if (const auto* whole = std::get_if<std::int64_t>(&one.number)) return *whole;
  if (const auto* real = std::get_if<double>(&one.number)) return *real;
  if (const auto* single = std::get_if<float>(&one.number)) return frontend::as_printed(*single);
  return nullptr;
}

json series_json(const frontend::series& line) {
  // In the order of frontend::mark.
  constexpr std::array styles{"line", "dashed", "points", "line_and_points", "outline", "filled"};
  return {{"label", line.label},
          {"points", line.points},
          {"style", styles.at(static_cast<std::size_t>(line.style))},
          {"colour", line.colour ? json(*line.colour) : json()}};
}

json heat_json(const frontend::heat_map& heat) {
  return {{"label", heat.label},
          {"x", heat.x},
          {"y", heat.y},
          {"values", heat.values},
          {"range", range_json(heat.range)},
          {"diverging", heat.diverging}};
}

json panel_json(const frontend::panel& axes) {
  json lines = json::array();
  for (const frontend::series& line : axes.lines) lines.push_back(series_json(line));
  return {{"title", axes.title},
          {"xLabel", axes.x_label},
          {"yLabel", axes.y_label},
          {"lines", std::move(lines)},
          {"xRange", range_json(axes.x_range)},
          {"yRange", range_json(axes.y_range)},
          {"equalAxes", axes.equal_axes},
          {"heat", axes.heat ? heat_json(*axes.heat) : json()},
          {"xNames", axes.x_names},
          {"yNames", axes.y_names}};
}

}  // namespace

page_host::page_host(file_map files, step_observer on_step)
    : files_(std::move(files)), on_step_(std::move(on_step)) {
  for (const char* key : {"columns", "rows", "notes", "warnings", "panels"}) {
    answer_[key] = json::array();
  }
  answer_["japanese"] = json::object();
}

std::istream& page_host::standard_input() {
  throw std::invalid_argument("'-' is not the name of a file here");
}

std::unique_ptr<std::istream> page_host::open(const std::string& path) {
  const auto found = files_.find(plain_path(path));
  if (found == files_.end()) {
    throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory), path);
  }
  return std::make_unique<std::istringstream>(found->second);
}

frontend::path_kind page_host::kind_of(const std::string& path) {
  if (files_.contains(plain_path(path))) return frontend::path_kind::file;
  return list(path).empty() ? frontend::path_kind::missing : frontend::path_kind::folder;
}

std::vector<std::string> page_host::list(const std::string& folder) {
  std::string prefix = plain_path(folder);
  if (!prefix.empty() && !prefix.ends_with('/')) prefix += '/';
  std::vector<std::string> entries;
  for (const auto& file : files_) {
    if (!file.first.starts_with(prefix)) continue;
    std::string entry = file.first.substr(0, file.first.find('/', prefix.size()));
    if (entries.empty() || entries.back() != entry) entries.push_back(std::move(entry));
  }
  return entries;
}

void page_host::columns(const std::vector<frontend::column>& names) {
  for (const frontend::column& one : names) {
    answer_["columns"].push_back(
        {{"name", one.name}, {"unit", one.unit}, {"rounding", one.rounding}});
  }
}

void page_host::row(const std::vector<frontend::cell>& cells) {
  json& added = answer_["rows"].emplace_back(json::array());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    added.push_back(cell_json(cells[i]));
    const auto& name = answer_["columns"].at(i).at("name").get_ref<const std::string&>();
    if (name == "scene") translate(cells[i].text);
    if (name != "modes") continue;
    std::istringstream modes(cells[i].text);
    for (std::string mode; modes >> mode;) translate(mode);
  }
}

void page_host::translate(const std::string& english) {
  json& known = answer_["japanese"][english];
  if (known.is_null()) known = frontend::in_japanese(english);
}

void page_host::note(const std::string& remark) { answer_["notes"].push_back(remark); }

void page_host::warning(const std::string& message) { answer_["warnings"].push_back(message); }

void page_host::draw(const frontend::plot& figure) {
  for (const frontend::panel& axes : figure.panels) answer_["panels"].push_back(panel_json(axes));
}

void page_host::progress(const std::string& /*task*/, std::size_t done, std::size_t total) {
  on_step_(done, total);
}

}  // namespace tickarc::web
