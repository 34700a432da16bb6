#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <tickarc/core/stop.hpp>
#include <tickarc/games/splatoon3/detail/attacks/impacts.hpp>
#include <tickarc/numeric/sobol_sequence.hpp>
#include <tickarc/scene/detail/launcher.hpp>

// Whole attacks: their draws, and what their projectiles add up to.
namespace tickarc::detail::weapons {

/// How the hits of an attack's sources add up. Each projectile is a source, and last the blade.
struct damage_sum {
  std::vector<std::size_t> group_of;
  std::size_t groups = 0;
  int cap = 0;
  int most = 1;  ///< No attack deals more.

  explicit damage_sum(const weapon_attack& attack)
      : cap((std::min)(attack.damage_cap.value_or(largest_damage), largest_damage)) {
    const std::vector<projectile>& all = attack.projectiles;
    std::vector<double> bests;
    const auto add = [&](std::size_t group, double damage) {
      group_of.push_back(group);
      if (group == bests.size()) bests.push_back(0);
      bests[group] = (std::max)(bests[group], damage);
    };
    for (const projectile& one : all) {
      const auto first = static_cast<std::size_t>(
          std::ranges::find(all, one.group, &projectile::group) - all.begin());
      add(one.group && first < group_of.size() ? group_of[first] : bests.size(), one.most_damage());
    }
    if (attack.blade) add(bests.size(), attack.blade->damage);
    groups = bests.size();
    double total = 0;
    for (const double best : bests) total += best;
    most = (std::max)(static_cast<int>((std::min<double>)(total, cap)), 1);
  }

  [[nodiscard]] std::size_t sources() const noexcept { return group_of.size(); }
};

/// Where a block's draws come from.
struct draw_source {
  /// If not, there is no spread, aim error or dodge.
  bool draws = false;
  std::uint64_t key = 0;
  std::uint32_t block = 0;
  bool random = false;  ///< Independent draws, in place of Sobol's.
  /// The draws repeat after so many attacks, a power of two, so that several aims share them.
  std::size_t period = block_size;
  /// Without draws, the quantile of every speed.
  double speed_share = 0.5;
};

template <lane V>
class attack_runner {
 public:
  /// What each source did, in each attack of the last run.
  std::vector<impact_block> impacts;
  std::array<int, block_size> damage{};
  std::array<bool, block_size> touched{};

  /// The setting must outlive it.
  explicit attack_runner(const attack_setting& setting)
      : setting_(&setting),
        sum_(setting.attack),
        finder_(std::make_unique<impact_finder<V>>(setting)),
        bests_(sum_.groups) {
    impacts.resize(sum_.sources());
    for (const projectile& one : setting.attack.projectiles) reaches_.push_back(reach_bound(one));
  }

  [[nodiscard]] const attack_setting& setting() const noexcept { return *setting_; }
  [[nodiscard]] const damage_sum& sum() const noexcept { return sum_; }
  [[nodiscard]] impact_finder<V>& finder() noexcept { return *finder_; }

  [[nodiscard]] bool may_reach(std::size_t index, double distance) const noexcept {
    return distance <= reaches_[index];
  }
  /// Whether the projectiles of an attack have a draw in common.
  [[nodiscard]] bool shares_draws() const noexcept {
    return setting_->aim_error > 0 || setting_->dodge.turns();
  }
  [[nodiscard]] bool draws() const noexcept {
    return shares_draws() ||
           std::ranges::any_of(setting_->attack.projectiles,
                               [](const projectile& one) { return one.draws() > 0; });
  }

  /// When an attack of the last run dealt its damage, weighted by that. It must have dealt some.
  [[nodiscard]] int mean_frame(std::size_t i) const noexcept {
    double frames = 0;
    double dealt = 0;
    for (const impact_block& source : impacts) {
      const impact& one = source[i];
      frames += 1.0 * one.frame * one.damage + 1.0 * one.blast_frame * one.blast_damage;
      dealt += one.damage + one.blast_damage;
    }
    return static_cast<int>(frames / dealt);
  }

  /// Gives every attack of the block one distance and aim, without error.
  void aim_all(double distance, double pitch, double yaw) noexcept {
    finder_->distance.values.fill(distance);
    finder_->pitch.values.fill(pitch);
    finder_->yaw.values.fill(yaw);
    finder_->pitch_error = finder_->yaw_error = {};
  }

