#include <filesystem>
#include <iterator>

#include "support/catch.hpp"
#include "support/run.hpp"
#include "support/scratch.hpp"

namespace tickarc::test {

TEST_CASE("a plot is drawn in the format that its name asks for") {
  const scratch folder;
  REQUIRE(run({"write", "a", "--plot", folder.path("a.PNG")}).status == 0);
  CHECK(folder.read("a.PNG").starts_with("\x89PNG"));
  CHECK_THAT(refusal({"write", "a", "--plot", folder.path("a.pdf")}), mentions(".svg or .png"));
  CHECK_THAT(refusal({"write", "a", "--plot", folder.path("no/a.svg")}), mentions("no folder"));
}

TEST_CASE("Japanese is kept in an SVG, and a glyph that no font has does not spoil a PNG") {
  const scratch folder;
  const auto draw = [&](const std::string& title, const std::string& name) {
    REQUIRE(run({"write", title, "--plot", folder.path(name)}).status == 0);
    return folder.read(name);
  };
  CHECK_THAT(draw("é バ", "a.svg"), mentions("é バ"));
  // U+50000 is not assigned.
  CHECK((draw("é \xf1\x90\x80\x80", "a.png") == draw("é ?", "b.png")));
  CHECK_THAT(run({"write", "\xf1\x90\x80\x80", "--plot", folder.path("a.png")}).err,
             mentions("no font"));
  const bool has_font = in_shell("fc-list --quiet :charset=30d0", "").status == 0;
  CHECK((draw("é バ", "a.png") != draw("é ?", "b.png")) == has_font);
}

TEST_CASE("titles and paths are never gnuplot's code") {
  const scratch folder;
  const std::string title = "it's `echo a_b` @x \"#\\";
  const std::string name = "it's `a`;.svg";
  REQUIRE(run({"write", "two\nlines", title, "--plot", folder.path(name)}).status == 0);
  CHECK_THAT(folder.read(name), mentions(title) && mentions("two lines") && mentions("</svg>"));
}

TEST_CASE("any bytes make a label, and leave the SVG well formed") {
  const scratch folder;
  const auto draw = [&](const std::string& label) {
    REQUIRE(run({"write", label, "--plot", folder.path("a.svg")}).status == 0);
    return folder.read("a.svg");
  };
  CHECK_THAT(draw("'92 nerf"), mentions(">'92 nerf<"));
  const std::string unknown = "\xef\xbf\xbd";
  CHECK_THAT(draw("caf\xe9 \xef\xbf\xbf\x01<&"),
             mentions(">caf" + unknown + " " + unknown + " &lt;&amp;<"));
  CHECK_THAT(draw("a]]>b &#1; \\U+0001"),
             mentions("a]]") && !mentions("]]>b") && !mentions("&#") && mentions("U+0001"));
  CHECK_THAT(draw(std::string(5000, 'a') + "z"), mentions("a...a") && mentions("az<"));
}

TEST_CASE("a link stays a link, and a file keeps its permissions") {
  namespace fs = std::filesystem;
  const scratch folder;
  const auto private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("real.svg", ""), private_file);
  fs::create_symlink("real.svg", folder.path("a.svg"));
  fs::create_symlink("a.svg", folder.path("b.svg"));
  fs::create_symlink("new.svg", folder.path("dangling.svg"));
  for (const auto& [link, file] :
       {std::pair{"b.svg", "real.svg"}, std::pair{"dangling.svg", "new.svg"}}) {
    REQUIRE(run({"write", "a", "--plot", folder.path(link)}).status == 0);
    CHECK(fs::is_symlink(folder.path(link)));
    CHECK_THAT(folder.read(file), mentions("</svg>"));
  }
  CHECK(fs::status(folder.path("real.svg")).permissions() == private_file);

  fs::create_symlink("loop.svg", folder.path("loop.svg"));
  CHECK_THAT(refusal({"write", "a", "--plot", folder.path("loop.svg")}), mentions("cannot write"));
}

TEST_CASE("a plot that does not fit on the disk leaves no file") {
  const scratch folder;
  for (const char* name : {"a.svg", "a.png"}) {
    const auto full = in_shell(R"(ulimit -f 4; "$0" write a --plot "$1")", folder.path(name));
    CHECK(full.status == 1);
    CHECK_THAT(full.err, mentions("cannot write") && mentions(name));
  }
  CHECK(std::filesystem::is_empty(folder.path("")));
}

#ifdef __linux__  // for GNU's env
TEST_CASE("a plot is drawn whatever the parent did to SIGCHLD or standard input") {
  for (const char* script : {R"(env --ignore-signal=CHLD "$0" write a --plot "$1")",
                             R"(env --block-signal=CHLD "$0" write a --plot "$1")",
                             R"("$0" write a --plot "$1" <&- 2>&-)"}) {
    const scratch folder;
    CHECK(in_shell(script, folder.path("a.svg")).status == 0);
    CHECK_THAT(folder.read("a.svg"), mentions("</svg>"));
  }
}
#endif

TEST_CASE("a plot that fails leaves the old file alone") {
  scratch folder;
  const std::string path = folder.write("a.svg", "old");
  const auto draw = [&] {
    const std::string search = "PATH=" + folder.path("");
    return cli::run_process({"env", search, TICKARC_COMMAND, "write", "a", "--plot", path}, "");
  };
  CHECK_THAT(draw().value().err, mentions("needs gnuplot"));

  const std::string broken =
      folder.write("gnuplot", "#!/bin/sh\necho half; echo ouch >&2; exit 1\n");
  std::filesystem::permissions(broken, std::filesystem::perms::owner_all);
  CHECK_THAT(draw().value().err, mentions("could not draw") && mentions("ouch"));
  folder.write("gnuplot", "#!/bin/sh\necho '<svg>'\n");
  CHECK_THAT(draw().value().err, mentions("it stopped early"));
  CHECK_THAT(refusal({"write", "--plot", path}), mentions("nothing to plot"));
  CHECK(folder.read("a.svg") == "old");

  std::filesystem::create_directory(folder.path("taken.svg"));
  CHECK_THAT(refusal({"write", "a", "--plot", folder.path("taken.svg")}), mentions("cannot write"));
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path("")), {}) == 3);
}

}  // namespace tickarc::test
