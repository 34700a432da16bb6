#pragma once

#include <array>
#include <cmath>
#include <numeric>

#include <tickarc/tracking/detail/exact/frame_history.hpp>

// Several sources each propose the next move. How far to trust each, in which situation, is
// learned from the trace by online softmax regression.
namespace tickarc::detail {

/// In order of precision: where several agree, the first one's number is used.
enum class source {
  law,
  limit,
  barrier,
  velocity,
  same_position,
  same_speed,
  same_acceleration,
  earlier_law,
  usual_law,
  common_law,
  precedent_for_law,
  precedent,
  landing,
  beside_landing,
  ground,
  halt,
  two_decays,
  arithmetic,
  geometric,
};

inline constexpr int source_count = static_cast<int>(source::geometric) + 1;
inline constexpr int most_grades = history_match::grades;
inline constexpr int most_contexts = 30;

struct chosen_move {
  double move = 0;
  /// It has come true before in this very situation, so it may overrule a decided law.
  bool attested = false;
};

/// The proposals for one axis on one frame, with those that agree grouped into a choice.
class proposals {
 public:
  proposals() noexcept = default;
  /// `context` labels what the body as a whole is doing.
  proposals(double same, int context) noexcept : same_(same), context_(context) {}

  /// `grade` is the source's own label for the situation; `prior` is the trust that it starts
  /// with, as log odds.
  void add(source from, int grade, double prior, double move, bool attested = false) noexcept {
    if (!std::isfinite(move)) return;
    // A standstill is told by an unchanged position, so it has to be exact.
    if (from != source::law && std::abs(move) <= same_) move = 0;
    int choice = 0;
    while (choice < choices_ && std::abs(moves_[choice] - move) > same_) ++choice;
    if (choice == choices_) moves_[choices_++] = move;
    attested_[choice] = attested_[choice] || attested;
    entries_[size_++] = {static_cast<int>(from), grade, choice, prior};
  }

 private:
  friend class move_selector;
  struct entry {
    int from = 0;
    int grade = 0;
    int choice = 0;
    double prior = 0;
  };
  /// Precedents and common laws may propose two moves each.
  static constexpr int capacity = source_count + 2;
  std::array<entry, capacity> entries_{};
  std::array<double, capacity> moves_{};
  std::array<bool, capacity> attested_{};
  int size_ = 0;
  int choices_ = 0;
  double same_ = 0;
  int context_ = 0;
};

class move_selector {
 public:
  /// The most likely move. Where nothing is likely, as in noise, the law's is at least close.
  /// The chance of standing still is multiplied by `standstill`.
  [[nodiscard]] chosen_move choose(const proposals& offered, double standstill) const noexcept {
    // Fitted. Where no proposal is right the move is often near the law's, so this share of that
    // chance counts against one that is far from it.
    constexpr double fair_chance = 0.06;
    constexpr double near_law = 0.05;
    const double lawful = offered.moves_[0];
    if (offered.choices_ < 2) return {lawful};
    const auto chances = chances_of(offered);
    const double none = 1 - std::accumulate(chances.begin(), chances.end(), 0.0);
    int best = 0;
    double most = fair_chance;
    for (int i = 0; i < offered.choices_; ++i) {
      const double move = offered.moves_[i];
      double worth = std::abs(move) <= offered.same_ ? chances[i] * standstill : chances[i];
      if (2 * std::abs(move - lawful) > std::abs(lawful)) worth -= near_law * none;
      if (worth > most) best = i, most = worth;
    }
    return {offered.moves_[best], offered.attested_[best]};
  }

  void learn(const proposals& offered, double moved) noexcept {
    constexpr double rate = 0.1;  // Fitted. About ten surprises change a choice.
    const auto chances = chances_of(offered);
    int right = 0;
    while (right < offered.choices_ && std::abs(offered.moves_[right] - moved) > offered.same_) {
      ++right;
    }
    for (int i = 0; i < offered.size_; ++i) {
      const proposals::entry& each = offered.entries_[i];
      const double surprise = (each.choice == right ? 1 : 0) - chances[each.choice];
      by_grade_[each.from][each.grade] += rate * surprise;
      by_context_[each.from][offered.context_] += rate * surprise;
    }
  }

 private:
  [[nodiscard]] std::array<double, proposals::capacity> chances_of(
      const proposals& offered) const noexcept {
    std::array<double, proposals::capacity> scores{};
    for (int i = 0; i < offered.size_; ++i) {
      const proposals::entry& each = offered.entries_[i];
      scores[each.choice] +=
          each.prior + by_context_[each.from][offered.context_] + by_grade_[each.from][each.grade];
    }
    double total = 8;  // That none is right, which an untried source has yet to overcome.
    for (int i = 0; i < offered.choices_; ++i) {
      scores[i] = std::exp(lesser(scores[i], 50.0));
      total += scores[i];
    }
    for (int i = 0; i < offered.choices_; ++i) scores[i] /= total;
    return scores;
  }

  std::array<std::array<double, most_contexts>, source_count> by_context_{};
  std::array<std::array<double, most_grades>, source_count> by_grade_{};
};

}  // namespace tickarc::detail
