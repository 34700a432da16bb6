// `tickarc scene`, against closed forms and the reference answers.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <tickarc/core/angle.hpp>

#include "common/request.hpp"
#include "scene_file/support.hpp"
#include "support/memory_host.hpp"
#include "support/table.hpp"

namespace tickarc::test {
namespace {

using scene_options = std::map<std::string, std::vector<std::string>>;

/// A cone of 10 degrees, straight at a ball that it meets in frame 3.
const std::string cone_at_ball = R"({"tickarc_scene": 1, "floor": null,
    "shot": {"speed": 4, "damage": 10, "cones": [{"angle": 10}]},
    "target": {"health": 20,
               "parts": [{"name": "ball", "sphere": {"center": [0, 10, 0], "radius": 1}}]}})";
/// The ball's solid angle over the cone's.
const double ball_share = (1 - std::sqrt(0.99)) / (1 - std::cos((10_deg).radians()));

memory_host answer(const std::string& text, scene_options options = {}) {
  memory_host io;
  io.input.str(text);
  options.insert({"file", {"-"}});
  const bool estimates = !options.contains("by") || options["by"].at(0) != "event";
  if (estimates && !options.contains("samples")) options.insert({"tolerance", {"1e-3"}});
  frontend::run({"scene", options}, io);
  return io;
}

std::size_t row_of(const memory_host& io, const std::string& quantity) {
  std::size_t index = 0;
  while (io.at(index, "quantity").text != quantity) ++index;
  return index;
}

double value_of(const memory_host& io, const std::string& quantity) {
  return io.number(row_of(io, quantity), "value");
}

std::vector<std::array<double, 2>> drawn(const frontend::panel& axes, const std::string& label) {
  const auto found = std::ranges::find(axes.lines, label, &frontend::series::label);
  auto points = axes.lines.at(found - axes.lines.begin()).points;
  std::erase_if(points, [](const auto& p) { return std::isnan(p[0]); });
  return points;
}

}  // namespace

TEST_CASE("a scene gives a row for each answer") {
  const memory_host io = answer(cone_at_ball);
  std::string layout;
  for (std::size_t i = 0; i < 5; ++i) layout += io.header[i].name + ",";
  for (const auto& cells : io.rows) layout += " " + cells[0].text;
  CHECK(layout ==
        "quantity,value,error,pitch_deg,yaw_deg, "
        "probability any_damage mean_damage kill_probability part:ball");
  CHECK_THAT(value_of(io, "probability"), within(ball_share, 1e-3));
  CHECK_THAT(value_of(io, "mean_damage"), within(10 * ball_share, 1e-2));
  CHECK(value_of(io, "kill_probability") == 0);
  CHECK(io.warnings.empty());
  CHECK(answer(edited(cone_at_ball, R"("health": 20,)", "")).rows.size() == 4);
}

TEST_CASE("each estimator answers a scene within its error") {
  // The ball spans twice asin(0.1) of the 20 degrees.
  const std::string fan =
      edited(cone_at_ball, R"("cones": [{"angle": 10}])", R"("yaw_spread": {"uniform": 10})");
  for (const std::string name : {"quadrature", "sobol", "monte-carlo"}) {
    const memory_host io = answer(fan, {{"estimator", {name}}, {"tolerance", {"5e-3"}}});
    CHECK(io.at(0, "method").text == name);
    CHECK(io.number(0, "error") <= 5e-3);
    CHECK_THAT(io.number(0, "value"),
               within(radians(std::asin(0.1)) / 10_deg, io.number(0, "error") + 1e-9));
  }
  CHECK(answer(fan, {{"samples", {"1000"}}}).at(0, "method").text == "monte-carlo");
  const auto seeded = [](const char* seed, const char* threads) {
    return answer(cone_at_ball, {{"seed", {seed}}, {"threads", {threads}}}).number(0, "value");
  };
  CHECK(seeded("1", "1") == seeded("1", "3"));
  CHECK(seeded("1", "1") != seeded("2", "1"));
}

