#pragma once

#include <tickarc/core/lane.hpp>

namespace tickarc {

/// The order in which a game moves a body, accelerates it and applies drag within one frame.
enum class step_order {
  move_drag_accelerate,
  move_accelerate_drag,
  accelerate_move_drag,
  drag_move_accelerate,
  accelerate_drag_move,
  drag_accelerate_move,
};

namespace detail {

/// One frame along one axis, in the form that all six orders share: v' = k v + c, x' = x + p v + q.
template <class T>
struct affine_step {
  T k = 1;
  T c = 0;
  T p = 1;
  T q = 0;

  template <lane V>
  constexpr void operator()(V& position, V& velocity) const noexcept {
    position += splat<V>(p) * velocity + splat<V>(q);
    velocity = splat<V>(k) * velocity + splat<V>(c);
  }
};

/// `retention` is the share of its velocity that a body keeps each frame.
template <class T>
constexpr affine_step<T> make_affine_step(T retention, T acceleration, step_order order) noexcept {
  const T k = retention;
  const T a = acceleration;
  switch (order) {
    case step_order::move_drag_accelerate:
      return {k, a, 1, 0};
    case step_order::move_accelerate_drag:
      return {k, k * a, 1, 0};
    case step_order::accelerate_move_drag:
      return {k, k * a, 1, a};
    case step_order::drag_move_accelerate:
      return {k, a, k, 0};
    case step_order::accelerate_drag_move:
      return {k, k * a, k, k * a};
    case step_order::drag_accelerate_move:
      break;
  }
  return {k, a, k, a};
}

}  // namespace detail
}  // namespace tickarc
