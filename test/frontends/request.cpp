#include "common/request.hpp"

#include <atomic>
#include <cmath>
#include <future>
#include <numbers>
#include <set>

#include <tickarc/core/stop.hpp>

#include "support/catch.hpp"
#include "support/memory_host.hpp"

namespace tickarc::test {
namespace {

using frontend::option_kind;

/// Its yaw is uniform within 10 degrees, and its bullet's radius is 0.15.
constexpr const char* even_shooter = R"({"GameParameters": {"WeaponParam": {
    "$type": "spl__WeaponShooterParam", "Stand_DegSwerve": 10, "Stand_DegBiasMax": 0.5},
    "CollisionParam": {"EndRadiusForPlayer": 0.15}, "DamageParam": {"ValueMax": 350}}})";

frontend::option_info listed(const std::string& subcommand, const std::string& name) {
  const auto all = frontend::subcommands();
  const auto sub = std::ranges::find(all, subcommand, &frontend::subcommand_info::name);
  const auto& options = all.at(sub - all.begin()).options;
  return options.at(std::ranges::find(options, name, &frontend::option_info::name) -
                    options.begin());
}

std::string usage_fault(const frontend::request& asked) {
  memory_host io;
  try {
    frontend::run(asked, io);
  } catch (const frontend::usage_error& error) {
    return io.header.empty() ? error.what() : "refused after it began to answer";
  }
  return "accepted";
}

struct cancelled {};

}  // namespace

