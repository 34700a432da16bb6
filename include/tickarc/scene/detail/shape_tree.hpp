#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

#include <tickarc/collision/detail/placed_bounds.hpp>
#include <tickarc/scene/detail/block.hpp>

namespace tickarc::detail {

inline constexpr std::array<double vec3::*, 3> world_axes{&vec3::x, &vec3::y, &vec3::z};

/// Holds nothing, and gives way to any box that it is merged with.
inline constexpr aabb no_bounds{{largest, largest, largest}, {-largest, -largest, -largest}};

inline aabb merged(const aabb& a, const aabb& b) noexcept {
  return {lesser(a.low, b.low), greater(a.high, b.high)};
}
inline aabb shifted(const aabb& a, const vec3& offset) noexcept {
  return {a.low + offset, a.high + offset};
}
inline aabb grown(const aabb& a, double margin) noexcept {
  return {a.low - vec3{margin, margin, margin}, a.high + vec3{margin, margin, margin}};
}

/// Bounds its coordinates, and so gives their rounding.
inline double size_of(const aabb& a) noexcept { return taxicab(a.low) + taxicab(a.high); }

/// Segments that start in one box and end in another. At any fraction they are all within the box
/// that is that far from the one to the other, which for a fan of shots is a narrow frustum.
struct segment_bundle {
  aabb from;
  aabb to;

  /// False only if no segment meets the box.
  [[nodiscard]] bool may_meet(const aabb& box) const noexcept {
    double enter = 0;
    double leave = 1;
    // A gap that is straight from `before` to `after` must not be positive.
    const auto closes = [&](double before, double after) {
      if (before > 0 && after > 0) return false;
      if (before > 0) enter = greater(enter, before / (before - after));
      if (after > 0) leave = lesser(leave, before / (before - after));
      return true;
    };
    for (const auto axis : world_axes) {
      if (!closes(from.low.*axis - box.high.*axis, to.low.*axis - box.high.*axis) ||
          !closes(box.low.*axis - from.high.*axis, box.low.*axis - to.high.*axis)) {
        return false;
      }
    }
    return enter <= leave + 16 * epsilon<double>;
  }
};

/// A hierarchy of bounding boxes, so that shapes out of the way cost next to nothing.
class shape_tree {
 public:
  shape_tree() = default;
  explicit shape_tree(const std::vector<aabb>& boxes) {
    std::vector<std::size_t> order(boxes.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    if (!order.empty()) build(boxes, order);
  }

  [[nodiscard]] aabb bounds() const noexcept { return nodes_.empty() ? no_bounds : nodes_[0].box; }

  /// Lists, in ascending order, the boxes that a segment may come within `radius` of.
  void find(const segment_bundle& bundle, double radius, std::vector<std::size_t>& found) const {
    found.clear();
    for (std::size_t i = 0; i < nodes_.size();) {
      const node& here = nodes_[i];
      const bool meets = bundle.may_meet(grown(here.box, radius));
      if (meets && here.after == i + 1) found.push_back(here.index);
      i = meets ? i + 1 : here.after;
    }
    std::ranges::sort(found);
  }

 private:
  /// In depth-first order.
  struct node {
    aabb box;
    std::size_t after;  // The first node that is not below this one.
    std::size_t index;  // Of a leaf's box.
  };

  /// Halves the boxes along the axis on which their middles are the most spread out.
  void build(const std::vector<aabb>& boxes, std::span<std::size_t> some) {
    const auto middle = [&](std::size_t i) { return boxes[i].low / 2 + boxes[i].high / 2; };
    aabb all = no_bounds;
    aabb middles = no_bounds;
    for (const std::size_t i : some) {
      all = merged(all, boxes[i]);
      middles = merged(middles, {middle(i), middle(i)});
    }
    const std::size_t self = nodes_.size();
    nodes_.push_back({all, 0, some.front()});
    if (some.size() > 1) {
      const vec3 size = middles.high - middles.low;
      const auto axis = (std::ranges::max)(world_axes, {}, [&](auto each) { return size.*each; });
      const std::size_t half = some.size() / 2;
      std::ranges::nth_element(some, some.begin() + static_cast<std::ptrdiff_t>(half), {},
                               [&](std::size_t i) { return middle(i).*axis; });
      build(boxes, some.first(half));
      build(boxes, some.subspan(half));
    }
    nodes_[self].after = nodes_.size();
  }

  std::vector<node> nodes_;
};

}  // namespace tickarc::detail
