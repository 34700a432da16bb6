#pragma once

#include <algorithm>
#include <cstddef>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tickarc/core/text.hpp>

// Text in, a JSON document out, with the faults that a parser lets through or cannot place.
namespace tickarc::detail::scene_format {

/// A scene is seven levels deep.
inline constexpr std::size_t deepest_nesting = 16;

/// A path is written as "target.parts[2].box". The whole document's is empty.
inline std::string member_path(const std::string& owner, std::string_view key) {
  return (owner.empty() ? owner : owner + ".") + shortened(key);
}

[[noreturn]] inline void reject_at(const std::string& path, const std::string& cause) {
  throw std::invalid_argument(path.empty() ? cause : path + ": " + cause);
}

/// Throws at the first repeated key, deep nesting or fault of syntax, naming the path to it.
class syntax_checker final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit syntax_checker(std::string_view text) : text_(text) {}

  bool null() override { return end_value(); }
  bool boolean(bool /*value*/) override { return end_value(); }
  bool number_integer(number_integer_t /*value*/) override { return end_value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return end_value(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
    return end_value();
  }
  bool string(string_t& /*value*/) override { return end_value(); }
  bool binary(binary_t& /*value*/) override { return end_value(); }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    open_.back().key = name;
    if (!open_.back().keys.insert(name).second) reject_at(path(), "duplicate key");
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The parser gives up on the first or second letter of such a word.
    const std::string_view here =
        text_.substr((std::min)(position < 2 ? 0 : position - 2, text_.size()), 4);
    for (const std::string_view word : {"NaN", "nan", "Inf", "inf"}) {
      if (here.find(word) == std::string_view::npos) continue;
      reject_at(path(), "a number must be finite, not NaN or Infinity");
    }
    const std::string_view cause = error.what();
    reject_at(path(), "not complete, valid JSON in UTF-8:" +
                          shortened(cause.substr(cause.find(']') + 1), 200));
  }

 private:
  struct level {
    bool is_list;
    std::size_t index = 0;
    std::optional<std::string> key{};  ///< Whose value is being read.
    std::set<std::string> keys{};
  };

  [[nodiscard]] std::string path() const {
    std::string joined;
    for (const level& each : open_) {
      if (each.is_list) joined.append("[").append(std::to_string(each.index)).append("]");
      if (each.key) joined = member_path(joined, *each.key);
    }
    return joined;
  }

  bool open(bool is_list) {
    if (open_.size() == deepest_nesting) {
      reject_at(path(),
                "nested deeper than the limit of " + std::to_string(deepest_nesting) + " levels");
    }
    open_.push_back({is_list});
    return true;
  }

  bool close() {
    open_.pop_back();
    return end_value();
  }

  bool end_value() {
    if (open_.empty()) return true;
    ++open_.back().index;
    open_.back().key.reset();
    return true;
  }

  std::string_view text_;
  std::vector<level> open_;
};

/// Comments and a byte-order mark are allowed.
inline nlohmann::json parse_json(const std::string& text) {
  // The parser would take a zero byte for the end.
  if (text.find('\0') != std::string::npos) {
    reject_at("", "has a zero byte, as UTF-16 does; save it as JSON in UTF-8");
  }
  syntax_checker checker(text);
  nlohmann::json::sax_parse(text, &checker, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  return nlohmann::json::parse(text, nullptr, true, /*ignore_comments=*/true);
}

}  // namespace tickarc::detail::scene_format
