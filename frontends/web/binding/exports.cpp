// The request layer as C functions of JSON text, for src/engine/module.ts. A text that is returned
// lives until the next call.

#include <algorithm>
#include <cstddef>
#include <exception>
#include <new>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <utility>

#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/games/splatoon3/skill.hpp>
#include <tickarc/games/splatoon3/versions.hpp>

#include "common/request.hpp"
#include "web/binding/page_host.hpp"
#include "web/binding/subcommands.hpp"

namespace tickarc::web {
namespace {

using nlohmann::json;

page_host::file_map waiting_files;

void run_request(const frontend::request& asked, frontend::host& io) {
  const frontend::definitions all = page_subcommands();
  const auto found = std::ranges::find_if(
      all, [&](const auto& each) { return each.action && each.info.name == asked.subcommand; });
  if (found == all.end()) throw std::invalid_argument("the page lacks " + asked.subcommand);
  found->run(asked, io);
}

/// A file's bytes may reach a message, and need not be UTF-8.
const char* as_text(const json& value) {
  static std::string text;
  text = value.dump(-1, ' ', false, json::error_handler_t::replace);
  return text.c_str();
}

json options_json(const frontend::subcommand_info& sub) {
  json all = json::object();
  for (const frontend::option_info& one : sub.options) {
    all[one.name] = {{"default", one.default_value}, {"choices", one.choices}};
  }
  return all;
}

json skills_json() {
  json all = json::array();
  for (const splatoon3::skill& one : splatoon3::skills) {
    all.push_back({{"name", one.name},
                   {"aimError", one.aim_error.degrees()},
                   {"reaction", one.reaction},
                   {"leadDelay", one.lead_delay}});
  }
  return all;
}

}  // namespace

extern "C" {

/// `Catalogue` in src/engine/types.ts.
const char* tickarc_catalogue() {
  json subcommands;
  for (const frontend::definition& sub : page_subcommands()) {
    subcommands[sub.info.name] = options_json(sub.info);
  }
  return as_text({{"release", TICKARC_VERSION},
                  {"gameVersions", splatoon3::game_versions},
                  {"unitsPerLine", splatoon3::units_per_line},
                  {"skills", skills_json()},
                  {"subcommands", std::move(subcommands)}});
}

/// Where to put the bytes of a file that the next request may read.
char* tickarc_add_file(const char* path, std::size_t size) {
  std::string& bytes = waiting_files[path];
  bytes.resize(size);
  return bytes.data();
}

/// Takes {subcommand, options}. Gives an `Answer`, or {error}.
const char* tickarc_run(const char* request, void (*on_step)(std::size_t, std::size_t)) try {
  page_host host(std::exchange(waiting_files, {}), on_step);
  const std::string text = request;  // For another type, the parser would be compiled again.
  const json given = json::parse(text);
  frontend::request asked;
  given.at("subcommand").get_to(asked.subcommand);
  given.at("options").get_to(asked.options);
  run_request(asked, host);
  return as_text(host.answer());
} catch (const std::bad_alloc&) {
  return R"({"error": "this needs more memory than the browser gives"})";
} catch (const std::exception& error) {
  return as_text({{"error", error.what()}});
}

}  // extern "C"

}  // namespace tickarc::web
