#include <algorithm>
#include <cmath>
#include <string>

#include "support/catch.hpp"
#include "support/run.hpp"
#include "support/scratch.hpp"
#include "support/weapon_text.hpp"

namespace tickarc::test {

TEST_CASE("compare tells of a missed tolerance, and of a backup beside a file") {
  CHECK_THAT(run(words("compare splattershot@10.1.0 splattershot --distance 12 --samples 10 "
                       "--tolerance 1e-4"))
                 .err,
             mentions("tolerance not reached"));
  scratch before;
  scratch after;
  before.write("a.json", uniform_shooter("0.15"));
  after.write("a.bak", uniform_shooter("0.15"));
  after.write("a.json", uniform_shooter("0.45"));
  const auto line = words("compare --distance 8", {before.path(""), after.path("")});
  CHECK(run_csv(line).at(0).number("change") > 0);
  CHECK_THAT(run(line).err, mentions("a.bak"));
}

TEST_CASE("compare ranks by change, names the values, and skips what is not a weapon") {
  scratch before;
  scratch after;
  for (const char* name : {"a.json", "b.json", "c.json"})
    before.write(name, uniform_shooter("0.15"));
  after.write("a.json", uniform_shooter("0.15"));
  after.write("b.json", uniform_shooter("0.25"));
  after.write("c.json", uniform_shooter("0.45"));
  after.write("new.json", uniform_shooter("0.45"));
  after.write("notes.txt", "hello");
  const auto line = words("compare --distance 8", {before.path(""), after.path("")});
  const auto rows = run_csv(line);
  REQUIRE(rows.size() == 3);
  CHECK(rows[0].text("weapon") == "c");
  CHECK(rows[0].text("changed_values") == "CollisionParam.EndRadiusForPlayer 0.15 -> 0.45");
  CHECK_THAT(rows[0].number("hit_after"), within(std::asin(0.1) * 18 / std::acos(-1), 1e-9));
  CHECK(rows[0].number("splat_after") < rows[0].number("splat_before"));
  CHECK(rows[2].number("change") == 0);
  CHECK_THAT(run(line).err, mentions("notes.txt") && mentions("skipped new"));
}

TEST_CASE("a swimmer's size is named among the changes that it causes") {
  const std::string line = "compare splat-charger@10.1.0 splat-charger@11.0.0 --distance 9";
  CHECK_THAT(run_csv(words(line + " --target swim")).at(0).text("changed_values"),
             mentions("a swimmer's radius 0.8 -> 0.675"));
  CHECK_THAT(run_csv(words(line)).at(0).text("changed_values"), !mentions("swimmer"));
}

TEST_CASE("compare sees a block that acts by being there") {
  const auto slosher = [](const std::string& more) {
    return R"({"GameParameters": {"WeaponParam": {"$type": "spl__WeaponSlosherParam"},
        "UnitGroupParam": {"Unit": [{"BulletNum": 4, "SpawnSpeedGround": 1.5,
        "DamageParam": {"ValueMax": 300, "ValueMin": 300}}]})" +
           more + "}}";
  };
  scratch folder;
  folder.write("before.json", slosher(""));
  folder.write("after.json", slosher(R"(, "BounceGroupParam": {})"));
  const auto row = run_csv(words("compare --distance 4",
                                 {folder.path("before.json"), folder.path("after.json")}))
                       .at(0);
  // Of a slosh's globs only one counts, and every bubble does.
  CHECK(row.number("splat_after") < row.number("splat_before"));
}

TEST_CASE("compare ranks the weapons of two game versions", "[data]") {
  const auto line = words("compare --distance 5:20:5", {data_path("splatoon3/v8.0.0").string(),
                                                        data_path("splatoon3/v11.2.0").string()});
  const auto rows = run_csv(line);
  CHECK(rows.size() == 43);
  CHECK(std::ranges::is_sorted(rows, {}, [](const auto& row) { return -row.number("change"); }));
  CHECK(rows[0].number("change") > 0.05);
  CHECK_THAT(run(line).err, mentions("skipped") && mentions("SplPlayer"));
}

}  // namespace tickarc::test
