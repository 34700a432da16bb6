#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <optional>

#include <tickarc/tracking/detail/exact/proposer.hpp>

namespace tickarc::detail {

/// All that has been learned about one axis. Looking ahead reads it and never changes it.
class axis_model {
 public:
  law_table laws;

  /// Adds a sample to the state's track for this axis, and learns from it.
  void observe(track_state& state, int axis, const position_sample& sample,
               std::optional<double> velocity, const rounding_bound& rounding) noexcept {
    axis_track& track = state.tracks[axis];
    const fitted_law before = track.now;
    if (state.follows) learn_move(before, state.newest()[axis][1], rounding.same());
    track.observe(sample, laws, rounding, {state.follows ? velocity_ : std::nullopt, velocity});
    velocity_ = velocity;
    learn_law(before, track.now, state.airborne(axis, rounding.same()));
  }

  /// Gathers the proposals for the frame after the observed ones, to be judged when it comes.
  void expect(const track_state& state, int axis, const frame_history& history,
              double same) noexcept {
    expected_ = propose(state, axis, history, same);
    if (velocity_) expected_.add(source::velocity, velocity_hits_, 2, *velocity_);
    // In the very next frame, a move that is missed matters more than one that does not come.
    constexpr double standstill = 0.5;
    likeliest_ = selector_.choose(expected_, standstill);
  }

  /// The likeliest of them.
  [[nodiscard]] double likeliest_move() const noexcept { return likeliest_.move; }

  /// The move into the frame after the observed ones. Unless the law is `doubted`, it is a decided
  /// law's, or an attested one.
  [[nodiscard]] double first_move(const axis_track& track, bool doubted,
                                  double same) const noexcept {
    const double lawful = track.lawful_move();
    if (velocity_ && velocity_hits_ == deciding_samples) {
      return std::abs(*velocity_ - lawful) > same ? *velocity_ : lawful;
    }
    return doubted || likeliest_.attested || !track.decided() ? likeliest_.move : lawful;
  }

  /// The move that follows a predicted state.
  [[nodiscard]] double later_move(const track_state& state, int axis, const frame_history& history,
                                  double same) const noexcept {
    if (!has_moved_) return state.tracks[axis].lawful_move();
    return selector_.choose(propose(state, axis, history, same), 1).move;
  }

  /// The track's law in public terms, with the limits that have held so far.
  [[nodiscard]] law_fit describe(const axis_track& track, double same) const noexcept {
    const fitted_law& now = track.now;
    const law_curve& curve = now.curve;
    law_fit fit{now.kind,
                {{curve.k, curve.c}, curve.position, curve.next},
                curve.worst,
                now.samples,
                now.candidates};
    if (std::popcount(now.candidates) > 1) fit.kind = law_kind::ambiguous;
    motion_law& law = fit.motion.law;
    if (track.is_given(laws)) {
      law = laws[now.known].law;
      fit.motion.velocity = now.velocity;
    } else if (now.known >= 0) {
      const known_law& learned = laws[now.known];
      if (learned.terminal.grade() > 1) law.terminal_speed = learned.terminal.value;
      if (learned.stop.grade() > 1 && curve.c == 0) law.snap_before = learned.stop.value;
      if (learned.stop.grade() > 1 && curve.c * curve.next < 0) {
        law = {.retention = curve.k, .friction = std::abs(curve.c)};
      }
    }
    const auto* floor = barriers_.in_way(curve.position, downward(law) * largest, same);
    if (law.acceleration != 0 && floor != nullptr && floor->grade() > 1) {
      fit.motion.floor = floor->value;
    }
    return fit;
  }

 private:
  void learn_move(const fitted_law& before, double moved, double same) noexcept {
    has_moved_ = has_moved_ || moved != 0;
    const bool hit = velocity_ && std::abs(*velocity_ - moved) <= same;
    velocity_hits_ = hit ? (std::min)(velocity_hits_ + 1, deciding_samples) : 0;
    if (!has_moved_) return;
    selector_.learn(expected_, moved);
    if (!before.verified) return;
    const bool blocked = barriers_.learn(before.curve.position, before.curve.next, moved, same);
    if (!blocked && before.known >= laws.given()) {
      laws[before.known].learn_limits(before.curve, moved, same);
    }
  }

  /// Enters a verified law in the table, or sharpens the entry that it grew out of.
  void learn_law(const fitted_law& before, fitted_law& now, bool airborne) noexcept {
    if (!now.verified || now.kind <= law_kind::constant || now.kind > law_kind::affine) return;
    if (now.known < 0) {
      const bool grew = before.known >= laws.given() && now.samples >= before.samples &&
                        before.samples >= laws[before.known].support;
      now.known = grew ? before.known : laws.add(now.curve, now.samples);
      laws[now.known].law = {now.curve.k, now.curve.c};
    }
    known_law& entry = laws[now.known];
    entry.support = (std::max)(entry.support, now.samples);
    if (now.known != before.known) entry.count(airborne, now.curve);
    usual_[setting(airborne, now.curve.last)] = now.curve;
  }

  [[nodiscard]] proposals propose(const track_state& state, int axis, const frame_history& history,
                                  double same) const noexcept {
    proposer all(state, axis, laws, same);
    if (!has_moved_) return all.offered();
    all.add_limits(barriers_);
    if (state.follows) all.add_matches(history);
    all.add_precedents(history);
    all.add_landings();
    all.add_halt();
    all.add_new_laws(usual_[setting(state.airborne(axis, same), state.newest()[axis][1])]);
    return all.offered();
  }

  static int setting(bool airborne, double last) noexcept {
    return (airborne ? 2 : 0) + (last > 0 ? 1 : 0);
  }

  barrier_list barriers_;
  move_selector selector_;
  proposals expected_;
  chosen_move likeliest_;
  /// The law last seen in each setting: whether the body is airborne, and which way it moves.
  std::array<law_curve, 4> usual_{};
  std::optional<double> velocity_;
  /// For how many frames in a row the reported velocity has been the next move.
  int velocity_hits_ = 0;
  bool has_moved_ = false;
};

}  // namespace tickarc::detail
