#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include <tickarc/collision/sweep.hpp>
#include <tickarc/games/splatoon3/detail/attacks/attack_setting.hpp>
#include <tickarc/games/splatoon3/detail/attacks/dodge.hpp>
#include <tickarc/games/splatoon3/detail/attacks/launch.hpp>
#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/scene/detail/event_finder.hpp>

// The game's projectiles on the library's scenes: this launches them, the event finder says what
// each meets first, and the game's rules turn that into damage.
namespace tickarc::detail::weapons {

/// What one projectile does. Frames count from the attack's start, and are 0 for what did not
/// occur.
struct impact {
  int frame = 0;  ///< Of the touch.
  int damage = 0;
  int blast_frame = 0;
  int blast_damage = 0;

  friend auto operator<=>(const impact&, const impact&) = default;
};

using impact_block = std::array<impact, block_size>;

/// Flies one projectile of each of a block of attacks. It is large, and one thread's own.
///
/// The target stays at the scene's origin, and each attack starts from where it must for that. So
/// one block may hold many distances, aims and dodges.
template <lane V>
class impact_finder {
 public:
  // These are set for each attack, before start(). Angles are in degrees.
  block_column distance{};
  block_column pitch{};
  block_column yaw{};
  block_column pitch_error{};
  block_column yaw_error{};
  dodge_block dodges;
  /// From 0 to 1, in the order of projectile::values(). They are set before each find().
  std::array<block_column, 4> shares{};

  /// The setting must outlive it.
  explicit impact_finder(const attack_setting& setting)
      : dodges(setting.dodge),
        setting_(&setting),
        scene_(blank_, std::visit([](const auto& body) { return as_scene(body); }, setting.body)),
        finder_(scene_),
        all_routes_(scene_.routes) {
    scene_.fly = [this](projectile_block<V>& block, const std::function<bool()>& after_frame) {
      fly(block, after_frame);
    };
  }
  impact_finder(const impact_finder&) = delete;
  impact_finder& operator=(const impact_finder&) = delete;

  /// Without `dodging`, the target does as the shooter expects.
  void start(std::size_t count, bool dodging) {
    count_ = count;
    dodging_ = dodging && setting_->dodge.turns();
    if (dodging_) dodges.start(count);
    scene_.routes = all_routes_;
    // One that turns round may come back to a projectile that has passed to its side.
    if (dodging_) std::erase_if(scene_.routes, [](const auto& route) { return route.axis == 0; });
    const V radians(radians_per_degree);
    for (std::size_t i = 0; i < count; i += width) {
      const V up = pitch.get<V>(i) * radians;
      const V right = yaw.get<V>(i) * radians;
      const V erring_up = up + pitch_error.get<V>(i) * radians;
      const aim_axes<V> axes(erring_up, right + yaw_error.get<V>(i) * radians);
      true_pitch_.set(i, erring_up);
      axes_[i / width].emplace(axes);
      if (setting_->own_velocity == vec3{}) continue;
      carried_.set(
          i, carried(setting_->attack.inheritance, setting_->own_velocity, aim_axes<V>(up, right)));
    }
  }

  /// Narrows the block that was started to its first attacks, or widens it again.
  void keep_first(std::size_t count) noexcept { count_ = count; }

  void find(const projectile& one, impact_block& found) {
    std::fill_n(found.begin(), count_, impact{});
    launch(one);
    // The centre meets the floor, and most projectiles are a sphere about it.
    const bool plain = !one.pierces && one.spheres.size() == 1 && one.spheres[0].offset == vec3{};
    follow(one, plain ? &one.spheres[0] : nullptr, true);
    const event_block& events = finder_.events;
    const int last = one.last_frame();
    const double latest = last - 1 + one.last_share(last);
    for (std::size_t i = 0; i < count_; ++i) {
      const double label = events.label[i];
      const bool bursts = label <= event_label::fuse;
      ends_[i] = bursts ? (std::min)(time_of(i), latest) : latest;
      if (label > 0) note_touch(one, i, found[i]);
      if (one.blast && (bursts || (label > 0 && one.blast->on_body))) note_blast(one, i, found[i]);
    }
    if (plain) return;
    for (const projectile_sphere& part : one.spheres) {
      follow(one, &part, part.offset == vec3{});
      for (std::size_t i = 0; i < count_; ++i) {
        if (events.label[i] > 0) note_touch(one, i, found[i]);
      }
    }
  }

