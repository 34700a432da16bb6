#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include <tickarc/scene/detail/event_block.hpp>
#include <tickarc/scene/detail/prepared_scene.hpp>

namespace tickarc::detail {

/// What each projectile of a block meets first within one frame. Call meet_terrain(), then
/// meet_parts() if any are close, then record(). They pass over the batches that are far from all.
template <lane V>
class frame_contacts {
 public:
  /// The scene must outlive it.
  explicit frame_contacts(const prepared_scene<V>& prepared) : scene_(&prepared) {}

  /// Drops the shapes that one sphere round a whole bundle misses. A turned or round shape fills
  /// little of its box.
  void keep_touched(const shape_set& set, const segment_bundle& bundle, double radius,
                    std::vector<std::size_t>& indices) {
    if (indices.empty()) return;
    const auto& [from, to] = bundle;
    const double width = greater(length(from.high - from.low), length(to.high - to.low));
    part_from_.set(0, splat<V>((from.low + from.high) / 2));
    part_to_.set(0, splat<V>((to.low + to.high) / 2));
    flown_.set(0, V(1));
    const std::array<std::size_t, 1> batch{};
    const double rounding = 1e-12 * (taxicab(from.low) + taxicab(to.low));
    std::erase_if(indices, [&](std::size_t index) {
      part_fraction_.set(0, V(never));
      scene_->exact_rule(set.shapes[index], 0,
                         {&part_from_, &part_to_, &flown_, batch, radius + 0.501 * width + rounding,
                          0, &part_fraction_, &label_});
      return part_fraction_[0] == never;
    });
  }

  /// Faces that are flush on paper are met at distances that differ by their rounding. This is some
  /// hundreds of roundings of the segments' ends, and of shapes of this size.
  [[nodiscard]] static double rounding_of(const segment_bundle& bundle, double size) noexcept {
    return 1e-13 * (size_of(bundle.from) + size_of(bundle.to) + size);
  }

  /// The share of the frame in which a bundle covers that distance.
  [[nodiscard]] static double tie_of(const segment_bundle& bundle, double rounding) noexcept {
    const auto& [from, to] = bundle;
    const double step = taxicab(to.low - from.low) + taxicab(to.high - from.high);
    return lesser(rounding / nonzero(step), widest_tie);
  }

  /// The floor, the fuse and these shapes of the cover. Outside the region, no shape is touched.
  void meet_terrain(const projectile_block<V>& block, double landing,
                    std::span<const std::size_t> cover, const aabb& region, double rounding) {
    const double tie = tie_of(block.bounds, rounding);
    find_close(block, landing, region);
    meet_floor(block, landing);
    for (const std::size_t index : cover) {
      scene_->exact_rule(scene_->cover.shapes[index],
                         event_label::cover - static_cast<double>(index),
                         {&block.from(), &block.to(), &block.flying, close_.all(),
                          scene_->floor_radius, tie, &fraction_, &label_});
    }
  }

  /// In the target's own coordinates, over what is flown before the terrain. A part wins a tie.
  void meet_parts(const projectile_block<V>& block, const track& path,
                  std::span<const std::size_t> parts, const block_rule& rule, double radius,
                  double tie) {
    cut_segments(block, path, tie);
    for (const std::size_t index : parts) {
      rule(scene_->parts.shapes[index], static_cast<double>(index + 1),
           {&part_from_, &part_to_, &flown_, close_.all(), radius, tie, &part_fraction_, &label_});
    }
    take_part_contacts();
  }

