#include <tickarc/aim/intercept.hpp>
#include <tickarc/aim/range.hpp>
#include <tickarc/combat/scene_file.hpp>

#include "python/bindings/bindings.hpp"

namespace tickarc::python {
namespace {

/// From a scene's text that has only "shot" and "floor". A fuse ends the flight.
dynamic_shot shot_of(const std::string& text) {
  namespace format = detail::scene_format;
  const nlohmann::json document = format::parse_json(text);
  const format::node root = format::read_root(document);
  const auto made = format::read_attack(root.at("shot"), format::read_floor(root));
  dynamic_shot fired = made.shot;
  if (made.blast.fuse) {
    fired.max_frames = (std::min)(detail::frames_allowed(fired), *made.blast.fuse);
    fired.max_frames_binds = true;
  }
  return fired;
}

auto values_of(const intercept& one) {
  return std::tuple{one.pitch().degrees(),     one.yaw().degrees(), one.speed(), one.time(),
                    triple_of(one.position()), one.miss()};
}

auto values_of(const intercepts& all) {
  std::vector<decltype(values_of(all.nearest()))> hits;
  for (const intercept& one : all) hits.push_back(values_of(one));
  return std::tuple{hits, all.complete(), static_cast<int>(all.obstacle()),
                    values_of(all.nearest())};
}

/// For the speed if `max_speed` is given, and otherwise for the pitch.
auto solve_launch(const std::string& text, const triple& point,
                  const std::optional<triple>& velocity,
                  const std::optional<std::vector<triple>>& path, std::optional<double> max_speed) {
  const dynamic_shot fired = shot_of(text);
  const auto solve = [&](const auto& goal) {
    return values_of(max_speed ? solve_speed(fired, goal, *max_speed) : solve_aim(fired, goal));
  };
  const sphere start{vector_of(point), 0};
  if (velocity) {
    detail::require_coordinates("velocity", vector_of(*velocity));
    return solve(moving{start, steady_path{vector_of(*velocity)}});
  }
  if (!path) return solve(start.center);
  listed_path listed;
  for (const triple& position : *path) {
    detail::require_coordinates("path", listed.positions.emplace_back(vector_of(position)));
  }
  return solve(moving{start, listed});
}

/// The distance, the pitch, and whether the library's own frame limit holds the distance back.
std::optional<std::tuple<double, double, bool>> range_of(const std::string& text, double height) {
  const dynamic_shot fired = shot_of(text);
  const auto found = max_range(fired, height);
  if (!found) return std::nullopt;
  return std::tuple{found->distance, found->pitch.degrees(), max_range_is_cut_short(fired, height)};
}

}  // namespace

void bind_aiming(nb::module_& core) {
  const nb::call_guard<gil_released> released;
  core.def("solve_launch", solve_launch, nb::arg("scene"), nb::arg("point"),
           nb::arg("velocity").none(), nb::arg("path").none(), nb::arg("max_speed").none(),
           released);
  core.def("max_range", range_of, released);
}

}  // namespace tickarc::python
