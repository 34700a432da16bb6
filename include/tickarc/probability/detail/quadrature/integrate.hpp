#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/core/stop.hpp>
#include <tickarc/numeric/mesh_integrator.hpp>
#include <tickarc/numeric/panel_integrator.hpp>
#include <tickarc/probability/detail/quadrature/edge_finder.hpp>
#include <tickarc/probability/detail/quadrature/island_search.hpp>

// Integrates a hit field over its spreads. The variables of integration are the spreads' shares,
// from 0 to 1, in which a density that is unbounded at its centre is harmless.
namespace tickarc::detail {

// The constants below were set by lowering the work until scripts/check-quadrature, or a comparison
// with a tolerance 50 times finer, began to find errors that were not covered.
// docs/quadrature.md has the budget.

/// Of its precision, what an edge is off by: the search ends on a move that it then still makes.
inline constexpr double edge_error = 0.05;

/// Of the tolerance. Samples that agree far better than was asked may do so by chance: about one
/// answer in 300 is off by over half of the tolerance, whatever they say, and hardly any by this.
inline constexpr double least_error_share = 0.9;

/// These end the work on an integrand that is noise. An answer to 1e-4 has about 15 and 40.
inline constexpr std::size_t most_nodes_per_line = 2000;
inline constexpr std::size_t most_lines = 5000;

/// How many times faster the miss changes over the spread of pitch than over that of speed.
inline double pitch_dominance(const hit_field& field) {
  column pitches;
  column speeds;
  for (const double speed : {field.speed.scan.front(), field.speed.scan.back()}) {
    for (const double pitch : {field.pitch.scan.front(), field.pitch.scan.back()}) {
      pitches.push_back((pitch + field.pitch.center) / 2);
      speeds.push_back((speed + field.speed.center) / 2);
    }
  }
  column m;
  field.miss(pitches, speeds, m);
  const double by_speed = std::abs(m[0] - m[2]) + std::abs(m[1] - m[3]);
  return by_speed > 0 ? (std::abs(m[0] - m[1]) + std::abs(m[2] - m[3])) / by_speed : largest;
}

struct line_tuning {
  /// Lines along speed meet fewer kinks, since pitch changes the frames on which a flight turns and
  /// lands. But edges that run nearly parallel to the lines are steps across them.
  bool along_pitch;
  /// As panel_integrator's, over many lines.
  double overstatement;
  /// Of the edges on the guides, in tolerances. They only place breaks, but a jump's must be sharp.
  double guide_precision;
  /// Of the tolerance, for all the lines' errors together.
  double share;

