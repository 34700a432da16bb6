#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// Counter-based draws: a block depends on its seed and its index alone, so on no thread's history.
// The loops are of fixed length and free of branches, for the compiler to vectorise.
namespace tickarc::detail {

/// Samples are drawn this many at a time: enough to hide a call, and few enough for the L1 cache.
inline constexpr std::size_t block_size = 256;
/// Eight cones of two draws each, three for the axes, two for the aim, and yaw, pitch and speed.
inline constexpr std::size_t max_dimensions = 24;

/// For each dimension, one uniform 32-bit fraction a sample.
using bit_column = std::array<std::uint32_t, block_size>;
using bit_block = std::array<bit_column, max_dimensions>;

/// SplitMix64's step, and its output function.
inline constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15;
constexpr std::uint64_t mixed(std::uint64_t key) noexcept {
  key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9;
  key = (key ^ (key >> 27)) * 0x94d049bb133111eb;
  return key ^ (key >> 31);
}

constexpr std::uint64_t derive_key(std::uint64_t seed, std::uint64_t index) noexcept {
  return mixed(mixed(seed + golden_step) + index + golden_step);
}

/// A key as a uniform number in (0, 1).
constexpr double to_share(std::uint64_t key) noexcept {
  return (static_cast<double>(key >> 12) + 0.5) * 0x1p-52;
}

/// MurmurHash3's finaliser.
constexpr std::uint32_t avalanche(std::uint32_t x) noexcept {
  x = (x ^ (x >> 16)) * 0x85ebca6b;
  x = (x ^ (x >> 13)) * 0xc2b2ae35;
  return x ^ (x >> 16);
}

inline void fill_random(bit_column& bits, std::uint64_t key) noexcept {
  const auto low = static_cast<std::uint32_t>(key);
  const auto high = static_cast<std::uint32_t>(key >> 32);
  for (std::uint32_t i = 0; i < block_size; ++i) bits[i] = avalanche(low + i);
  for (std::uint32_t& draw : bits) draw = avalanche(draw ^ high);
}

}  // namespace tickarc::detail
