#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/core/stop.hpp>
#include <tickarc/numeric/cell_tree.hpp>
#include <tickarc/numeric/lattice_rule.hpp>
#include <tickarc/numeric/sobol_net.hpp>
#include <tickarc/probability/detail/sampling/scene_chances.hpp>

// Draws projectiles, flies them through a scene, and counts how they end.
namespace tickarc::detail {

/// Takes the place of launcher::draw().
using draw_function = std::function<void(const bit_block&, std::size_t, perturbation_block&)>;

/// Projectiles that share an aim and a move of the target.
struct projectile_group {
  aim_angles aim;
  const prepared_move* move;
  std::uint64_t key;                  ///< Of their draws.
  std::optional<aim_angles> error{};  ///< Without one, each draws an aim error of its own.
  std::span<const head_start> starts{};
  const draw_function* draw = nullptr;
};

/// A prepared scene, and what to make of its events.
template <lane V>
struct sampling_problem {
  const prepared_scene<V>* scene;
  damage_rules rules;
  aim_angles aim = scene->aim;
  bool random = false;  ///< Independent draws, in place of Sobol's.
  int copies = 1;       ///< Each projectile's damage counts this many times.
  /// How many draws a projectile takes, once what it shares with others is given.
  std::size_t dimensions = scene->spreads.dimensions(rules.pellets == 1);

  // Shortcuts, which hold only at `aim`.
  std::vector<head_start> starts;
  std::vector<draw_function> draw_by_move;
  double bias = 0;  ///< The most that they move a chance.
  std::size_t ways =
      0;  ///< Unless it is 0, a pellet's own draws are not sampled: it has this many.

  sampling_problem(const prepared_scene<V>& prepared, damage_rules given)
      : scene(&prepared), rules(std::move(given)) {
    // Pellets that draw nothing of their own all end alike.
    if (prepared.spreads.dimensions(false) == 0) {
      if (rules.adds) copies = rules.pellets;
      rules.pellets = 1;
      dimensions = prepared.spreads.dimensions(true);
    }
  }

  [[nodiscard]] bool draws() const noexcept { return scene->spreads.dimensions(true) > 0; }
  [[nodiscard]] bool has_aim_error() const noexcept {
    return scene->spreads.dimensions(true) > scene->spreads.dimensions(false);
  }

  /// Projectiles at its own aim.
  [[nodiscard]] projectile_group group(const prepared_move& move,
                                       std::uint64_t key) const noexcept {
    const auto place = static_cast<std::size_t>(&move - scene->moves.data());
    return {aim, &move, key, {}, starts, draw_by_move.empty() ? nullptr : &draw_by_move[place]};
  }

  /// Whether strata save work. Pellets need theirs anew for each aim error, so they gain less.
  [[nodiscard]] bool suits_strata() const noexcept {
    const bool repeated = rules.pellets > 1 && has_aim_error();
    return dimensions > 0 && dimensions <= (repeated ? 2 : most_cell_dimensions);
  }

  /// A weight's part of `points`. Sobol's are even only in powers of two.
  [[nodiscard]] std::uint32_t points_for(double weight, double points) const noexcept {
    const auto share = static_cast<std::uint32_t>(clamped(std::ceil(points * weight), 1.0, 0x1p30));
    if (!draws()) return 1;
    return random ? share : std::bit_ceil(share);
  }
};

/// The most that a head start moves a chance, as a share of the tolerance. Its own error is held to
/// a tenth of this, of the distance between the launches, whose density is some ten times their
/// mean.
inline constexpr double head_start_bias = 0.02;

/// One thread's own.
template <lane V>
class scene_sampler {
 public:
  /// The problem must outlive it.
  explicit scene_sampler(const sampling_problem<V>& problem)
      : problem_(&problem), work_(std::make_unique<workspace>(*problem.scene)) {}

