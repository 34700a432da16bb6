#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numbers>
#include <optional>
#include <span>
#include <vector>

#include <tickarc/scene/detail/prepared_scene.hpp>

// Under quadratic drag a flight has no closed form, but is a smooth function of its launch. So
// where all launches are alike, a polynomial gives their state in the last frame before any of them
// can meet anything, and only the frames after that are flown.
namespace tickarc::detail {

class head_start {
 public:
  /// A few launch velocities, drawn as the shot draws them.
  using launch_sample = std::array<vec3, 32>;

  /// For launch velocities within a box. `precision` is a share of how far apart they end up, in
  /// the direction across their path in which that is least. None where it saves too little, or
  /// where the polynomial is not that good.
  template <lane V>
  static std::optional<head_start> fit(const prepared_scene<V>& scene, const aabb& velocities,
                                       const launch_sample& usual, double precision) {
    if (!scene.law || scene.law->quadratic_drag == 0) return std::nullopt;
    head_start made(*scene.law, velocities);
    aabb target = no_bounds;
    int last = scene.last_frame;
    for (const prepared_move& move : scene.moves) {
      target = merged(target, move.region);
      last = (std::min)(last, move.last_frame);
    }
    target = grown(target, scene.largest_radius * scene.rule_reach);
    std::vector<std::size_t> near_cover;
    std::vector<spatial_state> nodes = made.launch_nodes(scene.muzzle);
    for (const vec3& velocity : usual) nodes.push_back({scene.muzzle, velocity});
    made.fly_nodes(nodes, last - 1, [&](const segment_bundle& bounds) {
      scene.cover.tree.find(bounds, scene.floor_radius, near_cover);
      return near_cover.empty() && bounds.to.low.z >= scene.landing && !bounds.may_meet(target);
    });
    if (made.frames_ < least_frames) return std::nullopt;
    const double width = least_width(std::span(nodes).subspan(node_count), finest_detail(scene));
    if (!made.find_terms(nodes, precision, width)) return std::nullopt;
    return made;
  }

  [[nodiscard]] bool covers(const aabb& velocities) const noexcept {
    const aabb both = merged(box_, velocities);
    return both.low == box_.low && both.high == box_.high;
  }

  /// As a block_flight, for velocities that it covers.
  template <lane V>
  void fly(projectile_block<V>& block, const std::function<bool()>& after_frame) const {
    std::vector<projectile<spatial_flight, V>> projectiles(block.batches().size());
    block.frame = frames_;
    start(block, projectiles.data());
    const stepper<spatial_flight, V> flight(law_);
    do {
      step_block(flight, {}, projectiles.data(), block);
    } while (after_frame());
  }

 private:
  /// Chebyshev's points along each axis. The degree is one less.
  static constexpr std::size_t order = 5;
  static constexpr std::size_t node_count = order * order * order;
  /// The polynomial costs about as much as flying this many frames, twice over.
  static constexpr int least_frames = 12;
  /// Bounds the work on shots that miss everything, where there is no floor.
  static constexpr int most_frames = 2000;

  struct term {
    std::array<std::size_t, 3> degrees;
    vec3 position;
    vec3 velocity;
  };

  head_start(const spatial_flight& law, const aabb& velocities) : law_(law), box_(velocities) {}

  static std::array<std::size_t, 3> digits_of(std::size_t node) noexcept {
    return {node % order, node / order % order, node / order / order};
  }
  static double cosine(std::size_t steps) noexcept {
    return std::cos(std::numbers::pi * static_cast<double>(steps) / (order - 1));
  }

