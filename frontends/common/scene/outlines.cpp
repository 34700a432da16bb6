#include "common/scene/outlines.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <utility>

#include "common/plot.hpp"

namespace tickarc::frontend {
namespace {

constexpr plane_point line_break{no_point, no_point};

struct surface_sampler {
  int sides;
  std::vector<vec3> points{};

  void add_ring(const detail::pose& frame, double height, double radius) {
    for (int i = 0; i < sides; ++i) {
      const double turn = 2 * std::numbers::pi * i / sides;
      points.push_back(frame.origin +
                       frame.to_world({radius * std::cos(turn), radius * std::sin(turn), height}));
    }
  }

  template <detail::solid Shape>
  void add(const detail::pose& frame, const Shape& shape) {
    const auto core = detail::as_rounded(shape);
    detail::pose centered = frame;
    centered.origin += frame.to_world(core.origin + vec3{0, 0, core.lift});
    const int rings = core.rounding > 0 ? sides / 4 : 0;
    for (int i = 0; i <= rings; ++i) {
      const double latitude = 2 * std::numbers::pi * i / sides;
      const double radius = core.radius + core.rounding * std::cos(latitude);
      const double rise = core.rounding * std::sin(latitude);
      add_ring(centered, -rise, radius);
      add_ring(centered, core.height + rise, radius);
    }
  }

  void operator()(const detail::solid auto& shape) { add({}, shape); }
  void operator()(const detail::any_tilted auto& shape) {
    const auto [frame, upright] = detail::own_frame(shape);
    add(frame, upright);
  }
  void operator()(const detail::placed_custom& shape) { add({}, shape.bounds()); }
  void operator()(const box& shape) {
    const detail::pose frame = detail::pose_of(shape);
    for (unsigned corner = 0; corner < 8; ++corner) {
      const auto side = [&](unsigned bit) { return (corner & bit) != 0 ? 0.5 : -0.5; };
      const vec3& size = shape.size;
      points.push_back(frame.origin +
                       frame.to_world({side(1) * size.x, side(2) * size.y, side(4) * size.z}));
    }
  }
};

/// One step of Sutherland and Hodgman's clipping: keeps where `sign` (coordinate - edge) <= 0.
polyline cut_at(const polyline& points, std::size_t axis, double edge, double sign, bool closed) {
  polyline kept;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const plane_point& from = points[i];
    const plane_point& to = i + 1 < points.size() ? points[i + 1] : closed ? points[0] : line_break;
    const double a = sign * (from[axis] - edge);
    const double b = sign * (to[axis] - edge);
    if (std::isnan(from[0]) || a <= 0) kept.push_back(from);
    if (std::isnan(from[0]) || std::isnan(to[0]) || (a <= 0) == (b <= 0)) continue;
    const double share = a / (a - b);
    kept.push_back({std::lerp(from[0], to[0], share), std::lerp(from[1], to[1], share)});
    kept.back()[axis] = edge;
    if (!closed && a <= 0) kept.push_back(line_break);
  }
  return kept;
}

}  // namespace

void window::include(const plane_point& p) {
  for (std::size_t i = 0; i < 2; ++i) {
    low[i] = (std::min)(low[i], p[i]);
    high[i] = (std::max)(high[i], p[i]);
  }
}

window window::grown(double x, double y) const {
  return {{low[0] - x, low[1] - y}, {high[0] + x, high[1] + y}};
}

std::vector<vec3> surface_points(const any_shape& shape, int sides) {
  surface_sampler sampler{sides};
  shape.visit(sampler);
  return std::move(sampler.points);
}

// Andrew's monotone chain.
polyline hull(polyline points) {
  if (points.size() < 3) return points;
  std::ranges::sort(points);
  polyline corners;
  for (int half = 0; half < 2; ++half) {
    const std::size_t first = corners.size();
    for (const plane_point& p : points) {
      while (corners.size() >= first + 2) {
        const plane_point& a = corners[corners.size() - 2];
        const plane_point& b = corners.back();
        if ((b[0] - a[0]) * (p[1] - a[1]) > (b[1] - a[1]) * (p[0] - a[0])) break;
        corners.pop_back();
      }
      corners.push_back(p);
    }
    corners.pop_back();
    std::ranges::reverse(points);
  }
  return corners;
}

polyline clipped(polyline points, const window& shown, bool closed) {
  for (std::size_t axis = 0; axis < 2; ++axis) {
    points = cut_at(points, axis, shown.low[axis], -1, closed);
    points = cut_at(points, axis, shown.high[axis], 1, closed);
  }
  return points;
}

void append(polyline& points, const polyline& piece) {
  if (piece.empty()) return;
  points.insert(points.end(), piece.begin(), piece.end());
  points.push_back(line_break);
}

}  // namespace tickarc::frontend
