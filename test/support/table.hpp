#pragma once

#include <boost/tokenizer.hpp>
#include <filesystem>
#include <fstream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace tickarc::test {

/// One row of a reference table, by column name.
struct row {
  std::map<std::string, std::string> cells;
  [[nodiscard]] const std::string& text(const std::string& column) const {
    return cells.at(column);
  }
  [[nodiscard]] double number(const std::string& column) const { return std::stod(text(column)); }
};

inline std::filesystem::path data_path(const std::string& name) {
  return std::filesystem::path(TICKARC_DATA_DIR) / name;
}

inline std::vector<row> parse_table(std::istream& file) {
  std::vector<std::string> header;
  std::vector<row> rows;
  for (std::string line; std::getline(file, line);) {
    if (line.ends_with('\r')) line.pop_back();
    const boost::tokenizer<boost::escaped_list_separator<char>> cells(line);
    if (header.empty()) {
      header.assign(cells.begin(), cells.end());
      continue;
    }
    row& next = rows.emplace_back();
    for (const std::string& cell : cells) next.cells[header.at(next.cells.size())] = cell;
  }
  return rows;
}

/// A CSV file of the reference data. Only for cases tagged [data].
inline std::vector<row> read_table(const std::string& name) {
  std::ifstream file(data_path(name));
  std::vector<row> rows = parse_table(file);
  if (rows.empty()) throw std::runtime_error("no rows in " + name);
  return rows;
}

}  // namespace tickarc::test
