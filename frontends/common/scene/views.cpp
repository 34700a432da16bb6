#include "common/scene/views.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "common/scene/outlines.hpp"

namespace tickarc::frontend {
namespace {

/// More would be one blot.
constexpr std::size_t most_paths = 24;
/// Of a panel's axes: width over height.
constexpr double aspect = 1.3;

/// Puts the world on a plane.
struct camera {
  vec3 origin;
  vec3 across;
  vec3 up;
  vec3 depth{};
  /// In perspective, things this far away keep their size. 0 is a parallel view.
  double focal_length = 0;

  /// Above 0 for what can be seen.
  [[nodiscard]] double ahead(const vec3& p) const {
    return focal_length > 0 ? dot(p - origin, depth) - 1e-3 * focal_length : 1;
  }

  plane_point operator()(const vec3& p) const {
    const double scale = focal_length > 0 ? focal_length / dot(p - origin, depth) : 1;
    return {dot(p - origin, across) * scale, dot(p - origin, up) * scale};
  }

  [[nodiscard]] polyline outline(const std::vector<vec3>& surface, const vec3& offset) const {
    std::vector<vec3> behind;
    for (const vec3& p : surface) {
      if (ahead(p + offset) <= 0) behind.push_back(p + offset);
    }
    polyline points;
    for (vec3 p : surface) {
      p += offset;
      if (ahead(p) <= 0) continue;
      points.push_back((*this)(p));
      for (const vec3& q : behind) {
        points.push_back((*this)(p + (q - p) * (ahead(p) / (ahead(p) - ahead(q)))));
      }
    }
    return hull(std::move(points));
  }
};

/// Holds the target, and the arrivals but for the farthest few on each side.
window around_target(const snapshot& moment, const camera& eye) {
  window shown;
  for (const vec3& offset : moment.offsets) {
    for (const auto& surface : moment.parts) {
      for (const plane_point& p : eye.outline(surface, offset)) shown.include(p);
    }
  }
  polyline arrivals;
  for (const snapshot::shot& one : moment.shots) {
    if (one.arrives && eye.ahead(one.arrival) > 0) arrivals.push_back(eye(one.arrival));
  }
  const std::size_t outliers = arrivals.size() / 50;
  window most;
  for (std::size_t axis = 0; axis < 2 && !arrivals.empty(); ++axis) {
    std::ranges::sort(arrivals, {}, [&](const plane_point& p) { return p[axis]; });
    most.low[axis] = arrivals[outliers][axis];
    most.high[axis] = arrivals[arrivals.size() - 1 - outliers][axis];
  }
  if (!arrivals.empty()) {
    shown.include(most.low);
    shown.include(most.high);
  }
  if (shown.width() < 0) shown.include({0, 0});
  return shown;
}

/// With a margin, and no flatter or narrower than the panel if its scales are `equal`.
window framed(const window& content, bool equal) {
  const double larger = (std::max)(content.width(), content.height());
  const double size = larger > 0 ? larger : 1;
  double width = (std::max)(content.width(), size / 1e3);
  double height = (std::max)(content.height(), size / 1e3);
  if (equal) {
    width = (std::max)(width, height * aspect);
    height = width / aspect;
  }
  return content.grown(0.58 * width - content.width() / 2, 0.58 * height - content.height() / 2);
}

std::size_t fate_of(const event& end) {
  if (end.kind == event_kind::part) return 0;
  if (end.damage > 0) return 1;
  return end.kind == event_kind::cover ? 2 : 3;
}

void add_shapes(panel& axes, const snapshot& moment, const camera& eye, const window& shown) {
  const auto add = [&](series drawn, const auto& surfaces, const std::vector<vec3>& offsets) {
    for (const vec3& offset : offsets) {
      for (const auto& surface : surfaces) {
        append(drawn.points, clipped(eye.outline(surface, offset), shown, true));
      }
    }
    axes.lines.push_back(std::move(drawn));
  };
  add({"cover", {}, mark::filled, black}, moment.cover, {{}});
  if (std::ranges::count(moment.offsets, vec3{}) == 0) {
    add({"target at frame 0", {}, mark::outline, blue}, moment.parts, {{}});
  }
  add({"target", {}, mark::filled, blue}, moment.parts, moment.offsets);
}

void add_shots(panel& axes, const snapshot& moment, const camera& eye, const window& shown,
               std::size_t paths) {
  std::vector<series> dots{{"hit", {}, mark::points, green},
                           {"blast damage", {}, mark::points, sky},
                           {"stopped by cover", {}, mark::points, pink},
                           {"miss", {}, mark::points, red}};
  std::vector<series> lines;
  lines.reserve(dots.size());
  for (const series& each : dots) lines.push_back({"", {}, mark::line, each.colour});
  for (std::size_t i = 0; i < moment.shots.size(); ++i) {
    const snapshot::shot& one = moment.shots[i];
    const std::size_t fate = fate_of(one.end);
    if (one.arrives && eye.ahead(one.arrival) > 0) {
      for (const plane_point& p : clipped({eye(one.arrival)}, shown, false)) {
        dots[fate].points.push_back(p);
      }
    }
    if (i >= paths) continue;
    // A projectile at rest would repeat its place for thousands of frames.
    const auto same_pixel = [&](const plane_point& a, const plane_point& b) {
      return std::abs(a[0] - b[0]) < 1e-4 * shown.width() &&
             std::abs(a[1] - b[1]) < 1e-4 * shown.height();
    };
    polyline path;
    for (const vec3& p : one.end.path) {
      if (path.empty() || !same_pixel(path.back(), eye(p))) path.push_back(eye(p));
    }
    append(lines[fate].points, clipped(std::move(path), shown, false));
  }
  axes.lines.insert(axes.lines.end(), lines.rbegin(), lines.rend());
  axes.lines.insert(axes.lines.end(), dots.rbegin(), dots.rend());
}

panel view(panel axes, const snapshot& moment, const camera& eye, const window& content,
           std::size_t paths) {
  const window shown = framed(content, axes.equal_axes);
  axes.x_range = {shown.low[0], shown.high[0]};
  axes.y_range = {shown.low[1], shown.high[1]};
  const vec3 ground{moment.focus.x, moment.focus.y, moment.floor};
  if (moment.floor > no_floor && eye.up.z > 0 && eye.ahead(ground) > 0) {
    const double level = eye(ground)[1];
    const polyline line{{shown.low[0], level}, {shown.high[0], level}};
    axes.lines.push_back({"floor", clipped(line, shown, false), mark::dashed, black});
  }
  add_shapes(axes, moment, eye, shown);
  add_shots(axes, moment, eye, shown, paths);
  return axes;
}

panel side_view(const snapshot& moment, const vec3& forward) {
  const camera eye{{moment.muzzle.x, moment.muzzle.y, 0}, forward, {0, 0, 1}};
  window content = around_target(moment, eye);
  content.include(eye(moment.muzzle));
  const double range = content.width() + content.height();
  for (std::size_t i = 0; i < (std::min)(most_paths, moment.shots.size()); ++i) {
    const snapshot::shot& one = moment.shots[i];
    // One that never arrives is followed for as far as the target is.
    for (std::size_t n = 0; static_cast<double>(n) <= one.time; ++n) {
      if (!one.arrives && length(one.end.path[n] - moment.muzzle) > range) break;
      content.include(eye(one.end.path[n]));
    }
  }
  if (content.low[1] - moment.floor < content.height()) content.include({0, moment.floor});
  // A flat flight needs its heights stretched.
  const bool equal = content.width() < 3 * content.height();
  return view({.title = equal ? "From the side" : "From the side, heights stretched",
               .x_label = "from the muzzle towards the target",
               .y_label = "height",
               .equal_axes = equal},
              moment, eye, content, most_paths);
}

}  // namespace

std::vector<panel> views_of(const snapshot& moment) {
  const vec3 sight = moment.focus - moment.muzzle;
  const vec3 forward = heading(sight);
  const vec3 right{forward.y, -forward.x, 0};
  const double distance = length(sight);
  const vec3 depth = distance > 0 ? sight / distance : forward;
  const vec3 up = vec3{0, 0, dot(depth, forward)} - forward * depth.z;
  const camera shooter{moment.muzzle, right, up, depth, (std::max)(distance, moment.radius)};
  const camera above{moment.muzzle, right, forward};
  return {side_view(moment, forward),
          view({.title = "From the shooter",
                .x_label = "right, at the target's distance",
                .y_label = "up",
                .equal_axes = true},
               moment, shooter, around_target(moment, shooter), 0),
          view({.title = "From above",
                .x_label = "right",
                .y_label = "from the muzzle towards the target",
                .equal_axes = true},
               moment, above, around_target(moment, above), 0)};
}

}  // namespace tickarc::frontend
