#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include <tickarc/flight/detail/projectile.hpp>
#include <tickarc/scene/detail/shape_tree.hpp>

namespace tickarc::detail {

/// The least box that holds the points in the lanes that it is given.
template <lane V>
class lane_bounds {
 public:
  void add(const basic_vec3<V>& p, const mask_of<V>& lanes) noexcept {
    const auto widen = [&](V& low, V& high, const V& value) {
      low = select(lanes, lesser(low, value), low);
      high = select(lanes, greater(high, value), high);
    };
    widen(low_.x, high_.x, p.x);
    widen(low_.y, high_.y, p.y);
    widen(low_.z, high_.z, p.z);
  }

  [[nodiscard]] aabb box() const noexcept {
    return {map_lengths(low_, [](const V& v) { return (std::ranges::min)(lanes_of(v)); }),
            map_lengths(high_, [](const V& v) { return (std::ranges::max)(lanes_of(v)); })};
  }

 private:
  basic_vec3<V> low_ = splat<V>(no_bounds.low);
  basic_vec3<V> high_ = splat<V>(no_bounds.high);
};

/// A block of projectiles during one frame.
template <lane V>
class projectile_block {
 public:
  static constexpr std::size_t width = lane_count<V>;

  vec3_column velocity;   ///< At launch.
  block_column flying;    ///< 1 or 0.
  segment_bundle bounds;  ///< Of those that fly.
  int frame = 0;          ///< From 1.

  [[nodiscard]] const vec3_column& from() const noexcept { return places_[(frame + 1) % 2]; }
  [[nodiscard]] const vec3_column& to() const noexcept { return places_[frame % 2]; }
  [[nodiscard]] vec3_column& from() noexcept { return places_[(frame + 1) % 2]; }
  [[nodiscard]] vec3_column& to() noexcept { return places_[frame % 2]; }
  [[nodiscard]] mask_of<V> flies(std::size_t i) const noexcept { return flying.get<V>(i) > V(0); }

  /// Where each batch starts that still has a projectile in flight.
  [[nodiscard]] std::span<const std::size_t> batches() const noexcept { return batches_.all(); }

  /// The first `count` velocities must be set.
  void start(const vec3& muzzle, std::size_t count) noexcept {
    start_unplaced(count);
    bounds.to = {muzzle, muzzle};
    for (const std::size_t i : batches()) {
      for (vec3_column& places : places_) places.set(i, splat<V>(muzzle));
    }
  }

  /// The same, but the places and their bounds are left to the caller.
  void start_unplaced(std::size_t count) noexcept {
    frame = 0;
    batches_.cover(count);
    for (std::size_t i = 0; i < count; i += width) flying.set(i, V(1));
    for (std::size_t i = count; i % width != 0; ++i) {
      flying[i] = 0;
      velocity.set(i, velocity.get<double>(0));
    }
  }

  /// At launch, of those that still fly.
  [[nodiscard]] TICKARC_DETAIL_KERNEL aabb velocity_bounds() const noexcept {
    lane_bounds<V> found;
    for (const std::size_t i : batches()) found.add(velocity.get<V>(i), flies(i));
    return found.box();
  }

  void drop_finished_batches() noexcept {
    batches_.keep(batches(), [this](std::size_t i) { return any(flies(i)); });
  }

 private:
  std::array<vec3_column, 2> places_;
  batch_list<V> batches_;
};

/// W is V, or double for a flight that knows nothing of lanes.
template <class Flight, lane W, lane V>
TICKARC_DETAIL_KERNEL void step_block(const stepper<Flight, W>& flight, const vec3 muzzle,
                                      projectile<Flight, W>* projectiles,
                                      projectile_block<V>& block) {
  ++block.frame;
  vec3_column& places = block.to();
  lane_bounds<W> bounds;
  W sum(0);
  for (const std::size_t first : block.batches()) {
    for (std::size_t i = first; i < first + lane_count<V>; i += lane_count<W>) {
      const mask_of<W> flies = block.flying.template get<W>(i) > W(0);
      if (lane_count<W> < lane_count<V> && !any(flies)) continue;
      projectile<Flight, W>& one = projectiles[i / lane_count<W>];
      one.step(flight);
      const basic_vec3<W> place = one.position(muzzle);
      places.set(i, place);
      bounds.add(place, flies);
      sum += select(flies, place.x + place.y + place.z, W(0));
    }
  }
  // Bounds pass over a NaN, and a sum does not. Beyond this, the sweep's fourth powers overflow.
  for (const double part : lanes_of(sum)) {
    require_between("the position that the flight gave", part, -1e50, 1e50);
  }
  block.bounds = {block.bounds.to, bounds.box()};
}

/// Flies a block that has been started, and calls the function after each frame until it is false.
template <lane V>
using block_flight = std::function<void(projectile_block<V>&, const std::function<bool()>&)>;

/// The shot must outlive it.
template <lane V, any_shot Shot>
block_flight<V> make_block_flight(const Shot& fired) {
  using Flight = decltype(fired.flight);
  using W = lane_for<Flight, V>;
  return [&fired](projectile_block<V>& block, const std::function<bool()>& after_frame) {
    const stepper<Flight, W> flight(fired.flight);
    const std::size_t count = block.batches().size() * lane_count<V>;
    std::vector<projectile<Flight, W>> projectiles;
    projectiles.reserve(count / lane_count<W>);
    for (std::size_t i = 0; i < count; i += lane_count<W>) {
      projectiles.emplace_back(fired.muzzle, block.velocity.template get<W>(i));
    }
    do {
      step_block(flight, fired.muzzle, projectiles.data(), block);
    } while (after_frame());
  };
}

}  // namespace tickarc::detail
