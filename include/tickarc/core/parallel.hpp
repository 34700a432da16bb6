#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

#include <tickarc/core/check.hpp>
#include <tickarc/core/stop.hpp>

namespace tickarc {
namespace detail {

inline constexpr unsigned thread_limit = 1024;

/// 0 stands for one per core.
inline unsigned thread_count(unsigned threads) noexcept {
  return threads == 0 ? std::thread::hardware_concurrency() : threads;
}

}  // namespace detail

/// Calls `work(i)` once for each i below `count`, on `threads` threads (0: one per core, at most
/// 1,024), in no set order. An exception from `work` stops the rest and is rethrown here.
template <class Work>
void parallel_for(std::size_t count, unsigned threads, const Work& work) {
  detail::require_between("threads", threads, 0, detail::thread_limit);
  threads = detail::thread_count(threads);

  std::atomic<std::size_t> next{0};
  const auto drain = [&, flag = detail::stop_scope::flag()] {
    const detail::stop_scope scope(flag);
    try {
      for (std::size_t i = next++; i < count; i = next++) {
        detail::throw_if_stopped();
        work(i);
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < (std::min<std::size_t>)(threads, count); ++i) {
    others.push_back(std::async(std::launch::async, drain));
  }
  drain();
  for (auto& other : others) other.get();
}

}  // namespace tickarc
