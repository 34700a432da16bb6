#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include <tickarc/collision/shapes.hpp>
#include <tickarc/flight/shot.hpp>

// Hit probability by slow, plain means that share only the flight's step and the spreads' curves
// with the library: a golden-section search on every segment, and adaptive Simpson's rule on a
// fine grid. The target stands straight ahead of the muzzle.
namespace tickarc::test {

struct round_body {
  double distance;
  double bottom;  // Of the core.
  double top;
  double core;
  double rounding;
};

inline round_body grown(const cylinder& s, double r) {
  return {s.base.y, s.base.z, s.base.z + s.height, s.radius, r};
}
inline round_body grown(const capsule& s, double r) {
  return {s.base.y, s.base.z + s.radius, s.base.z + s.height - s.radius, 0, s.radius + r};
}
inline round_body grown(const sphere& s, double r) {
  return {s.center.y, s.center.z, s.center.z, 0, s.radius + r};
}

/// The least cosine of a yaw that touches the body, along one segment; above 1 if none does.
inline double least_cosine(const round_body& body, const flight_state& a, const flight_state& b) {
  double low = 0;
  double high = 1;
  const auto clip = [&](double from, double to, double least, double most) {
    if (from == to) {
      if (from < least || from > most) high = -1;
      return;
    }
    low = std::max(low, std::min((least - from) / (to - from), (most - from) / (to - from)));
    high = std::min(high, std::max((least - from) / (to - from), (most - from) / (to - from)));
  };
  const double d = body.distance;
  clip(a.forward, b.forward, d - body.core - body.rounding, d + body.core + body.rounding);
  clip(a.up, b.up, body.bottom - body.rounding, body.top + body.rounding);
  if (low > high) return 2;

  const auto cosine = [&](double t) {
    const double s = std::max(a.forward + t * (b.forward - a.forward), 1e-12);
    const double z = a.up + t * (b.up - a.up);
    const double out = std::max({z - body.top, body.bottom - z, 0.0});
    const double w =
        body.core + std::sqrt(std::max(body.rounding * body.rounding - out * out, 0.0));
    return (s * s + d * d - w * w) / (2 * s * d);
  };
  const double at_ends = std::min(cosine(low), cosine(high));
  constexpr double golden = 0.6180339887498949;
  double inner = low + golden * (high - low);
  double best = cosine(inner);
  for (int i = 0; i < 26; ++i) {
    const double other = low + high - inner;
    const double value = cosine(other);
    const double worse = value < best ? inner : other;
    if (value < best) inner = other;
    best = std::min(best, value);
    (worse < inner ? low : high) = worse;
  }
  return std::min(best, at_ends);
}

template <class Shot>
double chance_over_yaw(const Shot& fired, const round_body& body, angle pitch, double speed) {
  const double floor = fired.floor + fired.floor_radius;
  flight_state now{0, fired.muzzle.z, speed * std::cos(pitch.radians()),
                   speed * std::sin(pitch.radians())};
  double cosine = 2;
  for (bool landed = false; !landed && now.frame < fired.max_frames &&
                            now.forward <= body.distance + body.core + body.rounding;) {
    const flight_state before = now;
    fired.flight.step(now);
    ++now.frame;
    landed = now.up < floor;
    if (landed) {
      now.forward += (before.forward - now.forward) * (floor - now.up) / (before.up - now.up);
      now.up = floor;
    }
    cosine = std::min(cosine, least_cosine(body, before, now));
  }
  if (cosine > 1) return 0;
  const angle widest = radians(std::acos(std::max(cosine, -1.0)));
  return fired.yaw_spread.cdf(widest - fired.yaw) - fired.yaw_spread.cdf(-widest - fired.yaw);
}

/// Over (0, 1). A cell is halved until it is within `allowed` and its parent nearly was too.
inline double simpson(const std::function<double(double)>& f, int cells, double allowed) {
  struct cell {
    double from;
    double width;
    double left;
    double middle;
    double right;
    double parent_error;
  };
  const auto at = [&](double x) { return f(std::clamp(x, 1e-12, 1 - 1e-12)); };
  std::vector<cell> open;
  double left = at(0);
  for (int i = 0; i < cells; ++i) {
    const double right = at((i + 1.0) / cells);
    open.push_back({1.0 * i / cells, 1.0 / cells, left, at((i + 0.5) / cells), right, 0});
    left = right;
  }
  double sum = 0;
  while (!open.empty()) {
    const cell c = open.back();
    open.pop_back();
    const double first = at(c.from + c.width / 4);
    const double second = at(c.from + 3 * c.width / 4);
    const double fine = c.width * (c.left + 4 * first + 2 * c.middle + 4 * second + c.right) / 12;
    const double error = std::abs(fine - c.width * (c.left + 4 * c.middle + c.right) / 6);
    if (error <= allowed && c.parent_error <= 32 * allowed) {
      sum += fine;
    } else {
      open.push_back({c.from, c.width / 2, c.left, first, c.middle, error});
      open.push_back({c.from + c.width / 2, c.width / 2, c.middle, second, c.right, error});
    }
  }
  return sum;
}

/// Good to about `precision`, if no strip of hits is narrower than 1 / (4 `cells`) of the pitches.
template <class Shot, class Shape>
double reference_probability(const Shot& fired, const Shape& shape, double precision, int cells) {
  const round_body body = grown(shape, fired.radius);
  const auto over_pitch = [&](double speed_share) {
    const double speed = fired.speed * (1 + fired.speed_spread.quantile(speed_share));
    return simpson(
        [&](double share) {
          return chance_over_yaw(fired, body, fired.pitch + fired.pitch_spread.quantile(share),
                                 speed);
        },
        cells, precision / 4);
  };
  return fired.speed_spread.extent == 0 ? over_pitch(0.5)
                                        : simpson(over_pitch, cells / 4, precision / 8);
}

}  // namespace tickarc::test
