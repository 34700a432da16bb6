#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include <tickarc/recurrence/detail/frame.hpp>
#include <tickarc/tracking/detail/filter/state_estimate.hpp>

// Floors, ceilings and walls, at which a body bounces or stops.
namespace tickarc::detail {

/// The mean of a few measurements of one quantity, each with its own variance.
struct measured_mean {
  double value = 0;
  double variance = 0;
  /// The mean square by which measurements have missed it.
  double scatter = 0;

  /// `count` includes this measurement.
  void add(double measured, double its_variance, int count) noexcept {
    const double miss = squared(measured - value);
    // The scatter is a mean over eight, and the variance never quite vanishes, so that both follow
    // a surface that changes.
    scatter += (miss - scatter) / (std::min)(count - 1, 8);
    const double gain = variance / (variance + greater(its_variance, scatter / 2));
    value += gain * (measured - value);
    variance *= 1 - gain * 0.9;
  }
};

/// What a surface does to a body.
struct rebound_rule {
  double level = 0;
  double direction = 0;  ///< Of the bodies that it stops; zero for no surface.
  double restitution = 0;
  /// The game puts the body on the surface, where others mirror the part of the move beyond it.
  bool clamps = false;
  /// It has done the same twice.
  bool confirmed = false;

  [[nodiscard]] constexpr double depth(double position) const noexcept {
    return direction * (position - level);
  }

  /// True if the body met the surface. One too slow to leave it for a frame stays on it.
  constexpr bool apply(axis_state& body) const noexcept {
    if (!(depth(body.x) > 0 && direction * body.v > 0)) return false;
    body.x = clamps ? level : level - restitution * (body.x - level);
    body.v *= -restitution;
    if (direction * (body.v + body.c) >= 0) body = {level};
    return true;
  }
};

/// The surfaces on either side of a body.
struct enclosure {
  rebound_rule below;
  rebound_rule above;

  [[nodiscard]] constexpr bool bounces() const noexcept {
    return below.restitution > 0 || above.restitution > 0;
  }

  /// Moves a body on by a frame. True if it met a surface.
  constexpr bool step(axis_state& body) const noexcept {
    body.v = body.k * body.v + body.c;
    body.x += body.v;
    return below.apply(body) || above.apply(body);
  }
};

struct surface {
  double direction = 0;
  /// The level, if the game mirrors and if it clamps. The one that scatters less is believed.
  measured_mean mirrored;
  measured_mean clamped;
  measured_mean restitution;
  /// The chance that it stops the next body to reach it.
  double chance = 0;
  int contacts = 0;
  /// The last contact had another restitution.
  bool disputed = false;
  /// The body has been in front of it since it last went through.
  bool approached = true;

  [[nodiscard]] bool clamps() const noexcept { return clamped.scatter < mirrored.scatter; }
  [[nodiscard]] const measured_mean& level() const noexcept {
    return clamps() ? clamped : mirrored;
  }
  [[nodiscard]] rebound_rule rule() const noexcept {
    return {level().value, direction, restitution.value, clamps(), contacts > 1};
  }

  /// Turns back a body that has passed it, and adds what is unknown of the surface. False if the
  /// body stays on it.
  bool rebound(state_estimate& body, double noise) const noexcept {
    // Fitted. The share of the restitutions' scatter that is the surface's and not the noise's.
    constexpr double real_scatter = 0.3;
    const double speed = body.mean.v;
    axis_state after = body.mean;
    rule().apply(after);
    const double e = after.v == 0 ? 0 : restitution.value;
    body.scale(level().value, clamps() ? 0 : -e, -e);
    body.xx += squared(1 + e) * (level().variance + greater(level().scatter - squared(noise), 0.0));
    if (e == 0) return false;
    body.vv += squared(speed) * (restitution.variance + real_scatter * restitution.scatter);
    return true;
  }
};

class surface_list {
 public:
  static constexpr double likely = 0.5;

