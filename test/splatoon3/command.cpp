#include <algorithm>
#include <cmath>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/run.hpp"
#include "support/scratch.hpp"
#include "support/weapon_text.hpp"

namespace {

using tickarc::test::data_path;
using tickarc::test::mentions;
using tickarc::test::refusal;
using tickarc::test::run;
using tickarc::test::run_csv;
using tickarc::test::uniform_shooter;
using tickarc::test::within;
using tickarc::test::words;

double first(const std::string& column, const std::string& line) {
  return run_csv(words(line)).at(0).number(column);
}

}  // namespace

TEST_CASE("weapons lists names that show accepts") {
  const auto all = run_csv({"weapons"});
  REQUIRE(all.size() == 65);
  const auto values = run_csv({"show", all[4].text("japanese")});
  const auto source = [&](const std::string& key) {
    const auto found =
        std::ranges::find(values, key, [](const auto& row) { return row.text("key"); });
    return found == values.end() ? "" : found->text("value") + " " + found->text("source");
  };
  CHECK(source("MoveParam.SpawnSpeed") == "2.266 file");
  CHECK(source("WeaponParam.RepeatFrame") == "6 default");
}

TEST_CASE("hit gives the closed form for a file on standard input, by every estimator") {
  const double expected = std::asin(0.5 / 8) * 18 / std::acos(-1);
  for (const char* estimator : {"auto", "quadrature", "sobol", "monte-carlo"}) {
    const auto row = run_csv(words("hit - --distance 8 --aim -1 --estimator", {estimator}),
                             uniform_shooter("0.15"))
                         .at(0);
    CHECK_THAT(row.number("probability"), within(expected, row.number("error") + 1e-12));
    CHECK(row.number("error") < 2e-3);
    CHECK(row.number("aim_deg") == -1);
  }
}

TEST_CASE("hit covers ranges, every mode, and says what it assumes") {
  const auto rows = run_csv(words("hit blaster splat-dualies --distance 0.1:0.3:0.1"));
  REQUIRE(rows.size() == 6);
  CHECK(rows[2].text("distance") == "0.3");
  CHECK(rows[3].text("weapon") == "splat-dualies");
  CHECK(rows[0].number("probability") == 1);
  CHECK(run_csv(words("hit --all --distance 5 --aim 0 --tolerance 0.01")).size() == 106);
  CHECK(run_csv(words("hit --all --mode roll --distance 5")).size() == 6);
  CHECK(run_csv(words("hit splattershot")).back().number("probability") == 0);
  CHECK_THAT(run(words("hit blaster splat-dualies --distance 5")).out,
             mentions("burst frame") && mentions("one centred reticle"));
}

TEST_CASE("a centre that is out of reach has no angle or probability, but best aim has") {
  const auto row = run_csv(words("hit heavy-splatling --distance 21 --aim center")).at(0);
  CHECK(row.text("aim_deg").empty());
  CHECK(row.text("probability").empty());
  CHECK_THAT(row.text("remark"), mentions("out of reach"));
  CHECK(first("probability", "hit heavy-splatling --distance 21") > 0.41);
  CHECK(first("aim_deg", "hit heavy-splatling --distance 21 --pitch-cap 2") <= 2);
}

TEST_CASE("each option of the scene moves the answer the way it should") {
  const std::string base = "hit splattershot --distance 10 --tolerance 1e-3 ";
  const auto chance = [&](const std::string& more) { return first("probability", base + more); };
  const double plain = chance("");
  for (const char* better : {"--shot 1", "--radius 0.5", "--target swim"}) {
    CHECK(chance(better) > plain + 0.01);
  }
  for (const char* worse :
       {"--since-jump 5", "--aim-error 3", "--strafe 0.2 --aim 0", "--elevation 5 --pitch-cap 15",
        "--target-jump 10 --aim -3", "--approach -1"}) {
    CHECK(chance(worse) < plain - 0.01);
  }
  CHECK_THAT(chance("--since-jump 5 --intensify-action 57"),
             within(std::pow(plain, -2 / std::log2(0.4)), 1e-6));
  CHECK(chance("--strafe 0.2") > plain - 0.02);
  CHECK(first("yaw_deg", base + "--strafe 0.2") > 4);
  CHECK(first("yaw_deg", base + "--velocity 0.1,0,0") < -0.5);
  CHECK(first("aim_deg", base + "--elevation -3") < -10);
  CHECK(first("probability", "hit heavy-splatling --distance 18 --charge 0.1") == 0);

  const std::string edge =
      "hit ballpoint-splatling --mode long --distance 22 --aim 0 --brake-rule ";
  CHECK_THAT(first("probability", edge + "A"), within(0.54, 0.01));
  CHECK_THAT(first("probability", edge + "B"), within(0.80, 0.01));
}

