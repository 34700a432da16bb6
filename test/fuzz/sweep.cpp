// continuous against certified, and certified's filter against its integers.
#include <algorithm>
#include <array>
#include <cmath>

#include <tickarc/collision/certified.hpp>
#include <tickarc/collision/detail/trial.hpp>
#include <tickarc/collision/minimum_distance.hpp>
#include <tickarc/collision/sweep.hpp>

#include "fuzz.hpp"

namespace tickarc::fuzz {
namespace {

template <class Shape>
void compare_rules(const moving_sphere& ball, const Shape& shape) {
  const auto in_range = [](const std::optional<double>& t) { return !t || (*t >= 0 && *t <= 1); };
  const auto hit = sweep(ball, shape);
  const auto sure = certified::first_contact(ball, shape);
  require(in_range(sure) && in_range(minimum_distance::first_contact(ball, shape)), "0 <= t <= 1");
  if constexpr (std::same_as<Shape, cylinder>) {
    require(in_range(two_plane::first_contact(ball, shape)), "two_plane gives 0 <= t <= 1");
    require(!hit || interpolated::first_contact(ball, shape), "continuous implies interpolated");
  }

  const auto s = detail::normalize(ball, shape);
  const detail::suite::trial<cylinder> slow{{s.from, s.to, s.reach}, {{}, s.radius, s.height}};
  const double slack = 1e-14 * slow.size();
  const double least = slow.clearance(slow.nearest());
  if (std::abs(least) > 1e6 * slack) {
    require(sure.has_value() == (least < 0), "certified is right in a plain case");
  } else if (const auto proven = detail::filter(s).hit) {
    require(*proven == detail::exact::touches(ball, shape), "the filter is right in a close one");
  }
  require(hit.has_value() == sure.has_value() || std::abs(least) <= slack,
          "only a graze is misjudged");
  if (!hit) return;
  require(in_range(hit->fraction), "continuous gives 0 <= t <= 1");
  require(std::abs(length(hit->normal) - 1) < 1e-14, "the normal has unit length");
  require(slow.clearance(hit->fraction) <= slack, "the contact touches");
  require(hit->fraction == 0 || slow.clearance(slow.nearest(hit->fraction)) >= -slack,
          "nothing touches before the contact");
}

template <class T, std::size_t N>
std::array<T, N> numbers_in(std::string_view bytes) {
  std::array<T, N> numbers{};
  bytes.copy(reinterpret_cast<char*>(numbers.data()), sizeof numbers);
  return numbers;
}

/// Twelve doubles, of any finite size.
void try_raw(std::string_view bytes, bool round_ends) {
  const auto v = numbers_in<double, 12>(bytes);
  if (!std::ranges::all_of(v, [](double x) { return std::isfinite(x); })) return;
  const moving_sphere ball({v[0], v[1], v[2]}, {v[3], v[4], v[5]}, std::abs(v[6]));
  const cylinder body{{v[7], v[8], v[9]}, std::abs(v[10]), std::abs(v[11])};
  if (!round_ends) {
    compare_rules(ball, body);
  } else if (body.height >= 2 * body.radius) {
    compare_rules(ball, capsule{body.base, body.radius, body.height});
  }
}

/// A sweep aimed at the surface, which raw bytes would seldom come near.
template <class Shape>
void try_aimed(std::string_view bytes) {
  const auto draws = numbers_in<std::uint32_t, detail::suite::trial_maker::most_draws>(bytes);
  std::size_t used = 0;
  const auto made =
      detail::suite::trial_maker([&] { return draws.at(used++) * 0x1p-32; }).make<Shape>();
  compare_rules(made.ball, made.shape);
}

}  // namespace

void try_input(std::string_view bytes) {
  if (bytes.empty()) return;
  const bool round_ends = (bytes[0] & 6) == 6;
  if ((bytes[0] & 1) != 0) {
    try_raw(bytes.substr(1), round_ends);
  } else if (round_ends) {
    try_aimed<capsule>(bytes.substr(1));
  } else {
    try_aimed<cylinder>(bytes.substr(1));
  }
}

}  // namespace tickarc::fuzz
