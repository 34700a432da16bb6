#pragma once

// Link RapidCheck to use this header.
#include <rapidcheck.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include <tickarc/collision/batch.hpp>
#include <tickarc/collision/detail/properties.hpp>

namespace tickarc {
namespace detail::suite {

template <class Shape>
std::string to_text(const trial<Shape>& subject) {
  std::ostringstream text;
  text.precision(17);
  const auto write = [&](double length) { return (text << ' ' << length).good() ? length : 0; };
  text << "moving sphere (from, to, radius):";
  map_lengths(subject.ball.from, write);
  map_lengths(subject.ball.to, write);
  write(subject.ball.radius);
  text << "\nshape (position, sizes):";
  map_lengths(subject.shape, write);
  return text.str();
}

/// Runs `fault`, which names what is wrong with a trial or returns null, on about 2,500 trials.
/// RapidCheck runs 100 cases by default, so each case is a list; it shrinks to the trial at fault.
/// The trial itself is left alone: a fault at a tangent would take minutes to shrink.
template <class Shape>
bool check_trials(const std::string& title,
                  const std::function<const char*(const trial<Shape>&)>& fault) {
  using draws = std::array<std::uint32_t, trial_maker::most_draws>;
  const auto any_draws =
      rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<draws>()));
  return rc::check(title, [&] {
    for (const draws& numbers : *rc::gen::container<std::vector<draws>>(any_draws)) {
      std::size_t used = 0;
      const auto subject =
          trial_maker([&] { return numbers.at(used++) * 0x1p-32; }).template make<Shape>();
      if (const char* broken = fault(subject)) {
        RC_FAIL("broken: " + std::string(broken) + "\n" + to_text(subject));
      }
    }
  });
}

template <class Shape, class Rule>
typename examination<Shape>::rule erased(const Rule& rule) {
  return [rule](const moving_sphere& ball, const Shape& shape) -> std::optional<double> {
    return rule.first_contact(ball, shape);
  };
}

/// sweep_all() and the estimators' verdict against the scalar rule, with the trial in one lane and
/// parts of it, which end sooner or later, in the others.
template <class T, class Shape, class Rule>
bool lanes_agree(const Rule& rule, const trial<Shape>& subject, double tolerance) {
  using V = native_lane<T>;
  constexpr std::size_t width = lane_count<V>;
  std::array<basic_moving_sphere<T>, width> balls;
  for (std::size_t k = 0; k < width; ++k) {
    const double part = static_cast<double>(k) / width;
    balls[k] = shape_cast<T>(moving_sphere(position(subject.ball, 1 - part), subject.ball.from,
                                           subject.ball.radius * (1 + part)));
  }
  const auto own = static_cast<std::size_t>(subject.knob * 1e6) % width;
  balls[own] = shape_cast<T>(subject.ball);
  const auto shape = shape_cast<T>(subject.shape);

  std::array<std::optional<T>, width> fractions;
  sweep_all(balls, shape, fractions, rule);
  const auto all_lanes = gather<V>(balls, std::identity{});
  const auto verdicts = touches(rule, all_lanes.from, all_lanes.to, all_lanes.radius, shape,
                                all_lanes.radius >= V(0));
  const examination<Shape> scalar(
      erased<Shape>(rule), {shape_cast<double>(balls[own]), shape_cast<double>(shape)}, tolerance);
  return scalar.matches(fractions[own]) &&
         scalar.keeps_verdict(lanes_of(select(verdicts, V(1), V(0)))[own] > 0);
}

template <class Rule>
constexpr double tolerance_of() {
  if constexpr (requires { Rule::tolerance; }) {
    return Rule::tolerance;
  } else {
    return 1e-13;
  }
}

template <class Shape, class Rule>
bool conforms_on(const std::string& title, const Rule& rule) {
  if constexpr (intersector<Rule, Shape>) {
    return check_trials<Shape>(title, [&](const trial<Shape>& subject) -> const char* {
      constexpr double tolerance = tolerance_of<Rule>();
      const examination<Shape> exam(erased<Shape>(rule), subject, tolerance);
      for (const property<Shape>& each : properties<Shape>) {
        if (Rule::promise >= each.owed_from && !(exam.*each.holds)()) return each.name;
      }
      if (!lanes_agree<double>(rule, subject, tolerance)) return "double lanes agree with scalar";
      if (!lanes_agree<float>(rule, subject, 1e-5)) return "float lanes agree with scalar";
      return nullptr;
    });
  } else {
    return true;
  }
}

}  // namespace detail::suite

/// Holds a rule to its `promise` on every shape that it accepts, over random sweeps aimed at rims,
/// tangents and zero sizes. RapidCheck prints any counter-example, and RC_PARAMS sets its seed and
/// count. Lengths may be off by 1e-13 of a sweep's size, or by the rule's own `tolerance`.
template <class Rule>
  requires(intersector<Rule, cylinder> || intersector<Rule, capsule> ||
           intersector<Rule, sphere>) &&
          std::convertible_to<decltype(Rule::promise), guarantee>
[[nodiscard]] bool conforms(const Rule& rule) {
  return detail::suite::conforms_on<cylinder>("against a cylinder", rule) &&
         detail::suite::conforms_on<capsule>("against a capsule", rule) &&
         detail::suite::conforms_on<sphere>("against a sphere", rule);
}

}  // namespace tickarc
