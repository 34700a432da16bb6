#include <array>
#include <sstream>
#include <string>
#include <vector>

#include <tickarc/combat/scene_file.hpp>

#include "scene_file/support.hpp"

namespace tickarc::test {
namespace {

/// Each case is what to replace in the file with every key, with what, and the message.
void check_faults(const std::vector<std::array<std::string, 3>>& cases) {
  for (const auto& [from, to, message] : cases) {
    CHECK_THAT(fault_in(edited(every_key(), from, to)), mentions(message));
  }
}

std::string repeated(const std::string& element, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text.append(element).append(",");
  return text;
}

std::string normal_form(const std::string& text) { return format_scene(parse_scene(text)); }

}  // namespace

TEST_CASE("an unknown key is named by its path, with the nearest known one") {
  check_faults({
      {R"("speed")", R"("sped")", R"(shot.sped: unknown key; did you mean "speed"?)"},
      {R"("speed")", R"("SPEED")", R"(did you mean "speed"?)"},
      {R"("center")", R"("centre")",
       R"(parts[0].sphere.centre: unknown key; did you mean "center")"},
      {R"("from_frame")", R"("fromFrame")",
       R"(moves[1].fromFrame: unknown key; did you mean "from_)"},
      {R"("tickarc_scene")", R"("tickarc-scene")", R"(did you mean "tickarc_scene"?)"},
      {R"("yaw")", R"("gravity")", "shot.gravity: unknown key; it belongs in: flight;"},
      {R"("fuse")", R"("countdown")", "of: damage, fuse"},
  });
  CHECK(fault_in(edited(every_key(), "speed", std::string(100'000, 'x'))).size() < 600);
}

TEST_CASE("a value of the wrong type is refused") {
  check_faults({
      {"2.5,", R"("2.5",)", R"(shot.speed must be a number, but is the string "2.5")"},
      {"2.5,", "null,", "shot.speed must be a number, but is null"},
      {"[0.1, 0.2, 1.5]", "[0, 1]", "shot.muzzle must be a list of 3 numbers, but is a list of 2"},
      {"[0.1, 0.2, 1.5]", "[0, true, 1]", "shot.muzzle[1] must be a number, but is true"},
      {R"({"normal": 0.6})", "0.6", "shot.aim_error must be an object, but is 0.6"},
      {R"("pellets": 3)", R"("pellets": 2.5)", "shot.pellets must be a whole number"},
      {R"("pellets": 3)", R"("pellets": 4294967297)", "shot.pellets must be within 1e9 of zero"},
      {R"("head")", "7", "target.parts[0].name must be a string"},
      {R"("max")", R"("most")", "shot.combine must be one of sum, max"},
      {"[[5, 1], [25, 0.4]]", "{}", "shot.falloff must be a list, but is an object"},
  });
  CHECK(fault_in("[1]") == "a scene must be an object, but is a list of 1");
}

TEST_CASE("a key that is repeated, missing or in the wrong company is refused") {
  check_faults({
      {R"("radius": 0.25)", R"("radius": 1, "radius": 1)",
       "target.parts[1].capsule.radius: duplicate key"},
      {R"("speed": 2.5,)", "", "shot.speed: this key is required"},
      {R"(, "radius": 0.15)", "", "target.parts[0].sphere.radius: this key is required"},
      {R"("normal": 0.6)", R"("normal": 1, "uniform": 1)", "but has uniform, normal"},
      {R"("normal": 0.6)", R"("normal": 1, "bias": 1)", "aim_error.bias: does not go with"},
      {R"("weight": 0.5)", R"("from_frame": 1)", R"(moves[2].from_frame: does not go with "path")"},
      {R"("cover": [)", R"("cover": [{},)", "cover[0]: needs exactly one of sphere, capsule"},
  });
  CHECK_THAT(fault_in(R"({"GameParameters": {}})"), mentions("not a scene file"));
}

TEST_CASE("a value that the library refuses is named by its path") {
  check_faults({
      {"[0.5, 0.06, 0.7]", "[0.5, 0, 0.7]", "parts[3].box: box size must be finite and positive"},
      {"[0.7, 12, 3]", "[0.7, 12, -0.5]", "cover[2].cylinder: its axis has zero length"},
      {"[0.05, 15.1, 1.35]", "[0, 15, 0.9]", "parts[1].capsule: its axis has zero length"},
      {"2.5,", "-1,", "shot.speed must be between 0 and"},
      {"0.995", "1.5", "shot.flight.retention must be between 0 and 1, but is 1.5"},
      {"0.25}", "2}", "shot.yaw_spread: a spread's bias must be between 0 and 1"},
      {"[0.5, -0.25, 0]", "[]", "shot.pitch_spread.samples: the number of"},
      {"0.9}", "181}", "shot.cones[0].angle: "},
      {"[2, 3]", "[0.2, 3]", "shot.blast.damage: a distance, in ascending order,"},
      {R"("fuse": 9)", R"("fuse": 0)", "shot.blast.fuse must be between 1 and"},
      {R"("floor": -0.5)", R"("floor": 2)", "shot.muzzle height must be at least 2.02"},
      {R"("health": 40)", R"("health": 0)", "target.health must be between 1 and"},
      {R"("multiplier": 2.5)", R"("multiplier": -1)", "target.parts[0]: multiplier must be"},
      {R"("weight": 2)", R"("weight": -2)", "target.moves[1]: weight must be"},
      {R"("from_frame": 3)", R"("from_frame": -3)", "target.moves[1].from_frame must be"},
      {"[0.08, -0.01, 0.005]", "[1e300, 0, 0]", "target.moves[1].velocity must be between"},
  });
  nlohmann::json idle = nlohmann::json::parse(every_key());
  for (auto& move : idle["target"]["moves"]) move["weight"] = 0;
  CHECK_THAT(fault_in(idle.dump()), mentions("target: the sum of the moves' weights must be"));
}

TEST_CASE("numbers that are not finite, and broken text, are placed") {
  for (const char* word : {"NaN", "nan", "Infinity", "-Infinity", "-inf"}) {
    check_faults({{"-0.1, 0.07", word, "shot.flight.wind[1]: a number must be finite"}});
  }
  check_faults({{"0.011", "1e999", "shot.flight.gravity: not complete, valid JSON"},
                {"0.011,", "0.011",
                 "shot.flight: not complete, valid JSON in UTF-8: parse error "
                 "at line 21"},
                {"head", "t\xeate", "target.parts[0].name: not complete, valid JSON in UTF-8"}});
  CHECK_THAT(fault_in(every_key().substr(0, 900)), mentions("not complete"));
  CHECK_THAT(fault_in(""), mentions("empty"));
  CHECK_THAT(fault_in(std::string("\xff\xfe{\0}\0", 6)), mentions("UTF-16"));
}

TEST_CASE("a newer version is told so, whatever keys it has") {
  CHECK_THAT(fault_in(R"({"bounces": 2, "tickarc_scene": 2})"),
             mentions("tickarc_scene: version 2 is newer"));
  CHECK_THAT(fault_in(R"({"tickarc_scene": 0})"), mentions("version 0 does not exist"));
}

TEST_CASE("each limit is allowed, and one more is refused") {
  const auto check_limit = [](const std::string& key, const std::string& element, int spare) {
    const std::string start = '"' + key + "\": [";
    const std::string full = edited(every_key(), start, start + repeated(element, spare));
    CHECK(fault_in(full) == "accepted");
    CHECK_THAT(fault_in(edited(full, start, start + element + ",")),
               mentions(key + ": has") && mentions("the limit is"));
  };
  const std::string ball = R"({"sphere": {"center": [0, 9, 0], "radius": 1}})";
  check_limit("parts", ball, 10'000 - 4);
  check_limit("cover", ball, 10'000 - 4);
  check_limit("moves", "{}", 1'000 - 3);
  check_limit("cones", R"({"angle": 1})", 8 - 4);
  check_faults({{R"("pellets": 3)", R"("pellets": 256)", "accepted"},
                {R"("pellets": 3)", R"("pellets": 257)", "shot.pellets must be between 1 and 256"},
                {"22.5", std::string(100'000, '['), "nested deeper than the limit of 16"}});
  std::istringstream endless(every_key() + std::string(std::size_t{17} << 20U, ' '));
  CHECK_THROWS_WITH(read_scene(endless, "big.json"), "big.json: larger than the limit of 16 MiB");
}

TEST_CASE("comments, a byte-order mark and line ends change nothing") {
  std::string saved = "\xef\xbb\xbf// A note\r\n";
  for (const char c : edited(every_key(), "2.5,", "/* a frame */ 2.5,")) {
    saved += c == '\n' ? std::string("\r\n") : std::string(1, c);
  }
  CHECK(normal_form(edited(saved, R"("pellets": 3)", R"("pellets": 3.0)")) ==
        normal_form(every_key()));
}

TEST_CASE("a file that cannot be opened is named") {
  CHECK_THROWS_WITH(read_scene(source_path("absent.json")),
                    mentions("absent.json: does not exist"));
  CHECK_THROWS_WITH(read_scene(source_path("test")), mentions("is a folder"));
}

TEST_CASE("a world with y up reads as the same scene") {
  const auto in_axes = [](const std::string& axes, const std::string& muzzle,
                          const std::string& center, const std::string& size) {
    return normal_form(R"({"tickarc_scene": 1, "axes": ")" + axes +
                       R"(", "shot": {"speed": 1, "yaw": 5, "muzzle": )" + muzzle +
                       R"(}, "target": {"parts": [{"box": {"turn": [1, 2, 3], "center": )" +
                       center + R"(, "size": )" + size + "}}]}}");
  };
  const std::string usual = in_axes("z_up", "[1, 2, 3]", "[4, 50, 6]", "[7, 8, 9]");
  CHECK(in_axes("y_up", "[1, 3, -2]", "[4, 6, -50]", "[7, 9, 8]") == usual);
  CHECK(in_axes("y_up_left_handed", "[1, 3, 2]", "[4, 6, 50]", "[7, 9, 8]") == usual);
}

}  // namespace tickarc::test
