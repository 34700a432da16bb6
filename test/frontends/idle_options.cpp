#include <string>
#include <vector>

#include "common/request.hpp"
#include "support/catch.hpp"
#include "support/memory_host.hpp"

namespace tickarc::test {
namespace {

using option_values = std::vector<std::pair<std::string, std::string>>;

/// An empty value is a flag's.
memory_host run_with(frontend::request asked, const option_values& more = {}) {
  for (const auto& [name, value] : more) {
    asked.options[name] = value.empty() ? std::vector<std::string>{} : std::vector{value};
  }
  memory_host io;
  frontend::run(asked, io);
  return io;
}

std::vector<double> heights(const memory_host& io) {
  std::vector<double> all(io.rows.size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = io.number(i, "up");
  return all;
}

frontend::request trace_at(const std::string& aim) {
  frontend::request asked{"trace", {{"weapon", {"heavy-splatling"}}, {"aim", {aim}}}};
  if (aim != "5") asked.options["distance"] = {"19"};
  return asked;
}

}  // namespace

TEST_CASE("trace warns of exactly those released options that leave it as it was") {
  const option_values released{
      {"aim-error", "3"},     {"since-jump", "3"},  {"landing-frame", "5"},
      {"shot", "2"},          {"rule", "discrete"}, {"intensify-action", "9"},
      {"estimator", "sobol"}, {"tolerance", "0.1"}, {"samples", "99"},
      {"seed", "1"},          {"threads", "1"},     {"target", "swim"},
      {"height", "3"},        {"elevation", "1"},   {"elevation", "-1"},
      {"strafe", "0.1"},      {"approach", "0.1"},  {"target-jump", "3"},
      {"brake-rule", "C"},    {"charge", "0.6"},    {"muzzle-height", "2"}};
  for (const char* aim : {"5", "center"}) {
    const memory_host plain = run_with(trace_at(aim));
    CHECK(plain.warnings.empty());
    for (const auto& one : released) {
      CAPTURE(aim, one.first, one.second);
      const memory_host io = run_with(trace_at(aim), {one});
      const bool idle = heights(io) == heights(plain);
      REQUIRE(io.warnings.size() == (idle ? 1U : 0U));
      if (idle) CHECK_THAT(io.warnings[0], mentions("--" + one.first + " has no effect"));
    }
  }
}

TEST_CASE("trace is silent of what the best aim or the plot takes account of, and of defaults") {
  const memory_host unsure =
      run_with(trace_at("best"), {{"aim-error", "3"}, {"tolerance", "0.01"}});
  CHECK(unsure.warnings.empty());
  CHECK(heights(unsure) != heights(run_with(trace_at("best"))));
  option_values target{{"distance", "9"}, {"radius", "0.5"}};
  CHECK(run_with(trace_at("5"), target).warnings.size() == 2);
  target.emplace_back("plot", "");
  CHECK(run_with(trace_at("5"), target).warnings.empty());
  CHECK(run_with(trace_at("5"), {{"seed", "0"}, {"target", "capsule"}}).warnings.empty());
}

TEST_CASE("a newer option is not offered, or draws a warning, where it has no effect") {
  for (const std::string name : {"health", "sub-resistance", "direct-only", "delayed-blasts"}) {
    CHECK_THROWS_WITH(run_with(trace_at("best"), {{name, "1"}}), mentions("no option '" + name));
  }
  CHECK_THROWS_WITH(run_with({"matchup"}, {{"second-mode", "tap"}}), mentions("no option"));
  CHECK_THAT(run_with(trace_at("center"), {{"skill", "expert"}}).warnings.at(0),
             mentions("--skill has no effect"));
  const frontend::request aim{"aim", {{"weapon", {"52"}}, {"distance", {"9"}}, {"health", {"9"}}}};
  CHECK_THAT(run_with(aim).warnings.at(0), mentions("--health has no effect"));
  CHECK(run_with(aim, {{"maximize", "kill_probability"}}).warnings.empty());
  const frontend::request duel{"duel", {{"first", {"52"}}, {"second", {"96"}}, {"no-startup", {}}}};
  CHECK_THAT(run_with(duel, {{"start", "swimming"}}).warnings.at(0),
             mentions("--start has no effect"));
}

TEST_CASE("other subcommands warn of released options that have no effect") {
  const auto warning = [](const char* name, const option_values& options) {
    return run_with({name, {{"weapon", {"52"}}, {"distance", {"9"}}}}, options).warnings.at(0);
  };
  CHECK(warning("splat", {{"aim", "2"}, {"pitch-cap", "1"}}) ==
        "--pitch-cap has no effect on a fixed --aim");
  CHECK(warning("aim", {{"solve", "arcs"}, {"aim-error", "1"}}) ==
        "--aim-error has no effect with --solve");
  CHECK_THAT(
      run_with({"mugen slide"}, {{"vel-x", "9"}, {"physics", "C"}, {"snap", "2"}}).warnings.at(0),
      mentions("--snap has no effect"));
}

}  // namespace tickarc::test
