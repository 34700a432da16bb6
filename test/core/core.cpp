#include <tickarc/core/angle.hpp>
#include <tickarc/core/check.hpp>
#include <tickarc/core/parallel.hpp>
#include <tickarc/core/simd.hpp>
#include <tickarc/core/stop.hpp>

#include <array>
#include <atomic>
#include <numeric>
#include <thread>

#include "support/catch.hpp"

using namespace tickarc;
using test::mentions;

TEST_CASE("angles and vectors add in place, and angles divide") {
  tickarc::angle turn = tickarc::degrees(3);
  (turn += tickarc::degrees(4)) -= tickarc::degrees(1);
  CHECK(turn / tickarc::degrees(4) == 1.5);
  tickarc::vec3 place{1, 2, 3};
  (place += {1, 1, 1}) -= {0, 0, 4};
  CHECK(place == tickarc::vec3{2, 3, 0});
}

TEST_CASE("angles give back the degrees they were made from") {
  CHECK(degrees(11.7).degrees() == 11.7);
  CHECK_THAT((90_deg).radians(), test::within(1.5707963267948966, 1e-15));
  CHECK_THAT((radians(1) - 7_deg).degrees(), test::within(50.29577951308232, 1e-13));
}

TEST_CASE("a bad argument is named with its value") {
  CHECK_THROWS_WITH(detail::require_positive("radius", -0.25),
                    "radius must be finite and positive, but is -0.25");
  CHECK_THROWS_WITH(detail::require_between("bias", std::nan(""), 0, 1), mentions("bias"));
  CHECK_THROWS_WITH(detail::require_finite("muzzle", vec3{0, HUGE_VAL, 0}), mentions("inf"));
}

TEMPLATE_TEST_CASE("every lane of a batch is chosen on its own", "", float, double) {
  using V = native_lane<TestType>;
  using detail::select;
  std::array<TestType, detail::lane_count<V>> values{};
  std::iota(values.begin(), values.end(), TestType{0});
  const V index = detail::load<V>(values.data());
  const V chosen = select(index > V(0) && !(index > V(2)), -index, detail::lesser(index, V(5)));
  detail::store(chosen, values.data());
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto x = static_cast<TestType>(i);
    CHECK(values[i] == (i == 1 || i == 2 ? -x : std::fmin(x, TestType{5})));
  }
}

TEST_CASE("parallel_for visits each index once and passes an exception on", "[threads]") {
  for (const unsigned threads : {0U, 1U, 5U}) {
    std::vector<int> visits(1000);
    parallel_for(visits.size(), threads, [&](std::size_t i) { ++visits[i]; });
    CHECK(visits == std::vector<int>(1000, 1));
    const auto fail = [](std::size_t i) {
      detail::require_between("row", static_cast<double>(i), 0, 500);
    };
    CHECK_THROWS_WITH(parallel_for(1000, threads, fail), mentions("row"));
  }
}

TEST_CASE("a stop reaches every thread of a parallel_for, and ends with its scope", "[threads]") {
  std::atomic<bool> flag = false;
  std::atomic<int> begun = 0;
  const auto endless = [&](std::size_t /*task*/) {
    if (++begun == 3) flag = true;
    for (;; std::this_thread::yield()) detail::throw_if_stopped();
  };
  {
    const detail::stop_scope scope(&flag);
    CHECK_THROWS_AS(parallel_for(100, 3, endless), detail::stopped);
  }
  CHECK(begun == 3);
  CHECK_NOTHROW(detail::throw_if_stopped());
}
