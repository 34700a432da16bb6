#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include <tickarc/numeric/random_bits.hpp>
#include <tickarc/recurrence/detail/frame.hpp>
#include <tickarc/tracking/detail/coordinates.hpp>
#include <tickarc/tracking/detail/exact/ground.hpp>

// Games repeat themselves: the same move gives the same speeds every time. This finds what came
// next when the body was last at this position, or had this speed or this acceleration.
namespace tickarc::detail {

inline constexpr int difference_orders = 3;
inline constexpr int match_depth = 6;

/// One frame: for each axis its position, first difference and second difference.
using frame_record = std::array<std::array<double, difference_orders>, most_axes>;

/// How a frame's move on one axis stood to the law before it.
enum class move_kind : std::uint8_t { lawful, stopped, resumed, changed };

struct move_note {
  /// The last move before it, however long ago.
  float before = 0;
  move_kind kind = move_kind::lawful;
};
using move_notes = std::array<move_note, most_axes>;

/// Equal, or mirror images.
inline bool alike(double a, double b, double same) noexcept {
  return std::abs(std::abs(a) - std::abs(b)) <= same;
}

/// The latest frames, newest first.
struct recent_frames {
  std::array<frame_record, match_depth> records{};
  /// Of the newest.
  move_notes notes{};
  std::array<ground_sense, most_axes> grounds{};

  /// A move to the left is the mirror image of one to the right, but a fall is none of a rise.
  [[nodiscard]] bool mirrors(int axis) const noexcept { return grounds[axis].down() == 0; }

  [[nodiscard]] bool on_ground(int axis, double same) const noexcept {
    return grounds[axis].holds(records[0][axis][0], same);
  }

  /// Whether the body is off the ground, along gravity.
  [[nodiscard]] bool aloft(double same) const noexcept {
    for (int axis = 0; axis < most_axes; ++axis) {
      if (!mirrors(axis) && !on_ground(axis, same)) return true;
    }
    return false;
  }

  /// Whether the speed changed by the same, and not by nothing, this many frames ago and before.
  [[nodiscard]] bool accelerates(int age, int axis, double same) const noexcept {
    const double change = records[age][axis][2];
    return std::abs(change) > 4 * same && std::abs(change - records[age + 1][axis][2]) <= 2 * same;
  }

  void learn_grounds(double same) noexcept {
    for (int axis = 0; axis < most_axes; ++axis) {
      const auto [position, move, change] = records[0][axis];
      if (move == 0) grounds[axis].rest(position, same);
      if (accelerates(0, axis, same) && accelerates(1, axis, same))
        grounds[axis].accelerate(change);
    }
  }

  void push(const frame_record& record) noexcept {
    for (int i = match_depth - 1; i > 0; --i) records[i] = records[i - 1];
    records[0] = record;
  }
};

struct history_match {
  static constexpr int grades = match_depth * 2 * 3;
  double move = 0;
  int depth = 0;       ///< How many frames before the newest matched too.
  bool joint = false;  ///< The other axes matched too.
  int agreement = 0;   ///< 0: disputed; 1: seen once; 2: seen often and hardly disputed.
  double weight = 0;
  int count = 0;

  [[nodiscard]] int grade() const noexcept { return (depth * 2 + (joint ? 1 : 0)) * 3 + agreement; }
};

/// A ring of past frames, with a hash chain through it for each axis and each kind of key.
class frame_history {
 public:
  explicit frame_history(int frames)
      : size_(std::bit_ceil(static_cast<std::uint32_t>(frames))),
        records_(size_),
        notes_(size_),
        heads_(std::size_t{size_} * most_axes * keys),
        links_(heads_.size()) {}

  /// `follows` says that the frame comes right after the one before, which can then be matched.
  void add(const recent_frames& recent, bool follows, double same) noexcept {
    for (int axis = 0; follows && axis < most_axes; ++axis) {
      if (const move_kind kind = notes(newest_)[axis].kind; kind != move_kind::lawful) {
        link(axis, by_kind, static_cast<std::uint32_t>(kind));
      }
      for (int order = 0; order < difference_orders; ++order) {
        const double key = std::abs(at(newest_)[axis][order]);
        if (order == 0 || key > same) link(axis, order, cell(order, key + same));
      }
    }
    records_[++newest_ & (size_ - 1)] = recent.records[0];
    notes_[newest_ & (size_ - 1)] = recent.notes;
  }

  [[nodiscard]] const frame_record& at(std::uint32_t frame) const noexcept {
    return records_[frame & (size_ - 1)];
  }
  [[nodiscard]] const move_notes& notes(std::uint32_t frame) const noexcept {
    return notes_[frame & (size_ - 1)];
  }

  /// Whether a frame is still kept, with those just before it and the one after.
  [[nodiscard]] bool has_sequel(std::uint32_t frame) const noexcept {
    return frame != newest_ && std::uint64_t{newest_ - frame} + match_depth <= size_;
  }

  /// Visits the latest frames whose move on `axis` was of this kind, which is not `lawful`.
  template <class Visit>
  void visit_kind(int axis, move_kind kind, Visit visit) const noexcept {
    visit_chain(axis, by_kind, static_cast<std::uint32_t>(kind), visit);
  }

