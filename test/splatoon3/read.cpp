#include <algorithm>
#include <sstream>
#include <string>

#include <tickarc/games/splatoon3/compare.hpp>
#include <tickarc/games/splatoon3/read.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/weapon_text.hpp"

namespace {

namespace s3 = tickarc::splatoon3;
using tickarc::test::mentions;
using tickarc::test::shooter_with;

s3::weapon read_text(const std::string& text) {
  std::istringstream stream(text);
  return s3::read_weapon(stream, "test.json");
}

std::string child_of(const std::string& parent, const std::string& blocks = "") {
  return R"({"$parent": "Work/Table/)" + parent + R"(.gyml", "GameParameters": {)" + blocks + "}}";
}

s3::value_source source_of(const s3::weapon& read, const std::string& key) {
  const auto found = std::ranges::find(read.parameters(), key, &s3::parameter::key);
  REQUIRE(found != read.parameters().end());
  return found->source;
}

}  // namespace

TEST_CASE("a value comes from the file, then its parents, then the default") {
  tickarc::test::scratch folder;
  folder.write("a.json", shooter_with(R"("MoveParam": {"SpawnSpeed": 3, "FreeGravity": 0.5,
                                                       "BrakeGravity": 0.25})"));
  folder.write(
      "b.json",
      child_of("a", R"("MoveParam": {"FreeGravity": 0.75}, "WeaponParam": {"$type": ""})"));
  const auto read =
      s3::read_weapon(folder.write("WeaponMine.game__GameParameterTable.json",
                                   child_of("b", R"("MoveParam": {"SpawnSpeed": 4})")));
  CHECK(read.name() == "Mine");
  CHECK(read.shot().speed == 4);
  CHECK(read.shot().flight.free_gravity == 0.75);
  CHECK(read.shot().flight.brake_gravity == 0.25);
  CHECK(read.shot().flight.straight_frames == 10);
  CHECK(source_of(read, "MoveParam.SpawnSpeed") == s3::value_source::file);
  CHECK(source_of(read, "MoveParam.BrakeGravity") == s3::value_source::parent);
  CHECK(source_of(read, "WeaponParam.RepeatFrame") == s3::value_source::game_default);
}

TEST_CASE("a file reads the same however it was saved") {
  const auto clean = read_text(shooter_with(R"("MoveParam": {"SpawnSpeed": 3.0},
                                               "DamageParam": {"ValueMax": 300})"));
  const auto messy = read_text(
      "\xEF\xBB\xBF// mine\r\n"
      R"({"gameparameters": {"WEAPONPARAM": {"$Type": "SPL__WeaponShooterParam"},
          "damageParam": {"valueMax": 3.0e2, "Unread": [null]}, "Other": {},
          "moveparam": {"spawnspeed": 3, "FreeGravity": 0.016}}})"
      "\r\n");
  CHECK(clean.shot().speed == 3);
  CHECK(s3::changes(clean, messy).empty());
}

