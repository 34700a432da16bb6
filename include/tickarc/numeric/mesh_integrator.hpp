#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include <tickarc/core/lane.hpp>
#include <tickarc/numeric/integral.hpp>

// Adaptive quadrature of one integrand that is costly and has kinks in unknown places. Each cell of
// a mesh takes the polynomial through the six nearest samples, and only cells in error are halved.
// No sample is thrown away, and a kink costs about three more each time its error is quartered.
namespace tickarc::detail {

class mesh_integrator {
 public:
  /// Gives the integrand at abscissas that each stand for about a width of the interval.
  using integrand = std::function<std::vector<integral>(column& abscissas, column& widths)>;

  /// The error of a cell is judged by the term that a seventh sample would add. At a kink it is up
  /// to three times that term, and at a jump five times. Jumps also cut narrow notches, which a
  /// coarse start would step over.
  mesh_integrator(double budget, bool may_jump)
      : budget_(budget), caution_(may_jump ? 5 : 3), starting_cells_(may_jump ? 24 : 12) {}

  void add(double from, double to, bool rough_from, bool rough_to) {
    if (!(to > from)) return;
    piece added{crowded_span::between(from, to, rough_from, rough_to), {}};
    const double wanted = starting_cells_ * std::sqrt(std::sqrt(to - from));
    const int cells = static_cast<int>(std::ceil(greater<double>(wanted, stencil)));
    const double low = added.span.low;
    const double step = (added.span.high - low) / cells;
    added.samples.reserve(static_cast<std::size_t>(cells) + 3);
    added.samples.push_back({low, step});
    // A kink in an end cell shows in one sample alone, so one that is wide is halved.
    if (low > 0) added.samples.push_back({low + step / 2, step / 2});
    for (int i = 1; i < cells; ++i) added.samples.push_back({low + i * step, step});
    if (added.span.high < 1) added.samples.push_back({added.span.high - step / 2, step / 2});
    added.samples.push_back({added.span.high, step / 2});
    pieces_.push_back(std::move(added));
  }

  /// Halves cells until their errors are within the budget, or `max_samples` are spent.
  [[nodiscard]] integral run(const integrand& f, std::size_t max_samples) {
    column errors;
    errors.reserve(2 * stencil * pieces_.size());
    for (int round = 0;; ++round) {
      sample_new(f);
      integral total{budget_};
      errors.clear();
      for (piece& part : pieces_) measure(part, total, errors);
      const double error = error_sum(errors).value();
      if (!(error > budget_) || errors.size() > max_samples || round == 60) {
        total.squared_error += error * error;
        return total;
      }
      const double limit = least_error_to_halve(errors);
      for (piece& part : pieces_) refine(part.samples, limit);
    }
  }

 private:
  static constexpr std::size_t stencil = 6;

  struct sample {
    double t;
    double step;  // Of t, to its neighbours when it was placed.
    bool known = false;
    integral height{};
    double cell_error = 0;                          // From here to the next sample.
    std::array<double, stencil + 1> differences{};  // Newton's divided ones, from here on.
  };

  struct piece {
    crowded_span span;
    std::vector<sample> samples;
  };

  /// Where the integrand is smooth, cells err to one side, by a third of what they are charged: so
  /// a little over a third adds up plainly. Kinks err either way, and add in squares. With the
  /// weight that those get, six equal cells come to their plain sum.
  struct error_sum {
    double plain = 0;
    double squares = 0;

    explicit error_sum(const column& errors) noexcept {
      for (const double error : errors) add(error, 1);
    }
    void add(double error, double times) noexcept {
      plain += times * error;
      squares += times * error * error;
    }
    [[nodiscard]] double value() const noexcept {
      return 0.4 * plain + 1.5 * std::sqrt(greater(squares, 0.0));
    }
  };

  void sample_new(const integrand& f) {
    std::size_t most = 16;  // Room for the integrand to fill up its last batch.
    for (const piece& part : pieces_) most += part.samples.size();
    column abscissas;
    column widths;
    std::vector<std::pair<sample*, std::size_t>> asked;
    abscissas.reserve(most);
    widths.reserve(most);
    asked.reserve(most);
    for (piece& part : pieces_) {
      // From left to right, so that pieces which meet share the sample there.
      const bool reversed = part.span.scale < 0;
      for (std::size_t i = 0; i < part.samples.size(); ++i) {
        sample& one = part.samples[reversed ? part.samples.size() - 1 - i : i];
        if (std::exchange(one.known, true)) continue;
        const double x = part.span.at(one.t);
        if (i > 0 || abscissas.empty() || std::abs(x - abscissas.back()) > 1e-15) {
          abscissas.push_back(x);
          widths.push_back(0);
        }
        widths.back() += one.step * part.span.slope(clamped(one.t, one.step / 4, 1 - one.step / 4));
        asked.emplace_back(&one, abscissas.size() - 1);
      }
    }
    const std::vector<integral> heights = f(abscissas, widths);
    for (const auto& [one, place] : asked) one->height = heights[place];
  }

