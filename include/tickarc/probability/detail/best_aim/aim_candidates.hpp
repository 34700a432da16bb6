#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <iterator>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/best_aim/find_aims.hpp>

// The aims from which a search for the best may start: those at which any of some telling
// projectiles does what is wanted.
namespace tickarc::detail {

template <lane V>
class candidate_finder {
 public:
  /// All must outlive it.
  candidate_finder(const sampling_problem<V>& problem, const search_goal& goal,
                   aim_prober<V>& prober)
      : problem_(&problem), goal_(&goal), prober_(&prober) {}

  /// At most `most`, with every region of every search represented before any has a second.
  /// Only flights of up to `frames` are looked at. The central projectile gives up to
  /// `hits` aims in a region.
  [[nodiscard]] std::vector<found_aim> find(std::size_t most, int frames,
                                            std::size_t hits = thorough.hits) {
    frames_ = frames;
    found_.clear();
    central_.clear();
    hardest_.clear();
    const prepared_scene<V>& scene = *problem_->scene;
    std::vector<const prepared_move*> searched;
    const auto search_once = [&](const prepared_move& move) {
      if (std::ranges::count(searched, &move) > 0) return;
      searched.push_back(&move);
      search_move(move, hits);
    };
    const std::size_t tried = draws_to_try();
    for (std::size_t i = 0; i < tried; ++i) {
      const prepared_move& move = drawn_move(i);
      search_once(move);
      if (!problem_->draws()) continue;
      // Off-centre projectiles may clear cover, or reach, where the central one cannot. They are
      // many, and so give way to the first aims of other searches.
      for (found_aim one : search(draw(i * (block_size / tried)), any_way(move), quick)) {
        ++one.rank;
        found_.push_back(one);
      }
    }
    for (const prepared_move* move : likeliest_moves()) {
      search_once(*move);
      search_parts(*move);
      if (problem_->rules.by_place && goal_->total == total_index::mean_damage)
        search_harder_hits(*move);
      if (past_limits_) search_past_limits(*move);
    }
    for (std::size_t i = 0; i < speeds_; ++i) {
      const double share = static_cast<double>(derive_key(0, i) % block_size) / block_size;
      keep(search(draw(by_speed_[(2 * i + 1) * block_size / (2 * speeds_)]),
                  any_way(scene.move_at(share)), single));
    }
    // A move that is too rare to have been drawn may be the easiest to hit, or the only one.
    for (const prepared_move& move : scene.moves) {
      const bool unseen = std::ranges::count(searched, &move) == 0;
      if (found_.empty() || (unseen && move.weight > least_weight_)) {
        keep(search(center_, any_way(move), quick));
      }
    }
    std::ranges::sort(found_, {}, &found_aim::rank);
    found_.resize((std::min)(most + 2 * speeds_, found_.size()));
    return found_;
  }

  /// What the last find() found for the central projectile.
  [[nodiscard]] std::span<const found_aim> central() const noexcept { return central_; }

  /// Another aim makes up for a draw of angle, but not at a limit of pitch, nor for a draw of
  /// speed: only a band of speeds may pass a slit. Has find() meet any such draws, and any move,
  /// that this share of the projectiles have. False if it does already.
  bool look_for_rare_draws(double share) noexcept {
    const double wanted = lesser<double>(2 / nonzero(share), block_size);
    if (!problem_->draws() || wanted <= draws) return false;
    speeds_ = by_speed_.empty() ? 0 : static_cast<std::size_t>(wanted);
    past_limits_ = goal_->pitches.low > all_pitches.low || goal_->pitches.high < all_pitches.high;
    least_weight_ = 2 / wanted;
    const auto is_light = [&](const prepared_move& move) {
      return move.weight > least_weight_ && move.weight < 1.0 / draws;
    };
    return speeds_ > 0 || past_limits_ || std::ranges::any_of(problem_->scene->moves, is_light);
  }

