#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include <tickarc/scene/detail/head_start.hpp>

namespace tickarc::detail {

/// What ended a projectile, as a number that fits in a lane. Part i is i + 1.
struct event_label {
  static constexpr double escaped = 0;  ///< Left behind, since it could no longer matter.
  static constexpr double timed_out = -1;
  static constexpr double fuse = -2;  ///< This and all below it burst.
  static constexpr double floor = -3;
  static constexpr double cover = -4;  ///< Cover i is this less i.
};

/// The first event of each projectile. Of one that escaped or timed out, only the label is set.
struct event_block {
  block_column label;
  block_column frame;
  block_column fraction;
  vec3_column position;
  vec3_column target_offset;
};

/// Fills a column with the damage of each of the first so many events.
using damage_function = std::function<void(const event_block&, std::size_t, block_column&)>;

struct event_query {
  const prepared_move* move;
  /// Called after each frame, before its events. With it, no projectile is left behind.
  std::function<void()> observer = {};
  /// For each frame, a distance. With it, the question is whether a flight that strays that far
  /// from this one could touch a part or burst near one. Cover is then ignored.
  std::function<double(int)> slack = {};
  bool direct_only = false;  ///< With `slack`, whether bursts do not count.
  std::optional<std::size_t> only_part = {};
  int last_frame = frame_limit;  ///< If that is sooner than the scene's.
  /// Whether a linear flight may be worked out in place of being flown, which rounds differently.
  bool skips_ahead = false;
  const head_start* start = nullptr;
};

/// Flies a block of projectiles to their first events. It is large, and one thread's own.
template <lane V>
class event_finder {
 public:
  projectile_block<V> block;
  event_block events{};

  /// The scene must outlive it.
  explicit event_finder(const prepared_scene<V>& prepared) : scene_(&prepared) {
    const auto& law = prepared.law;
    if (law && law->quadratic_drag == 0) linear_.emplace(*law, prepared.muzzle);
  }

  /// The first `count` of the block's velocities must be set.
  void find(std::size_t count, const event_query& query) {
    query_ = &query;
    skipping_ = linear_ && query.skips_ahead;
    for (std::size_t i = 0; i < count; i += lane_count<V>) {
      events.label.set(i, V(event_label::timed_out));
    }
    if (skipping_) return skip_through(count);
    block.start(scene_->muzzle, count);
    const auto after_frame = [this] { return finish_frame(block.frame % escape_interval == 0); };
    if (query.start != nullptr && query.start->covers(block.velocity_bounds())) {
      return query.start->fly(block, after_frame);
    }
    scene_->fly(block, after_frame);
  }

 private:
  static constexpr double never = 2;
  /// Looking for projectiles that have escaped costs about as much as flying one frame.
  static constexpr int escape_interval = 4;

  [[nodiscard]] double slack(int frame) const { return query_->slack ? query_->slack(frame) : 0; }

  /// How close to a part a projectile of this radius must come to count.
  [[nodiscard]] double reach(double radius, int frame) const {
    const bool bursts = query_->slack && !query_->direct_only;
    return (bursts ? greater(radius, scene_->burst.reach) : radius) + slack(frame);
  }

  /// Strides over the frames in which the block's bounds meet nothing.
  void skip_through(std::size_t count) {
    block.start_unplaced(count);
    placed_frame_ = -1;
    velocities_ = block.velocity_bounds();
    const int last = (std::min)(scene_->last_frame, query_->last_frame);
    for (int stride = escape_interval, looked = 0;;) {
      const int before = (std::min)(block.frame + stride, last - 1);
      const bool strides = before > block.frame && quiet_through(before);
      if (!strides && stride > 2 && before > block.frame + 1) {
        stride /= 2;
        continue;
      }
      if (strides) stride *= 2;
      block.frame = (strides ? before : block.frame) + 1;
      block.bounds = {(*linear_)[block.frame - 1].of(velocities_),
                      (*linear_)[block.frame].of(velocities_)};
      const bool look = block.frame >= looked + escape_interval;
      if (look) looked = block.frame;
      if (!finish_frame(look)) return;
      if (placed_frame_ == block.frame) velocities_ = block.velocity_bounds();
    }
  }

  /// Whether nothing can happen from now to the end of a later frame.
  bool quiet_through(int last) {
    const aabb hull = linear_->hull(velocities_, block.frame, last);
    if (hull.low.z < scene_->landing) return false;
    scene_->cover.tree.find({hull, hull}, scene_->floor_radius, near_cover_);
    if (!near_cover_.empty() && !query_->slack) return false;
    const prepared_move& move = *query_->move;
    const double frames = last - block.frame;
    const aabb seen =
        shifted({hull.low - move.steps.high * frames, hull.high - move.steps.low * frames},
                -move.path[block.frame]);
    scene_->parts.tree.find({seen, seen}, reach(scene_->largest_radius, last) * scene_->rule_reach,
                            near_parts_);
    return near_parts_.empty();
  }

