#include <fstream>
#include <sstream>

#include <tickarc/games/mugen/def.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/table.hpp"

namespace tickarc::test {
namespace {

mugen::cns_file movement(const std::string& lines) {
  return mugen::read_cns("[Movement]\n" + lines);
}
float yaccel(const std::string& value) { return movement("yaccel = " + value).constants.yaccel; }

TEST_CASE("CNS numbers are read as the engine reads them") {
  CHECK(yaccel(".5") == 0.5F);
  CHECK(yaccel("+2.") == 2);
  CHECK(yaccel(".62.5") == 0.62F);
  CHECK(yaccel("- 3") == 0);
  CHECK(yaccel("1+1") == 1);
  CHECK(yaccel("abc") == 0);
  CHECK(yaccel("-5e-1") == -0.5F);
  CHECK(yaccel("0e999999999999") == 0);
  CHECK(yaccel(".3;.47") == 0.3F);
  CHECK(yaccel("0." + std::string(500, '3')) == 1.0F / 3);
  CHECK(yaccel("") == 0.44F);
  CHECK_THROWS_WITH(yaccel("1e39"), mentions("line 2: yaccel is too large"));
  CHECK_THROWS(mugen::read_cns("[Movement]\ndown.friction.threshold = 1e39"));
  CHECK(mugen::read_cns("[Movement]\nair.gethit.groundlevel = 1e39").warnings.size() == 1);
}

TEST_CASE("a negative size is named by its line") {
  CHECK_THAT(mugen::read_cns("[Size]\nground.back = -5").warnings.at(0),
             mentions("line 2: ground.back is negative"));
}

TEST_CASE("the first section and the first key win, even if empty") {
  CHECK(movement("yaccel=1\nyaccel=2").constants.yaccel == 1);
  CHECK(movement("yaccel=\nyaccel=2").constants.yaccel == 0.44F);
  CHECK(movement("[Movement]\nyaccel=2").constants.yaccel == 0.44F);
  CHECK(movement("[Statedef 0\nyaccel=2").constants.yaccel == 0.44F);
  CHECK(movement("; [Statedef 0]\nyaccel=2").constants.yaccel == 2);
}

TEST_CASE("marks, line ends, letter case, titles and foreign comments do not matter") {
  for (const std::string bytes :
       {"\xEF\xBB\xBF[MOVEMENT]\r\n\r\n\tYAccel\t=\t.5\r\n", "[movement]\ryaccel=.5\r",
        "My fighter\n [Movement] ;\x83\x5B\nyaccel = .5\x81\x40;\x8F\x64"}) {
    const mugen::cns_file file = mugen::read_cns(bytes);
    CHECK(file.constants.yaccel == 0.5F);
    CHECK(file.warnings.empty());
  }
}

TEST_CASE("Unicode's spaces are trimmed, and one that hides a line gets a warning") {
  for (const std::string space : {"\xE3\x80\x80", "\xC2\xA0", "\xC2\x85 \xE2\x80\x89"}) {
    const auto padded = [&](const char* text) { return space + text + space; };
    const mugen::cns_file file =
        mugen::read_cns(padded("[Movement]") + "\n" + padded("yaccel =") + padded(".5"));
    CHECK(file.constants.yaccel == 0.5F);
    CHECK(file.warnings.empty());
  }
  for (const std::string line :
       {"\x81\x40yaccel = .5", "\x81\x40 yaccel = .5", "yaccel\x81\x40= .5",
        "yaccel\xE3\x80\x80= .5", "\x81\x40[Size]"}) {
    CHECK(movement(line).constants.yaccel == 0.44F);
    CHECK_THAT(movement(line).warnings.at(0), mentions("line 2: a ") && mentions("hides this"));
  }
  CHECK(movement("\x81\x40 \x81\x40; a comment").warnings.empty());
}

TEST_CASE("a decimal comma in a pair gets a warning") {
  const auto warnings = [](const std::string& value) {
    return mugen::read_cns("[Velocity]\nrun.back = " + value).warnings;
  };
  for (const std::string value : {"-4,5,-3,8", "4,6, 0", "0,-8,4", "-4,5, -3.8"}) {
    CHECK_THAT(warnings(value).at(0), mentions("decimal comma"));
  }
  for (const std::string value : {"4,6", "4,6,", "4,0,0", "-4.5,-3.8,1", "4, 6, 1"}) {
    CHECK(warnings(value).empty());
  }
}

TEST_CASE("one kind of warning does not crowd out another, and says how many it leaves out") {
  std::string lines;
  for (int line = 0; line < 30; ++line) lines += "key" + std::to_string(line) + " 1\n";
  const auto warnings = movement(lines + "[ Velocity ]\n[Size]\nheight.air = 1").warnings;
  REQUIRE(warnings.size() == 10);
  CHECK_THAT(warnings[7], mentions("line 9: key7") && mentions("(and 22 more like it)"));
  CHECK_THAT(warnings[8], mentions("skips this section"));
  CHECK_THAT(warnings[9], mentions("height.air"));
}

TEST_CASE("a character's own common states get a warning") {
  CHECK(movement("[Statedef 200]\n[Statedef -2]\n[State 50, a]\n;[Statedef 0]").warnings.empty());
  CHECK(movement("[Statedef const(StateDash)]").warnings.empty());
  CHECK_THAT(movement("[StateDef 5050]\n[Statedef  40, jump]\n[Statedef 0]").warnings.at(0),
             mentions("own Statedef 0, 40, 5050 is not read"));

  const scratch folder;
  folder.write("a.cns", "[Data]");
  const auto warnings = [&](const std::string& name) {
    return mugen::read_def(folder.write("a.def", "[Files]\ncns = a.cns\nstcommon = " + name))
        .cns.warnings;
  };
  CHECK(warnings("common1.cns").empty());
  CHECK_THAT(warnings("mine.cns").at(0), mentions("line 3: the character's own stcommon"));
  folder.write("Common1.cns", "");
  CHECK(warnings("common1.cns").size() == 1);
}

TEST_CASE("a DEF file's English sections win, and its paths start at its folder") {
  const scratch folder;
  std::filesystem::create_directory(folder.path("files"));
  const std::string whole_path = folder.write("files/a.cns", "[Data]\nlife = 1");
  folder.write("b.cns", "[Data]\nlife = 2");
  const auto read = [&](const std::string& text) {
    return mugen::read_def(folder.write("a.def", text));
  };
  for (const std::string& name :
       {std::string("/files/a.cns"), std::string("\\Files\\a.cns"), whole_path}) {
    CHECK(read("[Files]\ncns = " + name).cns.constants.life == 1);
  }
  const std::string plain = "[Info]\nlocalcoord = 640\n[Files]\ncns = files/a.cns\n";
  CHECK(read(plain + "[en.Info]\nlocalcoord = 1280").localcoord == 1280);
  CHECK(read(plain + "[ja.Info]\nlocalcoord = 1280").localcoord == 640);
  CHECK(read(plain + "[en.Info]\nname = a").localcoord == 640);
  CHECK(read("[en.Info]\nname = a\n" + plain).localcoord == 320);
  CHECK(read(plain + "[en.Files]\ncns = b.cns").cns.constants.life == 2);
  CHECK_THROWS_WITH(read(plain + "[en.Files]\nsprite = b.sff"), mentions("[en.Files]"));
}

TEST_CASE("defaults follow localcoord and the plain jump, part by part") {
  const auto own = mugen::read_cns(
                       "[Velocity]\njump.neu = 0,-7\njump.fwd = 3, 9\nrunjump.fwd = ,-8\n"
                       "airjump.neu = 1\n[Size]\nground.front = 20",
                       1280)
                       .constants;
  CHECK(own.runjump_fwd_x == 3);
  CHECK(own.runjump_fwd_y == -8);
  CHECK(own.airjump_neu_x == 1);
  CHECK(own.airjump_neu_y == -7);
  CHECK(own.ground_front == 20);
  CHECK(own.ground_back == 60);
  CHECK(own.yaccel == 1.76F);
  CHECK(own.stand_friction == 0.85F);
  CHECK(own.life == 1000);
}

TEST_CASE("what the engine would misread gets a message that names the cause") {
  CHECK_THAT(movement("yaccel = 0,44").warnings.at(0),
             mentions("line 2: yaccel seems to have a decimal comma"));
  CHECK_THAT(movement("yaccel = \".44\"").warnings.at(0), mentions("not a plain number"));
  CHECK_THAT(movement("[ Size ]").warnings.at(0),
             mentions("line 2: the engine skips this section"));
  CHECK_THROWS_WITH(mugen::read_cns("[ Data ]"), mentions("no spaces inside"));
  CHECK_THROWS_WITH(mugen::read_cns("\xFF\xFE["), mentions("UTF-16"));
  CHECK_THROWS_WITH(mugen::read_cns("[Info]\nname = x"), mentions("DEF file"));
  CHECK_THROWS_WITH(mugen::read_cns(std::string(mugen::largest_cns + 1, ' ')), mentions("16 MiB"));
  CHECK_THROWS_WITH(mugen::read_cns("[Data]", 0), mentions("localcoord"));
}

TEST_CASE("size boxes override the older keys, side by side") {
  const mugen::cns_file file = mugen::read_cns(
      "[Size]\nStand.SizeBox = -30, -90, 40, 0\nground.front = 7\nair.back = 9\n"
      "air.sizebox = , -90, 25");
  CHECK(file.constants.ground_back == 30);
  CHECK(file.constants.ground_front == 40);
  CHECK(file.constants.height == 90);
  CHECK(file.constants.air_back == 9);
  CHECK(file.constants.air_front == 25);
  CHECK(file.entries.at(2).key == "ground.front");
  CHECK(file.entries.at(2).line == 2);
  CHECK(file.warnings.empty());
}

TEST_CASE("a line that gives the engine no value gets a warning") {
  CHECK_THAT(mugen::read_cns("[Movement]\nyaccel = ,5").warnings.at(0), mentions("comma"));
  CHECK_THAT(mugen::read_cns("[Movement]\nstand.friction .7").warnings.at(0), mentions("no ="));
}

TEST_CASE("a size that is not read gets a warning that names its line") {
  const auto warnings = [](const std::string& line) {
    return mugen::read_cns("[Size]\nxscale = 2\nattack.dist = 160\n" + line).warnings;
  };
  CHECK(warnings("head.pos = -5, -90").empty());
  for (const std::string key : {"height.stand", "crouch.sizebox", "ground.frnt"}) {
    CHECK_THAT(warnings(key + " = 90").at(0), mentions("line 4: the size key " + key));
  }
  CHECK_THAT(warnings("air.sizebox = -9, -60, 9, -20").at(0), mentions("line 4: of air.sizebox"));
  CHECK_THAT(warnings("stand.sizebox = -9,5,-60,9,5,0").at(0), mentions("decimal mark"));
  CHECK_THAT(warnings("stand.sizebox = -1e39").at(0), mentions("too large"));
  CHECK_THAT(warnings("weight = 1e39").at(0), mentions("too large"));
  CHECK_THAT(warnings("\x1B[2J = 1").at(0), mentions("?[2j"));
}

TEST_CASE("a DEF file leads to its constants and localcoord, as Windows would find them") {
  const scratch folder;
  std::filesystem::create_directory(folder.path("Data"));
  folder.write("Data/My Boxer.CNS", "[Size]\nground.front = 40\nheight.air = 3");
  const mugen::def_file boxer = mugen::read_def(folder.write(
      "boxer.def",
      "\xEF\xBB\xBF[INFO]\r\nLocalCoord = 640,480\r\n[Files]\r\ncns = \"data\\my boxer.cns\" ;c"));
  CHECK(boxer.localcoord == 640);
  CHECK(boxer.localcoord_line == 2);
  CHECK(std::filesystem::equivalent(boxer.cns_path, folder.path("Data/My Boxer.CNS")));
  CHECK(boxer.cns.constants.ground_front == 40);
  CHECK(boxer.cns.constants.yaccel == 0.88F);
  CHECK_THAT(boxer.cns.warnings.at(0), mentions("my boxer.cns: line 3"));

  const auto read = [&](const std::string& text) {
    return mugen::read_def(folder.write("other.def", text));
  };
  CHECK(read("[Files]\ncns = Data/My Boxer.CNS").localcoord == 320);
  CHECK_THROWS_WITH(read("[Files]\ncns = gone.cns"), mentions("gone.cns: "));
  CHECK_THROWS_WITH(read("[Files]\ncns = Data"), mentions("Data: "));
  CHECK_THROWS_WITH(read("[Files]\ncns = other.def"), mentions("other.def: no [Data]"));
  CHECK_THROWS_WITH(read("[Info]\nname = a stage"), mentions("no `cns =`"));
  CHECK_THROWS_WITH(read("[Info]\nname KFM\n[Files]\nsprite = a.sff"), mentions("no `cns =`"));
  CHECK_THROWS_WITH(mugen::read_def(folder.path("gone.def")), mentions("gone.def: "));
  CHECK_THAT(mugen::read_cns("[Size]\nweight = 0.5").warnings.at(0), mentions("reads it as 0"));
  CHECK_THROWS_WITH(read("[Info]\nlocalcoord = 0"), mentions("line 2: localcoord"));
}

TEST_CASE("real characters give their expected constants", "[data]") {
  std::size_t compared = 0;
  for (const row& expected : read_table("mugen/expected.csv")) {
    std::ostringstream bytes;
    bytes << std::ifstream(data_path("mugen/" + expected.text("file")), std::ios::binary).rdbuf();
    std::string defaulted;
    for (const auto& entry :
         mugen::read_cns(bytes.str(), expected.number("localcoord_w")).entries) {
      if (!expected.cells.contains(entry.key)) continue;
      INFO(expected.text("file") << ' ' << entry.key);
      CHECK(entry.value == static_cast<float>(expected.number(entry.key)));
      if (entry.line == 0) defaulted += " " + entry.key.substr(0, entry.key.rfind(".y"));
      ++compared;
    }
    CHECK(defaulted.erase(0, 1) == expected.text("defaulted"));
  }
  CHECK(compared == std::size_t{13} * 20);
}

}  // namespace
}  // namespace tickarc::test