TEST_CASE("a seed gives one result on any number of threads") {
  const std::string line =
      "hit heavy-splatling --distance 19:20:1 --aim 3 --estimator monte-carlo --samples 1e5 ";
  const auto output = [&](const char* more) {
    return run(words(line + "--format csv " + more)).out;
  };
  CHECK(output("--threads 1") == output("--threads 3"));
  CHECK(output("--seed 5") != output("--seed 6"));
}

TEST_CASE("trace runs from the muzzle to the floor, or to the frame limit") {
  const auto rows = run_csv(words("trace n-zap-85 --aim 0"));
  CHECK(rows[0].number("up") == 1.1);
  CHECK_THAT(rows.at(8).number("forward"), within(10.94456, 1e-5));
  CHECK(rows.back().number("up") == 0.2);

  const std::string weightless = R"(, "MoveParam": {"BrakeGravity": 0, "FreeGravity": 0})";
  CHECK_THAT(run(words("trace - --aim 1"), uniform_shooter("0.2", weightless)).out,
             mentions("frame limit of 600"));
}

TEST_CASE("aim passes through the centre, and prints a fitted curve's coefficients") {
  for (const char* more : {"", "--velocity 0,0.096,0"}) {
    CHECK_THAT(
        first("hit_height", std::string("aim heavy-splatling --distance 19 --aim center ") + more),
        within(0.825, 1e-8));
  }
  const std::string fitted = "aim heavy-splatling --distance 19 --fit ";
  CHECK_THAT(first("hit_height", fitted + "monotone-cubic"), within(0.825, 0.005));
  CHECK_THAT(first("hit_height", fitted + "power-law"), within(0.825, 0.1));
  CHECK_THAT(run(words(fitted + "power-law")).out, mentions("alpha1 ="));
  CHECK_THAT(run(words("hit heavy-splatling --aim fit --distance 25")).out, mentions("outside"));
}

TEST_CASE("splat gives each shot's chance and what is left") {
  const std::string line = "splat splattershot --distance 10 --aim 0 ";
  const auto rows = run_csv(words(line + "--burst-frames 19"));
  REQUIRE(rows.size() == 4);
  CHECK(rows[2].number("shots") == 3);
  CHECK(rows[2].number("frame") == 12);
  CHECK_THAT(rows[2].number("probability"), within(0.859199, 1e-6));
  CHECK_THAT(rows[3].number("no_splat"), within(1 - 0.859199 - 0.125716, 1e-6));
  CHECK(first("frame", line + "--by frame") == 17);
  CHECK_THAT(first("mean_shots", line + "--by distance"), within(3.157516, 1e-6));
  CHECK(first("no_splat", "splat splattershot --distance 30") == 1);
  CHECK_THAT(run(words("splat l-3-nozzlenose --distance 5")).out, mentions("unverified"));
}

TEST_CASE("a sampled burst agrees with an integrated one") {
  const std::string line = "splat splattershot --distance 12.4 --aim 12 --tolerance 1e-3 ";
  const auto exact = run_csv(words(line));
  const auto sampled = run_csv(words(line + "--estimator sobol"));
  CHECK(sampled.at(0).text("method") == "sobol");
  for (std::size_t i = 0; i < 15; ++i) {
    CHECK_THAT(sampled.at(i).number("no_splat"), within(exact.at(i).number("no_splat"), 3e-3));
  }
}

TEST_CASE("a sampled mean damage agrees with an integrated one, under any rule") {
  const std::string line = "hit heavy-splatling --distance 20 --aim 3 ";
  const double exact = first("mean_damage", line);
  // No bullet deals over 300, and the chance is within 0.005.
  for (const char* rule : {"continuous", "certified"}) {
    CHECK_THAT(
        first("mean_damage", line + "--estimator monte-carlo --samples 100000 --rule " + rule),
        within(exact, 1.5));
  }
}

TEST_CASE("a count of samples is used whole for an attack of many projectiles") {
  const std::string line = "hit splat-roller --distance 2 --aim 0 --aim-error 1 --estimator sobol ";
  // Every attack hits, so the error is only that of a miss too rare to be seen.
  CHECK_THAT(first("error", line + "--samples 12288") / first("error", line + "--samples 8192"),
             within(2.0 / 3, 1e-3));
  CHECK_THAT(refusal(words(line + "--samples 100")), mentions("samples"));
}

TEST_CASE("random samples reach their tolerance for an attack of many projectiles") {
  const auto rows = run_csv(
      words("hit splat-roller --estimator monte-carlo --tolerance 0.02 --distance 11:13:0.25"));
  CHECK(std::ranges::any_of(
      rows, [](const auto& row) { return std::abs(row.number("probability") - 0.5) < 0.3; }));
  for (const auto& row : rows) CHECK(row.number("error") <= 0.02);
}

