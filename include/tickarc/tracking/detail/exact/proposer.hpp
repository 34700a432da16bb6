#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include <tickarc/tracking/detail/exact/move_selector.hpp>
#include <tickarc/tracking/detail/exact/track_state.hpp>

namespace tickarc::detail {

/// Gathers the proposals for the next move on one axis. The numbers are their priors, as log odds.
/// Most were fitted by maximum likelihood, adjusted for the most hits, and rounded.
class proposer {
 public:
  proposer(const track_state& state, int axis, const law_table& laws, double same) noexcept
      : state_(state),
        track_(state.tracks[axis]),
        laws_(laws),
        axis_(axis),
        same_(same),
        grade_(situation(track_)),
        airborne_(state.airborne(axis, same)),
        aloft_(state.recent.aloft(same)),
        down_(state.recent.grounds[axis].down()),
        lawful_(track_.lawful_move()),
        offered_(same, state.context(axis)) {
    offered_.add(source::law, grade_, law_prior(), lawful_);
  }

  [[nodiscard]] const proposals& offered() const noexcept { return offered_; }

  /// Where a law or a position has cut motion short before.
  void add_limits(const barrier_list& barriers) noexcept {
    // A limit that has held more than once starts out ahead of a verified law.
    constexpr double proven = 7;
    const auto prior = [](const learned_limit& limit) { return limit.grade() > 1 ? proven : 2; };
    const law_curve& curve = track_.now.curve;
    if (track_.now.known >= laws_.given()) {
      const known_law& law = laws_[track_.now.known];
      if (law.would_stop(curve)) {
        // Never attested: states that share a friction may stop at different speeds.
        offered_.add(source::limit, law.stop.grade(), prior(law.stop), 0);
      } else if (law.would_cap(curve)) {
        offered_.add(source::limit, learned_limit::grades + law.terminal.grade(),
                     prior(law.terminal), sign_of(curve.c) * law.terminal.value,
                     law.terminal.grade() > 1);
      }
    }
    const double from = track_.newest().position;
    if (const auto* barrier = barriers.in_way(from, lawful_, same_)) {
      // Where a fall ends depends on its kind, which the landings know better.
      const bool falls = state_.landing && state_.landing->axis == axis_;
      offered_.add(source::barrier, barrier->grade(), barrier->grade() > 1 && !falls ? proven : 0,
                   barrier->value - from, barrier->certain());
    }
  }

  /// What followed this position, speed or acceleration.
  void add_matches(const frame_history& history) noexcept {
    const std::array<double, difference_orders> beside_law{0.7, 1, 0.7};
    const std::array<double, difference_orders> without_law{1.7, 1.3, 1.8};
    const auto& priors = track_.now.verified ? beside_law : without_law;
    // Where a body rests says nothing of when it will leave, and is the commonest match of all.
    const bool rests = move(0) == 0 && move(1) == 0;
    for (int order = rests ? 1 : 0; order < telling_orders(); ++order) {
      const auto past = history.best_match(state_.recent, axis_, order, same_);
      if (!past) continue;
      const auto from = static_cast<source>(static_cast<int>(source::same_position) + order);
      const bool agreed = past->agreement == 2;
      const bool repeats_law = track_.now.verified && std::abs(past->move - lawful_) <= same_;
      const double prior = priors[order] + (agreed ? 0.5 : 0) - (repeats_law ? 0.6 : 0);
      // The last six positions have come twice before, with the same sequel.
      const bool retraces = order == 0 && agreed && past->depth == match_depth - 1;
      offered_.add(from, past->grade(), prior, past->move, retraces);
    }
  }

  void add_precedents(const frame_history& history) noexcept {
    for (const precedent_vote& vote : state_.precedents.poll(state_.recent, history, axis_, lawful_,
                                                             track_.resumed_move(), same_)) {
      if (vote.count == 0) break;
      const int grade = 6 * quarter(vote.share) + static_cast<int>(lesser(vote.likeness / 2, 5.0));
      if (std::abs(vote.move - lawful_) <= same_) {
        offered_.add(source::precedent_for_law, grade, 1.6 * vote.share - 0.2, vote.move);
        continue;
      }
      // Two episodes agree, and one shares three changes. Random play shares fewer by chance.
      const bool attested = vote.count > 1 && vote.likeness >= 7;
      offered_.add(source::precedent, grade, precedent_prior(vote), vote.move, attested);
    }
  }

