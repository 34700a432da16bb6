#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include <tickarc/probability/detail/best_aim/pitch_profile.hpp>
#include <tickarc/probability/detail/quadrature/planar_quadrature.hpp>

namespace tickarc::detail {

/// Whether a spread is symmetric, and thins out from its centre. So is a sum of such spreads, and
/// a window of any width then holds the most of it at that centre.
template <class Offsets>
bool peaks_at_center(const Offsets& offsets) {
  if (!varies(offsets)) return true;
  if constexpr (Offsets::symmetric) {
    return offsets.exponent >= 1;
  } else {
    constexpr int steps = 256;
    const double center = offsets.center();
    const double rounding = 1e-9 * (offsets.high() - offsets.low());
    double reach = 0;
    double gap = 0;
    for (int i = 1; i < steps; ++i) {
      const double share = 0.5 * i / steps;
      const double above = offsets.quantile(0.5 + share) - center;
      const double below = center - offsets.quantile(0.5 - share);
      if (std::abs(above - below) > rounding || above - reach < gap - rounding) return false;
      gap = above - reach;
      reach = above;
    }
    return true;
  }
}

/// An aim, in degrees of pitch and radians of yaw, and about its chance of a hit.
struct aim_candidate {
  double pitch;
  double yaw;
  double chance;
};

/// The best aim at a target that is taken to stand, by quadrature over the pitch alone. None where
/// quadrature does not apply, the best yaw may depend on the pitch, or the pitch spread is too
/// sharp.
template <planar_shot Shot, upright_target Target>
std::optional<aim_candidate> search_standing(Shot fired, const Target& body, double tolerance) {
  const auto shape = shape_of(body);
  const auto spread = offsets_of<angle>(fired.yaw_spread);
  const auto error = offsets_of<angle>(fired.aim_error);
  if (obstacle_to_quadrature(fired) != nullptr || !peaks_at_center(spread) ||
      !peaks_at_center(error)) {
    return std::nullopt;
  }
  const silhouette outline(shape, fired.muzzle, fired.radius);
  const double yaw = outline.bearing() - spread.center() - error.center();
  fired.pitch = {};
  fired.yaw = radians(yaw);
  if (outline.holds_muzzle()) {
    return {
        {std::clamp(angle{}, fired.min_pitch, fired.max_pitch).degrees(), outline.bearing(), 1}};
  }
  bool blown_back = false;
  const auto field = standing_field<native_lane<double>>(fired, outline.reporting_to(blown_back),
                                                         make_yaw_window(fired, outline));
  const auto best =
      best_pitch(field, fired.min_pitch.radians(), fired.max_pitch.radians(), tolerance);
  // Shots that are blown back past the muzzle may hit best when fired the other way.
  if (blown_back || !best) return std::nullopt;
  const aim_candidate found{radians(best->x).degrees(), yaw, best->y};
  if (found.chance >= 1 - tolerance / 2) return found;
  // The profile leaves out shots that the spread tips over backwards. They are left to the general
  // search if they may compete: if a steep aim gets an eighth as much.
  const auto competes = [&](double pitch, double turn) {
    if (verticals_passed(pitch + field.pitch.scan.front()) == 0 &&
        verticals_passed(pitch + field.pitch.scan.back()) == 0) {
      return false;
    }
    fired.pitch = radians(pitch);
    fired.yaw = radians(yaw + turn);
    const auto there = integrate_scene<native_lane<double>>(fired, shape, {}, 1e-2);
    return !there || there->value > found.chance / 8;
  };
  // The steepest aim tips the most, unless the spread is hollow or off centre: then one that faces
  // away may.
  const bool peaks_aside = !peaks_at_center(offsets_of<angle>(fired.pitch_spread)) ||
                           std::abs(field.pitch.center) > 1e-9;
  const double step = (field.pitch.scan.back() - field.pitch.scan.front()) / 32;
  for (const angle steepest : {fired.min_pitch, fired.max_pitch}) {
    if (competes(steepest.radians(), 0)) return std::nullopt;
    for (int i = 0; peaks_aside && i <= 16; ++i) {
      const double pitch = steepest.radians() - std::copysign(i * step, steepest.radians());
      if (competes(pitch, std::numbers::pi)) return std::nullopt;
    }
  }
  return found;
}

}  // namespace tickarc::detail
