#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include <tickarc/games/splatoon3/detail/mode.hpp>
#include <tickarc/games/splatoon3/detail/names.hpp>
#include <tickarc/games/splatoon3/detail/parameter_set.hpp>
#include <tickarc/games/splatoon3/detail/table.hpp>

namespace tickarc::detail::weapons {

inline description built_in(std::string_view name, std::string_view version) {
  using enum splatoon3::weapon_class;
  if (version != "11.2.0" && version != "v11.2.0") {
    throw std::invalid_argument("version must be 11.2.0, which is built in, but is '" +
                                std::string(version) + "'; read its parameter files instead");
  }
  const std::string_view id = find_names(name).id;
  description result{.id = std::string(id),
                     .origin = "built-in " + std::string(id),
                     .kind = id.starts_with("Blaster")    ? blaster
                             : id.starts_with("Maneuver") ? dualies
                             : id.starts_with("Spinner")  ? splatling
                                                          : shooter};
  for (const auto& [columns, rows] : table_11_2_0()) {
    for (const section::row& row : rows) {
      for (std::size_t i = 0; row.id == id && i < columns.size(); ++i) {
        if (row.values.at(i) == omitted) continue;
        const std::size_t dot = columns[i].find('.');
        result.values.add(block_name(columns[i].substr(0, dot), row.variant),
                          columns[i].substr(dot + 1),
                          {.value = row.values.at(i), .file = result.origin});
      }
    }
  }
  return result;
}

}  // namespace tickarc::detail::weapons
