#pragma once

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "cli/process.hpp"
#include "support/table.hpp"

// Runs the command, for a test whose CMakeLists.txt calls tickarc_runs_command.
namespace tickarc::test {

/// A line split at its spaces, and then `more`.
inline std::vector<std::string> words(const std::string& line,
                                      const std::vector<std::string>& more = {}) {
  std::vector<std::string> all;
  std::istringstream text(line);
  for (std::string word; text >> word;) all.push_back(word);
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

/// {status, out, err}.
inline cli::process_result run(std::vector<std::string> arguments, const std::string& input = "") {
  arguments.insert(arguments.begin(), TICKARC_COMMAND);
  auto result = cli::run_process(std::move(arguments), input);
  if (!result) throw std::runtime_error(TICKARC_COMMAND " has not been built");
  return *std::move(result);
}

/// Runs a shell script, in which "$0" is the command and "$1" is `argument`.
inline cli::process_result in_shell(const std::string& script, const std::string& argument = "") {
  return cli::run_process({"sh", "-c", script, TICKARC_COMMAND, argument}, "").value();
}

/// The rows that it prints with `--format csv`. Throws if it fails.
inline std::vector<row> run_csv(std::vector<std::string> arguments, const std::string& input = "") {
  arguments.insert(arguments.end(), {"--format", "csv"});
  const cli::process_result result = run(std::move(arguments), input);
  if (result.status != 0) throw std::runtime_error("the command failed: " + result.err);
  std::istringstream text(result.out);
  return parse_table(text);
}

/// The message with which it refuses. Throws unless that is one line, with a status of 1 to 125.
inline std::string refusal(std::vector<std::string> arguments, const std::string& input = "") {
  const cli::process_result result = run(std::move(arguments), input);
  if (result.status < 1 || result.status > 125 || std::ranges::count(result.err, '\n') != 1) {
    throw std::runtime_error("not a refusal: status " + std::to_string(result.status) + ", " +
                             result.err);
  }
  return result.err;
}

}  // namespace tickarc::test