TEST_CASE("an aim may be given or solved") {
  // The ball just holds a cone of 5.7 degrees, so few aims always hit.
  const std::string aside = edited(edited(cone_at_ball, "[0, 10, 0]", "[3.6, 4.8, 8]"),
                                   R"("angle": 10)", R"("angle": 5.6)");
  const double pitch = radians(std::asin(0.8)).degrees();
  const double yaw = radians(std::atan2(3.6, 4.8)).degrees();
  CHECK(value_of(answer(aside), "probability") == 0);
  CHECK(value_of(answer(aside, {{"aim", {"53.13"}}, {"yaw", {"36.87"}}}), "probability") == 1);

  const memory_host best = answer(aside, {{"aim", {"best"}}, {"maximize", {"part:ball"}}});
  CHECK(value_of(best, "part:ball") > 0.998);
  CHECK_THAT(best.number(0, "pitch_deg"), within(pitch, 0.3));
  CHECK_THAT(best.number(0, "yaw_deg"), within(yaw, 0.5));
  CHECK_THAT(answer(aside, {{"aim", {"best"}}, {"max-pitch", {"50"}}}).number(0, "pitch_deg"),
             within(49.95, 0.05));
  CHECK_THAT(answer(aside, {{"aim", {"best"}}, {"max-pitch", {"0"}}}).warnings.at(0),
             mentions("no aim was found"));
}

TEST_CASE("chances are listed by frame and by damage") {
  const std::string pair = edited(cone_at_ball, R"("damage": 10)", R"("damage": 10, "pellets": 2)");
  const memory_host frames = answer(pair, {{"by", {"frame"}}});
  CHECK(frames.number(1, "by_then") == 0);
  CHECK(std::get<std::int64_t>(frames.at(2, "frame").number) == 3);
  CHECK_THAT(frames.number(2, "probability"), within(1 - std::pow(1 - ball_share, 2), 2e-3));

  const memory_host damage = answer(pair, {{"by", {"damage"}}});
  REQUIRE(damage.rows.size() == 21);
  CHECK_THAT(damage.number(10, "probability"), within(2 * ball_share * (1 - ball_share), 3e-3));
  CHECK_THAT(damage.number(11, "at_least"), within(ball_share * ball_share, 2e-3));
}

TEST_CASE("the attacks to a kill are listed") {
  // It takes two hits, so their count has the negative binomial distribution.
  const memory_host io = answer(cone_at_ball, {{"by", {"kill"}}, {"attacks", {"12"}}});
  REQUIRE(io.rows.size() == 12);
  double by_then = 0;
  for (int misses = -1; misses <= 10; ++misses) {
    const double chance = (misses + 1) * ball_share * ball_share * std::pow(1 - ball_share, misses);
    CHECK_THAT(io.number(misses + 1, "probability"), within(chance, 2e-3));
    CHECK_THAT(io.number(misses + 1, "by_then"),
               within(by_then += chance, io.number(misses + 1, "error")));
  }
  CHECK_THROWS_WITH(answer(edited(cone_at_ball, R"("health": 20,)", ""), {{"by", {"kill"}}}),
                    mentions("target.health"));
  CHECK_THROWS_WITH(answer(cone_at_ball, {{"attacks", {"3"}}}), mentions("--by kill"));
  const std::string fine =
      edited(edited(cone_at_ball, R"("health": 20)", R"("health": 900000)"), R"("damage": 10)",
             R"("damage": 900, "falloff": [[9, 1], [10, 0]])");
  CHECK_THROWS_WITH(answer(fine, {{"by", {"kill"}}, {"attacks", {"1000"}}}), mentions("too many"));
}

TEST_CASE("damage that is all cut down to nothing gets a warning") {
  CHECK(answer(cone_at_ball).warnings.empty());
  CHECK_THAT(answer(edited(cone_at_ball, R"("damage": 10)", R"("damage": 0.5)")).warnings.at(0),
             mentions("cut down to 0"));
}

TEST_CASE("--maximize takes hit's word for a kill") {
  for (const char* word : {"one-shot", "One_Shot", "kill-probability"}) {
    const memory_host io = answer(
        cone_at_ball, {{"maximize", {word}}, {"by", {"aim"}}, {"aim", {"0"}}, {"cells", {"2"}}});
    CHECK(io.at(0, "quantity").text == "kill_probability");
  }
  CHECK_THROWS_WITH(
      answer(edited(cone_at_ball, R"("health": 20,)", ""), {{"maximize", {"one-shot"}}}),
      mentions("needs target.health"));
}

TEST_CASE("a list of events takes a tolerance only for its best aim") {
  scene_options options{{"by", {"event"}}, {"tolerance", {"0.05"}}};
  CHECK_THAT(answer(cone_at_ball, options).warnings.at(0), mentions("--tolerance has no effect"));
  options["aim"] = {"best"};
  CHECK(answer(cone_at_ball, options).warnings.empty());
}