  /// The finder's distances and aims must be set.
  void run(std::size_t count, const draw_source& source) {
    throw_if_stopped();
    impact_finder<V>& finder = *finder_;
    dimension_ = 0;
    draw_shared(source);
    finder.start(count, source.draws);
    const double nearest = *std::min_element(&finder.distance[0], &finder.distance[count]);
    const weapon_attack& attack = setting_->attack;
    for (std::size_t index = 0; index < attack.projectiles.size(); ++index) {
      const projectile& one = attack.projectiles[index];
      if (!may_reach(index, nearest)) {
        impacts[index] = {};
        continue;
      }
      for (std::size_t k = 0; k < finder.shares.size(); ++k) {
        if (!one.values()[k]->varies()) continue;
        if (source.draws) draw(source, finder.shares[k]);
        if (!source.draws) finder.shares[k].values.fill(k == 0 ? source.speed_share : 0.5);
      }
      finder.find(one, impacts[index]);
    }
    if (attack.blade) finder.find(*attack.blade, impacts.back());
    add_up(count);
  }

 private:
  /// No target that starts farther away is damaged. A range is a smooth hump over the pitch, so a
  /// few pitches and a margin bound it; not so when either player closes in.
  [[nodiscard]] double reach_bound(const projectile& one) const {
    const vec3& target = setting_->path.velocity;
    if (setting_->own_velocity != vec3{} || (setting_->moves && target.y < 0)) return largest;
    double farthest = 0;
    for (const double pitch : {-60, -30, -10, 0, 10, 20, 35, 50}) {
      farthest = (std::max)(farthest, flown_distance(*setting_, one, pitch - one.pitch.mean));
    }
    const double swerve = std::abs(one.swerve.extent);
    return (1.15 + swerve) * farthest + 1 + one.size() + setting_->rounded_body().radius;
  }

  void draw(const draw_source& source, block_column& shares) {
    const std::uint64_t key = derive_key(source.key, dimension_);
    if (source.random || dimension_ >= max_dimensions) {
      fill_random(bits_, derive_key(key, source.block));
    } else {
      sobol_dimension_at(dimension_).fill_scrambled(bits_, source.block, key);
    }
    ++dimension_;
    to_shares(bits_, shares);
    if (source.period == block_size) return;
    // A block holds its points in the order of their reversed indices.
    const block_column all = shares;
    for (std::size_t i = 0; i < block_size; ++i) {
      shares[i] = all[i % source.period * (block_size / source.period)];
    }
  }

  void draw_shared(const draw_source& source) {
    impact_finder<V>& finder = *finder_;
    const normal_spread<double> unit{1};
    const auto normal = offsets_of<double>(unit);
    for (block_column* error : {&finder.pitch_error, &finder.yaw_error}) {
      *error = {};
      if (!source.draws || setting_->aim_error == 0) continue;
      draw(source, *error);
      for (std::size_t i = 0; i < block_size; i += lane_count<V>) {
        error->set(i, V(setting_->aim_error) * normal.rough_quantile(error->get<V>(i)));
      }
    }
    if (!source.draws || !setting_->dodge.turns()) return;
    for (block_column& shares : finder.dodges.shares) draw(source, shares);
  }

  void add_up(std::size_t count) noexcept {
    touched = {};
    damage = {};
    for (auto& bests : bests_) bests = {};
    for (std::size_t index = 0; index < impacts.size(); ++index) {
      auto& bests = bests_[sum_.group_of[index]];
      for (std::size_t i = 0; i < count; ++i) {
        const impact& one = impacts[index][i];
        bests[i] = (std::max)(bests[i], one.damage + one.blast_damage);
        touched[i] = touched[i] || one.frame > 0;
      }
    }
    for (const auto& bests : bests_) {
      for (std::size_t i = 0; i < count; ++i)
        damage[i] = (std::min)(damage[i] + bests[i], sum_.cap);
    }
  }

  const attack_setting* setting_;
  damage_sum sum_;
  std::unique_ptr<impact_finder<V>> finder_;
  std::vector<std::array<int, block_size>> bests_;
  std::vector<double> reaches_;
  std::size_t dimension_ = 0;
  bit_column bits_{};
};

}  // namespace tickarc::detail::weapons
