#pragma once

#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <limits>

#include <tickarc/core/vec3.hpp>

// FLAT inlines all that a function calls, so that its values stay in registers. A KERNEL is flat,
// and is compiled once instead of into each caller.
#if __has_cpp_attribute(gnu::flatten)
#define TICKARC_DETAIL_FLAT [[gnu::flatten]]
#define TICKARC_DETAIL_KERNEL [[gnu::flatten, gnu::noinline]]
#else
#define TICKARC_DETAIL_FLAT
#define TICKARC_DETAIL_KERNEL
#endif

// Clang flattens only the calls that a function makes itself. This marks the deeper, large ones.
#ifdef __clang__
#define TICKARC_DETAIL_INLINE [[gnu::always_inline, gnu::flatten]]
#else
#define TICKARC_DETAIL_INLINE
#endif

// A kernel is written once over a lane type V and runs on float, double or an xsimd batch of
// either. It branches with select(), any() and all(), and combines masks with &&, || and !.
namespace tickarc {
namespace detail {

/// Specialised for scalars here, and for batches in core/simd.hpp.
template <class V>
struct lane_traits {};

template <std::floating_point T>
struct lane_traits<T> {
  using scalar = T;
  using mask = bool;
  template <class U>
  using rebind = U;
  static constexpr std::size_t size = 1;
  static constexpr T load(const T* from) noexcept { return *from; }
  static constexpr void store(T value, T* to) noexcept { *to = value; }
  static constexpr T lesser(T a, T b) noexcept { return b < a ? b : a; }
  static constexpr T greater(T a, T b) noexcept { return a < b ? b : a; }
};

}  // namespace detail

/// The arithmetic type of a kernel: float, double, or an xsimd batch of either.
template <class V>
concept lane = requires { typename detail::lane_traits<V>::scalar; };

namespace detail {

template <lane V>
using scalar_of = typename lane_traits<V>::scalar;
template <lane V>
using mask_of = typename lane_traits<V>::mask;
template <lane V>
inline constexpr std::size_t lane_count = lane_traits<V>::size;

// Batches find xsimd's overloads of these by argument-dependent lookup.
using std::abs;
using std::asin;
using std::copysign;
using std::cos;
using std::exp;
using std::log;
using std::sin;
using std::sqrt;

template <std::floating_point T>
constexpr T select(bool condition, T if_true, T if_false) noexcept {
  return condition ? if_true : if_false;
}
constexpr bool any(bool condition) noexcept { return condition; }
constexpr bool all(bool condition) noexcept { return condition; }

/// `!mask`, for hot loops: xsimd 8 takes several instructions over `!`, and one over `~`.
template <class Mask>
constexpr Mask negated(const Mask& mask) noexcept {
  if constexpr (std::same_as<Mask, bool>) {
    return !mask;
  } else {
    return ~mask;
  }
}

/// A mask that is `value` in every lane.
template <lane V>
constexpr mask_of<V> every_lane(bool value) noexcept {
  return mask_of<V>(value);
}

/// `value` in every lane.
template <lane V, class T>
constexpr V splat(T value) noexcept {
  return V(static_cast<scalar_of<V>>(value));
}
// By reference: in WebAssembly a copy goes through memory, and stalls the loads.
template <lane V, class T>
constexpr basic_vec3<V> splat(const basic_vec3<T>& value) noexcept {
  return {splat<V>(value.x), splat<V>(value.y), splat<V>(value.z)};
}

template <lane V>
constexpr V load(const scalar_of<V>* from) noexcept {
  return lane_traits<V>::load(from);
}
template <lane V>
constexpr void store(const V& value, scalar_of<V>* to) noexcept {
  lane_traits<V>::store(value, to);
}

template <lane V>
inline std::array<scalar_of<V>, lane_count<V>> lanes_of(const V& value) noexcept {
  std::array<scalar_of<V>, lane_count<V>> values{};
  store(value, values.data());
  return values;
}

// Not named min and max, which <windows.h> defines as macros. With a NaN, either may come back.
template <lane V>
constexpr V lesser(const V& a, const V& b) noexcept {
  return lane_traits<V>::lesser(a, b);
}
template <lane V>
constexpr V greater(const V& a, const V& b) noexcept {
  return lane_traits<V>::greater(a, b);
}
template <lane V>
constexpr V clamped(const V& value, const V& low, const V& high) noexcept {
  return lesser(greater(value, low), high);
}

template <lane V>
inline constexpr scalar_of<V> epsilon = std::numeric_limits<scalar_of<V>>::epsilon();

/// Makes a divisor of a value that is not negative, and changes no value of ordinary size.
template <lane V>
inline V nonzero(const V& value) noexcept {
  return value + V((std::numeric_limits<scalar_of<V>>::min)());
}

// Unlike && and ||, these do not branch. Near a target, each test alone is a coin toss.
template <class Mask>
inline Mask both(const Mask& a, const Mask& b) noexcept {
  return static_cast<Mask>(a & b);
}
template <class Mask>
inline Mask either(const Mask& a, const Mask& b) noexcept {
  return static_cast<Mask>(a | b);
}

/// A policy that declares `static constexpr bool vectorized = true` is called with whole batches.
/// Any other is called with one scalar at a time.
template <class Policy>
concept vectorized = Policy::vectorized;

}  // namespace detail
}  // namespace tickarc