  void find(const blade_rule& blade, impact_block& found) {
    const capsule body = setting_->rounded_body();
    const double reach = blade.reach() + body.radius;
    std::fill_n(found.begin(), count_, impact{});
    for (int frame = blade.delay + 1; frame <= blade.delay + blade.frames; ++frame) {
      const vec3 moved = setting_->moves ? setting_->path(frame) : vec3{};
      for (std::size_t i = 0; i < count_; ++i) {
        const vec3 feet = body.base + moved + vec3{dodging_ ? dodges[frame][i] : 0, distance[i], 0};
        if (found[i].frame > 0 || feet.x * feet.x + feet.y * feet.y > reach * reach) continue;
        // A capsule is a sphere that is swept along its axis.
        const vec3 seen = seen_from_aim(feet, i);
        const double round = (std::min)(body.radius, body.height / 2);
        const moving_sphere swept{seen + vec3{0, 0, round}, seen + vec3{0, 0, body.height - round},
                                  round};
        if (sweep(swept, blade.slab) || (blade.tip && sweep(swept, *blade.tip))) {
          found[i] = {frame, blade.damage};
        }
      }
    }
  }

 private:
  static constexpr std::size_t width = lane_count<V>;
  using flown = detail::projectile<splatoon3::flight, V>;

  TICKARC_DETAIL_KERNEL void launch(const projectile& one) noexcept {
    const auto values = one.values();
    for (std::size_t i = 0; i < count_; i += width) {
      launch_values<V> drawn;
      for (std::size_t k = 0; k < drawn.size(); ++k) {
        drawn[k] = value_at(*values[k], shares[k].template get<V>(i));
      }
      const basic_vec3<V> own = own_velocity(one, true_pitch_.get<V>(i), drawn);
      velocity_.set(i, turned(*axes_[i / width], own) + carried_.get<V>(i));
    }
  }

  /// The target's move from a frame of the attack on.
  const prepared_move& move_from(int delay) {
    if (!setting_->moves) return scene_.moves.front();
    if (const auto found = moves_.find(delay); found != moves_.end()) return found->second;
    const splatoon3::jump_path& path = setting_->path;
    scene moving;
    moving.moves = {{1, [&](int frame) { return path(delay + frame) - path(delay); }}};
    int frames = 0;
    for (const projectile& one : setting_->attack.projectiles)
      frames = (std::max)(frames, one.last_frame());
    return moves_[delay] = prepare_moves(moving, scene_.parts.tree.bounds(), frames).front();
  }

  /// Finds the events of one sphere, or with none of a centre that passes through the target.
  void follow(const projectile& one, const projectile_sphere* part, bool meets_floor) {
    one_ = &one;
    offset_ = part != nullptr ? part->offset : vec3{};
    meets_floor_ = meets_floor;
    origin_ = setting_->moves ? setting_->path(one.delay) : vec3{};
    const size_rule size = part != nullptr ? part->radius : size_rule{};
    scene_.last_frame = one.last_frame();
    scene_.radii.clear();
    for (int frame = 0; frame <= size.frames + 1; ++frame)
      scene_.radii.push_back(size.in_frame(frame));
    scene_.largest_radius = size.greatest();
    scene_.burst = {.reach = one.size()};
    if (one.blast && one.blast->in_air) scene_.burst.fuse = one.last_frame();
    event_query query{&move_from(one.delay)};
    if (part == nullptr) query.only_part = scene_.parts.shapes.size();
    finder_.find(count_, query);
  }

  /// In place of a shot's flight, which has one muzzle and one size against the floor.
  void fly(projectile_block<V>& block, const std::function<bool()>& after_frame) {
    const stepper<splatoon3::flight, V> flight(one_->flight);
    for (const std::size_t i : block.batches()) {
      const aim_axes<V>& axes = *axes_[i / width];
      basic_vec3<V> start = turned(axes, splat<V>(one_->start)) - splat<V>(origin_) +
                            axes.right * V(offset_.x) + axes.forward * V(offset_.y) +
                            axes.up * V(offset_.z);
      start.y -= distance.get<V>(i);
      starts_.set(i, start);
      // In place: g++ would assign it through memcpy, which takes longer than a short flight.
      std::construct_at(&flown_[i / width], vec3{}, velocity_.get<V>(i));
    }
    if (!setting_->moves) drop_wide(block);
    if (block.batches().empty()) return;
    place(block);
    for (const std::size_t i : block.batches()) {
      starts_.set(i, starts_.get<V>(i) + axes_[i / width]->forward * V(one_->head_start));
    }
    do {
      ++block.frame;
      step(flight, block);
      place(block);
      scene_.landing =
          meets_floor_ ? one_->floor_radius.in_frame(block.frame) - origin_.z : -largest;
    } while (after_frame());
  }

  /// A flight keeps to a line along the ground, so one that leaves wide of a standing target can
  /// neither touch it nor burst near it.
  TICKARC_DETAIL_KERNEL void drop_wide(projectile_block<V>& block) const noexcept {
    const double width_met = one_->size() + one_->head_start + radius_ + 1e-6;
    for (const std::size_t i : block.batches()) {
      const basic_vec3<V> start = starts_.get<V>(i);
      const basic_vec3<V> way = velocity_.get<V>(i);
      const V aside = start.x * way.y - start.y * way.x;
      const V limit = V(width_met * width_met) * (way.x * way.x + way.y * way.y);
      block.flying.set_where(aside * aside > limit, i, V(0));
    }
    block.drop_finished_batches();
  }