TEST_CASE("options are listed as data") {
  const auto target = listed("hit", "target");
  CHECK(target.kind == option_kind::choice);
  CHECK(target.choices == std::vector<std::string>{"capsule", "cylinder", "swim"});
  CHECK(target.default_value == "capsule");
  CHECK(listed("hit", "weapon").kind == option_kind::list);
  CHECK(listed("hit", "weapon").excludes == std::vector<std::string>{"all"});
  CHECK(listed("duel", "second").positional);
  CHECK(listed("mugen reach", "distance").required);
  CHECK(listed("mugen reach", "distance").kind == option_kind::number);
  CHECK(listed("predict", "plot-from").needs == std::vector<std::string>{"plot"});
  CHECK(listed("predict", "horizon").range == std::array<double, 2>{1, 100'000});

  for (const auto& sub : frontend::subcommands()) {
    std::set<std::string> names;
    for (const auto& each : sub.options) CHECK(names.insert(each.name).second);
  }
}

TEST_CASE("a form that sends back the listed defaults gets the default answer") {
  const frontend::request plain{"splat", {{"weapon", {"splattershot"}}, {"distance", {"11"}}}};
  frontend::request full = plain;
  for (const auto& sub : frontend::subcommands()) {
    for (const auto& each : sub.options) {
      if (sub.name != "splat" || each.default_value.empty()) continue;
      full.options[each.name] = {each.default_value};
    }
  }
  REQUIRE(full.options.size() > 15);
  memory_host first;
  memory_host second;
  frontend::run(plain, first);
  frontend::run(full, second);
  CHECK(first.rows.size() == second.rows.size());
  CHECK(first.number(3, "probability") == second.number(3, "probability"));
}

TEST_CASE("a request that does not fit is refused before any answer") {
  CHECK_THAT(usage_fault({"mugen"}), mentions("not a subcommand") && mentions("mugen jump"));
  CHECK_THAT(usage_fault({"weapons", {{"colour", {"red"}}}}), mentions("no option 'colour'"));
  CHECK(usage_fault({"show"}) == "WEAPON is required");
  CHECK(usage_fault({"hit", {{"weapon", {"blaster"}}, {"all", {}}}}) == "WEAPON excludes --all");
  CHECK(usage_fault({"predict", {{"file", {"-"}}, {"plot-from", {"1"}}}}) ==
        "--plot-from requires --plot");
  CHECK_THAT(usage_fault({"hit", {{"all", {"false"}}}}), mentions("takes no value"));
  CHECK_THAT(usage_fault({"hit", {{"seed", {}}}}), mentions("--seed: it needs a value"));
  CHECK_THAT(usage_fault({"hit", {{"seed", {"1", "2"}}}}), mentions("only one value"));
  CHECK_THAT(usage_fault({"hit", {{"charge", {"2"}}}}), mentions("between 0 and 1"));
  CHECK_THAT(usage_fault({"hit", {{"target", {"cube"}}}}), mentions("not one of capsule"));
}

TEST_CASE("a weapon and its parent come from the host, and rows and a plot go to it") {
  memory_host io;
  io.files = {{"a/child.json", R"({"$parent": "Work/parent.gyml"})"},
              {"a/parent.json", even_shooter}};
  frontend::request asked{"hit",
                          {{"weapon", {"a/child.json"}}, {"distance", {"8"}}, {"aim", {"-1"}}}};
  frontend::run(asked, io);
  const double expected = std::asin(0.5 / 8) * 18 / std::numbers::pi;
  CHECK_THAT(io.number(0, "probability"), within(expected, 1e-9));
  CHECK(io.at(0, "weapon").text == "child");
  CHECK(io.plots.empty());

  asked.options["plot"] = {};
  frontend::run(asked, io);
  CHECK_THAT(io.plots.at(0).panels.at(0).lines.at(0).points.at(0)[1], within(expected, 1e-9));

  io.files.erase("a/parent.json");
  CHECK_THROWS_WITH(frontend::run(asked, io), mentions("there is no file a/parent.json"));
}

TEST_CASE("folders come from the host, and warnings and notes go to it") {
  memory_host io;
  io.files = {{"old/a.json", even_shooter}, {"new/a.json", even_shooter}, {"new/b.txt", "hello"}};
  frontend::run({"compare", {{"old", {"old"}}, {"new", {"new"}}, {"distance", {"5"}}}}, io);
  CHECK(io.number(0, "change") == 0);
  REQUIRE(io.warnings.size() == 1);
  CHECK_THAT(io.warnings[0], mentions("skipped new/b.txt"));

  // Both sides of a duel give the same notes.
  memory_host both;
  frontend::run(
      {"duel", {{"first", {"splat-dualies"}}, {"second", {"splat-dualies"}}, {"distance", {"5"}}}},
      both);
  CHECK(std::ranges::count(both.notes, "Dualies: timing and damage are unverified.") == 1);
}

TEST_CASE("each row is answered before the next is read") {
  struct watcher : memory_host {
    std::vector<std::streamsize> unread;
    void row(const std::vector<frontend::cell>&) override {
      unread.push_back(input.rdbuf()->in_avail());
    }
  };
  const auto unread_at_first_row = [](const char* name, const std::string& head,
                                      const std::string& rest) {
    watcher io;
    io.input.str(head + rest);
    frontend::run({name, {{"file", {"-"}}}}, io);
    return io.unread.at(0);
  };
  CHECK(unread_at_first_row("predict", "frame,x\n0,0\n", "1,1\n2,2\n") == 8);
  const std::string shot = "0,0,0,1,1,1,1,0,0,0,1,1\n";
  CHECK(unread_at_first_row("sweep",
                            "x0,y0,z0,x1,y1,z1,sphere_radius,cyl_x,cyl_y,cyl_base_z,cyl_radius,"
                            "cyl_height\n" +
                                shot,
                            shot) == std::ssize(shot));
}

TEST_CASE("progress counts up, and what it throws cancels the run", "[threads]") {
  struct impatient : memory_host {
    std::vector<std::size_t> steps;
    void progress(const std::string&, std::size_t done, std::size_t total) override {
      if (done > total / 25) throw cancelled{};
      steps.push_back(done);
    }
  };
  for (frontend::request asked :
       {frontend::request{"hit", {{"weapon", {"blaster"}}}},
        frontend::request{"compare", {{"old", {"blaster"}}, {"new", {"blaster"}}}}}) {
    asked.options.insert({{"distance", {"1:100:1"}}, {"aim", {"0"}}, {"threads", {"3"}}});
    impatient io;
    CHECK_THROWS_AS(frontend::run(asked, io), cancelled);
    CHECK(io.steps == std::vector<std::size_t>{0, 1, 2, 3, 4});
    CHECK(io.rows.empty());
  }
}

TEST_CASE("runs share no options", "[threads]") {
  const auto chance = [](const char* option, const char* value) {
    memory_host io;
    frontend::run({"hit", {{"weapon", {"splattershot"}}, {"distance", {"10"}}, {option, {value}}}},
                  io);
    return io.number(0, "probability");
  };
  const double plain = chance("seed", "1");
  auto larger = std::async(std::launch::async, chance, "radius", "0.8");
  CHECK(chance("seed", "1") == plain);
  CHECK(larger.get() > plain);
  CHECK(chance("seed", "1") == plain);
}

TEST_CASE("a summary of predictions can be stopped, though it writes no row until its end") {
  const std::atomic<bool> flag{true};
  const detail::stop_scope scope(&flag);
  memory_host io;
  io.files["a.csv"] = "frame,x\n0,0\n1,1\n";
  CHECK_THROWS_AS(frontend::run({"predict", {{"file", {"a.csv"}}, {"summary", {}}}}, io),
                  detail::stopped);
}

}  // namespace tickarc::test
