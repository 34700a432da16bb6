#include <cmath>
#include <string>

#include "cli/gnuplot.hpp"
#include "cli/gnuplot_script.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace tickarc::test {
namespace {

using frontend::mark;

std::string as_svg(const frontend::plot& figure) {
  const scratch folder;
  cli::save_plot(figure, folder.path("a.svg"));
  return folder.read("a.svg");
}

std::string as_script(const frontend::panel& axes) {
  return cli::gnuplot_script({.panels = {axes}}, cli::picture_format::svg);
}

}  // namespace

TEST_CASE("every panel is drawn, in rows of up to three") {
  frontend::plot figure{.title = "all"};
  for (const char* title : {"first", "second", "third", "fourth"}) {
    figure.panels.push_back({.title = title, .lines = {{.points = {{0, 0}, {1, 1}}}}});
  }
  figure.panels[1].lines.clear();
  CHECK_THAT(as_svg(figure), mentions(">all<") && mentions(">first<") && mentions(">fourth<"));
  CHECK_THAT(cli::gnuplot_script(figure, cli::picture_format::svg), mentions("layout 2,2"));
}

TEST_CASE("a long legend makes the picture taller, and leaves the axes their room") {
  frontend::panel axes;
  axes.lines.assign(60, {.label = std::string(60, 'n'), .points = {{0, 0}, {1, 1}}});
  const std::string script = as_script(axes);
  CHECK(std::stoi(script.substr(script.find("size 900,") + 9)) > 450 + 60 * 18);
}

TEST_CASE("each piece of an outline or a polygon is closed, and of a line is not") {
  frontend::panel axes{.lines = {{.points = {{0, 0}, {1, 1}, {2, NAN}, {3, 1}, {4, 0}}}}};
  CHECK_THAT(as_script(axes), mentions("0 0\n1 1\n\n3 1\n4 0\ne"));
  for (const mark style : {mark::outline, mark::filled}) {
    axes.lines[0].style = style;
    CHECK_THAT(as_script(axes), mentions("0 0\n1 1\n0 0\n\n3 1\n4 0\n3 1\ne"));
    CHECK((as_svg({{axes}}).find("fill-opacity") != std::string::npos) == (style == mark::filled));
  }
}

TEST_CASE("a heat map's cells meet halfway, and one without a value is blank") {
  frontend::panel axes{.heat = frontend::heat_map{"chance", {0, 2, 6}, {5}, {0.25, NAN, 1}}};
  CHECK_THAT(as_script(axes), mentions("\n0 5 -1 1 4.5 5.5 0.25\n6 5 4 8 4.5 5.5 1\ne"));
  axes.heat->y = {0};
  axes.y_names = {"100% 'sure'"};
  CHECK_THAT(as_svg({{axes}}), mentions(">chance<") && mentions(">100% 'sure'<"));

  axes.heat->values = {0, 0, 0};  // The scale then has no length.
  CHECK_THAT(as_svg({{axes}}), mentions(">chance<"));
  axes.heat->values.pop_back();
  CHECK_THROWS_WITH(as_script(axes), mentions("do not fit"));
}

}  // namespace tickarc::test
