#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <tickarc/scene/detail/frame_contacts.hpp>
#include <tickarc/scene/detail/head_start.hpp>

namespace tickarc::detail {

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
  std::span<const head_start> starts = {};  ///< The first that covers a block is taken.
  bool placed = true;  ///< Whether events need more than their labels and frames.
};

/// Flies a block of projectiles to their first events. It is large, and one thread's own.
template <lane V>
class event_finder {
 public:
  projectile_block<V> block;
  event_block events{};

  /// The scene must outlive it.
  explicit event_finder(const prepared_scene<V>& prepared)
      : scene_(&prepared), contacts_(prepared) {
    const auto& law = prepared.law;
    if (law && law->quadratic_drag == 0) linear_.emplace(*law, prepared.muzzle);
  }

  /// The first `count` of the block's velocities must be set.
  void find(std::size_t count, const event_query& query) {
    query_ = &query;
    last_frame_ = (std::min)({scene_->last_frame, query.last_frame, query.move->last_frame});
    skipping_ = linear_ && query.skips_ahead;
    for (std::size_t i = 0; i < count; i += lane_count<V>) {
      events.label.set(i, V(event_label::timed_out));
    }
    if (skipping_) return skip_through(count);
    block.start(scene_->muzzle, count);
    const auto after_frame = [this] { return finish_frame(block.frame % escape_interval == 0); };
    for (const head_start& start : query.starts) {
      if (start.covers(block.velocity_bounds())) return start.fly(block, after_frame);
    }
    scene_->fly(block, after_frame);
  }

