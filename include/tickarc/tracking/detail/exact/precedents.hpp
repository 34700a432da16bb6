#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include <tickarc/tracking/detail/exact/frame_history.hpp>

// An attack, a jump or a hit pause takes the same course each time, through pauses and changes of
// law. This follows the past episodes that the present one resembles, frame by frame, and asks them
// what comes next.
namespace tickarc::detail {

/// The precedents that expect one move.
struct precedent_vote {
  double move = 0;
  double share = 0;     ///< Of all the precedents' weight.
  double likeness = 0;  ///< Of the closest: up to 3 for each change that it shares.
  int count = 0;
};

class precedent_set {
 public:
  void clear() noexcept { size_ = 0; }

  /// Moves each precedent on to the newest frame. If the body left its law there, past frames in
  /// which it did the like become precedents.
  void follow(const recent_frames& recent, const frame_history& history, double same) noexcept {
    std::size_t kept = 0;
    for (precedent each : current()) {
      if (!history.has_sequel(++each.frame)) continue;
      compare(each, recent, history, same);
      if (each.likeness > 0) all_[kept++] = each;
    }
    size_ = kept;
    for (int axis = 0; axis < most_axes; ++axis) {
      const move_kind kind = recent.notes[axis].kind;
      if (kind == move_kind::lawful) continue;
      const auto adopt = [&](std::uint32_t frame) {
        if (history.notes(frame)[axis].kind == move_kind::lawful) return;
        consider(frame, axis, recent, history, same);
      };
      if (kind != move_kind::changed) history.visit_kind(axis, kind, adopt);
      if (kind == move_kind::stopped) continue;
      history.visit_alike(axis, 1, recent.records[0][axis][1], same, adopt);
    }
  }

  /// The two moves with the most weight; a count of 0 marks none. `lawful` is the present law's
  /// move, and `resumed` that of the law which a standstill cut off.
  [[nodiscard]] std::array<precedent_vote, 2> poll(const recent_frames& recent,
                                                   const frame_history& history, int axis,
                                                   double lawful, double resumed,
                                                   double same) const noexcept {
    std::array<precedent_vote, capacity> votes{};
    double total = abstaining;
    const double moved = recent.records[0][axis][1];
    for (const precedent& each : current()) {
      const move_kind kind = history.notes(each.frame + 1)[axis].kind;
      double move = kind == move_kind::lawful ? lawful : kind == move_kind::resumed ? resumed : 0;
      if (kind == move_kind::changed) move = changed_move(each, axis, recent, history, same);
      if (!std::isfinite(move)) continue;
      const double then = history.at(each.frame)[axis][1];
      double weight = std::exp(weight_per_likeness * each.likeness);
      if ((moved == 0) != (then == 0)) weight *= unlike_axis;
      if (moved != 0 && alike(moved, then, same)) weight *= like_axis;
      precedent_vote& vote = *std::ranges::find_if(votes, [&](const precedent_vote& cast) {
        return cast.count == 0 || std::abs(cast.move - move) <= same;
      });
      vote = {vote.count == 0 ? move : vote.move, vote.share + weight,
              greater(vote.likeness, each.likeness), vote.count + 1};
      total += weight;
    }
    std::array<precedent_vote, 2> leading{};
    for (precedent_vote vote : votes) {
      if (vote.count == 0) break;
      vote.share /= total;
      for (precedent_vote& place : leading) {
        if (vote.share > place.share) std::swap(vote, place);
      }
    }
    return leading;
  }

 private:
  /// More gain nothing.
  static constexpr std::size_t capacity = 12;
  /// Fitted. Where either body leaves its law, the likeness so far fades, and each axis adds to it:
  /// the same move; the same kind of change, or a stop from the same speed; another move to the
  /// same place; a stop from another speed.
  static constexpr double fading = 0.84;
  static constexpr double same_move = 1.3;
  static constexpr double same_change = 3.1;
  static constexpr double same_place = 0.4;
  static constexpr double both_stop = 0.7;
  /// Fitted. It is taken from by another change, and by none.
  static constexpr double other_change = -0.17;
  static constexpr double no_change = -3.1;
  /// Fitted. What a new precedent gains if the move before was the same too.
  static constexpr double same_approach = 0.8;
  /// Fitted. A vote's weight, and its factors where only one of the two moves on the axis, and
  /// where both move alike; and the weight that no move gets.
  static constexpr double weight_per_likeness = 0.9;
  static constexpr double unlike_axis = 0.15;
  static constexpr double like_axis = 4.1;
  static constexpr double abstaining = 2.1;
  /// Fitted. A move that keeps over this share of the one before is friction, not a new speed.
  static constexpr double least_retention = 0.45;
  /// Likewise, a downward change of under this share of the move is gravity.
  static constexpr double most_pull = 0.5;

