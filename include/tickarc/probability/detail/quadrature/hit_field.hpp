#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numbers>

#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/probability/detail/quadrature/columns.hpp>
#include <tickarc/probability/detail/quadrature/convolution.hpp>
#include <tickarc/probability/detail/quadrature/standing_target.hpp>
#include <tickarc/probability/detail/quadrature/yaw_window.hpp>

// A scene as the integration sees it: a function of pitch and speed, asked at many points at once.
// The policies' types end here, so the integration is compiled once and the kernels stay in SIMD.
namespace tickarc::detail {

/// One random variable: pitch in radians, or the relative offset of the speed.
struct field_axis {
  column scan;  ///< Where to look for edges: ascending, over all the values that it takes.
  double center = 0;
  column_map quantile;
  column_map cdf;
  bool has_tails = false;  ///< Its density fades away, so its quantile is steep at 0 and 1.
  bool hollow = false;     ///< The same at its centre, so its quantile is steep at a half.
  double error = 0;        ///< Of its cdf.
  double first_share = 0;  ///< The part of it that is integrated.
  double last_share = 1;

  [[nodiscard]] bool varies() const noexcept { return scan.front() < scan.back(); }

  /// Leaves out the values beyond two limits, which must overlap the scan.
  void clip(double low, double high) {
    column shares{low, high};
    cdf(shares);
    if (low > scan.front()) first_share = shares[0];
    if (high < scan.back()) last_share = shares[1];
    for (double& x : scan) x = clamped(x, low, high);
    scan.erase(std::unique(scan.begin(), scan.end()), scan.end());
    center = clamped(center, low, high);
    // The rest of the scan may be a single cell, which has no neighbour to be judged by.
    if (scan.size() == 2) scan.insert(scan.begin() + 1, (scan[0] + scan[1]) / 2);
  }
};

/// Fills `results` with a value for each pair of a pitch and a speed.
using field_function =
    std::function<void(const column& pitches, const column& speeds, column& results)>;

struct hit_field {
  field_axis pitch;
  field_axis speed;
  field_function miss;    ///< Tells where the edges are.
  field_function chance;  ///< Of a hit, over yaw.
  miss_bounds bounds;
  bool steady;                   ///< The flight never jumps.
  bool may_have_islands = true;  ///< Patches of hits that reach no end of either spread.
  int least_panels = 1;          ///< Along a whole line, so that no dip lies between its nodes.
};

/// Integrates a field to a tolerance.
using field_method = std::function<integral(const hit_field&, double)>;

/// What the tables of spreads with aim error can add. A window of yaw has two ends, and the chance
/// rises and falls with pitch once for each of two arcs.
inline double error_of_tables(double yaw_error, const hit_field& field) noexcept {
  return 2 * yaw_error + 4 * field.pitch.error;
}

/// From the horizontal to a pitch in radians, upwards. An aim of 90 degrees, rounded, passes none.
inline int verticals_passed(double pitch) noexcept {
  const double turns = (std::abs(pitch) - 1e-12) / std::numbers::pi + 0.5;
  return static_cast<int>(std::copysign(turns, pitch));
}

template <any_shot Shot>
bool has_one_trajectory(const Shot& fired) {
  return !varies(offsets_of<angle>(fired.pitch_spread)) &&
         !varies(offsets_of<double>(fired.speed_spread)) &&
         !varies(offsets_of<angle>(fired.aim_error));
}

/// `step` is a change over which the miss is taken to turn at most once.
template <lane V, class Offsets>
field_axis make_axis(const Offsets& offsets, double origin, double step, int fineness) {
  // Two cells a side give each cell a neighbour. With 32, a whole turn has cells of 6 degrees.
  constexpr double least_cells = 2;
  constexpr double most_cells = 32;
  field_axis axis{{}, origin + offsets.center(), {}, {}};
  for (const double end : {origin + offsets.low(), origin + offsets.high()}) {
    const bool below = axis.scan.empty();
    const int cells =
        fineness * static_cast<int>(clamped(std::ceil(std::abs(end - axis.center) / step),
                                            least_cells, most_cells));
    for (int i = 0; i < cells; ++i) {
      axis.scan.push_back(axis.center + (end - axis.center) * (below ? cells - i : i + 1) / cells);
    }
    if (below) axis.scan.push_back(axis.center);
  }
  axis.quantile =
      map_columns<V>([=](const V& share) { return splat<V>(origin) + offsets.quantile(share); });
  axis.cdf = map_columns<V>([=](const V& value) { return offsets.cdf(value - splat<V>(origin)); });
  // The last thousandth takes up a thousandth of a uniform spread, and a tenth of a normal one.
  axis.has_tails = offsets.high() - offsets.quantile(0.999) > (offsets.high() - offsets.low()) / 50;
  // From a solid centre, twice the share reaches twice as far or more, but for rounding.
  const auto reach = [&](double share) { return offsets.quantile(0.5 + share) - offsets.center(); };
  axis.hollow = !(reach(0.002) > 1.93 * reach(0.001));
  return axis;
}

/// Near the vertical, a shot's range is in proportion to its angle from it, and so is the width of
/// a valley in the miss. So there the scan's cells shrink in that proportion too.
inline void scan_near_verticals(column& pitches, double step) {
  constexpr double pi = std::numbers::pi;
  constexpr int halvings = 14;  // To a millionth of a radian.
  const double low = pitches.front();
  const double high = pitches.back();
  const std::size_t size = pitches.size();
  for (auto i = static_cast<int>(std::ceil((low - 2 * step) / pi - 0.5));
       (i + 0.5) * pi < high + 2 * step; ++i) {
    for (int k = -1; k <= halvings; ++k) {
      for (const double offset : {-std::ldexp(step, -k), std::ldexp(step, -k)}) {
        const double pitch = (i + 0.5) * pi + offset;
        if (pitch > low && pitch < high) pitches.push_back(pitch);
      }
    }
  }
  if (pitches.size() == size) return;
  std::ranges::sort(pitches);
  pitches.erase(std::unique(pitches.begin(), pitches.end()), pitches.end());
}

/// The forward and upward speeds, for a pitch in radians and a relative offset of speed.
/// Past the vertical, forward is the way that the bullet then goes.
template <lane V, any_shot Shot>
std::array<V, 2> launch_speeds(const Shot& fired, const V& pitch, const V& faster) {
  const V speed = splat<V>(fired.speed) * greater(splat<V>(1) + faster, splat<V>(0));
  const auto [rise, run] = sine_and_cosine(pitch);
  return {speed * abs(run), speed * rise + splat<V>(fired.inherited_velocity.z)};
}

/// `finish(fly(forward_speed, up_speed))` at each point. Each stage is a long chain of operations,
/// so it takes several batches in a row, whose chains the processor can overlap.
template <lane V, any_shot Shot, class Fly, class Finish>
TICKARC_DETAIL_KERNEL void fly_columns(const Shot& fired, const Fly& fly, const Finish& finish,
                                       const column& pitches, const column& speeds,
                                       column& results) {
  constexpr std::size_t block = 8;
  constexpr std::size_t lanes = lane_count<V>;
  std::array<std::array<V, 2>, block> launches;
  std::array<decltype(fly(V(0), V(0))), block> flights;
  const std::size_t size = pitches.size();
  results.resize(size + lanes);
  for (std::size_t first = 0; first < size; first += block * lanes) {
    const std::size_t count = (std::min)(block, (size - first + lanes - 1) / lanes);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t at = first + i * lanes;
      launches[i] = launch_speeds(fired, batch_at<V>(pitches, at), batch_at<V>(speeds, at));
    }
    for (std::size_t i = 0; i < count; ++i) flights[i] = fly(launches[i][0], launches[i][1]);
    for (std::size_t i = 0; i < count; ++i) store(finish(flights[i]), &results[first + i * lanes]);
  }
  results.resize(size);
}

