#pragma once

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include <tickarc/collision/detail/local_sweep.hpp>

// The verdict in integers, with no rounding at all. The grown body is the union of a wide cylinder,
// a tall one and a torus at each rim, and a line is inside each where a polynomial is not positive.
namespace tickarc::detail::exact {

using integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

/// The highest power comes first.
using polynomial = std::vector<integer>;

/// The denominator is positive.
struct ratio {
  integer over;
  integer under;
};

inline int sign_at(const polynomial& p, const ratio& t) {
  integer value = 0;
  integer power = 1;
  for (const integer& coefficient : p) {
    value = value * t.over + coefficient * power;
    power *= t.under;
  }
  return value.sign();
}

inline polynomial trimmed(polynomial p) {
  while (!p.empty() && p.front() == 0) p.erase(p.begin());
  return p;
}

/// A positive multiple of minus the remainder of a / b.
inline polynomial next_in_chain(polynomial a, const polynomial& b) {
  while (a.size() >= b.size()) {
    const integer lead = a.front() * b.front().sign();
    for (integer& coefficient : a) coefficient *= abs(b.front());
    for (std::size_t i = 0; i < b.size(); ++i) a[i] -= lead * b[i];
    a = trimmed(std::move(a));
  }
  for (integer& coefficient : a) coefficient = -coefficient;
  return a;
}

/// Whether p <= 0 anywhere in [low, high]. Sturm's theorem counts the roots between the ends,
/// double ones included.
inline bool dips(const polynomial& p, const ratio& low = {0, 1}, const ratio& high = {1, 1}) {
  if (sign_at(p, low) <= 0 || sign_at(p, high) <= 0) return true;
  polynomial previous = trimmed(p);
  polynomial current(previous.begin(), previous.end() - 1);
  for (std::size_t i = 0; i < current.size(); ++i) current[i] *= current.size() - i;
  int roots = 0;
  int at_low = 1;
  int at_high = 1;
  const auto changes = [&](int& sign, const ratio& t) {
    if (sign_at(current, t) != -sign) return 0;
    sign = -sign;
    return 1;
  };
  while (!current.empty()) {
    roots += changes(at_low, low) - changes(at_high, high);
    previous = next_in_chain(std::move(previous), current);
    std::swap(previous, current);
  }
  return roots > 0;
}

inline bool meets_cylinder(const local_sweep<integer>& s, const integer& radius,
                           const integer& bottom, const integer& top) {
  // The verdict is the same in reverse, so let the segment rise.
  const bool rises = s.from.z <= s.to.z;
  const basic_vec3<integer>& low = rises ? s.from : s.to;
  const basic_vec3<integer>& high = rises ? s.to : s.from;
  if (high.z < bottom || low.z > top) return false;
  const basic_vec3<integer> step = high - low;
  return dips({flat_dot(step, step), 2 * flat_dot(low, step), flat_dot(low, low) - radius * radius},
              low.z < bottom ? ratio{bottom - low.z, step.z} : ratio{0, 1},
              high.z > top ? ratio{top - low.z, step.z} : ratio{1, 1});
}

/// (rho - R)^2 + z^2 <= r^2 is sum <= 2 R rho, where sum = rho^2 + z^2 + R^2 - r^2.
inline bool meets_torus(const local_sweep<integer>& s, const integer& height) {
  // A torus of no thickness adds nothing to the cylinders, and the quartic is the costly part.
  if (s.reach == 0 || !meets_cylinder(s, s.radius + s.reach, height - s.reach, height + s.reach)) {
    return false;
  }
  const basic_vec3<integer> p{s.from.x, s.from.y, s.from.z - height};
  const basic_vec3<integer> step = s.step();
  const integer a = dot(step, step);
  const integer b = 2 * dot(p, step);
  const integer c = dot(p, p) + s.radius * s.radius - s.reach * s.reach;
  const integer k = 4 * s.radius * s.radius;
  return dips({a, b, c}) || dips({a * a, 2 * a * b, b * b + 2 * a * c - k * flat_dot(step, step),
                                  2 * (b * c - k * flat_dot(p, step)), c * c - k * flat_dot(p, p)});
}

inline bool touches(const local_sweep<integer>& s) {
  return meets_cylinder(s, s.radius + s.reach, 0, s.height) ||
         meets_cylinder(s, s.radius, -s.reach, s.height + s.reach) || meets_torus(s, s.height) ||
         meets_torus(s, 0);
}

template <class Shape>
bool touches(const moving_sphere& ball, const Shape& shape) {
  // Every double is a whole multiple of the last place of the least of them.
  constexpr int digits = std::numeric_limits<double>::digits;
  int least = std::numeric_limits<double>::max_exponent;
  const auto note = [&](double length) {
    if (length != 0) least = (std::min)(least, std::ilogb(length));
    return length;
  };
  map_lengths(ball, note);
  map_lengths(shape, note);
  const auto whole = [&](double length) -> integer {
    if (length == 0) return 0;
    const int exponent = std::ilogb(length);
    const auto significand = static_cast<std::int64_t>(std::ldexp(length, digits - 1 - exponent));
    return integer(significand) * (integer(1) << (exponent - least));
  };
  return touches(localize(map_lengths(ball, whole), map_lengths(shape, whole)));
}

}  // namespace tickarc::detail::exact
