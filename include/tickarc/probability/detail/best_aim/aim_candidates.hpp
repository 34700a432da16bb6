#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/best_aim/aim_prober.hpp>

// Finds aims, anywhere on the sphere, at which some projectile does what is wanted. A cell of aims
// is dropped when no flight as near to its middle one as the cell allows could reach the target,
// and is quartered otherwise. So a target of any size is found in a few flights for each halving.
namespace tickarc::detail {

struct found_aim {
  aim_angles aim;
  double scale;      ///< The half width of its cell.
  std::size_t rank;  ///< Among those that one search found in one region.
};

template <lane V>
class candidate_finder {
 public:
  /// All must outlive it.
  candidate_finder(const sampling_problem<V>& problem, const search_goal& goal,
                   aim_prober<V>& prober)
      : problem_(&problem), goal_(&goal), prober_(&prober) {}

  /// At most `most`, with every region of every search represented before any has a second.
  /// Only flights of up to `frames` are looked at. The central projectile gives up to
  /// `hits` aims in a region.
  [[nodiscard]] std::vector<found_aim> find(std::size_t most, int frames,
                                            std::size_t hits = thorough.hits) {
    frames_ = frames;
    found_.clear();
    const prepared_scene<V>& scene = *problem_->scene;
    const std::unique_ptr<const perturbation_block> drawn = scene.spreads.typical_draws();

    const auto center = problem_->draws() ? perturbation<double>{} : drawn->get<double>(0);
    const bool bursts = prober_->counts_bursts();
    const std::vector<perturbation<double>> extremes = slowest_and_fastest(*drawn);
    effort central = thorough;
    central.hits = hits;
    std::vector<const prepared_move*> searched;
    const auto search_move = [&](const prepared_move& move) {
      if (std::ranges::count(searched, &move) > 0) return;
      searched.push_back(&move);
      search(center, {.move = &move, .direct_only = true}, central);
      if (bursts) search(center, {.move = &move}, central);
      for (const auto& one : extremes) search(one, {.move = &move, .direct_only = !bursts}, quick);
    };
    const std::size_t tried = draws_to_try();
    for (std::size_t i = 0; i < tried; ++i) {
      const prepared_move& move = scene.move_at((static_cast<double>(i % draws) + 0.5) / draws);
      search_move(move);
      // Off-centre projectiles may clear cover, or reach, where the central one cannot.
      if (problem_->draws()) {
        search(drawn->get<double>(i * (block_size / tried)),
               {.move = &move, .direct_only = !bursts}, quick);
      }
    }
    for (const prepared_move* move : likeliest_moves()) {
      search_move(*move);
      for (const std::size_t part : goal_->prized_parts) {
        search(center, {.move = move, .direct_only = true, .only_part = part}, thorough);
      }
    }
    // A move that is too rare to have been drawn may be the only one that can be hit.
    for (std::size_t i = 0; found_.empty() && i < scene.moves.size(); ++i) {
      search(center, {.move = &scene.moves[i], .direct_only = !bursts}, quick);
    }
    std::ranges::sort(found_, {}, &found_aim::rank);
    found_.resize((std::min)(most, found_.size()));
    return found_;
  }

  /// About the most that a flight longer than the last find() allowed can give: by then the spread
  /// has grown so wide that only this share of it fits on the target. Only its width counts, since
  /// near the greatest range unlike pitches land together.
  [[nodiscard]] double most_from_longer() const {
    const prepared_scene<V>& scene = *problem_->scene;
    const aabb box = scene.parts.tree.bounds();
    const double size =
        length(box.high - box.low) + 2 * greater(scene.largest_radius, scene.burst.reach);
    const double fits = size / nonzero(prober_->sensitivity().at(frames_, largest));
    const std::unique_ptr<const perturbation_block> drawn = scene.spreads.typical_draws();
    std::ptrdiff_t most = 0;
    // At a steep pitch, a spread of yaw turns the direction less.
    for (const double pitch : {goal_->pitches.low, goal_->pitches.high}) {
      std::array<vec3, block_size> ways;
      for (std::size_t i = 0; i < block_size; ++i) {
        const vec3 velocity = scene.spreads.velocity(drawn->get<double>(i), {pitch, 0});
        ways[i] = velocity / nonzero(length(velocity));
      }
      for (const vec3& one : ways) {
        const auto fits_with = [&](const vec3& other) { return std::abs(one.x - other.x) <= fits; };
        most = (std::max)(most, std::ranges::count_if(ways, fits_with));
      }
    }
    return problem_->rules.pellets * static_cast<double>(most) / block_size;
  }

 private:
  struct effort {
    std::size_t hits;    // A region is done once it has given this many aims.
    std::size_t cells;   // The most to keep at one depth, which bounds the work behind cover.
    bool follows_edges;  // Of cover, which finds gaps a tenth as wide.
  };
  static constexpr effort thorough{24, 8192, true};
  static constexpr effort quick{3, 1024, false};
  static constexpr std::size_t draws = 16;

