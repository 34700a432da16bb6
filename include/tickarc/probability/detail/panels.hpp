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
  constexpr int most = 24;
  static const auto rules = [] {
    std::vector<chebyshev_rule> all;
    for (int half = 3; half <= most; ++half) all.emplace_back(2 * half);
    return all;
  }();
  const double cells = 1.2 * std::sqrt(std::sqrt(ratio));
  return rules[static_cast<std::size_t>(clamped<double>(std::ceil(cells / 2), 3, most)) - 3];
}

/// One integral, of a function between 0 and 1.
struct tally {
  double budget = 0;  ///< For the error of its own panels.
  double value = 0;
  double squared_error = 0;    ///< Panels err independently, so their errors add in squares.
  double inherited_error = 0;  ///< From the integrand's values.

  [[nodiscard]] double error() const noexcept { return std::sqrt(squared_error) + inherited_error; }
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
    double squared_error = 0;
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
      double squared_error = 0;
      double panels = 0;
      double room = 0;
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
      part.squared_error = (tail[0] * tail[0] + tail[1] * tail[1] + tail[2] * tail[2]) / 2;
      claim& all = claims[part.owner];
      const tally& total = tallies[part.owner];
      all = {all.squared_error + part.squared_error, all.panels + 1,
             greater(total.budget * total.budget - total.squared_error, 1e-300)};
    }

    for (const panel& part : std::exchange(open_, {})) {
      tally& total = tallies[part.owner];
      const claim& all = claims[part.owner];
      const double excess = part.squared_error * all.panels / all.room;
      if (last_round || all.squared_error <= all.room || !(excess > 0.7)) {
        total.value += part.value;
        total.squared_error += part.squared_error;
        total.inherited_error += part.inherited_error;
        continue;
      }
      const double middle = (part.low + part.high) / 2;
      const chebyshev_rule* rule = &rule_for(1000 * std::sqrt(excess));
      open_.push_back({part.owner, part.origin, part.scale, part.low, middle, rule});
      open_.push_back({part.owner, part.origin, part.scale, middle, part.high, rule});
    }
  }

  std::vector<panel> open_;
  std::vector<double> stretch_;  // The substitution's slope at each node.
};

}  // namespace tickarc::detail
