#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

#include <tickarc/tracking/detail/exact/axis_model.hpp>

namespace tickarc::detail {

/// How long one axis's streaks of right predictions have lasted. Those of a body that only rested
/// are kept apart.
class streak_record {
 public:
  void add(bool right, bool moved) noexcept {
    if (right) {
      current_ = (std::min)(current_ + 1, 1 << 20);
      moved_ = moved_ || moved;
      return;
    }
    lengths& kind = ended_[moved_ ? 1 : 0];
    if (current_ > 0) kind.values[kind.count++ % kind.values.size()] = current_;
    current_ = 0;
    moved_ = false;
  }

  /// Whether any streak on record, or the present one, has been this long.
  [[nodiscard]] bool has_lasted(int frames) const noexcept {
    return current_ >= frames || std::ranges::any_of(ended_, [&](const lengths& kind) {
             return (std::ranges::max)(kind.values) >= frames;
           });
  }

  /// The chance that the streak lasts this many frames more, from those that grew as long. Where
  /// few did, it leans on all of them, among which two endless ones are counted: a law is trusted
  /// until several have ended, and once it has lasted far longer than is asked of it.
  [[nodiscard]] double survival(int frames) const noexcept {
    constexpr double leaning = 2;
    int all = 2;
    int long_enough = 2;
    int reached = 0;
    int lasted = 0;
    for (const int length : ended_[moved_ || current_ == 0 ? 1 : 0].values) {
      all += length > 0 ? 1 : 0;
      long_enough += length >= frames ? 1 : 0;
      reached += length > 0 && length >= current_ ? 1 : 0;
      lasted += length >= current_ + frames ? 1 : 0;
    }
    const double usual = greater(1.0 * long_enough / all, 1 - 2.0 * frames / (current_ + 1));
    return (lasted + leaning * usual) / (reached + leaning);
  }

 private:
  struct lengths {
    std::array<int, 64> values{};
    std::size_t count = 0;
  };

  std::array<lengths, 2> ended_{};
  int current_ = 0;
  bool moved_ = false;
};

/// Predicts the likeliest course of a body whose positions are exact but for rounding.
class exact_predictor {
 public:
  exact_predictor(double resolution, int memory) : rounding_(resolution), history_(memory) {}

  void assume(const motion_law& law, int axis) noexcept { models_[axis].laws.give(law); }

  [[nodiscard]] const law_table& laws(int axis) const noexcept { return models_[axis].laws; }
  [[nodiscard]] const track_state& state() const noexcept { return state_; }
  [[nodiscard]] const rounding_bound& rounding() const noexcept { return rounding_; }
  [[nodiscard]] const streak_record& streaks(int axis) const noexcept { return streaks_[axis]; }
  /// The position expected in the next frame.
  [[nodiscard]] const coordinates& next() const noexcept { return next_; }
  /// The same after a gap, by the law alone.
  [[nodiscard]] double across_gap(int axis, int frames) const noexcept {
    if (frames == 1) return next_[axis];
    law_curve curve = state_.tracks[axis].now.curve;
    while (frames-- > 0) curve.step();
    return curve.position;
  }
  /// How many verified laws have ended: of a moving body, and of any.
  [[nodiscard]] double ended_moving() const noexcept {
    return ended_moving_[0] + ended_moving_[1] + ended_moving_[2];
  }
  [[nodiscard]] double ended_moving(int axis) const noexcept { return ended_moving_[axis]; }
  [[nodiscard]] bool any_ended() const noexcept { return any_ended_; }
  [[nodiscard]] double moving_frames() const noexcept { return moving_frames_; }

