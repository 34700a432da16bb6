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
  detail::validate(ball);
  detail::validate(shape);
  const moving_sphere wide = detail::shape_cast<double>(ball);
  auto body = detail::shape_cast<double>(shape);
  const std::optional<double> fraction = rule.first_contact(wide, body);
  if (!fraction) return std::nullopt;
  const contact hit = detail::describe<decltype(body)>(detail::normalize(wide, body), *fraction);
  return basic_contact<T>{static_cast<T>(hit.fraction), detail::shape_cast<T>(hit.normal),
                          hit.feature};
}

}  // namespace tickarc