  /// At a standing target a steady flight's chance is smooth between its edges, but for mild kinks.
  /// A moving target's has a cusp where the window of yaw passes the spread's centre.
  static line_tuning of(const hit_field& field) {
    const double dominance = pitch_dominance(field);
    line_tuning tuning{dominance >= 0.7, 4, 30, 0.42};
    if (field.may_have_islands) {
      tuning = {dominance >= 5, field.steady ? 1.5 : 1, field.steady ? 10.0 : 1.0, 0.35};
    }
    // Where speed hardly matters the lines are all alike, and so their errors do not average out.
    if (tuning.along_pitch && dominance > 4) {
      tuning.overstatement = 1;
      tuning.share = 0.2;
    }
    return tuning;
  }
};

/// The shares of the spread at which the edges lie.
inline column shares_of(const std::vector<edge>& edges, const field_axis& axis) {
  column shares;
  shares.reserve(edges.size() + 16);  // Room to fill up the last batch.
  shares.resize(edges.size());
  std::ranges::transform(edges, shares.begin(), &edge::where);
  axis.cdf(shares);
  for (double& share : shares) share = clamped(share, axis.first_share, axis.last_share);
  return shares;
}

/// The chance of a hit along each line, to within that line's budget.
inline std::vector<integral> integrate_lines(line_family lines, const column& across,
                                             const column& budgets, double precision,
                                             double overstatement = 1) {
  const hit_field& field = *lines.field;
  const field_axis& axis = lines.along();
  throw_if_stopped();
  const line_edges found = edge_finder(lines, across, precision).find(axis.scan);
  const column shares = shares_of(found.edges, axis);
  const auto no_hit = static_cast<int>(field.bounds.values.size());

  panel_integrator sum;
  sum.overstatement = overstatement;
  sum.integrals.resize(across.size());
  std::size_t next = 0;
  for (std::size_t line = 0; line < across.size(); ++line) {
    integral& total = sum.integrals[line];
    total.budget = budgets[line];
    int band = found.first_band[line];
    double from = axis.first_share;
    bool rough_from = axis.has_tails;
    const auto advance = [&](double to, bool rough_to) {
      to = greater(from, to);
      if (band == 0) total.value += field.bounds.best * (to - from);
      if (band > 0 && band < no_hit) {
        for (int panels = static_cast<int>(std::ceil((to - from) * field.least_panels)); panels > 1;
             --panels) {
          const double end = from + (to - from) / panels;
          sum.add(line, std::exchange(from, end), end, std::exchange(rough_from, false), false);
        }
        sum.add(line, from, to, rough_from, rough_to);
      }
      from = to;
      rough_from = rough_to;
    };
    const auto advance_past_center = [&](double to, bool rough_to) {
      if (from < 0.5 && to > 0.5) advance(0.5, axis.hollow);
      advance(to, rough_to);
    };
    for (; next < shares.size() && found.edges[next].line == line; ++next) {
      advance_past_center(shares[next], !found.edges[next].plateau);
      band += found.edges[next].step;
      total.inherited_error += edge_error * precision;
    }
    advance_past_center(axis.last_share, axis.has_tails);
  }

  column chances;
  sum.run(
      [&](column& values, column& line_at) {
        axis.quantile(values);
        lines.ask(field.chance, values, line_at, chances);
        values.swap(chances);
      },
      across, most_nodes_per_line);
  return std::move(sum.integrals);
}

/// Whether any of the lines has a stretch of hits.
inline bool meets_hits(const line_edges& found, const hit_field& field) {
  const auto no_hit = static_cast<int>(field.bounds.values.size());
  return std::ranges::any_of(found.first_band, [&](int band) { return band < no_hit; }) ||
         std::ranges::any_of(found.edges, [](const edge& one) { return one.step != 0; });
}

inline integral integrate_over_spreads(const hit_field& field, double tolerance) {
  if (!field.pitch.varies() || !field.speed.varies()) {
    // One line has no others to average its errors with, and costs little: it gets a quarter.
    const line_family line{&field, field.pitch.varies()};
    return integrate_lines(line, {line.crosswise().along().center}, {tolerance / 4}, tolerance / 4)
        .front();
  }

  // The integral along a line is rough where an edge crosses that line's centre or one of its ends.
  const line_tuning tuning = line_tuning::of(field);
  const line_family lines{&field, tuning.along_pitch};
  const field_axis& inner = lines.along();
  const field_axis& outer = lines.crosswise().along();
  column guides{inner.scan.front(), inner.center, inner.scan.back()};
  const auto follow_guides = [&] {
    return edge_finder(lines.crosswise(), guides, tuning.guide_precision * tolerance, true)
        .find(outer.scan);
  };
  line_edges found = follow_guides();
  if (field.may_have_islands && !meets_hits(found, field)) {
    island_search search(field);
    const std::optional<island_search::point> hit = search.run();
    if (!hit) return {.inherited_error = search.unexplored()};
    guides.push_back(lines.along_pitch ? hit->pitch : hit->speed);
    found = follow_guides();
  }
  std::erase_if(found.edges, [](const edge& one) { return one.plateau && one.line != 1; });
  column breaks = shares_of(found.edges, outer);
  const double middle = clamped(0.5, outer.first_share, outer.last_share);
  breaks.insert(breaks.end(), {outer.first_share, middle, outer.last_share});
  std::ranges::sort(breaks);
  const auto rough = [&](std::size_t i) {
    if (i == 0 || i + 1 == breaks.size()) return outer.has_tails;
    return breaks[i] != middle || outer.hollow;
  };

  // The mesh's 0.7 and the lines' share add in squares, which leaves a fifth to the edges.
  mesh_integrator sum(0.7 * tolerance, !field.steady);
  for (std::size_t i = 1; i < breaks.size(); ++i) {
    sum.add(breaks[i - 1], breaks[i], rough(i - 1), rough(i));
  }
  return sum.run(
      [&](column& across, column& widths) {
        // The lines' errors add in squares, so a line that stands for less may err by more, up to
        // where it stands for about 1/500.
        for (double& width : widths) {
          width = tolerance * lesser(tuning.share / std::sqrt(width), 8.0);
        }
        outer.quantile(across);
        auto results = integrate_lines(lines, across, widths, tolerance / 2, tuning.overstatement);
        for (integral& line : results) {
          // A fiftieth of each is taken to be common to all, and does not average out.
          line.inherited_error += std::sqrt(line.squared_error) / 50;
        }
        return results;
      },
      most_lines);
}

/// A miss is the root of a difference, and so places an edge to half the digits. That counts where
/// one lies, at every speed, on the peak of a pitch spread whose density has no bound.
inline double rounding_on_peak(const hit_field& field, double tolerance) {
  constexpr double blur = 1e-8;
  column shares{field.pitch.center - blur, field.pitch.center + blur};
  column pitches;
  column speeds;
  for (const double speed : {field.speed.scan.front(), field.speed.scan.back()}) {
    pitches.insert(pitches.end(), shares.begin(), shares.end());
    speeds.insert(speeds.end(), 2, speed);
  }
  field.pitch.cdf(shares);
  const double peak = shares[1] - shares[0];
  if (!field.pitch.varies() || peak < tolerance / 4) return 0;
  column chances;
  field.chance(pitches, speeds, chances);
  return peak * lesser(std::abs(chances[1] - chances[0]), std::abs(chances[3] - chances[2]));
}

inline integral integrate(const hit_field& field, double tolerance) {
  if (field.bounds.values.empty()) return {};
  if (!field.pitch.varies() && !field.speed.varies()) {
    column pitch{field.pitch.center};
    column speed{field.speed.center};
    column chance;
    field.chance(pitch, speed, chance);
    return {.value = chance.front()};
  }
  integral total = integrate_over_spreads(field, tolerance);
  total.inherited_error += rounding_on_peak(field, tolerance);
  total.inherited_error += greater(least_error_share * tolerance - total.error(), 0.0);
  return total;
}

}  // namespace tickarc::detail