/// The shot must outlive the result, here and below.
template <class Lane, any_shot Shot, class Fly, class Finish = std::identity>
field_function over_columns(const Shot& fired, Fly fly, Finish finish = {}) {
  return [&fired, fly, finish](const column& pitches, const column& speeds, column& results) {
    fly_columns<lane_for<decltype(fired.flight), Lane>>(fired, fly, finish, pitches, speeds,
                                                        results);
  };
}

/// A field's axes, for a caller to give the rest.
template <class Lane, any_shot Shot>
hit_field field_over_spreads(const Shot& fired, double tolerance, int least_fineness = 1) {
  // With these steps the benchmark's spreads, which the tuning used, get two cells a side.
  // A jump shows in a scan only beside the steady change across a cell, so it needs more. So
  // does a user's flight, which may turn many times without one.
  constexpr double pitch_step = degrees(1.25).radians();
  constexpr double speed_step = 0.075;
  const bool steady = is_steady(fired.flight);
  const bool gentle = steady && library_flight<decltype(fired.flight)>;
  const int fineness = (std::max)(least_fineness, gentle ? 1 : 8);
  const auto pitch = pitch_offsets(fired, tolerance);
  hit_field field{make_axis<Lane>(pitch, fired.pitch.radians(), pitch_step, fineness),
                  make_axis<Lane>(offsets_of<double>(fired.speed_spread), 0, speed_step, fineness),
                  {},
                  {},
                  {},
                  steady};
  scan_near_verticals(field.pitch.scan, pitch_step);
  field.pitch.error = pitch.error();
  return field;
}

