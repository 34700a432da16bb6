#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <vector>

#include "scene_file/support.hpp"

namespace tickarc::test {
namespace {

nlohmann::json scene_schema() {
  return nlohmann::json::parse(text_of(source_path("schema/scene-1.schema.json")));
}

/// What the schema says of the value at a place in a file.
nlohmann::json rule_at(const nlohmann::json& schema, const nlohmann::json::json_pointer& place) {
  if (place.empty()) return schema;
  const nlohmann::json owner = rule_at(schema, place.parent_pointer());
  nlohmann::json rule =
      owner.contains("items") ? owner.at("items") : owner.at("properties").at(place.back());
  if (!rule.contains("$ref")) return rule;
  return schema.at(nlohmann::json::json_pointer(rule.at("$ref").get<std::string>().substr(1)));
}

}  // namespace

TEST_CASE("the schema has the reader's keys and words") {
  namespace format = detail::scene_format;
  const nlohmann::json schema = scene_schema();
  nlohmann::json kinds = schema["$defs"];
  kinds["scene"] = schema;
  for (const auto& [kind, keys] : format::known_keys()) {
    const nlohmann::json& described = kinds.at(std::string(kind)).at("properties");
    CHECK(described.size() == keys.size());
    for (const std::string_view key : keys) CHECK(described.contains(std::string(key)));
  }
  const auto words = [&](const char* kind, const char* key) {
    return kinds.at(kind).at("properties").at(key).at("enum").get<std::vector<std::string>>();
  };
  CHECK(std::ranges::equal(words("scene", "axes"), format::axes_names));
  CHECK(std::ranges::equal(words("cone", "fill"), format::fill_names));
  CHECK(std::ranges::equal(words("shot", "combine"), format::combination_names));
  CHECK(std::ranges::equal(words("flight", "order"), format::order_names));
}

TEST_CASE("the schema refuses a huge number wherever the reader does") {
  const nlohmann::json schema = scene_schema();
  const nlohmann::json whole = nlohmann::json::parse(every_key());
  const nlohmann::json leaves = whole.flatten();
  for (const auto& leaf : leaves.items()) {
    const nlohmann::json::json_pointer place(leaf.key());
    // How long a box may be depends on how it is turned.
    const bool box_size = leaf.key().find("/size/") != std::string::npos;
    if (!leaf.value().is_number() || place.back() == "tickarc_scene" || box_size) continue;
    const nlohmann::json rule = rule_at(schema, place);
    for (const double huge : {-2e9, 2e9}) {
      nlohmann::json changed = whole;
      changed[place] = huge;
      const bool allowed = huge >= rule.value("minimum", -HUGE_VAL) &&
                           huge > rule.value("exclusiveMinimum", -HUGE_VAL) &&
                           huge <= rule.value("maximum", HUGE_VAL);
      const std::string fault = fault_in(changed.dump());
      INFO(place.to_string() << " = " << huge << ": " << fault);
      CHECK(allowed == (fault == "accepted"));
    }
  }
}

}  // namespace tickarc::test