TEST_CASE("each side of a duel need only suit its own options") {
  const std::string duel = "duel splat-roller splattershot --distance 9 --estimator quadrature ";
  CHECK(first("win", duel + "--second-aim-error 5") > first("win", duel));
  CHECK_THAT(refusal(words(duel + "--aim-error 5")), mentions("splat-roller"));
}

TEST_CASE("options that do not go together are a wrong command line") {
  CHECK(run(words("hit blaster --aim 3 --maximize one-shot")).status == 2);
  CHECK(run(words("hit blaster --aim best --fit power-law")).status == 1);
}

TEST_CASE("duel swaps with its sides, and the longer weapon wins from afar") {
  const auto rows = run_csv(words("duel splattershot 96-gal --distance 5:25:5 --head-start 3"));
  const auto swapped = run_csv(words("duel 96-gal splattershot --distance 5:25:5 --head-start -3"));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    CHECK(rows[i].number("win") == swapped.at(i).number("lose"));
    CHECK(rows[i].number("trade") == swapped.at(i).number("trade"));
  }
  CHECK(rows.at(2).number("lose") > 0.999);
  CHECK(rows.at(4).number("neither") == 1);
}

TEST_CASE("the sheet follows a target above or below, and counts a held Squeezer's first shot") {
  for (const std::string scene : {"splat-charger --elevation -6", "splat-charger --elevation 8",
                                  "splattershot --elevation 4"}) {
    const double reach = first("reach", "sheet " + scene);
    CAPTURE(scene);
    CHECK(first("probability", "hit " + scene + " --distance " + std::to_string(reach - 0.1)) >
          0.5);
    CHECK(reach > 10);
  }
  CHECK(run_csv(words("sheet bloblobber --elevation 500")).at(0).text("splat_frames").empty());
  // 380 and three of 300, of which the last leaves in frame 24; and for 950, two of 300.
  CHECK(first("splat_frames", "sheet squeezer --mode held --shot 1") == 24);
  CHECK(first("splat_frames", "sheet squeezer --mode held --health 950") == 17);
  CHECK_THAT(run(words("hit splattershot --intensify-action 9 --distance 12")).err,
             mentions("without a jump"));
  CHECK_THAT(run(words("hit s-blast-92 --jump 10 --distance 12")).out, mentions("in the air"));
}

TEST_CASE("a fan does as well at a strafe to either side, and a brush at a creeping target") {
  const std::string roller = "hit big-swig-roller --distance 13 --tolerance 2e-3 --strafe ";
  CHECK_THAT(first("probability", roller + "0.096"),
             within(first("probability", roller + "-0.096"), 0.01));
  const std::string brush = "splat inkbrush --by distance --distance 7 --tolerance 2e-3 --strafe ";
  CHECK_THAT(first("mean_frame", brush + "0.001"), within(first("mean_frame", brush + "0"), 1));
}

TEST_CASE("best aim turns at a standing target where that brings more of a fan on to it") {
  const std::string arrows = "hit tri-stringer:tap --distance 3 --maximize mean-damage --strafe ";
  CHECK(first("mean_damage", arrows + "0") == first("mean_damage", arrows + "0.001"));
  CHECK(first("one_shot", "hit tenta-brella --distance 11 --maximize one-shot") == 1);
  CHECK(first("yaw_deg", "hit tenta-brella --distance 3") == 0);
}

TEST_CASE("a fight says what it leaves out of a swim or a jump") {
  const std::string duel = "duel carbon-roller 52-gal --distance 3 ";
  CHECK_THAT(run(words(duel + "--start swimming")).out,
             mentions("carbon-roller: no start-up from") && !mentions("52-gal: no start-up"));
  CHECK_THAT(run(words(duel + "--second-jump 9")).out, mentions("stood on the floor"));
}

TEST_CASE("a mode is kept where it was named, and is stated") {
  const auto row = [](const std::string& line) {
    return run_csv(words(line + " --distance 10")).at(0);
  };
  const double both = row("compare squeezer@10.1.0:held squeezer:held").number("change");
  CHECK(row("compare squeezer@10.1.0 squeezer:held").number("change") == both);
  CHECK(row("compare 10.1.0 squeezer:held").number("change") == both);
  CHECK(row("compare squeezer squeezer:held").text("mode") == "default -> held");
  CHECK(row("hit squeezer:default --mode held").number("probability") ==
        row("hit squeezer").number("probability"));
  CHECK_THAT(run(words("duel squeezer squeezer --mode held --distance 5")).out,
             mentions("--second-mode"));
  CHECK_THAT(row("duel squeezer:held splattershot").text("scene"), mentions("squeezer (held)"));
}

