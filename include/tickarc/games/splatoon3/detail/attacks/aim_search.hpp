#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <tuple>
#include <utility>
#include <vector>

#include <tickarc/games/splatoon3/detail/attacks/aims_to_try.hpp>

// The aim at which an attack does best. Its worth has plateaus, jumps and several peaks, so every
// pitch is scanned with a few attacks, and the best stretch is then narrowed with more and more.
// The same draws serve every aim, so that their differences are far less noisy than their values.
namespace tickarc::detail::weapons {

template <lane V>
class aim_search {
 public:
  aim_search(attack_runner<V>& runner, const aim_request& asked)
      : runner_(&runner), asked_(asked), setting_(&runner.setting()) {}

  found_aim run() {
    if (asked_.yaw) return search({*asked_.yaw});
    const vec3 target = setting_->moves ? setting_->path.velocity : vec3{};
    if (target.x != 0 || setting_->own_velocity.x != 0) return search(lead_yaws(*setting_, asked_));
    const found_aim ahead = search({0});
    const bool may_gain = setting_->attack.projectiles.size() > 1 && ahead.worth + least_gain < 1;
    return may_gain ? turned_if_better(ahead) : ahead;
  }

 private:
  static constexpr std::uint64_t key = 1;
  /// Among aims of one chance, the one that deals more wins. This is the most that may cost.
  static constexpr double damage_weight = 1e-4;
  /// For each unit of damage, so that a part of one is a whole number.
  static constexpr std::int64_t points = 10'000;
  /// Of narrow(), in degrees.
  static constexpr double first_step = 1.5;
  /// For less, the aim at a target straight ahead is not turned.
  static constexpr double least_gain = 0.005;

  /// A turn can put two projectiles of a fan on a target that has one in its middle.
  found_aim turned_if_better(const found_aim& ahead) {
    const bool draws = runner_->draws();
    const std::vector<double> yaws = lead_yaws(*setting_, asked_);
    if (!draws) scan(&found_aim::yaw, evenly(yaws.front(), yaws.back(), 0.1), {});
    // Narrowing may bring the other half of the gain.
    const bool raced = race(grid_at(yaws), least_gain / 2);
    if (draws && !raced) return ahead;
    if (draws) narrow(true, raced);
    std::vector<found_aim> aims{ahead, best_};
    rate(aims, {draws, key}, draws ? most_blocks() : 1);
    return aims.back().worth > aims.front().worth + least_gain ? aims.back() : ahead;
  }

  found_aim search(const std::vector<double>& yaws) {
    const bool draws = runner_->draws();
    best_ = {0, yaws.front()};
    if (yaws.size() > 1) find_lead(yaws);
    // Steps of a tenth of a degree put a sure hit's range within about a hundredth of a unit.
    const std::vector<double> pitches = pitches_to_scan(*setting_, asked_, draws ? 1 : 0.1);
    const draw_source few = draws ? draw_source{true, key, 0, false, 32} : draw_source{};
    std::vector<found_aim> scanned = scan(&found_aim::pitch, pitches, few);
    if (best_.worth == 0 && draws) {
      // Only the fastest projectiles may reach, so this tells where to look and not the worth.
      scan(&found_aim::pitch, pitches_to_scan(*setting_, asked_, 0.25), {.speed_share = 1});
      best_.worth = (std::min)(best_.worth, 1e-9);
    }
    if (best_.worth == 0) {
      const double approach = setting_->moves ? -setting_->path.velocity.y : 0;
      best_.pitch = farthest_damage(*setting_, asked_.lowest, asked_.highest, approach).x;
      if (!draws) return best_;
    }
    if (yaws.size() > 1) {
      if (draws) scan(&found_aim::yaw, yaws, {true, key});
      // A dodge makes a narrow step for each of its frames.
      if (draws && setting_->dodge.turns() && best_.worth < 1) {
        const double step = (yaws.back() - yaws.front()) / 63;
        race(along(&found_aim::yaw, evenly(yaws.front(), yaws.back(), step)), 0);
      }
      if (!draws) scan(&found_aim::yaw, evenly(yaws.front(), yaws.back(), 0.1), few);
      scanned = scan(&found_aim::pitch, pitches, few);
    }
    if (draws) rank_again(scanned, few.period);
    const bool peaks = setting_->attack.projectiles.size() > 1 || setting_->dodge.turns();
    const found_aim scanned_best = best_;
    const bool raced = peaks && yaws.size() > 1 && best_.worth < 1 && race(grid_at(yaws), 0);
    if (draws) narrow(yaws.size() > 1, raced);
    if (!draws || !raced || !setting_->dodge.turns()) return best_;
    // A dodge makes peaks that are nearly as high, and the one that lost may gain more.
    const found_aim winner = std::exchange(best_, scanned_best);
    narrow(true, false);
    std::vector<found_aim> aims{winner, best_};
    rate(aims, {true, key}, most_blocks());
    return (std::ranges::max)(aims, {}, &found_aim::worth);
  }

