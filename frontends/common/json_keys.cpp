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

class key_checker final : public nlohmann::json_sax<nlohmann::json> {
 public:
  std::vector<std::string> faults;

  bool start_object(std::size_t) override {
    open_.emplace_back();
    return true;
  }
  bool end_object() override {
    open_.pop_back();
    return true;
  }
  bool key(string_t& name) override {
    open_.back().latest = name;
    const auto [first, is_new] = open_.back().spellings.emplace(lower_case(name), name);
    if (is_new) return true;
    const std::string owner =
        open_.size() > 1 ? " in " + in_quotes(open_[open_.size() - 2].latest) : "";
    faults.push_back(
        first->second == name
            ? fmt::format("the key {} is repeated{}; the last counts", in_quotes(name), owner)
            : fmt::format("the key {} is repeated{} as {}; only one counts",
                          in_quotes(first->second), owner, in_quotes(name)));
    return faults.size() < most_key_warnings;
  }

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }
  bool start_array(std::size_t) override { return true; }
  bool end_array() override { return true; }
  bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception&) override {
    faults.clear();
    return false;
  }

 private:
  struct object {
    std::map<std::string, std::string> spellings;
    std::string latest;
  };
  std::vector<object> open_;
};

}  // namespace

std::unique_ptr<std::istream> warn_of_repeated_keys(host& io, std::istream& file,
                                                    const std::string& name, std::size_t largest) {
  const std::string text = detail::read_up_to(file, largest);
  key_checker keys;
  nlohmann::json::sax_parse(text, &keys, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  for (const std::string& fault : keys.faults) io.warning(fmt::format("{}: {}", name, fault));
  return std::make_unique<std::istringstream>(text);
}

}  // namespace tickarc::frontend
