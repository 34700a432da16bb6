#include <cmath>

#include "common/request.hpp"
#include "support/catch.hpp"
#include "support/memory_host.hpp"
#include "support/weapon_text.hpp"

namespace tickarc::test {
namespace {

std::vector<std::string> warnings_of(const std::string& file, const std::string& parent = "") {
  memory_host io;
  io.files = {{"a.json", file}, {"parent.json", parent}};
  frontend::run({"show", {{"weapon", {"a.json"}}}}, io);
  return io.warnings;
}

}  // namespace

TEST_CASE("a repeated key is named") {
  const std::string twice = shooter_with(R"("MoveParam": {"SpawnSpeed": 2, "SpawnSpeed": 1})");
  CHECK(warnings_of(twice).at(0) ==
        "a.json: the key 'SpawnSpeed' is repeated in 'MoveParam'; the last counts");
  CHECK_THAT(warnings_of(R"({"$parent": "parent.gyml"})", twice).at(0),
             mentions("parent.json: the key 'SpawnSpeed'"));
  CHECK_THAT(warnings_of(shooter_with(R"("MoveParam": {}, "moveparam": {})")).at(0),
             mentions("'MoveParam' is repeated in 'GameParameters' as 'moveparam'"));
  CHECK(warnings_of(shooter_with(R"("A": {"A": [{"A": 1}, {"A": 1}]}, "B": {"A": 1})")).empty());
}

TEST_CASE("repeated keys are found in lists, up to ten, and only in a file that parses") {
  std::string items = "{}";
  for (int i = 0; i < 30; ++i) items += R"(, [{"B": [], "C": {}, "B": 1}])";
  const std::string file = shooter_with(R"("A": {"List": [)" + items + "]}");
  CHECK(warnings_of(file) ==
        std::vector<std::string>(10, "a.json: the key 'B' is repeated in 'List'; the last counts"));

  memory_host io;
  io.files = {{"a.json", file + "}"}};
  CHECK_THROWS_WITH(frontend::run({"show", {{"weapon", {"a.json"}}}}, io), mentions("valid JSON"));
  CHECK(io.warnings.empty());
}

TEST_CASE("a key that is one letter from one that took its default is named") {
  CHECK(warnings_of(shooter_with(R"("MoveParam": {"SpawnSped": 2, "Paint": 1})")) ==
        std::vector<std::string>{"a.json: 'MoveParam.SpawnSped' is not read, and "
                                 "MoveParam.SpawnSpeed has its default"});
  CHECK(warnings_of(shooter_with(R"("DamageParams": {"ValueMax": 300})")).size() == 1);
  CHECK(warnings_of(shooter_with(R"("MoveParam": {"SpawnSped": 2, "SpawnSpeed": 1})")).empty());
  CHECK_THROWS_WITH(warnings_of(std::string("\xff\xfe{\0}\0", 6)), mentions("UTF-16"));
}

TEST_CASE("a file of another format is refused by name") {
  for (const auto& [file, format] :
       {std::pair{R"({"mInitVel": 20})", "Splatoon 2"},
        std::pair{R"({"param": {"mRepeatFrame": 5}})", "Splatoon 2"},
        std::pair{R"([{"DamageParam_ValueMax": 300}])", "sendou.ink"},
        std::pair{R"({"tickarc_scene": 1})", "a scene"}, std::pair{"7", "another format;"}}) {
    CHECK_THROWS_WITH(warnings_of(file), mentions("a.json: is in another format") &&
                                             mentions(format) && mentions("GameParameterTable"));
  }
}

TEST_CASE("any number of samples gives an estimate whose error covers the answer") {
  for (const char* samples : {"1", "1000", "4095", "4096"}) {
    memory_host io;
    frontend::run({"hit",
                   {{"weapon", {"splattershot"}},
                    {"distance", {"10"}},
                    {"aim", {"0"}},
                    {"samples", {samples}}}},
                  io);
    // From a separate model, which stepped two million shots.
    CHECK_THAT(io.number(0, "probability"), within(0.866, io.number(0, "error") + 0.001));
    CHECK(io.number(0, "error") < 2 / std::sqrt(std::stod(samples)));
  }
}

}  // namespace tickarc::test
