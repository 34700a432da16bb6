#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string_view>
#include <vector>

#include <tickarc/scene/detail/event_finder.hpp>

namespace tickarc {

enum class event_kind {
  part,
  cover,
  floor,
  fuse,
  none,  ///< It flew for as many frames as `max_frames` allows, and vanished.
};

/// "part", "cover" and so on.
constexpr std::string_view name_of(event_kind kind) noexcept {
  switch (kind) {
    case event_kind::part:
      return "part";
    case event_kind::cover:
      return "cover";
    case event_kind::floor:
      return "floor";
    case event_kind::fuse:
      return "fuse";
    case event_kind::none:
      break;
  }
  return "none";
}

/// How one projectile ends.
class event {
 public:
  event_kind kind = event_kind::none;
  std::size_t index = 0;   ///< In the scene's `parts` or `cover`, for those two kinds.
  int frame = 0;           ///< During which it ends, from 1.
  double fraction = 0;     ///< Of that frame.
  vec3 position;           ///< Of the projectile's centre.
  std::size_t move = 0;    ///< Which of the scene's `moves` the target made.
  vec3 target_offset;      ///< How far the target has moved by then.
  int damage = 0;          ///< Of an attack's projectile, before the attack's cap. A shot has none.
  std::vector<vec3> path;  ///< The muzzle, the end of each whole frame flown, and `position`.

 private:
  // A private member keeps structured bindings out, so that the type can grow.
  [[maybe_unused]] bool extensible_ = true;
};

namespace detail {

/// So that the other moves need not be tabulated.
inline scene with_only_move(const scene& whole, std::size_t move) {
  const std::size_t count = (std::max<std::size_t>)(whole.moves.size(), 1);
  require_between("move", static_cast<double>(move), 0, static_cast<double>(count - 1));
  scene one{whole.parts, whole.health, {}, whole.cover};
  if (whole.moves.empty()) return one;
  one.moves.resize(move, {0, {}});
  one.moves.push_back({1, whole.moves[move].path});
  return one;
}

/// One projectile at a time, with its path.
class event_tracer {
 public:
  event_tracer(const prepared_scene<double>& prepared, damage_function damage)
      : scene_(&prepared),
        finder_(std::make_unique<event_finder<double>>(prepared)),
        damage_(std::move(damage)) {}

  /// Without spread or aim error, in a scene of one move.
  event unperturbed() {
    return follow(scene_->spreads.velocity({}, scene_->aim), scene_->moves.front());
  }

  /// Each with draws and a move of its own.
  std::vector<event> at_random(std::size_t count, std::uint64_t seed) {
    require_between("count", static_cast<double>(count), 0, 1e6);
    const auto bits = std::make_unique<bit_block>();
    const auto drawn = std::make_unique<perturbation_block>();
    std::vector<event> events;
    events.reserve(count);
    for (std::size_t n = 0, points = 0; n < count; ++n) {
      if (n % block_size == 0) {
        for (std::size_t d = 0; d < max_dimensions; ++d) {
          fill_random((*bits)[d], derive_key(seed, n + d));
        }
        scene_->spreads.draw(*bits, block_size, *drawn);
      }
      const auto one = drawn->get<double>(n % block_size);
      const double share = to_share(derive_key(~seed, n));
      events.push_back(follow(scene_->spreads.velocity(one, scene_->aim), scene_->move_at(share)));
      points += events.back().path.size();
      if (points > most_path_points) {
        throw std::invalid_argument(
            "the events' paths have over 25 million points; ask for fewer, or set max_frames");
      }
    }
    return events;
  }

 private:
  /// 600 MB. A miss that never lands has 10,000.
  static constexpr std::size_t most_path_points = 25'000'000;

  event follow(const vec3& velocity, const prepared_move& move) {
    event found;
    found.move = move.index;
    const projectile_block<double>& block = finder_->block;
    finder_->block.velocity.set(0, velocity);
    finder_->find(1, {&move, [&] { found.path.push_back(block.from().get<double>(0)); }});

    const event_block& events = finder_->events;
    const double label = events.label[0];
    const bool vanishes = label == event_label::timed_out;
    found.frame = block.frame;
    found.fraction = vanishes ? 1 : events.fraction[0];
    found.position = (vanishes ? block.to() : events.position).get<double>(0);
    found.target_offset = vanishes ? move.path[block.frame] : events.target_offset.get<double>(0);
    found.path.push_back(found.position);
    if (label == event_label::floor) found.kind = event_kind::floor;
    if (label == event_label::fuse) found.kind = event_kind::fuse;
    if (label > 0 || label <= event_label::cover) {
      found.kind = label > 0 ? event_kind::part : event_kind::cover;
      found.index = static_cast<std::size_t>(label > 0 ? label - 1 : event_label::cover - label);
    }
    if (damage_) {
      block_column dealt;
      damage_(events, 1, dealt);
      found.damage = static_cast<int>(dealt[0]);
    }
    return found;
  }

  const prepared_scene<double>* scene_;
  std::unique_ptr<event_finder<double>> finder_;
  damage_function damage_;
};

}  // namespace detail

/// What a shot without spread meets first, when and where. The target makes the move with that
/// index. Touching counts, and a muzzle inside a part or inside cover meets it at once.
template <detail::any_shot Shot, detail::target_or_scene Target>
[[nodiscard]] event first_event(const Shot& fired, const Target& where, std::size_t move = 0) {
  const detail::prepared_scene<double> prepared(
      fired, detail::with_only_move(detail::as_scene(where), move));
  return detail::event_tracer(prepared, {}).unperturbed();
}

/// The first events of up to a million independent shots, each with its own spread, aim error and
/// move of the target. It is for drawing and inspecting them: the estimators are far quicker.
/// Their paths may have 25 million points in all.
template <detail::any_shot Shot, detail::target_or_scene Target>
[[nodiscard]] std::vector<event> sample_events(const Shot& fired, const Target& where,
                                               std::size_t count, std::uint64_t seed = 0) {
  const detail::prepared_scene<double> prepared(fired, detail::as_scene(where));
  return detail::event_tracer(prepared, {}).at_random(count, seed);
}

}  // namespace tickarc