  /// The end of a fall: as earlier ones ended, and staying on the ground.
  void add_landings() noexcept {
    if (const auto& landing = state_.landing; landing && landing->moves[axis_]) {
      const int grade = 2 * quarter(landing->chance) + (landing->familiar ? 1 : 0);
      if (landing->axis == axis_) {
        offered_.add(source::landing, grade,
                     (landing->familiar ? 3.9 : 2.6) + 3.9 * landing->chance,
                     *landing->moves[axis_], landing->familiar);
      } else if (landing->chance > 0.5) {
        offered_.add(source::beside_landing, grade,
                     (landing->familiar ? 5.5 : 3.9) + 0.9 * landing->chance,
                     *landing->moves[axis_], landing->familiar);
      }
    }
    // A fall that keeps to its law has only happened to touch the level.
    if (move(0) != 0 && !track_.now.verified && state_.recent.on_ground(axis_, same_)) {
      offered_.add(source::ground, 0, 4.6, 0);
    }
  }

  void add_halt() noexcept {
    const bool cut_short = track_.unexplained == 1 && move(0) * move(1) < 0.95 * move(1) * move(1);
    const bool lawless = !track_.now.verified && !cut_short && move(1) != 0;
    const bool with_others = move(0) != 0 && state_.others_stopped(axis_);
    // Until the trace shows otherwise, a body that has just set off goes on.
    const double lawful_prior = move(1) == 0 ? 1.2 : 1.7;
    const double prior = (lawless ? 0.1 : lawful_prior) + (cut_short ? 0.5 : 0);
    offered_.add(source::halt, grade_, prior + (with_others ? 0.7 : 0), 0);
  }

  /// Laws that may have begun too lately to show. `usual` was the last in this setting.
  void add_new_laws(const law_curve& usual) noexcept {
    const double last = move(0);
    if (last == 0) return;
    const double by_earlier = track_.earlier.curve.k * last + track_.earlier.curve.c;
    if (track_.now.verified) {
      // Two equal moves against gravity are more often a frame without it than a steady speed.
      if (down_ != 0 && track_.now.kind == law_kind::constant && track_.now.samples == 3) {
        offered_.add(source::earlier_law, grade_, 3.1, by_earlier);
      }
      if (state_.others_reset(axis_)) add_common_laws(airborne_ ? 1.5 : 3.1);
      return;
    }
    const double before = move(1);
    const bool fresh = track_.unexplained == 1;
    offered_.add(source::earlier_law, grade_, -0.2, by_earlier);
    offered_.add(source::usual_law, grade_, 0.4, usual.k * last + usual.c);
    add_common_laws(fresh ? 1.3 : 0.8);
    const bool gentle = std::abs(last - before) < std::abs(last) / 4;
    const bool pulled = down_ * (last - before) > 0;
    offered_.add(source::arithmetic, grade_,
                 (gentle ? -0.5 : -4) + (fresh ? 0 : 1) + (pulled ? 2.5 : 0), 2 * last - before);
    if (last * (before - last) > 0) {
      const double prior = (airborne_ ? -1 : 0.7) + 0.5 * laws_.odds_of_decay();
      offered_.add(source::geometric, grade_, prior, last * last / before);
    }
    if (!fresh) add_two_decays();
  }

 private:
  [[nodiscard]] double move(int age) const noexcept { return state_.recent.records[age][axis_][1]; }

  /// A label for how well the track is understood: the kind of law and the evidence for it.
  static int situation(const axis_track& track) noexcept {
    if (!track.now.verified) return (std::min)(track.unexplained, 3);
    const int spare = track.now.samples - 3;
    const int evidence = spare > 5 ? 4 : std::clamp(spare, 0, 3);
    return 4 + 5 * (std::min)(static_cast<int>(track.now.kind), 5) + evidence;
  }

  static int quarter(double share) noexcept {
    return std::clamp(static_cast<int>(4 * share), 0, 3);
  }

