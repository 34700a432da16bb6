#pragma once

#include <algorithm>
#include <boost/math/special_functions/erf.hpp>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <numbers>
#include <utility>
#include <vector>

#include <tickarc/core/angle.hpp>
#include <tickarc/core/check.hpp>
#include <tickarc/core/lane.hpp>
#include <tickarc/numeric/normal_cdf.hpp>
#include <tickarc/numeric/signed_power.hpp>

// Quantity is an angle, or double for a relative speed or an axis. All but sampled_spread are
// symmetric about 0.
namespace tickarc {
namespace detail {

/// An offset as kernels hold it: radians for an angle.
constexpr double plain(angle offset) noexcept { return offset.radians(); }
constexpr double plain(double offset) noexcept { return offset; }

constexpr void require_width(const char* field, angle width) {
  require_between(field, width.degrees(), 0, 180);
}
constexpr void require_width(const char* field, double width) {
  require_between(field, width, 0, 1);
}

/// The power-law curve, for single offsets and for batches.
struct power_curve {
  double extent;
  double exponent;

  power_curve(double width, double bias) noexcept
      : extent(bias > 0 ? width : 0), exponent(bias > 0 ? -std::log2(bias) : 1) {}

  template <lane V>
  [[nodiscard]] V quantile(const V& share) const noexcept {
    return splat<V>(extent) * signed_power(share + share - splat<V>(1), exponent);
  }

  template <lane V>
  [[nodiscard]] V cdf(const V& offset) const noexcept {
    const V one = splat<V>(1);
    const V scaled = clamped(offset * splat<V>(extent > 0 ? 1 / extent : 0), -one, one);
    const V inside = exponent > 0 ? signed_power(scaled, 1 / exponent) : splat<V>(0);
    const V share = splat<V>(0.5) * (one + inside);
    return select(offset >= splat<V>(extent), one,
                  select(offset < splat<V>(-extent), splat<V>(0), share));
  }
};

/// Of the triangular distribution on [-1, 1].
template <lane V>
V triangular_quantile(const V& share) noexcept {
  const V draw = share + share - V(1);
  return copysign(V(1) - sqrt(V(1) - abs(draw)), draw);
}

/// The element that a share in [0, 1] picks, each as often as any other.
template <class T>
const T& pick(const std::vector<T>& values, double share) noexcept {
  const auto index = static_cast<std::size_t>(share * static_cast<double>(values.size()));
  return values[(std::min)(index, values.size() - 1)];
}

}  // namespace detail

/// Offsets of `extent` |u|^(-log2 bias), with u uniform on [-1, 1]: half of them are within
/// `bias * extent`. A bias of 0.5 is uniform, and 0 is no spread.
template <class Quantity>
struct power_spread {
  Quantity extent{};  ///< At most 180 degrees, or 1.
  double bias = 0.5;

  constexpr void validate() const {
    detail::require_width("a spread's extent", extent);
    detail::require_between("a spread's bias", bias, 0, 1);
  }
  [[nodiscard]] Quantity quantile(double share) const noexcept {
    return extent * detail::power_curve(1, bias).quantile(share);
  }
  [[nodiscard]] double cdf(Quantity offset) const noexcept {
    return detail::power_curve(detail::plain(extent), bias).cdf(detail::plain(offset));
  }
};

/// Offsets that are equally likely from `-extent` to `extent`.
template <class Quantity>
struct uniform_spread {
  Quantity extent{};  ///< At most 180 degrees, or 1.

  constexpr void validate() const { detail::require_width("a spread's extent", extent); }
  [[nodiscard]] constexpr Quantity quantile(double share) const noexcept {
    return extent * (2 * share - 1);
  }
  [[nodiscard]] constexpr double cdf(Quantity offset) const noexcept {
    if (offset >= extent) return 1;
    return offset <= -extent ? 0 : (1 + detail::plain(offset) / detail::plain(extent)) / 2;
  }
};

/// Normally distributed offsets.
template <class Quantity>
struct normal_spread {
  Quantity sigma{};  ///< The standard deviation: at most 180 degrees, or 1.

  constexpr void validate() const { detail::require_width("a spread's sigma", sigma); }
  [[nodiscard]] Quantity quantile(double share) const {
    using in_double = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    if (sigma == Quantity{}) return sigma;
    return sigma * (-std::numbers::sqrt2 * boost::math::erfc_inv(2 * share, in_double{}));
  }
  [[nodiscard]] double cdf(Quantity offset) const noexcept {
    if (sigma == Quantity{}) return offset >= sigma ? 1 : 0;
    return detail::standard_normal_cdf(detail::plain(offset) / detail::plain(sigma));
  }
};

/// Offsets that are likeliest at 0 and thin out evenly to `extent`, as the difference of two
/// uniform draws does.
template <class Quantity>
struct triangular_spread {
  Quantity extent{};  ///< At most 180 degrees, or 1.

  constexpr void validate() const { detail::require_width("a spread's extent", extent); }
  [[nodiscard]] Quantity quantile(double share) const noexcept {
    return extent * detail::triangular_quantile(share);
  }
  [[nodiscard]] constexpr double cdf(Quantity offset) const noexcept {
    if (offset >= extent) return 1;
    if (offset <= -extent) return 0;
    const double x = detail::plain(offset) / detail::plain(extent);
    return x < 0 ? (1 + x) * (1 + x) / 2 : 1 - (1 - x) * (1 - x) / 2;
  }
};

/// Measured offsets, each as likely as any other.
template <class Quantity>
class sampled_spread {
 public:
  /// At least one, each within 180 degrees, or 1, of zero. Throws std::invalid_argument otherwise.
  explicit sampled_spread(std::vector<Quantity> offsets) : offsets_(std::move(offsets)) {
    detail::require_positive("the number of a spread's samples",
                             static_cast<double>(offsets_.size()));
    for (const Quantity& one : offsets_) {
      detail::require_width("the size of a spread's sample", one < Quantity{} ? -one : one);
    }
    std::ranges::sort(offsets_);
  }

  /// Ascending.
  [[nodiscard]] const std::vector<Quantity>& offsets() const noexcept { return offsets_; }
  [[nodiscard]] Quantity quantile(double share) const noexcept {
    return detail::pick(offsets_, share);
  }

 private:
  std::vector<Quantity> offsets_;
};

template <class Quantity>
triangular_spread(Quantity) -> triangular_spread<Quantity>;
template <class Quantity>
power_spread(Quantity, double) -> power_spread<Quantity>;
template <class Quantity>
uniform_spread(Quantity) -> uniform_spread<Quantity>;
template <class Quantity>
normal_spread(Quantity) -> normal_spread<Quantity>;

}  // namespace tickarc
