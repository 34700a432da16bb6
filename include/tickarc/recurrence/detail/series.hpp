#pragma once

#include <bit>
#include <limits>

#include <tickarc/recurrence/detail/frame.hpp>

namespace tickarc::detail {

/// The sums behind n frames of v' = k v + c. They are built by doubling n, which never divides by
/// 1 - k, and so is as accurate at and near k = 1 as anywhere else.
template <class T>
struct geometric_series {
  T power = 1;        ///< k^n
  T sum = 0;          ///< G(n) = 1 + k + ... + k^(n-1)
  T sum_of_sums = 0;  ///< H(n) = G(0) + ... + G(n-1)

  constexpr geometric_series() noexcept = default;
  constexpr geometric_series(T k, int n) noexcept {
    const auto bits = static_cast<unsigned>(n);
    T count = 0;
    for (unsigned bit = std::bit_floor(bits); bit != 0; bit >>= 1U) {
      sum_of_sums = sum_of_sums * (1 + power) + count * sum;
      sum *= 1 + power;
      power *= power;
      count *= 2;
      if ((bits & bit) != 0) {
        extend(k);
        ++count;
      }
      // Squaring doubles the error of a power near 1 each time; this identity does not.
      if (k > 0 && 2 * power > 1) power = 1 + (k - 1) * sum;
    }
  }

  /// From n to n + 1.
  constexpr void extend(T k) noexcept {
    sum_of_sums += sum;
    sum += power;
    power *= k;
  }
};

/// n frames of an affine step at once.
template <class T>
struct leap {
  T velocity = 0;
  T travel = 0;
  /// The factor by which an error in the first velocity has grown.
  T gain = 1;

  constexpr leap(const affine_step<T>& step, T start, int n) noexcept {
    const geometric_series<T> series(step.k, n);
    const auto count = static_cast<T>(n);
    T velocities = 0;
    if (absolute(step.k) > 1) {
      // One growing term instead of two, which could cancel.
      const T change = (step.k - 1) * start + step.c;
      velocity = start + change * series.sum;
      velocities = count * start + change * series.sum_of_sums;
    } else {
      velocity = start * series.power + step.c * series.sum;
      velocities = start * series.sum + step.c * series.sum_of_sums;
      // Drag alone never stops a body, and underflow must not pretend that it does.
      constexpr T least = (std::numeric_limits<T>::min)();
      if (step.c == 0 && step.k != 0 && absolute(velocity) < least) {
        velocity = sign_of(start) * least;
      }
    }
    travel = step.p * velocities + step.q * count;
    gain = absolute(series.power);
  }
};

/// The least n in (low, high] at which `holds`, which once true stays true; else `high`.
template <class Predicate>
constexpr int first_true(int low, int high, Predicate holds) {
  const int last = high;
  for (long long stride = 1; stride < high - low; stride *= 2) {
    const int probe = low + static_cast<int>(stride);
    (holds(probe) ? high : low) = probe;
  }
  // What has not held so far mostly never does, and one probe shows that.
  if (high == last && high - low > 1) (holds(last - 1) ? high : low) = last - 1;
  while (high - low > 1) {
    const int probe = low + (high - low) / 2;
    (holds(probe) ? high : low) = probe;
  }
  return high;
}

/// A velocity is monotone, so it meets each branch of the frame once. More runs than this are
/// rounding noise around a velocity that has settled exactly on a limit.
inline constexpr int most_runs = 32;

}  // namespace tickarc::detail