/// Sets a field to a standing target, and to flights of at most `frames`.
template <class Lane, any_shot Shot, class Offsets>
void set_standing_target(hit_field& field, const Shot& fired, const silhouette& outline,
                         const yaw_window<Offsets>& yaw, int frames, bool* outlasts = nullptr) {
  using V = lane_for<decltype(fired.flight), Lane>;
  const planar_flight<V, Shot> bullets(fired, frames,
                                       (std::min)(frames, frames_to_rest(fired.flight)));
  const auto misses = [&](bool hits_only) {
    return over_columns<Lane>(
        fired,
        [bullets, outline, hits_only, outlasts](const V& forward, const V& up) {
          return outline.follow(bullets, forward, up, hits_only, outlasts);
        },
        [floor = bullets.floor(), outline, hits_only](const passage<V>& kept) {
          return outline.miss(kept, floor, hits_only);
        });
  };
  field.miss = misses(false);
  field.chance = [miss = misses(true), yaw](const column& pitches, const column& speeds,
                                            column& results) {
    miss(pitches, speeds, results);
    map_batches<Lane>(results, [&](const Lane& one) { return yaw.half_width(one); });
    map_batches<Lane>(results, [&](const Lane& one) { return yaw.chance_within(one); });
  };
  field.bounds = yaw.bounds(outline.has_plateau());
  // A faster shot gets at least as far as soon, so a strip of hits runs on to a spread's end.
  field.may_have_islands = !field.steady || !library_flight<decltype(fired.flight)>;
}

/// For searches that ask about many aims.
inline constexpr double search_tolerance = 1e-5;

template <any_shot Shot>
auto make_yaw_window(const Shot& fired, const silhouette& outline) {
  return yaw_window(yaw_offsets(fired, search_tolerance), outline.bearing() - fired.yaw.radians(),
                    outline.top_level());
}

template <class Lane, any_shot Shot, class Offsets>
hit_field standing_field(const Shot& fired, const silhouette& outline,
                         const yaw_window<Offsets>& yaw) {
  hit_field field = field_over_spreads<Lane>(fired, search_tolerance);
  set_standing_target<Lane>(field, fired, outline, yaw, frames_allowed(fired));
  return field;
}

}  // namespace tickarc::detail