  /// A block that skips ahead has its places worked out only in the frames that read them.
  void place() {
    if (!skipping_ || placed_frame_ == block.frame) return;
    if (placed_frame_ != block.frame - 1) place((*linear_)[block.frame - 1], block.from());
    place((*linear_)[block.frame], block.to());
    placed_frame_ = block.frame;
  }

  TICKARC_DETAIL_KERNEL void place(const linear_flight::place now, vec3_column& places) noexcept {
    for (const std::size_t i : block.batches()) {
      places.set(i, now.of(block.velocity.template get<V>(i)));
    }
  }

  bool finish_frame(bool look_for_escapes) {
    if (query_->observer) query_->observer();
    const int frame = block.frame;
    const bool exact = !query_->slack;
    offset_ = query_->move->path[frame - 1];
    drift_ = query_->move->path[frame] - offset_;
    landing_ = scene_->landing - slack(frame);
    radius_ = reach(scene_->radius_in(frame), frame);

    near_cover_.clear();
    if (exact) scene_->cover.tree.find(block.bounds, scene_->floor_radius, near_cover_);
    keep_touched(scene_->cover, block.bounds, scene_->floor_radius, near_cover_);
    const segment_bundle seen{shifted(block.bounds.from, -offset_),
                              shifted(block.bounds.to, -offset_ - drift_)};
    scene_->parts.tree.find(seen, radius_ * scene_->rule_reach, near_parts_);
    if (scene_->rule_reach == 1) keep_touched(scene_->parts, seen, radius_, near_parts_);
    if (query_->only_part) {
      std::erase_if(near_parts_, [&](std::size_t i) { return i != *query_->only_part; });
    }
    const bool eventful = !near_parts_.empty() || !near_cover_.empty() ||
                          block.bounds.to.low.z < landing_ || frame == scene_->burst.fuse;
    if (eventful) {
      place();
      meet_terrain();
      if (!near_parts_.empty()) meet_parts(exact ? scene_->part_rule : scene_->exact_rule);
      record();
      block.drop_finished_batches();
    }
    const bool last = frame == scene_->last_frame || frame == query_->last_frame;
    if (!query_->observer && (last || look_for_escapes)) {
      leave_escaped();
      block.drop_finished_batches();
    }
    return !last && !block.batches().empty();
  }

