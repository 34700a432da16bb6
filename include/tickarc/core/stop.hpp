#pragma once

#include <atomic>
#include <utility>

// Lets a front end abandon long work from another thread. The flag belongs to the working thread,
// so no estimator needs an argument for it; parallel_for() hands it on to its own threads.
namespace tickarc::detail {

/// Not a std::exception, so that no handler of bad input takes it.
struct stopped {};

/// While one lives, this thread's long loops throw `stopped` soon after the flag is set.
class stop_scope {
 public:
  /// Null is a flag that is never set.
  explicit stop_scope(const std::atomic<bool>* flag) noexcept
      : outer_(std::exchange(current(), flag)) {}
  stop_scope(const stop_scope&) = delete;
  stop_scope& operator=(const stop_scope&) = delete;
  ~stop_scope() { current() = outer_; }

  [[nodiscard]] static const std::atomic<bool>* flag() noexcept { return current(); }

 private:
  static const std::atomic<bool>*& current() noexcept {
    thread_local const std::atomic<bool>* own = nullptr;
    return own;
  }

  const std::atomic<bool>* outer_;
};

inline void throw_if_stopped() {
  const std::atomic<bool>* const flag = stop_scope::flag();
  if (flag != nullptr && flag->load(std::memory_order_relaxed)) throw stopped{};
}

}  // namespace tickarc::detail
