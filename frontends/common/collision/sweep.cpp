#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/collision/rules.hpp"
#include "common/csv_reader.hpp"
#include "common/groups.hpp"
#include "common/table.hpp"

namespace tickarc::frontend {
namespace {

struct sweep_options {
  std::string path;
  std::string rule = "continuous";
};

void run_sweep(const sweep_options& options, host& io) {
  const std::vector<std::string> names{
      "x0",    "y0",    "z0",         "x1",         "y1",        "z1", "sphere_radius",
      "cyl_x", "cyl_y", "cyl_base_z", "cyl_radius", "cyl_height"};
  constexpr std::array features{"side", "top", "bottom", "rim"};
  const auto rule = find_rule<cylinder>(options.rule);
  csv_reader in(io, options.path, {.required = names});
  std::array<std::size_t, 12> columns{};
  std::ranges::transform(names, columns.begin(), [&](const auto& name) { return in.column(name); });

  table out(io, {{.name = "hit", .is_yes_no = true},
                 {"t", "frames", ".6f"},
                 {"feature"},
                 {"normal_x", "", ".4f"},
                 {"normal_y", "", ".4f"},
                 {"normal_z", "", ".4f"}});
  while (in.next()) {
    std::array<double, 12> v{};
    std::ranges::transform(columns, v.begin(), [&](std::size_t at) { return in.number(at); });
    std::optional<contact> hit;
    try {
      hit = sweep(moving_sphere({v[0], v[1], v[2]}, {v[3], v[4], v[5]}, v[6]),
                  cylinder{{v[7], v[8], v[9]}, v[10], v[11]}, rule);
    } catch (const std::invalid_argument& error) {
      in.fail(error.what());
    }
    if (hit) {
      const auto [x, y, z] = hit->normal;
      out.row({true, hit->fraction, features.at(static_cast<std::size_t>(hit->feature)), x, y, z});
    } else {
      out.row({false, {}, {}, {}, {}, {}});
    }
  }
}

}  // namespace

void add_collision_commands(command app) {
  const auto options = std::make_shared<sweep_options>();
  command sweeps =
      app.subcommand("sweep", "First contact of moving spheres with upright cylinders, one a row",
                     "tickarc sweep shots.csv --rule certified --format csv");
  sweeps
      .add("FILE", options->path,
           "CSV with the columns x0,y0,z0,x1,y1,z1,sphere_radius,cyl_x,cyl_y,cyl_base_z,"
           "cyl_radius,cyl_height; - is standard input")
      .required();
  add_rule_option(sweeps, options->rule);
  sweeps.action([options](host& io) { run_sweep(*options, io); });
}

}  // namespace tickarc::frontend