TEST_CASE("the class and the modes follow from the blocks") {
  CHECK(read_text(shooter_with(R"("MoveParam": {})")).kind() == s3::weapon_class::shooter);
  CHECK(read_text(shooter_with(R"("BlasterBurstParam": {})")).kind() == s3::weapon_class::shooter);
  CHECK(read_text(shooter_with(R"("BlastParam": {})")).shot().max_frames == 13);
  // That is the default of a shot, which alone would not end it.
  CHECK(read_text(shooter_with(R"("BlastParam": {}, "BlasterBurstParam": {"BurstFrame": 600})"))
            .shot()
            .max_frames_binds);

  // A variant's block that is present but empty holds the defaults, not the ordinary values.
  const auto two = read_text(shooter_with(R"("VariableWeaponParam": {}, "VariableMoveParam": {},
      "MoveParam": {"SpawnSpeed": 3}, "CollisionParam": {"EndRadiusForPlayer": 0.5})"));
  CHECK(two.in_mode("held").shot().speed == 2);
  CHECK(two.in_mode("held").shot().radius == 0.5);
}

TEST_CASE("changes lists values that differ, appear or go") {
  const auto before = read_text(shooter_with(R"("MoveParam": {"SpawnSpeed": 3})"));
  const auto after = read_text(shooter_with(R"("BlastParam": {})"));
  const auto found = s3::changes(before, after);
  REQUIRE(found.size() == 3);
  CHECK((found[0].key == "MoveParam.SpawnSpeed" && found[0].before == 3 && found[0].after == 2));
  CHECK((found[1].key == "WeaponParam.TripleShotSpanFrame" && !found[1].after));
  CHECK((found[2].key == "BlasterBurstParam.BurstFrame" && !found[2].before));
}

TEST_CASE("a bad value is refused by file and key") {
  const auto refused = [](const std::string& blocks, const std::string& cause) {
    CHECK_THROWS_WITH(read_text(shooter_with(blocks)), mentions("test.json: ") && mentions(cause));
  };
  refused(R"("MoveParam": {"SpawnSpeed": "2"})", "MoveParam.SpawnSpeed must be a number");
  refused(R"("MoveParam": {"SpawnSpeed": null})", "but is a JSON null");
  refused(R"("MoveParam": {"SpawnSpeed": NaN})", "line 1");
  refused(R"("MoveParam": {"SpawnSpeed": 1e999})", "overflow");
  refused(R"("MoveParam": {"SpawnSpeed": -2})", "MoveParam.SpawnSpeed must be between");
  refused(R"("MoveParam": {"GoStraightToBrakeStateFrame": 2.5})", "a whole number");
  refused(R"("MoveParam": {"GoStraightToBrakeStateFrame": 1e12})", "between 0 and 3600");
  refused(R"("MoveParam": 5)", "MoveParam must be a JSON object");
  refused(R"("CollisionParam": {"EndRadiusForPlayer": -0.2})", "EndRadiusForPlayer");
  refused(R"("CollisionParam": {"ChangeFrameForPlayer": 3, "InitRadiusForPlayer": 1})", "growing");
  refused(R"("VariableWeaponParam": {"Stand_DegBiasMax": 1.5})", "between 0 and 1, but is 1.5");
  refused(R"("VariableWeaponParam": {"RepeatFrame": 0})", "RepeatFrame");
}

TEST_CASE("a file that is not a modelled weapon is refused") {
  const std::string whole = shooter_with(R"("MoveParam": {"SpawnSpeed": 3})");
  for (std::size_t size = 0; size < whole.size(); ++size) {
    CHECK_THROWS_AS(read_text(whole.substr(0, size)), std::invalid_argument);
  }
  CHECK_THROWS_WITH(read_text("[1]"), mentions("another format"));
  CHECK_THROWS_WITH(read_text(R"({"GameParameters": []})"), mentions("must be a JSON object"));
  CHECK_THROWS_WITH(read_text(R"({"$parent": 1})"), mentions("$parent must be a JSON string"));
  CHECK_THROWS_WITH(
      read_text(R"({"GameParameters": {"WeaponParam": {"$type": "spl__WeaponKiteParam"}}})"),
      mentions("spl__WeaponKiteParam, not a class that is modelled"));
  CHECK_THROWS_WITH(read_text(std::string(1 << 21, ' ')), mentions("1 MiB"));
  CHECK_THROWS_WITH(read_text(std::string(100'000, '[')), mentions("JSON"));
}

TEST_CASE("a missing, circular or endless parent is refused") {
  tickarc::test::scratch folder;
  CHECK_THROWS_WITH(s3::read_weapon(folder.path("a.json")), mentions("does not exist"));
  CHECK_THROWS_WITH(s3::read_weapon(folder.path("")), mentions("is a folder"));
  const std::string first = folder.write("a.json", child_of("b"));
  CHECK_THROWS_WITH(s3::read_weapon(first), mentions("$parent is missing") && mentions("b.json"));
  folder.write("b.json", child_of("a"));
  CHECK_THROWS_WITH(s3::read_weapon(first), mentions("circular"));
  folder.write("b.json", shooter_with(R"("MoveParam": {"SpawnSpeed": true})"));
  CHECK_THROWS_WITH(s3::read_weapon(first), mentions("b.json: MoveParam.SpawnSpeed"));

  for (int i = 0; i < 20; ++i) {
    folder.write(std::to_string(i) + ".json", child_of(std::to_string(i + 1)));
  }
  CHECK_THROWS_WITH(s3::read_weapon(folder.path("0.json")), mentions("more than 16"));
}
