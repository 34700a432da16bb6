#include <filesystem>

#include "support/catch.hpp"
#include "support/run.hpp"
#include "support/scratch.hpp"

namespace tickarc::test {

TEST_CASE("a table for people is aligned and rounded, with units and notes") {
  CHECK(run({"write", "a", "バレル", "--value", "0.7", "--note", "twice"}).out ==
        "name    square\n"
        "          (m2)\n"
        "a         0.49\n"
        "バレル    0.49\n"
        "\ntwice\n");
  CHECK(std::ranges::count(run({"write", "a", "--copies", "6000"}).out, '\n') == 6002);
}

TEST_CASE("CSV and JSON give back the double, and leave notes to standard error") {
  CHECK(run_csv({"write", "a", "--value", "0.1"}).at(0).number("square") == 0.1 * 0.1);
  const auto json = run({"write", "a", "b", "--value", "0.1", "--note=twice", "--format=JSON"});
  CHECK(json.out ==
        "[\n  {\"name\": \"a\", \"square\": 0.010000000000000002},\n"
        "  {\"name\": \"b\", \"square\": 0.010000000000000002}\n]\n");
  CHECK(json.err == "tickarc: note: twice\n");
}

TEST_CASE("no rows is still a whole document") {
  CHECK(run({"write", "--format=csv"}).out == "name,square\n");
  CHECK(run({"write", "--format=json"}).out == "[\n]\n");
}

TEST_CASE("text stays text") {
  CHECK(run({"write", "=1+1", "a,\"b\"\n", "--format=csv"}).out ==
        "name,square\n'=1+1,\n\"a,\"\"b\"\"\n\",\n");
  CHECK_THAT(run({"write", "\"\\\n\xff", "--format=json"}).out,
             mentions("{\"name\": \"\\\"\\\\\\n\xef\xbf\xbd\", \"square\": null}"));
  CHECK(run({"write", "caf\xe9", "--format=csv"}).out == "name,square\ncaf\xef\xbf\xbd,\n");
  CHECK_THAT(run({"write", "a\x1b[2J{}"}).out, mentions("a [2J{}"));
}

TEST_CASE("an overflow is an error and prints nothing") {
  CHECK_THAT(refusal({"write", "a", "--value", "1e200"}), mentions("'square' is not finite"));
  CHECK(run({"write", "a", "--value", "1e200", "--format=json"}).out.empty());
}

TEST_CASE("a failed write is an error, and for a closed pipe a quiet one") {
  const auto cut =
      in_shell(R"({ "$0" write a --copies 1e6 --format csv; echo $? >&2; } | head -n 1)");
  CHECK(cut.out == "name,square\n");
  CHECK(cut.err == "1\n");

  const scratch folder;
  for (const char* script :
       {R"("$0" write a >&-)", R"("$0" --help >&-)", R"("$0" write a --plot "$1.svg" >&-)",
        R"(ulimit -f 1; "$0" write a --copies 1000 >"$1")"}) {
    const auto failed = in_shell(script, folder.path("out"));
    CHECK(failed.status == 1);
    CHECK_THAT(failed.err, mentions("cannot write the output"));
  }

  if (!std::filesystem::exists("/dev/full")) return;
  const auto full = in_shell("\"$0\" write a > /dev/full");
  CHECK(full.status == 1);
  CHECK_THAT(full.err, mentions("cannot write the output: No space"));
  // A warning flushes the rows before the plot is saved. This one is of a glyph that no font has.
  const auto warned = in_shell(
      "\"$0\" write \xf1\x90\x80\x80 --plot \"$1\" --format csv >/dev/full", folder.path("a.png"));
  CHECK_THAT(warned.err, mentions("cannot write the output: No space"));
}

TEST_CASE("a run that is killed leaves whole rows") {
  // The pipe fills, so the writer cannot finish first.
  const scratch folder;
  const auto killed =
      in_shell(R"(mkfifo "$1"; "$0" write abcdefghijk --copies 100000 --format csv >"$1" &
    exec <"$1"; head -c 1; kill $!; wait; cat)",
               folder.path("pipe"));
  CHECK(killed.out.size() < 1000000);
  CHECK(killed.out.ends_with('\n'));
}

#ifdef __linux__  // for util-linux's script, which lends a terminal
TEST_CASE("a long step shows progress on a terminal, and nowhere else") {
  const auto on_terminal = [](const std::string& arguments) {
    return in_shell(R"(PROBE=$0 SHELL=/bin/sh script -qec "\"\$PROBE\" $1" /dev/null)", arguments)
        .out;
  };
  CHECK_THAT(on_terminal("write a --steps 4"),
             mentions("thinking: 0 of 4 (0%), ") && mentions("\r\x1b[Kname"));
  CHECK_THAT(on_terminal("write a --steps 1"), mentions("thinking, "));
  CHECK(run({"write", "a", "--steps", "1"}).err.empty());
}
#endif

}  // namespace tickarc::test
