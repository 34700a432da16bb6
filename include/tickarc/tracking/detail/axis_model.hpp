#pragma once

#include <bit>

#include <tickarc/tracking/detail/scene.hpp>
#include <tickarc/tracking/detail/vote.hpp>

namespace tickarc::detail {

/// All that has been learned about one axis. Looking ahead reads it and never changes it.
class axis_model {
 public:
  law_book book;

  /// Adds a sample to the scene's track for this axis, and learns from it.
  void observe(tracked_scene& scene, int axis, const position_sample& sample,
               std::optional<double> velocity, const noise_gauge& gauge) noexcept {
    axis_track& track = scene.tracks[axis];
    const explanation before = track.now;
    if (scene.follows) learn_move(before, scene.newest()[axis][1], gauge.same());
    track.observe(sample, book, gauge, {scene.follows ? velocity_ : std::nullopt, velocity});
    velocity_ = velocity;
    learn_law(before, track.now, scene.others_move(axis));
  }

  /// Gathers the proposals for the frame after the observed ones, to be judged when it comes.
  void expect(const tracked_scene& scene, int axis, const frame_memory& memory,
              double same) noexcept {
    expected_ = propose(scene, axis, memory, same);
    if (velocity_) expected_.add(source::velocity, foretold_, 2, *velocity_);
  }

  /// The move into the frame after the observed ones.
  [[nodiscard]] double first_move(const axis_track& track, double same) const noexcept {
    const double lawful = track.lawful_move();
    if (velocity_ && foretold_ == deciding_samples) {
      return std::abs(*velocity_ - lawful) > same ? *velocity_ : lawful;
    }
    if (!track.now.verified || track.now.samples < deciding_samples)
      return judge_.choose(expected_);
    // Habit never overrules a decided law. Only a floor that has never failed does.
    const auto* floor = barriers_.in_way(track.newest().position, lawful, same);
    const bool lands =
        floor != nullptr && floor->certain() && floor->direction * track.now.curve.c > 0;
    return lands ? floor->value - track.newest().position : lawful;
  }

  /// The move that follows an imagined scene.
  [[nodiscard]] double later_move(const tracked_scene& scene, int axis, const frame_memory& memory,
                                  double same) const noexcept {
    if (!has_moved_) return scene.tracks[axis].lawful_move();
    return judge_.choose(propose(scene, axis, memory, same));
  }

