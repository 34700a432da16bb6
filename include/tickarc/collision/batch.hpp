#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

#include <tickarc/collision/continuous.hpp>
#include <tickarc/collision/detail/require_shape.hpp>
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

/// The indices of the sweeps that go on to a further stage, so that it runs on full batches.
template <lane V>
class survivors {
 public:
  // With 8 lanes of double, a block's spheres take 28 KiB, so later stages find them in a
  // first-level cache of 32 KiB.
  static constexpr std::size_t most_groups = 64;

  void mark(std::size_t g, const mask_of<V>& mask) {
    store(select(mask, V(-1), V(0)), &marks_[g * width]);
  }

  /// Keeps `index(i)` for each lane i of the first groups that is marked, fills the last batch with
  /// repeats, and returns the number of batches.
  template <class Index>
  std::size_t pack(std::size_t groups, Index index) {
    using bits = std::conditional_t<sizeof(scalar_of<V>) == 4, std::int32_t, std::int64_t>;
    std::size_t count = 0;
    for (std::size_t g = 0; g < groups; ++g) {
      for (std::size_t i = g * width; i < (g + 1) * width; ++i) {
        indices_[count] = index(i);
        count += std::bit_cast<bits>(marks_[i]) < 0 ? 1 : 0;
      }
    }
    for (; count % width != 0; ++count) indices_[count] = indices_[count - 1];
    return count / width;
  }

  [[nodiscard]] auto group(std::size_t g) const {
    return [first = &indices_[g * width]](std::size_t k) { return first[k]; };
  }

 private:
  static constexpr std::size_t width = lane_count<V>;
  std::array<std::size_t, most_groups * width> indices_;
  std::array<scalar_of<V>, most_groups * width> marks_;
};

/// One sweep of a batch, on its own.
template <class T, class Shape, class Rule>
std::optional<T> sweep_at(std::size_t index, const basic_moving_sphere<T>& ball, const Shape& shape,
                          const Rule& rule) {
  checked_in([&] { return "sweep " + std::to_string(index); }, [&] { validate(ball); });
  const auto fraction = detail::first_contact_by(rule, shape_cast<double>(ball), shape);
  return fraction ? std::optional(static_cast<T>(*fraction)) : std::nullopt;
}

inline void require_fraction_count(std::size_t fractions, std::size_t balls) {
  if (fractions != balls) {
    reject("the number of fractions", "that of the spheres, " + std::to_string(balls),
           static_cast<double>(fractions));
  }
}

/// A shape as localize() takes it for lanes of V.
template <lane V, class Shape>
auto for_lanes(const Shape& shape) {
  if constexpr (solid<Shape>) {
    return shape_cast<V>(shape);
  } else {
    return own_frame(shape_cast<double>(shape));
  }
}

/// A `Fraction` that is a plain number holds NaN for a miss.
template <lane V, class Shape, class Rule, class Fraction = std::optional<scalar_of<V>>>
struct batch_sweep {
  using T = scalar_of<V>;
  static constexpr std::size_t width = lane_count<V>;

  std::span<const basic_moving_sphere<T>> balls;
  Shape shape;
  std::span<Fraction> fractions;
  const Rule& rule;

  void run() const {
    std::size_t done = 0;
    if constexpr (has_kernel<Rule>) {
      while (const std::size_t groups =
                 (std::min)((balls.size() - done) / width, survivors<V>::most_groups)) {
        run_block(done, groups);
        done += groups * width;
      }
    }
    for (; done < balls.size(); ++done) run_one(done);
  }

 private:
  static Fraction stored(std::optional<T> fraction) noexcept {
    if constexpr (std::same_as<Fraction, T>) {
      return fraction.value_or(std::numeric_limits<T>::quiet_NaN());
    } else {
      return fraction;
    }
  }

  void run_one(std::size_t i) const {
    fractions[i] = stored(detail::sweep_at(i, balls[i], shape, rule));
  }

  template <class Index>
  void scatter(Index index, const lane_contact<V>& contact) const {
    const auto values = lanes_of(select(contact.hit, contact.fraction, V(-1)));
    for (std::size_t k = 0; k < width; ++k) {
      fractions[index(k)] = stored(values[k] < 0 ? std::nullopt : std::optional(values[k]));
    }
  }

