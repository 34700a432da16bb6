#pragma once

#include <cmath>
#include <type_traits>

namespace tickarc {

/// A point or a displacement: x is to the right, y is downrange, z is up.
template <class T>
struct basic_vec3 {
  T x{};
  T y{};
  T z{};

  friend constexpr basic_vec3 operator+(const basic_vec3& a, const basic_vec3& b) noexcept {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
  }
  friend constexpr basic_vec3 operator-(const basic_vec3& a, const basic_vec3& b) noexcept {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
  }
  friend constexpr basic_vec3 operator-(const basic_vec3& a) noexcept { return {-a.x, -a.y, -a.z}; }
  friend constexpr basic_vec3 operator*(const basic_vec3& a, const T& scale) noexcept {
    return {a.x * scale, a.y * scale, a.z * scale};
  }
  friend constexpr basic_vec3 operator*(const T& scale, const basic_vec3& a) noexcept {
    return a * scale;
  }
  friend constexpr basic_vec3 operator/(const basic_vec3& a, const T& divisor) noexcept {
    return {a.x / divisor, a.y / divisor, a.z / divisor};
  }
  constexpr basic_vec3& operator+=(const basic_vec3& other) noexcept {
    return *this = *this + other;
  }
  constexpr basic_vec3& operator-=(const basic_vec3& other) noexcept {
    return *this = *this - other;
  }
  friend constexpr bool operator==(const basic_vec3& a, const basic_vec3& b) noexcept
    requires std::is_arithmetic_v<T>
  {
    return a.x == b.x && a.y == b.y && a.z == b.z;
  }
};

using vec3 = basic_vec3<double>;

template <class T>
constexpr T dot(const basic_vec3<T>& a, const basic_vec3<T>& b) noexcept {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class T>
T length(const basic_vec3<T>& a) noexcept {
  using std::sqrt;
  return sqrt(dot(a, a));
}

namespace detail {

template <class T>
constexpr basic_vec3<T> cross(const basic_vec3<T>& a, const basic_vec3<T>& b) noexcept {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

}  // namespace detail
}  // namespace tickarc
