#include <string>

#include "support/catch.hpp"
#include "support/run.hpp"

using namespace tickarc;

namespace {

const std::string sweep_header =
    "x0,y0,z0,x1,y1,z1,sphere_radius,cyl_x,cyl_y,cyl_base_z,cyl_radius,cyl_height\n";

}  // namespace

TEST_CASE("tickarc sweep reads columns by name and answers each row") {
  const auto rows = test::run_csv(
      {"sweep", "-"},
      "note,cyl_height,cyl_radius,cyl_base_z,cyl_y,cyl_x,sphere_radius,z1,y1,x1,z0,y0,x0\n"
      "a,10,2,100,20,30,5,114,26,33,114,6,33\n"
      "b,10,2,100,20,30,1,114,26,33,114,6,33\n");
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].text("hit") == "1");
  CHECK_THAT(rows[0].number("t"), test::within(0.5, 1e-14));
  CHECK(rows[0].text("feature") == "rim");
  CHECK_THAT(rows[0].number("normal_y"), test::within(-0.48, 1e-14));
  CHECK(rows[1].text("hit") + rows[1].text("t") + rows[1].text("feature") == "0");
}

TEST_CASE("tickarc sweep applies the rule that is named") {
  const std::string sweeps = sweep_header +
                             "0,3.4,15.8,0,5.7,13.6,2,0,0,0,3.5,13.7\n"        // cuts the rim
                             "-5,5.4,15.6,5,5.4,15.6,2,0,0,0,3.5,13.7\n"       // clears it
                             "5,-1,-4,5,2,-4,4.999999999999999,0,0,0,2,10\n";  // misses by a hair
  const auto verdicts = [&](const std::string& rule) {
    std::string all;
    for (const auto& row : test::run_csv({"sweep", "-", "--rule", rule}, sweeps))
      all += row.text("hit");
    return all;
  };
  CHECK(verdicts("certified") == "100");
  CHECK(verdicts("continuous").starts_with("10"));
  CHECK(verdicts("minimum-distance").starts_with("10"));
  CHECK(verdicts("two-plane") == "010");
  CHECK(verdicts("interpolated") == "111");
  CHECK(verdicts("discrete") == "000");
#if __has_include(<boost/math/tools/quartic_roots.hpp>)
  CHECK(verdicts("quartic").starts_with("10"));
#else
  CHECK_THAT(test::refusal({"sweep", "-", "--rule", "quartic"}, sweeps), test::mentions("Boost"));
#endif
}

TEST_CASE("tickarc sweep names the line and the cause of bad input") {
  const auto refusal = [](const std::string& text) { return test::refusal({"sweep", "-"}, text); };
  CHECK_THAT(refusal(sweep_header + "0,0,0,1,1,1,1,0,0,0,-1,2\n"),
             test::mentions("2: cylinder radius must be"));
  CHECK_THAT(refusal(sweep_header + "0,0,nan,1,1,1,1,0,0,0,1,2\n"), test::mentions("z0"));
  CHECK_THAT(refusal("name," + sweep_header + "# a,0,0,0,1,1,1,,0,0,0,1,2\n"),
             test::mentions("is empty"));
  CHECK_THAT(refusal("x0,y0,z0,x1,y1,z1\n0,0,0,1,1,1\n"), test::mentions("sphere_radius"));
}