  /// Each value of a list makes a narrow hill of its own, so lists get enough draws to meet all.
  [[nodiscard]] std::size_t draws_to_try() const noexcept {
    const launcher<V>& spreads = problem_->scene->spreads;
    std::size_t wanted = 2;
    for (std::size_t d = 0; d < spreads.dimensions(true) && wanted < block_size; ++d) {
      wanted *= (std::max<std::size_t>)(spreads.listed_values(d), 1);
    }
    return std::bit_ceil(std::clamp(wanted, draws, block_size));
  }

  /// Up to four. The draws can pass over all of them.
  [[nodiscard]] std::vector<const prepared_move*> likeliest_moves() const {
    std::vector<const prepared_move*> moves;
    moves.reserve(problem_->scene->moves.size());
    for (const prepared_move& move : problem_->scene->moves) moves.push_back(&move);
    const auto end = moves.begin() + (std::min<std::ptrdiff_t>)(std::ssize(moves), 4);
    std::ranges::partial_sort(moves, end, {},
                              [](const auto* one) { return std::pair(-one->weight, one->index); });
    moves.erase(end, moves.end());
    return moves;
  }

  /// They may be the only ones to reach. None if the speed does not vary.
  [[nodiscard]] static std::vector<perturbation<double>> slowest_and_fastest(
      const perturbation_block& drawn) {
    std::array<double, block_size> speeds{};
    for (std::size_t i = 0; i < block_size; ++i) {
      speeds[i] = (1 + drawn.speed[i]) * length(vec3{0, 1, 0} + drawn.axis.get<double>(i));
    }
    const auto [slowest, fastest] = std::ranges::minmax_element(speeds);
    if (*slowest == *fastest) return {};
    return {drawn.get<double>(static_cast<std::size_t>(slowest - speeds.begin())),
            drawn.get<double>(static_cast<std::size_t>(fastest - speeds.begin()))};
  }

  void search(const perturbation<double>& drawn, event_query query, effort limit) {
    aim_grid grid(goal_->pitches);
    std::vector<aim_cell> cells = grid.regions();
    std::vector<std::size_t> hits(cells.size());
    query.last_frame = frames_;
    const event_query plain{.move = query.move, .last_frame = frames_};
    for (int depth = 0; depth < aim_grid::depth_limit && !cells.empty(); ++depth) {
      prober_->within_reach(std::exchange(cells, {}), grid, drawn, query,
                            [&](const aim_cell& one, double /*time*/) { cells.push_back(one); });
      std::vector<aim_cell> useful;
      prober_->fly(cells, drawn, plain, [&](const aim_cell& one, const probe& end) {
        const bool wanted =
            !query.only_part || end.label == static_cast<double>(*query.only_part + 1);
        if (wanted && prober_->serves(end)) useful.push_back(one);
      });
      // Out of their order, so that the first few of a region are spread over it.
      for (std::size_t i = 0; i < useful.size(); ++i) {
        std::swap(useful[i], useful[derive_key(0, i) % (i + 1)]);
      }
      for (const aim_cell& one : useful) {
        if (hits[one.owner] < limit.hits)
          found_.push_back({one.middle, grid.half().yaw, hits[one.owner]++});
      }
      std::erase_if(cells, [&](const aim_cell& one) { return hits[one.owner] >= limit.hits; });
      if (limit.follows_edges && 8 * cells.size() > limit.cells)
        drop_covered(cells, grid, drawn, plain);
      if (cells.size() > limit.cells) drop_crowded_regions(cells, hits.size(), limit.cells);
      grid.deepen();
      cells = grid.parts_of(cells);
    }
  }

  /// Those whose four corners one shape of the cover stops. What is left lies along its edges, and
  /// so can be quartered far more often. The cells must be small, since flights curve.
  void drop_covered(std::vector<aim_cell>& cells, const aim_grid& grid,
                    const perturbation<double>& drawn, const event_query& query) {
    if (problem_->scene->cover.shapes.empty()) return;
    std::vector<double> labels;
    prober_->fly(
        grid.corners_of(cells), drawn, query,
        [&](const aim_cell& /*corner*/, const probe& end) { labels.push_back(end.label); });
    std::size_t kept = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const auto [least, most] = std::ranges::minmax(std::span(labels).subspan(4 * i, 4));
      if (least != most || most > event_label::cover) cells[kept++] = cells[i];
    }
    cells.resize(kept);
  }

  static void drop_crowded_regions(std::vector<aim_cell>& cells, std::size_t regions,
                                   std::size_t most) {
    std::vector<std::size_t> counts(regions);
    std::size_t live = 0;
    for (const aim_cell& one : cells) live += counts[one.owner]++ == 0 ? 1 : 0;
    std::erase_if(cells, [&](const aim_cell& one) { return counts[one.owner] * live > most; });
  }

  const sampling_problem<V>* problem_;
  const search_goal* goal_;
  aim_prober<V>* prober_;
  int frames_ = frame_limit;
  std::vector<found_aim> found_;
};

}  // namespace tickarc::detail
