#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <tickarc/numeric/random_bits.hpp>

namespace tickarc::detail {

/// A sum for each of a few keys. A sampler adds to it once for every sample, and a table with open
/// addressing takes a fraction of std::unordered_map's time for that.
class keyed_sums {
 public:
  struct entry {
    std::int64_t key = -1;
    double sum = 0;
  };

  /// The key must not be negative.
  void add(std::int64_t key, double amount) {
    entry& slot = find(key);
    slot.sum += amount;
    if (slot.key == key) return;
    slot.key = key;
    if (++used_ * sparseness > slots_.size()) grow();
  }

  void add(const keyed_sums& other, double factor) {
    for (const entry& one : other.slots_) {
      if (one.key >= 0) add(one.key, one.sum * factor);
    }
  }

  /// By ascending key.
  [[nodiscard]] std::vector<entry> entries() const {
    std::vector<entry> all = slots_;
    std::erase_if(all, [](const entry& one) { return one.key < 0; });
    std::ranges::sort(all, {}, &entry::key);
    return all;
  }

 private:
  /// At most one slot in this many is used, since each collision is a mispredicted branch.
  static constexpr std::size_t sparseness = 4;

  entry& find(std::int64_t key) noexcept {
    // Fibonacci hashing: the leading bits of the product with 2^64 over the golden ratio.
    auto i = static_cast<std::size_t>((static_cast<std::uint64_t>(key) * golden_step) >> shift_);
    while (slots_[i].key != key && slots_[i].key >= 0) i = (i + 1) & (slots_.size() - 1);
    return slots_[i];
  }

  void grow() {
    const auto old = std::exchange(slots_, std::vector<entry>(2 * slots_.size()));
    --shift_;
    for (const entry& one : old) {
      if (one.key >= 0) find(one.key) = one;
    }
  }

  std::vector<entry> slots_ = std::vector<entry>(64);
  int shift_ = 64 - std::countr_zero(slots_.size());
  std::size_t used_ = 0;
};

}  // namespace tickarc::detail