TEST_CASE("the first event is listed for each move") {
  const memory_host io =
      answer(edited(edited(cone_at_ball, R"("health": 20)",
                           R"("moves": [{}, {"weight": 0}, {"velocity": [1, 0, 0]}])"),
                    R"("shot")",
                    R"("cover": [{"box": {"center": [0, 20, 0], "size": [9, 2, 9]}}], "shot")"),
             {{"by", {"event"}}});
  REQUIRE(io.rows.size() == 2);
  CHECK(io.at(0, "name").text == "ball");
  CHECK_THAT(io.number(0, "fraction"), within(0.25, 1e-9));
  CHECK(std::get<std::int64_t>(io.at(1, "move").number) == 2);
  CHECK(io.at(1, "event").text == "cover");
  CHECK_THAT(io.number(1, "forward"), within(19, 1e-9));
}

TEST_CASE("a map has the answer at each aim, and is drawn") {
  const memory_host io =
      answer(edited(cone_at_ball, "[0, 10, 0]", "[5, 8.660254, 0]"),
             {{"by", {"aim"}}, {"span", {"30"}}, {"cells", {"3"}}, {"plot", {}}});
  const frontend::heat_map& map = io.plots.at(0).panels.at(3).heat.value();
  REQUIRE(io.rows.size() == 9);
  for (std::size_t i = 0; i < 9; ++i) {
    const bool on_target = io.number(i, "pitch_deg") == 0 && io.number(i, "yaw_deg") == 30;
    CHECK(on_target == (i == 5));
    CHECK_THAT(io.number(i, "value"), within(on_target ? ball_share : 0, 1e-3));
    CHECK(map.values.at(i) == io.number(i, "value"));
  }
}

TEST_CASE("a map reaches past the hits of a large bullet, and of a steep shot") {
  const auto edge_of = [](const std::string& text, const std::string& pitch) {
    const memory_host io = answer(edited(text, R"("angle": 10)", R"("angle": 0.1)"),
                                  {{"by", {"aim"}}, {"aim", {pitch}}, {"cells", {"3"}}});
    CHECK(io.number(4, "value") == 1);
    return io.number(5, "value");
  };
  CHECK(edge_of(edited(cone_at_ball, R"("speed": 4)", R"("speed": 4, "radius": 4)"), "0") == 0);
  CHECK(edge_of(edited(cone_at_ball, "[0, 10, 0]", "[0, 2.588, 9.659]"), "75") == 0);
}

TEST_CASE("a map is no wider for a shot that its shooter's speed turns upright") {
  // At a pitch of 60 degrees, the shot's own speed over the ground is 2.
  const std::string lifted = edited(
      edited(cone_at_ball, R"("speed": 4)", R"("speed": 4, "inherited_velocity": [0, -2, 0])"),
      "[0, 10, 0]", "[0, 0, 10]");
  const memory_host io = answer(edited(lifted, R"("angle": 10)", R"("angle": 0.1)"),
                                {{"by", {"aim"}}, {"aim", {"60"}}, {"cells", {"5"}}});
  CHECK(io.number(12, "value") == 1);
  CHECK(io.number(14, "value") == 0);
  CHECK(io.number(14, "yaw_deg") < 45);
}

TEST_CASE("a map is around the aim that was typed, even beyond the file's limits") {
  const memory_host io =
      answer(edited(cone_at_ball, R"("speed": 4)", R"("speed": 4, "max_pitch": 10)"),
             {{"by", {"aim"}}, {"aim", {"30"}}, {"span", {"1"}}, {"cells", {"2"}}});
  CHECK((io.number(0, "pitch_deg") == 29 && io.number(3, "pitch_deg") == 31));
}

TEST_CASE("from the shooter, hits are drawn within the target's outline and misses outside") {
  const memory_host io = answer(cone_at_ball, {{"plot", {}}});
  const frontend::panel& axes = io.plots.at(0).panels.at(1);
  const double rim = 10 * std::tan(std::asin(0.1));
  const auto away = [](const auto& p) { return std::hypot(p[0], p[1]); };
  const auto outline = drawn(axes, "target");
  const auto hits = drawn(axes, "hit");
  const auto misses = drawn(axes, "miss");
  REQUIRE((outline.size() > 15 && hits.size() > 60 && misses.size() > 150));
  for (const auto& p : outline) CHECK_THAT(away(p), within(rim, 0.02));
  CHECK(away(std::ranges::max(hits, {}, away)) <= rim + 1e-9);
  CHECK(away(std::ranges::min(misses, {}, away)) >= rim - 1e-9);
}

