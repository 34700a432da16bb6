#include "common/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <cctype>
#include <cstdlib>

namespace tickarc::frontend {

std::string one_line(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
  return text;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  boost::algorithm::replace_all(text, from, to);
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  boost::algorithm::split(parts, text, [=](char c) { return c == separator; });
  return parts;
}

std::string in_quotes(std::string_view text) {
  return fmt::format("'{}'", one_line(shortened(text)));
}

double parse_number(const std::string& text) {
  char* stop = nullptr;
  const double value = std::strtod(text.c_str(), &stop);
  const bool hexadecimal = text.find_first_of("xX") != std::string::npos;
  if (text.empty() || stop != text.c_str() + text.size() || hexadecimal) {
    throw std::invalid_argument(in_quotes(text) + " is not a number");
  }
  if (!std::isfinite(value)) throw std::invalid_argument(in_quotes(text) + " is not finite");
  return value;
}

double as_printed(float value) { return parse_number(fmt::format("{}", value)); }

std::string parse_choice(const std::string& text, const std::vector<std::string>& words) {
  std::string wanted = lower_case(text);
  std::ranges::replace(wanted, '_', '-');
  const auto word = std::ranges::find(words, wanted, lower_case);
  if (word != words.end()) return *word;
  throw std::invalid_argument(
      fmt::format("{} is not one of {}", in_quotes(text), fmt::join(words, ", ")));
}

}  // namespace tickarc::frontend
