#pragma once

#include <cstddef>
#include <map>
#include <string>

namespace tickarc::frontend {

/// U+2212, which a number may have for "-".
inline constexpr const char* minus_sign = "\xe2\x88\x92";

/// Learns from a table's numbers whether its decimal mark is a point or a comma. Either may also
/// group thousands, so 1.250 alone does not tell; 0.125, 1.25 and 1250.000 do. It never reads
/// ahead.
class decimal_mark {
 public:
  /// `separator` is what stands between the table's cells.
  explicit decimal_mark(char separator = ',') : separator_(separator) {}

  /// The cell as C writes numbers. Throws std::invalid_argument for one with both marks, with the
  /// other mark than those before, or that its column suggests is grouped in thousands.
  std::string plain(const std::string& cell, std::size_t column);

  /// A number that was taken for a fraction, while none has shown that it is. Usually empty.
  [[nodiscard]] const std::string& doubtful() const { return doubtful_; }

 private:
  /// The latest cells of a column, of each kind.
  struct evidence {
    std::string whole;
    std::string ambiguous;
  };

  char separator_;
  char mark_ = 0;
  bool is_certain_ = false;
  std::string doubtful_;
  std::map<std::size_t, evidence> columns_;
};

}  // namespace tickarc::frontend
