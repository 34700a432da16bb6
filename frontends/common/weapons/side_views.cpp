#include "common/weapons/side_views.hpp"

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <limits>
#include <variant>
#include <vector>

#include <tickarc/flight/trace.hpp>

namespace tickarc::frontend {
namespace {

/// From the side, and grown by `margin`.
template <class Shape>
std::vector<std::array<double, 2>> outline(const Shape& body, double margin) {
  const double own = std::same_as<Shape, cylinder> ? 0 : body.radius;
  std::vector<std::array<double, 2>> points;
  for (const double way : {1, -1}) {
    for (int step = -18; step <= 18; ++step) {
      const double turn = degrees(5 * step).radians();
      const double middle = way * (step > 0 ? 1 : -1) > 0 ? body.height - own : own;
      points.push_back(
          {body.base.y + way * (body.radius - own + (own + margin) * std::cos(turn)),
           (std::max)(body.base.z + middle + way * (own + margin) * std::sin(turn), 0.0)});
    }
  }
  points.push_back(points.front());
  return points;
}

/// How a target that starts at `middle` has moved, in a side view, when a path is nearest to it.
vec3 shift_when_met(const std::vector<trace_point>& flown, const splatoon3::jump_path& moves,
                    const vec3& middle) {
  constexpr int steps = 32;
  vec3 shift{};
  double nearest = std::numeric_limits<double>::infinity();
  for (std::size_t i = 1; i < flown.size(); ++i) {
    const trace_point& from = flown[i - 1];
    const trace_point& to = flown[i];
    const auto frame = static_cast<int>(from.frame);
    for (int step = 0; step <= steps; ++step) {
      const double share = 1.0 * step / steps;
      const double late = std::lerp(from.frame, to.frame, share) - frame;
      const vec3 at = middle + moves(frame) + (moves(frame + 1) - moves(frame)) * late;
      const vec3 seen{0, std::hypot(at.x, at.y), at.z};
      const double gap = std::hypot(seen.y - std::lerp(from.forward, to.forward, share),
                                    seen.z - std::lerp(from.position.z, to.position.z, share));
      if (gap >= nearest) continue;
      nearest = gap;
      shift = seen - middle;
    }
  }
  return shift;
}

}  // namespace

splatoon3::projectile_path leading_path(const splatoon3::engagement& player,
                                        const aim_solution& aim) {
  return (std::ranges::max)(player.paths(aim), {}, &splatoon3::projectile_path::leads);
}

void add_target(panel& figure, const splatoon3::engagement& player, const aim_solution& aim,
                double distance) {
  const splatoon3::projectile_path lead = leading_path(player, aim);
  const splatoon3::jump_path moves =
      detail::weapons::engagement_access::prepared(player).setting.path;
  auto target = player.target(distance);
  std::visit([&](auto& body) { body.base += shift_when_met(lead.points, moves, aim_point(body)); },
             target);
  const bool first = std::ranges::count(figure.lines, mark::outline, &series::style) == 0;
  const auto add = [&](const char* label, double margin, mark style) {
    const auto grown = [&](const auto& body) { return outline(body, margin); };
    figure.lines.push_back({first ? label : "", std::visit(grown, target), style, black});
  };
  add("target", 0, mark::outline);
  add("within the projectile's radius", lead.radius, mark::dashed);
}

void add_side_views(panel& figure, const splatoon3::engagement& player, const aim_solution& aim,
                    const std::string& label) {
  const auto paths = player.paths(aim);
  const auto drawn = std::ranges::count(figure.lines, mark::line_and_points, &series::style);
  // A lone attack tells its projectiles apart. Of several attacks, each has one colour.
  const bool apart = label.empty() && paths.size() > 1;
  series others{
      apart ? "other projectiles" : "", {}, mark::line, apart ? sky : static_cast<int>(drawn)};
  series lead{
      apart ? "leading projectile" : label, {}, mark::line_and_points, static_cast<int>(drawn)};
  for (const splatoon3::projectile_path& path : paths) {
    auto& points = (path.leads ? lead : others).points;
    for (const trace_point& at : path.points) points.push_back({at.forward, at.position.z});
    points.push_back({no_point, no_point});
  }
  figure.lines.insert(figure.lines.end(), {others, lead});
}

std::vector<series> fan_of_shots(const splatoon3::engagement& player, const aim_solution& aim) {
  const auto aimed = player.shot(aim);
  const auto side_view = [](const auto& fired, series line) {
    for (const trace_point& at : trace(fired)) line.points.push_back({at.forward, at.position.z});
    return line;
  };
  std::vector<series> lines;
  const bool spreads = aimed.pitch_spread.extent > angle{} || aimed.speed_spread.extent > 0;
  for (const double pitch_share : {0.05, 0.25, 0.5, 0.75, 0.95}) {
    for (const double speed_share : {0.05, 0.5, 0.95}) {
      if (!spreads) break;
      auto fired = aimed;
      fired.pitch = std::clamp(aimed.pitch + aimed.pitch_spread.quantile(pitch_share), degrees(-90),
                               degrees(90));
      fired.speed *= 1 + aimed.speed_spread.quantile(speed_share);
      const char* label = lines.empty() ? "5th to 95th percentiles of pitch and speed" : "";
      lines.push_back(side_view(fired, {.label = label, .colour = sky}));
    }
  }
  lines.push_back(side_view(aimed, {"without spread", {}, mark::line_and_points, red}));
  return lines;
}

}  // namespace tickarc::frontend
