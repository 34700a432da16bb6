#pragma once

#include <string_view>

#include <tickarc/recurrence/motion.hpp>

namespace tickarc {

/// How a body's displacement d changes from one frame to the next.
enum class law_kind {
  at_rest,     ///< d = 0
  constant,    ///< d' = d
  arithmetic,  ///< d' = d + c
  geometric,   ///< d' = k d
  affine,      ///< d' = k d + c
  ambiguous,   ///< The frames so far fit several of these.
  just_reset,  ///< The newest frame broke the law, or is the first.
};

/// "at rest", "constant" and so on.
constexpr std::string_view name(law_kind kind) noexcept {
  switch (kind) {
    case law_kind::at_rest:
      return "at rest";
    case law_kind::constant:
      return "constant";
    case law_kind::arithmetic:
      return "arithmetic";
    case law_kind::geometric:
      return "geometric";
    case law_kind::affine:
      return "affine";
    case law_kind::ambiguous:
      return "ambiguous";
    case law_kind::just_reset:
      break;
  }
  return "just reset";
}

namespace detail {

constexpr unsigned bit_of(law_kind kind) noexcept { return 1U << static_cast<unsigned>(kind); }

constexpr law_kind kind_of(double retention, double acceleration) noexcept {
  if (retention == 1) return acceleration == 0 ? law_kind::constant : law_kind::arithmetic;
  return acceleration == 0 ? law_kind::geometric : law_kind::affine;
}

}  // namespace detail

/// The law that a tracker sees on one axis.
struct law_fit {
  law_kind kind = law_kind::just_reset;
  /// The constants and the present state, ready for the solvers. Positions cannot reveal a step
  /// order, so unless the law was given, the move comes first and the velocity is the next move.
  tickarc::motion motion{};
  /// The largest distance between a sample and the law. With noise, its standard deviation.
  double residual = 0;
  /// How many of the latest samples the law was fitted to.
  int samples = 0;
  /// Bit n is set if the samples allow the n-th law_kind; see allows().
  unsigned candidates = 0;

  /// Whether this is the law, or one of those that an ambiguous fit cannot tell apart.
  [[nodiscard]] constexpr bool allows(law_kind candidate) const noexcept {
    return (candidates & detail::bit_of(candidate)) != 0;
  }
};

}  // namespace tickarc
