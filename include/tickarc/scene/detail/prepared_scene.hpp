#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <tickarc/flight/detail/frame_limit.hpp>
#include <tickarc/scene/detail/block_flight.hpp>
#include <tickarc/scene/detail/escape_routes.hpp>
#include <tickarc/scene/detail/launcher.hpp>
#include <tickarc/scene/detail/linear_flight.hpp>
#include <tickarc/scene/detail/shape_set.hpp>
#include <tickarc/scene/detail/track.hpp>

namespace tickarc::detail {

/// What a blast adds to the geometry.
struct burst_limits {
  std::optional<int> fuse{};
  double reach = 0;  ///< Beyond this from every part, a burst does nothing.
};

struct prepared_move {
  double weight;      ///< Above 0. They sum to 1.
  std::size_t index;  ///< In the scene's list.
  track path;
  aabb region;                   ///< Holds every part in every frame.
  aabb steps{};                  ///< Holds its displacement in each frame, and zero.
  int last_frame = frame_limit;  ///< Of a recorded path that ends before the shot does.
};

inline std::string element_name(const char* list, std::size_t index) {
  return std::string(list) + "[" + std::to_string(index) + "]";
}

template <class Rule = continuous>
shape_set prepare_parts(const scene& given) {
  require_between("the number of parts", static_cast<double>(given.parts.size()), 1, shape_limit);
  if (given.health) require_between("health", *given.health, 1, damage_limit);
  std::vector<placed_shape> placed;
  for (const part& one : given.parts) {
    checked_in([&] { return element_name("parts", placed.size()); },
               [&] {
                 require_between("multiplier", one.multiplier, 0, length_limit);
                 placed_shape shape = place_in_scene(one.shape);
                 require_accepted<Rule>(shape);
                 placed.push_back(std::move(shape));
               });
  }
  return shape_set(std::move(placed));
}

inline shape_set prepare_cover(const scene& given) {
  require_between("the number of shapes in cover", static_cast<double>(given.cover.size()), 0,
                  shape_limit);
  std::vector<placed_shape> placed;
  for (const any_shape& one : given.cover) {
    checked_in([&] { return element_name("cover", placed.size()); },
               [&] { placed.push_back(place_in_scene(one)); });
  }
  return shape_set(std::move(placed));
}

/// Those of no weight are left out. Past `required` frames, a path ends where it throws.
inline std::vector<prepared_move> prepare_moves(const scene& given, const aabb& parts, int required,
                                                int frames) {
  if (given.moves.empty()) return {{1, 0, {}, parts}};
  require_between("the number of moves", static_cast<double>(given.moves.size()), 0, move_limit);
  std::vector<prepared_move> moves;
  double total = 0;
  for (std::size_t i = 0; i < given.moves.size(); ++i) {
    const weighted_path& one = given.moves[i];
    prepared_move made{one.weight, i, {}, parts};
    checked_in([&] { return element_name("moves", i); },
               [&] {
                 require_non_negative("weight", one.weight);
                 if (!one.path || one.weight == 0) return;
                 const auto tabulate = [&](int last) { made.path = track(one.path, last); };
                 const int known = frames_recorded((std::min)(required, frames), frames, tabulate);
                 if (known <= required) tabulate(known);
                 if (known < frames) made.last_frame = known;
               });
    for (int frame = 1; frame <= made.path.end(); ++frame) {
      const vec3 step = made.path[frame] - made.path[frame - 1];
      made.steps = merged(made.steps, {step, step});
      made.region = merged(made.region, shifted(parts, made.path[frame]));
    }
    total += one.weight;
    moves.push_back(std::move(made));
  }
  require_positive("the sum of the moves' weights", total);
  for (prepared_move& move : moves) move.weight /= total;
  // The squares of less would underflow.
  std::erase_if(moves, [](const prepared_move& move) { return move.weight < 1e-100; });
  return moves;
}

inline std::vector<prepared_move> prepare_moves(const scene& given, const aabb& parts, int frames) {
  return prepare_moves(given, parts, frames, frames);
}

/// A shot and a scene, checked once and made ready to be flown in lanes of V, which are of double.
/// The types of the policies end here. The shot must outlive it.
template <lane V>
struct prepared_scene {
  vec3 muzzle;
  aim_angles aim;
  double landing;  ///< The height at which a projectile's centre meets the floor.
  double floor_radius;
  int last_frame;
  bool frames_chosen;  ///< Whether the shot's own `max_frames` binds.
  burst_limits burst;
  std::vector<double> radii;  ///< By frame. The last holds from then on.
  double largest_radius;
  /// A rule's hits are within this many radii of a part's bounds.
  double rule_reach;
  bool rule_never_misses = false;

  launcher<V> spreads;
  block_flight<V> fly;
  std::optional<spatial_flight> law;
  std::vector<escape_route> routes;
  shape_set parts;
  shape_set cover;
  std::vector<prepared_move> moves;
  block_rule part_rule;
  block_rule exact_rule = make_block_rule<V>(continuous{});

  template <any_shot Shot, class Rule = continuous>
  prepared_scene(const Shot& fired, const scene& given, const burst_limits& blast = {},
                 Rule rule = {})
      : muzzle((validate_shot(fired), fired.muzzle)),
        aim{fired.pitch.radians(), fired.yaw.radians()},
        landing(fired.floor > no_floor ? landing_height(fired) : -largest),
        floor_radius(fired.floor_radius),
        last_frame((std::min)(frames_allowed(fired), blast.fuse.value_or(frame_limit))),
        frames_chosen(frames_allowed(fired) == fired.max_frames),
        burst(blast),
        radii(1, fired.radius),
        largest_radius(fired.radius),
        // `interpolated` leaves a corner square, which is sqrt 3 radii away.
        rule_reach(std::same_as<Rule, continuous> ? 1 : 2),
        spreads(fired),
        fly(make_block_flight<V>(fired)),
        law(law_of(fired.flight)),
        routes(escape_routes_of(fired.flight)),
        parts(prepare_parts<Rule>(given)),
        cover(prepare_cover(given)),
        moves(prepare_moves(given, parts.tree.bounds(), fired.max_frames, last_frame)),
        part_rule(make_block_rule<V>(rule)) {
    using Growth = decltype(fired.growth);
    if constexpr (growth_law<Growth> && !std::same_as<Growth, no_growth>) {
      for (int frame = 1; frame <= last_frame; ++frame) {
        radii.push_back(fired.growth.radius_in(frame, fired.radius));
        require_between("the radius that growth gave", radii.back(), 0, length_limit);
        largest_radius = greater(largest_radius, radii.back());
      }
    }
    // A user's rule may count a hit anywhere, so it is shown every part in every frame.
    if constexpr (!has_kernel<Rule> && !requires { requires Rule::promise == guarantee::exact; }) {
      parts.boxes.assign(parts.boxes.size(), grown({}, 1e60));
      parts.tree = shape_tree(parts.boxes);
      routes.clear();
      law.reset();
    } else {
      rule_never_misses = Rule::promise != guarantee::approximate;
    }
  }

  [[nodiscard]] double radius_in(int frame) const noexcept {
    return radii[(std::min)(static_cast<std::size_t>(frame), radii.size() - 1)];
  }

  /// The move that a share in (0, 1) picks, by their weights.
  [[nodiscard]] const prepared_move& move_at(double share) const noexcept {
    for (const prepared_move& move : moves) {
      share -= move.weight;
      if (share < 0) return move;
    }
    return moves.back();
  }
};

}  // namespace tickarc::detail
