#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

#include <tickarc/collision/continuous.hpp>
#include <tickarc/collision/detail/touches.hpp>
#include <tickarc/core/simd.hpp>

namespace tickarc {
namespace detail {

/// Lane k gets `balls[index(k)]`.
template <lane V, class Index>
inline basic_moving_sphere<V> gather(std::span<const basic_moving_sphere<scalar_of<V>>> balls,
                                     Index index) {
  return [&]<std::size_t... K>(std::index_sequence<K...>) -> basic_moving_sphere<V> {
    const std::array ball{&balls[index(K)]...};
    return {{V{ball[K]->from.x...}, V{ball[K]->from.y...}, V{ball[K]->from.z...}},
            {V{ball[K]->to.x...}, V{ball[K]->to.y...}, V{ball[K]->to.z...}},
            V{ball[K]->radius...}};
  }(std::make_index_sequence<lane_count<V>>{});
}

template <lane V, class Shape, class Rule>
struct batch_sweep {
  using T = scalar_of<V>;
  static constexpr std::size_t width = lane_count<V>;
  static constexpr std::size_t block = 32 * width;

  std::span<const basic_moving_sphere<T>> balls;
  Shape shape;
  std::span<std::optional<T>> fractions;
  const Rule& rule;

  void run() const {
    std::size_t done = 0;
    if constexpr (has_kernel<Rule>) {
      const std::size_t whole = balls.size() - balls.size() % width;
      for (; done < whole; done += (std::min)(block, whole - done)) {
        run_block(done, (std::min)(done + block, whole));
      }
    }
    for (; done < balls.size(); ++done) run_one(done);
  }

 private:
  void run_one(std::size_t i) const {
    try {
      validate(balls[i]);
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument("sweep " + std::to_string(i) + ": " + error.what());
    }
    const std::optional<double> fraction =
        rule.first_contact(shape_cast<double>(balls[i]), shape_cast<double>(shape));
    fractions[i] = fraction ? std::optional(static_cast<T>(*fraction)) : std::nullopt;
  }

  template <class Index>
  void scatter(Index index, const lane_contact<V>& contact) const {
    const auto values = lanes_of(select(contact.hit, contact.fraction, V(-1)));
    for (std::size_t k = 0; k < width; ++k) {
      // In this order it compiles without a branch, which would be unpredictable.
      std::optional<T> fraction = values[k];
      if (values[k] < 0) fraction.reset();
      fractions[index(k)] = fraction;
    }
  }

  void run_block(std::size_t begin, std::size_t end) const {
    std::array<std::size_t, block> corners;  // NOLINT(*-member-init): written before it is read
    std::size_t count = 0;
    for (std::size_t first = begin; first < end; first += width) {
      const auto index = [first](std::size_t k) { return first + k; };
      const auto ball = gather<V>(balls, index);
      const auto s = localize(ball, shape);
      const mask_of<V> usual = moderate(extent(s)) && ball.radius >= V(0);
      if (!all(usual)) [[unlikely]] {
        for (std::size_t k = 0; k < width; ++k) run_one(index(k));
      } else if constexpr (std::same_as<Rule, continuous>) {
        const auto [hit, span] = clip(s, usual);
        scatter(index, {hit, span.enter});
        const auto corner = lanes_of(select(hit && in_corner(s, s.at(span.enter)), V(1), V(0)));
        for (std::size_t k = 0; k < width; ++k) {
          corners[count] = index(k);
          count += static_cast<std::size_t>(corner[k] > 0);
        }
      } else {
        scatter(index, kernel<Rule>::template run<true>(s, usual));
      }
    }
    if (count > 0) run_corners(std::span(corners).first(count));
  }

  // The few sweeps that reach a rim are packed into full batches. Those advance in turn, because
  // one step is a long chain of dependent operations and the processor can overlap several.
  void run_corners(std::span<const std::size_t> corners) const {
    const auto index_of = [&](std::size_t group) {
      return
          [=](std::size_t k) { return corners[(std::min)(group * width + k, corners.size() - 1)]; };
    };
    std::array<rim_search<V>, block / width> searches;
    const std::size_t groups = (corners.size() + width - 1) / width;
    for (std::size_t g = 0; g < groups; ++g) {
      const auto s = localize(gather<V>(balls, index_of(g)), shape);
      const auto [hit, span] = clip(s, s.reach > V(0));
      searches[g] = rim_search<V>(s, span, hit);
    }
    for (bool busy = true; busy;) {
      busy = false;
      for (rim_search<V>& search : std::span(searches).first(groups)) {
        if (search.done()) continue;
        search.template step<true>();
        busy = true;
      }
    }
    for (std::size_t g = 0; g < groups; ++g) scatter(index_of(g), searches[g].result());
  }
};

}  // namespace detail

/// The fraction of first contact for each of many spheres against one shape, several to an
/// instruction. It works in the shape's scalar type, and agrees with sweep() but for the rounding
/// of that type. A rule that is not built on lanes is called once a sphere.
/// Throws std::invalid_argument as sweep() does, naming the index, or if the sizes differ.
template <template <class> class Shape, class T, intersector<Shape<T>> Rule = continuous>
void sweep_all(std::type_identity_t<std::span<const basic_moving_sphere<T>>> balls,
               const Shape<T>& shape, std::type_identity_t<std::span<std::optional<T>>> fractions,
               const Rule& rule = {}) {
  detail::validate(shape);
  if (fractions.size() != balls.size()) {
    detail::reject("the number of fractions",
                   "that of the spheres, " + std::to_string(balls.size()),
                   static_cast<double>(fractions.size()));
  }
  detail::batch_sweep<native_lane<T>, Shape<T>, Rule>{balls, shape, fractions, rule}.run();
}

}  // namespace tickarc
