#pragma once

#include <concepts>
#include <limits>
#include <optional>
#include <type_traits>

#include <tickarc/recurrence/advance.hpp>

namespace tickarc {

/// Right is towards greater positions.
enum class facing { left = -1, right = 1 };

/// A body on a fighting game's horizontal axis.
template <class T>
struct basic_fighter {
  /// In world coordinates, whichever way the fighter faces.
  basic_motion<T> motion{};
  tickarc::facing facing = tickarc::facing::right;
  /// How far the body extends before and behind its position.
  T front = 0;
  T back = 0;

  /// Widens: float constants can then meet a tracked foe in double.
  template <class U>
    requires(sizeof(U) > sizeof(T))
  constexpr operator basic_fighter<U>() const noexcept {
    return {motion, facing, front, back};
  }
};

using fighter = basic_fighter<double>;

/// An attack that starts now.
struct attack {
  /// It can first hit once this many frames have run, up to 10,000.
  int startup = 0;
  /// How far it extends past the attacker's front.
  double reach = 0;
  /// On how many frames it can hit, up to 10,000.
  int active = 1;
};

/// The distance from the front of `self` to the body of `foe` after `frames` frames, measured the
/// way `self` faces: negative once they overlap or the foe is behind. Neither turns or is pushed.
template <class T, class Solver = closed_form>
[[nodiscard]] constexpr T gap(const std::type_identity_t<basic_fighter<T>>& self,
                              const basic_fighter<T>& foe, int frames, const Solver& solve = {}) {
  detail::require_solver<Solver, T>();
  for (const basic_fighter<T>* body : {&self, &foe}) {
    detail::require_non_negative("front", body->front);
    detail::require_non_negative("back", body->back);
  }
  const T apart = tickarc::advance(foe.motion, frames, solve).position -
                  tickarc::advance(self.motion, frames, solve).position;
  return (self.facing == facing::right ? apart : -apart) - self.front -
         (foe.facing == self.facing ? foe.back : foe.front);
}

namespace detail {

/// `slack` is how far rounding may have moved `space`.
template <class T>
constexpr bool within_reach(const basic_fighter<T>& self, const basic_fighter<T>& foe, T space,
                            double reach, T slack = 0) noexcept {
  // The game has its reach in T, and 0.3F is above 0.3.
  constexpr double most = (std::numeric_limits<float>::max)();
  return space - slack <= static_cast<T>(clamped(reach, -most, most)) &&
         space + foe.front + foe.back + self.front + slack >= 0;
}

/// The first of an attack's active frames on which it `hits`.
template <class Predicate>
constexpr std::optional<int> first_active_frame(const attack& move, int frozen_frames,
                                                Predicate hits) {
  constexpr int longest = 10'000;
  require_between("startup", move.startup, 0, longest);
  require_between("active", move.active, 1, longest);
  require_between("the attacker's hit pause", frozen_frames, 0, longest);
  require_finite("reach", move.reach);
  const int first = frozen_frames + move.startup;
  for (int frame = first; frame < first + move.active; ++frame) {
    if (hits(frame)) return frame;
  }
  return std::nullopt;
}

}  // namespace detail

/// The first frame on which the attack connects, if it does. It covers the ground from the
/// attacker's position to the end of its reach, and touching counts. The attacker's hit pause
/// delays it.
template <class T, class Solver = closed_form>
[[nodiscard]] constexpr std::optional<int> connects(
    const std::type_identity_t<basic_fighter<T>>& self, const basic_fighter<T>& foe,
    const attack& move, const Solver& solve = {}) {
  detail::require_solver<Solver, T>();
  return detail::first_active_frame(move, self.motion.frozen_frames, [&](int frame) {
    T slack = 0;
    // In float, a margin for ties would be wide enough to make false hits.
    if constexpr (std::same_as<Solver, closed_form> && !std::same_as<T, float>) {
      constexpr T error = detail::tie_keeper<T>::error;
      for (const basic_motion<T>* body : {&self.motion, &foe.motion}) {
        slack += error * detail::absolute(body->position) +
                 error * detail::absolute(tickarc::advance(*body, frame, solve).position) +
                 error * detail::absolute(body->velocity) * static_cast<T>(frame);
      }
    }
    return detail::within_reach(self, foe, gap(self, foe, frame, solve), move.reach, slack);
  });
}

}  // namespace tickarc
