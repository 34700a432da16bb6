#include "common/collision/rules.hpp"

#include <stdexcept>

#include <tickarc/collision/certified.hpp>
#include <tickarc/collision/minimum_distance.hpp>
#if __has_include(<boost/math/tools/quartic_roots.hpp>)
#include <tickarc/collision/quartic.hpp>
#endif

namespace tickarc::frontend {
namespace {

template <class Rule, class Shape>
named_rule<Shape> bind_rule(const std::string& name) {
  if constexpr (intersector<Rule, Shape>) {
    return {&Rule::first_contact};
  } else {
    throw std::invalid_argument("--rule " + name + " is defined for a cylinder only");
  }
}

}  // namespace

void add_rule_option(command& app, std::string& name) {
  app.choice("--rule", name,
             {"continuous", "certified", "minimum-distance", "quartic", "two-plane", "interpolated",
              "discrete"},
             "What counts as a hit; quartic, two-plane and interpolated need a cylinder");
}

template <class Shape>
named_rule<Shape> find_rule(const std::string& name) {
  if (name == "continuous") return bind_rule<continuous, Shape>(name);
  if (name == "certified") return bind_rule<certified, Shape>(name);
  if (name == "minimum-distance") return bind_rule<minimum_distance, Shape>(name);
  if (name == "two-plane") return bind_rule<two_plane, Shape>(name);
  if (name == "interpolated") return bind_rule<interpolated, Shape>(name);
  if (name == "discrete") return bind_rule<discrete, Shape>(name);
#if __has_include(<boost/math/tools/quartic_roots.hpp>)
  return bind_rule<quartic, Shape>(name);
#else
  throw std::invalid_argument("--rule quartic needs a build with Boost 1.81 or later");
#endif
}

template named_rule<cylinder> find_rule(const std::string&);
template named_rule<capsule> find_rule(const std::string&);

}  // namespace tickarc::frontend
