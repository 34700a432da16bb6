// Shapes as a scene holds them, against their definitions.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include <tickarc/collision/conformance.hpp>
#include <tickarc/collision/detail/placed_bounds.hpp>

#include "own_shape/rounded_box.hpp"
#include "support/catch.hpp"

using namespace tickarc;

namespace {

/// The case is in every lane, and only the last is active.
template <class Placed>
std::optional<double> contact_in_last_lane(const Placed& placed, const moving_sphere& ball) {
  using detail::select;
  using V = native_lane<double>;
  std::array<double, detail::lane_count<V>> active{};
  active.back() = 1;
  const auto [from, to, radius] = detail::shape_cast<V>(ball);
  const auto [hit, fraction] = detail::first_contact(
      continuous{}, placed, from, to, radius, detail::load<V>(active.data()) > detail::splat<V>(0));
  const auto found = detail::lanes_of(select(hit, fraction, detail::splat<V>(-1)));
  RC_ASSERT(std::all_of(found.begin(), found.end() - 1, [](double t) { return t < 0; }));
  return found.back() < 0 ? std::nullopt : std::optional(found.back());
}

}  // namespace

TEMPLATE_TEST_CASE("a placed shape has the contacts, distances and bounds of the one given", "",
                   cylinder, capsule, sphere, box, tilted_cylinder, tilted_capsule) {
  namespace suite = detail::suite;
  CHECK(suite::check_cases<TestType>("placed", [](const auto& subject) -> const char* {
    const auto placed = detail::place(subject.shape);
    const suite::property_checker<TestType> scalar(suite::erased<TestType>(continuous{}), subject,
                                                   suite::default_tolerance);
    if (!scalar.matches(contact_in_last_lane(placed, subject.ball))) return "contact";

    const auto distance = [&](const vec3& p) { return suite::distance_to(subject.shape, p); };
    const vec3 start = subject.ball.from;
    const double error = detail::distance(placed, start) - std::max(distance(start), 0.0);
    if (std::abs(error) > suite::default_tolerance * subject.size()) return "distance";

    // From far along an axis, the distance is that to the bound, to within 40^2 / 1e9.
    const detail::aabb outer = detail::bounds(placed);
    for (const vec3& axis : {vec3{1, 0, 0}, vec3{0, 1, 0}, vec3{0, 0, 1}}) {
      if (std::abs(1e9 - distance(axis * 1e9) - dot(outer.high, axis)) > 1e-5) return "high bound";
      if (std::abs(distance(axis * -1e9) - 1e9 - dot(outer.low, axis)) > 1e-5) return "low bound";
    }
    return nullptr;
  }));
}

TEST_CASE("the bounds of a user's placed shape turn away none of its hits") {
  int hits = 0;
  CHECK(detail::suite::check_cases<sphere>("own", [&](const auto& subject) -> const char* {
    // All but a sphere, so that grazes of it are grazes of its bounds.
    const rounded_box own{subject.shape.center, {1e-30, 1e-30, 1e-30}, subject.shape.radius};
    const auto expected = own.first_contact(subject.ball);
    hits += expected ? 1 : 0;
    const auto found = contact_in_last_lane(detail::place(own), subject.ball);
    return found.has_value() == expected.has_value() ? nullptr : "contact";
  }));
  CHECK(hits > 500);
}
