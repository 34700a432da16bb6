#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/best_aim/aim_prober.hpp>

// Finds aims, anywhere on the sphere, at which one projectile does what is wanted. A cell of aims
// is dropped when no flight as near to its middle one as the cell allows could reach the target,
// and is quartered otherwise. So a target of any size is found in a few flights for each halving.
namespace tickarc::detail {

struct found_aim {
  aim_angles aim;
  double scale;      ///< The half width of its cell.
  std::size_t rank;  ///< Among those that one search found in one region.
  probe end{};
};

struct search_effort {
  std::size_t hits;    ///< A region is done once it has given this many aims.
  std::size_t cells;   ///< The most to keep at one depth, which bounds the work behind cover.
  bool follows_edges;  ///< Of cover, which finds gaps a tenth as wide.
};

/// A cell whose four corners one shape of the cover stops.
struct covered_cell {
  aim_cell cell;
  double time;    ///< The latest of the corners'.
  double damage;  ///< The most of their bursts'.
};

/// Takes them out of `cells`. These must be small, since flights curve.
template <lane V>
std::vector<covered_cell> take_covered(aim_prober<V>& prober, std::vector<aim_cell>& cells,
                                       const aim_grid& grid, const perturbation<double>& drawn,
                                       const event_query& query) {
  std::vector<probe> ends;
  prober.fly(grid.corners_of(cells), drawn, {.move = query.move, .last_frame = query.last_frame},
             [&](const aim_cell& /*corner*/, const probe& end) { ends.push_back(end); });
  std::vector<covered_cell> covered;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto corners = std::span(ends).subspan(4 * i, 4);
    const auto [least, most] = std::ranges::minmax(corners, {}, &probe::label);
    if (least.label != most.label || most.label > event_label::cover) {
      cells[kept++] = cells[i];
      continue;
    }
    covered.push_back({cells[i], (std::ranges::max)(corners, {}, &probe::time).time,
                       (std::ranges::max)(corners, {}, &probe::damage).damage});
  }
  cells.resize(kept);
  return covered;
}

/// What is left lies along the cover's edges, and so can be quartered far more often. Up to
/// `spared` covered cells stay if a part may stand before the cover, or else a few for the hardest
/// bursts.
template <lane V>
void drop_covered(aim_prober<V>& prober, std::vector<aim_cell>& cells, const aim_grid& grid,
                  const perturbation<double>& drawn, event_query query, std::size_t spared) {
  std::vector<covered_cell> covered = take_covered(prober, cells, grid, drawn, query);
  std::vector<aim_cell> numbered;
  numbered.reserve(covered.size());
  for (const covered_cell& one : covered) numbered.push_back({one.cell.middle, numbered.size()});
  std::vector<std::size_t> in_front;
  query.direct_only = true;
  prober.within_reach(numbered, grid, drawn, query, [&](const aim_cell& one, double time) {
    if (time <= covered[one.owner].time) in_front.push_back(one.owner);
  });
  // More are in doubt where the cover all but touches the target.
  if (in_front.size() > spared) in_front.clear();
  for (const std::size_t i : in_front) {
    cells.push_back(covered[i].cell);
    covered[i].damage = 0;
  }
  std::erase_if(covered, [](const covered_cell& one) { return one.damage == 0; });
  std::ranges::sort(covered, {}, [](const covered_cell& one) {
    return std::tuple(-one.damage, one.cell.middle.pitch, one.cell.middle.yaw);
  });
  covered.resize((std::min)(covered.size(), spared / 8));
  std::ranges::transform(covered, std::back_inserter(cells), &covered_cell::cell);
}

inline void drop_crowded_regions(std::vector<aim_cell>& cells, std::size_t regions,
                                 std::size_t most) {
  std::vector<std::size_t> counts(regions);
  std::size_t live = 0;
  for (const aim_cell& one : cells) live += counts[one.owner]++ == 0 ? 1 : 0;
  std::erase_if(cells, [&](const aim_cell& one) { return counts[one.owner] * live > most; });
}

/// A flight that deals under `least_damage` does not count.
template <lane V>
std::vector<found_aim> find_aims(aim_prober<V>& prober, pitch_range pitches,
                                 const perturbation<double>& drawn, const event_query& query,
                                 search_effort limit, double least_damage = 0) {
  std::vector<found_aim> found;
  aim_grid grid(pitches);
  std::vector<aim_cell> cells = grid.regions();
  std::vector<std::size_t> hits(cells.size());
  const event_query plain{.move = query.move, .last_frame = query.last_frame};
  for (int depth = 0; depth < aim_grid::depth_limit && !cells.empty(); ++depth) {
    prober.within_reach(std::exchange(cells, {}), grid, drawn, query,
                        [&](const aim_cell& one, double /*time*/) { cells.push_back(one); });
    std::vector<std::pair<aim_cell, probe>> useful;
    prober.fly(cells, drawn, plain, [&](const aim_cell& one, const probe& end) {
      const bool wanted =
          !query.only_part || end.label == static_cast<double>(*query.only_part + 1);
      if (wanted && prober.serves(end) && end.damage >= least_damage) useful.emplace_back(one, end);
    });
    // Out of their order, so that the first few of a region are spread over it.
    for (std::size_t i = 0; i < useful.size(); ++i) {
      std::swap(useful[i], useful[derive_key(0, i) % (i + 1)]);
    }
    for (const auto& [one, end] : useful) {
      if (hits[one.owner] < limit.hits)
        found.push_back({one.middle, grid.half().yaw, hits[one.owner]++, end});
    }
    std::erase_if(cells, [&](const aim_cell& one) { return hits[one.owner] >= limit.hits; });
    if (limit.follows_edges && prober.has_cover() && 8 * cells.size() > limit.cells)
      drop_covered(prober, cells, grid, drawn, query, limit.cells / 8);
    if (cells.size() > limit.cells) drop_crowded_regions(cells, hits.size(), limit.cells);
    grid.deepen();
    cells = grid.parts_of(cells);
  }
  return found;
}

}  // namespace tickarc::detail
