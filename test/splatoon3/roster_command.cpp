#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/run.hpp"
#include "support/scratch.hpp"
#include "support/weapon_text.hpp"

namespace tickarc::test {
namespace {

std::vector<row> rows_of(const std::string& line) { return run_csv(words(line)); }

row row_of(const std::string& line) { return rows_of(line).at(0); }

}  // namespace

TEST_CASE("every weapon subcommand takes every class") {
  for (const std::string name : {"goo", "explo", "tent", "stringer:vertical-ring",
                                 "dynamo:vertical", "inkbrush", "decav:charged", "burst"}) {
    INFO(name);
    const std::string rest = " " + name + " --distance 6 --tolerance 0.01";
    CHECK(row_of("hit" + rest).number("mean_damage") > 200);
    CHECK(row_of("aim" + rest).number("probability") > 0.9);
    CHECK(rows_of("trace" + rest).back().number("forward") > 4);
    CHECK(row_of("splat --by distance --health 500" + rest).number("no_splat") < 0.01);
    CHECK(row_of("duel splattershot" + rest).number("neither") < 0.01);
    CHECK(row_of("compare " + name + rest).number("change") == 0);
    CHECK(row_of("sheet " + name).number("reach") > 6);
  }
}

TEST_CASE("a sheet's figures follow from a charger's numbers") {
  const auto rows = rows_of("sheet splat-charger --damage 1600,1601");
  CHECK_THAT(rows.at(0).number("reach"), within(1.71 + 24.037 + 0.125 + 0.35, 2e-3));
  CHECK(rows[0].number("reach_lines") == rows[0].number("reach") / 5);
  CHECK((rows[0].text("startup") == "60" && rows[0].text("cycle") == "66"));
  CHECK(rows.at(1).text("reach").empty());
  CHECK(row_of("sheet splat-charger --health 100000").number("splat_frames") == 62 * 66);
  CHECK_THAT(row_of("sheet roller --damage 1000 --speed slowest").text("scene"),
             mentions("reach for damage 1000, slowest projectiles"));
}

TEST_CASE("a burst that ends before any splat says so") {
  const std::string rest = " splat-charger --distance 10 --health 12000";
  CHECK_THAT(row_of("splat" + rest).text("remark"), mentions("--burst-frames"));
  CHECK_THAT(row_of("duel e-liter-4k" + rest).text("remark"), mentions("--burst-frames"));
  CHECK(row_of("splat --burst-frames 600" + rest).text("remark").empty());
}

TEST_CASE("best aim finds a fan's peak that takes both a pitch and a yaw") {
  const std::string swimmer = " --target swim --maximize mean-damage --tolerance 0.01";
  // All three arrows, and two.
  CHECK(
      row_of("hit tri-stringer:ring --distance 3.2 --strafe 0.1" + swimmer).number("mean_damage") ==
      3 * 350);
  CHECK(row_of("hit tri-stringer:tap --distance 8.4" + swimmer).number("mean_damage") == 2 * 300);
  // Only the outer drops fly so far.
  CHECK(row_of("hit big-swig-roller --distance 15 --tolerance 0.001").number("probability") > 0.05);
}

TEST_CASE("--maximize takes a scene's word for a kill") {
  const std::string line = "hit tenta-brella --distance 11 --tolerance 0.01 --maximize ";
  for (const char* word : {"kill_probability", "Kill-Probability", "one_shot"}) {
    const row best = row_of(line + word);
    CHECK(best.number("one_shot") == 1);
    CHECK_THAT(best.text("scene"), mentions("best aim for one-shot"));
  }
  CHECK_THAT(refusal(words(line + "part:head")), mentions("mean_damage or kill_probability"));
}

TEST_CASE("a centre that is out of reach names the mode that reaches it") {
  CHECK_THAT(row_of("hit ballpoint --distance 18 --aim center").text("remark"),
             mentions("mode long reaches"));
}

TEST_CASE("a reach that moves by less than a step is a change") {
  CHECK(row_of("compare rapid-blaster@11.0.0 rapid-blaster@11.2.0").number("gain") < -1e-3);
}

TEST_CASE("a weapon's name may hold a slash, and a file's may end in a mode") {
  const scratch folder;
  const std::string file = folder.write("a.json", uniform_shooter("0.2"));
  CHECK_THAT(run({"sheet", file + ":long"}).err, mentions("has no mode 'long'"));
  CHECK(run_csv({"sheet", file + ":default"}).at(0).text("version") == "file");
  CHECK(row_of("sheet R-PEN/5H").text("weapon") == row_of("sheet snipewriter").text("weapon"));
  CHECK(row_of("sheet R-PEN/5H@11.0.0:tap").text("mode") == "tap");
}

TEST_CASE("a duel counts start-up, and the old numbers are an option away") {
  // The blaster's bullet leaves in frame 10 and hits 7 later; the third shot leaves in frame 12.
  const std::string line = "duel range-blaster splattershot --distance 8";
  CHECK(row_of(line + " --no-startup --direct-only").number("win") == 1);
  CHECK(row_of(line).number("trade") > 0.85);
  CHECK(row_of(line + " --head-start 10").number("win") == 1);
  const row splat = row_of("splat range-blaster --distance 8 --by frame");
  CHECK(splat.number("trigger_frame") == splat.number("frame") + 10);
  CHECK(row_of("duel splat-charger splattershot --distance 8 --start charged").number("win") == 1);
}

TEST_CASE("strafing helps the side that does it, and so does skill") {
  const std::string line =
      "duel splattershot splattershot --distance 9 --skill average --tolerance 0.005";
  const row even = row_of(line);
  CHECK_THAT(even.number("win"), within(even.number("lose"), 1e-6));
  CHECK(row_of(line + " --second-strafe firing").number("lose") > even.number("lose") + 0.1);
  CHECK(row_of(line + " --strafe firing --second-strafe 0").number("win") >
        even.number("win") + 0.1);
  CHECK(row_of(line + " --second-skill beginner").number("win") > even.number("win") + 0.1);
}

TEST_CASE("a strafe that the shooter foresees is said not to help") {
  const auto notes = [](const char* skill) {
    return run({"hit", "52", "--distance=9", "--strafe=running", "--tolerance=0.01", skill}).out;
  };
  CHECK_THAT(notes("--skill=perfect"), mentions("led perfectly"));
  CHECK_THAT(notes("--skill=expert"), !mentions("led perfectly"));
  CHECK_THAT(refusal({"hit", "52", "--lead-delay=9"}), mentions("--lead-delay needs --strafe"));
}

TEST_CASE("a matchup's rows are duels") {
  const std::string rest = " --distance 9 --skill expert --strafe running --tolerance 0.01";
  const auto rows = rows_of("matchup n-zap slosher blaster" + rest);
  REQUIRE(rows.size() == 6);
  for (const row& pair : {rows[0], rows[5]}) {
    const row alone = row_of("duel " + pair.text("first") + " " + pair.text("second") + rest);
    CHECK(pair.number("win") == alone.number("win"));
    CHECK(pair.number("trade") == alone.number("trade"));
  }
}

TEST_CASE("a list becomes a column, and each row states its scene and version") {
  const auto rows =
      rows_of("hit 52 --distance 9,11 --elevation -0.3:0.3:0.1 --game-version v8.0.0");
  REQUIRE(rows.size() == 14);
  CHECK(rows[6].text("elevation") == "0");
  CHECK(rows[3].text("probability") ==
        row_of("hit 52@8.0.0 --distance 11 --elevation -0.2").text("probability"));
  CHECK(rows[3].text("version") == "8.0.0");
  CHECK_THAT(rows[3].text("scene"), mentions("elevation -0.2"));
}

TEST_CASE("hit says when a cap, a brake rule or a mode decides its answer") {
  const row above = row_of("hit splattershot --elevation 3 --distance 4");
  CHECK(above.number("probability") == 1);
  CHECK(rows_of("hit splattershot --approach 0.2 --aim 10").back().number("distance") > 17.5);
  const row edge = row_of("hit splattershot --distance 14 --brake-band");
  CHECK(edge.number("brake_low") == 0);
  CHECK_THAT(edge.number("brake_high"), within(0.73, 0.01));
  CHECK_THAT(row_of("hit splattershot --distance 14").text("remark"), mentions("brake rule C"));
  CHECK_THAT(row_of("hit ballpoint --distance 18").text("remark"), mentions("mode long reaches"));
  // The edge of a blaster's direct hits is well within the range of its blast.
  CHECK_THAT(row_of("hit luna --distance 8").text("remark"), mentions("0.00 under brake rule"));
  // A fixed lob lands well within the range, and each rule puts it elsewhere.
  CHECK_THAT(row_of("hit splattershot --aim 50 --distance 8").text("remark"),
             mentions("brake rule"));
  CHECK(rows_of("hit splattershot --brake-band").back().number("brake_high") == 0);
}

TEST_CASE("every table with remarks names a brake rule or a mode as hit does") {
  const auto remark = [](const std::string& line) { return row_of(line).text("remark"); };
  const std::string brake = remark("hit splattershot --distance 14");
  REQUIRE_THAT(brake, mentions("hit chance 0.7") && mentions("under brake rule C"));
  for (const std::string start : {"aim", "splat", "duel e-liter-4k", "matchup e-liter-4k"}) {
    INFO(start);
    CHECK_THAT(remark(start + " splattershot --distance 14"),
               mentions(brake.substr(brake.find("hit chance"))));
    CHECK_THAT(remark(start + " ballpoint --distance 18"), mentions("mode long reaches"));
    CHECK(remark(start + " splattershot --distance 8").empty());
  }
}

TEST_CASE("the other tables have a note on brakes and modes, where the weapon has them") {
  const auto notes = [](const std::string& line) { return run(words(line + " --format csv")).err; };
  for (const std::string start : {"sheet ", "trace --aim 2 ", "aim --solve arcs --distance 9 ",
                                  "history --distance 9 --tolerance 0.01 "}) {
    INFO(start);
    CHECK_THAT(notes(start + "squeezer"), mentions("--brake-rule") && mentions("default mode"));
    CHECK_THAT(notes(start + "squeezer:held"), !mentions("default mode"));
    CHECK_THAT(notes(start + "52"), mentions("--brake-rule") && !mentions("default mode"));
  }
  CHECK_THAT(notes("compare 52 96 --distance 9"), mentions("--brake-rule"));
  CHECK_THAT(notes("sheet splat-charger"), !mentions("--brake-rule") && mentions("default mode"));
}

TEST_CASE("a Japanese name is known however it is typed") {
  for (const char* name : {"スシ", "すし", "すぷらしゅーたー"})
    CHECK(row_of(std::string("sheet ") + name).text("weapon") == "splattershot");
  CHECK(row_of("sheet ．５２ガロン").text("weapon") == "52-gal");
  CHECK(row_of("sheet パブロヒュー").text("weapon") == "inkbrush");
}

TEST_CASE("a plot in Japanese has no English, and leaves a file's name alone") {
  const scratch folder;
  const auto texts = [&](std::vector<std::string> line) {
    line.insert(line.end(), {"--language=ja", "--tolerance=0.01", "--plot", folder.path("a.svg")});
    REQUIRE(run(line).status == 0);
    const std::string svg = folder.read("a.svg");
    std::string all;
    // Some versions of gnuplot wrap each text in a span.
    for (const char* end : {"</text>", "</tspan>"}) {
      for (auto at = svg.find(end); at != std::string::npos; at = svg.find(end, at + 1)) {
        const auto start = svg.rfind('>', at) + 1;
        all += svg.substr(start, at - start) + '\n';
      }
    }
    return all;
  };
  for (const std::string& text :
       {texts({"hit", "52", "--distance=9,14", "--brake-band", "--elevation=0,1", "--jump=3"}),
        texts({"splat", "roller:vertical", "--distance=6", "--plot-units=players"}),
        texts({"trace", "slosher", "--distance=9", "--maximize=mean-damage"}),
        texts({"matchup", "52", "96", "--distance=9", "--skill=expert", "--strafe=running",
               "--speed-up=10", "--second-start=swimming"}),
        texts({"history", "wellstring", "--distance=9,15"})}) {
    CHECK_THAT(text, mentions("の相手"));
    CHECK(text.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos);
  }
  const std::string file =
      folder.write("long reach.json",
                   R"({"GameParameters": {"WeaponParam": {"$type": "spl__WeaponShooterParam"}}})");
  CHECK_THAT(texts({"hit", file, "--distance=5,6"}), mentions("long reach"));
}

TEST_CASE("at one distance the longest list is the x axis, and a heat map can be in percent") {
  const scratch folder;
  const auto drawn = [&](std::vector<std::string> line) {
    line.insert(line.end(), {"--distance=9", "--tolerance=0.01", "--plot", folder.path("a.svg")});
    REQUIRE(run(line).status == 0);
    return folder.read("a.svg");
  };
  const std::string curves = drawn({"hit", "52", "--elevation=0,1", "--aim-error=0:2:1"});
  CHECK_THAT(curves, mentions("aim error (degrees)") && mentions("52-gal, elevation 1"));
  CHECK_THAT(drawn({"matchup", "52", "96", "--plot-units=players"}),
             mentions("(%)") && mentions("-100<"));
}

TEST_CASE("too many curves to tell apart are drawn as a heat map") {
  const scratch folder;
  const auto boxes = [&](const char* healths) {
    const std::vector<std::string> line{"hit",   "52",     "--distance=9,11,13",
                                        healths, "--plot", folder.path("a.svg")};
    REQUIRE(run(line).status == 0);
    const std::string svg = folder.read("a.svg");
    CHECK_THAT(svg, mentions("52-gal, health 35") && mentions("probability of a hit"));
    return svg.find("<polygon") != std::string::npos;
  };
  CHECK(!boxes("--health=1:35:1"));
  CHECK(boxes("--health=1:36:1"));
}

TEST_CASE("a history runs from the weapon's first version to the one that is named") {
  const auto rows = rows_of("history wellstring@9.3.0 --distance 9 --aim 0 --tolerance 0.01");
  CHECK(rows.at(0).text("version") == "8.0.0");
  CHECK(rows.back().text("version") == "9.3.0");
  CHECK(rows.size() == 4);
}

TEST_CASE("history and compare sign a change") {
  const auto rows = rows_of("history splattershot --distance 9");
  REQUIRE(rows.size() == 11);
  CHECK(rows[9].text("version") == "11.0.0");
  CHECK_THAT(rows[9].text("changed_values"), mentions("EndRadiusForPlayer 0.2 -> 0.285"));
  CHECK(rows[9].number("gain") > 0);
  const row back = row_of("compare splattershot@11.0.0 splattershot@10.1.0 --distance 9");
  CHECK(back.number("gain") == -back.number("change"));
}

}  // namespace tickarc::test