  /// Without draws, at every pair of a yaw and a pitch. The yaw with the most good pitches wins.
  void find_lead(const std::vector<double>& yaws) {
    const std::vector<double> pitches = pitches_to_scan(*setting_, asked_, 1);
    for (const double speed_share : {0.5, 1.0}) {
      std::vector<found_aim> aims;
      for (const double yaw : yaws) {
        for (const double pitch : pitches) aims.push_back({pitch, yaw});
      }
      rate(aims, {.speed_share = speed_share}, 1);
      const double top = (std::ranges::max)(aims, {}, &found_aim::worth).worth;
      std::vector<found_aim> columns;
      for (std::size_t i = 0; i < aims.size(); ++i) {
        if (i % pitches.size() == 0) columns.push_back({0, aims[i].yaw});
        columns.back().worth += aims[i].worth == top ? 1 : 0;
      }
      best_.yaw = top > 0 ? middle_of_best(columns, &found_aim::yaw).yaw : 0;
      if (top > 0) return;
    }
  }

  [[nodiscard]] std::uint32_t most_blocks() const noexcept {
    return asked_.tolerance < 1e-3 ? 16 : asked_.tolerance < 1e-2 ? 4 : 1;
  }

  /// A fan has a peak for each of its projectiles, and a climb along one angle at a time does not
  /// get from one to another.
  [[nodiscard]] std::vector<found_aim> grid_at(const std::vector<double>& yaws) const {
    return fan_grid(*runner_, asked_, best_.pitch, yaws);
  }

  /// All the aims get a few attacks, their best quarter four times as many, and so on. Returns
  /// whether the best aim moved, which it does for more than `gain`.
  bool race(std::vector<found_aim> aims, double gain) {
    if (!runner_->draws()) {
      rate(aims, {}, 1);
      const found_aim middle = middle_of_best(aims, &found_aim::yaw);
      if (middle.worth <= best_.worth + gain) return false;
      best_ = middle;
      return true;
    }
    const std::size_t most = most_blocks() * block_size;
    // Each round costs about the same, and a finer tolerance pays for more.
    const std::size_t share = std::bit_floor((16 * block_size + 3 * most) / aims.size());
    for (std::size_t attacks = std::clamp<std::size_t>(share, 4, block_size);;
         attacks = (std::min)(4 * attacks, most)) {
      const std::size_t each = (std::min)(attacks, block_size);
      aims.push_back(best_);
      rate(aims, {true, key, 0, false, each}, static_cast<std::uint32_t>(attacks / each));
      const double needed = aims.back().worth + gain;
      aims.pop_back();
      std::ranges::sort(aims, {}, [](const found_aim& one) {
        return std::tuple(-one.worth, one.pitch, one.yaw);
      });
      if (each == block_size && aims.front().worth <= needed) return false;
      if (attacks == most) break;
      aims.resize((aims.size() + 3) / 4);
    }
    best_ = aims.front();
    return true;
  }

  /// A few attacks cannot tell 0.98 from 1, and pitches that tie may be too far apart for narrow().
  /// So those within the noise of the best get a whole block.
  void rank_again(std::vector<found_aim>& pitches, std::size_t attacks) {
    const double top = lesser((std::ranges::max)(pitches, {}, &found_aim::worth).worth, 1.0);
    const auto count = static_cast<double>(attacks);
    const double least = greater(top - std::sqrt(top * (1 - top) / count) - 1.5 / count, 0.0);
    std::vector<found_aim> close;
    std::ranges::copy_if(pitches, std::back_inserter(close),
                         [&](const found_aim& one) { return one.worth > least; });
    if (close.empty() || close.back().pitch - close.front().pitch < 3 * first_step) return;
    rate(close, {true, key}, 1);
    auto next = close.begin();
    for (found_aim& one : pitches) one.worth = one.worth > least ? next++->worth : 0;
    best_ = middle_of_best(pitches, &found_aim::pitch);
  }

  /// Each round has steps a third as long, and four times the attacks, up to the most. Long steps
  /// with few attacks would lose the peak that a race has found.
  void narrow(bool with_yaw, bool raced) {
    std::uint32_t blocks = raced ? most_blocks() : 1;
    for (double step = raced ? first_step / 3 : first_step; step > 0.01; step /= 3) {
      // Of the worth, a step to either side. A rounded peak is higher by at most an eighth of it.
      double fall = 0;
      const auto climb = [&](double found_aim::* angle, double low, double high) {
        const std::vector<found_aim> aims =
            scan(angle,
                 evenly(greater(best_.*angle - 3 * step, low),
                        lesser(best_.*angle + 3 * step, high), step + 1e-9),
                 {true, key}, blocks);
        for (const found_aim& one : aims) {
          if (std::abs(one.*angle - best_.*angle) < 1.5 * step) fall += best_.worth - one.worth;
        }
        return alike(aims);
      };
      if (with_yaw) climb(&found_aim::yaw, -360, 360);
      if (climb(&found_aim::pitch, asked_.lowest, asked_.highest)) return;
      const double noise = 0.5 / std::sqrt(blocks * block_size);
      if (blocks == most_blocks() && step < 1 && fall < noise) return;
      blocks = (std::min)(4 * blocks, most_blocks());
    }
  }

