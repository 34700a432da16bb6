#include "common/json_keys.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>

#include "common/text.hpp"

namespace tickarc::frontend {
namespace {

constexpr std::size_t most_key_warnings = 10;

/// Empty if the text is not JSON.
std::vector<std::string> repeated_keys(const std::string& text) {
  using event = nlohmann::json::parse_event_t;
  struct object {
    std::map<std::string, std::string> spellings;
    std::string latest;
  };
  std::vector<object> open;
  std::vector<std::string> faults;
  const auto meet_key = [&](const std::string& name) {
    open.back().latest = name;
    const auto [first, is_new] = open.back().spellings.emplace(lower_case(name), name);
    if (is_new || faults.size() == most_key_warnings) return;
    const std::string owner =
        open.size() > 1 ? " in " + in_quotes(open[open.size() - 2].latest) : "";
    faults.push_back(
        first->second == name
            ? fmt::format("the key {} is repeated{}; the last counts", in_quotes(name), owner)
            : fmt::format("the key {} is repeated{} as {}; only one counts",
                          in_quotes(first->second), owner, in_quotes(name)));
  };
  const auto watch = [&](int /*depth*/, event met, const nlohmann::json& value) {
    if (met == event::object_start) open.emplace_back();
    if (met == event::object_end) open.pop_back();
    if (met == event::key) meet_key(value.get<std::string>());
    // What is finished is dropped, since after each object the parser scans all that it has kept.
    return met == event::object_start || met == event::array_start || met == event::key;
  };
  const nlohmann::json rest =
      nlohmann::json::parse(text, watch, /*allow_exceptions=*/false, /*ignore_comments=*/true);
  if (rest.is_discarded()) faults.clear();
  return faults;
}

}  // namespace

std::unique_ptr<std::istream> warn_of_repeated_keys(host& io, std::istream& file,
                                                    const std::string& name, std::size_t largest) {
  const std::string text = detail::read_up_to(file, largest);
  for (const std::string& fault : repeated_keys(text)) {
    io.warning(fmt::format("{}: {}", name, fault));
  }
  return std::make_unique<std::istringstream>(text);
}

}  // namespace tickarc::frontend
