#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include <tickarc/core/stop.hpp>
#include <tickarc/numeric/keyed_sums.hpp>
#include <tickarc/numeric/repeated_draws.hpp>
#include <tickarc/scene/detail/event_finder.hpp>

// From how one projectile ends to what a whole attack does.
namespace tickarc::detail {

/// How events become an attack's damage. The defaults count one hit as 1.
struct damage_rules {
  damage_function of_events{};
  int pellets = 1;
  bool adds = false;  ///< Whether the pellets' damage is summed, or the greatest counts.
  int most = 1;       ///< That an attack deals.
  std::optional<int> health{};
  /// For each part, the answer that it counts towards. Empty where parts are not told apart.
  std::vector<std::size_t> part_groups{};
  bool by_place = false;  ///< Whether `of_events` reads more than their labels.
  int most_each = 1;      ///< That one projectile deals.

  /// A kill that takes many pellets may be had only in a spot among the aim errors, about this many
  /// times narrower than their pattern.
  [[nodiscard]] double sharpness_of_kill() const noexcept {
    if (!adds || !health || *health > most) return 1;
    return greater(*health / (3.0 * most_each), 1.0);
  }

  /// No attack kills unless some projectile deals this much.
  [[nodiscard]] int share_of_kill() const noexcept {
    const int whole = health.value_or(damage_limit + 1);
    return adds ? (whole + pellets - 1) / pellets : whole;
  }
};

/// How one projectile ends. It packs into one key, exact in a double, that sorts by frame.
struct pellet_outcome {
  static constexpr int elsewhere = 0;
  static constexpr int timed_out = 1;
  static constexpr int first_part = 2;
  static constexpr std::int64_t places = 1 << 14;
  static constexpr std::int64_t damages = 1 << 20;
  static_assert(shape_limit + first_part <= places && damage_limit < damages);

  int frame;  ///< 0 if it neither hits nor does damage.
  int damage;
  int place;

  [[nodiscard]] std::int64_t key() const noexcept {
    return (frame * damages + damage) * places + place;
  }
  static pellet_outcome of(std::int64_t key) noexcept {
    const auto bits = static_cast<std::uint64_t>(key);
    return {static_cast<int>(bits / places / damages), static_cast<int>(bits / places % damages),
            static_cast<int>(bits % places)};
  }
};

/// Where each answer is in scene_chances::totals. All are from 0 to 1.
struct total_index {
  static constexpr std::size_t hit = 0;
  static constexpr std::size_t any_damage = 1;
  static constexpr std::size_t mean_damage = 2;  ///< As a share of the most.
  static constexpr std::size_t kill = 3;
  // The rest are about one given projectile.
  static constexpr std::size_t timed_out = 4;
  static constexpr std::size_t effective = 5;   ///< It hits, or does damage.
  static constexpr std::size_t own_damage = 6;  ///< As a share of the most that one deals.
  static constexpr std::size_t strong = 7;      ///< It deals its share of a kill.
  static constexpr std::size_t first_group = 8;
};

inline void add_at(std::vector<double>& sums, std::size_t index, double amount) {
  if (sums.size() <= index) sums.resize(index + 1);
  sums[index] += amount;
}

inline void add_scaled(std::vector<double>& sums, const std::vector<double>& more, double factor) {
  if (sums.size() < more.size()) sums.resize(more.size());
  for (std::size_t i = 0; i < more.size(); ++i) sums[i] += more[i] * factor;
}

/// Sums over attacks, by their weights. Each list is 0 past its end.
struct scene_chances {
  std::vector<double> totals = std::vector<double>(total_index::first_group);
  std::vector<double> by_frame;  ///< Of the first hit.
  distribution by_damage;
  /// By a pellet_outcome's frame and damage: how the chance of having dealt just that much changes
  /// in that frame. It falls when a later pellet adds to an earlier one.
  keyed_sums arrivals;

  void add_lists(const scene_chances& other, double factor) {
    add_scaled(totals, other.totals, factor);
    add_scaled(by_frame, other.by_frame, factor);
    add_scaled(by_damage, other.by_damage, factor);
  }
  void add(const scene_chances& other, double factor) {
    add_lists(other, factor);
    arrivals.add(other.arrivals, factor);
  }
};

/// Adds up attacks whose pellets are independent, and each end as the projectiles counted did.
class attack_collector {
 public:
  scene_chances sums;

  /// The rules must outlive it. Without `in_full`, only the totals and `by_frame` are kept.
  attack_collector(const damage_rules& rules, bool in_full) : rules_(&rules), in_full_(in_full) {}