  /// Ends the projectiles that met something. Without `placed`, it sets only labels and frames.
  TICKARC_DETAIL_KERNEL void record(projectile_block<V>& block, const track& path, bool placed,
                                    event_block& events) const noexcept {
    const V frame(block.frame);
    const basic_vec3<V> offset = splat<V>(path[block.frame - 1]);
    const basic_vec3<V> drift = splat<V>(path[block.frame] - path[block.frame - 1]);
    for (const std::size_t i : close_.all()) {
      const V fraction = fraction_.get<V>(i);
      const mask_of<V> ends = block.flies(i) && fraction <= V(1);
      events.label.set_where(ends, i, label_.get<V>(i));
      events.frame.set_where(ends, i, frame);
      block.flying.set_where(ends, i, V(0));
      if (!placed || !any(ends)) continue;
      const basic_vec3<V> from = block.from().template get<V>(i);
      const basic_vec3<V> step = block.to().template get<V>(i) - from;
      events.fraction.set_where(ends, i, fraction);
      events.position.set_where(ends, i, from + step * fraction);
      events.target_offset.set_where(ends, i, offset + drift * fraction);
    }
  }

 private:
  static constexpr double never = 2;
  /// For a projectile that hardly moves, whose fractions are mostly rounding.
  static constexpr double widest_tie = 1e-6;

  TICKARC_DETAIL_KERNEL void find_close(const projectile_block<V>& block, double level,
                                        const aabb& region) noexcept {
    // At the end of the fuse, all are as good as under the floor.
    const V landing(block.frame == scene_->burst.fuse ? largest : level);
    const basic_vec3<V> low = splat<V>(region.low);
    const basic_vec3<V> high = splat<V>(region.high);
    close_.keep(block.batches(), [&](std::size_t i) {
      const basic_vec3<V> from = block.from().template get<V>(i);
      const basic_vec3<V> to = block.to().template get<V>(i);
      const basic_vec3<V> gap = greater(low - greater(from, to), lesser(from, to) - high);
      const mask_of<V> meets =
          either(to.z < landing, greater(greater(gap.x, gap.y), gap.z) <= V(0));
      return any(both(block.flies(i), meets));
    });
  }

  TICKARC_DETAIL_KERNEL void meet_floor(const projectile_block<V>& block, double level) noexcept {
    const V ends(block.frame == scene_->burst.fuse ? 1 : never);
    const V landing(level);
    const bool may_land = block.bounds.to.low.z < level;
    for (const std::size_t i : close_.all()) {
      const V to = block.to().z.template get<V>(i);
      const mask_of<V> lands = to < landing;
      V fraction = ends;
      if (may_land) {
        const V height = greater(block.from().z.template get<V>(i) - landing, V(0));
        fraction = select(lands, height / nonzero(height + abs(landing - to)), ends);
      }
      fraction_.set(i, fraction);
      label_.set(i, select(lands, V(event_label::floor), V(event_label::fuse)));
    }
  }

  TICKARC_DETAIL_KERNEL void cut_segments(const projectile_block<V>& block, const track& path,
                                          double tie) noexcept {
    const basic_vec3<V> offset = splat<V>(path[block.frame - 1]);
    const basic_vec3<V> next_offset = splat<V>(path[block.frame]);
    // A tie may also fall on the frame's end. An approximate rule may look only there, and so must
    // find it.
    const V most(scene_->rule_never_misses ? 1 + tie : 1);
    for (const std::size_t i : close_.all()) {
      const basic_vec3<V> from = block.from().template get<V>(i) - offset;
      const basic_vec3<V> to = block.to().template get<V>(i) - next_offset;
      const V share = lesser(fraction_.get<V>(i) + V(tie), most);
      flown_.set(i, share * block.flying.template get<V>(i));
      part_from_.set(i, from);
      part_to_.set(i, from + (to - from) * share);
      if (!scene_->rule_never_misses) part_to_.set_where(share == V(1), i, to);
      part_fraction_.set(i, V(never));
    }
  }

  TICKARC_DETAIL_KERNEL void take_part_contacts() noexcept {
    for (const std::size_t i : close_.all()) {
      const V contact = part_fraction_.get<V>(i);
      fraction_.set_where(contact < V(never), i, lesser(contact, V(1)));
    }
  }

  const prepared_scene<V>* scene_;
  batch_list<V> close_;
  block_column fraction_;
  block_column label_;
  block_column flown_;
  block_column part_fraction_;
  vec3_column part_from_;
  vec3_column part_to_;
};

}  // namespace tickarc::detail
