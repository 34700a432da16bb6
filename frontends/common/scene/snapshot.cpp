#include "common/scene/snapshot.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <map>
#include <utility>

#include <tickarc/scene/detail/prepared_scene.hpp>

#include "common/scene/outlines.hpp"

namespace tickarc::frontend {
namespace {

/// More would hide one another.
constexpr std::size_t most_moves_shown = 7;

vec3 offset_at(const scene& where, std::size_t move, double time) {
  if (where.moves.empty() || !where.moves[move].path) return {};
  const auto& path = where.moves[move].path;
  const auto frame = static_cast<int>(time);
  return path(frame) + (path(frame + 1) - path(frame)) * (time - frame);
}

snapshot::shot followed(event end, const scene& where, const vec3& center) {
  const double last = end.frame - 1 + end.fraction;
  snapshot::shot made{std::move(end), {}, last, true};
  const std::vector<vec3>& path = made.end.path;
  const vec3 forward = heading(center - path.front());
  const auto time_of = [&](std::size_t i) { return (std::min)(static_cast<double>(i), last); };
  const auto lead = [&](std::size_t i) {
    return dot(path[i] - center - offset_at(where, made.end.move, time_of(i)), forward);
  };
  const bool misses = made.end.kind != event_kind::part && made.end.damage == 0;
  for (std::size_t i = 1; misses && i < path.size(); ++i) {
    if (lead(i) < 0 || lead(i - 1) >= 0) continue;
    const double share = lead(i - 1) / (lead(i - 1) - lead(i));
    made.arrival = path[i - 1] + (path[i] - path[i - 1]) * share;
    made.time = std::lerp(time_of(i - 1), time_of(i), share);
    return made;
  }
  made.arrival = made.end.position;
  made.arrives = made.end.kind != event_kind::none;
  return made;
}

/// The median arrival of the hits, or without any, of all that arrive.
double arrival_time(const std::vector<snapshot::shot*>& shots) {
  std::vector<double> hits;
  std::vector<double> all;
  for (const snapshot::shot* one : shots) {
    if (one->end.kind == event_kind::part) hits.push_back(one->time);
    if (one->arrives) all.push_back(one->time);
  }
  std::vector<double>& times = hits.empty() ? all : hits;
  std::ranges::sort(times);
  return times.empty() ? 0 : times[times.size() / 2];
}

double reach_of(const scene_attack& made) {
  const double start = made.shot.radius;
  return (std::max)({start, made.shot.growth.radius_in(detail::frames_allowed(made.shot), start),
                     made.blast.damage.empty() ? 0 : made.blast.damage.back().distance});
}

}  // namespace

vec3 heading(const vec3& v) {
  const double flat = std::hypot(v.x, v.y);
  return flat > 0 ? vec3{v.x / flat, v.y / flat, 0} : vec3{0, 1, 0};
}

snapshot::snapshot(const scene_attack& made, const scene& where, std::vector<event> events)
    : muzzle(made.shot.muzzle),
      pitch(made.shot.pitch),
      floor(made.shot.floor),
      reach(reach_of(made)) {
  // Among hundreds of shapes, each is too small for its corners to show.
  const int sides = where.parts.size() + where.cover.size() > 200 ? 8 : 32;
  for (const part& one : where.parts) parts.push_back(surface_points(one.shape, sides));
  for (const any_shape& one : where.cover) cover.push_back(surface_points(one, sides));
  const detail::aabb bounds = detail::prepare_parts(where).tree.bounds();
  center = (bounds.low + bounds.high) / 2;
  radius = length(bounds.high - center);

  for (event& one : events) shots.push_back(followed(std::move(one), where, center));
  std::map<std::size_t, std::vector<shot*>> by_move;
  for (shot& one : shots) by_move[one.end.move].push_back(&one);
  std::multimap<double, std::size_t, std::greater<>> by_weight;
  for (const auto& [move, its] : by_move) {
    by_weight.emplace(where.moves.empty() ? 1 : where.moves[move].weight, move);
  }
  for (const auto& [weight, move] : by_weight) {
    if (offsets.size() == most_moves_shown) break;
    offsets.push_back(offset_at(where, move, arrival_time(by_move[move])));
    for (shot* one : by_move[move]) {
      if (one->end.kind == event_kind::part)
        one->arrival += offsets.back() - one->end.target_offset;
    }
  }
  focus = center;
  for (const vec3& offset : offsets) focus += offset / static_cast<double>(offsets.size());
}

snapshot::spans snapshot::aim_spans() const {
  const auto direction = [](const shot& one) {
    const vec3 step = one.end.path[1] - one.end.path[0];
    return length(step) > 0 ? step / length(step) : vec3{};
  };
  const auto count = static_cast<double>(shots.size());
  vec3 mean;
  for (const shot& one : shots) mean += direction(one) / count;
  const double scatter = std::sqrt((std::max)(1 - dot(mean, mean), 0.0));
  const auto span = [&](const vec3& sideways) {
    double apart = 0;
    for (const vec3& offset : offsets) {
      apart = (std::max)(apart, std::abs(dot(offset - offsets.front(), sideways)));
    }
    const double size = std::atan2(radius + reach + apart, length(focus - muzzle));
    // Two deviations of the spread, and a margin that shows where the chance ends.
    return std::clamp(radians(1.2 * size + 2 * scatter).degrees(), 1e-6, 90.0);
  };
  const vec3 forward = heading(focus - muzzle);
  // At a steep pitch, the same turn takes more yaw.
  const double level = (std::max)(std::cos(pitch.radians()), 1e-3);
  return {span(vec3{0, 0, dot(mean, forward)} - forward * mean.z),
          (std::min)(span({forward.y, -forward.x, 0}) / level, 180.0)};
}

}  // namespace tickarc::frontend