  TICKARC_DETAIL_KERNEL void step(const stepper<splatoon3::flight, V>& flight,
                                  const projectile_block<V>& block) noexcept {
    for (const std::size_t i : block.batches()) flown_[i / width].step(flight);
  }

  TICKARC_DETAIL_KERNEL void place(projectile_block<V>& block) {
    const block_column* dodged = dodging_ ? &dodges[one_->delay + block.frame] : nullptr;
    lane_bounds<V> bounds;
    for (const std::size_t i : block.batches()) {
      basic_vec3<V> at = starts_.get<V>(i) + flown_[i / width].position({});
      if (dodged != nullptr) at.x -= dodged->get<V>(i);
      block.to().set(i, at);
      bounds.add(at, block.flies(i));
    }
    block.bounds = {block.bounds.to, bounds.box()};
  }

  [[nodiscard]] double time_of(std::size_t i) const noexcept {
    return finder_.events.frame[i] - 1 + finder_.events.fraction[i];
  }

  /// A point from the shooter's feet, on the level axes of an attack's aim.
  [[nodiscard]] vec3 seen_from_aim(const vec3& point, std::size_t i) const noexcept {
    const basic_vec3<V>& right = axes_[i / width]->right;
    const double x = lanes_of(right.x)[i % width];
    const double y = lanes_of(right.y)[i % width];
    return {point.x * x + point.y * y, point.y * x - point.x * y, point.z};
  }

  [[nodiscard]] int direct_damage(const projectile& one, std::size_t i) {
    const event_block& events = finder_.events;
    const auto frame = static_cast<int>(events.frame[i]);
    if (!std::holds_alternative<damage_by_place>(one.damage)) {
      return one.damage_at(frame, 0, origin_.z + events.position.z[i]);
    }
    vec3 feet = origin_ + events.target_offset.get<double>(i) + vec3{0, distance[i], 0};
    if (dodging_) {
      const double before = dodges[one.delay + frame - 1][i];
      feet.x += before + events.fraction[i] * (dodges[one.delay + frame][i] - before);
    }
    const auto& rule = std::get<damage_by_place>(one.damage);
    const vec3 seen = seen_from_aim(feet, i);
    // The tangent bounds the bearing from above, which spares most hits the arctangent.
    const bool inside = std::abs(seen.x) <= seen.y * rule.inside_bearing * radians_per_degree;
    const double bearing = inside ? 0 : std::abs(std::atan2(seen.x, seen.y)) / radians_per_degree;
    return rule(std::sqrt(feet.x * feet.x + feet.y * feet.y) - radius_, bearing, frame);
  }

  /// Of a projectile's spheres, the first to touch counts.
  void note_touch(const projectile& one, std::size_t i, impact& found) {
    const int frame = one.delay + static_cast<int>(finder_.events.frame[i]);
    if (time_of(i) > ends_[i] || (found.frame > 0 && found.frame <= frame)) return;
    found.frame = frame;
    found.damage = (std::min)(direct_damage(one, i), largest_damage);
  }

  /// A blast with a fuse finds the target where it was as the projectile ended.
  void note_blast(const projectile& one, std::size_t i, impact& found) const {
    const event_block& events = finder_.events;
    const blast_rule& blast = *one.blast;
    const vec3 center = events.position.get<double>(i) - events.target_offset.get<double>(i) +
                        vec3{0, 0, blast.lift};
    const double gap = std::visit([&](const auto& body) { return detail::distance(body, center); },
                                  scene_.parts.shapes.front());
    int damage = (std::min)(blast(gap, events.label[i] == event_label::floor), largest_damage);
    if (setting_->sub_resistance > 0 && damage < splatoon3::player_health) {
      damage = truncated(damage * blast.resisted(setting_->sub_resistance));
    }
    if (damage == 0) return;
    found.blast_frame = one.delay + static_cast<int>(events.frame[i]) + blast.fuse;
    found.blast_damage = damage;
  }

  const attack_setting* setting_;
  double radius_ = setting_->rounded_body().radius;
  shot<splatoon3::flight> blank_;
  prepared_scene<V> scene_;
  event_finder<V> finder_;
  std::vector<escape_route> all_routes_;
  std::map<int, prepared_move> moves_;

  // Of the block.
  std::size_t count_ = 0;
  bool dodging_ = false;
  std::array<std::optional<aim_axes<V>>, block_size / width> axes_;
  block_column true_pitch_{};
  vec3_column carried_{};

  // Of the projectile.
  const projectile* one_ = nullptr;
  vec3 offset_;
  vec3 origin_;  // How far the target has moved when it leaves.
  bool meets_floor_ = true;
  vec3_column velocity_{};
  vec3_column starts_{};
  block_column ends_{};
  std::array<flown, block_size / width> flown_;
};

}  // namespace tickarc::detail::weapons
