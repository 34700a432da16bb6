#pragma once

#include <cmath>
#include <limits>

#include <tickarc/tracking/detail/exact/law_table.hpp>
#include <tickarc/tracking/detail/exact/rounding.hpp>
#include <tickarc/tracking/law_fit.hpp>

namespace tickarc::detail {

inline constexpr double most_retention = 16;

/// A law for the latest samples of one axis.
struct fitted_law {
  law_curve curve{};
  law_kind kind = law_kind::just_reset;
  unsigned candidates = 0;
  int samples = 0;
  /// Its place in the table, or -1.
  int known = -1;
  /// More samples fit than the law has unknowns.
  bool verified = false;
  /// The game's own velocity, if the law was given.
  double velocity = 0;
};

/// Finds the simplest law that all the samples follow to within the noise, with a sample to spare.
class law_search {
 public:
  law_search(sample_span samples, const law_table& laws, const rounding_bound& rounding) noexcept
      : samples_(samples), noise_(rounding.bound()), significant_(rounding.significant()) {
    const std::size_t count = samples.size();
    const double last = samples[count - 1].position - samples[count - 2].position;
    // Three samples in a row rule out most laws of known constants before any fitting.
    const bool in_a_row = count > 2 && samples[count - 1].frame - samples[count - 3].frame == 2;
    const auto plausible = [&](double k, double c) {
      if (!in_a_row) return true;
      const double before = samples[count - 2].position - samples[count - 3].position;
      return std::abs(k * before + c - last) <= 2 * (1 + std::abs(k)) * noise_;
    };

    if (std::abs(last) <= 2 * noise_) {
      offer(fit_linear<1>(samples, 1, 0), 1, law_kind::at_rest);
    }
    if (open(2) && plausible(1, 0)) offer(fit_linear<2>(samples, 1, 0), 2, law_kind::constant);
    // Float32 bends a long straight line a little, which is no acceleration.
    if (best_.verified && count >= 8 && best_.curve.worst <= rounding.arithmetic()) return;
    for (int i = 0; i < law_table::capacity && open(2); ++i) {
      if (laws[i].support == 0) continue;
      const law_curve law = laws[i].curve(last);
      // Constants learned from few samples are little better than unknown ones.
      const double doubt = laws[i].given ? 0 : 3.0 / laws[i].support;
      const auto try_law = [&](double c) {
        if (!plausible(law.k, c)) return;
        offer(fit_linear<2>(samples, law.k, c), 2, kind_of(law.k, c), i, doubt);
      };
      try_law(law.c);
      if (!laws[i].given && law.c != 0) try_law(-law.c);
    }
    if (open(3)) {
      offer(fit_linear<3>(samples, 1, 0), 3, law_kind::arithmetic);
      offer(fit_retention(samples, false, noise_ / 4), 3, law_kind::geometric);
    }
    if (open(4)) offer(fit_retention(samples, true, noise_ / 4), 4, law_kind::affine);
  }

  [[nodiscard]] const fitted_law& best() const noexcept { return best_; }

 private:
  /// Each unknown must earn its place by this much of the sum of squares.
  [[nodiscard]] double cost_of(double unknowns) const noexcept { return significant_ * unknowns; }

  [[nodiscard]] bool open(int unknowns) const noexcept {
    return static_cast<int>(samples_.size()) > unknowns && cost_of(unknowns) < cost_;
  }

  /// A retention far from 1 can bend a curve around any one stray sample, so it needs proof.
  [[nodiscard]] bool credible(const law_curve& curve) const noexcept {
    const double doubt = curve.k_error * noise_;
    return (curve.k > 0.5 && curve.k < 1.1) || curve.k_error == 0 ||
           (doubt < 0.05 * lesser(std::abs(curve.k), 1.0) && std::abs(curve.k) <= most_retention);
  }

  void offer(const law_curve& curve, int unknowns, law_kind kind, int known = -1,
             double doubt = 0) noexcept {
    if (!(curve.worst <= noise_) || !credible(curve)) return;
    // A law from the table is settled by experience; a difference and a ratio may both fit.
    const bool tied = kind == law_kind::geometric && known < 0 && unknowns == unknowns_;
    const unsigned rivals = tied ? best_.candidates : 0;
    if (tied) best_.candidates |= bit_of(kind);
    const double cost = curve.squares + cost_of(unknowns + doubt);
    if (!(cost < cost_)) return;
    cost_ = cost;
    unknowns_ = unknowns;
    best_ = {curve, kind, rivals | bit_of(kind), static_cast<int>(samples_.size()), known, true};
  }

  sample_span samples_;
  double noise_;
  double significant_;
  double cost_ = std::numeric_limits<double>::infinity();
  int unknowns_ = 0;
  fitted_law best_;
};

/// Five samples decide every law: four for the unknowns of an affine one, and a check.
inline constexpr int deciding_samples = 5;

/// The law of the longest run of latest samples that has one. `hint` is the likely length.
inline fitted_law identify(sample_span samples, int hint, const law_table& laws,
                           const rounding_bound& rounding) noexcept {
  const auto count = static_cast<int>(samples.size());
  const auto explain = [&](int length) {
    return law_search(samples.last(static_cast<std::size_t>(length)), laws, rounding).best();
  };
  hint = (std::min)(hint, count);
  if (hint > deciding_samples) {
    if (const fitted_law whole = explain(hint); whole.verified) return whole;
  }
  fitted_law found;
  for (int length = (std::min)(count, deciding_samples); length > 1 && !found.verified; --length) {
    found = explain(length);
  }
  for (int length = deciding_samples; found.samples == length && length + length / 2 < hint;) {
    length += length / 2;
    if (const fitted_law longer = explain(length); longer.verified) found = longer;
  }
  return found;
}

}  // namespace tickarc::detail
