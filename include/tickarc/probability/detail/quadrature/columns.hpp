#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>

#include <tickarc/core/simd.hpp>
#include <tickarc/numeric/integral.hpp>

// Runs a kernel that is written for one SIMD batch over whole columns of numbers.
namespace tickarc::detail {

/// Replaces each value in a column by a function of it.
using column_map = std::function<void(column&)>;

/// The batch that starts at a place. Past the column's end it holds copies of the last value.
template <lane V>
V batch_at(const column& values, std::size_t first) noexcept {
  if (first + lane_count<V> <= values.size()) return load<V>(&values[first]);
  std::array<double, lane_count<V>> lanes{};
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    lanes[i] = values[(std::min)(first + i, values.size() - 1)];
  }
  return load<V>(lanes.data());
}

template <lane V, class F>
TICKARC_DETAIL_FLAT void map_batches(column& values, const F& f) {
  const std::size_t size = values.size();
  while (values.size() % lane_count<V> != 0) values.push_back(values.back());
  for (std::size_t i = 0; i < size; i += lane_count<V>) store(f(load<V>(&values[i])), &values[i]);
  values.resize(size);
}

template <lane V, class F>
column_map map_columns(const F& f) {
  return [f](column& values) { map_batches<V>(values, f); };
}

}  // namespace tickarc::detail