  [[nodiscard]] std::vector<spatial_state> launch_nodes(const vec3& muzzle) const {
    std::vector<spatial_state> nodes(node_count, {muzzle, (box_.low + box_.high) / 2});
    for (std::size_t i = 0; i < node_count; ++i) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto along = world_axes[axis];
        nodes[i].velocity.*along +=
            (box_.high.*along - box_.low.*along) / 2 * cosine(digits_of(i)[axis]);
      }
    }
    return nodes;
  }

  template <class Quiet>
  void fly_nodes(std::vector<spatial_state>& nodes, int last, const Quiet& quiet) {
    aabb from{nodes[0].position, nodes[0].position};
    for (std::vector<spatial_state> next; frames_ < (std::min)(last, most_frames); ++frames_) {
      next = nodes;
      aabb to = no_bounds;
      for (spatial_state& node : next) {
        law_.step(node);
        to = merged(to, {node.position, node.position});
      }
      // The nodes include the corners, and a flight that the polynomial fits bulges far less.
      to = grown(to, taxicab(to.high - to.low) / 64);
      if (!quiet({from, to})) return;
      from = to;
      nodes.swap(next);
    }
  }

  /// The least size of any shape, as a projectile meets it.
  template <lane V>
  static double finest_detail(const prepared_scene<V>& scene) noexcept {
    double least = largest;
    const auto measure = [&](const shape_set& set, double radius) {
      for (const aabb& box : set.boxes) {
        const vec3 size = box.high - box.low;
        least = lesser(least, (std::min)({size.x, size.y, size.z}) + 2 * radius);
      }
    };
    measure(scene.parts, scene.radius_in(0));
    measure(scene.cover, scene.floor_radius);
    return least;
  }

  /// Six deviations of the flights across their path, along the narrower principal axis. Along one
  /// in which they do not spread at all, an error counts against the size of the shapes instead.
  static double least_width(std::span<const spatial_state> flights, double detail) noexcept {
    const auto count = static_cast<double>(flights.size());
    vec3 middle;
    vec3 heading;
    for (const spatial_state& one : flights) {
      middle += one.position / count;
      heading += one.velocity;
    }
    const pose across = pose_along(middle, heading / nonzero(length(heading)));
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const spatial_state& one : flights) {
      const vec3 at = across.to_local(one.position);
      xx += at.x * at.x / count;
      xy += at.x * at.y / count;
      yy += at.y * at.y / count;
    }
    const double wider = std::sqrt((xx + yy) / 2 + std::hypot((xx - yy) / 2, xy));
    const double narrower = std::sqrt(greater(xx * yy - xy * xy, 0.0)) / nonzero(wider);
    // The determinant keeps half of the digits.
    const double rounding = 1e-7 * wider + 1e-13 * taxicab(middle);
    const auto width = [&](double deviation) {
      return deviation > rounding ? 6 * deviation : detail;
    };
    return lesser(width(wider), width(narrower));
  }

  /// The discrete cosine transform, less the terms that are too small to matter. Those of the
  /// highest degree must be among them, since they stand for what the nodes cannot show.
  bool find_terms(const std::vector<spatial_state>& nodes, double precision, double width) {
    std::array<std::array<double, order>, order> weights{};
    for (std::size_t i = 0; i < order * order; ++i) {
      const auto share = [](std::size_t n) { return n % (order - 1) == 0 ? 0.5 : 1; };
      weights[i / order][i % order] =
          2 * share(i / order) * share(i % order) * cosine(i / order * (i % order)) / (order - 1);
    }
    for (std::size_t i = 0; i < node_count; ++i) {
      term& one = terms_.emplace_back(term{digits_of(i), {}, {}});
      for (std::size_t node = 0; node < node_count; ++node) {
        const auto [x, y, z] = digits_of(node);
        const double weight =
            weights[one.degrees[0]][x] * weights[one.degrees[1]][y] * weights[one.degrees[2]][z];
        one.position += (nodes[node].position - nodes[0].position) * weight;
        one.velocity += (nodes[node].velocity - nodes[0].velocity) * weight;
      }
    }
    // By way of differences, a coordinate that all launches share stays exact.
    terms_[0].position += nodes[0].position;
    terms_[0].velocity += nodes[0].velocity;
    // A velocity's error is taken to act for as long again.
    const auto size = [&](const term& one) {
      return length(one.position) + frames_ * length(one.velocity);
    };
    std::ranges::sort(terms_.begin() + 1, terms_.end(), std::greater{}, size);
    const auto highest = [](const term& one) {
      return (std::ranges::max)(one.degrees) == order - 1;
    };
    double allowed = precision * lesser(size(terms_[1]), width);
    for (const term& one : terms_) {
      // The next degree's terms are smaller by about as much as the bend is, beside the slope.
      if (highest(one)) allowed -= size(one) * std::cbrt(size(one) / nonzero(size(terms_[1])));
    }
    while (terms_.size() > 1 && allowed >= size(terms_.back())) {
      allowed -= size(terms_.back());
      terms_.pop_back();
    }
    return allowed >= 0;
  }

  template <lane V>
  TICKARC_DETAIL_KERNEL void start(projectile_block<V>& block,
                                   projectile<spatial_flight, V>* projectiles) const noexcept {
    const basic_vec3<V> middle = splat<V>((box_.low + box_.high) / 2);
    const vec3 scale = map_lengths(box_.high - box_.low, [](double x) { return 2 / nonzero(x); });
    lane_bounds<V> bounds;
    for (const std::size_t i : block.batches()) {
      const basic_vec3<V> offset = block.velocity.template get<V>(i) - middle;
      const std::array<V, 3> at{offset.x * V(scale.x), offset.y * V(scale.y),
                                offset.z * V(scale.z)};
      std::array<std::array<V, order>, 3> chebyshev;
      for (std::size_t axis = 0; axis < 3; ++axis) {
        auto& row = chebyshev[axis];
        row[0] = V(1);
        row[1] = at[axis];
        for (std::size_t n = 2; n < order; ++n) row[n] = V(2) * at[axis] * row[n - 1] - row[n - 2];
      }
      basic_vec3<V> position = splat<V>(vec3{});
      basic_vec3<V> velocity = position;
      for (const term& one : terms_) {
        const auto [x, y, z] = one.degrees;
        const V factor = chebyshev[0][x] * chebyshev[1][y] * chebyshev[2][z];
        position += splat<V>(one.position) * factor;
        velocity += splat<V>(one.velocity) * factor;
      }
      projectiles[i / lane_count<V>] =
          projectile<spatial_flight, V>({position, velocity, V(0), frames_});
      block.to().set(i, position);
      bounds.add(position, block.flies(i));
    }
    block.bounds.to = bounds.box();
  }

  spatial_flight law_;
  aabb box_;
  int frames_ = 0;
  std::vector<term> terms_;
};

}  // namespace tickarc::detail
