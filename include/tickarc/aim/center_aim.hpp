#pragma once

#include <optional>

#include <tickarc/aim/detail/solve.hpp>
#include <tickarc/core/point.hpp>
#include <tickarc/scene/target.hpp>

namespace tickarc {

/// The lowest or the highest allowed pitch that hits. Where only one does, they agree.
enum class arc { low, high };

struct aim_solution {
  std::optional<angle> pitch{};  ///< None if no allowed pitch hits.
  angle yaw{};
  double shortfall = 0;  ///< Without a pitch: how near the best allowed shot comes, as a length.
};

namespace detail {

inline aim_solution solve_arc(aim::problem task, arc which) {
  const bool low = which == arc::low;
  const auto hits = find_hits(task, low ? aim::wanted::lowest : aim::wanted::highest).hits;
  if (hits.empty()) {
    const aim::approach best = nearest_miss(task);
    if (task.hits(best)) return {degrees(best.launch.control), principal_yaw(best)};
    return {std::nullopt, principal_yaw(best), best.miss};
  }
  const aim::approach& hit = low ? hits.front() : hits.back();
  return {degrees(hit.launch.control), principal_yaw(hit)};
}

}  // namespace detail

/// The lowest or the highest of solve_aim()'s hits, for much less work than finding them all.
/// A planar shot that is fired away from the point and blown back counts only if nothing else hits.
/// The shot's own pitch and yaw are ignored.
template <detail::any_shot Shot, point Point = vec3>
[[nodiscard]] aim_solution aim_through(const Shot& fired, const Point& where,
                                       arc which = arc::low) {
  return detail::solve_arc(detail::aim::make_problem(fired, point_cast<vec3>(where)), which);
}

/// The aim through a target's aim_point(). A moving target is led, in yaw and in pitch.
template <detail::any_shot Shot, target Target>
[[nodiscard]] aim_solution center_aim(const Shot& fired, const Target& body, arc which = arc::low) {
  return detail::solve_arc(detail::aim::make_problem(fired, body), which);
}

}  // namespace tickarc