  /// Counts the group's points from `first` to `end`, by their pellet_outcome. Unless the draws are
  /// random, `end` must be a power of two, and `first` 0 or half of it.
  void count(const projectile_group& group, std::uint32_t first, std::uint32_t end,
             keyed_sums& counts) {
    const std::size_t dimensions = problem_->scene->spreads.dimensions(!group.error);
    if (!problem_->random) work_->net.reset(dimensions, first, end - first);
    for (std::uint32_t block = 0; first < end; ++block, first += block_size) {
      const std::size_t size = (std::min<std::size_t>)(block_size, end - first);
      for (std::size_t d = 0; d < dimensions; ++d) {
        const std::uint64_t key = derive_key(group.key, d);
        if (problem_->random) {
          fill_random(work_->bits[d], derive_key(key, first));
        } else {
          work_->net.fill_scrambled(work_->bits[d], d, block, key);
        }
      }
      fly(group, work_->bits, size);
      add_keys(size, counts);
    }
  }

  /// The key of each projectile's pellet_outcome, for the first `size` of these draws.
  const block_column& fly(const projectile_group& group, const bit_block& bits, std::size_t size) {
    const launcher<V>& spreads = problem_->scene->spreads;
    if (group.draw != nullptr) {
      (*group.draw)(bits, size, work_->drawn);
    } else {
      spreads.draw(bits, size, work_->drawn, group.error ? spreads.aim_error_draws() : draw_set{});
    }
    spreads.launch(work_->drawn, size, group.aim, group.error.value_or(aim_angles{}),
                   work_->finder.block.velocity);
    return follow(*group.move, group.starts, size);
  }

  /// The same, for draws that are already made, at the problem's own aim.
  const block_column& fly_drawn(const prepared_move& move, const perturbation_block& drawn,
                                std::size_t size) {
    problem_->scene->spreads.launch(drawn, size, problem_->aim, {}, work_->finder.block.velocity);
    return follow(move, problem_->starts, size);
  }

  /// For launches at one aim, those that are good enough: of the usual draws, then of all. The
  /// tails of a normal spread make the second cost more, start sooner, and often fail.
  [[nodiscard]] std::vector<head_start> fit_head_starts(aim_angles aim, double tolerance) {
    const prepared_scene<V>& scene = *problem_->scene;
    std::vector<head_start> starts;
    if (!scene.law || scene.law->quadratic_drag == 0) return starts;
    head_start::launch_sample usual;
    for (const bool with_tails : {false, true}) {
      const aabb launches = launch_bounds(aim, with_tails);
      for (std::size_t i = 0; i < usual.size() && !with_tails; ++i) {
        usual[i] = work_->finder.block.velocity.template get<double>(i);
      }
      if (!starts.empty() && starts.front().covers(launches)) break;
      const vec3 margin = (launches.high - launches.low) / (with_tails ? 16 : 8);
      auto start = head_start::fit(scene, {launches.low - margin, launches.high + margin}, usual,
                                   head_start_bias / 10 * tolerance);
      if (!start) break;
      starts.push_back(std::move(*start));
    }
    return starts;
  }

  /// Calls `visit(group, weight)` for each move, at each of at least `errors` aim errors.
  template <class Visit>
  void for_each_shared_draw(std::size_t errors, std::uint64_t key, const Visit& visit) const {
    const prepared_scene<V>& scene = *problem_->scene;
    for (const prepared_move& move : scene.moves) {
      const std::uint64_t own = derive_key(key, move.index);
      if (!problem_->has_aim_error()) {
        visit(problem_->group(move, own), move.weight);
        continue;
      }
      // A move that is seldom made needs fewer: the lattice's error falls about as their square.
      const double wanted = static_cast<double>(errors) * std::sqrt(move.weight);
      std::uint64_t index = 2;  // The lattice's shifts take the first two keys.
      for (const auto& [shares, weight] :
           shifted_lattice(2, static_cast<std::size_t>(wanted), own)) {
        const auto& error_at = scene.spreads.turning().error.quantile;
        projectile_group group = problem_->group(move, derive_key(own, index++));
        group.error = {error_at(shares[0]), error_at(shares[1])};
        visit(group, move.weight * weight);
      }
    }
  }

