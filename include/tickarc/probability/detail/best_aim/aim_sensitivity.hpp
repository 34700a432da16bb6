#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <numbers>
#include <vector>

#include <tickarc/scene/detail/prepared_scene.hpp>

namespace tickarc::detail {

/// How far a projectile strays by each frame, for each radian that the aim turns.
class aim_sensitivity {
 public:
  /// Flies pairs of neighbouring aims all round the sphere, and keeps the widest gap.
  template <lane V>
  explicit aim_sensitivity(const prepared_scene<V>& scene) {
    constexpr std::size_t pitches = 9;
    constexpr std::size_t count = 3 * pitches * 4;
    constexpr double turn = 1e-2;  // Wide enough that a flight's rounding to a grid does not show.
    const auto block = std::make_unique<projectile_block<V>>();
    for (std::size_t i = 0; i < count; i += 3) {
      const std::size_t quarter = i / 3 / pitches;
      const double share = static_cast<double>(i / 3 % pitches) / (pitches - 1);
      const aim_angles aim{std::numbers::pi * (share - 0.5),
                           std::numbers::pi / 2 * static_cast<double>(quarter)};
      block->velocity.set(i, scene.spreads.velocity({}, aim));
      // Not past the vertical, where a planar flight's wind turns round and the gap has no bound.
      const double pitch = aim.pitch + (share < 1 ? turn : -turn);
      block->velocity.set(i + 1, scene.spreads.velocity({}, {pitch, aim.yaw}));
      block->velocity.set(i + 2, scene.spreads.velocity({}, {aim.pitch, aim.yaw + turn}));
    }
    block->start(scene.muzzle, count);
    scene.fly(*block, [&] {
      double widest = by_frame_.back();
      late_step_ = largest;
      for (std::size_t i = 0; i < count; ++i) {
        const vec3 place = block->to().template get<double>(i);
        widest =
            greater(widest, length(place - block->to().template get<double>(i - i % 3)) / turn);
        late_step_ = lesser(late_step_, length(place - block->from().template get<double>(i)));
      }
      if (block->frame == 1) least_step_ = late_step_;
      by_frame_.push_back(widest);
      const bool may_speed_up = !scene.law && block->bounds.to.high.z >= scene.landing;
      return block->frame < scene.last_frame && (block->frame < measured_frames || may_speed_up);
    });
  }

  /// Only the flight within `range` of the muzzle matters, which for a hitscan shot is a small part
  /// of its one frame.
  [[nodiscard]] double at(int frame, double range) const noexcept {
    if (frame == 1 && range < least_step_) return by_frame_[1] * range / least_step_;
    const int beyond = frame + 1 - static_cast<int>(by_frame_.size());
    if (beyond <= 0) return by_frame_[static_cast<std::size_t>(frame)];
    return by_frame_.back() + beyond * (by_frame_.back() - by_frame_.end()[-2]);
  }

  /// The least that a projectile moves in the last frame that was measured.
  [[nodiscard]] double late_step() const noexcept { return late_step_; }

 private:
  /// After these the gap is taken to widen steadily, which drag can only slow. A flight of
  /// no known law is measured for as long as any is aloft.
  static constexpr int measured_frames = 256;

  std::vector<double> by_frame_{0.0};
  double least_step_ = largest;
  double late_step_ = largest;
};

}  // namespace tickarc::detail