  /// Visits the latest frames whose difference of this order was `value`, or its mirror image.
  template <class Visit>
  void visit_alike(int axis, int order, double value, double same, Visit visit) const noexcept {
    const std::uint32_t low = cell(order, std::abs(value) + same / 2);
    const std::uint32_t high = cell(order, std::abs(value) + 3 * same / 2);
    for (const std::uint32_t home : {low, high}) {
      visit_chain(axis, order, home, [&](std::uint32_t frame) {
        if (alike(at(frame)[axis][order], value, same)) visit(frame);
      });
      if (low == high) break;
    }
  }

  /// The next move on `axis` by the best matches of the difference of this order.
  [[nodiscard]] std::optional<history_match> best_match(const recent_frames& recent, int axis,
                                                        int order, double same) const noexcept {
    const double value = recent.records[0][axis][order];
    if (order > 0 && std::abs(value) <= same) return std::nullopt;
    match_pool matches;
    visit_alike(axis, order, value, same, [&](std::uint32_t frame) {
      if (!recent.mirrors(axis) && at(frame)[axis][order] * value < 0) return;
      matches.add(compare(recent, frame, axis, order, same), same);
    });
    return matches.winner();
  }

 private:
  /// The keys are the differences of each order, and then the kind of move.
  static constexpr int by_kind = difference_orders;
  static constexpr int keys = by_kind + 1;

  /// Puts the newest frame at the head of a cell's chain.
  void link(int axis, int key, std::uint32_t home) noexcept {
    std::uint32_t& head = heads_[slot(axis, key, home)];
    links_[slot(axis, key, newest_)] = head;
    head = newest_;
  }

  /// Visits the latest frames of one cell, newest first.
  template <class Visit>
  void visit_chain(int axis, int key, std::uint32_t home, Visit visit) const noexcept {
    constexpr int most_visits = 32;
    std::uint32_t age = 0;
    std::uint32_t frame = heads_[slot(axis, key, home)];
    for (int visits = 0; visits < most_visits && frame != 0; ++visits) {
      // A link that does not lead back in time was overwritten when the ring came round.
      if (newest_ - frame <= age || newest_ - frame + match_depth > size_) break;
      age = newest_ - frame;
      visit(frame);
      frame = links_[slot(axis, key, frame)];
    }
  }

  /// Matches that agree on the next move pool their weights.
  struct match_pool {
    std::array<history_match, 8> choices{};
    std::size_t size = 0;
    double total = 0;

    void add(const history_match& match, double same) noexcept {
      total += match.weight;
      std::size_t i = 0;
      while (i < size && std::abs(choices[i].move - match.move) > same) ++i;
      if (i == choices.size()) return;
      if (i == size) choices[size++] = {};
      history_match& choice = choices[i];
      const history_match pooled = choice;
      if (choice.count == 0 || match.grade() > choice.grade()) choice = match;
      choice.weight = pooled.weight + match.weight;
      choice.count = pooled.count + 1;
    }

    [[nodiscard]] std::optional<history_match> winner() const noexcept {
      if (size == 0) return std::nullopt;
      history_match best = choices[0];
      for (std::size_t i = 1; i < size; ++i) {
        if (choices[i].weight > best.weight) best = choices[i];
      }
      if (3 * best.weight > 2 * total) best.agreement = best.count > 1 ? 2 : 1;
      return best;
    }
  };

  /// Signs are compared relatively, so that mirror images match.
  [[nodiscard]] history_match compare(const recent_frames& recent, std::uint32_t frame, int axis,
                                      int order, double same) const noexcept {
    const frame_record& now = recent.records[0];
    const double mirror = now[axis][order] * at(frame)[axis][order] < 0 ? -1 : 1;
    history_match match{.joint = true};
    const int compared = order == 0 ? 1 : order;
    const int skip = order == 0 ? 0 : 1;
    while (match.depth + 1 < match_depth &&
           std::abs(recent.records[match.depth + skip][axis][compared] -
                    mirror * at(frame - match.depth - skip)[axis][compared]) <= same) {
      ++match.depth;
    }
    for (int other = 0; other < most_axes; ++other) {
      if (other == axis) continue;
      const double difference =
          std::abs(now[other][compared]) - std::abs(at(frame)[other][compared]);
      match.joint = match.joint && std::abs(difference) <= same;
    }
    match.move = mirror * at(frame + 1)[axis][compared] + (order == 2 ? now[axis][1] : 0);
    match.weight = static_cast<double>(1 << (2 * match.depth + (match.joint ? 2 : 0)));
    return match;
  }

  /// Cells are a share of their value wide, whatever the game's unit: about a thousandth for
  /// positions. Moves are smaller but no more exact, so theirs are 16 times as wide.
  static std::uint32_t cell(int order, double key) noexcept {
    const std::uint64_t leading = std::bit_cast<std::uint64_t>(key) >> (order == 0 ? 43U : 47U);
    return static_cast<std::uint32_t>((leading * golden_step) >> 40U);
  }

  [[nodiscard]] std::size_t slot(int axis, int key, std::uint32_t index) const noexcept {
    return static_cast<std::size_t>(axis * keys + key) * size_ + (index & (size_ - 1));
  }

  std::uint32_t size_;
  std::uint32_t newest_ = 0;
  std::vector<frame_record> records_;
  std::vector<move_notes> notes_;
  std::vector<std::uint32_t> heads_;
  std::vector<std::uint32_t> links_;
};

}  // namespace tickarc::detail