 private:
  struct workspace {
    explicit workspace(const prepared_scene<V>& prepared) : finder(prepared) {}

    event_finder<V> finder;
    sobol_net net;
    bit_block bits{};
    perturbation_block drawn{};
    block_column damage{};
    block_column keys{};
  };

  /// Of one block's velocities. For the tails, half of the draws go to a face of their cube.
  aabb launch_bounds(aim_angles aim, bool with_tails) {
    const launcher<V>& spreads = problem_->scene->spreads;
    for (std::size_t d = 0; d < spreads.dimensions(true); ++d) {
      sobol_dimension_at(d).fill_scrambled(work_->bits[d], 0, derive_key(0, d));
      for (std::uint32_t& draw : work_->bits[d]) {
        if (with_tails && draw % 2 == 0) draw = draw % 4 == 0 ? 0 : ~0U;
      }
    }
    projectile_block<V>& block = work_->finder.block;
    spreads.draw(work_->bits, block_size, work_->drawn);
    spreads.launch(work_->drawn, block_size, aim, {}, block.velocity);
    block.start_unplaced(block_size);
    return block.velocity_bounds();
  }

  /// From the block's launch velocities to their keys.
  const block_column& follow(const prepared_move& move, std::span<const head_start> starts,
                             std::size_t size) {
    throw_if_stopped();
    // A lone projectile may be meant to graze, so it keeps the rounding of first_event().
    work_->finder.find(size, {.move = &move,
                              .skips_ahead = problem_->draws(),
                              .starts = starts,
                              .placed = problem_->rules.by_place});
    if (problem_->rules.of_events) {
      problem_->rules.of_events(work_->finder.events, size, work_->damage);
    }
    pack_outcomes(size);
    return work_->keys;
  }

  /// A run of batches that all end alike is added at once.
  void add_keys(std::size_t size, keyed_sums& counts) const {
    const block_column& keys = work_->keys;
    const auto key_at = [&](std::size_t i) { return static_cast<std::int64_t>(keys[i]); };
    for (std::size_t i = 0; i < size;) {
      const std::size_t first = i;
      while (i + lane_count<V> <= size && all(keys.get<V>(i) == V(keys[first]))) i += lane_count<V>;
      if (i > first) {
        counts.add(key_at(first), static_cast<double>(i - first));
        continue;
      }
      for (const std::size_t last = (std::min)(size, i + lane_count<V>); i < last; ++i) {
        counts.add(key_at(i), 1);
      }
    }
  }

  TICKARC_DETAIL_KERNEL void pack_outcomes(std::size_t size) noexcept {
    const event_block& events = work_->finder.events;
    const bool hits_only = !problem_->rules.of_events;
    const V copies(problem_->copies);
    const V most(problem_->rules.most);
    for (std::size_t i = 0; i < size; i += lane_count<V>) {
      const V label = events.label.get<V>(i);
      const mask_of<V> hits = label > V(0);
      const V damage = hits_only ? select(hits, V(1), V(0))
                                 : lesser(work_->damage.template get<V>(i) * copies, most);
      const V frame = select(hits || damage > V(0), events.frame.get<V>(i), V(0));
      const V place = select(hits, label + V(pellet_outcome::first_part - 1),
                             select(label == V(event_label::timed_out),
                                    V(pellet_outcome::timed_out), V(pellet_outcome::elsewhere)));
      work_->keys.set(i, (frame * splat<V>(pellet_outcome::damages) + damage) *
                                 splat<V>(pellet_outcome::places) +
                             place);
    }
  }

  const sampling_problem<V>* problem_;
  std::unique_ptr<workspace> work_;
};

}  // namespace tickarc::detail