  void observe(std::int64_t frame, const coordinates& at,
               const std::optional<vec3>& velocity) noexcept {
    const bool rolls_back = state_.started() && frame <= state_.tracks[0].newest().frame;
    state_.follows = state_.started() && frame - state_.tracks[0].newest().frame == 1;
    if (state_.started() && !rolls_back && !state_.follows) judge_gap(frame, at);
    coordinates moves = at;
    for (int axis = 0; axis < most_axes; ++axis) moves[axis] -= state_.newest()[axis][0];
    state_.note(moves, rounding_.same());
    state_.record(at);
    if (state_.greatest(1) > 0) ++moving_frames_;
    rounding_.measure(state_.greatest(0), state_.greatest(1));
    history_.add(state_.recent, state_.follows, rounding_.same());
    state_.learn_grounds(rounding_.same());
    landings_.learn(state_.recent, rounding_.same());
    recall(state_);
    for (int axis = 0; axis < most_axes; ++axis) {
      const fitted_law before = state_.tracks[axis].now;
      std::optional<double> speed;
      if (velocity) speed = coordinates_of(*velocity)[axis];
      if (state_.follows) judge_move(axis);
      models_[axis].observe(state_, axis, {frame, at[axis]}, speed, rounding_);
      if (!rolls_back && before.verified && state_.tracks[axis].now.samples < before.samples) {
        any_ended_ = true;
        if (before.kind != law_kind::at_rest) ++ended_moving_[axis];
      }
    }
    for (int axis = 0; axis < most_axes; ++axis) {
      models_[axis].expect(state_, axis, history_, rounding_.same());
    }
    for (int axis = 0; axis < most_axes; ++axis) {
      const bool doubted = state_.others_undecided(axis) ||
                           (start_credit_ > 1 && state_.tracks[axis].lawful_move() == 0);
      first_moves_[axis] = models_[axis].first_move(state_.tracks[axis], doubted, rounding_.same());
      next_[axis] = at[axis] + first_moves_[axis];
    }
  }

  /// Moves a copy of the state on by its likeliest frame, the `step`-th from the observed ones. The
  /// first may differ from next(), which keeps to a decided law.
  void look_ahead(track_state& ahead, int step) const noexcept {
    coordinates next{};
    for (int axis = 0; axis < most_axes; ++axis) {
      const axis_model& model = models_[axis];
      next[axis] = step == 0 ? model.first_move(ahead.tracks[axis], true, rounding_.same())
                             : model.later_move(ahead, axis, history_, rounding_.same());
    }
    ahead.follows = true;
    ahead.note(next, rounding_.same());
    for (int axis = 0; axis < most_axes; ++axis) {
      ahead.tracks[axis].extrapolate(next[axis], models_[axis].laws, rounding_);
      next[axis] = ahead.tracks[axis].newest().position;
    }
    ahead.record(next);
    recall(ahead);
  }

  [[nodiscard]] law_fit fit(const track_state& state, int axis) const noexcept {
    return models_[axis].describe(state.tracks[axis], rounding_.same());
  }

 private:
  /// Bounded, so that a body whose ways change is soon judged anew.
  static constexpr int most_credit = 8;

  /// Scores what was expected of the newest frame.
  void judge_move(int axis) noexcept {
    const double moved = state_.newest()[axis][1];
    const double likeliest = models_[axis].likeliest_move();
    const auto same = [&](double a, double b) { return std::abs(a - b) <= rounding_.same(); };
    streaks_[axis].add(same(moved, first_moves_[axis]) || same(moved, likeliest), moved != 0);
    if (state_.recent.records[1][axis][1] != 0 || same(likeliest, 0)) return;
    if (same(moved, likeliest)) start_credit_ = (std::min)(start_credit_ + 1, most_credit);
    if (moved == 0) start_credit_ = (std::max)(start_credit_ - 1, -most_credit);
  }

  /// A streak goes on through missing frames only if the law does.
  void judge_gap(std::int64_t frame, const coordinates& at) noexcept {
    const std::int64_t gap = frame - state_.tracks[0].newest().frame;
    if (gap > axis_track::longest_gap) return;
    for (int axis = 0; axis < most_axes; ++axis) {
      const double miss = across_gap(axis, static_cast<int>(gap)) - at[axis];
      const bool moved = at[axis] != state_.tracks[axis].newest().position;
      for (int i = 0; i < gap; ++i) streaks_[axis].add(std::abs(miss) <= rounding_.same(), moved);
    }
  }

  /// Finds what the past says of a state's newest frame.
  void recall(track_state& state) const noexcept {
    if (state.follows) {
      state.precedents.follow(state.recent, history_, rounding_.same());
    } else {
      state.precedents.clear();
    }
    state.landing = landings_.expect(state.recent, rounding_.same());
  }

  rounding_bound rounding_;
  frame_history history_;
  landing_list landings_;
  track_state state_;
  std::array<axis_model, most_axes> models_{};
  std::array<streak_record, most_axes> streaks_{};
  coordinates first_moves_{};
  coordinates next_{};
  coordinates ended_moving_{};
  double moving_frames_ = 0;
  bool any_ended_ = false;
  /// Starts from rest that were expected and came, less those expected in vain. From two, the
  /// body's pauses seem to have set lengths, and even a long rest is doubted.
  int start_credit_ = 0;
};

}  // namespace tickarc::detail
