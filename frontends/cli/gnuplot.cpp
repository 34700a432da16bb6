#include "cli/gnuplot.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cstdint>
#include <filesystem>
#include <set>
#include <stdexcept>

#include "cli/console.hpp"
#include "cli/gnuplot_script.hpp"
#include "cli/process.hpp"
#include "cli/save_file.hpp"
#include "common/text.hpp"

namespace tickarc::cli {
namespace {

picture_format format_of(const std::string& path) {
  const std::string name = frontend::lower_case(path);
  if (name.ends_with(".svg")) return picture_format::svg;
  if (name.ends_with(".png")) return picture_format::png;
  throw std::invalid_argument(frontend::in_quotes(path) + " must end in .svg or .png");
}

/// gnuplot ends well even if it could not write everything.
bool is_whole(const std::string& picture, picture_format format) {
  if (format == picture_format::png) return picture.ends_with("IEND\xae\x42\x60\x82");
  return picture.rfind("</svg>") != std::string::npos;
}

/// In a PNG, gnuplot paints a glyph that no font has over the whole picture. So all but alphabets
/// and common symbols (up to U+07FF, and U+2000 to U+2FFF) become question marks, unless fontconfig
/// knows a font that has them all.
std::string without_missing_glyphs(const std::string& script) {
  std::u32string glyphs = boost::locale::conv::utf_to_utf<char32_t>(script);
  std::set<std::uint32_t> rare;
  for (const char32_t c : glyphs) {
    if (c > 0x7ff && c >> 12 != 2) rare.insert(c);
  }
  if (rare.empty()) return script;
  const auto fonts =
      run_process({"fc-list", "--quiet", fmt::format(":charset={:x}", fmt::join(rare, " "))}, "");
  if (fonts && fonts->status == 0) return script;
  report(
      "warning: fc-list finds no font for some of the plot's text, which becomes ?; an SVG keeps "
      "it");
  std::ranges::replace_if(glyphs, [&](char32_t c) { return rare.contains(c); }, U'?');
  return boost::locale::conv::utf_to_utf<char>(glyphs);
}

}  // namespace

void check_plot_path(const std::string& path) {
  format_of(path);
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  if (!folder.empty() && !is_directory(folder)) {
    throw std::invalid_argument("there is no folder " + folder.string());
  }
}

void save_plot(const frontend::plot& figure, const std::string& path) {
  const picture_format format = format_of(path);
  std::string script = gnuplot_script(figure, format);
  if (format == picture_format::png) script = without_missing_glyphs(script);
  const auto drawn = run_process({"gnuplot", "--default-settings"}, script);
  if (!drawn) {
    throw std::runtime_error("--plot needs gnuplot on the PATH (Debian and Ubuntu: gnuplot-nox)");
  }
  if (drawn->status != 0 || !is_whole(drawn->out, format)) {
    throw std::runtime_error("gnuplot could not draw " + path + ": " +
                             (drawn->err.empty() ? "it stopped early" : drawn->err));
  }
  save_file(path, drawn->out);
}

}  // namespace tickarc::cli