  struct precedent {
    /// The past frame that stands for the newest.
    std::uint32_t frame = 0;
    double likeness = 0;
    std::array<bool, most_axes> mirrored{};
  };

  /// One frame on one axis.
  struct axis_step {
    move_note note;
    std::array<double, difference_orders> differences{};

    [[nodiscard]] double position() const noexcept { return differences[0]; }
    [[nodiscard]] double move() const noexcept { return differences[1]; }
  };

  [[nodiscard]] std::span<const precedent> current() const noexcept { return {all_.data(), size_}; }

  static void compare(precedent& past, const recent_frames& recent, const frame_history& history,
                      double same) noexcept {
    double gain = 0;
    bool eventful = false;
    for (int axis = 0; axis < most_axes; ++axis) {
      const axis_step now{recent.notes[axis], recent.records[0][axis]};
      const axis_step then{history.notes(past.frame)[axis], history.at(past.frame)[axis]};
      const bool equal = recent.mirrors(axis) ? alike(now.move(), then.move(), same)
                                              : std::abs(now.move() - then.move()) <= same;
      const bool moves = std::abs(now.move()) > same;
      if (equal && moves) past.mirrored[axis] = now.move() * then.move() < 0;
      if (now.note.kind == move_kind::lawful && then.note.kind == move_kind::lawful) continue;
      eventful = true;
      if (equal && moves) {
        gain += same_move;
      } else if (!equal || now.note.kind == then.note.kind) {
        gain += gain_of(now, then, same);
      }
    }
    past.likeness = past.likeness * (eventful ? fading : 1) + gain;
  }

  /// What two unequal moves or two stops add to a likeness, where at least one left its law.
  static double gain_of(const axis_step& now, const axis_step& then, double same) noexcept {
    const move_kind kind = now.note.kind;
    if (kind != then.note.kind) return no_change;
    if (kind == move_kind::stopped) {
      return alike(now.note.before, then.note.before, same) ? same_change : both_stop;
    }
    const bool in_scale =
        now.note.before != 0 && then.note.before != 0 &&
        std::abs(now.move() - then.move() / then.note.before * now.note.before) <= 2 * same;
    if (kind == move_kind::resumed || in_scale) return same_change;
    return std::abs(now.position() - then.position()) <= same ? same_place : other_change;
  }

  /// Takes a past frame for a precedent, in place of the least alike if there is no room.
  void consider(std::uint32_t frame, int axis, const recent_frames& recent,
                const frame_history& history, double same) noexcept {
    for (const precedent& each : current()) {
      if (each.frame == frame) return;
    }
    precedent found{frame};
    for (int each = 0; each < most_axes; ++each) {
      found.mirrored[each] =
          recent.mirrors(each) && recent.notes[each].before * history.notes(frame)[each].before < 0;
    }
    compare(found, recent, history, same);
    if (alike(recent.records[1][axis][1], history.at(frame - 1)[axis][1], same)) {
      found.likeness += same_approach;
    }
    if (size_ < capacity) {
      if (found.likeness > 0) all_[size_++] = found;
      return;
    }
    precedent& weakest = *std::ranges::min_element(all_, {}, &precedent::likeness);
    if (found.likeness > weakest.likeness) weakest = found;
  }

  /// The new move that a precedent made next. Gravity and friction are applied to the present
  /// speed.
  static double changed_move(const precedent& past, int axis, const recent_frames& recent,
                             const frame_history& history, double same) noexcept {
    const double moved = recent.records[0][axis][1];
    const double before = history.at(past.frame)[axis][1];
    const double after = history.at(past.frame + 1)[axis][1];
    const double pull = recent.grounds[axis].down() * (after - before);
    if (moved != 0 && pull > 0 && pull < most_pull * std::abs(before))
      return moved + after - before;
    const double retention = before != 0 ? after / before : 0;
    if (retention > least_retention && retention < 1 && !alike(moved, before, same)) {
      return retention * moved;
    }
    return past.mirrored[axis] ? -after : after;
  }

  std::array<precedent, capacity> all_{};
  std::size_t size_ = 0;
};

}  // namespace tickarc::detail
