#pragma once

#include <cmath>
#include <cstddef>
#include <numbers>
#include <span>
#include <vector>

#include <tickarc/scene/detail/launcher.hpp>

namespace tickarc::detail {

/// In radians.
struct pitch_range {
  double low;
  double high;
};

struct aim_cell {
  aim_angles middle;
  std::size_t owner;  ///< A number that its parts and corners keep.
};

/// Cuts all aims within some pitches into equal cells, which are quartered at each depth.
class aim_grid {
 public:
  /// Down to cells of 1e-9 radians.
  static constexpr int depth_limit = 27;

  explicit aim_grid(pitch_range pitches)
      : low_(pitches.low),
        rows_(greater(std::ceil((pitches.high - low_) / (2 * first_half)), 1.0)),
        half_{(pitches.high - low_) / (2 * rows_), first_half} {}

  /// Of a cell at the present depth.
  [[nodiscard]] aim_angles half() const noexcept { return half_; }

  /// The cells before any deepen(), each its own owner.
  [[nodiscard]] std::vector<aim_cell> regions() const {
    const auto odd = [](std::size_t n) { return static_cast<double>(2 * n + 1); };
    std::vector<aim_cell> cells(static_cast<std::size_t>(rows_) * regions_round);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i] = {{low_ + odd(i / regions_round) * half_.pitch,
                   odd(i % regions_round) * half_.yaw - std::numbers::pi},
                  i};
    }
    return cells;
  }

  /// A narrow range of pitch is left whole until the cells are as narrow in yaw.
  void deepen() noexcept {
    half_.yaw /= 2;
    halved_pitch_ = half_.pitch > half_.yaw;
    if (halved_pitch_) half_.pitch /= 2;
  }

  /// Of cells from before the last deepen(). Each has as many, and they come in the cells' order.
  [[nodiscard]] std::vector<aim_cell> parts_of(std::span<const aim_cell> cells) const {
    return around(cells, halved_pitch_);
  }

  /// Four for each cell, in order.
  [[nodiscard]] std::vector<aim_cell> corners_of(std::span<const aim_cell> cells) const {
    return around(cells, true);
  }

 private:
  /// Regions are 11.25 degrees wide, so that a low and a high arc seldom share one.
  static constexpr std::size_t regions_round = 32;
  static constexpr double first_half = std::numbers::pi / regions_round;

  [[nodiscard]] std::vector<aim_cell> around(std::span<const aim_cell> cells, bool both) const {
    std::vector<aim_cell> made;
    made.reserve(4 * cells.size());
    for (const auto& [middle, owner] : cells) {
      for (const double yaw : {middle.yaw - half_.yaw, middle.yaw + half_.yaw}) {
        made.push_back({{both ? middle.pitch - half_.pitch : middle.pitch, yaw}, owner});
        if (both) made.push_back({{middle.pitch + half_.pitch, yaw}, owner});
      }
    }
    return made;
  }

  double low_;
  double rows_;
  aim_angles half_;
  bool halved_pitch_ = false;
};

}  // namespace tickarc::detail
