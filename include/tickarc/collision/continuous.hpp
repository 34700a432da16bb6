#pragma once

#include <optional>

#include <tickarc/collision/detail/rim_search.hpp>

namespace tickarc {

struct continuous;

namespace detail {

template <>
struct kernel<continuous> {
  template <bool Timed, lane V>
  TICKARC_DETAIL_FLAT static lane_contact<V> run(const local_sweep<V>& s,
                                                 const mask_of<V>& active) noexcept {
    const auto [hit, span] = clip(s, active);
    if (!any(hit)) return {hit, span.enter};
    const mask_of<V> corner = hit && in_corner(s, s.at(span.enter));
    if (!any(corner)) return {hit, span.enter};
    rim_search<V> rim(s, span, corner);
    do {
      rim.template step<Timed>();
    } while (!rim.done());
    return {rim.result().hit || (hit && !corner), rim.result().fraction};
  }
};

}  // namespace detail

/// The default rule: a hit if the sphere touches the shape at any moment of the frame.
/// Touching counts. Starting inside gives 0. Only a clearance within rounding of zero, about 1e-14
/// of the sweep's extent, can get the wrong verdict.
struct continuous {
  static constexpr guarantee promise = guarantee::exact;

  template <detail::solid Shape>
  [[nodiscard]] static std::optional<double> first_contact(const moving_sphere& ball,
                                                           const Shape& shape) noexcept {
    return detail::run_kernel<continuous>(ball, shape);
  }
};

}  // namespace tickarc
