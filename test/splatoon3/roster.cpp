#include <algorithm>
#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include <tickarc/games/splatoon3/compare.hpp>
#include <tickarc/games/splatoon3/read.hpp>

#include "support/catch.hpp"
#include "support/table.hpp"

namespace tickarc::splatoon3 {
namespace {

using test::mentions;
using test::within;

weapon read_blocks(const std::string& blocks, const std::string& file = "test.json") {
  std::istringstream stream(R"({"GameParameters": {)" + blocks + "}}");
  return read_weapon(stream, file);
}

}  // namespace

TEST_CASE("the roster grows with the versions, and weapons() stays those with a shot") {
  CHECK(roster().size() == 65);
  CHECK(roster("v6.0.x").size() == 61);
  CHECK(bombs().size() == 7);
  CHECK(std::ranges::all_of(weapons(), &weapon::has_shot));
  CHECK_THROWS_WITH(weapon("decav", "7.2.0"), mentions("from version 8.0.0"));
  CHECK_THROWS_WITH(weapon("slosher", "5.0.0"), mentions("6.0.x, 6.1.0"));
  CHECK_THROWS_WITH(weapon("slosher").shot(), mentions("engagement"));
  CHECK(weapon("splattershot", "10.1.0").shot().radius == 0.2);
  CHECK(swimming_radius("10.1.0") == 0.8);
  CHECK(swimming_radius("11.0.0") == swimming_player({}).radius);
}

TEST_CASE("no name belongs to two weapons") {
  for (const detail::weapons::names& each : detail::weapons::catalogue) {
    for (const std::string& form : detail::weapons::forms_of(each)) {
      INFO(form);
      CHECK(detail::weapons::find_names(form).id == each.id);
    }
  }
  CHECK(weapon("Tentatek Splattershot").name() == "splattershot");
  CHECK(weapon("E-liter").name() == "e-liter-4k");
  CHECK(weapon("ロンブラ").name() == "range-blaster");
}

TEST_CASE("a charge sets a charger's and a stringer's timing") {
  const weapon charger("splat-charger");
  CHECK(charger.mode() == "full");
  CHECK(charger.startup() == 60);
  CHECK(charger.startup(readiness::charged) == 0);
  CHECK(charger.in_mode("charge=30").cycle() == 36);
  CHECK(charger.in_mode("3").startup() == 8);
  CHECK_THROWS_WITH(charger.in_mode("-3"), mentions("count of frames"));
  CHECK(weapon("pencil").firing_frames({.burst_frames = 170}) ==
        std::vector{0, 17, 34, 51, 68, 146, 163});
  CHECK(weapon("tri-stringer").in_mode("vertical-ring").cycle() == 45);
  CHECK(weapon("heavy").startup(readiness::standing, {.charge = 0.5}) == 36);
  CHECK(weapon("blaster").startup(readiness::swimming) == 15);
}

TEST_CASE("movement follows the weapon's weight and the gear") {
  CHECK(weapon("splattershot").move_speed(gait::swimming) == 0.192);
  CHECK(weapon("n-zap-85").move_speed(gait::running) == 0.104);
  CHECK_THAT(weapon("e-liter-4k").move_speed(gait::running, 57), within(0.144, 1e-12));
  CHECK_THAT(weapon("splattershot").move_speed(gait::firing, 57), within(0.072 * 1.25, 1e-12));
}

TEST_CASE("a blast steps or slopes between the points of its table, in any order") {
  const auto blaster = [](const std::string& linear) {
    return read_blocks(R"("WeaponParam": {"$type": "spl__WeaponShooterParam"},
        "BlastParam": {"DistanceDamage": [{"Damage": 100, "Distance": 3},
        {"Damage": 400, "Distance": 1}], "DamageLinear": )" +
                       linear + "}");
  };
  CHECK(blaster("true").blast_damage(0.5) == 400);
  CHECK_THROWS_WITH(read_blocks(R"("WeaponParam": {"$type": "spl__WeaponShooterParam"},
                                   "BlastParam": {"DistanceDamage": [[700, 1]]})"),
                    mentions("DistanceDamage[0] must be a JSON object"));
  CHECK(blaster("true").blast_damage(1.999) == 250);
  CHECK(blaster("false").blast_damage(1.001) == 100);
  CHECK(blaster("false").blast_damage(3.001) == 0);
  CHECK_THROWS_WITH(blaster("1"), mentions("BlastParam.DamageLinear must be a JSON boolean"));
}

TEST_CASE("a nested value is refused by its whole path, and another kind of file by name") {
  CHECK_THROWS_WITH(read_blocks(R"("UnitGroupParam": {"Unit": [{}, {"BulletNum": -1}]})"),
                    mentions("test.json: UnitGroupParam.Unit[1].BulletNum must be between"));
  CHECK_THROWS_WITH(read_blocks(R"("UnitGroupParam": {"Unit": {}})"), mentions("a JSON array"));
  CHECK_THROWS_WITH(read_blocks(R"("UnitGroupParam": {"Unit": []})"), mentions("no projectile"));
  CHECK_THROWS_WITH(
      read_blocks(R"("UnitGroupParam": {"Unit": [{"BulletNum": 150}, {"BulletNum": 150}]})"),
      mentions("limit of 200"));
  CHECK_THROWS_WITH(read_blocks(R"("spl__WeaponSaberParam": {})"), mentions("ParamArray"));
  CHECK_THROWS_WITH(read_blocks(R"("spl__WeaponSpUltraShotParam": {})"), mentions("special"));
  CHECK_THROWS_WITH(read_blocks("", "WeaponSpJetpack.json"), mentions("special"));
  CHECK_THROWS_WITH(read_blocks(R"("SubWeaponSetting": {})"), mentions("sub weapon"));
}

TEST_CASE("values that the model does not read are compared apart") {
  const std::string start = R"("WeaponParam": {"$type": "spl__WeaponChargerParam", )";
  const weapon before = read_blocks(start + R"("InkConsume": 0.1, "Paint": [{"Width": 2}]})");
  const weapon after = read_blocks(start + R"("inkconsume": 0.1, "Paint": [{"Width": 3}]})");
  CHECK(changes(before, after).empty());
  const auto unread = unread_changes(before, after);
  REQUIRE(unread.size() == 1);
  CHECK((unread[0].key == "WeaponParam.Paint[0].Width" && unread[0].after == 3));
}

TEST_CASE("each built-in version equals its files", "[data]") {
  const auto check = [](const std::string& folder, const std::vector<weapon>& built_in) {
    std::size_t files = 0;
    for (const auto& file : std::filesystem::directory_iterator(test::data_path(folder))) {
      INFO(file.path());
      const weapon read = read_weapon(file.path());
      const auto found = std::ranges::find(built_in, read.id(), &weapon::id);
      REQUIRE(found != built_in.end());
      CHECK(found->kind() == read.kind());
      CHECK(found->modes() == read.modes());
      CHECK(changes(*found, read).empty());
      ++files;
    }
    CHECK(files == built_in.size());
  };
  for (const std::string_view version : game_versions) {
    check("roster/v" + std::string(version), roster(version));
  }
  check("roster/bombs", bombs());
}

TEST_CASE("every kit's names resolve", "[data]") {
  for (const auto& row : test::read_table("roster/kit-names.csv")) {
    CHECK(weapon(row.text("kit_en")).id() == row.text("weapon"));
    CHECK(weapon(row.text("kit_ja")).id() == row.text("weapon"));
  }
}

}  // namespace tickarc::splatoon3
