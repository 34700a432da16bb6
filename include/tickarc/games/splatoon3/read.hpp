#pragma once

// Opt-in: needs nlohmann/json.

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <functional>
#include <istream>
#include <memory>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <tickarc/core/file.hpp>
#include <tickarc/games/splatoon3/detail/classify.hpp>
#include <tickarc/games/splatoon3/detail/other_formats.hpp>
#include <tickarc/games/splatoon3/weapon.hpp>

namespace tickarc::detail::weapons {

inline constexpr std::size_t largest_file = 1 << 20;
inline constexpr std::size_t most_parents = 16;

[[noreturn]] inline void reject_file(const std::string& file, const std::string& cause) {
  throw std::invalid_argument(file + ": " + cause);
}

inline nlohmann::json parse_file(std::istream& stream, const std::string& file) {
  const std::string text = read_up_to(stream, largest_file);
  if (text.size() > largest_file) reject_file(file, "larger than the limit of 1 MiB");
  if (text.empty()) reject_file(file, "is empty or cannot be read");
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    reject_file(file, "is in UTF-16; save it as JSON in UTF-8");
  try {
    return nlohmann::json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause = error.what();
    reject_file(file, "not complete, valid JSON in UTF-8:" +
                          shortened(cause.substr(cause.find(']') + 1), 200));
  }
}

/// The member with this name in any letter case, which must have this type. Null if absent.
inline const nlohmann::json* member(const nlohmann::json& object, const std::string& name,
                                    const nlohmann::json& like, const std::string& file) {
  for (auto item = object.begin(); object.is_object() && item != object.end(); ++item) {
    if (lower_case(item.key()) != lower_case(name)) continue;
    if (item->type() == like.type()) return &*item;
    reject_file(file, name + " must be a JSON " + like.type_name() + ", but is a JSON " +
                          item->type_name());
  }
  return nullptr;
}

/// Enters a file's values under their whole paths.
class json_flattener {
 public:
  json_flattener(parameter_set& values, std::string file, splatoon3::value_source source)
      : values_(&values), file_(std::move(file)), source_(source) {}

  void add(const std::string& path, const nlohmann::json& value) {
    // No path that the model reads is near this long, which also bounds the depth.
    if (path.size() > 200) return;
    // A child's list replaces its parent's whole.
    if (value.is_array() && values_->find(path) != nullptr) return;
    if (++count_ > most_values) reject_file(file_, "has more than the limit of 100,000 values");
    parameter_set::entry made;
    made.given.key = path;
    made.given.source = source_;
    if (value.is_number()) made.given.value = value.get<double>();
    if (value.is_boolean()) made.given.value = value.get<bool>() ? 1 : 0;
    made.file = file_;
    made.type = value.type_name();
    if (value.is_string()) made.text = value.get<std::string>();
    // An empty type leaves it to the parent.
    if (value.is_string() && made.text.empty() && lower_case(path).ends_with("$type")) return;
    values_->add(std::move(made));
    if (!value.is_structured()) return;
    std::size_t index = 0;
    for (auto item = value.begin(); item != value.end(); ++item) {
      add(value.is_array() ? path + '[' + std::to_string(index++) + ']' : path + '.' + item.key(),
          *item);
    }
  }

 private:
  static constexpr std::size_t most_values = 100'000;

  parameter_set* values_;
  std::string file_;
  splatoon3::value_source source_;
  std::size_t count_ = 0;
};

/// Returns the file's $parent, or nothing.
inline std::string add_file(parameter_set& values, std::istream& stream, const std::string& file,
                            splatoon3::value_source source) {
  const nlohmann::json root = parse_file(stream, file);
  const nlohmann::json object = nlohmann::json::object();
  const auto text = [&](const nlohmann::json* owner, const std::string& name) {
    const nlohmann::json* found = owner != nullptr ? member(*owner, name, "", file) : nullptr;
    return found != nullptr ? found->get<std::string>() : "";
  };
  const nlohmann::json* blocks = member(root, "GameParameters", object, file);
  if (blocks == nullptr && source == splatoon3::value_source::file &&
      text(&root, "$parent").empty()) {
    reject_file(file, describe_other_format(root));
  }
  if (blocks == nullptr) return text(&root, "$parent");

  json_flattener flat(values, file, source);
  for (auto block = blocks->begin(); block != blocks->end(); ++block) {
    if (!block->is_object()) {
      reject_file(file, shortened(block.key(), 100) + " must be a JSON object, but is a JSON " +
                            block->type_name());
    }
    flat.add(block.key(), *block);
  }
  return text(&root, "$parent");
}

/// "WeaponSpinnerStandard.game__GameParameterTable.json" gives "SpinnerStandard".
inline std::string id_of(const std::filesystem::path& file) {
  std::string id = file.stem().string();
  id = id.substr(0, id.find(".game__"));
  const std::string_view prefix = "Weapon";
  return id.starts_with(prefix) && id != prefix ? id.substr(prefix.size()) : id;
}

}  // namespace tickarc::detail::weapons

namespace tickarc::splatoon3 {

/// Reads one of the game's parameter files from a stream. `path` names the weapon and the file in
/// messages, and a `$parent` is looked for beside it. A value comes from the file, else from its
/// nearest parent, else from the game's default. Any fault throws std::invalid_argument, naming
/// the file and the line or key. A file may have 1 MiB and a chain of 16 parents.
/// `open_parent` supplies a parent from wherever the files are kept, or null if there is none.
inline weapon read_weapon(
    std::istream& stream, const std::filesystem::path& path,
    const std::function<std::unique_ptr<std::istream>(const std::filesystem::path&)>& open_parent) {
  namespace impl = detail::weapons;
  impl::description result{.id = impl::id_of(path), .origin = path.string()};
  std::string parent = impl::add_file(result.values, stream, result.origin, value_source::file);

  std::string child = result.origin;
  for (std::set<std::string> seen; !parent.empty();) {
    // Only the base name counts, so a file cannot reach outside its own folder.
    std::string name = parent.substr(parent.find_last_of("/\\:") + 1, 255);
    if (name.ends_with(".gyml")) name.replace(name.size() - 4, 4, "json");
    if (!seen.insert(name).second) impl::reject_file(child, "$parent " + name + " is circular");
    if (seen.size() > impl::most_parents) impl::reject_file(child, "more than 16 $parent files");

    const std::filesystem::path next = path.parent_path() / name;
    const std::unique_ptr<std::istream> file = open_parent(next);
    if (!file)
      impl::reject_file(child, "its $parent is missing: there is no file " + next.string());
    child = next.string();
    parent = impl::add_file(result.values, *file, child, value_source::parent);
  }
  impl::classify(result);
  return weapon(std::move(result));
}

/// The same, with parents on the disk.
inline weapon read_weapon(std::istream& stream, const std::filesystem::path& path) {
  return read_weapon(stream, path, [](const std::filesystem::path& parent) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(parent, ignored)
               ? std::make_unique<std::ifstream>(parent, std::ios::binary)
               : nullptr;
  });
}

/// The same from a file.
inline weapon read_weapon(const std::filesystem::path& path) {
  std::ifstream file = detail::open_file(path, "parameter file");
  return read_weapon(file, path);
}

}  // namespace tickarc::splatoon3
