#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numbers>
#include <utility>
#include <vector>

#include <tickarc/core/lane.hpp>

// Adaptive Clenshaw-Curtis quadrature of many integrals at once: each round asks for the integrand
// at the nodes of every open panel together. Boost.Math's rules ask for one point at a time.
namespace tickarc::detail {

/// A rule on [0, 1]. The last three Chebyshev coefficients of the integrand estimate its error.
struct chebyshev_rule {
  struct node {
    double where;
    double weight;
    std::array<double, 3> tail;
  };
  std::vector<node> nodes;

  explicit chebyshev_rule(int cells) {
    for (int i = 0; i <= cells; ++i) {
      const double phase = std::numbers::pi * i / cells;
      const auto coefficient = [&](int degree) {
        return std::cos(degree * phase) / cells * (i % cells == 0 ? 1 : 2) *
               (degree % cells == 0 ? 0.5 : 1);
      };
      double weight = 0;
      for (int k = 0; k <= cells; k += 2) weight += coefficient(k) / (1 - k * k);
      nodes.push_back({(1 - std::cos(phase)) / 2,
                       weight,
                       {coefficient(cells), coefficient(cells - 1), coefficient(cells - 2)}});
    }
  }
};

/// The rule that is likely to be just enough when the integral may be `ratio` times its error.
inline const chebyshev_rule& rule_for(double ratio) {
  static const std::array<std::pair<double, chebyshev_rule>, 8> rules{{
      {3, chebyshev_rule(4)},
      {30, chebyshev_rule(6)},
      {400, chebyshev_rule(8)},
      {3e3, chebyshev_rule(10)},
      {2e4, chebyshev_rule(12)},
      {2e5, chebyshev_rule(16)},
      {2e6, chebyshev_rule(20)},
      {0, chebyshev_rule(24)},
  }};
  for (const auto& [limit, rule] : rules) {
    if (ratio <= limit) return rule;
  }
  return rules.back().second;
}

/// One integral, of a function between 0 and 1.
struct tally {
  double budget = 0;  ///< The error that it may still spend.
  double value = 0;
  double error = 0;
};

/// Where the integrand is wanted. It answers in `value`, and in `error` if it is not exact.
struct quadrature_nodes {
  std::vector<std::size_t> owner;
  std::vector<double> weight;
  std::vector<double> value;  ///< Holds the abscissa on the way in.
  std::vector<double> error;
};

class panel_integrator {
 public:
  std::vector<tally> tallies;

  /// Adds [from, to] to a tally. Nodes crowd towards a rough end, by the substitution
  /// 3 t^2 - 2 t^3, which turns a root or a kink there into something nearly smooth.
  void add(std::size_t owner, double from, double to, bool rough_from, bool rough_to) {
    const double width = to - from;
    if (!(width > 0)) return;
    const chebyshev_rule* rule = &rule_for(width / tallies[owner].budget);
    if (rough_from == rough_to) {
      open_.push_back({owner, from, width, 0, 1, rule});
    } else if (rough_from) {
      open_.push_back({owner, from, 2 * width, 0, 0.5, rule});
    } else {
      open_.push_back({owner, to, -2 * width, 0, 0.5, rule});
    }
  }

  /// Halves panels until each tally is within its budget, or has had `max_nodes` on average.
  void run(const std::function<void(quadrature_nodes&)>& integrand, std::size_t max_nodes) {
    quadrature_nodes nodes;
    std::size_t spent = 0;
    for (int round = 0; !open_.empty(); ++round) {
      place(nodes);
      integrand(nodes);
      spent += nodes.value.size();
      settle(nodes, round == 40 || spent > max_nodes * tallies.size());
    }
  }

 private:
  /// The abscissa is origin + scale (3 t^2 - 2 t^3), for t from `low` to `high`.
  struct panel {
    std::size_t owner;
    double origin;
    double scale;
    double low;
    double high;
    const chebyshev_rule* rule;
    double value = 0;
    double error = 0;
    double inherited_error = 0;

    // The substitution is flat at 0 and 1, so nodes there count for nothing.
    [[nodiscard]] std::size_t begin() const noexcept { return low == 0 ? 1 : 0; }
    [[nodiscard]] std::size_t end() const noexcept {
      return rule->nodes.size() - (high == 1 ? 1 : 0);
    }
  };

  void place(quadrature_nodes& nodes) {
    std::size_t count = 0;
    for (const panel& part : open_) count += part.end() - part.begin();
    nodes.value.reserve(count + 16);  // Room for the integrand to fill up its last batch.
    nodes.value.resize(count);
    nodes.owner.resize(count);
    nodes.weight.resize(count);
    stretch_.resize(count);
    std::size_t next = 0;
    for (const panel& part : open_) {
      const double span = part.high - part.low;
      for (std::size_t i = part.begin(); i < part.end(); ++i, ++next) {
        const double t = part.low + span * part.rule->nodes[i].where;
        stretch_[next] = 6 * std::abs(part.scale) * span * t * (1 - t);
        nodes.value[next] = part.origin + part.scale * t * t * (3 - 2 * t);
        nodes.weight[next] = stretch_[next] * part.rule->nodes[i].weight;
        nodes.owner[next] = part.owner;
      }
    }
  }

  void settle(const quadrature_nodes& nodes, bool last_round) {
    struct claim {
      double error = 0;
      double panels = 0;
      double budget = 0;
    };
    std::vector<claim> claims(tallies.size());
    std::size_t next = 0;
    for (panel& part : open_) {
      std::array<double, 3> tail{};
      double value = 0;
      for (std::size_t i = part.begin(); i < part.end(); ++i, ++next) {
        value += nodes.weight[next] * nodes.value[next];
        if (!nodes.error.empty()) part.inherited_error += nodes.weight[next] * nodes.error[next];
        const double height = stretch_[next] * nodes.value[next];
        for (std::size_t k = 0; k < 3; ++k) tail[k] += height * part.rule->nodes[i].tail[k];
      }
      part.value = value;
      part.error = std::sqrt(tail[0] * tail[0] + tail[1] * tail[1] + tail[2] * tail[2]);
      claim& all = claims[part.owner];
      all = {all.error + part.error, all.panels + 1, tallies[part.owner].budget};
    }

    for (const panel& part : std::exchange(open_, {})) {
      tally& total = tallies[part.owner];
      const claim& all = claims[part.owner];
      if (last_round || all.error <= all.budget || part.error * all.panels <= 0.7 * all.budget) {
        total.value += part.value;
        total.error += part.error + part.inherited_error;
        total.budget -= part.error;
        continue;
      }
      const double middle = (part.low + part.high) / 2;
      const chebyshev_rule* rule = &rule_for(30 * part.error * all.panels / all.budget);
      open_.push_back({part.owner, part.origin, part.scale, part.low, middle, rule});
      open_.push_back({part.owner, part.origin, part.scale, middle, part.high, rule});
    }
  }

  std::vector<panel> open_;
  std::vector<double> stretch_;  // The substitution's slope at each node.
};

}  // namespace tickarc::detail