  /// The nearest likely surface that a body here would meet by going in `direction`.
  [[nodiscard]] const surface* ahead(double position, double direction, double slack,
                                     double least_chance = likely) const noexcept {
    const surface* nearest = nullptr;
    for (const surface& each : surfaces_) {
      if (each.direction != direction || each.chance < least_chance) continue;
      const double depth = each.rule().depth(position);
      if (depth > slack + 2 * std::sqrt(each.level().variance)) continue;
      if (nearest == nullptr || depth > nearest->rule().depth(position)) nearest = &each;
    }
    return nearest;
  }

  /// Doubts each surface that the body is now more than `slack` beyond.
  void check(double position, double slack) noexcept {
    for (surface& each : surfaces_) {
      const double depth = each.rule().depth(position);
      if (depth < 0) each.approached = true;
      if (!each.approached || depth <= slack + 3 * std::sqrt(each.level().variance)) continue;
      each.approached = false;
      each.chance *= after_passing;
    }
  }

  /// Takes the states that the laws before and after a contact give the frame of that contact.
  void learn(const state_estimate& in, const state_estimate& out, double noise) noexcept {
    const double e = greater(-out.mean.v / in.mean.v, 0.0);
    const double e_variance = (out.vv + e * e * in.vv) / squared(in.mean.v) + 1e-12;
    const double variance = lesser(out.xx + e * e * in.xx, squared(noise)) + squared(noise) / 8;
    const double direction = sign_of(in.mean.v);
    const surface seen{direction,
                       {(out.mean.x + e * in.mean.x) / (1 + e), variance},
                       {out.mean.x, variance},
                       {lesser(e, 1.0), e_variance},
                       direction * in.mean.c > 2 * std::sqrt(in.cc) ? first_floor : first_wall,
                       1};
    for (surface& each : surfaces_) {
      const double slack = 3 * std::sqrt(variance + each.level().variance) + std::abs(out.mean.v);
      if (each.direction != direction || std::abs(each.rule().depth(out.mean.x)) > slack) continue;
      confirm(each, seen, e);
      return;
    }
    if (e > most_restitution) return;
    for (surface& each : surfaces_) each.chance *= each.contacts == 1 ? unconfirmed_fading : 1;
    *std::ranges::min_element(
        surfaces_, {}, [](const surface& each) { return each.chance * each.contacts; }) = seen;
  }

 private:
  /// A surface met once is likely if gravity led the body to it. Else it may have been a turn, and
  /// takes a second contact.
  static constexpr double first_floor = 0.6;
  static constexpr double first_wall = 0.15;
  /// A contact closes this share of the gap to certainty, and one passage makes any surface
  /// unlikely.
  static constexpr double most_chance = 0.99;
  static constexpr double after_contact = 0.6;
  static constexpr double after_passing = 0.45;
  /// A surface met once loses this much with each other that is found.
  static constexpr double unconfirmed_fading = 0.97;
  /// A body that leaves faster than this was struck.
  static constexpr double most_restitution = 1.1;

  static void confirm(surface& known, const surface& seen, double e) noexcept {
    known.chance += (most_chance - known.chance) * after_contact;
    // One odd rebound is a kick or a jump; two in a row are the surface's.
    const double slack =
        0.1 + 3 * std::sqrt(seen.restitution.variance + known.restitution.variance);
    if (std::abs(e - known.restitution.value) > slack) {
      if (known.disputed && e <= most_restitution) known.restitution = seen.restitution;
      known.disputed = !known.disputed;
      return;
    }
    known.disputed = false;
    known.contacts = (std::min)(known.contacts + 1, 16);
    known.mirrored.add(seen.mirrored.value, seen.mirrored.variance, known.contacts);
    known.clamped.add(seen.clamped.value, seen.clamped.variance, known.contacts);
    known.restitution.add(seen.restitution.value, seen.restitution.variance, known.contacts);
  }

  std::array<surface, 8> surfaces_{};
};

}  // namespace tickarc::detail
