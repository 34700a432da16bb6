#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include <tickarc/core/vec3.hpp>
#include <tickarc/tracking/detail/exact/axis_track.hpp>
#include <tickarc/tracking/detail/exact/landings.hpp>
#include <tickarc/tracking/detail/exact/precedents.hpp>

namespace tickarc::detail {

/// The part of a tracker's state that looking ahead changes.
struct track_state {
  std::array<axis_track, most_axes> tracks{};
  recent_frames recent;
  precedent_set precedents;
  std::optional<expected_landing> landing;
  /// The newest observed frame came right after the one before.
  bool follows = false;

  [[nodiscard]] bool started() const noexcept { return tracks[0].size > 0; }
  [[nodiscard]] const frame_record& newest() const noexcept { return recent.records[0]; }
  [[nodiscard]] vec3 position() const noexcept {
    return {newest()[0][0], newest()[1][0], newest()[2][0]};
  }

  /// Notes how the next frame's moves stand to the laws, before the tracks learn of them.
  void note(const coordinates& moves, double same) noexcept {
    constexpr double most = (std::numeric_limits<float>::max)();
    for (int axis = 0; axis < most_axes; ++axis) {
      move_note& own = recent.notes[axis];
      if (const double last = newest()[axis][1]; std::abs(last) > same && std::abs(last) < most) {
        own.before = static_cast<float>(last);
      }
      own.kind = follows ? kind_of_move(tracks[axis], moves[axis], same) : move_kind::lawful;
    }
  }

  void record(const coordinates& at) noexcept {
    frame_record next{};
    for (int axis = 0; axis < most_axes; ++axis) {
      const double moved = follows ? at[axis] - newest()[axis][0] : 0;
      next[axis] = {at[axis], moved, follows ? moved - newest()[axis][1] : 0};
    }
    recent.push(next);
  }

  /// Across missing frames no move is on record, so only a law can show gravity.
  void learn_grounds(double same) noexcept {
    if (follows || !started()) {
      recent.learn_grounds(same);
      return;
    }
    for (int axis = 0; axis < most_axes; ++axis) {
      const double position = newest()[axis][0];
      if (position == recent.records[1][axis][0]) recent.grounds[axis].rest(position, same);
      const law_curve& curve = tracks[axis].now.curve;
      const double change = curve.next - curve.last;
      if (tracks[axis].decided() && tracks[axis].now.kind == law_kind::arithmetic) {
        recent.grounds[axis].accelerate(change);
      }
    }
  }

  /// Of the newest frame's positions (0) or moves (1), the greatest in size.
  [[nodiscard]] double greatest(int order) const noexcept {
    double most = 0;
    for (const auto& axis : newest()) most = greater(most, std::abs(axis[order]));
    return most;
  }

  /// Whether another axis moved, and not onto its ground.
  [[nodiscard]] bool airborne(int axis, double same) const noexcept {
    return any_other(
        axis, [&](int other) { return newest()[other][1] != 0 && !recent.on_ground(other, same); });
  }

  [[nodiscard]] bool others_stopped(int axis) const noexcept {
    return any_other(axis,
                     [&](int other) { return recent.notes[other].kind == move_kind::stopped; });
  }

  [[nodiscard]] bool others_undecided(int axis) const noexcept {
    return any_other(axis, [&](int other) { return !tracks[other].decided(); });
  }

  [[nodiscard]] bool others_reset(int axis) const noexcept {
    return any_other(axis,
                     [&](int other) { return tracks[other].now.kind == law_kind::just_reset; });
  }

  /// A label, under 30, for what this axis and the others are doing.
  [[nodiscard]] int context(int axis) const noexcept {
    const auto stage = [&](int offset) {
      const law_kind kind = tracks[(axis + offset) % most_axes].now.kind;
      if (kind == law_kind::at_rest) return 0;
      return kind == law_kind::just_reset ? 2 : 1;
    };
    return 3 * static_cast<int>(phase_of(axis)) + (std::max)(stage(1), stage(2));
  }

 private:
  enum class phase { rest, halted, young, old, lawless, started, eased, reversed, slowed, sped };

  template <class Test>
  static bool any_other(int axis, Test test) noexcept {
    return test((axis + 1) % most_axes) || test((axis + 2) % most_axes);
  }

  static move_kind kind_of_move(const axis_track& track, double move, double same) noexcept {
    if (std::abs(move - track.lawful_move()) <= same) return move_kind::lawful;
    if (std::abs(move) <= same) return move_kind::stopped;
    return std::abs(move - track.resumed_move()) <= same ? move_kind::resumed : move_kind::changed;
  }

  [[nodiscard]] phase phase_of(int axis) const noexcept {
    const axis_track& track = tracks[axis];
    if (track.now.kind == law_kind::at_rest) return phase::rest;
    if (track.paused > 0) return phase::halted;
    if (track.now.verified) return track.now.samples < deciding_samples ? phase::young : phase::old;
    if (track.unexplained > 1) return phase::lawless;
    const auto& [position, move, change] = newest()[axis];
    const auto& [old_position, old_move, old_change] = recent.records[1][axis];
    if (old_move == 0) return phase::started;
    if (change * (old_change - change) > 0) return phase::eased;
    if (move * old_move < 0) return phase::reversed;
    return move * change < 0 ? phase::slowed : phase::sped;
  }
};

}  // namespace tickarc::detail
