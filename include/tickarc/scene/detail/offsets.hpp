#pragma once

#include <cmath>
#include <concepts>

#include <tickarc/flight/shot.hpp>
#include <tickarc/numeric/normal_cdf.hpp>
#include <tickarc/scene/spreads.hpp>

// Every spread, behind one face that speaks plain numbers and lanes.
namespace tickarc::detail {

/// A spread of the power-law family, which runs on whole batches.
struct power_offsets : power_curve {
  static constexpr bool has_cdf = true;
  static constexpr bool symmetric = true;

  [[nodiscard]] double low() const noexcept { return -extent; }
  [[nodiscard]] static double center() noexcept { return 0; }
  [[nodiscard]] double high() const noexcept { return extent; }
};

/// Any other, asked one lane at a time.
template <class Spread, class Quantity>
class policy_offsets {
 public:
  static constexpr bool has_cdf = requires(const Spread& policy, Quantity offset) {
    { policy.cdf(offset) } -> std::convertible_to<double>;
  };
  static constexpr bool symmetric = false;

  explicit policy_offsets(const Spread& policy)
      : policy_(&policy), low_(quantile(0.0)), high_(quantile(1.0)) {
    require_between("a spread's lowest offset, in radians or as a share,", low_, -100, 100);
    require_between("a spread's highest offset, in radians or as a share,", high_, low_, 100);
  }

  [[nodiscard]] double low() const noexcept { return low_; }
  [[nodiscard]] double center() const { return quantile(0.5); }
  [[nodiscard]] double high() const noexcept { return high_; }

  template <lane V>
  [[nodiscard]] V quantile(const V& share) const {
    constexpr double tail = 1e-11;  // An endless spread is cut off where this much is left.
    return each(share, [&](double p) {
      const double offset = plain(Quantity(policy_->quantile(clamped(p, tail, 1 - tail))));
      if (!std::isnan(p)) require_finite("the offset that a spread gave", offset);
      return offset;
    });
  }

  template <lane V>
  [[nodiscard]] V cdf(const V& offset) const {
    return each(offset, [&](double x) -> double {
      if (x < low_ || x > high_) return x < low_ ? 0 : 1;
      double share = 0;
      if constexpr (std::same_as<Quantity, angle>) {
        share = policy_->cdf(radians(x));
      } else {
        share = policy_->cdf(x);
      }
      if (!std::isnan(x)) require_finite("the share that a spread's cdf gave", share);
      return share;
    });
  }

 private:
  template <lane V, class F>
  static V each(const V& value, const F& f) {
    auto lanes = lanes_of(value);
    for (auto& one : lanes) one = static_cast<scalar_of<V>>(f(static_cast<double>(one)));
    return load<V>(lanes.data());
  }

  const Spread* policy_;
  double low_;
  double high_;
};

/// A normal spread, whose draws need no call to Boost.Math.
template <class Quantity>
class normal_offsets : public policy_offsets<normal_spread<Quantity>, Quantity> {
 public:
  explicit normal_offsets(const normal_spread<Quantity>& policy)
      : general(policy), sigma_(plain(policy.sigma)) {}

  template <lane V>
  [[nodiscard]] V quantile(const V& share) const {
    if constexpr (std::same_as<scalar_of<V>, float>) {
      return rough_quantile(share);
    } else {
      return general::quantile(share);
    }
  }

  /// Right to float's precision, in any type.
  template <lane V>
  [[nodiscard]] V rough_quantile(const V& share) const noexcept {
    return rough_normal_quantile(share, sigma_);
  }

 private:
  using general = policy_offsets<normal_spread<Quantity>, Quantity>;
  double sigma_;
};

template <class Quantity>
struct triangular_offsets : policy_offsets<triangular_spread<Quantity>, Quantity> {
  double extent;

  template <lane V>
  [[nodiscard]] V quantile(const V& share) const noexcept {
    return splat<V>(extent) * triangular_quantile(share);
  }
};

template <class Quantity, class Spread>
auto offsets_of(const Spread& policy) {
  // A type that is no spread has been refused by `shot`, and one message is enough.
  if constexpr (std::same_as<Spread, no_spread> || !spread<Spread, Quantity>) {
    return power_offsets{{0, 0}};
  } else if constexpr (std::same_as<Spread, power_spread<Quantity>>) {
    return power_offsets{{plain(policy.extent), policy.bias}};
  } else if constexpr (std::same_as<Spread, uniform_spread<Quantity>>) {
    return power_offsets{{plain(policy.extent), 0.5}};
  } else if constexpr (std::same_as<Spread, normal_spread<Quantity>>) {
    return normal_offsets<Quantity>(policy);
  } else if constexpr (std::same_as<Spread, triangular_spread<Quantity>>) {
    return triangular_offsets<Quantity>{policy_offsets<Spread, Quantity>(policy),
                                        plain(policy.extent)};
  } else {
    return policy_offsets<Spread, Quantity>(policy);
  }
}

template <class Spread>
concept built_in_angles =
    std::same_as<Spread, power_spread<angle>> || std::same_as<Spread, uniform_spread<angle>> ||
    std::same_as<Spread, normal_spread<angle>> || std::same_as<Spread, triangular_spread<angle>>;

template <class Offsets>
bool varies(const Offsets& offsets) noexcept {
  return offsets.low() < offsets.high();
}

/// Whether it picks from a list: its quantile is level at nearly all of a few shares.
template <class Offsets>
bool has_steps(const Offsets& offsets) {
  if (Offsets::symmetric || !varies(offsets)) return false;
  int sloping = 0;
  for (int i = 1; i < 16 && sloping < 3; ++i) {
    const double share = i / 16.1;
    sloping += offsets.quantile(share) != offsets.quantile(share + 1e-5) ? 1 : 0;
  }
  return sloping < 3;
}

}  // namespace tickarc::detail