  /// A turned or round shape fills little of its box, so one sphere that holds the whole block is
  /// swept against it first.
  void keep_touched(const shape_set& set, const segment_bundle& bundle, double radius,
                    std::vector<std::size_t>& indices) {
    if (indices.empty() || block.batches().size() < 8 || !query_->skips_ahead) return;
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

  /// Faces that are flush on paper are met at fractions that differ by their rounding. This is some
  /// hundreds of roundings of the segments' ends, as a share of their length.
  [[nodiscard]] double tie() const noexcept {
    const auto& [from, to] = block.bounds;
    const double size = taxicab(from.low) + taxicab(from.high) + taxicab(to.low) + taxicab(to.high);
    const double step = taxicab(to.low - from.low) + taxicab(to.high - from.high);
    return lesser(1e-13 * size / nonzero(step), widest_tie);
  }

  void meet_terrain() {
    tie_ = tie();
    meet_floor();
    for (const std::size_t index : near_cover_) {
      scene_->exact_rule(scene_->cover.shapes[index],
                         event_label::cover - static_cast<double>(index),
                         {&block.from(), &block.to(), &block.flying, block.batches(),
                          scene_->floor_radius, tie_, &fraction_, &label_});
    }
  }

  TICKARC_DETAIL_KERNEL void meet_floor() noexcept {
    const V ends(block.frame == scene_->burst.fuse ? 1 : never);
    const V landing(landing_);
    for (const std::size_t i : block.batches()) {
      const basic_vec3<V> from = block.from().template get<V>(i);
      const basic_vec3<V> to = block.to().template get<V>(i);
      const mask_of<V> lands = to.z < landing;
      V fraction = ends;
      if (any(lands)) {
        const V height = greater(from.z - landing, V(0));
        fraction = select(lands, height / nonzero(height + (landing - to.z)), ends);
      }
      fraction_.set(i, fraction);
      label_.set(i, select(lands, V(event_label::floor), V(event_label::fuse)));
    }
  }

  /// In the target's own coordinates, over what is flown before the terrain. A part wins a tie.
  void meet_parts(const block_rule& rule) {
    cut_segments();
    for (const std::size_t index : near_parts_) {
      rule(scene_->parts.shapes[index], static_cast<double>(index + 1),
           {&part_from_, &part_to_, &block.flying, block.batches(), radius_, tie_, &part_fraction_,
            &label_});
    }
    take_part_contacts();
  }

  TICKARC_DETAIL_KERNEL void cut_segments() noexcept {
    const basic_vec3<V> offset = splat<V>(offset_);
    const basic_vec3<V> next_offset = splat<V>(query_->move->path[block.frame]);
    for (const std::size_t i : block.batches()) {
      const basic_vec3<V> from = block.from().template get<V>(i) - offset;
      basic_vec3<V> to = block.to().template get<V>(i) - next_offset;
      const V share = lesser(fraction_.get<V>(i) + V(tie_), V(1));
      to = to - (to - from) * (V(1) - share);
      flown_.set(i, share);
      part_from_.set(i, from);
      part_to_.set(i, to);
      part_fraction_.set(i, V(never));
    }
  }

  TICKARC_DETAIL_KERNEL void take_part_contacts() noexcept {
    for (const std::size_t i : block.batches()) {
      const V contact = part_fraction_.get<V>(i);
      fraction_.set_where(contact <= V(1), i, contact * flown_.get<V>(i));
    }
  }

  TICKARC_DETAIL_KERNEL void record() noexcept {
    const V frame(block.frame);
    const basic_vec3<V> offset = splat<V>(offset_);
    const basic_vec3<V> drift = splat<V>(drift_);
    for (const std::size_t i : block.batches()) {
      const V fraction = fraction_.get<V>(i);
      const mask_of<V> ends = block.flies(i) && fraction <= V(1);
      if (!any(ends)) continue;
      const basic_vec3<V> from = block.from().template get<V>(i);
      const basic_vec3<V> step = block.to().template get<V>(i) - from;
      events.label.set_where(ends, i, label_.get<V>(i));
      events.frame.set_where(ends, i, frame);
      events.fraction.set_where(ends, i, fraction);
      events.position.set_where(ends, i, from + step * fraction);
      events.target_offset.set_where(ends, i, offset + drift * fraction);
      block.flying.set_where(ends, i, V(0));
    }
  }

  /// A projectile has escaped once it is clear of the target on some side, and sure to stay so.
  void leave_escaped() {
    const double margin = slack(block.frame) +
                          greater(scene_->largest_radius * scene_->rule_reach, scene_->burst.reach);
    const double straying = greater(slack(block.frame) - slack(block.frame - 1), 0.0);
    const prepared_move& move = *query_->move;
    const aabb now = shifted(scene_->parts.tree.bounds(), offset_ + drift_);
    for (const escape_route& route : scene_->routes) {
      const double leader = route.edge_of(block.bounds.to);
      if (const double edge = route.edge_of(move.region) + margin; leader > edge) {
        leave_beyond(route, {edge, straying, route.coasting});
      } else if (route.keeps_speed && leader > route.edge_of(now) + margin) {
        leave_beyond(route,
                     {route.edge_of(now) + margin, straying + route.edge_of(move.steps), {}});
      }
    }
  }

  void leave_beyond(const escape_route& route, const exit_line& line) {
    // In a linear flight, the foremost is also the fastest.
    const auto& [from, to] = block.bounds;
    if (skipping_ && !line.crossed(route.edge_of(from), route.edge_of(to))) return;
    place();
    mark_escaped(route, line);
  }

  TICKARC_DETAIL_KERNEL void mark_escaped(const escape_route& route,
                                          const exit_line line) noexcept {
    const auto coordinate =
        std::array{&vec3_column::x, &vec3_column::y, &vec3_column::z}[route.axis];
    const V outward(route.outward);
    for (const std::size_t i : block.batches()) {
      const V to = (block.to().*coordinate).template get<V>(i) * outward;
      const V from = (block.from().*coordinate).template get<V>(i) * outward;
      const mask_of<V> escapes = block.flies(i) && line.crossed(from, to);
      events.label.set_where(escapes, i, V(event_label::escaped));
      block.flying.set_where(escapes, i, V(0));
    }
  }

  /// For a projectile that hardly moves, whose fractions are mostly rounding.
  static constexpr double widest_tie = 1e-6;

  const prepared_scene<V>* scene_;
  const event_query* query_ = nullptr;
  std::optional<linear_flight> linear_;
  bool skipping_ = false;
  aabb velocities_{};
  int placed_frame_ = -1;

  // All the rest is of the present frame.
  vec3 offset_;
  vec3 drift_;
  double landing_ = 0;
  double radius_ = 0;
  double tie_ = 0;
  std::vector<std::size_t> near_parts_;
  std::vector<std::size_t> near_cover_;
  block_column fraction_;
  block_column label_;
  block_column flown_;
  block_column part_fraction_;
  vec3_column part_from_;
  vec3_column part_to_;
};

}  // namespace tickarc::detail
