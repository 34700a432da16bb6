#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include <tickarc/core/lane.hpp>
#include <tickarc/numeric/chebyshev_rule.hpp>
#include <tickarc/numeric/integral.hpp>

// Adaptive Clenshaw-Curtis quadrature of many integrals at once: each round asks for the integrand
// at the new nodes of every open panel together. Boost.Math's rules ask for one point at a time.
namespace tickarc::detail {

class panel_integrator {
 public:
  /// Replaces the abscissas in the first column by the integrand's values. The second column holds
  /// the parameter of each node's integral.
  using integrand = std::function<void(column&, column&)>;

  std::vector<integral> integrals;

  /// By how much the last Chebyshev coefficients of a small rule are known to overstate its error.
  double overstatement = 1;

  /// Adds [from, to] to an integral.
  void add(std::size_t owner, double from, double to, bool rough_from, bool rough_to) {
    if (!(to > from)) return;
    const double allowed = overstatement * integrals[owner].budget;
    std::size_t cells = least_cells;
    for (const double width : widths_for_more_cells) cells += to - from >= width * allowed ? 1 : 0;
    // An end that is crowded needs no sample, so where neither is rough both are crowded.
    const bool alike = rough_from == rough_to;
    // Neighbouring integrals take different rules, so that a kink which they share falls
    // differently among their nodes, and their errors are independent.
    open(owner, crowded_span::between(from, to, rough_from || alike, rough_to || alike),
         cells + owner % 2);
  }

  /// Refines panels until each integral is within its budget, or has had `max_nodes` on average.
  void run(const integrand& f, const column& parameters, std::size_t max_nodes) {
    column values;
    column parameter_at;
    std::size_t spent = 0;
    for (int round = 0; !open_.empty(); ++round) {
      place(values, parameter_at, parameters);
      f(values, parameter_at);
      spent += values.size();
      measure(values);
      refine(round == 100 || spent > max_nodes * integrals.size());
    }
  }

 private:
  /// A larger rule has resolved all that is smooth, and what is left is a ripple of small kinks.
  /// The coefficients overstate the error of such noise by only about this much.
  static constexpr std::size_t small_rule = 7;
  static constexpr double ripple_overstatement = 1.5;

  /// A panel starts with three times the eighth root of its width over the error allowed.
  static constexpr std::size_t least_cells = 6;
  static constexpr auto widths_for_more_cells = [] {
    std::array<double, 10> widths{};
    for (std::size_t i = 0; i < widths.size(); ++i) {
      widths[i] = static_cast<double>(least_cells + i + 1) / 3;
      for (int squarings = 0; squarings < 3; ++squarings) widths[i] *= widths[i];
    }
    return widths;
  }();

  /// Nodes are placed so many at a time, and the next panel's overwrite the spare ones.
  static constexpr std::size_t stride = chebyshev_rule::padding;

  struct panel {
    std::size_t owner;
    crowded_span span;
    const chebyshev_rule* rule;
    std::size_t known;      // How many of the rule's nodes have their heights,
    std::size_t first = 0;  // and where those start; 0 for a new panel.
    double value = 0;
    double squared_error = 0;
  };

  /// What an integral's open panels ask of its budget.
  struct claim {
    double squared_error = 0;
    double panels = 0;
    double room = 0;
  };

  void open(std::size_t owner, const crowded_span& span, std::size_t cells) {
    // The substitution is flat at 0 and 1, so the heights there are known to be 0.
    if (open_.empty()) open_.reserve(3 * integrals.size());
    const std::size_t flat_ends = span.low > 0 ? 0 : (span.high < 1 ? 1 : 2);
    open_.push_back({owner, span, &chebyshev_rule::with(cells), flat_ends});
  }

