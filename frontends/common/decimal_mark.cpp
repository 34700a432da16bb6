#include "common/decimal_mark.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include "common/text.hpp"

namespace tickarc::frontend {
namespace {

std::string_view without_sign(std::string_view number) {
  return number.substr((std::min)(number.find_first_not_of("+-"), number.size()));
}

/// As 1,234 does, and 0,123 and 1,23 do not.
bool may_group_thousands(std::string_view number) {
  number = without_sign(number);
  const std::size_t mark = number.find_first_of(".,");
  return mark >= 1 && mark <= 3 && number.size() == mark + 4 && number[0] != '0' &&
         number.find_first_of("eE") == std::string_view::npos;
}

/// A program that writes 5 for a whole number would not write 1.250 for a fraction, though a person
/// may type it, with the file's `usual` mark. And 990 lies beside 1,001 far more often than
/// beside 1.001.
bool suggest_thousands(std::string_view whole, std::string_view ambiguous, bool usual) {
  if (whole.empty() || ambiguous.empty() || (usual && without_sign(whole).size() < 3)) return false;
  return ambiguous.ends_with('0') ||
         (without_sign(whole).size() == 3 && without_sign(ambiguous).size() == 5);
}

[[noreturn]] void refuse(const std::string& number, const std::string& why) {
  throw std::invalid_argument(
      fmt::format("{} {}; save numbers without thousands separators", in_quotes(number), why));
}

}  // namespace

std::string decimal_mark::plain(const std::string& cell, std::size_t column) {
  std::string number = cell;
  replace_all(number, minus_sign, "-");
  if (number.find_first_not_of("0123456789+-.,eE") != std::string::npos) return number;

  const std::size_t at = number.find_first_of(".,");
  if (at != std::string::npos) {
    const char mark = number[at];
    if (number.find_first_of(".,", at + 1) != std::string::npos) {
      refuse(cell, "is not a plain number");
    }
    if (mark_ != 0 && mark != mark_) {
      refuse(cell, fmt::format("follows numbers whose decimal mark is '{}'", mark_));
    }
    mark_ = mark;
    is_certain_ = is_certain_ || !may_group_thousands(number) || (mark == '.' && separator_ == ',');
    if (!is_certain_ && mark == ',' && separator_ != ';') {
      refuse(cell, "is ambiguous: it may have a decimal comma or a thousands comma");
    }
    number[at] = '.';
  }
  if (is_certain_) {
    doubtful_.clear();
    return number;
  }

  evidence& seen = columns_[column];
  (at == std::string::npos ? seen.whole : seen.ambiguous) = cell;
  if (at != std::string::npos && doubtful_.empty()) doubtful_ = cell;
  if (suggest_thousands(seen.whole, seen.ambiguous, (mark_ == ',') == (separator_ == ';'))) {
    refuse(seen.ambiguous,
           fmt::format("is ambiguous beside {}: '{}' may mark decimals or thousands",
                       in_quotes(seen.whole), mark_));
  }
  return number;
}

}  // namespace tickarc::frontend
