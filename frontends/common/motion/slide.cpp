#include <algorithm>
#include <cmath>
#include <memory>

#include <tickarc/games/mugen/player.hpp>

#include "common/motion/character_file.hpp"
#include "common/motion/motion.hpp"
#include "common/table.hpp"

namespace tickarc::frontend {
namespace {

struct slide_options {
  character_file who;
  std::optional<float> vel_x;
  std::optional<float> distance;
  std::optional<float> friction;
  std::optional<float> snap;
  std::optional<int> ticks;
  std::string physics = "S";
  bool threshold = false;
  bool standing = false;
};

void run_slide(const slide_options& options, host& io) {
  if (!options.vel_x && !options.distance)
    throw std::invalid_argument("give --vel-x or --distance");
  if (options.snap && options.physics != "S") io.warning("--snap has no effect with --physics C");
  basic_motion<float> slide = mugen::horizontal({
      .constants = options.who.read(io).cns.constants,
      .physics = options.physics == "S" ? mugen::physics::stand : mugen::physics::crouch,
      .vel_x = options.vel_x.value_or(0),
      .uses_threshold = options.threshold || options.standing,
      .snap = options.snap.value_or(1),
  });
  slide.law.retention = options.friction.value_or(slide.law.retention);
  const int moves = std::min(options.ticks.value_or(most_ticks),
                             options.standing ? mugen::stand_stop_time : most_ticks);
  if (options.distance) {
    const launch_goal goal{*options.distance, moves};
    const auto speed = least_launch_speed(slide, goal, stepped{});
    if (!speed) throw std::invalid_argument("no velocity covers that distance in that many ticks");
    slide.velocity = std::copysign(*speed, *options.distance);
  }
  auto stop = stopping_frame(slide, stepped{});
  auto total = stopping_distance(slide, stepped{});
  if (options.standing) {
    stop = std::min(stop.value_or(most_ticks), mugen::stand_stop_time + 1);
    total = advance(slide, mugen::stand_stop_time, stepped{}).position;
  }
  const std::optional<float> distance =
      options.ticks ? advance(slide, moves, stepped{}).position : total;

  table out(io, {{"physics"},
                 {"friction"},
                 {"vel_x", "px/tick", ".8g"},
                 {"ticks"},
                 {"distance", "px"},
                 {"stop_tick"},
                 {"stop_distance", "px"}});
  out.row({options.physics, slide.law.retention, slide.velocity,
           options.ticks ? options.ticks : stop, distance, stop, total});
  if (!stop) out.note("The velocity never reaches zero.");
}

}  // namespace

void add_mugen_slide(command mugen) {
  command sub = mugen.subcommand("slide", "How far a velocity slides, or which slides far enough",
                                 "tickarc mugen slide --vel-x 10 --friction 0.85");
  const auto options = std::make_shared<slide_options>();
  options->who.add_to(sub);
  const option vel_x =
      add_float(sub, "--vel-x", options->vel_x, "The velocity that it starts with");
  add_float(sub, "--distance", options->distance, "Find the least velocity that goes this far")
      .excludes(vel_x);
  sub.add("--ticks", options->ticks, "Measure after this many ticks").between(0, most_ticks);
  const option physics =
      sub.choice("--physics", options->physics, {"S", "C"}, "Standing or crouching");
  add_float(sub, "--friction", options->friction, "Instead of the file's").between(0, 1);
  add_float(sub, "--snap", options->snap, "Physics S stops a speed under this (default 1)")
      .between(0, 1e6);
  sub.flag("--threshold", options->threshold,
           "Also stop under friction.threshold, as the common idle states do");
  sub.flag("--state-0", options->standing,
           "The slide starts with state 0, which also stops it at Time 4")
      .excludes(physics);
  sub.action([options](host& io) { run_slide(*options, io); });
}

}  // namespace tickarc::frontend
