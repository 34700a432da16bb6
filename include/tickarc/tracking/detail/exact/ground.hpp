#pragma once

#include <algorithm>
#include <cmath>

#include <tickarc/recurrence/detail/frame.hpp>

namespace tickarc::detail {

/// Whether gravity acts along an axis, and the level at which the body mostly rests on it.
class ground_sense {
 public:
  /// Takes a frame in which the speed changed by as much as in the one before.
  void accelerate(double change) noexcept {
    constexpr double keep = 0.998;
    balance_ = keep * balance_ + sign_of(change);
    frames_ = keep * frames_ + 1;
  }

  /// Takes a frame of rest. A level holds until the body has rested for longer elsewhere.
  void rest(double position, double same) noexcept {
    constexpr int most_support = 64;
    if (support_ == 0) level_ = position;
    support_ =
        std::abs(position - level_) <= same ? (std::min)(support_ + 1, most_support) : support_ - 1;
  }

  /// The sign that nine accelerations in ten have had, or 0.
  [[nodiscard]] double down() const noexcept {
    return frames_ > 4 && std::abs(balance_) > 0.8 * frames_ ? sign_of(balance_) : 0;
  }

  [[nodiscard]] bool holds(double position, double same) const noexcept {
    return support_ > 0 && std::abs(position - level_) <= same && down() != 0;
  }

  /// The way from a position back to the level, if the body rested there for a while; or 0.
  [[nodiscard]] double way_back(double position) const noexcept {
    return support_ > 4 ? sign_of(level_ - position) : 0;
  }

 private:
  double balance_ = 0;
  double frames_ = 0;
  double level_ = 0;
  int support_ = 0;
};

}  // namespace tickarc::detail