  static void take_differences(std::vector<sample>& at) {
    for (sample& one : at) one.differences[0] = one.height.value;
    for (std::size_t k = 1; k <= stencil; ++k) {
      for (std::size_t i = 0; i + k < at.size(); ++i) {
        at[i].differences[k] =
            (at[i + 1].differences[k - 1] - at[i].differences[k - 1]) / (at[i + k].t - at[i].t);
      }
    }
  }

  /// The integrals over a cell of the polynomials of Newton's basis, by Gauss's four-point rule.
  static std::array<double, stencil + 1> moments(const piece& part, std::size_t cell,
                                                 std::size_t first) {
    constexpr std::array nodes{0.06943184420297371, 0.33000947820757187, 0.6699905217924281,
                               0.9305681557970263};
    constexpr std::array weights{0.17392742256872692, 0.32607257743127305, 0.32607257743127305,
                                 0.17392742256872692};
    const std::vector<sample>& at = part.samples;
    const double step = at[cell + 1].t - at[cell].t;
    std::array<double, stencil + 1> sums{};
    for (std::size_t g = 0; g < nodes.size(); ++g) {
      const double t = at[cell].t + step * nodes[g];
      double term = step * weights[g] * part.span.slope(t);
      sums[0] += term;
      for (std::size_t k = 0; k < stencil; ++k) {
        term *= t - at[first + k].t;
        sums[k + 1] += term;
      }
    }
    return sums;
  }

  void measure(piece& part, integral& total, column& errors) const {
    std::vector<sample>& at = part.samples;
    take_differences(at);
    const std::size_t last = at.size() - 1;
    for (std::size_t i = 0; i < last; ++i) {
      const std::size_t first = std::clamp<std::size_t>(i, 2, last - 3) - 2;
      const auto sums = moments(part, i, first);
      for (std::size_t k = 0; k < stencil; ++k) total.value += sums[k] * at[first].differences[k];

      // The seventh sample is taken on either side. An end cell is seen from one side only.
      const double next = (std::abs(at[first == 0 ? 0 : first - 1].differences[stencil]) +
                           std::abs(at[(std::min)(first, last - stencil)].differences[stencil])) /
                          2;
      at[i].cell_error =
          (i == 0 || i + 1 == last ? 4 : 1) * caution_ * next * std::abs(sums[stencil]);
      errors.push_back(at[i].cell_error);

      const integral& left = at[i].height;
      const integral& right = at[i + 1].height;
      total.squared_error += sums[0] * sums[0] * (left.squared_error + right.squared_error) / 2;
      total.inherited_error += sums[0] * (left.inherited_error + right.inherited_error) / 2;
    }
  }

  /// Picks the worst cells, as many as should meet the budget if halving leaves each a fifth of its
  /// error. Those far below the worst wait for a later round.
  [[nodiscard]] double least_error_to_halve(column& errors) const {
    std::ranges::sort(errors, std::greater{});
    error_sum left(errors);
    double least = errors.front();
    for (const double error : errors) {
      if (left.value() <= 0.85 * budget_ || error < errors.front() * 0.05) break;
      least = error;
      left.add(error, -1);
      left.add(error / 5, 1);
    }
    return least;
  }

  /// A cell is halved too if it would be over three times as wide as a neighbour.
  static void refine(std::vector<sample>& at, double limit) {
    const std::size_t cells = at.size() - 1;
    const auto new_step = [&](std::size_t i) {
      return (at[i + 1].t - at[i].t) / (at[i].cell_error >= limit ? 2 : 1);
    };
    std::vector<sample> finer;
    finer.reserve(2 * at.size());
    for (std::size_t i = 0; i < cells; ++i) {
      finer.push_back(at[i]);
      const double step = at[i + 1].t - at[i].t;
      const double beside =
          lesser(new_step(i == 0 ? i : i - 1), new_step(i + 1 == cells ? i : i + 1));
      if ((at[i].cell_error >= limit || step > 3 * beside) && step > 1e-12)
        finer.push_back({at[i].t + step / 2, step / 2});
    }
    finer.push_back(at.back());
    at.swap(finer);
  }

  double budget_;
  double caution_;
  double starting_cells_;  // For an interval of width 1.
  std::vector<piece> pieces_;
};

}  // namespace tickarc::detail
