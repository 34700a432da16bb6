#pragma once

#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tickarc::test {

/// Runs the triggers of a CNS controller in float32. Like the engine, it evaluates both sides of
/// && and || and every argument of ifelse. It throws on a division by zero and on unknown text.
class cns_machine {
 public:
  std::array<float, 40> fvars{};
  /// Triggers by their full text, such as "Root, Vel X".
  std::map<std::string, float, std::less<>> triggers;

  /// False if a trigger failed, in which case those after it did not run.
  bool run(const std::string& controller) {
    std::istringstream lines(controller);
    for (std::string line; std::getline(lines, line);) {
      if (!line.starts_with("trigger")) continue;
      rest_ = std::string_view(line).substr(line.find('=') + 1);
      const float holds = binary(0);
      if (!rest_.empty()) fail();
      if (holds == 0) return false;
    }
    return true;
  }

 private:
  [[noreturn]] void fail() const { throw std::runtime_error("cannot read: " + std::string(rest_)); }

  bool take(std::string_view token) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  float until(std::string_view end) {
    const float value = binary(0);
    if (!take(end)) fail();
    return value;
  }

  static float apply(std::string_view name, float a, float b) {
    if (name == "/" && b == 0) throw std::runtime_error("division by zero");
    switch (name.front()) {
      case '+':
        return a + b;
      case '-':
        return a - b;
      case '*':
        return a * b;
      case '/':
        return a / b;
      default:
        return compare(name, a, b) ? 1 : 0;
    }
  }

  static bool compare(std::string_view name, float a, float b) {
    if (name == "||") return a != 0 || b != 0;
    if (name == "&&") return a != 0 && b != 0;
    if (name == ">=") return a >= b;
    if (name == "=") return a == b;
    return name == ">" ? a > b : a < b;
  }

  float binary(std::size_t level) {
    static constexpr std::array<std::array<std::string_view, 3>, 6> levels{
        {{"||"}, {"&&"}, {"="}, {">=", ">", "<"}, {"+", "-"}, {"*", "/"}}};
    if (level == levels.size()) return operand();
    float value = binary(level + 1);
    for (bool more = true; more;) {
      more = false;
      for (const std::string_view name : levels.at(level)) {
        if (name.empty() || !take(name)) continue;
        value = apply(name, value, binary(level + 1));
        more = true;
      }
    }
    return value;
  }

  float operand() {
    if (take("-")) return -operand();
    if (take("(")) return until(")");
    if (take("abs(")) return std::abs(until(")"));
    if (take("ifelse(")) {
      const std::array parts{until(","), until(","), until(")")};
      return parts[0] != 0 ? parts[1] : parts[2];
    }
    if (take("fvar(")) {
      float& variable = fvars.at(static_cast<std::size_t>(until(")")));
      if (take(":=")) variable = binary(0);
      return variable;
    }
    const std::size_t digits = rest_.find_first_not_of("0123456789.");
    if (digits != 0) {
      const std::string number(rest_.substr(0, digits));
      take(number);
      return std::stof(number);
    }
    for (const auto& [name, value] : triggers) {
      if (take(name)) return value;
    }
    fail();
  }

  std::string_view rest_;
};

}  // namespace tickarc::test
