#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/quadrature/hit_field.hpp>

// The chance of a hit on a target that stands.
namespace tickarc::detail {

/// About that of a miss, and of a sum of chances.
inline constexpr double quadrature_rounding = 16 * std::numeric_limits<double>::epsilon();

/// Calls `visit(field, turn)` for each stretch of the pitch spread between two verticals. Its shots
/// leave at `turn` radians from the yaw: a pitch of 91 degrees is one of 89 that faces backwards.
template <class Visit>
void for_each_facing(hit_field& field, const Visit& visit) {
  constexpr double pi = std::numbers::pi;
  const double low = field.pitch.scan.front();
  const double high = field.pitch.scan.back();
  const int first = verticals_passed(low);
  const int last = verticals_passed(high);
  if (first == last) return visit(field, first * pi);
  for (int i = first; i <= last; ++i) {
    hit_field part = field;
    part.pitch.clip(i == first ? low : (i - 0.5) * pi, i == last ? high : (i + 0.5) * pi);
    if (part.pitch.first_share < part.pitch.last_share) visit(part, i * pi);
  }
}

/// The library's own limit ended a shot on its way to the target, so any miss may yet be a hit.
template <any_shot Shot>
void allow_for_frame_limit(integral& total, const Shot& fired, bool outlasts) noexcept {
  if (outlasts && frames_allowed(fired) != fired.max_frames)
    total.inherited_error += 1 - total.value;
}

/// For a shot whose pitch and speed do not vary, which needs no integration but that over yaw.
/// The shot and the outline must outlive it, here and below.
template <any_shot Shot>
class single_trajectory {
 public:
  single_trajectory(const Shot& fired, const silhouette& outline)
      : shot_(&fired),
        outline_(&outline),
        pitch_(fired.pitch.radians() + offsets_of<angle>(fired.pitch_spread).low() + shift()),
        yaw_(offsets_of<angle>(fired.yaw_spread),
             outline.bearing() - fired.yaw.radians() - shift() +
                 verticals_passed(pitch_) * std::numbers::pi,
             outline.top_level()) {}

  [[nodiscard]] integral total() const {
    const int frames = frames_allowed(*shot_);
    bool outlasts = false;
    const flight bullet(*shot_, frames, frames);
    const auto [forward, up] = launch();
    const double miss = outline_->miss(outline_->follow(bullet, forward, up, true, &outlasts),
                                       bullet.floor(), true);
    integral result{.value = yaw_.chance(miss)};
    if (miss > 0) {
      result.inherited_error = std::abs(yaw_.chance(miss - quadrature_rounding) -
                                        yaw_.chance(miss + quadrature_rounding));
    }
    result.inherited_error += yaw_.rounding();
    allow_for_frame_limit(result, *shot_, outlasts);
    return result;
  }

  [[nodiscard]] std::vector<double> by_frame() const {
    std::vector<double> chances;
    double so_far = 0;
    const int frames = frames_allowed(*shot_);
    const auto [forward, up] = launch();
    outline_->miss_by_frame(*shot_, frames, forward, up, [&](int frame, double miss) {
      const double chance = lesser(yaw_.chance(miss), 1.0);
      if (!(chance > so_far)) return;
      // Most shots arrive within a few frames.
      if (chances.empty()) chances.reserve(static_cast<std::size_t>(frame) + 8);
      chances.resize(static_cast<std::size_t>(frame) + 1);
      chances.back() = chance - std::exchange(so_far, chance);
    });
    if (chances.empty()) chances.push_back(0);
    return chances;
  }

 private:
  using flight = planar_flight<double, Shot>;

  /// An aim error that does not vary need not be 0.
  [[nodiscard]] double shift() const { return offsets_of<angle>(shot_->aim_error).low(); }

  [[nodiscard]] std::array<double, 2> launch() const {
    return launch_speeds(*shot_, pitch_, offsets_of<double>(shot_->speed_spread).low());
  }

  const Shot* shot_;
  const silhouette* outline_;
  double pitch_;
  yaw_window<decltype(offsets_of<angle>(shot_->yaw_spread))> yaw_;
};

template <class Lane, any_shot Shot>
class standing_integral {
 public:
  standing_integral(const Shot& fired, const silhouette& outline, double tolerance)
      : shot_(&fired),
        outline_(&outline),
        yaw_(yaw_offsets(fired, tolerance)),
        field_(field_over_spreads<Lane>(fired, tolerance)) {}

  /// Of a hit within so many frames.
  [[nodiscard]] integral within(int frames, double tolerance, const field_method& method) {
    integral total{.inherited_error = error_of_tables(yaw_.error(), field_)};
    const double left = greater(tolerance - total.inherited_error, tolerance / 2);
    bool outlasts = false;
    for_each_facing(field_, [&](hit_field& part, double turn) {
      const yaw_window yaw(yaw_, outline_->bearing() - shot_->yaw.radians() + turn,
                           outline_->top_level());
      set_standing_target<Lane>(part, *shot_, *outline_, yaw, frames, &outlasts);
      // Each of up to three parts gets a tenth of the tolerance, and its share of the rest.
      const double share = part.pitch.last_share - part.pitch.first_share;
      total += method(part, share == 1 ? left : left * (0.1 + 0.7 * share));
      total.inherited_error += yaw.rounding();
    });
    allow_for_frame_limit(total, *shot_, outlasts);
    return total;
  }

 private:
  const Shot* shot_;
  const silhouette* outline_;
  decltype(yaw_offsets(*shot_, 0)) yaw_;
  hit_field field_;
};

/// Whether a shot could leave away from the target, and be blown back on to it.
template <any_shot Shot>
bool may_hit_from_behind([[maybe_unused]] const Shot& fired,
                         [[maybe_unused]] const silhouette& outline) {
  if constexpr (forward_only<decltype(fired.flight)>) {
    return false;
  } else {
    constexpr double pi = std::numbers::pi;
    const auto reach = [](const auto& spread) {
      const auto offsets = offsets_of<angle>(spread);
      return greater(offsets.high(), -offsets.low());
    };
    const double error = reach(fired.aim_error);
    const double aside = std::abs(std::remainder(outline.bearing() - fired.yaw.radians(), 2 * pi));
    return aside + reach(fired.yaw_spread) + error + std::acos(1 - outline.top_level()) >= pi ||
           std::abs(fired.pitch.radians()) + reach(fired.pitch_spread) + error > pi / 2;
  }
}

/// None if shots are blown back past the muzzle, and the target reaches over or under it. One shot
/// could then hit on both sides, which would be counted twice.
template <class Lane, any_shot Shot>
std::optional<integral> integrate_standing(const Shot& fired, const silhouette& outline,
                                           double tolerance, const field_method& method) {
  const auto one_side = [&](const silhouette& side, double within) {
    return has_one_trajectory(fired) ? single_trajectory(fired, side).total()
                                     : standing_integral<Lane, Shot>(fired, side, within)
                                           .within(frames_allowed(fired), within, method);
  };
  if (!may_hit_from_behind(fired, outline)) return one_side(outline, tolerance);
  if (outline.nearest() <= 0) {
    bool blown_back = false;
    const integral total = one_side(outline.reporting_to(blown_back), tolerance);
    return blown_back ? std::nullopt : std::optional(total);
  }
  integral total = one_side(outline, tolerance / 2);
  return total += one_side(outline.from_behind(), tolerance / 2);
}

}  // namespace tickarc::detail
