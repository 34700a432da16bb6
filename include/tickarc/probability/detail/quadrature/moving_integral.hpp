#pragma once

#include <algorithm>

#include <tickarc/probability/detail/arrival.hpp>
#include <tickarc/probability/detail/quadrature/hit_field.hpp>
#include <tickarc/probability/detail/quadrature/moving_target.hpp>

namespace tickarc::detail {

/// The chance of a hit on a capsule or sphere that moves. The shot and the track, which reaches to
/// the shot's `max_frames`, must outlive it.
template <class Lane, any_shot Shot>
class moving_integral {
 public:
  moving_integral(const Shot& fired, const rounded_cylinder<double>& body, const track& moves,
                  double tolerance)
      : shot_(&fired),
        // One trajectory costs so little that its yaws may as well be found to three more digits.
        precision_(has_one_trajectory(fired) ? 1e-3 * tolerance : tolerance),
        yaw_(yaw_offsets(fired, tolerance)),
        outline_(fired, yaw_, body, moves, precision_),
        fineness_(fineness_for(moves, outline_.width())),
        field_(field_over_spreads<Lane>(
            fired, tolerance,
            (std::max)(fineness_, moves.keeps_pace(fired.max_frames) ? 1 : turning_fineness))) {
    field_.least_panels = fineness_;
    field_.bounds = {{-1, outline_.width()}};
    // Under a narrow yaw spread the chance rises to 1 within a layer this deep, which would
    // otherwise lie between an edge and the first node.
    const double layer = (yaw_.high() - yaw_.low()) * arrival_of(fired, body.origin, moves).forward;
    if (layer > 0 && layer < outline_.width() / 2) {
      field_.bounds = {{-1, outline_.width() - layer, outline_.width()}};
    }
  }

  /// May turn false in an integration, whose result then means nothing.
  [[nodiscard]] bool applies() const noexcept {
    return outline_.applies() && verticals_passed(field_.pitch.scan.front()) == 0 &&
           verticals_passed(field_.pitch.scan.back()) == 0;
  }

  /// Of a hit within so many frames.
  [[nodiscard]] integral within(int frames, double tolerance, const field_method& method) {
    outline_.end_flights_at(frames);
    field_.miss = over_columns<Lane>(
        *shot_, [this](const auto& forward, const auto& up) { return outline_.miss(forward, up); });
    field_.chance = over_columns<Lane>(*shot_, [this](const auto& forward, const auto& up) {
      return outline_.chance(forward, up);
    });
    const double known = precision_ * outline_.error_share + error_of_tables(yaw_.error(), field_);
    integral total = method(field_, greater(tolerance - known, tolerance / 2));
    total.inherited_error += known;
    return total;
  }

 private:
  /// Where a target turns, a shot may pass it twice, and the miss has two valleys side by side.
  static constexpr int turning_fineness = 8;

  /// Neither a cell of the scan nor a panel may span a swing of the target, or of its pace. Swings
  /// of four frames took 64 times as many.
  static int fineness_for(const track& moves, double width) noexcept {
    return std::clamp(256 / moves.shortest_swing(width / 8), 1, 64);
  }

  const Shot* shot_;
  double precision_;
  decltype(yaw_offsets(*shot_, 0)) yaw_;
  moving_silhouette<Shot, decltype(yaw_)> outline_;
  int fineness_;
  hit_field field_;
};

}  // namespace tickarc::detail