 private:
  /// Looking for projectiles that have escaped costs about as much as flying one frame.
  static constexpr int escape_interval = 4;
  /// A longer one could pass far beyond a shot's landing, and tabulate all those frames.
  static constexpr int longest_first_stride = 128;
  /// Trying a shape on the whole block costs as much as trying it on one batch.
  static constexpr std::size_t batches_worth_a_trial = 8;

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
    for (int stride = first_stride(), looked = 0;;) {
      const int before = (std::min)(block.frame + stride, last_frame_ - 1);
      const bool strides = before > block.frame && quiet_through(before);
      if (!strides && stride > 2 && before > block.frame + 1) {
        stride /= 2;
        continue;
      }
      // After the first stride, something is near.
      if (strides) stride = block.frame == 0 ? 2 : 2 * stride;
      block.frame = (strides ? before : block.frame) + 1;
      block.bounds = {(*linear_)[block.frame - 1].of(velocities_),
                      (*linear_)[block.frame].of(velocities_)};
      const bool look = block.frame >= looked + escape_interval;
      if (look) looked = block.frame;
      if (!finish_frame(look)) return;
      if (placed_frame_ == block.frame) velocities_ = block.velocity_bounds();
    }
  }

  /// A guess: the frames that the fastest needs to cover the ground to the nearest shape's box.
  [[nodiscard]] int first_stride() const noexcept {
    const auto squared_way = [&](const aabb& box) {
      const vec3 way = greater(box.low, lesser(scene_->muzzle, box.high)) - scene_->muzzle;
      return flat_dot(way, way);
    };
    double way = squared_way(grown(query_->move->region, scene_->largest_radius));
    if (!scene_->cover.shapes.empty()) way = lesser(way, squared_way(scene_->cover.tree.bounds()));
    const vec3 fastest = greater(velocities_.high, -velocities_.low);
    const double frames = std::sqrt(way / nonzero(flat_dot(fastest, fastest)));
    return static_cast<int>(clamped<double>(frames, escape_interval, longest_first_stride));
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

  /// Holds the centre of any projectile that touches one of the near shapes in this frame.
  [[nodiscard]] aabb near_region(double radius) const noexcept {
    aabb region = no_bounds;
    for (const std::size_t i : near_cover_) {
      region = merged(region, grown(scene_->cover.boxes[i], scene_->floor_radius));
    }
    for (const std::size_t i : near_parts_) {
      const aabb part = grown(scene_->parts.boxes[i], radius * scene_->rule_reach);
      for (const int frame : {block.frame - 1, block.frame}) {
        const vec3 offset = query_->move->path[frame];
        region = merged(region, shifted(grown(part, 1e-12 * (taxicab(offset) + radius)), offset));
      }
    }
    return region;
  }

  bool finish_frame(bool look_for_escapes) {
    if (query_->observer) query_->observer();
    const int frame = block.frame;
    const bool exact = !query_->slack;
    const track& path = query_->move->path;
    const double landing = scene_->landing - slack(frame);
    const double radius = reach(scene_->radius_in(frame), frame);
    const segment_bundle seen{shifted(block.bounds.from, -path[frame - 1]),
                              shifted(block.bounds.to, -path[frame])};

    near_cover_.clear();
    if (exact) scene_->cover.tree.find(block.bounds, scene_->floor_radius, near_cover_);
    double size = 0;
    for (const std::size_t i : near_cover_) size = greater(size, size_of(scene_->cover.boxes[i]));
    // A part that ties with the frame's end is met in this frame.
    const double margin = radius + contacts_.rounding_of(block.bounds, size);
    scene_->parts.tree.find(seen, margin * scene_->rule_reach, near_parts_);
    if (query_->skips_ahead && block.batches().size() >= batches_worth_a_trial) {
      contacts_.keep_touched(scene_->cover, block.bounds, scene_->floor_radius, near_cover_);
      if (scene_->rule_reach == 1) contacts_.keep_touched(scene_->parts, seen, margin, near_parts_);
    }
    if (query_->only_part) {
      std::erase_if(near_parts_, [&](std::size_t i) { return i != *query_->only_part; });
    }
    const bool eventful = !near_parts_.empty() || !near_cover_.empty() ||
                          block.bounds.to.low.z < landing || frame == scene_->burst.fuse;
    if (eventful) {
      place();
      for (const std::size_t i : near_parts_) {
        if (scene_->rule_never_misses) size = greater(size, size_of(scene_->parts.boxes[i]));
      }
      const double rounding = contacts_.rounding_of(block.bounds, size);
      contacts_.meet_terrain(block, landing, near_cover_, near_region(margin), rounding);
      if (!near_parts_.empty()) {
        contacts_.meet_parts(block, path, near_parts_,
                             exact ? scene_->part_rule : scene_->exact_rule, radius,
                             contacts_.tie_of(seen, rounding));
      }
      contacts_.record(block, path, query_->placed, events);
      block.drop_finished_batches();
    }
    const bool last = frame >= last_frame_;
    if (!query_->observer && (last || look_for_escapes)) {
      leave_escaped();
      if (frame == frame_limit) leave_receding();
      block.drop_finished_batches();
    }
    return !last && !block.batches().empty();
  }

  /// A projectile has escaped once it is clear of the target on some side, and sure to stay so.
  void leave_escaped() {
    const double margin = slack(block.frame) +
                          greater(scene_->largest_radius * scene_->rule_reach, scene_->burst.reach);
    const double straying = greater(slack(block.frame) - slack(block.frame - 1), 0.0);
    const prepared_move& move = *query_->move;
    const aabb now = shifted(scene_->parts.tree.bounds(), move.path[block.frame]);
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

  /// At the library's own limit, one that is not closing in, and not rising to fall again, is a
  /// miss.
  void leave_receding() {
    place();
    const track& path = query_->move->path;
    const aabb parts = grown(shifted(scene_->parts.tree.bounds(), path[block.frame]),
                             greater(scene_->largest_radius, scene_->burst.reach));
    const vec3 drift = path[block.frame] - path[block.frame - 1];
    const bool falls = scene_->law && scene_->law->gravity > scene_->law->acceleration.z;
    for (const std::size_t first : block.batches()) {
      for (std::size_t i = first; i < first + lane_count<V>; ++i) {
        const vec3 at = block.to().template get<double>(i);
        const vec3 step = at - block.from().template get<double>(i);
        const vec3 way = greater(parts.low, lesser(at, parts.high)) - at;
        // One that is launched with no speed is given the least, and so takes steps of about that.
        const bool moves = length(step - drift) > 100 * least_speed;
        const bool closes = moves && (way == vec3{} || dot(way, step - drift) > 0);
        if (block.flying[i] == 0 || closes || (falls && step.z > 0)) continue;
        events.label[i] = event_label::escaped;
        block.flying[i] = 0;
      }
    }
  }

  const prepared_scene<V>* scene_;
  const event_query* query_ = nullptr;
  int last_frame_ = 0;
  std::optional<linear_flight> linear_;
  bool skipping_ = false;
  aabb velocities_{};
  int placed_frame_ = -1;
  frame_contacts<V> contacts_;
  std::vector<std::size_t> near_parts_;
  std::vector<std::size_t> near_cover_;
};

}  // namespace tickarc::detail