  [[nodiscard]] double law_prior() const noexcept {
    const fitted_law& now = track_.now;
    if (track_.is_given(laws_)) return 4;
    if (!now.verified) {
      const bool started = move(1) == 0 && down_ == 0;
      if (!started) return 0;
      return airborne_ ? 2.2 : 0.3;
    }
    // Laws on different axes tend to end together.
    const bool upset =
        track_.decided() && now.kind != law_kind::at_rest && state_.others_reset(axis_);
    const double prior = 3 + 0.56 * lesser(now.samples - 1.0, 4.0);
    if (aloft_ && move(0) != 0) return prior + (upset ? 0.4 : 0.9);
    return prior + (upset ? -2.4 : 0);
  }

  /// Of a move that leaves the law. A stop is less likely to recur than most, since another body
  /// often caused it.
  [[nodiscard]] double precedent_prior(const precedent_vote& vote) const noexcept {
    double prior = std::log(vote.count) + 0.5 * std::log(vote.share) +
                   0.24 * vote.share * lesser(vote.likeness, 8.0);
    prior += track_.now.verified ? 2.1 : 0.3;
    if (move(0) == 0) prior += 0.8;
    if (down_ != 0) prior += 1.2;
    if (vote.move == 0) prior -= aloft_ ? 1.4 : 0.8;
    return prior;
  }

  /// How many orders of difference are worth matching. One that a law keeps steady would only
  /// match the frames just before, and lend the law their weight.
  [[nodiscard]] int telling_orders() const noexcept {
    const fitted_law& now = track_.now;
    if (!now.verified || now.samples < 3) return difference_orders;
    return now.kind == law_kind::constant && now.samples > 3 ? 1 : 2;
  }

  /// The two laws that have begun most often. Those begun in the other setting count for a fifth.
  void add_common_laws(double prior) noexcept {
    std::array<std::pair<double, int>, 2> leading{};
    double total = 1;
    for (int i = 0; i < law_table::capacity; ++i) {
      const auto [on_ground, in_air] = laws_[i].begun;
      std::pair next{airborne_ ? in_air + on_ground / 5 : on_ground + in_air / 5, i};
      total += next.first;
      for (auto& place : leading) {
        if (next.first > place.first) std::swap(next, place);
      }
    }
    for (const auto& [count, index] : leading) {
      if (count == 0) break;
      const law_curve law = laws_[index].curve(move(0));
      const double pull = down_ != 0 ? down_ : sign_of(move(0)) * laws_[index].onward;
      offered_.add(source::common_law, (track_.now.verified ? 4 : 0) + quarter(count / total),
                   prior + 0.8 * std::log(count / total), law.k * move(0) + pull * std::abs(law.c));
    }
  }

  [[nodiscard]] bool decays(int law) const noexcept {
    return laws_[law].support > 0 && laws_[law].law.retention < 1;
  }

  /// A push or a knockback is a second motion, which fades at its own rate. So what each move has
  /// beyond k times the one before falls by a second retention. This is the move that follows, if a
  /// fourth move or a known law bears that retention out.
  [[nodiscard]] std::optional<double> by_two_decays(double k) const noexcept {
    // A retention learned from a fast decay has about this error.
    constexpr double retention_error = 2e-4;
    const auto excess = [&](int age) { return move(age) - k * move(age + 1); };
    if (std::abs(excess(1)) < 16 * same_) return std::nullopt;
    const double second = excess(0) / excess(1);
    if (!(second > 0.1 && second < 0.95)) return std::nullopt;
    bool borne_out = std::abs(excess(1) - second * excess(2)) * second <= 2 * same_;
    const double slack = same_ / std::abs(excess(1)) + retention_error;
    for (int i = 0; i < law_table::capacity && !borne_out; ++i) {
      borne_out = decays(i) && std::abs(laws_[i].law.retention - second) <= slack;
    }
    return borne_out ? std::optional(k * move(0) + second * excess(0)) : std::nullopt;
  }

  void add_two_decays() noexcept {
    std::optional<double> next = by_two_decays(1);
    for (int i = 0; i < law_table::capacity && !next; ++i) {
      if (decays(i)) next = by_two_decays(laws_[i].law.retention);
    }
    if (next) offered_.add(source::two_decays, 0, 4.1, *next);
  }

  const track_state& state_;
  const axis_track& track_;
  const law_table& laws_;
  int axis_;
  double same_;
  int grade_;
  bool airborne_;
  bool aloft_;
  double down_;
  double lawful_;
  proposals offered_;
};

}  // namespace tickarc::detail
