#pragma once

#include <compare>
#include <numbers>

namespace tickarc {

/// An angle. Make one with degrees(), radians() or the literal `3_deg`.
class angle {
 public:
  constexpr angle() = default;

  [[nodiscard]] constexpr double degrees() const noexcept { return degrees_; }
  [[nodiscard]] constexpr double radians() const noexcept {
    return degrees_ * (std::numbers::pi / 180);
  }

  friend constexpr angle degrees(double value) noexcept;
  friend constexpr auto operator<=>(angle, angle) = default;
  friend constexpr angle operator-(angle a) noexcept { return angle(-a.degrees_); }
  friend constexpr angle operator+(angle a, angle b) noexcept {
    return angle(a.degrees_ + b.degrees_);
  }
  friend constexpr angle operator-(angle a, angle b) noexcept { return a + -b; }
  friend constexpr angle operator*(angle a, double scale) noexcept {
    return angle(a.degrees_ * scale);
  }
  friend constexpr angle operator*(double scale, angle a) noexcept { return a * scale; }
  friend constexpr angle operator/(angle a, double divisor) noexcept {
    return angle(a.degrees_ / divisor);
  }

  friend constexpr double operator/(angle a, angle b) noexcept { return a.degrees_ / b.degrees_; }
  constexpr angle& operator+=(angle other) noexcept { return *this = *this + other; }
  constexpr angle& operator-=(angle other) noexcept { return *this = *this - other; }

 private:
  constexpr explicit angle(double value) noexcept : degrees_(value) {}

  // Degrees are what people and game files write, so they are what comes back unrounded.
  double degrees_ = 0;
};

constexpr angle degrees(double value) noexcept { return angle(value); }
constexpr angle radians(double value) noexcept { return degrees(value * (180 / std::numbers::pi)); }

inline namespace literals {

constexpr angle operator""_deg(long double value) noexcept {
  return degrees(static_cast<double>(value));
}
constexpr angle operator""_deg(unsigned long long value) noexcept {
  return degrees(static_cast<double>(value));
}

}  // namespace literals
}  // namespace tickarc
