#pragma once

#include <algorithm>

#include <tickarc/core/lane.hpp>

namespace tickarc::detail {

constexpr double squared(double value) noexcept { return value * value; }

/// A body on one axis under the law v' = k v + c, x' = x + v'. So v is its last move.
struct axis_state {
  double x = 0;
  double v = 0;
  double c = 0;
  double k = 1;

  /// Exact for one frame, and for any time where k is 1.
  constexpr void advance(double frames = 1) noexcept {
    const double change = (k - 1) * v + c;
    x += frames * (v + (frames + 1) / 2 * change);
    v += frames * change;
  }

  constexpr void step_back() noexcept {
    x -= v;
    v = (v - c) / k;
  }
};

/// A normal distribution of an axis_state: the state of one Kalman filter.
struct state_estimate {
  /// A law that takes most of the speed is a stop to a noisy observer, and none grows for long.
  static constexpr double least_retention = 0.3;
  static constexpr double most_retention = 1.02;
  /// What is left of a variance after a subtraction cannot be known below this share of it.
  static constexpr double cancellation = 1e-14;

  axis_state mean;
  /// The covariances, by the names of the two members.
  double xx = 0, xv = 0, xc = 0, xk = 0, vv = 0, vc = 0, vk = 0, cc = 0, ck = 0, kk = 0;

  /// The mean, less a constant that is within two standard errors of having no effect. Drag and
  /// acceleration stand in for each other, so the other takes up its part.
  [[nodiscard]] constexpr axis_state simplest() const noexcept {
    axis_state body = mean;
    if (squared(body.k - 1) <= 4 * kk) {
      const double by_k = kk > 0 ? ck / kk : 0;
      body.c += by_k * (1 - body.k);
      body.k = 1;
      if (squared(body.c) <= 4 * (cc - by_k * ck)) body.c = 0;
    } else if (cc > 0 && squared(body.c) <= 4 * cc) {
      body.k -= ck / cc * body.c;
      body.c = 0;
    }
    return body;
  }

  /// The product k v is not normal, so it is replaced by the normal of the same variance.
  constexpr void advance(double frames) noexcept {
    const double drag = mean.k - 1;
    // Covariances of a frame's change of velocity, a = (k - 1) v + c.
    const double ax = drag * xv + xc + mean.v * xk;
    const double av = drag * vv + vc + mean.v * vk;
    const double ac = drag * vc + cc + mean.v * ck;
    const double ak = drag * vk + ck + mean.v * kk;
    const double aa = drag * av + ac + mean.v * ak + vv * kk + vk * vk;
    const double t = frames;
    const double s = t * (t + 1) / 2;
    xx += t * t * vv + s * s * aa + 2 * (t * xv + s * ax + t * s * av);
    xv += t * (vv + ax + t * av) + s * (av + t * aa);
    xc += t * vc + s * ac;
    xk += t * vk + s * ak;
    vv += t * (2 * av + t * aa);
    vc += t * ac;
    vk += t * ak;
    mean.advance(frames);
  }

  /// Conditions on a position measured with this variance.
  constexpr void update(double position, double variance) noexcept {
    const double weight = 1 / (xx + variance);
    const double surprise = (position - mean.x) * weight;
    mean = {mean.x + xx * surprise, mean.v + xv * surprise, mean.c + xc * surprise,
            std::clamp(mean.k + xk * surprise, least_retention, most_retention)};
    vv = greater(vv - xv * xv * weight, vv * cancellation);
    cc = greater(cc - xc * xc * weight, cc * cancellation);
    kk = greater(kk - xk * xk * weight, kk * cancellation);
    vc -= xv * xc * weight;
    vk -= xv * xk * weight;
    ck -= xc * xk * weight;
    const double kept = variance * weight;
    xx *= kept, xv *= kept, xc *= kept, xk *= kept;
  }

  /// Multiplies the velocity by one factor, and the distance from `level` by another.
  constexpr void scale(double level, double of_distance, double of_velocity) noexcept {
    mean.x = level + of_distance * (mean.x - level);
    mean.v *= of_velocity;
    xx *= of_distance * of_distance, xv *= of_distance * of_velocity;
    xc *= of_distance, xk *= of_distance;
    vv *= of_velocity * of_velocity, vc *= of_velocity, vk *= of_velocity;
  }

  /// Becomes the normal with the moments of a mixture in which `other` has this share.
  constexpr void merge(const state_estimate& other, double share) noexcept {
    const double x = other.mean.x - mean.x;
    const double v = other.mean.v - mean.v;
    const double c = other.mean.c - mean.c;
    const double k = other.mean.k - mean.k;
    const auto mix = [&](double& own, double others, double apart) {
      own += share * (others - own + (1 - share) * apart);
    };
    mix(xx, other.xx, x * x), mix(xv, other.xv, x * v), mix(xc, other.xc, x * c);
    mix(xk, other.xk, x * k), mix(vv, other.vv, v * v), mix(vc, other.vc, v * c);
    mix(vk, other.vk, v * k), mix(cc, other.cc, c * c), mix(ck, other.ck, c * k);
    mix(kk, other.kk, k * k);
    mean = {mean.x + share * x, mean.v + share * v, mean.c + share * c, mean.k + share * k};
  }
};

}  // namespace tickarc::detail
