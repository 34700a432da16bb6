#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/best_aim/find_aims.hpp>

// Climbs one hill of a function of the aim that is noisy, and may have plateaus and cliffs.
namespace tickarc::detail {

/// The value at each of some aims. The same aim must always give the same value.
using aim_function = std::function<std::vector<double>(std::span<const aim_angles>)>;

class aim_climber {
 public:
  aim_climber(aim_angles start, double scale, pitch_range pitches)
      : at_(start), axes_{{{scale}, {scale}}}, pitches_(pitches) {}

  [[nodiscard]] aim_angles aim() const noexcept { return at_; }
  [[nodiscard]] double value() const noexcept { return value_; }

  /// Whether another is on the top of the same hill.
  [[nodiscard]] bool covers(aim_angles other) const noexcept {
    const double rise = other.pitch - at_.pitch;
    const double turn = std::remainder(other.yaw - at_.yaw - rise * shear_, 2 * std::numbers::pi);
    return std::abs(turn) <= axes_[0].step && std::abs(rise) <= axes_[1].step;
  }

  void evaluate(const aim_function& f) { value_ = f(std::span(&at_, 1)).front(); }

  /// Goes to the middle of what is within `slack` of the present value, along each axis in turn,
  /// and takes the steps from its width.
  void center(const aim_function& f, double slack) {
    evaluate(f);
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const auto along = [&](double steps) {
        return axis == 0 ? offset(steps, 0) : offset(0, steps);
      };
      const auto edge = [&](double side) {
        double room = widest_step / axes_[axis].step;
        if (axis == 1) {
          room = lesser(room, std::abs((side > 0 ? pitches_.high : pitches_.low) - at_.pitch) /
                                  axes_[1].step);
        }
        return side * extent(room, [&](double steps) {
                 return f(std::array{along(side * steps)}).front() >= value_ - slack;
               });
      };
      const double low = edge(-1);
      const double high = edge(1);
      const aim_angles middle = along((low + high) / 2);
      if (const double there = f(std::array{middle}).front(); there >= value_ - slack / 4) {
        at_ = middle;
        value_ = there;
      }
      axes_[axis].step = clamped(axes_[axis].step * (high - low) / 3, least_step, widest_step);
    }
  }

  /// Fits a quadratic to a stencil of 3 by 3 aims and moves to its top, until nothing is left to
  /// gain but `noise`. The stencil adapts to where the value falls by a few times the noise.
  void climb(const aim_function& f, double noise) {
    // Far more rounds than a smooth hill takes; they are for creeping along a cliff.
    for (int round = 0; round < 40; ++round) {
      for (stencil_axis& axis : axes_) axis.rescale(noise);
      std::array<aim_angles, 9> aims;
      for (std::size_t i = 0; i < aims.size(); ++i) {
        const std::size_t row = i / 3;
        aims[i] = offset(static_cast<double>(i % 3) - 1, static_cast<double>(row) - 1);
      }
      const std::vector<double> values = f(aims);
      const auto best = static_cast<std::size_t>(std::ranges::max_element(values) - values.begin());
      const auto [top, shear] = fit(values, noise);
      const double at_top = f(std::array{top}).front();
      value_ = values[4];
      if (at_top >= greater(values[best] - noise, value_ - noise / 4)) {
        at_ = top;
        value_ = at_top;
      } else if (values[best] > value_ + noise / 4) {
        at_ = aims[best];
        value_ = values[best];
      }
      shear_ = shear;
      const bool gained = value_ > values[4] + noise;
      for (stencil_axis& axis : axes_) axis.travelling = gained;
      if (!gained && axes_[0].settled(noise) && axes_[1].settled(noise)) return;
    }
  }

 private:
  static constexpr double least_step = 1e-12;
  static constexpr double widest_step = 0.5;

  struct stencil_axis {
    /// In units of the noise. Less would drown the fit, and more would misplace a sharp peak.
    static constexpr double wanted_drop = 4;

    double step;
    double drop = -1;      // From the middle to the sides, when last measured.
    bool bounded = false;  // A wider step has been seen to fall too far.
    bool travelling = false;

    void rescale(double noise) noexcept {
      if (drop < 0) return;
      const double factor =
          clamped(std::sqrt(wanted_drop * noise / greater(drop, noise)), 1.0 / 3, 2.0);
      if (factor > 1 && bounded && !travelling) return;
      bounded = bounded || factor < 0.6;
      step = clamped(step * factor, least_step, widest_step);
    }
    [[nodiscard]] bool settled(double noise) const noexcept {
      if (drop > 3 * wanted_drop * noise) return step == least_step;
      return drop >= noise || bounded || step == widest_step;
    }
  };

  [[nodiscard]] aim_angles offset(double across, double up) const noexcept {
    const double pitch = clamped(at_.pitch + up * axes_[1].step, pitches_.low, pitches_.high);
    return {pitch, at_.yaw + across * axes_[0].step + (pitch - at_.pitch) * shear_};
  }

  /// About how many steps, up to `room`, keep within a region that holds the start.
  template <class Inside>
  static double extent(double room, const Inside& inside) {
    double in = 0;
    double out = lesser(1.0, room);
    for (; inside(out); out = lesser(4 * out, room)) {
      if (out == room) return room;
      in = out;
    }
    // To a thirty-second of the extent, which may be far less than one step.
    for (int halvings = 0; out - in > out / 32 && halvings < 16; ++halvings) {
      const double middle = (in + out) / 2;
      (inside(middle) ? in : out) = middle;
    }
    return (in + out) / 2;
  }

  /// The top of the least-squares quadratic, and the shear that would follow its ridge.
  std::pair<aim_angles, double> fit(const std::vector<double>& v, double noise) {
    std::array<double, 2> slope{};
    std::array<double, 2> bend{};
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const auto line = [&](std::size_t i) {
        return (axis == 0 ? v[i] + v[i + 3] + v[i + 6] : v[3 * i] + v[3 * i + 1] + v[3 * i + 2]) /
               3;
      };
      slope[axis] = (line(2) - line(0)) / 2;
      bend[axis] = greater(line(1) - (line(0) + line(2)) / 2, noise / 2);
      const std::size_t stride = axis == 0 ? 1 : 3;
      axes_[axis].drop = greater(v[4] - (v[4 - stride] + v[4 + stride]) / 2, 0.0);
    }
    if (pitches_.low == pitches_.high) axes_[1].bounded = true;
    // The twist is held to where the quadratic still has a top.
    const double most = 1.9 * std::sqrt(bend[0] * bend[1]);
    const double twist = clamped((v[0] + v[8] - v[2] - v[6]) / 4, -most, most);
    const double up =
        (2 * bend[0] * slope[1] + twist * slope[0]) / (4 * bend[0] * bend[1] - twist * twist);
    const double rise = (offset(0, clamped(up, -2.0, 2.0)).pitch - at_.pitch) / axes_[1].step;
    const double across = clamped((slope[0] + twist * rise) / (2 * bend[0]), -2.0, 2.0);
    const double lean = std::abs(twist) > noise ? clamped(twist / (2 * bend[0]), -1.0, 1.0) : 0;
    return {offset(across, rise), shear_ + lean * axes_[0].step / axes_[1].step};
  }

  aim_angles at_;
  double value_ = 0;
  std::array<stencil_axis, 2> axes_;  // Yaw, and pitch.
  double shear_ = 0;                  // The yaw that goes with each radian of pitch.
  pitch_range pitches_;
};

}  // namespace tickarc::detail
