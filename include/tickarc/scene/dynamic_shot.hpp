#pragma once

#include <concepts>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <tickarc/flight/spatial_flight.hpp>
#include <tickarc/scene/cones.hpp>
#include <tickarc/scene/spreads.hpp>

// Policies that are chosen at run time, as a file or a form does. They run as fast as their kinds.
namespace tickarc {

template <class Quantity>
struct dynamic_spread {
  std::variant<no_spread, uniform_spread<Quantity>, normal_spread<Quantity>,
               triangular_spread<Quantity>, power_spread<Quantity>, sampled_spread<Quantity>>
      kind;

  dynamic_spread() noexcept = default;
  template <std::convertible_to<decltype(kind)> Kind>
  dynamic_spread(Kind given) : kind(std::move(given)) {}

  void validate() const {
    std::visit([](const auto& one) { detail::validate_policy(one); }, kind);
  }
  [[nodiscard]] Quantity quantile(double share) const {
    return std::visit([&](const auto& one) -> Quantity { return one.quantile(share); }, kind);
  }
  /// Throws std::invalid_argument for a sampled_spread, which has none.
  [[nodiscard]] double cdf(Quantity offset) const {
    return std::visit(
        [&]<class Kind>(const Kind& one) -> double {
          if constexpr (std::same_as<Kind, sampled_spread<Quantity>>) {
            throw std::invalid_argument("a spread of samples has no cdf");
          } else if constexpr (std::same_as<Kind, no_spread>) {
            return offset >= Quantity{} ? 1 : 0;
          } else {
            return one.cdf(offset);
          }
        },
        kind);
  }
};

struct dynamic_cone {
  std::variant<cone, measured_pattern> kind;

  void validate() const {
    std::visit([](const auto& one) { one.validate(); }, kind);
  }
  [[nodiscard]] deflection deflect(double first, double second) const {
    return std::visit([&](const auto& one) { return one.deflect(first, second); }, kind);
  }
};

struct dynamic_growth {
  std::variant<no_growth, linear_growth> kind;

  void validate() const {
    std::visit([](const auto& one) { detail::validate_policy(one); }, kind);
  }
  [[nodiscard]] double radius_in(int frame, double start) const {
    return std::visit([&](const auto& one) { return one.radius_in(frame, start); }, kind);
  }
};

/// One type for every shot that the library's own policies can describe in three dimensions.
using dynamic_shot =
    shot<spatial_flight, dynamic_spread<angle>, dynamic_spread<angle>, dynamic_spread<double>,
         dynamic_spread<angle>, std::vector<dynamic_cone>, dynamic_spread<double>, dynamic_growth>;

// Unless this is worked out first, g++ 12 crashes on such a shot inside a braced list.
static_assert(std::is_nothrow_default_constructible_v<dynamic_shot>);

namespace detail {

/// Calls `visit` with the kind that a dynamic policy holds, or with any other policy itself.
template <class Policy, class Visit>
void visit_kind(const Policy& policy, const Visit& visit) {
  if constexpr (std::same_as<Policy, dynamic_cone> || std::same_as<Policy, dynamic_spread<angle>> ||
                std::same_as<Policy, dynamic_spread<double>>) {
    std::visit(visit, policy.kind);
  } else {
    visit(policy);
  }
}

}  // namespace detail
}  // namespace tickarc
