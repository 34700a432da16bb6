#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <memory>
#include <numeric>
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
    central_.clear();
    const prepared_scene<V>& scene = *problem_->scene;
    const auto center = problem_->draws() ? perturbation<double>{} : drawn_->get<double>(0);
    const bool bursts = prober_->counts_bursts();
    effort central = thorough;
    central.hits = hits;
    std::vector<const prepared_move*> searched;
    const auto search_move = [&](const prepared_move& move) {
      if (std::ranges::count(searched, &move) > 0) return;
      searched.push_back(&move);
      search(center, {.move = &move, .direct_only = true}, central);
      if (bursts) search(center, {.move = &move}, central);
      if (by_speed_.empty()) return;
      // They may be the only ones to reach.
      for (const std::size_t i : {by_speed_.front(), by_speed_.back()}) {
        search(drawn_->get<double>(i), {.move = &move, .direct_only = !bursts}, quick);
      }
    };
    const std::size_t tried = draws_to_try();
    for (std::size_t i = 0; i < tried; ++i) {
      const prepared_move& move = scene.move_at((static_cast<double>(i % draws) + 0.5) / draws);
      search_move(move);
      // Off-centre projectiles may clear cover, or reach, where the central one cannot.
      if (problem_->draws()) {
        search(drawn_->get<double>(i * (block_size / tried)),
               {.move = &move, .direct_only = !bursts}, quick);
      }
    }
    for (const prepared_move* move : likeliest_moves()) {
      search_move(*move);
      for (const std::size_t part : goal_->prized_parts) {
        search(center, {.move = move, .direct_only = true, .only_part = part}, thorough);
      }
    }
    for (std::size_t i = 0; i < speeds_; ++i) {
      const double share = static_cast<double>(derive_key(0, i) % block_size) / block_size;
      search(drawn_->get<double>(by_speed_[(2 * i + 1) * block_size / (2 * speeds_)]),
             {.move = &scene.move_at(share), .direct_only = !bursts}, single);
    }
    // A move that is too rare to have been drawn may be the only one that can be hit.
    for (std::size_t i = 0; found_.empty() && i < scene.moves.size(); ++i) {
      search(center, {.move = &scene.moves[i], .direct_only = !bursts}, quick);
    }
    std::ranges::sort(found_, {}, &found_aim::rank);
    found_.resize((std::min)(most + 2 * speeds_, found_.size()));
    return found_;
  }

  /// What the last find() found for the central projectile.
  [[nodiscard]] std::span<const found_aim> central() const noexcept { return central_; }

  /// Another aim makes up for a draw of angle, but not for one of speed: only a band of speeds may
  /// pass a slit, or burst in the right place. Has find() try enough of them to meet a band with
  /// this share of the shots. False if it does already.
  bool meet_speed_bands_of(double share) noexcept {
    const double wanted = lesser<double>(2 / nonzero(share), block_size);
    if (by_speed_.empty() || wanted <= draws) return false;
    speeds_ = static_cast<std::size_t>(wanted);
    return true;
  }

  /// A few aims whose flights are longer than the last find() allowed, for far less work.
  [[nodiscard]] std::vector<aim_angles> sample_longer() {
    const bool bursts = prober_->counts_bursts();
    const int shorter = std::exchange(frames_, frame_limit);
    found_.clear();
    std::size_t draw = 0;
    for (const prepared_move* move : likeliest_moves()) {
      search({}, {.move = move, .direct_only = !bursts}, quick, shorter);
      search(drawn_->get<double>(draw++), {.move = move, .direct_only = !bursts}, quick, shorter);
    }
    frames_ = shorter;
    std::vector<aim_angles> aims(found_.size());
    std::ranges::transform(found_, aims.begin(), &found_aim::aim);
    return aims;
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
    std::ptrdiff_t most = 0;
    // At a steep pitch, a spread of yaw turns the direction less.
    for (const double pitch : {goal_->pitches.low, goal_->pitches.high}) {
      std::array<vec3, block_size> ways;
      for (std::size_t i = 0; i < block_size; ++i) {
        const vec3 velocity = scene.spreads.velocity(drawn_->get<double>(i), {pitch, 0});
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
  static constexpr effort single{1, 1024, false};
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

  /// Their indices, the slowest first. None if the speed does not vary.
  [[nodiscard]] static std::vector<std::size_t> order_by_speed(const perturbation_block& drawn) {
    const auto speed = [&](std::size_t i) {
      return (1 + drawn.speed[i]) * length(vec3{0, 1, 0} + drawn.axis.get<double>(i));
    };
    std::vector<std::size_t> order(block_size);
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(speed(i), i); });
    if (speed(order.front()) == speed(order.back())) order.clear();
    return order;
  }

  /// Flights that end by frame `after` give no aims.
  void search(const perturbation<double>& drawn, event_query query, effort limit, int after = -1) {
    aim_grid grid(goal_->pitches);
    std::vector<aim_cell> cells = grid.regions();
    std::vector<std::size_t> hits(cells.size());
    query.last_frame = frames_;
    const event_query plain{.move = query.move, .last_frame = frames_};
    for (int depth = 0; depth < aim_grid::depth_limit && !cells.empty(); ++depth) {
      prober_->within_reach(std::exchange(cells, {}), grid, drawn, query,
                            [&](const aim_cell& one, double /*time*/) { cells.push_back(one); });
      std::vector<std::pair<aim_cell, double>> useful;
      prober_->fly(cells, drawn, plain, [&](const aim_cell& one, const probe& end) {
        const bool wanted =
            !query.only_part || end.label == static_cast<double>(*query.only_part + 1);
        if (wanted && prober_->serves(end)) useful.emplace_back(one, end.time);
      });
      // Out of their order, so that the first few of a region are spread over it.
      for (std::size_t i = 0; i < useful.size(); ++i) {
        std::swap(useful[i], useful[derive_key(0, i) % (i + 1)]);
      }
      for (const auto& [one, time] : useful) {
        if (hits[one.owner] >= limit.hits) continue;
        const found_aim found{one.middle, grid.half().yaw, hits[one.owner]++};
        if (time > after) found_.push_back(found);
        if (limit.follows_edges) central_.push_back(found);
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
  std::unique_ptr<const perturbation_block> drawn_ = problem_->scene->spreads.typical_draws();
  std::vector<std::size_t> by_speed_ = order_by_speed(*drawn_);
  std::size_t speeds_ = 0;  // To try, besides the usual draws.
  int frames_ = frame_limit;
  std::vector<found_aim> found_;
  std::vector<found_aim> central_;
};

}  // namespace tickarc::detail