TEST_CASE("a projectile at rest adds no points to a plot") {
  const std::string stalls = R"("speed": 0.5, "flight": {"retention": 0.9})";
  const memory_host io = answer(edited(cone_at_ball, R"("speed": 4)", stalls), {{"plot", {}}});
  std::size_t points = 0;
  for (const auto& line : io.plots.at(0).panels.at(0).lines) points += line.points.size();
  CHECK(points > 500);
  CHECK(points < 5000);
}

TEST_CASE("a muzzle inside a part or inside cover is answered and drawn") {
  const std::string bunker = R"("cover": [{"box": {"center": [0, 0, 0], "size": [2, 2, 2]}}])";
  const memory_host in_cover =
      answer(edited(cone_at_ball, R"("shot")", bunker + R"(, "shot")"), {{"plot", {}}});
  const memory_host in_part =
      answer(edited(cone_at_ball, "[0, 10, 0]", "[0, 0, 0]"), {{"plot", {}}});
  CHECK(value_of(in_cover, "probability") == 0);
  CHECK(value_of(in_part, "probability") == 1);
  for (const memory_host* io : {&in_cover, &in_part}) {
    for (const frontend::panel& axes : io->plots.at(0).panels) {
      CHECK_FALSE(drawn(axes, "target").empty());
      CHECK(axes.x_range.value()[0] < axes.x_range.value()[1]);
    }
  }
}

TEST_CASE("an answer that may be wrong says so") {
  CHECK_THAT(answer(cone_at_ball, {{"samples", {"5000"}}, {"tolerance", {"1e-6"}}}).warnings.at(0),
             mentions("did not reach the tolerance"));
  CHECK(answer(cone_at_ball, {{"samples", {"5000"}}}).warnings.empty());
  CHECK_THAT(answer(edited(cone_at_ball, R"("speed": 4)", R"("speed": 4, "max_frames": 2)"))
                 .warnings.at(0),
             mentions("vanish after frame 2 (shot.max_frames)"));

  const scene_options map{{"by", {"aim"}}, {"cells", {"2"}}, {"span", {"0.1"}}};
  CHECK_THAT(answer(edited(cone_at_ball, R"("speed": 4)", R"("speed": 4, "max_frames": 2)"), map)
                 .warnings.at(0),
             mentions("vanish"));
  const scene_options few{
      {"by", {"aim"}}, {"cells", {"2"}}, {"samples", {"100"}}, {"tolerance", {"1e-4"}}};
  CHECK_THAT(answer(cone_at_ball, few).warnings.at(0), mentions("did not reach the tolerance"));
}

TEST_CASE("a question that a scene cannot answer is refused") {
  const auto refuses = [](const scene_options& options, const std::string& message) {
    CHECK_THROWS_WITH(answer(cone_at_ball, options), mentions(message));
  };
  refuses({{"file", {"absent.json"}}}, "absent.json");
  refuses({{"maximize", {"part:head"}}}, "is not one of probability, any_damage");
  refuses({{"aim", {"3"}}, {"maximize", {"mean_damage"}}}, "go with --aim best");
  refuses({{"aim", {"best"}}, {"yaw", {"3"}}}, "takes no --yaw");
  refuses({{"aim", {"best"}}, {"min-pitch", {"5"}}, {"max-pitch", {"4"}}}, "is above --max-pitch");
  refuses({{"cells", {"5"}}}, "go with --by aim");
  refuses({{"estimator", {"quadrature"}}}, "quadrature does not apply");
  CHECK_THROWS_WITH(answer(edited(cone_at_ball, "speed", "sped")),
                    mentions("standard input: shot.sped: unknown key"));
  CHECK_THROWS_WITH(answer(edited(cone_at_ball, R"("damage": 10)", R"("damage": 1e8)")),
                    mentions("standard input: the most damage"));
  CHECK_THROWS_WITH(
      answer(edited(cone_at_ball, R"("health": 20,)", ""), {{"maximize", {"kill_probability"}}}),
      mentions("needs target.health"));
}

TEST_CASE("the reference scenes give their answers", "[data]") {
  std::map<std::string, memory_host> answers;
  for (const row& expected : read_table("scenes/answers.csv")) {
    const std::string& file = expected.text("file");
    if (!answers.contains(file))
      answers.emplace(file, answer(text_of(data_path("scenes/" + file))));
    const memory_host& io = answers.at(file);
    const std::size_t index = row_of(io, expected.text("quantity"));
    INFO(file << " " << expected.text("quantity"));
    CHECK(io.warnings.empty());
    CHECK_THAT(io.number(index, "value"),
               within(expected.number("value"),
                      io.number(index, "error") + expected.number("uncertainty")));
  }
}

}  // namespace tickarc::test