  /// A few aims whose flights are longer than the last find() allowed, for far less work.
  [[nodiscard]] std::vector<aim_angles> sample_longer() {
    const int shorter = std::exchange(frames_, frame_limit);
    std::vector<aim_angles> aims;
    const auto keep_longer = [&](const std::vector<found_aim>& found) {
      for (const found_aim& one : found) {
        if (one.end.time > shorter) aims.push_back(one.aim);
      }
    };
    std::vector<const prepared_move*> moves = likeliest_moves();
    std::size_t next = 0;
    for (const prepared_move* move : moves) {
      keep_longer(search(center_, any_way(*move), quick));
      keep_longer(search(draw(next++), any_way(*move), quick));
      // The rest of a large body would use up the cells before a small part is met.
      if (goal_->total < total_index::first_group) continue;
      for (const std::size_t part : goal_->prized_parts) {
        keep_longer(search(center_, direct(*move, part), quick));
      }
    }
    for (std::size_t i = 0; i < draws; ++i) {
      if (std::ranges::count(moves, &drawn_move(i)) > 0) continue;
      keep_longer(search(center_, any_way(*moves.emplace_back(&drawn_move(i))), quick));
    }
    frames_ = shorter;
    return aims;
  }

  /// About the most that a flight longer than the last find() allowed can give: by then the spread
  /// has grown so wide that only this share of it fits on the target. Only its width counts, since
  /// near the greatest range unlike pitches land together.
  [[nodiscard]] double most_from_longer() const {
    const prepared_scene<V>& scene = *problem_->scene;
    const aabb box = scene.parts.tree.bounds();
    const double size =
        length(box.high - box.low) + 2 * greater(scene.largest_radius, scene.burst.reach);
    // A target that moves across slow projectiles sweeps up more of them.
    double pace = 0;
    for (const prepared_move& move : scene.moves) {
      pace = greater(pace, length(greater(move.steps.high, -move.steps.low)));
    }
    const aim_sensitivity& flights = prober_->sensitivity();
    const double swept = size * (1 + pace / nonzero(flights.late_step()));
    const double fits = swept / nonzero(flights.at(frames_, largest));
    std::ptrdiff_t most = 0;
    // At a steep pitch, a spread of yaw turns the direction less.
    for (const double pitch : {goal_->pitches.low, goal_->pitches.high}) {
      std::array<vec3, block_size> ways;
      for (std::size_t i = 0; i < block_size; ++i) {
        const vec3 velocity = scene.spreads.velocity(draw(i), {pitch, 0});
        ways[i] = velocity / nonzero(length(velocity));
      }
      for (const vec3& one : ways) {
        const auto fits_with = [&](const vec3& other) { return std::abs(one.x - other.x) <= fits; };
        most = (std::max)(most, std::ranges::count_if(ways, fits_with));
      }
    }
    return problem_->rules.pellets * static_cast<double>(most) / block_size;
  }

 private:
  static constexpr search_effort thorough{24, 8192, true};
  static constexpr search_effort quick{3, 1024, false};
  static constexpr search_effort single{1, 1024, false};
  static constexpr pitch_range all_pitches{degrees(-90).radians(), degrees(90).radians()};
  static constexpr std::size_t draws = 16;

  /// Each value of a list makes a narrow hill of its own, so lists get enough draws to meet all.
  [[nodiscard]] std::size_t draws_to_try() const noexcept {
    const launcher<V>& spreads = problem_->scene->spreads;
    std::size_t wanted = 2;
    for (std::size_t d = 0; d < spreads.dimensions(true) && wanted < block_size; ++d) {
      wanted *= (std::max<std::size_t>)(spreads.listed_values(d), 1);
    }
    return std::bit_ceil(std::clamp(wanted, draws, block_size));
  }

  [[nodiscard]] const prepared_move& drawn_move(std::size_t i) const {
    return problem_->scene->move_at((static_cast<double>(i % draws) + 0.5) / draws);
  }

  /// Up to four. The draws can pass over all of them.
  [[nodiscard]] std::vector<const prepared_move*> likeliest_moves() const {
    std::vector<const prepared_move*> moves;
    moves.reserve(problem_->scene->moves.size());
    for (const prepared_move& move : problem_->scene->moves) moves.push_back(&move);
    const auto end = moves.begin() + (std::min<std::ptrdiff_t>)(std::ssize(moves), 4);
    std::ranges::partial_sort(moves, end, {},
                              [](const auto* one) { return std::pair(-one->weight, one->index); });
    moves.erase(end, moves.end());
    return moves;
  }

