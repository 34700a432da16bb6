#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>

#include <tickarc/collision/detail/trial.hpp>

namespace tickarc::detail::suite {

/// One rule on one trial. Each property is true if the rule keeps it there.
template <class Shape>
class examination {
 public:
  using rule = std::function<std::optional<double>(const moving_sphere&, const Shape&)>;

  examination(rule first_contact, const trial<Shape>& subject, double tolerance)
      : rule_(std::move(first_contact)),
        trial_(subject),
        tolerance_(tolerance),
        slack_(tolerance * subject.size()),
        nearest_(subject.nearest()),
        least_(subject.clearance(nearest_)),
        hit_(rule_(subject.ball, subject.shape)) {}

  [[nodiscard]] bool in_range() const { return !hit_ || (*hit_ >= 0 && *hit_ <= 1); }

  [[nodiscard]] bool finds_every_hit() const {
    return hit_ ? *hit_ == 0 || trial_.clearance(trial_.nearest(*hit_)) >= -slack_
                : least_ >= -slack_;
  }

  [[nodiscard]] bool has_no_false_hit() const { return !hit_ || least_ <= slack_; }

  [[nodiscard]] bool touches_at_contact() const {
    return !hit_ || (trial_.clearance(*hit_) <= slack_ && finds_every_hit());
  }

  /// A parabola through the nearest point is within |gravity| / 8, its sagitta, of its chords.
  [[nodiscard]] bool covers_arcs() const {
    if (least_ > 0) return true;
    const vec3 velocity = trial_.ball.to - trial_.ball.from;
    const double gravity = trial_.size() / 20;
    const auto arc = [&](int frame) {
      const double t = frame - trial_.knob;
      return position(trial_.ball, nearest_) + velocity * t - vec3{0, 0, gravity * t * t / 2};
    };
    const double radius = trial_.ball.radius + gravity / 8 + 4 * slack_;
    return std::ranges::any_of(std::array{-1, 0, 1}, [&](int frame) {
      return rule_({arc(frame), arc(frame + 1), radius}, trial_.shape).has_value();
    });
  }

  [[nodiscard]] bool survives_rotation() const {
    const vec3 axis = as_rounded(trial_.shape).origin;
    const double c = std::cos(6 * trial_.knob);
    const double s = std::sin(6 * trial_.knob);
    const auto turn = [&](const vec3& p) {
      const vec3 q = p - axis;
      return axis + vec3{c * q.x - s * q.y, s * q.x + c * q.y, q.z};
    };
    return keeps_verdict(hits(turn(trial_.ball.from), turn(trial_.ball.to)));
  }

  [[nodiscard]] bool survives_translation() const {
    const vec3 shift = vec3{3, -5, 7} * (trial_.size() * (trial_.knob - 0.4));
    Shape shape = trial_.shape;
    if constexpr (std::same_as<Shape, sphere>) {
      shape.center = shape.center + shift;
    } else {
      shape.base = shape.base + shift;
    }
    return keeps_verdict(rule_(shifted(shift), shape).has_value());
  }

  [[nodiscard]] bool survives_scaling() const {
    const auto scale = [factor = std::pow(1e12, trial_.knob - 0.4)](double x) {
      return x * factor;
    };
    return keeps_verdict(
        rule_(map_lengths(trial_.ball, scale), map_lengths(trial_.shape, scale)).has_value());
  }

  [[nodiscard]] bool survives_reversal() const {
    return keeps_verdict(hits(trial_.ball.to, trial_.ball.from));
  }

  [[nodiscard]] bool survives_splitting() const {
    const vec3 middle = position(trial_.ball, trial_.knob);
    return keeps_verdict(hits(trial_.ball.from, middle) || hits(middle, trial_.ball.to));
  }

  [[nodiscard]] bool larger_is_never_later() const {
    if (!hit_) return true;
    const auto larger = rule_(grown(4 * slack_ + std::pow(trial_.knob, 8)), trial_.shape);
    return larger && *larger <= *hit_ + tolerance_;
  }

  /// Whether another way to the same rule's answer agrees with it, where the answer is firm.
  [[nodiscard]] bool matches(const std::optional<double>& other) const {
    const auto alike = [&](const std::optional<double>& answer) {
      if (!answer || !hit_) return answer.has_value() == hit_.has_value();
      // At a graze, a fraction moves with the square root of an error.
      return std::abs(*answer - *hit_) <= std::sqrt(tolerance_);
    };
    return alike(other) || !firm(alike);
  }

  [[nodiscard]] bool keeps_verdict(bool other) const {
    return other == hit_.has_value() || !firm([&](const std::optional<double>& answer) {
             return answer.has_value() == hit_.has_value();
           });
  }

 private:
  [[nodiscard]] bool hits(const vec3& from, const vec3& to) const {
    return rule_({from, to, trial_.ball.radius}, trial_.shape).has_value();
  }
  [[nodiscard]] moving_sphere shifted(const vec3& shift) const {
    return {trial_.ball.from + shift, trial_.ball.to + shift, trial_.ball.radius};
  }
  [[nodiscard]] moving_sphere grown(double growth) const {
    return {trial_.ball.from, trial_.ball.to, trial_.ball.radius + growth};
  }

  /// An answer that a nudge of the tolerance changes may be changed by rounding too.
  template <class Alike>
  [[nodiscard]] bool firm(Alike alike) const {
    const auto keeps = [&](const moving_sphere& ball) { return alike(rule_(ball, trial_.shape)); };
    const std::array<vec3, 3> nudges{{{slack_, 0, 0}, {0, slack_, 0}, {0, 0, slack_}}};
    Shape wider = trial_.shape;
    wider.radius += slack_;
    if constexpr (std::same_as<Shape, capsule>) wider.height += 4 * slack_;
    // Along a tangent, the square root of the tolerance is as small a change.
    const double distance = length(trial_.ball.to - trial_.ball.from) + slack_;
    const vec3 earlier = position(trial_.ball, -std::sqrt(tolerance_) * trial_.size() / distance);
    return std::abs(least_) > slack_ && keeps(grown(slack_)) && alike(rule_(trial_.ball, wider)) &&
           hits(earlier, trial_.ball.to) == hit_.has_value() &&
           std::ranges::all_of(nudges, [&](const vec3& nudge) {
             return keeps(shifted(nudge)) && keeps(shifted(-nudge));
           });
  }

  rule rule_;
  trial<Shape> trial_;
  double tolerance_;
  double slack_;  // The tolerance as a length.
  double nearest_;
  double least_;
  std::optional<double> hit_;
};

template <class Shape>
struct property {
  const char* name;
  guarantee owed_from;  ///< The weakest promise that includes it.
  bool (examination<Shape>::*holds)() const;
};

template <class Shape, class E = examination<Shape>>
inline constexpr std::array<property<Shape>, 11> properties{{
    {"fraction in [0, 1]", guarantee::approximate, &E::in_range},
    {"no missed or late hit", guarantee::conservative, &E::finds_every_hit},
    {"chords cover an arc", guarantee::conservative, &E::covers_arcs},
    {"no false hit", guarantee::exact, &E::has_no_false_hit},
    {"contact on the surface", guarantee::exact, &E::touches_at_contact},
    {"rotation", guarantee::exact, &E::survives_rotation},
    {"translation", guarantee::exact, &E::survives_translation},
    {"scaling", guarantee::exact, &E::survives_scaling},
    {"reversal", guarantee::exact, &E::survives_reversal},
    {"splitting", guarantee::exact, &E::survives_splitting},
    {"larger is never later", guarantee::exact, &E::larger_is_never_later},
}};

}  // namespace tickarc::detail::suite
