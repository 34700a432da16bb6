#pragma once

#include <concepts>
#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tickarc/core/check.hpp>

#include "common/given_options.hpp"
#include "common/request.hpp"
#include "common/text.hpp"

// How subcommands declare themselves. Front ends see the result through request.hpp.
namespace tickarc::frontend {

/// A subcommand, bound to the variables that its action reads. It serves one run.
struct definition {
  subcommand_info info;
  /// For each option, what stores a value of it. A flag's is called with no text.
  std::vector<std::function<void(const std::string&)>> setters;
  std::function<void(host&)> action;
  /// Where to list what was given, if the action wants that.
  given_options* given = nullptr;

  /// As frontend::run().
  void run(const request& asked, host& io) const;
};

/// A deque, so that handles outlive growth.
using definitions = std::deque<definition>;

/// A handle to one option or positional argument.
class option {
 public:
  option(definition& owner, std::size_t index) : owner_(&owner), index_(index) {}

  option& required();
  option& excludes(option other);
  option& needs(option other);
  /// For a number: both ends are allowed.
  option& between(double low, double high);
  /// What help calls the value, such as "FROM:TO:STEP".
  option& value_name(const std::string& name);
  option& kind(option_kind what);

 private:
  friend class command;
  [[nodiscard]] option_info& info() const { return owner_->info.options[index_]; }

  definition* owner_;
  std::size_t index_;
};

/// A handle to a subcommand, or to the root of them all. A name is "--option" or "POSITIONAL".
/// Variables must live as long as the action does; what they hold beforehand is the default.
class command {
 public:
  /// The root, which takes only subcommands.
  explicit command(definitions& all) : all_(&all) {}

  /// `example` is a whole command line.
  command subcommand(const std::string& name, const std::string& summary,
                     const std::string& example);

  /// Says what this subcommand does. It reports bad input by throwing any std::exception.
  void action(std::function<void(host&)> run);

  /// Fills `given` before the action runs.
  void list_given(given_options& given) { own_->given = &given; }

  /// An option that `parse` reads. The message of what it throws follows the option's name.
  option add_parsed(const std::string& name, std::function<void(const std::string&)> parse,
                    const std::string& help, const std::string& shown_default = "");

  /// T is std::string, double or an integer.
  template <class T>
  option add(const std::string& name, T& variable, const std::string& help) {
    if constexpr (std::same_as<T, std::string>) {
      return add_value<T>(name, variable, help, variable);
    } else {
      return add_value<T>(name, variable, help, detail::show(static_cast<double>(variable)));
    }
  }
  template <class T>
  option add(const std::string& name, std::optional<T>& variable, const std::string& help) {
    return add_value<T>(name, variable, help, "");
  }
  option add(const std::string& name, std::vector<std::string>& list, const std::string& help);
  option flag(const std::string& name, bool& variable, const std::string& help);

  /// One of a few words, in any letter case. `variable` gets the word as `words` spells it.
  option choice(const std::string& name, std::string& variable,
                const std::vector<std::string>& words, const std::string& help);

  /// `--plot`. If it is `wanted`, the action ends with host::draw().
  option plot_option(bool& wanted);

 private:
  template <class T, class Variable>
  option add_value(const std::string& name, Variable& variable, const std::string& help,
                   const std::string& shown_default) {
    const auto parse = [&variable](const std::string& text) {
      if constexpr (std::integral<T>) {
        variable = parse_integer<T>(text);
      } else if constexpr (std::floating_point<T>) {
        variable = parse_number(text);
      } else {
        variable = text;
      }
    };
    option added = add_parsed(name, parse, help, shown_default);
    if constexpr (std::floating_point<T>) added.kind(option_kind::number);
    if constexpr (std::integral<T>) added.kind(option_kind::integer);
    return added;
  }

  definitions* all_;
  definition* own_ = nullptr;
};

}  // namespace tickarc::frontend