  void run_block(std::size_t begin, std::size_t groups) const {
    const auto body = for_lanes<V>(shape);
    std::fill_n(&fractions[begin], groups * width, stored(std::nullopt));
    survivors<V> close;
    for (std::size_t g = 0; g < groups; ++g) {
      const auto index = [first = begin + g * width](std::size_t k) { return first + k; };
      const auto ball = gather<V>(balls, index);
      const auto s = localize(ball, body);
      const mask_of<V> usual = moderate(extent(s)) && ball.radius >= V(0);
      close.mark(g, usual && comes_close(s));
      if (!all(usual)) [[unlikely]] {
        for (std::size_t k = 0; k < width; ++k) run_one(index(k));
      }
    }

    groups = close.pack(groups, [begin](std::size_t i) { return begin + i; });
    const mask_of<V> every = V(1) > V(0);
    survivors<V> corners;
    for (std::size_t g = 0; g < groups; ++g) {
      const auto s = localize(gather<V>(balls, close.group(g)), body);
      if constexpr (std::same_as<Rule, continuous>) {
        const auto [hit, span] = clip(s, every);
        scatter(close.group(g), {hit, span.enter});
        corners.mark(g, hit && in_corner(s, s.at(span.enter)));
      } else {
        scatter(close.group(g), kernel<Rule>::template run<true>(s, every));
      }
    }
    if constexpr (std::same_as<Rule, continuous>) {
      run_corners(body, corners, corners.pack(groups, close.group(0)));
    }
  }

  // Several searches advance in turn, because one step is a long chain of dependent operations and
  // the processor can overlap chains.
  template <class Body>
  void run_corners(const Body& body, const survivors<V>& corners, std::size_t groups) const {
    using search_type =
        corner_search<decltype(localize(gather<V>(balls, corners.group(0)), body)), V>;
    // A processor overlaps three or four roots and divisions, and this many leave it that number
    // when half are done. No answer depends on it.
    constexpr std::size_t together = 8;
    for (std::size_t first = 0; first < groups; first += together) {
      std::array<search_type, together> storage;
      const auto searches = std::span(storage).first((std::min)(together, groups - first));
      for (std::size_t i = 0; i < searches.size(); ++i) {
        const auto s = localize(gather<V>(balls, corners.group(first + i)), body);
        const auto [hit, span] = clip(s, V(1) > V(0));
        searches[i] = search_type(s, span, hit);
      }
      while (!std::ranges::all_of(searches, &search_type::done)) {
        for (search_type& search : searches) {
          if (!search.done()) search.template step<true>();
        }
      }
      for (std::size_t i = 0; i < searches.size(); ++i) {
        scatter(corners.group(first + i), searches[i].result());
      }
    }
  }
};

}  // namespace detail

/// The fraction of first contact for each of many spheres against one shape, several to an
/// instruction. It works in the shape's scalar type, and agrees with sweep() but for the rounding
/// of that type. A rule that is not built on lanes is called once a sphere.
/// Throws std::invalid_argument as sweep() does, naming the index, or if the sizes differ.
template <template <class> class Shape, class T, class Rule = continuous>
  requires detail::built_in_shape<Shape<T>>
void sweep_all(std::type_identity_t<std::span<const basic_moving_sphere<T>>> balls,
               const Shape<T>& shape, std::type_identity_t<std::span<std::optional<T>>> fractions,
               const Rule& rule = {}) {
  if constexpr (detail::require_shape<Shape<T>, Rule>()) {
    detail::validate(shape);
    detail::require_fraction_count(fractions.size(), balls.size());
    detail::batch_sweep<native_lane<T>, Shape<T>, Rule>{balls, shape, fractions, rule}.run();
  }
}

/// The same for a `shape` of your own, which is asked once a sphere.
template <class Shape, class Rule = continuous>
  requires(!detail::built_in_shape<Shape>)
void sweep_all(std::span<const moving_sphere> balls, const Shape& shape,
               std::span<std::optional<double>> fractions, const Rule& rule = {}) {
  if constexpr (detail::require_shape<Shape, Rule>()) {
    detail::validate(shape);
    detail::require_fraction_count(fractions.size(), balls.size());
    for (std::size_t i = 0; i < balls.size(); ++i) {
      fractions[i] = detail::sweep_at(i, balls[i], shape, rule);
    }
  }
}

}  // namespace tickarc
