#pragma once

#include <array>
#include <cstddef>
#include <span>

#include <tickarc/core/lane.hpp>
#include <tickarc/numeric/random_bits.hpp>

// A scene is flown a block of projectiles at a time, a frame at a time. Their chains of dependent
// operations then overlap, and a policy's type can end at one call for the whole block.
namespace tickarc::detail {

/// One number for each projectile of a block.
struct alignas(64) block_column {
  // A cache line of padding keeps neighbouring columns out of each other's sets of the L1 cache.
  std::array<double, block_size + 8> values;

  double& operator[](std::size_t i) noexcept { return values[i]; }
  double operator[](std::size_t i) const noexcept { return values[i]; }

  template <lane V>
  [[nodiscard]] V get(std::size_t i) const noexcept {
    return load<V>(&values[i]);
  }
  template <lane V>
  void set(std::size_t i, const V& value) noexcept {
    store(value, &values[i]);
  }
  template <lane V>
  void set_where(const mask_of<V>& lanes, std::size_t i, const V& value) noexcept {
    set(i, select(lanes, value, get<V>(i)));
  }
};

struct vec3_column {
  block_column x;
  block_column y;
  block_column z;

  template <lane V>
  [[nodiscard]] basic_vec3<V> get(std::size_t i) const noexcept {
    return {x.get<V>(i), y.get<V>(i), z.get<V>(i)};
  }
  template <lane V>
  void set(std::size_t i, const basic_vec3<V>& value) noexcept {
    x.set(i, value.x);
    y.set(i, value.y);
    z.set(i, value.z);
  }
  template <lane V>
  void set_where(const mask_of<V>& lanes, std::size_t i, const basic_vec3<V>& value) noexcept {
    x.set_where(lanes, i, value.x);
    y.set_where(lanes, i, value.y);
    z.set_where(lanes, i, value.z);
  }
};

/// Where some of a block's batches start.
template <lane V>
class batch_list {
 public:
  [[nodiscard]] std::span<const std::size_t> all() const noexcept {
    return {starts_.data(), size_};
  }

  /// Becomes those of some batches, which may be its own, that pass. It takes no branch on that.
  template <class Passes>
  void keep(std::span<const std::size_t> batches, const Passes& passes) {
    std::size_t size = 0;
    for (const std::size_t i : batches) {
      starts_[size] = i;
      size += passes(i) ? 1 : 0;
    }
    size_ = size;
  }

  /// Becomes those of the first so many projectiles.
  void cover(std::size_t count) noexcept {
    size_ = (count + lane_count<V> - 1) / lane_count<V>;
    for (std::size_t i = 0; i < size_; ++i) starts_[i] = i * lane_count<V>;
  }

 private:
  std::array<std::size_t, block_size / lane_count<V>> starts_;
  std::size_t size_ = 0;
};

template <lane V>
basic_vec3<V> lesser(const basic_vec3<V>& a, const basic_vec3<V>& b) noexcept {
  return {lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z)};
}
template <lane V>
basic_vec3<V> greater(const basic_vec3<V>& a, const basic_vec3<V>& b) noexcept {
  return {greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z)};
}

}  // namespace tickarc::detail