  [[nodiscard]] static bool alike(const std::vector<found_aim>& aims) {
    return std::ranges::adjacent_find(aims, std::not_equal_to{}, &found_aim::worth) == aims.end();
  }

  [[nodiscard]] std::vector<found_aim> along(double found_aim::* angle,
                                             const std::vector<double>& values) const {
    std::vector<found_aim> aims(values.size(), best_);
    for (std::size_t i = 0; i < aims.size(); ++i) aims[i].*angle = values[i];
    return aims;
  }

  /// Moves the best aim along one angle, unless nothing there has any worth. Returns all it tried.
  std::vector<found_aim> scan(double found_aim::* angle, const std::vector<double>& values,
                              const draw_source& source, std::uint32_t blocks = 1) {
    std::vector<found_aim> aims = along(angle, values);
    rate(aims, source, blocks);
    const found_aim middle = middle_of_best(aims, angle);
    if (middle.worth > 0) best_ = middle;
    return aims;
  }

  /// The middle of a run of the best aims: the widest in yaw. In pitch it is the lowest, which
  /// lands soonest, of those that leave at least a third as much room for error as the widest.
  static found_aim middle_of_best(const std::vector<found_aim>& aims, double found_aim::* angle) {
    const double top = (std::ranges::max)(aims, {}, &found_aim::worth).worth;
    struct stretch {
      std::size_t first;
      double width;
    };
    std::vector<stretch> runs;
    for (std::size_t i = 0; i < aims.size(); ++i) {
      if (aims[i].worth < top) continue;
      if (i == 0 || aims[i - 1].worth < top) runs.push_back({i, 0});
      runs.back().width = aims[i].*angle - aims[runs.back().first].*angle;
    }
    const double enough =
        (std::ranges::max)(runs, {}, &stretch::width).width / (angle == &found_aim::pitch ? 3 : 1);
    auto [best, width] =
        *std::ranges::find_if(runs, [&](const stretch& one) { return one.width >= enough; });
    const double middle = aims[best].*angle + width / 2;
    while (aims[best].*angle < middle - 1e-9) ++best;
    return aims[best];
  }

  /// Sets each aim's worth.
  void rate(std::vector<found_aim>& aims, draw_source source, std::uint32_t blocks) {
    const std::size_t each = source.draws ? source.period : 1;
    const std::size_t together = block_size / each;
    impact_finder<V>& finder = runner_->finder();
    finder.distance.values.fill(asked_.distance);
    for (std::size_t first = 0; first < aims.size(); first += together) {
      const std::size_t count = (std::min)(together, aims.size() - first) * each;
      for (std::size_t i = 0; i < count; ++i) {
        finder.pitch[i] = aims[first + i / each].pitch;
        finder.yaw[i] = aims[first + i / each].yaw;
      }
      // In whole numbers, so that equal aims tie exactly.
      std::vector<std::array<std::int64_t, 2>> sums(count / each);
      for (source.block = 0; source.block < blocks; ++source.block) {
        runner_->run(count, source);
        for (std::size_t i = 0; i < count; ++i) {
          sums[i / each][0] += meets_goal(i) ? 1 : 0;
          sums[i / each][1] += damage_points(i);
        }
      }
      const double weight = asked_.goal == total_index::mean_damage ? 1 : damage_weight;
      for (std::size_t n = 0; n < sums.size(); ++n) {
        const double damage = static_cast<double>(sums[n][1]) / (1.0 * points * most_);
        aims[first + n].worth = (static_cast<double>(sums[n][0]) + weight * damage) /
                                static_cast<double>(each * blocks);
      }
    }
  }

  /// Towards a splat, an attack counts mostly by how many like it that would take, against the
  /// fewest. It loses a hundredth for each 25 frames that it takes to arrive, up to 200.
  [[nodiscard]] std::int64_t damage_points(std::size_t i) const noexcept {
    if (!asked_.to_splat || runner_->damage[i] == 0) return runner_->damage[i] * points;
    const int damage = (std::min)(runner_->damage[i], most_);
    const auto needed = [&](int each) { return (setting_->health + each - 1) / each; };
    const double share =
        needed(damage) == needed(most_) ? 0.9 : 0.8 * needed(most_) / needed(damage);
    const double kept = 1 - (std::min)(runner_->mean_frame(i), 200) / 2500.0;
    return std::llround(points * (share * most_ + 0.1 * damage) * kept);
  }

  [[nodiscard]] bool meets_goal(std::size_t i) const noexcept {
    if (asked_.goal == total_index::hit) return runner_->touched[i];
    if (asked_.goal == total_index::any_damage) return runner_->damage[i] > 0;
    return asked_.goal == total_index::kill && runner_->damage[i] >= setting_->health;
  }

  attack_runner<V>* runner_;
  aim_request asked_;
  const attack_setting* setting_;
  int most_ = (std::min)(runner_->sum().most, asked_.to_splat ? setting_->health : largest_damage);
  found_aim best_;
};

}  // namespace tickarc::detail::weapons
