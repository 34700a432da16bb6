#pragma once

#include <tickarc/core/check.hpp>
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

constexpr void require_order(step_order order) {
  require_between("order", static_cast<int>(order), 0,
                  static_cast<int>(step_order::drag_accelerate_move));
}

constexpr bool drags_first(step_order order) noexcept {
  return order == step_order::move_drag_accelerate || order == step_order::drag_move_accelerate ||
         order == step_order::drag_accelerate_move;
}

/// How many of drag and acceleration come before the move.
constexpr int stages_before_move(step_order order) noexcept { return static_cast<int>(order) / 2; }

/// One frame: its three stages, each once, in the order given. Every law steps through this.
template <class Move, class Drag, class Accelerate>
TICKARC_DETAIL_INLINE constexpr void run_stages(step_order order, Move move, Drag drag,
                                                Accelerate accelerate) {
  const int before_move = stages_before_move(order);
  if (before_move == 0) move();
  drags_first(order) ? drag() : accelerate();
  if (before_move == 1) move();
  drags_first(order) ? accelerate() : drag();
  if (before_move > 1) move();
}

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
  // The stages act on the velocity as a formula, k v + c, and the move notes what that is by then.
  affine_step<T> step;
  run_stages(
      order, [&] { step = {step.k, step.c, step.k, step.c}; },
      [&] { step = {step.k * retention, step.c * retention, step.p, step.q}; },
      [&] { step.c += acceleration; });
  return step;
}

}  // namespace detail
}  // namespace tickarc