  /// The track's law in public terms, with the limits that have held so far.
  [[nodiscard]] law_fit describe(const axis_track& track, double same) const noexcept {
    const explanation& now = track.now;
    const law_curve& curve = now.curve;
    law_fit fit{now.kind,
                {{curve.k, curve.c}, curve.position, curve.next},
                curve.worst,
                now.samples,
                now.candidates};
    if (std::popcount(now.candidates) > 1) fit.kind = law_kind::ambiguous;
    motion_law& law = fit.motion.law;
    if (track.is_given(book)) {
      law = book[now.known].law;
      fit.motion.velocity = now.velocity;
    } else if (now.known >= 0) {
      const known_law& learned = book[now.known];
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
  void learn_move(const explanation& before, double moved, double same) noexcept {
    has_moved_ = has_moved_ || moved != 0;
    const bool foretold = velocity_ && std::abs(*velocity_ - moved) <= same;
    foretold_ = foretold ? (std::min)(foretold_ + 1, deciding_samples) : 0;
    if (!has_moved_) return;
    judge_.learn(expected_, moved);
    if (!before.verified) return;
    const bool blocked = barriers_.learn(before.curve.position, before.curve.next, moved, same);
    if (!blocked && before.known >= book.given()) {
      book[before.known].learn_limits(before.curve, moved, same);
    }
  }

  /// Enters a verified law in the book, or sharpens the entry that it grew out of.
  void learn_law(const explanation& before, explanation& now, bool others_move) noexcept {
    if (!now.verified || now.kind <= law_kind::constant || now.kind > law_kind::affine) return;
    if (now.known < 0) {
      const bool grew = before.known >= book.given() && now.samples >= before.samples &&
                        before.samples >= book[before.known].support;
      now.known = grew ? before.known : book.add(now.curve, now.samples);
      book[now.known].law = {now.curve.k, now.curve.c};
    }
    known_law& entry = book[now.known];
    entry.support = (std::max)(entry.support, now.samples);
    if (now.known != before.known) entry.use += 1;
    usual_[setting(others_move, now.curve.last)] = now.curve;
  }

  [[nodiscard]] proposals propose(const tracked_scene& scene, int axis, const frame_memory& memory,
                                  double same) const noexcept {
    const axis_track& track = scene.tracks[axis];
    const int grade = situation(track);
    const double evidence = track.now.verified ? lesser(track.now.samples - 1.0, 4.0) : 0;
    proposals offered(same, scene.context(axis));
    offered.add(source::law, grade, track.is_given(book) ? 4 : evidence + 0.5, track.lawful_move());
    if (!has_moved_) return offered;

    propose_limits(track, same, offered);
    for (int order = 0; order < recall_orders && scene.follows; ++order) {
      if (const auto past = memory.recall(scene.recent, axis, order, same)) {
        const auto from = static_cast<source>(static_cast<int>(source::same_position) + order);
        offered.add(from, past->grade(), 0.3 * past->depth, past->move);
      }
    }
    if (track.paused > 0 && track.held.verified && track.held.kind != law_kind::at_rest) {
      offered.add(source::resume, (std::min)(track.paused, most_grades - 1), 0,
                  track.held.curve.next);
    }
    offered.add(source::halt, grade, 0, 0);
    if (track.now.verified || !scene.follows) return offered;

    const double last = track.now.curve.last;
    const double before = scene.recent.records[1][axis][1];
    const law_curve& usual = usual_[setting(scene.others_move(axis), last)];
    offered.add(source::earlier_law, grade, 0,
                track.earlier.curve.k * last + track.earlier.curve.c);
    offered.add(source::usual_law, grade, 0, usual.k * last + usual.c);
    offered.add(source::arithmetic, grade, 0, 2 * last - before);
    if (last * (before - last) > 0) offered.add(source::geometric, grade, 0, last * last / before);
    return offered;
  }

  void propose_limits(const axis_track& track, double same, proposals& offered) const noexcept {
    // A limit that has held more than once starts out ahead of a verified law.
    const auto prior = [](const learned_limit& limit) { return limit.grade() > 1 ? 7.0 : 0.0; };
    const law_curve& curve = track.now.curve;
    if (track.now.known >= book.given()) {
      const known_law& law = book[track.now.known];
      if (law.would_stop(curve)) {
        offered.add(source::limit, law.stop.grade(), prior(law.stop), 0);
      } else if (law.would_cap(curve)) {
        offered.add(source::limit, learned_limit::grades + law.terminal.grade(),
                    prior(law.terminal), sign_of(curve.c) * law.terminal.value);
      }
    }
    const double from = track.newest().position;
    if (const auto* barrier = barriers_.in_way(from, track.lawful_move(), same)) {
      offered.add(source::barrier, barrier->grade(), prior(*barrier), barrier->value - from);
    }
  }

  /// A label for how well the track is understood: the kind of law and the evidence for it.
  static int situation(const axis_track& track) noexcept {
    if (!track.now.verified) return (std::min)(track.unexplained, 3);
    const int spare = track.now.samples - 3;
    const int evidence = spare > 5 ? 4 : std::clamp(spare, 0, 3);
    return 4 + 5 * (std::min)(static_cast<int>(track.now.kind), 5) + evidence;
  }

  static int setting(bool others_move, double last) noexcept {
    return (others_move ? 2 : 0) + (last > 0 ? 1 : 0);
  }

  barrier_list barriers_;
  trust judge_;
  proposals expected_;
  /// The law last seen in each setting: whether the other axes move, and which way this one does.
  std::array<law_curve, 4> usual_{};
  std::optional<double> velocity_;
  /// For how many frames in a row the reported velocity has been the next move.
  int foretold_ = 0;
  bool has_moved_ = false;
};

}  // namespace tickarc::detail
