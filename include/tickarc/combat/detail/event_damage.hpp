#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <variant>
#include <vector>

#include <tickarc/combat/projectile_attack.hpp>
#include <tickarc/scene/detail/event_finder.hpp>

namespace tickarc::detail {

/// Flat beyond both ends. The curve must have a point. A distance that is off by its `rounding`
/// still reaches a point of the curve, and loses nothing on a slope.
template <lane V>
V curve_at(std::span<const at_distance> curve, const V& distance, const V& rounding) noexcept {
  V value(curve.front().value);
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const mask_of<V> reached = distance + rounding >= V(curve[i].distance);
    if (!any(reached)) break;
    const bool slopes = i + 1 < curve.size() && curve[i + 1].distance > curve[i].distance;
    const auto [start, height] = curve[i];
    const auto [end, last] = curve[slopes ? i + 1 : i];
    const double slope = slopes ? (last - height) / (end - start) : 0;
    const V along = V(height) + V(slope) * (distance - V(start)) + V(abs(slope)) * rounding;
    value = select(reached, lesser(along, V(greater(height, last))), value);
  }
  return value;
}

/// Truncates, but takes a product that is whole on paper, such as 100 times 0.29, as whole.
template <lane V>
V whole_damage(const V& damage) noexcept {
  using std::trunc;
  return trunc(damage * V(1 + 1e-12));
}

inline double highest_value(const std::vector<at_distance>& curve, double if_empty) {
  return curve.empty() ? if_empty : (std::ranges::max)(curve, {}, &at_distance::value).value;
}

/// A damage_function for an attack. The attack and the prepared scene must outlive it.
template <lane V>
class event_damage {
 public:
  template <class Shot>
  event_damage(const projectile_attack<Shot>& made, const scene& where,
               const prepared_scene<V>& prepared)
      : scene_(&prepared), falloff_(made.falloff), blast_(made.blast.damage) {
    for (const part& one : where.parts) by_label_.push_back(made.damage * one.multiplier);
    most_ = whole_damage(greater((std::ranges::max)(by_label_)*highest_value(made.falloff, 1),
                                 highest_value(made.blast.damage, 0)));
  }

  /// That one projectile deals.
  [[nodiscard]] double most() const noexcept { return most_; }
  [[nodiscard]] bool by_place() const noexcept { return !falloff_.empty() || !blast_.empty(); }

  void operator()(const event_block& events, std::size_t count, block_column& dealt) const {
    direct(events, count, dealt);
    if (!blast_.empty()) burst(events, count, dealt);
  }

 private:
  static constexpr std::size_t width = lane_count<V>;

  /// Of a distance from a place that a flight has reached.
  [[nodiscard]] V rounding_at(const basic_vec3<V>& place, const V& distance) const noexcept {
    return V(1e-13) * (taxicab(place) + V(taxicab(scene_->muzzle)) + distance);
  }

  TICKARC_DETAIL_KERNEL void direct(const event_block& events, std::size_t count,
                                    block_column& dealt) const noexcept {
    const bool one_part = by_label_.size() == 2;
    for (std::size_t i = 0; i < count; i += width) {
      dealt.set(i, greater(events.label.get<V>(i), V(0)) * V(one_part ? by_label_[1] : 1));
    }
    for (std::size_t i = 0; i < count && !one_part; ++i) {
      dealt[i] = by_label_[static_cast<std::size_t>(static_cast<int>(dealt[i]))];
    }
    const basic_vec3<V> muzzle = splat<V>(scene_->muzzle);
    for (std::size_t i = 0; i < count; i += width) {
      V damage = dealt.get<V>(i);
      if (!falloff_.empty()) {
        const basic_vec3<V> place = events.position.get<V>(i);
        const basic_vec3<V> flown = place - muzzle;
        const V way = sqrt(dot(flown, flown));
        damage *= curve_at(falloff_, way, rounding_at(place, way));
      }
      dealt.set(i, whole_damage(damage));
    }
  }

  void burst(const event_block& events, std::size_t count, block_column& dealt) const {
    const auto bursts = [&](std::size_t i) {
      return events.label.get<V>(i) <= V(event_label::fuse);
    };
    const auto place = [&](std::size_t i) {
      return events.position.get<V>(i) - events.target_offset.get<V>(i);
    };
    const double reach = blast_.back().distance;
    lane_bounds<V> places;
    block_column nearest;
    for (std::size_t i = 0; i < count; i += width) {
      places.add(place(i), bursts(i));
      nearest.set(i, V(2 * reach + 1));
    }
    const aabb box = places.box();
    if (box.low.x > box.high.x) return;
    std::vector<std::size_t> within_reach;
    scene_->parts.tree.find({box, box}, reach * (1 + 1e-12), within_reach);
    for (const std::size_t index : within_reach) {
      std::visit(
          [&](const auto& shape) {
            for (std::size_t i = 0; i < count; i += width) {
              if (any(bursts(i)))
                nearest.set(i, lesser(nearest.get<V>(i), distance(shape, place(i))));
            }
          },
          scene_->parts.shapes[index]);
    }
    for (std::size_t i = 0; i < count; i += width) {
      const V away = nearest.get<V>(i);
      const V rounding = rounding_at(events.position.get<V>(i), away);
      dealt.set_where(bursts(i) && away <= V(reach) + rounding, i,
                      whole_damage(curve_at(blast_, away, rounding)));
    }
  }

  const prepared_scene<V>* scene_;
  std::span<const at_distance> falloff_;
  std::span<const at_distance> blast_;
  std::vector<double> by_label_{0.0};  // A direct hit's damage, before the falloff.
  double most_;
};

}  // namespace tickarc::detail
