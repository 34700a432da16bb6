#include <memory>
#include <sstream>

#include <tickarc/games/mugen/controller.hpp>
#include <tickarc/games/mugen/helper.hpp>

#include "common/groups.hpp"
#include "common/motion/character_file.hpp"
#include "common/motion/motion.hpp"
#include "common/table.hpp"

namespace tickarc::frontend {

void add_mugen_constants(command mugen) {
  command sub = mugen.subcommand("constants", "A character's constants, as the engine reads them",
                                 "tickarc mugen constants kfm.def");
  const auto who = std::make_shared<character_file>();
  who->add_to(sub).required();
  sub.action([who](host& io) {
    const mugen::def_file file = who->read(io);
    table out(io, {{"key"}, {"value", "", ".7g"}, {"source"}, {"line"}, {"note"}});
    const bool given = file.localcoord_line > 0;
    const char* const otherwise = file.cns_path.empty() ? "option" : "default";
    out.row({"localcoord_w", file.localcoord, given ? "file" : otherwise,
             given ? cell(file.localcoord_line) : cell(),
             given ? cell("in the DEF file") : cell()});
    for (const mugen::cns_entry& entry : file.cns.entries) {
      const bool written = entry.line > 0;
      out.row(
          {entry.key, entry.value, written ? "file" : "default",
           written ? cell(entry.line) : cell(),
           written && entry.defaulted ? cell("the line leaves this part at its default") : cell()});
    }
  });
}

void add_mugen_export(command mugen) {
  command sub =
      mugen.subcommand("export", "A helper that predicts the gap, to paste in a character",
                       "tickarc mugen export --ticks 5");
  const auto options = std::make_shared<mugen::helper_options>();
  const auto bare = std::make_shared<bool>();
  sub.add("--ticks", options->ticks, "How far ahead to predict").between(1, 60);
  sub.add("--first-fvar", options->fvar, "The helper's fvar that holds the result").between(0, 39);
  const option id =
      sub.add("--id", options->id, "The helper's ID, and the first of its two states");
  sub.flag("--bare", *bare, "One simpler controller in 18 fvars, for a helper of your own")
      .excludes(id);
  sub.action([options, bare](host& io) {
    const std::string text = *bare ? mugen::gap_controller({options->ticks, options->fvar})
                                   : mugen::gap_helper(*options);
    if (io.for_people()) {
      io.text(text);
      return;
    }
    table out(io, {{"line"}});
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) out.row({line});
  });
}

option add_float(command sub, const std::string& name, std::optional<float>& variable,
                 const std::string& help) {
  const auto parse = [&variable](const std::string& text) {
    const double value = parse_number(text);
    detail::require_between("the value", value, -1e6, 1e6);
    variable = static_cast<float>(value);
  };
  return sub.add_parsed(name, parse, help).kind(option_kind::number);
}

void add_motion_commands(command app) {
  add_predict(app);
  const command mugen =
      app.subcommand("mugen", "Motion in MUGEN and Ikemen GO", "tickarc mugen jump kfm.cns");
  add_mugen_constants(mugen);
  add_mugen_jump(mugen);
  add_mugen_slide(mugen);
  add_mugen_reach(mugen);
  add_mugen_knockback(mugen);
  add_mugen_export(mugen);
}

}  // namespace tickarc::frontend
