#pragma once

#include <tickarc/core/lane.hpp>

#ifdef TICKARC_HAS_XSIMD
#include <xsimd/xsimd.hpp>
#endif

namespace tickarc {

#if defined(TICKARC_HAS_XSIMD) && !defined(XSIMD_NO_SUPPORTED_ARCHITECTURE)

namespace detail {

template <std::floating_point T, class Architecture>
struct lane_traits<xsimd::batch<T, Architecture>> {
  using batch = xsimd::batch<T, Architecture>;
  using scalar = T;
  template <class U>
  using rebind = xsimd::batch<U, Architecture>;
  using mask = xsimd::batch_bool<T, Architecture>;
  static constexpr std::size_t size = batch::size;
  static batch load(const T* from) noexcept { return batch::load_unaligned(from); }
  static void store(const batch& value, T* to) noexcept { value.store_unaligned(to); }
  static batch lesser(const batch& a, const batch& b) noexcept { return (xsimd::min)(a, b); }
  static batch greater(const batch& a, const batch& b) noexcept { return (xsimd::max)(a, b); }
};

}  // namespace detail

/// The widest lane of T that the compiler's flags allow; T itself without xsimd.
template <std::floating_point T>
using native_lane = xsimd::batch<T>;

#else

template <std::floating_point T>
using native_lane = T;

#endif

}  // namespace tickarc