  void add(const keyed_sums& counts, double flown, double weight) {
    const std::vector<keyed_sums::entry> entries = counts.entries();
    add_hits(entries, flown, weight);
    if (rules_->pellets > 1) return add_pellets(entries, flown, weight);
    for (const auto& [key, count] : entries) {
      const pellet_outcome one = pellet_outcome::of(key);
      add_damage(one.damage, weight * count / flown);
      add_arrival(one.frame, one.damage, weight * count / flown);
    }
  }

 private:
  using entry_list = std::vector<keyed_sums::entry>;

  void add_hits(const entry_list& entries, double flown, double weight) {
    const double per_damage = 1.0 / (std::max)(rules_->most_each, 1);
    const int strong = rules_->share_of_kill();
    double hits = 0;
    double all_miss = 1;
    for (const auto& [key, count] : entries) {
      const pellet_outcome one = pellet_outcome::of(key);
      const double share = weight * count / flown;
      if (one.place == pellet_outcome::timed_out) sums.totals[total_index::timed_out] += share;
      if (one.frame > 0) sums.totals[total_index::effective] += share;
      sums.totals[total_index::own_damage] += share * one.damage * per_damage;
      if (one.damage >= strong) sums.totals[total_index::strong] += share;
      if (one.place < pellet_outcome::first_part) continue;
      if (!rules_->part_groups.empty()) {
        const auto part = static_cast<std::size_t>(one.place - pellet_outcome::first_part);
        add_at(sums.totals, total_index::first_group + rules_->part_groups[part], share);
      }
      hits += count;
      const double before = std::exchange(all_miss, whole_power(1 - hits / flown, rules_->pellets));
      add_at(sums.by_frame, static_cast<std::size_t>(one.frame), weight * (before - all_miss));
    }
    sums.totals[total_index::hit] += weight * (1 - all_miss);
  }

  void add_pellets(const entry_list& entries, double flown, double weight) {
    // The distributions count in the greatest unit that they can, which keeps them short.
    int unit = 0;
    for (const auto& entry : entries) unit = std::gcd(unit, pellet_outcome::of(entry.key).damage);
    unit = (std::max)(unit, 1);
    const auto amount = [&](std::size_t units) {
      return (std::min)(static_cast<int>(units) * unit, rules_->most);
    };
    distribution one_pellet{1};
    distribution dealt{1};
    double harmless = flown;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const pellet_outcome one = pellet_outcome::of(entries[i].key);
      if (one.damage > 0) {
        add_at(one_pellet, static_cast<std::size_t>(one.damage / unit), entries[i].sum / flown);
        harmless -= entries[i].sum;
        one_pellet[0] = harmless / flown;
      }
      const bool more = i + 1 < entries.size();
      if (more && (!in_full_ || pellet_outcome::of(entries[i + 1].key).frame == one.frame))
        continue;
      const distribution before = std::exchange(dealt, combined(one_pellet, unit));
      for (std::size_t units = 1; in_full_ && units < dealt.size(); ++units) {
        const double change = dealt[units] - (units < before.size() ? before[units] : 0);
        add_arrival(one.frame, amount(units), weight * change);
      }
    }
    for (std::size_t units = 0; units < dealt.size(); ++units) {
      add_damage(amount(units), weight * dealt[units]);
    }
  }

  [[nodiscard]] distribution combined(const distribution& one_pellet, int unit) const {
    throw_if_stopped();
    if (!rules_->adds) return greatest_of_draws(one_pellet, rules_->pellets);
    return sum_of_draws(one_pellet, rules_->pellets,
                        static_cast<std::size_t>((rules_->most + unit - 1) / unit));
  }

  void add_damage(int damage, double chance) {
    if (in_full_) add_at(sums.by_damage, static_cast<std::size_t>(damage), chance);
    if (damage == 0) return;
    sums.totals[total_index::any_damage] += chance;
    sums.totals[total_index::mean_damage] += chance * damage / rules_->most;
    if (rules_->health && damage >= *rules_->health) sums.totals[total_index::kill] += chance;
  }

  void add_arrival(int frame, int damage, double change) {
    if (in_full_ && damage > 0 && change != 0) {
      sums.arrivals.add(pellet_outcome{frame, damage, pellet_outcome::elsewhere}.key(), change);
    }
  }

  const damage_rules* rules_;
  bool in_full_;
};

}  // namespace tickarc::detail
