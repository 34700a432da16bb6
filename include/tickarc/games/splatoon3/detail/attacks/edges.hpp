#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include <tickarc/games/splatoon3/detail/attacks/chances.hpp>
#include <tickarc/games/splatoon3/detail/attacks/runner.hpp>

namespace tickarc::detail::weapons {

using impact_chances = std::map<impact, double>;

/// Along a line through the draws of one projectile, its impact changes only at a few edges, which
/// bisection finds. With two draws the line is a diagonal of their square, and wraps round. The
/// ends of a range and the sides of a target then all cross it, so what it gives is continuous and
/// periodic in where it starts.
template <lane V>
class edge_integrator {
 public:
  /// Without `timed`, every frame is taken for the first, which leaves fewer edges.
  edge_integrator(attack_runner<V>& runner, const attack_aim& aim, bool timed)
      : finder_(&runner.finder()), timed_(timed) {
    runner.aim_all(aim.distance, aim.pitch, aim.yaw);
    finder_->start(block_size, false);
  }

  /// The mean over evenly spaced lines, shifted by a share of their spacing, each of `cells` steps.
  /// The projectile has at most two draws.
  impact_chances operator()(const projectile& one, std::size_t lines, double shift,
                            std::size_t cells, double resolution) {
    one_ = &one;
    if (one.draws() == 0) return {{evaluate({{0, 0.5}}).front(), 1}};
    const double step = 1 / static_cast<double>(cells);
    std::vector<point>& points = points_;
    points.clear();
    points.reserve(lines * (cells + 1));
    for (std::size_t line = 0; line < lines; ++line) {
      const double start = (static_cast<double>(line) + shift) / static_cast<double>(lines);
      for (std::size_t n = 0; n <= cells; ++n)
        points.push_back({start, static_cast<double>(n) * step});
    }
    const std::vector<impact>& found = evaluate(points);
    impact_chances chances;
    std::vector<interval> open;
    double run = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
      if (points[i].share == 0) continue;
      const bool edge = found[i - 1] != found[i];
      if (edge) open.push_back({points[i - 1], found[i - 1], found[i]});
      if (!edge) run += step;
      if (edge || i + 1 == points.size() || points[i + 1].share == 0) {
        chances[found[i - 1]] += std::exchange(run, 0);
      }
    }
    bisect(std::move(open), step, resolution, chances);
    // Divided by the sum, so that a sure outcome's chance is exactly 1.
    double sum = 0;
    for (const auto& [what, chance] : chances) sum += chance;
    for (auto& [what, chance] : chances) chance /= sum;
    return chances;
  }

 private:
  struct point {
    double line;
    double share;
  };
  struct interval {
    point from;
    impact low;
    impact high;
  };

  /// The result lasts until the next call.
  const std::vector<impact>& evaluate(const std::vector<point>& points) {
    std::vector<impact>& found = found_;
    found.clear();
    found.reserve(points.size());
    for (std::size_t first = 0; first < points.size(); first += block_size) {
      const std::size_t size = (std::min)(block_size, points.size() - first);
      bool second = false;
      for (std::size_t k = 0; k < finder_->shares.size(); ++k) {
        if (!one_->values()[k]->varies()) continue;
        for (std::size_t i = 0; i < size; ++i) {
          const double share = points[first + i].share + (second ? points[first + i].line : 0);
          finder_->shares[k][i] = second && share > 1 ? share - 1 : share;
        }
        second = true;
      }
      finder_->keep_first(size);
      finder_->find(*one_, block_);
      for (std::size_t i = 0; i < size; ++i) {
        impact& one = found.emplace_back(block_[i]);
        if (!timed_)
          one = {(std::min)(one.frame, 1), one.damage, (std::min)(one.blast_frame, 1),
                 one.blast_damage};
      }
    }
    return found;
  }

  void bisect(std::vector<interval> open, double width, double resolution,
              impact_chances& chances) {
    while (!open.empty() && width > resolution) {
      width /= 2;
      std::vector<point> middles;
      middles.reserve(open.size());
      for (const interval& one : open) middles.push_back({one.from.line, one.from.share + width});
      const std::vector<impact>& found = evaluate(middles);
      std::vector<interval> next;
      for (std::size_t i = 0; i < open.size(); ++i) {
        for (const interval& half : {interval{open[i].from, open[i].low, found[i]},
                                     interval{middles[i], found[i], open[i].high}}) {
          if (half.low == half.high) chances[half.low] += width;
          if (half.low != half.high) next.push_back(half);
        }
      }
      open = std::move(next);
    }
    for (const interval& one : open) {
      chances[one.low] += width / 2;
      chances[one.high] += width / 2;
    }
  }

  impact_finder<V>* finder_;
  bool timed_;
  const projectile* one_ = nullptr;
  impact_block block_;
  // Kept between projectiles, since fresh pages are slow to get.
  std::vector<point> points_;
  std::vector<impact> found_;
};

}  // namespace tickarc::detail::weapons
