#pragma once

#include <optional>

#include <tickarc/collision/approximations.hpp>
#include <tickarc/collision/contact.hpp>
#include <tickarc/collision/continuous.hpp>

namespace tickarc {

/// First contact within one frame, or nothing. With the default rule, touching counts and starting
/// inside gives fraction 0. For a shape that moves too, subtract its motion from `ball.to`.
/// Float arguments are widened, and the result rounded once.
/// Throws std::invalid_argument for a value that is not finite or a size that is negative.
template <class T, detail::solid Shape, intersector<Shape> Rule = continuous>
[[nodiscard]] inline std::optional<basic_contact<T>> sweep(const basic_moving_sphere<T>& ball,
                                                           const Shape& shape,
                                                           const Rule& rule = {}) {
  const moving_sphere wide = detail::shape_cast<double>(ball);
  auto body = detail::shape_cast<double>(shape);
  auto s = detail::localize(wide, body);
  // One test passes all usual input: a NaN or an infinity anywhere makes the extent immoderate.
  const double least = detail::lesser(detail::lesser(wide.radius, s.height),
                                      s.radius + detail::as_rounded(body).rounding);
  if (!(detail::moderate(detail::extent(s)) && least >= 0)) [[unlikely]] {
    detail::validate(ball);
    detail::validate(shape);
    s = detail::rescaled(wide, body);
  }
  double fraction = 0;
  if constexpr (detail::has_kernel<Rule>) {
    const auto found = detail::kernel<Rule>::template run<true>(s, true);
    if (!found.hit) return std::nullopt;
    fraction = found.fraction;
  } else {
    const std::optional<double> found = rule.first_contact(wide, body);
    if (!found) return std::nullopt;
    fraction = *found;
  }
  const contact hit = detail::describe<decltype(body)>(s, fraction);
  return basic_contact<T>{static_cast<T>(hit.fraction), detail::shape_cast<T>(hit.normal),
                          hit.feature};
}

}  // namespace tickarc
