#include "common/weapons/distances.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <tickarc/core/check.hpp>

#include "common/text.hpp"

namespace tickarc::frontend {

std::vector<double> parse_numbers(const std::string& text, char separator) {
  std::vector<double> numbers;
  for (const std::string& part : split(text, separator)) numbers.push_back(parse_number(part));
  return numbers;
}

std::vector<double> parse_values(const std::string& text, const char* what, double low,
                                 double high) {
  std::vector<double> values;
  for (const std::string& part :
       split(text.substr(0, text.size() - (text.ends_with(',') ? 1 : 0)), ',')) {
    std::vector<double> range = parse_numbers(part, ':');
    if (range.size() == 1) range = {range[0], range[0], 1};
    if (range.size() != 3) {
      throw std::invalid_argument(in_quotes(part) + " is not a number or FROM:TO:STEP");
    }
    detail::require_between(what, range[0], low, high);
    detail::require_between("TO", range[1], range[0], high);
    detail::require_positive("STEP", range[2]);
    const double count = std::floor((range[1] - range[0]) / range[2] + 1e-9) + 1;
    if (const double all = count + static_cast<double>(values.size()); all > most_values) {
      throw std::invalid_argument(
          fmt::format("{} makes {:.10g} rows; the limit is {}", in_quotes(text), all, most_values));
    }
    values.push_back(range[0]);
    for (int i = 1; i < count; ++i) {
      // Rounded, so that steps of 0.1 give 0.3 and not 0.30000000000000004, and 0 and not 5e-17.
      const double next = range[0] + i * range[2];
      const bool zero = std::abs(next) < 1e-9 * range[2];
      values.push_back(zero ? 0 : (std::min)(parse_number(fmt::format("{:.14g}", next)), high));
    }
  }
  return values;
}

std::vector<double> parse_distances(const std::string& text) {
  return parse_values(text, "a distance", 0, 1e6);
}

}  // namespace tickarc::frontend