  /// Their indices, the slowest first. None if the speed does not vary.
  [[nodiscard]] static std::vector<std::size_t> order_by_speed(const perturbation_block& drawn) {
    const auto speed = [&](std::size_t i) {
      return (1 + drawn.speed[i]) * length(vec3{0, 1, 0} + drawn.axis.get<double>(i));
    };
    std::vector<std::size_t> order(block_size);
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(speed(i), i); });
    if (speed(order.front()) == speed(order.back())) order.clear();
    return order;
  }

  [[nodiscard]] perturbation<double> draw(std::size_t i) const { return drawn_->get<double>(i); }
  [[nodiscard]] event_query any_way(const prepared_move& move) const {
    return {.move = &move, .direct_only = !bursts_, .last_frame = frames_};
  }
  [[nodiscard]] event_query direct(const prepared_move& move,
                                   std::optional<std::size_t> part = {}) const {
    return {.move = &move, .direct_only = true, .only_part = part, .last_frame = frames_};
  }

  [[nodiscard]] std::vector<found_aim> search(const perturbation<double>& drawn,
                                              const event_query& query, search_effort limit,
                                              double least_damage = 0) {
    return find_aims(*prober_, goal_->pitches, drawn, query, limit, least_damage);
  }
  void keep(const std::vector<found_aim>& aims) {
    std::ranges::copy(aims, std::back_inserter(found_));
  }
  void keep_central(const prepared_move& move, const std::vector<found_aim>& aims) {
    keep(aims);
    double& hardest = hardest_[&move];
    for (const found_aim& one : aims) hardest = greater(hardest, one.end.damage);
    std::ranges::copy(aims, std::back_inserter(central_));
  }

  void search_move(const prepared_move& move, std::size_t hits) {
    search_effort central = thorough;
    central.hits = hits;
    keep_central(move, search(center_, direct(move), central));
    if (bursts_) keep_central(move, search(center_, any_way(move), central));
    if (by_speed_.empty()) return;
    // They may be the only ones to reach.
    for (const std::size_t i : {by_speed_.front(), by_speed_.back()})
      keep(search(draw(i), any_way(move), quick));
  }

  void search_parts(const prepared_move& move) {
    for (const std::size_t part : goal_->prized_parts) {
      keep_central(move, search(center_, direct(move, part), thorough));
      // The spreads need not be centred on 0.
      if (!problem_->draws()) continue;
      for (const std::size_t i : {0, 1}) keep(search(draw(i), direct(move, part), quick));
    }
  }

  /// A wall may fill a region with weak bursts, and hide a pole that is nearer to the target. And a
  /// step in a falloff or a blast may leave only a small patch at full damage.
  void search_harder_hits(const prepared_move& move) {
    constexpr double harder = 1.1;
    constexpr int most_rounds = 8;
    const auto most = static_cast<double>(problem_->rules.most_each);
    double best = hardest_[&move];
    for (int round = 0; round < most_rounds && best > 0 && best < most; ++round) {
      const std::vector<found_aim> aims =
          search(center_, any_way(move), thorough, lesser(harder * best, most));
      if (aims.empty()) return;
      keep(aims);
      for (const found_aim& one : aims) best = greater(best, one.end.damage);
    }
  }

  /// A spread's tail may reach what lies past a limit.
  void search_past_limits(const prepared_move& move) {
    const auto search_all = [&](const event_query& query, search_effort limit) {
      for (found_aim one : find_aims(*prober_, all_pitches, center_, query, limit)) {
        const double wanted = one.aim.pitch;
        one.aim.pitch = clamped(wanted, goal_->pitches.low, goal_->pitches.high);
        if (one.aim.pitch != wanted) found_.push_back(one);
      }
    };
    search_all(any_way(move), quick);
    for (const std::size_t part : goal_->prized_parts) search_all(direct(move, part), single);
  }

  const sampling_problem<V>* problem_;
  const search_goal* goal_;
  aim_prober<V>* prober_;
  std::unique_ptr<const perturbation_block> drawn_ = problem_->scene->spreads.typical_draws();
  std::vector<std::size_t> by_speed_ = order_by_speed(*drawn_);
  perturbation<double> center_ = problem_->draws() ? perturbation<double>{} : draw(0);
  bool bursts_ = prober_->counts_bursts();
  bool past_limits_ = false;
  std::size_t speeds_ = 0;   // To try, besides the usual draws.
  double least_weight_ = 1;  // Of the moves to search, besides those that are drawn.
  int frames_ = frame_limit;
  std::vector<found_aim> found_;
  std::vector<found_aim> central_;
  std::map<const prepared_move*, double> hardest_;  // The most damage among those.
};

}  // namespace tickarc::detail