  /// Lays out each panel's heights: those that are known, and then the slopes at its new nodes.
  void place(column& values, column& parameter_at, const column& parameters) {
    std::size_t asked = 0;
    std::size_t first = 1;
    for (const panel& part : open_) {
      first += part.rule->size();
      asked += part.rule->size() - part.known;
    }
    // The room at the ends also lets the integrand fill up its last batch.
    const column known = std::exchange(heights_, column(first + stride));
    values.resize(asked + 2 * stride);
    parameter_at.resize(asked + stride);
    first = 1;
    std::size_t next = 0;
    for (panel& part : open_) {
      const std::size_t size = part.rule->size();
      const crowded_span span = part.span;
      const double parameter = parameters[part.owner];
      std::fill_n(&heights_[first], 2, 0.0);
      if (part.first > 0) std::copy_n(&known[part.first], part.known, &heights_[first]);
      for (std::size_t i = part.known; i < size; i += stride) {
        std::array<double, stride> t;
        std::copy_n(&part.rule->where[i], stride, t.begin());
        for (double& one : t) one = span.low + (span.high - span.low) * one;
        const std::size_t at = next + i - part.known;
        std::ranges::transform(t, &values[at], [&](double one) { return span.at(one); });
        std::ranges::transform(t, &heights_[first + i],
                               [&](double one) { return span.slope(one); });
        std::fill_n(&parameter_at[at], stride, parameter);
      }
      next += size - part.known;
      part.first = std::exchange(first, first + size);
    }
    values.resize(asked);
    parameter_at.resize(asked);
  }

  void measure(const column& values) {
    std::size_t next = 0;
    for (panel& part : open_) {
      const std::size_t size = part.rule->size();
      const chebyshev_rule::shares* weights = part.rule->weights.data();
      chebyshev_rule::shares sums{};
      const auto add = [&](std::size_t i, double height) {
        for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += height * weights[i][k];
      };
      double* heights = &heights_[part.first];
      for (std::size_t i = 0; i < part.known; ++i) add(i, heights[i]);
      for (std::size_t i = part.known; i < size; ++i) add(i, heights[i] *= values[next++]);
      const double width = part.span.high - part.span.low;
      part.value = width * sums[0];
      const bool ripples = part.rule->cells() > small_rule;
      const double scale =
          width / (ripples ? lesser(overstatement, ripple_overstatement) : overstatement);
      part.squared_error =
          scale * scale * (sums[1] * sums[1] + sums[2] * sums[2] + sums[3] * sums[3]) / 2;
      part.known = size;
    }
  }

  void refine(bool last_round) {
    claims_.assign(integrals.size(), {});
    for (const panel& part : open_) {
      claim& all = claims_[part.owner];
      const integral& total = integrals[part.owner];
      all = {all.squared_error + part.squared_error, all.panels + 1,
             greater(total.budget * total.budget - total.squared_error, 1e-300)};
    }

    measured_.swap(open_);
    open_.clear();
    for (panel& part : measured_) {
      const claim& all = claims_[part.owner];
      const double excess = part.squared_error * all.panels / all.room;
      const std::size_t cells = part.rule->cells();
      if (last_round || all.squared_error <= all.room || !(excess > 0.7)) {
        integrals[part.owner].value += part.value;
        integrals[part.owner].squared_error += part.squared_error;
      } else if (cells < 16 || (2 * cells <= chebyshev_rule::most_cells && excess < 30)) {
        part.rule = &chebyshev_rule::with(2 * cells);
        open_.push_back(part);
      } else {
        halve(part);
      }
    }
  }

  void halve(const panel& part) {
    const auto [origin, scale, low, high] = part.span;
    const double middle = (low + high) / 2;
    const std::size_t cells = 10 + part.owner % 3;
    open(part.owner, {origin, scale, low, middle}, cells);
    // An end at t = 1 is turned round to t = 0.
    open(part.owner,
         high == 1 ? crowded_span{origin + scale, -scale, 0, middle}
                   : crowded_span{origin, scale, middle, high},
         cells);
  }

  std::vector<panel> open_;
  std::vector<panel> measured_;
  std::vector<claim> claims_;
  column heights_;  // The integrand times the substitution's slope.
};

}  // namespace tickarc::detail
