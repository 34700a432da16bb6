#include <algorithm>
#include <cmath>
#include <filesystem>
#include <string>

#include <tickarc/flight/trace.hpp>
#include <tickarc/games/splatoon3.hpp>
#include <tickarc/games/splatoon3/read.hpp>

#include "support/catch.hpp"
#include "support/table.hpp"

namespace {

namespace s3 = tickarc::splatoon3;
using tickarc::test::data_path;
using tickarc::test::read_table;
using tickarc::test::within;

/// The peers' level shot: its centre falls by 1, and a blaster's does not burst.
s3::weapon::shot_type falling_shot(const tickarc::test::row& row, s3::brake_rule rule) {
  const s3::weapon base(row.text("weapon"), "11.2.0");
  const auto mode = row.text("block") == "MoveParam" ? "default" : base.modes().back();
  auto fired = base.in_mode(mode).shot({}, {.muzzle_height = 1, .brake = rule});
  CHECK(fired.speed == row.number("spawn_speed"));
  fired.floor_radius = 0;
  fired.max_frames = 300;
  return fired;
}

}  // namespace

TEST_CASE("every weapon file loads", "[data]") {
  int loaded = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(data_path("splatoon3"))) {
    if (!file.path().filename().string().starts_with("Weapon")) continue;
    const s3::weapon read = s3::read_weapon(file.path());
    for (const std::string& mode : read.modes()) {
      CHECK(tickarc::trace(read.in_mode(mode).shot()).back().forward > 5);
    }
    ++loaded;
  }
  CHECK(loaded == 77);
}

TEST_CASE("the built-in table and names equal the game's", "[data]") {
  for (const auto& row : read_table("splatoon3/tables/weapon-names.csv")) {
    INFO(row.text("weapon"));
    const s3::weapon built_in(row.text("weapon"), "11.2.0");
    const s3::weapon read = s3::read_weapon(data_path(
        "splatoon3/v11.2.0/Weapon" + row.text("weapon") + ".game__GameParameterTable.json"));
    CHECK(s3::changes(built_in, read).empty());
    CHECK(built_in.kind() == read.kind());
    CHECK(built_in.modes() == read.modes());
    CHECK(read.english_name() == row.text("name_en"));
    CHECK(read.japanese_name() == row.text("label_ja"));
  }
}

TEST_CASE("a Salmon Run weapon inherits its flight and keeps its own damage", "[data]") {
  const s3::weapon coop = s3::read_weapon(
      data_path("splatoon3/v6-inherited/WeaponSpinnerStandard_Coop.game__GameParameterTable.json"));
  CHECK(coop.shot().speed == 2.1);
  CHECK(coop.damage(1) == 350);
  CHECK(coop.damage(15) == 300);
}

TEST_CASE("the peer's spread table is reproduced, shot by shot", "[data]") {
  const s3::weapon splattershot("splattershot", "11.2.0");
  const auto frames = splattershot.firing_frames();
  int shot = 0;
  for (const auto& row : read_table("splatoon3/tables/peer-spread.csv")) {
    CHECK(frames.at(shot) == row.number("frame"));
    const auto spread = splattershot.shot({}, {.shot = ++shot}).yaw_spread;
    CHECK_THAT(spread.bias, within(row.number("bias"), 1e-7));
    const double fraction = spread.quantile(row.number("uniform_r")).degrees() / 4.86;
    CHECK_THAT(fraction / row.number("signed_fraction"), within(1, 1e-5));
  }
}

TEST_CASE("sendou.ink's ranges are reproduced under its rule", "[data]") {
  for (const auto& row : read_table("splatoon3/tables/peer-sendou-range.csv")) {
    INFO(row.text("weapon"));
    auto fired = falling_shot(row, s3::brake_rule::timed);
    fired.flight.free_resistance = 0;
    const auto end = tickarc::trace(fired).back();
    CHECK_THAT(end.forward, within(row.number("sendou_range"), 1e-8));
    CHECK(std::ceil(end.frame) == row.number("frames"));
  }
}

TEST_CASE("ranges under each brake rule are reproduced", "[data]") {
  using enum s3::brake_rule;
  for (const auto& row : read_table("splatoon3/tables/range-by-brake-rule.csv")) {
    INFO(row.text("weapon") << " " << row.text("block"));
    for (const auto& [rule, model] : {std::pair{blended, "A"}, {falling, "B"}, {timed, "C"}}) {
      CHECK_THAT(tickarc::trace(falling_shot(row, rule)).back().forward,
                 within(row.number(std::string("drop1_range_") + model), 1e-5));
    }
    auto guided = falling_shot(row, blended);
    guided.floor = -100;
    CHECK_THAT(tickarc::trace(guided).at(std::stoul(row.text("guide_frame"))).forward,
               within(row.number("forward_at_guide_frame_A"), 1e-5));
  }
}
