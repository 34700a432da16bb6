#pragma once

#include <rapidcheck.h>

#include <cmath>
#include <cstdint>

// Real-number draws for use inside rc::check. CTest fixes the seed through RC_PARAMS.
namespace tickarc::test {

/// Uniform on [low, high], whatever RapidCheck's size; shrinks towards `low`.
inline double real(double low, double high) {
  constexpr std::int64_t steps = std::int64_t{1} << 52;
  const auto step =
      *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::int64_t>(0, steps + 1));
  return low + (high - low) * (static_cast<double>(step) / static_cast<double>(steps));
}

/// Uniform in the logarithm.
inline double magnitude(double low, double high) {
  return std::exp(real(std::log(low), std::log(high)));
}

/// Uniform on low..high, both included.
inline int integer(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

}  // namespace tickarc::test