TEST_CASE("every subcommand draws its plot") {
  tickarc::test::scratch folder;
  for (const char* line :
       {"hit blaster 52-gal", "trace blaster --distance 8", "aim 52-gal --draw height",
        "aim mini-splatling --distance 14", "splat 52-gal", "splat 52-gal --distance 12",
        "duel blaster 52-gal", "compare 52-gal 96-gal", "history splat-charger --distance 20:26:1",
        "matchup blaster slosher wiper --distance 5,10 --language ja",
        "hit blaster --distance 9 --jump 0:20:10 --plot-units players"}) {
    INFO(line);
    std::filesystem::remove(folder.path("plot.svg"));
    CHECK(run(words(line, {"--plot", folder.path("plot.svg")})).status == 0);
    CHECK_THAT(folder.read("plot.svg"), mentions("</svg>"));
  }
}

TEST_CASE("bad input is refused with its cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"hit", "name a weapon"},
      {"hit heavy-splatlnig", "did you mean heavy-splatling"},
      {"hit missing.json", "missing.json: does not exist"},
      {"hit -", "empty"},
      {"hit blaster --mode long", "no mode 'long'"},
      {"hit --all --mode tap --rule discrete", "no weapon that takes --rule discrete has"},
      {"hit blaster --distance nan", "--distance"},
      {"hit blaster --distance -1", "between 0"},
      {"hit blaster --distance 5:1:1", "TO must"},
      {"hit blaster --distance 1:5:0", "STEP must"},
      {"hit blaster --distance 1:5", "FROM:TO:STEP"},
      {"hit blaster --distance 0:1000:1e-6", "the limit is 100000"},
      {"hit blaster --aim inf", "--aim"},
      {"hit blaster --aim best --fit power-law", "--fit"},
      {"hit blaster --radius -1", "--radius"},
      {"hit blaster --height 0.1", "twice its radius"},
      {"hit blaster --target swim --height 1", "--height"},
      {"hit blaster --muzzle-height 0.1", "muzzle height"},
      {"hit blaster --shot 0", "--shot"},
      {"hit blaster --tolerance 0", "--tolerance"},
      {"hit blaster --velocity 1,2", "RIGHT,FORWARD,UP"},
      {"hit blaster --rule two-plane", "cylinder"},
      {"hit blaster --estimator quadrature --velocity 0.1,0.1,0", "quadrature"},
      {"trace blaster", "--aim DEG"},
      {"aim blaster --draw fan", "one --distance"},
      {"splat heavy-splatling --shot 99", "charge"},
      {"hit splat-charger --charge 0.5", "--charge means nothing for splat-charger, a charger"},
      {"hit blaster --ring-phase 90", "--ring-phase means nothing"},
      {"hit slosher --rule discrete", "cannot be used for slosher"},
      {"hit blaster --aim 3 --maximize one-shot", "--maximize"},
      {"hit blaster --turn-every 20", "needs --strafe"},
      {"hit blaster --game-version 5.0.0", "not built in"},
      {"hit blaster --aim-error 0:40:0.1 --elevation 0:9:1", "the limits are"},
      {"hit blaster --shot 1:2:0.5", "whole number"},
      {"hit torpedo", "not modelled"},
      {"splat suction-bomb", "--fuse"},
      {"matchup blaster", "two weapons"},
      {"matchup --all --distance 1:1000:1", "the limit is"},
      {"duel blaster", "SECOND"}};
  for (const auto& [line, cause] : cases) CHECK_THAT(refusal(words(line)), mentions(cause));
  CHECK_THAT(refusal(words("hit blaster@5.0.0")), !mentions("tickarc weapons"));
}

TEST_CASE("hit meets a sample of the reference table", "[data]") {
  int index = 0;
  for (const auto& row : tickarc::test::read_table("splatoon3/tables/hit-probability.csv")) {
    const bool plain = row.text("rule") == "continuous" && row.number("strafe") == 0;
    if (index++ % 4 != 0 && plain) continue;
    INFO("row " << index);
    const double tolerance = plain ? 1e-4 : 1e-3;
    const auto result = run_csv(
        {"hit", data_path("splatoon3/" + row.text("file")).string(), "--mode", row.text("mode"),
         "--target", row.text("target"), "--muzzle-height", row.text("muzzle_height"), "--distance",
         row.text("distance"), "--aim", row.text("aim_deg"), "--rule", row.text("rule"), "--strafe",
         row.text("strafe"), "--tolerance", std::to_string(tolerance)});
    CHECK_THAT(result.at(0).number("probability"),
               within(row.number("probability"), tolerance + row.number("uncertainty")));
  }
}
