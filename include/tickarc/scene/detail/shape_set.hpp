#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <stdexcept>
#include <variant>
#include <vector>

#include <tickarc/scene/detail/shape_tree.hpp>
#include <tickarc/scene/scene.hpp>

namespace tickarc::detail {

using placed_shape =
    std::variant<placed_sphere, placed_capsule, placed_cylinder, placed_box, placed_custom>;

/// Throws std::invalid_argument for a shape that is bad, or reaches beyond the limit of lengths.
inline placed_shape place_in_scene(const any_shape& given) {
  return given.visit([](const auto& one) -> placed_shape {
    auto placed = place(one);
    require_coordinates("its extent", bounds(placed).low);
    require_coordinates("its extent", bounds(placed).high);
    return placed;
  });
}

/// The parts of a target, or the cover.
struct shape_set {
  std::vector<placed_shape> shapes;
  std::vector<aabb> boxes;
  shape_tree tree;

  shape_set() = default;
  explicit shape_set(std::vector<placed_shape> placed) : shapes(std::move(placed)) {
    for (const placed_shape& one : shapes) {
      const aabb box = std::visit([](const auto& each) { return bounds(each); }, one);
      // Far more than the rounding of the box or of a sweep, so that culling changes no verdict.
      boxes.push_back(grown(box, 1e-12 * size_of(box)));
    }
    tree = shape_tree(boxes);
  }
};

/// A block of segments, and the first contact that each has had so far, as a share of the frame.
struct block_sweep {
  const vec3_column* from;
  const vec3_column* to;
  const block_column* share;  ///< Of the frame, that each segment covers. At 0 it is not swept.
  std::span<const std::size_t> batches;
  double radius;
  double tie;  ///< A contact must be earlier by more than this to replace another.
  block_column* fraction;
  block_column* label;
};

template <lane V, class Rule, class Placed>
TICKARC_DETAIL_KERNEL void sweep_block(const Rule& rule, const Placed& placed, double label,
                                       const block_sweep sweep) {
  for (const std::size_t i : sweep.batches) {
    const V share = sweep.share->get<V>(i);
    const auto [hit, along] = first_contact(rule, placed, sweep.from->get<V>(i),
                                            sweep.to->get<V>(i), V(sweep.radius), share > V(0));
    if (!any(hit)) continue;
    const V fraction = along * share;
    const mask_of<V> sooner = hit && fraction + V(sweep.tie) < sweep.fraction->get<V>(i);
    sweep.fraction->set_where(sooner, i, fraction);
    sweep.label->set_where(sooner, i, V(label));
  }
}

/// Sweeps a block against a shape, and marks the contacts that come first with a label.
using block_rule = std::function<void(const placed_shape&, double label, const block_sweep&)>;

template <lane V, class Rule>
block_rule make_block_rule(const Rule& rule) {
  return [rule](const placed_shape& shape, double label, const block_sweep& sweep) {
    std::visit(
        [&]<class Placed>(const Placed& placed) {
          if constexpr (rule_accepts<Rule, Placed>) sweep_block<V>(rule, placed, label, sweep);
        },
        shape);
  };
}

template <class Rule>
void require_accepted(const placed_shape& shape) {
  if (!std::visit([]<class Placed>(const Placed&) { return rule_accepts<Rule, Placed>; }, shape)) {
    throw std::invalid_argument("the hit rule has no first_contact() for this shape");
  }
}

}  // namespace tickarc::detail
