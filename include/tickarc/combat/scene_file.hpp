#pragma once

// Opt-in: needs nlohmann/json. docs/scene-file.md describes the format.

#include <filesystem>
#include <fstream>
#include <istream>
#include <stdexcept>
#include <string>

#include <tickarc/combat/detail/scene_reader.hpp>
#include <tickarc/combat/detail/scene_writer.hpp>
#include <tickarc/core/file.hpp>

namespace tickarc {

/// What a scene file holds, in the library's axes.
struct scene_file {
  projectile_attack<dynamic_shot> attack{};  ///< The file's `shot` and `floor`.
  tickarc::scene scene{};                    ///< Its `target` and `cover`.
  std::string description{};
};

/// Reads a scene from its text, which is UTF-8 and at most 16 MiB. Any fault throws
/// std::invalid_argument, naming the key's path and the cause.
[[nodiscard]] inline scene_file parse_scene(const std::string& text) {
  namespace format = detail::scene_format;
  if (text.size() > format::largest_file) format::reject_at("", "larger than the limit of 16 MiB");
  if (text.empty()) format::reject_at("", "is empty or cannot be read");
  const nlohmann::json document = format::parse_json(text);
  const format::node root = format::read_root(document);
  scene_file file{format::read_attack(root.at("shot"), format::read_floor(root)),
                  format::read_target(root.at("target"))};
  if (const auto cover = root.find("cover")) {
    file.scene.cover = cover->list(format::read_cover, detail::shape_limit);
  }
  root.get("description", file.description);
  return file;
}

/// The same from a stream. Messages begin with `name`.
[[nodiscard]] inline scene_file read_scene(std::istream& stream, const std::string& name) {
  const std::string text = detail::read_up_to(stream, detail::scene_format::largest_file);
  return detail::checked_in([&] { return name; }, [&] { return parse_scene(text); });
}

/// The same from a file.
[[nodiscard]] inline scene_file read_scene(const std::filesystem::path& path) {
  std::ifstream file = detail::open_file(path, "scene file");
  return read_scene(file, path.string());
}

/// The text of a file that reads back as this scene, with every digit kept. An upright capsule or
/// cylinder is written by the ends of its axis. Throws std::invalid_argument for a scene that the
/// reader would refuse, and for a shape or a path of your own.
[[nodiscard]] inline std::string format_scene(const scene_file& file) {
  namespace format = detail::scene_format;
  // JSON has null in place of NaN, and that would read back as no floor.
  detail::require_coordinate("floor", file.attack.shot.floor);
  format::document root{{"tickarc_scene", format::version}};
  if (!file.description.empty()) root["description"] = file.description;
  format::put(root, "floor", file.attack.shot.floor);
  if (file.attack.shot.floor == no_floor) root["floor"] = nullptr;
  root["shot"] = format::written_attack(file.attack);
  root["target"] = format::written_target(file.scene);
  format::put_list(root, "cover", format::objects("cover", file.scene.cover, format::fill_cover));
  try {
    std::string text = format::laid_out(root) + "\n";
    static_cast<void>(parse_scene(text));
    return text;
  } catch (const nlohmann::json::type_error&) {
    throw std::invalid_argument("a part's name or the description is not UTF-8");
  }
}

}  // namespace tickarc
